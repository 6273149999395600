//! What is particular to the SAM transform.

use std::borrow::Cow;

use serde_json::Value;

use crate::change::{Impact, StackDiff};
use crate::resource::type_of;
use crate::table::NESTED_STACK;
use crate::value::entries;

/// The properties from which the transform makes no role, policy or permission.
const GRANTS_NOTHING: &[&str] = &[
    "Architectures",
    "AutoPublishCodeSha256",
    "BinaryMediaTypes",
    "CacheClusterEnabled",
    "CacheClusterSize",
    "CodeUri",
    "Definition",
    "DefinitionSubstitutions",
    "Description",
    "Environment",
    "EphemeralStorage",
    "Handler",
    "ImageConfig",
    "ImageUri",
    "InlineCode",
    "Layers",
    "LoggingConfig",
    "MemorySize",
    "MethodSettings",
    "MinimumCompressionSize",
    "ProvisionedConcurrencyConfig",
    "ReservedConcurrentExecutions",
    "Runtime",
    "RuntimeManagementConfig",
    "SnapStart",
    "Tags",
    "Timeout",
    "TracingEnabled",
    "Variables",
    "VersionDescription",
];

/// Whether this is a type of SAM, or the name of its transform.
pub(crate) fn is_serverless(name: &str) -> bool {
    name.strip_prefix("AWS::Serverless").is_some_and(|rest| rest.starts_with([':', '-']))
}

/// The type that the transform gives the same logical id. Any other type stays.
pub(crate) fn underlying(resource_type: &str) -> &str {
    match resource_type.strip_prefix("AWS::Serverless::") {
        Some("Api") => "AWS::ApiGateway::RestApi",
        Some("Application") => NESTED_STACK,
        Some("Function") => "AWS::Lambda::Function",
        Some("GraphQLApi") => "AWS::AppSync::GraphQLApi",
        Some("HttpApi") => "AWS::ApiGatewayV2::Api",
        Some("LayerVersion") => "AWS::Lambda::LayerVersion",
        Some("SimpleTable") => "AWS::DynamoDB::Table",
        Some("StateMachine") => "AWS::StepFunctions::StateMachine",
        _ => resource_type,
    }
}

/// Whether the transform may make other roles or permissions than before.
pub(crate) fn may_grant_more(diff: &StackDiff) -> bool {
    let may_grant =
        |property: Option<&str>| property.is_none_or(|it| !GRANTS_NOTHING.contains(&it));
    diff.flatten().iter().any(|(_, diff)| {
        let mut globals = diff.sections.iter().filter(|it| it.path.key(0) == Some("Globals"));
        let mut resources = diff.resources.iter().filter(|it| {
            let kind = it.resource_type.strip_prefix("AWS::Serverless::");
            kind.is_some_and(|kind| !["SimpleTable", "LayerVersion"].contains(&kind))
        });
        globals.any(|edit| may_grant(edit.path.key(2)))
            || resources.any(|it| {
                let mut edits = it.edits.iter().filter(|edit| edit.path.key(0) != Some("Metadata"));
                it.impact == Impact::Create
                    || edits.any(|edit| edit.fold.is_none() && may_grant(edit.property()))
            })
    })
}

/// Each run of the transform copies the template of an application from the Serverless Application
/// Repository to a new key here, and presigns its URL. The key's folder names the version.
const REPOSITORY: &str = "https://awsserverlessrepo-changesets";

pub(crate) fn is_from_repository(url: &Value) -> bool {
    url.as_str().is_some_and(|url| url.starts_with(REPOSITORY))
}

/// Whether the stack, or one nested in it, holds an application from that repository.
pub fn uses_repository(state: &crate::StackState) -> bool {
    entries(&state.template["Resources"]).values().any(|resource| {
        type_of(resource) == "AWS::Serverless::Application"
            || is_from_repository(&resource["Properties"]["TemplateURL"])
    }) || state.nested.values().any(uses_repository)
}

/// A repository's URL up to the last `/` of its path, which also leaves out the credentials.
pub(crate) fn stable_url(url: &str) -> &str {
    let path = url.split('?').next().filter(|_| url.starts_with(REPOSITORY));
    path.and_then(|path| path.get(..=path.rfind('/')?)).unwrap_or(url)
}

/// The template with each such URL cut short.
pub(crate) fn with_stable_urls(mut template: Cow<'_, Value>) -> Cow<'_, Value> {
    let urls = entries(&template["Resources"]).iter().filter_map(|(logical_id, resource)| {
        let url = &resource["Properties"]["TemplateURL"];
        let applies = type_of(resource) == NESTED_STACK && is_from_repository(url);
        Some((logical_id.clone(), Value::from(stable_url(url.as_str().filter(|_| applies)?))))
    });
    for (logical_id, url) in urls.collect::<Vec<_>>() {
        template.to_mut()["Resources"][logical_id]["Properties"]["TemplateURL"] = url;
    }
    template
}
