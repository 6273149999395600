//! Entries for VPCs, and for what connects things in them.

use kumiki_cdk::Expr;
use kumiki_cdk::ec2::*;
use kumiki_cdk::iam::RoleRef;
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::logs::LogGroupRef;
use kumiki_cdk::s3::BucketRef;

use super::case::Case;
use super::choices::*;

fn groups(case: &Case, is_masked: bool) -> Both<Vec<SubnetGroup>> {
    let all = [
        (SubnetGroup::public("Web"), "name: 'Web', subnetType: 'Public'"),
        (SubnetGroup::private("App"), "name: 'App', subnetType: 'Private'"),
        (SubnetGroup::isolated("Data"), "name: 'Data', subnetType: 'Isolated'"),
        (SubnetGroup::private("Jobs"), "name: 'Jobs', subnetType: 'Private'"),
    ];
    let draw = |(group, js): (SubnetGroup, &str)| {
        let group = case.describe(group).with(js).odds(if is_masked { 1 } else { 2 });
        let group = group.set("cidrMask", plain([20, 24, 28]), SubnetGroup::mask).odds(12);
        let group = group.set("reserved", flag(), SubnetGroup::reserved).odds(30);
        group
            .set("mapPublicIpOnLaunch", plain([false]), SubnetGroup::map_public_ip_on_launch)
            .set("ipv6AssignAddressOnCreation", plain([false]), SubnetGroup::assign_ipv6_address)
            .done()
    };
    let (rust, js): (_, Vec<_>) =
        all.into_iter().take(1 + case.below(4)).map(draw).map(|it| (it.rust, it.js)).unzip();
    both(rust, format!("[{}]", js.join(", ")))
}

pub fn vpc(case: &Case) -> Both<VpcRef> {
    let instances =
        "aws_ec2.NatProvider.instanceV2({ instanceType: new aws_ec2.InstanceType('t3.nano') })";
    let addresses = Nat::GatewaysAt(vec!["eipalloc-1".into(), "eipalloc-2".into()]);
    let nats = spelt([
        (Nat::OpenInstances("t3.nano".into()), instances),
        (
            addresses,
            "aws_ec2.NatProvider.gateway({ eipAllocationIds: ['eipalloc-1', 'eipalloc-2'] })",
        ),
    ]);
    let vpc = case.describe(Vpc::new());
    let vpc = if case.one_in(8) {
        let pool = "aws_ec2.IpAddresses.awsIpamAllocation({ ipv4IpamPoolId: 'pool', ipv4NetmaskLength: 16 })";
        vpc.always("ipAddresses", spelt([(16, pool)]), |vpc, mask| vpc.ipam_pool("pool", mask))
            .always("subnetConfiguration", || groups(case, true), Vpc::subnet_groups)
    } else {
        let cidr =
            || case.draw(plain(["172.16.0.0/16", "10.1.1.0/16"]).or_wrong(plain(["10.0.0.0/29"])));
        vpc.set("ipAddresses", || cidr().within("aws_ec2.IpAddresses.cidr($)"), Vpc::cidr).set(
            "subnetConfiguration",
            || groups(case, false),
            Vpc::subnet_groups,
        )
    };
    let vpc = if case.one_in(10) {
        vpc.always(
            "natGatewayProvider",
            spelt([(Nat::Regional, "aws_ec2.NatProvider.regionalGateway()")]),
            Vpc::nat,
        )
    } else {
        let vpc = vpc.set("natGateways", plain([0, 1, 1, 2, 5]), Vpc::nat_gateways).odds(8);
        vpc.set("natGatewayProvider", nats, Vpc::nat)
    };
    let vpc = vpc
        .odds(2)
        .set("maxAzs", plain([1, 2, 2, 9]), Vpc::max_zones)
        .odds(8)
        .set("reservedAzs", plain([1]), Vpc::reserved_zones)
        .set("vpcName", plain(["shop"]), Vpc::name)
        .set("ipProtocol", spelt([(true, "'Dual_Stack'")]), Vpc::dual_stack)
        .set("createInternetGateway", flag(), Vpc::internet_gateway)
        .set("enableDnsHostnames", plain([false]), Vpc::dns_hostnames)
        .set("enableDnsSupport", flag(), Vpc::dns_support)
        .set("defaultInstanceTenancy", spelt([(Tenancy::Dedicated, "'dedicated'")]), Vpc::tenancy)
        .set("restrictDefaultSecurityGroup", flag(), Vpc::restrict_default_security_group)
        .add("aws_ec2.Vpc");
    case.output(&vpc, &[("vpcArn", VpcRef::arn), ("vpcCidrBlock", VpcRef::cidr)]);
    vpc
}

