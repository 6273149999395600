//! `cdk.json` over `~/.cdk.json`.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use kumiki_platform::{closest, read_json};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::hint::Hint;
use crate::ui::{Ui, clean};

/// The keys that are read, or that have no meaning here, by the object that holds them.
const KNOWN_KEYS: [(&str, &str); 6] = [
    (
        "",
        "app assetMetadata assetParallelism browser build caBundlePath context debug hotswap \
         kumiki language notices output outputsFile pathMetadata plugin profile progress proxy \
         quiet region requireApproval rollback tags toolkitBucket toolkitStackName unstable \
         versionReporting watch",
    ),
    ("watch", "include exclude"),
    ("toolkitBucket", "bucketName kmsKeyId"),
    ("hotswap", "ecs"),
    ("hotswap.ecs", "minimumHealthyPercent maximumHealthyPercent stabilizationTimeoutSeconds"),
    ("kumiki", "acceptRisks cache failOn requireApproval standby"),
];

/// Keys that look like settings but that the official CLI never reads: the value that is used
/// regardless, and the flag to pass. Obeying them would deploy something else than it does.
const DEAD_KEYS: [(&str, &str, &str); 7] = [
    ("lookups", "true", "--no-lookups"),
    ("staging", "true", "--no-staging"),
    ("validation", "true", "--no-validation"),
    ("debugApp", "false", "--debug-app"),
    ("assetPrebuild", "true", "--no-asset-prebuild"),
    ("assetBuildConcurrency", "1", "--asset-build-concurrency"),
    ("ignoreNoStacks", "false", "--ignore-no-stacks"),
];

/// Keys that people guess from a flag's name, and what does work.
const GUESSED_KEYS: [(&str, &str); 4] = [
    ("cache", r#"write "kumiki": {"cache": true}"#),
    ("roleArn", "pass --role-arn"),
    ("standby", r#"write "kumiki": {"standby": true}"#),
    ("strict", "pass --strict"),
];

/// The settings files, the project's first.
pub struct Files {
    project: File,
    user: File,
}

#[derive(Default)]
struct File {
    path: PathBuf,
    root: Value,
}

impl Files {
    pub fn load(ui: &Ui) -> Result<Self> {
        let project = File::load("cdk.json".into(), ui)?;
        let user = match kumiki_platform::home() {
            Some(home) => File::load(home.join(".cdk.json"), ui)?,
            None => File::default(),
        };
        if user.find("build").is_some() {
            let error = anyhow!("{}: `build` is not allowed in this file", user.path.display());
            return Err(error.hint("move it to the project's cdk.json"));
        }
        Ok(Self { project, user })
    }

    /// The value at a dotted key such as `watch.include`, from the first file that has it.
    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        match self.project.get(key)? {
            None => self.user.get(key),
            found => Ok(found),
        }
    }

    /// The flag's value if it was given, else the key's.
    pub fn or<T: DeserializeOwned>(&self, flag: Option<T>, key: &str) -> Result<Option<T>> {
        if flag.is_some() { Ok(flag) } else { self.get(key) }
    }

    pub fn project_context(&self, ui: &Ui) -> Result<Map<String, Value>> {
        self.project.context(ui)
    }

    pub fn user_context(&self, ui: &Ui) -> Result<Map<String, Value>> {
        self.user.context(ui)
    }
}

impl File {
    fn load(path: PathBuf, ui: &Ui) -> Result<Self> {
        let root = match read_json(&path) {
            Err(error) if error.is_not_found() => Value::Null,
            Ok(root) if !root.is_object() => {
                bail!("{} must hold an object, such as {{\"app\": \"...\"}}", path.display())
            }
            other => other?,
        };
        let file = Self { path, root };
        file.warn_about_keys(ui);
        Ok(file)
    }

    fn find(&self, key: &str) -> Option<&Value> {
        let found = key.split_terminator('.').try_fold(&self.root, |value, name| value.get(name));
        found.filter(|value| !value.is_null())
    }

    fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let value = self.find(key).map(T::deserialize).transpose();
        value.with_context(|| format!("{}: `{key}` has the wrong form", self.path.display()))
    }

    fn context(&self, ui: &Ui) -> Result<Map<String, Value>> {
        let context: Map<String, Value> = self.get("context")?.unwrap_or_default();
        let path = self.path.display();
        for key in context.keys() {
            if key == "default-account" || key == "default-region" {
                let error = anyhow!("{path}: the context key `{key}` is no longer supported");
                return Err(error.hint("remove it, and choose with --profile or the stack's `env`"));
            }
            if key.starts_with("aws:") {
                ui.warn(format!("{path}: the context prefix of `{}` is reserved", clean(key)));
            }
        }
        Ok(context)
    }

    /// Other tools keep keys of their own in these files, so only near misses are reported.
    fn warn_about_keys(&self, ui: &Ui) {
        let path = self.path.display();
        for (parent, known) in KNOWN_KEYS {
            let keys = self.find(parent).and_then(Value::as_object).into_iter().flat_map(Map::keys);
            for key in keys.filter(|key| !known.split(' ').any(|name| name == *key)) {
                if let Some(meant) = closest(key, known.split(' ')) {
                    let key = clean(key);
                    ui.warn(format!("{path}: `{key}` is not a setting; did you mean `{meant}`?"));
                }
            }
        }
        for (key, remedy) in GUESSED_KEYS.into_iter().filter(|(key, _)| self.find(key).is_some()) {
            ui.warn(format!("{path}: `{key}` is not a setting; {remedy}"));
        }
        for (key, used, flag) in DEAD_KEYS {
            if self.find(key).map(Value::to_string).is_some_and(|value| value != used) {
                ui.warn(format!("{path}: `{key}` has no effect, here or in cdk; pass {flag}"));
            }
        }
    }
}
