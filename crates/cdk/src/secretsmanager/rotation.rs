//! Replacing a secret's value on a schedule.

use std::time::Duration;

use super::SecretRef;
use super::handle::through_secrets_manager;
use crate::author::{handles, setters};
use crate::cfn::secretsmanager as cfn;
use crate::cfn::secretsmanager::rotation_schedule::{HostedRotationLambda, RotationRules};
use crate::iam::{Principal, Statement};
use crate::kms::KeyRef;
use crate::lambda::FunctionRef;
use crate::network::{
    Connectable, Connections, Network, SecurityGroup, SecurityGroupRef, Subnets, Topology,
};
use crate::properties::{named_values, unless_empty};
use crate::{Expr, Scope};

const ROTATE: [&str; 4] = [
    "secretsmanager:DescribeSecret",
    "secretsmanager:GetSecretValue",
    "secretsmanager:PutSecretValue",
    "secretsmanager:UpdateSecretVersionStage",
];
/// What shells and connection strings would trip over.
const AWKWARD_CHARACTERS: &str = " %+~`#$&*()|[]{}:;<>?!'/@\"\\";
const HOUR: u64 = 3_600;

named_values! {
    /// A database whose passwords AWS has a function to rotate.
    pub enum RotationEngine {
        /// MySQL.
        MySql = "MySQL",
        /// PostgreSQL.
        Postgres = "PostgreSQL",
        /// MariaDB.
        MariaDb = "MariaDB",
        /// Oracle.
        Oracle = "Oracle",
        /// SQL Server.
        SqlServer = "SQLServer",
        /// Redshift.
        Redshift = "Redshift",
        /// MongoDB and DocumentDB.
        MongoDb = "MongoDB",
    }
}

/// A rotation function that AWS provides. CloudFormation deploys it in a nested stack.
#[derive(Clone, Debug)]
#[must_use]
pub struct HostedRotation {
    engine: RotationEngine,
    master: Option<SecretRef>,
    function_name: Option<Expr<String>>,
    exclude_characters: Option<String>,
    vpc: Option<Topology>,
    subnets: Option<Subnets>,
    security_groups: Vec<SecurityGroupRef>,
}

impl HostedRotation {
    /// Has the user of the secret change its own password.
    pub fn single_user(engine: RotationEngine) -> Self {
        let (master, function_name, exclude_characters, vpc, subnets, security_groups) =
            Default::default();
        Self { engine, master, function_name, exclude_characters, vpc, subnets, security_groups }
    }

    /// Alternates between two users, so that the previous password keeps working for one more
    /// period. `master` is the secret of a user who may create them.
    pub fn multi_user(engine: RotationEngine, master: &SecretRef) -> Self {
        Self { master: Some(master.clone()), ..Self::single_user(engine) }
    }

    setters! {
        /// The name of the function.
        function_name: Into<Expr<String>>;
        /// Characters that a new password must not have. By default they are those that the
        /// secret's generator excludes, or else most punctuation.
        exclude_characters: Into<String>;
        /// The subnets of its [`vpc`](Self::vpc) that the function runs in.
        subnets: Subnets;
    }

    /// Runs the function in this VPC, from which it must reach both Secrets Manager and the
    /// database. Give the schedule's handle to the database's `allow_from`.
    pub fn vpc(self, vpc: &impl Network) -> Self {
        Self { vpc: Some(vpc.topology()), ..self }
    }

    /// Puts the function in this security group, in place of one of its own.
    pub fn security_group(mut self, group: &SecurityGroupRef) -> Self {
        self.security_groups.push(group.clone());
        self
    }

    fn groups(&self, schedule: &Scope) -> Vec<SecurityGroupRef> {
        let has_groups = !self.security_groups.is_empty();
        match &self.vpc {
            None if has_groups || self.subnets.is_some() => {
                schedule.error("subnets and security groups need a `vpc`");
            }
            Some(vpc) if !has_groups => {
                return vec![schedule.part("SecurityGroup", SecurityGroup::new(vpc))];
            }
            _ => {}
        }
        self.security_groups.clone()
    }

    fn bind(
        self,
        schedule: &Scope,
        secret: &SecretRef,
        groups: &[SecurityGroupRef],
    ) -> HostedRotationLambda {
        let subnets = self.subnets.unwrap_or_default();
        let subnet_ids = self.vpc.map(|vpc| vpc.select(schedule, &subnets).ids());
        let group_ids = unless_empty(groups.iter().map(SecurityGroupRef::id));
        let listed =
            |ids: Vec<Expr<String>>| Vec::from_iter(ids.iter().map(Expr::to_string)).join(",");
        schedule.add_transform("AWS::SecretsManager-2024-09-16");
        let master = self.master.as_ref().inspect(|master| master.deny_deletion());
        let scheme = if master.is_some() { "MultiUser" } else { "SingleUser" };
        let excluded = self.exclude_characters.as_ref().or(secret.excluded_characters.as_ref());
        HostedRotationLambda::new(format!("{}{scheme}", Expr::<String>::from(self.engine)))
            .exclude_characters(excluded.map_or(AWKWARD_CHARACTERS, String::as_str))
            .kms_key_arn(secret.encryption_key().map(KeyRef::arn))
            .master_secret_arn(master.map(SecretRef::arn_pattern))
            .master_secret_kms_key_arn(master.and_then(SecretRef::encryption_key).map(KeyRef::arn))
            .rotation_lambda_name(self.function_name)
            .vpc_security_group_ids(group_ids.map(listed))
            .vpc_subnet_ids(subnet_ids.map(listed))
    }
}

