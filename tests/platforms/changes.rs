//! Noticing changed files: `watch` and the synth cache.

use std::path::MAIN_SEPARATOR_STR;

use kumiki_testkit::{Output, Sandbox};
use serde_json::json;

use crate::{launcher, project, set_app};

fn native(text: &str) -> String {
    text.replace('/', MAIN_SEPARATOR_STR)
}

/// Without `NODE_PATH`, since the cache would look at each file of the pinned packages.
#[track_caller]
fn list_with_cache(sandbox: &Sandbox) -> Output {
    sandbox.kumiki_command(["list", "--cache"]).env_remove("NODE_PATH").run().assert_success()
}

#[test]
fn watch_runs_the_app_again_for_included_files_alone() {
    const IDLE: &str = "Watching for changes";
    let sandbox = project("");
    let watch = json!({ "include": ["name.txt", "src/**/*.txt"], "exclude": ["src/old/**"] });
    sandbox.write_json("cdk.json", &json!({ "app": "node probe.js", "watch": watch }));
    sandbox.write("src/old/a.txt", "");
    let mut running = sandbox.kumiki_command(["synth", "--watch", "--quiet"]).spawn();
    running.wait_for(IDLE);

    sandbox.write("src/old/a.txt", "excluded");
    sandbox.write("src/notes.md", "not included");
    sandbox.write("name.txt", "Edited");
    running.wait_for("name.txt changed");
    running.wait_for_count(IDLE, 2);
    assert!(sandbox.read("cdk.out/manifest.json").contains("Edited"));

    sandbox.write("staged/deep/設定.txt", "");
    std::fs::rename(sandbox.path("staged"), sandbox.path("src/new folder")).unwrap();
    running.wait_for(&native("src/new folder/deep/設定.txt changed"));

    running.interrupt();
    running.wait().assert_code(130).assert_lacks("a.txt").assert_lacks("notes.md");
}

#[test]
fn the_cache_serves_until_a_file_that_the_app_read_changes() {
    let mut sandbox = project("node reader.js");
    let app = "require('./probe.js');
        require('node:fs').readFileSync(`${process.env.CDK_OUTDIR}/manifest.json`);";
    sandbox.write("reader.js", app);
    let outside = sandbox.write("../elsewhere/name.txt", "First");
    sandbox.set_env("NAME_FILE", &outside);
    let list = || list_with_cache(&sandbox);
    list().assert_stdout("First\n");
    let hit = format!("nothing changed in {}\n", sandbox.dir().display());
    list().assert_stdout("First\n").assert_contains(&hit);

    sandbox.write(&outside, "Other");
    list().assert_stdout("Other\n");

    sandbox.write("lib/new.js", "");
    list().assert_contains("Synth cache miss");
}

#[test]
fn the_cache_watches_a_program_that_the_command_finds_on_the_path() {
    let mut sandbox = project("");
    let script = launcher(&sandbox, "../tools/make-stacks");
    // Windows adds the ending by itself.
    set_app(&sandbox, script.trim_start_matches("../tools/").trim_end_matches(".cmd"));
    let inherited = std::env::var_os("PATH").unwrap();
    let folders = std::env::split_paths(&inherited).chain([sandbox.dir().with_file_name("tools")]);
    sandbox.set_env("PATH", std::env::join_paths(folders).unwrap());
    let list = || list_with_cache(&sandbox);
    list();
    list().assert_contains("Synth cache hit");

    sandbox.write(&script, sandbox.read(&script).replace("probe.js", "probe.js edited"));

    list().assert_contains(r#"arguments: ["edited"]"#);
}
