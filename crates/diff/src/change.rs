//! The result of a comparison.

use std::collections::BTreeMap;
use std::fmt;

use serde_json::Value;

use crate::deploy_time::Reach;
use crate::edit::{Edit, Fold};
use crate::exports::Exports;
use crate::failure::Failure;
use crate::names::Name;
use crate::permission::PermissionChange;
use crate::placeholders::Unchanged;
use crate::risk::Risks;

/// Everything that a deploy would change in one stack, its nested stacks included.
#[derive(Clone, Debug, Default)]
pub struct StackDiff {
    pub action: Action,
    /// Tags, termination protection, notification ARNs and rollback triggers.
    pub settings: Vec<SettingChange>,
    /// Parameter values, by parameter name. Secret ones read `****`.
    pub parameters: Vec<SettingChange>,
    /// Edits outside `Resources`, with paths from the template's root.
    pub sections: Vec<Edit>,
    /// In the order of the wanted template, then the removed ones.
    pub resources: Vec<ResourceChange>,
    /// Of this stack alone; nested stacks hold their own.
    pub permissions: Vec<PermissionChange>,
    /// Why the lists above may be incomplete. The outermost stack holds those of nested stacks.
    pub doubts: Vec<Doubt>,
    /// Why the deploy will or may fail. The outermost stack holds those of nested stacks.
    pub failures: Vec<Failure>,
    /// The outermost stack holds those of nested stacks.
    pub exports: Exports,
    /// Whether the deployed stack seems to be another project's, which has the same name.
    pub is_takeover: bool,
    /// Whether a change set has been taken into account.
    pub refined: bool,
    /// The construct path of every resource that has one, by logical id, without a leading slash.
    pub paths: BTreeMap<String, String>,
    /// Whether a `NoEcho` value may reach a resource, so that resolved values must not be shown.
    pub(crate) holds_secrets: bool,
    pub(crate) reach: Reach,
    pub(crate) unchanged: Unchanged,
    /// The outputs that change only because the resource which they name is replaced.
    pub(crate) same_things: Vec<String>,
    /// The risks that there are if each `NoEcho` parameter is given the value that it has.
    pub(crate) risks_with_same_secrets: Option<Risks>,
}

impl StackDiff {
    /// True only when a deploy would do nothing: nothing differs and nothing is in doubt.
    pub fn is_empty(&self) -> bool {
        !self.has_changes() && self.doubts.is_empty()
    }

    /// Whether anything is known or suspected to differ, doubts aside.
    pub fn has_changes(&self) -> bool {
        !self.settings.is_empty() || self.changes_beyond_settings()
    }

    /// True when the only thing to do is to switch termination protection, which takes no update.
    pub fn only_protection_changes(&self) -> bool {
        let only_protection = matches!(
            self.settings.as_slice(),
            [setting] if setting.name == SettingChange::TERMINATION_PROTECTION
        );
        only_protection && !self.changes_beyond_settings() && self.doubts.is_empty()
    }

    fn changes_beyond_settings(&self) -> bool {
        matches!(self.action, Action::Create | Action::Delete)
            || !self.parameters.is_empty()
            || !self.sections.is_empty()
            || !self.resources.is_empty()
    }

    /// The change that a [`Risk::resource`](crate::Risk::resource) names, and the diff that holds it.
    pub fn find(&self, resource: &str) -> Option<(&Self, &ResourceChange)> {
        self.resources.iter().find_map(|it| match resource.strip_prefix(&it.logical_id)? {
            "" => Some((self, it)),
            rest => it.nested.as_ref()?.find(rest.strip_prefix('/')?),
        })
    }

    /// The construct path of the resource that a [`Risk::resource`](crate::Risk::resource) names.
    pub fn path_of(&self, resource: &str) -> Option<&str> {
        let own = self.paths.get(resource).map(String::as_str);
        own.or_else(|| {
            let (stack, rest) = resource.split_once('/')?;
            self.find(stack)?.1.nested.as_ref()?.path_of(rest)
        })
    }

    /// This diff and those of its nested stacks, parents first, each with the logical ids that lead
    /// to it.
    pub fn flatten(&self) -> Vec<(Vec<&str>, &StackDiff)> {
        let mut all = vec![(Vec::new(), self)];
        for resource in &self.resources {
            for (mut trail, diff) in resource.nested.iter().flat_map(|nested| nested.flatten()) {
                trail.insert(0, &resource.logical_id);
                all.push((trail, diff));
            }
        }
        all
    }
}

/// What a deploy does with the stack as a whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Action {
    Create,
    /// The stack exists and stays; the diff may still be empty.
    #[default]
    Update,
    /// The stack exists and its template has no resources any more.
    Delete,
    /// The stack does not exist and its template has no resources.
    Skip,
}

/// A changed stack setting or parameter value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingChange {
    pub name: String,
    pub old: Option<String>,
    pub new: Option<String>,
    /// False when the old value is hidden, so that the new one may be the same.
    pub certain: bool,
}

impl SettingChange {
    pub const TERMINATION_PROTECTION: &str = "TerminationProtection";
    /// Comes before a tag's key in [`SettingChange::name`].
    pub const TAG_PREFIX: &str = "Tags.";
}

