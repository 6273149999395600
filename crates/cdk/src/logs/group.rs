//! The description of a log group, and its handle.

use super::Retention;
use crate::author::{Validate, arn_field, handles, setters};
use crate::iam::{Principal, PrincipalKind, ResourcePolicy, Statement};
use crate::kms::{self, KeyRef};
use crate::properties::{Properties, named_values, properties};
use crate::{Construct, Existing, Expr, RemovalPolicy, Scope, cfn, intrinsics};

const READ: &[&str] = &[
    "logs:FilterLogEvents",
    "logs:GetLogEvents",
    "logs:GetLogGroupFields",
    "logs:DescribeLogGroups",
    "logs:DescribeLogStreams",
];
const WRITE: &[&str] = &["logs:CreateLogStream", "logs:PutLogEvents"];

named_values! {
    /// The price and the features of a log group. It cannot be changed once the group exists.
    pub enum LogClass {
        /// All features.
        Standard = "STANDARD",
        /// Cheaper to write to, but without metric filters or subscriptions.
        InfrequentAccess = "INFREQUENT_ACCESS",
        /// Only passes a function's logs on to S3 or Firehose, and has no retention to set.
        Delivery = "DELIVERY",
    }
}

/// A CloudWatch log group. It keeps events for two years, and is retained when it is removed from
/// the stack.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct LogGroup {
    properties: Properties<cfn::logs::LogGroup>,
    name: Option<Expr<String>>,
    /// `Some(None)` is for ever.
    days: Option<Option<u32>>,
    class: Option<LogClass>,
    encryption_key: Option<KeyRef>,
    removal_policy: Option<RemovalPolicy>,
}

/// A name or an ARN without the `:*` that stands for the group's streams.
fn without_streams(text: &Expr<String>) -> Expr<String> {
    let text = text.to_string();
    text.strip_suffix(":*").unwrap_or(&text).into()
}

impl LogGroup {
    /// A new log group.
    pub fn new() -> Self {
        Self::default()
    }

    /// The log group of this name, which exists outside the app.
    pub fn existing(name: impl Into<Expr<String>>) -> Existing<LogGroupRef> {
        let name = without_streams(&name.into());
        Existing::new(move |scope| {
            scope.check_name(Some(&name), 1..=512, "_-/.#");
            LogGroupRef::named(scope, name.clone(), scope.region())
        })
    }

    /// The log group with this ARN, which exists outside the app.
    pub fn existing_arn(arn: impl Into<Expr<String>>) -> Existing<LogGroupRef> {
        let arn = without_streams(&arn.into());
        Existing::new(move |scope| {
            let [region, account, name] = [3, 4, 6].map(|index| arn_field(scope, &arn, index));
            if name.as_literal() == Some("") {
                scope.error("the ARN of a log group ends in `:log-group:` and its name");
            }
            let made_up =
                format!("arn:{}:logs:{region}:{account}:log-group:{name}", scope.partition());
            let group = LogGroupRef::new(scope, name, format!("{arn}:*").into());
            let bare_arn = arn.as_literal().unwrap_or(&made_up).into();
            LogGroupRef { bare_arn, account, ..group }
        })
    }

    properties! {
        /// Whether CloudWatch Logs refuses to delete it.
        deletion_protection: bool => deletion_protection_enabled;
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// Its price and features.
        class: LogClass;
        /// Encrypts events with this key, which CloudWatch Logs is allowed to use.
        encryption_key: Handle<KeyRef>;
        /// The removal policy: what happens to it when it is removed from the stack. It is retained
        /// by default.
        removal_policy: RemovalPolicy;
    }

    /// How long events are kept.
    pub fn retention(self, retention: Retention) -> Self {
        Self { days: Some(retention.days()), ..self }
    }

    /// How long events are kept: one of CloudWatch's periods, such as 7, 30 or 365.
    pub fn retention_days(self, retention_days: u32) -> Self {
        Self { days: Some(Some(retention_days)), ..self }
    }

    /// Never deletes events.
    pub fn keep_forever(self) -> Self {
        self.retention(Retention::Forever)
    }

    fn checked_days(&self, scope: &Scope) -> Option<u32> {
        if self.class == Some(LogClass::Delivery) {
            if self.days.is_some() {
                scope.error("a log group of the class `Delivery` has no retention to set");
            }
            return None;
        }
        let days = self.days.unwrap_or(Retention::TwoYears.days())?;
        if !Retention::DAYS.contains(&days) {
            scope.error(format!("the retention must be one of {:?}, not {days}", Retention::DAYS));
        }
        Some(days)
    }
}

impl Construct for LogGroup {
    type Ref = LogGroupRef;

