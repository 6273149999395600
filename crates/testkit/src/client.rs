//! Plain calls to the emulator, to set a scene and to check the outcome.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::http::wire::Connection;
use crate::{Request, Response, wait_for};

/// What is escaped in an object's key.
const KEY: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

/// Calls the emulator as one account in one region. The emulator reads both from the
/// credential scope and checks no signature, so no SDK is needed. Its calls go past the
/// stand-in, so a test sees what is really there.
#[derive(Clone, Debug)]
pub struct Client {
    /// Where its own calls go.
    direct: String,
    /// Where programs are to call.
    url: String,
    account: String,
    region: String,
}

impl Client {
    pub(crate) fn new(url: &str, account: &str, region: &str) -> Self {
        let (url, account, region) = (url.to_owned(), account.to_owned(), region.to_owned());
        Self { direct: url.clone(), url, account, region }
    }

    pub(crate) fn behind(self, stand_in: &str) -> Self {
        Self { url: stand_in.to_owned(), ..self }
    }

    /// The same caller, whose calls go to a relay.
    #[must_use]
    pub fn through(self, url: &str) -> Self {
        Self { direct: url.to_owned(), ..self }
    }

    /// The endpoint for programs, `http://127.0.0.1:<port>`, which is the stand-in's.
    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn account(&self) -> &str {
        &self.account
    }

    /// The emulator itself, which accepts anything.
    pub fn unchecked_url(&self) -> &str {
        &self.direct
    }

    /// Any call; an error is returned like any other reply. `service` is the signing name.
    pub fn rest(&self, service: &str, method: &str, target: &str, body: &[u8]) -> Response {
        self.send(service, method, target, &[], body.to_vec())
    }

    /// A call to a query service, such as `cloudformation`, `ec2`, `iam` or `sts`.
    pub fn try_query(&self, service: &str, action: &str, params: &[(&str, &str)]) -> Response {
        let mut form = form_urlencoded::Serializer::new(String::new());
        form.append_pair("Action", action).extend_pairs(params);
        let headers = [("content-type", "application/x-www-form-urlencoded")];
        self.send(service, "POST", "/", &headers, form.finish().into_bytes())
    }

    /// Like [`try_query`](Self::try_query), but must succeed. See [`Response::value`].
    #[track_caller]
    pub fn query(&self, service: &str, action: &str, params: &[(&str, &str)]) -> Value {
        succeeded(action, self.try_query(service, action, params)).value()
    }

    /// A call to a JSON service. `action` is an operation of `ssm`, `ecr`, `ecs`, `kms`, `logs`,
    /// `sqs`, `dynamodb` or `secretsmanager`, or for any service a whole `Prefix.Operation` target.
    pub fn try_json(&self, service: &str, action: &str, input: &Value) -> Response {
        let prefix = match service {
            _ if action.contains('.') => "",
            "ssm" => "AmazonSSM.",
            "ecr" => "AmazonEC2ContainerRegistry_V20150921.",
            "ecs" => "AmazonEC2ContainerServiceV20141113.",
            "kms" => "TrentService.",
            "logs" => "Logs_20140328.",
            "sqs" => "AmazonSQS.",
            "dynamodb" => "DynamoDB_20120810.",
            "secretsmanager" => "secretsmanager.",
            _ => panic!("give the whole target for {service}, as Prefix.{action}"),
        };
        let target = format!("{prefix}{action}");
        let headers = [("content-type", "application/x-amz-json-1.1"), ("x-amz-target", &target)];
        self.send(service, "POST", "/", &headers, input.to_string().into_bytes())
    }

    /// Like [`try_json`](Self::try_json), but must succeed.
    #[track_caller]
    pub fn json(&self, service: &str, action: &str, input: &Value) -> Value {
        succeeded(action, self.try_json(service, action, input)).value()
    }

    fn send(
        &self,
        service: &str,
        method: &str,
        target: &str,
        headers: &[(&str, &str)],
        body: Vec<u8>,
    ) -> Response {
        let Self { direct: url, account, region, .. } = self;
        let authorization = format!(
            "AWS4-HMAC-SHA256 Credential={account}/20260101/{region}/{service}/aws4_request, \
             SignedHeaders=host, Signature=0"
        );
        let own = [("host", url.trim_start_matches("http://")), ("authorization", &authorization)];
        let headers = own.iter().chain(headers).map(|&(name, value)| (name.into(), value.into()));
        let request = Request::new(method, target, headers.collect(), body);
        let reply = Connection::open(url).and_then(|mut connection| connection.send(&request));
        reply.unwrap_or_else(|error| panic!("the emulator did not answer {request:?}: {error}"))
    }
}

