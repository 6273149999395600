//! Change sets that list more than changes: values that they cannot resolve, and signed URLs.

use kumiki_diff::{
    ChangeSetView, Detail, Impact, PlannedAction, PlannedChange, Replacement, StackDiff, StackState,
};

use crate::change_sets::{modify, refined};
use crate::{between, impacts, state, stops};

const STACK: &str = "AWS::CloudFormation::Stack";
const NETWORK: &str = "
Resources:
  Subnet: { Type: AWS::EC2::Subnet, Properties: { CidrBlock: 10.0.0.0/24, Tags: [] } }
Outputs:
  Subnet: { Value: !Ref Subnet }
";
const DATA: &str = "
Parameters:
  Subnet: { Type: String }
Conditions:
  HasSubnet: !Not [!Equals [!Select [0, !Split ['-', !Ref Subnet]], subnet]]
Resources:
  Disk: { Type: AWS::EFS::FileSystem, Condition: HasSubnet }
  Cache: { Type: AWS::ElastiCache::ServerlessCache, Properties: { SubnetIds: [!Ref Subnet] } }
  Queue: { Type: AWS::SQS::Queue, Properties: { QueueName: !Ref Cache, DelaySeconds: 1 } }
";

fn family(network: &str, data: &str) -> StackState {
    let url =
        |yaml: &str| format!("https://s3/{:064x}.json", yaml.bytes().map(u64::from).sum::<u64>());
    let mut root = state(&format!(
        "Resources:
  Network: {{ Type: {STACK}, Properties: {{ TemplateURL: '{}' }} }}
  Data:
    Type: {STACK}
    Properties: {{ TemplateURL: '{}', Parameters: {{ Subnet: !GetAtt Network.Outputs.Subnet }} }}",
        url(network),
        url(data)
    ));
    root.nested = [("Network".into(), state(network)), ("Data".into(), state(data))].into();
    root
}

fn stack(logical_id: &str, property: &str, changes: Vec<PlannedChange>) -> PlannedChange {
    let nested = Some(ChangeSetView { changes, no_changes: false });
    PlannedChange { nested, ..modify(logical_id, STACK, property, Replacement::Never) }
}

/// What CloudFormation lists for `Data` whenever its parent is updated.
fn unresolved(values: bool, more: &[Detail]) -> PlannedChange {
    let replaced = |logical_id, kind, property, cause: &str| {
        let mut change = modify(logical_id, kind, property, Replacement::Always);
        change.details[0].cause = Some(cause.into());
        change.details[0].after = values.then(|| "{{changeSet:KNOWN_AFTER_APPLY}}".into());
        change.details.push(Detail { dynamic: true, cause: None, ..change.details[0].clone() });
        change
    };
    let mut queue = replaced("Queue", "AWS::SQS::Queue", "QueueName", "Cache");
    queue.details.extend_from_slice(more);
    let disk = PlannedChange {
        logical_id: "Disk".into(),
        resource_type: "AWS::EFS::FileSystem".into(),
        action: PlannedAction::Remove,
        ..PlannedChange::default()
    };
    let cache = replaced("Cache", "AWS::ElastiCache::ServerlessCache", "SubnetIds", "Subnet");
    let mut data = stack("Data", "Parameters", vec![queue, cache, disk]);
    data.details[0].dynamic = true;
    data.details[0].cause = Some("Network.Outputs.Subnet".into());
    data
}

fn network_edited(
    from: &str,
    to: &str,
    property: &str,
    replacement: Replacement,
) -> [StackDiff; 2] {
    [true, false].map(|values| {
        let diff = between(&family(NETWORK, DATA), &family(&NETWORK.replace(from, to), DATA));
        let subnet = modify("Subnet", "AWS::EC2::Subnet", property, replacement);
        refined(diff, vec![unresolved(values, &[]), stack("Network", "TemplateURL", vec![subnet])])
    })
}

#[test]
fn an_unchanged_output_replaces_nothing_in_a_sibling() {
    for diff in network_edited("[]", "[{ Key: a, Value: b }]", "Tags", Replacement::Never) {
        assert_eq!(impacts(&diff), [("Network", Impact::Update)]);
        assert!(!stops(&diff, None));
    }
}

#[test]
fn an_output_that_changes_still_replaces_whether_or_not_that_was_foreseen() {
    let foreseen = network_edited("10.0.0.0", "10.0.1.0", "CidrBlock", Replacement::Always);
    let unforeseen = network_edited("[]", "[{ Key: a, Value: b }]", "Tags", Replacement::Always);
    for diff in foreseen.into_iter().chain(unforeseen) {
        assert!(diff.risks().losses().iter().any(|risk| risk.resource == "Data/Cache"));
    }
}

#[test]
fn an_output_that_is_read_during_the_deploy_is_not_taken_for_unchanged() {
    let stored = family(&NETWORK.replace("!Ref Subnet", "'{{resolve:ssm:/subnet}}'"), DATA);
    let diff = between(&stored, &stored);
    assert!(stops(&diff, None));
    let changes = vec![unresolved(true, &[]), stack("Network", "TemplateURL", Vec::new())];
    assert!(stops(&refined(diff, changes), None));
}

#[test]
fn an_edit_beside_a_placeholder_is_an_update() {
    let diff = between(&family(NETWORK, DATA), &family(NETWORK, &DATA.replace(": 1", ": 2")));
    let delay = modify("", "", "DelaySeconds", Replacement::Never).details;
    let diff = refined(diff, vec![unresolved(true, &delay)]);
    assert_eq!(impacts(diff.resources[0].nested.as_ref().unwrap()), [("Queue", Impact::Update)]);
    assert!(!stops(&diff, None));
}

#[test]
fn an_application_from_the_repository_differs_only_by_its_version() {
    let url = |version: &str, run: &str| {
        format!(
            "https://awsserverlessrepo-changesets-1a.s3.amazonaws.com/123456789012/\
             applications-Rotation-versions-{version}/{run}.yaml?X-Amz-Security-Token=secret/{run}"
        )
    };
    let app = |url: &str| {
        state(&format!(
            "Resources: {{ App: {{ Type: {STACK}, Properties: {{ TemplateURL: '{url}' }} }} }}"
        ))
    };
    for (version, values) in [("1.0", true), ("1.0", false), ("1.1", true)] {
        let (before, after) = (url("1.0", "first"), url(version, "second"));
        let mut change = stack("App", "TemplateURL", Vec::new());
        change.details[0].before = values.then(|| before.clone());
        change.details[0].after = values.then(|| after.clone());
        let diff = between(&app(&before), &app(&after));
        assert_eq!(diff.is_empty(), version == "1.0");
        let diff = refined(diff, vec![change]);
        assert_eq!(diff.is_empty(), version == "1.0");
        assert!(!format!("{diff:?}").contains("secret/"));
    }
}
