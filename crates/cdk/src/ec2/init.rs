//! What `cfn-init` sets up on an instance, and the commands that run it.

use std::time::Duration;

use indexmap::IndexMap;
use sha2::{Digest, Sha256};

use super::{OperatingSystem, UserData};
use crate::author::setters;
use crate::iam::{RoleRef, Statement};
use crate::{AssetRef, Expr, Json, ResourceRef, json, pseudo};

/// The parts of a configuration, in the order in which `cfn-init` applies them.
const SECTIONS: [&str; 5] = ["packages", "sources", "files", "commands", "services"];

/// What `cfn-init` sets up when an instance first starts: packages, archives, files, commands and
/// services, in that order. The instance then signals the result to CloudFormation, and the
/// deployment fails if the setup failed.
///
/// ```
/// use kumiki_cdk::ec2::{Architecture, Init, Instance, MachineImage, Vpc};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let vpc = stack.add("Vpc", Vpc::new());
/// let init = Init::new().package("yum", "nginx").file("/etc/motd", "Welcome").service("nginx");
/// let image = MachineImage::amazon_linux_2023(Architecture::X86_64);
/// stack.add("Server", Instance::new(&vpc, "t3.micro", image).init(init));
///
/// Template::of(&stack).has_count("AWS::EC2::Instance", 1);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Init {
    /// Each is a section, a key in it, and the value.
    entries: Vec<(&'static str, String, Json)>,
    document: Option<Json>,
    assets: Vec<AssetRef>,
    config_sets: Option<String>,
    pub(crate) timeout: Option<Duration>,
    ignore_failures: Option<bool>,
    print_log: Option<bool>,
}

impl Init {
    /// An empty configuration. The methods that add to it are for Linux.
    pub fn new() -> Self {
        Self::default()
    }

    /// A whole `AWS::CloudFormation::Init` document, with its `configSets`, for Windows, users,
    /// modes or several configurations. With the keys in aws-cdk-lib's order, a port's user data
    /// stays as it is.
    pub fn document(document: Json) -> Self {
        Self { document: Some(document), ..Self::default() }
    }

    fn with(mut self, section: &'static str, key: impl Into<String>, value: Json) -> Self {
        self.entries.push((section, key.into(), value));
        self
    }

    fn with_file(self, path: impl Into<String>, content: Json) -> Self {
        let owner = json!({ "mode": "000644", "owner": "root", "group": "root" });
        let all = content.entries().chain(owner.entries());
        self.with("files", path, Json::object(all))
    }

    /// Installs the latest version of a package, with `yum`, `apt`, `python` or `rubygems`.
    pub fn package(self, manager: &str, name: &str) -> Self {
        self.with("packages", manager, Json::object([(name, json!([]))]))
    }

    /// Unpacks the archive at this URL into a folder.
    pub fn archive(self, folder: impl Into<String>, url: impl Into<Expr<String>>) -> Self {
        self.with("sources", folder, url.into().into())
    }

    /// Writes a file that root owns and everyone may read.
    pub fn file(self, path: impl Into<String>, content: impl Into<Expr<String>>) -> Self {
        self.with_file(path, json!({ "content": content.into(), "encoding": "plain" }))
    }

    /// Downloads an asset, and lets the instance read it. A folder is unpacked into `path`.
    pub fn asset(mut self, path: impl Into<String>, asset: &AssetRef) -> Self {
        // The hashes go into the fingerprint section by section.
        let place = if asset.is_archive() {
            self.assets.partition_point(AssetRef::is_archive)
        } else {
            self.assets.len()
        };
        self.assets.insert(place, asset.clone());
        if asset.is_archive() {
            return self.archive(path, asset.https_url());
        }
        self.with_file(path, json!({ "source": asset.https_url() }))
    }

    /// Runs a shell command as root, after those that were added before.
    pub fn command(self, command: impl Into<Expr<String>>) -> Self {
        let number = self.entries.iter().filter(|(section, ..)| *section == "commands").count();
        self.with("commands", format!("{number:03}"), json!({ "command": command.into() }))
    }

    /// Enables a service, and starts it.
    pub fn service(self, name: &str) -> Self {
        let state = json!({ "enabled": true, "ensureRunning": true });
        self.with("services", "sysvinit", Json::object([(name, state)]))
    }

