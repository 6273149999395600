//! Entries for CodePipeline and CDK Pipelines.

use kumiki_cdk::codebuild::Project;
use kumiki_cdk::codecommit::RepositoryRef;
use kumiki_cdk::codepipeline::{
    Action, Artifact, Capability, CloudFormationAction, CodeBuildAction, CodeCommitSource,
    ConnectionSource, ExecutionMode, LambdaAction, ManualApproval, Pipeline, PipelineType,
    S3Deploy, S3Source, SourceTrigger,
};
use kumiki_cdk::lambda::FunctionRef;
use kumiki_cdk::pipelines::{BuildOptions, CodePipeline, ShellStep, Source, Step};
use kumiki_cdk::s3::{Bucket, BucketRef};
use kumiki_cdk::{Expr, Scope, Stack, Stage, sqs};

use super::case::{Case, Draft};
use super::choices::*;
use super::projects::{minutes, project_settings};

const CONNECTION: &str = "arn:aws:codeconnections:us-east-1:111111111111:connection/1a2b";

fn action<A: Into<Action>>(draft: Draft<A>, class: &str) -> Both<Action> {
    let js = format!("new aws_codepipeline_actions.{class}Action({{ actionName: NAME, ...$ }})");
    draft.done().map(Into::into).within(&js)
}

fn source_action(case: &Case, code: &Both<Artifact>) -> Both<Action> {
    use SourceTrigger::{Events, None, Poll};
    let triggers = || spelt([(None, "'None'"), (Poll, "'Poll'"), (Events, "'Events'")]);
    let output = format!("output: {}", code.js);
    match case.below(3) {
        0 => {
            let source = case
                .describe(ConnectionSource::new(CONNECTION, "a/b", &code.rust))
                .with(format!("{output}, connectionArn: '{CONNECTION}', owner: 'a', repo: 'b'"))
                .set("branch", plain(["main"]), ConnectionSource::branch)
                .set("codeBuildCloneOutput", flag(), ConnectionSource::full_clone)
                .set("triggerOnPush", flag(), ConnectionSource::start_on_push)
                .set("variablesNamespace", plain(["Code"]), ConnectionSource::namespace);
            action(source, "CodeStarConnectionsSource")
        }
        1 => {
            let bucket = case.some::<BucketRef>();
            let source = case
                .describe(S3Source::new(&bucket.rust, "a.zip", &code.rust))
                .with(format!("{output}, bucket: {}, bucketKey: 'a.zip'", bucket.js));
            action(source.odds(2).set("trigger", triggers(), S3Source::trigger), "S3Source")
        }
        _ => {
            let repository = case.some::<RepositoryRef>();
            let source = case
                .describe(CodeCommitSource::new(&repository.rust, &code.rust))
                .with(format!("{output}, repository: {}", repository.js))
                .set("branch", || case.text(plain(["master", "next"])), CodeCommitSource::branch)
                .set("codeBuildCloneOutput", flag(), CodeCommitSource::full_clone)
                .set("trigger", triggers(), CodeCommitSource::trigger);
            action(source, "CodeCommitSource")
        }
    }
}

