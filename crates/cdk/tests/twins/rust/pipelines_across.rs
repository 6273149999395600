use kumiki_cdk::codepipeline::Pipeline;
use kumiki_cdk::pipelines::{CodePipeline, ShellStep, Source};
use kumiki_cdk::{prelude::*, sqs};

use super::file;

const CONNECTION: &str = "arn:aws:codeconnections:us-east-1:111111111111:connection/1a2b";

pub fn build(app: &App) {
    // We merge the statements about one account, and aws-cdk-lib does not.
    app.set_context("@aws-cdk/aws-iam:minimizePolicies", false);
    let stack = app.add("Delivery", Stack::new().env(Env::new("111111111111", "us-east-1")));
    let synth = ShellStep::new("Synth", ["npx cdk synth"]);
    let synth = synth.input(Source::connection("acme/shop", "main", CONNECTION));
    let pipeline = CodePipeline::new(synth)
        .pipeline(Pipeline::new().name("shop").cross_account_keys(true).key_rotation(true))
        .publish_in_parallel(false)
        .change_sets(false)
        .cli_version("2.1149.0");
    let pipeline = stack.add("Pipeline", pipeline);
    for (id, account, region) in [
        ("Home", "111111111111", "us-east-1"),
        ("Account", "222222222222", "us-east-1"),
        ("Region", "111111111111", "eu-west-1"),
        ("Both", "222222222222", "eu-west-1"),
    ] {
        let stage = app.add(id, Stage::new().env(Env::new(account, region)));
        let api = stage.add("Api", Stack::new());
        api.add("Site", Asset::new(file("site")));
        api.add("Notes", Asset::new(file("notes.txt")));
        api.add("Jobs", sqs::Queue::new());
        pipeline.add_stage(&stage);
    }
}
