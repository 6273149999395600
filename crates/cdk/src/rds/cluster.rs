//! The description of an Aurora cluster.

use std::time::Duration;

use super::cfn::{self, db_cluster as shape};
use super::cluster_instance::Host;
use super::engine::Product;
use super::groups::Parameters;
use super::handle::{Database, Own};
use super::settings::{Insights, Settings, shared_setters};
use super::{
    ClusterInstance, Credentials, DatabaseClusterRef, Engine, ExistingDatabase, NetworkType,
    ParameterGroup,
};
use crate::author::{Validate, setters};
use crate::kms::KeyRef;
use crate::network::{Network, SecurityGroupRef, Topology};
use crate::properties::{Properties, named_values, properties, unless_empty};
use crate::secretsmanager::AttachmentTarget;
use crate::{Construct, Expr, RemovalPolicy, Scope};

named_values! {
    /// The storage configuration of an Aurora cluster.
    pub enum ClusterStorage {
        /// Aurora Standard, billed by size and by I/O request. This is the default.
        Standard = "aurora",
        /// Aurora I/O-Optimized, billed by size alone at a higher price.
        IoOptimized = "aurora-iopt1",
    }
}

/// An Aurora cluster: shared storage, one instance that writes and up to 15 that read.
///
/// ```
/// use kumiki_cdk::rds::{ClusterInstance, DatabaseCluster, Engine};
/// use kumiki_cdk::{assertions::Template, ec2, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let vpc = stack.add("Vpc", ec2::Vpc::new());
/// let writer = ClusterInstance::serverless_v2("Writer");
/// let shop = DatabaseCluster::new(Engine::aurora_postgres("17.4"), &vpc, writer)
///     .reader(ClusterInstance::serverless_v2("Reader").scale_with_writer(true))
///     .max_capacity(8.0);
/// stack.add("Shop", shop.storage_encrypted(true));
///
/// Template::of(&stack).has_count("AWS::RDS::DBCluster", 1).has_count("AWS::RDS::DBInstance", 2);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct DatabaseCluster {
    engine: Engine,
    vpc: Topology,
    writer: ClusterInstance,
    readers: Vec<ClusterInstance>,
    settings: Settings,
    insights: Insights,
    properties: Properties<cfn::DBCluster>,
    parameters: Parameters,
    credentials: Option<Credentials>,
    min_capacity: Option<f64>,
    max_capacity: Option<f64>,
    pause_after: Option<Duration>,
}

impl DatabaseCluster {
    /// A new cluster of this engine in this VPC, with this instance as its first writer.
    pub fn new(engine: Engine, vpc: &impl Network, writer: ClusterInstance) -> Self {
        Self {
            engine,
            vpc: vpc.topology(),
            writer,
            readers: Vec::new(),
            settings: Settings::default(),
            insights: Insights::default(),
            properties: Properties::default(),
            parameters: Parameters::new(),
            credentials: None,
            min_capacity: None,
            max_capacity: None,
            pause_after: None,
        }
    }

    /// The cluster with this identifier, which exists outside the app.
    pub fn existing(identifier: impl Into<Expr<String>>) -> ExistingDatabase<DatabaseClusterRef> {
        ExistingDatabase::new(identifier.into(), DatabaseClusterRef)
    }

    shared_setters!();

    setters! {
        /// Its master user: by default `postgres` or `admin`, with a password in a new secret.
        credentials: Credentials;
        /// The minimum capacity of each serverless instance, in ACUs and in steps of 0.5; 0.5 by
        /// default. With 0, an idle instance pauses.
        min_capacity: f64;
        /// The maximum capacity of each serverless instance, in ACUs, up to 256; 2 by default.
        max_capacity: f64;
        /// How long a serverless instance is idle before it pauses; five minutes by default.
        pause_after: Duration;
    }

    properties! {
        /// The database that is created in it.
        database_name: Into<Expr<String>> => database_name;
        /// Whether the Data API is enabled. The handle's `grant_data_api` turns this on.
        data_api: bool => enable_http_endpoint;
        /// Its storage configuration; Aurora Standard by default.
        storage_type: ClusterStorage => storage_type;
        /// Whether readers pass writes on to the writer.
        local_write_forwarding: bool => enable_local_write_forwarding;
        /// How far Aurora MySQL can be rewound, up to 72 hours.
        backtrack_window: Duration => backtrack_window,
            |scope| scope.seconds("the backtrack window", backtrack_window, 0..=259_200);
    }

    /// Adds an instance that serves reads, and can take over from the writer.
    pub fn reader(mut self, reader: ClusterInstance) -> Self {
        self.readers.push(reader);
        self
    }

    /// Sets a parameter of its engine, in a parameter group of its own.
    pub fn parameter(mut self, name: impl Into<String>, value: impl Into<Expr<String>>) -> Self {
        self.parameters.insert(name.into(), value.into());
        self
    }

    fn check(&self, scope: &Scope) {
        self.engine.check(scope, true);
        self.settings.check(scope);
        self.insights.check(scope);
        let known = self.engine.cluster_logs();
        for log in self.settings.logs.iter().filter(|log| !known.contains(&log.as_str())) {
            scope.error(format!(
                "{} has no log {log:?}, only {}",
                self.engine.name,
                known.join(", ")
            ));
        }
        if self.writer.has_tier() {
            scope.error("only a reader has a `promotion_tier` or `scale_with_writer`");
        }
        if !self.readers.is_empty() && self.readers.iter().all(ClusterInstance::scales_alone) {
            scope.warn(
                "no reader would have the writer's capacity after a failover; \
                 call `scale_with_writer(true)` on one",
            );
        }
    }