pub fn subnets() -> Choices<Subnets> {
    spelt([
        (Subnets::public(), "{ subnetType: 'Public' }"),
        (Subnets::private(), "{ subnetType: 'Private' }"),
        (Subnets::default().one_per_zone(), "{ onePerAz: true }"),
    ])
    .or_wrong(spelt([(Subnets::group("Data"), "{ subnetGroupName: 'Data' }")]))
}

pub fn security_group(case: &Case) -> Both<SecurityGroupRef> {
    let vpc = case.some::<VpcRef>();
    case.describe(SecurityGroup::new(&vpc.rust))
        .with(format!("vpc: {}", vpc.js))
        .set("securityGroupName", plain(["web"]), SecurityGroup::name)
        .set("description", plain(["The web servers"]), SecurityGroup::description)
        .set("allowAllIpv6Outbound", flag(), SecurityGroup::allow_all_ipv6_outbound)
        .set("disableInlineRules", flag(), |group, is_off| group.inline_rules(!is_off))
        .odds(2)
        .set("allowAllOutbound", plain([false, false, true]), SecurityGroup::allow_all_outbound)
        .add("aws_ec2.SecurityGroup")
}

pub fn existing_security_group(case: &Case) -> Both<SecurityGroupRef> {
    let id = case.text(plain(["sg-12345678"]));
    let group = case
        .describe(SecurityGroup::existing(id.rust))
        .set("allowAllOutbound", plain([false]), ExistingSecurityGroup::allow_all_outbound)
        .set("mutable", plain([false]), ExistingSecurityGroup::mutable)
        .done();
    case.add(
        group.rust,
        &format!("aws_ec2.SecurityGroup.fromSecurityGroupId($, {}, {})", id.js, group.js),
    )
}

fn port(case: &Case) -> Both<Port> {
    if case.one_in(8) {
        let number =
            case.add(kumiki_cdk::Parameter::number(), "new CfnParameter($, { type: 'Number' })");
        return number
            .map(|it| Port::tcp(it.value().cast::<i64>()))
            .within("aws_ec2.Port.tcp($.valueAsNumber)");
    }
    let ports = [
        (Port::tcp(443), "tcp(443)"),
        (Port::tcp(443), "HTTPS"),
        (Port::tcp_range(1, 9), "tcpRange(1, 9)"),
        (Port::all_tcp(), "allTcp()"),
        (Port::udp(53), "udp(53)"),
        (Port::udp_range(5, 6), "udpRange(5, 6)"),
        (Port::all_udp(), "allUdp()"),
        (Port::icmp(3, Some(4)), "icmpTypeAndCode(3, 4)"),
        (Port::icmp_ping(), "icmpPing()"),
        (Port::all_icmp(), "allIcmp()"),
        (Port::all_icmpv6(), "allIcmpV6()"),
        (Port::all_traffic(), "allTraffic()"),
    ];
    case.draw(members("aws_ec2.Port", ports))
}

