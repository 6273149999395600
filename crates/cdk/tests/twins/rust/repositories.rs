use kumiki_cdk::ecr::{LifecycleRule, Repository, TagMutability};
use kumiki_cdk::iam::{Principal, Role};
use kumiki_cdk::{ImageAsset, events::Rule, kms, lambda::Function, prelude::*, sns};

use super::file;

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new());
    let key = stack.add("Key", kms::Key::new());
    let images = Repository::new()
        .name("shop/web")
        .scan_on_push(true)
        .tag_mutability(TagMutability::Immutable)
        .tag_mutability_exception("latest")
        .encryption_key(&key)
        .empty_on_delete(true)
        .removal_policy(RemovalPolicy::Destroy)
        .lifecycle_rule(LifecycleRule::keep_last(50));
    let images = stack.add("Images", images);
    images.add_lifecycle_rule(LifecycleRule::expire_after_days(3).untagged(true));
    stack.output("Uri", images.uri_for("sha256:0a1b"));

    let builder = stack.add("Builder", Role::new(Principal::service("codebuild.amazonaws.com")));
    images.grant_pull_push(&builder);
    Repository::of_asset(&stack.add("Tools", ImageAsset::new(file("image")))).grant_pull(&builder);

    stack.add("Worker", Function::from_repository(&images, "v1").image_command(["work"]));
    let old = stack.add("Old", Repository::existing("legacy"));
    stack.add("Legacy", Function::from_repository(&old, "latest"));

    let news = stack.add("News", sns::Topic::new());
    images.on_event("Changes", Rule::new().target(&news));
    images.on_image_scan_completed("Scans", Rule::new().target(&news));
}
