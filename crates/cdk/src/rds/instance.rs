//! The descriptions of instances and of their replicas.

use super::credentials::Login;
use super::engine::Product;
use super::groups::Parameters;
use super::handle::{Database, Own};
use super::settings::{Insights, Settings, class_of, shared_setters};
use super::{
    CertificateAuthority, Credentials, DatabaseInstanceRef, Engine, ExistingDatabase, NetworkType,
    OptionGroupRef, ParameterGroup, cfn,
};
use crate::author::{Validate, setters};
use crate::ec2::InstanceType;
use crate::kms::KeyRef;
use crate::network::{Network, SecurityGroupRef, Topology};
use crate::properties::{Properties, named_values, properties, setters_in, unless_empty};
use crate::secretsmanager::AttachmentTarget;
use crate::{Construct, Expr, RemovalPolicy, Scope};

const REPLICA_RESOURCE_ID: &str =
    "@aws-cdk/aws-rds:setCorrectValueForDatabaseInstanceReadReplicaInstanceResourceId";

named_values! {
    /// The kind of an instance's volume.
    pub enum StorageType {
        /// Magnetic.
        Standard = "standard",
        /// General purpose, with IOPS that grow with its size. This is the default.
        Gp2 = "gp2",
        /// General purpose, with IOPS and throughput that can be set.
        Gp3 = "gp3",
        /// Provisioned IOPS.
        Io1 = "io1",
        /// Provisioned IOPS, with lower latency.
        Io2 = "io2",
    }

    /// How an engine is licensed.
    pub enum LicenseModel {
        /// The price includes the license.
        Included = "license-included",
        /// You have one.
        BringYourOwn = "bring-your-own-license",
        /// The GNU General Public License.
        GeneralPublic = "general-public-license",
    }
}

#[derive(Clone, Debug, Default)]
struct Machine {
    storage_gib: Option<u32>,
    storage_type: Option<StorageType>,
    iops: Option<u32>,
    throughput_mibps: Option<u32>,
    multi_az: Option<bool>,
    availability_zone: Option<Expr<String>>,
    option_group: Option<OptionGroupRef>,
}

impl Machine {
    fn apply(self, resource: cfn::DBInstance, scope: &Scope) -> cfn::DBInstance {
        use StorageType::{Gp2, Gp3, Io1, Io2};
        let kind = self.storage_type.unwrap_or(Gp2);
        if self.iops.is_some() && !matches!(kind, Gp3 | Io1 | Io2) {
            scope.error("`iops` needs the storage type `Gp3`, `Io1` or `Io2`");
        }
        if self.throughput_mibps.is_some() && kind != Gp3 {
            scope.error("`throughput_mibps` needs the storage type `Gp3`");
        }
        if self.throughput_mibps.zip(self.iops).is_some_and(|(mibps, iops)| mibps > iops / 4) {
            scope.error("the throughput in MiB a second can be at most a quarter of the IOPS");
        }
        if self.multi_az == Some(true) && self.availability_zone.is_some() {
            scope.error("an instance with `multi_az` cannot have an `availability_zone`");
        }
        resource
            .allocated_storage(self.storage_gib)
            .availability_zone(self.availability_zone)
            .iops(self.iops.or(matches!(kind, Io1 | Io2).then_some(1_000)))
            .multi_az(self.multi_az)
            .option_group_name(self.option_group.as_ref().map(OptionGroupRef::name))
            .storage_throughput(self.throughput_mibps)
            .storage_type(kind)
    }
}

/// Writes the setters that an instance and a replica share, and the part of `build` that uses them.
macro_rules! instance_settings {
    () => {
        shared_setters!();

        setters_in! { machine;
            /// The size of its volume; 100 by default, and its source's in a replica.
            storage_gib: u32;
            /// The kind of its volume.
            storage_type: StorageType;
            /// Its provisioned IOPS; 1,000 by default for `Io1` and `Io2`.
            iops: u32;
            /// The throughput of a `Gp3` volume.
            throughput_mibps: u32;
            /// Whether it is a Multi-AZ deployment, with a standby in another Availability Zone.
            multi_az: bool;
            /// Its Availability Zone.
            availability_zone: Into<Expr<String>>;
            /// Its option group.
            option_group: Handle<OptionGroupRef>;
        }

        properties! {
            /// Enables storage autoscaling, up to this size.
            max_storage_gib: u32 => max_allocated_storage;
            /// Whether it has a public address. Its security groups still decide who connects.
            publicly_accessible: bool => publicly_accessible;
            /// The certificate authority of its TLS certificate.
            certificate_authority: CertificateAuthority => ca_certificate_identifier;
            /// Whether changes are applied immediately, which is the default, or in the next
            /// maintenance window.
            apply_immediately: bool => apply_immediately;
        }

        /// Adds the groups and the role that it needs, and describes the resource so far.
        fn begin(&self, scope: &Scope) -> (cfn::DBInstance, Vec<SecurityGroupRef>) {
            let (resource, groups) = begin(scope, &self.vpc, &self.settings, &self.insights);
            (self.properties.apply(self.machine.clone().apply(resource, scope), scope), groups)
        }
    };
}

