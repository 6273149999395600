//! The process that waits for an app's next run. These apps load no real library; `random` does.

use std::os::unix::fs::symlink;

use kumiki_platform::pid_alive;
use kumiki_testkit::{Output, Sandbox, Signal, node_modules, wait_until};
use serde_json::json;

use super::wait_for_the_end;
use crate::synth::project::{paused_pid, project, runs, set_app};

pub const WAITED: &str = "the process that the standby started";

/// Stands for aws_cdk, whose Node process gets the variables as they are when it is imported.
const PYTHON_LIBRARY: &str = "
import json, os
FLAVOUR = os.environ.get('FLAVOUR')
class Token:
    is_unresolved = staticmethod(bool)
def synth(*values):
    print(EDITION, FLAVOUR, *values)
    stack = {'type': 'aws:cloudformation:stack', 'environment': 'aws://123456789012/us-east-1'}
    stack['properties'] = {'templateFile': 'App.json'}
    for name, value in {'App': {}, 'manifest': {'version': '48.0.0', 'artifacts': {'App': stack}}}.items():
        with open(f'cdk.out/{name}.json', 'w') as file:
            json.dump(value, file)
";

fn under_tsx(script: &str) -> Sandbox {
    let sandbox = project(script);
    symlink(node_modules(), sandbox.path("../node_modules")).unwrap();
    sandbox.write_json("package.json", &json!({}));
    sandbox.write_json("cdk.json", &json!({"app": "npx tsx app.js", "kumiki": {"standby": true}}));
    sandbox
}

fn under_python() -> Sandbox {
    let mut sandbox = project("");
    sandbox.write_json("cdk.json", &json!({"app": "python3 app.py", "kumiki": {"standby": true}}));
    sandbox.set_env("PYTHONPATH", sandbox.home().join("packages"));
    sandbox.set_env("PYTHONDONTWRITEBYTECODE", "1");
    install(&sandbox, 1);
    sandbox.write("app.py", "import aws_cdk\naws_cdk.synth()");
    sandbox
}

fn install(sandbox: &Sandbox, edition: u8) {
    let library = format!("EDITION = {edition}{PYTHON_LIBRARY}");
    sandbox.write(sandbox.home().join("packages/aws_cdk.py"), library);
}

/// The id of the waiting process, once that is ready.
#[track_caller]
fn waiting(sandbox: &Sandbox) -> u32 {
    let status = sandbox.kumiki(["standby"]).assert_stdout_contains("ready to run the app in");
    status.stdout.split([' ', ':']).nth(1).unwrap().parse().unwrap()
}

#[track_caller]
fn waited(sandbox: &Sandbox) -> Output {
    let output = sandbox.kumiki(["ls", "-v"]).assert_stderr_contains(WAITED);
    sandbox.kumiki(["standby"]);
    output
}

#[track_caller]
fn fresh(sandbox: &Sandbox, why: &str) -> Output {
    let output = sandbox.kumiki(["ls", "-v"]).assert_lacks(WAITED).assert_stderr_contains(why);
    sandbox.kumiki(["standby"]);
    output
}

#[test]
fn it_runs_the_app_as_it_is_now_and_passes_on_its_output_and_status() {
    let sandbox = under_tsx("synth(1)");
    fresh(&sandbox, "none waits").assert_stdout("App\n");
    assert_eq!(runs(&sandbox), 1);

    sandbox.write("new.ts", "export const n: number = 7;");
    set_app(
        &sandbox,
        "console.log(require('./new').n, env.NODE_OPTIONS, fs.readFileSync(0, 'utf8'), 'x'.repeat(1e6));
         console.error('aside'); synth(1)",
    );
    let output = waited(&sandbox).assert_stderr_contains("aside");
    assert!(output.stdout == format!("7 undefined  {}\nApp\n", "x".repeat(1_000_000)));
    set_app(&sandbox, "process.exit(3)");
    waited(&sandbox).assert_code(1).assert_stderr_contains("failed (exit status: 3)");
    assert_eq!(runs(&sandbox), 3);

    let pid = waiting(&sandbox);
    sandbox.kumiki(["standby", "--stop"]).assert_stdout("Stopped the standby\n");
    wait_until("the process to end", || !pid_alive(pid));
    assert!(
        sandbox
            .tmp()
            .read_dir()
            .unwrap()
            .flatten()
            .all(|it| !it.path().join("node_modules").exists())
    );
}

