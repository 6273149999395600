//! Entries for the task definitions of ECS, and their containers.

use kumiki_cdk::ecr::RepositoryRef;
use kumiki_cdk::ecs::*;
use kumiki_cdk::iam::RoleRef;
use kumiki_cdk::{secretsmanager, ssm};

use super::case::{Case, Draft};
use super::choices::*;

/// A task that was added, in a type of its own for each launch type.
#[derive(Clone)]
pub struct Task<L>(pub TaskDefinitionRef, L);

pub fn image(case: &Case) -> Both<Image> {
    let image = match case.below(4) {
        0 => {
            let repository = case.some::<RepositoryRef>();
            repository.map(|it| Image::repository(&it, "v2")).within("EcrRepository($, 'v2')")
        }
        _ => case.text(plain(["nginx:1"])).map(Image::registry).within("Registry($)"),
    };
    image.within("aws_ecs.ContainerImage.from$")
}

fn secret(case: &Case) -> Both<Secret> {
    let own = || case.add(secretsmanager::Secret::new(), "new aws_secretsmanager.Secret($)");
    let secret = match case.below(4) {
        0 => own().map(|it| Secret::from(&it)).within("SecretsManager($)"),
        1 => own().map(|it| Secret::field(&it, "key")).within("SecretsManager($, 'key')"),
        2 => (own().map(|it| Secret::at_stage(&it, "AWSPREVIOUS", None)))
            .within("SecretsManagerVersion($, { versionStage: 'AWSPREVIOUS' })"),
        _ => {
            let js = "new aws_ssm.StringParameter($, { stringValue: 'x' })";
            let parameter = case.add(ssm::StringParameter::new("x"), js);
            parameter.map(|it| Secret::from(&it)).within("SsmParameter($)")
        }
    };
    secret.within("aws_ecs.Secret.from$")
}

fn logging(case: &Case) -> Both<Logging> {
    if case.one_in(5) {
        let secret = secret(case);
        let splunk = Logging::driver(LogDriver::Splunk).option("splunk-url", "https://logs");
        let options = format!(
            "options: {{ 'splunk-url': 'https://logs' }}, secretOptions: {{ t: {} }}",
            secret.js
        );
        let js = format!("new aws_ecs.GenericLogDriver({{ logDriver: 'splunk', {options} }})");
        return both(splunk.secret_option("t", secret.rust), js);
    }
    let draft = case.describe(Logging::cloudwatch("app")).with("streamPrefix: 'app'").odds(2);
    let draft = match case.below(2) {
        0 => draft.link("logGroup", CloudWatchLogging::log_group),
        _ => draft.set("logRetention", super::logs::retention(), CloudWatchLogging::retention),
    };
    let buffer = spelt([(25, "{ mode: 'non-blocking', maxBufferSize: Size.mebibytes(25) }")]);
    (draft.odds(4))
        .set("datetimeFormat", plain(["%Y"]), CloudWatchLogging::datetime_format)
        .set("multilinePattern", plain(["^INFO"]), CloudWatchLogging::multiline_pattern)
        .set("...", buffer, |it, size| it.blocking(false).buffer_mib(size))
        .done()
        .map(Logging::from)
        .within("aws_ecs.LogDrivers.awsLogs($)")
}

fn health_check(case: &Case) -> Both<HealthCheck> {
    let start = case.draw(spelt([
        (HealthCheck::shell("exit 0"), "command: ['exit 0']"),
        (HealthCheck::exec(["/check", "-q"]), "command: ['/check', '-q']"),
    ]));
    (case.describe(start.rust).with(start.js).odds(2))
        .set("interval", seconds([10, 60]).or_wrong(seconds([4, 301])), HealthCheck::interval)
        .set("timeout", seconds([2, 20]).or_wrong(seconds([1])), HealthCheck::timeout)
        .set("retries", plain([5]), HealthCheck::retries)
        .set("startPeriod", seconds([0, 90]), HealthCheck::start_period)
        .done()
}

