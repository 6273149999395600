//! TypeScript and JavaScript, bundled into one file.

use std::path::{Path, PathBuf};
use std::process::Command;

use kumiki_assets::Source;

use super::{Cache, Failure, Target, process};
use crate::author::setters;

const PROGRAM: &str = if cfg!(windows) { "esbuild.cmd" } else { "esbuild" };
const REMEDY: &str = "install it beside the code with `npm install --save-dev esbuild`";

/// A module with all that it imports, as `index.js`, so its handler is `index.<export>`.
///
/// esbuild comes from the nearest `node_modules`, or else from the `PATH`. It runs at every
/// synthesis, since only it can tell which files an import leads to. It does not check types.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Esbuild {
    pub(super) entry: PathBuf,
    minify: Option<bool>,
    source_map: Option<bool>,
    esm: Option<bool>,
    bundle_aws_sdk: Option<bool>,
    arguments: Vec<String>,
}

impl Esbuild {
    /// The bundle that starts at this file. A relative path starts at the folder of `cdk.json`.
    pub fn new(entry: impl Into<PathBuf>) -> Self {
        let (minify, source_map, esm, bundle_aws_sdk, arguments) = Default::default();
        Self { entry: entry.into(), minify, source_map, esm, bundle_aws_sdk, arguments }
    }

    setters! {
        /// Whether the code is minified.
        minify: bool;
        /// Whether a source map is included. Node uses it with `NODE_OPTIONS=--enable-source-maps`.
        source_map: bool;
        /// Whether it is an ES module, `index.mjs`, and not a CommonJS one.
        esm: bool;
        /// Whether the AWS SDK is bundled. By default the runtime's own is used.
        bundle_aws_sdk: bool;
    }

    /// Leaves a package out, such as one that a layer has. A `*` matches any text.
    pub fn external(self, package: &str) -> Self {
        self.arg(format!("--external:{package}"))
    }

    /// Adds an argument of esbuild, such as `--loader:.html=text`. It runs in the entry's folder.
    pub fn arg(mut self, argument: impl Into<String>) -> Self {
        self.arguments.push(argument.into());
        self
    }

    pub(super) fn run(&self, target: &Target, cache: &Cache) -> Result<Source, Failure> {
        let entry = std::path::absolute(&self.entry)?;
        let folder = entry.parent().unwrap_or(&entry);
        let installed =
            folder.ancestors().map(|above| above.join("node_modules/.bin").join(PROGRAM));
        let program = installed.into_iter().find(|path| path.is_file()).unwrap_or(PROGRAM.into());
        let (format, file) =
            if self.esm == Some(true) { ("esm", "index.mjs") } else { ("cjs", "index.js") };

        let mut command = Command::new(program);
        // The bundle's comments hold paths from the working folder, and so would its hash.
        command.current_dir(folder).arg(Path::new(".").join(entry.file_name().unwrap_or_default()));
        command.args(["--bundle", "--platform=node", "--log-level=error"]);
        command.arg(format!("--format={format}"));
        let version = target.version_of("nodejs", "JavaScript")?;
        command.args(
            version.map(|version| format!("--target=node{}", version.trim_end_matches(".x"))),
        );
        command.args((self.minify == Some(true)).then_some("--minify"));
        command.args((self.source_map == Some(true)).then_some("--sourcemap"));
        command.args((self.bundle_aws_sdk != Some(true)).then_some("--external:@aws-sdk/*"));
        command.args(&self.arguments);
        cache.step("output", None, |output| {
            command.arg(format!("--outfile={}", output.join(file).display()));
            process::run(&mut command, "esbuild", REMEDY).map(drop)
        })
    }
}
