//! Why the tasks of an ECS service stopped, and what they logged.

use indexmap::IndexSet;
use kumiki_aws::{AwsError, Clients, Service};
use serde_json::{Value, json};

use super::logs::Excerpt;
use super::{Evidence, items, text};
use crate::ResourceEvent;

const MOST_TASKS: usize = 3;

/// Signs of trouble in a service's own events.
const TROUBLE: [&str; 4] = ["unable", "unhealthy", "failed", "stopped"];

pub(super) async fn evidence(
    clients: &Clients,
    failure: &ResourceEvent,
) -> Result<Vec<Evidence>, AwsError> {
    // The physical id is `arn:...:service/CLUSTER/NAME`, to which `|CLUSTER` may be added.
    let arn =
        failure.physical_id.as_deref().unwrap_or_default().split('|').next().unwrap_or_default();
    let (cluster, name) = match arn.split('/').collect::<Vec<_>>()[..] {
        [_, cluster, name] => (cluster, name),
        [.., name] if !name.is_empty() => ("default", name),
        _ => return Ok(Vec::new()),
    };
    let ecs = |operation, input| clients.json(Service::Ecs, operation, input);
    let (services, tasks) = tokio::join!(
        ecs("DescribeServices", json!({ "cluster": cluster, "services": [name] })),
        stopped_tasks(clients, cluster, name),
    );
    let (services, tasks) = (services.unwrap_or_default(), tasks?);

    let mut lines: IndexSet<String> = tasks.iter().flat_map(reasons).collect();
    let events = items(&services["services"][0]["events"]).map(|event| text(&event["message"]));
    let trouble = events.filter(|message| TROUBLE.iter().any(|word| message.contains(word)));
    lines.extend(trouble.take(if lines.is_empty() { MOST_TASKS } else { 1 }).map(str::to_owned));
    let title = match lines.is_empty() {
        true => "ECS shows no stopped task. It forgets them after an hour, and with their cluster",
        false => "stopped tasks",
    };
    let link = clients.environment().service_tasks_link(cluster, name);
    let mut found =
        vec![Evidence { title: title.into(), lines: lines.into_iter().collect(), link }];
    if let Some(task) = tasks.first() {
        found.extend(logs(clients, task, failure).await.unwrap_or_default());
    }
    Ok(found)
}

/// The latest first. A service that has been deleted no longer lists its tasks, but its cluster does.
async fn stopped_tasks(
    clients: &Clients,
    cluster: &str,
    name: &str,
) -> Result<Vec<Value>, AwsError> {
    let ecs = |operation, input| clients.json(Service::Ecs, operation, input);
    let all = json!({ "cluster": cluster, "desiredStatus": "STOPPED" });
    let mut own = all.clone();
    own["serviceName"] = name.into();
    let mut arns = ecs("ListTasks", own).await.unwrap_or_default()["taskArns"].take();
    if arns[0].is_null() {
        arns = match ecs("ListTasks", all).await {
            Err(error) if error.code() == "ClusterNotFoundException" => return Ok(Vec::new()),
            listed => listed?["taskArns"].take(),
        };
    }
    if arns[0].is_null() {
        return Ok(Vec::new());
    }
    let described = ecs("DescribeTasks", json!({ "cluster": cluster, "tasks": arns })).await?;
    let mut tasks: Vec<_> = items(&described["tasks"])
        .filter(|it| it["group"] == format!("service:{name}"))
        .cloned()
        .collect();
    // The rollback stops healthy tasks too, and later than the ones that failed.
    let rank = |task: &Value| {
        let was_replaced = text(&task["stoppedReason"]).starts_with("Scaling activity");
        (was_replaced, -(task["stoppedAt"].as_f64().unwrap_or_default() as i64))
    };
    tasks.sort_by_key(rank);
    tasks.truncate(MOST_TASKS);
    Ok(tasks)
}

fn reasons(task: &Value) -> Vec<String> {
    let mut lines = Vec::from_iter(task["stoppedReason"].as_str().map(str::to_owned));
    for container in items(&task["containers"]) {
        let name = text(&container["name"]);
        lines.extend(
            container["reason"].as_str().map(|reason| format!("container {name}: {reason}")),
        );
        let code = container["exitCode"].as_i64().filter(|code| *code != 0);
        lines.extend(code.map(|code| format!("container {name} exited with code {code}")));
    }
    lines
}

/// By the task's own definition, since a rollback gives the service its earlier one.
async fn logs(
    clients: &Clients,
    task: &Value,
    failure: &ResourceEvent,
) -> Result<Vec<Evidence>, AwsError> {
    let request = json!({ "taskDefinition": task["taskDefinitionArn"] });
    let definition = clients.json(Service::Ecs, "DescribeTaskDefinition", request).await?;
    let id = text(&task["taskArn"]).rsplit('/').next().unwrap_or_default();
    let from = task["createdAt"].as_f64().unwrap_or(failure.time - 1800.0);
    let to = task["stoppedAt"].as_f64().unwrap_or(failure.time) + 60.0;

    let (mut found, mut has_logging) = (Vec::new(), false);
    for container in items(&definition["taskDefinition"]["containerDefinitions"]) {
        let options = &container["logConfiguration"]["options"];
        let Some(group) = options["awslogs-group"].as_str() else { continue };
        has_logging = true;
        let name = text(&container["name"]);
        let stream =
            options["awslogs-stream-prefix"].as_str().map(|it| format!("{it}/{name}/{id}"));
        let excerpt = Excerpt { group, stream: stream.as_deref(), from, to }.read(clients).await;
        found.extend(
            excerpt.map(|it| Evidence { title: format!("{}, container {name}", it.title), ..it }),
        );
    }
    if !has_logging {
        let title =
            "no container logs to CloudWatch; the awslogs driver would show its output here";
        found.push(Evidence { title: title.into(), lines: Vec::new(), link: None });
    }
    Ok(found)
}
