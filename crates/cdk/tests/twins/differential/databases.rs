//! Entries for RDS.

use kumiki_cdk::ec2::Connectable;
use kumiki_cdk::iam::RoleRef;
use kumiki_cdk::logs::Retention;
use kumiki_cdk::rds::*;
use kumiki_cdk::{SecretValue, prelude::*};

use super::case::Case;
use super::choices::*;
use super::places::{security_group, subnets, vpc};

fn size(name: &'static str) -> Choices<&'static str> {
    spelt([(name, format!("new aws_ec2.InstanceType('{name}')"))])
}

fn engine(case: &Case) -> Both<Engine> {
    let of = |name: &str, versions: &str, version: &str| {
        format!("{name}({{ version: aws_rds.{versions}EngineVersion.VER_{version} }})")
    };
    let all = spelt([
        (Engine::postgres("17"), of("postgres", "Postgres", "17")),
        (Engine::postgres("9.6.24"), of("postgres", "Postgres", "9_6_24")),
        (Engine::postgres(None), "POSTGRES".into()),
        (Engine::mysql("8.4.10"), of("mysql", "Mysql", "8_4_10")),
        (Engine::mariadb("11.8.6"), of("mariaDb", "MariaDb", "11_8_6")),
        (Engine::oracle(OracleEdition::Standard2, "19"), of("oracleSe2", "Oracle", "19")),
        (Engine::oracle(OracleEdition::Enterprise, "12.1"), of("oracleEe", "Oracle", "12_1")),
        (Engine::sql_server(SqlServerEdition::Web, "16.00"), of("sqlServerWeb", "SqlServer", "16")),
    ]);
    case.draw(all).within("aws_rds.DatabaseInstanceEngine.$")
}

fn aurora(case: &Case) -> Both<Engine> {
    let of = |name: &str, version: &str| {
        format!("aurora{name}({{ version: aws_rds.Aurora{name}EngineVersion.VER_{version} }})")
    };
    let all = spelt([
        (Engine::aurora_postgres("17.4"), of("Postgres", "17_4")),
        (Engine::aurora_postgres("15.4"), of("Postgres", "15_4")),
        (Engine::aurora_mysql("3.08.0"), of("Mysql", "3_08_0")),
        (Engine::aurora_mysql("2.11.1"), of("Mysql", "2_11_1")),
        (Engine::aurora_mysql(None), "AURORA_MYSQL".into()),
    ]);
    let wrong = spelt([(Engine::aurora_postgres(None), "AURORA_POSTGRESQL")]);
    case.draw(all.or_wrong(wrong)).within("aws_rds.DatabaseClusterEngine.$")
}

/// The JavaScript is an object of a database's properties.
fn credentials(case: &Case) -> Both<Credentials> {
    let generated = |credentials, function: &str| {
        case.describe(credentials)
            .set("secretName", plain(["login"]), Credentials::secret_name)
            .link("encryptionKey", Credentials::encryption_key)
            .set("excludeCharacters", plain(["\"@/"]), Credentials::exclude_characters)
            .set(
                "replicaRegions",
                spelt([("sa-east-1", "[{ region: 'sa-east-1' }]")]),
                Credentials::replica,
            )
            .done()
            .within(&format!("{function}('shop', $)"))
    };
    let secret = || {
        case.describe(DatabaseSecret::new("own"))
            .with("username: 'own'")
            .set("dbname", || case.text(plain(["shop"])), DatabaseSecret::database_name)
            .set("replaceOnPasswordCriteriaChanges", flag(), DatabaseSecret::replace_on_change)
            .add("aws_rds.DatabaseSecret")
    };
    let credentials = match case.below(6) {
        0 => generated(Credentials::generated("shop"), "fromGeneratedSecret"),
        1 => generated(Credentials::username("shop"), "fromUsername"),
        2 => secret().map(|it| Credentials::secret(&it)).within("fromSecret($)"),
        3 => secret().map(|it| Credentials::secret_of("own", &it)).within("fromSecret($, 'own')"),
        4 => both(
            Credentials::password("shop", SecretValue::secrets_manager("s")),
            "fromPassword('shop', SecretValue.secretsManager('s'))",
        ),
        _ => {
            let managed = case.describe(Credentials::managed("shop")).with("username: 'shop'");
            let managed = managed.link("encryptionKey", Credentials::encryption_key).done();
            return managed.within("{ manageMasterUserPassword: true, credentials: $ }");
        }
    };
    credentials.within("{ credentials: aws_rds.Credentials.$ }")
}

fn parameter_group(case: &Case, engine: &Both<Engine>) -> Both<ParameterGroupRef> {
    if case.one_in(4) {
        let js = "aws_rds.ParameterGroup.fromParameterGroupName($, 'old')";
        return case.add(ParameterGroup::existing("old"), js);
    }
    case.describe(ParameterGroup::new(engine.rust.clone()))
        .with(format!("engine: {}", engine.js))
        .set("parameters", spelt([("1", "{ a: '1' }")]), |it, one| it.parameter("a", one))
        .set("name", plain(["tuned"]), ParameterGroup::name)
        .set("description", plain(["Tuned"]), ParameterGroup::description)
        .set("removalPolicy", removal(), ParameterGroup::removal_policy)
        .add("aws_rds.ParameterGroup")
}

fn option_group(case: &Case) -> Both<OptionGroupRef> {
    let (engine, vpc) = (engine(case), vpc(case));
    let option = case
        .describe(EngineOption::new("OEM"))
        .with("name: 'OEM'")
        .odds(2)
        .set("version", plain(["1.0"]), EngineOption::version)
        .set("settings", spelt([("b", "{ a: 'b' }")]), |it, b| it.setting("a", b))
        .set("port", spelt([(1158, format!("1158, vpc: {}", vpc.js))]), |it, port| {
            it.port(port, &vpc.rust)
        })
        .done();
    case.describe(OptionGroup::new(engine.rust).option(option.rust))
        .with(format!("engine: {}, configurations: [{}]", engine.js, option.js))
        .set("optionGroupName", plain(["extras"]), OptionGroup::name)
        .set("description", plain(["Extras"]), OptionGroup::description)
        .add("aws_rds.OptionGroup")
}

fn subnet_group(case: &Case) -> Both<SubnetGroupRef> {
    let vpc = vpc(case);
    case.describe(SubnetGroup::new(&vpc.rust, "Shared"))
        .with(format!("vpc: {}, description: 'Shared'", vpc.js))
        .set("vpcSubnets", subnets(), SubnetGroup::subnets)
        .set("subnetGroupName", || case.text(plain(["Data"])), SubnetGroup::name)
        .set("removalPolicy", removal(), SubnetGroup::removal_policy)
        .add("aws_rds.SubnetGroup")
}

macro_rules! insights {
    ($draft:expr, $kind:ident) => {
        $draft
            .odds(8)
            .set("enablePerformanceInsights", flag(), $kind::performance_insights)
            .set(
                "performanceInsightRetention",
                plain([7, 62, 731]),
                $kind::performance_insights_days,
            )
            .link("performanceInsightEncryptionKey", $kind::performance_insights_key)
            .set(
                "preferredMaintenanceWindow",
                plain(["Sun:03:00-Sun:04:00"]),
                $kind::maintenance_window,
            )
            .set("autoMinorVersionUpgrade", flag(), $kind::auto_minor_version_upgrade)
    };
}

/// Draws the settings that every kind of database has.
macro_rules! database {
    ($case:ident, $kind:ident, $new:expr, $vpc:ident) => {{
        let support = [
            (true, "'open-source-rds-extended-support'"),
            (false, "'open-source-rds-extended-support-disabled'"),
        ];
        let mut draft = insights!($case.describe($new), $kind).with(format!("vpc: {}", $vpc.js));
        draft = match $case.one_in(2) {
            true => draft.odds(3).set("storageEncrypted", flag(), $kind::storage_encrypted),
            false => draft.odds(3).link("storageEncryptionKey", $kind::encryption_key),
        };
        if $case.one_in(5) {
            draft = draft.always(
                "cloudwatchLogsExports",
                plain([["instance"], ["error"]]),
                $kind::export_logs,
            );
            draft = draft.set(
                "cloudwatchLogsRetention",
                spelt([(Retention::OneWeek, "7")]),
                $kind::log_retention,
            );
        }
        if $case.one_in(4) {
            draft =
                draft.always("monitoringInterval", seconds([1, 60]), $kind::monitoring_interval);
            draft = draft.link("monitoringRole", $kind::monitoring_role);
        }
        let snapshot = members("RemovalPolicy", [(RemovalPolicy::Snapshot, "SNAPSHOT")]);
        draft
            .odds(2)
            .set("removalPolicy", removal().or_wrong(snapshot), $kind::removal_policy)
            .odds(5)
            .set("vpcSubnets", subnets(), $kind::subnets)
            .set("subnetGroup", || subnet_group($case), |it, group| it.subnet_group(&group))
            .set(
                "securityGroups",
                || security_group($case).within("[$]"),
                |it, group| it.security_group(&group),
            )
            .set("port", plain([5000]), $kind::port)
            .set("deletionProtection", flag(), $kind::deletion_protection)
            .set("iamAuthentication", flag(), $kind::iam_authentication)
            .set("deleteAutomatedBackups", flag(), $kind::delete_automated_backups)
            .set("copyTagsToSnapshot", flag(), $kind::copy_tags_to_snapshot)
            .set("networkType", spelt([(NetworkType::Dual, "'DUAL'")]), $kind::network_type)
            .odds(12)
            .set("engineLifecycleSupport", spelt(support), $kind::extended_support)
            .odds(5)
    }};
}

/// Draws the settings that an instance and a replica have.
macro_rules! instance {
    ($case:ident, $kind:ident, $new:expr, $vpc:ident) => {{
        use StorageType::*;
        let mut draft = database!($case, $kind, $new, $vpc);
        if $case.one_in(3) {
            draft = draft
                .always(
                    "storageType",
                    spelt([(Gp3, "'gp3'"), (Io1, "'io1'"), (Io2, "'io2'")]),
                    $kind::storage_type,
                )
                .set("iops", plain([3_000]), $kind::iops)
                .set("storageThroughput", plain([750, 751]), $kind::throughput_mibps);
        }
        let authority = (CertificateAuthority::Ecc384G1, "aws_rds.CaCertificate.RDS_CA_ECC384_G1");
        draft
            .set("instanceIdentifier", || $case.text(plain(["Shop"])), $kind::identifier)
            .set("allocatedStorage", plain([20]), $kind::storage_gib)
            .set("maxAllocatedStorage", plain([200]), $kind::max_storage_gib)
            .set("multiAz", flag(), $kind::multi_az)
            .set("availabilityZone", plain(["us-east-1a"]), $kind::availability_zone)
            .set("publiclyAccessible", flag(), $kind::publicly_accessible)
            .set("caCertificate", spelt([authority]), $kind::certificate_authority)
            .set("applyImmediately", flag(), $kind::apply_immediately)
            .set("optionGroup", || option_group($case), |it, group| it.option_group(&group))
            .set("backupRetention", days([0, 7]), $kind::backup_days)
            .set("preferredBackupWindow", plain(["01:00-02:00"]), $kind::backup_window)
    }};
}

/// Perhaps uses a database's handle, of either kind.
macro_rules! use_handle {
    ($case:ident, $database:ident, $can_rotate:literal) => {
        let Both { rust, js } = &$database;
        if $case.one_in(3) {
            let client = security_group($case);
            rust.allow_from(&client.rust);
            $case.write(format!("{js}.connections.allowDefaultPortFrom({})", client.js));
        }
        if $can_rotate && $case.one_in(4) {
            let rotation = $case
                .describe(Rotation::new())
                .set("automaticallyAfter", seconds([4 * 3_600, 86_400]), Rotation::every)
                .set("rotateImmediatelyOnUpdate", flag(), Rotation::rotate_immediately)
                .set("excludeCharacters", plain(["@"]), Rotation::exclude_characters)
                .set("vpcSubnets", subnets(), Rotation::subnets)
                .set(
                    "securityGroup",
                    || security_group($case),
                    |it, group| it.security_group(&group),
                )
                .done();
            rust.add_rotation(rotation.rust);
            $case.write(format!("{js}.addRotationSingleUser({})", rotation.js));
        }
    };
}

fn grant_connect(case: &Case, database: &Both<DatabaseInstanceRef>) {
    if case.one_in(3) {
        let role = case.some::<RoleRef>();
        let user = case.draw(spelt([(Some("app"), "'app'"), (None, "undefined")]));
        database.rust.grant_connect(&role.rust, user.rust);
        case.write(format!("{}.grantConnect({}, {})", database.js, role.js, user.js));
    }
}

pub fn instance(case: &Case) -> Both<DatabaseInstanceRef> {
    use DatabaseInstance as Instance;
    let (engine, vpc) = (engine(case), vpc(case));
    let database = instance!(case, Instance, Instance::new(engine.rust.clone(), &vpc.rust), vpc)
        .with(format!("engine: {}", engine.js))
        .set("instanceType", size("t4g.micro"), Instance::instance_type)
        .set("databaseName", plain(["shop"]), Instance::database_name)
        .set("allowMajorVersionUpgrade", flag(), Instance::allow_major_version_upgrade)
        .set(
            "licenseModel",
            spelt([(LicenseModel::Included, "'license-included'")]),
            Instance::license_model,
        )
        .set("characterSetName", plain(["AL32UTF8"]), Instance::character_set)
        .set(
            "parameterGroup",
            || parameter_group(case, &engine),
            |it, group| it.parameter_group(&group),
        )
        .set("parameters", spelt([("1", "{ a: '1' }")]), |it, one| it.parameter("a", one))
        .odds(16)
        .set("timezone", plain(["UTC"]), Instance::timezone)
        .odds(2)
        .set("...", || credentials(case), Instance::credentials)
        .add("aws_rds.DatabaseInstance");
    use_handle!(case, database, true);
    grant_connect(case, &database);
    case.output(&database, &[("instanceArn", DatabaseInstanceRef::arn)]);
    database
}

pub fn replica(case: &Case) {
    let (source, vpc) = (case.some::<DatabaseInstanceRef>(), vpc(case));
    let database =
        instance!(case, ReadReplica, ReadReplica::new(&source.rust, "m7g.large", &vpc.rust), vpc)
            .with(format!(
                "sourceDatabaseInstance: {}, instanceType: new aws_ec2.InstanceType('m7g.large')",
                source.js
            ))
            .add("aws_rds.DatabaseInstanceReadReplica");
    use_handle!(case, database, false);
    grant_connect(case, &database);
}

pub fn existing_instance(case: &Case) -> Both<DatabaseInstanceRef> {
    let group = security_group(case);
    let database = case
        .describe(
            DatabaseInstance::existing("old").endpoint("host", 5432).security_group(&group.rust),
        )
        .with("instanceIdentifier: 'old', instanceEndpointAddress: 'host', port: 5432")
        .with(format!("securityGroups: [{}]", group.js))
        .odds(2)
        .set("instanceResourceId", plain(["db-1"]), ExistingDatabase::resource_id)
        .import("aws_rds.DatabaseInstance.fromDatabaseInstanceAttributes");
    use_handle!(case, database, false);
    grant_connect(case, &database);
    database
}

fn member(case: &Case, is_serverless: bool, is_reader: bool) -> Both<ClusterInstance> {
    let id = case.id();
    let odds = if is_reader { 2 } else { usize::MAX };
    let (draft, function) = if is_serverless {
        let draft = case.describe(ClusterInstance::serverless_v2(&id)).odds(odds);
        (draft.set("scaleWithWriter", flag(), ClusterInstance::scale_with_writer), "serverlessV2")
    } else {
        let draft = case.describe(ClusterInstance::provisioned(&id, "t3.medium")).odds(odds);
        (
            draft.set(
                "promotionTier",
                plain([0, 15]).or_wrong(plain([16])),
                ClusterInstance::promotion_tier,
            ),
            "provisioned",
        )
    };
    insights!(draft, ClusterInstance)
        .set("instanceIdentifier", plain(["One"]), ClusterInstance::identifier)
        .set("parameters", spelt([("1", "{ a: '1' }")]), |it, one| it.parameter("a", one))
        .set("isFromLegacyInstanceProps", flag(), ClusterInstance::from_instance_props)
        .set("publiclyAccessible", flag(), ClusterInstance::publicly_accessible)
        .set("availabilityZone", plain(["us-east-1a"]), ClusterInstance::availability_zone)
        .set("allowMajorVersionUpgrade", flag(), ClusterInstance::allow_major_version_upgrade)
        .set("applyImmediately", flag(), ClusterInstance::apply_immediately)
        .done()
        .within(&format!("aws_rds.ClusterInstance.{function}('{id}', $)"))
}

pub fn cluster(case: &Case) {
    use DatabaseCluster as Cluster;
    let (engine, vpc, is_serverless) = (aurora(case), vpc(case), case.one_in(2));
    let writer = member(case, is_serverless, false);
    let mut draft =
        database!(case, Cluster, Cluster::new(engine.rust.clone(), &vpc.rust, writer.rust), vpc);
    if is_serverless {
        draft = draft
            .set(
                "serverlessV2MinCapacity",
                plain([0.0, 1.5]).or_wrong(plain([0.3, 9.0])),
                Cluster::min_capacity,
            )
            .set(
                "serverlessV2MaxCapacity",
                plain([8.0]).or_wrong(plain([257.0])),
                Cluster::max_capacity,
            )
            .set(
                "serverlessV2AutoPauseDuration",
                seconds([300]).or_wrong(seconds([299])),
                Cluster::pause_after,
            );
    }
    let database = draft
        .with(format!("engine: {}, writer: {}", engine.js, writer.js))
        .set("clusterIdentifier", || case.text(plain(["Shop"])), Cluster::identifier)
        .set("defaultDatabaseName", plain(["shop"]), Cluster::database_name)
        .set("backup", spelt([(7, "{ retention: Duration.days(7) }")]), Cluster::backup_days)
        .set("enableDataApi", flag(), Cluster::data_api)
        .set(
            "storageType",
            spelt([(ClusterStorage::IoOptimized, "'aurora-iopt1'")]),
            Cluster::storage_type,
        )
        .set("enableLocalWriteForwarding", flag(), Cluster::local_write_forwarding)
        .set("backtrackWindow", seconds([3_600]), Cluster::backtrack_window)
        .set(
            "parameterGroup",
            || parameter_group(case, &engine),
            |it, group| it.parameter_group(&group),
        )
        .set("parameters", spelt([("1", "{ a: '1' }")]), |it, one| it.parameter("a", one))
        .odds(2)
        .set("readers", || member(case, case.one_in(2), true).within("[$]"), Cluster::reader)
        .set("...", || credentials(case), Cluster::credentials)
        .add("aws_rds.DatabaseCluster");
    use_handle!(case, database, true);
    if case.one_in(3) {
        let role = case.some::<RoleRef>();
        database.rust.grant_data_api(&role.rust);
        case.write(format!("{}.grantDataApiAccess({})", database.js, role.js));
    }
}