/// CloudFormation.
impl Client {
    /// Creates a `CDKToolkit` stack with the bucket, the repository, the version parameter and
    /// the outputs, in milliseconds. It has no roles, as the emulator lets any role be assumed.
    pub fn bootstrap(&self) {
        let name = |what| format!("cdk-hnb659fds-{what}-{}-{}", self.account, self.region);
        let bucket = name("assets");
        let domain = format!("{bucket}.s3.{}.amazonaws.com", self.region);
        let version = json!({
            "Type": "String",
            "Name": "/cdk-bootstrap/hnb659fds/version",
            "Value": "34",
        });
        let template = json!({
            "Parameters": { "Qualifier": { "Type": "String", "Default": "hnb659fds" } },
            "Resources": {
                "StagingBucket": {
                    "Type": "AWS::S3::Bucket",
                    "Properties": { "BucketName": bucket },
                },
                "ContainerAssetsRepository": {
                    "Type": "AWS::ECR::Repository",
                    "Properties": { "RepositoryName": name("container-assets") },
                },
                "CdkBootstrapVersion": { "Type": "AWS::SSM::Parameter", "Properties": version },
            },
            "Outputs": {
                "BucketName": { "Value": bucket },
                "BucketDomainName": { "Value": domain },
                "ImageRepositoryName": { "Value": name("container-assets") },
                "BootstrapVersion": { "Value": "34" },
            },
        });
        self.create_stack("CDKToolkit", &template);
    }

    /// Creates a stack and asserts that it completes.
    #[track_caller]
    pub fn create_stack(&self, name: &str, template: &Value) {
        let body = template.to_string();
        let params = [
            ("StackName", name),
            ("TemplateBody", &body),
            ("Capabilities.member.1", "CAPABILITY_NAMED_IAM"),
            ("Capabilities.member.2", "CAPABILITY_AUTO_EXPAND"),
        ];
        self.query("cloudformation", "CreateStack", &params);
        assert_eq!(self.settled_status(name).as_deref(), Some("CREATE_COMPLETE"), "{name}");
    }

    /// The stack as DescribeStacks gives it, or `None` if there is none.
    pub fn stack(&self, name: &str) -> Option<Value> {
        let reply = self.try_query("cloudformation", "DescribeStacks", &[("StackName", name)]);
        if !reply.is_success() && reply.text().contains("does not exist") {
            return None;
        }
        let stack = succeeded("DescribeStacks", reply).value()["Stacks"][0].take();
        (stack["StackStatus"] != "DELETE_COMPLETE").then_some(stack)
    }

    pub fn stack_status(&self, name: &str) -> Option<String> {
        self.stack(name).map(|stack| text(&stack["StackStatus"]))
    }

    /// Waits until no operation runs on the stack, and gives its status then.
    #[track_caller]
    pub fn settled_status(&self, name: &str) -> Option<String> {
        let busy = |status: &str| status.ends_with("IN_PROGRESS") && !status.starts_with("REVIEW");
        wait_for(&format!("{name} to settle"), || {
            let status = self.stack_status(name);
            (!status.as_deref().is_some_and(busy)).then_some(status)
        })
    }

    #[track_caller]
    pub fn outputs(&self, name: &str) -> BTreeMap<String, String> {
        self.stack_pairs(name, "Outputs", "OutputKey", "OutputValue")
    }

    #[track_caller]
    pub fn stack_parameters(&self, name: &str) -> BTreeMap<String, String> {
        self.stack_pairs(name, "Parameters", "ParameterKey", "ParameterValue")
    }

    #[track_caller]
    pub fn stack_tags(&self, name: &str) -> BTreeMap<String, String> {
        self.stack_pairs(name, "Tags", "Key", "Value")
    }

    #[track_caller]
    fn stack_pairs(&self, name: &str, list: &str, key: &str, value: &str) -> Pairs {
        let Some(stack) = self.stack(name) else { panic!("there is no stack {name}") };
        pairs(&stack[list], key, value)
    }

    /// Physical ids by logical id.
    #[track_caller]
    pub fn resources(&self, name: &str) -> BTreeMap<String, String> {
        let reply = self.query("cloudformation", "DescribeStackResources", &[("StackName", name)]);
        pairs(&reply["StackResources"], "LogicalResourceId", "PhysicalResourceId")
    }

