//! The method that answers a browser's preflight request.

use super::{Cors, HttpMethod, Integration, IntegrationResponse, Method, MethodResponse};
use crate::{Expr, Json, Scope};

const ALL_METHODS: &str = "OPTIONS,GET,PUT,POST,DELETE,PATCH,HEAD";
const USUAL_HEADERS: &str =
    "Content-Type,X-Amz-Date,Authorization,X-Api-Key,X-Amz-Security-Token,X-Amz-User-Agent";

pub(super) fn answer(scope: &Scope, cors: &Cors) -> Method {
    let status = cors.status.unwrap_or(204);
    let (mut sent, mut declared) = (IntegrationResponse::new(status), MethodResponse::new(status));
    for (name, value) in headers(scope, cors) {
        let Some(value) = value else { continue };
        sent = sent.header(name, format!("'{value}'"));
        declared = declared.header(name, true);
    }
    if let [_, others @ ..] = &cors.origins[..]
        && !others.is_empty()
    {
        sent = sent.template("application/json", echo_origin(others));
    }
    let mock = Integration::mock().request_template("application/json", "{ statusCode: 200 }");
    Method::to(mock.response(sent)).public().api_key_required(false).response(declared)
}

fn headers(scope: &Scope, cors: &Cors) -> [(&'static str, Option<String>); 7] {
    if cors.origins.is_empty() || (cors.allows_any_origin() && cors.origins.len() > 1) {
        scope.error("CORS needs either `*` alone or at least one origin");
    }
    let methods = match cors.methods.as_deref() {
        None | Some([HttpMethod::Any]) => ALL_METHODS.into(),
        Some(methods) => {
            if methods.contains(&HttpMethod::Any) {
                scope.error("the methods of CORS are either `Any` alone or a list of others");
            }
            methods.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
        }
    };
    let allowed = cors.headers.as_ref().map_or(USUAL_HEADERS.into(), commas);
    let age = cors.max_age_seconds(scope, u32::MAX).filter(|seconds| *seconds != 0);
    let credentials = cors.credentials.filter(|allowed| *allowed);
    [
        ("Access-Control-Allow-Headers", Some(allowed)),
        ("Access-Control-Allow-Origin", cors.origins.first().map(ToString::to_string)),
        ("Vary", (!cors.allows_any_origin()).then(|| "Origin".into())),
        ("Access-Control-Allow-Methods", Some(methods)),
        ("Access-Control-Allow-Credentials", credentials.map(|allowed| allowed.to_string())),
        ("Access-Control-Max-Age", age.map(|seconds| seconds.to_string())),
        ("Access-Control-Expose-Headers", cors.exposed_headers.as_ref().map(commas)),
    ]
}

fn commas(list: &Expr<Vec<String>>) -> String {
    let text = |item: &Json| item.clone().cast::<String>().to_string();
    match Json::from(list).as_list() {
        Some(items) => items.iter().map(text).collect::<Vec<_>>().join(","),
        None => list.join(",").to_string(),
    }
}

/// The header can name one origin only, so a template puts in the caller's if that is allowed. Its
/// text is part of the method, and so must be the one that aws-cdk-lib deploys.
fn echo_origin(origins: &[Expr<String>]) -> String {
    let tests: Vec<_> = origins.iter().map(|origin| format!("$origin == \"{origin}\"")).collect();
    let read = |header: &str| format!("#set($origin = $input.params().header.get(\"{header}\"))");
    format!(
        "{}\n#if($origin == \"\")\n  {}\n#end\n#if({})\n  \
         #set($context.responseOverride.header.Access-Control-Allow-Origin = $origin)\n#end",
        read("Origin"),
        read("origin"),
        tests.join(" || "),
    )
}
