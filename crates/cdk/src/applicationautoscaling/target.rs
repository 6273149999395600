//! The capacity that is scaled.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use crate::author::{handles, setters};
use crate::cfn::applicationautoscaling::{self as cfn, scalable_target};
use crate::iam::{Principal, Role, RoleRef};
use crate::properties::named_values;
use crate::{Construct, Existing, Expr, Scope};

named_values! {
    /// The service whose resource is scaled.
    pub enum Namespace {
        /// AppStream.
        AppStream = "appstream",
        /// Keyspaces.
        Cassandra = "cassandra",
        /// Comprehend.
        Comprehend = "comprehend",
        /// A resource of your own, behind an API.
        CustomResource = "custom-resource",
        /// DynamoDB.
        DynamoDb = "dynamodb",
        /// Spot Fleets of EC2.
        Ec2 = "ec2",
        /// ECS.
        Ecs = "ecs",
        /// ElastiCache.
        ElastiCache = "elasticache",
        /// EMR.
        Emr = "elasticmapreduce",
        /// MSK.
        Kafka = "kafka",
        /// Lambda.
        Lambda = "lambda",
        /// Neptune.
        Neptune = "neptune",
        /// Aurora.
        Rds = "rds",
        /// SageMaker.
        SageMaker = "sagemaker",
        /// WorkSpaces.
        WorkSpaces = "workspaces",
    }
}

/// A scalable target: one dimension of a resource that Application Auto Scaling may change. ECS
/// services, tables and aliases have methods that add their own.
///
/// ```
/// use kumiki_cdk::applicationautoscaling::{Namespace, PredefinedMetric, ScalableTarget, TargetTracking};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let readers = ScalableTarget::new(Namespace::Rds, "cluster:shop", "rds:cluster:ReadReplicaCount", 1..=4);
/// let by_cpu = TargetTracking::predefined(PredefinedMetric::RdsReaderAverageCpu, 60.0);
/// stack.add("Readers", readers).scale_to_track("Cpu", by_cpu);
///
/// Template::of(&stack).has_count("AWS::ApplicationAutoScaling::ScalableTarget", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct ScalableTarget {
    namespace: Namespace,
    resource_id: Expr<String>,
    dimension: String,
    capacity: RangeInclusive<u32>,
    role: Option<RoleRef>,
}

impl ScalableTarget {
    /// Lets this dimension, such as `ecs:service:DesiredCount`, move within `capacity`.
    pub fn new(
        namespace: Namespace,
        resource_id: impl Into<Expr<String>>,
        dimension: impl Into<String>,
        capacity: RangeInclusive<u32>,
    ) -> Self {
        let (resource_id, dimension) = (resource_id.into(), dimension.into());
        Self { namespace, resource_id, dimension, capacity, role: None }
    }

    /// The target that exists outside the app with this id, which is the resource's id, the dimension
    /// and the namespace with `|` between them. It takes policies, and no schedules.
    pub fn existing(id: impl Into<Expr<String>>) -> Existing<ScalableTargetRef> {
        let id = id.into();
        let dimension = id.to_string().split('|').nth(1).unwrap_or_default().to_owned();
        Existing::new(move |scope| ScalableTargetRef {
            scope: scope.clone(),
            id: id.clone(),
            dimension: dimension.clone(),
            own: None,
        })
    }

    setters! {
        /// The role that makes the changes. By default it is a new one, with no permissions; most
        /// services use their service-linked role whatever this is.
        role: Handle<RoleRef>;
    }
}

impl Construct for ScalableTarget {
    type Ref = ScalableTargetRef;

    fn build(self, scope: &Scope) -> ScalableTargetRef {
        let (least, most) = self.capacity.into_inner();
        if least > most {
            scope.error(format!("the least capacity, {least}, is above the most, {most}"));
        }
        let new = || Role::new(Principal::service("application-autoscaling.amazonaws.com"));
        let role = self.role.unwrap_or_else(|| scope.part("Role", new()));
        let target = cfn::ScalableTarget::new(
            most,
            least,
            self.resource_id,
            &self.dimension,
            self.namespace,
        );
        let id = scope.part("Resource", target.role_arn(role.arn())).reference();
        let own = Some(Rc::new(Own { role, actions: RefCell::default() }));
        ScalableTargetRef { scope: scope.clone(), id, dimension: self.dimension, own }
    }
}

/// A handle to a scalable target.
#[derive(Clone, Debug)]
pub struct ScalableTargetRef {
    scope: Scope,
    id: Expr<String>,
    pub(super) dimension: String,
    pub(super) own: Option<Rc<Own>>,
}

#[derive(Debug)]
pub(super) struct Own {
    role: RoleRef,
    pub actions: RefCell<Vec<(String, scalable_target::ScheduledAction)>>,
}

handles!(ScalableTargetRef);

impl ScalableTargetRef {
    /// Its id.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// The role that makes the changes, unless the target exists outside the app.
    pub fn role(&self) -> Option<&RoleRef> {
        self.own.as_ref().map(|own| &own.role)
    }
}
