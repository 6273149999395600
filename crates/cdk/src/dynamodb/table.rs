//! The description of a table in one region.

use super::capacity::{Capacities, throughput};
use super::schema::{Schema, conversions};
use super::settings::{Settings, shared_setters};
use super::{Capacity, Encryption, Key, TableClass, TableRef};
use crate::author::{Validate, setters};
use crate::cfn::dynamodb::table::{
    self, ContributorInsightsSpecification, KinesisStreamSpecification, OnDemandThroughput,
    SSESpecification, StreamSpecification,
};
use crate::kms::KeyRef;
use crate::properties::{Properties, properties, unless_empty};
use crate::{Construct, Existing, Expr, RemovalPolicy, Scope, cfn, policies};

const DEFAULT_CAPACITY: Capacities = (Capacity::fixed(5), Capacity::fixed(5));

conversions!(table);

/// A DynamoDB table. By default it is retained when it is removed from the stack. As in
/// aws-cdk-lib, it has five read and five write capacity units unless it is
/// [on demand](Self::on_demand). For replicas, see [`TableV2`](super::TableV2).
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Table {
    properties: Properties<cfn::dynamodb::Table>,
    schema: Schema,
    settings: Settings,
    name: Option<Expr<String>>,
    removal_policy: Option<RemovalPolicy>,
}

impl Table {
    /// A table with this partition key.
    pub fn new(partition_key: Key) -> Self {
        let (properties, name, removal_policy) = Default::default();
        let settings = Settings { capacity: Some(DEFAULT_CAPACITY), ..Settings::default() };
        Self { properties, schema: Schema::new(partition_key), settings, name, removal_policy }
    }

    /// The table of this name, which exists outside the app. Grants cover its indexes.
    pub fn existing(name: impl Into<Expr<String>>) -> Existing<TableRef> {
        let name = name.into();
        Existing::new(move |scope| TableRef::existing(scope, &name))
    }

    /// The table with this ARN, which exists outside the app. Grants cover its indexes.
    pub fn existing_arn(arn: impl Into<Expr<String>>) -> Existing<TableRef> {
        let arn = arn.into();
        Existing::new(move |scope| TableRef::existing_arn(scope, &arn))
    }

    shared_setters!();

    properties! {
        /// The attribute that holds the time at which an item expires.
        time_to_live: Into<String> => time_to_live_specification, |_| expiry(time_to_live);
        /// Whether DynamoDB refuses to delete it.
        deletion_protection: bool => deletion_protection_enabled;
        /// The table class; standard by default.
        class: TableClass => table_class;
        /// Whether CloudWatch shows its busiest and most throttled keys.
        contributor_insights: bool => contributor_insights_specification,
            |_| ContributorInsightsSpecification::new(contributor_insights);
        /// Also sends its changes to the Kinesis stream with this ARN.
        kinesis_stream: Into<Expr<String>> => kinesis_stream_specification,
            |_| KinesisStreamSpecification::new(kinesis_stream);
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// The removal policy: what happens to it when it is removed from the stack. It is retained
        /// by default.
        removal_policy: RemovalPolicy;
    }

    /// Uses on-demand billing (`PAY_PER_REQUEST`), with no capacity to manage.
    pub fn on_demand(mut self) -> Self {
        self.settings.capacity = None;
        self
    }

    /// Uses provisioned billing, with these read and write capacity units.
    pub fn capacity(mut self, read: u32, write: u32) -> Self {
        self.settings.capacity = Some((Capacity::fixed(read), Capacity::fixed(write)));
        self
    }

    fn resource(&self, scope: &Scope, key: Option<&KeyRef>) -> cfn::dynamodb::Table {
        let Self { schema, settings, .. } = self;
        let cap = |(read, write): (u32, u32)| {
            OnDemandThroughput::new().max_read_request_units(read).max_write_request_units(write)
        };
        let indexes = schema.indexes.iter().map(|index| {
            let capacity = settings.capacity.map(|_| index.capacity.unwrap_or(DEFAULT_CAPACITY));
            global_index(index)
                .on_demand_throughput(index.max_throughput.map(cap))
                .provisioned_throughput(capacity.map(|units| throughput(scope, units)))
        });
        let by_key =
            |key: &KeyRef| SSESpecification::new(true).kms_master_key_id(key.arn()).sse_type("KMS");
        let without_key =
            settings.encryption.map(|it| SSESpecification::new(it != Encryption::DynamoDb));
        cfn::dynamodb::Table::new(key_schema(schema.keys()))
            .attribute_definitions(attributes(scope, schema))
            .billing_mode(settings.capacity.is_none().then_some("PAY_PER_REQUEST"))
            .global_secondary_indexes(unless_empty(indexes))
            .local_secondary_indexes(local_indexes(schema))
            .on_demand_throughput(settings.max_throughput.map(cap))
            .point_in_time_recovery_specification(recovery(settings))
            .provisioned_throughput(settings.capacity.map(|units| throughput(scope, units)))
            .sse_specification(key.map(by_key).or(without_key))
            .stream_specification(settings.stream.map(StreamSpecification::new))
            .table_name(self.name.clone())
    }
}

impl Construct for Table {
    type Ref = TableRef;

    fn build(self, scope: &Scope) -> TableRef {
        scope.check_name(self.name.as_ref(), 3..=255, "_.-");
        self.settings.check(scope);
        self.schema.check(scope, &self.settings);
        let key = self.settings.add_key(scope);
        let resource = self.properties.apply(self.resource(scope, key.as_ref()), scope);
        let resource = scope.part("Resource", resource);
        resource.set_removal_policy(self.removal_policy.unwrap_or(RemovalPolicy::Retain));
        TableRef {
            has_indexes: self.schema.has_indexes(),
            stream_arn: self.settings.stream.map(|_| resource.attr_stream_arn()),
            key,
            policy: policies::within(scope, "ResourcePolicy.PolicyDocument"),
            ..TableRef::new(scope, resource.reference(), resource.attr_arn())
        }
    }
}
