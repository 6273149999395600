//! The copies of assets in the assembly.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use kumiki_cdk::lambda::{Function, Runtime};
use kumiki_cdk::{ImageAsset, prelude::*};
use kumiki_testkit::Sandbox;

use crate::{app, assert_problems};

fn project() -> Sandbox {
    let project = Sandbox::new();
    project.write("code/run.sh", "echo one");
    project.write("code/lib/data.txt", "two");
    for file in ["code/run.sh", "code/lib/data.txt"] {
        set_mode(&project.path(file), 0o644);
    }
    project
}

fn set_mode(file: &Path, mode: u32) {
    fs::set_permissions(file, Permissions::from_mode(mode)).unwrap();
}

/// Synthesizes an app with the folder `code` into `out`, and gives the path of the copy.
fn stage(project: &Sandbox, adjust: impl Fn(Asset) -> Asset) -> PathBuf {
    let (app, stack) = app();
    let asset = stack.add("Code", adjust(Asset::new(project.path("code"))));
    app.synth_to(project.path("out")).unwrap();
    project.path(format!("out/asset.{}", asset.hash()))
}

#[test]
fn a_new_mode_reaches_the_copy_and_changes_the_hash_only_on_request() {
    let project = project();
    let with_modes = |asset: Asset| asset.hash_modes(true);
    let (plain, strict) = (stage(&project, |asset| asset), stage(&project, with_modes));
    set_mode(&project.path("code/run.sh"), 0o755);

    assert_eq!(stage(&project, |asset| asset), plain);
    assert_eq!(fs::metadata(plain.join("run.sh")).unwrap().permissions().mode() & 0o777, 0o755);
    assert_ne!(stage(&project, with_modes), strict);
}

#[test]
fn a_file_that_only_its_owner_may_read_is_warned_about() {
    let project = project();
    set_mode(&project.path("code/lib/data.txt"), 0o600);
    stage(&project, |asset| asset);

    let entry = &project.read_json("out/Main.metadata.json")["/Main/Code"][0];
    assert_eq!(entry["type"], "aws:cdk:warning");
    assert!(entry["data"].as_str().unwrap().ends_with("lib/data.txt"), "{entry}");
}

#[test]
fn an_incomplete_copy_is_not_reused() {
    let project = project();
    let copy = stage(&project, |asset| asset);
    fs::remove_file(copy.join("lib/data.txt")).unwrap();

    assert_eq!(stage(&project, |asset| asset), copy);
    assert_eq!(project.read(copy.join("lib/data.txt")), "two");
}

#[test]
fn an_excluded_file_is_in_neither_the_hash_nor_the_upload() {
    let project = project();
    let before = stage(&project, |asset| asset);
    project.write("code/lib/secret.env", "three");

    // With staging off too, where the CLI would otherwise zip the source itself.
    let app = App::new();
    app.set_context("aws:cdk:disable-asset-staging", true);
    let code = Asset::new(project.path("code")).exclude(["*.env"]);
    let asset = app.add("Main", Stack::new()).add("Code", code);
    app.synth_to(project.path("fresh")).unwrap();

    let manifest = project.read_json("fresh/Main.assets.json");
    let name = manifest["files"][asset.hash()]["source"]["path"].as_str().unwrap();
    assert!(before.ends_with(name), "{name}");
    let copy = project.path("fresh").join(name);
    assert!(copy.join("lib/data.txt").exists() && !copy.join("lib/secret.env").exists());
}

#[test]
fn equal_files_with_other_extensions_are_both_uploaded() {
    let project = Sandbox::new();
    let (app, stack) = app();
    let keys = ["a.txt", "a.json"]
        .map(|name| stack.add(name, Asset::new(project.write(name, "{}"))).object_key().to_owned());
    app.synth_to(project.path("out")).unwrap();

    let manifest = project.read("out/Main.assets.json");
    assert!(keys.iter().all(|key| manifest.contains(&format!("\"objectKey\": \"{key}\""))));
}

#[test]
fn unfit_sources_are_named() {
    let project = project();
    let (app, stack) = app();
    let single = Asset::new(project.path("code/run.sh"));
    stack.add("Single", Function::new(Runtime::PROVIDED_AL2023, "run", single));
    stack.add("Image", ImageAsset::new(project.path("code")));
    assert_problems(&app, &[("Main/Single", "not a single file"), ("Main/Image", "no Dockerfile")]);
}
