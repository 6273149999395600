//! Entries for the patterns of ECS.

use kumiki_cdk::Maybe;
use kumiki_cdk::certificatemanager::Certificate;
use kumiki_cdk::ecs::*;
use kumiki_cdk::elasticloadbalancingv2::{
    ApplicationProtocol, NetworkLoadBalancerRef, ProtocolVersion,
};
use kumiki_cdk::events::Schedule;

use super::case::{ACCOUNT, Case, Draft};
use super::choices::*;
use super::ecs_services::{Form, deployment, vpc};
use super::ecs_tasks::{Task, basics};

/// A pattern with its container or task, its cluster and its service's settings.
fn balanced<'c, 'a, B: Clone, L: Form>(
    case: &'c Case<'a>,
) -> Draft<'c, 'a, LoadBalancedService<B, L>> {
    let start = if case.one_in(3) {
        case.some::<Task<L>>()
            .map(|task| LoadBalancedService::from_task(&task.0))
            .within("taskDefinition: $")
    } else {
        let container = (basics(case)
            .set("containerPort", plain([8080]), |it, port: u16| it.port(port)))
        .set("containerName", plain(["api"]), Container::name)
        .set("enableLogging", plain([false]), |it, _| it.logging(Logging::none()));
        let memory = (L::NAME == "Ec2").then_some(512);
        let js = if memory.is_some() {
            "memoryLimitMiB: 512, taskImageOptions: $"
        } else {
            "taskImageOptions: $"
        };
        container
            .done()
            .map(|it| LoadBalancedService::new(it.maybe(memory, Container::memory_mib)))
            .within(js)
    };
    let mut settings = String::new();
    let pattern = start.rust.service(|service| {
        let service = deployment(case.describe(service)).done();
        settings = service.js;
        service.rust
    });
    let arn = format!("arn:aws:acm:us-east-1:{ACCOUNT}:certificate/1");
    let certificate = || {
        let js = format!("aws_certificatemanager.Certificate.fromCertificateArn($, '{arn}')");
        let certificate = case.add(Certificate::existing(&arn), &js);
        certificate.within("{ certificate: $, listenerCertificate: $ }")
    };
    let draft = (case.describe(pattern).with(start.js).with(format!("...{settings}")))
        .set("publicLoadBalancer", flag(), LoadBalancedService::public)
        .set("listenerPort", plain([8443]), LoadBalancedService::listener_port)
        .set("...", certificate, |it, certificate| it.certificate(&certificate));
    match case.below(3) {
        0 if L::NAME == "Fargate" => draft.odds(2).set("vpc", || vpc(case), |it, vpc| it.vpc(&vpc)),
        _ => draft.always("cluster", || L::cluster(case), |it, cluster| it.cluster(&cluster)),
    }
    .odds(4)
}

fn application<L: Form>(case: &Case) {
    let https = spelt([(ApplicationProtocol::Https, "'HTTPS'")]);
    balanced::<_, L>(case)
        .set("loadBalancerName", plain(["front"]), LoadBalancedService::load_balancer_name)
        .set(
            "idleTimeout",
            seconds([120]).or_wrong(seconds([4001])),
            LoadBalancedService::idle_timeout,
        )
        .set("openListener", flag(), LoadBalancedService::open_listener)
        .set("targetProtocol", https, LoadBalancedService::target_protocol)
        .set(
            "protocolVersion",
            spelt([(ProtocolVersion::Http1, "'HTTP1'")]),
            LoadBalancedService::protocol_version,
        )
        .odds(8)
        .set("redirectHTTP", flag(), LoadBalancedService::redirect_http)
        .add(&format!("aws_ecs_patterns.ApplicationLoadBalanced{}Service", L::NAME));
}

fn network<L: Form>(case: &Case) {
    balanced::<NetworkLoadBalancerRef, L>(case)
        .add(&format!("aws_ecs_patterns.NetworkLoadBalanced{}Service", L::NAME));
}

fn scheduled<L: Form>(case: &Case) {
    let (container, cluster) = (basics(case), L::cluster(case));
    let container = match L::NAME {
        "Ec2" => container.always("memoryLimitMiB", plain([256]), Container::memory_mib).done(),
        _ => container.done(),
    };
    let pattern = ScheduledTask::<L>::new(Schedule::expression("rate(1 day)"), container.rust);
    case.describe(pattern.cluster(&cluster.rust))
        .with(format!(
            "cluster: {}, scheduled{}TaskImageOptions: {}",
            cluster.js,
            L::NAME,
            container.js
        ))
        .with("schedule: aws_applicationautoscaling.Schedule.expression('rate(1 day)')")
        .set("ruleName", plain(["daily"]), |it, name| it.rule(|rule| rule.name(name)))
        .set("enabled", flag(), |it, is_on| it.rule(|rule| rule.enabled(is_on)))
        .set("desiredTaskCount", plain([3]).or_wrong(plain([0])), |it, n| {
            it.run(|run| run.count(n))
        })
        .add(&format!("aws_ecs_patterns.Scheduled{}Task", L::NAME));
}

pub fn application_balanced(case: &Case) {
    [application::<Fargate>, application::<Ec2>][case.below(2)](case);
}

pub fn network_balanced(case: &Case) {
    [network::<Fargate>, network::<Ec2>][case.below(2)](case);
}

pub fn scheduled_task(case: &Case) {
    [scheduled::<Fargate>, scheduled::<Ec2>][case.below(2)](case);
}
