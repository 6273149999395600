//! Spells CloudFormation properties as the services' own APIs do.

use serde_json::Value;

/// Names that do more than lose their capital.
const RENAMED: [(&str, &str); 7] = [
    ("BuildSpec", "buildspec"),
    ("EFSVolumeConfiguration", "efsVolumeConfiguration"),
    ("FSxWindowsFileServerVolumeConfiguration", "fsxWindowsFileServerVolumeConfiguration"),
    ("FilesystemId", "fileSystemId"),
    ("IAM", "iam"),
    ("ProxyConfigurationProperties", "properties"),
    ("S3FilesVolumeConfiguration", "s3filesVolumeConfiguration"),
];

/// Properties that hold the user's own text, under the user's own keys if any.
const VERBATIM: &str = "DockerLabels DriverOpts Labels Options Value";

/// CloudFormation takes text for these numbers and booleans, as a parameter gives; the APIs do not.
const NOT_TEXT: &str = "ContainerPort Cpu DisableNetworking Essential Expires GitCloneDepth \
    HardLimit HostPort InitProcessEnabled InsecureSsl Interactive Interval MaxBatchSize \
    MaximumPercent Memory MemoryReservation MinimumHealthyPercent Privileged PrivilegedMode \
    PseudoTerminal ReadOnly ReadonlyRootFilesystem ReportBuildStatus Retries SharedMemorySize \
    SizeInGiB SoftLimit StartPeriod StartTimeout StopTimeout Timeout Ttl";

/// Evaluated properties as the request of ECS, CodeBuild or AppSync.
pub(crate) fn request(properties: Value) -> Value {
    match properties {
        Value::Array(items) => items.into_iter().map(request).collect(),
        Value::Object(members) => {
            members.into_iter().map(|(name, value)| (key(&name), member(&name, value))).collect()
        }
        scalar => scalar,
    }
}

fn member(name: &str, value: Value) -> Value {
    let among = |names: &str| names.split_whitespace().any(|other| other == name);
    match value {
        value if among(VERBATIM) => as_text(value),
        Value::String(text) if among(NOT_TEXT) => text.parse().unwrap_or(Value::String(text)),
        value => request(value),
    }
}

fn key(name: &str) -> String {
    if let Some((_, renamed)) = RENAMED.iter().find(|(original, _)| *original == name) {
        return (*renamed).to_owned();
    }
    let mut letters = name.chars();
    letters.next().map(|first| first.to_ascii_lowercase()).into_iter().chain(letters).collect()
}

/// Every number and boolean as text, as CloudFormation passes them on.
pub(crate) fn as_text(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(as_text).collect(),
        Value::Object(members) => members.into_iter().map(|(k, v)| (k, as_text(v))).collect(),
        Value::Bool(_) | Value::Number(_) => value.to_string().into(),
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn keys_are_respelt_but_not_the_users_own() {
        let properties = json!({
            "PortMappings": [{ "ContainerPort": "80" }],
            "DockerLabels": { "Team": 7 },
            "Environment": [{ "Name": "Debug", "Value": true }],
            "EFSVolumeConfiguration": { "FilesystemId": "fs", "AuthorizationConfig": { "IAM": "ENABLED" } },
        });
        let expected = json!({
            "portMappings": [{ "containerPort": 80 }],
            "dockerLabels": { "Team": "7" },
            "environment": [{ "name": "Debug", "value": "true" }],
            "efsVolumeConfiguration": { "fileSystemId": "fs", "authorizationConfig": { "iam": "ENABLED" } },
        });
        assert_eq!(request(properties), expected);
    }
}
