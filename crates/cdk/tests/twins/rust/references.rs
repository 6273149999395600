use kumiki_cdk::{Parameter, Resource, prelude::*, s3};

pub fn build(app: &App) {
    let consumer = app.add("Consumer", Stack::new());
    let producer = app.add("Producer", Stack::new());
    let bucket = producer.add("Bucket", s3::Bucket::new());
    let zone = producer.add("Zone", Resource::new("AWS::Route53::HostedZone"));
    let stage = producer.add("Stage", Parameter::string());
    let long = producer.group("a".repeat(150)).add("b".repeat(150), Resource::new("Custom::Long"));
    producer.keep_export(bucket.resource().attr("DomainName"));

    let user = Resource::new("Custom::User")
        .property("Name", bucket.name())
        .property("Objects", format!("{}/*", bucket.arn()))
        .property("Again", bucket.arn())
        .property("Servers", zone.attr_list("NameServers"))
        .property("Stage", stage.value())
        .property("Long", long.reference());
    let user = consumer.add("User", user);

    app.add("Third", Stack::new()).add("After", Resource::new("Custom::After")).depends_on(&user);
}
