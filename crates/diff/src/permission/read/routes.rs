//! Who may call the routes that an OpenAPI definition or a SAM function's events declare.

use std::collections::BTreeMap;

use kumiki_template::entries;
use serde_json::Value;

use super::{Guard, Reader, list};
use crate::embedded::embedded_json;
use crate::permission::model::Effect;
use crate::permission::resolve::shown;

impl Reader<'_> {
    /// Reads the routes that both sides have. A new route takes no protection away.
    pub(super) fn routes(&mut self, properties: &Value, guard: &Guard) {
        let here = routes(self.kind(), properties);
        if here.is_empty() {
            return;
        }
        let there = routes(self.kind(), &self.resolver.other_properties(self.logical_id));
        for (place, ways_in) in here.iter().filter(|it| there.contains_key(it.0)) {
            // This also overrides the default authorizer of the API.
            let is_waived = ways_in == "NONE";
            if is_waived {
                self.state(Effect::Allow, place, ways_in, ways_in, guard);
            }
            let is_optional =
                list(ways_in).iter().any(|it| it.is_object() && entries(it).is_empty());
            self.allow_list(
                place,
                if is_waived || is_optional { &Value::Null } else { ways_in },
                guard,
            );
        }
    }
}

/// The ways to authenticate for each verb and path.
fn routes(kind: &str, properties: &Value) -> BTreeMap<String, Value> {
    let place = |verb: &str, path: &str| format!("authorization of {} {path}", verb.to_uppercase());
    let body = match kind {
        "ApiGateway::RestApi" | "ApiGatewayV2::Api" => &properties["Body"],
        "Serverless::Api" | "Serverless::HttpApi" => &properties["DefinitionBody"],
        "Serverless::Function" | "Serverless::StateMachine" => {
            let events = entries(&properties["Events"]).values();
            let events = events.filter(|it| it["Type"] == "Api" || it["Type"] == "HttpApi");
            let route = |it: &Value| {
                (
                    place(&shown(&it["Method"]), &shown(&it["Path"])),
                    it["Auth"]["Authorizer"].clone(),
                )
            };
            return events.map(|it| route(&it["Properties"])).collect();
        }
        _ => return BTreeMap::new(),
    };
    let parsed = embedded_json(body);
    let body = parsed.as_ref().unwrap_or(body);
    let mut all = BTreeMap::new();
    for (path, operations) in entries(&body["paths"]) {
        for (verb, operation) in entries(operations).iter().filter(|it| it.1.is_object()) {
            let security = operation.get("security").unwrap_or(&body["security"]);
            all.insert(place(verb, path), security.clone());
        }
    }
    all
}
