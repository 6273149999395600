//! Two commands at once, and signals.

use kumiki_testkit::{AssemblyBuilder, Running, Sandbox, Signal, StackBuilder, wait_until};
use serde_json::json;

use super::project::{Parameters, key, paused_pid, project, runs, set_app};

fn paused_synth(sandbox: &Sandbox) -> Running {
    let mut running = sandbox.kumiki_command(["synth"]).spawn();
    running.wait_for("paused as");
    running
}

fn app_pid(running: &Running) -> String {
    paused_pid(&running.output()).to_string()
}

fn wait_for_end(sandbox: &Sandbox, pid: &str) {
    wait_until("the app to end", || {
        let state = sandbox.command("ps").args(["-o", "state=", "-p", pid]).run().stdout;
        state.trim().is_empty() || state.starts_with('Z')
    });
}

fn lock_files(sandbox: &Sandbox) -> Vec<String> {
    let entries = std::fs::read_dir(sandbox.path("cdk.out")).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.ends_with(".lock")).collect()
}

#[test]
fn a_second_synth_names_the_first_and_waits_and_the_official_cli_stays_out() {
    let sandbox = project("pause(); synth('ok')");
    let first = paused_synth(&sandbox);
    let mut second = sandbox.kumiki_command(["synth"]).spawn();
    second.wait_for(&format!("Waiting for process {}, which is synthesizing", first.pid()));
    sandbox.official(["ls"]).assert_code(1).assert_contains(&format!("PID={}", first.pid()));
    assert_eq!(runs(&sandbox), 1);

    sandbox.write(sandbox.home().join("go"), "");
    first.wait().assert_stdout("Result: ok\n\n");
    second.wait().assert_stdout("Result: ok\n\n");
    assert_eq!(lock_files(&sandbox), [""; 0]);
}

#[test]
fn a_living_reader_holds_up_a_writer_but_not_a_reader_and_a_dead_one_nobody() {
    let sandbox = project("synth('ok')");
    let dead = sandbox.command("true").spawn();
    sandbox.write("cdk.out/synth.lock", dead.pid().to_string());
    dead.wait().assert_success();
    sandbox.kumiki(["synth"]).assert_success().assert_lacks("Waiting");

    let lock = sandbox.write("cdk.out/read.1.1.lock", std::process::id().to_string());
    sandbox.kumiki(["ls", "-a", "cdk.out"]).assert_stdout("App\n");
    let mut writer = sandbox.kumiki_command(["synth"]).spawn();
    writer.wait_for("using the last assembly");
    std::fs::remove_file(lock).unwrap();
    writer.wait().assert_success();
}

#[test]
fn a_writer_that_becomes_a_reader_just_as_it_is_asked_is_waited_for() {
    let sandbox = project("synth('ok')");
    std::fs::create_dir(sandbox.path("cdk.out")).unwrap();
    sandbox.command("mkfifo").args(["cdk.out/synth.lock"]).run().assert_success();
    let mut second = sandbox.kumiki_command(["synth"]).spawn();
    // This returns once the command has begun to read the write lock.
    let asked = std::fs::File::create(sandbox.path("cdk.out/synth.lock")).unwrap();
    sandbox.write("cdk.out/read.1.1.lock", std::process::id().to_string());
    std::fs::remove_file(sandbox.path("cdk.out/synth.lock")).unwrap();
    drop(asked);
    second.wait_for("using the last assembly");
    assert_eq!(runs(&sandbox), 0);
}

#[test]
fn a_signal_to_the_whole_group_stops_an_app_that_ignores_it() {
    for signal in [Signal::TERM, Signal::HUP] {
        let ignore = "process.on('SIGTERM', () => {}).on('SIGHUP', () => {})";
        let sandbox = project(&format!("{ignore}; pause(); synth('late')"));
        let running = paused_synth(&sandbox);
        running.signal_group(signal);
        wait_for_end(&sandbox, &app_pid(&running));
    }
}

