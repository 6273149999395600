//! Projects and pipelines: their refusals, and what aws-cdk-lib has no counterpart of.

use kumiki_cdk::assertions::Template;
use kumiki_cdk::codebuild::{self, BuildSpec, FilterGroup, Project, WebhookEvent};
use kumiki_cdk::codecommit::{Repository, Trigger};
use kumiki_cdk::codepipeline::*;
use kumiki_cdk::iam::{Principal, Statement};
use kumiki_cdk::pipelines::{CodePipeline, DiffGate, FailOn, ShellStep, Source, Step};
use kumiki_cdk::{SecretValue, StageRef, Synthesizer, prelude::*, s3, sqs};
use kumiki_testkit::Sandbox;

use super::{app, assert_problems, env};

fn source() -> Source {
    Source::connection(
        "acme/shop",
        "main",
        "arn:aws:codeconnections:us-east-1:111111111111:connection/1",
    )
}

fn synth() -> ShellStep {
    ShellStep::new("Synth", ["make"]).input(source())
}

fn stage(app: &App, id: &str) -> StageRef {
    let stage = app.add(id, Stage::new());
    stage.add("Api", Stack::new()).add("Jobs", sqs::Queue::new());
    stage
}

/// A pipeline with its first stage, and that stage's artifact.
fn started(stack: &Scope, pipeline: Pipeline) -> (PipelineRef, Artifact) {
    let (pipeline, code) = (stack.add("Pipeline", pipeline), Artifact::new());
    pipeline.add_stage("Source").add_action("Fetch", ConnectionSource::new("arn", "a/b", &code));
    (pipeline, code)
}

/// A property of the resource whose logical id has this in it.
fn property(stack: &Scope, id: &str, key: &str) -> Json {
    let template = Template::of(stack);
    let mut resources =
        template.json()["Resources"].entries().filter(|(name, _)| name.contains(id));
    resources.find_map(|(_, it)| it["Properties"].get(key)).unwrap().clone()
}

fn stages(stack: &Scope) -> Vec<Json> {
    property(stack, "Pipeline", "Stages").as_list().unwrap().to_vec()
}

/// The commands of a step's project, as one script.
fn script(stack: &Scope, id: &str) -> String {
    let spec = &property(stack, id, "Source")["BuildSpec"];
    let spec: Json = spec.as_str().unwrap().parse().unwrap();
    let phases = ["install", "build"].map(|phase| spec["phases"][phase]["commands"].as_list());
    let commands = phases.into_iter().flatten().flatten().filter_map(Json::as_str);
    Vec::from_iter(commands).join("\n")
}

#[test]
fn mistakes_in_projects_and_repositories() {
    let (app, stack) = app();
    let project = || Project::new().build_spec(BuildSpec::commands(["make"]));
    let pushes = FilterGroup::on([WebhookEvent::Push]).base_branch("main");
    stack.add("Empty", Project::new());
    stack.add("Slow", project().timeout(Duration::from_secs(330)));
    stack
        .add("Leak", project().env("TOKEN", SecretValue::secrets_manager("token").unsafe_unwrap()));
    stack.add("Hook", project().source(codebuild::Source::github("a", "b").filter(pushes)));
    stack.add("Old", Project::existing("old")).add_to_policy(Statement::allow(["s3:*"]).on("*"));
    stack.add("Shop", Repository::new("shop")).grant_pull(Principal::account("222222222222"));
    stack.add("Theirs", Repository::existing("theirs")).add_trigger(Trigger::new("arn"));
    assert_problems(
        &app,
        &[
            ("Main/Empty", "needs a `build_spec`"),
            ("Main/Slow", "whole number of minutes"),
            ("Main/Hook", "a push has no base branch"),
            ("Main/Old", "is not known"),
            ("Main/Shop", "has no policy"),
            ("Main/Theirs", "cannot be given a trigger"),
            ("Main/Leak", "call `env_secret`"),
        ],
    );
}

#[test]
fn an_artifact_is_produced_once_and_before_it_is_read() {
    let (app, stack) = app();
    let (pipeline, code) = started(&stack, Pipeline::new());
    let (project, late) = (stack.add("Project", Project::for_pipeline()), Artifact::new());
    let [first, second] = ["First", "Second"].map(|name| pipeline.add_stage(name));
    first.add_action("Early", CodeBuildAction::new(&project, &late));
    first.add_action("Orphan", CodeBuildAction::new(&project, &Artifact::new()));
    first.add_action("Fetch", ConnectionSource::new("arn", "a/b", &Artifact::new()));
    second.add_action("Late", CodeBuildAction::new(&project, &code).output(&late));
    second.add_action("Again", CodeBuildAction::new(&project, &code).output(&late));
    pipeline.add_stage("Empty");
    assert_problems(
        &app,
        &[
            ("Main/Pipeline/First/Fetch", "the first stage must have all the sources"),
            ("Main/Pipeline/Empty", "at least one action"),
            ("Main/Pipeline/Second/Again", "produced by Main/Pipeline/Second/Late too"),
            ("Main/Pipeline/First/Early", "must run after Main/Pipeline/Second/"),
            ("Main/Pipeline/First/Orphan", "no action of this pipeline produces"),
        ],
    );
}

