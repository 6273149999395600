//! Locks on the output folder, and stopping an app with all that it has started.

use std::io::{ErrorKind, Read};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::time::Duration;

use kumiki_testkit::{Running, Sandbox, wait_for};
use serde_json::json;

use crate::launchers::install;
use crate::{launcher, project, set_app};

/// The connections of `probe.js` and its child.
struct Held([TcpStream; 2]);

impl Held {
    fn start(sandbox: &Sandbox) -> (Running, Self) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let port = listener.local_addr().unwrap().port().to_string();
        let mut running = sandbox.kumiki_command(["list"]).env("HOLD", port).spawn();
        let connections = ["the app", "its child"].map(|who| {
            wait_for(who, || {
                assert!(running.is_running(), "{}", running.output());
                listener.accept().ok().map(|(connection, _)| connection)
            })
        });
        (running, Self(connections))
    }

    /// Lets the app go on.
    fn release(self) {
        self.0.iter().for_each(|connection| connection.shutdown(Shutdown::Both).unwrap());
    }

    /// The system closes a connection only when its process has ended.
    #[track_caller]
    fn assert_ended(self) {
        for mut connection in self.0 {
            connection.set_nonblocking(false).unwrap();
            connection.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
            let end = connection.read(&mut [0]).map_err(|error| error.kind());
            assert!(matches!(end, Ok(0) | Err(ErrorKind::ConnectionReset)), "still runs: {end:?}");
        }
    }
}

#[test]
fn a_second_command_waits_for_the_lock_of_the_first() {
    let sandbox = project("node probe.js");
    let (first, held) = Held::start(&sandbox);
    assert_eq!(sandbox.read("cdk.out/synth.lock"), first.pid().to_string());

    let mut second = sandbox.kumiki_command(["list"]).spawn();
    second.wait_for(&format!("Waiting for process {}", first.pid()));
    assert!(!sandbox.exists("cdk.out/manifest.json"));
    held.release();

    first.wait().assert_success().assert_stdout("Probe\n");
    second.wait().assert_success().assert_stdout("Probe\n");
    assert!(!sandbox.exists("cdk.out/synth.lock"));
}

#[test]
fn ctrl_c_stops_the_app_and_its_child_and_frees_the_lock() {
    let sandbox = project("node probe.js");
    let (running, held) = Held::start(&sandbox);

    running.interrupt();

    running.wait().assert_code(130);
    held.assert_ended();
    assert!(!sandbox.exists("cdk.out/synth.lock"));
}

#[test]
fn a_killed_command_leaves_no_process_and_its_lock_is_void() {
    let sandbox = project("");
    set_app(&sandbox, &launcher(&sandbox, "bin/start"));
    let (running, held) = Held::start(&sandbox);

    running.kill();

    assert!(!running.wait().success());
    held.assert_ended();
    assert!(sandbox.exists("cdk.out/synth.lock"));
    sandbox.kumiki(["list"]).assert_success().assert_lacks("Waiting");
}

#[test]
fn a_failed_type_check_stops_the_app_that_runs_beside_it() {
    let sandbox = project("npx tsc && node probe.js");
    let check = "setInterval(() => require('node:fs').existsSync('fail') && process.exit(2), 20);";
    install(&sandbox, &[("tsc", check)]);
    sandbox.write_json("tsconfig.json", &json!({ "compilerOptions": { "noEmit": true } }));
    let (running, held) = Held::start(&sandbox);

    sandbox.write("fail", "");

    running.wait().assert_failure().assert_stdout("");
    held.assert_ended();
}
