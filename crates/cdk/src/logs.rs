//! Log groups.

use crate::author::{Validate, handles, setters};
use crate::iam::{Principal, ResourcePolicy, Statement};
use crate::kms::{self, KeyRef};
use crate::{Construct, Expr, Json, RemovalPolicy, Resource, ResourceRef, Scope, intrinsics, json};

const READ: &[&str] = &[
    "logs:FilterLogEvents",
    "logs:GetLogEvents",
    "logs:GetLogGroupFields",
    "logs:DescribeLogGroups",
    "logs:DescribeLogStreams",
];
const WRITE: &[&str] = &["logs:CreateLogStream", "logs:PutLogEvents"];

/// The only periods that CloudWatch Logs takes.
const RETENTION_DAYS: [u32; 22] = [
    1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1096, 1827, 2192, 2557, 2922,
    3288, 3653,
];

/// A CloudWatch log group. It keeps events for two years, and is retained when it leaves its stack.
#[derive(Clone, Debug)]
#[must_use = "a description does nothing until it is given to `Scope::add`"]
pub struct LogGroup {
    name: Option<Expr<String>>,
    retention_days: Option<u32>,
    encryption_key: Option<KeyRef>,
    removal_policy: Option<RemovalPolicy>,
}

impl Default for LogGroup {
    fn default() -> Self {
        Self { name: None, retention_days: Some(731), encryption_key: None, removal_policy: None }
    }
}

impl LogGroup {
    /// A new log group.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// Its name. CloudFormation makes one up by default.
        name: Into<Expr<String>>;
        /// How long events are kept: one of CloudWatch's periods, such as 7, 30 or 365.
        retention_days: u32;
        /// Encrypts events with this key, which CloudWatch Logs is allowed to use.
        encryption_key: Handle<KeyRef>;
        /// What becomes of it when it leaves its stack.
        removal_policy: RemovalPolicy;
    }

    /// Never deletes events.
    pub fn keep_forever(self) -> Self {
        Self { retention_days: None, ..self }
    }
}

impl Construct for LogGroup {
    type Ref = LogGroupRef;

    fn build(self, scope: &Scope) -> LogGroupRef {
        scope.check_name(self.name.as_ref(), 1..=512, "_-/.#");
        if let Some(days) = self.retention_days.filter(|days| !RETENTION_DAYS.contains(days)) {
            scope.error(format!("the retention must be one of {RETENTION_DAYS:?}, not {days}"));
        }
        // Without this the group cannot be created. Its own ARN would make a cycle.
        let groups = scope.arn_of("logs", "log-group:*");
        let service = Principal::service(format!("logs.{}.amazonaws.com", scope.region()));
        let service = service.when("ArnLike", "kms:EncryptionContext:aws:logs:arn", groups);
        let actions = [kms::DESCRIBE_AND_DECRYPT, kms::ENCRYPT];
        kms::grant_on(self.encryption_key.as_ref(), &service, &actions);

        let properties = json!({
            "KmsKeyId": self.encryption_key.as_ref().map(KeyRef::arn),
            "LogGroupName": self.name,
            "RetentionInDays": self.retention_days,
        });
        let resource = scope.part("Resource", Resource::typed("AWS::Logs::LogGroup", properties));
        resource.set_removal_policy(self.removal_policy.unwrap_or(RemovalPolicy::Retain));
        let owner = scope.clone();
        let policy = ResourcePolicy::new(scope, move |document| add_policy(&owner, document));
        LogGroupRef { scope: scope.clone(), resource, policy }
    }
}

fn add_policy(group: &Scope, document: Json) -> ResourceRef {
    let holder = group.part_group("Policy");
    let document = intrinsics::to_json_string(document);
    let properties = json!({ "PolicyDocument": document, "PolicyName": holder.unique_id() });
    holder.part("ResourcePolicy", Resource::typed("AWS::Logs::ResourcePolicy", properties))
}

/// A log group that was added.
#[derive(Clone, Debug)]
pub struct LogGroupRef {
    scope: Scope,
    resource: ResourceRef,
    policy: ResourcePolicy,
}

handles!(LogGroupRef);

impl LogGroupRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.resource.reference()
    }

    /// Its ARN, which ends in `:*` and so covers its streams.
    pub fn arn(&self) -> Expr<String> {
        self.resource.attr("Arn")
    }

    /// Allows these actions on it.
    pub fn grant(&self, grantee: impl Into<Principal>, actions: &[&str]) {
        self.policy.grant(&grantee.into(), actions, [self.arn()]);
    }

    /// Allows reading and searching.
    pub fn grant_read(&self, grantee: impl Into<Principal>) {
        let group = self.arn_of("logs", format!("log-group:{}", self.name()));
        self.policy.grant(&grantee.into(), READ, [group, self.arn()]);
    }

    /// Allows making streams and writing to them.
    pub fn grant_write(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, WRITE);
    }

    /// Adds a statement to a resource policy of CloudWatch Logs, which has ten to a region.
    pub fn add_to_resource_policy(&self, statement: Statement) {
        self.policy.add(statement);
    }
}
