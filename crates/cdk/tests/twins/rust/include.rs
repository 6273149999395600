use kumiki_cdk::{Include, prelude::*, sns};

use super::file;

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new());
    let topic = stack.add("Topic", sns::Topic::new());
    let legacy = Include::new(file("legacy.yaml"));
    let legacy = legacy.parameter("Prefix", "shop").parameter("Alerts", topic.arn());
    let queue = stack.add("Legacy", legacy).resource("Queue");
    queue.override_property("DelaySeconds", 5);
    queue.depends_on(&topic);
    stack.tag("team", "core");
    app.add("User", Stack::new()).output("Queue", queue.attr("Arn"));
}
