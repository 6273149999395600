//! Assets that `gc` takes while their stack waits for its turn.

use kumiki_testkit::*;

use crate::deploy::project::{Project, gated, queue};

#[test]
fn a_stack_that_has_waited_gets_back_what_was_collected_or_marked() {
    let project = Project::new();
    let [deleted, marked, intact] =
        ["1", "2", "3"].map(|code| FileAsset::zip(&[("index.js", code)]));
    let later = StackBuilder::new("Later", queue(1)).depends_on("First");
    let later = later.asset(&deleted).asset(&marked).asset(&intact);
    project.app([StackBuilder::new("First", gated(queue(2))), later]);
    project.run("publish-assets --all").assert_success();
    project.relay.clear();

    let deploy = project.command("deploy --all").spawn();
    project.relay.wait_for("ExecuteChangeSet");
    wait_until("the assets to be found", || project.relay.count("ListObjectsV2") >= 5);
    let target = |asset: &FileAsset| format!("/{ASSET_BUCKET}/{}", asset.key());
    project.aws.rest("s3", "DELETE", &target(&deleted), b"");
    let tag = "<Tagging><TagSet><Tag><Key>aws-cdk:isolated</Key><Value>1</Value></Tag></TagSet></Tagging>";
    project.aws.rest("s3", "PUT", &(target(&marked) + "?tagging"), tag.as_bytes());
    // CloudFormation may look for an object before it is back.
    let has_refused = std::sync::atomic::AtomicBool::new(false);
    project.relay.set_hook(move |request| {
        let is_first = request.action == "CreateChangeSet"
            && !has_refused.swap(true, std::sync::atomic::Ordering::SeqCst);
        match is_first {
            true => Verdict::Reply(Response::error(request, 400, "ValidationError", "S3 error")),
            false => Verdict::Pass,
        }
    });
    // A shorter wait than a tenth of a second does not count as one.
    std::thread::sleep(std::time::Duration::from_millis(300));
    project.open_gate("First");
    deploy.wait().assert_success();

    let uploads: Vec<_> =
        project.relay.requests_for("PutObject").iter().map(Request::path).collect();
    let uploaded = [deleted, marked, intact].map(|asset| uploads.contains(&target(&asset)));
    assert_eq!(uploaded, [true, true, false]);
    assert_eq!(project.relay.count("CreateChangeSet"), 3);
    assert_eq!(project.aws.stack_status("Later").unwrap(), "CREATE_COMPLETE");
}
