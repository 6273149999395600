use kumiki_cdk::ec2::{
    Connectable, FlowLog, FlowLogFiles, GatewayEndpoint, GatewayService, InterfaceEndpoint, Nat,
    Peer, Port, Route, Router, SecurityGroup, Subnet, SubnetGroup, SubnetKind, SubnetRef, Subnets,
    Topology, Vpc,
};
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::{lookup, prelude::*};

pub fn build(app: &App) {
    let [base, api] = ["Base", "Api"].map(|id| app.add(id, Stack::new()));
    let groups = [
        SubnetGroup::public("Web").mask(24),
        SubnetGroup::private("App"),
        SubnetGroup::isolated("Data").mask(28),
    ];
    let vpc = base.add("Vpc", Vpc::new().cidr("10.8.0.0/16").subnet_groups(groups).nat_gateways(1));
    vpc.add("S3", GatewayEndpoint::new(&vpc, GatewayService::S3));
    let secrets = vpc.add("Secrets", InterfaceEndpoint::aws(&vpc, "secretsmanager").open(false));
    vpc.add("Logs", FlowLog::of_vpc(&vpc));
    vpc.add("Files", FlowLog::of_vpc(&vpc).files(FlowLogFiles::new().parquet(true)));
    let office = Route::via(Router::TransitGateway("tgw-1".into())).to("192.168.0.0/16");
    vpc.add_route("Office", Subnets::group("App"), &office);
    let database = base.add("Database", SecurityGroup::new(&vpc).allow_all_outbound(false));
    database.allow_port_from(&Peer::ipv4(vpc.cidr()), Port::icmp_ping().described("Ping"));

    let function = || Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let reader = function().vpc(&vpc).vpc_subnets(Subnets::group("App")).allow_all_outbound(false);
    let reader = api.add("Reader", reader);
    reader.allow_to(&secrets);
    reader.allow_port_to(&database, Port::tcp(5432));

    let known = app.add("Known", Stack::new().env(super::env()));
    let main = known.add("Main", Vpc::existing(&known.lookup(lookup::vpc().named("main"))));
    main.add("Queues", InterfaceEndpoint::aws(&main, "sqs"));
    let way_out = Route::via(Router::Gateway("igw-1".into()));
    let extra =
        Subnet::new(main.id(), "us-east-1a", "10.0.9.0/24").way_out("DefaultRoute", way_out);
    let extra = known.add("Extra", extra.nat_gateway(true));
    known.add("Inside", function().vpc(&main).vpc_subnets(Subnets::only([&extra])));
    let subnet = SubnetRef::new("subnet-9", "us-east-1a", SubnetKind::Isolated);
    let written = Topology::new("vpc-9", [subnet.with_route_table("rtb-9")]);
    known.add("Tables", GatewayEndpoint::new(&written, GatewayService::DynamoDb));
    let cheap =
        known.add("Cheap", Vpc::new().nat(Nat::Instances("t4g.nano".into())).nat_gateways(1));
    let routers = cheap.nat_security_group().unwrap();
    routers.allow_port_from(&Peer::ipv4(cheap.cidr()), Port::all_traffic());
}
