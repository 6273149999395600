//! The kit's own promises, on which every other test's meaning depends.

use kumiki_testkit::*;
use serde_json::json;

#[test]
fn the_official_cli_deploys_a_built_assembly_through_the_relay() {
    let emulator = Emulator::bootstrapped();
    let relay = Relay::start(emulator.url());
    let sandbox = Sandbox::new().using(relay.url());
    let code = FileAsset::zip(&[("index.js", "exports.handler = async () => 7;")]);
    let template = json!({ "Resources": { "Fn": {
        "Type": "AWS::Lambda::Function",
        "Properties": {
            "FunctionName": "seven",
            "Runtime": "nodejs22.x",
            "Handler": "index.handler",
            "Role": "arn:aws:iam::123456789012:role/any",
            "Code": code.code(),
        },
    } } });
    let stage = AssemblyBuilder::new().stack(StackBuilder::new("Api", template).asset(&code));
    AssemblyBuilder::new().stage("Prod", stage).write(sandbox.path("out"));

    sandbox.official(["deploy", "-a", "out", "Prod/Api"]).assert_success().assert_lacks("Node");

    assert_eq!(emulator.stack_status("Prod-Api").as_deref(), Some("CREATE_COMPLETE"));
    assert!(emulator.objects(ASSET_BUCKET).contains_key(code.key()));
    assert_eq!(emulator.invoke("seven", &json!({})), 7);
    assert_eq!((relay.count("PutObject"), relay.count("ExecuteChangeSet")), (2, 1));
    assert_eq!(emulator.environment("222222222222", REGION).stack("Prod-Api"), None);
}

#[test]
fn a_lost_reply_took_effect_and_a_dropped_request_did_not() {
    let server = Server::start(|request| Response::new(200, format!("call {}", request.nth)));
    let relay = Relay::start(server.url());
    relay.set_hook(|request| match request.nth {
        1 => Verdict::Drop,
        2 => Verdict::LoseReply,
        3 => Verdict::Reply(Response::new(200, "canned")),
        _ => Verdict::rewrite(|reply| reply.replace("call", "rewritten")),
    });
    let script = "
import os, urllib.request
for _ in range(4):
    try:
        print(urllib.request.urlopen(os.environ['AWS_ENDPOINT_URL']).read().decode())
    except OSError:
        print('closed')";

    let sandbox = Sandbox::new().using(relay.url());
    let output = sandbox.command("python").args(["-c", script]).run();

    output.assert_stdout("closed\nclosed\ncanned\nrewritten 2\n");
}

#[test]
fn a_terminal_takes_typing_and_ctrl_c() {
    let script = "test -t 0 && test -t 2 && echo ready; read word; echo \"got $word\"; read more";
    let sandbox = Sandbox::new();
    let mut running = sandbox.command("sh").args(["-c", script]).terminal();
    running.wait_for("ready");
    running.send("yes\n");
    running.wait_for("got yes");
    running.send("\x03");
    running.wait().assert_code(130);
}

#[test]
fn the_emulator_ends_when_its_starter_is_gone() {
    let launcher = repository().join("crates/testkit/emulator.py");
    let output = Sandbox::new().command("python").arg(launcher).run();
    output.assert_code(128 + Signal::KILL.as_raw());
}