/// The settings that the patterns of aws-cdk-lib take too.
pub fn basics<'c, 'a>(case: &'c Case<'a>) -> Draft<'c, 'a, Container> {
    let image = image(case);
    (case.describe(Container::new(image.rust)).with(format!("image: {}", image.js)))
        .set(
            "environment",
            || case.text(plain(["1"])).within("{ A: $ }"),
            |it, value| it.env("A", value),
        )
        .set("secrets", || secret(case).within("{ S: $ }"), |it, secret| it.secret("S", secret))
}

fn container(case: &Case, mode: NetworkMode, is_fargate: bool) -> Both<Container> {
    let restart = "{ restartIgnoredExitCodes: [0], restartAttemptPeriod: Duration.seconds(90) }";
    let policy =
        RestartPolicy::new().ignored_exit_codes([0]).min_uptime(std::time::Duration::from_secs(90));
    let linux = || {
        let js = format!(
            "new aws_ecs.LinuxParameters({}, '{}', {{ initProcessEnabled: true }})",
            case.stack().js,
            case.id()
        );
        both(LinuxParameters::new().init_process(true), js)
    };
    let limit = spelt([(1024, "[{ name: 'nofile', softLimit: 1024, hardLimit: 4096 }]")]);
    let control = spelt([("9", "[{ namespace: 'net.core.somaxconn', value: '9' }]")]);
    let mut ports = vec![
        (PortMapping::tcp(80), "{ containerPort: 80 }"),
        (PortMapping::tcp(81).host_port(81), "{ containerPort: 81, hostPort: 81 }"),
    ];
    if mode == NetworkMode::Bridge {
        ports.push((PortMapping::tcp(80).host_port(8080), "{ containerPort: 80, hostPort: 8080 }"));
    }
    let draft = basics(case)
        .always("portMappings", || case.draw(spelt(ports)).within("[$]"), Container::port)
        .odds(2)
        .set("logging", || logging(case), Container::logging)
        .odds(8)
        .set("containerName", || case.draw(plain([case.id()])), Container::name)
        .set("cpu", plain([0, 128]), Container::cpu)
        .set("command", plain([["serve", "--fast"]]), Container::command)
        .set("entryPoint", plain([["/init"]]), Container::entry_point)
        .set("workingDirectory", plain(["/app"]), Container::working_directory)
        .set("user", plain(["app:app"]), Container::user)
        .set("readonlyRootFilesystem", flag(), Container::read_only_root)
        .set("interactive", flag(), Container::interactive)
        .set("pseudoTerminal", flag(), Container::pseudo_terminal)
        .set("versionConsistency", spelt([(true, "'enabled'")]), Container::version_consistency)
        .set("startTimeout", seconds([30]), Container::start_timeout)
        .set("stopTimeout", seconds([60]), Container::stop_timeout)
        .set("healthCheck", || health_check(case), Container::health_check)
        .set("...", spelt([(policy, restart)]), Container::restart_policy)
        .set("linuxParameters", linux, Container::linux)
        .set("dockerLabels", spelt([("web", "{ tier: 'web' }")]), |it, tier| it.label("tier", tier))
        .set("ulimits", limit, |it, soft| it.ulimit(Ulimit::OpenFiles, soft, 4096))
        .set("systemControls", control, |it, value| it.sysctl("net.core.somaxconn", value))
        .set("memoryReservationMiB", plain([128]), Container::memory_reservation_mib);
    if is_fargate {
        return draft.set("memoryLimitMiB", plain([256]), Container::memory_mib).done();
    }
    let host = spelt([("10.0.0.9", "{ db: '10.0.0.9' }")]);
    draft
        .set("hostname", plain(["box"]), Container::hostname)
        .set("dnsServers", plain([["10.0.0.2"]]), Container::dns_servers)
        .set("dnsSearchDomains", plain([["corp"]]), Container::dns_search_domains)
        .set("privileged", flag(), Container::privileged)
        .set("gpuCount", plain([0, 1]), Container::gpus)
        .set("extraHosts", host, |it, address| it.extra_host("db", address))
        .always("memoryLimitMiB", plain([256]), Container::memory_mib)
        .done()
}

