//! Replies that end too soon, where HTTP itself does not show it.

use kumiki_testkit::*;

use crate::deploy::project::{Project, queue};

/// Ways to cut a reply: by closing the connection, and as a proxy that passes on what it got.
const CUTS: [fn() -> Verdict; 3] = [
    || Verdict::Cut(Cut::WithoutLength, 0.0),
    || Verdict::Cut(Cut::WithoutLength, 0.6),
    || {
        Verdict::rewrite(|mut reply| {
            reply.body.truncate(reply.body.len() * 6 / 10);
            reply
        })
    },
];

#[test]
fn a_cut_reply_is_a_network_error_whoever_reads_it() {
    let mut project = Project::new();
    project.sandbox.set_env("AWS_MAX_ATTEMPTS", "2");
    project.shop(queue(30)).run("deploy").assert_success();
    project.aws.put_object(ASSET_BUCKET, "unused.zip", "unused");
    let gc = format!("gc aws://{ACCOUNT}/{REGION} --created-buffer-days 0 --no-confirm");
    for (line, action) in [
        ("destroy --force", "DescribeStacks"),
        ("diff --method template", "GetTemplate"),
        (&gc, "ListStacks"),
        (&gc, "ListObjectsV2"),
        (&gc, "DescribeImages"),
    ] {
        for cut in CUTS {
            project
                .relay
                .set_hook(move |it| if it.action == action { cut() } else { Verdict::Pass });
            project.run(line).assert_failure().assert_contains("the reply was cut short");
        }
    }
    assert!(project.aws.get_object(ASSET_BUCKET, "unused.zip").is_some());

    project.relay.clear();
    project.relay.set_hook(|it| if it.nth == 1 { CUTS[1]() } else { Verdict::Pass });
    project.run("diff --method template --fail").assert_success();
}

#[test]
fn half_a_template_in_the_bucket_does_not_make_its_assets_unused() {
    let project = Project::new();
    let mut template = queue(30);
    template["Description"] = "see nested.json".into();
    project.aws.create_stack("Live", &template);
    project.aws.put_object(ASSET_BUCKET, "nested.json", format!("{:99} code.zip", ""));
    project.aws.put_object(ASSET_BUCKET, "code.zip", "code");
    project.relay.set_hook(|it| if it.action == "GetObject" { CUTS[1]() } else { Verdict::Pass });
    let gc = format!("gc aws://{ACCOUNT}/{REGION} --created-buffer-days 0 --no-confirm");
    project.run(&gc).assert_failure().assert_contains("cut short");
    assert!(project.aws.get_object(ASSET_BUCKET, "code.zip").is_some());
}
