use kumiki_cdk::ec2::{Connectable, Peer, SecurityGroup, Vpc};
use kumiki_cdk::iam::{Principal, Role};
use kumiki_cdk::rds::{
    ClusterInstance, Credentials, DatabaseCluster, DatabaseInstance, DatabaseSecret, Engine,
    EngineOption, OptionGroup, OracleEdition, ParameterGroup, ReadReplica, Rotation, SubnetGroup,
};
use kumiki_cdk::{cloudwatch::Alarm, events::Rule, prelude::*, secretsmanager::AttachmentTarget};

pub fn build(app: &App) {
    let stack = app.add("Data", Stack::new());
    let vpc = stack.add("Vpc", Vpc::new().nat_gateways(1).restrict_default_security_group(false));

    let engine = Engine::postgres("17.4");
    let strict =
        stack.add("Strict", ParameterGroup::new(engine.clone()).parameter("rds.force_ssl", 1));
    let shop = DatabaseInstance::new(engine, &vpc)
        .instance_type("t4g.micro")
        .credentials(Credentials::generated("shop"))
        .parameter_group(&strict)
        .subnet_group(&stack.add("Subnets", SubnetGroup::new(&vpc, "Shared")));
    let shop = stack.add("Shop", shop.database_name("shop"));
    strict.set_parameter("work_mem", 8192);
    let reader =
        stack.add("Reader", DatabaseSecret::new("reader").master_secret(shop.secret().unwrap()));
    let reader = reader.attach(shop.identifier(), AttachmentTarget::RdsInstance);
    shop.add_multi_user_rotation(
        "Readers",
        &reader,
        Rotation::new().every(Duration::from_hours(7 * 24)),
    );
    stack.add("Reports", ReadReplica::new(&shop, "m7g.large", &vpc));
    let oracle = Engine::oracle(OracleEdition::Standard2, "19");
    let options =
        OptionGroup::new(oracle.clone()).option(EngineOption::new("OEM").port(1158, &vpc));
    let options = stack.add("Options", options);
    options.connections_of("OEM").unwrap().allow_from(&Peer::ipv4("10.0.0.0/8"));
    stack.add(
        "Restored",
        DatabaseInstance::new(oracle, &vpc).option_group(&options).snapshot("monday"),
    );
    shop.on_event("Events", Rule::new());

    let aurora = Engine::aurora_mysql("3.08.0");
    let writer = ClusterInstance::provisioned("Writer", "r7g.large");
    let orders = DatabaseCluster::new(aurora.clone(), &vpc, writer)
        .reader(ClusterInstance::serverless_v2("Reader").scale_with_writer(true))
        .max_capacity(8.0);
    let orders = stack.add("Orders", orders.removal_policy(RemovalPolicy::Retain));
    let old = |id| ClusterInstance::provisioned(id, "t3.medium").from_instance_props(true);
    stack.add("Old", DatabaseCluster::new(aurora, &vpc, old("Instance1")).reader(old("Instance2")));
    stack.add("Alarm0", Alarm::new(shop.metric_free_storage_space(), 1, 1));
    stack.add("Alarm1", Alarm::new(orders.metric_acu_utilization(), 1, 1));

    let api = app.add("Api", Stack::new());
    let role = api.add("Role", Role::new(Principal::service("ec2.amazonaws.com")));
    let servers = api.add("Servers", SecurityGroup::new(&vpc));
    servers.allow_to(&shop);
    servers.allow_to(&orders);
    shop.grant_connect(&role, None::<&str>);
    orders.grant_data_api(&role);
    api.output("Hosts", format!("{}:{} {}", shop.address(), shop.port(), orders.reader_address()));
}
