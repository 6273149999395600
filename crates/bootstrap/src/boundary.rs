//! The example permissions boundary. It lives outside the stack, so that it outlasts it and so
//! that every region of the account shares it.

use kumiki_aws::{AwsError, Clients, Service};

use crate::template::example_boundary;

pub(crate) fn example_name(qualifier: &str) -> String {
    format!("cdk-{qualifier}-permissions-boundary")
}

/// Creates the policy. One that exists is left as it is, since its owner may have edited it.
pub(crate) async fn ensure_example(clients: &Clients, name: &str) -> Result<(), AwsError> {
    let environment = clients.environment();
    let arn = format!("arn:{}:iam::{}:policy/{name}", environment.partition, environment.account);
    match clients.query(Service::Iam, "GetPolicy", &[("PolicyArn", &arn)]).await {
        Err(error) if error.code() == "NoSuchEntity" => {}
        found => return found.map(drop),
    }
    let document = example_boundary(arn.into()).to_string();
    let policy = [("PolicyName", name), ("PolicyDocument", &document)];
    match clients.query(Service::Iam, "CreatePolicy", &policy).await {
        // Another region's bootstrap was quicker.
        Err(error) if error.code() == "EntityAlreadyExists" => Ok(()),
        created => created.map(drop),
    }
}
