//! What the user asked of a deploy.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use kumiki_assembly::Stack;
use kumiki_diff::{Gate, RollbackTriggers};

use crate::{HotswapRequest, Import};

/// The choices that apply to every stack of a plan or a deploy.
#[derive(Clone, Debug)]
pub struct Request {
    pub access: Access,
    pub method: Method,
    /// `None` is the official CLI's name for a deploy, and a unique one for a preview.
    pub change_set_name: Option<String>,
    /// What needs approval.
    pub gate: Gate,
    /// Whether taking over another project's stack needs approval, whatever the gate's levels are.
    pub guards_takeover: bool,
    /// Skip no stack, and roll a paused one back without asking.
    pub force: bool,
    pub parameters: Vec<Parameter>,
    pub previous_parameters: bool,
    /// These keep their deployed values even if the app gives them others.
    pub kept_parameters: Vec<String>,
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
    /// Update resources directly where that is possible.
    pub hotswap: Option<HotswapRequest>,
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
            gate: Gate::default(),
            guards_takeover: true,
            force: false,
            parameters: Vec::new(),
            previous_parameters: true,
            kept_parameters: Vec::new(),
            tags: None,
            notification_arns: None,
            role_arn: None,
            rollback: None,
            rollback_triggers: None,
            express: false,
            import_existing_resources: false,
            revert_drift: false,
            imports: Vec::new(),
            hotswap: None,
            concurrency: 1,
            prebuild: true,
            processed: false,
        }
    }
}

impl Request {
    /// The parameter values for `stack`. Those that were given win over the app's.
    pub fn parameters_of(&self, stack: &Stack) -> IndexMap<String, String> {
        let own = stack
            .parameters
            .clone()
            .into_iter()
            .filter(|(name, _)| !self.kept_parameters.contains(name));
        own.chain(self.given_for(stack)).collect()
    }

    /// The values that were given for `stack`. One for that stack wins over one for all.
    pub fn given_for(&self, stack: &Stack) -> IndexMap<String, String> {
        let mut given: Vec<_> = self.parameters.iter().filter(|it| it.applies_to(stack)).collect();
        given.sort_by_key(|parameter| parameter.stack.is_some());
        given.iter().map(|it| (it.key.clone(), it.value.clone())).collect()
    }

    pub fn tags_of<'a>(&'a self, stack: &'a Stack) -> &'a IndexMap<String, String> {
        self.tags.as_ref().unwrap_or(&stack.tags)
    }

    /// The topics for the stack's events. `None` leaves the deployed ones alone.
    pub fn topics_of(&self, stack: &Stack) -> Option<Vec<String>> {
        // For a template file, the given topics win over the configured ones.
        let own = stack.notification_arns.as_ref();
        let own = own.filter(|_| !stack.is_plain || self.notification_arns.is_none());
        let lists: Vec<_> = self.notification_arns.iter().chain(own).collect();
        let all: IndexSet<_> = lists.iter().copied().flatten().cloned().collect();
        (!lists.is_empty()).then(|| all.into_iter().collect())
    }

    pub fn falls_back(&self) -> bool {
        self.hotswap.as_ref().is_some_and(|hotswap| hotswap.fallback)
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

    /// Reads `[STACK:]KEY=VALUE`, in which `*` is every stack.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, value) = text.split_once('=').ok_or("expected KEY=VALUE or STACK:KEY=VALUE")?;
        let (stack, key) = name.rsplit_once(':').map_or((None, name), |(s, key)| (Some(s), key));
        let stack = stack.filter(|stack| *stack != "*");
        Ok(Self { stack: stack.map(str::to_owned), key: key.to_owned(), value: value.to_owned() })
    }
}

/// A value that was given for a parameter which none of the stacks declares.
pub struct UnusedParameter {
    /// As it was given: `[STACK:]KEY`.
    pub name: String,
    pub meant: Option<String>,
}

/// Those of `given` that would have no effect on `stacks`.
pub fn unused_parameters(
    given: &[Parameter],
    stacks: &[Arc<Stack>],
) -> Result<Vec<UnusedParameter>, kumiki_assembly::Error> {
    let mut unused = Vec::new();
    for parameter in given {
        let (mut is_used, mut spellings) = (false, Vec::new());
        for stack in stacks {
            for key in kumiki_template::entries(&stack.template()?["Parameters"]).keys() {
                is_used |= parameter.applies_to(stack) && *key == parameter.key;
                let prefix = parameter.stack.iter().map(|_| format!("{}:", stack.name));
                spellings.push(prefix.collect::<String>() + key);
            }
        }
        if !is_used {
            let prefix = parameter.stack.iter().map(|stack| format!("{stack}:"));
            let name = prefix.collect::<String>() + &parameter.key;
            let meant = kumiki_platform::closest(&name, spellings.iter().map(String::as_str));
            unused.push(UnusedParameter { meant: meant.map(str::to_owned), name });
        }
    }
    Ok(unused)
}
