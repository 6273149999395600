//! `gc`, which must never delete what a stack may need.

use std::collections::BTreeSet;

use kumiki_testkit::{ASSET_BUCKET, ASSET_REPOSITORY, Output, Response, Run, Verdict};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::publish::{Setup, stack};

const ENVIRONMENT: &str = "aws://123456789012/us-east-1";
const IMAGE: &str = "application/vnd.oci.image.manifest.v1+json";
const INDEX: &str = "application/vnd.oci.image.index.v1+json";

fn hash(name: &str) -> String {
    hex::encode(Sha256::digest(name))
}

fn key(name: &str) -> String {
    format!("{}.zip", hash(name))
}

fn template(mentioning: &str) -> Value {
    let value = format!("{ASSET_BUCKET}/{mentioning}");
    let properties = json!({ "Type": "String", "Value": value });
    json!({
        "Parameters": { "Key": { "Type": "String", "Default": "none" } },
        "Resources": { "Note": { "Type": "AWS::SSM::Parameter", "Properties": properties } },
    })
}

/// Pushes a manifest, and gives its digest.
fn put_image(setup: &Setup, tag: Option<&str>, media_type: &str, content: Value) -> String {
    let manifest = json!({ "schemaVersion": 2, "mediaType": media_type, "manifests": content });
    let mut input = json!({
        "repositoryName": ASSET_REPOSITORY,
        "imageManifest": manifest.to_string(),
        "imageManifestMediaType": media_type,
    });
    if let Some(tag) = tag {
        input["imageTag"] = json!(tag);
    }
    let answer = setup.emulator.json("ecr", "PutImage", &input);
    answer["image"]["imageId"]["imageDigest"].as_str().unwrap().to_owned()
}

/// An object and an image for each name, and a stack that uses the ones called `used`.
fn with_assets(names: &[&str]) -> Setup {
    let setup = Setup::new();
    for name in names {
        setup.emulator.put_object(ASSET_BUCKET, &key(name), name);
        put_image(&setup, Some(&hash(name)), IMAGE, json!([name]));
    }
    setup.emulator.create_stack("Live", &template(&key("used")));
    setup
}

fn command(setup: &Setup) -> Run {
    setup.sandbox.kumiki_command(["gc", ENVIRONMENT, "--created-buffer-days=0"])
}

fn gc(setup: &Setup, flags: &[&str]) -> Output {
    command(setup).arg("--no-confirm").args(flags).run()
}

/// Asserts which of the objects and images made by [`with_assets`] are left.
#[track_caller]
fn assert_left(setup: &Setup, objects: &[&str], images: &[&str]) {
    let mut keys: BTreeSet<_> = setup.emulator.objects(ASSET_BUCKET).into_keys().collect();
    keys.retain(|key| key.ends_with(".zip"));
    assert_eq!(keys, objects.iter().map(|name| key(name)).collect());
    let mut tags = BTreeSet::from_iter(setup.emulator.image_tags(ASSET_REPOSITORY));
    tags.retain(|tag| !tag.contains("isolated"));
    assert_eq!(tags, images.iter().map(|name| hash(name)).collect());
}

fn create_change_set(setup: &Setup, stack: &str, kind: &str, template: &Value, parameter: &str) {
    let parameters = [
        ("StackName", stack),
        ("ChangeSetName", "pending"),
        ("ChangeSetType", kind),
        ("TemplateBody", &template.to_string()),
        ("Parameters.member.1.ParameterKey", "Key"),
        ("Parameters.member.1.ParameterValue", parameter),
    ];
    setup.emulator.query("cloudformation", "CreateChangeSet", &parameters);
}

fn object_tags(setup: &Setup, name: &str) -> String {
    let target = format!("/{ASSET_BUCKET}/{}?tagging", key(name));
    setup.emulator.rest("s3", "GET", &target, b"").text()
}

