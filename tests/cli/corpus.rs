//! Public assemblies, listed and printed by both CLIs.
//!
//! A sample is compared, since the official CLI needs about a second for each command.
//! `KUMIKI_WHOLE_CORPUS=1` compares them all.

use kumiki_testkit::{Sandbox, copy_tree, corpus};

const SAMPLE_SIZE: usize = 3;

#[test]
fn list_and_synth_print_what_the_official_cli_prints() {
    let Some(corpus) = corpus() else { return };
    let entries = std::fs::read_dir(corpus.join("assemblies")).unwrap();
    let mut assemblies: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    assemblies.sort();
    let is_whole = std::env::var_os("KUMIKI_WHOLE_CORPUS").is_some();
    let step = if is_whole { 1 } else { assemblies.len().div_ceil(SAMPLE_SIZE) };

    let mut compared = 0;
    let mut differing = Vec::new();
    for assembly in assemblies.iter().step_by(step) {
        let sandbox = Sandbox::new().without_credentials();
        copy_tree(assembly, &sandbox.path("assembly"));
        let mut compare = |command: &[&str]| {
            let arguments = [command, &["--app", "assembly"]].concat();
            let (ours, theirs) = (sandbox.kumiki(&arguments), sandbox.official(&arguments));
            compared += 1;
            if (ours.code, &ours.stdout) != (theirs.code, &theirs.stdout) {
                differing.push(format!("{}: {command:?}", assembly.display()));
            }
            theirs
        };
        let stacks = compare(&["list", "-l", "-j"]).assert_success().json();
        for stack in stacks.as_array().unwrap() {
            let listed = stack["id"].as_str().unwrap();
            compare(&["synth", listed.split_once(" (").map_or(listed, |(id, _)| id)]);
        }
    }
    eprintln!("compared {compared} commands");
    assert!(compared > 0 && differing.is_empty(), "{differing:#?}");
}
