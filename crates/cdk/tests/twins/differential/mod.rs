//! Random apps, built with both libraries at once, must give equal templates or be refused by both.
//!
//! An entry is a function that adds one construct, or does one thing to constructs, and says how
//! aws-cdk-lib spells each step. To cover a new construct, write its entry and name it in
//! [`entries`]. `KUMIKI_SEEDS=5000` runs that many cases, and `KUMIKI_SEEDS=17..18` just one.
//! `KUMIKI_ENTRIES=tables::,keys::alias` keeps the cases whose first entry's name starts so.

#[cfg(feature = "elasticloadbalancingv2")]
mod balancers;
mod buckets;
#[cfg(all(feature = "cloudwatch", feature = "scheduler"))]
mod buses;
mod case;
mod choices;
#[cfg(feature = "rds")]
mod databases;
#[cfg(all(feature = "codepipeline", feature = "codecommit"))]
mod delivery;
mod deployments;
#[cfg(all(feature = "cloudfront", feature = "route53"))]
mod distributions;
#[cfg(all(feature = "certificatemanager", feature = "route53"))]
mod domains;
#[cfg(all(feature = "autoscaling", feature = "ecs", feature = "secretsmanager"))]
mod ecs_patterns;
#[cfg(all(feature = "autoscaling", feature = "ecs", feature = "secretsmanager"))]
mod ecs_services;
#[cfg(all(feature = "autoscaling", feature = "ecs", feature = "secretsmanager"))]
mod ecs_tasks;
#[cfg(feature = "efs")]
mod file_systems;
#[cfg(all(feature = "applicationautoscaling", feature = "autoscaling"))]
mod fleets;
mod functions;
#[cfg(feature = "apigatewayv2")]
mod http_apis;
mod identities;
mod keys;
mod logs;
mod messaging;
#[cfg(feature = "cloudwatch")]
mod monitoring;
#[cfg(feature = "ec2")]
mod networks;
#[cfg(any(feature = "efs", feature = "elasticloadbalancingv2", feature = "rds"))]
mod places;
#[cfg(all(feature = "codepipeline", feature = "codecommit"))]
mod projects;
#[cfg(feature = "ecr")]
mod repositories;
#[cfg(feature = "apigateway")]
mod rest_apis;
#[cfg(feature = "applicationautoscaling")]
mod scaling;
#[cfg(all(feature = "secretsmanager", feature = "ssm"))]
mod secrets;
#[cfg(feature = "ec2")]
mod servers;
mod tables;
#[cfg(feature = "cognito")]
mod user_pools;
#[cfg(all(feature = "cloudwatch", feature = "scheduler", feature = "stepfunctions"))]
mod workflows;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::Path;

use kumiki_testkit::Sandbox;
use serde_json::{Map, Value, json};

use self::case::{Case, Entry};
use crate::compare;

/// How many cases start with each entry, unless `KUMIKI_SEEDS` says otherwise.
const ROUNDS: u64 = 7;

