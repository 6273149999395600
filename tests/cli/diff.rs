//! `kumiki diff`, and the approval gate that shares its plan.

mod against;
mod approval;
mod assets;
mod catalogue;
mod corpus;
mod deployed;
mod file;
mod foresight;
mod formats;
mod new_access;
mod scenarios;

use kumiki_testkit::{AssemblyBuilder, Sandbox, StackBuilder};
use serde_json::{Value, json};

/// Makes `stacks` the project's app.
fn set_app(sandbox: &Sandbox, stacks: impl IntoIterator<Item = StackBuilder>) {
    stacks
        .into_iter()
        .fold(AssemblyBuilder::new(), AssemblyBuilder::stack)
        .write(sandbox.path("out"));
    sandbox.write_json("cdk.json", &json!({ "app": "out" }));
}

fn yaml(text: &str) -> Value {
    kumiki_template::parse(text).unwrap()
}

fn stack(name: &str, template: &str) -> StackBuilder {
    StackBuilder::new(name, yaml(template))
}

/// A project whose one stack, `Api`, has the template `new`, with `old` in the file `old.yaml`.
fn against_file(old: &str, new: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("old.yaml", old);
    set_app(&sandbox, [stack("Api", new)]);
    sandbox
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

const TOPIC: &str = "
Resources:
  Topic: { Type: AWS::SNS::Topic, Properties: { DisplayName: first } }
";

/// Goes after [`TOPIC`].
const TABLE: &str = "
  Table:
    Type: AWS::DynamoDB::Table
    Metadata: { aws:cdk:path: Api/Jobs/Resource }
    Properties:
      BillingMode: PAY_PER_REQUEST
      KeySchema: [{ AttributeName: id, KeyType: HASH }]
      AttributeDefinitions: [{ AttributeName: id, AttributeType: S }]
";

/// Goes after [`TOPIC`]: all of S3, inside a condition.
const CONDITIONAL_GRANT: &str = "
  Policy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: '2012-10-17'
        Statement:
          - !If [Always, { Effect: Allow, Action: 's3:*', Resource: '*' }, !Ref AWS::NoValue]
Conditions:
  Always: !Equals [a, a]
";