fn shared<'c, 'a, L: Launch>(case: &'c Case<'a>) -> Draft<'c, 'a, TaskDefinition<L>> {
    case.describe(TaskDefinition::new())
        .set("family", || case.text(plain(["shop"])), TaskDefinition::family)
        .odds(6)
        .link::<RoleRef>("taskRole", TaskDefinition::task_role)
        .link::<RoleRef>("executionRole", TaskDefinition::execution_role)
        .odds(4)
}

fn with_containers<L: Launch>(case: &Case, task: Both<TaskDefinitionRef>) -> Both<Task<L>> {
    for id in ["app", "side"].into_iter().take(1 + case.below(2)) {
        let container = container(case, task.rust.network_mode(), task.rust.is_fargate());
        task.rust.add_container(id, container.rust);
        case.write(format!("{}.addContainer('{id}', {})", task.js, container.js));
    }
    case.output(&task, &[("taskDefinitionArn", TaskDefinitionRef::arn)]);
    if case.one_in(4) {
        let role = case.some::<RoleRef>();
        task.rust.grant_run(&role.rust);
        case.write(format!("{}.grantRun({})", task.js, role.js));
    }
    task.map(|task| Task(task, L::default()))
}

pub fn fargate_task(case: &Case) -> Both<Task<Fargate>> {
    let size = spelt([((1024, 3072), "{ cpu: 1024, memoryLimitMiB: 3072 }")]);
    let arm =
        spelt([(CpuArchitecture::Arm64, "{ cpuArchitecture: aws_ecs.CpuArchitecture.ARM64 }")]);
    let task = shared::<Fargate>(case)
        .set("...", size, |it, (cpu, memory)| it.cpu(cpu).memory_mib(memory))
        .set("ephemeralStorageGiB", plain([21, 200]).or_wrong(plain([20])), |it, size| {
            it.ephemeral_storage_gib(size)
        })
        .set("runtimePlatform", arm, |it, architecture| it.architecture(architecture))
        .set(
            "volumes",
            spelt([(Volume::scratch("tmp"), "[{ name: 'tmp' }]")]),
            TaskDefinition::volume,
        )
        .add("aws_ecs.FargateTaskDefinition");
    with_containers(case, task)
}

pub fn ec2_task(case: &Case) -> Both<Task<Ec2>> {
    let modes = [
        (NetworkMode::AwsVpc, "AWS_VPC"),
        (NetworkMode::Host, "HOST"),
        (NetworkMode::Bridge, "BRIDGE"),
    ];
    let sharing = || spelt([(Sharing::Task, "'task'"), (Sharing::Host, "'host'")]);
    let docker = DockerVolume::new("local").shared(true).autoprovision(true).option("o", "bind");
    let volumes = spelt([
        (Volume::host("v", "/var/data"), "[{ name: 'v', host: { sourcePath: '/var/data' } }]"),
        (
            Volume::docker("v", docker),
            "[{ name: 'v', dockerVolumeConfiguration: \
             { driver: 'local', scope: 'shared', autoprovision: true, driverOpts: { o: 'bind' } } }]",
        ),
    ]);
    let member =
        spelt([("attribute:a == b", "[aws_ecs.PlacementConstraint.memberOf('attribute:a == b')]")]);
    let task = shared::<Ec2>(case)
        .set("pidMode", sharing(), TaskDefinition::pid_mode)
        .set("ipcMode", sharing(), |it, mode| it.ipc_mode(mode))
        .set("volumes", volumes, TaskDefinition::volume)
        .set("placementConstraints", member, |it, query| it.member_of(query))
        .odds(2)
        .set("networkMode", members("aws_ecs.NetworkMode", modes), |it, mode| it.network_mode(mode))
        .add("aws_ecs.Ec2TaskDefinition");
    with_containers(case, task)
}
