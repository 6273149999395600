//! From an edit to the answer, with the app's own time included.

use std::cell::Cell;
use std::os::unix::fs::symlink;
use std::process::Command;

use kumiki_testkit::{Sandbox, node_modules};

use super::hotswap;
use super::measure::{Sample, measure};
use super::report::{Report, memory, time};
use super::rig::{Cli, Cloud, Pair, Rig};

/// The compiler that the official `init` asks for, and the types that its project needs.
const COMPILER: [&str; 3] = ["typescript@7.0.2", "@types/jest@30.0.0", "@types/node@20.19.43"];

/// A project with a source file that holds `edit-0`, which each run first renumbers.
struct Edited<'a> {
    rig: &'a Rig,
    project: Sandbox,
    cloud: Cloud,
    source: &'static str,
    template: &'static str,
    edits: Cell<usize>,
}

impl<'a> Edited<'a> {
    fn new(rig: &'a Rig, project: Sandbox, source: &'static str, template: &'static str) -> Self {
        let edited = Self { rig, project, cloud: rig.cloud(), source, template, edits: 0.into() };
        // This fills the runtime's own caches, and starts the standby.
        edited.run(Cli::Kumiki, &["synth", "--standby"]);
        edited
    }

    /// The official `sample-app`, whose topic is renamed.
    fn sample(rig: &'a Rig, language: &str, source: &'static str) -> Self {
        let project = Sandbox::new();
        project
            .official(["init", "sample-app", "--generate-only", "-l", language])
            .assert_success();
        project.write(source, project.read(source).replace("ProjectTopic", "edit-0"));
        if language == "typescript" {
            install(rig, &project);
        }
        Self::new(rig, project, source, "ProjectStack")
    }

    fn run(&self, cli: Cli, args: &[&str]) -> Sample {
        let [old, new] = [0, 1].map(|step| format!("edit-{}", self.edits.get() + step));
        self.edits.update(|count| count + 1);
        self.project.write(self.source, self.project.read(self.source).replace(&old, &new));
        let (sample, output) = self.rig.measure(cli, &self.project, &self.cloud, args);
        let template = self.project.read(format!("cdk.out/{}.template.json", self.template));
        assert!(template.contains(&new), "the edit is not in the template\n{output}");
        assert!(!output.stderr.contains("standby was not used"), "{output}");
        // This answers when the next run's process is ready, as it is by the end of a real edit.
        self.standby(&[]);
        sample
    }

    /// The official command against ours, and against ours with the standby.
    fn compare_synth(&self) -> (Pair, Pair) {
        let cold = self.rig.compare(|cli| self.run(cli, &["synth"]));
        let kumiki = self.rig.repeat(|| self.run(Cli::Kumiki, &["synth", "--standby"]));
        let with_standby = Pair { official: cold.official, kumiki };
        (cold, with_standby)
    }

    /// The type check, which has to pass before anything is printed.
    fn floor(&self) -> String {
        let check = self.project.command(self.project.path("node_modules/.bin/tsc"));
        format!("{} (the type check)", time(self.rig.repeat(|| measure(check.clone()).0).time))
    }

    /// Each process that `kumiki standby` names leads a session, which holds its children.
    fn report_memory(&self, language: &str, report: &mut Report) {
        let status = self.standby(&[]);
        let resident = |part: &str| -> u64 {
            let line = status.lines().find(|line| line.contains(part)).expect("it is running");
            let leader = line.split([' ', ':']).nth(1).expect("it has an id");
            let sizes = self.project.command("ps").args(["-o", "rss=", "-s", leader]).run().stdout;
            sizes.split_whitespace().flat_map(str::parse::<u64>).sum()
        };
        let (validator, run) = (resident(": validator"), resident(": ready to run"));
        report.limit(
            &format!("Memory of the standby, {language}: the validator and one waiting run"),
            &format!("{} and {}", memory(validator), memory(run)),
            "under 800 MiB",
            validator + run < 800 * 1024,
        );
    }

    fn standby(&self, flags: &[&str]) -> String {
        self.rig.offline(Cli::Kumiki, &self.project, &["standby"]).args(flags).run().stdout
    }
}

impl Drop for Edited<'_> {
    fn drop(&mut self) {
        self.standby(&["--stop"]);
    }
}

/// Gives `project` the compiler, which is downloaded once, and puts the pinned packages above it.
fn install(rig: &Rig, project: &Sandbox) {
    let folder = rig.apps_target().join(COMPILER[0]);
    if !folder.join("node_modules/.package-lock.json").exists() {
        fs_err::create_dir_all(&folder).expect("the target folder is writable");
        let mut npm = Command::new("npm");
        npm.args(["install", "--silent", "--no-audit", "--no-fund", "--prefix"]).arg(&folder);
        assert!(npm.args(COMPILER).status().is_ok_and(|it| it.success()), "npm install failed");
    }
    symlink(folder.join("node_modules"), project.path("node_modules")).expect("it is new");
    symlink(node_modules(), project.path("../node_modules")).expect("it is new");
}

pub fn typescript(rig: &Rig, report: &mut Report) {
    let edited = Edited::sample(rig, "typescript", "lib/project-stack.ts");
    let floor = edited.floor();
    let list = rig.compare(|cli| edited.run(cli, &["ls"]));
    report.speed("`ls` after an edit, TypeScript", &list, 4, &floor);
    let (cold, with_standby) = edited.compare_synth();
    report.speed("`synth` after an edit, TypeScript", &cold, 1.5, &floor);
    report.speed("`synth --standby` after an edit, TypeScript", &with_standby, 6, &floor);

    edited.report_memory("TypeScript", report);
}

pub fn python(rig: &Rig, report: &mut Report) {
    let edited = Edited::sample(rig, "python", "project/project_stack.py");
    report.speed("`synth --standby` after an edit, Python", &edited.compare_synth().1, 4, "");
    edited.report_memory("Python", report);
}

pub fn watch(rig: &Rig, report: &mut Report) {
    let [official, ours] = [(); 2].map(|()| {
        let project = Sandbox::with_app("bench/typescript");
        install(rig, &project);
        project
    });
    let (pair, floor) = hotswap::compare(rig, official, ours);
    report.speed("`watch`: from saving a handler to its answer, TypeScript", &pair, 6, &floor);
}

pub fn mid_sized(rig: &Rig, report: &mut Report) {
    let project = Sandbox::with_app("bench/mid-sized");
    install(rig, &project);
    // `NodejsFunction` takes the folder of the lock file for the project's.
    project.write("package-lock.json", "{}");
    let edited = Edited::new(rig, project, "app.ts", "Data");
    let (floor, (cold, with_standby)) = (edited.floor(), edited.compare_synth());
    let job = |flag| format!("`synth{flag}` after an edit, 15 stacks and ten `NodejsFunction`s");
    report.speed(&job(""), &cold, 1.5, &floor);
    report.speed(&job(" --standby"), &with_standby, 3, &floor);
}