#[test]
fn other_environments_need_keys_and_names() {
    let app = App::new();
    let stack = app.add("Main", Stack::new().env(env()));
    let europe = app.add("Europe", Stack::new().env(env().region("eu-west-1")));
    let (pipeline, code) = started(&stack, Pipeline::new().cross_account_keys(false));
    let release = pipeline.add_stage("Release");
    release.add_action("Tidy", CloudFormationAction::delete("shop").account("222222222222"));
    release.add_action("Upload", S3Deploy::new(&europe.add("Site", s3::Bucket::new()), &code));
    assert_problems(
        &app,
        &[
            ("Main/Pipeline/Release/Tidy", "`cross_account_keys(true)`"),
            ("Europe/Site", "give it a `name`"),
        ],
    );
}

#[test]
fn a_custom_action_may_use_its_artifacts_and_what_it_is_allowed() {
    let (_, stack) = app();
    let (pipeline, code) = started(&stack, Pipeline::new());
    let deploy = CustomAction::new(Category::Deploy, "ECS", json!({ "ClusterName": "web" }));
    let deploy = deploy.input(&code).allow(Statement::allow(["ecs:UpdateService"]).on("*"));
    pipeline.add_stage("Release").add_action("Deploy", deploy);

    let action = &stages(&stack)[1]["Actions"][0];
    assert_eq!(action["ActionTypeId"]["Provider"], json!("ECS"));
    assert_eq!(action["Configuration"], json!({ "ClusterName": "web" }));
    assert_eq!(action["InputArtifacts"], json!([{ "Name": "Artifact_Source_Fetch" }]));
    let policy = property(&stack, "ReleaseDeploy", "PolicyDocument").to_string();
    assert!(policy.contains("ecs:UpdateService") && policy.contains("s3:GetObject*"), "{policy}");
    assert!(!policy.contains("s3:PutObject"), "{policy}");
}

#[test]
fn mistakes_in_steps_and_stages() {
    let (app, stack) = app();
    let pipeline = stack.add("Pipeline", CodePipeline::new(synth()));
    let outsider = stage(&app, "Outsider").child("Api").unwrap().output("Url", "none");
    let dev = pipeline.add_stage(&stage(&app, "Dev"));
    dev.add_pre(DiffGate::new("Check", [FailOn::DataLoss]));
    dev.add_post(ShellStep::new("Smoke", ["true"]).env_from_output("URL", &outsider));
    dev.add_post(ShellStep::new("Read", ["true"]).input(ShellStep::new("Mute", ["true"])));
    pipeline.add_stage(&app.add("Empty", Stage::new())).add_pre(Step::approval("Go"));
    assert_problems(
        &app,
        &[
            ("Empty", "at least one stack"),
            (
                "Main/Pipeline",
                "Outsider/Api/Url, which is not an output of a stack that it deploys",
            ),
            ("Main/Pipeline", "say how to install it with `kumiki`"),
            ("Main/Pipeline", "has no such output"),
            ("Main/Pipeline/Pipeline/Dev/Read", "no action of this pipeline produces"),
        ],
    );
}

