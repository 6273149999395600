//! The `ssm` provider.

use serde::Deserialize;
use serde_json::json;

use super::{Answer, not_found};
use crate::{Clients, Service};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Query {
    parameter_name: String,
}

/// Never decrypts, since the answer is written to a file that people commit.
pub(super) async fn value(clients: Clients, query: Query) -> Answer {
    let name = query.parameter_name;
    let value = match clients.json(Service::Ssm, "GetParameter", json!({ "Name": name })).await {
        Err(error) if error.code() == "ParameterNotFound" => None,
        answer => answer?.pointer("/Parameter/Value").cloned(),
    };
    value.ok_or_else(|| not_found(&format!("SSM parameter {name}"), &clients))
}
