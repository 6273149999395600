//! What a full deployment does about earlier swaps.

use kumiki_testkit::{Response, Verdict};
use serde_json::json;

use super::{Project, greeter, saying, stack, with};

#[test]
fn a_full_deploy_undoes_a_swap_that_cloudformation_cannot_see() {
    let project = Project::deployed(saying("one"));
    project.hotswap(saying("two")).assert_success();
    project.write(saying("one"));
    let diff = || project.sandbox.kumiki(["diff", "--fail"]);
    diff().assert_failure().assert_contains("overwrites the hotswapped Code of Fn");

    project.deploy(&[]).assert_success().assert_stderr_contains("App: restored 1 resource");

    diff().assert_success();
    assert_eq!(project.greeting(), "one");
    project.deploy(&[]).assert_success().assert_lacks("restor");
}

#[test]
fn a_full_deploy_of_the_swapped_change_leaves_nothing_to_undo() {
    let project = Project::deployed(saying("one"));
    project.hotswap(saying("two")).assert_success();

    project.deploy(&[]).assert_success().assert_lacks("restor");

    assert!(project.emulator.template("App").contains("two"));
    assert_eq!(project.sandbox.path("cdk.out/.hotswap-cache").read_dir().unwrap().count(), 0);
}

#[test]
fn the_two_clis_take_turns() {
    let project = Project::deployed(saying("one"));
    let official = |greeting, flags: &[&str]| {
        project.write(saying(greeting));
        project.sandbox.official_command(["deploy"]).args(flags).run().assert_success();
    };

    // It learns of our swap, or it would see no difference from the deployed template.
    project.hotswap(saying("two")).assert_success();
    official("one", &["--hotswap"]);
    assert_eq!(project.greeting(), "one");

    // We learn of its swap.
    official("three", &["--hotswap"]);
    project.hotswap(saying("three")).assert_stderr_contains("no changes");
    project.write(saying("one"));
    project.deploy(&[]).assert_success();
    assert_eq!(project.greeting(), "one");

    // Its full deploy replaces our swap, which we then forget.
    project.hotswap(saying("four")).assert_success();
    official("five", &[]);
    assert_eq!(project.greeting(), "five");
    project.hotswap(saying("four")).assert_success();
    assert_eq!(project.greeting(), "four");

    // Where its deploy finds an empty change set and drops its own cache, we still know.
    official("five", &[]);
    project.deploy(&[]).assert_success();
    assert_eq!(project.greeting(), "five");
}

#[test]
fn a_swap_that_fails_midway_is_a_failure_and_is_undone() {
    let project = Project::deployed(saying("one"));
    project.relay.set_hook(|request| match request.action.as_str() {
        "UpdateFunctionConfiguration" => {
            Verdict::Reply(Response::error(request, 403, "AccessDeniedException", "not you"))
        }
        _ => Verdict::Pass,
    });
    let described = with(greeter("two"), "Description", "new".into());
    project.hotswap(stack(json!({ "Fn": described }))).assert_failure().assert_contains("not you");
    assert_eq!(project.greeting(), "two");

    project.write(saying("one"));
    project.deploy(&[]).assert_failure().assert_contains("may still hold hotswapped changes");
    project.relay.clear_hook();
    project.deploy(&[]).assert_success().assert_stderr_contains("restored 1 resource");
    assert_eq!(project.greeting(), "one");
}

#[test]
fn an_alias_follows_a_swap_and_goes_back_to_cloudformations_version() {
    let versioned = |greeting| {
        let version = format!("Version{greeting}");
        let function = json!({ "FunctionName": { "Ref": "Fn" } });
        let alias = json!({ "Type": "AWS::Lambda::Alias", "Properties": function });
        let alias = with(alias, "FunctionVersion", json!({ "Fn::GetAtt": [version, "Version"] }));
        stack(json!({
            "Fn": greeter(greeting),
            version: { "Type": "AWS::Lambda::Version", "Properties": function },
            "Alias": with(alias, "Name", "live".into()),
        }))
    };
    let project = Project::deployed(versioned("one"));
    let live = || {
        let path = "/2015-03-31/functions/greeter/aliases/live";
        project.emulator.rest("lambda", "GET", path, b"").value()["FunctionVersion"].take()
    };

    project.hotswap(versioned("two")).assert_success().assert_lacks("cannot be hotswapped");
    assert_eq!(live(), "2");

    project.write(versioned("one"));
    project.deploy(&[]).assert_success();
    assert_eq!(live(), "1");
    assert_eq!(project.greeting(), "one");
}
