//! Tables.
//!
//! ```
//! use kumiki_cdk::dynamodb::{Index, Key, Table};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let app = App::new();
//! let stack = app.add("Data", Stack::new());
//! let by_owner = Index::new("by-owner", Key::string("owner"));
//! stack.add("Jobs", Table::new(Key::string("id")).on_demand().index(by_owner));
//!
//! let expected = json!({ "BillingMode": "PAY_PER_REQUEST" });
//! Template::of(&stack).has_properties("AWS::DynamoDB::Table", expected);
//! ```

use indexmap::IndexMap;

use crate::author::{Validate, handles, setters};
use crate::iam::{Principal, ResourcePolicy, Statement};
use crate::kms::{self, KeyRef};
use crate::{Construct, Existing, Expr, Json, RemovalPolicy, Resource, Scope, json};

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
const READ_STREAM: &[&str] = &["dynamodb:GetRecords", "dynamodb:GetShardIterator"];

/// Units for reading and for writing.
const DEFAULT_CAPACITY: (u32, u32) = (5, 5);

/// An attribute that is part of a table's or an index's key.
#[derive(Clone, Debug)]
pub struct Key {
    name: String,
    kind: &'static str,
}

impl Key {
    /// An attribute that holds text.
    pub fn string(name: impl Into<String>) -> Self {
        Self { name: name.into(), kind: "S" }
    }

    /// An attribute that holds a number.
    pub fn number(name: impl Into<String>) -> Self {
        Self { name: name.into(), kind: "N" }
    }

    /// An attribute that holds bytes.
    pub fn binary(name: impl Into<String>) -> Self {
        Self { name: name.into(), kind: "B" }
    }
}

/// A global secondary index, which holds every attribute.
#[derive(Clone, Debug)]
#[must_use]
pub struct Index {
    name: String,
    partition_key: Key,
    sort_key: Option<Key>,
    capacity: Option<(u32, u32)>,
}

impl Index {
    /// The index of this name, partitioned by this attribute.
    pub fn new(name: impl Into<String>, partition_key: Key) -> Self {
        Self { name: name.into(), partition_key, sort_key: None, capacity: None }
    }

    setters! {
        /// Orders the items of a partition.
        sort_key: Key;
    }

    /// Its units a second, five of each by default. Not for a table that is on demand.
    pub fn capacity(self, read: u32, write: u32) -> Self {
        Self { capacity: Some((read, write)), ..self }
    }
}

/// What a table's stream tells of each change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StreamView {
    /// The item's key.
    KeysOnly,
    /// The item afterwards.
    NewImage,
    /// The item before.
    OldImage,
    /// Both.
    NewAndOldImages,
}

/// A DynamoDB table. It is retained when it leaves its stack. As in aws-cdk-lib, it has five units
/// of capacity each way unless it is [on demand](Self::on_demand).
#[derive(Clone, Debug)]
#[must_use = "a description does nothing until it is given to `Scope::add`"]
pub struct Table {
    partition_key: Key,
    indexes: Vec<Index>,
    /// `None` on demand.
    capacity: Option<(u32, u32)>,
    sort_key: Option<Key>,
    name: Option<Expr<String>>,
    encryption_key: Option<KeyRef>,
    time_to_live: Option<String>,
    point_in_time_recovery: Option<bool>,
    deletion_protection: Option<bool>,
    stream: Option<StreamView>,
    removal_policy: Option<RemovalPolicy>,
}

impl Table {
    /// A table that is partitioned by this attribute.
    pub fn new(partition_key: Key) -> Self {
        Self {
            partition_key,
            indexes: Vec::new(),
            capacity: Some(DEFAULT_CAPACITY),
            sort_key: None,
            name: None,
            encryption_key: None,
            time_to_live: None,
            point_in_time_recovery: None,
            deletion_protection: None,
            stream: None,
            removal_policy: None,
        }
    }

    /// The table of this name, which exists outside the app. Grants cover its indexes.
    pub fn existing(name: impl Into<Expr<String>>) -> Existing<TableRef> {
        let name: Expr<String> = name.into();
        Existing::new(move |scope| {
            let name = name.clone();
            TableRef {
                scope: scope.clone(),
                arn: scope.arn_of("dynamodb", format!("table/{name}")),
                name,
                has_indexes: true,
                stream_arn: None,
                key: None,
                policy: ResourcePolicy::out_of_reach(scope),
            }
        })
    }