fn peer(case: &Case) -> Both<Peer> {
    if case.one_in(4) {
        return case.parameter().map(Peer::ipv4).within("aws_ec2.Peer.ipv4($)");
    }
    let peers = [
        (Peer::any_ipv4(), "anyIpv4()"),
        (Peer::any_ipv6(), "anyIpv6()"),
        (Peer::ipv4("10.0.0.0/8"), "ipv4('10.0.0.0/8')"),
        (Peer::ipv6("2001:db8::/32"), "ipv6('2001:db8::/32')"),
        (Peer::prefix_list("pl-1"), "prefixList('pl-1')"),
        (Peer::security_group_id("sg-87654321"), "securityGroupId('sg-87654321')"),
        (
            Peer::security_group_of("222222222222", "sg-87654321"),
            "securityGroupId('sg-87654321', '222222222222')",
        ),
    ];
    let wrong = members("aws_ec2.Peer", [(Peer::ipv4("10.0.0.1"), "ipv4('10.0.0.1')")]);
    case.draw(members("aws_ec2.Peer", peers).or_wrong(wrong))
}

/// Allows a few connections to and from `own`.
pub fn connect(case: &Case, own: &Both<impl Connectable>) {
    for _ in 0..case.below(5) {
        let other = if case.one_in(2) {
            peer(case).map(|peer| peer.connections())
        } else {
            case.some::<SecurityGroupRef>().map(|group| group.connections())
        };
        let mut port = port(case);
        if case.one_in(4) {
            port = port.map(|port| port.described("Why")).within("$, 'Why'");
        }
        let call = match case.below(7) {
            0..3 => {
                own.rust.allow_port_from(&other.rust, port.rust);
                format!("allowFrom({}, ", other.js)
            }
            3..6 => {
                own.rust.allow_port_to(&other.rust, port.rust);
                format!("allowTo({}, ", other.js)
            }
            _ => {
                own.rust.allow_internally(port.rust);
                "allowInternally(".to_owned()
            }
        };
        case.write(format!("{}.connections.{call}{})", own.js, port.js));
    }
}

pub fn connections(case: &Case) {
    let group = case.some::<SecurityGroupRef>();
    connect(case, &group);
    if case.one_in(4) {
        let later = security_group(case);
        group.rust.connections().add_security_group(&later.rust);
        case.write(format!("{}.connections.addSecurityGroup({})", group.js, later.js));
    }
}

pub fn function_in_vpc(case: &Case) {
    let vpc = case.some::<VpcRef>();
    let function = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let group = || case.some::<SecurityGroupRef>().within("[$]");
    let function = case
        .describe(function.vpc(&vpc.rust))
        .with("runtime: aws_lambda.Runtime.PYTHON_3_13, handler: 'index.main'")
        .with(format!("code: aws_lambda.Code.fromInline('pass'), vpc: {}", vpc.js))
        .set("vpcSubnets", subnets(), Function::vpc_subnets)
        .set("allowPublicSubnet", flag(), Function::allow_public_subnet)
        .set("allowAllOutbound", plain([false]), Function::allow_all_outbound)
        .set("securityGroups", group, |function, group| function.security_group(&group))
        .add("aws_lambda.Function");
    connect(case, &function);
}

