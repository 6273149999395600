//! Deployed stacks that have left the app, and what `destroy` says before it asks.

use crate::deploy::project::queue;
use crate::refactor::{deployed, edit};

const REPORT: &str = "is no longer in the app";

#[test]
fn a_removed_stack_is_reported_and_only_its_own_flag_deletes_it() {
    let project = deployed(&["archive"]);
    project.aws.create_stack("Foreign", &queue(30));
    edit(&project, &[]);

    let diff = project.run("diff").assert_success().assert_lacks("Foreign");
    diff.assert_contains(REPORT).assert_contains("kumiki destroy --removed Archive");
    project.run("deploy --all --yes").assert_success().assert_contains(REPORT);
    project.run("destroy --removed Foreign --force").assert_failure().assert_contains("not known");
    project
        .run("destroy --removed Archive")
        .assert_failure()
        .assert_contains("lost: AWS::SQS::Queue Archive/Inbox")
        .assert_contains("kept: AWS::S3::Bucket Archive/Scans")
        .assert_contains("deleted: 1 resource without data");
    assert_eq!(project.relay.count("DeleteStack"), 0);

    project.run("destroy --removed Archive --force").assert_success();
    assert_eq!(project.stacks_of("DeleteStack"), ["Archive"]);
    project.aws.create_stack("Archive", &queue(30));
    project.run("diff").assert_success().assert_lacks(REPORT);
}

#[test]
fn a_stack_of_another_context_or_variable_has_not_been_removed() {
    let project = deployed(&["archive"]);
    project.run("deploy --all -c stage=dev").assert_success();
    project
        .command("deploy --all")
        .env("STAGE", "test")
        .run()
        .assert_success()
        .assert_lacks(REPORT);
    project.run("diff --method template").assert_success().assert_lacks(REPORT);

    edit(&project, &[]);
    project
        .run("diff -c stage=dev")
        .assert_contains("kumiki destroy --removed Archive-dev -c ")
        .assert_lacks("Archive-test");
}
