//! What the emulator gets wrong or never does: dates, pages, several matches and refusals.

use kumiki_testkit::{ACCOUNT, Request, Response, Sandbox, Server};
use serde_json::{Value, json};

use super::app::{answer, asking, failure};

/// Runs the lookups against `script`, which need not answer STS.
fn look_up(
    lookups: &[(&str, Value)],
    script: impl Fn(&Request) -> Response + Send + Sync + 'static,
) -> (Sandbox, Server) {
    let server = Server::start(move |request| match request.action.as_str() {
        "GetCallerIdentity" => {
            let identity = json!({ "Account": ACCOUNT, "Arn": "arn:aws:iam::123456789012:root" });
            Response::query("GetCallerIdentity", &identity)
        }
        _ => script(request),
    });
    let sandbox = asking(lookups).using(server.url());
    sandbox.kumiki_command(["list"]).env("KUMIKI_RETRY_BASE_MS", "1").run();
    (sandbox, server)
}

/// One page of an EC2 listing.
fn ec2(list: &str, items: &[String], next: Option<&str>) -> Response {
    let items: String = items.iter().map(|item| format!("<item>{item}</item>")).collect();
    let next = next.map(|token| format!("<nextToken>{token}</nextToken>")).unwrap_or_default();
    Response::xml(format!("<Response><{list}>{items}</{list}>{next}</Response>"))
}

#[test]
fn the_newest_image_of_all_pages_wins_and_the_first_of_equals() {
    let image = |id, day| {
        format!("<imageId>{id}</imageId><creationDate>2026-01-{day}T00:00:00.000Z</creationDate>")
    };
    let props = json!({ "owners": ["amazon"], "filters": { "name": ["a b*", "c"] } });
    let (sandbox, server) =
        look_up(&[("ami", props)], move |request| match request.param("NextToken") {
            None => ec2(
                "imagesSet",
                &[image("old", 10), "<imageId>undated</imageId>".into()],
                Some("a+b="),
            ),
            Some(_) => ec2("imagesSet", &[image("new", 20), image("twin", 20)], None),
        });

    assert_eq!(answer(&sandbox, 0), "new");
    let second = &server.requests_for("DescribeImages")[1];
    for (name, value) in [
        ("NextToken", "a+b="),
        ("Owner.1", "amazon"),
        ("Filter.1.Name", "name"),
        ("Filter.1.Value.1", "a b*"),
        ("Filter.1.Value.2", "c"),
    ] {
        assert_eq!(second.param(name).as_deref(), Some(value));
    }
}

#[test]
fn subnets_are_classified_by_their_routes_across_pages() {
    let subnet =
        |id, zone| format!("<subnetId>{id}</subnetId><availabilityZone>{zone}</availabilityZone>");
    let table = |id, association, route| {
        format!(
            "<routeTableId>{id}</routeTableId><associationSet><item>{association}</item></associationSet>\
             <routeSet><item><destinationCidrBlock>0.0.0.0/0</destinationCidrBlock>{route}</item></routeSet>"
        )
    };
    let filter = json!({ "isDefault": "true" });
    let lookups = [
        ("vpc-provider", json!({ "filter": filter, "returnAsymmetricSubnets": true })),
        ("vpc-provider", json!({ "filter": filter })),
        ("vpc-provider", json!({ "filter": filter, "subnetGroupNameTag": "tier" })),
    ];
    let (sandbox, _server) = look_up(&lookups, move |request| {
        match (request.action.as_str(), request.param("NextToken")) {
            ("DescribeVpcs", _) => ec2("vpcSet", &["<vpcId>vpc-1</vpcId>".into()], None),
            ("DescribeSubnets", None) => ec2("subnetSet", &[subnet("s1", "b")], Some("more")),
            ("DescribeSubnets", _) => {
                ec2("subnetSet", &[subnet("s2", "a"), subnet("s3", "a")], None)
            }
            ("DescribeRouteTables", _) => {
                let main =
                    table("main", "<main>true</main>", "<transitGatewayId>t</transitGatewayId>");
                let own = table("own", "<subnetId>s2</subnetId>", "<gatewayId>vgw-1</gatewayId>");
                ec2("routeTableSet", &[main, own], None)
            }
            _ => ec2("vpnGatewaySet", &["<vpnGatewayId>vgw-1</vpnGatewayId>".into()], None),
        }
    });

    let subnet = |id, zone, table| json!({ "subnetId": id, "availabilityZone": zone, "routeTableId": table });
    let private = [subnet("s3", "a", "main"), subnet("s1", "b", "main")];
    let expected = json!({
        "vpcId": "vpc-1",
        "availabilityZones": [],
        "vpnGatewayId": "vgw-1",
        "subnetGroups": [
            { "name": "Private", "type": "Private", "subnets": private },
            { "name": "Isolated", "type": "Isolated", "subnets": [subnet("s2", "a", "own")] },
        ],
    });
    assert_eq!(answer(&sandbox, 0).to_string(), expected.to_string());
    assert!(failure(&sandbox, 1).contains("not all in the same zones"));
    assert!(failure(&sandbox, 2).contains("s1 has no tag tier"));
}

