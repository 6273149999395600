//! Each source of the user's own credentials.

use kumiki_testkit::{Response, Sandbox, Server, Signal, wait_until};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::strict::{self, LATER, temporary};
use super::{
    assert_says, caller, keys, list, plain_project, project, refusal, with_key, write_aws_file,
};
use crate::synth::project::paused_pid;

#[test]
fn the_profile_flag_beats_key_variables_which_beat_the_profile_variable() {
    let server = strict::server(&[]);
    let mut sandbox = with_key(plain_project(&server), "VARIABLE");
    write_aws_file(
        &sandbox,
        "credentials",
        format!("[default]\n{}[work]\n{}", keys("HOME"), keys("WORK")),
    );
    sandbox.set_env("AWS_PROFILE", "work");

    assert_eq!(caller(&sandbox, &["--profile", "default"]), "HOME");
    assert_eq!(caller(&sandbox, &[]), "VARIABLE");
    let mut sandbox = sandbox.without_credentials();
    assert_eq!(caller(&sandbox, &[]), "WORK");
    sandbox.remove_env("AWS_PROFILE");
    assert_eq!(caller(&sandbox, &[]), "HOME");
}

#[test]
fn a_wrong_secret_is_refused() {
    let server = strict::server(&[]);
    let mut sandbox = with_key(plain_project(&server), "KEY");
    sandbox.set_env("AWS_SECRET_ACCESS_KEY", "wrong");
    assert_says(refusal(&sandbox, &[]), "SignatureDoesNotMatch");
}

#[test]
fn a_misspelt_profile_is_named_and_no_other_credentials_are_used() {
    let server = strict::server(&[]);
    let sandbox = with_key(plain_project(&server), "VARIABLE");
    write_aws_file(&sandbox, "config", format!("[profile staging]\n{}", keys("STAGING")));
    assert_says(refusal(&sandbox, &["--profile", "stagign"]), "did you mean staging?");
    assert_eq!(server.actions(), [""; 0]);
}

#[test]
fn aws_files_read_alike_however_they_are_saved() {
    let server = strict::server(&[]);
    let mut sandbox = plain_project(&server);
    sandbox.remove_env("AWS_REGION");
    let text = format!("\u{feff}[profile 開発]\nregion = eu-west-3\n{}", keys("KEY"))
        .replace('\n', "\r\n");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        write_aws_file(&sandbox, "config", bytes);
        assert_eq!(caller(&sandbox, &["--profile", "開発"]), "KEY");
        assert_eq!(sandbox.read("defaults.txt"), "123456789012/eu-west-3");
    }
}

#[test]
fn without_credentials_an_app_runs_with_no_call_and_no_warning() {
    let server = strict::server(&[]);
    let sandbox = project(&server, &[]);
    list(&sandbox, &[]).assert_success().assert_lacks("warning");
    assert_eq!(sandbox.read("defaults.txt"), "/us-east-1");
    assert_eq!(server.actions(), [""; 0]);
}

#[test]
fn a_keys_account_is_asked_for_once_and_then_remembered() {
    let server = strict::server(&[]);
    let sandbox = with_key(project(&server, &[]), "KEY");
    for _ in 0..2 {
        list(&sandbox, &[]).assert_success();
        assert_eq!(sandbox.read("defaults.txt"), "123456789012/us-east-1");
    }
    assert_eq!(server.actions(), ["GetCallerIdentity"]);
    let cache = sandbox.read_json(sandbox.home().join(".cdk/cache/accounts_partitions.json"));
    assert_eq!(cache, json!({ "KEY": { "accountId": "123456789012", "partition": "aws" } }));
}

#[test]
fn expired_credentials_stop_a_deploy_but_not_a_synth() {
    let server = strict::server(&[]);
    let sandbox = with_key(project(&server, &[]), "EXPIRED");
    sandbox.kumiki(["synth"]).assert_success().assert_stderr_contains("expired");
    sandbox.kumiki(["deploy"]).assert_failure().assert_stderr_contains("ExpiredToken");
    assert!(server.actions().len() <= 3, "it was retried: {:?}", server.actions());
}

#[test]
fn a_credential_process_runs_once_and_can_talk_to_the_user() {
    let server = strict::server(&[]);
    let sandbox = project(&server, &[json!({}), json!({})]);
    let mut printed = temporary("process", "2099-01-01T09:00:00+09:00");
    printed["Version"] = 1.into();
    let script = format!("#!/bin/sh\necho 'Touch your key' >&2\necho '{printed}'\n");
    let program = sandbox.write_script("my tools/sign in", &script);
    write_aws_file(
        &sandbox,
        "config",
        format!("[default]\ncredential_process = \"{}\"\n", program.display()),
    );

    let output = list(&sandbox, &["--verbose"]).assert_success().assert_lacks("secret-");
    assert_eq!(output.stderr.matches("Touch your key").count(), 1);
    assert_eq!(
        sandbox.read_json("cdk.context.json"),
        json!({ "q0": "ASIA-process", "q1": "ASIA-process" })
    );

    sandbox.write_script("my tools/sign in", "#!/bin/sh\necho secret-oops\n");
    assert_says(refusal(&sandbox, &[]), "printed something other than JSON");
    list(&sandbox, &[]).assert_lacks("secret-oops");
}

