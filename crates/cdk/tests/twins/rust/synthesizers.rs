use kumiki_cdk::{ImageAsset, NestedStack, Synthesizer, prelude::*, sqs};

use super::{env, file};

pub fn build(app: &App) {
    let role = |name: &str| {
        format!("arn:${{AWS::Partition}}:iam::${{AWS::AccountId}}:role/{name}-${{Qualifier}}")
    };
    let with_places = |synthesizer: Synthesizer| {
        let files = synthesizer.bucket("files-${AWS::Region}").bucket_prefix("${Qualifier}/");
        files.repository("images").image_tag_prefix("app-")
    };
    let custom = with_places(Synthesizer::new())
        .deploy_role(role("deploy"))
        .execution_role(role("execute"))
        .file_publishing_role(role("files"))
        .image_publishing_role(role("images"))
        .lookup_role(role("lookup"))
        .version_parameter("/${Qualifier}/version");
    app.set_synthesizer(with_places(Synthesizer::cli_credentials()));
    let stacks = [
        app.add("Custom", Stack::new().synthesizer(custom).env(env())),
        app.add("Unchecked", Stack::new().synthesizer(Synthesizer::new().version_rule(false))),
        app.add("Direct", Stack::new()),
    ];
    for stack in &stacks {
        let notes = stack.add("Notes", Asset::new(file("notes.txt")));
        let image = stack.add("Image", ImageAsset::new(file("image")));
        stack
            .output("Places", format!("{} {} {}", notes.s3_url(), notes.object_key(), image.uri()));
        stack.add("Inner", NestedStack::new()).add("Jobs", sqs::Queue::new());
    }
    stacks[0].output("Zone", &stacks[0].availability_zones()[0]);
    let bare = app.add("Bare", Stack::new().synthesizer(Synthesizer::bootstrapless()));
    bare.add("Jobs", sqs::Queue::new());
}
