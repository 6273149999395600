//! examples/web-service. The emulator keeps its resources as records and runs none of them, so this
//! shows that they deploy in order and that their references resolve, not that AWS accepts them.

use kumiki_testkit::{ASSET_REPOSITORY, Emulator, Sandbox, repository};
use serde_json::json;

use super::{DEPLOY, example};

const STACK: &str = "WebService";
const TEMPLATE: &str = "cdk.out/WebService.template.json";

/// Adds the server's folder, and a stand-in for docker that notes its calls in `calls`.
fn with_server(mut sandbox: Sandbox, emulator: &Emulator) -> Sandbox {
    let source = repository().join("examples/web-service");
    for file in ["server/Dockerfile", "server/src/main.rs"] {
        sandbox.write(file, sandbox.read(source.join(file)));
    }
    let calls = sandbox.write("calls", "");
    sandbox.set_env("CALLS", calls);
    sandbox.set_env("CDK_DOCKER", repository().join("tests/fixtures/images/docker"));
    sandbox.using(emulator.url())
}

/// Follows the references from the service to the pushed image, the database and the balancer.
fn assert_wired(sandbox: &Sandbox, emulator: &Emulator) {
    let (created, template) = (emulator.resources(STACK), sandbox.read_json(TEMPLATE));
    let declared = template["Resources"].as_object().unwrap();
    assert!(declared.keys().all(|id| created.contains_key(id)), "{created:#?}");
    let only = |kind: &str| {
        let mut all = declared.iter().filter(|(_, resource)| resource["Type"] == kind);
        created[all.next().unwrap().0].as_str()
    };

    let cluster = only("AWS::ECS::Cluster");
    let wanted = json!({ "cluster": cluster, "services": [only("AWS::ECS::Service")] });
    let service = &emulator.json("ecs", "DescribeServices", &wanted)["services"][0];
    let group = only("AWS::ElasticLoadBalancingV2::TargetGroup");
    let target = json!({ "containerName": "web", "containerPort": 8080, "targetGroupArn": group });
    assert_eq!(service["loadBalancers"], json!([target]));

    let wanted = json!({ "taskDefinition": service["taskDefinition"] });
    let task = emulator.json("ecs", "DescribeTaskDefinition", &wanted);
    let container = &task["taskDefinition"]["containerDefinitions"][0];
    let image = container["image"].as_str().unwrap();
    assert!(image.contains(ASSET_REPOSITORY), "{image}");
    assert!(sandbox.read("calls").contains(&format!("push|{image}\n")), "{image}");

    let host = container["environment"][0]["value"].as_str().unwrap();
    assert!(host.starts_with(only("AWS::RDS::DBInstance")), "{host}");
    // The emulator leaves the keys of a secret as CloudFormation spells them.
    let password = container["secrets"][1]["ValueFrom"].as_str().unwrap();
    assert!(password.contains(only("AWS::SecretsManager::Secret")), "{password}");
    assert!(password.starts_with("arn:") && password.ends_with(":password::"), "{password}");

    let outputs = emulator.outputs(STACK);
    let is_address = |url: &String| url.starts_with("http://") && url.ends_with(".amazonaws.com");
    assert!(outputs.values().any(is_address), "{outputs:?}");
}

#[test]
fn kumiki_deploys_it_and_its_typescript_twin_changes_nothing() {
    let emulator = Emulator::bootstrapped();
    let rust = with_server(example("web-service", "web-by-kumiki"), &emulator);
    rust.kumiki(DEPLOY).assert_success();
    assert_wired(&rust, &emulator);

    let twin = with_server(Sandbox::with_app("bench/web-service").without_validation(), &emulator);
    twin.link_node_modules();
    let diff = ["diff", "--method", "template", "--fail", "--no-version-reporting"];
    twin.kumiki_command(diff).args(["--app", "tsx app.ts"]).run().assert_success();
    assert_eq!(rust.read_json(TEMPLATE), twin.read_json(TEMPLATE));

    rust.kumiki(["destroy", "--all", "--force"]).assert_success();
    assert_eq!(emulator.stack_status(STACK), None);
}

#[test]
fn the_official_cli_deploys_it() {
    let emulator = Emulator::bootstrapped();
    let sandbox = with_server(example("web-service", "web-by-cdk"), &emulator);
    sandbox.official(DEPLOY).assert_success();
    assert_wired(&sandbox, &emulator);
}
