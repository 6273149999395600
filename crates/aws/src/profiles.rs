//! The shared `config` and `credentials` files.
//!
//! They are read here, not by the SDK, whose parser refuses a byte order mark and drops profiles
//! whose names hold a space.

use std::collections::HashMap;
use std::path::PathBuf;

use crate::AwsError;
use crate::config::variable;

/// The settings under one heading. A nested setting is keyed `parent.child`.
#[derive(Default)]
pub(crate) struct Section(HashMap<String, String>);

impl Section {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str).filter(|value| !value.is_empty())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum File {
    Config,
    Credentials,
}

impl File {
    pub fn path(self) -> PathBuf {
        let (name, default) = match self {
            Self::Config => ("AWS_CONFIG_FILE", "~/.aws/config"),
            Self::Credentials => ("AWS_SHARED_CREDENTIALS_FILE", "~/.aws/credentials"),
        };
        let path = variable(name).unwrap_or_else(|| default.to_owned());
        match (path.strip_prefix("~/"), kumiki_platform::home()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => path.into(),
        }
    }
}

/// Both files, merged. Where they disagree the credentials file wins.
#[derive(Default)]
pub(crate) struct Profiles {
    /// By kind (`profile`, `sso-session`, `services`), then by name.
    sections: HashMap<String, HashMap<String, Section>>,
}

impl Profiles {
    pub fn load() -> Result<Self, AwsError> {
        let mut profiles = Self::default();
        for file in [File::Config, File::Credentials] {
            let path = file.path();
            if path.is_file() {
                let text = kumiki_platform::read_text_lossy(&path).map_err(|error| {
                    AwsError::from_chain(crate::ErrorKind::Configuration, &error)
                })?;
                profiles.add(file, &text);
            }
        }
        Ok(profiles)
    }

    /// Lines that mean nothing are passed over, as the official CLI does.
    pub fn add(&mut self, file: File, text: &str) {
        let mut section: Option<&mut Section> = None;
        let mut parent: Option<String> = None;
        for raw in text.lines() {
            let line = without_comment(raw).trim();
            if let Some(heading) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
                let (kind, name) = split_heading(file, heading.0.trim());
                let named = self.sections.entry(kind.to_owned()).or_default();
                section = Some(named.entry(name.to_owned()).or_default());
                parent = None;
                continue;
            }
            let (Some(section), Some((key, value))) = (&mut section, line.split_once('=')) else {
                continue;
            };
            let (key, value) = (key.trim().to_lowercase(), value.trim());
            let key = match &parent {
                Some(parent) if raw.starts_with(char::is_whitespace) => format!("{parent}.{key}"),
                _ => {
                    parent = value.is_empty().then(|| key.clone());
                    key
                }
            };
            section.0.insert(key, value.to_owned());
        }
    }

    pub fn section(&self, kind: &str, name: &str) -> Option<&Section> {
        self.sections.get(kind)?.get(name)
    }

    pub fn profile(&self, name: &str) -> Option<&Section> {
        self.section("profile", name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.sections.get("profile").into_iter().flat_map(HashMap::keys).map(String::as_str)
    }
}

/// A comment starts a line or follows a space; elsewhere `#` and `;` are part of the value.
fn without_comment(line: &str) -> &str {
    let starts_comment = |&at: &usize| at == 0 || line[..at].ends_with(char::is_whitespace);
    let start = line.match_indices(['#', ';']).map(|(at, _)| at).find(starts_comment);
    &line[..start.unwrap_or(line.len())]
}

fn split_heading(file: File, heading: &str) -> (&str, &str) {
    if file == File::Credentials || heading == "default" {
        return ("profile", heading);
    }
    let (kind, name) = heading.split_once(char::is_whitespace).unwrap_or((heading, ""));
    (kind, name.trim().trim_matches(['"', '\'']))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_headings_comments_and_nested_settings() {
        let mut profiles = Profiles::default();
        profiles.add(
            File::Config,
            "; note\r\n[profile \"my team\"] # note\r\nRegion = eu-west-1 ; note\r\n\
             sso_start_url = https://example.test/start#/\r\n[bare]\r\nregion = x\r\n\
             [services local]\r\ns3 =\r\n  endpoint_url = http://a\r\nplain = 1\r\n",
        );
        let team = profiles.profile("my team").unwrap();
        assert_eq!(team.get("region"), Some("eu-west-1"));
        assert_eq!(team.get("sso_start_url"), Some("https://example.test/start#/"));
        assert!(profiles.profile("bare").is_none());
        let services = profiles.section("services", "local").unwrap();
        assert_eq!(services.get("s3.endpoint_url"), Some("http://a"));
        assert_eq!(services.get("plain"), Some("1"));
    }

    #[test]
    fn the_credentials_file_wins_setting_by_setting() {
        let mut profiles = Profiles::default();
        profiles.add(File::Config, "[profile p]\nregion = a\noutput = json\n");
        profiles.add(File::Credentials, "[p]\n  region = b\n");
        let profile = profiles.profile("p").unwrap();
        assert_eq!((profile.get("region"), profile.get("output")), (Some("b"), Some("json")));
    }
}
