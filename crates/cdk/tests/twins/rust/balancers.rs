use kumiki_cdk::certificatemanager::Certificate;
use kumiki_cdk::ec2::{SecurityGroup, SecurityGroupRef, Vpc};
use kumiki_cdk::elasticloadbalancingv2::{
    Action, ApplicationListener, ApplicationLoadBalancer, ApplicationTargetGroup, Condition,
    HealthCheck, InstanceTarget, IpTarget, NetworkListener, NetworkLoadBalancer,
    NetworkTargetGroup, Registration, Rule, Target, TargetGroupRef, TargetType,
};
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::route53::{ARecord, HostedZone};
use kumiki_cdk::{cloudwatch::Alarm, lookup, prelude::*, s3::Bucket};

use super::env;

/// What a service or an Auto Scaling group does as a target.
#[derive(Clone)]
struct Fleet(SecurityGroupRef);

impl Target for Fleet {
    fn bind_to_group(&self, group: &TargetGroupRef) -> Registration {
        group.register_connectable(&self.0, None);
        group.order_after_listeners(&self.0);
        Registration::new(TargetType::Ip)
    }
}

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new().env(env()));
    let vpc = Vpc::new().max_zones(2).nat_gateways(1).restrict_default_security_group(false);
    let vpc = stack.add("Vpc", vpc);
    let arn = |id| format!("arn:aws:acm:us-east-1:111111111111:certificate/{id}");
    let [one, two] = ["One", "Two"].map(|id| stack.add(id, Certificate::existing(arn(id))));
    let fleet = |scope: &Scope, id| Fleet(scope.add(id, SecurityGroup::new(&vpc)));
    let on_port = |port| ApplicationTargetGroup::new().port(port);

    let web = ApplicationLoadBalancer::new(&vpc).internet_facing(true);
    let web = stack.add("Web", web.idle_timeout(Duration::from_secs(30)));
    web.log_access(&stack.add("Logs", Bucket::new()), "web");
    web.add_redirect(80, 443);
    let https = ApplicationListener::new().port(443).certificate(&one).certificate(&two);
    let https = web.add_listener("Https", https);
    let api = on_port(8080).target(&IpTarget::new("10.0.200.7").port(81));
    let api = https.add_targets("Api", api.health_check(HealthCheck::new().path("/up")));
    let handler = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let jobs = ApplicationTargetGroup::new().target(&stack.add("Handler", handler));
    https.add_targets_when("Jobs", 1, [Condition::paths(["/jobs/*"])], jobs);
    let next = stack.add("Next", on_port(80).vpc(&vpc).target(&InstanceTarget::new("i-1")));
    let split = Rule::new(2, Action::weighted([(&api, 9), (&next, 1)]));
    stack.add("Split", split.when(Condition::hosts(["beta.*"])).listener(&https));

    let zone = stack.add("Zone", HostedZone::existing("Z1", "example.com"));
    stack.add("Name", ARecord::alias(&zone, &web));

    let front = stack.add("Front", NetworkLoadBalancer::new(&vpc));
    let tcp = front.add_listener("Tcp", NetworkListener::new(443));
    let fixed = tcp.add_targets("Web", NetworkTargetGroup::new(443).target(&https));
    let spare =
        stack.add("Spare", NetworkTargetGroup::new(25).vpc(&vpc).target_type(TargetType::Ip));
    let mail = NetworkListener::new(25).default_action(Action::forward(&spare));
    stack.add("Mail", mail.load_balancer(&front));

    let metrics = [
        web.metric_request_count(),
        api.metric_target_response_time(),
        front.metric_active_flow_count(),
        fixed.metric_unhealthy_host_count(),
    ];
    for (index, metric) in metrics.into_iter().enumerate() {
        stack.add(format!("Alarm{index}"), Alarm::new(metric, 1, 1));
    }

    let shop = app.add("Shop", Stack::new().env(env()));
    let group = shop.add("Group", on_port(8000).vpc(&vpc).target(&fleet(&shop, "Early")));
    let rule = Rule::new(3, Action::forward(&group)).when(Condition::paths(["/shop"]));
    shop.add("Rule", rule.clone().listener(&https));
    group.add_target(&fleet(&shop, "Late"));
    let shared = lookup::application_listener().load_balancer_tag("app", "web").port(443);
    shop.add("Shared", rule.listener(&shop.add("Listener", ApplicationListener::lookup(shared))));
    let found = lookup::application_load_balancer().tag("app", "web");
    let found = shop.add("Found", ApplicationLoadBalancer::lookup(found));
    let admin = shop.add("Admin", ApplicationListener::new().port(8008).load_balancer(&found));
    admin.add_targets("Admin", on_port(80).target(&fleet(&shop, "Admins")));
}
