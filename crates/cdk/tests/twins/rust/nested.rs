use kumiki_cdk::{NestedStack, Parameter, Resource, lambda::Layer, prelude::*, sqs::Queue};

use super::{env, file};

pub fn build(app: &App) {
    let thing = || Resource::new("Custom::Thing");

    let far = app.add("Other", Stack::new().env(env())).add("Far", Queue::new());
    let parent = app.add("Parent", Stack::new().env(env()));
    let top = parent.add("Top", Queue::new());
    let child = parent.add("Child", NestedStack::new().description("One level down"));
    let middle = child.add("Middle", Queue::new());
    let grandchild = child.add("Grandchild", NestedStack::new());
    let deep = thing().property("Top", top.arn()).property("Middle", middle.url());
    let deep = grandchild.add("Deep", deep.property("Far", far.arn()));
    grandchild.add("Layer", Layer::new(Asset::new(file("handler"))));
    let sibling = parent.add("Sibling", NestedStack::new().parameter("Size", "large"));
    sibling.add("Size", Parameter::string());
    sibling.add("Peer", thing().property("Middle", middle.arn())).depends_on(&deep);
    let reader = thing().property("Deep", deep.reference());
    parent.add("Reader", reader.property("List", deep.attr_list("List")));
    let outside = app.add("Outside", Stack::new().env(env()));
    outside.add("Reader", thing().property("Middle", middle.name()));
    parent.tag("team", "core");
}
