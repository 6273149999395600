//! The guides, the README and the snapshots of the main screens: each page is followed as a reader
//! would follow it, and must show what the commands print. docs/testing.md has the notation.

mod mask;
mod page;
mod reader;
mod shell;
mod workflow;

use std::sync::atomic::{AtomicBool, Ordering};

use kumiki_testkit::{Emulator, Relay, Response, Sandbox, Verdict, repository};

use self::reader::Reader;

fn follow(aws: &Emulator, page: &str) {
    Reader::new(Sandbox::new().using(aws.url())).follow(&[page]);
}

#[test]
fn readme() {
    follow(&Emulator::bootstrapped(), "README.md");
}

#[test]
fn first_app() {
    let aws = Emulator::start();
    follow(&aws, "docs/guides/first-app.md");
    assert_eq!(aws.stack_status("CDKToolkit").unwrap(), "CREATE_COMPLETE");
}

#[test]
fn switching() {
    follow(&Emulator::bootstrapped(), "docs/guides/switching.md");
}

#[test]
fn ci() {
    follow(&Emulator::bootstrapped(), "docs/guides/ci.md");
}

#[test]
fn renaming() {
    let aws = Emulator::bootstrapped();
    follow(&aws, "docs/guides/renaming.md");

    // These tables are retained, so one that had been replaced would still be there.
    let tables = aws.json("dynamodb", "ListTables", &serde_json::json!({}));
    assert_eq!(tables["TableNames"].as_array().unwrap().len(), 2, "{tables}");
}

#[test]
fn troubleshooting() {
    let aws = Emulator::bootstrapped();
    // The emulator takes any key, and lets anyone assume any role.
    let strict = Relay::start(aws.url());
    strict.set_hook(|request| {
        let refuse = |code, message| Verdict::Reply(Response::error(request, 403, code, message));
        if request.access_key() == "EXPIRED" {
            refuse("ExpiredToken", "The security token included in the request is expired")
        } else if request.param("RoleArn").is_some_and(|arn| arn.contains(":111122223333:")) {
            refuse("AccessDenied", "User is not authorized to perform: sts:AssumeRole")
        } else {
            Verdict::Pass
        }
    });
    // A network that goes down as soon as an operation has begun.
    let (failing, is_down) = (Relay::start(aws.url()), AtomicBool::new(false));
    failing.set_hook(move |request| {
        match is_down.fetch_or(request.action == "ExecuteChangeSet", Ordering::SeqCst) {
            true => Verdict::Drop,
            false => Verdict::Pass,
        }
    });

    let mut sandbox = Sandbox::new().using(strict.url());
    sandbox.set_env("FAILING_ENDPOINT", failing.url());
    sandbox.set_env("KUMIKI_RETRY_BASE_MS", "5");
    Reader::new(sandbox).follow(&["docs/guides/troubleshooting.md"]);
}

#[test]
fn construct() {
    let aws = Emulator::bootstrapped();
    let mut sandbox = Sandbox::new().using(aws.url());
    sandbox.set_env("CARGO_NET_OFFLINE", "true");
    sandbox.set_env("CARGO_TARGET_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/init"));
    Reader::new(sandbox).follow(&["docs/guides/construct.md"]);
}

/// One app goes through all four pages.
#[test]
fn screens() {
    let aws = Emulator::bootstrapped();
    Reader::new(Sandbox::new().using(aws.url())).follow(&[
        "tests/screens/summary.md",
        "tests/screens/diff.md",
        "tests/screens/approval.md",
        "tests/screens/failure.md",
    ]);
}

#[test]
fn every_guide_has_a_test() {
    for entry in std::fs::read_dir(repository().join("docs/guides")).unwrap() {
        let path = format!("\"docs/guides/{}\"", entry.unwrap().file_name().display());
        assert!(include_str!("guides.rs").contains(&path), "no test follows {path}");
    }
}
