//! Container image assets: a stand-in for `docker` shows the calls, and podman the real thing.

use std::path::PathBuf;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use kumiki_testkit::{
    ASSET_REPOSITORY, Response, Sandbox, Signal, Verdict, has_podman, has_program, repository,
    wait_until,
};
use serde_json::{Value, json};

use crate::publish::{Setup, stack};

const REGISTRY: &str = "123456789012.dkr.ecr.us-east-1.amazonaws.com";

fn with_stand_in() -> Setup {
    let mut setup = Setup::new();
    let calls = setup.sandbox.write("calls", "");
    setup.sandbox.set_env("CALLS", calls);
    setup.sandbox.set_env("CDK_DOCKER", repository().join("tests/fixtures/images/docker"));
    setup.sandbox.write("out/context/Dockerfile", "FROM scratch\n");
    setup
}

fn with_image(source: Value) -> Setup {
    let setup = with_stand_in();
    setup.write(stack().image("Abc", source));
    setup
}

/// The calls since this was last asked.
fn calls(setup: &Setup) -> Vec<String> {
    let calls = setup.sandbox.read("calls").lines().map(str::to_owned).collect();
    setup.sandbox.write("calls", "");
    calls
}

fn verbs(setup: &Setup) -> Vec<String> {
    calls(setup).iter().map(|call| call.split('|').next().unwrap().to_owned()).collect()
}

/// The folder that the first call named with `--config`.
fn config_folder(setup: &Setup) -> PathBuf {
    let calls = setup.sandbox.read("calls");
    calls.strip_prefix("--config|").unwrap().split('|').next().unwrap().into()
}

fn every_option() -> Value {
    json!({
        "directory": "context",
        "dockerBuildArgs": { "TOKEN": "hunter2 $HOME", "A": "1" },
        "dockerBuildContexts": { "extra": "../extra" },
        "dockerBuildSecrets": { "npm": "src=/private/npmrc" },
        "dockerBuildSsh": "default",
        "dockerBuildTarget": "runtime",
        "dockerFile": "Other.Dockerfile",
        "networkMode": "host",
        "platform": "linux/arm64",
        "dockerOutputs": ["type=docker", "type=local,dest=x"],
        "cacheFrom": [{ "type": "inline" }, { "type": "gha", "params": { "token": "t0ken" } }],
        "cacheTo": { "type": "local", "params": { "dest": "cache", "mode": "max" } },
        "cacheDisabled": true,
    })
}

#[test]
fn docker_gets_the_calls_that_the_official_cli_makes() {
    let setup = with_image(every_option());
    let official = ["publish-assets", "--unstable=publish-assets", "--app", "out"];
    setup.sandbox.official(official).assert_success();
    let details = || ["calls.build", "calls.password"].map(|file| setup.sandbox.read(file));
    let (theirs, their_details) = (calls(&setup), details());
    setup.publish().assert_success();
    let ours = calls(&setup);
    assert_eq!(ours, theirs);
    assert_eq!(ours[4], format!("push|{REGISTRY}/{ASSET_REPOSITORY}:Abc"));
    assert_eq!(details(), their_details);
    assert!(their_details[0].ends_with("/out/context 1\n"));
}

#[test]
fn a_failed_build_shows_its_output_and_no_secret() {
    let setup = with_image(every_option());
    let output = setup.command().arg("-vv").env("BUILD_EXIT", "3").run().assert_failure();
    let password = setup.sandbox.read("calls.password");
    let output = output.assert_contains("building with build --build-arg TOKEN=***");
    for secret in ["hunter2", "/private/npmrc", "t0ken", &password] {
        assert!(!output.all().contains(secret), "{secret} is in {}", output.all());
    }
    assert_eq!(verbs(&setup), ["login", "inspect", "build"]);
}

#[test]
fn an_image_is_not_built_twice_nor_pushed_when_it_is_there() {
    let setup = with_image(json!({ "directory": "context" }));
    setup.command().env("INSPECT_EXIT", "0").run().assert_success();
    assert_eq!(verbs(&setup), ["login", "inspect", "tag", "push"]);
    setup.command().env("INSPECT_EXIT", "2").run().assert_failure();
    assert_eq!(verbs(&setup), ["login", "inspect"]);
    setup.command().env("PUSH_EXIT", "1").run().assert_failure().assert_contains("push");
    calls(&setup);

    // Someone else's push wins the race, and from then on the image is there.
    setup.relay.clear();
    setup.relay.set_hook(|request| match request.action == "DescribeImages" && request.nth > 1 {
        true => Verdict::Reply(Response::json(&json!({ "imageDetails": [{}] }))),
        false => Verdict::Pass,
    });
    setup.command().env("PUSH_EXIT", "1").run().assert_success();
    assert_eq!(verbs(&setup).last().unwrap(), "push");
    setup.command().arg("--force").run().assert_success();
    assert!(calls(&setup).is_empty());
}

#[test]
fn a_program_can_make_the_image() {
    let setup = with_image(json!({ "executable": ["sh", "-c", "cat name"] }));
    setup.sandbox.write("out/name", "made:latest\n");
    setup.publish().assert_success();
    assert_eq!(calls(&setup)[1], format!("tag|made:latest|{REGISTRY}/{ASSET_REPOSITORY}:Abc"));
}

#[test]
fn what_is_missing_is_named() {
    let setup = with_image(json!({ "directory": "gone" }));
    setup.publish().assert_failure().assert_contains("there is no file or folder at");
    let without_docker = setup.command().env_remove("CDK_DOCKER").env("PATH", setup.sandbox.tmp());
    without_docker.run().assert_failure().assert_contains("install Docker");
    setup.refuse("DescribeRepositories", 400, "RepositoryNotFoundException");
    setup.publish().assert_failure().assert_contains("there is no ECR repository");
}

