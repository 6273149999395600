//! New projects.

use std::fs;

use kumiki_testkit::{Output, Sandbox, repository};
use serde_json::Value;

fn generate(sandbox: &Sandbox, line: &str) -> Output {
    sandbox.kumiki(["init", "--generate-only"].into_iter().chain(line.split(' ')))
}

fn assert_has_queue(synth: Output) {
    let template = synth.assert_success().json();
    let resources = template["Resources"].as_object().unwrap();
    let types: Vec<&Value> = resources.values().map(|resource| &resource["Type"]).collect();
    assert!(types.iter().any(|name| *name == "AWS::SQS::Queue"), "{types:?}");
}

/// Synthesizes the sample, then the empty app, and runs the latter's tests.
fn try_both_templates(language: &str, test: &[&str], prepare: impl Fn(&mut Sandbox)) {
    let start = |template: &str| {
        let mut sandbox = Sandbox::new();
        generate(&sandbox, &format!("{template} -l {language} -n WebShop")).assert_success();
        prepare(&mut sandbox);
        sandbox
    };
    assert_has_queue(start("sample-app").kumiki(["synth", "--json"]));
    let empty = start("app");
    empty.kumiki(["list"]).assert_success().assert_stdout("WebShopStack\n");
    let tests = empty.command(test[0]).args(&test[1..]).run();
    tests.assert_success().assert_contains("access");
}

#[test]
fn typescript_projects_synthesize() {
    try_both_templates("ts", &["npm", "test", "--offline"], |sandbox| sandbox.link_node_modules());
}

#[test]
fn javascript_projects_synthesize() {
    try_both_templates("js", &["npm", "test", "--offline"], |sandbox| sandbox.link_node_modules());
}

#[test]
fn python_projects_synthesize() {
    try_both_templates("py", &["python3", "-m", "unittest", "--verbose"], |sandbox| {
        // jsii would otherwise unpack aws-cdk-lib into each new home, which takes many seconds.
        let unpacked = concat!(env!("CARGO_TARGET_TMPDIR"), "/jsii");
        sandbox.set_env("JSII_RUNTIME_PACKAGE_CACHE_ROOT", unpacked);
        let script = "from importlib.metadata import version; print(version('aws-cdk-lib'))";
        let tested = sandbox.command("python3").args(["-c", script]).run().assert_success();
        let floor = format!("aws-cdk-lib>={},", tested.stdout.trim());
        assert!(sandbox.read("requirements.txt").starts_with(&floor));
    });
}

#[test]
fn rust_projects_synthesize() {
    try_both_templates("rust", &["cargo", "test"], |sandbox| {
        sandbox.write("src/bin/handler.rs", "fn main() {}");
        // The versions that are downloaded already, and a build that outlives the sandbox.
        fs::copy(repository().join("Cargo.lock"), sandbox.path("Cargo.lock")).unwrap();
        sandbox.set_env("CARGO_NET_OFFLINE", "true");
        sandbox.set_env("CARGO_TARGET_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/init"));
    });
}

