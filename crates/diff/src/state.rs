//! The inputs of a comparison.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

/// One stack as it is, or as the app wants it.
///
/// A setting that is `None` on the wanted side is one that a deploy leaves alone.
#[derive(Clone, Debug, Default)]
pub struct StackState {
    pub template: Arc<Value>,
    /// Deployed: each `ParameterValue` as CloudFormation reports it, `****` included. Wanted: only
    /// the values given explicitly; previous values and defaults are worked out here. Not read for
    /// nested stacks, whose values come from their parent's template.
    pub parameters: BTreeMap<String, String>,
    /// What parameters of an `AWS::SSM::Parameter::Value` type stand for, where that is known.
    pub resolved_parameters: BTreeMap<String, String>,
    pub tags: Option<BTreeMap<String, String>>,
    pub termination_protection: Option<bool>,
    pub notification_arns: Option<Vec<String>>,
    pub rollback_triggers: Option<RollbackTriggers>,
    /// By logical id. A resource that is missing here is named by its `aws:cdk:path` metadata.
    pub origins: BTreeMap<String, Origin>,
    /// By the logical id of the `AWS::CloudFormation::Stack` resource. The deployed side may leave
    /// out a stack whose content-addressed `TemplateURL` has not changed; any other missing stack
    /// is reported as unreadable.
    pub nested: BTreeMap<String, StackState>,
}

impl StackState {
    /// A state that is only a template.
    pub fn new(template: impl Into<Arc<Value>>) -> Self {
        Self { template: template.into(), ..Self::default() }
    }
}

/// Where the app declares a resource.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// The construct path, with or without a leading slash.
    pub path: String,
    /// The line of the app's source, when the assembly records it.
    pub source: Option<String>,
}

/// The alarms that roll a stack back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RollbackTriggers {
    pub alarm_arns: Vec<String>,
    /// `None` on the wanted side keeps the deployed time.
    pub monitoring_minutes: Option<u32>,
}

/// What the old side of a comparison is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Baseline {
    /// A stack in AWS. Whatever a deploy would look up afresh is reported as a doubt.
    #[default]
    Deployed,
    /// Only a template, so the question is whether the two templates differ.
    Template,
}

/// How to compare.
#[derive(Clone, Debug)]
pub struct Options {
    pub baseline: Baseline,
    /// A parameter that is not given keeps its deployed value, even when its default has changed.
    pub previous_parameters: bool,
    /// A new resource that is retained and has the name of an existing one is imported.
    pub import_existing: bool,
    /// Known pseudo parameters by full name (`AWS::Region`), which decide conditions and mappings.
    pub pseudo_parameters: BTreeMap<String, String>,
    /// The caller's own reasons why a deploy may do something although nothing differs, such as a
    /// failed last operation. Each completes the sentence "A deploy may change more: ...".
    pub doubts: Vec<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            baseline: Baseline::Deployed,
            previous_parameters: true,
            import_existing: false,
            pseudo_parameters: BTreeMap::new(),
            doubts: Vec::new(),
        }
    }
}
