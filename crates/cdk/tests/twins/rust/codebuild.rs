use kumiki_cdk::codebuild::{
    Artifacts, BuildImage, BuildSpec, Cache, ComputeType, FilterGroup, LocalCache, Logging,
    Project, Source, WebhookEvent,
};
use kumiki_cdk::codecommit::{ReferenceEvent, Repository, Trigger};
use kumiki_cdk::events::Rule;
use kumiki_cdk::{cloudwatch::Alarm, ec2, ecr, kms, logs, prelude::*, s3, sns};

use super::file;

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new());
    let (bucket, key) = (stack.add("Files", s3::Bucket::new()), stack.add("Key", kms::Key::new()));
    let news = stack.add("News", sns::Topic::new());
    let shop = Repository::new("shop").code(Asset::new(file("site"))).branch("trunk");
    let shop = stack.add("Shop", shop.description("The shop").encryption_key(&key));
    shop.add_trigger(Trigger::new(news.arn()).event(ReferenceEvent::Deleted).branches(["trunk"]));
    shop.on_pull_request_state_change("Reviews", Rule::new().target(&news));

    let spec = json!({ "version": "0.2", "phases": { "build": { "commands": [format!("echo \"{}\"", bucket.name())] } } });
    let tests = Project::new()
        .source(Source::code_commit(&shop).version("trunk").clone_depth(1))
        .build_spec(BuildSpec::new(spec))
        .artifacts(Artifacts::bucket(&bucket).path("out"))
        .cache(Cache::bucket(&bucket, ""))
        .env("BUCKET", bucket.name())
        .env_parameter("LEVEL", "/shop/level")
        .env_secret("TOKEN", "token:key")
        .logging(Logging::new().group(&stack.add("Logs", logs::LogGroup::new()), "tests"))
        .encryption_key(&key)
        .badge(true);
    let tests = stack.add("Tests", tests);
    shop.on_commit("Pushes", &["trunk"], Rule::new().target(&tests));
    tests.on_build_failed("Failures", Rule::new().target(&news));
    stack.add("Failing", Alarm::new(tests.metric_failed_builds(), 1.0, 1));

    let pulls =
        FilterGroup::on([WebhookEvent::PullRequestCreated, WebhookEvent::PullRequestUpdated]);
    let hosted =
        Source::github("acme", "shop").filter(pulls.base_branch("main").not_file_path("docs/.*"));
    let images = stack.add("Images", ecr::Repository::new());
    let reviews = Project::new()
        .source(hosted.submodules(true).status_context("tests"))
        .image(BuildImage::ecr(&images, "1.2").on_arm())
        .cache(Cache::local([LocalCache::Source, LocalCache::DockerLayers]))
        .privileged(true);
    stack.add("Reviews", reviews);

    let vpc = stack.add("Vpc", ec2::Vpc::new().max_zones(1).restrict_default_security_group(false));
    let inside =
        Project::new().vpc(&vpc).build_spec(BuildSpec::asset(Asset::new(file("notes.txt"))));
    let inside = stack.add("Inside", inside.compute(ComputeType::Large));
    let beside = Project::for_pipeline().vpc(&vpc).maybe(inside.role(), Project::role);
    stack.add("Beside", beside);
}
