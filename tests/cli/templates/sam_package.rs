//! What is packaged, with the SAM CLI as the oracle, and what has to be built first.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use kumiki_testkit::{ASSET_BUCKET, ASSET_REPOSITORY, Emulator, Sandbox, has_podman};
use serde_json::{Value, json};

use super::synth_json;

const EVERYTHING: &str = "
Transform: AWS::Serverless-2016-10-31
Metadata:
  AWS::ServerlessRepo::Application: { Name: all, ReadmeUrl: a.txt, LicenseUrl: b.txt }
Resources:
  Bare: { Type: AWS::Serverless::Function, Properties: { Handler: a.b, Runtime: python3.13 } }
  Function: { Type: AWS::Serverless::Function, Properties: { CodeUri: code } }
  Inline: { Type: AWS::Serverless::Function, Properties: { InlineCode: x } }
  Remote: { Type: AWS::Serverless::Function, Properties: { CodeUri: 's3://other/key' } }
  Layer: { Type: AWS::Serverless::LayerVersion, Properties: { ContentUri: code } }
  Api: { Type: AWS::Serverless::Api, Properties: { DefinitionUri: a.txt, StageName: prod } }
  NoApi: { Type: AWS::Serverless::Api, Properties: { StageName: prod } }
  Http: { Type: AWS::Serverless::HttpApi, Properties: { DefinitionUri: a.txt } }
  Machine: { Type: AWS::Serverless::StateMachine, Properties: { DefinitionUri: a.txt } }
  Graph:
    Type: AWS::Serverless::GraphQLApi
    Properties:
      Auth: { Type: AWS_IAM }
      SchemaUri: a.txt
      Functions: { load: { CodeUri: b.txt }, inline: { InlineCode: x } }
      Resolvers: { Query: { find: { CodeUri: a.txt }, list: { Pipeline: [load] } } }
  Schema: { Type: AWS::AppSync::GraphQLSchema, Properties: { DefinitionS3Location: a.txt } }
  Resolver:
    Type: AWS::AppSync::Resolver
    Properties: &mappings
      RequestMappingTemplateS3Location: a.txt
      ResponseMappingTemplateS3Location: b.txt
      CodeS3Location: a.txt
  Step: { Type: AWS::AppSync::FunctionConfiguration, Properties: { <<: *mappings } }
  Lambda: { Type: AWS::Lambda::Function, Properties: { Code: code } }
  BareLambda: { Type: AWS::Lambda::Function, Properties: { Handler: a.b } }
  Zipped: { Type: AWS::Lambda::Function, Properties: { Code: { ZipFile: x } } }
  LambdaLayer: { Type: AWS::Lambda::LayerVersion, Properties: { Content: code } }
  Rest: { Type: AWS::ApiGateway::RestApi, Properties: { BodyS3Location: a.txt } }
  Two: { Type: AWS::ApiGatewayV2::Api, Properties: { BodyS3Location: a.txt } }
  Bean: { Type: AWS::ElasticBeanstalk::ApplicationVersion, Properties: { SourceBundle: code } }
  Module: { Type: AWS::CloudFormation::ModuleVersion, Properties: { ModulePackage: code } }
  Kind: { Type: AWS::CloudFormation::ResourceVersion, Properties: { SchemaHandlerPackage: code } }
  Set: { Type: AWS::CloudFormation::StackSet, Properties: { TemplateURL: b.txt } }
  Job: { Type: AWS::Glue::Job, Properties: { Command: { ScriptLocation: a.txt } } }
  States: { Type: AWS::StepFunctions::StateMachine, Properties: { DefinitionS3Location: a.txt } }
";

/// The files of each object in `bucket` that the template names, by the place that names it.
fn uploads(emulator: &Emulator, bucket: &str, template: &Value) -> BTreeMap<String, Vec<String>> {
    let mut found = BTreeMap::new();
    let mut pending = vec![(String::new(), template)];
    let keys = emulator.objects(bucket);
    while let Some((place, value)) = pending.pop() {
        let named = ["Key", "S3Key", "Fn::Sub"].iter().find_map(|field| value.get(field));
        let text = named.unwrap_or(value).as_str().unwrap_or_default();
        if let Some(key) = keys.keys().find(|key| text.ends_with(*key)) {
            found.insert(place, files(emulator.get_object(bucket, key).unwrap()));
        } else if let Some(fields) = value.as_object() {
            pending.extend(fields.iter().map(|(name, it)| (format!("{place}/{name}"), it)));
        }
    }
    found
}