    /// The names of the stack's change sets, apart from those that were executed.
    #[track_caller]
    pub fn change_sets(&self, name: &str) -> Vec<String> {
        let reply = self.query("cloudformation", "ListChangeSets", &[("StackName", name)]);
        let sets = items(&reply["Summaries"]).iter();
        let open = sets.filter(|set| set["ExecutionStatus"] != "EXECUTE_COMPLETE");
        open.map(|set| text(&set["ChangeSetName"])).collect()
    }

    /// The deployed template's text, as it was submitted.
    #[track_caller]
    pub fn template(&self, name: &str) -> String {
        text(&self.query("cloudformation", "GetTemplate", &[("StackName", name)])["TemplateBody"])
    }
}

/// S3, SSM, ECR and Lambda.
impl Client {
    #[track_caller]
    pub fn create_bucket(&self, bucket: &str) {
        succeeded("CreateBucket", self.rest("s3", "PUT", &format!("/{bucket}"), b""));
    }

    #[track_caller]
    pub fn put_object(&self, bucket: &str, key: &str, body: impl AsRef<[u8]>) {
        succeeded("PutObject", self.rest("s3", "PUT", &object_path(bucket, key), body.as_ref()));
    }

    pub fn get_object(&self, bucket: &str, key: &str) -> Option<Vec<u8>> {
        let reply = self.rest("s3", "GET", &object_path(bucket, key), b"");
        (reply.status != 404).then(|| succeeded("GetObject", reply).body)
    }

    /// The sizes of the bucket's first thousand objects, by key.
    #[track_caller]
    pub fn objects(&self, bucket: &str) -> BTreeMap<String, u64> {
        let reply = self.rest("s3", "GET", &format!("/{bucket}?list-type=2"), b"");
        let sizes = pairs(&succeeded("ListObjectsV2", reply).value()["Contents"], "Key", "Size");
        sizes.into_iter().map(|(key, size)| (key, size.parse().expect("a size"))).collect()
    }

    #[track_caller]
    pub fn put_parameter(&self, name: &str, value: &str) {
        let input = json!({ "Name": name, "Value": value, "Type": "String", "Overwrite": true });
        self.json("ssm", "PutParameter", &input);
    }

    /// An SSM parameter's value.
    pub fn parameter(&self, name: &str) -> Option<String> {
        let reply = self.try_json("ssm", "GetParameter", &json!({ "Name": name }));
        reply.value()["Parameter"]["Value"].as_str().map(str::to_owned)
    }

    /// The tags of a repository's images.
    #[track_caller]
    pub fn image_tags(&self, repository: &str) -> Vec<String> {
        let reply = self.json("ecr", "DescribeImages", &json!({ "repositoryName": repository }));
        let tags = items(&reply["imageDetails"]).iter().flat_map(|it| items(&it["imageTags"]));
        tags.map(text).collect()
    }

    /// Calls a function and gives its answer, or the error object if it threw.
    #[track_caller]
    pub fn invoke(&self, function: &str, event: &Value) -> Value {
        let path = format!("/2015-03-31/functions/{function}/invocations");
        let reply = self.rest("lambda", "POST", &path, event.to_string().as_bytes());
        succeeded("Invoke", reply).value()
    }

    /// Sends JSON to the API whose URL, as AWS would have it, is `url`. That host does not
    /// exist, so the request goes to the emulator, which takes the API's id in the path.
    #[track_caller]
    pub fn call_api(&self, url: &str, method: &str, path: &str, body: &[u8]) -> Response {
        let parts = url.strip_prefix("https://").and_then(|url| url.split_once(".execute-api."));
        let (id, rest) = parts.unwrap_or_else(|| panic!("{url} is not the URL of an API"));
        let stage = rest.split('/').nth(1).filter(|name| !name.is_empty()).unwrap_or("$default");
        let target = format!("/_aws/execute-api/{id}/{stage}{path}");
        self.send(
            "execute-api",
            method,
            &target,
            &[("content-type", "application/json")],
            body.into(),
        )
    }
}

type Pairs = BTreeMap<String, String>;

#[track_caller]
fn succeeded(action: &str, reply: Response) -> Response {
    assert!(reply.is_success(), "{action} failed: {reply:?}");
    reply
}

fn object_path(bucket: &str, key: &str) -> String {
    format!("/{bucket}/{}", utf8_percent_encode(key, KEY))
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

/// A list, given that XML cannot tell one element from a list of one, or none from empty text.
pub(crate) fn items(list: &Value) -> &[Value] {
    match list {
        Value::Array(items) => items,
        Value::Object(_) => std::slice::from_ref(list),
        _ => &[],
    }
}

fn pairs(list: &Value, key: &str, value: &str) -> Pairs {
    items(list).iter().map(|item| (text(&item[key]), text(&item[value]))).collect()
}
