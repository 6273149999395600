//! The `vpc-provider` provider: a VPC, and its subnets sorted into groups.

use std::collections::HashMap;

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Value, json};

use super::ec2::{Filters, list};
use super::{Answer, LookupError, exactly_one, without_nulls};
use crate::{AwsError, Clients, Xml};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Query {
    filter: IndexMap<String, String>,
    return_asymmetric_subnets: Option<bool>,
    return_vpn_gateways: Option<bool>,
    subnet_group_name_tag: Option<String>,
}

/// In the order of their lists in a symmetric answer.
const KINDS: [&str; 3] = ["Isolated", "Private", "Public"];

struct Subnet<'a> {
    id: &'a str,
    cidr: Option<&'a str>,
    zone: &'a str,
    route_table: &'a str,
}

struct Group<'a> {
    kind: &'a str,
    name: &'a str,
    subnets: Vec<Subnet<'a>>,
}

pub(super) async fn describe(clients: Clients, query: Query) -> Answer {
    let filters = Filters::of(query.filter.iter().map(|(name, value)| (&**name, &**value)));
    let vpcs = list(&clients, "DescribeVpcs", "vpcSet", &filters.parameters()).await?;
    let vpc = exactly_one(vpcs, &filters.describe("VPC"), &clients)?;
    let id = vpc.text("vpcId").unwrap_or_default();

    let inside = Filters::of([("vpc-id", id)]).parameters();
    let (subnets, tables, gateway) = tokio::try_join!(
        list(&clients, "DescribeSubnets", "subnetSet", &inside),
        list(&clients, "DescribeRouteTables", "routeTableSet", &inside),
        vpn_gateway(&clients, id, &query),
    )?;
    let groups = group(&subnets, &tables, query.subnet_group_name_tag.as_deref())?;

    let mut answer = json!({
        "vpcId": id,
        "vpcCidrBlock": vpc.text("cidrBlock"),
        "ownerAccountId": vpc.text("ownerId"),
        "availabilityZones": [],
    });
    let asymmetric = query.return_asymmetric_subnets == Some(true);
    if !asymmetric {
        add_symmetric_lists(&mut answer, &groups)?;
    }
    answer["vpnGatewayId"] = gateway.into();
    if asymmetric {
        answer["subnetGroups"] = groups.iter().map(Group::to_json).collect();
    }
    Ok(without_nulls(answer))
}

async fn vpn_gateway(
    clients: &Clients,
    vpc: &str,
    query: &Query,
) -> Result<Option<String>, AwsError> {
    if query.return_vpn_gateways == Some(false) {
        return Ok(None);
    }
    let attached =
        [("attachment.vpc-id", vpc), ("attachment.state", "attached"), ("state", "available")];
    let parameters = Filters::of(attached).parameters();
    Ok(match &list(clients, "DescribeVpnGateways", "vpnGatewaySet", &parameters).await?[..] {
        [only] => only.text("vpnGatewayId").map(str::to_owned),
        _ => None,
    })
}

