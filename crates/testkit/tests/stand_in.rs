//! The stand-in refuses what AWS would, and nothing else.

use std::io::{Read, Write};
use std::net::TcpStream;

use kumiki_testkit::*;
use serde_json::{Value, json};

const CLOUDFORMATION: &str = "cloudformation";

fn role(kind: &str) -> String {
    format!("arn:aws:iam::{ACCOUNT}:role/cdk-hnb659fds-{kind}-role-{ACCOUNT}-{REGION}")
}

fn assume(emulator: &Emulator, arn: &str) -> Client {
    let params = [("RoleArn", arn), ("RoleSessionName", "test")];
    let reply = emulator.as_caller("test").query("sts", "AssumeRole", &params);
    emulator.as_caller(reply["Credentials"]["AccessKeyId"].as_str().unwrap())
}

#[track_caller]
fn assert_refused(reply: Response, status: u16, text: &str) {
    assert!(reply.status == status && reply.text().contains(text), "{reply:?}");
}

fn queue(timeout: u32) -> Value {
    let properties = json!({ "VisibilityTimeout": timeout });
    json!({ "Resources": { "Queue": { "Type": "AWS::SQS::Queue", "Properties": properties } } })
}

#[test]
fn a_bootstrap_role_may_do_only_what_the_template_allows() {
    let emulator = Emulator::bootstrapped();
    let [deploy, lookup, files, images] =
        ["deploy", "lookup", "file-publishing", "image-publishing"]
            .map(|kind| assume(&emulator, &role(kind)));
    let (object, stack) = (format!("/{ASSET_BUCKET}/a/b.zip"), [("StackName", "CDKToolkit")]);

    files.put_object(ASSET_BUCKET, "a/b.zip", "zip");
    assert_eq!(files.objects(ASSET_BUCKET).len(), 1);
    assert_refused(files.rest("s3", "PUT", "/other/b.zip", b""), 403, "arn:aws:s3:::other/b.zip");
    assert_refused(files.try_query(CLOUDFORMATION, "GetTemplate", &stack), 403, "AccessDenied");

    assert!(deploy.get_object(ASSET_BUCKET, "a/b.zip").is_some());
    assert_refused(deploy.rest("s3", "DELETE", &object, b""), 403, "s3:DeleteObject");
    assert_refused(deploy.try_query(CLOUDFORMATION, "CancelUpdateStack", &stack), 403, "Cancel");
    assert!(deploy.parameter("/cdk-bootstrap/hnb659fds/version").is_some());
    let other = deploy.try_json("ssm", "GetParameter", &json!({ "Name": "/other" }));
    assert_refused(other, 403, "AccessDeniedException");
    let create = |role: &str| {
        let body = queue(1).to_string();
        let params = [("StackName", "Shop"), ("TemplateBody", &body), ("RoleARN", role)];
        deploy.try_query(CLOUDFORMATION, "CreateStack", &params)
    };
    assert_refused(create(&role("lookup")), 403, "iam:PassRole");
    assert!(create(&role("cfn-exec")).is_success());

    assert!(lookup.stack("CDKToolkit").is_some());
    assert_refused(lookup.try_query(CLOUDFORMATION, "DeleteStack", &stack), 403, "DeleteStack");
    let secret = lookup.try_json("secretsmanager", "GetSecretValue", &json!({ "SecretId": "a" }));
    assert_refused(secret, 403, "GetSecretValue");

    assert!(images.image_tags(ASSET_REPOSITORY).is_empty());
    let input = json!({ "repositoryName": ASSET_REPOSITORY, "imageIds": [{ "imageTag": "a" }] });
    assert_refused(images.try_json("ecr", "BatchDeleteImage", &input), 403, "BatchDeleteImage");
    assert_eq!(emulator.refusals().len(), 9);
}

#[test]
fn a_deployed_role_has_its_own_policies() {
    let emulator = Emulator::start();
    let statements = json!([
        { "Effect": "Allow", "Action": "ssm:*", "Resource": "*" },
        { "Effect": "Deny", "Action": "ssm:Get*", "Resource": "arn:aws:ssm:*:parameter/secret*" },
    ]);
    let trust =
        json!({ "Effect": "Allow", "Action": "sts:AssumeRole", "Principal": { "AWS": ACCOUNT } });
    let properties = json!({
        "RoleName": role("deploy").rsplit('/').next(),
        "AssumeRolePolicyDocument": { "Statement": [trust] },
        "Policies": [{ "PolicyName": "own", "PolicyDocument": { "Statement": statements } }],
        "ManagedPolicyArns": ["arn:aws:iam::aws:policy/AWSCloudFormationReadOnlyAccess"],
    });
    let resource = json!({ "Type": "AWS::IAM::Role", "Properties": properties });
    emulator.create_stack("Roles", &json!({ "Resources": { "Role": resource } }));
    let deploy = assume(&emulator, &role("deploy"));

    deploy.put_parameter("/secret/a", "1");
    assert_eq!((deploy.parameter("/secret/a"), emulator.refusals().len()), (None, 1));
    assert!(deploy.stack("Roles").is_some());
    let deletion = deploy.try_query(CLOUDFORMATION, "DeleteStack", &[("StackName", "Roles")]);
    assert_refused(deletion, 403, "cloudformation:DeleteStack");
}