fn later_action(case: &Case, code: &Both<Artifact>) -> Both<Action> {
    let input = format!("input: {}", code.js);
    match case.below(5) {
        0 => {
            let project = project_settings(case, Project::for_pipeline())
                .add("aws_codebuild.PipelineProject");
            let outputs = spelt([(Artifact::new(), "[new aws_codepipeline.Artifact()]")]);
            let build = case
                .describe(CodeBuildAction::new(&project.rust, &code.rust))
                .with(format!("{input}, project: {}", project.js))
                .set("outputs", outputs, |it, artifact| it.output(&artifact))
                .set("runOrder", plain([2]), CodeBuildAction::run_order);
            action(build, "CodeBuild")
        }
        1 => {
            let function = case.some::<FunctionRef>();
            let invoke = case
                .describe(LambdaAction::new(&function.rust))
                .with(format!("lambda: {}", function.js))
                .set("inputs", || code.clone().within("[$]"), |it, artifact| it.input(&artifact))
                .set("userParametersString", || case.text(plain(["a"])), LambdaAction::parameters);
            action(invoke, "LambdaInvoke")
        }
        2 => {
            let approval = case
                .describe(ManualApproval::new())
                .link("notificationTopic", ManualApproval::topic)
                .set(
                    "externalEntityLink",
                    plain(["https://example.com"]),
                    ManualApproval::review_url,
                )
                .set("timeout", minutes([5]).or_wrong(minutes([4])), ManualApproval::timeout);
            action(approval, "ManualApproval")
        }
        3 => {
            let bucket = case.some::<BucketRef>();
            let upload = case
                .describe(S3Deploy::new(&bucket.rust, &code.rust).key("site"))
                .with(format!("{input}, bucket: {}, objectKey: 'site'", bucket.js))
                .set("extract", flag(), S3Deploy::extract)
                .link("encryptionKey", S3Deploy::encryption_key);
            action(upload, "S3Deploy")
        }
        _ => {
            let macros = spelt([(Capability::AutoExpand, "[CfnCapabilities.AUTO_EXPAND]")]);
            let parameter = || case.text(plain(["a\"b"])).within("{ P: $ }");
            let deploy = case
                .describe(CloudFormationAction::deploy("shop", code.rust.file("a.yaml")))
                .with(format!("stackName: 'shop', templatePath: {}.atPath('a.yaml')", code.js))
                .always("adminPermissions", flag(), CloudFormationAction::admin)
                .set("cfnCapabilities", macros, CloudFormationAction::capability)
                .set("parameterOverrides", parameter, |it, value: Expr<String>| {
                    it.parameter("P", value)
                })
                .set("replaceOnFailure", flag(), CloudFormationAction::replace_on_failure)
                .link("deploymentRole", CloudFormationAction::deployment_role);
            action(deploy, "CloudFormationCreateUpdateStack")
        }
    }
}

fn pipeline_settings<'c, 'a>(case: &'c Case<'a>) -> Draft<'c, 'a, Pipeline> {
    let modes =
        spelt([(ExecutionMode::Queued, "'QUEUED'"), (ExecutionMode::Superseded, "'SUPERSEDED'")]);
    case.describe(Pipeline::new())
        .set("pipelineName", plain(["shop"]).or_wrong(plain(["a shop"])), Pipeline::name)
        .set("crossAccountKeys", flag(), Pipeline::cross_account_keys)
        .set("pipelineType", spelt([(PipelineType::V2, "'V2'")]), Pipeline::pipeline_type)
        .odds(8)
        .set("executionMode", modes, Pipeline::execution_mode)
        .set("enableKeyRotation", flag(), Pipeline::key_rotation)
}

pub fn pipeline(case: &Case) {
    let pipeline = pipeline_settings(case)
        .set("restartExecutionOnUpdate", flag(), Pipeline::restart_on_update)
        .link("artifactBucket", Pipeline::artifact_bucket)
        .add("aws_codepipeline.Pipeline");
    let code = both(Artifact::new(), case.id());
    case.write(format!("const {} = new aws_codepipeline.Artifact()", code.js));
    for (name, count) in [("Source", 1), ("Release", 1 + case.below(3))] {
        let stage = both(pipeline.rust.add_stage(name), case.id());
        case.write(format!(
            "const {} = {}.addStage({{ stageName: '{name}' }})",
            stage.js, pipeline.js
        ));
        for _ in 0..count {
            let action = if name == "Source" {
                source_action(case, &code)
            } else {
                later_action(case, &code)
            };
            let id = case.id();
            stage.rust.add_action(&id, action.rust);
            case.write(format!(
                "{}.addAction({})",
                stage.js,
                action.js.replace("NAME", &format!("'{id}'"))
            ));
        }
    }
}

