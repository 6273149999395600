//! The handle of a project.

use std::cell::Cell;
use std::rc::Rc;

use crate::author::handles;
#[cfg(feature = "events")]
use crate::events::{Binding, Pattern, Rule, RuleRef, Target};
use crate::iam::{Principal, RoleRef, Statement};
use crate::kms::KeyRef;
use crate::network::{Connectable, Connections};
use crate::{Expr, Json, Scope};

/// A handle to a project. It can be given grants, which go to its role.
#[derive(Clone, Debug)]
pub struct ProjectRef {
    scope: Scope,
    name: Expr<String>,
    arn: Expr<String>,
    role: Option<RoleRef>,
    has_key: Rc<Cell<bool>>,
    pub(super) shares_role: bool,
    pub(super) connections: Option<Connections>,
}

handles!(ProjectRef);

impl ProjectRef {
    pub(super) fn new(
        scope: &Scope,
        name: Expr<String>,
        arn: Expr<String>,
        role: Option<&RoleRef>,
    ) -> Self {
        let (has_key, shares_role, connections) = Default::default();
        let (scope, role) = (scope.clone(), role.cloned());
        Self { scope, name, arn, role, has_key, shares_role, connections }
    }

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
        self.role.as_ref()
    }

    /// Adds a statement to the policy of its role.
    pub fn add_to_policy(&self, statement: Statement) {
        Principal::from(self).add_to_policy(statement);
    }

    /// Has it encrypt its artifacts with this key, unless it has one.
    pub(crate) fn use_key_by_default(&self, key: &KeyRef) {
        let Some(role) = &self.role else { return };
        if !self.has_key.replace(true) {
            self.resource().set_property("EncryptionKey", key.arn());
            if !self.shares_role {
                key.grant_encrypt_decrypt(role);
            }
        }
    }
}

impl From<&ProjectRef> for Principal {
    fn from(project: &ProjectRef) -> Self {
        project.role.as_ref().map(Self::from).unwrap_or_else(|| {
            const WHY: &str = "the role of an existing project is not known; grant to the role";
            project.error(WHY);
            Self::arn(Json::invalid(WHY).cast::<String>())
        })
    }
}

impl Connectable for ProjectRef {
    fn connections(&self) -> Connections {
        self.connections.clone().unwrap_or_else(|| {
            self.error("only a project that this app puts in a VPC has security groups");
            Connections::new([])
        })
    }
}

crate::metrics::metrics! { ProjectRef, "AWS/CodeBuild", |project| [("ProjectName", project.name())];
    /// How many builds were started.
    metric_builds: "Builds", Sum;
    /// How long they took, in seconds.
    metric_duration: "Duration", Average;
    /// How many succeeded.
    metric_succeeded_builds: "SucceededBuilds", Sum;
    /// How many failed or timed out.
    metric_failed_builds: "FailedBuilds", Sum;
}

/// Events.
#[cfg(feature = "events")]
impl ProjectRef {
    /// Adds an EventBridge rule for every event of this project.
    #[track_caller]
    pub fn on_event(&self, id: &str, rule: Rule) -> RuleRef {
        let rule = self.add(id, rule);
        let pattern = Pattern::new().source(["aws.codebuild"]);
        rule.add_pattern(pattern.detail("project-name", [self.name()]));
        rule
    }

    /// Adds an EventBridge rule for builds that start or end.
    #[track_caller]
    pub fn on_state_change(&self, id: &str, rule: Rule) -> RuleRef {
        let rule = self.on_event(id, rule);
        rule.add_pattern(Pattern::new().detail_type(["CodeBuild Build State Change"]));
        rule
    }

    /// Adds an EventBridge rule for builds that start.
    #[track_caller]
    pub fn on_build_started(&self, id: &str, rule: Rule) -> RuleRef {
        with_status(self.on_state_change(id, rule), "IN_PROGRESS")
    }

    /// Adds an EventBridge rule for builds that fail.
    #[track_caller]
    pub fn on_build_failed(&self, id: &str, rule: Rule) -> RuleRef {
        with_status(self.on_state_change(id, rule), "FAILED")
    }

    /// Adds an EventBridge rule for builds that succeed.
    #[track_caller]
    pub fn on_build_succeeded(&self, id: &str, rule: Rule) -> RuleRef {
        with_status(self.on_state_change(id, rule), "SUCCEEDED")
    }
}

#[cfg(feature = "events")]
fn with_status(rule: RuleRef, status: &str) -> RuleRef {
    rule.add_pattern(Pattern::new().detail("build-status", [status]));
    rule
}

/// An event starts a build.
#[cfg(feature = "events")]
impl Target for ProjectRef {
    fn bind_to_rule(&self, _: &RuleRef) -> Binding {
        let start = Statement::allow(["codebuild:StartBuild"]).on(self.arn());
        Binding::new(self.arn()).assuming(self, move |role| role.add_to_policy(start))
    }
}
