//! The plan and the gate, on stacks that exist only as data.

use std::sync::Arc;

use kumiki_assembly::Assembly;
use kumiki_aws::Environment;
use kumiki_aws::stacks::{Description, Status};
use kumiki_diff::{Level, Risks, StackState};
use kumiki_testkit::{AssemblyBuilder, StackBuilder};
use serde_json::{Value, json};

use crate::plan::Found;
use crate::swap::{Address, Record, select};
use crate::{Method, Plan, Request, gate};

fn state(resources: &Value) -> StackState {
    StackState::new(json!({ "Resources": resources }))
}

/// The plan that leads from `deployed`, with the swaps of `record`, to `wanted`.
fn plan(deployed: &Value, record: Record, wanted: &Value) -> Plan {
    let folder = tempfile::tempdir().unwrap();
    AssemblyBuilder::new().stack(StackBuilder::new("App", json!({}))).write(folder.path());
    let stack = Arc::clone(&Assembly::load(folder.path()).unwrap().stacks()[0]);
    let description = Description { status: Status::new("UPDATE_COMPLETE"), ..Default::default() };
    let (description, before) = (Some(description), Some(state(deployed)));
    let found = Found { description, state: before, record, ..Found::default() };
    let environment = Environment::new("123456789012", "us-east-1");
    Plan::new(stack, environment, found, state(wanted), &Request::default())
}

fn hotswap(deployed: &Value, record: Record, wanted: &Value) -> Plan {
    let live = record.over(&state(deployed));
    let mut plan = plan(deployed, record, wanted);
    let diff = kumiki_diff::compare(Some(&live), &plan.wanted, &plan.options);
    let sorted = select(&diff, (&live, &plan.record), &plan.wanted);
    plan.choose(sorted);
    plan
}

fn function(description: &str) -> Value {
    json!({ "Fn": { "Type": "AWS::Lambda::Function", "Properties": { "Description": description } } })
}

/// The function was deployed as `one`, and has since been given this description.
fn swapped(description: &str) -> Record {
    let mut record = Record::default();
    let address = Address::new(&[], "Fn", "Description");
    record.set(&state(&function("one")), address, description.into());
    record
}

fn with_role(mut resources: Value, actions: &[&str]) -> Value {
    let statement = json!({ "Effect": "Allow", "Action": actions, "Resource": "*" });
    let policy = json!({ "PolicyName": "own", "PolicyDocument": { "Statement": [statement] } });
    resources["Role"] = json!({ "Type": "AWS::IAM::Role", "Properties": { "Policies": [policy] } });
    resources
}

fn at(level: Level) -> Request {
    Request { gate: level.into(), ..Request::default() }
}

#[test]
fn a_swap_is_undone_only_where_cloudformation_would_leave_it() {
    let reverted = plan(&function("one"), swapped("two"), &function("one"));
    assert!(reverted.needs_no_update());
    assert_eq!(reverted.undo[0].to_string(), "Description of Fn (AWS::Lambda::Function)");
    assert!(!gate::up_front(&reverted, &at(Level::AnyChange)).is_empty());

    let edited = plan(&function("one"), swapped("two"), &function("three"));
    assert!(edited.undo.is_empty() && !edited.needs_no_update());
}

#[test]
fn the_gate_judges_a_hotswap_by_its_swaps_and_not_by_its_leftovers() {
    let deployed = with_role(function("one"), &["s3:GetObject"]);
    let wanted = with_role(function("two"), &["s3:*"]);
    let (full, swap) = (
        plan(&deployed, Record::default(), &wanted),
        hotswap(&deployed, Record::default(), &wanted),
    );

    let sorted = swap.hotswap.as_ref().unwrap();
    assert_eq!(sorted.swaps[0].id(), "Fn");
    assert_eq!(sorted.leftovers[0].to_string(), "Role (AWS::IAM::Role): Policies changed");
    assert!(!gate::up_front(&full, &at(Level::Broadening)).is_empty());
    assert!(gate::up_front(&swap, &at(Level::Broadening)).is_empty());
    assert!(!gate::up_front(&swap, &at(Level::AnyChange)).is_empty());
}

#[test]
fn a_swap_that_was_made_is_not_made_again() {
    let again = hotswap(&function("one"), swapped("two"), &function("two"));
    assert!(again.hotswap.unwrap().is_empty());
}

#[test]
fn a_new_version_is_left_over_unless_its_function_is_swapped() {
    let versioned = |description, version: &str| {
        let mut resources = function(description);
        let properties = json!({ "FunctionName": { "Ref": "Fn" } });
        resources[version] = json!({ "Type": "AWS::Lambda::Version", "Properties": properties });
        resources
    };
    let leftovers = |record, description| {
        let plan = hotswap(&versioned("one", "V1"), record, &versioned(description, "V2"));
        plan.hotswap.unwrap().leftovers.len()
    };

    assert_eq!(leftovers(Record::default(), "one"), 2);
    assert_eq!(leftovers(Record::default(), "two"), 0);
    assert_eq!(leftovers(swapped("two"), "two"), 0);
}

#[test]
fn metadata_is_left_over_unless_the_library_wrote_it() {
    let leftovers = |key: &str| {
        let mut wanted = function("one");
        wanted["Fn"]["Metadata"] = json!({ key: "new" });
        hotswap(&function("one"), Record::default(), &wanted).hotswap.unwrap().leftovers.len()
    };

    assert_eq!(leftovers("aws:asset:path"), 0);
    assert_eq!(leftovers("AWS::CloudFormation::Init"), 1);
}

#[test]
fn consent_is_asked_for_again_only_for_what_it_did_not_cover() {
    let granting = |actions| {
        let deployed = with_role(function("one"), &["s3:GetObject"]);
        plan(&deployed, Record::default(), &with_role(function("one"), actions))
    };
    let request = at(Level::Broadening);
    let (first, later) = (granting(&["s3:PutObject"]), granting(&["s3:PutObject", "iam:*"]));
    let approved = gate::up_front(&first, &request);

    assert!(!gate::verdict(&first, &Risks::default(), &request).to_ask.is_empty());
    assert!(gate::verdict(&first, &approved, &request).to_ask.is_empty());
    assert!(!gate::verdict(&later, &approved, &request).to_ask.is_empty());
}

#[test]
fn a_loss_that_the_level_lets_through_is_still_named() {
    let table = json!({ "Table": { "Type": "AWS::DynamoDB::Table" } });
    let emptied = plan(&table, Record::default(), &function("one"));

    let verdict = gate::verdict(&emptied, &Risks::default(), &at(Level::Never));

    assert!(verdict.to_ask.is_empty() && !verdict.to_warn_of.is_empty());
    let preparing = Request { method: Method::Prepare, ..Request::default() };
    assert!(gate::up_front(&emptied, &preparing).is_empty());
}