/// A step that may wait for one of the earlier ones, which it then joins.
fn step(case: &Case, earlier: &mut Vec<Both<Step>>) -> Both<Step> {
    let id = case.id();
    let step = if case.one_in(3) {
        both(Step::approval(&id), format!("new pipelines.ManualApprovalStep('{id}')"))
    } else {
        let limit = minutes([10]);
        case.describe(ShellStep::new(&id, ["make"]))
            .with("commands: ['make']")
            .set(
                "env",
                || {
                    case.text(plain(["a", "#{codepipeline.PipelineExecutionId}"]))
                        .within("{ A: $ }")
                },
                |it, text| it.env("A", text),
            )
            .set("primaryOutputDirectory", plain(["out"]), ShellStep::output)
            .set("timeout", limit, |it, time| it.options(BuildOptions::new().timeout(time)))
            .done()
            .map(Step::from)
            .within(&format!("new pipelines.CodeBuildStep('{id}', $)"))
    };
    case.write(format!("const {id} = {}", step.js));
    if !earlier.is_empty() && case.one_in(4) {
        let other = &earlier[case.below(earlier.len())];
        step.rust.run_after(&other.rust);
        case.write(format!("{id}.addStepDependency({})", other.js));
    }
    earlier.push(both(step.rust.clone(), &id));
    both(step.rust, id)
}

/// A stage of stacks in a random order.
fn stage(case: &Case, app: &Scope) -> Both<kumiki_cdk::StageRef> {
    let id = case.id();
    let (stage, count) = (app.add(&id, Stage::new()), 1 + case.below(3));
    case.write(format!("const {id} = new Stage(app, '{id}')"));
    let add = |_| {
        let stack = case.id();
        let handle = stage.add(&stack, Stack::new());
        handle.add("Jobs", sqs::Queue::new());
        case.write(format!(
            "const {stack} = new Stack({id}, '{stack}'); new aws_sqs.Queue({stack}, 'Jobs')"
        ));
        both(handle, stack)
    };
    let stacks: Vec<_> = (0..count).map(add).collect();
    for pair in stacks.windows(2).filter(|_| case.one_in(2)) {
        pair[0].rust.depends_on(&pair[1].rust);
        case.write(format!("{}.addStackDependency({})", pair[0].js, pair[1].js));
    }
    both(stage, id)
}

pub fn cdk_pipeline(case: &Case) {
    // In a nested stack, aws-cdk-lib's pipeline would update itself by a name that no CLI takes.
    if !case.has_one_stack() {
        return;
    }
    let bucket = case.add(Bucket::existing("code"), "aws_s3.Bucket.fromBucketName($, 'code')");
    let synth = ShellStep::new("Synth", ["make"]).input(Source::s3(&bucket.rust, "a.zip"));
    let input = format!("pipelines.CodePipelineSource.s3({}, 'a.zip')", bucket.js);
    let pipeline = case
        .describe(CodePipeline::new(synth))
        .with(format!(
            "synth: new pipelines.ShellStep('Synth', {{ commands: ['make'], input: {input} }})"
        ))
        .always("...", || pipeline_settings(case).done(), CodePipeline::pipeline)
        .set("selfMutation", flag(), CodePipeline::self_mutation)
        .set("useChangeSets", flag(), CodePipeline::change_sets)
        .set("cliVersion", plain(["2.1149.0", "^2 <3"]), CodePipeline::cli_version)
        .add("pipelines.CodePipeline");
    let (app, mut steps) = (pipeline.rust.node().stage(), Vec::new());
    for _ in 0..=case.below(2) {
        let id = case.id();
        let wave = pipeline.rust.add_wave(&id);
        case.write(format!("const {id} = {}.addWave('{id}')", pipeline.js));
        if case.one_in(2) {
            let step = step(case, &mut steps);
            wave.add_pre(step.rust);
            case.write(format!("{id}.addPre({})", step.js));
        }
        for _ in 0..=case.below(2) {
            let (stage, posts) = (stage(case, &app), case.below(3));
            let deployment = wave.add_stage(&stage.rust);
            let posts =
                (0..posts).map(|_| step(case, &mut steps).map(|it| deployment.add_post(it)).js);
            let posts = Vec::from_iter(posts).join(", ");
            case.write(format!("{id}.addStage({}, {{ post: [{posts}] }})", stage.js));
        }
    }
}