    fn build(self, scope: &Scope) -> LogGroupRef {
        scope.check_name(self.name.as_ref(), 1..=512, "_-/.#");
        // Without this the group cannot be created. Its own ARN would make a cycle.
        let groups = scope.arn_of("logs", "log-group:*");
        let service = Principal::service(format!("logs.{}.amazonaws.com", scope.region()));
        let service = service.when("ArnLike", "kms:EncryptionContext:aws:logs:arn", groups);
        let actions = [kms::DESCRIBE_AND_DECRYPT, kms::ENCRYPT];
        kms::grant_on(self.encryption_key.as_ref(), &service, &actions);

        let resource = cfn::logs::LogGroup::new()
            .retention_in_days(self.checked_days(scope))
            .kms_key_id(self.encryption_key.as_ref().map(KeyRef::arn))
            .log_group_class(self.class)
            .log_group_name(self.name);
        let resource = scope.part("Resource", self.properties.apply(resource, scope));
        resource.set_removal_policy(self.removal_policy.unwrap_or(RemovalPolicy::Retain));
        LogGroupRef::new(scope, resource.reference(), resource.attr_arn())
    }
}

/// A handle to a log group.
#[derive(Clone, Debug)]
pub struct LogGroupRef {
    scope: Scope,
    name: Expr<String>,
    arn: Expr<String>,
    /// Without `:*`, as the actions on the group itself want it.
    bare_arn: Expr<String>,
    account: Expr<String>,
    policy: ResourcePolicy,
}

handles!(LogGroupRef);

/// CloudWatch Logs names a principal of another account by the account's id alone.
fn by_account_id(scope: &Scope, principal: PrincipalKind) -> PrincipalKind {
    match principal {
        PrincipalKind::Account(id) => PrincipalKind::Arn(id),
        PrincipalKind::Arn(arn) if arn.as_literal() != Some("*") => {
            PrincipalKind::Arn(arn_field(scope, &arn, 4))
        }
        other => other,
    }
}

impl LogGroupRef {
    fn new(scope: &Scope, name: Expr<String>, arn: Expr<String>) -> Self {
        // Resource policies belong to the region, so an existing group can be given one too.
        let (group, owner) = (scope.clone(), scope.clone());
        let policy = ResourcePolicy::new(scope, move |document| {
            let holder = group.part_group("Policy");
            let document = intrinsics::to_json_string(document);
            let policy = cfn::logs::ResourcePolicy::new(document, holder.unique_id());
            (*holder.part("ResourcePolicy", policy)).clone()
        });
        let policy = policy.verbatim().rewriting(move |statement| {
            statement.map_principals(|principal| by_account_id(&owner, principal))
        });
        let bare_arn = scope.arn_of("logs", format!("log-group:{name}"));
        Self { scope: scope.clone(), name, arn, bare_arn, account: scope.account(), policy }
    }

    pub(super) fn named(scope: &Scope, name: Expr<String>, region: Expr<String>) -> Self {
        let (partition, account) = (scope.partition(), scope.account());
        let bare_arn = format!("arn:{partition}:logs:{region}:{account}:log-group:{name}");
        let arn = format!("{bare_arn}:*").into();
        Self { bare_arn: bare_arn.into(), ..Self::new(scope, name, arn) }
    }

    /// Its ARN without the final `:*`, and in the stack's partition as aws-cdk-lib has it.
    #[cfg(feature = "apigateway")]
    pub(crate) fn bare_arn(&self) -> Expr<String> {
        let rest = self.bare_arn.as_literal().and_then(|arn| arn.splitn(3, ':').nth(2));
        rest.map_or(self.bare_arn.clone(), |rest| format!("arn:{}:{rest}", self.partition()).into())
    }

    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN, which ends in `:*` and so covers its streams.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Allows these actions on it and its streams.
    pub fn grant(&self, grantee: impl Into<Principal>, actions: &[&str]) {
        self.grant_on(&grantee.into(), actions, &[self.bare_arn.clone(), self.arn()]);
    }

    /// Allows reading and searching.
    pub fn grant_read(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, READ);
    }

    /// Allows making streams and writing to them.
    pub fn grant_write(&self, grantee: impl Into<Principal>) {
        self.grant_on(&grantee.into(), WRITE, &[self.arn()]);
    }

    /// Adds a statement to a CloudWatch Logs resource policy. A region can have only ten such
    /// policies.
    pub fn add_to_resource_policy(&self, statement: Statement) {
        self.policy.add(statement);
    }

    /// A role of another account is named by that account, so its ARN is never needed here.
    fn grant_on(&self, grantee: &Principal, actions: &[&str], arns: &[Expr<String>]) {
        let Some(account) = grantee.construct().and(grantee.own_account()) else {
            return self.policy.grant(grantee, actions, arns);
        };
        grantee.allow(actions, arns);
        if account.as_literal() != self.account.as_literal() {
            let narrow = |all: Principal, (operator, key, value)| all.when(operator, key, value);
            let account = grantee.conditions().fold(Principal::account(account), narrow);
            self.policy.grant(&account, actions, arns);
        }
    }
}

crate::metrics::metrics! {
    LogGroupRef, "AWS/Logs", |group| [("LogGroupName", group.name())];
    /// How much is written to it, in bytes before compression.
    metric_incoming_bytes: "IncomingBytes", Sum;
    /// How many events are written to it.
    metric_incoming_log_events: "IncomingLogEvents", Sum;
}
