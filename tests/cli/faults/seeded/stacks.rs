//! The jobs that change stacks, and what must be true after each.

use kumiki_testkit::Output;

use super::app::{App, STACKS, operations};
use super::fault::KILLED;
use super::{Broken, Job, Trial};
use crate::seeds::Scene;

const HOTSWAP: &str = "deploy --all --hotswap";

/// A command, with the app that it is to bring about; `None` if it is to leave no stack.
struct Goal {
    line: String,
    app: Option<App>,
}

pub fn run(trial: &Trial, scene: &Scene) -> Broken {
    let goal = set_up(trial, scene);
    // A stack that is deleted can be found only by its ARN.
    let ids = STACKS.map(|name| match trial.job {
        Job::Destroy => scene.aws.stack(name).unwrap()["StackId"].as_str().unwrap().to_owned(),
        _ => name.to_owned(),
    });
    let broken = trial.run_broken(scene, &goal.line);
    let output = &broken.output;
    check_report(trial, scene, &goal, output);
    check_advice(trial, scene, &goal, output);

    let next = clear_the_way(trial, scene, &goal);
    let again = scene.command(&next.line).run();
    assert!(again.success(), "no convergence: {trial:?}\n{output}\n{again}");
    if output.success() && next.line == goal.line {
        let changes = scene.changes();
        assert!(changes.is_empty(), "done again: {changes:?}: {trial:?}\n{output}\n{again}");
    }
    for (name, id) in STACKS.iter().zip(ids) {
        assert!(next.is_met(scene, name), "{name} did not converge: {trial:?}\n{output}\n{again}");
        let is_changed = matches!(
            trial.job,
            Job::Update | Job::UpdateDirectly | Job::UndoAndUpdate | Job::Destroy
        );
        let least = 1 + usize::from(is_changed);
        let is_updated = !matches!(trial.job, Job::Create | Job::CreateDirectly | Job::Destroy);
        let most = least + usize::from(trial.is_doomed && is_updated && *name == "Jobs");
        let count = operations(scene, &id);
        assert!(
            (least..=most).contains(&count),
            "{name} ran {count}: {trial:?}\n{output}\n{again}"
        );
    }
    broken
}

fn set_up(trial: &Trial, scene: &Scene) -> Goal {
    let Trial { job, is_doomed, concurrency, .. } = *trial;
    let first = App { is_linked: concurrency == 1, ..App::FIRST };
    let swapped = App { function: 2, ..first };
    let second = App { queues: 2, ..swapped };
    if !matches!(job, Job::Create | Job::CreateDirectly) {
        first.put_in_place(scene);
    }
    let deploy = format!("deploy --all --concurrency {concurrency}");
    let (line, app) = match job {
        Job::Create | Job::Update => (deploy, second),
        Job::CreateDirectly | Job::UpdateDirectly => (deploy + " --method direct", second),
        Job::Hotswap | Job::HotswapThenUndo => (HOTSWAP.to_owned(), swapped),
        Job::Undo | Job::UndoAndUpdate => {
            swapped.write(scene);
            scene.command(HOTSWAP).run().assert_success();
            (deploy, App { queues: 1 + u32::from(job == Job::UndoAndUpdate), ..first })
        }
        Job::Destroy | Job::Gc => {
            first.write(scene);
            if is_doomed {
                let importer = App { is_linked: true, ..first }.template("Jobs");
                scene.aws.create_stack("Outsider", &importer);
            }
            return Goal { line: "destroy --all --force".to_owned(), app: None };
        }
    };
    let app = App { is_doomed, ..app };
    app.write(scene);
    Goal { line, app: Some(app) }
}

/// Takes away what doomed the job, and gives the command that is to finish it.
fn clear_the_way(trial: &Trial, scene: &Scene, goal: &Goal) -> Goal {
    if trial.job == Job::Destroy && trial.is_doomed {
        for name in ["Api", "Outsider"] {
            let status = scene.aws.settled_status(name);
            assert_eq!(status.as_deref(), Some("CREATE_COMPLETE"), "{name} was in use: {trial:?}");
        }
        scene.aws.query("cloudformation", "DeleteStack", &[("StackName", "Outsider")]);
        scene.aws.settled_status("Outsider");
    }
    let next = match trial.job {
        Job::HotswapThenUndo => Goal {
            line: "deploy --all".into(),
            app: goal.app.map(|app| App { function: 1, ..app }),
        },
        _ => Goal {
            line: goal.line.clone(),
            app: goal.app.map(|app| App { is_doomed: false, ..app }),
        },
    };
    next.app.inspect(|app| app.write(scene));
    next
}

impl Goal {
    fn is_met_in_cloudformation(&self, scene: &Scene, stack: &str) -> bool {
        match self.app {
            Some(app) => app.is_deployed(scene, stack),
            None => scene.aws.settled_status(stack).is_none(),
        }
    }

    fn is_met(&self, scene: &Scene, stack: &str) -> bool {
        self.is_met_in_cloudformation(scene, stack)
            && self.app.is_none_or(|app| app.is_live(scene, stack))
    }
}

/// What is reported as done is done. An operation that succeeded is not reported as failed.
fn check_report(trial: &Trial, scene: &Scene, goal: &Goal, output: &Output) {
    // A swap can be repeated, so its error does not claim that it had no effect.
    let has_swaps =
        matches!(trial.job, Job::Hotswap | Job::HotswapThenUndo | Job::Undo | Job::UndoAndUpdate);
    for name in STACKS {
        let says = |text: String| output.stderr.contains(&text);
        let is_met = goal.is_met(scene, name);
        if output.success() || says(format!("✔ {name}: ")) {
            assert!(is_met, "a false success of {name}: {trial:?}\n{output}");
        } else if output.code != KILLED && !has_swaps && !says(format!("{name}: outcome unknown")) {
            assert!(!is_met, "a false failure of {name}: {trial:?}\n{output}");
        }
    }
}

/// Each unknown outcome comes with an `attach` line, which then tells the truth: here, and with
/// the advised argument on a machine that knows nothing of the run.
fn check_advice(trial: &Trial, scene: &Scene, goal: &Goal, output: &Output) {
    for name in STACKS.iter().filter(|it| output.stderr.contains(&format!("{it}: outcome unknown")))
    {
        let line = format!("attach {name}");
        let advice = output.stderr.lines().find(|it| it.contains(&format!("`kumiki {line}`")));
        let argument = advice.and_then(|it| it.split_once("on another machine, add "));
        let Some((_, argument)) = argument else {
            panic!("no advice for {name}: {trial:?}\n{output}")
        };
        let elsewhere = scene.command(&format!("{line} {}", argument.trim_end_matches(')')));
        for attach in [elsewhere.env("HOME", scene.sandbox.tmp()), scene.command(&line)] {
            let attached = attach.run();
            let code = i32::from(!goal.is_met_in_cloudformation(scene, name));
            assert_eq!(attached.code, code, "a false attach: {trial:?}\n{output}\n{attached}");
        }
    }
}
