//! Any command, here or in a container.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process;

use kumiki_assets::Source;

use super::process::{ask, environment_hash, run};
use super::{Cache, Failure, Target, cache};
use crate::author::setters;

const GET_DOCKER: &str = "install Docker, or name another program in the variable CDK_DOCKER";
const INPUT_IN_CONTAINER: &str = "/asset-input";
const OUTPUT_IN_CONTAINER: &str = "/asset-output";

/// What a shell command writes into the folder that the variable `ASSET_OUTPUT` names. If that is
/// one zip or one jar, the asset is that file.
///
/// The command runs in a copy of its folder, so it changes no source, and a relative path reaches
/// no file that the cache does not know of. It runs again when those files, its environment
/// variables or its image have changed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Command {
    pub(super) folder: PathBuf,
    line: String,
    image: Option<String>,
    cache: Option<bool>,
    exclude: Vec<String>,
    variables: Vec<(String, String)>,
    container_arguments: Vec<String>,
}

/// The arguments of `docker run` that give a container inputs which no hash covers.
const READ_THE_HOST: [&str; 5] = ["-e", "--env", "-v", "--volume", "--mount"];

impl Command {
    /// Runs `line` on this folder. A relative path starts at the folder of `cdk.json`.
    pub fn new(folder: impl Into<PathBuf>, line: impl Into<String>) -> Self {
        let (image, cache, exclude, variables, container_arguments) = Default::default();
        let (folder, line) = (folder.into(), line.into());
        Self { folder, line, image, cache, exclude, variables, container_arguments }
    }

    setters! {
        /// Runs the command with `sh` in a container of this image, for the function's
        /// architecture. In the container, the source folder is `/asset-input` and the output
        /// folder is `/asset-output`.
        image: Into<String>;
        /// Whether the last result may be reused; true by default. Set it to false for a command
        /// that reads the clock, the network, or files outside its folder.
        cache: bool;
    }

    /// Leaves the files that match these globs out of the copy, such as `node_modules`.
    pub fn exclude<P: Into<String>>(mut self, patterns: impl IntoIterator<Item = P>) -> Self {
        self.exclude.extend(patterns.into_iter().map(Into::into));
        self
    }

    /// Sets an environment variable. A container gets no others.
    pub fn env(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    /// Adds an argument of `docker run`, such as `--network=host`. One that passes variables or
    /// mounts a folder turns the cache off, unless [`Self::cache`] says otherwise.
    pub fn container_arg(mut self, argument: impl Into<String>) -> Self {
        self.container_arguments.push(argument.into());
        self
    }

    pub(super) fn run(&self, target: &Target, cache: &Cache) -> Result<Source, Failure> {
        let input = cache.read_input(&self.folder, &self.exclude)?;
        let platform = target.is_arm.map(|is_arm| if is_arm { "arm64" } else { "amd64" });
        let platform = platform.map(|name| format!("--platform=linux/{name}"));
        let setting = match &self.image {
            Some(image) => image_id(image, platform.as_deref())?,
            None => environment_hash(|_| true),
        };
        let reads_host = |it: &String| READ_THE_HOST.iter().any(|flag| it.starts_with(flag));
        let is_cached = self.cache.unwrap_or(!self.container_arguments.iter().any(reads_host));
        let inputs = is_cached.then(|| format!("{} {setting}", input.staged.hash));
        cache.step("output", inputs.as_deref(), |output| {
            let copy = match &self.image {
                Some(_) => cache.empty_folder("input")?,
                None => outside_the_project(cache)?,
            };
            input.copy_into(&copy)?;
            let mut command = match &self.image {
                Some(image) => self.in_container(image, platform.as_deref(), &copy, output)?,
                None => {
                    let mut shell = kumiki_platform::shell(&self.line);
                    shell.current_dir(&copy).env("ASSET_OUTPUT", output);
                    shell
                }
            };
            let ran = run(
                command.envs(self.variables.iter().cloned()),
                "the build's command",
                GET_DOCKER,
            );
            // What a container wrote as another user may have to stay.
            let _ = cache::remove(&copy);
            ran?;
            if fs_err::read_dir(output)?.next().is_none() {
                return Err(
                    "the build's command wrote nothing into the folder `$ASSET_OUTPUT`".into()
                );
            }
            Ok(())
        })
    }

    fn in_container(
        &self,
        image: &str,
        platform: Option<&str>,
        input: &Path,
        output: &Path,
    ) -> Result<process::Command, Failure> {
        let mut command =
            docker(["run", "--rm", "--entrypoint=sh", "--workdir", INPUT_IN_CONTAINER]);
        for (here, there) in [(input, INPUT_IN_CONTAINER), (output, OUTPUT_IN_CONTAINER)] {
            // `z` lets the container in under SELinux.
            command.arg(format!("--volume={}:{there}:z", here.display()));
        }
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            let owner = fs_err::metadata(output)?;
            command.arg(format!("--user={}:{}", owner.uid(), owner.gid()));
        }
        // By name alone, so that no value shows in the list of processes.
        command.args(self.variables.iter().map(|(name, _)| format!("--env={name}")));
        command.arg(format!("--env=ASSET_OUTPUT={OUTPUT_IN_CONTAINER}")).args(platform);
        command.args(&self.container_arguments).args(["--", image, "-c", &self.line]);
        Ok(command)
    }
}

/// An empty folder from which tools find no workspace and no `node_modules` above them. Its name is
/// the same each time, since builds often write their own path into what they make.
fn outside_the_project(cache: &Cache) -> Result<PathBuf, Failure> {
    let name = crate::names::sha256(&cache.folder.to_string_lossy());
    let folder = std::env::temp_dir().join(format!("kumiki-build-{}", &name[..16]));
    cache::remove(&folder)?;
    fs_err::create_dir(&folder)?;
    kumiki_platform::set_mode(&folder, 0o700)?;
    Ok(folder)
}

fn docker<const N: usize>(arguments: [&str; N]) -> process::Command {
    let program = std::env::var_os("CDK_DOCKER").filter(|name| !name.is_empty());
    let mut command = process::Command::new(program.unwrap_or_else(|| OsString::from("docker")));
    command.args(arguments);
    command
}

/// What the image's name stands for on this machine, which pulls the image if it lacks it.
fn image_id(image: &str, platform: Option<&str>) -> Result<String, Failure> {
    let inspect = || {
        let mut command = docker(["image", "inspect", "--format={{.Id}}", "--", image]);
        ask(&mut command, "finding the image", GET_DOCKER)
    };
    inspect().or_else(|_| {
        run(docker(["pull"]).args(platform).args(["--", image]), "pulling the image", GET_DOCKER)?;
        inspect()
    })
}
