//! Public templates, migrated and synthesized again. `KUMIKI_WHOLE_CORPUS=1` takes them all.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use kumiki_testkit::{Sandbox, corpus, repository};

const SAMPLE_SIZE: usize = 8;
const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/init");

fn files_in(folder: &Path) -> BTreeSet<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// The templates that have no transform and no local path, which `migrate` refuses.
fn sample(corpus: &Path) -> Vec<PathBuf> {
    let made = files_in(&corpus.join("assemblies")).into_iter().flat_map(|it| files_in(&it));
    let made = made.filter(|file| file.to_string_lossy().ends_with(".template.json"));
    let is_plain = |file: &PathBuf| {
        kumiki_template::parse(&fs::read_to_string(file).unwrap()).is_ok_and(|template| {
            template["Resources"].is_object()
                && template["Transform"].is_null()
                && kumiki_template::local_paths(&template).is_empty()
        })
    };
    let all = files_in(&corpus.join("templates")).into_iter().chain(made);
    let all: Vec<_> = all.filter(is_plain).collect();
    let is_whole = std::env::var_os("KUMIKI_WHOLE_CORPUS").is_some();
    let step = if is_whole { 1 } else { all.len().div_ceil(SAMPLE_SIZE) };
    all.into_iter().step_by(step).collect()
}

#[test]
fn public_templates_synthesize_to_themselves() {
    let Some(corpus) = corpus() else { return };
    let sandbox = Sandbox::new();
    let files = sample(&corpus);
    assert!(files.len() > 1);

    // The apps are built as one package, so that the library is compiled once.
    let (mut features, mut binaries) = (BTreeSet::new(), String::new());
    for (number, file) in files.iter().enumerate() {
        sandbox.write(format!("{number}.yaml"), fs::read(file).unwrap());
        super::migrate(&sandbox, &format!("-n T{number} --from-path {number}.yaml"))
            .assert_success();
        let manifest = sandbox.read(format!("T{number}/Cargo.toml"));
        let named = manifest.split_once("features = [").and_then(|(_, it)| it.split_once(']'));
        let named = named.into_iter().flat_map(|(list, _)| list.split(','));
        features.extend(named.map(|it| it.trim().to_owned()).filter(|it| !it.is_empty()));
        binaries += &format!("{{ name = 'migrated-{number}', path = 'T{number}/src/main.rs' }},");
    }
    let library = repository().join("crates/cdk");
    let features = Vec::from_iter(features).join(",");
    let manifest = format!(
        "bin = [{binaries}]
        package = {{ name = 'migrated', edition = '2024' }}
        dependencies.kumiki-cdk = {{ path = '{}', features = [{features}] }}
        profile.dev.debug = false
        profile.dev.package = {{ kumiki-assets.opt-level = 3, sha2.opt-level = 3 }}
        lints.rust.warnings = 'deny'
        workspace = {{}}",
        library.display()
    );
    sandbox.write("Cargo.toml", manifest);
    fs::copy(repository().join("Cargo.lock"), sandbox.path("Cargo.lock")).unwrap();
    let build = sandbox.command("cargo").args(["build", "--offline", "--target-dir", TARGET]);
    build.run().assert_success();

    for (number, file) in files.iter().enumerate() {
        let app = format!("{TARGET}/debug/migrated-{number}");
        let original = format!("../{number}.yaml");
        let diff = sandbox.kumiki_command(["diff", "--fail", "-a", &app, "--template", &original]);
        let output = diff.current_dir(sandbox.path(format!("T{number}"))).run();
        assert_eq!(output.code, 0, "{}: {output}", file.display());
    }
}
