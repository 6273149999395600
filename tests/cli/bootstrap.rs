//! `kumiki bootstrap`.

mod contract;

use kumiki_testkit::*;
use serde_json::{Value, json};

const HERE: &str = "aws://123456789012/us-east-1";
const TOOLKIT: &str = "CDKToolkit";
const POLICY: &str = "arn:aws:iam::aws:policy/PowerUserAccess";

fn start() -> (Emulator, Sandbox) {
    let emulator = Emulator::start();
    let sandbox = Sandbox::new().using(emulator.url());
    (emulator, sandbox)
}

#[track_caller]
fn bootstrap(sandbox: &Sandbox, flags: &[&str]) -> Output {
    sandbox.kumiki_command(["bootstrap", HERE]).args(flags).run()
}

fn topic() -> Value {
    json!({ "Resources": { "Topic": { "Type": "AWS::SNS::Topic" } } })
}

fn write_app(sandbox: &Sandbox, stack: &str) -> FileAsset {
    let asset = FileAsset::zip(&[("index.js", stack)]);
    let stack = StackBuilder::new(stack, topic()).asset(&asset);
    AssemblyBuilder::new().stack(stack).write(sandbox.path("out"));
    asset
}

/// Marks a template as an older version, and saves it as `old.json`.
fn write_older(sandbox: &Sandbox, mut template: Value) {
    template["Outputs"]["BootstrapVersion"]["Value"] = json!("30");
    template["Resources"]["CdkBootstrapVersion"]["Properties"]["Value"] = json!("30");
    sandbox.write_json("old.json", &template);
}

/// Asserts that the change set which an upgrade left waiting only modifies resources in place.
#[track_caller]
fn assert_nothing_replaced(emulator: &Emulator) {
    let set = [("StackName", TOOLKIT), ("ChangeSetName", "cdk-deploy-change-set")];
    let changes = emulator.query("cloudformation", "DescribeChangeSet", &set)["Changes"].take();
    for change in changes.as_array().expect("the upgrade changes something") {
        let change = &change["ResourceChange"];
        assert!(change["Action"] == "Modify" && change["Replacement"] != "True", "{change:#}");
    }
}

#[test]
fn the_official_cli_deploys_into_and_upgrades_our_environment() {
    let (emulator, sandbox) = start();
    write_older(&sandbox, sandbox.kumiki(["bootstrap", "--show-template", "-j"]).json());
    bootstrap(&sandbox, &["--template", "old.json", "--bootstrap-customer-key"]).assert_success();
    let before = emulator.resources(TOOLKIT);

    let asset = write_app(&sandbox, "App");
    sandbox.official(["deploy", "-a", "out"]).assert_success();
    sandbox.official(["bootstrap", HERE, "--no-execute"]).assert_success();
    assert_nothing_replaced(&emulator);
    sandbox.official(["bootstrap", HERE]).assert_success();

    assert_eq!(emulator.outputs(TOOLKIT)["BootstrapVersion"], "34");
    assert_eq!(emulator.resources(TOOLKIT), before);
    assert!(emulator.objects(ASSET_BUCKET).contains_key(asset.key()));
}

#[test]
fn we_deploy_into_and_upgrade_the_official_environment() {
    let (emulator, sandbox) = start();
    write_older(&sandbox, sandbox.official(["bootstrap", "--show-template", "-j"]).json());
    let trust = ["--trust", "111111111111", "--cloudformation-execution-policies", POLICY];
    let first = sandbox.official_command(["bootstrap", HERE, "--template", "old.json"]);
    first.args(trust).arg("--bootstrap-customer-key").run().assert_success();
    let before = (emulator.resources(TOOLKIT), emulator.stack_parameters(TOOLKIT));

    let asset = write_app(&sandbox, "App");
    sandbox.kumiki(["deploy", "-a", "out"]).assert_success();
    bootstrap(&sandbox, &["--no-execute"]).assert_success();
    assert_eq!(emulator.outputs(TOOLKIT)["BootstrapVersion"], "30");
    assert_nothing_replaced(&emulator);
    bootstrap(&sandbox, &[]).assert_success();

    assert_eq!(emulator.parameter("/cdk-bootstrap/hnb659fds/version").unwrap(), "34");
    assert_eq!((emulator.resources(TOOLKIT), emulator.stack_parameters(TOOLKIT)), before);
    assert!(emulator.objects(ASSET_BUCKET).contains_key(asset.key()));
}

/// The emulator calls most changes conditional replacements, so this asks the specification.
#[test]
fn no_property_that_replaces_a_resource_differs_from_the_official_template() {
    let sandbox = Sandbox::new();
    let show = ["bootstrap", "--show-template", "-j"];
    let (ours, official) = (sandbox.kumiki(show).json(), sandbox.official(show).json());
    sandbox.write_json("ours.json", &ours);
    sandbox.write_json("official.json", &official);

    let diff = sandbox.kumiki(["diff", "--app", "ours.json", "--template", "official.json", "-j"]);

    for resource in diff.assert_success().json()["stacks"][0]["resources"].as_array().unwrap() {
        let changes = resource["changes"].as_array().unwrap().iter();
        for change in changes.filter(|change| change["old"] != change["new"]) {
            assert_eq!(change["replaces"], "no", "{}: {change:#}", resource["logicalId"]);
        }
    }
}

