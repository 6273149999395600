use kumiki_cdk::applicationautoscaling::{PredefinedMetric, TargetTracking};
use kumiki_cdk::ecs::{
    CapacityShare, CircuitBreaker, Cluster, Container, ContainerInsights, ContainerOverride,
    EfsVolume, Exec, FargateService, FargateTaskDefinition, HealthCheck, Image, Logging, RunTask,
    Secret, Until, Volume,
};
use kumiki_cdk::elasticloadbalancingv2::{
    ApplicationListener, ApplicationLoadBalancer, ApplicationTargetGroup,
};
use kumiki_cdk::events::{Delivery, Pattern, Rule, field};
use kumiki_cdk::{ImageAsset, cloudwatch::Alarm, ecr, prelude::*, secretsmanager, sqs, ssm};

use super::file;

pub fn build(app: &App) {
    let base = app.add("Base", Stack::new());
    let cluster = Cluster::new()
        .container_insights(ContainerInsights::Enhanced)
        .fargate_capacity_providers(true)
        .exec(Exec::new().logging(false));
    let cluster = base.add("Cluster", cluster);
    let images = base.add("Images", ecr::Repository::new());

    let stack = app.add("Main", Stack::new());
    let login = stack.add("Login", secretsmanager::Secret::new());
    let mode = stack.add("Mode", ssm::StringParameter::new("live"));
    let task = FargateTaskDefinition::new().cpu(512).memory_mib(1024);
    let files = EfsVolume::new("fs-1").transit_encryption(true).access_point("fsap-1").iam(true);
    let task = stack.add("Task", task.volume(Volume::efs("files", files)));
    let setup = Container::new(Image::repository(&images, "v1")).essential(false);
    let setup = task.add_container("setup", setup);
    let web = Container::new(ImageAsset::new(file("image")))
        .port(8080)
        .secret("PASSWORD", Secret::field(&login, "password"))
        .secret("MODE", &mode)
        .logging(Logging::cloudwatch("web"))
        .health_check(HealthCheck::shell("test -f /ready"))
        .mount("files", "/files")
        .wait_for(&setup, Until::Succeeded);
    task.add_container("web", web);
    let admin = Container::new(Image::private_registry("example.com/admin:2", &login)).port(9000);
    let admin = task.add_container("admin", admin);
    let jobs = stack.add("Jobs", sqs::Queue::new());
    admin.add_env("QUEUE", jobs.url());
    jobs.grant_send(&task);

    let service = FargateService::new(&cluster, &task)
        .circuit_breaker(CircuitBreaker::RollBack)
        .exec(true)
        .capacity(CapacityShare::fargate().base(1).weight(1))
        .capacity(CapacityShare::fargate_spot().weight(3));
    let service = stack.add("Service", service);
    let balancer = stack.add("Balancer", ApplicationLoadBalancer::new(cluster.vpc()));
    let group = ApplicationTargetGroup::new().port(80);
    let listener = balancer.add_listener("Web", ApplicationListener::new().port(80));
    let web = listener.add_targets("Web", group.clone().target(&service));
    let listener = balancer.add_listener("Admin", ApplicationListener::new().port(8080));
    listener.add_targets("Admin", group.target(&service.target(&admin, 9000)));

    let count = service.scale_task_count(1..=10);
    let cpu = TargetTracking::predefined(PredefinedMetric::EcsServiceAverageCpu, 60.0);
    count.scale_to_track("Cpu", cpu);
    count.scale_to_track("Requests", TargetTracking::requests_per_target(&web, 500.0));
    stack.add("Memory", Alarm::new(service.metric_memory_utilization(), 90.0, 2));
    stack.add("Busy", Alarm::new(cluster.metric_cpu_reservation(), 90.0, 2));

    let key = ContainerOverride::new("web").command(["convert"]).env("KEY", field("$.detail.key"));
    let run = RunTask::new(&cluster, &task).container_override(key);
    let rule = Rule::new().pattern(Pattern::new().source(["aws.s3"]));
    stack.add("Uploads", rule.target(&Delivery::to(&run).retry_attempts(2)));
}
