//! Follows a profile through its `source_profile` chain to the credentials at the end.

use std::collections::HashSet;

use aws_credential_types::Credentials;

use super::source::{CredentialSource, Origin, Sso, WebIdentity};
use crate::AwsError;
use crate::config::number;
use crate::profiles::{File, Profiles, Section};
use crate::sts::AssumeRole;

/// Each role's credentials wrap those before it, so a chain must stay within the stack.
const MAX_ROLES: usize = 16;

/// `None` when the profile is absent, or says nothing about credentials.
pub(super) fn resolve(
    profiles: &Profiles,
    first: &str,
) -> Result<Option<CredentialSource>, AwsError> {
    let mut roles = Vec::new();
    let mut visited = HashSet::new();
    let mut name = first;
    let origin = loop {
        let profile = profiles.profile(name).map(|section| Profile { name, section });
        let step = match &profile {
            Some(profile) => profile.step(profiles, !roles.is_empty())?,
            None => Step::Nothing,
        };
        match step {
            Step::Nothing if roles.is_empty() => return Ok(None),
            Step::Nothing => {
                return Err(unusable(profiles, name).context(format!("profile {first}")));
            }
            Step::Origin(origin) => break origin,
            Step::RoleOn(role, origin) => {
                roles.push(role);
                break origin;
            }
            Step::RoleFrom(..) if !visited.insert(name) => {
                return Err(invalid(first, &format!("source_profile leads back to {name}")));
            }
            Step::RoleFrom(..) if roles.len() == MAX_ROLES => {
                return Err(invalid(first, &format!("it chains more than {MAX_ROLES} roles")));
            }
            Step::RoleFrom(role, source) => {
                roles.push(role);
                name = source;
            }
        }
    };
    roles.reverse();
    Ok(Some(CredentialSource { profile: Some(first.to_owned()), origin, roles }))
}

/// Why a profile that was asked for gives no credentials.
pub(super) fn unusable(profiles: &Profiles, name: &str) -> AwsError {
    if profiles.profile(name).is_some() {
        return AwsError::credentials(format!("profile {name} holds no credentials"));
    }
    let (config, credentials) = (File::Config.path(), File::Credentials.path());
    let (config, credentials) = (config.display(), credentials.display());
    let mut message = format!("there is no profile {name} in {config} or {credentials}");
    if let Some(near) = kumiki_platform::closest(name, profiles.names()) {
        message += &format!("; did you mean {near}?");
    }
    AwsError::credentials(message)
}

fn invalid(profile: &str, problem: &str) -> AwsError {
    AwsError::credentials(format!("profile {profile} is unusable: {problem}"))
}

/// What one profile contributes.
enum Step<'a> {
    Nothing,
    Origin(Origin),
    /// A role to assume with another profile's credentials.
    RoleFrom(AssumeRole, &'a str),
    /// A role to assume with a `credential_source`.
    RoleOn(AssumeRole, Origin),
}

struct Profile<'a> {
    name: &'a str,
    section: &'a Section,
}

impl<'a> Profile<'a> {
    fn owned(&self, key: &str) -> Option<String> {
        self.section.get(key).map(str::to_owned)
    }

    fn required(&self, key: &str) -> Result<String, AwsError> {
        self.owned(key).ok_or_else(|| invalid(self.name, &format!("it lacks {key}")))
    }

