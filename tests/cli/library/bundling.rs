//! Functions whose code is built during synthesis.

use kumiki_testkit::{Emulator, Signal};
use serde_json::json;

use super::example;

const IDLE: &str = "Watching for changes";

const APP: &str = r#"use kumiki_cdk::{bundling::Cargo, lambda::Function, prelude::*};
    fn main() -> ExitCode {
        App::run(|app| {
            let greeter = Function::from_cargo(Cargo::new("greeter")).name("greeter");
            app.add("Shop", Stack::new()).add("Greeter", greeter);
            Ok(())
        })
    }"#;

/// A Lambda runtime with no dependencies, which answers every event with `GREETING`.
const HANDLER: &str = r#"use std::io::{BufRead, BufReader, Read, Write};
    fn call(request: &str, body: &str) -> String {
        let host = std::env::var("AWS_LAMBDA_RUNTIME_API").unwrap();
        let mut stream = std::net::TcpStream::connect(&host).unwrap();
        let length = body.len();
        write!(stream, "{request} HTTP/1.1\r\nHost: {host}\r\nContent-Length: {length}\r\n\r\n{body}").unwrap();
        let (mut reader, mut head) = (BufReader::new(stream), String::new());
        while reader.read_line(&mut head).unwrap() > 2 {}
        let header = |name: &str| head.lines().find_map(|line| {
            Some(line.split_once(": ").filter(|(key, _)| key.eq_ignore_ascii_case(name))?.1.to_owned())
        });
        let length = header("Content-Length").map_or(0, |length| length.parse().unwrap());
        reader.read_exact(&mut vec![0; length]).unwrap();
        header("Lambda-Runtime-Aws-Request-Id").unwrap_or_default()
    }
    fn main() {
        loop {
            let id = call("GET /2018-06-01/runtime/invocation/next", "");
            call(&format!("POST /2018-06-01/runtime/invocation/{id}/response"), "\"GREETING\"");
        }
    }"#;

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn watch_swaps_in_a_rust_handler() {
    let emulator = Emulator::bootstrapped();
    let mut sandbox = example("hit-counter", "rust-handler").using(emulator.url());
    // Zig first builds its own runtime, which is slow, so that outlives the sandbox.
    sandbox.set_env("XDG_CACHE_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/zig"));
    sandbox.write_json(
        "cdk.json",
        &json!({ "app": "cargo run --quiet", "watch": { "exclude": "**/Cargo.lock" } }),
    );
    sandbox.write("src/main.rs", APP);
    sandbox
        .write("greeter/Cargo.toml", "[package]\nname = 'greeter'\nedition = '2024'\n[workspace]");
    let save = |text: &str| sandbox.write("greeter/src/main.rs", text);

    save("this does not compile");
    sandbox.kumiki(["ls"]).assert_success().assert_stdout("Shop\n");
    let from_ls = sandbox.kumiki(["deploy", "--app", "cdk.out", "--require-approval", "never"]);
    from_ls.assert_failure().assert_contains("not-built");
    let synth = sandbox.kumiki(["synth"]).assert_failure();
    synth
        .assert_contains("Shop/Greeter/Code: building `greeter` failed")
        .assert_contains("src/main.rs:1");

    save(&HANDLER.replace("GREETING", "one"));
    let mut watch = sandbox.kumiki_command(["watch", "--hotswap-fallback", "--no-logs"]).spawn();
    watch.wait_for(IDLE);
    assert_eq!(emulator.invoke("greeter", &json!({})), "one");

    save(&HANDLER.replace("GREETING", "two"));
    watch.wait_for_count(IDLE, 2);
    assert_eq!(emulator.invoke("greeter", &json!({})), "two");
    watch.signal(Signal::INT);
    watch
        .wait()
        .assert_contains("greeter/src/main.rs changed")
        .assert_contains("hotswapped 1 resource");
}

const MIXED: &str = r#"use kumiki_cdk::bundling::{Cargo, Command, Python};
    use kumiki_cdk::{lambda::{Architecture, Function, Runtime}, prelude::*};
    fn main() -> ExitCode {
        App::run(|app| {
            let stack = app.add("Shop", Stack::new());
            let function = |code: kumiki_cdk::lambda::Code| Function::new(Runtime::PYTHON_3_13, "a.b", code);
            stack.add("Pip", function(Python::new("code").into()));
            stack.add("Local", Command::new("code", r"echo shell >> $RUNS; touch $ASSET_OUTPUT/a"));
            let boxed = Command::new("code", "make all").image("tools:1").env("TOKEN", "secret");
            stack.add("Boxed", function(boxed.into()).architecture(Architecture::Arm64));
            app.add("Rust", Stack::new()).add("Program", Cargo::new("."));
            Ok(())
        })
    }"#;

/// Has the image only once it was pulled, and checks how it is run.
const DOCKER: &str = r#"#!/bin/sh
    case "$*" in
    'image inspect --format={{.Id}} -- tools:1') cat "$RUNS.image" ;;
    'pull --platform=linux/arm64 -- tools:1') echo first > "$RUNS.image" ;;
    run*' --env=TOKEN '*' --platform=linux/arm64 -- tools:1 -c make all')
        echo "docker with $TOKEN" >> "$RUNS"
        for word; do case $word in --volume=*:/asset-output:z) word=${word#*=}; touch "${word%%:*}/a" ;; esac; done ;;
    *) exit 1 ;;
    esac"#;

const PYTHON: &str = r#"#!/bin/sh
    echo pip >> "$RUNS"
    while [ "$1" != --target ]; do shift; done
    cp requirements.txt "$2/installed""#;

#[test]
#[cfg(unix)]
fn builds_are_kept_from_one_command_to_the_next() {
    let mut sandbox = example("hit-counter", "mixed-builds");
    sandbox.write("src/main.rs", MIXED);
    sandbox.write("code/requirements.txt", "a==1.0");
    sandbox.command("cargo").args(["build", "--quiet"]).run().assert_success();
    // From here on, Cargo is one that has neither of the two linkers.
    let cargo = concat!("#!/bin/sh\n[ \"$1\" = --list ] || exec '", env!("CARGO"), "' \"$@\"");
    for (name, script) in [("docker", DOCKER), ("python3", PYTHON), ("cargo", cargo)] {
        sandbox.write_script(sandbox.home().join(name), script);
    }
    sandbox.set_env(
        "PATH",
        format!("{}:{}", sandbox.home().display(), std::env::var("PATH").unwrap()),
    );
    sandbox.set_env("PIP_NO_INDEX", "1");
    sandbox.set_env("RUNS", sandbox.tmp().join("runs"));
    let runs = |arguments: &[&str]| {
        let log = sandbox.write(sandbox.tmp().join("runs"), "");
        sandbox
            .kumiki([&["synth", "--quiet", "--exclusively", "Shop"], arguments].concat())
            .assert_success();
        let mut runs: Vec<_> = sandbox.read(log).lines().map(String::from).collect();
        runs.sort();
        runs
    };

    assert_eq!(runs(&[]), ["docker with secret", "pip", "shell"]);
    assert_eq!(runs(&["-c", "other=context"]), [""; 0]);
    sandbox.write(sandbox.tmp().join("runs.image"), "second");
    assert_eq!(runs(&[]), ["docker with secret"]);
    sandbox.write("code/a.py", "");
    assert_eq!(runs(&[]), ["docker with secret", "shell"]);
    sandbox.write("code/requirements.txt", "a==2.0");
    assert_eq!(runs(&[]), ["docker with secret", "pip", "shell"]);

    sandbox.kumiki(["synth"]).assert_failure().assert_contains("pip install cargo-lambda");
}
