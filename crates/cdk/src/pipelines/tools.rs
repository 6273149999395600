//! The commands that a pipeline's own steps run.

use super::{BuildOptions, ShellStep};
use crate::author::StackDeployment;
use crate::codebuild::{BuildSpec, Cache, ComputeType};
use crate::json;
use crate::s3::BucketRef;

/// Below the home folder, which is `/root` in CodeBuild.
const CARGO_TARGET: &str = ".cache/cargo-target";
const CACHED: [&str; 5] = [".rustup", ".cargo/registry", ".cargo/git", ".cache/pip", CARGO_TARGET];

/// The text as one word of a shell's command.
pub(super) fn quoted(text: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "_/:=@+.,%-".contains(c);
    if text.chars().all(is_plain) { text.to_owned() } else { in_quotes(text) }
}

pub(super) fn in_quotes(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

/// A command of Kumiki for just these stacks, to run in the cloud assembly.
pub(super) fn kumiki_on<'a>(
    command: &str,
    stacks: impl IntoIterator<Item = &'a StackDeployment>,
) -> String {
    let paths = stacks.into_iter().map(|stack| format!(" {}", quoted(&stack.path)));
    format!("kumiki {command} --app=. --exclusively{}", String::from_iter(paths))
}

/// The programs that synthesize, update the pipeline and publish.
#[derive(Clone, Debug)]
pub(super) enum Tools {
    /// With the versions of their npm packages.
    Official { cli: String, assets: String },
    /// With the commands that install it.
    Kumiki(Vec<String>),
}

impl Tools {
    pub fn install_cli(&self) -> Vec<String> {
        match self {
            Self::Official { cli, .. } => vec![npm_install("aws-cdk", cli)],
            Self::Kumiki(commands) => commands.clone(),
        }
    }

    pub fn install_publisher(&self) -> Vec<String> {
        match self {
            Self::Official { assets, .. } => vec![npm_install("cdk-assets", assets)],
            Self::Kumiki(commands) => commands.clone(),
        }
    }

    pub fn deploy(&self, stack: &StackDeployment) -> String {
        let path = quoted(&stack.path);
        match self {
            Self::Official { .. } => {
                let folder = stack.template_file.rsplit_once('/').map_or(".", |(folder, _)| folder);
                format!(
                    "cdk -a {} deploy {path} --require-approval=never --verbose",
                    quoted(folder)
                )
            }
            Self::Kumiki(_) => format!("kumiki deploy --app=. {path} --require-approval=never"),
        }
    }

    /// Gives a step that synthesizes a Rust app its commands, and says what its project needs.
    pub fn complete_rust_synth(
        &self,
        step: &mut ShellStep,
        folder: &str,
        bucket: &BucketRef,
    ) -> BuildOptions {
        let inputs =
            step.other_inputs.keys().map(|folder| format!(" {}", quoted(&format!("./{folder}"))));
        let rust = [
            // Cargo goes by the files' times, and an artifact's may be older than the cached build.
            format!("find -H .{} -type f -exec touch {{}} +", String::from_iter(inputs)),
            format!(
                r#"export PATH="$HOME/.cargo/bin:$PATH" CARGO_TARGET_DIR="$HOME/{CARGO_TARGET}""#
            ),
            "curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs -o \"$HOME/rustup-init.sh\""
                .into(),
            "sh \"$HOME/rustup-init.sh\" -y --no-modify-path --profile minimal".into(),
            "pip3 install cargo-zigbuild".into(),
        ];
        step.installs =
            [rust.into(), self.install_cli(), std::mem::take(&mut step.installs)].concat();
        // In the app's folder, rustup heeds a `rust-toolchain.toml`.
        let start = [
            format!("cd -- {}", quoted(folder)),
            "rustup target add x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu".into(),
        ];
        step.commands.splice(..0, start);
        let program = if matches!(self, Self::Kumiki(_)) { "kumiki" } else { "cdk" };
        step.commands.push(format!("{program} synth --quiet"));

        let paths = CACHED.map(|path| format!("/root/{path}/**/*"));
        BuildOptions::new()
            .compute(ComputeType::Medium)
            .cache(Cache::bucket(bucket, "cache"))
            .build_spec(BuildSpec::new(json!({ "version": "0.2", "cache": { "paths": paths } })))
    }
}

fn npm_install(package: &str, version: &str) -> String {
    format!("npm install -g {}", quoted(&format!("{package}@{version}")))
}
