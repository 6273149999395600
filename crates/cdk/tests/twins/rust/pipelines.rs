use kumiki_cdk::codebuild::{BuildSpec, ComputeType};
use kumiki_cdk::codepipeline::ManualApproval;
use kumiki_cdk::pipelines::{BuildOptions, CodePipeline, ShellStep, Source, Step};
use kumiki_cdk::{ImageAsset, codecommit::Repository, iam::Statement, prelude::*, sqs};

use super::file;

pub fn build(app: &App) {
    let shop = |id: &str| {
        let stage = app.add(id, Stage::new());
        let api = stage.add("Api", Stack::new().stack_tag("team", "web"));
        let data = stage.add("Data", Stack::new());
        api.add("Site", Asset::new(file("site")));
        api.add("Image", ImageAsset::new(file("image")));
        data.add("Notes", Asset::new(file("notes.txt")));
        (stage, api.output("Jobs", data.add("Jobs", sqs::Queue::new()).url()), data)
    };
    let stack = app.add("Delivery", Stack::new());
    let source =
        Step::from(Source::code_commit(&stack.add("Shop", Repository::new("shop")), "main"));
    let reports = json!({ "reports": { "tests": { "files": ["junit.xml"] } }, "phases": { "build": { "commands": "date" } } });
    let large = BuildOptions::new().compute(ComputeType::Large).build_spec(BuildSpec::new(reports));
    let synth = ShellStep::new("Synth", ["npx cdk synth"]).install(["npm ci"]).input(&source);
    let synth = Step::from(synth.env("LEVEL", "info").options(large));
    let everywhere = BuildOptions::new().allow(Statement::allow(["ec2:Describe*"]).on("*"));
    let pipeline = stack.add("Pipeline", CodePipeline::new(&synth).options(everywhere));

    let (dev, jobs, data) = shop("Dev");
    let dev = pipeline.add_stage(&dev);
    let smoke = ShellStep::new("Smoke test", ["./smoke $JOBS"]).env_from_output("JOBS", &jobs);
    let smoke = dev.add_post(smoke.env_from_step("COMMIT", &source, "CommitId"));
    let lint = Step::from(ShellStep::new("Lint", ["./lint"]).input(synth.folder("reports")));
    dev.add_post(ShellStep::new("Report", ["./report"]).env_from_step("SCORE", &smoke, "SCORE"))
        .run_after(&lint);
    dev.add_stack_pre(&data, ShellStep::new("Back up", ["./back-up"]));
    dev.add_change_set_step(&data, Step::approval("Review"));
    dev.add_stack_post(
        &data,
        ShellStep::new("Migrate", ["./migrate"]).input(pipeline.cloud_assembly()),
    );

    let prod = pipeline.add_wave("Prod");
    prod.add_pre(Step::action("Promote", ManualApproval::new().comment("Is Dev well?")));
    prod.add_stage(&shop("Blue").0);
    prod.add_stage(&shop(&"Green".repeat(19)).0);
}
