use kumiki_cdk::autoscaling::AutoScalingGroup;
use kumiki_cdk::ec2::{Architecture, MachineImage};
use kumiki_cdk::ecs::{
    ApplicationLoadBalancedEc2Service, AsgCapacityProvider, Capacity, Cluster, Container,
    Ec2Service, Ec2TaskDefinition, Image, NetworkLoadBalancedEc2Service, OptimizedImage,
    PortMapping, ScheduledEc2Task,
};
use kumiki_cdk::{events::Schedule, prelude::*};

pub fn build(app: &App) {
    // A provider in a stack of this name needs a name of its own.
    let base = app.add("ecs-base", Stack::new());
    let cluster = base.add("Cluster", Cluster::new());
    cluster
        .add_capacity("Fleet", Capacity::new("t4g.small").image(OptimizedImage::AmazonLinux2023));
    let windows = MachineImage::windows("Windows_Server-2022-English-Full-ECS_Optimized/image_id");
    let spot = Capacity::new("t3.large").spot_draining(true).drain_time(Duration::ZERO);
    let spot = spot.group(|group| group.instances("t3.large", windows).spot_price(0.05));
    cluster.add_capacity("Windows", spot);

    let image = OptimizedImage::Bottlerocket.on(Architecture::X86_64);
    let elastic = AutoScalingGroup::new(cluster.vpc()).instances("m7i.large", image);
    let provider = AsgCapacityProvider::new(&base.add("Elastic", elastic));
    let provider = base.add("Provider", provider.bottlerocket(true).target_percent(80));
    cluster.add_capacity_provider(&provider);
    cluster.set_default_capacity([provider.share().weight(1)]);

    let stack = app.add("Main", Stack::new());
    let nginx = Container::new(Image::registry("nginx")).memory_mib(256);
    let task = stack.add("Task", Ec2TaskDefinition::new());
    let agent =
        task.add_container("agent", nginx.clone().port(PortMapping::udp(8125).name("stats")));
    task.add_container("app", nginx.clone().link(&agent).volumes_from(&agent, true));
    stack.add("Daemon", Ec2Service::new(&cluster, &task).daemon(true));

    let web = ApplicationLoadBalancedEc2Service::new(nginx.clone()).cluster(&cluster);
    stack.add("Web", web.service(|service| service.capacity(provider.share().weight(2))));
    stack.add("Proxy", NetworkLoadBalancedEc2Service::new(nginx.clone()).cluster(&cluster));
    let hourly = ScheduledEc2Task::new(Schedule::expression("rate(1 hour)"), nginx);
    stack.add("Hourly", hourly.cluster(&cluster));

    let old = stack.add("Old", Ec2Service::existing(&cluster, "old"));
    stack.output("OldArn", old.arn());
    cluster.grant_task_protection(&task);
}