#[test]
fn the_credentials_file_supplies_logins_for_the_build_alone() {
    let setup = with_image(json!({ "directory": "context" }));
    let secret = json!({ "user": "me", "secret": "s3cret" }).to_string();
    setup.emulator.json(
        "secretsmanager",
        "CreateSecret",
        &json!({ "Name": "hub", "SecretString": secret }),
    );
    let role = "arn:aws:iam::123456789012:role/reader";
    let domains = json!({ "version": "1.0", "domainCredentials": {
        "index.docker.io": { "secretsManagerSecretId": "hub", "secretsUsernameField": "user" },
        REGISTRY: { "ecrRepository": true, "assumeRoleArn": role },
        "registry.example": { "secretsManagerSecretId": "absent" },
    }});
    let file = setup.sandbox.home().join(".cdk/cdk-docker-creds.json");
    setup.sandbox.write(file, format!("\u{feff}{domains:#}").replace('\n', "\r\n"));
    let output = setup.command().arg("-v").run().assert_success().assert_lacks("s3cret");
    output.assert_stderr_contains("building without a login for registry.example");

    let auths = &setup.sandbox.read_json("calls.config")["auths"];
    assert_eq!(auths["https://index.docker.io/v1/"]["auth"], STANDARD.encode("me:s3cret"));
    assert!(auths[REGISTRY]["auth"].is_string());
    let roles = setup.relay.requests_for("AssumeRole");
    assert!(roles.iter().any(|request| request.param("RoleArn").as_deref() == Some(role)));
    assert!(!config_folder(&setup).exists());
    assert_eq!(verbs(&setup), ["--config", "--config", "login", "tag", "push"]);

    let broken = setup.sandbox.write("broken.json", "{");
    let output = setup.command().env("CDK_DOCKER_CREDS_FILE", broken).run();
    output.assert_failure().assert_contains("broken.json");
}

#[test]
fn an_interrupt_stops_the_build_and_its_children_and_removes_the_logins() {
    let setup = with_image(json!({ "directory": "context" }));
    let logins = json!({ "domainCredentials": { REGISTRY: { "ecrRepository": true } } });
    let file = setup.sandbox.write_json("logins.json", &logins);
    let command = setup.command().env("CDK_DOCKER_CREDS_FILE", file);
    let mut running = command.env("BUILD_HANGS", "1").spawn();
    running.wait_for("waiting for ");
    running.signal(Signal::TERM);
    let output = running.wait().assert_code(143).all();
    assert!(!config_folder(&setup).exists());
    let child = output.split("waiting for ").nth(1).unwrap().lines().next().unwrap();
    // Where nothing reaps orphans, the process lingers as a zombie.
    wait_until("the build's child to end", || {
        let state = setup.sandbox.command("ps").args(["-o", "stat=", "-p", child]).run().stdout;
        state.trim().is_empty() || state.contains('Z')
    });
}

#[test]
fn a_legacy_image_gets_a_repository_of_its_own() {
    let setup = with_stand_in();
    let data = json!({
        "packaging": "container-image",
        "id": "App/My:Image",
        "sourceHash": "abc",
        "path": "context",
        "imageNameParameter": "Image",
        "buildArgs": { "A": "1" },
    });
    setup.write(stack().metadata("/App", json!({ "type": "aws:cdk:asset", "data": data })));
    setup.publish().assert_success();
    let calls = calls(&setup);
    assert_eq!(calls[2], "build|--build-arg|A=1|--tag|cdkasset-abc|.");
    assert_eq!(calls[4], format!("push|{REGISTRY}/cdk/app-my-image:abc"));
    let created = setup.relay.requests_for("CreateRepository")[0].json();
    assert_eq!(created["tags"], json!([{ "Key": "awscdk:asset", "Value": "true" }]));
    assert_eq!(created["imageScanningConfiguration"]["scanOnPush"], true);
}

#[test]
fn podman_builds_and_pushes_a_real_image() {
    if !(has_podman() && has_program("busybox")) {
        return;
    }
    let mut setup = Setup::with(Sandbox::with_app("image").without_validation());
    let Setup { sandbox, emulator, .. } = &mut setup;
    std::fs::copy("/bin/busybox", sandbox.path("ctx/busybox")).unwrap();
    let registry = emulator.url().trim_start_matches("http://");
    sandbox.set_env("CDK_DOCKER", sandbox.path("podman-local"));
    sandbox.set_env("LOCAL_REGISTRY", registry);
    sandbox.set_env("PODMAN_STATE", sandbox.tmp().join("podman"));
    sandbox.kumiki(["publish-assets", "--output", "out"]).assert_success();

    let manifest = sandbox.read_json("out/Image.assets.json");
    let id = manifest["dockerImages"].as_object().unwrap().keys().next().unwrap();
    assert_eq!(emulator.image_tags(ASSET_REPOSITORY), [id.as_str()]);
    let image = format!("{REGISTRY}/{ASSET_REPOSITORY}:{id}");
    let elsewhere = sandbox.command(sandbox.path("podman-local"));
    let elsewhere = elsewhere.env("PODMAN_STATE", sandbox.tmp().join("other"));
    elsewhere.clone().args(["pull", &image]).run().assert_success();
    let history = elsewhere.args(["history", "--no-trunc", &image]).run();
    history.assert_stdout_contains("WORD=one");

    setup
        .command()
        .env("CDK_DOCKER", "false")
        .run()
        .assert_success()
        .assert_contains("0 published");
}
