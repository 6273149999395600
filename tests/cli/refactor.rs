//! `kumiki refactor`, `kumiki orphan`, and the deploy that offers to move a resource.

use kumiki_testkit::*;
use serde_json::json;

use crate::deploy::project::Project;

/// The app `moves`, deployed with these edits.
pub fn deployed(edits: &[&str]) -> Project {
    let aws = Emulator::bootstrapped();
    let relay = Relay::start(aws.url());
    let mut sandbox = Sandbox::with_app("moves").without_validation().using(relay.url());
    sandbox.set_env("KUMIKI_RETRY_BASE_MS", "5");
    let project = Project { aws, relay, sandbox };
    edit(&project, edits);
    project.run("deploy --all --yes").assert_success();
    project.relay.clear();
    project
}

pub fn edit(project: &Project, edits: &[&str]) {
    project.sandbox.write_json("edits.json", &json!(edits));
}

/// Runs the app once, so that the commands after it can take `-a cdk.out`.
fn synthesize(project: &Project, edits: &[&str]) {
    edit(project, edits);
    project.run("synth -q").assert_success();
}

/// The physical id of the resource whose logical id is this construct id and a hash.
#[track_caller]
fn physical_id(project: &Project, stack: &str, construct: &str) -> String {
    let is_it = |id: &str| id.strip_prefix(construct).is_some_and(|hash| hash.len() == 8);
    let all = project.aws.resources(stack);
    all.iter().find(|(id, _)| is_it(id)).unwrap_or_else(|| panic!("{all:?}")).1.clone()
}

#[track_caller]
fn assert_table_exists(project: &Project, name: &str) {
    project.aws.json("dynamodb", "DescribeTable", &json!({ "TableName": name }));
}

#[track_caller]
fn assert_no_resource_differs(project: &Project) {
    project.run("diff --method template -a cdk.out").assert_success().assert_lacks("] AWS::");
}

/// The `kumiki refactor` line in a hint, without the program.
#[track_caller]
fn advised(output: &Output) -> String {
    let (_, rest) =
        output.stderr.split_once("kumiki refactor").unwrap_or_else(|| panic!("{output}"));
    format!("refactor{}", rest.split(['`', '\n']).next().unwrap().replace('\'', ""))
}

#[test]
fn a_pipe_stops_at_a_rename_and_the_line_that_it_prints_keeps_the_table() {
    let project = deployed(&["archive"]);
    let table = physical_id(&project, "Shop", "Orders");
    synthesize(&project, &["archive", "rename", "edit"]);

    let stopped = project.run("deploy Shop -a cdk.out").assert_failure();
    let line = advised(&stopped.assert_contains("Shop/Orders → Shop/Sales"));
    assert_eq!(line, "refactor Shop -a cdk.out");
    let preview = project.run(&format!("{line} --dry-run --unstable=refactor")).assert_success();
    preview.assert_stdout_contains("AWS::DynamoDB::Table Shop/Orders → Shop/Sales (holds data)");
    project.run(&line).assert_code(1).assert_contains("no terminal");
    project.run("deploy Shop --dry-run -a cdk.out").assert_failure().assert_contains("no flag");
    assert_eq!(project.relay.count("CreateStackRefactor"), 0);
    project.assert_nothing_was_started();

    project.run(&format!("{line} --force")).assert_success().assert_contains("Moved 1 resource");
    assert_eq!(physical_id(&project, "Shop", "Sales"), table);
    assert_table_exists(&project, &table);
    assert_eq!(project.stacks_of("ExecuteChangeSet"), ["Shop"]);
    let sent = &project.relay.requests_for("CreateStackRefactor")[0];
    let template = sent.param("StackDefinitions.member.1.TemplateBody").unwrap();
    assert!(template.contains("注文") && !template.contains("News"), "{template}");
    assert_no_resource_differs(&project);
    project.run(&line).assert_success().assert_contains("Nothing to refactor");
}

#[test]
fn a_deploy_on_a_terminal_offers_a_move_to_a_new_stack_and_goes_on() {
    let project = deployed(&[]);
    let (table, arn) = (physical_id(&project, "Shop", "Orders"), project.aws.parameter("/table"));
    edit(&project, &["move", "edit"]);

    let mut terminal = project.command("deploy --all").terminal();
    terminal.wait_for("rather than replace it?");
    terminal.send("y\n");
    terminal.wait().assert_success().assert_contains("Shop/Orders → Data/Orders");
    assert_eq!(physical_id(&project, "Data", "Orders"), table);
    assert_eq!(project.aws.parameter("/table"), arn);
    assert_no_resource_differs(&project);

    // Back again, out of a stack that the app then no longer has.
    edit(&project, &["edit"]);
    project.run("refactor --additional-stack-name Data --force").assert_success();
    assert_eq!(physical_id(&project, "Shop", "Orders"), table);
    assert_table_exists(&project, &table);
}

#[test]
fn renaming_an_exported_resource_deploys_its_importer_and_no_other_stack() {
    let project = deployed(&["move"]);
    let table = physical_id(&project, "Data", "Orders");
    synthesize(&project, &["move", "rename", "edit", "archive"]);

    let stopped = project.run("deploy --all -a cdk.out").assert_failure();
    assert_eq!(advised(&stopped), "refactor Shop Data -a cdk.out");
    project.run("refactor --force -a cdk.out").assert_success();
    assert_eq!(physical_id(&project, "Data", "Sales"), table);
    assert!(project.aws.template("Shop").contains("Sales"));
    assert_eq!(project.aws.stack_status("Archive"), None);
}

