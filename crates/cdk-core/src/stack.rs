//! Stacks, nested stacks, and the stages that group them.

use indexmap::IndexMap;

use crate::asset::Upload;
use crate::author::{Validate, handles, setters};
use crate::bootstrap::Bootstrap;
use crate::iam::obey_boundary_context;
use crate::json::Map;
use crate::tree::{Kind, NodeId, ROOT, Tree};
use crate::{
    Construct, Env, Expr, Json, RemovalPolicy, Resource, Scope, Synthesizer, flags, names,
};

/// CloudFormation's limit, in bytes.
const MAX_DESCRIPTION: usize = 1_024;

#[derive(Default)]
pub(crate) struct StageData {
    pub env: Env,
    /// What the names of its stacks start with: nothing for the app, else the like of `Prod-`.
    pub prefix: String,
}

#[derive(Default)]
pub(crate) struct StackData {
    /// The name in CloudFormation; empty for a nested stack, which is named at deployment.
    pub name: String,
    /// What its files in the assembly are named after.
    pub artifact_id: String,
    pub bootstrap: Bootstrap,
    pub description: Option<String>,
    pub transforms: Vec<String>,
    pub tags: Vec<(String, String)>,
    pub termination_protection: bool,
    pub notification_arns: Option<Vec<String>>,
    /// For a nested stack, the resource that stands for it in its parent.
    pub resource: Option<NodeId>,
    /// By hash. A nested stack's are kept by its top-level stack.
    pub uploads: IndexMap<String, Upload>,
    /// The stacks to deploy first, each with the reason.
    pub after: IndexMap<NodeId, String>,
    /// References to export whether or not anything imports them.
    pub kept_exports: Vec<Json>,
}

impl StackData {
    pub fn template_file(&self) -> String {
        let nested = if self.resource.is_some() { ".nested" } else { "" };
        format!("{}{nested}.template.json", self.artifact_id)
    }
}

impl Tree {
    pub(crate) fn stack(&self, stack: NodeId) -> &StackData {
        match &self[stack].kind {
            Kind::Stack(data) => data,
            _ => unreachable!("`stack` points at stacks only"),
        }
    }

    pub(crate) fn stack_mut(&mut self, stack: NodeId) -> &mut StackData {
        match &mut self[stack].kind {
            Kind::Stack(data) => data,
            _ => unreachable!("`stack` points at stacks only"),
        }
    }

    /// The stack that a nested stack is in.
    pub(crate) fn outer_stack(&self, stack: NodeId) -> Option<NodeId> {
        self[self.stack(stack).resource?].stack
    }

    /// The stack itself, then each that it is nested in.
    pub(crate) fn stack_chain(&self, stack: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(stack), |stack| self.outer_stack(*stack))
    }

    /// The stack that the CLI deploys in order to deploy this one.
    pub(crate) fn top_stack(&self, stack: NodeId) -> NodeId {
        self.stack_chain(stack).last().unwrap_or(stack)
    }

    /// A physical name that is unique in the account, made of the stack's name and the path.
    pub(crate) fn resource_name(
        &self,
        node: NodeId,
        separator: &str,
        kept: &str,
        limit: usize,
    ) -> String {
        let Some(top) = self[node].stack.map(|stack| self.top_stack(stack)) else {
            return String::new();
        };
        let mut ids = self.ids_below(top, node);
        ids.insert(0, &self.stack(top).name);
        names::resource_name(&ids, "", separator, kept, limit)
    }

    pub(crate) fn stage_prefix(&self, node: NodeId) -> &str {
        match &self[self[node].stage].kind {
            Kind::Stage(stage) => &stage.prefix,
            _ => "",
        }
    }
}

/// A CloudFormation stack: the unit of deployment.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Stack {
    env: Option<Env>,
    name: Option<String>,
    description: Option<String>,
    qualifier: Option<String>,
    synthesizer: Option<Synthesizer>,
    termination_protection: Option<bool>,
    notification_arns: Option<Vec<String>>,
    tags: Vec<(String, String)>,
}