#[test]
fn only_what_nothing_refers_to_is_deleted() {
    let kept = ["used", "next", "first", "parameter", "nested"];
    let setup = with_assets(&[&kept[..], &["garbage"]].concat());
    let nested_template = format!("{}.json", hash("template"));
    setup.emulator.put_object(ASSET_BUCKET, &nested_template, template(&key("nested")).to_string());
    let legacy_style = format!("assets/||{}", key("parameter"));
    create_change_set(&setup, "Live", "UPDATE", &template(&key("next")), &legacy_style);
    create_change_set(&setup, "New", "CREATE", &template(&key("first")), &nested_template);

    let listed = gc(&setup, &["--action=print", "--type=s3"]).assert_success();
    listed.assert_stdout(&format!("s3://{ASSET_BUCKET}/{}\n", key("garbage")));
    setup.sandbox.kumiki(["gc", ENVIRONMENT, "--yes"]).assert_success().assert_contains("but new");
    gc(&setup, &["--action=tag"]).assert_success();
    gc(&setup, &["--type=ecr"]).assert_success().assert_contains("Deleted 1 image");
    assert_left(&setup, &[&kept[..], &["garbage"]].concat(), &kept);
    gc(&setup, &[]).assert_success().assert_contains("Deleted 1 object");
    assert_left(&setup, &kept, &kept);
}

#[test]
fn an_image_is_kept_for_its_digest_and_for_an_index_that_lists_it() {
    let setup = with_assets(&[]);
    let [pinned, platform, _] = ["pinned", "platform", "garbage"]
        .map(|name| put_image(&setup, Some(&hash(name)), IMAGE, json!([name])));
    put_image(&setup, Some(&hash("used")), INDEX, json!([{ "digest": platform }]));
    setup.emulator.create_stack("Pinned", &template(&pinned));
    gc(&setup, &[]).assert_success();
    assert_left(&setup, &[], &["used", "pinned", "platform"]);
}

#[test]
fn what_refers_to_a_kept_image_is_kept() {
    let setup = with_assets(&[]);
    let image = |name: &str, tag: Option<String>, subject: Option<&str>| {
        json!({
            "imageDigest": format!("sha256:{}", hash(&format!("image {name}"))),
            "imageTags": Vec::from_iter(tag),
            "imagePushedAt": 1,
            "subjectManifestDigest": subject.map(|it| format!("sha256:{}", hash(&format!("image {it}")))),
        })
    };
    let images = [
        image("signature of the index", None, Some("index")),
        image("index", None, Some("used")),
        image("older signature", Some(format!("sha256-{}.sig", hash("image used"))), None),
        image("used", Some(hash("used")), None),
        image("garbage", Some(hash("garbage")), None),
        image("its signature", None, Some("garbage")),
    ];
    let line = |it: &Value| format!("{ASSET_REPOSITORY}@{}\n", it["imageDigest"].as_str().unwrap());
    let unused: String = images[4..].iter().map(line).collect();
    setup.relay.set_hook(move |request| match request.action.as_str() {
        "DescribeImages" => Verdict::Reply(Response::json(&json!({ "imageDetails": images }))),
        _ => Verdict::Pass,
    });
    gc(&setup, &["--action=print"]).assert_success().assert_stdout(&unused);
}

