//! A Rust app's assets. A team on several systems must get the same keys, and zips that work.

use kumiki_cdk_core::{App, Asset, Resource, Stack};
use kumiki_platform::{quote, set_mode};
use kumiki_testkit::{ASSET_BUCKET, Emulator};

use crate::{project, zip_entries};

/// What aws-cdk-lib gives for the folder on Linux.
const HASH: &str = "f28a302c71c27660c043677c952e961db76673e124f712f64cb323303e0235af";

#[test]
fn assets_have_the_same_hash_and_paths_on_every_system() {
    // This program is the app too, which spares the tests a second build.
    if std::env::var_os("CDK_OUTDIR").is_some() {
        App::run(|app| {
            let stack = app.add("Native", Stack::new());
            let code = stack.add("Code", Asset::new("my code").exclude(["lib/*.md"]));
            let topic = Resource::new("AWS::SNS::Topic").property("DisplayName", code.hash());
            stack.add("Topic", topic);
            Ok(())
        });
        return;
    }
    let emulator = Emulator::bootstrapped();
    let program = quote(std::env::current_exe().unwrap().to_str().unwrap());
    let sandbox = project(&format!("{program} rust_app::")).using(emulator.url());
    let text = if cfg!(windows) { "one\r\ntwo\r\n" } else { "one\ntwo\n" };
    for (name, contents, mode) in [
        ("Zebra.txt", text, 0o644),
        ("bootstrap", "\x7fELF\0\r\n", 0o755),
        ("lib/deep/組 木.txt", text, 0o444),
        ("lib/notes.md", "excluded", 0o644),
        ("lib/run", "#!/bin/sh\n", 0o755),
    ] {
        set_mode(&sandbox.write(format!("my code/{name}"), contents), mode).unwrap();
    }

    sandbox.kumiki(["deploy", "--yes"]).assert_success();

    assert!(emulator.template("Native").contains(HASH), "{}", emulator.template("Native"));
    let entries = zip_entries(emulator.get_object(ASSET_BUCKET, &format!("{HASH}.zip")).unwrap());
    let (file, program) = if cfg!(windows) { (0o666, 0o777) } else { (0o644, 0o755) };
    let expected = [
        ("Zebra.txt", file),
        ("bootstrap", program),
        ("lib/deep/組 木.txt", 0o444),
        ("lib/run", program),
    ];
    assert_eq!(entries, expected.map(|(name, mode)| (name.to_owned(), mode)));
}