/// The example is deployed and called in `library::serverless`.
#[test]
fn the_rust_api_template_is_the_example() {
    let sandbox = Sandbox::new();
    sandbox.write(sandbox.home().join(".cdk.json"), r#"{"language": "js"}"#);
    generate(&sandbox, "rust-api -n rust-api").assert_success();
    let example = repository().join("examples/rust-api");
    for file in [
        "cdk.json",
        "src/stack.rs",
        "handler/Cargo.toml",
        "handler/src/main.rs",
        "handler/src/aws.rs",
    ] {
        assert_eq!(sandbox.read(file), sandbox.read(example.join(file)), "in {file}");
    }
    let packages = |folder: &std::path::Path| {
        let line = ["metadata", "--no-deps", "--offline", "--format-version=1"];
        let all =
            sandbox.command("cargo").args(line).current_dir(folder).run().assert_success().json();
        let summary = |it: &Value| (it["name"].clone(), it["dependencies"][0]["features"].clone());
        all["packages"].as_array().unwrap().iter().map(summary).collect::<Vec<_>>()
    };
    assert_eq!(packages(sandbox.dir()), packages(&example));
    assert!(sandbox.read("README.md").contains("cargo-lambda"));
}

#[test]
fn a_rust_project_fits_the_workspace_around_it() {
    for (members, root) in [(r#"["apps/*"]"#, ""), ("[]", "apps/infra")] {
        let sandbox = Sandbox::new();
        sandbox
            .write("Cargo.toml", format!("[workspace]\nresolver = \"3\"\nmembers = {members}\n"));
        let project = sandbox.path("apps/infra");
        fs::create_dir_all(&project).unwrap();
        let init = sandbox.kumiki_command(["init", "--generate-only", "-l", "rust"]);
        init.current_dir(&project).run().assert_success();
        sandbox.write("apps/infra/src/bin/handler.rs", "fn main() {}");

        let metadata = |folder: &std::path::Path| {
            let line = ["metadata", "--no-deps", "--offline", "--format-version=1"];
            sandbox.command("cargo").args(line).current_dir(folder).run().assert_success().json()
        };
        metadata(sandbox.dir());
        let own = metadata(&project);
        let found = fs::canonicalize(own["workspace_root"].as_str().unwrap()).unwrap();
        assert_eq!(found, fs::canonicalize(sandbox.path(root)).unwrap());
        assert_eq!(own["packages"][0]["default_run"], "infra-app");
    }
}

#[test]
fn feature_flags_and_names_are_those_of_the_official_init() {
    let (ours, theirs) = (Sandbox::new(), Sandbox::new());
    generate(&ours, "-l javascript -n my-s3site").assert_success();
    let line = ["init", "--generate-only", "-l", "javascript", "-n", "my-s3site"];
    theirs.official(line).assert_success();
    for (file, key) in
        [("cdk.json", "context"), ("cdk.json", "app"), ("package.json", "dependencies")]
    {
        assert_eq!(ours.read_json(file)[key], theirs.read_json(file)[key]);
    }
    for sandbox in [ours, theirs] {
        assert!(sandbox.read("bin/my-s3site.js").contains("(app, 'MyS3SiteStack'"));
    }
}

#[test]
fn the_rust_library_comes_from_where_the_flags_say() {
    let dependency = |flags: &[&str]| {
        let sandbox = Sandbox::new();
        sandbox
            .kumiki([&["init", "--generate-only", "-l", "rust"], flags].concat())
            .assert_success();
        let manifest = sandbox.read("Cargo.toml");
        manifest.lines().find(|line| line.starts_with("kumiki-cdk")).unwrap().to_owned()
    };
    let git = dependency(&["--lib-git", r#"file:///a "b""#, "-V", "v1"]);
    assert_eq!(git, r#"kumiki-cdk = { git = "file:///a \"b\"", rev = "v1" }"#);
    let library = repository().join("crates/cdk");
    for folder in [repository(), &library] {
        let path = dependency(&["--lib-path", folder.to_str().unwrap()]);
        assert_eq!(path, format!("kumiki-cdk = {{ path = {library:?} }}"));
    }
}

#[test]
fn the_library_version_is_spelt_for_the_language() {
    let (python, node) = (Sandbox::new(), Sandbox::new());
    generate(&python, "-l python -V 2.200.0").assert_success();
    assert!(python.read("requirements.txt").starts_with("aws-cdk-lib==2.200.0\n"));
    generate(&node, "-l typescript --lib-version 2.200.0").assert_success();
    assert_eq!(node.read_json("package.json")["dependencies"]["aws-cdk-lib"], "2.200.0");
}

#[test]
fn mistakes_are_named_and_nothing_is_written() {
    let sandbox = Sandbox::new();
    let long_name = format!("-l ts -n {}", "a".repeat(101));
    for (line, message) in [
        ("app", "pass --language with one of typescript, javascript, python, rust"),
        ("-l pyton", "python"),
        ("rust-api -l ts", "is for Rust, not TypeScript"),
        ("-l ts -n 2048", "must start with a letter"),
        ("-l ts -n 組木", "--project-name"),
        (&long_name, "limit of 100"),
        ("-l ts -V \"1", "--lib-version takes a version"),
        ("-l ts --lib-path .", "are for Rust"),
        ("-l rust --lib-path .", "kumiki-cdk is not in ."),
        ("-l rust --lib-path . -V v1", "--lib-git"),
        ("-l rust --lib-git kumiki.git", "a URL with a scheme"),
    ] {
        generate(&sandbox, line).assert_failure().assert_stderr_contains(message);
    }
    sandbox.kumiki(["init"]).assert_success().assert_contains("sample-app");
    sandbox.kumiki(["init", "--list", "-l", "ts"]).assert_success().assert_contains("sample-app");
    assert_eq!(fs::read_dir(sandbox.dir()).unwrap().count(), 0);

    sandbox.write("README.md", "mine");
    generate(&sandbox, "-l ts").assert_failure().assert_contains("it holds README.md");
    assert_eq!(sandbox.read("README.md"), "mine");
}

#[test]
fn an_existing_ignore_file_is_extended() {
    let sandbox = Sandbox::new();
    sandbox.write(".gitignore", "\u{feff}.env\r\nnode_modules/");
    sandbox.write(sandbox.home().join(".cdk.json"), r#"{"language": "js"}"#);
    generate(&sandbox, "app").assert_success();
    assert_eq!(sandbox.read(".gitignore"), ".env\r\nnode_modules/\r\ncdk.out/\r\n");
}

/// A sandbox with a git identity, whose `pnpm` is `script`.
fn with_pnpm(script: &str) -> Sandbox {
    let mut sandbox = Sandbox::new();
    let home = sandbox.home();
    sandbox.write_script(home.join("pnpm"), &format!("#!/bin/sh\n{script}\n"));
    sandbox.write(home.join(".gitconfig"), "[user]\nname = test\nemail = test@localhost\n");
    sandbox.set_env("PATH", format!("{}:{}", home.display(), std::env::var("PATH").unwrap()));
    sandbox
}

#[test]
fn dependencies_are_installed_and_only_new_files_are_committed() {
    let sandbox = with_pnpm(r#"echo "$@" > installed"#);
    sandbox.write(".env", "SECRET=1");
    let output = sandbox.kumiki(["init", "-l", "js", "--package-manager", "pnpm"]);
    output.assert_success().assert_stdout("").assert_contains("Next:\n  kumiki synth\n");
    assert_eq!(sandbox.read("installed"), "install\n");
    let status = sandbox.command("git").args(["status", "--porcelain"]).run();
    status.assert_stdout("?? .env\n?? installed\n");
}

#[test]
fn a_failed_install_is_left_as_the_next_step() {
    let output = with_pnpm("exit 3").kumiki(["init", "-l", "js", "--package-manager", "pnpm"]);
    let output = output.assert_success().assert_contains("the dependencies are not installed");
    output.assert_contains("Next:\n  pnpm install\n");
}
