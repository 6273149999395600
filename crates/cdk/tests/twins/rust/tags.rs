use kumiki_cdk::cfn::{Tag, autoscaling, sqs::Queue, ssm};
use kumiki_cdk::{Resource, prelude::*, s3};

pub fn build(app: &App) {
    app.tag("app", "shop");
    let stack = app.add("Main", Stack::new().stack_tag("billing", "web"));
    stack.tag("Team", "core");
    stack.tag("cost-centre", "7");
    stack.tag("cost_code", "8");

    let group = stack.group("Group");
    group.tag("Team", "edge");
    group.untag("app");
    let own = Queue::new().tags([Tag::new("zone", "a"), Tag::new("Team", "mine")]);
    group.add("Own", own).tag("app", "still removed");
    stack.add("Map", ssm::Parameter::new("String", "v").tags([("own", "yes")]));
    stack.add("Fleet", autoscaling::AutoScalingGroup::new("2", "1"));
    stack.add("Raw", Resource::new("AWS::SQS::Queue"));
    stack.add("Bucket", s3::Bucket::new());

    stack.aspect(|node| {
        if let Some(resource) = node.as_resource()
            && resource.resource_type() == "AWS::SQS::Queue"
        {
            resource.override_property("DelaySeconds", 5);
        }
        if node.node().id() == "Group" {
            node.add("Added", Queue::new());
        }
    });

    app.add("Stage", Stage::new()).add("Inner", Stack::new()).add("Queue", Queue::new());
}