impl Stack {
    /// A stack named after its id, in the environment of its stage.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// The account and region that it deploys to.
        env: Env;
        /// Its name in CloudFormation.
        name: Into<String>;
        /// The template's description.
        description: Into<String>;
        /// The qualifier of the bootstrap stack, if that is not the one in the context.
        qualifier: Into<String>;
        /// Where its assets go and which roles deploy it, if not those of the bootstrap stack.
        synthesizer: Synthesizer;
        /// Whether termination protection is on, so that CloudFormation refuses to delete it.
        termination_protection: bool;
    }

    /// Adds an SNS topic that is sent the stack's events.
    pub fn notify(mut self, topic_arn: impl Into<String>) -> Self {
        self.notification_arns.get_or_insert_default().push(topic_arn.into());
        self
    }

    /// Tags the stack itself. To put a tag in its template, use [`Scope::tag`].
    pub fn stack_tag(mut self, key: impl Into<String>, value: impl Into<String>) -> Self {
        self.tags.push((key.into(), value.into()));
        self
    }

    fn check_literals(&self, scope: &Scope) {
        check_description(scope, self.description.as_deref());
        for arn in self.notification_arns.iter().flatten() {
            scope.check_literal("a topic for a stack's events", arn);
        }
        for text in self.tags.iter().flat_map(|(key, value)| [key, value]) {
            scope.check_literal("a stack's tag", text);
        }
    }
}

impl Construct for Stack {
    type Ref = StackRef;

    fn build(self, scope: &Scope) -> StackRef {
        self.check_literals(scope);
        let env = self.env.unwrap_or_default().settle(scope);
        let bootstrap = Bootstrap::settle(scope, env, self.qualifier, self.synthesizer);

        let name = self.name.unwrap_or_else(|| default_name(&scope.read(), scope.node));
        if !is_name(&name, "-") || name.len() > names::MAX_STACK_NAME {
            scope.error(format!(
                "the stack name {name:?} must be a letter, then at most 127 letters, digits or hyphens"
            ));
        }
        let artifact_id = names::stack_name(&scope.read().ids_below(ROOT, scope.node), "");
        let is_unsafe = |c: char| !c.is_ascii_alphanumeric() && !"_.-".contains(c);
        scope.turn_into(Kind::Stack(Box::new(StackData {
            name: name.clone(),
            artifact_id: artifact_id.replace(is_unsafe, "_"),
            bootstrap: bootstrap.clone(),
            description: self.description,
            tags: self.tags,
            termination_protection: self.termination_protection.unwrap_or_default(),
            notification_arns: self.notification_arns,
            ..StackData::default()
        })));
        obey_boundary_context(scope, &bootstrap);
        StackRef { scope: scope.clone(), name }
    }
}

fn check_description(scope: &Scope, description: Option<&str>) {
    let text = description.unwrap_or_default();
    scope.check_literal("a stack's description", text);
    if text.len() > MAX_DESCRIPTION {
        scope.error(format!("a stack's description can have at most {MAX_DESCRIPTION} bytes"));
    }
}

fn default_name(tree: &Tree, node: NodeId) -> String {
    let (prefix, ids) = (tree.stage_prefix(node), tree.ids_below(tree[node].stage, node));
    if tree.flag(node, flags::PREFIX_IN_NAME_LIMIT) {
        names::stack_name(&ids, prefix)
    } else {
        format!("{prefix}{}", names::stack_name(&ids, ""))
    }
}

fn is_name(name: &str, punctuation: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || punctuation.contains(c))
}

/// A handle to a stack.
#[derive(Clone, Debug)]
pub struct StackRef {
    scope: Scope,
    name: String,
}

impl StackRef {
    /// Its name in CloudFormation.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Keeps exporting an attribute of one of its resources, under the name that a cross-stack
    /// reference would use, like `exportValue`. CloudFormation refuses to delete an export that is
    /// still imported, so call this for the deployment that removes the last such reference.
    pub fn keep_export<T>(&self, value: Expr<T>) {
        if value.0.as_reference().is_some() {
            self.edit_stack(|stack| stack.kept_exports.push(value.0));
        } else {
            self.error("only a resource's attribute can be kept; export other values by `Output`");
        }
    }
}

impl Scope {
    /// Adds a transform (a macro), such as `AWS::LanguageExtensions`, to the template that contains
    /// this construct. If another stack of the stage defines the macro, that stack deploys first.
    pub fn add_transform(&self, name: impl Into<String>) {
        let name = name.into();
        self.check_literal("the name of a transform", &name);
        self.edit_stack(|stack| {
            if !stack.transforms.contains(&name) {
                stack.transforms.push(name);
            }
        });
    }