fn begin(
    scope: &Scope,
    vpc: &Topology,
    settings: &Settings,
    insights: &Insights,
) -> (cfn::DBInstance, Vec<SecurityGroupRef>) {
    settings.check(scope);
    insights.check(scope);
    let about = |kind: &str| format!("{kind} group for {} database", scope.node().id());
    let subnet_group = settings.subnet_group_name(scope, "SubnetGroup", vpc, about("Subnet"));
    let groups = settings.groups(scope, vpc, &about("Security"));
    let (interval, role) = settings.monitoring(scope);
    let resource = cfn::DBInstance::new()
        .copy_tags_to_snapshot(true)
        .db_instance_identifier(settings.name(scope))
        .db_subnet_group_name(subnet_group)
        .deletion_protection(settings.is_retained().then_some(true))
        .enable_cloudwatch_logs_exports(unless_empty(&settings.logs))
        .enable_performance_insights(insights.is_on())
        .kms_key_id(settings.encryption_key.as_ref().map(KeyRef::arn))
        .monitoring_interval(interval)
        .monitoring_role_arn(role)
        .performance_insights_kms_key_id(insights.key_arn())
        .performance_insights_retention_period(insights.days())
        .port(settings.port.as_ref().map(ToString::to_string))
        .publicly_accessible(settings.is_public())
        .storage_encrypted(settings.is_encrypted())
        .vpc_security_groups(groups.iter().map(SecurityGroupRef::id));
    (resource, groups)
}

fn finish(
    scope: &Scope,
    resource: cfn::DBInstance,
    groups: Vec<SecurityGroupRef>,
    vpc: Topology,
    settings: Settings,
) -> (cfn::DBInstanceRef, Database) {
    let parameters = settings.parameter_group.as_ref().map(|group| group.name_for_instances());
    let resource = resource.db_parameter_group_name(parameters);
    let resource = scope.part("Resource", resource);
    resource.set_removal_policy(settings.removal_policy.unwrap_or(RemovalPolicy::Snapshot));
    settings.retain_logs(scope, "instance", &resource.reference());

    let endpoint = (resource.attr_endpoint_address(), resource.attr_endpoint_port().cast());
    let own = Own { resource: resource.resource(), vpc, subnets: settings.subnets };
    let database = Database::new(scope, resource.reference(), Some(endpoint), groups);
    let resource_id = Some(resource.attr_dbi_resource_id());
    (resource, Database { own: Some(own), resource_id, ..database })
}

/// An RDS database instance. The [module](super) has an example.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct DatabaseInstance {
    engine: Engine,
    vpc: Topology,
    settings: Settings,
    insights: Insights,
    machine: Machine,
    properties: Properties<cfn::DBInstance>,
    parameters: Parameters,
    instance_type: Option<InstanceType>,
    credentials: Option<Credentials>,
    snapshot: Option<Expr<String>>,
}

impl DatabaseInstance {
    /// A new instance of this engine in this VPC.
    pub fn new(engine: Engine, vpc: &impl Network) -> Self {
        let (settings, insights, machine, properties, parameters) = Default::default();
        let (instance_type, credentials, snapshot, vpc) = (None, None, None, vpc.topology());
        Self {
            engine,
            vpc,
            settings,
            insights,
            machine,
            properties,
            parameters,
            instance_type,
            credentials,
            snapshot,
        }
    }

    /// The instance with this identifier, which exists outside the app.
    pub fn existing(identifier: impl Into<Expr<String>>) -> ExistingDatabase<DatabaseInstanceRef> {
        ExistingDatabase::new(identifier.into(), DatabaseInstanceRef)
    }

    instance_settings!();

    setters! {
        /// Its size, such as `t4g.micro`; `m5.large` by default.
        instance_type: Into<InstanceType>;
        /// Its master user: by default `postgres` or `admin`, with a password in a new secret.
        credentials: Credentials;
        /// Restores it from this snapshot, whose encryption and master user it keeps. `credentials`
        /// then only change the password. Changing or removing this replaces the instance.
        snapshot: Into<Expr<String>>;
    }

    properties! {
        /// The database that is created in it.
        database_name: Into<Expr<String>> => db_name;
        /// Whether a change of its engine's version may be a major one.
        allow_major_version_upgrade: bool => allow_major_version_upgrade;
        /// How its engine is licensed.
        license_model: LicenseModel => license_model;
        /// The time zone of SQL Server.
        timezone: Into<Expr<String>> => timezone;
        /// The character set of Oracle Database.
        character_set: Into<Expr<String>> => character_set_name;
    }

    /// Sets a parameter of its engine, in a parameter group of its own.
    pub fn parameter(mut self, name: impl Into<String>, value: impl Into<Expr<String>>) -> Self {
        self.parameters.insert(name.into(), value.into());
        self
    }