#[test]
fn a_signal_stops_the_app_too_and_leaves_no_lock() {
    let stops: [fn(&Running); 2] =
        [|cli| cli.signal(Signal::TERM), |cli| cli.signal_group(Signal::INT)];
    for stop in stops {
        let sandbox = project("pause(); synth('late')");
        let running = paused_synth(&sandbox);
        let app = app_pid(&running);
        stop(&running);
        assert!(!running.wait().success());

        wait_for_end(&sandbox, &app);
        assert_eq!(lock_files(&sandbox), [""; 0]);
    }
}

#[test]
fn the_app_dies_with_a_killed_cli_even_behind_a_shell() {
    let sandbox = project("process.on('SIGTERM', () => {}); pause(); synth('late')");
    sandbox.write("cdk.json", r#"{"app": "sh -c 'node app.js; true'; true"}"#);
    let running = paused_synth(&sandbox);
    let app = app_pid(&running);
    running.signal(Signal::KILL);
    wait_for_end(&sandbox, &app);
}

#[test]
fn a_stage_is_not_read_while_the_assembly_that_holds_it_is_written() {
    let sandbox = project("pause(); synth('ok')");
    let stage = AssemblyBuilder::new().stack(StackBuilder::new("A", json!({})));
    AssemblyBuilder::new().stage("Prod", stage).write(sandbox.path("cdk.out"));
    let synth = paused_synth(&sandbox);
    let mut reader = sandbox.kumiki_command(["ls", "-a", "cdk.out/assembly-Prod"]).spawn();
    reader.wait_for(&format!("Waiting for process {}", synth.pid()));
    sandbox.write(sandbox.home().join("go"), "");
    synth.wait().assert_success();
    reader.wait().assert_success().assert_stdout_contains("Prod/A");
}

#[test]
fn lookups_that_are_saved_at_once_are_all_kept() {
    let parameters = Parameters::new(&[]);
    let sandbox = parameters.project("synth(parameter(`/any/${env.CDK_OUTDIR}`))");
    // A large file takes long enough to rewrite that the synths meet there.
    let filler = (0..5000).map(|number| (format!("key{number}"), json!(number)));
    sandbox.write_json("cdk.context.json", &filler.collect());
    let turn = kumiki_platform::lock_folder(sandbox.dir()).unwrap();
    let outputs = ["a", "b", "c", "d"];
    let synths = outputs.map(|output| sandbox.kumiki_command(["synth", "-o", output]).spawn());
    wait_until("the lookups", || parameters.server.count("GetParameter") == outputs.len());
    assert_eq!(sandbox.read_json("cdk.context.json").as_object().unwrap().len(), 5000);
    drop(turn);
    for synth in synths {
        synth.wait().assert_success();
    }
    let saved = sandbox.read_json("cdk.context.json");
    assert!(outputs.iter().all(|output| saved[key(&format!("/any/{output}"))] == "some"));
}

#[test]
fn a_daemon_that_keeps_the_apps_stderr_open_is_not_waited_for() {
    let sandbox = project("synth('ok')");
    let app = "while [ ! -e done ] && [ -e app.js ]; do sleep 1; done >/dev/null & node app.js";
    sandbox.kumiki(["synth", "--app", app]).assert_stdout("Result: ok\n\n");
    sandbox.write("done", "");
}

#[test]
fn watching_outlives_a_broken_app_and_picks_up_the_next_edit() {
    let sandbox = project("throw new Error('not yet')");
    sandbox.write("cdk.json", r#"{"app": "node app.js", "watch": {"include": "app.js"}}"#);
    let mut running = sandbox.kumiki_command(["synth", "--watch"]).spawn();
    running.wait_for("the app `node app.js` failed");
    set_app(&sandbox, "synth('mended')");
    running.wait_for("Successfully synthesized");
    running.signal(Signal::TERM);
    running.wait().assert_stdout("");
    assert!(runs(&sandbox) >= 2);
}
