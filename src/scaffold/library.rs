//! How a new project asks for its construct library.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use serde_json::Value;

use super::language::Language;
use crate::hint::Hint;
use crate::origin::Origin;

/// The oldest aws-cdk-lib that knows every flag in `templates/feature-flags.txt`.
const AWS_CDK_LIB: &str = "^2.277.0";
/// The oldest that the Python templates are tested with. It ignores the flags that it does not know.
const AWS_CDK_LIB_PYTHON: &str = "^2.275.0";

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// The version of aws-cdk-lib; for Rust, a commit or tag of kumiki-cdk
    #[arg(long, short = 'V', value_name = "VERSION")]
    lib_version: Option<String>,
    /// For Rust, take kumiki-cdk from this git repository [default: the one that kumiki was built
    /// from]
    #[arg(long, value_name = "URL", conflicts_with = "lib_path")]
    lib_git: Option<String>,
    /// For Rust, take kumiki-cdk from this local checkout
    #[arg(long, value_name = "DIR")]
    lib_path: Option<PathBuf>,
}

/// The text that stands for the library's version or source in the language's manifest.
pub fn requirement(language: Language, args: &Flags) -> Result<String> {
    if language == Language::Rust {
        return cargo_source(origin(args)?);
    }
    if args.lib_git.is_some() || args.lib_path.is_some() {
        bail!("--lib-git and --lib-path are for Rust; {language} projects use aws-cdk-lib");
    }
    let default = if language == Language::Python { AWS_CDK_LIB_PYTHON } else { AWS_CDK_LIB };
    let version = args.lib_version.as_deref().unwrap_or(default);
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || ".^~<>=!*|,+- ".contains(c);
    if version.is_empty() || !version.chars().all(is_allowed) {
        bail!("--lib-version takes a version or a range such as {AWS_CDK_LIB}, not `{version}`");
    }
    Ok(if language == Language::Python { pip_range(version) } else { version.to_owned() })
}

/// Respells an npm range. One that is in pip's spelling already stays as it is.
fn pip_range(version: &str) -> String {
    let number = version.trim_start_matches(['^', '~']);
    let major = number.split('.').next().and_then(|major| major.parse::<u16>().ok());
    match (version.chars().next(), major) {
        (Some('^'), Some(major)) => format!(">={number},<{}", u32::from(major) + 1),
        (Some('~'), Some(_)) => format!("~={number}"),
        (_, Some(_)) => format!("=={number}"),
        (_, None) => version.to_owned(),
    }
}

fn origin(args: &Flags) -> Result<Origin> {
    let origin = match (&args.lib_git, &args.lib_path) {
        (Some(url), _) => Origin::Git { url: url.clone(), rev: None },
        (None, Some(folder)) => Origin::Checkout(folder.clone()),
        (None, None) => Origin::of_this_build(),
    };
    match (origin, &args.lib_version) {
        (origin, None) => Ok(origin),
        (Origin::Git { url, .. }, rev) => Ok(Origin::Git { url, rev: rev.clone() }),
        (Origin::Checkout(folder), Some(_)) => {
            let error = anyhow!("--lib-version cannot apply to the folder {}", folder.display());
            Err(error.hint("name a repository with --lib-git"))
        }
    }
}

/// The keys of the dependency's table in `Cargo.toml`.
fn cargo_source(origin: Origin) -> Result<String> {
    // A JSON string is a TOML string too.
    let string = Value::from;
    match origin {
        Origin::Git { url, .. } if !url.contains("://") => {
            let error = anyhow!("Cargo needs a URL with a scheme, and `{url}` has none");
            Err(error
                .hint("start it with https://, ssh:// or file://; for a folder use --lib-path"))
        }
        Origin::Git { url, rev: None } => Ok(format!("git = {}", string(url))),
        Origin::Git { url, rev: Some(rev) } => {
            Ok(format!("git = {}, rev = {}", string(url), string(rev)))
        }
        Origin::Checkout(folder) => Ok(format!("path = {}", string(crate_in(&folder)?))),
    }
}

/// The library's absolute path, given that of the checkout or its own.
fn crate_in(checkout: &Path) -> Result<String> {
    let is_library = |folder: &Path| {
        let manifest = kumiki_platform::read_text(&folder.join("Cargo.toml"));
        manifest.is_ok_and(|text| text.lines().any(|line| line == r#"name = "kumiki-cdk""#))
    };
    let candidates = [checkout.join("crates").join("cdk"), checkout.to_owned()];
    let Some(folder) = candidates.into_iter().find(|folder| is_library(folder)) else {
        let error = anyhow!("the library kumiki-cdk is not in {}", checkout.display());
        return Err(
            error.hint("say where Kumiki's source is, with --lib-git URL or --lib-path DIR")
        );
    };
    let path = std::path::absolute(folder)?.into_os_string();
    path.into_string().map_err(|path| anyhow!("{} is not valid Unicode", path.display()))
}

#[cfg(test)]
mod tests {
    use super::pip_range;

    #[test]
    fn npm_ranges_are_respelt_for_pip() {
        let respelt = ["^2.1.0", "~2.1.0", "2.1.0", ">=2.1", "~=2.1"].map(pip_range);
        assert_eq!(respelt, [">=2.1.0,<3", "~=2.1.0", "==2.1.0", ">=2.1", "~=2.1"]);
    }
}