#[derive(Clone, Debug)]
enum Rotator {
    /// The ARN of a function that has its permissions already.
    #[cfg(feature = "rds")]
    Ready(Expr<String>),
    Function(Box<FunctionRef>),
    Hosted(Box<HostedRotation>),
}

/// When a secret is rotated, and by what. Pass it to [`SecretRef::add_rotation_schedule`].
///
/// ```
/// use kumiki_cdk::secretsmanager::{HostedRotation, RotationEngine, RotationSchedule, Secret};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let weekly = RotationSchedule::hosted(HostedRotation::single_user(RotationEngine::Postgres))
///     .every(Duration::from_secs(7 * 86_400));
/// stack.add("Login", Secret::new()).add_rotation_schedule("Weekly", weekly);
///
/// let expected = json!({ "RotationRules": { "ScheduleExpression": "rate(7 days)" } });
/// Template::of(&stack).has_properties("AWS::SecretsManager::RotationSchedule", expected);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RotationSchedule {
    rotator: Rotator,
    every: Option<Duration>,
    rotate_immediately: Option<bool>,
}

impl RotationSchedule {
    /// By your own function, which is given the permissions that it needs if the app makes it.
    pub fn function(function: &FunctionRef) -> Self {
        Self::by(Rotator::Function(function.clone().into()))
    }

    /// By one of AWS's functions.
    pub fn hosted(rotation: HostedRotation) -> Self {
        Self::by(Rotator::Hosted(rotation.into()))
    }

    /// By the function of an application that grants it what it needs.
    #[cfg(feature = "rds")]
    pub(crate) fn ready(function_arn: Expr<String>) -> Self {
        Self::by(Rotator::Ready(function_arn))
    }

    fn by(rotator: Rotator) -> Self {
        Self { rotator, every: None, rotate_immediately: None }
    }

    setters! {
        /// The time between rotations: whole hours, from 4 hours to 1,000 days. It is 30 days by
        /// default, and zero leaves the schedule out.
        every: Duration;
        /// Whether creating or changing the schedule rotates the secret; true by default.
        rotate_immediately: bool;
    }
}

/// A handle to a schedule. It is [`Connectable`] for a [`HostedRotation`] in a VPC.
#[derive(Clone, Debug)]
pub struct RotationScheduleRef {
    scope: Scope,
    connections: Connections,
}

handles!(RotationScheduleRef);

impl Connectable for RotationScheduleRef {
    fn connections(&self) -> Connections {
        if self.connections.security_groups().is_empty() {
            self.error("only a hosted rotation that has a `vpc` has connections");
        }
        self.connections.clone()
    }
}

/// Rotation.
impl SecretRef {
    /// Rotates it on a schedule. Its policy then keeps the account from deleting it.
    #[track_caller]
    pub fn add_rotation_schedule(
        &self,
        id: impl AsRef<str>,
        schedule: RotationSchedule,
    ) -> RotationScheduleRef {
        let scope = self.group(id);
        let resource = cfn::RotationSchedule::new(self.arn())
            .rotate_immediately_on_update(schedule.rotate_immediately)
            .rotation_rules(rules(&scope, schedule.every));
        let mut groups = Vec::new();
        let resource = match schedule.rotator {
            Rotator::Hosted(hosted) => {
                groups = hosted.groups(&scope);
                resource.hosted_rotation_lambda(hosted.bind(&scope, self, &groups))
            }
            #[cfg(feature = "rds")]
            Rotator::Ready(arn) => resource.rotation_lambda_arn(arn),
            Rotator::Function(function) => {
                self.grant_rotation(&scope, &function);
                resource.rotation_lambda_arn(function.arn())
            }
        };
        scope.part("Resource", resource);
        self.deny_deletion();
        RotationScheduleRef { scope, connections: Connections::new(groups) }
    }

    fn grant_rotation(&self, schedule: &Scope, function: &FunctionRef) {
        if function.child("Resource").is_none() {
            return schedule.warn("the function exists outside the app, so it was granted nothing");
        }
        if let Some(key) = self.encryption_key() {
            key.grant_encrypt_decrypt(through_secrets_manager(schedule, &function.into()));
        }
        let service = Principal::service("secretsmanager.amazonaws.com");
        schedule.depends_on_grants(|| function.grant_invoke(service));
        function.add_to_policy(Statement::allow(ROTATE).on(self.arn_pattern()));
        function.add_to_policy(Statement::allow(["secretsmanager:GetRandomPassword"]).on("*"));
    }
}

fn rules(scope: &Scope, every: Option<Duration>) -> Option<RotationRules> {
    let hours = every.map_or(30 * 24, |time| time.as_secs() / HOUR);
    if let Some(time) = every {
        if time.is_zero() {
            return None;
        }
        if time != Duration::from_secs(hours * HOUR) || !(4..=24_000).contains(&hours) {
            scope.error(format!(
                "the time between rotations must be whole hours, from 4 hours to 1,000 days, \
                 not {time:?}"
            ));
        }
    }
    let rate = match (hours / 24, hours % 24) {
        (1, 0) => "1 day".to_owned(),
        (days, 0) => format!("{days} days"),
        _ => format!("{hours} hours"),
    };
    Some(RotationRules::new().schedule_expression(format!("rate({rate})")))
}
