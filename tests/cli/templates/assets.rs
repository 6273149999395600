//! Local paths in a template.

use kumiki_testkit::{ASSET_BUCKET, Emulator, Sandbox};
use serde_json::{Value, json};

use super::synth_json;

const BUCKET: &str = "cdk-hnb659fds-assets-${AWS::AccountId}-${AWS::Region}";

const PARENT: &str = "\
Resources:
  Child:
    Type: AWS::CloudFormation::Stack
    Properties: { TemplateURL: child/stack.yaml }
  Layer:
    Type: AWS::Lambda::LayerVersion
    Properties: { Content: layer }
";

const CHILD: &str = "\
Resources:
  Function:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: greeter
      Runtime: python3.13
      Handler: greet.handler
      Role: arn:aws:iam::123456789012:role/greeter
      Code: ../greet.py
";

fn greeting(word: &str) -> String {
    format!("def handler(event, context):\n    return '{word}'\n")
}

fn nested_project() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("infra/parent.yaml", PARENT);
    sandbox.write("infra/child/stack.yaml", CHILD);
    sandbox.write("infra/greet.py", greeting("hello"));
    sandbox.write("infra/layer/python/words.py", "WORD = 1\n");
    sandbox
}

#[test]
fn every_property_that_can_be_packaged_names_a_published_object() {
    #[rustfmt::skip]
    let properties = [
        ("AWS::ApiGateway::RestApi", "BodyS3Location", "file.txt", "/Key", ".txt"),
        ("AWS::AppSync::FunctionConfiguration", "RequestMappingTemplateS3Location", "file.txt", "/Fn::Sub", ".txt"),
        ("AWS::AppSync::FunctionConfiguration", "ResponseMappingTemplateS3Location", "file.txt", "/Fn::Sub", ".txt"),
        ("AWS::AppSync::GraphQLSchema", "DefinitionS3Location", "same.graphql", "/Fn::Sub", ".graphql"),
        ("AWS::AppSync::Resolver", "RequestMappingTemplateS3Location", "file.txt", "/Fn::Sub", ".txt"),
        ("AWS::AppSync::Resolver", "ResponseMappingTemplateS3Location", "file.txt", "/Fn::Sub", ".txt"),
        ("AWS::CloudFormation::Stack", "TemplateURL", "nested.yaml", "/Fn::Sub", ".json"),
        ("AWS::CodeCommit::Repository", "Code/S3", "folder", "/Key", ".zip"),
        ("AWS::ElasticBeanstalk::ApplicationVersion", "SourceBundle", "folder", "/S3Key", ".zip"),
        ("AWS::Glue::Job", "Command/ScriptLocation", "file.txt", "/Fn::Sub", ".txt"),
        ("AWS::Lambda::Function", "Code", "file.txt", "/S3Key", ".zip"),
        ("AWS::Lambda::LayerVersion", "Content", "built.jar", "/S3Key", ".jar"),
        ("AWS::Serverless::Api", "DefinitionUri", "file.txt", "/Key", ".txt"),
        ("AWS::Serverless::Function", "CodeUri", "folder/", "/Key", ".zip"),
        ("AWS::Serverless::LayerVersion", "ContentUri", "./folder", "/Key", ".zip"),
        ("AWS::Serverless::StateMachine", "DefinitionUri", "file.txt", "/Key", ".txt"),
        ("AWS::StepFunctions::StateMachine", "DefinitionS3Location", "file.txt", "/Key", ".txt"),
    ];
    let sandbox = Sandbox::new();
    for file in ["file.txt", "same.graphql", "folder/index.js"] {
        sandbox.write(file, "same content");
    }
    sandbox.write("built.jar", b"PK\x03\x04");
    sandbox.write("nested.yaml", "Resources: { Topic: { Type: AWS::SNS::Topic } }");
    let mut template = json!({});
    for (index, (kind, property, path, ..)) in properties.iter().enumerate() {
        let value = property.rsplit('/').fold(json!(path), |inner, key| json!({ key: inner }));
        template["Resources"][format!("R{index}")] = json!({ "Type": kind, "Properties": value });
    }
    sandbox.write_json("app.json", &template);

    let packaged = synth_json(&sandbox, "app.json");
    let manifest = sandbox.read("cdk.out/app.assets.json");
    for (index, (kind, property, _, member, extension)) in properties.iter().enumerate() {
        let location =
            packaged.pointer(&format!("/Resources/R{index}/Properties/{property}")).unwrap();
        let key =
            location.pointer(member).and_then(Value::as_str).unwrap().rsplit('/').next().unwrap();
        assert!(location.to_string().contains(BUCKET), "{kind}: {location}");
        assert_eq!(&key[64..], *extension, "{kind}");
        assert!(manifest.contains(&format!("\"objectKey\": \"{key}\"")), "{kind}");
    }
}