    fn check(&self, scope: &Scope) {
        self.engine.check(scope, false);
        check_support(scope, Some(&self.engine), &self.properties);
        if self.properties.has("timezone") && self.engine.product != Product::SqlServer {
            scope.error("only SQL Server has a `timezone`; set a parameter of the engine");
        }
        if self.snapshot.is_some() && self.settings.is_encrypted().is_some() {
            scope.error("an instance that is restored is encrypted as its snapshot is");
        }
    }

    fn with_login(&self, resource: cfn::DBInstance, login: &Login) -> cfn::DBInstance {
        let key = |arn| cfn::db_instance::MasterUserSecret::new().kms_key_id(arn);
        resource
            .manage_master_user_password(login.is_managed.then_some(true))
            .master_user_password(login.password.clone())
            .master_user_secret(login.managed_key_arn().map(key))
            .master_username(self.snapshot.is_none().then_some(&login.username))
    }
}

fn check_support(scope: &Scope, engine: Option<&Engine>, properties: &Properties<cfn::DBInstance>) {
    let has_none = |engine: &Engine| !matches!(engine.product, Product::MySql | Product::Postgres);
    if properties.has("extended_support") && engine.is_some_and(has_none) {
        scope.error("only MySQL and PostgreSQL have `extended_support`");
    }
}

impl Construct for DatabaseInstance {
    type Ref = DatabaseInstanceRef;

    fn build(mut self, scope: &Scope) -> DatabaseInstanceRef {
        self.check(scope);
        self.machine.storage_gib.get_or_insert(100);
        let (resource, groups) = self.begin(scope);
        let engine = self.engine.clone();
        let (given, parameters) = (self.settings.parameter_group.take(), self.parameters.clone());
        self.settings.parameter_group =
            ParameterGroup::given_or_own(scope, "ParameterGroup", &engine, given, parameters);
        let usual = self.snapshot.is_none().then(|| Credentials::usual(&engine));
        let login = self.credentials.take().or(usual).map(|credentials| credentials.bind(scope));

        let size = self.instance_type.take().unwrap_or_else(|| "m5.large".into());
        let resource = resource
            .db_instance_class(class_of(scope, &size))
            .db_snapshot_identifier(self.snapshot.clone())
            .engine(engine.name)
            .engine_version(engine.version.clone());
        let resource = login.iter().fold(resource, |it, login| self.with_login(it, login));
        let (resource, database) = finish(scope, resource, groups, self.vpc, self.settings);

        let managed = resource.attr_master_user_secret_secret_arn();
        let (id, kind) = (resource.reference(), AttachmentTarget::RdsInstance);
        let secret = login.and_then(|login| login.secret_for(scope, &id, kind, managed));
        DatabaseInstanceRef(Database { engine: Some(engine), secret, ..database })
    }
}

/// A read replica of an instance. It has its source's users, and no secret.
///
/// ```
/// use kumiki_cdk::rds::{DatabaseInstance, Engine, ReadReplica};
/// use kumiki_cdk::{assertions::Template, ec2, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let vpc = stack.add("Vpc", ec2::Vpc::new());
/// let shop = stack.add("Shop", DatabaseInstance::new(Engine::mysql("8.4"), &vpc));
/// // RDS takes no final snapshot of a replica.
/// let reports = ReadReplica::new(&shop, "m7g.large", &vpc).removal_policy(RemovalPolicy::Destroy);
/// stack.add("Reports", reports);
///
/// Template::of(&stack).has_count("AWS::RDS::DBInstance", 2);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct ReadReplica {
    source: DatabaseInstanceRef,
    size: InstanceType,
    vpc: Topology,
    settings: Settings,
    insights: Insights,
    machine: Machine,
    properties: Properties<cfn::DBInstance>,
}

impl ReadReplica {
    /// A new replica of `source`, of this size and in this VPC.
    pub fn new(
        source: &DatabaseInstanceRef,
        instance_type: impl Into<InstanceType>,
        vpc: &impl Network,
    ) -> Self {
        let (settings, insights, machine, properties) = Default::default();
        let (source, size, vpc) = (source.clone(), instance_type.into(), vpc.topology());
        Self { source, size, vpc, settings, insights, machine, properties }
    }

    instance_settings!();
}

impl Construct for ReadReplica {
    type Ref = DatabaseInstanceRef;

    fn build(self, scope: &Scope) -> DatabaseInstanceRef {
        let engine = self.source.0.engine.as_ref();
        check_support(scope, engine, &self.properties);
        let has_none =
            |engine: &Engine| !matches!(engine.product, Product::MySql | Product::MariaDb);
        if self.properties.has("backup_days") && engine.is_some_and(has_none) {
            scope.error("only a replica of MySQL or MariaDB can have `backup_days`");
        }
        let (resource, groups) = self.begin(scope);
        let resource = resource
            .db_instance_class(class_of(scope, &self.size))
            .source_db_instance_identifier(self.source.arn());
        let (resource, mut database) = finish(scope, resource, groups, self.vpc, self.settings);
        if !scope.flag(REPLICA_RESOURCE_ID) {
            database.resource_id = Some(resource.attr_db_instance_arn());
        }
        DatabaseInstanceRef(database)
    }
}