    fn edit_stack(&self, change: impl FnOnce(&mut StackData)) {
        let mut tree = self.edit();
        match tree[self.node].stack {
            Some(stack) => change(tree.stack_mut(stack)),
            None => tree.report(self.node, "this can only be done inside a stack"),
        }
    }
}

/// A stack that is deployed as one resource of another. References in and out of it become
/// parameters and outputs.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct NestedStack {
    description: Option<String>,
    removal_policy: Option<RemovalPolicy>,
    parameters: Vec<(String, Json)>,
}

impl NestedStack {
    /// A nested stack that is deleted with its parent.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// The template's description.
        description: Into<String>;
        /// The removal policy: what happens to it when it is removed from its parent.
        removal_policy: RemovalPolicy;
    }

    /// Gives a value to one of its own [`Parameter`](crate::Parameter)s, by logical id.
    pub fn parameter(mut self, name: impl Into<String>, value: impl Into<Expr<String>>) -> Self {
        self.parameters.push((name.into(), value.into().0));
        self
    }
}

impl Construct for NestedStack {
    type Ref = NestedStackRef;

    fn build(self, scope: &Scope) -> NestedStackRef {
        check_description(scope, self.description.as_deref());
        let handle = NestedStackRef { scope: scope.clone() };
        let (Some(parent), Some(bootstrap)) = (scope.parent(), scope.bootstrap()) else {
            return handle;
        };
        let mut properties = Map::default();
        if !self.parameters.is_empty() {
            properties.push("Parameters", Json::object(self.parameters));
        }
        let id = scope.node().id();
        let holder = parent.insert_for(scope, &format!("{id}.NestedStack"), "kumiki_cdk::Scope");
        let resource = Resource::typed("AWS::CloudFormation::Stack", properties.into());
        let resource = holder.part(format!("{id}.NestedStackResource"), resource);
        resource.set_removal_policy(self.removal_policy.unwrap_or(RemovalPolicy::Destroy));

        let data = StackData {
            artifact_id: scope.unique_id(),
            bootstrap: bootstrap.clone(),
            description: self.description,
            resource: Some(resource.node),
            ..StackData::default()
        };
        resource.note_asset([
            ("aws:asset:path", data.template_file().into()),
            ("aws:asset:property", "TemplateURL".into()),
        ]);
        scope.turn_into(Kind::Stack(Box::new(data)));
        obey_boundary_context(scope, &bootstrap);
        resource.change(|data| data.nested_stack = Some(scope.node));
        handle
    }
}

impl Scope {
    /// The enclosing stack's bootstrap resources. Being outside any stack is reported.
    pub(crate) fn bootstrap(&self) -> Option<Bootstrap> {
        let stack = self.read()[self.node].stack;
        if stack.is_none() {
            self.error("this must be added inside a stack");
        }
        Some(self.read().stack(stack?).bootstrap.clone())
    }
}

/// A handle to a nested stack.
#[derive(Clone, Debug)]
pub struct NestedStackRef {
    scope: Scope,
}

/// A group of stacks that are deployed together, such as one copy of a service. The names of its
/// stacks start with its own. References, dependencies, tags and aspects do not cross its boundary.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Stage {
    env: Option<Env>,
    name: Option<String>,
}

impl Stage {
    /// A stage named after its id.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// The default account and region of its stacks.
        env: Env;
        /// The stage's name, which is the prefix of its stacks' names.
        name: Into<String>;
    }
}

impl Construct for Stage {
    type Ref = StageRef;

    fn build(self, scope: &Scope) -> StageRef {
        let name = self.name.unwrap_or_else(|| scope.node().id());
        if !is_name(&scope.node().id(), "-_.") {
            scope.error("a stage's id must be a letter, then letters, digits or any of `-_.`");
        }
        let env = self.env.unwrap_or_default().settle(scope);
        let prefix = format!("{}{name}-", scope.read().stage_prefix(scope.node));
        scope.turn_into(Kind::Stage(Box::new(StageData { env, prefix })));
        StageRef { scope: scope.clone() }
    }
}

/// A handle to a stage.
#[derive(Clone, Debug)]
pub struct StageRef {
    scope: Scope,
}

handles!(StackRef, NestedStackRef, StageRef);
