//! Pairs the routes and authorizers of an API that only get another logical id.

use std::collections::{HashMap, VecDeque};

use serde_json::Value;

use super::resolve::{sorted, target};
use crate::resource::type_of;
use crate::side::Side;
use crate::value::{entries, inline};
use crate::walk::Pair;

/// A path is followed through no more segments than this.
const MAX_SEGMENTS: usize = 64;

/// Maps both logical ids of each pair to the new one.
pub(super) fn find(pair: &Pair<'_>) -> HashMap<String, String> {
    let mut leaving: HashMap<String, VecDeque<String>> = HashMap::new();
    for (signature, id) in only_in(&pair.old, &pair.new) {
        leaving.entry(signature).or_default().push_back(id);
    }
    let mut twins = HashMap::new();
    for (signature, id) in only_in(&pair.new, &pair.old) {
        if let Some(old) = leaving.get_mut(&signature).and_then(VecDeque::pop_front) {
            twins.extend([(old, id.clone()), (id.clone(), id)]);
        }
    }
    twins
}

/// What identifies each route and authorizer that the other side lacks, and its logical id.
fn only_in(side: &Side<'_>, other: &Side<'_>) -> Vec<(String, String)> {
    let lacks = |side: &Side<'_>, id: &str| side.exists(side.resource(id)) == Some(false);
    let own = side.resources().iter().filter(|(id, _)| lacks(other, id) && !lacks(side, id));
    let signed = own.filter_map(|(id, resource)| {
        let properties = &resource["Properties"];
        let what = match type_of(resource) {
            "AWS::ApiGateway::Method" => {
                let verb = inline(&properties["HttpMethod"]);
                format!("{verb} {}", path(side, &properties["ResourceId"]))
            }
            "AWS::ApiGatewayV2::Route" => inline(&properties["RouteKey"]),
            "AWS::ApiGateway::Authorizer" | "AWS::ApiGatewayV2::Authorizer" => {
                let mut rest = entries(properties).clone();
                rest.retain(|key, _| !["Name", "RestApiId", "ApiId"].contains(&key.as_str()));
                sorted(&Value::Object(rest))
            }
            _ => return None,
        };
        // An API that comes or goes may be a renamed one.
        let api = properties.get("RestApiId").unwrap_or(&properties["ApiId"]);
        let is_renamed = target(api).is_some_and(|(id, _)| !lacks(side, id) && lacks(other, id));
        let api = if is_renamed { String::new() } else { inline(api) };
        Some((format!("{} {api} {what}", type_of(resource)), id.clone()))
    });
    signed.collect()
}

fn path(side: &Side<'_>, resource_id: &Value) -> String {
    let properties = |value: &Value| {
        let resource = side.resource(target(value)?.0)?;
        (type_of(resource) == "AWS::ApiGateway::Resource").then(|| &resource["Properties"])
    };
    let chain = std::iter::successors(properties(resource_id), |it| properties(&it["ParentId"]));
    chain
        .take(MAX_SEGMENTS)
        .fold(String::new(), |below, it| format!("/{}{below}", inline(&it["PathPart"])))
}
