//! The function that copies files into a bucket. It runs with the real boto3, on the emulator.

use std::path::PathBuf;

use kumiki_cdk::s3::{Bucket, BucketDeployment, Source};
use kumiki_testkit::{Emulator, Response, Sandbox, Server, python};
use serde_json::{Value, json};

use crate::handlers::{Deployed, NEVER_CREATED, event};
use crate::{app, assert_problems};

/// Uploads the job's archives, and then hands its event to the handler.
const INVOKE: &str = "import boto3, io, json, sys, types, zipfile, index
job = json.loads(sys.argv[1])
for key, files in job['archives'].items():
    body = io.BytesIO()
    with zipfile.ZipFile(body, 'w') as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    boto3.client('s3').put_object(Bucket='assets', Key=key, Body=body.getvalue())
index.handler(job['event'], types.SimpleNamespace(get_remaining_time_in_millis=lambda: 900_000))";

/// The physical id that aws-cdk-lib's handler gives.
const THEIR_ID: &str = "aws.cdk.s3deployment.6f1c2a1e-0000-4000-8000-000000000000";

struct Scene {
    s3: Emulator,
    sandbox: Sandbox,
    code: PathBuf,
}

impl Scene {
    /// The bucket `site` starts with these objects.
    fn new(keys: &[&str]) -> Self {
        let (app, stack) = app();
        let bucket = stack.add("Site", Bucket::new());
        stack.add("Upload", BucketDeployment::new(&bucket, Source::text("a", "")));
        let deployed = Deployed::of(&app);
        let function = deployed.properties("BucketDeployment", "AWS::Lambda::Function");
        let hash = function["Code"]["S3Key"].as_str().unwrap().trim_end_matches(".zip");
        let code = deployed.assembly.path(format!("asset.{hash}"));
        let s3 = Emulator::start();
        ["assets", "site"].into_iter().for_each(|bucket| s3.create_bucket(bucket));
        keys.iter().for_each(|key| s3.put_object("site", key, "before"));
        Self { sandbox: deployed.assembly.using(s3.url()), s3, code }
    }

    fn run(&self, mut event: Value, archives: &Value) -> Value {
        let cloudformation = Server::start(|_| Response::new(200, ""));
        event["ResponseURL"] = format!("{}/answer", cloudformation.url()).into();
        let job = json!({ "event": event, "archives": archives }).to_string();
        let python = self.sandbox.command(python()).current_dir(&self.code);
        python.args(["-B", "-c", INVOKE, &job]).run().assert_success();
        let [answer] = &cloudformation.requests()[..] else { panic!("there must be one answer") };
        answer.json()
    }

    /// Runs an event of a resource that aws-cdk-lib made, which must succeed and keep its id.
    #[track_caller]
    fn take_over(&self, request_type: &str, before: &Value, properties: &Value) {
        let mut event = event(request_type, properties.clone());
        event["PhysicalResourceId"] = THEIR_ID.into();
        if request_type == "Update" {
            event["OldResourceProperties"] = before.clone();
        }
        let answer = self.run(event, &json!({ "a.zip": { "index.html": "new" } }));
        assert_eq!(
            [&answer["Status"], &answer["PhysicalResourceId"]],
            ["SUCCESS", THEIR_ID],
            "{answer}"
        );
    }

    fn keys(&self) -> Vec<String> {
        self.s3.objects("site").into_keys().collect()
    }

    fn text(&self, key: &str) -> String {
        String::from_utf8(self.s3.get_object("site", key).unwrap()).unwrap()
    }

    fn header(&self, key: &str, name: &str) -> String {
        let object = self.s3.rest("s3", "GET", &format!("/site/{key}"), b"");
        object.header(name).unwrap_or_default().to_owned()
    }

    /// Gives the bucket the tags of deployments that have these prefixes.
    fn set_owners(&self, prefixes: &[&str]) {
        let tag = |prefix: &&str| {
            let prefix = if prefix.is_empty() { String::new() } else { format!("{prefix}:") };
            format!("<Tag><Key>aws-cdk:cr-owned:{prefix}0123abcd</Key><Value>true</Value></Tag>")
        };
        let tags: String = prefixes.iter().map(tag).collect();
        let body = format!("<Tagging><TagSet>{tags}</TagSet></Tagging>");
        assert!(self.s3.rest("s3", "PUT", "/site?tagging", body.as_bytes()).is_success());
    }
}

