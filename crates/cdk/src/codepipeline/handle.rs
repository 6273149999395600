//! The handles of a pipeline, of its stages and of their actions.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use indexmap::IndexMap;

use super::action::{Action, Settings};
use super::reach::{Actor, Store};
use super::support::Keys;
use super::{Artifact, Category};
use crate::author::{Validate, handles};
use crate::cfn::codepipeline::pipeline::{
    ActionDeclaration, ArtifactStoreMap, InputArtifact, OutputArtifact, StageDeclaration,
    StageTransition, VariableDeclaration,
};
use crate::events::{Binding, Pattern, Rule, RuleRef, Target};
use crate::iam::{Principal, RoleRef, Statement};
use crate::properties::unless_empty;
use crate::s3::BucketRef;
use crate::{Expr, Json, Scope};

/// What is known only of a pipeline that the app makes.
#[derive(Debug)]
pub(super) struct Own {
    pub role: RoleRef,
    pub actor: Actor,
    pub store: Store,
    pub keys: Keys,
    pub is_v2: bool,
    pub shares_support_stacks: bool,
    pub actions_use_own_role: bool,
    /// By region, and by account.
    pub replicas: RefCell<IndexMap<String, Store>>,
    pub account_stacks: RefCell<HashMap<String, Scope>>,
    pub stages: RefCell<Vec<Rc<StageState>>>,
}

#[derive(Debug)]
pub(super) struct StageState {
    pub scope: Scope,
    pub name: String,
    pub actions: RefCell<Vec<Rc<ActionState>>>,
}

#[derive(Debug)]
pub(super) struct ActionState {
    pub scope: Scope,
    pub name: Expr<String>,
    pub settings: Settings,
    /// All but what may yet change: the names of its artifacts, and whether it needs a namespace.
    pub declaration: ActionDeclaration,
    pub namespace: RefCell<Option<String>>,
}

impl Own {
    pub fn require_v2(&self, pipeline: &Scope, what: &str) {
        if !self.is_v2 {
            pipeline.error(format!("{what} needs `pipeline_type(PipelineType::V2)`"));
        }
    }

    /// Once any action names a region, each bucket is listed with its own.
    pub fn write_stores(&self, pipeline: &Scope, is_by_region: bool) {
        let (resource, mut stores) = (pipeline.resource(), self.replicas.borrow().clone());
        if stores.is_empty() && !is_by_region {
            return resource.set_property("ArtifactStore", self.store.declaration(pipeline));
        }
        let Some(home) = pipeline.region().as_literal().map(str::to_owned) else {
            return pipeline.error("its actions name their regions, so its stack needs one too");
        };
        stores.insert(home, self.store.clone());
        let stores = stores.iter();
        let stores =
            stores.map(|(region, it)| ArtifactStoreMap::new(it.declaration(pipeline), region));
        resource.set_property("ArtifactStore", None::<Json>);
        resource.set_property("ArtifactStores", Json::list(stores));
    }

    pub fn declarations(&self) -> Json {
        let action = |action: &Rc<ActionState>| {
            let Settings { inputs, outputs, .. } = &action.settings;
            let inputs = inputs.iter().filter_map(Artifact::name).map(InputArtifact::new);
            let outputs = outputs.iter().filter_map(Artifact::name).map(OutputArtifact::new);
            let declaration =
                action.declaration.clone().namespace(action.namespace.borrow().clone());
            declaration
                .input_artifacts(unless_empty(inputs))
                .output_artifacts(unless_empty(outputs))
        };
        let stage = |stage: &Rc<StageState>| {
            StageDeclaration::new(stage.actions.borrow().iter().map(action), &stage.name)
        };
        Json::list(self.stages.borrow().iter().map(stage))
    }
}

/// A handle to a pipeline.
#[derive(Clone, Debug)]
pub struct PipelineRef {
    pub(super) scope: Scope,
    pub(super) name: Expr<String>,
    pub(super) arn: Expr<String>,
    pub(super) own: Option<Rc<Own>>,
}

