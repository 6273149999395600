//! The description of a global table.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use super::schema::{Schema, conversions};
use super::settings::{Settings, shared_setters};
use super::{Capacity, Encryption, Key, StreamView, TableClass, TableRef};
use crate::author::{Validate, setters};
use crate::cfn::dynamodb::global_table::{
    self, ContributorInsightsSpecification, ReadOnDemandThroughputSettings,
    ReplicaGlobalSecondaryIndexSpecification, ReplicaSSESpecification, ReplicaSpecification,
    SSESpecification, StreamSpecification, WriteOnDemandThroughputSettings,
};
use crate::iam::ResourcePolicy;
use crate::kms::KeyRef;
use crate::properties::{Properties, properties, unless_empty};
use crate::{Construct, Existing, Expr, Json, RemovalPolicy, Scope, cfn};

const MAX_INDEXES: usize = 20;
const POLICY_PER_REPLICA: &str = "@aws-cdk/aws-dynamodb:resourcePolicyPerReplica";

conversions!(global_table);

/// A copy of a [`TableV2`] in another region. What is not set is as in the table.
#[derive(Clone, Debug)]
#[must_use]
pub struct Replica {
    region: Expr<String>,
    key_arn: Option<Expr<String>>,
    read_capacity: Option<Capacity>,
    class: Option<TableClass>,
    deletion_protection: Option<bool>,
}

impl Replica {
    /// A replica in this region.
    pub fn new(region: impl Into<String>) -> Self {
        let (key_arn, read_capacity, class, deletion_protection) = Default::default();
        Self { region: region.into().into(), key_arn, read_capacity, class, deletion_protection }
    }

    setters! {
        /// The ARN of a KMS key in its region, which it needs if the table has a key.
        key_arn: Into<Expr<String>>;
        /// Its capacity for reading.
        read_capacity: Capacity;
        /// The table class of this replica.
        class: TableClass;
        /// Whether DynamoDB refuses to delete it.
        deletion_protection: bool;
    }
}

/// A DynamoDB table that can have replicas in other regions and an autoscaled capacity. It is on
/// demand by default, and is retained when it is removed from the stack. Its type is
/// `AWS::DynamoDB::GlobalTable`, so changing a [`Table`](super::Table) into one replaces the table.
///
/// ```
/// use kumiki_cdk::dynamodb::{Key, Replica, TableV2};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Data", Stack::new().env(Env::default().region("eu-west-1")));
/// stack.add("Carts", TableV2::new(Key::string("id")).replica(Replica::new("us-east-1")));
///
/// let replicas = json!({ "Replicas": [{ "Region": "us-east-1" }, { "Region": "eu-west-1" }] });
/// Template::of(&stack).has_properties("AWS::DynamoDB::GlobalTable", replicas);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct TableV2 {
    properties: Properties<cfn::dynamodb::GlobalTable>,
    schema: Schema,
    settings: Settings,
    replicas: Vec<Replica>,
    name: Option<Expr<String>>,
    class: Option<TableClass>,
    deletion_protection: Option<bool>,
    contributor_insights: Option<bool>,
    removal_policy: Option<RemovalPolicy>,
}

impl TableV2 {
    /// A table with this partition key.
    pub fn new(partition_key: Key) -> Self {
        Self {
            properties: Properties::default(),
            schema: Schema::new(partition_key),
            settings: Settings::default(),
            replicas: Vec::new(),
            name: None,
            class: None,
            deletion_protection: None,
            contributor_insights: None,
            removal_policy: None,
        }
    }

    /// The table of this name, which exists outside the app. Grants cover its indexes.
    pub fn existing(name: impl Into<Expr<String>>) -> Existing<TableRef> {
        super::Table::existing(name).map(|table| TableRef { is_global: true, ..table })
    }

    /// The table with this ARN, which exists outside the app. Grants cover its indexes.
    pub fn existing_arn(arn: impl Into<Expr<String>>) -> Existing<TableRef> {
        super::Table::existing_arn(arn).map(|table| TableRef { is_global: true, ..table })
    }

