//! The public CloudFormation resource specification, from which the generators work.

use std::io::Read;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// The npm package that holds it (Apache-2.0, Amazon Web Services).
pub const PACKAGE: &str = "@aws-cdk/aws-service-spec";
/// The release that the committed outputs were generated from.
pub const VERSION: &str = "0.1.239";

/// Reads the specification's database from where `scripts/test` installs it.
pub fn load() -> Result<Value> {
    let package = crate::root().join(".tools/node/node_modules").join(PACKAGE);
    let manifest = fs_err::read(package.join("package.json"))
        .context("the specification is not installed; scripts/test installs it")?;
    let installed = &serde_json::from_slice::<Value>(&manifest)?["version"];
    ensure!(installed == VERSION, "{PACKAGE} is at {installed}, and {VERSION} is pinned");

    let mut json = Vec::new();
    let archive = fs_err::File::open(package.join("db.json.gz"))?;
    flate2::read::GzDecoder::new(archive).read_to_end(&mut json)?;
    Ok(serde_json::from_slice(&json)?)
}