#[test]
fn flags_reach_the_stack_and_are_kept_when_omitted() {
    let (emulator, sandbox) = start();
    let flags = format!(
        "--toolkit-stack-name Kit --qualifier mine -b my-assets --bootstrap-kms-key-id my-key \
         --trust 111111111111 --trust 222222222222 --trust-for-lookup 333333333333 \
         --cloudformation-execution-policies {POLICY} --cpb fence --no-deny-external-id \
         --apply-permissions-boundary-to-all-roles --no-public-access-block-configuration \
         --termination-protection -t team=core"
    );
    bootstrap(&sandbox, &flags.split_whitespace().collect::<Vec<_>>()).assert_success();
    let mut expected = emulator.stack_parameters("Kit");
    for (name, value) in [
        ("Qualifier", "mine"),
        ("FileAssetsBucketName", "my-assets"),
        ("FileAssetsBucketKmsKeyId", "my-key"),
        ("TrustedAccounts", "111111111111,222222222222"),
        ("TrustedAccountsForLookup", "333333333333"),
        ("CloudFormationExecutionPolicies", POLICY),
        ("InputPermissionsBoundary", "fence"),
        ("ApplyPermissionsBoundaryToAllRoles", "true"),
        ("DenyExternalId", "false"),
        ("PublicAccessBlockConfiguration", "false"),
    ] {
        assert_eq!(expected[name], value, "{name}");
    }

    let kit = "--toolkit-stack-name=Kit";
    bootstrap(&sandbox, &[kit, "--untrust", "222222222222"]).assert_success();
    expected.insert("TrustedAccounts".into(), "111111111111".into());
    expected.insert("PublicAccessBlockConfiguration".into(), "true".into());
    assert_eq!(emulator.stack_parameters("Kit"), expected);
    assert_eq!(emulator.stack_tags("Kit")["team"], "core");
    assert_eq!(emulator.stack("Kit").unwrap()["EnableTerminationProtection"], "true");
    bootstrap(&sandbox, &[kit]).assert_success().assert_contains("no changes");

    bootstrap(&sandbox, &[kit, "--no-previous-parameters", "--qualifier=mine", "-b", "my-assets"])
        .assert_success()
        .assert_contains("boundary changes from fence to none");
    let reset = emulator.stack_parameters("Kit");
    assert_eq!(
        (&*reset["DenyExternalId"], &*reset["FileAssetsBucketKmsKeyId"]),
        ("true", "my-key")
    );
}

#[test]
fn losing_the_key_or_the_bucket_is_pointed_out() {
    let (_emulator, sandbox) = start();
    bootstrap(&sandbox, &["--bootstrap-customer-key"]).assert_success().assert_lacks("warning");
    bootstrap(&sandbox, &["--no-previous-parameters"]).assert_success().assert_lacks("warning");

    bootstrap(&sandbox, &["--no-bootstrap-customer-key", "-b", "other", "--no-execute"])
        .assert_success()
        .assert_stderr_contains("become unreadable")
        .assert_stderr_contains("the bucket gets another name");
}

#[test]
fn the_example_boundary_is_created_once_for_all_regions() {
    let (emulator, sandbox) = start();
    bootstrap(&sandbox, &["123456789012/eu-west-1", "--epb"]).assert_success();

    let name = "cdk-hnb659fds-permissions-boundary";
    let arn = format!("arn:aws:iam::{ACCOUNT}:policy/{name}");
    assert!(emulator.try_query("iam", "GetPolicy", &[("PolicyArn", &arn)]).is_success());
    for region in [REGION, "eu-west-1"] {
        let parameters = emulator.environment(ACCOUNT, region).stack_parameters(TOOLKIT);
        assert_eq!(parameters["InputPermissionsBoundary"], name);
        assert_eq!(parameters["FileAssetsBucketKmsKeyId"], "AWS_MANAGED_KEY");
    }
}

#[test]
fn environments_and_settings_come_from_the_project() {
    let (emulator, sandbox) = start();
    let europe = StackBuilder::new("Europe", topic()).env(ACCOUNT, "eu-west-1");
    AssemblyBuilder::new()
        .stack(StackBuilder::new("Anywhere", topic()))
        .stack(StackBuilder::new("Here", topic()).env(ACCOUNT, REGION))
        .stage("Prod", AssemblyBuilder::new().stack(europe))
        .write(sandbox.path("out"));
    let context = json!({ "@aws-cdk/core:bootstrapQualifier": "shop" });
    sandbox.write_json("cdk.json", &json!({ "app": "out", "context": context }));
    let europe = emulator.environment(ACCOUNT, "eu-west-1");

    sandbox.kumiki(["bootstrap", "aws://*/ap-*"]).assert_failure().assert_contains("eu-west-1");
    sandbox.kumiki(["bootstrap", "aws://*/eu-*"]).assert_success();
    assert_eq!(europe.stack_parameters(TOOLKIT)["Qualifier"], "shop");
    assert_eq!(emulator.stack(TOOLKIT), None);

    sandbox.kumiki(["bootstrap"]).assert_success();
    assert_eq!(emulator.parameter("/cdk-bootstrap/shop/version").unwrap(), "34");
}