handles!(PipelineRef);

impl PipelineRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Its service role, unless it exists outside the app.
    pub fn role(&self) -> Option<&RoleRef> {
        self.own.as_ref().map(|own| &own.role)
    }

    /// The bucket for its artifacts, unless it exists outside the app.
    pub fn artifact_bucket(&self) -> Option<&BucketRef> {
        self.own.as_ref().map(|own| &own.store.bucket)
    }

    /// Adds a stage after those that it has.
    #[track_caller]
    pub fn add_stage(&self, name: &str) -> PipelineStageRef {
        self.stage_at(self.group(name), name)
    }

    /// Like `add_stage`, for a stage that cites the line which added the pipeline.
    pub(crate) fn part_stage(&self, name: &str) -> PipelineStageRef {
        self.stage_at(self.part_group(name), name)
    }

    fn stage_at(&self, scope: Scope, name: &str) -> PipelineStageRef {
        scope.check_literal("a stage's name", name);
        scope.check_name(Some(&name.into()), 1..=100, ".@_-");
        let state = Rc::new(StageState { scope, name: name.into(), actions: RefCell::default() });
        self.to_change().inspect(|own| own.stages.borrow_mut().push(state.clone()));
        PipelineStageRef { scope: state.scope.clone(), pipeline: self.clone(), state }
    }

    /// Adds a pipeline variable, which whoever starts an execution may set, and returns the
    /// reference to use in an action's settings. If it has no default, changes in the source cannot
    /// start an execution.
    pub fn add_variable(&self, name: &str, default: Option<&str>) -> String {
        self.to_change().inspect(|own| own.require_v2(self, "a variable"));
        self.check_name(Some(&name.into()), 1..=128, "@_-");
        if default.is_some_and(|text| !(1..=1_000).contains(&text.chars().count())) {
            self.error(format!("the default of {name} must be 1 to 1000 characters"));
        }
        let earlier =
            self.append("Variables", VariableDeclaration::new(name).default_value(default));
        if earlier.iter().any(|other| other["Name"].as_str() == Some(name)) {
            self.error(format!("it has two variables named {name:?}"));
        }
        format!("#{{variables.{name}}}")
    }

    /// Allows starting an execution.
    pub fn grant_start(&self, grantee: impl Into<Principal>) {
        if !grantee.into().allow(&["codepipeline:StartPipelineExecution"], [self.arn()]) {
            self.error("a pipeline has no policy, so grant to a role, a user or a group");
        }
    }

    /// Adds an EventBridge rule for every event of this pipeline.
    #[track_caller]
    pub fn on_event(&self, id: &str, rule: Rule) -> RuleRef {
        let rule = self.add(id, rule);
        rule.add_pattern(self.events(Pattern::new()));
        rule
    }

    /// Adds an EventBridge rule for executions that start or end.
    #[track_caller]
    pub fn on_state_change(&self, id: &str, rule: Rule) -> RuleRef {
        let rule = self.on_event(id, rule);
        rule.add_pattern(changes_of("Pipeline"));
        rule
    }

    fn events(&self, pattern: Pattern) -> Pattern {
        pattern.source(["aws.codepipeline"]).resources([self.arn()])
    }

    pub(super) fn to_change(&self) -> Option<&Own> {
        if self.own.is_none() {
            self.error("this exists outside the app, so it cannot be changed");
        }
        self.own.as_deref()
    }

    /// Adds to a property that is a list, and gives the items that were there.
    pub(super) fn append(&self, property: &str, item: impl Into<Json>) -> Vec<Json> {
        let Some(resource) = self.to_change().map(|_| self.resource()) else { return Vec::new() };
        let earlier = resource.property(property).unwrap_or_default();
        let earlier = earlier.as_list().unwrap_or_default().to_vec();
        resource.set_property(property, [earlier.clone(), vec![item.into()]].concat());
        earlier
    }
}

