//! `kumiki import`.

use kumiki_testkit::*;
use serde_json::{Value, json};

const MAPPING: &str = r#"{"Adopted": {"BucketName": "adopt-me"}}"#;

/// A deployed stack with a queue, and an app that adds a bucket which already exists.
struct Scene {
    emulator: Emulator,
    relay: Relay,
    sandbox: Sandbox,
    template: Value,
}

impl Scene {
    fn new(note: &str) -> Self {
        let emulator = Emulator::bootstrapped();
        emulator.create_bucket("adopt-me");
        let relay = Relay::start(emulator.url());
        let sandbox = Sandbox::new().using(relay.url());
        sandbox.write_json("cdk.json", &json!({ "app": "out" }));
        let queue = json!({ "Type": "AWS::SQS::Queue", "Metadata": { "Note": note } });
        let template = json!({ "Description": note, "Resources": { "Queue": queue } });
        let mut scene = Self { emulator, relay, sandbox, template };
        scene.edit(|_| {});
        scene.sandbox.kumiki(["deploy", "--tags", "team=core"]).assert_success();
        scene.relay.clear();
        scene.edit(|template| template["Resources"]["Adopted"] = bucket(Some("adopt-me")));
        scene
    }

    fn edit(&mut self, change: impl FnOnce(&mut Value)) {
        change(&mut self.template);
        let stack = StackBuilder::new("Shop", self.template.clone());
        AssemblyBuilder::new().stack(stack).write(self.sandbox.path("out"));
    }

    #[track_caller]
    fn import(&self, flags: &[&str]) -> Output {
        self.sandbox
            .kumiki_command(["import", "--resource-mapping-inline", MAPPING])
            .args(flags)
            .run()
    }

    fn deployed(&self) -> Value {
        kumiki_template::parse(&self.emulator.template("Shop")).unwrap()
    }

    fn has_imported(&self) -> bool {
        self.emulator.resources("Shop").get("Adopted").is_some_and(|name| name == "adopt-me")
    }

    /// Makes GetTemplate answer as CloudFormation does: with `?` for all that is not ASCII.
    fn mangle_templates(&self) {
        let body = self.deployed().to_string().replace(|letter: char| !letter.is_ascii(), "?");
        self.relay.set_hook(move |request| match request.action.as_str() {
            "GetTemplate" => {
                Verdict::Reply(Response::query("GetTemplate", &json!({ "TemplateBody": body })))
            }
            _ => Verdict::Pass,
        });
    }
}

fn bucket(name: Option<&str>) -> Value {
    let properties = name.map_or(json!({}), |name| json!({ "BucketName": name }));
    json!({ "Type": "AWS::S3::Bucket", "Properties": properties })
}

#[test]
fn a_real_app_imports_and_the_official_cli_then_sees_no_difference() {
    let emulator = Emulator::bootstrapped();
    emulator.create_bucket("adopt-me");
    emulator.put_object("adopt-me", "kept", "data");
    let mut sandbox = Sandbox::with_app("stacks").without_validation().using(emulator.url());
    sandbox.kumiki(["deploy", "Import"]).assert_success();
    sandbox.set_env("REV", "2");

    sandbox.kumiki(["import", "Import", "-m", "import-map.json"]).assert_success();

    assert_eq!(emulator.stack_status("Import").unwrap(), "IMPORT_COMPLETE");
    assert_eq!(emulator.resources("Import")["Adopted"], "adopt-me");
    assert_eq!(emulator.get_object("adopt-me", "kept").unwrap(), b"data");
    let diff = ["diff", "Import", "-a", "cdk.out", "--method", "template", "--fail"];
    sandbox.official(diff).assert_success();
}

#[test]
fn only_the_mapped_resources_are_added_and_nothing_else_changes() {
    let mut scene = Scene::new("shop");
    let before = scene.deployed();
    scene.edit(|template| {
        template["Resources"]["Later"] = bucket(None);
        template["Outputs"] = json!({ "Name": { "Value": { "Ref": "Adopted" } } });
    });

    scene
        .import(&[])
        .assert_success()
        .assert_contains("Later (AWS::S3::Bucket): not in the mapping");

    let mut expected = before;
    expected["Resources"]["Adopted"] = bucket(Some("adopt-me"));
    expected["Resources"]["Adopted"]["DeletionPolicy"] = json!("Retain");
    assert_eq!(scene.deployed(), expected);
    assert_eq!(scene.emulator.stack_tags("Shop")["team"], "core");
    scene.import(&[]).assert_success().assert_contains("No resources");
}

