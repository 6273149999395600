//! ECS task definitions, and the services that run them.

use std::time::Duration;

use futures_util::future::try_join_all;
use kumiki_aws::{Clients, Service};
use serde_json::{Value, json};

use super::{Change, Purpose};
use crate::items;
use crate::resolve::{Obstacle, Resolver};
use crate::retry::{USUAL_LIMIT, pause, wait_up_to};
use crate::{Error, api};

pub const SERVICE: &str = "AWS::ECS::Service";

/// How services move to a swapped task definition.
#[derive(Clone, Debug, Default)]
pub struct EcsOptions {
    /// The default of 0 stops the old tasks at once.
    pub minimum_healthy_percent: u32,
    pub maximum_healthy_percent: Option<u32>,
    pub stabilization_timeout: Option<Duration>,
}

pub(crate) struct Rollout {
    definition: Definition,
    services: Vec<Running>,
    limit: Duration,
}

enum Definition {
    /// The request that registers it.
    New(Value),
    /// Its ARN.
    Registered(String),
}

/// A service that runs the task definition.
struct Running {
    arn: String,
    cluster: String,
    configuration: Value,
}

pub(super) async fn prepare(
    change: &Change<'_>,
    resolver: &mut Resolver<'_>,
) -> Result<Rollout, Obstacle> {
    let mut services = Vec::new();
    for (id, user) in change.users.of(change.id) {
        if user["Type"] != SERVICE {
            return Err(Obstacle::Refused(format!("{id} uses it, and is not an ECS service")));
        }
        if resolver.physical_id(id).is_ok() {
            services.push(service(id, &user["Properties"], change.purpose, resolver).await?);
        }
    }
    if services.is_empty() {
        return Err(Obstacle::Refused("no ECS service runs it".to_owned()));
    }
    let arn = resolver.physical_id(change.id)?;
    let Purpose::Swap(options) = change.purpose else {
        let definition = Definition::Registered(arn.to_owned());
        return Ok(Rollout { definition, services, limit: USUAL_LIMIT });
    };

    let mut request = api::request(resolver.value(&change.properties).await?);
    let revision = arn.rsplit('/').next().unwrap_or(arn);
    request["family"] = revision.split(':').next().into();
    // A container's sizes are numbers, but the task's are text.
    for size in ["cpu", "memory"] {
        if let Some(value) = request.get_mut(size) {
            *value = api::as_text(value.take());
        }
    }
    let limit = options.stabilization_timeout.unwrap_or(USUAL_LIMIT);
    Ok(Rollout { definition: Definition::New(request), services, limit })
}

async fn service(
    id: &str,
    properties: &Value,
    purpose: Purpose<'_>,
    resolver: &mut Resolver<'_>,
) -> Result<Running, Obstacle> {
    let arn = resolver.physical_id(id)?.to_owned();
    let cluster = match (&arn.split('/').collect::<Vec<_>>()[..], properties.get("Cluster")) {
        ([_, cluster, _], _) => (*cluster).to_owned(),
        (_, Some(cluster)) => resolver.text(cluster).await?,
        (_, None) => "default".to_owned(),
    };
    // The template's settings go along, so that a circuit breaker stays as it is.
    let declared = api::request(resolver.value(&properties["DeploymentConfiguration"]).await?);
    let mut configuration = if declared.is_object() { declared } else { json!({}) };
    match purpose {
        Purpose::Swap(options) => {
            configuration["minimumHealthyPercent"] = options.minimum_healthy_percent.into();
            if let Some(maximum) = options.maximum_healthy_percent {
                configuration["maximumPercent"] = maximum.into();
            }
        }
        // ECS keeps the swap's percentages unless it is told its own defaults.
        Purpose::Restore if properties["SchedulingStrategy"] != "DAEMON" => {
            for (name, default) in [("minimumHealthyPercent", 100), ("maximumPercent", 200)] {
                if configuration[name].is_null() {
                    configuration[name] = default.into();
                }
            }
        }
        Purpose::Restore => {}
    }
    Ok(Running { arn, cluster, configuration })
}

impl Rollout {
    pub async fn apply(&self, clients: &Clients) -> Result<(), Error> {
        let definition = match &self.definition {
            Definition::Registered(arn) => arn.as_str().into(),
            Definition::New(request) => {
                let answer = clients.json(Service::Ecs, "RegisterTaskDefinition", request.clone());
                answer.await?["taskDefinition"]["taskDefinitionArn"].clone()
            }
        };
        let moves = self.services.iter().map(|it| it.move_to(clients, &definition, self.limit));
        try_join_all(moves).await.map(drop)
    }
}

impl Running {
    async fn move_to(
        &self,
        clients: &Clients,
        definition: &Value,
        limit: Duration,
    ) -> Result<(), Error> {
        let update = json!({
            "service": self.arn,
            "cluster": self.cluster,
            "taskDefinition": definition,
            "forceNewDeployment": true,
            "deploymentConfiguration": self.configuration,
        });
        clients.json(Service::Ecs, "UpdateService", update).await?;

        let name = self.arn.rsplit('/').next().unwrap_or(&self.arn);
        let request = json!({ "cluster": self.cluster, "services": [self.arn] });
        let wait = wait_up_to(limit);
        let mut has_begun = false;
        loop {
            let answer = clients.json(Service::Ecs, "DescribeServices", request.clone()).await?;
            let service = &answer["services"][0];
            if service["status"] != "ACTIVE" {
                return Err(Error::Failed(format!("the service {name} is no longer active")));
            }
            // A service that has rolled back is stable too, so stability alone proves nothing.
            let deployments = items(&service["deployments"]);
            let ours = deployments.iter().find(|it| it["taskDefinition"] == *definition);
            match ours {
                Some(ours) if ours["rolloutState"] == "FAILED" => {
                    let reason = ours["rolloutStateReason"].as_str().unwrap_or("no reason given");
                    return Err(Error::Failed(format!("the service {name} failed: {reason}")));
                }
                Some(_)
                    if deployments.len() == 1
                        && service["runningCount"] == service["desiredCount"] =>
                {
                    return Ok(());
                }
                Some(_) => has_begun = true,
                None if has_begun => {
                    return Err(Error::Failed(format!("the service {name} was rolled back")));
                }
                None => {}
            }
            pause(&wait, &format!("the service {name} to settle")).await?;
        }
    }
}