    shared_setters!();

    properties! {
        /// The attribute that holds the time at which an item expires.
        time_to_live: Into<String> => time_to_live_specification, |_| expiry(time_to_live);
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// The table class; standard by default.
        class: TableClass;
        /// Whether DynamoDB refuses to delete it.
        deletion_protection: bool;
        /// Whether CloudWatch shows the busiest and most throttled keys of it and its indexes.
        contributor_insights: bool;
        /// The removal policy: what happens to it and its replicas when it is removed from the
        /// stack. It is retained by default.
        removal_policy: RemovalPolicy;
    }

    /// Uses provisioned billing. The write capacity must be autoscaled.
    pub fn provisioned(mut self, read: Capacity, write: Capacity) -> Self {
        self.settings.capacity = Some((read, write));
        self
    }

    /// Adds a replica, which needs a stack with a region. Grants on the table do not cover it: see
    /// [`TableRef::replica`].
    pub fn replica(mut self, replica: Replica) -> Self {
        self.replicas.push(replica);
        self
    }

    fn check(&self, scope: &Scope, has_key: bool) {
        scope.check_name(self.name.as_ref(), 3..=255, "_.-");
        self.settings.check(scope);
        self.schema.check(scope, &self.settings);
        if self.schema.indexes.len() > MAX_INDEXES {
            scope.error(format!("a table can have at most {MAX_INDEXES} global indexes"));
        }
        if scope.region().as_literal().is_none() && (has_key || !self.replicas.is_empty()) {
            scope.error("a `TableV2` with replicas or with a key needs a stack with a region");
        }
        let mut regions = HashSet::from([scope.region().to_string()]);
        for replica in &self.replicas {
            let region = replica.region.to_string();
            scope.check_literal("a replica's region", &region);
            if replica.key_arn.is_some() != has_key {
                scope.error(format!("the replica in {region} has a key only if the table has one"));
            }
            if replica.read_capacity.is_some() && self.settings.capacity.is_none() {
                scope.error(format!("the table is on demand, so {region} can have no capacity"));
            }
            if !regions.insert(region.clone()) {
                scope.error(format!("the table is in {region} twice"));
            }
        }
    }

    fn specification(&self, scope: &Scope, replica: &Replica) -> ReplicaSpecification {
        let cap = |(read, _): (u32, u32)| {
            ReadOnDemandThroughputSettings::new().max_read_request_units(read)
        };
        let insights = self.contributor_insights.map(ContributorInsightsSpecification::new);
        let reads = self.settings.capacity.map(|(read, _)| read);
        let indexes = self.schema.indexes.iter().map(|index| {
            let reads = index.capacity.map(|(read, _)| read).or(reads);
            ReplicaGlobalSecondaryIndexSpecification::new(&index.name)
                .contributor_insights_specification(insights.clone())
                .read_on_demand_throughput_settings(index.max_throughput.map(cap))
                .read_provisioned_throughput_settings(reads.map(|units| units.for_reads(scope)))
        });
        let reads = replica.read_capacity.or(reads);
        ReplicaSpecification::new(&replica.region)
            .global_secondary_indexes(unless_empty(indexes))
            .contributor_insights_specification(insights)
            .deletion_protection_enabled(replica.deletion_protection.or(self.deletion_protection))
            .point_in_time_recovery_specification(recovery(&self.settings))
            .read_on_demand_throughput_settings(self.settings.max_throughput.map(cap))
            .read_provisioned_throughput_settings(reads.map(|units| units.for_reads(scope)))
            .sse_specification(replica.key_arn.as_ref().map(ReplicaSSESpecification::new))
            .table_class(replica.class.or(self.class))
    }

