use kumiki_cdk::intrinsics::{
    all, any, availability_zones, base64, cidr, equals, import_value, join, select, split, sub,
    sub_with, to_json_string,
};
use kumiki_cdk::{Condition, Mapping, Output, Parameter, Resource, prelude::*, pseudo};

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new());
    let stage = Parameter::string().default("dev").allow(["dev", "prod"]);
    let stage = stack.add("Stage", stage.description("Where this runs")).value();
    let delay = stack.add("Delay", Parameter::number().min(0).max(900)).value();
    let names = stack.add("Names", Parameter::list()).value();
    let secret = Parameter::string().no_echo(true).min_length(8).max_length(64).pattern("[a-z]+");
    let secret = stack.add("Secret", secret).value();
    let prod = stack.add("IsProd", Condition::new(equals(&stage, "prod")));
    let in_ireland = all([prod.holds(), equals(pseudo::region(), "eu-west-1")]);
    let other = stack.add("Other", Condition::new(any([!prod.holds(), in_ireland])));
    let sizes = Mapping::new().set("dev", "size", "small").set("prod", "size", "large");
    let sizes = stack.add("Sizes", sizes);

    let queue = Resource::new("AWS::SQS::Queue").property("DelaySeconds", &delay);
    let queue = stack.add("Queue", queue);
    queue.set_removal_policy(RemovalPolicy::RetainExceptOnCreate);
    let arn = queue.attr("Arn");
    let pseudo = json!([
        pseudo::partition(),
        pseudo::stack_name(),
        pseudo::stack_id(),
        pseudo::url_suffix(),
        pseudo::notification_arns(),
    ]);
    let mixed = ["a".into(), "b".into(), stage.clone(), "c".into()];
    let text = format!("a \"{stage}\"");
    let document =
        json!({ "arn": &arn, "text": text, "count": 2, "delay": &delay, "list": [true, 1.5] });
    let counted = stack.clone();
    let lazy: Expr<String> = stack.lazy(move || (counted.children().len() > 3).to_string());
    let everything = Resource::new("Custom::All")
        .property("Text", format!("{stage}-{}:{arn}/日本語", pseudo::account_id()))
        .property("Pseudo", pseudo)
        .property("Join", [join(",", mixed), join("-", ["a", "b"]), join("+", &names)])
        .property("Select", [select(1, &names), select(0, split(":", &arn)), select(1, ["a", "b"])])
        .property("Split", split(",", "a,b"))
        .property("Sub", [sub("${AWS::Region}"), sub_with("${Name}", json!({ "Name": secret }))])
        .property("Base64", base64(format!("echo {}", queue.reference())))
        .property("Cidr", cidr("10.0.0.0/16", 4, 8))
        .property("Zones", availability_zones())
        .property("Import", import_value("shared"))
        .property("Size", sizes.find(&stage, "size"))
        .property("If", format!("is {}", prod.choose::<String>("on", "off")))
        .property("Maybe", prod.choose::<String>("on", pseudo::no_value()))
        .property("Json", to_json_string(document))
        .property("Lazy", lazy)
        .property("Name", queue.logical_id())
        .property("Nested", json!({ "Keep": 1, "Drop": 2, "7": "seven" }));
    let everything = stack.add("All", everything);
    everything.set_condition(&other);
    everything.set_metadata("Note", "kept");
    everything.override_property("Nested.Added.Deep", &arn);
    everything.override_property(r"Nested.Dotted\.Key", true);
    everything.remove_property("Nested.Drop");
    everything.override_property("Select.2", "c");
    everything.override_property("Import", json!({ "Plain": "object" }));
    everything.override_attribute("UpdatePolicy.Wait", true);
    everything.override_logical_id("Everything");

    stack.output("Url", queue.reference());
    let output = Output::new(arn).description("The queue").export_name(format!("{stage}-arn"));
    stack.add("Arn", output.condition(&prod));
}