#[test]
fn a_web_identity_token_is_exchanged() {
    let server = Server::start(|request| match request.param("WebIdentityToken").as_deref() {
        Some("jwt") => strict::issue(request, "web", LATER),
        _ => strict::answer(request, &[]),
    });
    let mut sandbox = plain_project(&server);
    sandbox.set_env("AWS_WEB_IDENTITY_TOKEN_FILE", sandbox.write("token", "jwt\n"));
    sandbox.set_env("AWS_ROLE_ARN", "arn:aws:iam::123456789012:role/web");
    assert_eq!(caller(&sandbox, &[]), "ASIA-web");
    assert_eq!(server.actions(), ["AssumeRoleWithWebIdentity", "GetParameter"]);
}

/// Credentials as the container and instance metadata services give them.
fn metadata(name: &str) -> Response {
    let mut body = temporary(name, LATER);
    body["Token"] = body["SessionToken"].clone();
    body["Code"] = "Success".into();
    Response::json(&body)
}

#[test]
fn container_credentials_are_fetched_past_any_proxy() {
    let container = Server::start(|request| match request.header("authorization") {
        Some("open sesame") => metadata("task"),
        _ => Response::new(401, ""),
    });
    let server = strict::server(&[]);
    let mut sandbox = plain_project(&server);
    sandbox
        .set_env("AWS_CONTAINER_CREDENTIALS_FULL_URI", format!("{}/credentials", container.url()));
    sandbox.set_env("AWS_CONTAINER_AUTHORIZATION_TOKEN", "open sesame");
    assert_eq!(caller(&sandbox, &["--proxy", server.url()]), "ASIA-task");
    assert_eq!(container.requests().len(), 1);
}

#[test]
fn an_instance_gives_credentials_and_a_region_unless_that_is_disabled() {
    let instance = Server::start(|request| match request.path().rsplit('/').next().unwrap() {
        "token" => {
            Response::new(200, "t").with_header("x-aws-ec2-metadata-token-ttl-seconds", "600")
        }
        "region" => Response::new(200, "ap-south-1"),
        "" => Response::new(200, "machine"),
        _ => metadata("machine"),
    });
    let server = strict::server(&[]);
    let mut sandbox = plain_project(&server);
    sandbox.remove_env("AWS_REGION");
    sandbox.set_env("AWS_EC2_METADATA_SERVICE_ENDPOINT", instance.url());
    assert_says(refusal(&sandbox, &[]), "no AWS credentials were found");
    assert!(instance.requests().is_empty());

    sandbox.set_env("AWS_EC2_METADATA_DISABLED", "false");
    assert_eq!(caller(&sandbox, &[]), "ASIA-machine");
    assert_eq!(sandbox.read("defaults.txt"), "123456789012/ap-south-1");
}

const SSO_PROFILE: &str = "[default]\nsso_session = corp\nsso_account_id = 123456789012\n\
    sso_role_name = Admin\n[sso-session corp]\nsso_region = eu-west-1\n\
    sso_start_url = https://portal.test/start\n";

/// The file is named after the SHA-1 of the session's name.
const SSO_TOKEN: &str = "sso/cache/ee0bfd2552fbd840c02cc48b6e823320543c450f.json";

#[test]
fn an_expired_sso_token_is_refreshed_and_saved() {
    let server = Server::start(|request| match request.path().as_str() {
        "/token" if request.json()["refreshToken"] == "good" => {
            Response::json(&json!({ "accessToken": "fresh", "expiresIn": 3600 }))
        }
        "/federation/credentials" if request.header("x-amz-sso_bearer_token") == Some("fresh") => {
            Response::json(&json!({ "roleCredentials": {
                "accessKeyId": "ASIA-sso", "secretAccessKey": "secret-ASIA-sso",
                "sessionToken": "token-ASIA-sso", "expiration": 4_070_908_800_000_u64,
            } }))
        }
        _ => strict::answer(request, &[]),
    });
    let sandbox = plain_project(&server);
    write_aws_file(&sandbox, "config", SSO_PROFILE);
    assert_says(refusal(&sandbox, &[]), "aws sso login");

    let sign_in = |refresh_token| {
        let token = json!({
            "accessToken": "stale", "expiresAt": "2020-01-01T00:00:00Z", "refreshToken": refresh_token,
            "clientId": "c", "clientSecret": "s", "registrationExpiresAt": LATER,
        });
        write_aws_file(&sandbox, SSO_TOKEN, token.to_string());
    };
    sign_in("revoked");
    assert_says(refusal(&sandbox, &[]), "aws sso login");
    sign_in("good");
    assert_eq!(caller(&sandbox, &[]), "ASIA-sso");
    assert_eq!(
        sandbox.read_json(sandbox.home().join(".aws").join(SSO_TOKEN))["accessToken"],
        "fresh"
    );

    // As other tools write these files.
    let commented = [b"# caf\xe9\n", SSO_PROFILE.as_bytes()].concat();
    sandbox.write(sandbox.home().join(".aws/config"), commented);
    for zone in ["UTC", "+00:00", ".123456+0900"] {
        let token =
            json!({ "accessToken": "fresh", "expiresAt": format!("2099-01-01T00:00:00{zone}") });
        write_aws_file(&sandbox, SSO_TOKEN, token.to_string());
        assert_eq!(caller(&sandbox, &[]), "ASIA-sso");
    }
}

