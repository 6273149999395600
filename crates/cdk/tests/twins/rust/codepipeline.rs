use kumiki_cdk::codepipeline::{
    Artifact, CloudFormationAction, CodeBuildAction, CodeCommitSource, ConnectionSource, GitFilter,
    GitHubSource, LambdaAction, ManualApproval, Pipeline, PipelineType, S3Deploy, S3Source,
    SourceTrigger,
};
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::{SecretValue, codebuild, codecommit, events::Rule, iam, prelude::*, s3, sns};

const CONNECTION: &str = "arn:aws:codeconnections:us-east-1:111111111111:connection/1a2b";

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new());
    let (bucket, news) =
        (stack.add("Files", s3::Bucket::new()), stack.add("News", sns::Topic::new()));
    let shop = stack.add("Shop", codecommit::Repository::new("shop"));
    let project = stack.add("Builder", codebuild::Project::for_pipeline());
    let check =
        stack.add("Check", Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass")));
    let [code, tools, data, docs, built, results] = [(); 6].map(|()| Artifact::new());

    let pipeline = stack.add("Pipeline", Pipeline::new().pipeline_type(PipelineType::V2));
    let level = pipeline.add_variable("level", Some("info"));
    let sources = pipeline.add_stage("Source");
    let checkout = sources.add_action("Shop", CodeCommitSource::new(&shop, &code).full_clone(true));
    let hosted = ConnectionSource::new(CONNECTION, "acme/tools", &tools).branch("main");
    let hosted = hosted.on_push(GitFilter::new().branches(["main"]).except_paths(["docs/**"]));
    sources.add_action("Tools", hosted.on_pull_request(GitFilter::new().branches(["release/*"])));
    sources.add_action(
        "Data",
        S3Source::new(&bucket, "data.zip", &data).trigger(SourceTrigger::Events),
    );
    sources.add_action(
        "Docs",
        GitHubSource::new(SecretValue::secrets_manager("token"), "acme/docs", &docs),
    );

    let compile = CodeBuildAction::new(&project, &code).input(&tools).output(&built);
    let compile = compile.env("COMMIT", checkout.variable("CommitId")).env("LEVEL", level);
    pipeline.add_stage("Build").add_action("Compile", compile.env_secret("TOKEN", "token"));

    let release = pipeline.add_stage("Release");
    let prepare =
        CloudFormationAction::prepare("shop", "next", built.file("shop.yaml")).admin(true);
    release.add_action("Prepare", prepare.parameter("Key", data.object_key()).input(&data));
    let approval = ManualApproval::new().email("ops@example.com").comment("Ready?").run_order(2);
    let approval = release.add_action("Approve", approval.timeout(Duration::from_secs(3_600)));
    approval.grant_approval(&stack.add("Reviewer", iam::User::new()));
    let execute = CloudFormationAction::execute("shop", "next").output(&results, "outputs.json");
    release.add_action("Execute", execute.run_order(3));
    release.add_action(
        "Check",
        LambdaAction::new(&check).input(&results).parameters("all").run_order(4),
    );
    release.add_action("Upload", S3Deploy::new(&bucket, &docs).cache_control("no-cache"));
    let trial =
        CloudFormationAction::deploy("trial", built.file("shop.yaml")).replace_on_failure(true);
    let trial = trial.configuration(code.file("trial.json"));
    release.add_action("Trial", trial.allow(iam::Statement::allow(["sqs:*"]).on("*")));
    release.add_action("Tidy", CloudFormationAction::delete("trial").admin(true).run_order(5));
    release.disable_transition("Frozen");

    pipeline.on_state_change("Runs", Rule::new().target(&news));
    release.on_state_change("Releases", Rule::new().target(&news));
    approval.on_state_change("Approvals", Rule::new().target(&news));
}
