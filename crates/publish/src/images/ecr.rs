//! The calls to ECR that publishing needs.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use kumiki_aws::{AwsError, Clients, Service};
use serde_json::{Value, json};

use super::credentials::Login;
use crate::Error;

/// The repository's URI. With `create`, a missing one is made.
pub(super) async fn repository_uri(
    clients: Clients,
    name: String,
    create: bool,
) -> Result<String, Error> {
    let repository = match describe(&clients, &name).await {
        Err(error) if error.code() == "RepositoryNotFoundException" => {
            if !create {
                let missing = format!("ECR repository {name}");
                return Err(Error::not_bootstrapped(clients.environment(), missing));
            }
            let created = create_repository(&clients, &name).await;
            created.map_err(|error| Error::call(format!("create the repository {name}"), error))?
        }
        found => {
            found.map_err(|error| Error::call(format!("find the repository {name}"), error))?
        }
    };
    let uri = repository["repositoryUri"].as_str().map(str::to_owned);
    uri.ok_or_else(|| Error::Invalid(format!("ECR gave no URI for the repository {name}")))
}

async fn describe(clients: &Clients, name: &str) -> Result<Value, AwsError> {
    let input = json!({ "repositoryNames": [name] });
    Ok(clients.json(Service::Ecr, "DescribeRepositories", input).await?["repositories"][0].clone())
}

async fn create_repository(clients: &Clients, name: &str) -> Result<Value, AwsError> {
    let input = json!({
        "repositoryName": name,
        "tags": [{ "Key": "awscdk:asset", "Value": "true" }],
        "imageScanningConfiguration": { "scanOnPush": true },
    });
    match clients.json(Service::Ecr, "CreateRepository", input).await {
        Ok(answer) => Ok(answer["repository"].clone()),
        Err(error) if error.code() == "RepositoryAlreadyExistsException" => {
            describe(clients, name).await
        }
        Err(error) => Err(error),
    }
}

pub(super) async fn has_image(
    clients: &Clients,
    repository: &str,
    tag: &str,
) -> Result<bool, Error> {
    let input = json!({ "repositoryName": repository, "imageIds": [{ "imageTag": tag }] });
    match clients.json(Service::Ecr, "DescribeImages", input).await {
        Ok(answer) => Ok(answer["imageDetails"][0].is_object()),
        Err(error) if error.code() == "ImageNotFoundException" => Ok(false),
        Err(error) => Err(Error::call(format!("look into the repository {repository}"), error)),
    }
}

/// The host of the credentials' own registry, and a login that is good for twelve hours.
pub(super) async fn login(clients: &Clients) -> Result<(String, Login), Error> {
    let answer = clients.json(Service::Ecr, "GetAuthorizationToken", json!({})).await;
    let answer = answer.map_err(|error| Error::call("get a login for ECR", error))?;
    read_login(&answer["authorizationData"][0])
        .ok_or_else(|| Error::Invalid("ECR's login token is unreadable".into()))
}

fn read_login(data: &Value) -> Option<(String, Login)> {
    let token = STANDARD.decode(data["authorizationToken"].as_str()?).ok()?;
    let (username, password) = str::from_utf8(&token).ok()?.split_once(':')?;
    let host = data["proxyEndpoint"].as_str()?.rsplit("://").next()?.trim_end_matches('/');
    Some((host.to_owned(), Login { username: username.to_owned(), password: password.to_owned() }))
}
