//! Entries for load balancers.

use kumiki_cdk::certificatemanager::{Certificate, CertificateRef};
use kumiki_cdk::ec2::Connectable;
use kumiki_cdk::elasticloadbalancingv2::*;
use kumiki_cdk::lambda::FunctionRef;
use kumiki_cdk::{SecretValue, prelude::*, s3::BucketRef};

use super::case::{ACCOUNT, Case};
use super::choices::*;
use super::places::{security_group, subnets, vpc};

const ELB: &str = "aws_elasticloadbalancingv2";
const TARGETS: &str = "aws_elasticloadbalancingv2_targets";

/// Values of an enum whose members aws-cdk-lib spells as CloudFormation does.
fn texts<T: Copy + Into<Expr<String>>>(values: impl IntoIterator<Item = T>) -> Choices<T> {
    spelt(values.into_iter().map(|value| (value, format!("'{}'", value.into()))))
}

/// Draws the settings that both kinds of load balancer have.
macro_rules! balancer {
    ($case:ident, $kind:ident) => {{
        use IpAddressType::*;
        let vpc = vpc($case);
        $case
            .describe($kind::new(&vpc.rust))
            .with(format!("vpc: {}", vpc.js))
            .set(
                "loadBalancerName",
                plain(["web"]).or_wrong(plain(["internal-a", "a-"])),
                $kind::name,
            )
            .set("vpcSubnets", subnets(), $kind::subnets)
            .set(
                "ipAddressType",
                texts([Ipv4, DualStack, DualStack, DualStackWithoutPublicIpv4]),
                $kind::ip_address_type,
            )
            .set("deletionProtection", flag(), $kind::deletion_protection)
            .odds(2)
            .set("internetFacing", flag(), $kind::internet_facing)
            .odds(12)
            .set("crossZoneEnabled", flag(), $kind::cross_zone)
            .odds(30)
            .set("denyAllIgwTraffic", flag(), $kind::deny_internet_gateway)
            .odds(4)
    }};
}

pub fn application(case: &Case) -> Both<ApplicationLoadBalancerRef> {
    use ApplicationLoadBalancer as Alb;
    let balancer = balancer!(case, Alb)
        .set("securityGroup", || security_group(case), |it, group| it.security_group(&group))
        .set("http2Enabled", flag(), Alb::http2)
        .set("idleTimeout", seconds([1, 4_000]), Alb::idle_timeout)
        .set("dropInvalidHeaderFields", flag(), Alb::drop_invalid_headers)
        .set("desyncMitigationMode", texts([DesyncMitigation::Strictest]), Alb::desync_mitigation)
        .set("preserveHostHeader", flag(), Alb::preserve_host_header)
        .set("xAmznTlsVersionAndCipherSuiteHeaders", flag(), Alb::tls_headers)
        .set("preserveXffClientPort", flag(), Alb::preserve_client_port)
        .set("xffHeaderProcessingMode", texts([ForwardedFor::Remove]), Alb::forwarded_for)
        .set("wafFailOpen", flag(), Alb::waf_fail_open)
        .set("clientKeepAlive", seconds([60]).or_wrong(seconds([59])), Alb::client_keep_alive)
        .add(&format!("{ELB}.ApplicationLoadBalancer"));
    if case.one_in(6) {
        let (bucket, prefix) = (case.some::<BucketRef>(), case.draw(plain(["", "web"])));
        let is_access = case.one_in(2);
        let log =
            [ApplicationLoadBalancerRef::log_connections, ApplicationLoadBalancerRef::log_access];
        log[usize::from(is_access)](&balancer.rust, &bucket.rust, prefix.rust);
        let kind = if is_access { "Access" } else { "Connection" };
        case.write(format!("{}.log{kind}Logs({}, {})", balancer.js, bucket.js, prefix.js));
    }
    if case.one_in(6) {
        balancer.rust.add_redirect(8080, 8443);
        case.write(format!(
            "{}.addRedirect({{ sourcePort: 8080, targetPort: 8443 }})",
            balancer.js
        ));
    }
    case.output(&balancer, &[("loadBalancerDnsName", ApplicationLoadBalancerRef::dns_name)]);
    balancer
}

