//! The credentials file, which says where the logins for base images' registries are kept.
//!
//! The official CLI points Docker at a helper program from an npm package. We fetch the logins
//! ourselves, into a private configuration folder that lasts as long as the publisher.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use futures_util::future::join_all;
use indexmap::IndexMap;
use kumiki_assembly::Role;
use kumiki_aws::{Aws, Service};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use tempfile::TempDir;

use super::ecr;
use crate::Error;
use crate::event::Reporter;

/// The name under which Docker looks for Docker Hub's login.
const DOCKER_HUB: &str = "https://index.docker.io/v1/";

pub(super) struct Login {
    pub username: String,
    pub password: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct CredentialsFile {
    domain_credentials: IndexMap<String, Source>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Source {
    secrets_manager_secret_id: Option<String>,
    secrets_username_field: Option<String>,
    secrets_password_field: Option<String>,
    #[serde(default)]
    ecr_repository: bool,
    assume_role_arn: Option<String>,
}

/// A Docker configuration folder that holds the file's logins.
pub(super) struct BuildConfig(TempDir);

impl BuildConfig {
    /// `None` when there is no credentials file.
    pub(super) async fn load(aws: Aws, reporter: Reporter) -> Result<Option<Arc<Self>>, Error> {
        let Some(file) = read_file()? else { return Ok(None) };
        let sources = &file.domain_credentials;
        let logins = join_all(sources.iter().map(|(domain, it)| it.login(&aws, domain))).await;
        let mut auths = Map::new();
        for (domain, login) in sources.keys().zip(logins) {
            match login {
                Ok(Login { username, password }) => {
                    let auth = json!({ "auth": STANDARD.encode(format!("{username}:{password}")) });
                    if ["docker.io", "index.docker.io"].contains(&domain.as_str()) {
                        auths.insert(DOCKER_HUB.to_owned(), auth.clone());
                    }
                    auths.insert(domain.clone(), auth);
                }
                // The build may well not need this registry.
                Err(error) => {
                    let cause = error.aws().map_or_else(|| error.to_string(), ToString::to_string);
                    reporter.warn(format!("building without a login for {domain}: {cause}"));
                }
            }
        }
        let folder = tempfile::Builder::new().prefix("kumiki-docker-").tempdir()?;
        kumiki_platform::set_mode(folder.path(), 0o700)?;
        fs_err::write(folder.path().join("config.json"), json!({ "auths": auths }).to_string())?;
        Ok(Some(Arc::new(Self(folder))))
    }

    pub(super) fn folder(&self) -> &Path {
        self.0.path()
    }
}

fn read_file() -> Result<Option<CredentialsFile>, Error> {
    let named = std::env::var_os("CDK_DOCKER_CREDS_FILE").map(PathBuf::from);
    let default = || Some(kumiki_platform::home()?.join(".cdk").join("cdk-docker-creds.json"));
    let Some(path) = named.or_else(default) else { return Ok(None) };
    match kumiki_platform::read_json(&path) {
        Ok(value) => serde_json::from_value(value)
            .map_err(|error| Error::Invalid(format!("{}: {error}", path.display()))),
        Err(error) if error.is_not_found() => Ok(None),
        Err(error) => Err(Error::Invalid(error.to_string())),
    }
}

impl Source {
    async fn login(&self, aws: &Aws, domain: &str) -> Result<Login, Error> {
        let region = match &self.secrets_manager_secret_id {
            Some(secret) => secret.strip_prefix("arn:").and_then(|arn| arn.split(':').nth(2)),
            None => domain.split_once(".dkr.ecr.").and_then(|(_, rest)| rest.split('.').next()),
        };
        let role = Role::new(self.assume_role_arn.clone(), None, None);
        let clients = aws.clients(&aws.environment(None, region).await?, role.as_ref()).await?;
        match &self.secrets_manager_secret_id {
            Some(id) => {
                let input = json!({ "SecretId": id });
                let answer = clients.json(Service::SecretsManager, "GetSecretValue", input).await?;
                self.read_secret(id, answer["SecretString"].as_str().unwrap_or_default())
            }
            None if self.ecr_repository => Ok(ecr::login(&clients).await?.1),
            None => Err(Error::Invalid("its entry names neither a secret nor ECR".into())),
        }
    }

    fn read_secret(&self, id: &str, text: &str) -> Result<Login, Error> {
        // A parser's error could quote the secret.
        let secret: Value = serde_json::from_str(text).unwrap_or_default();
        let field = |name: &Option<String>, default| {
            let name = name.as_deref().unwrap_or(default);
            let missing = || Error::Invalid(format!("the secret {id} has no JSON field {name:?}"));
            secret[name].as_str().map(str::to_owned).ok_or_else(missing)
        };
        Ok(Login {
            username: field(&self.secrets_username_field, "username")?,
            password: field(&self.secrets_password_field, "secret")?,
        })
    }
}
