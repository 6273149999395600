use std::cell::RefCell;

use kumiki_template::parse;

use super::*;

/// Records each event. A macro adds its name to the fragment as a key; `Nest` adds a transform.
#[derive(Default)]
struct Recorder {
    events: RefCell<Vec<Value>>,
}

impl Resolver for Recorder {
    type Error = ExpandError;

    async fn run_macro(&self, request: &Request) -> Result<Value, ExpandError> {
        let event = request.event("111122223333", "eu-west-1");
        let mut fragment = event["fragment"].clone();
        match request.name.as_str() {
            "Nest" => fragment["Fn::Transform"] = json!({ "Name": "Inner" }),
            name => fragment[name] = true.into(),
        }
        self.events.borrow_mut().push(event);
        Ok(fragment)
    }

    async fn read_snippet(&self, bucket: &str, key: &str) -> Result<String, ExpandError> {
        Ok(format!("Resources: {{ Included: '{bucket} {key}' }}"))
    }

    async fn run_hosted(&self, mut template: Value) -> Result<Value, ExpandError> {
        template["Hosted"] = template["Transform"].clone();
        Ok(template)
    }
}

async fn expand(yaml: &str, raw_params: bool) -> (Result<Value, ExpandError>, Vec<Value>) {
    let target = Target {
        stack_name: "Demo".to_owned(),
        account: None,
        region: "eu-west-1".to_owned(),
        partition: "aws".to_owned(),
    };
    let parameters = IndexMap::from([("Zones".to_owned(), "a,b".to_owned())]);
    let template = parse(yaml).unwrap();
    let recorder = Recorder::default();
    let expansion =
        Expansion { template: &template, target: &target, parameters: &parameters, raw_params };
    (expansion.run(&recorder).await, recorder.events.take())
}

const NESTED: &str = "
Transform: [Fourth, AWS::Serverless-2016-10-31, { Name: Fifth, Parameters: { Size: 1 } }]
Parameters:
  Zones: { Type: CommaDelimitedList }
  Stage: { Type: String, Default: dev }
Resources:
  Fn::Transform: [{ Name: Second }, { Name: Third }]
  Queue:
    Properties:
      Delay: 1
      Fn::Transform: { Name: First, Parameters: { Stage: !Ref Stage } }
";

#[tokio::test]
async fn macros_run_from_the_inside_out_and_then_as_listed() {
    let (template, events) = expand(NESTED, false).await;
    let order: Vec<_> = events.iter().map(|event| event["transformId"].clone()).collect();
    let names = ["First", "Second", "Third", "Fourth", "Fifth"];
    assert_eq!(order, names.map(|name| format!("111122223333::{name}")));

    let queue = json!({ "Properties": { "Delay": 1, "First": true } });
    assert_eq!(events[0]["fragment"], json!({ "Delay": 1 }));
    assert_eq!(events[2]["fragment"], json!({ "Queue": queue, "Second": true }));
    assert!(events[3]["fragment"].get("Transform").is_none());
    assert_eq!(events[4]["fragment"]["Hosted"], "AWS::Serverless-2016-10-31");
    assert!(template.unwrap().get("Transform").is_none());
}

#[tokio::test]
async fn parameters_are_evaluated_unless_asked_for_raw() {
    let (_, events) = expand(NESTED, false).await;
    assert_eq!(
        events[0]["templateParameterValues"],
        json!({ "Zones": ["a", "b"], "Stage": "dev" })
    );
    assert_eq!(events[0]["params"], json!({ "Stage": "dev" }));
    assert_eq!(events[3]["params"], json!({}));
    assert_eq!(events[4]["params"], json!({ "Size": 1 }));
    let (_, events) = expand(NESTED, true).await;
    assert_eq!(events[0]["params"], json!({ "Stage": { "Ref": "Stage" } }));
}

#[tokio::test]
async fn an_include_joins_what_is_beside_it() {
    let template = "
Transform: { Name: AWS::Include, Parameters: { Location: !Sub 's3://${AWS::AccountId}/a/b' } }
Resources: { Own: 1 }
Metadata:
  Kept: 1
  Fn::Transform: { Name: AWS::Include, Parameters: { Location: !Sub 's3://${AWS::Region}/c' } }
";
    let expected = json!({
        "Resources": { "Own": 1, "Included": "${AWS::AccountId} a/b" },
        "Metadata": { "Kept": 1, "Resources": { "Included": "eu-west-1 c" } },
    });
    assert_eq!(expand(template, false).await.0.unwrap(), expected);
}

#[tokio::test]
async fn a_transform_in_a_macros_reply_is_refused_and_not_run() {
    let (result, events) = expand("Transform: Nest\nResources: {}", false).await;
    assert!(matches!(result, Err(ExpandError::Added(name)) if name == "Inner"));
    assert_eq!(events.len(), 1);
}