#[test]
fn another_variant_or_a_newer_version_is_kept_unless_forced() {
    let (emulator, sandbox) = start();
    let yaml = sandbox.kumiki(["bootstrap", "--show-template"]).assert_success().stdout;
    let custom = yaml.replace("AWS CDK: Default Resources", "Ours");
    let custom =
        custom.replace("\nResources:\n", "\nResources:\n  Extra:\n    Type: AWS::SNS::Topic\n");
    sandbox.write("custom.yaml", format!("\u{feff}{}", custom.replace('\n', "\r\n")));
    write_older(&sandbox, sandbox.kumiki(["bootstrap", "--show-template", "-j"]).json());

    bootstrap(&sandbox, &["--template", "custom.yaml"]).assert_success();
    bootstrap(&sandbox, &[]).assert_success().assert_contains("variant `Ours`");
    assert_eq!(emulator.stack_parameters(TOOLKIT)["BootstrapVariant"], "Ours");

    bootstrap(&sandbox, &["--force"]).assert_success();
    bootstrap(&sandbox, &["--template", "old.json"])
        .assert_success()
        .assert_contains("newer than 30");
    assert_eq!(emulator.outputs(TOOLKIT)["BootstrapVersion"], "34");

    bootstrap(&sandbox, &["--template", "old.json", "--force"]).assert_success();
    assert_eq!(emulator.outputs(TOOLKIT)["BootstrapVersion"], "30");
}

#[test]
fn deployment_flags_reach_cloudformation() {
    let emulator = Emulator::start();
    let relay = Relay::start(emulator.url());
    let sandbox = Sandbox::new().using(relay.url());
    let role = "arn:aws:iam::123456789012:role/admin";

    bootstrap(&sandbox, &["--no-execute"]).assert_success();
    assert_eq!(emulator.stack_status(TOOLKIT).unwrap(), "REVIEW_IN_PROGRESS");
    bootstrap(&sandbox, &["--no-import-existing-resources", "--express", "-r", role])
        .assert_success();

    let sets = relay.requests_for("CreateChangeSet");
    assert_eq!(sets[0].param("ImportExistingResources").unwrap(), "true");
    assert_ne!(sets[1].param("ImportExistingResources").as_deref(), Some("true"));
    assert_eq!(sets[1].param("DeploymentConfig.Mode").unwrap(), "EXPRESS");
    assert_eq!(sets[1].param("RoleARN").unwrap(), role);
    assert_eq!(relay.count("AssumeRole"), 0);
}

#[test]
fn one_failing_environment_does_not_stop_the_others() {
    let (emulator, sandbox) = start();
    bootstrap(&sandbox, &["aws://999999999999/us-east-1"])
        .assert_failure()
        .assert_contains("999999999999");
    assert_eq!(emulator.stack_status(TOOLKIT).unwrap(), "CREATE_COMPLETE");
}

#[test]
fn mistakes_are_named_and_change_nothing() {
    let (emulator, sandbox) = start();
    sandbox.write_json("bare.json", &topic());
    sandbox.write("empty.yaml", "Resources: {}");
    for (flags, message) in [
        (&["--trust", "111111111111"][..], "--cloudformation-execution-policies"),
        (&["--trust-for-lookup", "1", "--untrust", "1"], "both trusted and untrusted"),
        (&["--qualifier", "much-too-long"], "1 to 10 letters"),
        (&["--cpb", "a policy"], "not the name of an IAM policy"),
        (&["--cpb", "fence", "--epb"], "--example-permissions-boundary"),
        (&["--bootstrap-kms-key-id", "k", "--bootstrap-customer-key"], "--bootstrap-kms-key-id"),
        (&["--template", "bare.json", "--qualifier", "q"], "no parameter Qualifier"),
        (&["--template", "empty.yaml"], "no resources"),
        (&["--template", "absent.yaml"], "absent.yaml"),
        (&["us-east-1"], "aws://ACCOUNT/REGION"),
        (&["aws://*/us-east-1"], "there is no app here"),
    ] {
        bootstrap(&sandbox, flags).assert_failure().assert_stderr_contains(message);
    }
    sandbox.kumiki(["bootstrap"]).assert_failure().assert_contains("aws://ACCOUNT/REGION");
    let legacy = sandbox.kumiki_command(["bootstrap", HERE]).env("CDK_LEGACY_BOOTSTRAP", "1");
    legacy.run().assert_failure().assert_contains("npx aws-cdk@2");
    assert_eq!(emulator.stack(TOOLKIT), None);
}