#[test]
fn other_variables_context_or_settings_get_a_new_process() {
    let mut sandbox = under_tsx("console.log(env.FLAVOUR, context.n, require('it')); synth(1)");
    sandbox.write("one.json", "1");
    sandbox.write("two.json", "2");
    let paths = |file: &str| json!({"compilerOptions": {"paths": {"it": [file]}}});
    sandbox.write_json("tsconfig.json", &json!({"extends": "./base.json"}));
    sandbox.write_json("base.json", &paths("./one.json"));
    fresh(&sandbox, "none waits").assert_stdout("undefined undefined 1\nApp\n");
    let replaced = waiting(&sandbox);

    sandbox.set_env("FLAVOUR", "mint");
    sandbox.write_json("cdk.context.json", &json!({"n": 5}));
    fresh(&sandbox, "none waits").assert_stdout("mint 5 1\nApp\n");
    wait_until("the earlier process to end", || !pid_alive(replaced));
    sandbox.write_json("base.json", &paths("./two.json"));
    fresh(&sandbox, "base.json changed").assert_stdout("mint 5 2\nApp\n");
    sandbox.write_json("package.json", &json!({"type": "module"}));
    fresh(&sandbox, "package.json changed").assert_stderr_contains("require is not defined");
}

#[test]
fn python_is_held_only_where_the_library_would_have_come_first() {
    let sandbox = under_python();
    fresh(&sandbox, "none waits").assert_stdout("1 None\nApp\n");
    sandbox.write("stacks.py", "name = 'new'");
    let usual = "'An app.'\nimport os\nimport aws_cdk\nimport stacks\naws_cdk.synth(stacks.name)";
    sandbox.write("app.py", usual);
    waited(&sandbox).assert_stdout("1 None new\nApp\n");
    install(&sandbox, 2);
    fresh(&sandbox, "aws_cdk.py changed").assert_stdout("2 None new\nApp\n");

    sandbox.write("app.py", usual.replace("import os", "import os\nos.environ['FLAVOUR'] = 'set'"));
    fresh(&sandbox, "the script or a file had changed").assert_stdout("2 set new\nApp\n");
    sandbox.kumiki(["standby"]).assert_stdout(super::NONE);
    sandbox.write("app.py", usual);
    fresh(&sandbox, "none waits");
    sandbox.write("aws_cdk.py", format!("EDITION = 'own'{PYTHON_LIBRARY}"));
    fresh(&sandbox, "the script or a file had changed").assert_stdout("own None new\nApp\n");
}

#[test]
fn an_app_that_may_need_the_terminal_gets_it() {
    let sandbox = under_python();
    let list = || sandbox.kumiki_command(["ls"]).terminal().wait().assert_success();
    list();
    waiting(&sandbox);
    let asks = "import aws_cdk, subprocess\n\
        aws_cdk.synth(subprocess.run('true </dev/tty', shell=True).returncode)";
    sandbox.write("app.py", asks);
    list().assert_contains("may need a terminal").assert_contains("1 None 0");
    list().assert_lacks("may need a terminal");
    sandbox.kumiki(["standby"]).assert_stdout(super::NONE);
}