    /// The replicas, with the table's own region last. Each has the table's tags and policy, which
    /// are not known until the app is final.
    fn all_replicas(
        &self,
        scope: &Scope,
        key: Option<&KeyRef>,
        document: Rc<RefCell<Option<Json>>>,
    ) -> Expr<Vec<ReplicaSpecification>> {
        let own = Replica::new(scope.region().to_string()).key_arn(key.map(KeyRef::arn));
        let all = self.replicas.iter().chain([&own]);
        let all: Vec<_> = all.map(|replica| self.specification(scope, replica)).collect();
        let first_with_policy = if scope.flag(POLICY_PER_REPLICA) { all.len() - 1 } else { 0 };
        let table = scope.clone();
        scope.computed(move || {
            let tags = table.tags().into_iter().map(|(key, value)| cfn::Tag::new(key, value));
            let tags = unless_empty(tags);
            let finish = |(index, replica): (usize, ReplicaSpecification)| {
                let document = document.borrow().clone().filter(|_| index >= first_with_policy);
                replica
                    .resource_policy(document.map(global_table::ResourcePolicy::new))
                    .tags(tags.clone())
            };
            all.iter().cloned().enumerate().map(finish).collect::<Vec<_>>()
        })
    }

    fn resource(
        &self,
        scope: &Scope,
        start: cfn::dynamodb::GlobalTable,
    ) -> cfn::dynamodb::GlobalTable {
        let Self { schema, settings, .. } = self;
        let cap = |(_, write): (u32, u32)| {
            WriteOnDemandThroughputSettings::new().max_write_request_units(write)
        };
        let writes = |(_, write): (Capacity, Capacity)| write.for_writes(scope);
        let indexes = schema.indexes.iter().map(|index| {
            global_index(index)
                .write_on_demand_throughput_settings(index.max_throughput.map(cap))
                .write_provisioned_throughput_settings(
                    index.capacity.or(settings.capacity).map(writes),
                )
        });
        let encryption = settings.encryption.or(settings.key.as_ref().map(|_| Encryption::OwnKey));
        let encryption = encryption.map(|kind| match kind {
            Encryption::DynamoDb => SSESpecification::new(false),
            _ => SSESpecification::new(true).sse_type("KMS"),
        });
        let resource = start
            .attribute_definitions(attributes(scope, schema))
            .billing_mode(if settings.capacity.is_some() {
                "PROVISIONED"
            } else {
                "PAY_PER_REQUEST"
            })
            .global_secondary_indexes(unless_empty(indexes))
            .key_schema(key_schema(schema.keys()))
            .local_secondary_indexes(local_indexes(schema))
            .sse_specification(encryption)
            .stream_specification(settings.stream.map(StreamSpecification::new))
            .table_name(self.name.clone())
            .write_on_demand_throughput_settings(settings.max_throughput.map(cap))
            .write_provisioned_throughput_settings(settings.capacity.map(writes));
        self.properties.apply(resource, scope)
    }
}

impl Construct for TableV2 {
    type Ref = TableRef;

    fn build(mut self, scope: &Scope) -> TableRef {
        let key = self.settings.add_key(scope);
        self.check(scope, key.is_some());
        if !self.replicas.is_empty() {
            // Replication reads the stream.
            self.settings.stream.get_or_insert(StreamView::NewAndOldImages);
        }
        let document = Rc::<RefCell<_>>::default();
        let replicas = self.all_replicas(scope, key.as_ref(), document.clone());
        let resource = self.resource(scope, cfn::dynamodb::GlobalTable::new(replicas));
        let resource = scope.part("Resource", resource);
        resource.set_removal_policy(self.removal_policy.unwrap_or(RemovalPolicy::Retain));

        let holder = scope.resource();
        let policy = ResourcePolicy::new(scope, move |statements| {
            document.replace(Some(statements));
            holder
        });
        let replicas = self.replicas.into_iter().map(|it| (it.region.to_string(), it.key_arn));
        TableRef {
            has_indexes: self.schema.has_indexes(),
            is_global: true,
            replicas: replicas.collect(),
            stream_arn: self.settings.stream.map(|_| resource.attr_stream_arn()),
            key,
            policy,
            ..TableRef::new(scope, resource.reference(), resource.attr_arn())
        }
    }
}