pub fn existing_application(case: &Case) -> Both<ApplicationLoadBalancerRef> {
    let (arn, vpc) = (case.arn("elasticloadbalancing", "loadbalancer/app/old/1"), vpc(case));
    case.describe(ApplicationLoadBalancer::existing(arn.rust, "sg-1").vpc(&vpc.rust))
        .with(format!("loadBalancerArn: {}, securityGroupId: 'sg-1', vpc: {}", arn.js, vpc.js))
        .set("securityGroupAllowsAllOutbound", flag(), ExistingLoadBalancer::allows_all_outbound)
        .import(&format!("{ELB}.ApplicationLoadBalancer.fromApplicationLoadBalancerAttributes"))
}

fn certificate(case: &Case) -> Both<CertificateRef> {
    let arn = format!("arn:aws:acm:us-east-1:{ACCOUNT}:certificate/{}", case.id());
    let js = format!("aws_certificatemanager.Certificate.fromCertificateArn($, '{arn}')");
    case.add(Certificate::existing(arn), &js)
}

fn health_check(case: &Case) -> Both<HealthCheck> {
    case.describe(HealthCheck::new())
        .set("enabled", flag(), HealthCheck::enabled)
        .set("path", || case.text(plain(["/up"])), HealthCheck::path)
        .set("port", plain(["9000"]), HealthCheck::port)
        .set("protocol", texts([HealthProtocol::Https, HealthProtocol::Tcp]), HealthCheck::protocol)
        .set("interval", seconds([10, 300]), HealthCheck::interval)
        .set("timeout", seconds([2, 10, 20]), HealthCheck::timeout)
        .set("healthyThresholdCount", plain([2]), HealthCheck::healthy_threshold)
        .set("unhealthyThresholdCount", plain([10]), HealthCheck::unhealthy_threshold)
        .set("healthyHttpCodes", plain(["200-299"]), HealthCheck::http_codes)
        .set("healthyGrpcCodes", plain(["0"]), HealthCheck::grpc_codes)
        .done()
}

/// Draws the settings that both kinds of target group have.
macro_rules! group {
    ($case:ident, $kind:ident, $new:expr) => {{
        let (vpc, ip) = (vpc($case), IpTarget::new("10.1.0.1").port(81).availability_zone("all"));
        let group = $case.describe($new.vpc(&vpc.rust)).with(format!("vpc: {}", vpc.js));
        let ip_js = format!("[new {TARGETS}.IpTarget('10.1.0.1', 81, 'all')]");
        let instance = format!("[new {TARGETS}.InstanceIdTarget('i-1')]");
        match $case.below(3) {
            0 => group.always("targets", spelt([(ip, ip_js)]), |it, ip| it.target(&ip)),
            1 => group.always(
                "targets",
                spelt([(InstanceTarget::new("i-1"), instance)]),
                |it, one| it.target(&one),
            ),
            _ => group,
        }
        .set("targetGroupName", plain(["servers"]).or_wrong(plain(["-a"])), $kind::name)
        .set("healthCheck", || health_check($case), $kind::health_check)
        .set("deregistrationDelay", seconds([0, 30]), $kind::deregistration_delay)
        .set("crossZoneEnabled", flag(), $kind::cross_zone)
        .set("ipAddressType", spelt([(true, "'ipv6'"), (false, "'ipv4'")]), $kind::ipv6)
        .odds(10)
        .set("targetType", texts([TargetType::Ip, TargetType::Instance]), $kind::target_type)
        .odds(4)
    }};
}

