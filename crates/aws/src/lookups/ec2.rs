//! The small EC2 lookups, and the way EC2 is asked.

use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;

use super::{Answer, Listing, LookupError, Parameters, exactly_one, not_found, numbered, texts};
use crate::{AwsError, Clients, Service, Xml};

/// Every item of every page of a `Describe…` action, whose list is the element `items`.
pub(super) async fn list(
    clients: &Clients,
    action: &str,
    items: &str,
    parameters: &Parameters,
) -> Result<Vec<Xml>, AwsError> {
    let (next_token, token_parameter) = ("nextToken", "NextToken");
    let listing = Listing { service: Service::Ec2, action, items, next_token, token_parameter };
    listing.all(clients, parameters).await
}

/// Filters by name, each with the values that it accepts.
#[derive(Default, Deserialize)]
pub(super) struct Filters(IndexMap<String, Vec<String>>);

impl Filters {
    /// Filters that accept one value each.
    pub fn of<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        Self(pairs.into_iter().map(|(name, value)| (name.into(), vec![value.into()])).collect())
    }

    pub fn parameters(&self) -> Parameters {
        let mut parameters = Vec::new();
        for ((name, values), n) in self.0.iter().zip(1..) {
            parameters.push((format!("Filter.{n}.Name"), name.clone()));
            parameters.extend(numbered(&format!("Filter.{n}.Value"), values));
        }
        parameters
    }

    /// For a message, as in "VPC matching isDefault=true".
    pub fn describe(&self, noun: &str) -> String {
        let terms = self.0.iter().map(|(name, values)| format!("{name}={}", values.join("|")));
        match terms.collect::<Vec<_>>().join(", ") {
            terms if terms.is_empty() => noun.to_owned(),
            terms => format!("{noun} matching {terms}"),
        }
    }
}

pub(super) async fn availability_zones(clients: Clients, _: IgnoredAny) -> Answer {
    let zones =
        list(&clients, "DescribeAvailabilityZones", "availabilityZoneInfo", &vec![]).await?;
    let available = zones.iter().filter(|zone| zone.text("zoneState") == Some("available"));
    Ok(available.filter_map(|zone| zone.text("zoneName")).collect())
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EndpointService {
    service_name: String,
}

pub(super) async fn endpoint_service_zones(clients: Clients, query: EndpointService) -> Answer {
    let parameters = numbered("ServiceName", [query.service_name]);
    let found =
        list(&clients, "DescribeVpcEndpointServices", "serviceDetailSet", &parameters).await?;
    let zones = found.first().map(|service| texts(service.list("availabilityZoneSet")));
    Ok(zones.unwrap_or_default().into())
}

#[derive(Deserialize)]
pub(super) struct Image {
    #[serde(default)]
    owners: Vec<String>,
    filters: Filters,
}

pub(super) async fn image(clients: Clients, query: Image) -> Answer {
    let parameters = [numbered("Owner", query.owners), query.filters.parameters()].concat();
    let images = list(&clients, "DescribeImages", "imagesSet", &parameters).await?;
    // EC2 writes every date in one UTC form, which sorts as text. Of equals, the first listed wins.
    let dated = images.iter().filter_map(|it| Some((it.text("creationDate"), it.text("imageId")?)));
    match dated.rev().max_by_key(|(created, _)| created.unwrap_or_default()) {
        Some((_, id)) => Ok(id.into()),
        None => Err(not_found(&query.filters.describe("machine image"), &clients)),
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SecurityGroup {
    security_group_id: Option<String>,
    security_group_name: Option<String>,
    vpc_id: Option<String>,
}

pub(super) async fn security_group(clients: Clients, query: SecurityGroup) -> Answer {
    let SecurityGroup { security_group_id: id, security_group_name: name, vpc_id } = &query;
    let ((Some(wanted), None) | (None, Some(wanted))) = (id, name) else {
        let problem = "give either securityGroupId or securityGroupName";
        return Err(LookupError::Invalid(problem.to_owned()));
    };
    let filters = [("vpc-id", vpc_id), ("group-name", name)];
    let filters = Filters::of(filters.iter().filter_map(|(k, v)| Some((*k, v.as_deref()?))));
    let parameters = [numbered("GroupId", id), filters.parameters()].concat();
    let groups = list(&clients, "DescribeSecurityGroups", "securityGroupInfo", &parameters).await?;
    let group = exactly_one(groups, &format!("security group {wanted}"), &clients)?;

    let reaches = |ranges, field, everywhere| {
        let rules = group.list("ipPermissionsEgress").iter();
        let open = rules.filter(|rule| rule.text("ipProtocol") == Some("-1"));
        open.flat_map(|rule| rule.list(ranges)).any(|range| range.text(field) == Some(everywhere))
    };
    let all =
        reaches("ipRanges", "cidrIp", "0.0.0.0/0") && reaches("ipv6Ranges", "cidrIpv6", "::/0");
    Ok(json!({ "securityGroupId": group.text("groupId"), "allowAllOutbound": all }))
}
