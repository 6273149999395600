//! Which moves are found, and the templates that make them.

use kumiki_refactor::orphan::Orphaning;
use kumiki_refactor::{Known, Obstacle, Place, Proposal, Stack, propose};
use serde_json::{Value, json};

fn stack(name: &str, deployed: Value, wanted: Value) -> Stack {
    Stack { name: name.into(), deployed, wanted, ..Stack::default() }
}

fn with(resources: Value) -> Value {
    json!({ "Resources": resources })
}

fn queue() -> Value {
    json!({ "Type": "AWS::SQS::Queue" })
}

fn reader(value: Value) -> Value {
    json!({ "Type": "AWS::SSM::Parameter", "Properties": { "Value": value } })
}

fn arn(id: &str) -> Value {
    json!({ "Fn::GetAtt": [id, "Arn"] })
}

fn moves(proposal: &Proposal) -> Vec<String> {
    proposal.moves.iter().map(|it| format!("{} {}", it.from, it.to)).collect()
}

#[test]
fn a_rename_rewrites_references_and_takes_no_other_edit() {
    let template = |id: &str, text: &str| {
        let mut name = reader(json!({ "Fn::Sub": format!("{text} ${{{id}.Arn}}") }));
        name["DependsOn"] = json!([id]);
        json!({ "Resources": { id: queue(), "Name": name }, "Outputs": { "Url": { "Value": { "Ref": id } } } })
    };
    let stacks = [stack("A", template("Old", "before"), template("New", "after"))];
    let proposal = propose(&stacks, &Known::default());
    assert_eq!(moves(&proposal), ["A.Old A.New"]);
    assert_eq!(proposal.templates["A"], template("New", "before"));
    assert!(proposal.unprepared.is_empty());
}

#[test]
fn resources_that_are_alike_are_told_apart_by_their_users_or_by_the_user() {
    let used = |a: &str, b: &str| {
        with(json!({ a: queue(), b: queue(), "One": reader(arn(a)), "Two": reader(arn(b)) }))
    };
    let proposal = propose(&[stack("S", used("A", "B"), used("Y", "X"))], &Known::default());
    assert_eq!(moves(&proposal), ["S.A S.Y", "S.B S.X"]);

    let bare = |a: &str, b: &str| with(json!({ a: queue(), b: queue() }));
    let stacks = [stack("S", bare("A", "B"), bare("X", "Y"))];
    let proposal = propose(&stacks, &Known::default());
    assert!(proposal.moves.is_empty() && proposal.strands_data());
    let named = vec![("S.A".into(), "S.Y".into()), ("S.Z".into(), "S.X".into())];
    let proposal = propose(&stacks, &Known { named, ..Known::default() });
    assert_eq!(moves(&proposal), ["S.A S.Y", "S.B S.X"]);
    assert_eq!(proposal.unmatched.len(), 1);
}

#[test]
fn a_reference_that_comes_to_cross_stacks_uses_the_apps_export() {
    let import = reader(json!({ "Fn::ImportValue": "jobs" }));
    let data = json!({
        "Resources": { "Jobs": queue() },
        "Outputs": { "Arn": { "Value": arn("Jobs"), "Export": { "Name": "jobs" } } },
    });
    let together = with(json!({ "Jobs": queue(), "Name": reader(arn("Jobs")) }));
    let api = with(json!({ "Name": import }));
    let stacks =
        [stack("Api", together.clone(), api.clone()), stack("Data", Value::Null, data.clone())];
    let proposal = propose(&stacks, &Known::default());
    assert_eq!((&proposal.templates["Api"], &proposal.templates["Data"]), (&api, &data));

    // On the way back the import becomes a reference, and the emptied stack needs a placeholder.
    let stacks = [stack("Api", api, together.clone()), stack("Data", data, json!({}))];
    let proposal = propose(&stacks, &Known::default());
    assert_eq!(proposal.templates["Api"], together);
    assert_eq!(proposal.unprepared, ["Data"]);
    assert!(proposal.templates["Data"].get("Outputs").is_none());
}

#[test]
fn a_resource_that_would_be_replaced_anyway_is_not_moved() {
    let named = |name: &str, delay: u32| {
        let properties = json!({ "QueueName": name, "DelaySeconds": delay });
        json!({ "Type": "AWS::SQS::Queue", "Properties": properties })
    };
    let likely = vec![(Place::new("S", "A"), Place::new("S", "B"))];
    let known = Known { likely, ..Known::default() };
    let to = |new| {
        propose(
            &[stack("S", with(json!({ "A": named("a", 1) })), with(json!({ "B": new })))],
            &known,
        )
    };
    assert!(to(named("b", 1)).moves.is_empty());
    assert!(to(named("a", 2)).moves[0].guessed);
    assert!(!to(named("a", 1)).moves[0].guessed);
}

#[test]
fn what_cannot_be_moved_says_why() {
    let obstacle = |resource: Value, left: Value| {
        let deployed = with(json!({ "It": resource, "Left": left }));
        let stacks = [
            stack("A", deployed, with(json!({ "Left": reader(json!("new")) }))),
            stack("B", Value::Null, with(json!({ "It": resource }))),
        ];
        propose(&stacks, &Known::default()).blocked.remove(0).obstacle
    };
    let plain = || reader(json!("old"));
    assert_eq!(obstacle(json!({ "Type": "AWS::DynamoDB::GlobalTable" }), plain()), Obstacle::Type);
    let by_stack = reader(json!({ "Ref": "AWS::StackName" }));
    assert_eq!(obstacle(by_stack, plain()), Obstacle::Reads("AWS::StackName".into()));
    let lost = Obstacle::TextLost("A/Resources/Left/Properties/Value".into());
    assert_eq!(obstacle(queue(), reader(json!("??"))), lost);
}

#[test]
fn text_outside_ascii_is_restored_from_the_new_place() {
    let stacks = [stack(
        "S",
        with(json!({ "A": reader(json!("??")) })),
        with(json!({ "B": reader(json!("注文")) })),
    )];
    assert_eq!(propose(&stacks, &Known::default()).templates["S"], stacks[0].wanted);
}

#[test]
fn an_orphans_values_stand_where_it_was_read() {
    let mut name = reader(json!([{ "Ref": "Jobs" }, { "Fn::Sub": "${Jobs.Arn}/*" }]));
    name["DependsOn"] = json!("Jobs");
    let template = with(json!({ "Jobs": queue(), "Name": name }));
    let orphans = [("Jobs".to_owned(), "url".to_owned())].into();
    let orphaning = Orphaning { template: &template, orphans: &orphans };

    let first = orphaning.retaining();
    assert_eq!(first["Resources"]["Jobs"]["DeletionPolicy"], "Retain");
    assert_eq!(first["Outputs"]["CdkOrphanJobsArn"]["Value"], arn("Jobs"));
    let expected = with(json!({ "Name": reader(json!(["url", { "Fn::Sub": "arn/*" }])) }));
    assert_eq!(orphaning.removing(|_| Some("arn".into())), Ok(expected));
    assert_eq!(orphaning.removing(|_| None), Err("CdkOrphanJobsArn".into()));
    assert_eq!(orphaning.identifiers()["Jobs"]["QueueUrl"], "url");
}
