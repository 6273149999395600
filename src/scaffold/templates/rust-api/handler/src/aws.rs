//! Signed calls to the JSON APIs of DynamoDB and SQS. This builds much sooner than `aws-sdk-dynamodb`
//! and `aws-sdk-sqs`, but has neither their types nor their retries. Move to them as the app grows.

use std::env;
use std::sync::LazyLock;
use std::time::SystemTime;

use aws_credential_types::Credentials;
use aws_sigv4::http_request::{SignableBody, SignableRequest, SigningSettings, sign};
use aws_sigv4::sign::v4::SigningParams;
use lambda_runtime::Error;
use serde_json::Value;
use ureq::{Agent, http::Request};

/// Keeps its connections from one event to the next.
static AGENT: LazyLock<Agent> =
    LazyLock::new(|| Agent::config_builder().http_status_as_error(false).build().into());

pub fn dynamodb(action: &str, input: &Value) -> Result<Value, Error> {
    call("dynamodb", &format!("DynamoDB_20120810.{action}"), input)
}

pub fn sqs(action: &str, input: &Value) -> Result<Value, Error> {
    call("sqs", &format!("AmazonSQS.{action}"), input)
}

fn call(service: &str, target: &str, input: &Value) -> Result<Value, Error> {
    let region = env::var("AWS_REGION")?;
    let url = env::var("AWS_ENDPOINT_URL")
        .unwrap_or_else(|_| format!("https://{service}.{region}.amazonaws.com"));
    let headers = [("content-type", "application/x-amz-json-1.0"), ("x-amz-target", target)];
    let body = input.to_string();

    let (key, secret) = (env::var("AWS_ACCESS_KEY_ID")?, env::var("AWS_SECRET_ACCESS_KEY")?);
    let token = env::var("AWS_SESSION_TOKEN").ok();
    let identity = Credentials::new(key, secret, token, None, "Lambda").into();
    let signer = SigningParams::builder().identity(&identity).region(&region).name(service);
    let signer = signer.time(SystemTime::now()).settings(SigningSettings::default()).build()?;
    let signed = SignableBody::Bytes(body.as_bytes());
    let signed = SignableRequest::new("POST", &url, headers.into_iter(), signed)?;
    let (signature, _) = sign(signed, &signer.into())?.into_parts();

    let add = |request: ureq::http::request::Builder, (name, value)| request.header(name, value);
    let mut request = headers.into_iter().fold(Request::post(&url), add).body(body)?;
    signature.apply_to_request_http1x(&mut request);
    let mut response = AGENT.run(request)?;
    let answer = response.body_mut().read_to_string()?;
    if !response.status().is_success() {
        return Err(format!("{target} failed: {answer}").into());
    }
    Ok(answer.parse()?)
}
