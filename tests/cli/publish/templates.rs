//! The template that reaches CloudFormation is the one that was approved, under its own hash.

use kumiki_testkit::*;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::deploy::project::{Project, queue};

#[track_caller]
fn assert_keys_match_contents(project: &Project) {
    for key in project.aws.objects(ASSET_BUCKET).into_keys() {
        let bytes = project.aws.get_object(ASSET_BUCKET, &key).unwrap();
        assert_eq!(key, format!("{}.json", hex::encode(Sha256::digest(bytes))));
    }
}

/// Writes an app with a nested stack, and gives that stack's file.
fn with_nested(project: &Project, template: &Value) -> String {
    let nested = FileAsset::file("nested.template.json", template.to_string());
    let url = format!("https://s3.{REGION}.amazonaws.com/{ASSET_BUCKET}/{}", nested.key());
    let resource =
        json!({ "Type": "AWS::CloudFormation::Stack", "Properties": { "TemplateURL": url } });
    let stack = StackBuilder::new("Shop", json!({ "Resources": { "Inner": resource } }));
    project.app([stack.asset(&nested)]);
    format!("out/{}", nested.path())
}

#[test]
fn a_template_that_is_rewritten_during_the_question_is_not_uploaded() {
    let project = Project::new();
    let nested = with_nested(&project, &queue(30));
    for file in ["out/Shop.template.json", &nested] {
        with_nested(&project, &queue(30));
        let mut deploy = project.command("deploy --require-approval any-change").terminal();
        deploy.wait_for("[y/N]");
        project.sandbox.write_json(file, &queue(99));
        deploy.send("y\n");
        deploy.wait().assert_failure().assert_contains("was changed after the app wrote it");
        project.assert_nothing_was_started();
        assert_keys_match_contents(&project);
    }
}

#[test]
fn an_edited_template_never_goes_under_the_hash_of_another() {
    let project = Project::new();
    project.shop(queue(30)).sandbox.write_json("out/Shop.template.json", &queue(60));
    project.run("deploy").assert_success();
    assert_eq!(project.aws.outputs("Shop")["Timeout"], "60");
    project.shop(queue(30)).run("deploy").assert_success();
    assert_eq!(project.aws.outputs("Shop")["Timeout"], "30");

    let nested = project.sandbox.write_json(with_nested(&project, &queue(10)), &queue(20));
    let later = std::time::SystemTime::now() + std::time::Duration::from_secs(1);
    std::fs::File::open(nested).unwrap().set_modified(later).unwrap();
    project.run("deploy --yes").assert_failure().assert_contains("was changed after");
    assert_keys_match_contents(&project);
}

#[test]
fn other_text_that_is_found_under_a_templates_key_is_replaced() {
    let project = Project::new();
    project.shop(queue(30)).run("publish-assets").assert_success();
    let (key, _) = project.aws.objects(ASSET_BUCKET).pop_first().unwrap();
    project.aws.put_object(ASSET_BUCKET, &key, queue(600).to_string());
    project.run("deploy").assert_success();
    assert_eq!(project.aws.outputs("Shop")["Timeout"], "30");
}

#[test]
fn cloudformation_is_not_given_the_s3_endpoint_that_is_ours_alone() {
    let project = Project::new();
    let private = Relay::start(project.aws.url());
    let url_with = |timeout, variable| {
        let deploy = project.shop(queue(timeout)).command("deploy");
        deploy.env(variable, private.url()).run().assert_success();
        project.relay.requests_for("CreateChangeSet")[0].param("TemplateURL").unwrap()
    };
    assert!(url_with(1, "AWS_ENDPOINT_URL_S3").starts_with(&format!("{}/", project.relay.url())));
    assert_eq!(private.count("PutObject"), 1);
    let named = url_with(2, "AWS_ENDPOINT_URL_S3_FOR_CLOUDFORMATION");
    assert!(named.starts_with(&format!("{}/", private.url())));
}

#[test]
fn a_bootstrap_version_may_be_a_secure_string() {
    let project = Project::new();
    project.shop(queue(30)).relay.set_hook(|request| {
        if request.action != "GetParameter" {
            return Verdict::Pass;
        }
        let value = if request.json()["WithDecryption"] == true { "30" } else { "AQICAHh=" };
        let parameter = json!({ "Type": "SecureString", "Value": value });
        Verdict::Reply(Response::json(&json!({ "Parameter": parameter })))
    });
    project.run("deploy").assert_success();
}
