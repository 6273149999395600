//! Whether a deployed stack was made from an earlier version of a template, or only has its name.

use kumiki_template::table::CDK_METADATA;
use kumiki_template::{Evaluator, entries, is_garbled, is_loop};
use serde_json::Value;

/// How a deployed template's resources compare with a wanted one's.
#[derive(Clone, Copy, Debug)]
pub struct Kinship {
    /// Those that the wanted template has too, by logical id and type.
    shared: usize,
    others: usize,
    is_described_alike: bool,
}

impl Kinship {
    pub fn of(deployed: &Value, wanted: &Value) -> Self {
        let written_out = |template: &Value| {
            let has_loops = entries(&template["Resources"]).keys().any(|id| is_loop(id));
            has_loops.then(|| Evaluator::new(template).with_defaults().expand_for_each().ok())?
        };
        let (old, new) = (written_out(deployed), written_out(wanted));
        let (old, new) = (old.as_ref().unwrap_or(deployed), new.as_ref().unwrap_or(wanted));
        let is_serverless =
            |it: &Value| it.as_str().is_some_and(|it| it.starts_with("AWS::Serverless::"));
        let resources =
            entries(&old["Resources"]).iter().filter(|(_, it)| it["Type"] != CDK_METADATA);
        let (shared, others): (Vec<_>, Vec<_>) = resources.partition(|(id, resource)| {
            let types = new["Resources"].get(id).map(|same| [&resource["Type"], &same["Type"]]);
            types.is_some_and(|[old, new]| old == new || is_serverless(old) || is_serverless(new))
        });
        let [old, new] =
            [deployed, wanted].map(|it| it["Description"].as_str().unwrap_or_default().trim());
        Self {
            shared: shared.len(),
            others: others.len(),
            is_described_alike: old == new || is_garbled(old, new),
        }
    }

    /// A few shared resources prove nothing: a library's singletons have the same ids everywhere.
    pub fn is_mostly_shared(self) -> bool {
        self.shared > 3 * self.others
    }

    /// As sure as templates can make it. Projects from one sample differ in their descriptions.
    pub fn is_same_project(self) -> bool {
        self.is_mostly_shared() && self.is_described_alike
    }

    /// Whether it seems to be another project's stack, most of which a deploy would delete.
    pub fn is_other_project(self) -> bool {
        self.others > 0
            && (self.shared == 0 || (self.others > self.shared && !self.is_described_alike))
    }
}
