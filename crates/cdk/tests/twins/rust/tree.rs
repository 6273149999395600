use kumiki_cdk::{Resource, prelude::*};

use super::env;

pub fn build(app: &App) {
    let topic = || Resource::new("AWS::SNS::Topic");

    let main = Stack::new()
        .description("The main stack")
        .termination_protection(true)
        .notify("arn:aws:sns:us-east-1:111111111111:events");
    let main = app.add("Main", main);
    let group = main.group("Group");
    for id in ["b", "10", "2", "a/b", "Café", "Default", "_z", "B1"] {
        group.add(id, topic());
    }
    main.add("Last", topic()).depends_on(&group);
    group.add_metadata("owner", json!({ "team": "core" }));
    group.warn("mind the gap");
    group.info("for the record");

    let scoped = main.group("Scoped");
    scoped.set_context("colour", "red");
    let painted = scoped.add("Painted", topic());
    painted.override_property("DisplayName", painted.context("colour"));
    let name = format!("{}-{}", painted.unique_id(), painted.node().address());
    painted.override_property("TopicName", name);

    let named = app.group("Grp").add("Db", Stack::new().name("database").qualifier("custom"));
    named.add("Topic", topic());
    named.depends_on(&main);

    let prod = app.add("Prod", Stage::new().env(env()));
    prod.add("Api", Stack::new()).add("Topic", topic());
    prod.group("Grp").add("Db", Stack::new()).add("Topic", topic());
    let eu = prod.add("Eu", Stage::new().env(Env::default().region("eu-west-1")));
    eu.add("Web", Stack::new()).add("Topic", topic());
    eu.group("x".repeat(70)).add("y".repeat(30), Stack::new()).add("Topic", topic());
}