macro_rules! entries {
    ($($(#[$gate:meta])* $module:ident: $($entry:ident)*;)*) => {
        fn entries() -> Vec<Entry> {
            let modules = [$($(#[$gate])* vec![$(
                Entry::new(concat!(stringify!($module), "::", stringify!($entry)), $module::$entry),
            )*]),*];
            modules.into_iter().flatten().collect()
        }
    };
}

entries! {
    identities: role existing_role role_statement role_grant user group policy managed_policy
        instance_profile existing_user existing_group existing_managed_policy group_statement;
    functions: function function_statement function_grant function_alias function_url queue_source
        table_source existing_function async_invoke;
    messaging: queue existing_queue queue_grant queue_statement topic existing_topic topic_grant
        topic_statement subscription;
    #[cfg(feature = "apigatewayv2")]
    http_apis: http_api http_routes http_stage;
    #[cfg(feature = "apigateway")]
    rest_apis: rest_api rest_statement usage_plan;
    #[cfg(feature = "cognito")]
    user_pools: user_pool existing_user_pool user_pool_client user_pool_parts;
    #[cfg(feature = "ec2")]
    networks: vpc security_group existing_security_group connections function_in_vpc endpoint flow_log;
    #[cfg(feature = "applicationautoscaling")]
    scaling: scalable_target step_policy tracking_policy schedule;
    #[cfg(feature = "ec2")]
    servers: instance bastion key_pair launch_template;
    #[cfg(all(feature = "applicationautoscaling", feature = "autoscaling"))]
    fleets: auto_scaling_group lifecycle_hook group_policy;
    #[cfg(all(feature = "codepipeline", feature = "codecommit"))]
    delivery: pipeline cdk_pipeline;
    #[cfg(all(feature = "codepipeline", feature = "codecommit"))]
    projects: repository existing_repository repository_grant project;
    keys: key existing_key alias existing_alias added_alias key_grant key_statement;
    buckets: bucket existing_bucket bucket_grant bucket_statement notification;
    #[cfg(feature = "elasticloadbalancingv2")]
    balancers: application existing_application web_group existing_web_group web_listener
        existing_web_listener network network_listener;
    #[cfg(feature = "rds")]
    databases: instance replica existing_instance cluster;
    #[cfg(feature = "efs")]
    file_systems: file_system existing_file_system file_system_grant access_point mount;
    #[cfg(feature = "ecr")]
    repositories: repository existing_repository repository_grant image_function;
    #[cfg(all(feature = "autoscaling", feature = "ecs", feature = "secretsmanager"))]
    ecs_tasks: fargate_task ec2_task;
    #[cfg(all(feature = "autoscaling", feature = "ecs", feature = "secretsmanager"))]
    ecs_services: cluster existing_cluster fleet provided_fleet fargate_service ec2_service
        task_target;
    #[cfg(all(feature = "autoscaling", feature = "ecs", feature = "secretsmanager"))]
    ecs_patterns: application_balanced network_balanced scheduled_task;
    tables: table table_v2 existing_table table_grant table_statement;
    logs: log_group existing_log_group log_grant log_stream metric_filter subscription_filter
        log_retention;
    deployments: deployment;
    #[cfg(all(feature = "secretsmanager", feature = "ssm"))]
    secrets: secret existing_secret attachment secret_grant secret_statement rotation parameter
        existing_parameter list_parameter parameter_grant;
    #[cfg(all(feature = "certificatemanager", feature = "route53"))]
    domains: zone existing_zone zone_grant address_record text_record certificate
        existing_certificate;
    #[cfg(all(feature = "cloudfront", feature = "route53"))]
    distributions: distribution existing_distribution distribution_grant access_control edge_script
        access_identity cache_policy request_policy response_policy;
    #[cfg(feature = "cloudwatch")]
    monitoring: alarm existing_alarm composite_alarm dashboard canned_metrics;
    #[cfg(all(feature = "cloudwatch", feature = "scheduler"))]
    buses: bus existing_bus archive rule schedule schedule_group schedule_group_use stream
        existing_stream stream_grant stream_source stream_subscription;
    #[cfg(all(feature = "cloudwatch", feature = "scheduler", feature = "stepfunctions"))]
    workflows: machine existing_machine machine_grant machine_use;
}

/// Parts of our messages for apps that aws-cdk-lib accepts and AWS then refuses. They are among the
/// differences that docs/porting.md lists.
const STRICTER: &[&str] = &[
    "resources wait for each other",
    "a stream can be granted only to",
    "has no stream",
    "its managed policies are not the app's to change",
    "the role of this existing function is not known",
    "needs a resource; call `on`",
    "cannot notify a FIFO queue",
    "only a symmetric key can be rotated",
    "certificate must be in us-east-1",
];

/// Parts of aws-cdk-lib's messages for sound apps, which we accept. These are listed too.
const LAXER: &[&str] = &["cannot depend on parent stack"];

fn seeds(entries: usize) -> Range<u64> {
    let Ok(text) = std::env::var("KUMIKI_SEEDS") else { return 0..ROUNDS * entries as u64 };
    let (first, end) = text.split_once("..").unwrap_or(("0", &text));
    first.parse().unwrap()..end.parse().unwrap()
}

/// The templates of an assembly, and the order of its stacks.
fn stacks(assembly: &Path) -> Value {
    let read = |path: &Path| std::fs::read_to_string(path).unwrap().parse::<Value>().unwrap();
    let mut all = BTreeMap::new();
    for file in std::fs::read_dir(assembly).unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap();
        if name.ends_with(".template.json") {
            let mut template = read(&file.path());
            compare::mask_handlers(&mut template);
            // A nested stack is named by the hash of its template, which is compared anyway.
            for resource in
                template["Resources"].as_object_mut().into_iter().flat_map(Map::values_mut)
            {
                if resource["Type"] == "AWS::CloudFormation::Stack" {
                    resource["Properties"]["TemplateURL"].take();
                }
            }
            // aws-cdk-lib makes a list of a transform that two resources need.
            if let Some([only]) = template["Transform"].as_array().map(Vec::as_slice) {
                template["Transform"] = only.clone();
            }
            all.insert(name, template);
        }
    }
    let manifest = read(&assembly.join("manifest.json"));
    for (id, artifact) in manifest["artifacts"].as_object().unwrap() {
        if let Some(before) = artifact["dependencies"].as_array() {
            let before: BTreeSet<_> = before.iter().map(Value::as_str).collect();
            all.insert(format!("before {id}"), json!(before));
        }
    }
    json!(all)
}

