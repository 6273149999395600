//! Inputs that only the app's own reads reveal, and changes that are none.

use kumiki_testkit::{Emulator, Sandbox, node_modules};
use serde_json::json;

use super::{cached, hits, misses};
use crate::synth::project::{project, result};

#[test]
fn what_the_app_reads_elsewhere_is_watched() {
    let script = "const { execSync } = require('child_process');
        synth([require('../code/a.js'), fs.readdirSync('../assets'), fs.existsSync('../optional'),
               String(execSync('cat *', { cwd: '../sources' }))])";
    let sandbox = cached(script, json!(true));
    let files = ["../code/a.js", "../assets/a", "../sources/a"];
    files.into_iter().for_each(|file| drop(sandbox.write(file, "")));
    sandbox.kumiki(["synth"]).assert_success();
    for (file, why) in [
        ("../code/a.js", "a.js changed"),
        ("../assets/b", "assets changed"),
        ("../optional", "optional changed"),
        ("../sources/a", "sources/a changed"),
    ] {
        sandbox.write("../unread", file);
        hits(&sandbox, &["synth"]);
        sandbox.write(file, "1");
        misses(&sandbox, &["synth"], why);
    }
}

#[test]
fn a_file_elsewhere_that_changes_during_the_run_is_not_trusted() {
    for change in ["fs.writeFileSync('../a', 'two')", "fs.rmSync('../a')"] {
        let sandbox = cached(&format!("synth(fs.readFileSync('../a')); {change}"), json!(true));
        sandbox.write("../a", "one");
        sandbox.kumiki(["ls"]).assert_success().assert_contains("a changed while the app ran");
    }
}

#[test]
fn nor_is_a_path_that_leads_elsewhere_at_the_end_than_it_did() {
    let turn = "fs.unlinkSync('../current'); fs.symlinkSync('b', '../current')";
    let swap = "fs.renameSync('../a', '../old'); fs.renameSync('../b', '../a')";
    for (asks, change) in [
        ("existsSync('../a/f')", "fs.unlinkSync('../a/f')"),
        ("existsSync('../f')", "fs.mkdirSync('../f')"),
        ("readdirSync('../b/empty/f')", "fs.rmdirSync('../b/empty/f')"),
        ("readFileSync('../link/f')", turn),
        ("readFileSync('../a/f')", swap),
        ("", swap),
    ] {
        let (app, asks) = match asks {
            "" => ("python3 app.py", String::new()),
            _ => ("node app.js", format!("fs.{asks}")),
        };
        let sandbox = cached(&format!("{asks}; {change}; synth(1)"), json!(true));
        sandbox.write("app.py", "import os; os.stat('../a/f'); os.system('node app.js')");
        sandbox.write("../a/f", "one");
        sandbox.write("../b/f", "two");
        std::fs::create_dir_all(sandbox.path("../b/empty/f")).unwrap();
        kumiki_platform::symlink("a".as_ref(), &sandbox.path("../current")).unwrap();
        kumiki_platform::symlink("current".as_ref(), &sandbox.path("../link")).unwrap();
        let list = sandbox.kumiki(["ls", "--app", app]).assert_success();
        list.assert_contains("/f changed while the app ran");
    }
}

#[test]
fn scratch_space_that_the_app_makes_and_removes_is_no_input() {
    let script = "const prefix = require('os').tmpdir() + '/scratch';
        const use = (folder) => {
            fs.writeFileSync(`${folder}/a`, ''); fs.readFileSync(`${folder}/a`);
            fs.rmSync(folder, { recursive: true });
        };
        use(fs.mkdtempSync(prefix));
        fs.mkdtemp(prefix, (_, folder) => use(folder));
        fs.promises.mkdtemp(prefix).then(use).then(() => synth(1))";
    let sandbox = cached(script, json!(true));
    misses(&sandbox, &["synth"], "no earlier result");
    hits(&sandbox, &["synth"]);
}

#[test]
fn a_python_package_is_watched_wherever_it_is_installed() {
    let mut sandbox = cached("synth(env.SEEN)", json!(true));
    sandbox.set_env("PYTHONDONTWRITEBYTECODE", "1");
    let app = "import os, sys\nsys.path.append('../conda')\nimport library\n\
               os.environ['SEEN'] = library.value + os.environ.get('PYTHONPATH', '')\n\
               os.system('node app.js')\n";
    sandbox.write("app.py", app);
    for value in ["one", "two"] {
        sandbox.write("../conda/library.py", format!("value = '{value}'"));
        assert_eq!(result(&sandbox, &["-a", "python3 app.py"]), value);
        hits(&sandbox, &["synth", "-a", "python3 app.py"]);
    }
}

