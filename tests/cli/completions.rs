//! Completion scripts, in the shells themselves, and man pages.

use std::fs;

use kumiki_testkit::{
    AssemblyBuilder, Sandbox, StackBuilder, has_program, kumiki_binary, repository,
};
use serde_json::json;

const ZONES: &str = "availability-zones:account=123456789012:region=us-east-1";

/// A project that has been synthesized, and whose app must not run again.
fn project() -> Sandbox {
    let sandbox = Sandbox::new();
    let stack = |id| StackBuilder::new(id, json!({}));
    AssemblyBuilder::new()
        .stack(stack("Api"))
        .stack(stack("Data"))
        .stage("Prod", AssemblyBuilder::new().stack(stack("Web")))
        .missing("owner", "ssm", json!({}))
        .write(sandbox.path("cdk.out"));
    sandbox.write_json("cdk.json", &json!({"app": "touch ran", "context": {"@team/ui:size": 1}}));
    sandbox.write_json("cdk.context.json", &json!({ZONES: [], "odd $(touch ran) key": 1}));
    sandbox
}

fn names(sandbox: &Sandbox, before: &str, typed: &str) -> Vec<String> {
    let typed = format!("--typed={typed}");
    let words = ["complete-names", &typed, "--"].into_iter().chain(before.split(' '));
    sandbox.kumiki(words).assert_success().stdout.lines().map(String::from).collect()
}

#[test]
fn the_committed_scripts_are_current() {
    let sandbox = Sandbox::new();
    sandbox.kumiki(["completions", "--scripts-dir", "."]).assert_success();
    for (shell, file) in [
        ("bash", "kumiki.bash"),
        ("zsh", "_kumiki"),
        ("fish", "kumiki.fish"),
        ("powershell", "_kumiki.ps1"),
    ] {
        let script = sandbox.read(file);
        assert!(sandbox.kumiki(["completions", shell]).stdout == script, "{shell} differs");
        assert!(script.contains("publish-assets") && !script.contains("cli-telemetry"));
        let committed = fs::read_to_string(repository().join("completions").join(file)).unwrap();
        let remedy = "cargo run -- completions --scripts-dir completions";
        assert!(committed == script, "completions/{file} is out of date; run: {remedy}");
    }
}

#[test]
fn each_command_has_a_man_page() {
    let sandbox = Sandbox::new();
    sandbox.kumiki(["completions", "--man-dir", "man/man1"]).assert_success();
    assert!(sandbox.read("man/man1/kumiki.1").contains(r"kumiki\-publish\-assets(1)"));
    let page = sandbox.read("man/man1/kumiki-init.1");
    assert!(page.contains(r"\-\-generate\-only") && page.contains(r"\-\-profile"), "{page}");
    assert!(!sandbox.exists("man/man1/kumiki-notices.1"));
}

#[test]
fn stacks_come_from_the_last_assembly() {
    let sandbox = project();
    assert_eq!(names(&sandbox, "synth", ""), ["Api", "Data", "Prod/Web"]);
    assert_eq!(names(&sandbox, "--profile ls synth Api --strict", "P"), ["Prod/Web"]);
    assert!(names(&sandbox, "synth --profile", "").is_empty());
    assert!(names(&sandbox, "init", "").is_empty());

    AssemblyBuilder::new().stack(StackBuilder::new("Other", json!({}))).write(sandbox.path("out"));
    assert_eq!(names(&sandbox, "ls -o out", ""), ["Other"]);
    assert_eq!(names(&sandbox, "ls --app=out", ""), ["Other"]);

    sandbox.write("cdk.out/manifest.json", "{");
    assert!(names(&sandbox, "synth", "").is_empty());
    assert!(!sandbox.exists("ran") && sandbox.stray_requests().is_empty());
}

#[test]
fn context_keys_are_those_that_the_flag_can_take() {
    let sandbox = project();
    sandbox.write_json("cdk.context.json", &json!({ZONES: [], "two\nlines": 1, "\x1b[2J": 1}));
    assert_eq!(names(&sandbox, "synth -c", ""), ["@team/ui:size=", "owner="]);
    assert_eq!(names(&sandbox, "context --reset", ""), [ZONES]);
    assert_eq!(names(&sandbox, "context", "--reset=av"), [format!("--reset={ZONES}")]);
}

