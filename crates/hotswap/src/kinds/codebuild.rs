//! CodeBuild projects.

use kumiki_aws::{Clients, Service};
use serde_json::Value;

use super::Change;
use crate::resolve::{Obstacle, Resolver};
use crate::{Error, api};

pub(crate) struct Update(Value);

pub(super) async fn prepare(
    change: &Change<'_>,
    resolver: &mut Resolver<'_>,
) -> Result<Update, Obstacle> {
    let mut request = api::request(change.swapped(resolver).await?);
    // CodeBuild keeps what a request leaves out.
    if let Some(removed @ Value::Null) = request.get_mut("sourceVersion") {
        *removed = "".into();
    }
    request["name"] = resolver.physical_id(change.id)?.into();
    Ok(Update(request))
}

impl Update {
    pub async fn apply(&self, clients: &Clients) -> Result<(), Error> {
        clients.json(Service::CodeBuild, "UpdateProject", self.0.clone()).await?;
        Ok(())
    }
}
