//! Assets that are built. Cargo's are tested with the CLI, in `tests/cli/library.rs`.

use kumiki_cdk::bundling::{Cargo, Command, Esbuild, Python};
use kumiki_cdk::lambda::{Architecture, Function, Layer, Runtime};
use kumiki_cdk::{NestedStack, StackRef, prelude::*};
use kumiki_testkit::{Sandbox, node_modules, python};

use crate::{app, assert_problems};

/// Synthesizes the stack `Main` into the project's `out`, and gives the staged path of its asset.
#[track_caller]
fn build(project: &Sandbox, fill: impl FnOnce(&StackRef)) -> String {
    let (app, stack) = app();
    fill(&stack);
    app.synth_to(project.path("out")).unwrap();
    let manifest = project.read_json("out/Main.assets.json");
    let asset = manifest["files"].as_object().unwrap().values().next().unwrap();
    let destination = asset["destinations"].as_object().unwrap().values().next().unwrap();
    let key = destination["objectKey"].as_str().unwrap();
    let template = project.read("out/Main.template.json");
    assert!(!template.contains("S3Key") || template.contains(key), "{template}");
    format!("out/{}", asset["source"]["path"].as_str().unwrap())
}

/// A command that also counts its runs in the project's file `runs`.
fn counted(project: &Sandbox, line: &str) -> Command {
    let command = Command::new(project.path("src"), format!("printf x >> \"$RUNS\"; {line}"));
    command.env("RUNS", project.path("runs").to_str().unwrap())
}