/// Thirty balancers on two pages, of which only `lb25` is tagged `app=shop`.
fn balancers(request: &Request) -> Response {
    let balancer = |n| {
        json!({
            "LoadBalancerArn": format!("lb{n}"), "Type": "application", "VpcId": format!("vpc-{n}"),
            "IpAddressType": "dualstack-without-public-ipv4", "SecurityGroups": ["sg-1"],
        })
    };
    let listener = |port| json!({ "ListenerArn": format!("l{port}"), "Port": port, "LoadBalancerArn": "lb25" });
    let has = |name| request.param(name).is_some();
    let result = match request.action.as_str() {
        "DescribeLoadBalancers" if has("LoadBalancerArns.member.1") => {
            json!({ "LoadBalancers": [balancer(25)] })
        }
        "DescribeLoadBalancers" if has("Marker") => {
            json!({ "LoadBalancers": (15..30).map(balancer).collect::<Value>() })
        }
        "DescribeLoadBalancers" => {
            json!({ "LoadBalancers": (0..15).map(balancer).collect::<Value>(), "NextMarker": "m" })
        }
        "DescribeTags" if has("ResourceArns.member.21") => {
            return Response::error(request, 400, "ValidationError", "at most 20");
        }
        "DescribeTags" => {
            let arns = (1..=20).filter_map(|n| request.param(&format!("ResourceArns.member.{n}")));
            let tagged = arns.map(|arn| {
                let value = if arn == "lb25" { "shop" } else { "other" };
                json!({ "ResourceArn": arn, "Tags": [{ "Key": "app", "Value": value }] })
            });
            json!({ "TagDescriptions": tagged.collect::<Value>() })
        }
        _ if has("Marker") || has("ListenerArns.member.1") => {
            json!({ "Listeners": [listener(443)] })
        }
        _ => json!({ "Listeners": [listener(80)], "NextMarker": "m" }),
    };
    Response::query(&request.action, &result)
}

#[test]
fn balancers_and_listeners_are_found_as_the_official_cli_finds_them() {
    let tags = json!([{ "key": "app", "value": "shop" }]);
    let kind = "application";
    let lookups = [
        ("load-balancer", json!({ "loadBalancerType": kind, "loadBalancerTags": tags })),
        (
            "load-balancer-listener",
            json!({ "loadBalancerType": kind, "loadBalancerTags": tags, "listenerPort": 443 }),
        ),
        (
            "load-balancer-listener",
            json!({ "loadBalancerType": kind, "listenerArn": "l443", "listenerPort": 1 }),
        ),
        ("load-balancer-listener", json!({ "loadBalancerType": kind, "loadBalancerTags": tags })),
        ("load-balancer", json!({ "loadBalancerType": "network", "loadBalancerTags": tags })),
    ];
    let (sandbox, _server) = look_up(&lookups, balancers);

    assert_eq!(answer(&sandbox, 0)["vpcId"], "vpc-25");
    assert_eq!(answer(&sandbox, 1)["listenerArn"], "l443");
    assert!(failure(&sandbox, 3).contains("more than one matching listener"));
    assert!(failure(&sandbox, 4).contains("no network load balancer tagged app=shop"));
    let ours = sandbox.read("cdk.context.json");
    std::fs::remove_file(sandbox.path("cdk.context.json")).unwrap();
    sandbox.official(["list"]).assert_success();
    assert_eq!(ours, sandbox.read("cdk.context.json"));
}

#[test]
fn a_private_zone_is_chosen_by_its_vpc_from_a_later_page() {
    let zone = |id, name| {
        format!(
            "<HostedZone><Id>/hostedzone/{id}</Id><Name>{name}</Name>\
             <Config><PrivateZone>true</PrivateZone></Config></HostedZone>"
        )
    };
    let page = |zones: String, next| {
        format!(
            "<R><HostedZones>{zones}</HostedZones><NextDNSName>{next}</NextDNSName>\
             <NextHostedZoneId>Z2</NextHostedZoneId></R>"
        )
    };
    let lookups = [
        ("hosted-zone", json!({ "domainName": "a.test", "privateZone": true, "vpcId": "vpc-Z2" })),
        ("hosted-zone", json!({ "domainName": "a.test", "privateZone": true })),
        ("hosted-zone", json!({ "domainName": "a.test" })),
    ];
    let (sandbox, _server) = look_up(&lookups, move |request| {
        Response::xml(
            match (request.path().split_once("/hostedzone/"), request.param("hostedzoneid")) {
                (Some((_, id)), _) => {
                    format!("<R><VPCs><VPC><VPCId>vpc-{id}</VPCId></VPC></VPCs></R>")
                }
                (None, None) => page(zone("Z1", "a.test."), "a.test."),
                (None, Some(_)) => page(zone("Z2", "a.test.") + &zone("Z3", "b.test."), "c.test."),
            },
        )
    });

    assert_eq!(answer(&sandbox, 0), json!({ "Id": "/hostedzone/Z2", "Name": "a.test." }));
    assert!(failure(&sandbox, 1).contains("more than one private hosted zone a.test"));
    assert!(failure(&sandbox, 2).contains("no public hosted zone a.test"));
}

