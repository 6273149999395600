//! How long events are kept, and a custom resource that sets it on a group made by someone else.

use super::LogGroupRef;
use crate::author::setters;
use crate::custom_resources::handler_code;
use crate::iam::{Principal, Role, RoleRef, Statement};
use crate::lambda::Runtime;
use crate::{Construct, Expr, RemovalPolicy, Resource, Scope, cfn};

macro_rules! retention {
    ($($variant:ident $days:literal)*) => {
        /// How long a log group keeps its events. These are the only periods that AWS takes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Retention {
            $(#[doc = concat!("`RetentionInDays: ", $days, "`.")] $variant,)*
            /// Events are never deleted.
            Forever,
        }

        impl Retention {
            pub(super) const DAYS: &[u32] = &[$($days),*];

            pub(super) fn days(self) -> Option<u32> {
                match self {
                    $(Self::$variant => Some($days),)*
                    Self::Forever => None,
                }
            }
        }
    };
}

retention! {
    OneDay 1 ThreeDays 3 FiveDays 5 OneWeek 7 TwoWeeks 14 OneMonth 30 TwoMonths 60 ThreeMonths 90
    FourMonths 120 FiveMonths 150 SixMonths 180 OneYear 365 ThirteenMonths 400 EighteenMonths 545
    TwoYears 731 ThreeYears 1096 FiveYears 1827 SixYears 2192 SevenYears 2557 EightYears 2922
    NineYears 3288 TenYears 3653
}

/// Sets the retention of a log group that a service makes for itself, and makes the group if it
/// is not there yet. Where the service can be given a group, prefer a
/// [`LogGroup`](super::LogGroup): this is a custom resource, and adds a function to the stack.
///
/// ```
/// use kumiki_cdk::logs::{LogRetention, Retention};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// stack.add("Slow", LogRetention::new("/aws/rds/instance/shop/slowquery", Retention::OneWeek));
///
/// Template::of(&stack).has_properties("Custom::LogRetention", json!({ "RetentionInDays": 7 }));
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct LogRetention {
    name: Expr<String>,
    retention: Retention,
    region: Option<Expr<String>>,
    removal_policy: Option<RemovalPolicy>,
}

impl LogRetention {
    /// This retention for the group of this name.
    pub fn new(name: impl Into<Expr<String>>, retention: Retention) -> Self {
        Self { name: name.into(), retention, region: None, removal_policy: None }
    }

    setters! {
        /// The group's region, if it is not the stack's.
        region: Into<Expr<String>>;
        /// The removal policy of the log group, for when this construct is removed from the stack.
        /// The group is retained by default.
        removal_policy: RemovalPolicy;
    }
}

impl Construct for LogRetention {
    type Ref = LogGroupRef;

    fn build(self, scope: &Scope) -> LogGroupRef {
        // The id is aws-cdk-lib's, since a custom resource cannot move to another function.
        let id = "LogRetentionaae0aa3c5b4d4f87b02d85b201efdd8a";
        let (role, function_arn) = scope.singleton(id, || Handler);
        let region = self.region.clone().unwrap_or_else(|| scope.region());
        let removal = self.removal_policy.map(|policy| match policy {
            RemovalPolicy::Destroy => {
                let group = LogGroupRef::named(scope, self.name.clone(), region.clone());
                role.add_to_policy(Statement::allow(["logs:DeleteLogGroup"]).on(group.arn()));
                "destroy"
            }
            RemovalPolicy::Retain => "retain",
            _ => {
                scope.error("the removal policy must be `Destroy` or `Retain`");
                "retain"
            }
        });
        let resource = Resource::new("Custom::LogRetention")
            .property("ServiceToken", function_arn)
            .property("LogGroupName", self.name)
            .property("LogGroupRegion", self.region)
            .property("RetentionInDays", self.retention.days())
            .property("RemovalPolicy", removal);
        LogGroupRef::named(scope, scope.part("Resource", resource).attr("LogGroupName"), region)
    }
}

/// The function that serves every `LogRetention` of a stack.
struct Handler;

impl Construct for Handler {
    type Ref = (RoleRef, Expr<String>);

    fn build(self, scope: &Scope) -> Self::Ref {
        let code = scope.part("Code", handler_code(include_str!("handlers/retention.js")));
        let role = Role::new(Principal::service("lambda.amazonaws.com"))
            .aws_managed_policy("service-role/AWSLambdaBasicExecutionRole");
        let role = scope.part("ServiceRole", role);
        let actions = ["logs:PutRetentionPolicy", "logs:DeleteRetentionPolicy"];
        role.add_to_policy(Statement::allow(actions).on("*"));
        let location = cfn::lambda::function::Code::new()
            .s3_bucket(code.bucket_name())
            .s3_key(code.object_key());
        let function = cfn::lambda::Function::new(location, role.arn())
            .handler("index.handler")
            .runtime(Runtime::NODEJS_LATEST.name())
            .timeout(900);
        let function = scope.part("Resource", function);
        code.note_on(&function, "Code");
        function.depends_on(&role);
        (role, function.attr_arn())
    }
}