#[test]
fn text_outside_ascii_is_not_resubmitted_as_question_marks() {
    let scene = Scene::new("注文を受ける?");
    scene.mangle_templates();

    scene.import(&[]).assert_success();

    assert!(scene.has_imported());
    assert_eq!(scene.deployed()["Description"], "注文を受ける?");
    assert_eq!(scene.deployed()["Resources"]["Queue"]["Metadata"]["Note"], "注文を受ける?");
}

#[test]
fn text_that_cannot_be_restored_stops_the_import() {
    let mut scene = Scene::new("注文");
    scene.mangle_templates();
    scene.edit(|template| template["Description"] = json!("orders"));

    scene.import(&["--force"]).assert_failure().assert_contains("/Description");
    assert_eq!(scene.relay.count("CreateChangeSet"), 0);
}

#[test]
fn other_pending_changes_need_consent_and_are_left_for_a_deploy() {
    let mut scene = Scene::new("shop");
    scene.edit(|template| {
        template["Resources"]["Queue"]["Properties"] = json!({ "DelaySeconds": 5 })
    });

    scene.import(&[]).assert_failure().assert_contains("Shop/Queue").assert_contains("--force");
    assert!(!scene.has_imported());

    scene.import(&["--force"]).assert_success().assert_contains("kumiki deploy");
    assert!(scene.has_imported());
    assert_eq!(scene.deployed()["Resources"]["Queue"]["Properties"], Value::Null);
}

#[test]
fn with_consent_a_deploy_finishes_the_pending_changes() {
    let mut scene = Scene::new("shop");
    scene.edit(|template| {
        template["Resources"]["Queue"]["Properties"] = json!({ "DelaySeconds": 5 })
    });

    scene.import(&["--yes"]).assert_success();

    assert!(scene.has_imported());
    assert_eq!(scene.deployed(), scene.template);
}

#[test]
fn answers_on_a_terminal_are_recorded_and_replayed() {
    let mut scene = Scene::new("shop");
    scene.emulator.create_bucket("typed-in");
    scene.edit(|template| {
        template["Resources"]["Unnamed"] = bucket(None);
        template["Resources"]["Unwanted"] = bucket(None);
    });

    let record = ["import", "--record-resource-mapping", "maps/shop.json"];
    let mut running = scene.sandbox.kumiki_command(record).terminal();
    running.wait_for("import BucketName=adopt-me?");
    running.send("y\n");
    running.wait_for("Unnamed (AWS::S3::Bucket): enter BucketName");
    running.send("typed-in\n");
    running.wait_for("Unwanted (AWS::S3::Bucket): enter BucketName");
    running.send("\n");
    running.wait().assert_success();

    let recorded =
        json!({ "Adopted": { "BucketName": "adopt-me" }, "Unnamed": { "BucketName": "typed-in" } });
    assert_eq!(scene.sandbox.read_json("maps/shop.json"), recorded);
    assert!(!scene.has_imported());
    scene.sandbox.kumiki(["import", "-m", "maps/shop.json"]).assert_success();
    assert_eq!(scene.emulator.resources("Shop")["Unnamed"], "typed-in");
}

#[test]
fn deployment_flags_reach_cloudformation() {
    let scene = Scene::new("shop");
    let topic = "arn:aws:sns:us-east-1:123456789012:events";

    scene
        .import(&["--no-execute", "--change-set-name", "adopt", "--notification-arns", topic])
        .assert_success();
    assert!(!scene.has_imported());
    assert!(scene.emulator.change_sets("Shop").contains(&"adopt".to_owned()));
    let set = scene.relay.wait_for("CreateChangeSet");
    assert_eq!(set.param("ChangeSetType").unwrap(), "IMPORT");
    assert_eq!(set.param("NotificationARNs.member.1").unwrap(), topic);

    scene.import(&["--no-rollback"]).assert_success();
    assert_eq!(scene.relay.wait_for("ExecuteChangeSet").param("DisableRollback").unwrap(), "true");
}

