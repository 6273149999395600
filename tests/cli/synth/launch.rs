//! Starting the commands of `init` without `npx`, and skipping validation that nobody reads.

use kumiki_testkit::Sandbox;
use serde_json::json;

use super::project::{project, result, set_app};

/// A project whose `tsx` is Node, and whose `tsc` is the shell script `check`.
fn with_tools(script: &str, check: &str) -> Sandbox {
    let sandbox = project(script);
    sandbox.write_json("cdk.json", &json!({"app": "npx tsc && npx tsx app.js"}));
    sandbox.write_json("package.json", &json!({"name": "shop", "config": {"port": "80"}}));
    sandbox.write_json("tsconfig.json", &json!({"compilerOptions": {"noEmit": true}}));
    sandbox.write_script("node_modules/.bin/tsx", "#!/bin/sh\nexec node \"$@\"\n");
    sandbox.write_script("node_modules/.bin/tsc", &format!("#!/bin/sh\n{check}\n"));
    sandbox
}

/// Puts an `npx` that fails in front of the real one.
fn forbid_npx(sandbox: &Sandbox) {
    sandbox.write_script("node_modules/.bin/npx", "#!/bin/sh\necho npx ran >&2; exit 1\n");
}

#[test]
fn the_app_runs_beside_the_type_check_and_prints_only_after_it() {
    let script = "console.log('from the app'); synth(1); fs.writeFileSync('ended', '')";
    let check = "until [ -e ended ]; do sleep 0.02; done; rm ended; echo checked; exit $FAULTS";
    let mut sandbox = with_tools(script, check);
    sandbox.set_env("FAULTS", "0");
    sandbox.kumiki(["ls"]).assert_success().assert_stdout("checked\nfrom the app\nApp\n");

    sandbox.set_env("FAULTS", "2");
    let output = sandbox.kumiki(["ls"]).assert_code(1).assert_stdout("checked\n");
    output.assert_stderr_contains("`npx tsc && npx tsx app.js` failed");
    assert!(!sandbox.exists("cdk.out/manifest.json"));
}

#[test]
fn the_program_of_typescript_7_is_started_without_its_launcher() {
    let sandbox = with_tools("synth(1)", "");
    let launcher =
        sandbox.write_script("node_modules/typescript/bin/tsc", "#!/bin/sh\necho launcher");
    std::fs::remove_file(sandbox.path("node_modules/.bin/tsc")).unwrap();
    kumiki_platform::symlink(&launcher, &sandbox.path("node_modules/.bin/tsc")).unwrap();
    let node = sandbox.command("node").args(["-p", "process.platform + '-' + process.arch"]).run();
    let native = format!("node_modules/@typescript/typescript-{}", node.stdout.trim());
    sandbox.write_script(format!("{native}/lib/tsc"), "#!/bin/sh\necho native");
    sandbox.write_json(format!("{native}/package.json"), &json!({"version": "7.0.2"}));
    for (version, started) in [("7.0.2", "native"), ("7.1.0", "launcher"), ("5.9.3", "launcher")] {
        sandbox.write_json("node_modules/typescript/package.json", &json!({ "version": version }));
        sandbox.kumiki(["ls"]).assert_stdout(&format!("{started}\nApp\n"));
    }
}

#[test]
fn a_compiler_that_emits_runs_first() {
    let sandbox = with_tools("synth(require('./built.json'))", "sleep 0.2; echo 7 > built.json");
    sandbox.write_json("tsconfig.json", &json!({"compilerOptions": {"noEmit": false}}));
    assert_eq!(result(&sandbox, &[]), 7);
}

#[test]
fn the_app_sees_the_variables_and_the_settings_of_npx() {
    let names = "['PATH', 'INIT_CWD', 'npm_package_name', 'npm_package_config_port', \
                 'npm_lifecycle_event', 'npm_config_absent', 'NODE', 'NODE_OPTIONS']";
    let sandbox = with_tools(&format!("synth({names}.map((it) => env[it]?.split(':')[0]))"), "");
    for settings in ["", "node-options=--no-deprecation"] {
        sandbox.write(".npmrc", settings);
        let as_written = result(&sandbox, &["--app", "true && npx tsx app.js"]);
        assert_eq!(as_written[3], "80");
        assert_eq!(result(&sandbox, &[]), as_written);
    }
}