#[test]
fn a_command_runs_again_just_when_it_could_give_something_else() {
    let project = Sandbox::new();
    project.write("src/a.txt", b"one\xff\n");
    let copy = || counted(&project, r#"cp a.txt "$ASSET_OUTPUT"; touch litter"#).exclude(["*.log"]);
    let run = |command: Command, runs: usize| {
        let staged = build(&project, |stack| drop(stack.add("Built", command)));
        assert_eq!(project.read("runs").len(), runs);
        let built = std::fs::read(project.path(&staged).join("a.txt")).unwrap();
        assert_eq!(built, std::fs::read(project.path("src/a.txt")).unwrap());
        staged
    };
    let first = run(copy(), 1);
    assert!(!project.exists("src/litter"));
    project.write("src/debug.log", "excluded");
    assert_eq!(run(copy(), 1), first);

    // aws-cdk-lib's hash would overlook both changes.
    project.write("src/a.txt", b"one\xfe\n");
    assert_ne!(run(copy(), 2), first);
    project.write("src/a.txt", b"one\xfe\r\n");
    let third = run(copy(), 3);
    project.write("src/other.txt", "not in the output");
    assert_eq!(run(copy(), 4), third);

    let kept = std::fs::read_dir(project.path("out/.kumiki/builds")).unwrap().next().unwrap();
    project.write(kept.unwrap().path().join("output/a.txt"), "damaged");
    run(copy(), 5);
    run(copy().env("MODE", "other"), 6);
    run(copy().cache(false), 7);
    run(copy().cache(false), 8);
}

#[test]
fn builds_run_side_by_side_and_equal_ones_once() {
    let project = Sandbox::new();
    project.write("src/a.txt", "");
    let meeting = |own: &str, other: &str| {
        let wait =
            format!(r#"for i in $(seq 600); do [ -e "$RUNS.{other}" ] && break; sleep 0.1; done"#);
        counted(
            &project,
            &format!(r#"touch "$RUNS.{own}"; {wait}; cp "$RUNS.{other}" "$ASSET_OUTPUT""#),
        )
    };
    build(&project, |stack| {
        stack.add("A", meeting("a", "b"));
        stack.add("Again", meeting("a", "b"));
        stack.add("B", meeting("b", "a"));
    });
    assert_eq!(project.read("runs"), "xx");
}

#[test]
fn only_the_stacks_that_the_command_needs_are_built() {
    let project = Sandbox::new();
    project.write("src/a.txt", "");
    let built = |patterns: &[&str]| {
        let log = project.write("log", "");
        let app = App::new();
        app.set_context("aws:cdk:bundling-stacks", patterns.to_vec());
        let (api, prod) = (app.add("Api", Stack::new()), app.add("Prod", Stage::new()));
        let nested = prod.add("Api", Stack::new()).add("Inner", NestedStack::new());
        for (name, scope) in [("api", &*api), ("prod", &*nested)] {
            let line = format!(r#"echo {name} >> "{}"; touch "$ASSET_OUTPUT/a""#, log.display());
            scope.add("Built", Command::new(project.path("src"), line).cache(false));
        }
        app.synth_to(project.path("out")).unwrap();
        let mut names: Vec<_> = project.read("log").lines().map(String::from).collect();
        names.sort();
        names.join(" ")
    };
    assert_eq!(built(&["**"]), "api prod");
    assert_eq!(built(&["Api"]), "api");
    assert_eq!(built(&["Prod/*"]), "prod");
    let manifest = project.read_json("out/Api.assets.json");
    let stand_in = &manifest["files"].as_object().unwrap().values().next().unwrap()["source"];
    assert!(!project.exists(format!("out/{}", stand_in["path"].as_str().unwrap())));
    assert_eq!(built(&[]), "");
}

#[test]
fn a_selected_stack_never_gets_the_key_of_an_asset_that_was_not_built() {
    let project = Sandbox::new();
    project.write("src/a.txt", "");
    let app = App::new();
    app.set_context("aws:cdk:bundling-stacks", vec!["Api"]);
    let site = app.add("Shared", Stack::new()).add("Site", counted(&project, "true"));
    let topic = kumiki_cdk::cfn::sns::Topic::new().display_name(site.object_key());
    app.add("Api", Stack::new()).add("Topic", topic);

    let error = app.synth_to(project.path("out")).unwrap_err().to_string();

    assert!(error.contains("a stack that the command leaves out"), "{error}");
}

#[test]
fn a_lone_archive_is_the_asset() {
    let project = Sandbox::new();
    project.write("src/app.jar", "bytes");
    let jar = counted(&project, r#"cp app.jar "$ASSET_OUTPUT""#);
    let staged =
        build(&project, |stack| drop(stack.add("F", Function::new(Runtime::JAVA_21, "a", jar))));
    assert!(staged.ends_with(".jar"));
    assert_eq!(project.read(staged), "bytes");
}

#[test]
fn typescript_is_bundled_with_its_imports() {
    let project = Sandbox::new();
    kumiki_testkit::copy_tree(&node_modules().join("ms"), &project.path("node_modules/ms"));
    let esbuild = node_modules().join(".bin/esbuild");
    project
        .write_script("node_modules/.bin/esbuild", &format!("#!/bin/sh\nexec {esbuild:?} \"$@\""));
    project.write(
        "my code/main.ts",
        "import ms from 'ms'; import { unit } from '../shared';
         export const sdk = () => import('@aws-sdk/client-s3');
         export const handler = (count: number): number => ms(`${count}${unit}`);",
    );
    let answer = |unit: &str, change: fn(Esbuild) -> Esbuild, file: &str| {
        project.write("shared.ts", format!("export const unit: string = '{unit}';"));
        let code = change(Esbuild::new(project.path("my code/main.ts")));
        let function = Function::new(Runtime::NODEJS_22_X, "index.handler", code);
        let staged = build(&project, |stack| drop(stack.add("F", function)));
        let script = format!(
            "import('./{staged}/{file}').then((it) => console.log((it.default ?? it).handler(2)))"
        );
        project.command("node").args(["-e", &script]).run().assert_success().stdout
    };
    assert_eq!(answer("s", |code| code, "index.js"), "2000\n");
    assert_eq!(answer("m", |code| code, "index.js"), "120000\n");
    assert_eq!(
        answer("s", |code| code.esm(true).minify(true).source_map(true), "index.mjs"),
        "2000\n"
    );
}

/// Writes a wheel of the package `greeting`, whose module says which wheel it came from.
fn write_wheel(project: &Sandbox, release: &str, tag: &str) {
    let script = "import sys, zipfile
release, tag = sys.argv[1:]
with zipfile.ZipFile(f'wheels/greeting-{release}-{tag}.whl', 'w') as wheel:
    info = f'greeting-{release}.dist-info'
    wheel.writestr('greeting.py', f'{release} {tag}')
    wheel.writestr(f'{info}/METADATA', f'Metadata-Version: 2.1\\nName: greeting\\nVersion: {release}\\n')
    wheel.writestr(f'{info}/WHEEL', f'Wheel-Version: 1.0\\nRoot-Is-Purelib: false\\nTag: {tag}\\n')
    wheel.writestr(f'{info}/RECORD', '')";
    project.write("wheels/.keep", "");
    project.command(python()).args(["-c", script, release, tag]).run().assert_success();
}

#[test]
fn python_gets_the_wheels_for_its_function() {
    let project = Sandbox::new();
    let (arm, intel) = ("cp313-cp313-manylinux_2_28_aarch64", "cp312-cp312-manylinux2014_x86_64");
    write_wheel(&project, "1.0", arm);
    write_wheel(&project, "1.0", intel);
    project.write("src/app.py", "import greeting");
    project.write("src/__pycache__/app.pyc", "");
    project.write(
        "src/requirements.txt",
        "\u{feff}--no-index\r\n--find-links ../wheels\r\ngreeting\r\n",
    );
    let code = || Python::new(project.path("src"));

    let function = Function::new(Runtime::PYTHON_3_13, "app.main", code());
    let staged =
        build(&project, |stack| drop(stack.add("F", function.architecture(Architecture::Arm64))));
    assert_eq!(project.read(format!("{staged}/greeting.py")), format!("1.0 {arm}"));
    assert!(
        project.exists(format!("{staged}/app.py"))
            && !project.exists(format!("{staged}/__pycache__"))
    );

    let staged = build(&project, |stack| {
        drop(stack.add("L", Layer::new(code()).runtime(Runtime::PYTHON_3_12)))
    });
    assert_eq!(project.read(format!("{staged}/python/greeting.py")), format!("1.0 {intel}"));
}

#[test]
fn a_build_that_fails_says_why() {
    let project = Sandbox::new();
    project.write("src/a.txt", "");
    project.write("two/Cargo.toml", "[package]\nname = 'two'\nedition = '2024'\n[workspace]");
    project.write("two/src/main.rs", "fn main() {}");
    project.write("two/src/bin/other.rs", "fn main() {}");
    let (app, stack) = app();
    stack.add("Fails", Command::new(project.path("src"), "echo no luck >&2; exit 3"));
    stack.add("Idle", Command::new(project.path("src"), "true"));
    stack.add("Bare", Function::new(Runtime::PYTHON_3_13, "a.b", Python::new(project.path("src"))));
    stack.add("Which", Cargo::new(project.path("two")));
    assert_problems(
        &app,
        &[
            ("Main/Fails", "failed (exit status: 3)\n    no luck"),
            ("Main/Idle", "wrote nothing"),
            ("Main/Bare/Code", "requirements.txt"),
            ("Main/Which", "it has other, two"),
        ],
    );

    let (app, stack) = crate::app();
    stack.add("Gone", Esbuild::new(project.path("gone.ts")));
    stack.add("Wrong", Function::new(Runtime::PYTHON_3_13, "a.b", Cargo::new(project.path("two"))));
    stack.add("Late", counted(&project, "true").env("REGION", stack.region().to_string()));
    stack.add("Sound", counted(&project, "true"));
    let expected =
        [("Main/Gone", "gone.ts"), ("Main/Wrong/Code", "`provided`"), ("Main/Late", "literals")];
    assert_problems(&app, &expected);
    assert!(!project.exists("runs"));
}
