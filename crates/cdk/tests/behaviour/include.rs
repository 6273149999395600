//! Plain templates in a stack, and the order that macros give to stacks.

use kumiki_cdk::assertions::Template;
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::{Include, Macro, Resource, intrinsics, prelude::*};
use kumiki_testkit::Sandbox;

use crate::{app, assert_problems, synthesized};

const FUNCTION: &str = "\
Resources:
  Folder:
    Type: AWS::Lambda::Function
    Properties: { Code: code }
  File:
    Type: AWS::Lambda::Function
    Properties: { Code: code/index.py }
";

#[test]
fn local_paths_become_assets_and_resources_cite_their_line() {
    let project = Sandbox::new();
    project.write("code/index.py", "pass");
    project.write("code/other.py", "pass");
    let (app, stack) = app();
    stack.add("Legacy", Include::new(project.write("legacy.yaml", FUNCTION)));

    let output = synthesized(&app);
    let resources = &output.read_json("Main.template.json")["Resources"];
    let has_other = ["Folder", "File"].map(|id| {
        let key = resources[id]["Properties"]["Code"]["S3Key"].as_str().unwrap();
        assert!(output.read("Main.assets.json").contains(key));
        let copy = output.path(format!("asset.{}", key.strip_suffix(".zip").unwrap()));
        assert!(copy.join("index.py").exists());
        copy.join("other.py").exists()
    });
    assert_eq!(has_other, [true, false]);
    assert!(output.read("Main.metadata.json").contains("legacy.yaml:5"));
}

#[test]
fn transforms_and_what_they_read_are_kept() {
    let project = Sandbox::new();
    let text = "Transform: AWS::LanguageExtensions\nResources:\n  Fn::ForEach::All: [N, [a], {}]";
    let (_, stack) = app();
    stack.add_transform("Count");
    stack.add("Legacy", Include::new(project.write("legacy.yaml", text)));

    let template = Template::of(&stack);
    assert_eq!(template.json()["Transform"], json!(["Count", "AWS::LanguageExtensions"]));
    assert_eq!(template.json()["Resources"], json!({ "Fn::ForEach::All": ["N", ["a"], {}] }));
}

#[test]
fn a_synthesized_template_is_taken_over_without_a_change() {
    let (first, stack) = app();
    stack.add("Jobs", kumiki_cdk::sqs::Queue::new());
    let output = synthesized(&first);
    let mut written = output.read_json("Main.template.json");
    let (_, queue) = written["Resources"].as_object_mut().unwrap().iter_mut().next().unwrap();
    let tags = ["b", "a"].map(|key| serde_json::json!({ "Key": key, "Value": "1" }));
    queue["Properties"] = serde_json::json!({ "Tags": tags });

    let second = App::new();
    second.set_context("aws:cdk:enable-path-metadata", true);
    let include = Include::new(output.write_json("old.json", &written));
    second.add("Main", Stack::new()).add("Old", include);
    assert_eq!(synthesized(&second).read_json("Main.template.json"), written);
}

#[test]
fn mistakes_name_the_file_or_the_entry() {
    let project = Sandbox::new();
    let include = |name, text| Include::new(project.write(name, text));
    let (app, stack) = app();
    stack.add("Gone", Include::new(project.path("gone.yaml"))).resource("Jobs");
    stack.add("Twice", include("twice.yaml", "Resources: {}\nResources: {}"));
    stack.add("Empty", include("empty.yaml", "Description: none"));
    let sound = include("sound.yaml", "Resources: {Jobs: {Type: AWS::SQS::Queue}}");
    stack.add("Sound", sound.parameter("Size", 1)).resource("Job").reference();
    assert_problems(
        &app,
        &[
            ("Main/Gone", "gone.yaml"),
            ("Main/Twice", "line 2"),
            ("Main/Empty", "it has no `Resources`"),
            ("Main/Sound", "has no parameter `Size`"),
            ("Main/Sound", "has no resource `Job`"),
        ],
    );
}

#[test]
fn a_stack_that_calls_a_macro_inline_deploys_after_its_definition() {
    let (app, user) = app();
    let text = intrinsics::transform("Upper", json!({ "Text": "a" }));
    user.add("Thing", Resource::new("Custom::Thing").property("Text", text));
    let tools = app.add("Tools", Stack::new());
    let handler = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    tools.add("Upper", Macro::new("Upper", &tools.add("Handler", handler)));

    let manifest = synthesized(&app).read_json("manifest.json");
    assert_eq!(manifest["artifacts"]["Main"]["dependencies"][0], "Tools");
}
