//! Random edits to real apps. After each, a run with the standby and the cache must equal a cold
//! run of the command as written.

use std::fs;
use std::path::Path;

use fastrand::Rng;
use kumiki_testkit::{Sandbox, node_modules};
use serde_json::json;

use super::next_run::WAITED;
use crate::seeds::run_seeds;

const STEPS: usize = 4;
/// A seed's remainder chooses the command, and the ending of the file that holds `delay`.
const APPS: [(&str, &str); 4] = [
    ("npx tsc && npx tsx app.ts", "ts"),
    ("python3 app.py", "py"),
    ("node app.js", "js"),
    ("npx ts-node --prefer-ts-exts app.ts", "ts"),
];
const KINDS_OF_EDIT: u8 = 9;

struct World {
    sandbox: Sandbox,
    ending: &'static str,
    rng: Rng,
}

impl World {
    fn new(seed: u64, command: &str, ending: &'static str) -> Self {
        let mut sandbox = Sandbox::new().without_credentials();
        sandbox.remove_env("NODE_PATH");
        sandbox.write_json("cdk.json", &json!({ "app": command }));
        if ending == "py" {
            sandbox.copy_in("tests/apps/edits/python", ".");
        } else {
            sandbox.copy_in("tests/apps/edits/node", ".");
            // The tools and the library are above the project, and its own dependency is in it.
            std::os::unix::fs::symlink(node_modules(), sandbox.path("../node_modules")).unwrap();
            let untyped = "// @ts-nocheck\n".to_owned() + &sandbox.read("app.js");
            sandbox.write("app.ts", untyped);
            let options =
                json!({"noEmit": true, "module": "commonjs", "lib": ["es5"], "types": []});
            let settings = json!({"compilerOptions": options, "files": ["settings.ts"]});
            sandbox.write_json("tsconfig.json", &settings);
        }
        let mut world = Self { sandbox, ending, rng: Rng::with_seed(seed) };
        (0..KINDS_OF_EDIT - 2).for_each(|kind| world.edit(kind));
        world
    }

    fn edit(&mut self, kind: u8) {
        let (sandbox, number) = (&self.sandbox, self.rng.u8(1..=9));
        match kind {
            // Over 900 seconds, a delay is a finding of the validator.
            0 => self.set_delay(&(u32::from(number) * 200).to_string()),
            1 => drop(sandbox.write_json(
                "cdk.context.json",
                &json!({
                    "n": number,
                    "@aws-cdk/core:validateAgainstDefaultRules": number % 3 == 0,
                }),
            )),
            2 => self.sandbox.set_env("FLAVOUR", number.to_string()),
            3 => {
                let module = format!("module.exports = {number};");
                sandbox.write("node_modules/dependency/index.js", module);
                let module = sandbox.home().join("packages/dependency.py");
                sandbox.write(module, format!("value = {number}"));
            }
            4 => drop(sandbox.write("../shared/value.json", number.to_string())),
            5 => drop(sandbox.write(format!("../asset/{}", number % 3), number.to_string())),
            6 => drop(
                sandbox.write_json("package.json", &json!({"version": format!("1.0.{number}")})),
            ),
            // A type error, and in JavaScript an error of the library.
            7 => self.set_delay("'soon'"),
            _ => drop(sandbox.kumiki(["ls", "--cache", "--standby"])),
        }
    }

    fn set_delay(&self, value: &str) {
        let text = match self.ending {
            "ts" => format!("export const delay: number = {value};\n"),
            "js" => format!("exports.delay = {value};\n"),
            _ => format!("delay = {value}\n"),
        };
        self.sandbox.write(format!("settings.{}", self.ending), text);
    }
}

/// Staged assets of earlier runs may be in `ours` too.
fn assert_holds(ours: &Path, cold: &Path, context: &str) {
    if cold.is_dir() {
        for name in cold.read_dir().unwrap().map(|entry| entry.unwrap().file_name()) {
            assert_holds(&ours.join(&name), &cold.join(&name), context);
        }
    } else if !cold.ends_with("performance-counters.json") {
        let [ours, expected] = [ours, cold].map(|file| fs::read_to_string(file).ok());
        assert_eq!(ours, expected, "{} differs in {context}", cold.display());
    }
}

#[test]
fn a_fast_run_always_equals_a_cold_run_of_the_command_as_written() {
    let tally = run_seeds("STANDBY", 2, |seed| {
        let (command, ending) = APPS[seed as usize % APPS.len()];
        let mut world = World::new(seed, command, ending);
        let cold_output = world.sandbox.path("../cold.out");
        let as_written = format!("true && {command}");
        let mut seen = Vec::new();
        for step in 0..STEPS {
            let fast =
                |world: &World| world.sandbox.kumiki(["synth", "-v", "--cache", "--standby"]);
            // This leaves a record that the edits must overturn.
            let mut ours = fast(&world);
            seen.extend(ours.all().contains("cache hit").then(|| "cache hit".to_owned()));
            for _ in 0..world.rng.u8(1..3) {
                let kind = world.rng.u8(0..KINDS_OF_EDIT);
                world.edit(kind);
            }
            ours = fast(&world);
            let _ = fs::remove_dir_all(&cold_output);
            let cold = world.sandbox.kumiki_command(["synth", "-a", &as_written, "-o"]);
            let cold = cold.arg(&cold_output).run();

            let context = format!("seed {seed}, step {step}\n{ours}\n{cold}");
            assert_eq!((ours.code, &ours.stdout), (cold.code, &cold.stdout), "{context}");
            let has_assembly = cold_output.join("manifest.json").exists();
            assert_eq!(world.sandbox.exists("cdk.out/manifest.json"), has_assembly, "{context}");
            if has_assembly {
                assert_holds(&world.sandbox.path("cdk.out"), &cold_output, &context);
            } else {
                world.edit(0);
            }
            let events = ["cache hit", "the standby validated", WAITED, "DelaySeconds", "failed"];
            seen.extend(events.into_iter().filter(|it| ours.stderr.contains(it)).map(String::from));
        }
        world.sandbox.kumiki(["standby", "--stop"]).assert_success();
        seen
    });
    assert!(
        ["the standby validated", WAITED, "cache hit"].iter().all(|it| tally.contains_key(*it))
    );
}
