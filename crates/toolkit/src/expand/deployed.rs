//! Finds and calls the function of a macro that is registered in the account.
//!
//! CloudFormation has no call that lists macros, so the stacks' templates are searched.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{StreamExt, stream};
use kumiki_aws::Clients;
use kumiki_aws::stacks::{self, Description, Stage};
use kumiki_template::{Evaluator, Unknown, macro_resources, parse_deployed};
use kumiki_transform::{Failure, MacroError, Request};
use serde_json::Value;

/// How many templates are fetched at once.
const CONCURRENT_READS: usize = 6;

pub(super) struct DeployedMacro {
    /// The stack that registers it.
    pub stack: String,
    /// A name or an ARN.
    pub function: String,
    clients: Clients,
}

/// A stack that may register the macro.
struct Candidate(Description);

impl DeployedMacro {
    /// `likely` is the stack that the app says registers it.
    pub async fn find(clients: Clients, name: &str, likely: Option<&str>) -> Result<Self> {
        let all = stacks::describe_all(&clients).await?.into_iter();
        let mut candidates: Vec<_> =
            all.filter(|it| it.status.is_established()).map(Candidate).collect();
        candidates.sort_by_cached_key(|candidate| {
            let lower = candidate.0.name.to_lowercase();
            let is_suggestive = lower.contains("macro") || lower.contains(&name.to_lowercase());
            (Some(candidate.0.name.as_str()) != likely, !is_suggestive)
        });

        let mut unreadable = None;
        let searches = stream::iter(&candidates)
            .map(async |candidate| (candidate, candidate.function_of(&clients, name).await));
        let mut searches = searches.buffered(CONCURRENT_READS);
        while let Some((candidate, outcome)) = searches.next().await {
            match outcome {
                Ok(Some(function)) => {
                    let stack = candidate.0.name.clone();
                    return Ok(Self { stack, function, clients: clients.clone() });
                }
                Ok(None) => {}
                Err(error) => {
                    unreadable.get_or_insert(
                        error.context(format!("{} may register it", candidate.0.name)),
                    );
                }
            }
        }
        let environment = clients.environment();
        let (account, region) = (&environment.account, &environment.region);
        Err(unreadable.unwrap_or_else(|| {
            anyhow::anyhow!("no stack of the account {account} registers it in {region}")
        }))
    }

    /// Without a `limit`, Lambda applies the function's own time-out.
    pub async fn run(
        &self,
        request: &Request,
        limit: Option<Duration>,
    ) -> Result<Value, MacroError> {
        let environment = self.clients.environment();
        let event = request.event(&environment.account, &environment.region);
        let limit = limit.unwrap_or(Duration::MAX);
        let call = self.clients.invoke_with_log(&self.function, &event);
        let Ok((reply, log)) = tokio::time::timeout(limit, call).await else {
            return Err(request.failed(Failure::TimedOut(limit), String::new()));
        };
        let fragment = match reply {
            Ok(reply) => request.fragment_of(reply),
            Err(error) if error.code() == "FunctionError" => {
                Err(Failure::Crashed(error.message().to_owned()))
            }
            Err(error) => Err(Failure::NotRun(error.to_string())),
        };
        fragment.map_err(|failure| request.failed(failure, log))
    }
}

impl Candidate {
    /// The function behind the macro, if this stack registers it.
    async fn function_of(&self, clients: &Clients, name: &str) -> Result<Option<String>> {
        let body = &stacks::template_text(clients, &self.0.name, None, Stage::Processed).await?;
        if !body.contains("AWS::CloudFormation::Macro") {
            return Ok(None);
        }
        let template = parse_deployed(body)?;
        let mut evaluator = self.evaluator(&template, clients);
        let resource = macro_resources(&evaluator)
            .into_iter()
            .filter(|(registered, _)| registered == name)
            .map(|(_, id)| &template["Resources"][id])
            .find(|resource| evaluator.exists(resource) != Ok(false));
        let Some(resource) = resource else { return Ok(None) };

        // Lambda takes a function's name wherever it takes its ARN, so physical ids are enough.
        loop {
            match evaluator.text(&resource["Properties"]["FunctionName"]) {
                Ok(function) => return Ok(Some(function)),
                Err(Unknown::Ref(id)) => {
                    evaluator.set_ref(&id, self.physical_id(clients, &id).await?)
                }
                Err(Unknown::Attribute { resource, attribute }) if is_own_arn(&attribute) => {
                    let id = self.physical_id(clients, &resource).await?;
                    evaluator.set_attribute(&resource, &attribute, id);
                }
                Err(Unknown::Export(export)) => {
                    let value = stacks::exports(clients).await?.remove(&export);
                    evaluator.set_export(
                        &export,
                        value.with_context(|| format!("there is no export named {export}"))?,
                    );
                }
                Err(reason) => bail!("its FunctionName cannot be evaluated: {reason}"),
            }
        }
    }

    fn evaluator<'t>(&self, template: &'t Value, clients: &Clients) -> Evaluator<'t> {
        let environment = clients.environment();
        let mut evaluator = Evaluator::new(template)
            .with_parameters(&self.0.parameters.given)
            .with_environment(&environment.account, &environment.region, &environment.partition);
        evaluator.set_ref("AWS::StackName", self.0.name.as_str());
        for (key, value) in &self.0.parameters.resolved {
            evaluator.set_ref(key, value.as_str());
        }
        evaluator
    }

    async fn physical_id(&self, clients: &Clients, logical_id: &str) -> Result<String> {
        let id = stacks::physical_id(clients, &self.0.name, logical_id).await?;
        id.with_context(|| format!("{logical_id} has not been created"))
    }
}

/// The attributes by which a function, a version and an alias give their own ARN.
fn is_own_arn(attribute: &str) -> bool {
    matches!(attribute, "Arn" | "FunctionArn" | "AliasArn")
}
