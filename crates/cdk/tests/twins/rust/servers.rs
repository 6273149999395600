use kumiki_cdk::autoscaling::{
    AutoScalingGroup, LifecycleHook, RollingUpdate, ScheduledAction, Signals, StepScaling,
    TargetTracking, Transition,
};
use kumiki_cdk::cloudwatch::Metric;
use kumiki_cdk::ec2::{
    Architecture, BastionHostLinux, BlockDevice, Connectable, Init, Instance, KeyPair,
    LaunchTemplate, MachineImage, Port, UserData,
};
use kumiki_cdk::elasticloadbalancingv2::{
    ApplicationListener, ApplicationLoadBalancer, ApplicationTargetGroup,
};
use kumiki_cdk::{lookup, prelude::*, s3};

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new().env(super::env()));
    stack.tag("team", "web");
    let vpc = stack.lookup(lookup::vpc().named("main"));
    let files = stack.add("Files", s3::Bucket::new());
    let key = stack.add("Key", KeyPair::new());
    let linux = MachineImage::amazon_linux_2023(Architecture::Arm64);

    let server = Instance::new(&vpc, "t4g.small", linux.clone().cached()).key_name(key.name());
    let server = stack.add("Server", server.user_data_causes_replacement(true));
    let script = server.user_data().add_s3_download(&files, "it's.sh", None);
    server.user_data().add_execute_file(&script, "--quiet");
    server.user_data().add_signal_on_exit(&server.resource());
    files.grant_read(&server);
    let notes = stack.add("Notes", Asset::new(super::file("notes.txt")));
    let site = stack.add("Site", Asset::new(super::file("handler")));
    let init = Init::new().asset("/etc/notes", &notes).asset("/srv", &site).command("sync");
    let bastion = stack.add("Bastion", BastionHostLinux::new(&vpc).init(init));
    server.allow_port_from(&bastion, Port::tcp(22));
    let template = LaunchTemplate::new()
        .image(MachineImage::lookup(lookup::image("base-*").owner("self")))
        .user_data(&UserData::custom("#cloud-config"))
        .block_device(BlockDevice::ebs("/dev/xvda", 50).encrypted(true));
    stack.add("Template", template);

    let group = AutoScalingGroup::new(&vpc).instances("t4g.small", linux).max_capacity(6);
    let group = group.signals(Signals::new()).update_policy(RollingUpdate::new());
    let group = stack.add("Group", group);
    group.user_data().add_signal_on_exit(&group.resource());
    let balancer = stack.add("Balancer", ApplicationLoadBalancer::new(&vpc));
    let listener = balancer.add_listener("Http", ApplicationListener::new().port(80));
    listener.add_targets("Web", ApplicationTargetGroup::new().port(8080).target(&group));
    group.scale_to_track("Requests", TargetTracking::requests_per_minute(600));
    let backlog = StepScaling::new(Metric::new("Shop", "Backlog"));
    group.scale_in_steps("Backlog", backlog.step(..10.0, -1).step(50.0.., 2));
    group.scale_on_schedule("Night", ScheduledAction::new("0 22 * * *").max_capacity(2));
    group.add_lifecycle_hook("Drain", LifecycleHook::new(Transition::Terminating));
}
