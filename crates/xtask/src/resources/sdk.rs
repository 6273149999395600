//! The names of the JavaScript SDK's clients and of their services in IAM, for `AwsCustomResource`.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::Value;

use super::text;

pub const FILE: &str = "crates/cdk/src/custom_resources/handlers/services.txt";
const SOURCE: &str = ".tools/node/node_modules/aws-cdk-lib/custom-resources/lib/helpers-internal";
const HEADER: &str = "\
# Written by `cargo xtask resources` from the data of aws-cdk-lib
# (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.
# A client package, its prefix in IAM, and its names in version 2 of the SDK, where these differ.
";

pub fn generate() -> Result<String> {
    let read = |name: &str| -> Result<BTreeMap<String, Value>> {
        Ok(serde_json::from_slice(&fs_err::read(crate::root().join(SOURCE).join(name))?)?)
    };
    let (clients, former) = (read("sdk-v3-metadata.json")?, read("sdk-v2-to-v3.json")?);
    let mut lines = HEADER.to_owned();
    for (package, client) in &clients {
        let mut words = vec![package, client["iamPrefix"].as_str().unwrap_or(package)];
        let names = former.iter().filter(|(_, now)| text(now) == package);
        words.extend(names.map(|(name, _)| name.as_str()));
        if words != [package, package] {
            lines += &(words.join(" ") + "\n");
        }
    }
    Ok(lines)
}