#[test]
fn an_app_that_reads_a_descriptor_of_the_command_gets_it() {
    let sandbox = under_python();
    sandbox.write("app.py", "import aws_cdk\naws_cdk.synth(open('/dev/fd/7').read())");
    for text in ["one", "two"] {
        sandbox.write("given", text);
        let list = sandbox.kumiki_command(["ls"]).under(["sh", "-c", r#""$@" 7<given"#, "sh"]);
        list.run().assert_stdout(&format!("1 None {text}\nApp\n"));
    }
}

#[test]
fn one_whose_temporary_files_were_removed_is_not_used() {
    let sandbox = under_python();
    fresh(&sandbox, "none waits");
    for entry in sandbox.tmp().read_dir().unwrap() {
        std::fs::remove_dir_all(entry.unwrap().path()).unwrap();
    }
    fresh(&sandbox, "temporary files were removed").assert_success();
}

#[test]
fn the_app_ends_with_the_command_however_that_ends() {
    let (node, python) = (under_tsx("synth(1)"), under_python());
    let stubborn = "import aws_cdk, os, signal\nsignal.signal(signal.SIGTERM, signal.SIG_IGN)\n\
        os.write(2, f'paused as {os.getpid()}.\\n'.encode())\nsignal.pause()";
    let apps = [(node, "app.js", "require('./mini.js'); pause()"), (python, "app.py", stubborn)];
    for (sandbox, file, pausing) in &apps {
        let usual = sandbox.read(file);
        for signal in [Signal::INT, Signal::KILL] {
            sandbox.write(file, &usual);
            fresh(sandbox, "none waits");
            sandbox.write(file, pausing);
            let mut list = sandbox.kumiki_command(["ls", "-v"]).spawn();
            list.wait_for("paused as");
            list.signal(signal);
            let output = list.wait().assert_stderr_contains(WAITED);
            let pid = paused_pid(&output.stderr);
            wait_until("the app to end", || !pid_alive(pid));
        }
    }
}

#[test]
fn a_failed_type_check_stops_it_and_leaves_no_assembly() {
    let sandbox = under_tsx("synth(1); fs.writeFileSync('ended', '')");
    let settings =
        json!({"app": "npx tsc --noEmit && npx tsx app.js", "kumiki": {"standby": true}});
    sandbox.write_json("cdk.json", &settings);
    let check = "#!/bin/sh\nuntil [ -e ended ]; do sleep 0.02; done; rm ended; [ ! -e faulty ]";
    sandbox.write_script("node_modules/.bin/tsc", check);
    sandbox.write("faulty", "");
    fresh(&sandbox, "none waits").assert_code(1);
    sandbox.kumiki(["standby"]).assert_stdout(super::NONE);
    std::fs::remove_file(sandbox.path("faulty")).unwrap();
    fresh(&sandbox, "none waits").assert_success();
    sandbox.write("faulty", "");
    waited(&sandbox).assert_code(1).assert_stdout("");
    assert!(!sandbox.exists("cdk.out/manifest.json"));
    waiting(&sandbox);
}

#[test]
fn it_ends_when_idle_or_with_its_watch_and_keeps_no_lock_of_the_caller() {
    let mut sandbox = under_python();
    sandbox.write_json("cdk.json", &json!({"app": "python3 app.py", "watch": {}}));
    let mut watch = sandbox.kumiki_command(["synth", "--watch"]).spawn();
    watch.wait_for("Watching for changes");
    let pid = waiting(&sandbox);
    watch.signal(Signal::KILL);
    watch.wait();
    wait_until("the process to end", || !pid_alive(pid));

    // The output would not end while anything held this copy of it.
    let list = sandbox.kumiki_command(["ls", "--standby"]);
    list.under(["sh", "-c", r#""$@" 9>&1 | cat"#, "sh"]).run().assert_success();
    waiting(&sandbox);
    sandbox.set_env("KUMIKI_STANDBY_IDLE_SECONDS", "1");
    sandbox.kumiki(["ls", "--standby"]).assert_success();
    wait_for_the_end(&sandbox);
}

#[test]
fn the_library_is_compiled_ahead_but_runs_only_when_required_and_as_it_then_is() {
    let sandbox = under_tsx("console.log(require('aws-cdk-lib')); synth(1)");
    let library = "node_modules/aws-cdk-lib/index.js";
    let code = "module.exports = [require('./part'), new Error().stack.includes('precompile')]";
    sandbox.write(library, code);
    sandbox.write("node_modules/aws-cdk-lib/part.js", "console.log('ran'); module.exports = 1");
    fresh(&sandbox, "none waits").assert_stdout("ran\n[ 1, false ]\nApp\n");
    waited(&sandbox).assert_stdout("ran\n[ 1, true ]\nApp\n");
    sandbox.write(library, "module.exports = 'upgraded'");
    waited(&sandbox).assert_stdout("upgraded\nApp\n");
}