#[test]
fn the_rollback_buffer_works_through_tags_that_both_clis_read() {
    let names = ["used", "revived", "garbage"];
    let setup = with_assets(&names);
    let own_tag = "<Tagging><TagSet><Tag><Key>team</Key><Value>a</Value></Tag></TagSet></Tagging>";
    let target = format!("/{ASSET_BUCKET}/{}?tagging", key("revived"));
    assert!(setup.emulator.rest("s3", "PUT", &target, own_tag.as_bytes()).is_success());
    let week = "--rollback-buffer-days=7";
    gc(&setup, &[week, "--action=delete-tagged"]).assert_success();
    assert!(!object_tags(&setup, "garbage").contains("aws-cdk:isolated"));
    gc(&setup, &[week]).assert_success().assert_contains("Tagged 2 objects and 2 images");
    gc(&setup, &[week]).assert_success().assert_lacks("Tagged");
    assert_left(&setup, &names, &names);

    setup.emulator.create_stack("Revived", &template(&key("revived")));
    gc(&setup, &[week]).assert_success();
    let tags = object_tags(&setup, "revived");
    assert!(tags.contains("team") && !tags.contains("isolated"), "{tags}");
    assert_eq!(setup.emulator.image_tags(ASSET_REPOSITORY).len(), names.len() + 1);

    let instant = "--rollback-buffer-days=0.00000002";
    let official = ["gc", ENVIRONMENT, "--unstable=gc", "--created-buffer-days=0", instant];
    let official = setup.sandbox.official_command(official).args(["--confirm=false", "--type=ecr"]);
    official.run().assert_success();
    assert_left(&setup, &names, &["used", "revived"]);
    gc(&setup, &[instant]).assert_success();
    assert_left(&setup, &["used", "revived"], &["used", "revived"]);
}

#[test]
fn nothing_changes_when_any_read_fails() {
    let names = ["used", "garbage"];
    let mut setup = with_assets(&names);
    setup.sandbox.set_env("AWS_MAX_ATTEMPTS", "1");
    let nested_template = format!("{}.json", hash("template"));
    setup.emulator.put_object(ASSET_BUCKET, &nested_template, "{}");
    create_change_set(&setup, "Live", "UPDATE", &template("other"), &nested_template);
    gc(&setup, &["--action=print"]).assert_success();
    let reads = setup.relay.requests().into_iter().filter(|request| request.service() != "sts");
    let reads: Vec<_> = reads.map(|request| (request.action, request.nth)).collect();
    assert!(reads.len() > 10, "{reads:?}");

    let mut random = fastrand::Rng::with_seed(3);
    for (action, nth) in reads {
        let fault = random.u8(..4);
        setup.relay.clear();
        setup.relay.set_hook(move |request| match fault {
            _ if request.action != action || request.nth != nth => Verdict::Pass,
            0 => Verdict::Drop,
            1 => Verdict::Reply(Response::throttled(request)),
            2 => Verdict::Reply(Response::error(request, 500, "InternalFailure", "")),
            _ => Verdict::Reply(Response::error(request, 403, "AccessDenied", "")),
        });
        gc(&setup, &[]).assert_failure();
        assert_left(&setup, &names, &names);
    }
}

#[test]
fn an_empty_answer_is_not_taken_to_mean_that_nothing_is_used() {
    let names = ["used", "garbage"];
    let setup = with_assets(&names);
    for action in ["ListStacks", "GetTemplate", "DescribeStacks"] {
        setup.relay.set_hook(move |request| {
            match request.action == action && !request.text().contains("CDKToolkit") {
                true => Verdict::Reply(Response::query(action, &json!({}))),
                false => Verdict::Pass,
            }
        });
        gc(&setup, &[]).assert_failure().assert_contains(" holds no ");
        assert_left(&setup, &names, &names);
    }
}

