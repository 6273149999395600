//! A CloudFormation change set as plain data.

use serde_json::Value;

/// What `DescribeChangeSet` said, all pages together.
#[derive(Clone, Debug, Default)]
pub struct ChangeSetView {
    pub changes: Vec<PlannedChange>,
    /// CloudFormation refused the change set because it would change nothing. A change set that
    /// only touches outputs also lists no changes, but is not refused.
    pub no_changes: bool,
}

/// One `ResourceChange`.
#[derive(Clone, Debug, Default)]
pub struct PlannedChange {
    pub logical_id: String,
    pub resource_type: String,
    pub action: PlannedAction,
    /// `Replacement`, which only modifications have.
    pub replacement: Option<Replacement>,
    /// `PolicyAction` is `Retain`.
    pub retained: bool,
    pub details: Vec<Detail>,
    /// `BeforeContext`, parsed.
    pub before: Option<Value>,
    /// `AfterContext`, parsed.
    pub after: Option<Value>,
    /// The nested stack's own change set.
    pub nested: Option<ChangeSetView>,
}

impl PlannedChange {
    /// What `Replacement` would be if the change had only these of its details.
    pub(crate) fn replacement_by<'a>(
        &self,
        details: impl Iterator<Item = &'a Detail>,
    ) -> Replacement {
        let each = details.map(|detail| match detail.recreation {
            Some(Replacement::Always) if detail.dynamic => Replacement::Conditionally,
            recreation => recreation.unwrap_or(Replacement::Never),
        });
        let worst = each.max().unwrap_or(Replacement::Never);
        self.replacement.map_or(worst, |whole| whole.min(worst))
    }
}

/// `Action`. `Dynamic`, and any value newer than this list, is [`PlannedAction::Dynamic`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlannedAction {
    Add,
    #[default]
    Modify,
    Remove,
    Import,
    Dynamic,
}

/// `Replacement` (`False`, `Conditional`, `True`) and `RequiresRecreation`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Replacement {
    Never,
    Conditionally,
    Always,
}

/// One `ResourceChangeDetail`.
#[derive(Clone, Debug, Default)]
pub struct Detail {
    /// `Target.Attribute`: `Properties`, `Tags`, `Metadata` and so on.
    pub attribute: String,
    /// `Target.Name`: the property.
    pub name: Option<String>,
    /// `Target.RequiresRecreation`.
    pub recreation: Option<Replacement>,
    /// `Evaluation` is `Dynamic`: CloudFormation cannot tell yet whether the value changes.
    pub dynamic: bool,
    /// `CausingEntity`.
    pub cause: Option<String>,
    /// `Target.BeforeValue`.
    pub before: Option<String>,
    /// `Target.AfterValue`.
    pub after: Option<String>,
}
