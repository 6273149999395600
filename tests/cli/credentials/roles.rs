//! The roles that an assembly names.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, SystemTime};

use aws_sdk_cloudformation::primitives::{DateTime, DateTimeFormat};
use kumiki_testkit::{
    ACCOUNT, AssemblyBuilder, Emulator, REGION, Relay, Request, Response, Sandbox, Server,
    StackBuilder, Verdict,
};
use serde_json::{Value, json};

use super::{assert_says, caller, list, project, refusal, strict, with_key};

const OTHER_ACCOUNT: &str = "210987654321";

fn through_role(account: &str) -> Value {
    let arn = "arn:${AWS::Partition}:iam::${AWS::AccountId}:role/lookup";
    json!({ "account": account, "lookupRoleArn": arn })
}

#[test]
fn a_role_in_another_account_and_partition_is_assumed_once_with_its_options() {
    let server = strict::server(&[("lookup", "ME")]);
    let mut props = through_role(OTHER_ACCOUNT);
    props["region"] = "cn-north-1".into();
    props["lookupRoleExternalId"] = "shared word".into();
    props["assumeRoleAdditionalOptions"] = json!({ "Tags": [{ "Key": "team", "Value": "a&b" }] });
    let mut sandbox = with_key(project(&server, &vec![props; 5]), "ME");
    sandbox.set_env("USER", "zoë");
    assert_eq!(caller(&sandbox, &[]), "ASIA-lookup");

    let [request] = &server.requests_for("AssumeRole")[..] else {
        panic!("{:?}", server.actions())
    };
    for (name, value) in [
        ("RoleArn", "arn:aws-cn:iam::210987654321:role/lookup"),
        ("RoleSessionName", "aws-cdk-zo@"),
        ("ExternalId", "shared word"),
        ("Tags.member.1.Value", "a&b"),
        ("TransitiveTagKeys.member.1", "team"),
    ] {
        assert_eq!(request.param(name).as_deref(), Some(value));
    }
    assert_eq!(request.region(), "cn-north-1");
    assert_eq!(server.wait_for("GetParameter").region(), "cn-north-1");
}

#[test]
fn a_refused_role_falls_back_to_credentials_of_the_right_account_with_one_warning() {
    let server = strict::server(&[]);
    let sandbox = with_key(project(&server, &vec![through_role("123456789012"); 3]), "ME");
    let output = list(&sandbox, &[]).assert_success();
    assert_eq!(output.stderr.matches("could not assume").count(), 1, "{}", output.stderr);
    assert_eq!(sandbox.read_json("cdk.context.json")["q2"], "ME");
}

#[test]
fn credentials_of_the_wrong_account_are_never_used() {
    let server = strict::server(&[]);
    for (props, expected) in [
        (through_role(OTHER_ACCOUNT), "must be bootstrapped to trust that account"),
        (json!({ "account": OTHER_ACCOUNT }), "but yours are for 123456789012"),
    ] {
        assert_says(refusal(&with_key(project(&server, &[props]), "ME"), &[]), expected);
    }
    assert_eq!(server.count("GetParameter"), 0);
}

#[test]
fn neither_an_outage_nor_an_expired_token_falls_back() {
    for (status, code, attempts) in [(503, "ServiceUnavailable", 3), (403, "ExpiredToken", 1)] {
        let server = Server::start(move |request| match request.action.as_str() {
            "AssumeRole" => Response::error(request, status, code, "no"),
            _ => strict::answer(request, &[]),
        });
        let mut sandbox = with_key(project(&server, &[through_role("123456789012")]), "ME");
        sandbox.set_env("AWS_MAX_ATTEMPTS", "3");
        assert_says(refusal(&sandbox, &[]), code);
        assert_eq!((server.count("AssumeRole"), server.count("GetParameter")), (attempts, 0));
    }
}

/// Lets each role do only its own part in its own account, and passes that to the emulator. The
/// first keys for a role last a few seconds, and a change set takes longer than that to start.
fn authorize(request: &Request, issued: &Mutex<HashMap<String, usize>>) -> Verdict {
    const LIFE: Duration = Duration::from_secs(3);
    let refuse = |code| Verdict::Reply(Response::error(request, 403, code, request.access_key()));
    if let Some(refusal) = strict::authenticate(request) {
        return Verdict::Reply(refusal);
    }
    let key = request.access_key();
    if request.action == "AssumeRole" {
        let role = request.param("RoleArn").unwrap().rsplit('/').next().unwrap().to_owned();
        let nth = *issued.lock().unwrap().entry(role.clone()).and_modify(|n| *n += 1).or_default();
        let end = SystemTime::now() + if nth == 0 { LIFE } else { LIFE * 1000 };
        let end = DateTime::from(end).fmt(DateTimeFormat::DateTime).unwrap();
        return Verdict::Reply(strict::issue(request, &format!("{nth}-{role}"), &end));
    }
    let allowed = match request.service() {
        "sts" => return Verdict::Pass,
        "s3" => key.contains("file-publishing-role"),
        _ if request.action.contains("ChangeSet") => key.contains("deploy-role"),
        _ => key.contains("deploy-role") || key.contains("lookup-role"),
    };
    let account = key.split("-role-").nth(1).and_then(|place| place.split_once('-'));
    let Some((account, _)) = account.filter(|(_, region)| allowed && *region == request.region())
    else {
        return refuse("AccessDenied");
    };
    if request.action == "ExecuteChangeSet" && key.starts_with("ASIA-0") {
        std::thread::sleep(LIFE);
    }
    // The emulator takes a key of twelve digits for that account's.
    let mut request = request.clone();
    request.headers.iter_mut().for_each(|(_, value)| *value = value.replace(key, account));
    Verdict::Forward(request)
}

#[test]
fn a_deploy_to_two_accounts_and_regions_uses_each_role_and_renews_it() {
    let places = [("Here", ACCOUNT, REGION), ("There", OTHER_ACCOUNT, "eu-west-1")];
    let emulator = Emulator::start();
    let relay = Relay::start(emulator.url());
    let issued = Mutex::default();
    relay.set_hook(move |request| authorize(request, &issued));
    let sandbox = with_key(Sandbox::new().using(relay.url()), "ME");
    let mut assembly = AssemblyBuilder::new();
    for (name, account, region) in places {
        emulator.environment(account, region).bootstrap();
        let template = json!({ "Resources": { "Topic": { "Type": "AWS::SNS::Topic" } } });
        assembly = assembly.stack(StackBuilder::new(name, template).env(account, region));
    }
    assembly.write(sandbox.path("out"));

    sandbox.kumiki(["deploy", "--all", "--app", "out"]).assert_success().assert_lacks("warning");

    for (name, account, region) in places {
        let status = emulator.environment(account, region).stack_status(name);
        assert_eq!(status.as_deref(), Some("CREATE_COMPLETE"));
        let mut requests = relay.requests();
        requests.retain(|it| it.service() == "cloudformation" && it.region() == region);
        let started = requests.iter().position(|it| it.action == "ExecuteChangeSet").unwrap();
        let last = requests[started + 1..].last().unwrap();
        assert!(last.access_key().starts_with("ASIA-1"), "{last:?} used expired keys");
    }
}
