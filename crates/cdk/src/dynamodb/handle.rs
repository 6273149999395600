//! The handle of a table of either kind, and its grants.

use crate::author::{Encrypted, Validate, arn_name, handles};
use crate::iam::{Principal, PrincipalKind, ResourcePolicy, Statement};
use crate::kms::{self, Key, KeyRef};
use crate::{Expr, Json, Scope};

const READ: &[&str] = &[
    "dynamodb:BatchGetItem",
    "dynamodb:Query",
    "dynamodb:GetItem",
    "dynamodb:Scan",
    "dynamodb:ConditionCheckItem",
];
const WRITE: &[&str] =
    &["dynamodb:BatchWriteItem", "dynamodb:PutItem", "dynamodb:UpdateItem", "dynamodb:DeleteItem"];
const DESCRIBE: &[&str] = &["dynamodb:DescribeTable"];
const RECORDS: &[&str] = &["dynamodb:GetRecords", "dynamodb:GetShardIterator"];
const KEY_WRITE: &[&[&str]] = &[kms::DESCRIBE_AND_DECRYPT, kms::ENCRYPT];

/// The only services that a table's policy gives access to. Others assume a role.
const SERVICES: [&str; 3] =
    ["glue.amazonaws.com", "redshift.amazonaws.com", "replication.dynamodb.amazonaws.com"];

/// A handle to a table.
#[derive(Clone, Debug)]
pub struct TableRef {
    pub(super) scope: Scope,
    pub(super) name: Expr<String>,
    pub(super) arn: Expr<String>,
    pub(super) has_indexes: bool,
    /// Whether it is a `TableV2`, whose grants aws-cdk-lib writes a little differently.
    pub(super) is_global: bool,
    /// The region of each, and the ARN of its key.
    pub(super) replicas: Vec<(String, Option<Expr<String>>)>,
    pub(super) stream_arn: Option<Expr<String>>,
    pub(super) key: Option<KeyRef>,
    pub(super) policy: ResourcePolicy,
}

handles!(TableRef);

impl Encrypted for TableRef {
    type Key = KeyRef;

    fn with_key(self, key: KeyRef) -> Self {
        Self { key: Some(key), ..self }
    }
}

impl TableRef {
    pub(super) fn new(scope: &Scope, name: Expr<String>, arn: Expr<String>) -> Self {
        let (scope, policy) = (scope.clone(), ResourcePolicy::out_of_reach(scope));
        let (is_global, replicas, stream_arn, key) = Default::default();
        Self { scope, name, arn, has_indexes: true, is_global, replicas, stream_arn, key, policy }
    }

    pub(super) fn existing(scope: &Scope, name: &Expr<String>) -> Self {
        scope.check_name(Some(name), 3..=255, "_.-");
        Self::new(scope, name.clone(), scope.arn_of("dynamodb", format!("table/{name}")))
    }

    pub(super) fn existing_arn(scope: &Scope, arn: &Expr<String>) -> Self {
        Self::new(scope, arn_name(scope, arn), arn.clone())
    }

    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// The KMS key that encrypts it, if the app knows of one.
    pub fn encryption_key(&self) -> Option<&KeyRef> {
        self.key.as_ref()
    }

    /// The ARN of its stream, if it was given one.
    pub fn stream_arn(&self) -> Option<Expr<String>> {
        self.stream_arn.clone()
    }

    /// For an existing table: returns a handle that also knows the ARN of the table's stream.
    #[must_use]
    pub fn with_stream(self, arn: impl Into<Expr<String>>) -> Self {
        Self { stream_arn: arn.into().given(), ..self }
    }

