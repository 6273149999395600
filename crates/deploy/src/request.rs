//! What the user asked of a deploy.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use kumiki_assembly::Stack;
use kumiki_diff::{Level, RollbackTriggers};

/// The choices that apply to every stack of a plan or a deploy.
#[derive(Clone, Debug)]
pub struct Request {
    pub access: Access,
    pub method: Method,
    /// `None` is the official CLI's name for a deploy, and a unique one for a preview.
    pub change_set_name: Option<String>,
    /// `None` stops broadened permissions and the loss of a stateful resource.
    pub approval: Option<Level>,
    /// Skip no stack, and roll a paused one back without asking.
    pub force: bool,
    pub parameters: Vec<Parameter>,
    pub previous_parameters: bool,
    /// These replace the app's own stack tags.
    pub tags: Option<IndexMap<String, String>>,
    /// These are added to the app's own.
    pub notification_arns: Option<Vec<String>>,
    /// Replaces the role that CloudFormation works with.
    pub role_arn: Option<String>,
    /// `None` rolls back, except in express mode.
    pub rollback: Option<bool>,
    pub rollback_triggers: Option<RollbackTriggers>,
    pub express: bool,
    pub import_existing_resources: bool,
    pub revert_drift: bool,
    /// When there are any, the operation is an import.
    pub imports: Vec<Import>,
    /// How many stacks may be in progress at once.
    pub concurrency: usize,
    /// Build every image before the first stack starts.
    pub prebuild: bool,
    /// Read deployed templates as their transforms left them.
    pub processed: bool,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            access: Access::Write,
            method: Method::ChangeSet,
            change_set_name: None,
            approval: None,
            force: false,
            parameters: Vec::new(),
            previous_parameters: true,
            tags: None,
            notification_arns: None,
            role_arn: None,
            rollback: None,
            rollback_triggers: None,
            express: false,
            import_existing_resources: false,
            revert_drift: false,
            imports: Vec::new(),
            concurrency: 1,
            prebuild: true,
            processed: false,
        }
    }
}

impl Request {
    /// The parameter values for `stack`. One for that stack wins over one for all, and either over
    /// the app's.
    pub fn parameters_of(&self, stack: &Stack) -> IndexMap<String, String> {
        let mut given: Vec<_> = self.parameters.iter().filter(|it| it.applies_to(stack)).collect();
        given.sort_by_key(|parameter| parameter.stack.is_some());
        let mut values = stack.parameters.clone();
        values.extend(given.iter().map(|it| (it.key.clone(), it.value.clone())));
        values
    }

    pub fn tags_of<'a>(&'a self, stack: &'a Stack) -> &'a IndexMap<String, String> {
        self.tags.as_ref().unwrap_or(&stack.tags)
    }

    pub(crate) fn rolls_back(&self) -> bool {
        self.rollback.unwrap_or(!self.express)
    }

    /// Whether CloudFormation must be asked even though the plan is empty.
    pub(crate) fn never_skips(&self) -> bool {
        self.force
            || self.revert_drift
            || !self.imports.is_empty()
            || matches!(self.method, Method::Prepare | Method::Execute)
    }
}

/// Which of a stack's roles to work with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// The lookup role, else the deploy role.
    Read,
    /// The deploy role.
    Write,
    /// The user's own credentials.
    Own,
}

/// How changes reach CloudFormation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Create a change set, check it and execute it.
    ChangeSet,
    /// `CreateStack` or `UpdateStack`.
    Direct,
    /// Create a change set and leave it.
    Prepare,
    /// Execute a change set that exists.
    Execute,
}

/// A value for a template parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// The stack's name or id; `None` is every stack that declares the parameter.
    pub stack: Option<String>,
    pub key: String,
    pub value: String,
}

impl Parameter {
    pub fn applies_to(&self, stack: &Stack) -> bool {
        self.stack.as_ref().is_none_or(|name| *name == stack.name || *name == stack.id)
    }
}

impl std::str::FromStr for Parameter {
    type Err = &'static str;

    /// Reads `[STACK:]KEY=VALUE`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, value) = text.split_once('=').ok_or("expected KEY=VALUE or STACK:KEY=VALUE")?;
        let (stack, key) = name.rsplit_once(':').map_or((None, name), |(s, key)| (Some(s), key));
        Ok(Self { stack: stack.map(str::to_owned), key: key.to_owned(), value: value.to_owned() })
    }
}

/// An existing resource to bring into the stack.
#[derive(Clone, Debug)]
pub struct Import {
    pub logical_id: String,
    pub resource_type: String,
    pub identifier: BTreeMap<String, String>,
}
