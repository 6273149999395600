//! The `key-provider` provider.

use serde::Deserialize;
use serde_json::json;

use super::{Answer, LookupError, not_found};
use crate::{Clients, Service};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Query {
    alias_name: String,
}

pub(super) async fn by_alias(clients: Clients, query: Query) -> Answer {
    let name = query.alias_name;
    let mut request = json!({ "Limit": 100 });
    loop {
        let page = clients.json(Service::Kms, "ListAliases", request.clone()).await?;
        let mut aliases = page["Aliases"].as_array().into_iter().flatten();
        if let Some(alias) = aliases.find(|alias| alias["AliasName"] == name) {
            return match alias["TargetKeyId"].as_str() {
                Some(id) => Ok(json!({ "keyId": id })),
                None => Err(LookupError::Unusable(format!("{name} points to no key"))),
            };
        }
        match page["NextMarker"].as_str().filter(|marker| !marker.is_empty()) {
            Some(marker) => request["Marker"] = marker.into(),
            None => return Err(not_found(&format!("KMS alias {name}"), &clients)),
        }
    }
}