fn changes_of(what: &str) -> Pattern {
    Pattern::new().detail_type([format!("CodePipeline {what} Execution State Change")])
}

/// An event starts an execution.
impl Target for PipelineRef {
    fn bind_to_rule(&self, _: &RuleRef) -> Binding {
        let pipeline = self.clone();
        Binding::new(self.arn()).assuming(self, move |role| pipeline.grant_start(role))
    }
}

/// A stage of a pipeline. Its actions all end before the next stage starts.
#[derive(Clone, Debug)]
pub struct PipelineStageRef {
    scope: Scope,
    pub(super) pipeline: PipelineRef,
    pub(super) state: Rc<StageState>,
}

impl PipelineStageRef {
    /// Adds an action, with its role and the grants that it needs.
    pub fn add_action(
        &self,
        name: impl Into<Expr<String>>,
        action: impl Into<Action>,
    ) -> ActionRef {
        let state = Rc::new(super::attach::run(self, name.into(), action.into()));
        self.state.actions.borrow_mut().push(state.clone());
        ActionRef { scope: state.scope.clone(), stage: self.clone(), state }
    }

    /// Keeps executions from entering it, until someone enables the transition again.
    pub fn disable_transition(&self, reason: &str) {
        let transition = StageTransition::new(reason, &self.state.name);
        self.pipeline.append("DisableInboundStageTransitions", transition);
    }

    /// Adds an EventBridge rule that matches the stage's state changes.
    #[track_caller]
    pub fn on_state_change(&self, id: &str, rule: Rule) -> RuleRef {
        let rule = self.add(id, rule);
        rule.add_pattern(self.events("Stage"));
        rule
    }

    fn events(&self, what: &str) -> Pattern {
        self.pipeline.events(changes_of(what)).detail("stage", [self.state.name.as_str()])
    }
}

/// An action that was added to a stage.
#[derive(Clone, Debug)]
pub struct ActionRef {
    scope: Scope,
    stage: PipelineStageRef,
    state: Rc<ActionState>,
}

handles!(PipelineStageRef, ActionRef);

impl ActionRef {
    /// The reference to one of its output variables, for the settings of a later action. A source
    /// has `CommitId` or `VersionId` among others, a build has what its buildspec exports, and a
    /// CloudFormation action has the stack's outputs.
    pub fn variable(&self, name: &str) -> String {
        let mut namespace = self.state.namespace.borrow_mut();
        let namespace = namespace.get_or_insert_with(|| {
            let namespace = format!("{}_{}_NS", self.stage.state.name, self.state.name);
            if namespace.contains('.') {
                self.error("a name with a dot cannot be part of a namespace; call `namespace`");
            }
            namespace
        });
        format!("#{{{namespace}.{name}}}")
    }

    /// Allows approving or rejecting a [`ManualApproval`](super::ManualApproval) in the console.
    pub fn grant_approval(&self, grantee: impl Into<Principal>) {
        let (grantee, pipeline) = (grantee.into(), self.stage.pipeline.arn());
        if self.state.settings.category != Category::Approval {
            self.error("this action is not an approval");
        }
        if !grantee.add_to_policy(Statement::allow(["codepipeline:ListPipelines"]).on("*")) {
            self.error("only a role, a user or a group can be allowed to approve");
        }
        const READ: &[&str] = &[
            "codepipeline:GetPipeline",
            "codepipeline:GetPipelineState",
            "codepipeline:GetPipelineExecution",
        ];
        grantee.allow(READ, [&pipeline]);
        let action = format!("{pipeline}/{}/{}", self.stage.state.name, self.state.name);
        grantee.allow(&["codepipeline:PutApprovalResult"], [action]);
    }

    /// Adds an EventBridge rule that matches the action's state changes.
    #[track_caller]
    pub fn on_state_change(&self, id: &str, rule: Rule) -> RuleRef {
        let rule = self.add(id, rule);
        rule.add_pattern(self.stage.events("Action").detail("action", [&self.state.name]));
        rule
    }
}