/// What is typed, with a tab for the key, and the arguments that the line must then stand for.
const KEYSTROKES: [(&str, &str); 10] = [
    ("publish-as\t", "publish-assets"),
    ("init --generate-o\t", "init|--generate-only"),
    ("init --language ru\t", "init|--language|rust"),
    ("synth Pr\t", "synth|Prod/Web"),
    ("--profile dev ls Api D\t", "--profile|dev|ls|Api|Data"),
    ("synth -c @te\tbig", "synth|-c|@team/ui:size=big"),
    ("context --reset availability-zones:account=1\t", "context|--reset|ZONES"),
    ("context --reset=avail\t", "context|--reset=ZONES"),
    ("context --reset od\t", "context|--reset|odd $(touch ran) key"),
    ("synth --ca-bundle-path cdk.j\t", "synth|--ca-bundle-path|cdk.json"),
];

/// Types each line into an interactive shell, where `kumiki` prints the arguments it is given.
/// `as_cdk` is the manual's line that has `cdk` completed too.
fn type_into(shell: &[&str], load: &str, as_cdk: &str) {
    let mut sandbox = project();
    if !has_program(shell[0]) {
        return;
    }
    let script = sandbox.kumiki(["completions", shell[0]]).assert_success().stdout;
    sandbox.write("script", script);
    put_on_path(&mut sandbox);
    sandbox.set_env("TERM", "dumb");

    let mut session = sandbox.command(shell[0]).args(&shell[1..]).terminal();
    session.send(format!("{load}; {as_cdk}; kumiki ready\n"));
    session.wait_for("<ready|>");
    for (index, (keys, expected)) in KEYSTROKES.iter().enumerate() {
        session.send(format!("kumiki {keys}\n"));
        session.wait_for_count("|>", index + 2);
        let expected = format!("<{}|>", expected.replace("ZONES", ZONES));
        assert!(session.output().contains(&expected), "{expected}\n{}", session.output());
    }
    session.send("cdk dep\tPr\t--hotswap-f\t\n");
    session.wait_for("<deploy|Prod/Web|--hotswap-fallback|>");
    assert!(!sandbox.exists("ran"));
}

fn put_on_path(sandbox: &mut Sandbox) {
    let stand_in = r#"#!/bin/sh
if [ "$1" = complete-names ]; then exec "$REAL_KUMIKI" "$@"; fi
echo "<$(printf '%s|' "$@")>"
"#;
    sandbox.write_script("bin/kumiki", stand_in);
    sandbox.write_script("bin/cdk", stand_in);
    sandbox.set_env("REAL_KUMIKI", kumiki_binary());
    let path = format!("{}:{}", sandbox.path("bin").display(), std::env::var("PATH").unwrap());
    sandbox.set_env("PATH", path);
}

#[test]
fn bash_completes() {
    type_into(&["bash", "--norc", "-i"], "source ./script", "complete -F _kumiki -o default cdk");
}

#[test]
fn zsh_completes_from_its_function_path() {
    let load = "mv script bin/_kumiki; fpath=($PWD/bin $fpath); autoload compinit; compinit -u -D";
    type_into(&["zsh", "-f", "-i"], load, "compdef _kumiki cdk");
}

#[test]
fn fish_completes() {
    type_into(&["fish", "--no-config", "-i"], "source ./script", "complete -c cdk --wraps kumiki");
}

#[test]
fn powershell_completes() {
    let mut sandbox = project();
    if !has_program("pwsh") {
        return;
    }
    sandbox.write("script.ps1", sandbox.kumiki(["completions", "powershell"]).stdout);
    put_on_path(&mut sandbox);
    let program = "
        . ./script.ps1
        foreach ($line in 'publish-as', 'synth Pr', 'synth -c own', 'context --reset od') {
            (TabExpansion2 \"kumiki $line\" (7 + $line.Length)).CompletionMatches.CompletionText
        }";
    let shell = sandbox.command("pwsh").args(["-NoProfile", "-Command", program]);
    let quiet = shell.env("POWERSHELL_TELEMETRY_OPTOUT", "1").env("POWERSHELL_UPDATECHECK", "Off");
    quiet.run().assert_stdout("publish-assets\nProd/Web\nowner=\n'odd $(touch ran) key'\n");
}