    /// The handle of its [replica](super::Replica) in this region, for grants.
    pub fn replica(&self, region: &str) -> Self {
        let Some((_, key_arn)) = self.replicas.iter().find(|(at, _)| at == region) else {
            if self.region().as_literal() != Some(region) {
                self.error(format!("it has no replica in {region}"));
            }
            return self.clone();
        };
        let (partition, account, name) = (self.partition(), self.account(), &self.name);
        let arn = format!("arn:{partition}:dynamodb:{region}:{account}:table/{name}");
        let key = key_arn.as_ref().map(|arn| crate::Construct::build(Key::existing(arn), self));
        Self {
            has_indexes: self.has_indexes,
            is_global: true,
            stream_arn: Some(format!("{arn}/stream/*").into()),
            key,
            ..Self::new(self, self.name(), arn.into())
        }
    }
}

/// Grants.
impl TableRef {
    /// Allows these actions on it and its indexes.
    pub fn grant(&self, grantee: impl Into<Principal>, actions: &[&str]) {
        let grantee = grantee.into();
        if let PrincipalKind::Service(name) = grantee.kind()
            && !name.as_literal().is_some_and(|name| SERVICES.contains(&name))
        {
            self.error("a service uses a table through a role; grant to the role that it assumes");
        }
        self.policy.grant_within(&grantee, actions, self.all_arns());
    }

    /// Allows reading items.
    pub fn grant_read(&self, grantee: impl Into<Principal>) {
        self.grant_data(&grantee.into(), &[READ, DESCRIBE], &[kms::DESCRIBE_AND_DECRYPT]);
    }

    /// Allows writing and deleting items.
    pub fn grant_write(&self, grantee: impl Into<Principal>) {
        self.grant_data(&grantee.into(), &[WRITE, DESCRIBE], KEY_WRITE);
    }

    /// Allows reading, writing and deleting items.
    pub fn grant_read_write(&self, grantee: impl Into<Principal>) {
        self.grant_data(&grantee.into(), &[READ, WRITE, DESCRIBE], KEY_WRITE);
    }

    /// Allows every action, deleting the table among them.
    pub fn grant_full_access(&self, grantee: impl Into<Principal>) {
        self.grant_data(&grantee.into(), &[&["dynamodb:*"]], KEY_WRITE);
    }

    /// Allows reading its stream. The grantee must have a policy of its own, as a role has.
    pub fn grant_stream_read(&self, grantee: impl Into<Principal>) {
        let grantee = grantee.into();
        let Some(stream) = &self.stream_arn else {
            return self.error("it has no stream; call `stream`, or `with_stream` if it exists");
        };
        let listed = if self.is_global { stream.clone() } else { "*".into() };
        if !grantee.allow(&["dynamodb:ListStreams"], [listed]) {
            return self.error("a stream can be granted only to a role, a user or a group");
        }
        kms::grant_on(self.encryption_key(), &grantee, &[kms::DESCRIBE_AND_DECRYPT]);
        grantee.allow(&[&["dynamodb:DescribeStream"], RECORDS].concat(), [stream]);
    }

    /// Adds a statement to the table's own policy, where `*` stands for the table itself.
    pub fn add_to_resource_policy(&self, statement: Statement) {
        self.policy.add(statement);
    }

    fn grant_data(&self, grantee: &Principal, actions: &[&[&str]], on_key: &[&[&str]]) {
        // The order of statements is aws-cdk-lib's, so that a port changes no policy.
        let is_key_first = self.is_global || actions == [READ, DESCRIBE];
        kms::grant_on(self.encryption_key().filter(|_| is_key_first), grantee, on_key);
        self.grant(grantee, &actions.concat());
        kms::grant_on(self.encryption_key().filter(|_| !is_key_first), grantee, on_key);
        if actions.contains(&READ) {
            // DynamoDB refuses these actions in a table's own policy.
            grantee.allow(RECORDS, self.all_arns());
        }
    }

    /// Without indexes a `Table` has an absent second ARN, which keeps the list that aws-cdk-lib
    /// writes.
    fn all_arns(&self) -> Vec<Expr<String>> {
        let indexes = self.has_indexes.then(|| format!("{}/index/*", self.arn));
        let second = (self.has_indexes || !self.is_global).then(|| Json::from(indexes).cast());
        [self.arn()].into_iter().chain(second).collect()
    }
}
