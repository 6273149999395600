//! Takes orders over HTTP, stores them from the queue, and counts them on a schedule.

mod aws;

use std::env;

use lambda_runtime::{Error, LambdaEvent, service_fn};
use serde_json::{Value, json};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    lambda_runtime::run(service_fn(handle)).await
}

async fn handle(event: LambdaEvent<Value>) -> Result<Value, Error> {
    let (event, context) = event.into_parts();
    match (event["routeKey"].as_str(), event["Records"].as_array()) {
        (Some("POST /orders"), _) => accept(&context.request_id, &event["body"]),
        (Some("GET /orders/{id}"), _) => find(&event["pathParameters"]["id"]),
        (_, Some(messages)) => messages.iter().try_for_each(store).map(|()| Value::Null),
        _ if event["source"] == "aws.events" => report(),
        _ => Err("the event is from neither the API, the queue nor the schedule".into()),
    }
}

fn accept(id: &str, body: &Value) -> Result<Value, Error> {
    let order: Value = body.as_str().and_then(|body| body.parse().ok()).unwrap_or_default();
    let Some(item) = order["item"].as_str() else {
        return Ok(reply(400, json!({ "error": "send application/json with an `item`" })));
    };
    let order = json!({ "id": id, "item": item });
    let message = json!({ "QueueUrl": env::var("QUEUE_URL")?, "MessageBody": order.to_string() });
    aws::sqs("SendMessage", &message)?;
    Ok(reply(202, order))
}

/// A message may come twice, and then writes the same item again.
fn store(message: &Value) -> Result<(), Error> {
    let order: Value = message["body"].as_str().unwrap_or_default().parse()?;
    let item = json!({ "id": { "S": order["id"] }, "item": { "S": order["item"] } });
    on_table("PutItem", json!({ "Item": item })).map(drop)
}

fn find(id: &Value) -> Result<Value, Error> {
    let found = on_table("GetItem", json!({ "Key": { "id": { "S": id } } }))?;
    Ok(match found.get("Item") {
        Some(order) => reply(200, json!({ "id": id, "item": order["item"]["S"] })),
        None => reply(404, json!({ "error": "there is no such order, or not yet" })),
    })
}

/// DynamoDB brings its count up to date about every six hours.
fn report() -> Result<Value, Error> {
    let table = on_table("DescribeTable", json!({}))?;
    let report = json!({ "orders": table["Table"]["ItemCount"] });
    println!("{report}");
    Ok(report)
}

fn on_table(action: &str, mut input: Value) -> Result<Value, Error> {
    input["TableName"] = env::var("TABLE_NAME")?.into();
    aws::dynamodb(action, &input)
}

fn reply(status: u16, body: Value) -> Value {
    let headers = json!({ "content-type": "application/json" });
    json!({ "statusCode": status, "headers": headers, "body": body.to_string() })
}