#[test]
fn an_aws_login_session_is_used() {
    let server = strict::server(&[]);
    let sandbox = plain_project(&server);
    let session = "arn:aws:iam::123456789012:user/me";
    write_aws_file(&sandbox, "config", format!("[default]\nlogin_session = {session}\n"));
    assert_says(refusal(&sandbox, &[]), "`aws login`");

    let token = json!({
        "accessToken": {
            "accessKeyId": "ASIA-me", "secretAccessKey": "secret-ASIA-me",
            "sessionToken": "token-ASIA-me", "accountId": "123456789012", "expiresAt": LATER,
        },
        "tokenType": "aws_sigv4", "refreshToken": "r", "idToken": "i", "clientId": "c", "dpopKey": "k",
    });
    let file = format!("login/cache/{}.json", hex::encode(Sha256::digest(session)));
    write_aws_file(&sandbox, &file, token.to_string());
    assert_eq!(caller(&sandbox, &[]), "ASIA-me");
}

fn mfa_profile() -> String {
    let arn = "arn:aws:iam::123456789012";
    format!(
        "[default]\nrole_arn = {arn}:role/admin\nsource_profile = team\nmfa_serial = {arn}:mfa/me\n\
         duration_seconds = 7200\nexternal_id = outer\n\
         [profile team]\nrole_arn = {arn}:role/team\nsource_profile = me\n[profile me]\n{}",
        keys("ME")
    )
}

#[test]
fn a_profile_that_names_its_account_costs_no_prompt_and_no_call() {
    let server = strict::server(&[]);
    let sandbox = project(&server, &[]);
    for config in [mfa_profile(), SSO_PROFILE.to_owned()] {
        write_aws_file(&sandbox, "config", config);
        list(&sandbox, &[]).assert_success().assert_lacks("MFA");
        assert_eq!(sandbox.read("defaults.txt"), "123456789012/us-east-1");
    }
    assert_eq!(server.actions(), [""; 0]);
}

#[test]
fn an_mfa_code_is_asked_for_once_however_many_roles_follow() {
    let server = strict::server(&[
        ("team", "ME"),
        ("admin", "ASIA-team"),
        ("a", "ASIA-admin"),
        ("b", "ASIA-admin"),
    ]);
    let roles = ["a", "b"]
        .map(|name| json!({ "lookupRoleArn": format!("arn:aws:iam::123456789012:role/{name}") }));
    let sandbox = project(&server, &roles);
    write_aws_file(&sandbox, "config", mfa_profile());
    assert_says(refusal(&sandbox, &[]), "no terminal");
    server.clear();

    let mut running = sandbox.kumiki_command(["list"]).terminal();
    running.wait_for("MFA code for arn:aws:iam::123456789012:mfa/me");
    running.send("123 456\n");
    let output = running.wait().assert_success();

    assert_eq!(output.stdout.matches("MFA code").count(), 1);
    assert_eq!(sandbox.read_json("cdk.context.json"), json!({ "q0": "ASIA-a", "q1": "ASIA-b" }));
    let with_code = &server.requests_for("AssumeRole")[1];
    let sent =
        ["TokenCode", "DurationSeconds", "ExternalId"].map(|name| with_code.param(name).unwrap());
    assert_eq!(sent, ["123456", "7200", "outer"]);
}

#[test]
fn a_credential_process_that_waits_ends_with_the_command() {
    let sandbox = Sandbox::new().without_credentials();
    let program =
        sandbox.write_script("waits", "#!/bin/sh\necho \"paused as $$.\" >&2\nexec sleep 600\n");
    let profile = format!("[default]\ncredential_process = \"{}\"\n", program.display());
    write_aws_file(&sandbox, "config", profile);
    let mut running = sandbox.kumiki_command(["bootstrap", "123456789012/us-east-1"]).spawn();
    running.wait_for("paused as ");

    running.signal(Signal::TERM);

    let pid = paused_pid(&running.wait().stderr);
    wait_until("it to end", || !kumiki_platform::pid_alive(pid));
}