    setters! {
        /// Orders the items of a partition.
        sort_key: Key;
        /// Its name. CloudFormation makes one up by default.
        name: Into<Expr<String>>;
        /// Encrypts it with this key.
        encryption_key: Handle<KeyRef>;
        /// The attribute that holds the time at which an item expires.
        time_to_live: Into<String>;
        /// Whether it can be restored to any moment of the last 35 days.
        point_in_time_recovery: bool;
        /// Whether DynamoDB refuses to delete it.
        deletion_protection: bool;
        /// Gives it a stream of changes.
        stream: StreamView;
        /// What becomes of it when it leaves its stack.
        removal_policy: RemovalPolicy;
    }

    /// Bills by the request, with no capacity to manage.
    pub fn on_demand(self) -> Self {
        Self { capacity: None, ..self }
    }

    /// Bills by these units a second.
    pub fn capacity(self, read: u32, write: u32) -> Self {
        Self { capacity: Some((read, write)), ..self }
    }

    /// Adds a global secondary index.
    pub fn index(mut self, index: Index) -> Self {
        self.indexes.push(index);
        self
    }

    fn attributes(&self, scope: &Scope) -> Json {
        let of_indexes = self.indexes.iter().map(|index| (&index.partition_key, &index.sort_key));
        let mut kinds = IndexMap::new();
        for (partition, sort) in
            [(&self.partition_key, &self.sort_key)].into_iter().chain(of_indexes)
        {
            for Key { name, kind } in [partition].into_iter().chain(sort) {
                if kinds.insert(name, *kind).is_some_and(|before| before != *kind) {
                    scope.error(format!("the attribute `{name}` has two types in its keys"));
                }
            }
        }
        let definition = |(name, kind)| json!({ "AttributeName": name, "AttributeType": kind });
        Json::list(kinds.into_iter().map(definition))
    }

    fn indexes(&self, scope: &Scope) -> Json {
        let mut names = std::collections::HashSet::new();
        Json::unless_empty(self.indexes.iter().map(|index| {
            let name = &index.name;
            scope.check_name(Some(&name.into()), 3..=255, "_.-");
            if !names.insert(name) {
                scope.error(format!("two indexes are named `{name}`"));
            }
            if index.capacity.is_some() && self.capacity.is_none() {
                scope.error(format!("the table is on demand, so `{name}` can have no capacity"));
            }
            let capacity = self.capacity.map(|_| index.capacity.unwrap_or(DEFAULT_CAPACITY));
            json!({
                "IndexName": name,
                "KeySchema": key_schema(&index.partition_key, index.sort_key.as_ref()),
                "Projection": { "ProjectionType": "ALL" },
                "ProvisionedThroughput": capacity.map(throughput),
            })
        }))
    }
}

fn key_schema(partition: &Key, sort: Option<&Key>) -> Json {
    let element = |key: &Key, role| json!({ "AttributeName": &key.name, "KeyType": role });
    json!([element(partition, "HASH"), sort.map(|key| element(key, "RANGE"))])
}

fn throughput((read, write): (u32, u32)) -> Json {
    json!({ "ReadCapacityUnits": read, "WriteCapacityUnits": write })
}

impl Construct for Table {
    type Ref = TableRef;

