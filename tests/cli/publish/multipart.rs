//! Large assets, and what is left in the bucket when their upload goes wrong.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use kumiki_testkit::{ASSET_BUCKET, FileAsset, Response, Signal, Verdict};
use sha2::{Digest, Sha256};

use super::{Setup, stack, unzip};

const MIB: usize = 1 << 20;
const KEY: &str = "large.zip";

/// A folder whose zip takes three parts.
fn large() -> (Setup, Vec<u8>) {
    let setup = Setup::new();
    let mut noise = vec![0; 11 * MIB];
    fastrand::Rng::with_seed(7).fill(&mut noise);
    setup.sandbox.write("out/large/noise", &noise);
    setup.write(stack().asset(&FileAsset::at("large", "large", "zip")));
    (setup, noise)
}

fn open_uploads(setup: &Setup) -> usize {
    let listing = setup.emulator.rest("s3", "GET", &format!("/{ASSET_BUCKET}?uploads"), b"");
    assert!(listing.is_success(), "{listing:?}");
    listing.text().matches("<UploadId>").count()
}

#[test]
fn parts_keep_to_the_rules_of_s3_and_survive_faults() {
    let (setup, noise) = large();
    setup.relay.set_hook(|request| {
        let refuse = |code| Verdict::Reply(Response::error(request, 400, code, ""));
        if request.action != "UploadPart" {
            return Verdict::Pass;
        }
        let checksum = STANDARD.encode(Sha256::digest(&request.body));
        let is_last = request.param("partNumber").as_deref() == Some("3");
        match request.nth {
            _ if request.header("x-amz-checksum-sha256") != Some(&checksum) => refuse("BadDigest"),
            _ if request.body.len() < 5 * MIB && !is_last => refuse("EntityTooSmall"),
            1 => Verdict::Reply(Response::throttled(request)),
            2 => Verdict::LoseReply,
            _ => Verdict::Pass,
        }
    });
    let output = setup.command().env("CI", "true").run().assert_success();
    output
        .assert_stdout_contains("Zipping and uploading asset large (11.00 MiB)\n")
        .assert_lacks("\x1b");
    assert!(unzip(setup.object(KEY).unwrap())["noise"].1 == noise);
    let completion = &setup.relay.requests_for("CompleteMultipartUpload")[0];
    assert_eq!(completion.text().matches("<ChecksumSHA256>").count(), 3);
    assert_eq!(open_uploads(&setup), 0);
    for request in setup.relay.requests().iter().filter(|request| request.service() == "s3") {
        assert_eq!(
            request.header("x-amz-expected-bucket-owner"),
            Some("123456789012"),
            "{request:?}"
        );
    }
}

#[test]
fn a_failed_upload_is_aborted() {
    let (setup, _) = large();
    for action in ["UploadPart", "CompleteMultipartUpload"] {
        setup.refuse(action, 403, "AccessDenied");
        setup.publish().assert_failure().assert_contains("cannot upload to s3://");
        assert_eq!((setup.object(KEY), open_uploads(&setup)), (None, 0));
    }
    assert_eq!(setup.relay.count("AbortMultipartUpload"), 2);
}

#[test]
fn lost_replies_leave_one_object_and_no_open_upload() {
    let (setup, noise) = large();
    setup.relay.set_hook(|request| match (request.action.as_str(), request.nth) {
        ("CreateMultipartUpload" | "CompleteMultipartUpload", 1) => Verdict::LoseReply,
        ("CompleteMultipartUpload", _) => {
            Verdict::Reply(Response::error(request, 404, "NoSuchUpload", ""))
        }
        _ => Verdict::Pass,
    });
    setup.publish().assert_success();
    assert!(unzip(setup.object(KEY).unwrap())["noise"].1 == noise);
    assert_eq!((setup.relay.count("CreateMultipartUpload"), open_uploads(&setup)), (2, 0));
}

#[test]
fn an_interrupt_aborts_the_upload() {
    let (setup, _) = large();
    setup.stall(&["UploadPart"]);
    let mut running = setup.command().env("TERM", "xterm").terminal();
    running.wait_for("Uploading asset large");
    setup.relay.wait_for("UploadPart");
    assert_eq!(open_uploads(&setup), 1);
    running.send("\x03");
    running.wait().assert_code(130).assert_contains("0% of 11.00 MiB");
    assert_eq!((setup.object(KEY), open_uploads(&setup)), (None, 0));
}

#[test]
fn a_deployment_that_is_stopped_or_fails_elsewhere_aborts_the_upload() {
    let (setup, _) = large();
    let deploy = || setup.sandbox.kumiki_command(["deploy", "--app", "out"]);
    setup.stall(&["UploadPart"]);
    let running = deploy().spawn();
    setup.relay.wait_for("UploadPart");
    running.signal(Signal::TERM);
    running.wait().assert_code(143);
    assert_eq!((setup.object(KEY), open_uploads(&setup)), (None, 0));

    setup.refuse("PutObject", 403, "AccessDenied");
    deploy().arg("--force").run().assert_failure().assert_contains("cannot upload to s3://");
    assert_eq!((setup.emulator.stack("App"), open_uploads(&setup)), (None, 0));
}

#[test]
fn an_upload_that_cannot_be_aborted_is_named() {
    let (setup, _) = large();
    setup.stall(&["UploadPart", "AbortMultipartUpload"]);
    let running = setup.command().spawn();
    setup.relay.wait_for("UploadPart");
    running.signal(Signal::INT);
    setup.relay.wait_for("AbortMultipartUpload");
    running.signal(Signal::INT);
    running.wait().assert_code(130).assert_stderr_contains("large.zip may be left open");
}

#[test]
fn a_source_that_shrinks_midway_is_not_published() {
    let setup = Setup::new();
    // Larger than the memory budget, so that reading waits for the first part to be answered.
    let path = setup.sandbox.write("out/large.bin", "");
    let file = std::fs::File::options().write(true).open(path).unwrap();
    file.set_len(80 * MIB as u64).unwrap();
    setup.write(stack().asset(&FileAsset::at("large", "large.bin", "file")));
    setup.relay.set_hook(move |request| {
        if request.action == "CreateMultipartUpload" {
            file.set_len(6 * MIB as u64).unwrap();
        }
        Verdict::Pass
    });
    setup.publish().assert_failure().assert_contains("changed while it was being read");
    assert_eq!((setup.object("large.bin"), open_uploads(&setup)), (None, 0));
}