#[test]
fn a_key_follows_the_content_and_not_the_place() {
    let (sandbox, elsewhere) = (nested_project(), nested_project());
    let before = synth_json(&sandbox, "infra/parent.yaml");
    assert_eq!(synth_json(&elsewhere, "infra/parent.yaml"), before);

    sandbox.write("infra/greet.py", greeting("goodbye"));
    let after = synth_json(&sandbox, "infra/parent.yaml");
    assert_ne!(after["Resources"]["Child"], before["Resources"]["Child"]);
    assert_eq!(after["Resources"]["Layer"], before["Resources"]["Layer"]);
}

#[test]
fn a_missing_path_and_a_cycle_are_traced_to_their_line() {
    let sandbox = nested_project();
    let synth = || sandbox.kumiki(["synth", "--app", "infra/parent.yaml"]).assert_code(1);
    sandbox.write("infra/child/stack.yaml", CHILD.replace("greet.py", "great.py"));
    synth()
        .assert_stderr_contains(
            "stack.yaml:2: Resources.Function.Properties.Code names \"../great.py\"",
        )
        .assert_stderr_contains("does not exist");
    sandbox.write("infra/child/stack.yaml", PARENT.replace("child/stack.yaml", "../parent.yaml"));
    synth().assert_stderr_contains("parent.yaml is nested inside itself");
}

#[test]
fn nested_templates_and_their_code_deploy_and_update() {
    let emulator = Emulator::bootstrapped();
    let sandbox = nested_project().using(emulator.url());
    let run =
        |command: &[&str]| sandbox.kumiki([command, &["--app", "infra/parent.yaml"]].concat());
    run(&["deploy"]).assert_success();
    assert_eq!(emulator.invoke("greeter", &json!({})), "hello");
    let objects = emulator.objects(ASSET_BUCKET);
    assert_eq!(objects.keys().filter(|key| key.ends_with(".zip")).count(), 2);

    sandbox.write("infra/greet.py", greeting("goodbye"));
    run(&["diff", "--fail"]).assert_code(1).assert_contains("(Function) [new asset]");
    run(&["deploy", "--require-approval", "never"]).assert_success();
    assert_eq!(emulator.invoke("greeter", &json!({})), "goodbye");
}

#[test]
fn a_local_include_is_uploaded_and_its_edits_are_deployed() {
    let emulator = Emulator::bootstrapped();
    let sandbox = Sandbox::new().using(emulator.url());
    sandbox.write(
        "app.yaml",
        "Resources: !Transform { Name: AWS::Include, Parameters: { Location: part.yaml } }",
    );
    for value in ["one", "two"] {
        let properties = format!("{{ Type: String, Name: /part, Value: !Sub {value} }}");
        sandbox.write(
            "part.yaml",
            format!("Part: {{ Type: AWS::SSM::Parameter, Properties: {properties} }}"),
        );
        sandbox.kumiki(["deploy", "--app", "app.yaml"]).assert_success();
        assert_eq!(emulator.parameter("/part").as_deref(), Some(value));
    }
}