#[test]
fn esbuild_is_started_without_npx() {
    let bundle = "require('child_process')
        .spawnSync('npx', ['--no-install', 'esbuild', 'a b'], { cwd: process.cwd() })";
    let sandbox = with_tools(&format!("synth(String({bundle}.stdout))"), "");
    sandbox.write_script("node_modules/.bin/esbuild", "#!/bin/sh\nprintf '%s' \"$1\"\n");
    forbid_npx(&sandbox);
    assert_eq!(result(&sandbox, &[]), "a b");
}

#[test]
fn an_assembly_without_validation_serves_no_command_that_reads_the_report() {
    let sandbox = project("");
    set_app(
        &sandbox,
        "synth(env.CDK_VALIDATION ?? 'on');
        const file = `${env.CDK_OUTDIR}/manifest.json`;
        const manifest = JSON.parse(fs.readFileSync(file));
        manifest.artifacts.App.displayName = '@aws-cdk/core:validateAgainstDefaultRules';
        fs.writeFileSync(file, JSON.stringify(manifest));",
    );
    let seen = || sandbox.read_json("cdk.out/App.template.json")["Result"].take();
    sandbox.kumiki(["ls", "--cache"]).assert_success();
    assert_eq!(seen(), "false");
    sandbox.kumiki(["tree", "-a", "cdk.out"]).assert_lacks("skips validation");
    sandbox.kumiki(["deploy", "-a", "cdk.out"]).assert_code(1).assert_contains("skips validation");
    // `rollback` bundles no more than `ls`, but it reads the report.
    sandbox.kumiki(["rollback", "--cache"]).assert_contains("skipped validation that is needed");
    assert_eq!(seen(), "on");
    sandbox.kumiki(["ls", "--cache"]).assert_contains("cache hit");
    sandbox.kumiki(["synth", "-a", "cdk.out"]).assert_success();
}

#[test]
fn a_skipped_validation_is_made_up_for_if_the_app_still_gives_the_same_templates() {
    let sandbox = project(
        "synth(require('./value.json'));
        const file = `${env.CDK_OUTDIR}/manifest.json`;
        const manifest = JSON.parse(fs.readFileSync(file));
        manifest.artifacts.App.displayName = '@aws-cdk/core:validateAgainstDefaultRules';
        fs.writeFileSync(file, JSON.stringify(manifest));
        if (!env.CDK_VALIDATION) fs.cpSync('report.json', `${env.CDK_OUTDIR}/validation-report.json`)",
    );
    let violation = json!({
        "ruleName": "R1", "description": "Too open", "severity": "warning", "violatingConstructs": [],
    });
    let plugin = json!({"pluginName": "Rules", "conclusion": "success", "violations": [violation]});
    sandbox.write_json("report.json", &json!({"version": "54.0.0", "pluginReports": [plugin]}));
    sandbox.write("value.json", "1");
    let given = ["synth", "-a", "cdk.out"];

    sandbox.kumiki(["ls"]).assert_success();
    let output = sandbox.kumiki(given).assert_success().assert_contains("Too open");
    output.assert_contains("Running the app to validate");
    sandbox.kumiki(given).assert_contains("Too open").assert_lacks("Running the app");

    sandbox.kumiki(["ls"]).assert_success();
    sandbox.write("value.json", "2");
    sandbox.kumiki(given).assert_code(1).assert_contains("skips validation");
    let output = sandbox.kumiki(given.iter().chain(&["--ignore-errors"])).assert_success();
    output.assert_contains("skips validation");
    assert_eq!(sandbox.read_json("cdk.out/App.template.json")["Result"], 1);
}

#[test]
fn a_run_that_is_stopped_during_the_type_check_leaves_no_assembly() {
    let check = "until [ -s ended ]; do sleep 0.02; done; kill $(cat ended); sleep 2";
    let sandbox = with_tools("synth(1); fs.writeFileSync('ended', env.KUMIKI_PID)", check);
    let line = format!("KUMIKI_PID=$$ exec '{}' ls", env!("CARGO_BIN_EXE_kumiki"));
    sandbox.command("sh").args(["-c", &line]).run().assert_code(143);
    assert!(sandbox.exists("cdk.out/App.template.json"));
    assert!(!sandbox.exists("cdk.out/manifest.json"));
}