pub fn web_group(case: &Case) -> Both<TargetGroupRef> {
    use {Algorithm::*, ApplicationTargetGroup as Group};
    let class = format!("{ELB}.ApplicationTargetGroup");
    if case.one_in(5) {
        let function =
            case.some::<FunctionRef>().within(&format!("[new {TARGETS}.LambdaTarget($)]"));
        let group = case
            .describe(Group::new().target_type(TargetType::Lambda))
            .with("targetType: 'lambda'");
        let group = group.always("targets", || function, |it, function| it.target(&function));
        return group
            .set("multiValueHeadersEnabled", flag(), Group::multi_value_headers)
            .add(&class);
    }
    let mut group = group!(case, Group, Group::new());
    if case.one_in(3) {
        group = group.always(
            "stickinessCookieDuration",
            seconds([60]).or_wrong(seconds([604_801])),
            Group::sticky_for,
        );
        group = group.odds(2).set(
            "stickinessCookieName",
            plain(["id"]).or_wrong(plain(["AWSALB1"])),
            Group::sticky_cookie,
        );
    }
    let group = group
        .always("port", plain([80, 8443]).or_wrong(plain([81])), Group::port)
        .odds(4)
        .set("protocol", texts([ApplicationProtocol::Https]), Group::protocol)
        .set("protocolVersion", texts([ProtocolVersion::Grpc]), Group::protocol_version)
        .set("slowStart", seconds([0, 30]).or_wrong(seconds([29])), Group::slow_start)
        .set(
            "loadBalancingAlgorithmType",
            texts([LeastOutstandingRequests, WeightedRandom]),
            Group::algorithm,
        )
        .odds(12)
        .set("enableAnomalyMitigation", flag(), Group::anomaly_mitigation)
        .add(&class);
    if case.one_in(2) {
        let target = security_group(case);
        group.rust.register_connectable(&target.rust, None);
        case.write(format!("{}.registerConnectable({})", group.js, target.js));
    }
    group
}

pub fn existing_web_group(case: &Case) -> Both<TargetGroupRef> {
    let arn = case.arn("elasticloadbalancing", "targetgroup/old/1");
    let group = case
        .describe(ApplicationTargetGroup::existing(arn.rust))
        .with(format!("targetGroupArn: {}", arn.js))
        .import(&format!("{ELB}.ApplicationTargetGroup.fromTargetGroupAttributes"));
    case.output(&group, &[("targetGroupName", TargetGroupRef::name)]);
    group
}

fn action(case: &Case, is_secure: bool) -> Both<Action> {
    let group = || case.some::<TargetGroupRef>();
    let action = match case.below(4) {
        0 => group().map(|it| Action::forward(&it)).within("forward([$])"),
        1 => {
            let (a, b, time) = (group(), group(), case.draw(seconds([60])));
            let action = Action::weighted([(&a.rust, 3), (&b.rust, 0)]).sticky_for(time.rust);
            let groups = format!(
                "[{{ targetGroup: {}, weight: 3 }}, {{ targetGroup: {}, weight: 0 }}]",
                a.js, b.js
            );
            both(
                action,
                format!("weightedForward({groups}, {{ stickinessDuration: {} }})", time.js),
            )
        }
        2 => case
            .describe(FixedResponse::new(404))
            .set("contentType", plain(["text/plain"]), FixedResponse::content_type)
            .set("messageBody", || case.text(plain(["gone"])), FixedResponse::body)
            .done()
            .map(Action::respond)
            .within("fixedResponse(404, $)"),
        _ => case
            .describe(Redirect::new())
            .odds(2)
            .set("protocol", texts([ApplicationProtocol::Https]), Redirect::protocol)
            .set("host", plain(["example.com"]), Redirect::host)
            .set("port", plain(["#{port}"]), Redirect::port)
            .set("path", plain(["/new"]).or_wrong(plain(["new"])), Redirect::path)
            .set("query", plain(["a=b"]), Redirect::query)
            .set("permanent", flag(), Redirect::permanent)
            .done()
            .map(Action::redirect)
            .within("redirect($)"),
    };
    let action = action.within(&format!("{ELB}.ListenerAction.$"));
    if is_secure && case.one_in(2) { authenticated(case, action) } else { action }
}

