//! What all actions have in common.

use std::fmt;
use std::time::Duration;

use super::reach::{Access, Actor, Place, Store};
use super::{Artifact, PipelineRef};
use crate::properties::named_values;
use crate::{Expr, Json, Scope};

named_values! {
    /// What kind of work an action does.
    pub enum Category {
        /// It fetches files. Only the first stage has such actions, and it has no others.
        Source = "Source",
        /// It builds.
        Build = "Build",
        /// It tests.
        Test = "Test",
        /// It waits for a person.
        Approval = "Approval",
        /// It deploys.
        Deploy = "Deploy",
        /// It calls a function, a state machine or another pipeline.
        Invoke = "Invoke",
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub(super) category: Category,
    pub(super) provider: String,
    pub(super) owner: &'static str,
    pub(super) inputs: Vec<Artifact>,
    pub(super) outputs: Vec<Artifact>,
    /// How many inputs and how many outputs it can have.
    pub(super) limits: [usize; 2],
    /// What it works on, which decides its account and region.
    pub(super) resource: Option<Place>,
    pub(super) account: Option<Expr<String>>,
    pub(super) region: Option<Expr<String>>,
    pub(super) timeout: Option<Duration>,
    pub run_order: u32,
    pub role: Option<Actor>,
    pub namespace: Option<String>,
}

impl Settings {
    pub(super) fn new(category: Category, provider: &str) -> Self {
        Self {
            category,
            provider: provider.to_owned(),
            owner: "AWS",
            inputs: Vec::new(),
            outputs: Vec::new(),
            limits: [5, 5],
            resource: None,
            account: None,
            region: None,
            timeout: None,
            run_order: 1,
            role: None,
            namespace: None,
        }
    }

    pub(super) fn source(provider: &str, output: &Artifact) -> Self {
        Self { outputs: vec![output.clone()], ..Self::new(Category::Source, provider) }
    }

    pub(super) fn on(self, resource: &Scope, arn: &Expr<String>) -> Self {
        Self { resource: Some(Place::of(resource, arn)), ..self }
    }
}

/// What an action is told when it joins a pipeline.
pub(super) struct Binding<'a> {
    pub scope: &'a Scope,
    pub name: &'a Expr<String>,
    pub stage: &'a str,
    pub pipeline: &'a PipelineRef,
    pub settings: &'a Settings,
    /// Whom it acts as.
    pub role: &'a Actor,
    /// The pipeline's bucket in the action's region.
    pub store: &'a Store,
}

impl Binding<'_> {
    pub fn allow(&self, actions: &[&str], resource: impl Into<Expr<String>>) {
        self.role.principal.allow(actions, [resource]);
    }

    /// Lets someone read the action's inputs and write its outputs.
    pub fn grant_artifacts(&self, actor: &Actor) {
        if !self.settings.outputs.is_empty() {
            self.store.grant(actor, Access::ReadWrite);
        } else if !self.settings.inputs.is_empty() {
            self.store.grant(actor, Access::Read);
        }
    }
}

/// Any action, as [`add_action`](super::PipelineStageRef::add_action) takes it. Each of this
/// module's actions converts into one.
pub struct Action {
    pub(crate) settings: Settings,
    /// Makes the action's grants, and gives its configuration.
    pub(super) bind: Box<dyn FnOnce(&Binding) -> Json>,
}

impl fmt::Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.settings.fmt(f)
    }
}

/// Gives descriptions that have a field `settings` and a method `bind` the setters that all actions
/// share, and their conversion.
macro_rules! actions {
    ($($description:ident)*) => {$(
        impl $description {
            /// Its run order in the stage: from 1, the default, to 999. Actions with the same run
            /// order run in parallel.
            pub fn run_order(mut self, run_order: u32) -> Self {
                self.settings.run_order = run_order;
                self
            }

            /// The role that the pipeline assumes to run it, in place of a new one.
            pub fn role(mut self, role: &$crate::iam::RoleRef) -> Self {
                self.settings.role = Some($crate::codepipeline::Actor::given(role));
                self
            }

            /// The namespace of its variables. One is generated if any of them is used.
            pub fn namespace(mut self, namespace: impl Into<String>) -> Self {
                self.settings.namespace = Some(namespace.into());
                self
            }
        }

        impl From<$description> for $crate::codepipeline::Action {
            fn from(action: $description) -> Self {
                let settings = action.settings.clone();
                Self { settings, bind: Box::new(move |binding| action.bind(binding)) }
            }
        }
    )*};
}

/// Writes the setters of an action that can run anywhere.
macro_rules! place_setters {
    () => {
        /// Runs it in this account, as a role that a support stack creates there.
        pub fn account(mut self, account: impl Into<Expr<String>>) -> Self {
            self.settings.account = account.into().given();
            self
        }

        /// Runs it in this region, where a support stack creates a bucket for its artifacts.
        pub fn region(mut self, region: impl Into<Expr<String>>) -> Self {
            self.settings.region = region.into().given();
            self
        }
    };
}

pub(super) use {actions, place_setters};
