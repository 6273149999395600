//! Generated types and overrides, checked against AWS's specification.

use kumiki_cdk::cfn::{lambda, s3, sqs};
use kumiki_cdk::{Condition, Parameter, Resource, assertions::Template, intrinsics, json};

use crate::{app, assert_problems, warnings};

#[track_caller]
fn assert_warnings(app: &kumiki_cdk::App, expected: &[&str]) {
    let found = warnings(app);
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for text in expected {
        assert!(found.iter().any(|warning| warning.contains(text)), "{text} in {found:#?}");
    }
}

#[test]
fn what_the_specification_lacks_gives_a_warning() {
    let (app, stack) = app();
    let versioning = s3::bucket::VersioningConfiguration::new("enabled");
    let bucket = stack.add("Bucket", s3::Bucket::new().versioning_configuration(versioning));
    bucket.override_property("BuckitName", "a");
    let rule = json!({ "AllowedMethods": ["GET"], "AllowedOrigins": ["*"], "MaxAg": 1 });
    bucket.override_property(
        "CorsConfiguration.CorsRules",
        [rule, json!({ "AllowedMethods": ["PUT"] })],
    );
    bucket.override_property("Tags", json!([{ "Key": "a", "Val": "b" }]));
    bucket.override_attribute("DeletionPolcy", "Retain");
    bucket.override_attribute("UpdateReplacePolicy", "Keep");
    stack.output("Arn", bucket.attr("ARN"));
    let metrics =
        lambda::event_source_mapping::MetricsConfig::new().metrics(["EventCount", "Fast"]);
    stack.add("Mapping", lambda::EventSourceMapping::new("f").metrics_config(metrics));
    assert_warnings(
        &app,
        &[
            "/Main/Bucket: by AWS's specification, AWS::S3::Bucket has no property `BuckitName` (did you mean `BucketName`?)",
            "does not take `enabled` for `VersioningConfiguration.Status` (it takes `Enabled`, `Suspended`)",
            "does not take `Fast` for `MetricsConfig.Metrics.1`",
            "has no property `CorsConfiguration.CorsRules.0.MaxAg`",
            "needs the property `CorsConfiguration.CorsRules.1.AllowedOrigins`",
            "has no property `Tags.0.Val`",
            "has no `DeletionPolcy` beside its properties (did you mean `DeletionPolicy`?)",
            "does not take `Keep` for `UpdateReplacePolicy`",
            "has no attribute `ARN` (did you mean `Arn`?)",
        ],
    );
}

#[test]
fn constructs_lazy_values_and_both_branches_are_checked() {
    use kumiki_cdk::lambda::{Code, Function, Runtime};

    let (app, stack) = app();
    let function = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    stack.add("Function", function).resource().override_property("Memory", 256);
    let is_big = stack.add("IsBig", Condition::new(intrinsics::equals("a", "b")));
    let url = lambda::Url::new(stack.lazy::<String, _>(|| "IAM"), "arn");
    stack.add("Url", url.invoke_mode(is_big.choose::<String>("BUFFERED", "STREAM")));
    assert_warnings(&app, &["no property `Memory`", "take `IAM`", "take `STREAM`"]);
}

#[test]
fn what_cannot_be_judged_passes() {
    let (app, stack) = app();
    stack.add_transform("Count");
    let mode = stack.add("Mode", Parameter::string());
    stack.add("Url", lambda::Url::new(mode.value(), "arn").invoke_mode("{{resolve:ssm:mode}}"));
    let queue = stack.add("Queue", sqs::Queue::new().redrive_policy(json!({ "Any": "thing" })));
    queue.override_attribute("Count", 3);
    queue.override_property("Fn::Transform", json!({ "Name": "AWS::Include" }));
    stack.add("Raw", Resource::new("AWS::SQS::Queue").property("Anything", 1));
    let newer = stack.add("Newer", sqs::Queue::new());
    newer.override_property("AddedLastWeek", true);
    stack.output("New", newer.attr("AddedLastWeek"));
    newer.skip_specification_checks();
    assert_warnings(&app, &[]);
}

#[test]
fn required_properties_can_be_given_by_name() {
    let (_app, stack) = app();
    let named = lambda::Permission::named().principal("p").function_name("f").action("a");
    stack.add("Named", named);
    stack.add("Placed", lambda::Permission::new("a", "f", "p"));
    let template = Template::of(&stack);
    let resources = &template.json()["Resources"];
    assert_eq!(resources["Named"].to_string(), resources["Placed"].to_string());

    let (app, stack) = crate::app();
    let versioning = s3::bucket::VersioningConfiguration::named();
    stack.add("Bucket", s3::Bucket::new().versioning_configuration(versioning));
    assert_problems(
        &app,
        &[("Main/Bucket", "needs the property `VersioningConfiguration.Status`")],
    );
}