fn authenticated(case: &Case, next: Both<Action>) -> Both<Action> {
    let oidc =
        Authentication::oidc("i", "c", SecretValue::secrets_manager("s")).endpoints("a", "t", "u");
    let (provider, call) = match case.one_in(2) {
        true => (
            case.describe(oidc)
                .with("issuer: 'i', clientId: 'c', clientSecret: SecretValue.secretsManager('s')")
                .with("authorizationEndpoint: 'a', tokenEndpoint: 't', userInfoEndpoint: 'u'"),
            format!("{ELB}.ListenerAction.authenticateOidc($)"),
        ),
        false => (
            case.describe(Authentication::cognito("p", "c", "d"))
                .with("userPool: { userPoolArn: 'p' }, userPoolClient: { userPoolClientId: 'c' }")
                .with("userPoolDomain: { domainName: 'd' }"),
            format!("new {ELB}_actions.AuthenticateCognitoAction($)"),
        ),
    };
    provider
        .with(format!("next: {}", next.js))
        .set("authenticationRequestExtraParams", spelt([("b", "{ a: 'b' }")]), |it, b| {
            it.parameter("a", b)
        })
        .set(
            "onUnauthenticatedRequest",
            texts([Unauthenticated::Deny]),
            Authentication::unauthenticated,
        )
        .set("scope", plain(["openid email"]), Authentication::scopes)
        .set("sessionCookieName", plain(["id"]), Authentication::cookie_name)
        .set("sessionTimeout", seconds([60]), Authentication::session_timeout)
        .set("allowHttpsOutbound", flag(), Authentication::allow_outbound)
        .done()
        .map(|provider| next.rust.authentication(provider))
        .within(&call)
}

fn condition(case: &Case) -> Both<Condition> {
    let query = [(Some("a"), "b"), (None, "c")];
    let all = spelt([
        (Condition::hosts(["*.example.com"]), "hostHeaders(['*.example.com'])"),
        (Condition::hosts(["^a"]).regex(), "hostHeadersRegex(['^a'])"),
        (Condition::paths(["/a", "/b"]), "pathPatterns(['/a', '/b'])"),
        (Condition::paths(["^/a"]).regex(), "pathPatternsRegex(['^/a'])"),
        (Condition::header("X", ["y"]), "httpHeader('X', ['y'])"),
        (Condition::header("X", ["y"]).regex(), "httpHeaderRegex('X', ['y'])"),
        (Condition::methods(["GET"]), "httpRequestMethods(['GET'])"),
        (Condition::query(query), "queryStrings([{ key: 'a', value: 'b' }, { value: 'c' }])"),
        (Condition::source_ips(["10.0.0.0/8"]), "sourceIps(['10.0.0.0/8'])"),
    ]);
    let wrong = spelt([(Condition::methods(["get"]), "httpRequestMethods(['get'])")]);
    case.draw(all.or_wrong(wrong)).within(&format!("[{ELB}.ListenerCondition.$]"))
}

fn add_rules(case: &Case, listener: &Both<ApplicationListenerRef>, is_secure: bool) {
    for priority in 1..=case.below(3) {
        let (id, action, when) = (case.id(), action(case, is_secure), condition(case));
        listener.rust.add_rule(&id, Rule::new(priority, action.rust).when(when.rust));
        let rule = format!("priority: {priority}, action: {}, conditions: {}", action.js, when.js);
        case.write(format!("{}.addAction('{id}', {{ {rule} }})", listener.js));
    }
    if is_secure && case.one_in(3) {
        let [a, b] = [certificate(case), certificate(case)];
        listener.rust.add_certificates("More", [&a.rust, &b.rust]);
        case.write(format!("{}.addCertificates('More', [{}, {}])", listener.js, a.js, b.js));
    }
}

pub fn web_listener(case: &Case) {
    use ApplicationListener as Listener;
    let (balancer, is_secure) = (case.some::<ApplicationLoadBalancerRef>(), case.one_in(2));
    let listener = case.describe(Listener::new().load_balancer(&balancer.rust));
    let listener = match is_secure {
        true => listener
            .always("protocol", texts([ApplicationProtocol::Https]), Listener::protocol)
            .always(
                "certificates",
                || certificate(case).within("[$]"),
                |it, one| it.certificate(&one),
            )
            .set("sslPolicy", texts([SslPolicy::Tls13]), Listener::ssl_policy)
            .set("port", plain([9443]), Listener::port),
        false => {
            listener.always("port", plain([80, 8008]).or_wrong(plain([81, 443])), Listener::port)
        }
    };
    let listener = listener
        .with(format!("loadBalancer: {}", balancer.js))
        .set("open", flag(), Listener::open)
        .always("defaultAction", || action(case, is_secure), Listener::default_action)
        .add(&format!("{ELB}.ApplicationListener"));
    add_rules(case, &listener, is_secure);
    if case.one_in(4) {
        let client = security_group(case);
        listener.rust.allow_from(&client.rust);
        case.write(format!("{}.connections.allowDefaultPortFrom({})", listener.js, client.js));
    }
}

