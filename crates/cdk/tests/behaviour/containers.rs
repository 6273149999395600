//! What the constructs of ECR and ECS refuse, and where they do more than aws-cdk-lib.

use kumiki_cdk::ecr::{LifecycleRule, Repository};
use kumiki_cdk::ecs::*;
use kumiki_cdk::iam::{Principal, Role};
use kumiki_cdk::network::{SubnetKind, SubnetRef, Subnets, Topology};
use kumiki_cdk::{assertions::Template, assertions::containing, prelude::*};

use crate::{app, assert_problems, warnings};

fn nginx() -> Container {
    Container::new(Image::registry("nginx"))
}

fn vpc(id: &str) -> Topology {
    let subnet = |kind| ["a", "b"].map(|zone| SubnetRef::new(format!("subnet-{zone}"), zone, kind));
    Topology::new(id, [SubnetKind::Public, SubnetKind::Private].into_iter().flat_map(subnet))
}

#[test]
fn a_repository_refuses_what_ecr_would() {
    let (app, stack) = app();
    let with = |rules: [LifecycleRule; 2]| {
        rules.into_iter().fold(Repository::new(), Repository::lifecycle_rule)
    };
    let rule = || LifecycleRule::keep_last(1);
    stack.add("Name", Repository::new().name("Shop"));
    stack.add("Arn", Repository::existing_arn("arn:aws:ecr:eu-west-1:111111111111:image/a"));
    stack.add("Old", Repository::existing("old")).add_lifecycle_rule(rule());
    stack.add("Twice", with([rule(), rule()]));
    stack.add("Tie", with(["a", "b"].map(|tag| rule().tag_prefix(tag).priority(1))));
    stack.add("Kept", Repository::new().empty_on_delete(true));
    assert_problems(
        &app,
        &[
            ("Main/Name", "lowercase letters and digits"),
            ("Main/Arn", "ends in `:repository/`"),
            ("Main/Old", "cannot take a lifecycle rule"),
            ("Main/Twice", "only one lifecycle rule can be about all images"),
            ("Main/Tie", "two lifecycle rules have the priority 1"),
            ("Main/Kept", "needs `removal_policy"),
        ],
    );
}

#[test]
fn a_fargate_task_must_fit_fargate() {
    let (app, stack) = app();
    let add = |id, task: FargateTaskDefinition, container| {
        stack.add(id, task).add_container("app", container);
    };
    let task = FargateTaskDefinition::new;
    add("Cpu", task().cpu(300), nginx());
    add("Memory", task().cpu(1024), nginx());
    add("Volume", task().volume(Volume::host("data", "/data")), nginx());
    add("Gpu", task(), nginx().gpus(1));
    add("Driver", task(), nginx().logging(Logging::driver(LogDriver::JsonFile)));
    add("Greedy", task(), nginx().cpu(512).memory_mib(1024));
    assert_problems(
        &app,
        &[
            ("Main/Cpu", "`cpu` must be one of [256, 512"),
            ("Main/Memory", "from 2048 to 8192 in steps of 1024, not 512"),
            ("Main/Volume", "must be scratch or EFS"),
            ("Main/Gpu/app", "cannot have `gpus`"),
            ("Main/Driver/app", "does not have the log driver JsonFile"),
            ("Main/Greedy", "a `cpu` of 512 in all, and it has 256"),
            ("Main/Greedy/app", "more memory than the 512 MiB"),
        ],
    );
}

#[test]
fn the_containers_of_a_task_must_agree() {
    let (app, stack) = app();
    let task = |id| stack.add(id, FargateTaskDefinition::new());
    let (both, other) = (task("Both"), task("Other").add_container("app", nginx()));
    let first = both.add_container("first", nginx());
    both.add_container("health", nginx().wait_for(&first, Until::Healthy));
    both.add_container("exit", nginx().wait_for(&first, Until::Complete));
    both.add_container("stranger", nginx().wait_for(&other, Until::Started));
    both.add_container("mount", nginx().mount("data", "/data").name("first"));
    task("Empty");
    task("Idle").add_container("app", nginx().essential(false));
    assert_problems(
        &app,
        &[
            ("Main/Both/health", "has no health check"),
            ("Main/Both/exit", "needs `essential(false)`"),
            ("Main/Both/stranger", "another container of the same task"),
            ("Main/Both/mount", "not a volume of its task"),
            ("Main/Both", "two containers are named \"first\""),
            ("Main/Empty", "call `add_container`"),
            ("Main/Idle", "must be essential"),
        ],
    );
}

