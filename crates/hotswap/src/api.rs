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

/// The maps of text, whose keys are the user's own.
const MAPS: &str = "DockerLabels DriverOpts Labels Options";

/// A JSON document, which the service passes on as it is.
const DOCUMENT: &str = "HookDetails";

/// The numbers and booleans of the services' models; every other scalar there is text.
/// CloudFormation takes either form for both, and a parameter always gives text. The APIs do not.
const NOT_TEXT: &str = "Autoprovision BakeTimeInMinutes CanaryBakeTimeInMinutes CanaryPercent \
    ConfiguredAtLaunch ContainerPort Cpu DisableNetworking Disk Enable Enabled \
    EnableFaultInjection Essential Expires FetchSubmodules GitCloneDepth HardLimit HealthyPercent \
    HostPort IgnoredExitCodes InitProcessEnabled InsecureSsl Interactive Interval MaxBatchSize \
    MaximumPercent MaxSwap Memory MemoryReservation MinimumHealthyPercent Privileged \
    PrivilegedMode PseudoTerminal ReadOnly ReadonlyRootFilesystem ReportBuildStatus \
    ResetOnHealthyTask RestartAttemptPeriod Retries Rollback SharedMemorySize Size SizeInGiB \
    SoftLimit StartPeriod StartTimeout StepBakeTimeInMinutes StepPercent StopTimeout Swappiness \
    Timeout TimeoutInMinutes TransitEncryptionPort Ttl VCpu";

/// The one place where `Value` is a number.
const THRESHOLD: (&str, &str) = ("ThresholdConfiguration", "Value");

/// Evaluated properties as the request of ECS, CodeBuild or AppSync.
pub(crate) fn request(properties: Value) -> Value {
    member(("", ""), properties)
}

/// `place` is the name of the member's parent, and its own.
fn member(place: (&str, &str), value: Value) -> Value {
    let (_, name) = place;
    let among = |names: &str| names.split_whitespace().any(|other| other == name);
    let is_typed = || among(NOT_TEXT) || place == THRESHOLD || name == DOCUMENT;
    match value {
        Value::String(text) if is_typed() => text.parse().unwrap_or(Value::String(text)),
        document if name == DOCUMENT => document,
        map if among(MAPS) => as_text(map),
        Value::Array(items) => items.into_iter().map(|item| member(place, item)).collect(),
        Value::Object(members) => members
            .into_iter()
            .map(|(own, value)| (key(&own), member((name, &own), value)))
            .collect(),
        scalar if is_typed() => scalar,
        scalar => as_text(scalar),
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

    #[test]
    fn scalars_take_the_type_that_the_service_model_gives_them() {
        let properties = json!({
            "DeploymentCircuitBreaker": { "Enable": "true", "ThresholdConfiguration": { "Value": "3" } },
            "LifecycleHooks": [{ "HookDetails": { "MyKey": { "Cpu": "1", "N": 2 } } }, { "HookDetails": "{\"A\":1}" }],
            "RestartPolicy": { "IgnoredExitCodes": ["1", 2] },
            "User": 1000,
        });
        let expected = json!({
            "deploymentCircuitBreaker": { "enable": true, "thresholdConfiguration": { "value": 3 } },
            "lifecycleHooks": [{ "hookDetails": { "MyKey": { "Cpu": "1", "N": 2 } } }, { "hookDetails": { "A": 1 } }],
            "restartPolicy": { "ignoredExitCodes": [1, 2] },
            "user": "1000",
        });
        assert_eq!(request(properties), expected);
    }
}
