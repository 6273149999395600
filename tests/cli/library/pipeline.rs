//! The example that defines its own pipeline.

mod player;

use kumiki_testkit::{ASSET_BUCKET, Emulator, Sandbox, kumiki_binary, repository};

use self::player::Player;
use super::example;

fn edit(sandbox: &Sandbox, file: &str, from: &str, to: &str) {
    let text = sandbox.read(file);
    assert!(text.contains(from), "{file} lacks {from}");
    sandbox.write(file, text.replace(from, to));
}

#[test]
fn a_pipeline_delivers_its_own_app() {
    let emulator = Emulator::bootstrapped();
    let mut sandbox = example("pipeline", "pipeline-app").using(emulator.url());
    sandbox.copy_in("examples/pipeline/handler", "handler");
    // `scripts/setup` downloads the versions that this names.
    sandbox.write("Cargo.lock", sandbox.read(repository().join("examples/pipeline/Cargo.lock")));
    sandbox.set_env("XDG_CACHE_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/zig"));
    sandbox.set_env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
    // Apart from the handler's build, so that a cold run of neither seems to hang.
    sandbox.command("cargo").args(["build", "--quiet"]).run().assert_success();
    sandbox.kumiki(["deploy", "Delivery", "--require-approval", "never"]).assert_success();
    assert_eq!(emulator.stack_status("Development-Service"), None);

    let player = Player::new(&emulator, &sandbox, "Delivery");
    let answers = || {
        let call = |stack| emulator.call_api(&emulator.outputs(stack)["Url"], "GET", "/", b"");
        ["Development-Service", "Production-Service"].map(|stack| call(stack).text())
    };
    let zips = || emulator.objects(ASSET_BUCKET).keys().filter(|key| key.ends_with(".zip")).count();
    let deploy =
        |stage: &str| ["Prepare", "Deploy"].map(|it| format!("{stage}/Service.{it}")).join(" ");
    let (start, development) =
        ("Source/OWNER_REPOSITORY Build/Synth UpdatePipeline/SelfMutate", deploy("Development"));
    let production = format!("Production/Promote {}", deploy("Production"));

    // A project names the hash of the code, so only an updated pipeline can publish this.
    edit(&sandbox, "handler/src/main.rs", "Hello", "Welcome");
    let tested = format!("Assets/Greeter_Code {development} Development/SmokeTest");
    assert_eq!(player.play(), Ok(format!("{start} {tested} {production}")));
    assert_eq!(answers(), ["Welcome from Development", "Welcome from Production"]);
    assert_eq!(zips(), 1);

    let install = format!(r#"ln -s '{}' "$HOME/bin/kumiki""#, kumiki_binary().display());
    edit(
        &sandbox,
        "cdk.json",
        r#""repository""#,
        &format!(r#""installKumiki": {install:?}, "repository""#),
    );
    edit(&sandbox, "handler/src/main.rs", "Welcome", "Greetings");
    let tested = format!("Assets/Publish {development} Development/SmokeTest");
    assert_eq!(
        player.play(),
        Ok(format!("{start} {start} {tested} Production/Check {production}"))
    );
    assert_eq!(answers(), ["Greetings from Development", "Greetings from Production"]);
    assert_eq!(zips(), 2);

    let before = emulator.resources("Production-Service");
    edit(&sandbox, "src/main.rs", r#""Greeter""#, r#""Renamed""#);
    let (actions, log) = player.play().unwrap_err();
    assert_eq!(actions, format!("{start} {tested} Production/Check"), "{log}");
    assert!(log.contains("Function Service/Greeter will be destroyed"), "{log}");
    assert!(emulator.resources("Development-Service").keys().any(|id| id.starts_with("Renamed")));
    assert_eq!(emulator.resources("Production-Service"), before);
    assert_eq!(emulator.refusals(), [""; 0]);
}
