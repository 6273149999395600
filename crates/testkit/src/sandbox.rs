//! A temporary project and home that cannot reach AWS or the developer's settings.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use kumiki_platform::{canonicalize, set_mode, symlink};
use serde_json::Value;
use tempfile::TempDir;

use crate::paths::write_file;
use crate::{Output, REGION, Request, Response, Run, Server};
use crate::{copy_tree, kumiki_binary, node_modules, os, repository, tools};

/// Made-up credentials, and every way for a tool to call out turned off.
const FIXED_VARIABLES: [(&str, &str); 11] = [
    ("AWS_ACCESS_KEY_ID", "test"),
    ("AWS_SECRET_ACCESS_KEY", "test"),
    ("AWS_REGION", REGION),
    ("AWS_EC2_METADATA_DISABLED", "true"),
    ("CDK_DISABLE_CLI_TELEMETRY", "true"),
    ("CDK_DISABLE_VERSION_CHECK", "1"),
    ("CDK_NOTICES", "false"),
    ("AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED", "true"),
    ("JSII_SILENCE_WARNING_DEPRECATED_NODE_VERSION", "1"),
    ("npm_config_update_notifier", "false"),
    ("LANG", "C.UTF-8"),
];

/// A project folder, a home and an environment, all gone when this is dropped.
///
/// Until [`using`](Self::using) names an endpoint, AWS calls go to a loopback server that
/// refuses them; see [`stray_requests`](Self::stray_requests).
pub struct Sandbox {
    /// Without links, so that it equals the paths which programs print.
    root: PathBuf,
    project: PathBuf,
    variables: BTreeMap<OsString, OsString>,
    refuser: Server,
    _temporary: TempDir,
}

impl Default for Sandbox {
    fn default() -> Self {
        Self::new()
    }
}

impl Sandbox {
    /// An empty project.
    pub fn new() -> Self {
        Self::named("kumiki-")
    }

    /// An empty project. Its folder, its home and its temporary folder have `name` in their paths.
    pub fn named(name: &str) -> Self {
        let temporary = TempDir::with_prefix(name).expect("a temporary folder can be made");
        let root = canonicalize(temporary.path()).expect("the folder was just made");
        for folder in ["project", "home", "tmp"] {
            fs::create_dir(root.join(folder)).expect("the temporary folder is writable");
        }
        let refuser = Server::start(|request| {
            Response::error(request, 403, "AccessDenied", "this sandbox has no AWS endpoint")
        });
        let endpoint = refuser.url().to_owned();
        let (project, variables) = (root.join("project"), base_variables(&root));
        Self { root, project, variables, refuser, _temporary: temporary }.using(endpoint)
    }

    /// A copy of `tests/apps/<name>`. For a name like `lookups/ssm`, all of `lookups` is copied
    /// and `ssm` is the project.
    pub fn with_app(name: &str) -> Self {
        let (app, inner) = name.split_once('/').unwrap_or((name, ""));
        let mut sandbox = Self::new();
        sandbox.copy_in(Path::new("tests/apps").join(app), ".");
        sandbox.project.extend(Path::new(inner));
        sandbox
    }

    /// Sends every AWS call to the `url()` of an emulator, a relay or a server.
    #[must_use]
    pub fn using(mut self, endpoint: impl AsRef<str>) -> Self {
        self.set_endpoint(endpoint);
        self
    }

    pub fn set_endpoint(&mut self, endpoint: impl AsRef<str>) {
        let endpoint = endpoint.as_ref();
        let host = endpoint.split_once("://").map_or("", |(_, host)| host);
        assert!(host.starts_with("127.0.0.1:"), "{endpoint} is not on loopback");
        self.set_env("AWS_ENDPOINT_URL", endpoint);
        // The official CLI builds template URLs from this one alone.
        self.set_env("AWS_ENDPOINT_URL_S3", endpoint);
    }

    /// Removes the made-up access key.
    #[must_use]
    pub fn without_credentials(mut self) -> Self {
        self.remove_env("AWS_ACCESS_KEY_ID");
        self.remove_env("AWS_SECRET_ACCESS_KEY");
        self
    }

    /// Turns off aws-cdk-lib's template validator, which costs seconds in every run of an app.
    /// For both CLIs, `synth` then acts as with `--no-validation`.
    #[must_use]
    pub fn without_validation(mut self) -> Self {
        self.set_env("CDK_VALIDATION", "false");
        self
    }

    /// Sets a variable for everything run from now on.
    pub fn set_env(&mut self, name: &str, value: impl AsRef<OsStr>) {
        self.variables.insert(name.into(), value.as_ref().to_owned());
    }

    pub fn remove_env(&mut self, name: &str) {
        self.variables.remove(OsStr::new(name));
    }

    /// The AWS calls made while no endpoint was named.
    pub fn stray_requests(&self) -> Vec<Request> {
        self.refuser.requests()
    }