    fn build(self, scope: &Scope) -> TableRef {
        scope.check_name(self.name.as_ref(), 3..=255, "_.-");
        let view = self.stream.map(|view| match view {
            StreamView::KeysOnly => "KEYS_ONLY",
            StreamView::NewImage => "NEW_IMAGE",
            StreamView::OldImage => "OLD_IMAGE",
            StreamView::NewAndOldImages => "NEW_AND_OLD_IMAGES",
        });
        let recovery = |on| json!({ "PointInTimeRecoveryEnabled": on });
        let encryption = |key: &KeyRef| json!({ "KMSMasterKeyId": key.arn(), "SSEEnabled": true, "SSEType": "KMS" });
        let expiry = |name| json!({ "AttributeName": name, "Enabled": true });
        let properties = json!({
            "AttributeDefinitions": self.attributes(scope),
            "BillingMode": self.capacity.is_none().then_some("PAY_PER_REQUEST"),
            "DeletionProtectionEnabled": self.deletion_protection,
            "GlobalSecondaryIndexes": self.indexes(scope),
            "KeySchema": key_schema(&self.partition_key, self.sort_key.as_ref()),
            "PointInTimeRecoverySpecification": self.point_in_time_recovery.map(recovery),
            "ProvisionedThroughput": self.capacity.map(throughput),
            "SSESpecification": self.encryption_key.as_ref().map(encryption),
            "StreamSpecification": view.map(|view| json!({ "StreamViewType": view })),
            "TableName": self.name,
            "TimeToLiveSpecification": self.time_to_live.map(expiry),
        });
        let resource = scope.part("Resource", Resource::typed("AWS::DynamoDB::Table", properties));
        resource.set_removal_policy(self.removal_policy.unwrap_or(RemovalPolicy::Retain));
        TableRef {
            scope: scope.clone(),
            name: resource.reference(),
            arn: resource.attr("Arn"),
            has_indexes: !self.indexes.is_empty(),
            stream_arn: view.map(|_| resource.attr("StreamArn")),
            key: self.encryption_key,
            policy: ResourcePolicy::new(scope, move |document| {
                resource.set_property("ResourcePolicy.PolicyDocument", document);
                resource
            }),
        }
    }
}

/// A table that was added.
#[derive(Clone, Debug)]
pub struct TableRef {
    scope: Scope,
    name: Expr<String>,
    arn: Expr<String>,
    has_indexes: bool,
    stream_arn: Option<Expr<String>>,
    key: Option<KeyRef>,
    policy: ResourcePolicy,
}

handles!(TableRef);

impl TableRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// The ARN of its stream, if it was given one.
    pub fn stream_arn(&self) -> Option<Expr<String>> {
        self.stream_arn.clone()
    }

    /// Allows these actions on it and its indexes.
    pub fn grant(&self, grantee: impl Into<Principal>, actions: &[&str]) {
        self.policy.grant_within(&grantee.into(), actions, self.all_arns());
    }

    /// Allows reading its stream.
    pub fn grant_stream_read(&self, grantee: impl Into<Principal>) {
        let grantee = grantee.into();
        grantee.allow(&["dynamodb:ListStreams"], ["*"]);
        kms::grant_on(self.key.as_ref(), &grantee, &[kms::DESCRIBE_AND_DECRYPT]);
        let actions =
            ["dynamodb:DescribeStream", "dynamodb:GetRecords", "dynamodb:GetShardIterator"];
        grantee.allow(&actions, [self.stream_arn()]);
    }

    /// Allows reading items.
    pub fn grant_read(&self, grantee: impl Into<Principal>) {
        self.grant_data(&grantee.into(), &[READ], &[kms::DESCRIBE_AND_DECRYPT]);
    }

    /// Allows writing and deleting items.
    pub fn grant_write(&self, grantee: impl Into<Principal>) {
        self.grant_data(&grantee.into(), &[WRITE], &[kms::DESCRIBE_AND_DECRYPT, kms::ENCRYPT]);
    }

    /// Allows both.
    pub fn grant_read_write(&self, grantee: impl Into<Principal>) {
        let on_key = [kms::DESCRIBE_AND_DECRYPT, kms::ENCRYPT];
        self.grant_data(&grantee.into(), &[READ, WRITE], &on_key);
    }

    /// Adds a statement to the table's own policy, where `*` stands for the table itself.
    pub fn add_to_resource_policy(&self, statement: Statement) {
        self.policy.add(statement);
    }

    fn grant_data(&self, grantee: &Principal, actions: &[&[&str]], on_key: &[&[&str]]) {
        self.grant(grantee, &[&actions.concat(), DESCRIBE].concat());
        kms::grant_on(self.key.as_ref(), grantee, on_key);
        if actions.contains(&READ) {
            // DynamoDB refuses these actions in a table's own policy.
            grantee.allow(READ_STREAM, self.all_arns());
        }
    }

    /// The second is absent without indexes, which keeps the list that aws-cdk-lib writes.
    fn all_arns(&self) -> [Expr<String>; 2] {
        [self.arn(), self.has_indexes.then(|| format!("{}/index/*", self.arn)).into()]
    }
}
