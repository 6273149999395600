//! An app that defines the pipeline which delivers it.

use kumiki_cdk::apigatewayv2::{HttpApi, Integration};
use kumiki_cdk::pipelines::{CodePipeline, DiffGate, FailOn, ShellStep, Source, Step};
use kumiki_cdk::{OutputRef, StageRef, bundling::Cargo, lambda::Function, prelude::*};

/// One copy of the service, and the output with its URL.
fn service(app: &App, id: &str) -> (StageRef, OutputRef) {
    let stage = app.add(id, Stage::new());
    let stack = stage.add("Service", Stack::new());
    let greeter =
        stack.add("Greeter", Function::from_cargo(Cargo::new("handler")).env("STAGE", id));
    let api =
        stack.add("Api", HttpApi::new().default_route(&Integration::lambda("Greet", &greeter)));
    (stage, stack.output("Url", api.url()))
}

fn main() -> ExitCode {
    App::run(|app| {
        let setting = |key| Some(app.context(key)?.as_str()?.to_owned());
        let repository = setting("repository").ok_or("set `repository` in cdk.json")?;
        let connection = setting("connection").ok_or("set `connection` in cdk.json")?;
        let install_kumiki = setting("installKumiki");

        let synth = ShellStep::rust_synth(Source::connection(&repository, "main", connection), ".");
        let pipeline = CodePipeline::new(synth);
        let pipeline = pipeline.maybe(install_kumiki.as_ref(), |it, command| it.kumiki([command]));
        let pipeline = app.add("Delivery", Stack::new()).add("Pipeline", pipeline);

        let (development, url) = service(app, "Development");
        let smoke_test = ShellStep::new("SmokeTest", [r#"curl --fail --retry 3 "$URL""#]);
        pipeline.add_stage(&development).add_post(smoke_test.env_from_output("URL", &url));

        let production = pipeline.add_stage(&service(app, "Production").0);
        let approval = production.add_pre(Step::approval("Promote"));
        if install_kumiki.is_some() {
            approval.run_after(&production.add_pre(DiffGate::new("Check", [FailOn::Destructive])));
        }
        Ok(())
    })
}
