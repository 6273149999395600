//! Settings that come from the options, then the environment, then the selected profile.

use std::path::PathBuf;
use std::str::FromStr;

use crate::profiles::Profiles;
use crate::{AwsError, Options};

/// An environment variable, unless it is empty.
pub(crate) fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// The first of several environment variables that is set.
pub(crate) fn first_variable(names: &[&str]) -> Option<String> {
    names.iter().find_map(|name| variable(name))
}

/// A setting that must be a whole number.
pub(crate) fn number<T: FromStr>(name: &str, text: &str) -> Result<T, AwsError> {
    text.trim().parse().map_err(|_| {
        AwsError::configuration(format!("{name} must be a whole number, but is `{text}`"))
    })
}

/// Which of a service's hosts to call.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Variant {
    pub fips: bool,
    pub dual_stack: bool,
}

pub(crate) struct Config {
    pub profiles: Profiles,
    /// The profile that the user named, by option or by variable.
    pub named_profile: Option<String>,
}

impl Config {
    pub fn load(options: &Options) -> Result<Self, AwsError> {
        let from_variables = || first_variable(&["AWS_PROFILE", "AWS_DEFAULT_PROFILE"]);
        let named_profile = options.profile.clone().or_else(from_variables);
        Ok(Self { profiles: Profiles::load()?, named_profile })
    }

    pub fn profile_name(&self) -> &str {
        self.named_profile.as_deref().unwrap_or("default")
    }

    fn in_profile(&self, key: &str) -> Option<&str> {
        self.profiles.profile(self.profile_name())?.get(key)
    }

    /// The variable `AWS_<KEY>`, or else the profile's `key`.
    pub fn setting(&self, key: &str) -> Option<String> {
        variable(&format!("AWS_{}", key.to_uppercase()))
            .or_else(|| self.in_profile(key).map(str::to_owned))
    }

    fn enabled(&self, key: &str) -> bool {
        self.setting(key).is_some_and(|value| value.eq_ignore_ascii_case("true"))
    }

    /// The selected profile's region, or else the default profile's.
    pub fn region(&self) -> Option<&str> {
        self.in_profile("region").or_else(|| self.profiles.profile("default")?.get("region"))
    }

    pub fn ca_bundle(&self) -> Option<PathBuf> {
        self.setting("ca_bundle").or_else(|| variable("REQUESTS_CA_BUNDLE")).map(PathBuf::from)
    }

    pub fn variant(&self) -> Variant {
        Variant {
            fips: self.enabled("use_fips_endpoint"),
            dual_stack: self.enabled("use_dualstack_endpoint"),
        }
    }

    /// The URL that replaces AWS's own for the service with this SDK id, such as `Route 53`.
    pub fn endpoint_url(&self, service_id: &str) -> Option<String> {
        let id = service_id.replace(' ', "_");
        self.endpoint_url_from(&format!("AWS_ENDPOINT_URL_{}", id.to_uppercase()), &id)
    }

    /// Like [`Self::endpoint_url`], with the name of the service's own variable given.
    pub fn endpoint_url_from(&self, own_variable: &str, id: &str) -> Option<String> {
        if self.enabled("ignore_configured_endpoint_urls") {
            return None;
        }
        let in_services = || {
            let services = self.profiles.section("services", self.in_profile("services")?)?;
            services.get(&format!("{}.endpoint_url", id.to_lowercase()))
        };
        let url = first_variable(&[own_variable, "AWS_ENDPOINT_URL"])
            .or_else(|| in_services().or(self.in_profile("endpoint_url")).map(str::to_owned))?;
        Some(url.trim_end_matches('/').to_owned())
    }
}