pub fn existing_web_listener(case: &Case) {
    let (arn, group) = (
        format!("arn:aws:elasticloadbalancing:us-east-1:{ACCOUNT}:listener/app/a/1/2"),
        security_group(case),
    );
    let listener = case
        .describe(ApplicationListener::existing(&arn, &group.rust))
        .with(format!("listenerArn: '{arn}', securityGroup: {}", group.js))
        .import(&format!("{ELB}.ApplicationListener.fromApplicationListenerAttributes"));
    add_rules(case, &listener, true);
}

pub fn network(case: &Case) -> Both<NetworkLoadBalancerRef> {
    use NetworkLoadBalancer as Nlb;
    let balancer = balancer!(case, Nlb);
    let balancer = match case.one_in(2) {
        true => balancer.set(
            "securityGroups",
            || security_group(case).within("[$]"),
            |it, group| it.security_group(&group),
        ),
        false => {
            balancer.set("disableSecurityGroups", spelt([(false, "true")]), Nlb::own_security_group)
        }
    };
    balancer
        .set(
            "enforceSecurityGroupInboundRulesOnPrivateLinkTraffic",
            flag(),
            Nlb::filter_private_link,
        )
        .set("enablePrefixForIpv6SourceNat", flag(), Nlb::ipv6_source_nat)
        .set("clientRoutingPolicy", texts([ClientRouting::ZoneAffinity]), Nlb::client_routing)
        .set("zonalShift", flag(), Nlb::zonal_shift)
        .add(&format!("{ELB}.NetworkLoadBalancer"))
}

pub fn network_listener(case: &Case) {
    use {NetworkListener as Listener, NetworkProtocol::*, NetworkTargetGroup as Group};
    let group = group!(case, Group, Group::new(25))
        .with("port: 25")
        .set("protocol", texts([Tls, Udp]), Group::protocol)
        .set("proxyProtocolV2", flag(), Group::proxy_protocol_v2)
        .set("preserveClientIp", flag(), Group::preserve_client_ip)
        .set("connectionTermination", flag(), Group::terminate_connections)
        .done();
    let (balancer, id) = (case.some::<NetworkLoadBalancerRef>(), case.id());
    // Not with `add`, since `some` would then take it for a group of the other kind.
    let added = balancer.rust.stack().add(&id, group.rust);
    case.write(format!(
        "const {id} = new {ELB}.NetworkTargetGroup({}.stack, '{id}', {})",
        balancer.js, group.js
    ));
    let listener = case.describe(Listener::new(25).default_action(Action::forward(&added)));
    let listener = match case.one_in(2) {
        true => listener
            .always(
                "certificates",
                || certificate(case).within("[$]"),
                |it, one| it.certificate(&one),
            )
            .set("sslPolicy", texts([SslPolicy::Tls12]), Listener::ssl_policy)
            .set("alpnPolicy", texts([AlpnPolicy::Http2Only]), Listener::alpn_policy),
        false => listener.odds(2).set(
            "protocol",
            texts([Tcp, Udp, TcpUdp]).or_wrong(texts([Tls])),
            Listener::protocol,
        ),
    };
    let listener = listener
        .with(format!("port: 25, defaultTargetGroups: [{id}]"))
        .set("tcpIdleTimeout", seconds([60]).or_wrong(seconds([59])), Listener::idle_timeout)
        .done();
    let id = case.id();
    balancer.rust.add_listener(&id, listener.rust);
    case.write(format!("{}.addListener('{id}', {})", balancer.js, listener.js));
}