    setters! {
        /// The sets of a [`document`](Self::document) to run, with commas between them; `default` by
        /// default.
        config_sets: Into<String>;
        /// How long CloudFormation waits for an instance; five minutes by default. A group has the
        /// timeout of its signals.
        timeout: Duration;
        /// Whether it signals success even after a failure, which keeps the instance so that you
        /// can debug it.
        ignore_failures: bool;
        /// Whether its log is copied to the instance's console; true by default.
        print_log: bool;
    }

    fn render(&self) -> Json {
        let section = |name: &'static str| {
            let mut merged = IndexMap::<&str, Json>::new();
            for (_, key, value) in self.entries.iter().filter(|(section, ..)| *section == name) {
                let known = merged.entry(key).or_default();
                *known = match name {
                    "packages" | "services" => Json::object(known.entries().chain(value.entries())),
                    _ => value.clone(),
                };
            }
            (name, (!merged.is_empty()).then(|| Json::object(merged)))
        };
        let config = (!self.entries.is_empty()).then(|| Json::object(SECTIONS.map(section)));
        let names = Json::list(config.is_some().then_some("config"));
        json!({ "configSets": { "default": names }, "config": config })
    }

    /// Puts it in the resource's metadata, and has the script run it.
    pub(crate) fn attach(
        &self,
        resource: &ResourceRef,
        role: &RoleRef,
        script: &UserData,
        os: Option<OperatingSystem>,
    ) {
        let is_windows = os == Some(OperatingSystem::Windows);
        if !self.entries.is_empty() && (is_windows || self.document.is_some()) {
            resource.error("for Windows, or with a document, put everything in `Init::document`");
        }
        let document = self.document.clone().unwrap_or_else(|| self.render());
        resource.set_metadata("AWS::CloudFormation::Init", &document);
        self.assets.iter().for_each(|asset| asset.grant_read(role));
        let actions = ["cloudformation:DescribeStackResource", "cloudformation:SignalResource"];
        role.add_to_policy(Statement::allow(actions).on(pseudo::stack_id()));
        if let Some(asset) = self.assets.first() {
            let access =
                json!({ "type": "S3", "roleName": role.name(), "buckets": [asset.bucket_name()] });
            resource.set_metadata(
                "AWS::CloudFormation::Authentication",
                json!({ "S3AccessCreds": access }),
            );
        }
        // This changes the user data with the configuration, so that an update reaches instances.
        let hashes: String = self.assets.iter().map(AssetRef::hash).collect();
        let own = resource.clone();
        let fingerprint = resource.lazy::<String, _>(move || {
            let hashes = Some(hashes).filter(|text| !text.is_empty());
            let all = json!({ "config": document, "assetHash": hashes });
            hex::encode(&Sha256::digest(own.fingerprint(all))[..8])
        });
        script.add_commands([format!("# fingerprint: {fingerprint}")]);
        script.add_commands(self.commands(resource, is_windows));
    }

    fn commands(&self, resource: &ResourceRef, is_windows: bool) -> Vec<String> {
        let sets = self.config_sets.as_deref().unwrap_or("default");
        if !sets.chars().all(|c| c.is_ascii_alphanumeric() || "_-.,".contains(c)) {
            resource.error(format!(
                "{sets:?} is not names of letters, digits and `_-.`, with commas between"
            ));
        }
        let (region, stack, id) = (pseudo::region(), pseudo::stack_name(), resource.logical_id());
        let place = format!("--region {region} --stack {stack} --resource {id}");
        let status = |real| if self.ignore_failures == Some(true) { "0" } else { real };
        let log = |command: &str| (self.print_log != Some(false)).then(|| command.to_owned());
        if is_windows {
            let run = [
                format!("cfn-init.exe -v {place} -c {sets}"),
                format!("cfn-signal.exe -e {} {place}", status("$LASTEXITCODE")),
            ];
            return run.into_iter().chain(log(r"type C:\cfn\log\cfn-init.log")).collect();
        }
        let run = [
            "(\n  set +e".to_owned(),
            format!("  /opt/aws/bin/cfn-init -v {place} -c {sets}"),
            format!("  /opt/aws/bin/cfn-signal -e {} {place}", status("$?")),
        ];
        run.into_iter().chain(log("  cat /var/log/cfn-init.log >&2")).chain([")".into()]).collect()
    }
}