#[test]
fn a_stage_is_never_left_out_for_its_name() {
    let (app, stack) = app();
    let pipeline = stack.add("Pipeline", CodePipeline::new(synth()));
    pipeline.add_stage(&stage(&app, "Role"));
    pipeline.add_wave("Twice").add_pre(Step::approval("Go"));
    pipeline.add_wave("Twice").add_pre(Step::approval("Go"));
    assert_problems(
        &app,
        &[
            ("Main/Pipeline", r#"both called "Twice""#),
            ("Main/Pipeline", "would have the path of Main/Pipeline/Pipeline/Role"),
        ],
    );
}

#[test]
fn a_gate_needs_levels_that_heed_what_it_accepts() {
    let (app, stack) = app();
    let pipeline = stack.add("Pipeline", CodePipeline::new(synth()).kumiki(["get-kumiki"]));
    let prod = pipeline.add_stage(&stage(&app, "Prod"));
    prod.add_pre(DiffGate::new("Open", []));
    prod.add_pre(DiffGate::new("Shut", [FailOn::AnyChange]).accept_risk("Prod/Api/Jobs"));
    assert_problems(
        &app,
        &[("Main/Pipeline", "Open needs a level"), ("Main/Pipeline", "Shut stops at `AnyChange`")],
    );
}

#[test]
fn a_stack_name_outside_ascii_is_reported_with_a_replica_too() {
    let app = App::new();
    let stack = app.add("Main", Stack::new().env(env()).name("配".repeat(25)));
    let (pipeline, _) = started(&stack, Pipeline::new());
    let tidy = CloudFormationAction::delete("shop").region("eu-west-1");
    pipeline.add_stage("Release").add_action("Tidy", tidy);
    let error = app.synth_to(Sandbox::new().dir()).unwrap_err();
    assert!(error.problems()[0].message().contains("the stack name"), "{error}");
}

#[test]
fn a_step_cannot_wait_for_a_later_stage() {
    let (app, stack) = app();
    let pipeline = stack.add("Pipeline", CodePipeline::new(synth()));
    let early = pipeline.add_stage(&stage(&app, "Dev")).add_post(Step::approval("Early"));
    early.run_after(&pipeline.add_stage(&stage(&app, "Prod")).add_pre(Step::approval("Late")));
    assert_problems(
        &app,
        &[
            ("Main/Pipeline", "can never start: Dev, Prod"),
            ("Main/Pipeline/Pipeline", "from 2 to 50 stages"),
        ],
    );
}

#[test]
fn a_stage_of_over_fifty_actions_is_split_in_order() {
    let (app, stack) = app();
    let pipeline = stack.add("Pipeline", CodePipeline::new(synth()).self_mutation(false));
    let wide = app.add("Wide", Stage::new());
    (0..26).for_each(|n| {
        _ = wide.add(format!("S{n:02}"), Stack::new()).add("Jobs", sqs::Queue::new())
    });
    pipeline.add_stage(&wide);

    let stages = stages(&stack);
    let names = Vec::from_iter(stages.iter().filter_map(|stage| stage["Name"].as_str()));
    assert_eq!(names, ["Source", "Build", "Wide.1", "Wide.2"]);
    let placed = |action: &Json| json!([&action["Name"], &action["RunOrder"]]);
    assert_eq!(placed(&stages[2]["Actions"][49]), json!(["S23.Deploy", 2]));
    assert_eq!(placed(&stages[3]["Actions"][1]), json!(["S25.Deploy", 1]));
}

#[test]
fn a_stack_without_roles_still_deploys_to_its_own_account() {
    let app = App::new();
    let stack = app.add("Main", Stack::new().env(env()));
    let keys = Pipeline::new().cross_account_keys(true);
    let pipeline = stack.add("Pipeline", CodePipeline::new(synth()).pipeline(keys));
    let prod = app.add("Prod", Stage::new().env(env().account("222222222222")));
    let api = prod.add("Api", Stack::new().synthesizer(Synthesizer::cli_credentials()));
    api.add("Jobs", sqs::Queue::new());
    pipeline.add_stage(&prod);

    for action in stages(&stack)[3]["Actions"].as_list().unwrap() {
        assert!(action["RoleArn"].to_string().contains(":iam::222222222222:role/"));
    }
}

#[test]
fn a_gate_without_change_sets_may_only_read() {
    let (app, stack) = app();
    let pipeline = stack.add("Pipeline", CodePipeline::new(synth()).kumiki(["get-kumiki"]));
    let gate = DiffGate::new("Check", [FailOn::DataLoss, FailOn::WillFail]).change_sets(false);
    let prod = pipeline.add_wave("Prod");
    prod.add_stage(&stage(&app, "Blue"));
    prod.add_stage(&stage(&app, "Green"));
    prod.add_pre(gate.accept_risk("Blue/Api/Old jobs"));

    assert_eq!(
        script(&stack, "ProdCheck"),
        "get-kumiki\nkumiki diff --app=. --exclusively Blue/Api Green/Api --no-previous-parameters \
         --fail-on=data-loss,will-fail --accept-risk='Blue/Api/Old jobs' --method=template"
    );
    let policy = property(&stack, "ProdCheck", "PolicyDocument").to_string();
    assert!(policy.contains("-lookup-role-") && !policy.contains("-deploy-role-"), "{policy}");
}

#[test]
#[cfg(unix)]
fn a_further_input_appears_in_its_folder() {
    let (_, stack) = app();
    let tools = Source::s3(&stack.add("Tools", s3::Bucket::new()), "tools.zip");
    let synth = ShellStep::new("Synth", [r#"cat "it's here/tools/note""#]).input(source());
    stack.add("Pipeline", CodePipeline::new(synth.input_at("it's here/tools", tools)));
    let script = script(&stack, "CdkBuildProject");
    let artifact = &stages(&stack)[1]["Actions"][0]["InputArtifacts"][1]["Name"].clone();

    let mut sandbox = Sandbox::new();
    sandbox.write(sandbox.tmp().join("note"), "found");
    sandbox.set_env(&format!("CODEBUILD_SRC_DIR_{}", artifact.as_str().unwrap()), sandbox.tmp());
    let run = || sandbox.command("sh").args(["-ec", &script]).run();
    run().assert_success().assert_stdout("found");
    run().assert_failure().assert_contains("exists already");
}
