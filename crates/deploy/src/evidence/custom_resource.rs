//! The log of the function behind a custom resource.

use http::Method;
use kumiki_aws::stacks::{self, Stage};
use kumiki_aws::{AwsError, Clients, Service, Wait, encode};
use serde_json::Value;

use super::logs::Excerpt;
use super::{Evidence, physical_id, text};
use crate::ResourceEvent;

/// CloudFormation and the function stamp their lines by different clocks.
const SLACK_SECONDS: f64 = 15.0;

/// A function answers before its last lines have reached CloudWatch.
const DELIVERY: std::time::Duration = std::time::Duration::from_secs(5);

pub(super) async fn evidence(
    clients: &Clients,
    failure: &ResourceEvent,
    events: &[ResourceEvent],
) -> Result<Vec<Evidence>, AwsError> {
    let template = stacks::template(clients, &failure.stack_id, None, Stage::Processed).await;
    let search = Search { clients, failure, events, template: template.unwrap_or_default() };
    let groups = search.groups().await?;

    let is_attempt = |it: &&ResourceEvent| {
        it.parents == failure.parents
            && it.logical_id == failure.logical_id
            && it.time <= failure.time
    };
    let attempt = events.iter().filter(is_attempt).rev().skip_while(|it| !it.status.is_busy());
    let began = attempt
        .take_while(|it| it.status.is_busy())
        .last()
        .map_or(failure.time - 900.0, |it| it.time);
    let (from, to) = (began - SLACK_SECONDS, failure.time + SLACK_SECONDS);
    let reason = failure.reason.as_deref().unwrap_or_default();
    let stream = reason.split_once("Log Stream: ").and_then(|(_, it)| it.split_whitespace().next());

    let wait = Wait::start().at_least(DELIVERY / 10).up_to(DELIVERY);
    loop {
        let mut found = Vec::new();
        for group in &groups {
            let named = match stream {
                Some(_) => Excerpt { group, stream, from, to }.read(clients).await,
                None => None,
            };
            found.extend(match named {
                None => Excerpt { group, stream: None, from, to }.read(clients).await,
                named => named,
            });
        }
        if !found.is_empty() || groups.is_empty() {
            return Ok(found);
        }
        if failure.age() > 60.0 || wait.pause_or_give_up().await.is_err() {
            let title = format!("nothing was logged in {}, or it has been deleted", groups[0]);
            let link = clients.environment().log_group_link(&groups[0]);
            return Ok(vec![Evidence { title, lines: Vec::new(), link }]);
        }
    }
}

struct Search<'a> {
    clients: &'a Clients,
    failure: &'a ResourceEvent,
    events: &'a [ResourceEvent],
    /// After a rollback of an update, this is the earlier one.
    template: Value,
}

impl Search<'_> {
    /// The handler's log group. The CDK's provider framework passes the request on to another
    /// function, and names that one's log group in its reason.
    async fn groups(&self) -> Result<Vec<String>, AwsError> {
        let reason = self.failure.reason.as_deref().unwrap_or_default();
        let named = reason.split_once("Logs: /").and_then(|(_, it)| it.split_whitespace().next());
        let mut groups = Vec::from_iter(named.map(|name| format!("/{name}")));
        if let Some(function) = self.function().await? {
            groups.push(self.group_of(&function).await);
        }
        groups.dedup();
        Ok(groups)
    }

    /// The name of the function that the service token stands for. It may also be a topic.
    async fn function(&self) -> Result<Option<String>, AwsError> {
        let declared =
            &self.template["Resources"][&self.failure.logical_id]["Properties"]["ServiceToken"];
        let token = match (
            self.failure.service_token.as_deref().or(declared.as_str()),
            self.target_of(declared),
        ) {
            (Some(arn), _) => Some(arn.to_owned()),
            (None, Some(id)) => physical_id(self.clients, self.failure, self.events, &id).await?,
            (None, None) => None,
        };
        Ok(token.and_then(|token| match token.split(':').collect::<Vec<_>>().as_slice() {
            [name] | ["arn", _, "lambda", _, _, _, name, ..] => Some((*name).to_owned()),
            _ => None,
        }))
    }

    /// The resource that a value refers to.
    fn target_of(&self, value: &Value) -> Option<String> {
        let name = value["Ref"]
            .as_str()
            .or(value["Fn::GetAtt"][0].as_str())
            .or(value["Fn::GetAtt"].as_str());
        Some(name?.split('.').next()?.to_owned())
            .filter(|id| self.template["Resources"][id].is_object())
    }

    async fn group_of(&self, function: &str) -> String {
        let path = format!("/2015-03-31/functions/{}/configuration", encode(function));
        let answer = self.clients.rest(Service::Lambda, Method::GET, &path, None).await;
        let configuration = answer.and_then(|answer| answer.json()).unwrap_or_default();
        let mut group = text(&configuration["LoggingConfig"]["LogGroup"]).to_owned();

        // The function may be gone, while its log group is retained.
        let own = self.events.iter().find(|it| it.physical_id.as_deref() == Some(function));
        if let Some(own) = own.filter(|_| group.is_empty()) {
            let declared = &self.template["Resources"][&own.logical_id]["Properties"]["LoggingConfig"]
                ["LogGroup"];
            group = match self.target_of(declared) {
                Some(id) => physical_id(self.clients, self.failure, self.events, &id)
                    .await
                    .ok()
                    .flatten()
                    .unwrap_or_default(),
                None => text(declared).to_owned(),
            };
        }
        if group.is_empty() { format!("/aws/lambda/{function}") } else { group }
    }
}
