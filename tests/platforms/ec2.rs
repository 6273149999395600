//! Telling an EC2 instance from another Windows machine. Wine's registry stands in for the
//! machine's, and a loopback server for the metadata service.

use std::process::Command;

use kumiki_testkit::{Response, Server, skip};

use crate::{is_wine, project};

const HARDWARE: &str = r"HKLM\SYSTEM\HardwareConfig\Current";

fn registry(arguments: &[&str]) -> bool {
    Command::new("reg").args(arguments).output().unwrap().status.success()
}

#[test]
fn instance_metadata_is_asked_only_on_a_machine_that_may_be_an_instance() {
    if !is_wine() {
        return skip("it rewrites the machine's registry, so only scripts/cross runs it");
    }
    let metadata = Server::start(|request| match request.path().rsplit('/').next().unwrap() {
        "token" => {
            Response::new(200, "t").with_header("x-aws-ec2-metadata-token-ttl-seconds", "600")
        }
        "region" => Response::new(200, "ap-south-1"),
        _ => Response::new(404, ""),
    });
    let mut sandbox = project("node region.js");
    let app = "console.error(`in ${process.env.CDK_DEFAULT_REGION}`); require('./probe.js');";
    sandbox.write("region.js", app);
    // The variable for this address would be evidence of EC2 by itself.
    let profile = format!("[default]\nec2_metadata_service_endpoint = {}\n", metadata.url());
    sandbox.set_env("AWS_CONFIG_FILE", sandbox.write("config", profile));
    sandbox.remove_env("AWS_REGION");
    sandbox.remove_env("AWS_EC2_METADATA_DISABLED");

    for (tag, maker, is_asked) in [
        (Some("i-0123456789abcdef0"), Some("Other"), true),
        (Some("Wi-Fi lab"), None, false),
        (None, Some("Amazon EC2"), true),
        (None, Some("Xen"), true),
        (None, Some("LENOVO"), false),
        (None, None, true),
    ] {
        registry(&["delete", HARDWARE, "/f"]);
        for (name, value) in [("BaseBoardAssetTag", tag), ("SystemManufacturer", maker)] {
            let add = |value| registry(&["add", HARDWARE, "/v", name, "/d", value, "/f"]);
            assert!(value.is_none_or(add));
        }
        metadata.clear();

        let output = sandbox.kumiki(["list"]).assert_success();

        output.assert_stderr_contains(if is_asked { "in ap-south-1" } else { "in us-east-1" });
        assert_eq!(!metadata.requests().is_empty(), is_asked, "{tag:?} {maker:?}");
    }
}