/// Groups by kind and name, in order of first appearance; each group is sorted by zone.
fn group<'a>(
    subnets: &'a [Xml],
    tables: &'a [Xml],
    name_tag: Option<&str>,
) -> Result<Vec<Group<'a>>, LookupError> {
    let mut associated = HashMap::new();
    let mut main = None;
    for table in tables {
        for association in table.list("associationSet") {
            if let Some(subnet) = association.text("subnetId") {
                associated.entry(subnet).or_insert(table);
            }
            if association.text("main") == Some("true") {
                main.get_or_insert(table);
            }
        }
    }

    let mut groups: IndexMap<_, Group<'_>> = IndexMap::new();
    for subnet in subnets {
        let id = subnet.text("subnetId").unwrap_or_default();
        let unusable = |problem: &str| LookupError::Unusable(format!("{id} {problem}"));
        let table = associated.get(id).copied().or(main);
        let table =
            table.ok_or_else(|| unusable("has no route table, and there is no main one"))?;
        let kind = tag(subnet, "aws-cdk:subnet-type").unwrap_or_else(|| kind_of(subnet, table));
        if !KINDS.contains(&kind) {
            return Err(unusable(&format!(
                "is tagged aws-cdk:subnet-type={kind}, which is not Public, Private or Isolated"
            )));
        }
        let name = tag(subnet, name_tag.unwrap_or("aws-cdk:subnet-name"));
        let name = match (name.filter(|name| !name.is_empty()), name_tag) {
            (None, Some(key)) => return Err(unusable(&format!("has no tag {key} to group it by"))),
            (name, _) => name.unwrap_or(kind),
        };
        let group = groups.entry((kind, name)).or_insert(Group { kind, name, subnets: Vec::new() });
        group.subnets.push(Subnet {
            id,
            cidr: subnet.text("cidrBlock"),
            zone: subnet.text("availabilityZone").unwrap_or_default(),
            route_table: table.text("routeTableId").unwrap_or_default(),
        });
    }
    for group in groups.values_mut() {
        group.subnets.sort_by_key(|subnet| subnet.zone);
    }
    Ok(groups.into_values().collect())
}

fn tag<'a>(subnet: &'a Xml, key: &str) -> Option<&'a str> {
    subnet.list("tagSet").iter().find(|tag| tag.text("key") == Some(key))?.text("value")
}

fn kind_of(subnet: &Xml, table: &Xml) -> &'static str {
    let routes = table.list("routeSet");
    let to_internet =
        |route: &Xml| route.text("gatewayId").is_some_and(|id| id.starts_with("igw-"));
    let leads_out = |route: &Xml| {
        let via = |field| route.text(field).is_some_and(|id| !id.is_empty());
        route.text("destinationCidrBlock") == Some("0.0.0.0/0")
            && (via("natGatewayId") || via("transitGatewayId"))
    };
    if subnet.text("mapPublicIpOnLaunch") == Some("true") || routes.iter().any(to_internet) {
        "Public"
    } else if routes.iter().any(leads_out) {
        "Private"
    } else {
        "Isolated"
    }
}

impl<'a> Group<'a> {
    fn zones(&self) -> Vec<&'a str> {
        self.subnets.iter().map(|subnet| subnet.zone).collect()
    }

    fn to_json(&self) -> Value {
        let subnets = self.subnets.iter().map(|subnet| {
            without_nulls(json!({
                "subnetId": subnet.id,
                "cidr": subnet.cidr,
                "availabilityZone": subnet.zone,
                "routeTableId": subnet.route_table,
            }))
        });
        json!({ "name": self.name, "type": self.kind, "subnets": subnets.collect::<Value>() })
    }
}

/// The older answer: flat lists, which only work when every group has the same zones.
fn add_symmetric_lists(answer: &mut Value, groups: &[Group<'_>]) -> Result<(), LookupError> {
    let zones = groups.first().map(Group::zones).unwrap_or_default();
    if let Some(odd) = groups.iter().find(|group| group.zones() != zones) {
        return Err(LookupError::Unusable(format!(
            "the VPC's subnet groups are not all in the same zones: {} is in {}, not {}",
            odd.name,
            odd.zones().join(", "),
            zones.join(", ")
        )));
    }
    answer["availabilityZones"] = zones.into();
    for kind in KINDS {
        let groups = || groups.iter().filter(|group| group.kind == kind);
        let subnets = || groups().flat_map(|group| &group.subnets);
        if groups().next().is_some() {
            let key = |list| format!("{}Subnet{list}", kind.to_lowercase());
            answer[key("Ids")] = subnets().map(|subnet| subnet.id).collect();
            answer[key("Names")] = groups().map(|group| group.name).collect();
            answer[key("RouteTableIds")] = subnets().map(|subnet| subnet.route_table).collect();
        }
    }
    Ok(())
}