#[test]
fn parameters_keep_to_the_model_in_each_protocol() {
    let emulator = Emulator::start();
    let caller = emulator.as_caller("test");
    let long = "k".repeat(129);
    for (params, problem) in [
        (vec![], "'ChangeSetName' failed to satisfy constraint: Member must not be null"),
        (vec![("ChangeSetName", "a_b")], "regular expression pattern"),
        (vec![("Capabilities.member.1", "ALL")], "enum value set"),
        (vec![("Tags.member.1.Key", &*long)], "'Tags.1.Key' failed"),
        (vec![("RollbackConfiguration.MonitoringTimeInMinutes", "181")], "or equal to 180"),
        (vec![("IncludeNestedStacks", "yes")], "of type boolean"),
    ] {
        let params = [&params[..], &[("StackName", "Shop")]].concat();
        assert_refused(caller.try_query(CLOUDFORMATION, "CreateChangeSet", &params), 400, problem);
    }

    let ids = vec![json!({ "imageTag": "a" }); 101];
    let input = json!({ "repositoryName": "images", "imageIds": ids });
    assert_refused(caller.try_json("ecr", "BatchDeleteImage", &input), 400, "or equal to 100");
    let path = "/2015-03-31/functions/f/configuration";
    let update = |body: Value| caller.rest("lambda", "PUT", path, body.to_string().as_bytes());
    assert_refused(update(json!({ "Timeout": "3" })), 400, "of type integer");
    assert_refused(update(json!({ "Environment": { "Variables": { "A": 1 } } })), 400, "string");
    assert_refused(update(json!({ "Timeout": 3 })), 404, "not found");
    assert_refused(caller.rest("s3", "GET", "/b?list-type=2&max-keys=x", b""), 400, "MaxKeys");
    let session = [("RoleArn", &*role("deploy")), ("RoleSessionName", "a b")];
    assert_refused(caller.try_query("sts", "AssumeRole", &session), 400, "RoleSessionName");
}

#[test]
fn text_outside_ascii_is_deployed_but_read_back_as_question_marks() {
    let emulator = Emulator::start();
    let caller = emulator.as_caller("test");
    let mut template = queue(1);
    template["Outputs"] = json!({ "Word": { "Value": "café 組木" } });
    let body = template.to_string();
    let tag = [("Tags.member.1.Key", "team"), ("Tags.member.1.Value", "é")];
    let params = [&[("StackName", "Shop"), ("TemplateBody", &body)][..], &tag].concat();
    caller.query(CLOUDFORMATION, "CreateStack", &params);
    emulator.settled_status("Shop");

    assert_eq!(caller.template("Shop"), body.replace("café 組木", "caf? ??"));
    assert_eq!(caller.outputs("Shop")["Word"], "caf? ??");
    assert_eq!(caller.stack_tags("Shop")["team"], "é");
    assert_eq!(emulator.outputs("Shop")["Word"], "café 組木");
}

#[test]
fn nested_stacks_name_their_parent_and_their_root() {
    let emulator = Emulator::start();
    emulator.create_bucket("templates");
    let nest = |key: &str, template: Value| {
        emulator.put_object("templates", key, template.to_string());
        let url = json!({ "TemplateURL": format!("{}/templates/{key}", emulator.url()) });
        json!({ "Resources": { "Inner": { "Type": "AWS::CloudFormation::Stack", "Properties": url } } })
    };
    emulator.create_stack("Root", &nest("middle", nest("leaf", queue(1))));
    let caller = emulator.as_caller("test");

    let root = caller.stack("Root").unwrap();
    let middle = &caller.resources("Root")["Inner"];
    let leaf = caller.stack(&caller.resources(middle)["Inner"]).unwrap();
    assert_eq!((&leaf["ParentId"], &leaf["RootId"]), (&json!(middle), &root["StackId"]));
    assert!(root.get("RootId").is_none());
    let listed = caller.try_query(CLOUDFORMATION, "ListStacks", &[]).text();
    assert_eq!(listed.matches("<RootId>").count(), 2);
}

#[test]
fn a_lagging_read_shows_the_stack_as_it_was_for_a_while() {
    let emulator = Emulator::start();
    emulator.create_stack("Shop", &queue(1));
    let relay = Relay::start(emulator.url());
    let faults = Unreliable::new(&emulator, 1).lagging(1.0);
    relay.set_hook(move |request| faults.verdict(request));
    let caller = emulator.as_caller("test").through(relay.url());

    let body = queue(2).to_string();
    caller.query(CLOUDFORMATION, "UpdateStack", &[("StackName", "Shop"), ("TemplateBody", &body)]);
    assert_eq!(emulator.settled_status("Shop").unwrap(), "UPDATE_COMPLETE");

    let seen = [(); 5].map(|()| caller.stack_status("Shop").unwrap());
    assert_eq!([&seen[0], &seen[4]], ["CREATE_COMPLETE", "UPDATE_COMPLETE"]);
}

#[test]
fn a_seed_decides_where_and_how_replies_are_cut() {
    let emulator = Emulator::start();
    let server = Server::start(|_| Response::new(200, "0123456789"));
    let relay = Relay::start(server.url());
    let replies = |seed| {
        let faults = Unreliable::new(&emulator, seed).cutting(1.0);
        relay.set_hook(move |request| faults.verdict(request));
        [(); 12].map(|()| {
            let mut stream = TcpStream::connect(&relay.url()["http://".len()..]).unwrap();
            stream.write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
            let mut reply = String::new();
            stream.read_to_string(&mut reply).unwrap();
            reply
        })
    };

    let first = replies(1);
    assert!(first.iter().all(|reply| reply.starts_with("HTTP/1.1 200") && !reply.ends_with('9')));
    assert!(first.iter().any(|reply| reply.contains("content-length: 10\r\n")));
    assert!(first.iter().any(|reply| !reply.contains("content-length")));
    assert_eq!(replies(1), first);
    assert_ne!(replies(2), first);
}
