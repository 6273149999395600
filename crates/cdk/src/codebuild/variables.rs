//! The environment variables of a build, and the permissions to read them.

use indexmap::{IndexMap, IndexSet};

use crate::iam::Principal;
use crate::{Expr, Scope};

pub(crate) const TEXT: &str = "PLAINTEXT";
pub(crate) const PARAMETER: &str = "PARAMETER_STORE";
pub(crate) const SECRET: &str = "SECRETS_MANAGER";
const SECRET_REFERENCE: &str = "{{resolve:secretsmanager:";

/// By name, each variable's type and its value or where that is kept.
#[derive(Clone, Debug, Default)]
pub(crate) struct Variables(pub IndexMap<String, (&'static str, Expr<String>)>);

impl Variables {
    pub fn set(&mut self, name: impl Into<String>, kind: &'static str, value: Expr<String>) {
        self.0.extend(value.given().map(|value| (name.into(), (kind, value))));
    }

    fn values(&self, wanted: &'static str) -> impl Iterator<Item = String> {
        self.0.values().filter(move |(kind, _)| *kind == wanted).map(|(_, value)| value.to_string())
    }

    pub fn check(&self, owner: &Scope) {
        for (name, (kind, value)) in self.0.clone() {
            if name.is_empty() || name.starts_with("CODEBUILD_") {
                owner.error(format!("CodeBuild does not allow a variable named {name:?}"));
            }
            owner.validate(move |owner| {
                if kind == TEXT && owner.resolve(&value).to_string().contains(SECRET_REFERENCE) {
                    owner.error(format!(
                        "{name} would show a secret in the console; call `env_secret`"
                    ));
                }
            });
        }
    }

    /// Lets the role of this project read the parameters and the secrets.
    pub fn grant(&self, project: &Scope, role: &Principal) {
        let parameters = self.values(PARAMETER).map(|name| {
            let name = name.strip_prefix('/').unwrap_or(&name);
            project.arn_of("ssm", format!("parameter/{name}")).to_string()
        });
        let (mut secrets, mut keys) = (IndexSet::new(), IndexSet::new());
        for reference in self.values(SECRET) {
            // After the secret's name or ARN may come a key, a stage and a version.
            secrets.insert(match reference.split(':').collect::<Vec<_>>()[..] {
                ["arn", partition, _, region, account, _, name, ..] => {
                    let owners = [Expr::from(account), project.account()];
                    if let [Some(theirs), Some(ours)] = owners.each_ref().map(Expr::as_literal)
                        && theirs != ours
                    {
                        keys.insert(format!("arn:{partition}:kms:{region}:{account}:key/*"));
                    }
                    format!("arn:{partition}:secretsmanager:{region}:{account}:secret:{name}*")
                }
                ["arn", ..] => {
                    project.error(format!("{reference:?} is not the ARN of a secret"));
                    continue;
                }
                [name, ..] if Expr::<String>::from(name).as_literal().is_some() => {
                    project.arn_of("secretsmanager", format!("secret:{name}-??????")).to_string()
                }
                [arn, ..] => arn.to_owned(),
                [] => continue,
            });
        }
        let grants = [
            ("ssm:GetParameters", parameters.collect()),
            ("secretsmanager:GetSecretValue", secrets),
            ("kms:Decrypt", keys),
        ];
        for (action, resources) in grants.into_iter().filter(|(_, all)| !all.is_empty()) {
            role.allow(&[action], resources);
        }
    }
}

/// Writes the setters of a description that has a field `variables`.
macro_rules! variable_setters {
    () => {
        /// Sets an environment variable, which anyone who can read the project sees.
        pub fn env(mut self, name: impl Into<String>, value: impl Into<Expr<String>>) -> Self {
            self.variables.set(name, $crate::codebuild::variables::TEXT, value.into());
            self
        }

        /// Sets an environment variable from the SSM parameter of this name, when a build starts.
        pub fn env_parameter(
            mut self,
            name: impl Into<String>,
            parameter: impl Into<Expr<String>>,
        ) -> Self {
            self.variables.set(name, $crate::codebuild::variables::PARAMETER, parameter.into());
            self
        }

        /// Sets an environment variable from Secrets Manager, when a build starts. `secret` is a
        /// name or an ARN, optionally followed by `:` and a key of its JSON. A value that is known
        /// only at deployment must be the ARN.
        pub fn env_secret(
            mut self,
            name: impl Into<String>,
            secret: impl Into<Expr<String>>,
        ) -> Self {
            self.variables.set(name, $crate::codebuild::variables::SECRET, secret.into());
            self
        }
    };
}

pub(crate) use variable_setters;
