//! The command lines of `docker`, or of the program that `CDK_DOCKER` names.

use kumiki_assembly::{CacheOption, ImageSource};

use super::credentials::{BuildConfig, Login};
use crate::Error;
use crate::event::Reporter;
use crate::jobs::ImageJob;
use crate::program::Program;

/// The exit codes by which Docker and Podman say that they have no such image.
const NO_SUCH_IMAGE: [i32; 2] = [1, 125];
/// Cache parameters with one of these in their names hold credentials.
const SECRET_WORDS: [&str; 3] = ["token", "secret", "password"];

fn docker(config: Option<&BuildConfig>) -> Program {
    let mut program = Program::new(&kumiki_platform::container_program());
    if let Some(config) = config {
        program.args(["--config", &config.folder().to_string_lossy()]);
    }
    program
}

pub(super) async fn login(host: &str, login: &Login, reporter: &Reporter) -> Result<(), Error> {
    let arguments = ["login", "--username", &login.username, "--password-stdin", host];
    docker(None).args(arguments).secret_input(&login.password).run(reporter).await.map(drop)
}

/// Builds the image unless this machine has it already, and returns its local name.
pub(super) async fn build(
    job: &ImageJob,
    config: Option<&BuildConfig>,
    reporter: &Reporter,
) -> Result<String, Error> {
    let local = format!("cdkasset-{}", job.id.to_lowercase());
    // What it prints includes the image's environment, which may hold build arguments.
    match docker(config).args(["inspect", &local]).quiet().run(reporter).await {
        Ok(_) => return Ok(local),
        Err(Error::ProgramFailed { status, .. })
            if status.code().is_some_and(|code| NO_SUCH_IMAGE.contains(&code)) => {}
        Err(error) => return Err(error),
    }
    let no_source = || Error::Invalid("it has no directory and no executable".into());
    let folder = job.directory.join(job.source.directory.as_ref().ok_or_else(no_source)?);
    if !folder.is_dir() {
        return Err(kumiki_assets::Error::Missing(folder).into());
    }
    let mut program = docker(config);
    add_build_arguments(&mut program, &job.source, &local);
    // Lambda cannot run the multi-manifest images that attestations make.
    program.env("BUILDX_NO_DEFAULT_ATTESTATIONS", "1").in_folder(&folder).run(reporter).await?;
    Ok(local)
}

pub(super) async fn push(local: &str, full_name: &str, reporter: &Reporter) -> Result<(), Error> {
    docker(None).args(["tag", local, full_name]).run(reporter).await?;
    docker(None).args(["push", full_name]).run(reporter).await.map(drop)
}

/// In the official CLI's order, on which wrapper scripts depend.
fn add_build_arguments(program: &mut Program, source: &ImageSource, local: &str) {
    program.args(["build"]);
    for (name, value) in &source.docker_build_args {
        program.args(["--build-arg"]).arg_with_secret(&format!("{name}="), value);
    }
    for (name, value) in &source.docker_build_contexts {
        program.args(["--build-context", &format!("{name}={value}")]);
    }
    for (name, value) in &source.docker_build_secrets {
        program.args(["--secret"]).arg_with_secret(&format!("id={name},"), value);
    }
    for (flag, value) in [
        ("--ssh", source.docker_build_ssh.as_deref()),
        ("--tag", Some(local)),
        ("--target", source.docker_build_target.as_deref()),
        ("--file", source.docker_file.as_deref()),
        ("--network", source.network_mode.as_deref()),
        ("--platform", source.platform.as_deref()),
    ] {
        if let Some(value) = value.filter(|value| !value.is_empty()) {
            program.args([flag, value]);
        }
    }
    program.args(source.docker_outputs.iter().map(|output| format!("--output={output}")));
    let sources = source.cache_from.iter().map(|cache| ("--cache-from", cache));
    for (flag, cache) in sources.chain(source.cache_to.iter().map(|cache| ("--cache-to", cache))) {
        program.args([flag]).secret_arg(cache_argument(cache, false), cache_argument(cache, true));
    }
    program.args(source.cache_disabled.then_some("--no-cache")).args(["."]);
}

fn cache_argument(cache: &CacheOption, masked: bool) -> String {
    let mut argument = format!("type={}", cache.kind);
    for (name, value) in &cache.params {
        let hidden = masked && SECRET_WORDS.iter().any(|word| name.to_lowercase().contains(word));
        argument += &format!(",{name}={}", if hidden { crate::program::MASK } else { value });
    }
    argument
}
