//! A deployed stack that exists only as a script, for the types and states that the emulator lacks.

use kumiki_testkit::{Request, Response, Verdict, refuse_if_invalid};
use serde_json::{Value, json};

use super::Project;

pub const TASK: &str = "arn:aws:ecs:us-east-1:123456789012:task-definition/family";
const API: &str = "arn:aws:appsync:us-east-1:123456789012:apis/api1";

impl Project {
    /// Makes `template` the deployed one of `App`. `script` may answer any request before that.
    pub(super) fn pretend(
        &self,
        template: Value,
        script: impl Fn(&Request) -> Option<Response> + Send + Sync + 'static,
    ) {
        self.relay.set_hook(move |request| {
            let reply = refuse_if_invalid(request)
                .or_else(|| script(request))
                .or_else(|| cloudformation(request, &template))
                .or_else(|| success(request));
            reply.map_or(Verdict::Pass, Verdict::Reply)
        });
    }

    /// The bodies of the requests for one action.
    pub(super) fn sent(&self, action: &str) -> Vec<Value> {
        self.relay.requests_for(action).iter().map(Request::json).collect()
    }
}

/// Each has the form that its type's `Ref` is documented to have.
fn physical_id(id: &str, kind: &str) -> String {
    match kind.trim_start_matches("AWS::") {
        "AppSync::GraphQLApi" => API.to_owned(),
        "AppSync::ApiKey" => format!("{API}/apikeys/da2-key"),
        "AppSync::FunctionConfiguration" => format!("{API}/functions/function1"),
        "AppSync::DataSource" => format!("{API}/datasources/None"),
        "AppSync::Resolver" => format!("{API}/types/Query/resolvers/greet"),
        "ECS::TaskDefinition" => format!("{TASK}:1"),
        "ECS::Service" => "arn:aws:ecs:us-east-1:123456789012:service/cluster/web".to_owned(),
        "Lambda::LayerVersion" => format!("arn:aws:lambda:us-east-1:123456789012:layer:{id}:1"),
        "SQS::Queue" => format!("https://sqs.us-east-1.amazonaws.com/123456789012/{id}"),
        "StepFunctions::StateMachine" => {
            format!("arn:aws:states:us-east-1:123456789012:stateMachine:{id}")
        }
        _ => id.to_lowercase(),
    }
}

pub fn description(status: &str) -> Response {
    let stack = json!({
        "StackId": "arn:aws:cloudformation:us-east-1:123456789012:stack/App/1",
        "StackName": "App",
        "StackStatus": status,
        "CreationTime": "2020-01-01T00:00:00Z",
    });
    Response::query("DescribeStacks", &json!({ "Stacks": [stack] }))
}

fn cloudformation(request: &Request, template: &Value) -> Option<Response> {
    request.param("StackName").filter(|name| name.contains("App"))?;
    let result = match request.action.as_str() {
        "DescribeStacks" => return Some(description("CREATE_COMPLETE")),
        "GetTemplate" => {
            json!({ "TemplateBody": template.to_string().replace(|c: char| !c.is_ascii(), "?") })
        }
        "ListStackResources" => {
            let resources = template["Resources"].as_object()?.iter().map(|(id, resource)| {
                json!({
                    "LogicalResourceId": id,
                    "PhysicalResourceId": physical_id(id, resource["Type"].as_str().unwrap()),
                    "ResourceType": resource["Type"],
                    "ResourceStatus": "CREATE_COMPLETE",
                })
            });
            json!({ "StackResourceSummaries": resources.collect::<Value>() })
        }
        _ => return None,
    };
    Some(Response::query(&request.action, &result))
}

/// A service that runs these deployments.
pub fn service(deployments: Value) -> Response {
    let service = json!({
        "status": "ACTIVE", "deployments": deployments, "runningCount": 1, "desiredCount": 1,
    });
    Response::json(&json!({ "services": [service], "failures": [] }))
}

/// Every swap takes effect at once.
fn success(request: &Request) -> Option<Response> {
    let revision = format!("{TASK}:2");
    let answer = match (request.service(), request.action.as_str()) {
        (_, "RegisterTaskDefinition") => {
            json!({ "taskDefinition": { "taskDefinitionArn": revision } })
        }
        (_, "UpdateService") => json!({ "service": { "clusterArn": "cluster" } }),
        (_, "DescribeServices") => return Some(service(json!([{ "taskDefinition": revision }]))),
        ("cloudcontrolapi", _) => json!({ "ProgressEvent": { "OperationStatus": "SUCCESS" } }),
        ("appsync", _) if request.path().ends_with("/functions") => {
            json!({ "functions": [{ "name": "step", "functionId": "function1" }] })
        }
        ("appsync" | "codebuild" | "lambda", _) => json!({}),
        _ => return None,
    };
    Some(Response::json(&answer))
}