#[test]
fn a_stack_can_be_created_by_importing() {
    let scene = Scene::new("shop");
    let template = json!({ "Resources": { "Adopted": bucket(Some("adopt-me")) } });
    AssemblyBuilder::new()
        .stack(StackBuilder::new("New", template))
        .write(scene.sandbox.path("new"));

    scene.import(&["-a", "new"]).assert_success();

    assert_eq!(scene.emulator.resources("New")["Adopted"], "adopt-me");
}

#[test]
fn a_refusal_to_change_the_stack_itself_comes_with_a_remedy() {
    let scene = Scene::new("shop");
    let refusal = "As part of the import operation, you cannot modify or add [RoleArn]";
    scene.relay.set_hook(move |request| match request.action.as_str() {
        "CreateChangeSet" => {
            Verdict::Reply(Response::error(request, 400, "ValidationError", refusal))
        }
        _ => Verdict::Pass,
    });

    scene.import(&[]).assert_failure().assert_contains(refusal).assert_contains("deploy the stack");
}

#[test]
fn mistakes_are_named_and_change_nothing() {
    let scene = Scene::new("shop");
    let inline = "--resource-mapping-inline";
    for (flags, message) in [
        (&[][..], "--resource-mapping"),
        (&["-m", "absent.json"], "absent.json"),
        (&[inline, "{"], inline),
        (&[inline, r#"{"Adopted": "adopt-me"}"#], "the entry `Adopted`"),
        (&[inline, r#"{"Adoptde": {"BucketName": "adopt-me"}}"#], "did you mean `Adopted`"),
        (&[inline, MAPPING, "--notification-arns", "events"], "events"),
    ] {
        let output = scene.sandbox.kumiki_command(["import"]).args(flags).run();
        output.assert_failure().assert_stderr_contains(message);
    }
    assert_eq!(scene.relay.count("CreateChangeSet"), 0);

    let absent = r#"{"Adopted": {"BucketName": "no-such-bucket"}}"#;
    scene.sandbox.kumiki(["import", inline, absent]).assert_failure();
    assert!(!scene.has_imported());
}

fn migration(source: &str) -> Value {
    let bucket = json!({
        "ResourceType": "AWS::S3::Bucket",
        "LogicalResourceId": "Adopted",
        "ResourceIdentifier": { "BucketName": "adopt-me" },
    });
    json!({ "Source": source, "Resources": [bucket] })
}

#[test]
fn a_deploy_first_imports_what_migrate_json_lists() {
    let mut scene = Scene::new("shop");
    scene.edit(|template| template["Resources"]["Later"] = bucket(None));
    scene.sandbox.write_json("migrate.json", &migration("localfile"));
    let deploy = |more: &[&str]| {
        scene.sandbox.kumiki_command(["deploy", "--tags", "team=core"]).args(more).run()
    };

    scene.sandbox.kumiki(["diff"]).assert_success().assert_contains("import");
    deploy(&["--no-execute"]).assert_failure().assert_contains("migrate.json");
    assert!(!scene.has_imported());
    scene.relay.clear();
    deploy(&[]).assert_success();

    let change_sets = scene.relay.requests_for("CreateChangeSet");
    let mut kinds: Vec<_> = change_sets.iter().filter_map(|it| it.param("ChangeSetType")).collect();
    kinds.dedup();
    assert_eq!(kinds, ["IMPORT", "UPDATE"]);
    assert!(scene.has_imported() && scene.emulator.resources("Shop").contains_key("Later"));
    assert!(!scene.sandbox.exists("migrate.json"));
}

#[test]
fn a_migration_for_another_account_is_kept_for_that_account() {
    let mut scene = Scene::new("shop");
    scene.edit(|template| template["Resources"]["Adopted"] = bucket(None));
    let source = "arn:aws:cloudformation:us-east-1:999999999999:generatedTemplate/1";
    scene.sandbox.write_json("migrate.json", &migration(source));

    scene.sandbox.kumiki(["deploy"]).assert_success();

    assert!(!scene.has_imported() && scene.sandbox.exists("migrate.json"));
}