/// Every listing gets an empty first page, and its real answer as the second.
#[test]
fn later_pages_count() {
    let setup = with_assets(&["used", "next", "garbage"]);
    create_change_set(&setup, "Live", "UPDATE", &template(&key("next")), "none");
    setup.relay.set_hook(|request| {
        let action = request.action.as_str();
        let mut untokened = request.clone();
        untokened.target = request.target.replace("&continuation-token=more", "");
        let body = request.text().replace("&NextToken=more", "");
        untokened.body = body.replace(r#""nextToken":"more""#, r#""filter":{}"#).into();
        if (&untokened.target, &untokened.body) != (&request.target, &request.body) {
            return Verdict::Forward(untokened);
        }
        Verdict::Reply(match action {
            "ListStacks" | "ListChangeSets" => {
                Response::query(action, &json!({ "NextToken": "more" }))
            }
            "DescribeImages" => Response::json(&json!({ "nextToken": "more" })),
            "ListObjectsV2" => Response::xml(
                "<ListBucketResult><IsTruncated>true</IsTruncated>\
                 <NextContinuationToken>more</NextContinuationToken></ListBucketResult>",
            ),
            _ => return Verdict::Pass,
        })
    });
    gc(&setup, &[]).assert_success();
    assert_left(&setup, &["used", "next"], &["used", "next"]);
}

#[test]
fn unsettled_stacks_keep_their_assets_and_an_update_keeps_all() {
    let names = ["used", "garbage"];
    let setup = with_assets(&names);
    let report_status = |status: &'static str| {
        setup.relay.set_hook(move |request| match request.text().contains("CDKToolkit") {
            true => Verdict::Pass,
            false => Verdict::rewrite(move |reply| reply.replace("CREATE_COMPLETE", status)),
        });
    };
    for status in ["UPDATE_IN_PROGRESS", "UPDATE_ROLLBACK_FAILED"] {
        report_status(status);
        gc(&setup, &[]).assert_failure().assert_contains(&format!("Live ({status})"));
        assert_left(&setup, &names, &names);
    }
    for status in ["CREATE_IN_PROGRESS", "CREATE_FAILED", "DELETE_IN_PROGRESS", "DELETE_FAILED"] {
        report_status(status);
        gc(&setup, &[]).assert_success();
        assert_left(&setup, &["used"], &["used"]);
    }
}

#[test]
fn deleting_needs_a_yes_and_looks_again_after_it() {
    let names = ["used", "revived", "garbage"];
    let setup = with_assets(&names);
    command(&setup).run().assert_failure().assert_contains("--no-confirm");
    let mut refused = command(&setup).terminal();
    refused.wait_for("Delete 2 objects and 2 images");
    refused.send("n\n");
    refused.wait().assert_failure();
    assert_left(&setup, &names, &names);

    let mut accepted = command(&setup).terminal();
    accepted.wait_for("[y/N]");
    setup.emulator.create_stack("Revived", &template(&key("revived")));
    setup.emulator.put_object(ASSET_BUCKET, &key("unseen"), "not part of the question");
    accepted.send("y\n");
    accepted.wait().assert_success();
    assert_left(&setup, &["used", "revived", "unseen"], &["used", "revived"]);
}

#[test]
fn a_refusal_inside_a_successful_answer_is_a_failure() {
    let setup = with_assets(&["garbage"]);
    setup.relay.set_hook(|request| match request.action.as_str() {
        "DeleteObjects" => Verdict::Reply(Response::xml(
            "<DeleteResult><Error><Key>k</Key><Code>AccessDenied</Code></Error></DeleteResult>",
        )),
        "BatchDeleteImage" => Verdict::Reply(Response::json(
            &json!({ "failures": [{ "failureCode": "KmsError", "failureReason": "no key" }] }),
        )),
        _ => Verdict::Pass,
    });
    gc(&setup, &["--type=s3"]).assert_failure().assert_contains("AccessDenied");
    gc(&setup, &["--type=ecr"]).assert_failure().assert_contains("KmsError");
}

#[test]
fn environments_come_from_the_arguments_or_the_app() {
    let setup = Setup::new();
    let gc = |arguments: &[&str]| setup.sandbox.kumiki_command(["gc"]).args(arguments).run();
    gc(&[]).assert_failure().assert_contains("aws://ACCOUNT/REGION");
    gc(&["production"]).assert_failure().assert_contains("is not an environment");
    gc(&["123456789012/eu-west-1"]).assert_failure().assert_contains("is not bootstrapped");
    gc(&[ENVIRONMENT, "--created-buffer-days=-1"]).assert_contains("zero or more");
    setup.write(stack());
    gc(&["--app", "out"]).assert_success().assert_contains(ENVIRONMENT);
    gc(&["--app", "out", "aws://*/us-*"]).assert_success().assert_contains(ENVIRONMENT);
    gc(&["--app", "out", "*/eu-*"]).assert_failure().assert_contains("no environment of the app");
}