#[test]
fn only_the_user_settles_an_ambiguity_or_a_guess() {
    let project = deployed(&["twins"]);
    let [table, left] = ["Orders", "Left"].map(|id| physical_id(&project, "Shop", id));
    synthesize(&project, &["twins", "rename", "expire"]);

    project.run("refactor --force -a cdk.out").assert_code(1).assert_contains("ambiguous");
    let resources = json!({ "Shop/West/Resource": "Shop/Left/Resource" });
    let environment = json!({ "account": ACCOUNT, "region": REGION, "resources": resources });
    project.sandbox.write_json("pairs.json", &json!({ "environments": [environment] }));
    let settled = "refactor -a cdk.out --force --override-file pairs.json";
    project.run(settled).assert_code(1).assert_contains("Shop/West/Resource and");
    let guess = project.run(&format!("{settled} --revert --yes")).assert_code(1);
    guess.assert_contains("Shop/Orders=Shop/Sales");
    assert_eq!(project.relay.count("CreateStackRefactor"), 0);

    project.run(&format!("{settled} --revert --move Shop/Orders=Shop/Sales")).assert_success();
    assert_eq!(["Sales", "West"].map(|id| physical_id(&project, "Shop", id)), [table, left]);
}

#[test]
fn a_failed_refactor_exits_with_1_and_a_lost_reply_does_not() {
    let project = deployed(&[]);
    let table = physical_id(&project, "Shop", "Orders");
    synthesize(&project, &["rename"]);

    let policy =
        r#"{"Statement":[{"Effect":"Allow","Action":"Update:*","Principal":"*","Resource":"*"}]}"#;
    let rolled_back = json!({
        "Status": "CREATE_COMPLETE",
        "ExecutionStatus": "ROLLBACK_COMPLETE",
        "ExecutionStatusReason": "tags could not be set",
    });
    project.relay.set_hook(move |request| match request.action.as_str() {
        "ExecuteStackRefactor" => Verdict::Reply(Response::query(&request.action, &json!({}))),
        "DescribeStackRefactor" => Verdict::Reply(Response::query(&request.action, &rolled_back)),
        _ => Verdict::Pass,
    });
    project
        .run("refactor --force -a cdk.out")
        .assert_code(1)
        .assert_contains("tags could not be set");
    project.assert_nothing_was_started();

    project.relay.set_hook(|request| match request.action.as_str() {
        "ExecuteStackRefactor" => Verdict::LoseReply,
        _ => Verdict::Pass,
    });
    project.run("refactor --force -a cdk.out").assert_success();
    assert_eq!(physical_id(&project, "Shop", "Sales"), table);

    edit(&project, &[]);
    project.aws.query(
        "cloudformation",
        "SetStackPolicy",
        &[("StackName", "Shop"), ("StackPolicyBody", policy)],
    );
    project.run("refactor --force").assert_code(1).assert_contains("nothing was moved");
}

#[test]
fn a_renamed_bucket_is_not_emptied_by_its_old_custom_resource() {
    let project = deployed(&["bucket"]);
    let bucket = physical_id(&project, "Shop", "Files");
    project.aws.put_object(&bucket, "scan", "data");
    edit(&project, &["bucket", "rename"]);

    let deploy = project.run("deploy --yes").assert_success();
    deploy.assert_contains("prepare the moves").assert_lacks("asked to empty the bucket");
    assert_eq!(physical_id(&project, "Shop", "Uploads"), bucket);
    assert_eq!(project.aws.get_object(&bucket, "scan").as_deref(), Some(&b"data"[..]));
}

#[test]
fn a_level_that_ignores_data_names_the_move_and_stops_no_pipeline() {
    let project = deployed(&[]);
    synthesize(&project, &["rename"]);

    let deploy = project.run("deploy -a cdk.out --require-approval will-fail").assert_success();

    deploy.assert_contains("kumiki refactor Shop");
    assert_eq!(project.relay.count("CreateStackRefactor"), 0);
}

#[test]
fn a_type_that_cannot_move_is_orphaned_instead() {
    let project = deployed(&["global"]);
    let (table, arn) = (physical_id(&project, "Shop", "Orders"), project.aws.parameter("/table"));
    synthesize(&project, &["global", "rename", "edit"]);

    for command in ["deploy", "refactor --force"] {
        let stopped = project.run(&format!("{command} -a cdk.out")).assert_code(1);
        let stopped = stopped.assert_contains("cannot move this type");
        stopped
            .assert_contains("overrideLogicalId('Orders")
            .assert_contains("kumiki orphan Shop/Orders");
    }
    project.run("orphan Shop/Orders -a cdk.out").assert_code(1).assert_contains("--yes");
    project.run("orphan Shop/Order --yes -a cdk.out").assert_code(1).assert_contains("no deployed");
    project.assert_nothing_was_started();

    let orphaned = project.run("orphan Shop/Orders --yes -a cdk.out").assert_success();
    orphaned.assert_contains(&format!(r#"{{"TableName":"{table}"}}"#));
    assert_table_exists(&project, &table);
    assert_eq!(project.aws.parameter("/table"), arn);
    assert_eq!(project.aws.outputs("Shop"), [("Table".to_owned(), table)].into());
    let template = project.aws.template("Shop");
    assert!(!template.contains("GlobalTable") && !template.contains("News"), "{template}");
}
