//! Calls to STS: who am I, and let me be someone else.

use std::time::SystemTime;

use aws_credential_types::Credentials;
use aws_sdk_sts::Client;
use aws_sdk_sts::types::{PolicyDescriptorType, ProvidedContext, Tag};
use serde::Deserialize;

use crate::config::{first_variable, variable};
use crate::{AwsError, Environment, ErrorKind};

/// Whom AWS takes the credentials for.
#[derive(Clone, Debug)]
pub struct Identity {
    pub account: String,
    pub arn: String,
}

pub(crate) async fn identity(sts: &Client) -> Result<Identity, AwsError> {
    let answer = Box::pin(sts.get_caller_identity().send()).await?;
    match (answer.account, answer.arn) {
        (Some(account), Some(arn)) => Ok(Identity { account, arn }),
        _ => Err(AwsError::malformed("STS named no account")),
    }
}

/// An `AssumeRole` request, spelt as in an assembly's `assumeRoleAdditionalOptions`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub(crate) struct AssumeRole {
    pub role_arn: String,
    pub role_session_name: Option<String>,
    pub external_id: Option<String>,
    pub duration_seconds: Option<i32>,
    pub serial_number: Option<String>,
    pub token_code: Option<String>,
    pub source_identity: Option<String>,
    pub policy: Option<String>,
    pub policy_arns: Vec<PolicyArn>,
    pub provided_contexts: Vec<Context>,
    pub tags: Vec<SessionTag>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
pub(crate) struct PolicyArn {
    arn: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "PascalCase")]
pub(crate) struct Context {
    provider_arn: String,
    context_assertion: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "PascalCase")]
pub(crate) struct SessionTag {
    key: String,
    value: String,
}

impl AssumeRole {
    pub fn of(role: &kumiki_assembly::Role, environment: &Environment) -> Result<Self, AwsError> {
        let role_arn = environment.fill(&role.arn);
        let options = role.options.as_ref().filter(|options| !options.is_null());
        let options = options.map(Self::deserialize).transpose().map_err(|error| {
            AwsError::configuration(format!("bad options for assuming {role_arn}: {error}"))
        })?;
        let options = options.unwrap_or_default();
        Ok(Self { role_arn, external_id: role.external_id.clone(), ..options })
    }

    pub async fn send(self, sts: &Client) -> Result<Credentials, AwsError> {
        let mut request = sts
            .assume_role()
            .role_arn(self.role_arn)
            .role_session_name(self.role_session_name.unwrap_or_else(session_name))
            .set_external_id(self.external_id)
            .set_duration_seconds(self.duration_seconds)
            .set_serial_number(self.serial_number)
            .set_token_code(self.token_code)
            .set_source_identity(self.source_identity)
            .set_policy(self.policy);
        for PolicyArn { arn } in self.policy_arns {
            request = request.policy_arns(PolicyDescriptorType::builder().arn(arn).build());
        }
        for Context { provider_arn, context_assertion } in self.provided_contexts {
            let context = ProvidedContext::builder().provider_arn(provider_arn);
            request =
                request.provided_contexts(context.context_assertion(context_assertion).build());
        }
        // Transitive, so that the tags reach the role that CloudFormation goes on to assume.
        for SessionTag { key, value } in self.tags {
            let tag = Tag::builder().key(&key).value(value).build();
            let tag = tag.map_err(|e| AwsError::from_chain(ErrorKind::Configuration, &e))?;
            request = request.tags(tag).transitive_tag_keys(key);
        }
        temporary(request.send().await?.credentials)
    }
}

pub(crate) fn temporary(
    answer: Option<aws_sdk_sts::types::Credentials>,
) -> Result<Credentials, AwsError> {
    let given = answer.ok_or_else(|| AwsError::malformed("STS gave no credentials"))?;
    let expiry = SystemTime::try_from(given.expiration).map_err(AwsError::malformed)?;
    let token = Some(given.session_token);
    Ok(Credentials::new(given.access_key_id, given.secret_access_key, token, Some(expiry), "STS"))
}

/// The official CLI's session name, which trust policies and audit queries may rely on.
pub(crate) fn session_name() -> String {
    variable("CDK_ROLE_SESSION_NAME").unwrap_or_else(|| {
        let user = first_variable(&["USER", "LOGNAME", "USERNAME"]);
        session_name_for(user.as_deref().unwrap_or("noname"))
    })
}

/// STS takes at most 64 characters, from a small set.
fn session_name_for(user: &str) -> String {
    let allowed = |c: char| c.is_ascii_alphanumeric() || "_+=,.@-".contains(c);
    let user = user.chars().map(|c| if allowed(c) { c } else { '@' });
    "aws-cdk-".chars().chain(user).take(64).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_user_name_makes_a_valid_session_name() {
        assert_eq!(session_name_for("CORP\\zoë b"), "aws-cdk-CORP@zo@@b");
        assert_eq!(session_name_for(&"x".repeat(100)).len(), 64);
    }
}
