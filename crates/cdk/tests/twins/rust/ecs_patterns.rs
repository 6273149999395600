use kumiki_cdk::ecs::{
    ApplicationLoadBalancedFargateService, Container, Image, NetworkLoadBalancedFargateService,
    ScheduledFargateTask,
};
use kumiki_cdk::{ec2, events::Schedule, prelude::*, route53::HostedZone};

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new());
    let vpc = stack.add("Network", ec2::Vpc::new().restrict_default_security_group(false));
    let zone = stack.add("Zone", HostedZone::public("example.com"));
    let nginx = Container::new(Image::registry("nginx"));

    let site = ApplicationLoadBalancedFargateService::new(nginx.clone().port(8080).env("A", "1"))
        .vpc(&vpc)
        .task(|task| task.cpu(1024).memory_mib(2048))
        .service(|service| service.desired_count(3))
        .domain("www.example.com", &zone)
        .https(true)
        .redirect_http(true);
    stack.add("Site", site);
    let proxy = NetworkLoadBalancedFargateService::new(nginx.clone()).vpc(&vpc).public(false);
    stack.add("Proxy", proxy.domain("proxy.example.com", &zone).cname(true));
    let nightly = ScheduledFargateTask::new(Schedule::expression("rate(1 day)"), nginx);
    stack.add("Nightly", nightly.vpc(&vpc).run(|run| run.count(2)));
}