/// What happens to one resource.
#[derive(Clone, Debug)]
pub struct ResourceChange {
    pub logical_id: String,
    pub resource_type: String,
    /// The line of the app's source that declares it.
    pub source: Option<String>,
    pub impact: Impact,
    /// Whether the resource holds data that a new one would lack.
    pub stateful: bool,
    /// A condition that decides whether the resource exists and that cannot be evaluated.
    pub condition: Option<String>,
    /// Empty for a resource that only one template has.
    pub edits: Vec<Edit>,
    /// The whole definition in the old template, as written. Not for display: it may hold secrets.
    pub before: Option<Value>,
    /// The same in the new template.
    pub after: Option<Value>,
    /// The changes inside a nested stack.
    pub nested: Option<Box<StackDiff>>,
    /// It stands for resources that cannot be seen: a nested stack without its template, a stack
    /// set or a macro.
    pub unreadable: bool,
    /// What it deletes, if that is not simply its own data: "empties the bucket Files".
    pub loss: Option<String>,
    /// The new, empty resource that takes the place of this stateful one, as when a construct is
    /// renamed or moved. [`judge_together`](crate::judge_together) also looks in other stacks.
    pub successor: Option<Location>,
    /// Set by [`find_moves`](crate::find_moves).
    pub moved: Option<Move>,
    /// Its fixed name before and after.
    pub(crate) names: (Option<Name>, Option<Name>),
    /// The edited properties for which AWS documents whether they replace it.
    pub(crate) documented: Vec<String>,
    /// A property that replaces it is different for sure, not only written differently.
    pub(crate) replaced_for_sure: bool,
    /// It is new, and is imported instead if a resource with its name exists.
    pub(crate) may_be_imported: bool,
}

impl ResourceChange {
    pub(crate) fn new(logical_id: &str, resource_type: &str, impact: Impact) -> Self {
        Self {
            logical_id: logical_id.to_owned(),
            resource_type: resource_type.to_owned(),
            source: None,
            impact,
            stateful: crate::stateful::holds_data(resource_type, &Value::Null),
            condition: None,
            edits: Vec::new(),
            before: None,
            after: None,
            nested: None,
            unreadable: false,
            loss: None,
            successor: None,
            moved: None,
            names: (None, None),
            documented: Vec::new(),
            replaced_for_sure: false,
            may_be_imported: false,
        }
    }

    /// Whether only the construct library's bookkeeping changes.
    pub fn is_cdk_metadata(&self) -> bool {
        let only_bookkeeping = self.impact <= Impact::Update
            && self.impact != Impact::Create
            && self.nested.is_none()
            && !self.edits.is_empty()
            && self.edits.iter().all(|edit| edit.fold == Some(Fold::CdkMetadata));
        only_bookkeeping || self.resource_type == crate::table::CDK_METADATA
    }

    /// Whether the app may be left without this resource's data. A replacement counts even when the
    /// old resource is retained, because the app moves to an empty one; so does an orphan that has
    /// a successor.
    pub fn loses_state(&self) -> bool {
        match self.impact {
            // Of the custom resources, only a bucket deployment deletes anything while it stays.
            Impact::Update => {
                self.loss.is_some()
                    && (self.resource_type.starts_with("AWS::")
                        || crate::stateful::changes_destination(self))
            }
            Impact::Orphan => self.stateful && self.successor.is_some(),
            impact => self.stateful && impact.is_destructive(),
        }
    }
}

/// Where a resource is in an app.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The outermost stack, by the name that [`judge_together`](crate::judge_together) was given.
    /// Until then it is empty, and means the stack of the diff.
    pub stack: String,
    /// The logical ids of the nested stacks that lead to it.
    pub nesting: Vec<String>,
    pub logical_id: String,
    pub resource_type: String,
    /// The construct path, without a leading slash.
    pub path: Option<String>,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(path) = &self.path {
            return f.write_str(path.strip_suffix("/Resource").unwrap_or(path));
        }
        let above = [&self.stack].into_iter().chain(&self.nesting).filter(|it| !it.is_empty());
        above.into_iter().try_for_each(|name| write!(f, "{name}/"))?;
        f.write_str(&self.logical_id)
    }
}

/// What happens to a resource, mildest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Impact {
    /// Its definition changes, but it exists neither before nor after.
    Dormant,
    Import,
    Create,
    Update,
    /// It leaves the stack and is retained.
    Orphan,
    MayReplace,
    Replace,
    MayDestroy,
    Destroy,
}

impl Impact {
    /// Whether the existing resource will or may leave the stack.
    pub fn is_destructive(self) -> bool {
        self >= Self::Orphan
    }
}

/// The other end of a resource that is removed in one place and added, unchanged, in another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub stack: String,
    pub logical_id: String,
}

/// A reason why a deploy may change more than the templates show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub kind: DoubtKind,
    /// The transform, parameter, resource or reason.
    pub subject: String,
}

/// The kinds of [`Doubt`]. A change set settles all but the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoubtKind {
    Transform,
    SsmParameter,
    DynamicReference,
    StackOutput,
    NestedTemplate,
    Other,
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subject = &self.subject;
        match self.kind {
            DoubtKind::Transform => write!(f, "the transform {subject} runs in CloudFormation"),
            DoubtKind::SsmParameter => {
                write!(f, "the parameter {subject} is read from Parameter Store")
            }
            DoubtKind::DynamicReference => {
                write!(f, "{subject} reads the latest version of a value in Parameter Store")
            }
            DoubtKind::StackOutput => write!(f, "{subject} reads an output of another stack"),
            DoubtKind::NestedTemplate => {
                write!(f, "the template of the nested stack {subject} was not read")
            }
            DoubtKind::Other => f.write_str(subject),
        }
    }
}
