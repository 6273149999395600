//! The `hosted-zone` provider.

use serde::Deserialize;
use serde_json::json;

use super::{Answer, exactly_one};
use crate::{AwsError, Clients, Method, Service, Xml, encode};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Query {
    domain_name: String,
    private_zone: Option<bool>,
    vpc_id: Option<String>,
}

pub(super) async fn zone(clients: Clients, query: Query) -> Answer {
    let private = query.private_zone.unwrap_or(false);
    let mut zones = Vec::new();
    for zone in zones_named(&clients, &query.domain_name).await? {
        let is_private = zone.text("Config/PrivateZone") == Some("true");
        if is_private == private && serves(&clients, &zone, query.vpc_id.as_deref()).await? {
            zones.push(zone);
        }
    }
    let kind = if private { "private" } else { "public" };
    let place = query.vpc_id.map(|vpc| format!(" in {vpc}")).unwrap_or_default();
    let zone =
        exactly_one(zones, &format!("{kind} hosted zone {}{place}", query.domain_name), &clients)?;
    Ok(json!({ "Id": zone.text("Id"), "Name": zone.text("Name") }))
}

/// The listing starts at the name and runs on through all later ones, so it is followed only as
/// far as the name goes.
async fn zones_named(clients: &Clients, domain: &str) -> Result<Vec<Xml>, AwsError> {
    let name = format!("{}.", domain.trim_end_matches('.'));
    let mut zones = Vec::new();
    let mut path = format!("hostedzonesbyname?dnsname={}", encode(domain));
    loop {
        let page = get(clients, &path).await?;
        let named = page.list("HostedZones").iter().filter(|zone| zone.text("Name") == Some(&name));
        zones.extend(named.cloned());
        let (Some(next), Some(id)) = (page.text("NextDNSName"), page.text("NextHostedZoneId"))
        else {
            return Ok(zones);
        };
        if next != name {
            return Ok(zones);
        }
        path = format!("hostedzonesbyname?dnsname={}&hostedzoneid={}", encode(next), encode(id));
    }
}

async fn serves(clients: &Clients, zone: &Xml, vpc: Option<&str>) -> Result<bool, AwsError> {
    if vpc.is_none() {
        return Ok(true);
    }
    let id = zone.text("Id").unwrap_or_default().trim_start_matches("/hostedzone/");
    let details = get(clients, &format!("hostedzone/{}", encode(id))).await?;
    Ok(details.list("VPCs").iter().any(|linked| linked.text("VPCId") == vpc))
}

async fn get(clients: &Clients, path: &str) -> Result<Xml, AwsError> {
    clients.rest(Service::Route53, Method::GET, &format!("/2013-04-01/{path}"), None).await?.xml()
}