#[test]
fn random_apps_are_those_of_aws_cdk_lib() {
    let (sandbox, entries) = (Sandbox::new(), entries());
    let folder = |seed: u64, side: &str| sandbox.path(format!("{seed}-{side}"));
    let run = |seed| Case::run(seed, &entries, &folder(seed, "ours"));
    let wanted = std::env::var("KUMIKI_ENTRIES").unwrap_or_default();
    let is_wanted = |seed: &u64| {
        let first = entries[*seed as usize % entries.len()].name;
        wanted.split(',').any(|start| first.starts_with(start))
    };
    let cases: Vec<_> = seeds(entries.len()).filter(is_wanted).map(run).collect();
    let jobs = cases.iter().map(|case| {
        let outdir = folder(case.seed, "theirs");
        json!({ "script": case.script, "context": case.context, "outdir": outdir })
    });
    let refusals = crate::node("differential.js", &jobs.collect());
    let refusals: Vec<Option<String>> = serde_json::from_str(&refusals).unwrap();
    assert_eq!(refusals.len(), cases.len());

    let (mut failures, mut compared, mut covered) = (Vec::new(), 0, BTreeSet::new());
    for (case, theirs) in cases.iter().zip(refusals) {
        let is_stricter = |problem: &String| STRICTER.iter().any(|part| problem.contains(part));
        let found = match theirs {
            Some(refusal) if LAXER.iter().any(|part| refusal.contains(part)) => continue,
            Some(refusal) if case.problems.is_empty() => {
                vec![format!("only they refuse: {refusal}")]
            }
            Some(_) => continue,
            None if case.problems.is_empty() => {
                compared += 1;
                covered.extend(case.entries.iter().copied());
                let [ours, theirs] =
                    ["ours", "theirs"].map(|side| stacks(&folder(case.seed, side)));
                let mut found = Vec::new();
                compare::compare("", &ours, &theirs, &mut found);
                found
            }
            None if case.problems.iter().all(is_stricter) => continue,
            None => vec![format!("only we refuse: {}", case.problems.join("\n"))],
        };
        if !found.is_empty() {
            let (seed, context) = (case.seed, json!(case.context));
            let report = format!(
                "seed {seed}: {context}\n{}\n{}",
                case.script,
                found[..found.len().min(3)].join("\n")
            );
            failures.push((case.script.len(), report));
        }
    }
    failures.sort();
    let shortest: Vec<_> = failures.iter().take(20).map(|(_, report)| report.as_str()).collect();
    let (failed, all) = (failures.len(), cases.len());
    assert!(failed == 0, "{failed} of {all} differ. The shortest:\n\n{}", shortest.join("\n\n"));

    if wanted.is_empty() && all >= entries.len() * ROUNDS as usize {
        assert!(compared > all / 2, "only {compared} of {all} cases were accepted");
        let missed: Vec<_> =
            entries.iter().map(|e| e.name).filter(|e| !covered.contains(e)).collect();
        assert!(missed.is_empty(), "no accepted case used {missed:?}");
    }
}
