//! What file systems refuse, and what they do where aws-cdk-lib is no oracle.

use kumiki_cdk::efs::{AccessPoint, FileSystem};
use kumiki_cdk::iam::Principal;
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::network::{SubnetKind, SubnetRef, Topology};
use kumiki_cdk::{assertions::Template, prelude::*};

use crate::{app, assert_problems};

fn file_system() -> FileSystem {
    let subnet = SubnetRef::new("subnet-1", "eu-west-1a", SubnetKind::Isolated);
    FileSystem::new(&Topology::new("vpc-1", [subnet]))
}

#[test]
fn settings_that_aws_would_refuse_are_reported() {
    let (app, stack) = app();
    let files = stack.add("Files", file_system().infrequent_after_days(10));
    stack.add("Decimal", AccessPoint::new(&files).create_as(1, 1, 755));
    let point = stack.add("Relative", AccessPoint::new(&files).path("data"));
    let function = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    stack.add("Outside", function.file_system(&point, "/mnt/data"));
    assert_problems(
        &app,
        &[
            ("Main/Files", "days, not 10"),
            ("Main/Decimal", "in octal"),
            ("Main/Relative", "must begin with `/`"),
            ("Main/Outside", "needs a VPC"),
        ],
    );
}

#[test]
fn a_late_grant_to_an_account_is_in_the_policy_and_ends_anonymous_mounts() {
    let (_, stack) = app();
    let files = stack.add("Files", file_system());
    stack.when_finished(move || files.grant_read(Principal::account("222222222222")));

    let by_target = json!({ "Bool": { "elasticfilesystem:AccessedViaMountTarget": "true" } });
    let statements = json!([
        { "Action": "elasticfilesystem:ClientMount", "Condition": &by_target, "Resource": "*" },
        { "Principal": { "AWS": "*" }, "Condition": &by_target },
    ]);
    let expected = json!({ "FileSystemPolicy": { "Statement": statements } });
    Template::of(&stack).has_properties("AWS::EFS::FileSystem", expected);
}