fn properties(prefix: &str, more: &Value) -> Value {
    let mut all = json!({
        "SourceBucketNames": ["assets"],
        "SourceObjectKeys": ["a.zip"],
        "DestinationBucketName": "site",
        "DestinationBucketKeyPrefix": prefix,
        "Prune": "true",
    });
    all.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    all
}

#[test]
fn files_are_copied_filled_in_and_pruned_within_their_folder() {
    let scene =
        Scene::new(&["web/stale.html", "web/tmp/", "web/uploads/cat.jpg", "website/other.html"]);
    let settings = json!({
        "SourceBucketNames": ["assets", "assets", "assets"],
        "SourceObjectKeys": ["a.zip", "text.zip", "json.zip"],
        "SourceMarkers": [{}, { "<<0>>": "a \"b\"" }, { "<<0>>": "a \"b\"", "<<1>>": ["x"] }],
        "SourceMarkersConfig": [{}, {}, { "jsonEscape": "true" }],
        "Exclude": ["uploads/*", "*.map"],
        "Include": ["keep.map"],
        "SystemMetadata": { "cache-control": "max-age=60" },
        "UserMetadata": { "team": "web" },
    });
    let archives = json!({
        "a.zip": {
            "index.html": "<<0>>", "css/": "", "css/é a.css": "", "f.woff2": "", "note.txt": "first",
            "app.map": "", "keep.map": "", "../up.txt": "",
        },
        "text.zip": { "note.txt": "is <<0>>" },
        "json.zip": { "config.json": r#"{"name":"<<0>>!","list":"<<1>>"}"# },
    });
    let answer = scene.run(event("Create", properties("web", &settings)), &archives);
    assert_eq!(answer["Status"], "SUCCESS", "{answer}");
    assert_eq!(answer["Data"]["SourceObjectKeys"], settings["SourceObjectKeys"]);

    let in_folder =
        "config.json,css/é a.css,f.woff2,index.html,keep.map,note.txt,tmp/,up.txt,uploads/cat.jpg";
    let expected = in_folder.split(',').map(|path| format!("web/{path}"));
    assert_eq!(scene.keys(), Vec::from_iter(expected.chain(["website/other.html".into()])));
    assert_eq!([scene.text("web/index.html"), scene.text("web/note.txt")], ["<<0>>", "is a \"b\""]);
    let config: Value = scene.text("web/config.json").parse().unwrap();
    assert_eq!(config, json!({ "name": "a \"b\"!", "list": ["x"] }));
    let headers = ["content-type", "cache-control", "x-amz-meta-team"];
    let headers = headers.map(|name| scene.header("web/index.html", name));
    assert_eq!(headers, ["text/html", "max-age=60", "web"]);
    assert_eq!(scene.header("web/f.woff2", "content-type"), "font/woff2");

    let whole = json!({ "Extract": "false", "Prune": "false", "SystemMetadata": { "content-type": "a/b" } });
    scene.take_over("Update", &properties("web", &settings), &properties("website", &whole));
    assert_eq!(scene.keys()[9..], ["website/a.zip", "website/other.html"]);
    assert_eq!(scene.header("website/a.zip", "content-type"), "a/b");
}

#[test]
fn only_what_no_deployment_owns_is_deleted() {
    let scene = Scene::new(&["old/index.html", "old/user.txt", "older/a", "docs/a", "loose"]);
    let all = scene.keys();
    let unretained = json!({ "RetainOnDelete": "false", "Prune": "false" });
    let [root, old, new] = ["", "old", "new"].map(|prefix| properties(prefix, &unretained));

    // A port that spells the prefix in another way is still the same destination.
    scene.take_over("Update", &properties("old/", &unretained), &old);
    scene.take_over("Delete", &old, &properties("old", &json!({})));
    // A port under another logical id has put its own tag on the bucket by the time of the Delete.
    scene.set_owners(&["old"]);
    scene.take_over("Delete", &old, &old);
    scene.take_over("Delete", &root, &root);
    assert_eq!(scene.keys(), all);

    scene.set_owners(&["new", "docs"]);
    scene.take_over("Update", &old, &new);
    assert_eq!(scene.keys(), ["docs/a", "loose", "new/index.html", "older/a"]);
    scene.take_over("Update", &root, &new);
    assert_eq!(scene.keys(), ["docs/a", "new/index.html"]);
    scene.set_owners(&["docs"]);
    scene.take_over("Delete", &new, &new);
    assert_eq!(scene.keys(), ["docs/a"]);

    let mut gone = new.clone();
    gone["DestinationBucketName"] = "gone".into();
    scene.take_over("Delete", &gone, &gone);
}

#[test]
fn caches_are_cleared_after_a_copy_and_a_failed_one_deletes_nothing() {
    let mut scene = Scene::new(&["web/before.html"]);
    let cloudfront = Server::start(|request| {
        let status = if request.method == "POST" { "InProgress" } else { "Completed" };
        Response::xml(format!("<Invalidation><Id>I1</Id><Status>{status}</Status></Invalidation>"))
    });
    scene.sandbox.set_env("AWS_DEFAULT_REGION", "us-east-1");
    scene.sandbox.set_env("AWS_ENDPOINT_URL_CLOUDFRONT", cloudfront.url());
    let settings = properties("web", &json!({ "DistributionId": "E1", "RetainOnDelete": "false" }));

    let failed = scene.run(event("Create", settings.clone()), &json!({}));
    assert_eq!([&failed["Status"], &failed["PhysicalResourceId"]], ["FAILED", NEVER_CREATED]);
    let mut rollback = event("Delete", settings.clone());
    rollback["PhysicalResourceId"] = NEVER_CREATED.into();
    assert_eq!(scene.run(rollback, &json!({}))["Status"], "SUCCESS");
    assert_eq!(scene.keys(), ["web/before.html"]);
    assert!(cloudfront.requests().is_empty());

    scene.take_over("Update", &settings, &settings);
    let [made, awaited] = &cloudfront.requests()[..] else { panic!("it must ask, and then wait") };
    assert!(made.text().contains("<Path>/web/*</Path>"), "{}", made.text());
    assert!(awaited.path().ends_with("/distribution/E1/invalidation/I1"));

    cloudfront.clear();
    let mut hurried = settings.clone();
    hurried["WaitForDistributionInvalidation"] = "false".into();
    hurried["DistributionPaths"] = json!(["/a"]);
    scene.take_over("Update", &settings, &hurried);
    let [made] = &cloudfront.requests()[..] else { panic!("it must not wait") };
    assert!(made.text().contains("<Path>/a</Path>"));
}

#[test]
fn mistakes_in_a_deployment_are_reported() {
    let (app, stack) = app();
    let bucket = stack.add("Site", Bucket::new());
    let of = |source| BucketDeployment::new(&bucket, source);
    let file = kumiki_cdk::Asset::new(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml"));
    stack.add("File", of(file.into()));
    stack.add("Outside", of(Source::text("../a", "")));
    stack.add("Zipped", of(Source::text("a", "")).extract(false));
    stack.add("Long", of(Source::text("a", "")).prefix("p".repeat(103)));
    assert_problems(
        &app,
        &[
            ("Main/File/Asset1", "a folder or a zip file"),
            ("Main/Outside/Asset1", "without `..`"),
            ("Main/Zipped", "must be extracted"),
            ("Main/Long", "at most 102 characters"),
        ],
    );
}

#[test]
fn a_role_that_the_shared_function_does_not_get_is_reported() {
    let (app, stack) = app();
    let bucket = stack.add("Site", Bucket::new());
    let role =
        stack.add("Role", kumiki_cdk::iam::Role::existing("arn:aws:iam::111111111111:role/a"));
    let upload = || BucketDeployment::new(&bucket, Source::text("a", ""));
    stack.add("First", upload());
    stack.add("Larger", upload().role(&role).memory_mib(2_048));
    stack.add("Second", upload().role(&role));
    let warnings = crate::warnings(&app);
    assert_eq!(warnings.len(), 1, "{warnings:?}");
    assert!(warnings[0].contains("Second: `role` has no effect"), "{warnings:?}");
}
