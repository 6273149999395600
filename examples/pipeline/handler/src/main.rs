//! Answers every request with the name of its stage.

use lambda_runtime::{Error, LambdaEvent, service_fn};
use serde_json::{Value, json};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    lambda_runtime::run(service_fn(greet)).await
}

async fn greet(_: LambdaEvent<Value>) -> Result<Value, Error> {
    let body = format!("Hello from {}", std::env::var("STAGE")?);
    Ok(json!({ "statusCode": 200, "body": body }))
}