pub fn endpoint(case: &Case) {
    let vpc = case.some::<VpcRef>();
    let endpoint = if case.one_in(2) {
        let services = [(GatewayService::S3, "S3"), (GatewayService::DynamoDb, "DYNAMODB")];
        let service = case.draw(members("aws_ec2.GatewayVpcEndpointAwsService", services));
        case.describe(GatewayEndpoint::new(&vpc.rust, service.rust))
            .with(format!("vpc: {}, service: {}", vpc.js, service.js))
            .set("subnets", || case.draw(subnets()).within("[$]"), GatewayEndpoint::subnets)
            .add("aws_ec2.GatewayVpcEndpoint")
    } else {
        let aws = |name| InterfaceEndpoint::aws(&vpc.rust, name);
        let start = case.draw(spelt([
            (aws("ecr.dkr"), "aws_ec2.InterfaceVpcEndpointAwsService.ECR_DOCKER"),
            (aws("cassandra"), "aws_ec2.InterfaceVpcEndpointAwsService.KEYSPACES"),
            (aws("iam"), "aws_ec2.InterfaceVpcEndpointAwsService.IAM"),
            (aws("studio"), "aws_ec2.InterfaceVpcEndpointAwsService.SAGEMAKER_STUDIO"),
            (
                InterfaceEndpoint::named(&vpc.rust, "svc", 80),
                "new aws_ec2.InterfaceVpcEndpointService('svc', 80)",
            ),
        ]));
        let group = || case.some::<SecurityGroupRef>().within("[$]");
        case.describe(start.rust)
            .with(format!("vpc: {}, service: {}", vpc.js, start.js))
            .set("subnets", subnets(), InterfaceEndpoint::subnets)
            .set("open", plain([false]), InterfaceEndpoint::open)
            .set("privateDnsEnabled", flag(), InterfaceEndpoint::private_dns)
            .set("serviceRegion", plain(["us-west-2"]), InterfaceEndpoint::service_region)
            .set("securityGroups", group, |endpoint, group| endpoint.security_group(&group))
            .add("aws_ec2.InterfaceVpcEndpoint")
    };
    for _ in 0..case.below(3) {
        let statement = case.statement("s3:GetObject");
        endpoint.rust.add_to_policy(statement.rust);
        case.write(format!("{}.addToPolicy({})", endpoint.js, statement.js));
    }
}

fn files(case: &Case) -> Both<FlowLogFiles> {
    let options = case
        .describe(FlowLogFiles::new())
        .set("fileFormat", spelt([(true, "'parquet'")]), FlowLogFiles::parquet)
        .set("hiveCompatiblePartitions", flag(), FlowLogFiles::hive_partitions)
        .set("perHourPartition", flag(), FlowLogFiles::hourly_partitions)
        .done();
    let prefix = case.draw(plain(["", "flows", "flows/"]));
    let (mut files, mut place) = (options.rust.prefix(prefix.rust), "undefined".to_owned());
    if case.one_in(2) {
        let bucket = case.some::<BucketRef>();
        (files, place) = (files.bucket(&bucket.rust), bucket.js);
    }
    both(files, format!("aws_ec2.FlowLogDestination.toS3({place}, {}, {})", prefix.js, options.js))
}

pub fn flow_log(case: &Case) {
    let vpc = case.some::<VpcRef>();
    let log = case
        .describe(FlowLog::of_vpc(&vpc.rust))
        .with(format!("resourceType: aws_ec2.FlowLogResourceType.fromVpc({})", vpc.js))
        .set("flowLogName", plain(["flows"]), FlowLog::name)
        .set("trafficType", spelt([(Traffic::Rejected, "'REJECT'")]), FlowLog::traffic)
        .set("maxAggregationInterval", plain([60]), |log, n| {
            log.interval(std::time::Duration::from_secs(n))
        })
        .set("logFormat", spelt([("${srcaddr}", "[aws_ec2.LogFormat.SRC_ADDR]")]), FlowLog::format);
    let to = |call: &str| format!("aws_ec2.FlowLogDestination.{call}");
    let log = match case.below(5) {
        0 => log,
        1 => {
            let (group, role) = (case.some::<LogGroupRef>(), case.some::<RoleRef>());
            let js = to(&format!("toCloudWatchLogs({}, {})", group.js, role.js));
            log.always("destination", spelt([((), js)]), |log, ()| {
                log.log_group(&group.rust).role(&role.rust)
            })
        }
        2 => {
            let arn = || case.parameter().within(&to("toKinesisDataFirehoseDestination($)"));
            log.always("destination", arn, |log, arn: Expr<String>| log.firehose(arn))
        }
        _ => log.always("destination", || files(case), FlowLog::files),
    };
    log.add("aws_ec2.FlowLog");
}
