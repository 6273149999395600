//! What keeps a resource from being moved.

use kumiki_template::table::{NESTED_STACK, is_custom};
use kumiki_template::{Reference, dependencies, references, transforms};
use serde_json::Value;

use crate::world::{Resource, World};

/// How many stacks one refactor may span.
pub(crate) const MAX_STACKS: usize = 5;

/// Common types that AWS documents as unavailable for stack refactoring, without `AWS::`.
/// CloudFormation names any other when it validates the refactor.
const UNMOVABLE: [&str; 24] = [
    "ACMPCA::CertificateAuthority",
    "ApiGateway::BasePathMapping",
    "ApiGateway::Method",
    "CertificateManager::Certificate",
    "CloudFormation::Macro",
    "CloudFormation::WaitCondition",
    "CloudFormation::WaitConditionHandle",
    "DirectoryService::MicrosoftAD",
    "DynamoDB::GlobalTable",
    "EC2::KeyPair",
    "EC2::LaunchTemplate",
    "EC2::VolumeAttachment",
    "EMR::Cluster",
    "ElastiCache::CacheCluster",
    "ElastiCache::ReplicationGroup",
    "Elasticsearch::Domain",
    "IAM::AccessKey",
    "Lambda::EventInvokeConfig",
    "MSK::ServerlessCluster",
    "OpenSearchServerless::Collection",
    "Route53::RecordSet",
    "Route53::RecordSetGroup",
    "SDB::Domain",
    "WorkSpaces::Workspace",
];

/// The pseudo parameters whose value depends on the stack.
const OF_THE_STACK: [&str; 3] = ["AWS::StackName", "AWS::StackId", "AWS::NotificationARNs"];

/// Why a resource cannot be moved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    #[error("CloudFormation cannot move this type")]
    Type,
    #[error("moves into, out of and inside nested stacks are not supported")]
    Nested,
    #[error("the template of {0} uses a transform")]
    Transform(String),
    #[error("it reads {0}, which the other stack lacks or has with another value")]
    Reads(String),
    #[error("one refactor can change at most {MAX_STACKS} stacks")]
    TooManyStacks,
    #[error("the stacks would import from each other until they are deployed")]
    Cycle,
    #[error(
        "CloudFormation reports text outside ASCII as `?`, and the app no longer has the text that was at {0}"
    )]
    TextLost(String),
}

/// The obstacle that this one move has, whatever else moves.
pub(crate) fn of(from: &Resource, to: &Resource, deployed: &World<'_>) -> Option<Obstacle> {
    let resource_type = from.resource_type.as_str();
    let [source, destination] = [from, to].map(|it| deployed.template(&it.place.stack));
    if resource_type == NESTED_STACK {
        return Some(Obstacle::Nested);
    }
    if is_custom(resource_type) || UNMOVABLE.contains(&resource_type.trim_start_matches("AWS::")) {
        return Some(Obstacle::Type);
    }
    for (end, template) in [(from, source), (to, destination)] {
        if !transforms(template).is_empty() {
            return Some(Obstacle::Transform(end.place.stack.clone()));
        }
    }
    if from.place.stack == to.place.stack {
        return None;
    }
    lacking(deployed.definition(&from.place), source, destination).map(Obstacle::Reads)
}

/// A refactor can add no parameter, condition or mapping to a stack. Nor can a parameter be relied
/// on that both stacks declare, as each has its own value.
fn lacking(definition: &Value, source: &Value, destination: &Value) -> Option<String> {
    let mut needed = Vec::new();
    dependencies(definition, &mut |reference| needed.push(reference));
    let mut next = 0;
    while let Some(&reference) = needed.get(next) {
        next += 1;
        let differs =
            |section: &str, name: &str| source[section][name] != destination[section][name];
        match reference {
            Reference::Name(name) if OF_THE_STACK.contains(&name) => return Some(name.to_owned()),
            Reference::Name(name) if !source["Parameters"][name].is_null() => {
                return Some(format!("the parameter {name}"));
            }
            Reference::Mapping(name) if differs("Mappings", name) => {
                return Some(format!("the mapping {name}"));
            }
            Reference::Condition(name) if differs("Conditions", name) => {
                return Some(format!("the condition {name}"));
            }
            Reference::Condition(name) => references(&source["Conditions"][name], &mut |more| {
                if !needed.contains(&more) {
                    needed.push(more);
                }
            }),
            _ => {}
        }
    }
    None
}
