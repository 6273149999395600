//! Runs the `kumiki` steps of a GitHub Actions workflow as the runner would: with no terminal.

use std::path::Path;

use kumiki_testkit::Sandbox;
use serde_json::Value;

const FILE: &str = ".github/workflows/infrastructure.yml";

/// Gives the exit code and the log. The other steps need GitHub or a package registry.
pub fn run_job(sandbox: &Sandbox, project: &Path, name: &str) -> (i32, String) {
    let workflow: Value = serde_yaml::from_str(&sandbox.read(project.join(FILE))).unwrap();
    let steps = workflow["jobs"][name]["steps"].as_array().expect("the workflow has this job");
    let scripts = steps.iter().filter_map(|step| step["run"].as_str());
    let scripts: Vec<_> = scripts.filter(|script| script.starts_with("kumiki ")).collect();
    assert!(!scripts.is_empty(), "the job {name} does not run kumiki");

    let script = format!("exec 2>&1\n{}", scripts.join("\n"));
    let mut job = sandbox.command("bash").args(["-e", "-c", &script]).env("CI", "true");
    for (name, value) in workflow["env"].as_object().into_iter().flatten() {
        job = job.env(name, value.as_str().unwrap());
    }
    let output = job.current_dir(project).run();
    (output.code, output.stdout)
}
