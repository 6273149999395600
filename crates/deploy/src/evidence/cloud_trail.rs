//! The calls that AWS refused to the stack's own roles and functions around a failure.

use indexmap::IndexMap;
use kumiki_aws::{AwsError, Clients, Service, stacks};
use serde_json::{Value, json};

use super::{Evidence, items, text};
use crate::ResourceEvent;

const SECONDS_BEFORE: f64 = 300.0;
const SECONDS_AFTER: f64 = 120.0;
/// How long CloudTrail may take to show a call.
const DELIVERY_SECONDS: f64 = 900.0;
const MOST_PAGES: usize = 10;
const MOST_SHOWN: usize = 5;

const CALLERS: [&str; 2] = ["AWS::IAM::Role", "AWS::Lambda::Function"];

pub(super) async fn evidence(
    clients: &Clients,
    failure: &ResourceEvent,
    events: &[ResourceEvent],
) -> Result<Vec<Evidence>, AwsError> {
    let callers = callers(clients, failure, events).await;
    if callers.is_empty() {
        return Ok(Vec::new());
    }
    let (from, to) =
        ((failure.time - SECONDS_BEFORE) as i64, (failure.time + SECONDS_AFTER) as i64);
    let mut request = json!({ "StartTime": from, "EndTime": to, "MaxResults": 50 });
    // Each refusal once, however often it was tried.
    let mut refused = IndexMap::new();
    for _ in 0..MOST_PAGES {
        let page = match clients.json(Service::CloudTrail, "LookupEvents", request.clone()).await {
            Err(_) if !refused.is_empty() => break,
            page => page?,
        };
        for event in items(&page["Events"]) {
            let call: Value =
                serde_json::from_str(text(&event["CloudTrailEvent"])).unwrap_or_default();
            refused.extend(refusal(&call, &callers));
        }
        if page["NextToken"].is_null() {
            break;
        }
        request["NextToken"] = page["NextToken"].clone();
    }

    // CloudTrail gives the newest first, and a denial explains more than any other error.
    refused.reverse();
    refused.sort_by_key(|call, _| !is_denial(call));
    let mut lines: Vec<_> = refused
        .iter()
        .take(MOST_SHOWN)
        .map(|(call, message)| format!("{call}: {message}"))
        .collect();
    lines.extend(
        (refused.len() > MOST_SHOWN).then(|| format!("and {} more", refused.len() - MOST_SHOWN)),
    );
    let title = match lines.is_empty() {
        false => "refused calls in CloudTrail",
        true if failure.age() < DELIVERY_SECONDS && may_hide_a_denial(failure) => {
            "CloudTrail shows no refused call yet, and may take 15 minutes to"
        }
        true => return Ok(Vec::new()),
    };
    Ok(vec![Evidence { title: title.into(), lines, link: None }])
}

/// The names of the stack's roles and functions, with what the user calls each.
async fn callers(
    clients: &Clients,
    failure: &ResourceEvent,
    events: &[ResourceEvent],
) -> IndexMap<String, String> {
    let listed = stacks::resources(clients, &failure.stack_id).await.unwrap_or_default();
    let listed = listed.into_iter().map(|(id, it)| (it.resource_type, it.physical_id, id));
    let told =
        events.iter().map(|it| (it.resource_type.clone(), it.physical_id.clone(), it.name.clone()));
    let own = listed.chain(told).filter(|(kind, ..)| CALLERS.contains(&kind.as_str()));
    own.filter_map(|(_, id, name)| Some((id?, name.trim_end_matches("/Resource").to_owned())))
        .collect()
}

/// What was refused to whom, and AWS's words, if the call failed and was one of theirs.
fn refusal(call: &Value, callers: &IndexMap<String, String>) -> Option<(String, String)> {
    let code = call["errorCode"].as_str().filter(|code| !code.contains("DryRun"))?;
    let identity = &call["userIdentity"];
    // A function's session is named after it, so the end of an ARN says the most.
    let arns = [
        &identity["inScopeOf"]["credentialsIssuedTo"],
        &identity["arn"],
        &identity["sessionContext"]["sessionIssuer"]["arn"],
    ];
    let mut names = arns.into_iter().flat_map(|arn| text(arn).rsplit([':', '/']));
    let caller = names.find_map(|name| callers.get(name))?;
    let service = text(&call["eventSource"]).trim_end_matches(".amazonaws.com");
    let what = format!("{code} for {service}:{} by {caller}", text(&call["eventName"]));
    Some((what, text(&call["errorMessage"]).to_owned()))
}

fn is_denial(text: &str) -> bool {
    ["AccessDenied", "Unauthorized", "Forbidden"].iter().any(|word| text.contains(word))
}

/// A failure of the user's own code, which may have swallowed the error.
fn may_hide_a_denial(failure: &ResourceEvent) -> bool {
    let kind = &failure.resource_type;
    kind.contains("Custom") || kind == "AWS::ECS::Service"
}