#[test]
fn a_service_must_suit_its_task_and_its_cluster() {
    let (app, stack) = app();
    let cluster = stack.add("Cluster", Cluster::new().vpc(&vpc("vpc-1")));
    let bridged = stack.add("Bridged", Ec2TaskDefinition::new());
    bridged.add_container("app", nginx().memory_mib(256));
    let daemon = || Ec2Service::new(&cluster, &bridged).daemon(true);
    stack.add("Kind", FargateService::new(&cluster, &bridged));
    stack.add("Count", daemon().desired_count(2));
    stack.add("Subnets", daemon().subnets(Subnets::public()));
    stack.add("Stuck", daemon().min_healthy_percent(100));
    stack.add("Portless", ApplicationLoadBalancedEc2Service::from_task(&bridged).cluster(&cluster));
    cluster.set_default_capacity([CapacityShare::fargate()]);
    assert_problems(
        &app,
        &[
            ("Main/Kind", "must be a `FargateTaskDefinition`"),
            ("Main/Count", "takes no count"),
            ("Main/Subnets", "only a task in the network mode `AwsVpc`"),
            ("Main/Stuck", "100 and 100, must differ"),
            ("Main/Portless/Service", "call the container's `port` first"),
            ("Main/Cluster", "is not a capacity provider of the cluster"),
            ("Main/Portless/Service", "has no instances"),
        ],
    );
}

#[test]
fn a_pattern_never_lands_in_the_cluster_of_another_vpc() {
    let (app, stack) = app();
    let web = || ApplicationLoadBalancedFargateService::new(nginx());
    stack.add("First", web().vpc(&vpc("vpc-1")));
    stack.add("Same", web().vpc(&vpc("vpc-1")));
    stack.add("Second", web().vpc(&vpc("vpc-2")));
    assert_problems(&app, &[("Main/Second", "is in another VPC; give this a `cluster`")]);
}

#[test]
fn whoever_runs_a_task_can_pass_an_execution_role_that_is_made_later() {
    let (_app, stack) = app();
    let runner = stack.add("Runner", Role::new(Principal::service("lambda.amazonaws.com")));
    let task = stack.add("Task", FargateTaskDefinition::new());
    task.grant_run(&runner);
    task.add_container("app", nginx().logging(Logging::cloudwatch("app")));

    let role = stack.resolve(task.execution_role().arn());
    let pass = containing([json!({ "Action": "iam:PassRole", "Resource": role })]);
    let expected = json!({ "PolicyDocument": { "Statement": pass } });
    Template::of(&stack).has_properties("AWS::IAM::Policy", expected);
}

#[test]
fn an_image_that_is_in_ecr_by_name_alone_is_warned_about() {
    let (app, stack) = app();
    let image = Image::registry("111111111111.dkr.ecr.eu-west-1.amazonaws.com/web:1");
    stack.add("Task", FargateTaskDefinition::new()).add_container("app", Container::new(image));
    assert!(warnings(&app)[0].starts_with("/Main/Task/app: nothing allows pulling"));
}

