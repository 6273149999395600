//! AppSync resolvers, functions, schemas and API keys.

use base64::prelude::{BASE64_STANDARD, Engine};
use kumiki_aws::{AwsError, Clients, Method, Service, encode};
use serde_json::{Map, Value};

use super::Change;
use crate::resolve::{Obstacle, Resolver};
use crate::retry::{USUAL_LIMIT, pause, wait_up_to, when_free};
use crate::{Error, api};

const RESOLVER: &str = "AWS::AppSync::Resolver";
const FUNCTION: &str = "AWS::AppSync::FunctionConfiguration";
const SCHEMA: &str = "AWS::AppSync::GraphQLSchema";
pub(super) const TYPES: [&str; 4] = [RESOLVER, FUNCTION, SCHEMA, "AWS::AppSync::ApiKey"];

/// Each text may be given in the template, or in S3 by a property with this ending.
const IN_S3: &str = "S3Location";

pub(super) fn can_swap(property: &str) -> bool {
    const TEXTS: [&str; 4] =
        ["Code", "Definition", "RequestMappingTemplate", "ResponseMappingTemplate"];
    property == "Expires" || TEXTS.contains(&property.trim_end_matches(IN_S3))
}

pub(crate) struct Update {
    path: String,
    /// Complete, because AppSync clears what a request leaves out.
    request: Map<String, Value>,
}

pub(super) async fn prepare(
    change: &Change<'_>,
    resolver: &mut Resolver<'_>,
) -> Result<Update, Obstacle> {
    let properties = api::request(resolver.value(&change.properties).await?);
    let mut request = properties.as_object().cloned().unwrap_or_default();
    let mut take = |name| {
        encode(request.shift_remove(name).as_ref().and_then(Value::as_str).unwrap_or_default())
    };
    let api = take("apiId");
    let arn = resolver.physical_id(change.id)?;
    let id = encode(arn.rsplit('/').next().unwrap_or(arn));
    let place = match change.resource_type {
        RESOLVER => format!("types/{}/resolvers/{}", take("typeName"), take("fieldName")),
        FUNCTION => format!("functions/{id}"),
        SCHEMA => "schemacreation".to_owned(),
        _ => format!("apikeys/{id}"),
    };
    // A function has a version if it is a mapping template, and a runtime if it is code.
    let has_code = request.contains_key("code") || request.contains_key("codeS3Location");
    request.shift_remove(if has_code { "functionVersion" } else { "runtime" });
    Ok(Update { path: format!("/v1/apis/{api}/{place}"), request })
}

impl Update {
    pub fn is_schema(&self) -> bool {
        self.request.keys().any(|name| name.starts_with("definition"))
    }

    pub async fn apply(&self, clients: &Clients) -> Result<(), Error> {
        let mut request = Map::new();
        for (name, value) in &self.request {
            match name.strip_suffix(IN_S3).zip(value.as_str()) {
                Some((name, url)) => request.insert(name.into(), fetch(clients, url).await?.into()),
                None => request.insert(name.clone(), value.clone()),
            };
        }
        if let Some(Value::String(definition)) = request.get_mut("definition") {
            *definition = BASE64_STANDARD.encode(&definition);
        }
        let body = Some(Value::Object(request));
        let post = || clients.rest(Service::AppSync, Method::POST, &self.path, body.clone());
        let mut answer = when_free("ConcurrentModificationException", post).await?.json()?;

        // Only a schema has a status.
        let wait = wait_up_to(USUAL_LIMIT);
        while answer["status"] == "PROCESSING" || answer["status"] == "DELETING" {
            pause(&wait, "the schema").await?;
            answer = clients.rest(Service::AppSync, Method::GET, &self.path, None).await?.json()?;
        }
        if answer["status"] == "FAILED" {
            let details = answer["details"].as_str().unwrap_or("AppSync gave no reason");
            return Err(Error::Failed(details.to_owned()));
        }
        Ok(())
    }
}

async fn fetch(clients: &Clients, url: &str) -> Result<String, Error> {
    let unreadable = |why: &str| Error::Unreadable(format!("{url} {why}"));
    let place = url.strip_prefix("s3://").and_then(|place| place.split_once('/'));
    let (bucket, key) = place.ok_or_else(|| unreadable("is not like s3://BUCKET/KEY"))?;
    let object = clients.s3().get_object().bucket(bucket).key(key).send().await;
    let body = object.map_err(AwsError::from)?.body.collect().await;
    let bytes = body.map_err(|error| unreadable(&format!("could not be read: {error}")))?;
    String::from_utf8(bytes.to_vec()).map_err(|_| unreadable("is not UTF-8 text"))
}
