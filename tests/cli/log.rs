//! What `-v` and `-vv` tell, and what no output may hold.

use kumiki_testkit::*;
use serde_json::json;

use crate::deploy::project::{Project, queue};
use crate::synth::project::project;

#[track_caller]
fn assert_line(output: &Output, parts: &[&str]) {
    let has_all = |line: &str| parts.iter().all(|part| line.contains(part));
    assert!(output.stderr.lines().any(has_all), "no line has {parts:?}\n{output}");
}

#[test]
fn every_call_is_logged_with_its_role_and_request_id_and_no_secret() {
    let mut project = Project::new();
    project.sandbox.set_env("AWS_SECRET_ACCESS_KEY", "secret-of-the-key");
    project.sandbox.set_env("AWS_SESSION_TOKEN", "secret-of-the-session");
    let mut template = queue(30);
    template["Parameters"] = json!({ "Password": { "Type": "String", "NoEcho": true } });
    project.shop(template).relay.set_hook(|request| match (request.action.as_str(), request.nth) {
        ("GetParameter", 1) => Verdict::Drop,
        ("CreateChangeSet", 1) => {
            let refusal = Response::error(request, 503, "Unavailable", "secret-of-the-stack");
            Verdict::Reply(refusal.with_header("x-amzn-requestid", "id-of-the-refusal"))
        }
        _ => Verdict::Pass,
    });
    let output = project.run("deploy -vv --parameters Password=secret-of-the-stack");
    let output = output.assert_success().assert_lacks("secret-of").assert_lacks("Signature");

    for action in project.relay.actions() {
        let logged = output.stderr.matches(&format!(" {action} ")).count();
        assert!(logged >= project.relay.count(&action), "{action} is missing\n{output}");
    }
    for request in project.relay.requests() {
        let token = request.header("x-amz-security-token");
        assert!(token.is_none_or(|token| !output.all().contains(token)), "{output}");
    }
    assert_line(&output, &["sts AssumeRole arn:", "as your own credentials: status 200 in "]);
    assert_line(&output, &["ssm GetParameter in us-east-1", "-role-", "failed in "]);
    assert_line(&output, &["s3 PutObject", "-file-publishing-role-", "status 200"]);
    let refusal = ["CreateChangeSet Shop", "-deploy-role-", "503 Unavailable", "id-of-the-refusal"];
    assert_line(&output, &refusal);
}

#[test]
fn one_v_tells_decisions_and_in_ci_tells_them_on_stdout() {
    let project = Project::new();
    project.shop(queue(30));
    let output = project.run("publish-assets -v").assert_success().assert_lacks("request id");
    assert_line(&output, &["credentials come from access keys in environment variables"]);
    assert_line(&output, &["using the role ", "-file-publishing-role-"]);
    assert_line(&output, &["is not there, so it is uploaded"]);
    project.run("publish-assets").assert_success().assert_lacks("using the role");

    let in_ci = |line| project.command(line).env("CI", "true").run().assert_success();
    let output = in_ci("publish-assets -vv").assert_stdout_contains("already at s3://");
    assert_eq!(output.assert_stdout_contains("request id").stderr, "");
    let document = in_ci("synth -v --json").assert_stderr_contains("kumiki 0.");
    assert_eq!(document.json(), queue(30));
}

#[test]
fn no_text_becomes_a_command_for_a_ci_runner_and_documents_keep_their_meaning() {
    let text = "a\n  ::error::b\n::add-mask::c ##[group] ##vso[task.complete] ##teamcity[d]";
    let sandbox = project(&format!("synth({})", json!({ text: text })));
    sandbox.write_json("old.json", &json!({ "Resources": {} }));
    let run = |line: &[&str]| {
        let output = sandbox.kumiki_command(line).env("CI", "true").run();
        assert!(!output.all().lines().any(|line| line.trim_start().starts_with("::")), "{output}");
        output.assert_lacks("##[").assert_lacks("##vso[").assert_lacks("##teamcity[")
    };
    let template = json!({ "Result": { text: text } });
    assert_eq!(run(&["synth", "--json"]).json(), template);
    assert_eq!(kumiki_template::parse(&run(&["synth"]).stdout), Ok(template));
    for line in [
        &["synth", text][..],
        &["synth", "--context", text],
        &["diff", "--method", text],
        &["diff", "--template", "old.json"],
        &["diff", "--template", "old.json", "--markdown"],
    ] {
        run(line);
    }
    run(&["synth", text]).assert_contains(r"\::error::b");
}
