//! Whether a deployed stack was made from an earlier version of a template, or only has its name.

use kumiki_template::table::CDK_METADATA;
use kumiki_template::{Evaluator, entries, is_garbled, is_loop};
use serde_json::Value;

/// How a deployed template's resources compare with a wanted one's.
#[derive(Clone, Copy, Debug)]
pub struct Kinship {
    /// Those that the wanted template has too, by logical id and type.
    shared: usize,
    /// Those of the shared whose properties are the same as well.
    unedited: usize,
    removed: usize,
    added: usize,
    /// `None` when neither has a description.
    is_described_alike: Option<bool>,
}

impl Kinship {
    pub fn of(deployed: &Value, wanted: &Value) -> Self {
        let written_out = |template: &Value| {
            let has_loops = entries(&template["Resources"]).keys().any(|id| is_loop(id));
            has_loops.then(|| Evaluator::new(template).with_defaults().expand_for_each().ok())?
        };
        let (old, new) = (written_out(deployed), written_out(wanted));
        let (old, new) = (old.as_ref().unwrap_or(deployed), new.as_ref().unwrap_or(wanted));
        let (old, new) = (entries(&old["Resources"]), entries(&new["Resources"]));

        let is_serverless =
            |it: &Value| it.as_str().is_some_and(|it| it.starts_with("AWS::Serverless::"));
        let own: Vec<_> = old.iter().filter(|(_, it)| it["Type"] != CDK_METADATA).collect();
        let pairs = own.iter().filter_map(|(id, resource)| Some((*resource, new.get(*id)?)));
        let shared = pairs.filter(|(old, new)| {
            old["Type"] == new["Type"] || is_serverless(&old["Type"]) || is_serverless(&new["Type"])
        });
        let shared: Vec<_> = shared.collect();
        let [before, after] =
            [deployed, wanted].map(|it| it["Description"].as_str().unwrap_or_default().trim());
        let is_described = !(before.is_empty() && after.is_empty());
        Self {
            unedited: shared.iter().filter(|(old, new)| is_unedited(old, new)).count(),
            shared: shared.len(),
            removed: own.len() - shared.len(),
            added: new.len() - shared.len(),
            is_described_alike: is_described.then(|| before == after || is_garbled(before, after)),
        }
    }

    /// A few shared resources prove nothing: a library's singletons have the same ids everywhere.
    pub fn is_mostly_shared(self) -> bool {
        self.shared > 3 * self.removed
    }

    /// `None` when the templates cannot tell. Projects that began from one sample have the same
    /// resources, and differ in their descriptions.
    pub fn is_same_project(self) -> Option<bool> {
        match self.is_described_alike {
            _ if self.shared == 0 => Some(false),
            Some(false) => Some(false),
            Some(true) if self.shared >= self.removed => Some(true),
            _ => (2 * self.unedited > self.shared + self.removed).then_some(true),
        }
    }

    /// Whether it seems to be another project's stack, most of which a deploy would replace.
    pub fn is_other_project(self) -> bool {
        let is_mostly_replaced = self.removed > self.shared && self.added > 0;
        self.removed > 0
            && (self.shared == 0 || (is_mostly_replaced && self.is_described_alike != Some(true)))
    }
}

/// A local path in the wanted resource stands for any object in the bootstrap bucket.
fn is_unedited(old: &Value, new: &Value) -> bool {
    entries(&new["Properties"]).iter().all(|(name, wanted)| {
        let deployed = &old["Properties"][name];
        deployed == wanted || (wanted.is_string() && deployed.to_string().contains("-assets-"))
    })
}