fn files(object: Vec<u8>) -> Vec<String> {
    let Ok(mut zip) = zip::ZipArchive::new(Cursor::new(&object)) else {
        return vec![String::from_utf8(object).unwrap()];
    };
    let mut all = Vec::new();
    for index in 0..zip.len() {
        let mut file = zip.by_index(index).unwrap();
        let mut text = format!("{}: ", file.name().unwrap());
        file.read_to_string(&mut text).unwrap();
        all.push(text);
    }
    all.sort();
    all
}

#[test]
fn the_same_files_are_uploaded_for_the_same_properties_as_by_sam_package() {
    let emulator = Emulator::bootstrapped();
    emulator.create_bucket("theirs");
    let sandbox = Sandbox::new().using(emulator.url());
    sandbox.write("template.yaml", EVERYTHING);
    for file in ["a.txt", "b.txt", "code/main.py", "code/sub/.hidden"] {
        sandbox.write(file, file);
    }
    let theirs = sandbox.tmp().join("packaged.json");
    let package = ["package", "--s3-bucket", "theirs", "--use-json", "--output-template-file"];
    sandbox.sam(package.into_iter().chain(theirs.to_str())).assert_success();
    let theirs = uploads(&emulator, "theirs", &sandbox.read_json(theirs));

    let ours = synth_json(&sandbox, "template.yaml");
    sandbox.kumiki(["publish-assets", "--app", "template.yaml"]).assert_success();
    assert_eq!(uploads(&emulator, ASSET_BUCKET, &ours), theirs);
    assert_eq!(theirs.len(), 29);
}