    fn scaling(&self, scope: &Scope) -> Option<shape::ServerlessV2ScalingConfiguration> {
        if !self.readers.iter().chain([&self.writer]).any(ClusterInstance::is_serverless) {
            if self.min_capacity.or(self.max_capacity).is_some() || self.pause_after.is_some() {
                scope.error(
                    "capacities and `pause_after` are for a cluster with a serverless instance",
                );
            }
            return None;
        }
        let (least, most) = (self.min_capacity.unwrap_or(0.5), self.max_capacity.unwrap_or(2.0));
        let is_in_halves = [least, most].iter().all(|units| (units * 2.0).fract() == 0.0);
        if !(is_in_halves && (1.0..=256.0).contains(&most) && (0.0..=most).contains(&least)) {
            scope.error(format!(
                "the capacity must go in halves from 0 or more up to between 1 and 256, \
                 not from {least} to {most}"
            ));
        }
        if self.pause_after.is_some() && !self.engine.can_pause() {
            scope.error("this version of the engine cannot pause");
        }
        let pause = self.pause_after.map(|time| scope.seconds("the idle time", time, 300..=86_400));
        let scaling = shape::ServerlessV2ScalingConfiguration::new();
        Some(scaling.min_capacity(least).max_capacity(most).seconds_until_auto_pause(pause))
    }

    fn parameter_group_name(&self, scope: &Scope) -> Expr<String> {
        let (given, parameters) = (self.settings.parameter_group.clone(), self.parameters.clone());
        match ParameterGroup::given_or_own(scope, "ParameterGroup", &self.engine, given, parameters)
        {
            Some(group) => group.name_for_clusters(),
            None => format!("default.{}", self.engine.family(scope)).into(),
        }
    }

    fn describe(&self, scope: &Scope) -> cfn::DBCluster {
        let Self { engine, settings, insights, .. } = self;
        let usual_port = (engine.product == Product::Postgres).then(|| 5432.into());
        cfn::DBCluster::new()
            .copy_tags_to_snapshot(true)
            .db_cluster_identifier(settings.name(scope))
            .db_cluster_parameter_group_name(self.parameter_group_name(scope))
            .deletion_protection(settings.is_retained().then_some(true))
            .enable_cloudwatch_logs_exports(unless_empty(&settings.logs))
            .engine(engine.name)
            .engine_version(engine.version.clone())
            .kms_key_id(settings.encryption_key.as_ref().map(KeyRef::arn))
            .performance_insights_enabled(insights.is_on())
            .performance_insights_kms_key_id(insights.key_arn())
            .performance_insights_retention_period(insights.days())
            .port(settings.port.clone().or(usual_port))
            .serverless_v2_scaling_configuration(self.scaling(scope))
            .storage_encrypted(settings.is_encrypted())
    }
}

impl Construct for DatabaseCluster {
    type Ref = DatabaseClusterRef;

    fn build(mut self, scope: &Scope) -> DatabaseClusterRef {
        self.check(scope);
        let credentials = self.credentials.take();
        let Self { engine, vpc, settings, .. } = &self;
        let subnets = vpc.select(scope, &settings.subnets.clone().unwrap_or_default());
        if subnets.subnets.len() == 1 && !vpc.is_pending {
            scope.error("a cluster needs subnets in at least two zones");
        }
        let about = format!("Subnets for {} database", scope.node().id());
        let subnet_group = settings.subnet_group_name(scope, "Subnets", vpc, about);
        let groups = settings.groups(scope, vpc, "RDS security group");
        let resource = self.describe(scope);
        let monitoring = settings.monitoring(scope);
        let login = credentials.unwrap_or_else(|| Credentials::usual(engine)).bind(scope);
        let key = |arn| shape::MasterUserSecret::new().kms_key_id(arn);
        let resource = resource
            .db_subnet_group_name(&subnet_group)
            .manage_master_user_password(login.is_managed.then_some(true))
            .master_user_password(login.password.clone())
            .master_user_secret(login.managed_key_arn().map(key))
            .master_username(&login.username)
            .vpc_security_group_ids(groups.iter().map(SecurityGroupRef::id));
        let resource = scope.part("Resource", self.properties.apply(resource, scope));
        resource.set_removal_policy(settings.removal_policy.unwrap_or(RemovalPolicy::Snapshot));

        let (id, managed) = (resource.reference(), resource.attr_master_user_secret_secret_arn());
        let secret = login.secret_for(scope, &id, AttachmentTarget::RdsCluster, managed);
        settings.retain_logs(scope, "cluster", &id);
        let insights = &self.insights;
        let host =
            Host { scope, id: &id, engine, settings, insights, subnets, subnet_group, monitoring };
        let writer = self.writer.add(&host, true);
        self.readers.iter().for_each(|reader| reader.add(&host, false).depends_on(&writer));

        let endpoint = (resource.attr_endpoint_address(), resource.attr_endpoint_port().cast());
        let own =
            Own { resource: resource.resource(), vpc: self.vpc, subnets: self.settings.subnets };
        DatabaseClusterRef(Database {
            reader_address: Some(resource.attr_read_endpoint_address()),
            resource_id: Some(resource.attr_db_cluster_resource_id()),
            engine: Some(self.engine),
            secret,
            own: Some(own),
            ..Database::new(scope, id, Some(endpoint), groups)
        })
    }
}