#[test]
fn cloud_control_matches_across_pages_and_counts_the_matches() {
    let search = |wanted: Value, count: &str| {
        let props = json!({
            "typeName": "AWS::A::B", "propertiesToReturn": ["Spec.Size"], "propertyMatch": wanted,
            "expectedMatchCount": count, "resourceModel": { "Parent": "p" },
            "dummyValue": [{ "dummy": true }], "ignoreErrorOnMissingContext": true,
        });
        ("cc-api-provider", props)
    };
    let lookups = [
        search(json!({ "Spec.Size": 2 }), "exactly-one"),
        search(json!({ "Spec.Size": "2" }), "at-least-one"),
        search(json!({}), "at-most-one"),
        search(json!({ "Colour": "red" }), "any"),
    ];
    let (sandbox, server) = look_up(&lookups, |request| {
        let size = if request.json()["NextToken"].is_null() { 1 } else { 2 };
        let properties = json!({ "Spec": { "Size": size } }).to_string();
        let found = json!([{ "Identifier": format!("r{size}"), "Properties": properties }]);
        Response::json(
            &json!({ "ResourceDescriptions": found, "NextToken": (size == 1).then_some("t") }),
        )
    });

    assert_eq!(answer(&sandbox, 0), json!([{ "Spec.Size": 2, "Identifier": "r2" }]));
    assert_eq!(answer(&sandbox, 1), json!([{ "dummy": true }]));
    assert!(failure(&sandbox, 2).contains("more than one AWS::A::B"));
    assert!(failure(&sandbox, 3).contains("gives no Colour for r1"));
    assert_eq!(
        server.requests_for("ListResources")[0].json()["ResourceModel"],
        r#"{"Parent":"p"}"#
    );
}

#[test]
fn a_key_is_found_on_a_later_page_despite_throttling_and_server_errors() {
    let lookups = [("key-provider", json!({ "aliasName": "alias/mine" }))];
    let (sandbox, _server) = look_up(&lookups, |request| match request.nth {
        1 => Response::throttled(request),
        2 => Response::json(&json!({ "Aliases": [], "NextMarker": "m" })),
        3 => Response::new(502, "<html>Bad Gateway"),
        _ => {
            let alias =
                json!({ "AliasName": "alias/mine", "TargetKeyId": request.json()["Marker"] });
            Response::json(&json!({ "Aliases": [alias] }))
        }
    });
    assert_eq!(answer(&sandbox, 0), json!({ "keyId": "m" }));
}

#[test]
fn a_dummy_replaces_an_absent_parameter_but_not_a_refusal() {
    let parameter = |name| {
        (
            "ssm",
            json!({ "parameterName": name, "dummyValue": "d", "ignoreErrorOnMissingContext": true }),
        )
    };
    let lookups = [parameter("ParameterNotFound"), parameter("AccessDeniedException")];
    let (sandbox, server) = look_up(&lookups, |request| {
        Response::error(request, 400, request.json()["Name"].as_str().unwrap(), "no")
    });

    assert_eq!(failure(&sandbox, 1), "AccessDeniedException: no");
    assert_eq!(sandbox.read_json("cdk.context.json"), json!({ "q0": "d" }));
    assert!(server.requests().iter().all(|request| request.json()["WithDecryption"].is_null()));
}

#[test]
fn a_group_allows_all_outbound_only_with_both_ip_versions() {
    let lookups = ["v4", "both"].map(|id| ("security-group", json!({ "securityGroupId": id })));
    let (sandbox, _server) = look_up(&lookups, |request| {
        let id = request.param("GroupId.1").unwrap();
        let v6 = if id == "both" { "::/0" } else { "2001:db8::/32" };
        let group = format!(
            "<groupId>{id}</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol>\
             <ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges>\
             <ipv6Ranges><item><cidrIpv6>{v6}</cidrIpv6></item></ipv6Ranges></item></ipPermissionsEgress>"
        );
        ec2("securityGroupInfo", &[group], None)
    });
    assert_eq!([0, 1].map(|n| answer(&sandbox, n)["allowAllOutbound"].clone()), [false, true]);
}

#[test]
fn a_rounds_lookups_are_in_flight_together() {
    let lookups = ["a", "b", "c", "d"].map(|name| ("ssm", json!({ "parameterName": name })));
    let all_arrived = std::sync::Barrier::new(lookups.len());
    let (sandbox, _server) = look_up(&lookups, move |request| {
        all_arrived.wait();
        Response::json(&json!({ "Parameter": { "Value": request.json()["Name"] } }))
    });
    let saved = sandbox.read_json("cdk.context.json").to_string();
    assert_eq!(saved, r#"{"q0":"a","q1":"b","q2":"c","q3":"d"}"#);
}