#[test]
fn an_asset_of_unseen_origin_is_warned_of() {
    let script = "const name = `asset.${'a'.repeat(64)}`;
        fs.cpSync(env.SOURCE, `${env.CDK_OUTDIR}/${name}`, { recursive: true }); synth(name)";
    for (source, setting, warns) in [
        ("data", json!(true), false),
        ("../beside", json!(true), true),
        ("../beside", json!({"inputs": ["../beside"]}), false),
    ] {
        let mut sandbox = cached(script, setting);
        sandbox.write("../beside/handler.js", "code");
        sandbox.set_env("SOURCE", source);
        let list = || sandbox.kumiki(["ls", "-a", "true && node app.js"]).assert_success();
        list();
        let output = list().assert_contains("cache hit");
        assert_eq!(output.stderr.contains("cannot see what asset.aaaa"), warns, "{output}");
    }
}

#[test]
fn no_exclusion_applies_below_a_declared_input() {
    let sandbox = cached("synth(1)", json!({"inputs": ["../shared"], "exclude": ["test"]}));
    sandbox.write("../shared/test/a", "one");
    sandbox.kumiki(["synth"]).assert_success();
    sandbox.write("../shared/test/a", "two");
    misses(&sandbox, &["synth"], "shared/test/a changed");
}

