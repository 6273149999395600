//! Zones, VPCs, security groups and hosted zones.

use super::{Query, text, texts};
use crate::{Json, json};

pub(super) const VPC_PROVIDER: &str = "vpc-provider";

fn zone_query(provider: &'static str, props: Json) -> Query<Vec<String>> {
    Query::new(provider, props, json!(["dummy1a", "dummy1b", "dummy1c"]), |_, zones| texts(zones))
}

/// The names of the region's Availability Zones.
/// [`Scope::availability_zones`](crate::Scope::availability_zones) also works in a stack without an
/// account.
pub fn zones() -> Query<Vec<String>> {
    zone_query("availability-zones", json!({}))
}

/// The Availability Zones that have this VPC endpoint service, such as
/// `com.amazonaws.us-east-1.s3`.
pub fn endpoint_service_zones(service: &str) -> Query<Vec<String>> {
    zone_query("endpoint-service-availability-zones", json!({ "serviceName": service }))
}

/// A VPC.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Vpc {
    /// Its id.
    pub id: String,
    /// Its primary CIDR block. Old entries in the context lack it.
    pub cidr: Option<String>,
    /// Its subnets, ordered by subnet group.
    pub subnets: Vec<Subnet>,
}

/// A subnet of a [`Vpc`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Subnet {
    /// Its id.
    pub id: String,
    /// Whether it is public, private or isolated.
    pub kind: SubnetKind,
    /// Its tag `aws-cdk:subnet-name`, or else its kind.
    pub group: String,
    /// Its Availability Zone.
    pub availability_zone: String,
    /// Its CIDR block.
    pub cidr: String,
    /// The id of its route table.
    pub route_table_id: String,
}

/// The type of a subnet, by what it can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SubnetKind {
    /// A public subnet, with a route to an internet gateway.
    Public,
    /// A private subnet, which reaches the internet through a NAT or transit gateway.
    Private,
    /// An isolated subnet, which reaches nothing outside the VPC.
    Isolated,
}

impl Vpc {
    /// The ids of its subnets of this kind.
    pub fn subnet_ids(&self, kind: SubnetKind) -> Vec<String> {
        let subnets = self.subnets.iter().filter(|subnet| subnet.kind == kind);
        subnets.map(|subnet| subnet.id.clone()).collect()
    }

    fn read(vpc: &Json) -> Option<Self> {
        let mut subnets = Vec::new();
        for group in vpc["subnetGroups"].items() {
            let kind = match group["type"].as_str()? {
                "Public" => SubnetKind::Public,
                "Private" => SubnetKind::Private,
                "Isolated" => SubnetKind::Isolated,
                _ => return None,
            };
            for subnet in group["subnets"].as_list()? {
                subnets.push(Subnet {
                    id: text(&subnet["subnetId"])?,
                    kind,
                    group: text(&group["name"])?,
                    availability_zone: text(&subnet["availabilityZone"])?,
                    cidr: text(&subnet["cidr"])?,
                    route_table_id: text(&subnet["routeTableId"])?,
                });
            }
        }
        Some(Self { id: text(&vpc["vpcId"])?, cidr: text(&vpc["vpcCidrBlock"]), subnets })
    }
}

/// The one VPC that matches what is added to this query.
pub fn vpc() -> Query<Vpc> {
    let group = |kind: &str, prefix: &str| {
        let subnets = [("dummy1a", "12345"), ("dummy1b", "67890")].map(|(zone, number)| {
            json!({
                "subnetId": format!("{prefix}-{number}"),
                "availabilityZone": zone,
                "cidr": "1.2.3.4/5",
                "routeTableId": format!("rtb-{number}{prefix}"),
            })
        });
        json!({ "name": kind, "type": kind, "subnets": subnets })
    };
    let groups = [group("Public", "s"), group("Private", "p"), group("Isolated", "p")];
    let placeholder =
        json!({ "vpcId": "vpc-12345", "vpcCidrBlock": "1.2.3.4/5", "subnetGroups": groups });
    let props = json!({ "filter": {}, "returnAsymmetricSubnets": true });
    Query::new(VPC_PROVIDER, props, placeholder, |_, vpc| Vpc::read(vpc))
}

impl Query<Vpc> {
    /// With this id.
    pub fn id(self, id: &str) -> Self {
        self.with(&["filter", "vpc-id"], id)
    }

    /// With this `Name` tag.
    pub fn named(self, name: &str) -> Self {
        self.tag("Name", name)
    }

    /// With this tag.
    pub fn tag(self, key: &str, value: &str) -> Self {
        self.with(&["filter", &format!("tag:{key}")], value)
    }

    /// That is, or is not, the region's default VPC.
    pub fn default_vpc(self, is_default: bool) -> Self {
        self.with(&["filter", "isDefault"], is_default.to_string())
    }

    /// Groups subnets by this tag, in place of `aws-cdk:subnet-name`.
    pub fn subnet_group_tag(self, key: &str) -> Self {
        self.with(&["subnetGroupNameTag"], key)
    }
}

/// A security group.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SecurityGroup {
    /// Its id.
    pub id: String,
    /// Whether it allows all outbound traffic, over IPv4 and IPv6.
    pub allows_all_outbound: bool,
}

fn security_group_query(props: Json) -> Query<SecurityGroup> {
    let placeholder = json!({ "securityGroupId": "sg-12345678", "allowAllOutbound": true });
    Query::new("security-group", props, placeholder, |_, group| {
        let allows_all_outbound = group["allowAllOutbound"].as_bool()?;
        Some(SecurityGroup { id: text(&group["securityGroupId"])?, allows_all_outbound })
    })
}

/// The security group with this id.
pub fn security_group(id: &str) -> Query<SecurityGroup> {
    security_group_query(json!({ "securityGroupId": id }))
}

/// The security group of this name in this VPC.
pub fn security_group_named(name: &str, vpc_id: &str) -> Query<SecurityGroup> {
    security_group_query(json!({ "securityGroupName": name, "vpcId": vpc_id }))
}

/// A Route 53 hosted zone.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HostedZone {
    /// Its id, without `/hostedzone/`.
    pub id: String,
    /// Its domain, without the final dot.
    pub name: String,
}

/// The public hosted zone of this domain.
pub fn hosted_zone(domain: &str) -> Query<HostedZone> {
    let placeholder = json!({ "Id": "DUMMY", "Name": Json::text(domain) });
    Query::new("hosted-zone", json!({ "domainName": domain }), placeholder, |_, zone| {
        Some(HostedZone {
            id: zone["Id"].as_str()?.trim_start_matches("/hostedzone/").to_owned(),
            name: zone["Name"].as_str()?.trim_end_matches('.').to_owned(),
        })
    })
}

impl Query<HostedZone> {
    /// The private zone instead.
    pub fn private(self) -> Self {
        self.with(&["privateZone"], true)
    }

    /// The private zone that is attached to this VPC.
    pub fn in_vpc(self, vpc_id: &str) -> Self {
        self.private().with(&["vpcId"], vpc_id)
    }
}
