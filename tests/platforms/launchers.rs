//! The ways in which `app` names a program.

use kumiki_platform::{find_program, quote};
use kumiki_testkit::{Run, Sandbox};
use serde_json::json;

use crate::{is_wine, launcher, project, set_app};

/// Installs packages whose programs have these names and sources. npm writes their launchers,
/// which are links on Unix and `.cmd` files on Windows.
pub fn install(sandbox: &Sandbox, programs: &[(&str, &str)]) {
    sandbox.write_json("package.json", &json!({ "name": "shop", "version": "1.0.0" }));
    for (name, source) in programs {
        let manifest = json!({ "name": name, "version": "1.0.0", "bin": "main.js" });
        sandbox.write_json(format!("node_modules/{name}/package.json"), &manifest);
        let program = format!("#!/usr/bin/env node\n{source}");
        sandbox.write(format!("node_modules/{name}/main.js"), program);
    }
    let path = std::env::var_os("PATH").unwrap();
    let npm = find_program("npm", std::env::split_paths(&path)).unwrap();
    let rebuild = for_npm(sandbox.command(npm)).args(["rebuild", "--offline"]);
    rebuild.run().assert_success().assert_contains("rebuilt dependencies");
    for (name, _) in programs.iter().filter(|_| is_wine()) {
        // Windows goes on with the line after this `goto` has failed, and Wine does not.
        let trick = "endLocal & goto #_undefined_# 2>NUL || title %COMSPEC% & ";
        let file = format!("node_modules/.bin/{name}.cmd");
        sandbox.write(&file, sandbox.read(&file).replace(trick, ""));
    }
}

/// Wine's `cmd` cannot run npm's own launchers if the temporary folder has a space in its path.
fn for_npm(run: Run) -> Run {
    run.env("TMP", std::env::temp_dir()).env("TEMP", std::env::temp_dir())
}

#[test]
fn a_tool_of_the_project_is_started_without_npx_unless_npm_is_told_how_to_start_it() {
    let mut sandbox = project("npx ts-node --transpile-only app.ts \"two words\"");
    sandbox.set_env("npm_config_offline", "true");
    install(&sandbox, &[("ts-node", "require(process.env.TS_NODE).main();")]);
    sandbox.set_env("TS_NODE", kumiki_testkit::node_modules().join("ts-node/dist/bin.js"));
    sandbox.write_json("tsconfig.json", &json!({ "compilerOptions": { "module": "commonjs" } }));
    sandbox.write("app.ts", "const probe: string = './probe.js';\r\nrequire(probe);\r\n");
    let list = |run: Run| {
        let output = run.run().assert_success().assert_stdout_contains("Probe\n");
        output.assert_stderr_contains(r#"arguments: ["two words"]"#)
    };

    list(sandbox.kumiki_command(["list"])).assert_stderr_contains("started by npm: false");

    sandbox.write(".npmrc", "node-options=--no-warnings\r\n");
    list(for_npm(sandbox.kumiki_command(["list"]))).assert_stderr_contains("started by npm: true");
}

#[test]
fn a_script_is_started_by_its_path() {
    let sandbox = project("");
    sandbox.write("bin/100% a&b.js", "require('../probe.js');");
    for (app, arguments) in [
        (launcher(&sandbox, "./bin/start") + " one", r#"["one"]"#),
        (launcher(&sandbox, "my bin/start"), "[]"),
        (format!(r#""{}" "a b" c"#, launcher(&sandbox, "my bin/other")), r#"["a b","c"]"#),
        ("bin/100% a&b.js".to_owned(), "[]"),
    ] {
        set_app(&sandbox, &app);
        let output = sandbox.kumiki(["list"]).assert_success().assert_stdout("Probe\n");
        output.assert_stderr_contains(&format!("arguments: {arguments}"));
    }
}

#[test]
fn quoted_words_reach_a_program_unchanged() {
    let words = ["", "a b", r"C:\a b\", r"a\%PATH%", "%PATH%", r#"say \"a" & b"#, "^<|>$*", "組木"];
    let quoted = words.map(quote).join(" ");
    let sandbox = project(&format!("node probe.js {quoted}"));

    let output = sandbox.kumiki(["list"]).assert_success();

    output.assert_stderr_contains(&format!("arguments: {}", json!(words)));
}

#[test]
fn an_app_that_fails_or_is_missing_is_reported() {
    let sandbox = project("node fail.js");
    sandbox.write("fail.js", "require('./probe.js'); process.exit(7);");
    sandbox.kumiki(["list"]).assert_failure().assert_stdout("").assert_contains(": 7)");

    set_app(&sandbox, "no-such-program app.js");
    sandbox.kumiki(["list"]).assert_failure().assert_contains("no-such-program is not found");
}