/// The function runs with the real boto3, against a server whose one task takes a while to stop.
#[cfg(feature = "autoscaling")]
#[test]
fn an_instance_is_let_go_only_once_its_tasks_have_stopped() {
    use kumiki_testkit::{Response, Sandbox, Server, python};

    const INVOKE: &str = "import json, sys, index
index.PAUSE_SECONDS = 0
for notice in sys.argv[1:]: index.lambda_handler({'Records': [{'Sns': {'Message': notice}}]}, None)";
    let (app, stack) = app();
    stack
        .add("Cluster", Cluster::new().vpc(&vpc("vpc-1")))
        .add_capacity("Fleet", Capacity::new("t3.small"));
    let deployed = crate::handlers::Deployed::of(&app);
    let function = deployed.properties("DrainECSHookFunction", "AWS::Lambda::Function");

    let aws = Server::start(|request| {
        let reply = match request.action.as_str() {
            "ListContainerInstances" => r#"{"containerInstanceArns":["instance"]}"#,
            "ListTasks" if request.text().contains("STOPPED") => r#"{"taskArns":["task"]}"#,
            "ListTasks" => r#"{"taskArns":[]}"#,
            "DescribeTasks" if request.nth == 1 => r#"{"tasks":[{"lastStatus":"DEACTIVATING"}]}"#,
            "DescribeTasks" => r#"{"tasks":[{"lastStatus":"STOPPED"}]}"#,
            "CompleteLifecycleAction" => "<Response><CompleteLifecycleActionResult/></Response>",
            _ => "{}",
        };
        Response::new(200, reply)
    });
    let mut sandbox = Sandbox::new().using(aws.url());
    sandbox.set_env("AWS_DEFAULT_REGION", "us-east-1");
    sandbox.write("index.py", function["Code"]["ZipFile"].as_str().unwrap());
    let notice = json!({
        "EC2InstanceId": "i-1",
        "AutoScalingGroupName": "fleet",
        "LifecycleHookName": "drain",
        "LifecycleActionToken": "0".repeat(36),
    });
    let test = json!({ "Event": "autoscaling:TEST_NOTIFICATION" });
    let run = sandbox.command(python()).env("CLUSTER", "shop").args(["-B", "-c", INVOKE]);
    run.args([test.to_string(), notice.to_string()]).run().assert_success();

    let mut actions = aws.actions();
    actions.retain(|action| !action.starts_with("List"));
    let expected = [
        "UpdateContainerInstancesState",
        "DescribeTasks",
        "DescribeTasks",
        "CompleteLifecycleAction",
    ];
    assert_eq!(actions, expected);
}

#[test]
fn discovery_needs_a_namespace_and_a_port() {
    use kumiki_cdk::servicediscovery::{Namespace, RecordType};
    let (app, stack) = app();
    let cluster = stack.add("Cluster", Cluster::new().vpc(&vpc("vpc-1")));
    let task = stack.add("Task", FargateTaskDefinition::new());
    let container = task.add_container("app", nginx());
    let service = || FargateService::new(&cluster, &task);
    stack.add("Early", service().cloud_map(CloudMap::new()));
    cluster.add_default_namespace(Namespace::private_dns("shop.local", cluster.vpc()));
    let mesh = stack.add("Mesh", Namespace::http("mesh"));
    stack.add("Http", service().cloud_map(CloudMap::new().namespace(&mesh)));
    stack.add("Srv", service().cloud_map(CloudMap::new().record_type(RecordType::Srv)));
    stack.add("Plain", service().cloud_map(CloudMap::new().target(&container, 80)));
    stack.add("Port", service().service_connect(ServiceConnect::new().port(ConnectPort::new("a"))));
    assert_problems(
        &app,
        &[
            ("Main/Early", "call its `add_default_namespace` first"),
            ("Main/Http/CloudmapService", "an HTTP namespace has no DNS records"),
            ("Main/Srv", "no such port for an `Srv` record"),
            ("Main/Plain", "only an `Srv` record has a `target`"),
            ("Main/Port", "no port named \"a\""),
        ],
    );
}

#[test]
fn a_connection_that_can_get_no_rule_is_warned_of() {
    use kumiki_cdk::network::{Connectable, Peer, Port, SecurityGroup};
    let (app, stack) = app();
    let cluster = stack.add("Cluster", Cluster::existing("old", &vpc("vpc-1")));
    let task = stack.add("Task", Ec2TaskDefinition::new());
    task.add_container("app", nginx().memory_mib(256));
    let add = |id| stack.add(id, Ec2Service::new(&cluster, &task));
    add("Alone");
    add("Closed").allow_port_from(&Peer::any_ipv4(), Port::tcp(80));
    cluster.connections().add_security_group(&stack.add("Hosts", SecurityGroup::existing("sg-1")));
    add("Open").allow_port_from(&Peer::any_ipv4(), Port::tcp(80));
    let found = warnings(&app);
    assert_eq!(found.len(), 1, "{found:?}");
    assert!(found[0].contains("its connections got no rules"), "{found:?}");
}