#[test]
fn a_loop_over_paths_is_written_out_and_a_path_that_is_left_is_named() {
    let sandbox = Sandbox::new();
    let with_items = |items: &str| {
        let template = format!(
            "
Transform: AWS::LanguageExtensions
Parameters: {{ Stage: {{ Type: String }}, Names: {{ Type: CommaDelimitedList, Default: A }} }}
Resources:
  Fn::ForEach::Layers:
    - Name
    - {items}
    - Plain${{Name}}: {{ Type: AWS::Lambda::LayerVersion, Properties: {{ Content: 'fn/${{Name}}' }} }}
      Sub${{Name}}: {{ Type: AWS::Lambda::LayerVersion, Properties: {{ Content: !Sub 'fn/${{Name}}' }} }}
  Staged: {{ Type: AWS::Lambda::LayerVersion, Properties: {{ Content: !Sub 'fn/${{Stage}}' }} }}
  Remote: {{ Type: AWS::Glue::Job, Properties: {{ Command: {{ ScriptLocation: !Sub 's3://${{Stage}}/a' }} }} }}
  Fn::Transform: {{ Name: AWS::Include, Parameters: {{ Location: more.yaml }} }}
"
        );
        sandbox.write("template.yaml", template);
        sandbox.kumiki(["synth", "-j", "--app", "template.yaml"])
    };
    sandbox.write(
        "more.yaml",
        "More: { Type: AWS::Lambda::LayerVersion, Properties: { Content: fn/B } }",
    );
    sandbox.write("fn/A/file", "a");
    sandbox.write("fn/B/file", "b");

    let output =
        with_items("[A, B]").assert_success().assert_stderr_contains("Staged.Properties.Content");
    let output = output.assert_stderr_contains(r#"more.yaml: the local path "fn/B""#);
    assert!(!output.stderr.contains("Remote"));
    let key = |id: &str| output.json()["Resources"][id]["Properties"]["Content"]["S3Key"].clone();
    assert!(
        key("PlainA").is_string() && key("PlainA") == key("SubA") && key("SubA") != key("SubB")
    );

    sandbox.write(
        "web.yaml",
        "Resources: { Web: { Type: AWS::Serverless::WebFunction, Properties: { CodeUri: fn } } }",
    );
    sandbox.kumiki(["synth", "--app", "web.yaml"]).assert_code(1).assert_contains("sam package");
    with_items("[A, C]").assert_code(1).assert_contains("fn/C does not exist");
    with_items("!Ref Names").assert_code(1).assert_contains("list its items");
}

fn function(properties: Value, metadata: Value) -> Value {
    let resource = json!({ "Type": "AWS::Serverless::Function", "Properties": properties, "Metadata": metadata });
    json!({ "Transform": "AWS::Serverless-2016-10-31", "Resources": { "Greeter": resource } })
}

#[test]
fn source_that_needs_a_build_is_refused_and_missing_packages_are_pointed_out() {
    let sandbox = Sandbox::new();
    sandbox.write("ts/a.ts", "");
    sandbox.write("java/pom.xml", "");
    sandbox.write("go/go.mod", "");
    sandbox.write("compiled/go.mod", "");
    sandbox.write("compiled/bootstrap", "");
    sandbox.write("python/requirements.txt", "requests\n");
    sandbox.write("sdk/requirements.txt", "# only\nboto3\n");
    let zip = |runtime: &str, folder: &str| json!({ "Runtime": runtime, "CodeUri": folder, "Handler": "a.b" });
    for (properties, metadata, code, words) in [
        (
            zip("nodejs22.x", "ts"),
            json!({ "BuildMethod": "esbuild" }),
            1,
            "must be built with esbuild",
        ),
        (
            json!({ "PackageType": "Image" }),
            json!({ "Dockerfile": "Dockerfile" }),
            1,
            "its Dockerfile",
        ),
        (zip("nodejs22.x", "ts"), json!({}), 1, "only in a.ts"),
        (zip("java21", "java"), json!({}), 1, "pom.xml; run `sam build`"),
        (zip("provided.al2023", "go"), json!({}), 1, "go.mod; run `sam build`"),
        (zip("python3.13", "python"), json!({}), 0, "requirements.txt; run `sam build`"),
        (zip("provided.al2023", "compiled"), json!({}), 0, ""),
        (zip("python3.13", "sdk"), json!({}), 0, ""),
        (zip("nodejs22.x", "ts"), json!({ "BuildMethod": "esbuild", "SkipBuild": true }), 0, ""),
    ] {
        sandbox.write_json("template.json", &function(properties, metadata));
        let output = sandbox.kumiki(["synth", "--app", "template.json"]).assert_code(code);
        assert_eq!(output.assert_contains(words).stderr.contains("sam build"), !words.is_empty());
        sandbox.kumiki(["ls", "--app", "template.json"]).assert_success();
    }
}

#[test]
fn the_output_of_sam_build_deploys() {
    let emulator = Emulator::bootstrapped();
    let sandbox = Sandbox::new().using(emulator.url());
    let properties = json!({ "FunctionName": "greeter", "Runtime": "nodejs22.x", "CodeUri": "src", "Handler": "app.handler" });
    let metadata =
        json!({ "BuildMethod": "esbuild", "BuildProperties": { "EntryPoints": ["app.ts"] } });
    sandbox.write_json("template.yaml", &function(properties, metadata));
    sandbox.write("src/app.ts", "export const handler = async (): Promise<string> => 'built';");
    sandbox
        .write("samconfig.toml", "version = 0.1\n[default.deploy.parameters]\nstack_name = 'shop'");
    let deploy = |app| sandbox.kumiki(["deploy", "--require-approval", "never", "--app", app]);
    deploy("template.yaml").assert_code(1).assert_contains("sam build");
    assert_eq!(emulator.stack("shop"), None);

    sandbox.sam(["build"]).assert_success();
    deploy(".aws-sam/build/template.yaml").assert_success();
    assert_eq!(emulator.stack_status("shop").unwrap(), "CREATE_COMPLETE");
    assert_eq!(emulator.invoke("greeter", &json!({})), "built");
}

#[test]
fn an_image_that_sam_build_left_on_this_machine_is_pushed() {
    if !has_podman() {
        return;
    }
    let emulator = Emulator::bootstrapped();
    let mut sandbox = Sandbox::with_app("image").without_validation().using(emulator.url());
    let podman = sandbox.path("podman-local");
    sandbox.set_env("CDK_DOCKER", &podman);
    sandbox.set_env("LOCAL_REGISTRY", emulator.url().trim_start_matches("http://"));
    sandbox.set_env("PODMAN_STATE", sandbox.tmp().join("podman"));
    let properties = json!({ "PackageType": "Image", "ImageUri": "greeter:latest" });
    let metadata = json!({ "Dockerfile": "Dockerfile", "SamResourceId": "Greeter" });
    sandbox.write_json("template.json", &function(properties, metadata));
    let publish = ["publish-assets", "--app", "template.json"];
    sandbox.kumiki(publish).assert_code(1).assert_contains("greeter:latest is not in ECR");

    sandbox.write("small/Dockerfile", "FROM scratch\nCOPY Dockerfile /\n");
    sandbox.command(&podman).args(["build", "--tag", "greeter", "small"]).run().assert_success();
    sandbox.kumiki(publish).assert_success();
    let template = synth_json(&sandbox, "template.json");
    let uri =
        template["Resources"]["Greeter"]["Properties"]["ImageUri"]["Fn::Sub"].as_str().unwrap();
    assert_eq!(emulator.image_tags(ASSET_REPOSITORY), [uri.rsplit(':').next().unwrap()]);
}
