//! Lambda functions, with the versions and aliases that follow them.

use std::io::{Cursor, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use kumiki_aws::{Clients, Method, Service, encode};
use serde_json::{Map, Value, json};
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::{Change, Purpose};
use crate::resolve::{Obstacle, Resolver};
use crate::retry::{USUAL_LIMIT, pause, wait_up_to, when_free};
use crate::{Error, api};

pub const FUNCTION: &str = "AWS::Lambda::Function";
pub const VERSION: &str = "AWS::Lambda::Version";
pub const ALIAS: &str = "AWS::Lambda::Alias";

pub(crate) struct Update {
    function: String,
    code: Option<Value>,
    configuration: Map<String, Value>,
    publish: bool,
    aliases: Vec<Alias>,
}

struct Alias {
    name: String,
    /// `None` for the version about to be published.
    version: Option<String>,
}

pub(super) async fn prepare(
    change: &Change<'_>,
    resolver: &mut Resolver<'_>,
) -> Result<Update, Obstacle> {
    let swapped = change.swapped(resolver).await?;
    let mut code = swapped.get("Code").cloned();
    if let Some(source) = code.as_mut().and_then(|code| code.get_mut("ZipFile")) {
        let runtime = resolver.text(&change.properties["Runtime"]).await?;
        *source = inline_code(source.as_str().unwrap_or_default(), &runtime)?.into();
    }
    // Lambda keeps what a request leaves out, so a removal is sent as an empty value.
    let mut configuration = Map::new();
    if let Some(description) = swapped.get("Description") {
        configuration.insert("Description".into(), description.as_str().unwrap_or("").into());
    }
    if let Some(environment) = swapped.get("Environment") {
        let variables = api::as_text(environment.get("Variables").cloned().unwrap_or(json!({})));
        configuration.insert("Environment".into(), json!({ "Variables": variables }));
    }

    let restoring = matches!(change.purpose, Purpose::Restore);
    let mut versions = change.users.of(change.id);
    versions.retain(|(_, user)| user["Type"] == VERSION);
    let mut aliases = Vec::new();
    for (id, user) in versions.iter().flat_map(|(version, _)| change.users.of(version)) {
        if user["Type"] == ALIAS && resolver.physical_id(id).is_ok() {
            let name = resolver.text(&user["Properties"]["Name"]).await?;
            let version = match restoring {
                true => Some(resolver.text(&user["Properties"]["FunctionVersion"]).await?),
                false => None,
            };
            aliases.push(Alias { name, version });
        }
    }
    let function = resolver.physical_id(change.id)?.to_owned();
    let publish = !restoring && !versions.is_empty();
    Ok(Update { function, code, configuration, publish, aliases })
}

/// The zip, in Base64, that CloudFormation would make of code written in the template.
fn inline_code(source: &str, runtime: &str) -> Result<String, Obstacle> {
    let name = match runtime {
        _ if runtime.starts_with("node") => "index.js",
        _ if runtime.starts_with("python") => "index.py",
        _ => return Err(Obstacle::Refused(format!("{runtime} takes no inline code"))),
    };
    let zip = || -> ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file(name, SimpleFileOptions::DEFAULT.unix_permissions(0o644))?;
        zip.write_all(source.as_bytes())?;
        Ok(zip.finish()?.into_inner())
    };
    let bytes = zip().map_err(|error| Obstacle::Refused(error.to_string()))?;
    Ok(BASE64_STANDARD.encode(bytes))
}

impl Update {
    pub async fn apply(&self, clients: &Clients) -> Result<(), Error> {
        if let Some(code) = &self.code {
            self.update(clients, "code", code.clone()).await?;
        }
        if !self.configuration.is_empty() {
            self.update(clients, "configuration", self.configuration.clone().into()).await?;
        }
        let published = match self.publish {
            true => self.call(clients, Method::POST, "versions", Some(json!({}))).await?,
            false => Value::Null,
        };
        for Alias { name, version } in &self.aliases {
            let request =
                json!({ "FunctionVersion": version.as_deref().or(published["Version"].as_str()) });
            let path = format!("aliases/{}", encode(name));
            self.call(clients, Method::PUT, &path, Some(request)).await?;
        }
        Ok(())
    }

    /// Until an update has finished, the old code goes on answering.
    async fn update(&self, clients: &Clients, part: &str, request: Value) -> Result<(), Error> {
        let mut function = self.call(clients, Method::PUT, part, Some(request)).await?;
        let wait = wait_up_to(USUAL_LIMIT);
        while function["LastUpdateStatus"] == "InProgress" {
            pause(&wait, "the function's update").await?;
            function = self.call(clients, Method::GET, "configuration", None).await?;
        }
        if function["LastUpdateStatus"] == "Failed" {
            let reason = function["LastUpdateStatusReason"].as_str();
            return Err(Error::Failed(reason.unwrap_or("Lambda gave no reason").to_owned()));
        }
        Ok(())
    }

    async fn call(
        &self,
        clients: &Clients,
        method: Method,
        part: &str,
        body: Option<Value>,
    ) -> Result<Value, Error> {
        let path = format!("/2015-03-31/functions/{}/{part}", encode(&self.function));
        let call = || clients.rest(Service::Lambda, method.clone(), &path, body.clone());
        Ok(when_free("ResourceConflictException", call).await?.json()?)
    }
}
