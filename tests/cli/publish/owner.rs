//! The guard against a bucket of the right name in the wrong account. The emulator does not check
//! the expected owner, so the relay does, as S3 documents it.

use kumiki_testkit::{ACCOUNT, ASSET_BUCKET, FileAsset, Response, Verdict};
use serde_json::json;

use super::{Setup, stack};

const OTHER: &str = "999988887777";

/// One asset, for `bucket`, which belongs to another account that lets anyone in.
fn foreign(bucket: &'static str, role: Option<String>) -> Setup {
    let setup = Setup::new();
    setup.write(stack().asset(&FileAsset::at("secret", "secret.txt", "file")));
    setup.sandbox.write("out/secret.txt", "the source code of the whole company");
    setup.edit_manifest(|manifest| {
        let destination =
            json!({ "bucketName": bucket, "objectKey": "secret.txt", "assumeRoleArn": role });
        manifest["files"]["secret"]["destinations"] = json!({ "only": destination });
    });
    answer_for(&setup, bucket, |reply| reply);
    setup
}

/// `toolkit` edits the description of the bootstrap stack.
fn answer_for(setup: &Setup, bucket: &'static str, toolkit: fn(Response) -> Response) {
    setup.relay.set_hook(move |request| {
        if request.action == "DescribeStacks" {
            return Verdict::rewrite(toolkit);
        }
        if request.path().split('/').nth(1) != Some(bucket) {
            return Verdict::Pass;
        }
        if request.header("x-amz-expected-bucket-owner").is_some_and(|owner| owner != OTHER) {
            return Verdict::Reply(Response::error(request, 403, "AccessDenied", "Access Denied"));
        }
        Verdict::Reply(match request.action.as_str() {
            "GetBucketLocation" => Response::xml("<LocationConstraint/>"),
            // The bootstrap bucket's new owner has planted an object.
            "ListObjectsV2" if bucket == ASSET_BUCKET => Response::xml(
                "<ListBucketResult><Contents><Key>secret.txt</Key><Size>500</Size></Contents>\
                 </ListBucketResult>",
            ),
            "ListObjectsV2" => Response::xml("<ListBucketResult/>"),
            _ => Response::new(200, ""),
        })
    });
}

#[test]
fn a_bootstrap_bucket_in_another_account_is_neither_filled_nor_believed() {
    let setup = foreign(ASSET_BUCKET, None);
    let refusal = format!("the bucket {ASSET_BUCKET} is not in account {ACCOUNT}");
    setup.publish().assert_failure().assert_contains(&refusal);
    setup.command().arg("--force").run().assert_failure().assert_contains(&refusal);
    assert_eq!(setup.relay.count("PutObject"), 0);
    for listing in setup.relay.requests_for("ListObjectsV2") {
        assert_eq!(listing.header("x-amz-expected-bucket-owner"), Some(ACCOUNT));
    }
}

#[test]
fn a_role_in_the_buckets_account_reaches_it() {
    let setup = foreign("central", Some(format!("arn:aws:iam::{OTHER}:role/publisher")));
    setup.publish().assert_success().assert_lacks("warning");
    assert_eq!(setup.puts_of("secret.txt")[0].header("x-amz-expected-bucket-owner"), Some(OTHER));
}

#[test]
fn the_bootstrap_stack_decides_about_a_bucket_with_a_custom_name() {
    fn old(reply: Response) -> Response {
        reply.replace(">34<", ">20<")
    }
    let setup = foreign("central", None);
    let refused: [fn(Response) -> Response; 3] =
        [old, |reply| reply.replace(ASSET_BUCKET, "central"), |_| Response::new(403, "")];
    for toolkit in refused {
        answer_for(&setup, "central", toolkit);
        setup.publish().assert_failure().assert_contains("so nothing was sent to it");
    }
    assert!(setup.puts_of("secret.txt").is_empty());

    let allowed: [fn(Response) -> Response; 2] =
        [|reply| reply, |reply| old(reply).replace(ASSET_BUCKET, "-")];
    for toolkit in allowed {
        answer_for(&setup, "central", toolkit);
        let warning = format!("the bucket central is not in account {ACCOUNT}");
        setup.publish().assert_success().assert_stderr_contains(&warning);
    }
    assert_eq!(setup.puts_of("secret.txt").len(), 2);
}