    /// The project folder, where programs run.
    pub fn dir(&self) -> &Path {
        &self.project
    }

    /// `$HOME`, outside the project.
    pub fn home(&self) -> PathBuf {
        self.root.join("home")
    }

    /// `$TMPDIR`, outside the project.
    pub fn tmp(&self) -> PathBuf {
        self.root.join("tmp")
    }

    /// A path in the project. Here and below, an absolute path is taken as it is.
    pub fn path(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.project.join(relative)
    }

    /// Writes a file, and the folders above it.
    pub fn write(&self, relative: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(relative);
        write_file(&path, contents);
        path
    }

    pub fn write_json(&self, relative: impl AsRef<Path>, value: &Value) -> PathBuf {
        self.write(relative, format!("{value:#}\n"))
    }

    /// Writes a file that can be executed.
    pub fn write_script(&self, relative: impl AsRef<Path>, contents: &str) -> PathBuf {
        let path = self.write(relative, contents);
        set_mode(&path, 0o755).expect("the file is ours");
        path
    }

    #[track_caller]
    pub fn read(&self, relative: impl AsRef<Path>) -> String {
        let path = self.path(relative);
        match fs::read_to_string(&path) {
            Ok(text) => text,
            Err(error) => panic!("cannot read {}: {error}", path.display()),
        }
    }

    #[track_caller]
    pub fn read_json(&self, relative: impl AsRef<Path>) -> Value {
        let text = self.read(relative);
        match serde_json::from_str(&text) {
            Ok(value) => value,
            Err(error) => panic!("not JSON: {error}\n{text}"),
        }
    }

    pub fn exists(&self, relative: impl AsRef<Path>) -> bool {
        self.path(relative).exists()
    }

    /// Copies a folder, given relative to the checkout, to a place in the project.
    pub fn copy_in(&self, from: impl AsRef<Path>, to: impl AsRef<Path>) {
        copy_tree(&repository().join(from), &self.path(to));
    }

    /// Links the pinned npm packages into the project. `require` finds them without this,
    /// through `NODE_PATH`; TypeScript and `npx` do not.
    pub fn link_node_modules(&self) {
        symlink(&node_modules(), &self.path("node_modules"))
            .expect("node_modules is not there yet");
    }

    /// Runs `kumiki` to the end.
    #[track_caller]
    pub fn kumiki(&self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Output {
        self.kumiki_command(args).run()
    }

    /// Prepares `kumiki`, to add variables or input, or to run in the background.
    pub fn kumiki_command(&self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Run {
        self.command(kumiki_binary()).args(args)
    }

    /// Runs the official `cdk` to the end.
    #[track_caller]
    pub fn official(&self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Output {
        self.official_command(args).run()
    }

    /// Prepares the official `cdk`.
    pub fn official_command(&self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Run {
        self.command(node_modules().join("aws-cdk/bin/cdk")).args(args)
    }

    /// Runs the SAM CLI.
    pub fn sam(&self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Output {
        // It would otherwise look for a newer version of itself on the internet.
        let settings = r#"{"telemetryEnabled": false, "lastVersionCheck": 1e11}"#;
        self.write(self.home().join(".aws-sam/metadata.json"), settings);
        let run = self.command(tools().join("sam/bin/sam")).env("SAM_CLI_TELEMETRY", "0");
        run.env("AWS_DEFAULT_REGION", REGION).args(args).run()
    }

    /// Prepares any program. `python` is the one with boto3.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Run {
        Run {
            words: vec![program.as_ref().to_owned()],
            variables: self.variables.clone(),
            directory: self.project.clone(),
            input: Vec::new(),
        }
    }
}

fn base_variables(root: &Path) -> BTreeMap<OsString, OsString> {
    let inherited = std::env::var_os("PATH").unwrap_or_default();
    let pinned = [tools().join("venv/bin"), tools().join("node/node_modules/.bin")];
    let search = pinned.into_iter().chain(std::env::split_paths(&inherited));
    // Rust apps are built by the developer's toolchain, which lives in the real home.
    let real_home = std::env::home_dir().unwrap_or_default();
    let rust = |name, folder| std::env::var_os(name).unwrap_or(real_home.join(folder).into());

    let located: [(&str, OsString); 5] = [
        ("PATH", std::env::join_paths(search).expect("the checkout's path has no colon")),
        ("NODE_PATH", tools().join("node/node_modules").into()),
        ("DOCKER_HOST", format!("unix://{}/no-docker.sock", root.display()).into()),
        ("CARGO_HOME", rust("CARGO_HOME", ".cargo")),
        ("RUSTUP_HOME", rust("RUSTUP_HOME", ".rustup")),
    ];
    let fixed = FIXED_VARIABLES.map(|(name, value)| (name, OsString::from(value)));
    let system = os::system_variables(&root.join("home"), &root.join("tmp"));
    located
        .into_iter()
        .chain(fixed)
        .chain(system)
        .map(|(name, value)| (name.into(), value))
        .collect()
}
