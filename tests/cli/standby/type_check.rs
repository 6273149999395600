//! With the standby, the real `tsc` runs again only if its answer may have changed.

use kumiki_testkit::{Sandbox, node_modules};
use serde_json::json;

use crate::synth::project::project;

const SKIPPED: &str = "the type check has passed with these files before";

fn typed() -> Sandbox {
    let sandbox = project("synth(1)");
    kumiki_platform::symlink(&node_modules(), &sandbox.path("../node_modules")).unwrap();
    sandbox.write_json("package.json", &json!({}));
    let settings = json!({"app": "npx tsc && node app.js", "kumiki": {"standby": true}});
    sandbox.write_json("cdk.json", &settings);
    let options = json!({"noEmit": true, "lib": ["es5"], "types": [], "skipLibCheck": true});
    sandbox
        .write_json("tsconfig.json", &json!({"compilerOptions": options, "exclude": ["cdk.out"]}));
    sandbox.write("a.ts", "import type { Size } from 'size'; export const a: Size = 1;");
    sandbox.write("node_modules/size/index.d.ts", "export type Size = number;");
    sandbox.write_json("node_modules/untyped/package.json", &json!({"version": "1.0.0"}));
    sandbox.write("handler/index.js", "1");
    sandbox
}

#[test]
fn an_edit_that_it_cannot_see_skips_it_and_any_other_does_not() {
    let sandbox = typed();
    let list = || sandbox.kumiki(["ls", "-v"]);
    list().assert_success().assert_lacks(SKIPPED);
    sandbox.write("handler/index.js", "2");
    list().assert_stdout("App\n").assert_contains(SKIPPED);

    let wrong = "export type Size = string;";
    for (file, text) in [
        ("handler/new.ts", "export const b: string = 1;"),
        // These are found before the file that was read.
        ("node_modules/size/index.ts", wrong),
        ("node_modules/size.d.ts", wrong),
    ] {
        let file = sandbox.write(file, text);
        list().assert_code(1).assert_contains("TS2322");
        std::fs::remove_file(file).unwrap();
        list().assert_success().assert_contains(SKIPPED);
    }
    sandbox.write_json("node_modules/untyped/package.json", &json!({"version": "2.0.0"}));
    list().assert_success().assert_lacks(SKIPPED);
    sandbox.write("node_modules/size/index.d.ts", wrong);
    list().assert_code(1).assert_contains("TS2322");
}

#[test]
fn settings_that_lead_out_of_the_project_are_checked_each_time() {
    let sandbox = typed();
    sandbox.write("../base.json", sandbox.read("tsconfig.json"));
    sandbox
        .write_json("tsconfig.json", &json!({"extends": "../base.json", "exclude": ["cdk.out"]}));
    for _ in 0..2 {
        let list = sandbox.kumiki(["ls", "-v", "--app", "npx tsc --noEmit && node app.js"]);
        list.assert_success().assert_contains("--listFiles").assert_lacks(SKIPPED);
    }
}

#[test]
fn a_first_source_in_a_hidden_folder_or_in_the_output_is_checked() {
    for (key, patterns, file) in [
        ("include", json!(["*.ts", ".generated/*"]), ".generated/new.ts"),
        ("exclude", json!([]), "cdk.out/asset/new.ts"),
    ] {
        let sandbox = typed();
        let mut settings = sandbox.read_json("tsconfig.json");
        settings[key] = patterns;
        sandbox.write_json("tsconfig.json", &settings);
        sandbox.kumiki(["ls"]).assert_success();
        sandbox.write(file, "export const b: string = 1;");
        sandbox.kumiki(["ls"]).assert_code(1).assert_contains("TS2322");
    }
}

#[test]
fn a_check_that_reads_outside_the_sources_or_through_a_link_is_not_skipped() {
    let importing = |read: &str| {
        let sandbox = typed();
        sandbox.write("b.ts", "import type { Size } from '../size'; export const b: Size = 1;");
        sandbox.write(read, "export type Size = number;");
        sandbox
    };
    let linking = typed();
    std::fs::create_dir(linking.path(".generated")).unwrap();
    kumiki_platform::symlink(".generated".as_ref(), &linking.path("generated")).unwrap();
    for (sandbox, file) in [
        (importing("../size.d.ts"), "../size.ts"),
        (importing("../size/index.ts"), "../size.ts"),
        (linking, ".generated/new.ts"),
    ] {
        sandbox.kumiki(["ls"]).assert_success();
        sandbox.write(file, "export type Size = string; export const b: Size = 1;");
        sandbox.kumiki(["ls"]).assert_code(1).assert_contains("TS2322");
    }
}

#[test]
fn javascript_that_is_checked_counts_as_a_source() {
    let sandbox = typed();
    let mut settings = sandbox.read_json("tsconfig.json");
    settings["compilerOptions"]["checkJs"] = true.into();
    settings["include"] = json!(["handler"]);
    sandbox.write_json("tsconfig.json", &settings);
    sandbox.kumiki(["ls"]).assert_success();
    sandbox.kumiki(["ls", "-v"]).assert_success().assert_contains(SKIPPED);
    sandbox.write("handler/index.js", "/** @type {string} */ const a = 1;");
    sandbox.kumiki(["ls"]).assert_code(1).assert_contains("TS2322");
}