#[test]
fn another_terminal_pane_hits_and_an_old_record_is_a_clean_miss() {
    let mut sandbox = cached("synth(1)", json!(true));
    sandbox.write("cdk.out/.kumiki/synth-cache.v1.json", r#"{"told": {}, "bundling": "All"}"#);
    misses(&sandbox, &["synth"], "no earlier result");
    sandbox.set_env("TMUX_PANE", "%2");
    sandbox.set_env("TERM_SESSION_ID", "w0t1");
    hits(&sandbox, &["synth"]);
}

#[test]
fn the_outputs_file_counts_only_if_the_app_reads_it() {
    let emulator = Emulator::bootstrapped();
    let deployed = |first: &str| {
        let template = json!({
            "Resources": {"Queue": {"Type": "AWS::SQS::Queue"}},
            "Outputs": {"Url": {"Value": {"Ref": "Queue"}}},
        });
        let script = format!(
            "{first}; synth(1);
            fs.writeFileSync(`${{env.CDK_OUTDIR}}/App.template.json`, '{template}')"
        );
        let mut sandbox: Sandbox = cached(&script, json!(true)).using(emulator.url());
        sandbox.set_env("AWS_ACCESS_KEY_ID", "test");
        sandbox.set_env("AWS_SECRET_ACCESS_KEY", "test");
        sandbox.kumiki(["synth"]).assert_success();
        hits(&sandbox, &["deploy", "-O", "outputs.json"]);
        assert!(sandbox.read("outputs.json").contains("Url"));
        sandbox
    };
    hits(&deployed(""), &["synth"]);

    for probe in [
        "fs.existsSync('out' + 'puts.json')",
        "try { require('./outputs') } catch {}",
        "import('./outputs.json').catch(() => {})",
    ] {
        let sandbox = deployed(probe);
        misses(&sandbox, &["deploy", "-O", "outputs.json"], "outputs.json was added");
        hits(&sandbox, &["synth"]);
    }
}

#[test]
fn a_file_that_the_app_looked_for_in_vain_is_watched() {
    let mut sandbox = cached("try { require('../local') } catch {}; synth(1)", json!(true));
    sandbox.kumiki(["synth"]).assert_success();
    sandbox.write("../local.js", "");
    misses(&sandbox, &["synth"], "local.js changed");

    sandbox.set_env("PYTHONDONTWRITEBYTECODE", "1");
    let app = "import os, pathlib\npathlib.Path('../flag').exists()\nos.system('node app.js')\n";
    sandbox.write("app.py", app);
    let python = ["synth", "-a", "python3 app.py"];
    sandbox.kumiki(python).assert_success();
    hits(&sandbox, &python);
    sandbox.write("../flag", "");
    misses(&sandbox, &python, "flag changed");
}

#[test]
fn an_exclusion_hides_nothing_that_the_app_read_elsewhere() {
    let sandbox = cached("synth(fs.readdirSync('../web/dist'))", json!({"exclude": ["dist"]}));
    sandbox.write("../web/dist/a.html", "");
    sandbox.kumiki(["synth"]).assert_success();
    sandbox.write("../web/dist/b.html", "");
    misses(&sandbox, &["synth"], "dist changed");
}

#[test]
fn an_asset_that_another_program_built_is_warned_of() {
    let script = "const name = `asset.${'a'.repeat(64)}`;
        fs.mkdirSync(`${env.CDK_OUTDIR}/${name}`, { recursive: true });
        const built = require('child_process').execSync('sh build');
        fs.writeFileSync(`${env.CDK_OUTDIR}/${name}/main`, built); synth(name)";
    let sandbox = cached(script, json!(true));
    sandbox.write("build", "cat ../shared/code");
    sandbox.write("../shared/code", "one");
    sandbox.kumiki(["synth"]).assert_success();
    sandbox.kumiki(["synth"]).assert_contains("cannot see what asset.aaaa");
}

#[test]
fn what_a_nodejs_function_imports_is_watched() {
    let sandbox = Sandbox::new();
    sandbox.link_node_modules();
    sandbox.write_json("cdk.json", &json!({"app": "node app.js", "kumiki": {"cache": true}}));
    sandbox.write("package.json", "{}");
    sandbox.write("package-lock.json", "{}");
    sandbox.write("handler.ts", "export { handler } from '../shared/handler';");
    sandbox.write(
        "app.js",
        "const cdk = require('aws-cdk-lib');
        const stack = new cdk.Stack(new cdk.App(), 'App');
        new cdk.aws_lambda_nodejs.NodejsFunction(stack, 'Handler', { entry: 'handler.ts' });",
    );
    let synth = || sandbox.kumiki(["synth", "--no-validation"]).assert_success();
    sandbox.write("../shared/handler.ts", "export const handler = () => 1;");
    let first = synth().assert_lacks("Not kept");
    synth().assert_contains("cache hit").assert_lacks("cannot see");
    sandbox.write("../shared/handler.ts", "export const handler = () => 2;");
    assert_ne!(synth().assert_contains("handler.ts changed").stdout, first.stdout);
}

#[test]
fn what_esbuild_bundles_as_a_library_is_watched() {
    let options = "{entryPoints: ['handler.js'], bundle: true, write: false}";
    let synth = "synth([result.outputFiles[0].text, 'metafile' in result, result.metafile])";
    let required = format!("const result = require('esbuild').buildSync({options}); {synth}");
    let imported =
        format!("import('esbuild').then((it) => it.build({options})).then((result) => {synth})");
    for (command, script) in [
        ("node app.js", &required),
        ("node app.js", &imported),
        ("npx tsx app.js", &required),
        ("npx tsx app.js", &imported),
    ] {
        let sandbox = with_tools_above(script, command);
        sandbox.write("handler.js", "require('../shared/part.js')");
        sandbox.write("../shared/part.js", "console.log('one')");
        misses(&sandbox, &["synth"], "no earlier result");
        hits(&sandbox, &["synth"]);
        sandbox.write("../shared/part.js", "console.log('two')");
        let result = result(&sandbox, &[]);
        assert!(result[0].as_str().unwrap().contains("two"), "{command}: {script}");
        assert_eq!((&result[1], &result[2]), (&json!(true), &json!(null)));
    }
}

#[test]
fn a_plugin_of_esbuild_may_ask_for_the_metafile_or_move_the_working_folder() {
    let script = "const setup = (build) => Object.assign(build.initialOptions, {
            metafile: true, absWorkingDir: require('path').resolve('handler'),
        }) && undefined;
        const options = {entryPoints: ['index.js'], bundle: true, write: false};
        require('esbuild').build({...options, plugins: [{name: 'moves', setup}]})
            .then((built) => synth([built.outputFiles[0].text, 'inputs' in built.metafile]))";
    let sandbox = with_tools_above(script, "node app.js");
    sandbox.write("handler/index.js", "require('../../shared/part.js')");
    sandbox.write("../shared/part.js", "console.log('one')");
    misses(&sandbox, &["synth"], "no earlier result");
    hits(&sandbox, &["synth"]);
    sandbox.write("../shared/part.js", "console.log('two')");
    let result = result(&sandbox, &[]);
    assert!(result[0].as_str().unwrap().contains("two"));
    assert_eq!(result[1], true);
}

#[test]
fn what_only_the_type_check_reads_is_watched() {
    let sandbox = with_tools_above("synth(1)", "npx tsc && node app.js");
    let options = json!({"noEmit": true, "lib": ["es5"], "types": []});
    sandbox.write_json("tsconfig.json", &json!({"compilerOptions": options, "files": ["a.ts"]}));
    sandbox.write("a.ts", "import type { Size } from '../types/size'; export const a: Size = 1;");
    sandbox.write("../types/size.ts", "export type Size = number;");
    sandbox.kumiki(["ls"]).assert_stdout("App\n");
    hits(&sandbox, &["ls"]);
    sandbox.write("../types/size.ts", "export type Size = string;");
    sandbox.kumiki(["ls"]).assert_code(1).assert_contains("TS2322").assert_lacks("lib.es5");
}

/// A cached project that finds the pinned packages in the folder above it.
fn with_tools_above(script: &str, command: &str) -> Sandbox {
    let sandbox = project(script);
    kumiki_platform::symlink(&node_modules(), &sandbox.path("../node_modules")).unwrap();
    sandbox.write_json("package.json", &json!({}));
    sandbox.write_json("cdk.json", &json!({"app": command, "kumiki": {"cache": true}}));
    sandbox
}
