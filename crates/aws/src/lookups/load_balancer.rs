//! The `load-balancer` and `load-balancer-listener` providers.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Answer, Listing, LookupError, Parameters, exactly_one, numbered, texts, without_nulls,
};
use crate::{AwsError, Clients, Service, Xml};

/// The most balancers that `DescribeTags` takes.
const TAG_BATCH: usize = 20;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Query {
    load_balancer_type: String,
    load_balancer_arn: Option<String>,
    load_balancer_tags: Option<Vec<Tag>>,
    listener_arn: Option<String>,
    listener_port: Option<u16>,
    listener_protocol: Option<String>,
}

#[derive(Deserialize)]
struct Tag {
    key: String,
    value: String,
}

impl Query {
    fn describe(&self) -> String {
        let mut text = format!("{} load balancer", self.load_balancer_type);
        if let Some(arn) = &self.load_balancer_arn {
            text += &format!(" {arn}");
        }
        for Tag { key, value } in self.load_balancer_tags.iter().flatten() {
            text += &format!(" tagged {key}={value}");
        }
        text
    }

    fn accepts(&self, listener: &Xml) -> bool {
        let protocol = self.listener_protocol.as_deref();
        self.listener_port.is_none_or(|wanted| port(listener) == Some(wanted))
            && protocol.is_none_or(|wanted| listener.text("Protocol") == Some(wanted))
    }
}

pub(super) async fn balancer(clients: Clients, query: Query) -> Answer {
    let found = exactly_one(balancers(&clients, &query).await?, &query.describe(), &clients)?;
    let ipv4 = found.text("IpAddressType") == Some("ipv4");
    Ok(without_nulls(json!({
        "loadBalancerArn": arn(&found),
        "loadBalancerCanonicalHostedZoneId": found.text("CanonicalHostedZoneId"),
        "loadBalancerDnsName": found.text("DNSName"),
        "vpcId": found.text("VpcId"),
        "securityGroupIds": texts(found.list("SecurityGroups")),
        "ipAddressType": if ipv4 { "ipv4" } else { "dualstack" },
    })))
}

pub(super) async fn listener(clients: Clients, mut query: Query) -> Answer {
    if let Some(wanted) = &query.listener_arn {
        let found = list(&clients, "Listeners", &numbered("ListenerArns.member", [wanted])).await?;
        let listener = exactly_one(found, &format!("listener {wanted}"), &clients)?;
        query.load_balancer_arn = Some(arn(&listener).to_owned());
        let found = balancers(&clients, &query).await?;
        return Ok(answer(&listener, &exactly_one(found, &query.describe(), &clients)?));
    }
    let mut answers = Vec::new();
    for balancer in balancers(&clients, &query).await? {
        let parameters = vec![("LoadBalancerArn".to_owned(), arn(&balancer).to_owned())];
        let listeners = list(&clients, "Listeners", &parameters).await?;
        let accepted = listeners.iter().filter(|listener| query.accepts(listener));
        answers.extend(accepted.map(|listener| answer(listener, &balancer)));
    }
    exactly_one(answers, &format!("matching listener on the {}", query.describe()), &clients)
}

fn answer(listener: &Xml, balancer: &Xml) -> Value {
    without_nulls(json!({
        "listenerArn": listener.text("ListenerArn"),
        "listenerPort": port(listener),
        "securityGroupIds": texts(balancer.list("SecurityGroups")),
    }))
}

async fn balancers(clients: &Clients, query: &Query) -> Result<Vec<Xml>, LookupError> {
    if query.load_balancer_arn.is_none() && query.load_balancer_tags.is_none() {
        return Err(LookupError::Invalid("give an ARN or loadBalancerTags".to_owned()));
    }
    let parameters = numbered("LoadBalancerArns.member", &query.load_balancer_arn);
    let mut found = list(clients, "LoadBalancers", &parameters).await?;
    found.retain(|balancer| balancer.text("Type") == Some(&query.load_balancer_type));
    if let Some(tags) = &query.load_balancer_tags {
        let mut tagged = HashSet::new();
        for batch in found.chunks(TAG_BATCH) {
            tagged.extend(with_tags(clients, batch, tags).await?);
        }
        found.retain(|balancer| tagged.contains(arn(balancer)));
    }
    Ok(found)
}

/// The ARNs of those balancers that have all the tags.
async fn with_tags(
    clients: &Clients,
    balancers: &[Xml],
    tags: &[Tag],
) -> Result<Vec<String>, AwsError> {
    let arns: Vec<&str> = balancers.iter().map(arn).collect();
    let parameters = numbered("ResourceArns.member", arns);
    let answer = clients.query(Service::Elbv2, "DescribeTags", &parameters).await?;
    let has = |described: &Xml, Tag { key, value }: &Tag| {
        let mut present = described.list("Tags").iter();
        present.any(|tag| tag.text("Key") == Some(key) && tag.text("Value").unwrap_or("") == value)
    };
    let described = answer.list("DescribeTagsResult/TagDescriptions").iter();
    let matching = described.filter(|described| tags.iter().all(|tag| has(described, tag)));
    Ok(matching.filter_map(|described| Some(described.text("ResourceArn")?.to_owned())).collect())
}

async fn list(clients: &Clients, what: &str, query: &Parameters) -> Result<Vec<Xml>, AwsError> {
    let listing = Listing {
        service: Service::Elbv2,
        action: &format!("Describe{what}"),
        items: &format!("Describe{what}Result/{what}"),
        next_token: &format!("Describe{what}Result/NextMarker"),
        token_parameter: "Marker",
    };
    listing.all(clients, query).await
}

/// A balancer's own ARN, or that of a listener's balancer.
fn arn(item: &Xml) -> &str {
    item.text("LoadBalancerArn").unwrap_or_default()
}

fn port(listener: &Xml) -> Option<u16> {
    listener.text("Port")?.parse().ok()
}