    /// A source profile's keys beat its role, which is how a profile can be its own source.
    fn step(&self, profiles: &Profiles, is_source: bool) -> Result<Step<'a>, AwsError> {
        if is_source && let Some(keys) = self.keys()? {
            return Ok(Step::Origin(keys));
        }
        let get = |key| self.section.get(key);
        if get("role_arn").is_none() {
            return Ok(self.origin(profiles)?.map_or(Step::Nothing, Step::Origin));
        }
        match (get("source_profile"), get("credential_source"), get("web_identity_token_file")) {
            (Some(source), None, _) => Ok(Step::RoleFrom(self.role()?, source)),
            (None, Some(source), _) => Ok(Step::RoleOn(self.role()?, self.named_origin(source)?)),
            (None, None, Some(file)) => Ok(Step::Origin(Origin::WebIdentity(WebIdentity {
                token_file: file.into(),
                role_arn: self.required("role_arn")?,
                session_name: self.owned("role_session_name"),
            }))),
            // Sign-in tools note the role beside the keys that they got for it.
            (None, None, None) => self.origin(profiles)?.map(Step::Origin).ok_or_else(|| {
                invalid(self.name, "role_arn needs source_profile or credential_source")
            }),
            (Some(_), Some(_), _) => {
                Err(invalid(self.name, "it has both source_profile and credential_source"))
            }
        }
    }

    fn role(&self) -> Result<AssumeRole, AwsError> {
        let duration = self.section.get("duration_seconds");
        let setting = format!("duration_seconds of profile {}", self.name);
        Ok(AssumeRole {
            role_arn: self.required("role_arn")?,
            role_session_name: self.owned("role_session_name"),
            external_id: self.owned("external_id"),
            serial_number: self.owned("mfa_serial"),
            duration_seconds: duration.map(|text| number(&setting, text)).transpose()?,
            ..AssumeRole::default()
        })
    }

    fn named_origin(&self, source: &str) -> Result<Origin, AwsError> {
        match source {
            "Environment" => Origin::from_key_variables().ok_or_else(|| {
                invalid(self.name, "AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY are not set")
            }),
            "EcsContainer" => Ok(Origin::Container),
            "Ec2InstanceMetadata" => Ok(Origin::Instance),
            _ => Err(invalid(
                self.name,
                "credential_source must be Environment, EcsContainer or Ec2InstanceMetadata",
            )),
        }
    }

    fn origin(&self, profiles: &Profiles) -> Result<Option<Origin>, AwsError> {
        if let Some(keys) = self.keys()? {
            return Ok(Some(keys));
        }
        if let Some(command) = self.owned("credential_process") {
            return Ok(Some(Origin::Process { command }));
        }
        if self.section.get("sso_session").or(self.section.get("sso_start_url")).is_some() {
            return Ok(Some(Origin::Sso(self.sso(profiles)?)));
        }
        Ok(self.owned("login_session").map(|session_arn| Origin::Login { session_arn }))
    }

    fn keys(&self) -> Result<Option<Origin>, AwsError> {
        let Some(id) = self.owned("aws_access_key_id") else {
            return Ok(None);
        };
        let secret = self.required("aws_secret_access_key")?;
        let token = self.owned("aws_session_token");
        Ok(Some(Origin::Keys(Credentials::new(id, secret, token, None, "profile"))))
    }

    fn sso(&self, profiles: &Profiles) -> Result<Sso, AwsError> {
        let session = self.owned("sso_session");
        let section = match &session {
            Some(session) => profiles.section("sso-session", session).ok_or_else(|| {
                invalid(self.name, &format!("there is no section [sso-session {session}]"))
            })?,
            None => self.section,
        };
        let portal = Profile { name: self.name, section };
        Ok(Sso {
            session,
            start_url: portal.required("sso_start_url")?,
            region: portal.required("sso_region")?,
            account: self.required("sso_account_id")?,
            role: self.required("sso_role_name")?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEYS: &str = "aws_access_key_id = id\naws_secret_access_key = secret\n";

    fn describe(config: &str) -> String {
        let mut profiles = Profiles::default();
        profiles.add(File::Config, config);
        match resolve(&profiles, "p") {
            Ok(source) => source.map_or("nothing".to_owned(), |source| source.to_string()),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn roles_are_assumed_from_the_far_end_of_the_chain() {
        let config = format!(
            "[profile p]\nrole_arn = last\nsource_profile = q\n\
             [profile q]\nrole_arn = first\nmfa_serial = m\nsource_profile = r\n[profile r]\n{KEYS}"
        );
        assert_eq!(describe(&config), "profile p: access keys, then first with MFA, then last");
    }

    #[test]
    fn a_profile_with_keys_may_be_its_own_source() {
        let config = format!("[profile p]\nrole_arn = r\nsource_profile = p\n{KEYS}");
        assert_eq!(describe(&config), "profile p: access keys, then r");
    }

    #[test]
    fn each_mistake_is_named() {
        for (settings, expected) in [
            ("region = x", "nothing"),
            ("role_arn = r\nsource_profile = p", "leads back to p"),
            ("role_arn = r\nsource_profile = gone", "there is no profile gone"),
            ("role_arn = r", "needs source_profile"),
            ("role_arn = r\ncredential_source = Cloud", "must be Environment"),
            ("role_arn = r\nsource_profile = q\nduration_seconds = 1h", "whole number"),
            ("aws_access_key_id = id", "lacks aws_secret_access_key"),
            ("sso_session = s", "no section [sso-session s]"),
            ("sso_start_url = u\nsso_region = r", "lacks sso_account_id"),
        ] {
            let described = describe(&format!("[profile p]\n{settings}\n"));
            assert!(described.contains(expected), "{settings}: {described}");
        }
    }
}
