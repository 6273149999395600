//! The actions that deploy and delete stacks.

use super::action::{Binding, Category, Settings, actions, place_setters};
use super::reach::{Access, Actor, is_same};
use super::{Artifact, ArtifactPath};
use crate::author::setters;
use crate::codebuild::json_text;
use crate::iam::{Principal, Role, RoleRef, Statement};
use crate::properties::named_values;
use crate::{Expr, Json, json};

named_values! {
    /// A CloudFormation capability, which acknowledges something that a template does.
    pub enum Capability {
        /// Create IAM resources with generated names.
        Iam = "CAPABILITY_IAM",
        /// Create IAM resources, with or without names of their own.
        NamedIam = "CAPABILITY_NAMED_IAM",
        /// Use macros.
        AutoExpand = "CAPABILITY_AUTO_EXPAND",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mode {
    Deploy,
    Prepare,
    Execute,
    Delete,
}

/// Deploys or deletes a stack, directly or through a change set.
///
/// CloudFormation assumes a new role that has no permissions. Give that role what the stack needs
/// with [`allow`](Self::allow) or [`admin`](Self::admin), or set a
/// [`deployment_role`](Self::deployment_role).
#[derive(Clone, Debug)]
#[must_use]
pub struct CloudFormationAction {
    pub(crate) settings: Settings,
    mode: Mode,
    stack: Expr<String>,
    change_set: Option<String>,
    template: Option<ArtifactPath>,
    configuration: Option<ArtifactPath>,
    pub(crate) deployment_role: Option<Actor>,
    admin: Option<bool>,
    replace_on_failure: Option<bool>,
    statements: Vec<Statement>,
    capabilities: Vec<Capability>,
    parameters: Vec<(String, Json)>,
    output_file: Option<String>,
}

impl CloudFormationAction {
    fn new(
        mode: Mode,
        stack: Expr<String>,
        change_set: Option<&str>,
        template: Option<ArtifactPath>,
    ) -> Self {
        let inputs = template.iter().map(|path| path.artifact.clone()).collect();
        let settings = Settings::new(Category::Deploy, "CloudFormation");
        Self {
            settings: Settings { inputs, limits: [10, 1], ..settings },
            mode,
            stack,
            change_set: change_set.map(str::to_owned),
            template,
            configuration: None,
            deployment_role: None,
            admin: None,
            replace_on_failure: None,
            statements: Vec::new(),
            capabilities: Vec::new(),
            parameters: Vec::new(),
            output_file: None,
        }
    }

    /// Creates or updates the stack of this name.
    pub fn deploy(stack: impl Into<Expr<String>>, template: ArtifactPath) -> Self {
        Self::new(Mode::Deploy, stack.into(), None, Some(template))
    }

    /// Creates a change set for it, in place of any of the same name.
    pub fn prepare(
        stack: impl Into<Expr<String>>,
        change_set: &str,
        template: ArtifactPath,
    ) -> Self {
        Self::new(Mode::Prepare, stack.into(), Some(change_set), Some(template))
    }

    /// Executes a change set.
    pub fn execute(stack: impl Into<Expr<String>>, change_set: &str) -> Self {
        Self::new(Mode::Execute, stack.into(), Some(change_set), None)
    }

    /// Deletes the stack.
    pub fn delete(stack: impl Into<Expr<String>>) -> Self {
        Self::new(Mode::Delete, stack.into(), None, None)
    }

    place_setters!();

    setters! {
        /// Whether the new role that CloudFormation assumes has administrator permissions. Unless a
        /// [`capability`](Self::capability) is given, this also sets `NamedIam`.
        admin: bool;
        /// Whether [`deploy`](Self::deploy) deletes and creates a stack that is in a failed state.
        replace_on_failure: bool;
    }

    /// The role that CloudFormation assumes, in place of a new one.
    pub fn deployment_role(self, role: &RoleRef) -> Self {
        Self { deployment_role: Some(Actor::given(role)), ..self }
    }

    /// Adds a statement to the policy of the role that CloudFormation assumes.
    pub fn allow(mut self, statement: Statement) -> Self {
        self.statements.push(statement);
        self
    }

    /// Acknowledges something that the template does.
    pub fn capability(mut self, capability: Capability) -> Self {
        self.capabilities.push(capability);
        self
    }

    /// Sets a parameter of the stack. An artifact whose [key](Artifact::object_key) or the like is
    /// the value must be an [`input`](Self::input).
    pub fn parameter(mut self, name: impl Into<String>, value: impl Into<Json>) -> Self {
        self.parameters.push((name.into(), value.into()));
        self
    }

    /// The JSON file with the stack's parameters, tags and policy.
    pub fn configuration(mut self, file: ArtifactPath) -> Self {
        self.settings.inputs.push(file.artifact.clone());
        Self { configuration: Some(file), ..self }
    }

    /// Adds an artifact that a parameter refers to.
    pub fn input(mut self, artifact: &Artifact) -> Self {
        let files = self.template.iter().chain(&self.configuration).count();
        self.settings.inputs.insert(self.settings.inputs.len() - files, artifact.clone());
        self
    }

    /// Writes the stack's outputs, as JSON, to a file of this name in this artifact.
    pub fn output(mut self, artifact: &Artifact, file: impl Into<String>) -> Self {
        self.settings.outputs = vec![artifact.clone()];
        Self { output_file: Some(file.into()), ..self }
    }

    fn check(&self, action: &Binding) {
        let has_lists = !self.statements.is_empty() || !self.capabilities.is_empty();
        let has_role = self.admin.is_some() || self.deployment_role.is_some();
        let has_values = !self.parameters.is_empty() || self.configuration.is_some();
        if self.mode == Mode::Execute && (has_lists || has_role || has_values) {
            action
                .scope
                .error("a change set gets its role, capabilities and parameters from `prepare`");
        }
        if self.mode != Mode::Deploy && self.replace_on_failure.is_some() {
            action.scope.error("only `deploy` has `replace_on_failure`");
        }
    }

    /// The role that CloudFormation acts as, which is in the account of the stack.
    fn add_deployment_role(&self, action: &Binding) -> Actor {
        let role = Role::new(Principal::service("cloudformation.amazonaws.com"));
        let holder = action.role.principal.construct();
        let role = match holder.filter(|it| !is_same(&it.account(), &action.scope.account())) {
            Some(holder) => {
                let (pipeline, stage) = (action.pipeline.unique_id(), action.stage);
                let id = format!("{pipeline}-{stage}-{}-DeploymentRole", action.name);
                Actor::made(&holder.stack().part(id, role))
            }
            None if !is_same(&action.role.account, &action.scope.account()) => {
                action
                    .scope
                    .error("its role is in another account, so it needs a `deployment_role` there");
                return action.role.clone();
            }
            None => Actor::given(&action.scope.part("Role", role)),
        };
        action.store.grant(&role, Access::Read);
        if self.admin == Some(true) {
            role.principal.allow(&["*"], ["*"]);
        }
        role
    }

    /// The action's mode, and what it calls.
    fn calls(&self) -> (&'static str, Vec<&'static str>) {
        const DEPLOY: &str = "CreateStack DescribeStack* GetStackPolicy GetTemplate* SetStackPolicy \
            UpdateStack ValidateTemplate";
        let (mode, calls, more) = match self.mode {
            Mode::Deploy if self.replace_on_failure == Some(true) => {
                ("REPLACE_ON_FAILURE", DEPLOY, "DeleteStack")
            }
            Mode::Deploy => ("CREATE_UPDATE", DEPLOY, ""),
            Mode::Prepare => (
                "CHANGE_SET_REPLACE",
                "CreateChangeSet DeleteChangeSet",
                "DescribeChangeSet DescribeStacks",
            ),
            Mode::Execute => (
                "CHANGE_SET_EXECUTE",
                "ExecuteChangeSet",
                "DescribeChangeSet DescribeStackEvents DescribeStacks",
            ),
            Mode::Delete => ("DELETE_ONLY", "DeleteStack", "DescribeStack*"),
        };
        let mut calls: Vec<_> = calls.split_whitespace().chain(more.split_whitespace()).collect();
        calls.sort_unstable();
        (mode, calls)
    }

    fn allow_calls(&self, action: &Binding) {
        let home = action.role.principal.construct().unwrap_or(action.scope);
        let region = self.settings.region.clone().unwrap_or_else(|| home.region());
        let (partition, account, stack) = (home.partition(), &action.role.account, &self.stack);
        let calls = self.calls().1.into_iter().map(|call| format!("cloudformation:{call}"));
        let statement = Statement::allow(calls)
            .on(format!("arn:{partition}:cloudformation:{region}:{account}:stack/{stack}/*"));
        action.role.principal.add_to_policy(self.change_set.iter().fold(statement, |it, name| {
            it.when("StringEqualsIfExists", "cloudformation:ChangeSetName", name)
        }));
    }

    fn bind(mut self, action: &Binding) -> Json {
        self.check(action);
        let mut role = None;
        if self.mode == Mode::Execute {
            self.allow_calls(action);
            action.grant_artifacts(action.role);
        } else {
            let given = self.deployment_role.take();
            let role = role.insert(given.unwrap_or_else(|| self.add_deployment_role(action)));
            self.statements.drain(..).for_each(|it| _ = role.principal.add_to_policy(it));
            let user = action.role.principal.construct().unwrap_or(action.scope);
            action.allow(&["iam:PassRole"], role.arn_for(user));
            action.grant_artifacts(action.role);
            self.allow_calls(action);
        }
        if self.admin == Some(true) && self.capabilities.is_empty() {
            self.capabilities.push(Capability::NamedIam);
        }
        let capabilities = self.capabilities.iter().map(|it| Expr::<String>::from(*it).to_string());
        let capabilities = Vec::from_iter(capabilities).join(",");
        let parameters = Json::object(self.parameters.clone());
        let location = |path: &Option<ArtifactPath>| Some(path.as_ref()?.location(action.scope));
        json!({
            "StackName": &self.stack,
            "OutputFileName": self.output_file.as_ref(),
            "Capabilities": (!capabilities.is_empty()).then_some(capabilities),
            "RoleArn": role.map(|role| role.arn_for(action.scope)),
            "ParameterOverrides": (!self.parameters.is_empty()).then(|| json_text(&parameters, false)),
            "TemplateConfiguration": location(&self.configuration),
            "ActionMode": self.calls().0,
            "ChangeSetName": self.change_set.as_ref(),
            "TemplatePath": location(&self.template),
        })
    }
}

actions!(CloudFormationAction);
