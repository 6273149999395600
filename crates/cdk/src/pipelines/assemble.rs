//! From the graph of jobs to CodePipeline's stages and actions.

use std::collections::{HashMap, HashSet};

use super::graph::{Id, TOP};
use super::handle::Plan;
use super::layout::{Job, Layout};
use super::project::Projects;
use super::sha256;
use super::step::{FileSet, State, Step, Work};
use crate::author::StackDeployment;
use crate::codepipeline::{
    Action, Actor, Artifact, Capability, CloudFormationAction, PipelineStageRef,
};
use crate::{Expr, Json, Maybe, json, pseudo};

const MAX_ACTIONS: usize = 50;
const MAX_NAME: usize = 100;
const CHANGE_SET: &str = "PipelineChange";

/// Where an action goes.
pub(super) struct Slot<'a> {
    pub stage: &'a PipelineStageRef,
    pub name: String,
    pub run_order: u32,
}

pub(super) struct Assembler<'a> {
    pub plan: &'a Plan,
    pub projects: Projects,
    artifacts: HashMap<(*const State, Option<String>), Artifact>,
    /// The first output of all, which is the input of steps that name none.
    pub first_output: Option<FileSet>,
    /// Of the steps whose variables are read.
    pub namespaces: HashMap<*const State, String>,
}

pub(super) fn run(plan: &Plan) {
    let layout = Layout::of(plan);
    let (artifacts, first_output, namespaces) = Default::default();
    let projects = Projects::new(plan);
    let mut assembler = Assembler { plan, projects, artifacts, first_output, namespaces };
    let graph = &layout.graph;
    let all = graph.rounds(&graph.children(TOP)).and_then(|groups| {
        let rounds_of = |group| Ok((group, graph.rounds(&graph.jobs(group))?));
        groups.concat().into_iter().map(rounds_of).collect::<Result<Vec<_>, _>>()
    });
    match all {
        Ok(all) => {
            all.into_iter().for_each(|(group, rounds)| assembler.group(&layout, group, rounds))
        }
        Err(stuck) => plan.scope.error(format!(
            "its steps wait for each other, so these can never start: {}",
            stuck.join(", ")
        )),
    }
}

impl Assembler<'_> {
    /// Adds a stage for the group, or several if it has too many jobs for one.
    fn group(&mut self, layout: &Layout, group: Id, rounds: Vec<Vec<Id>>) {
        let graph = &layout.graph;
        let numbered = rounds.into_iter().zip(0..);
        let jobs: Vec<_> =
            numbered.flat_map(|(ids, round)| ids.into_iter().map(move |id| (id, round))).collect();
        for (part, number) in jobs.chunks(MAX_ACTIONS).zip(1..) {
            let suffix =
                if jobs.len() > MAX_ACTIONS { format!(".{number}") } else { String::new() };
            let name = format!("{}{suffix}", graph.0[group].name);
            if let Some(other) = self.plan.pipeline.child(&name) {
                // The layout reports two stages of one name.
                let is_namesake =
                    |id: &Id| *id != group && graph.0[*id].name == graph.0[group].name;
                if !graph.children(TOP).iter().any(is_namesake) {
                    self.plan.scope.error(format!(
                        "its stage {name:?} would have the path of {}; rename the stage or the wave",
                        other.path()
                    ));
                }
                continue;
            }
            let stage = self.plan.pipeline.part_stage(&name);
            // An action's name leaves out the groups that all of its stage's actions are in.
            let paths: Vec<_> = part.iter().map(|(id, _)| graph.path(*id)).collect();
            let is_shared = |at: &usize| {
                paths.iter().all(|path| at + 1 < path.len() && path[*at] == paths[0][*at])
            };
            let shared = (0..).take_while(is_shared).count();
            let mut names = HashSet::new();
            for ((id, round), path) in part.iter().zip(&paths) {
                let label = |id: &Id| layout.labels.get(id).unwrap_or(&graph.0[*id].name).as_str();
                let name =
                    unused(action_name(path[shared..].iter().map(label)), |it| names.contains(it));
                names.insert(name.clone());
                let slot = Slot { stage: &stage, name, run_order: round - part[0].1 + 1 };
                self.job(layout, *id, slot);
            }
        }
    }

    fn job(&mut self, layout: &Layout, id: Id, slot: Slot) {
        let (node, mut name) = (&layout.graph.0[id], Expr::<String>::from(&slot.name));
        let Some(job) = &node.job else { return };
        let mut action: Action = match job {
            Job::SelfMutate => self.self_mutation(&slot),
            Job::Publish(assets) => self.publishing(&slot, &node.name, assets),
            Job::Prepare(stack) => self.with_template(stack, true).into(),
            Job::Deploy(stack) => {
                let action = match self.plan.settings.change_sets {
                    Some(false) => self.with_template(stack, false),
                    _ => self.placed(stack, CloudFormationAction::execute(&stack.name, CHANGE_SET)),
                };
                let namespace = layout.read_stacks.contains(&id).then(|| stack_namespace(stack));
                action.maybe(namespace, CloudFormationAction::namespace).into()
            }
            Job::Step(step, before) => {
                if let Work::Source(source) = &step.0.work {
                    name = source.action_name.clone().unwrap_or(name);
                }
                self.step(&slot, step, before)
            }
        };
        action.settings.run_order = slot.run_order;
        slot.stage.add_action(name, action);
    }

    fn step(&mut self, slot: &Slot, step: &Step, before: &[StackDeployment]) -> Action {
        let mut action = match &step.0.work {
            Work::Source(source) => source.action(&self.plan.scope, &self.artifact(&step.into())),
            Work::Shell(shell) => self.shell(slot, step, shell),
            Work::Gate(gate) => self.gate(slot, gate, before),
            Work::Action(action) => action(),
        };
        if !step.0.variables.borrow().is_empty() {
            let is_kept = |c: char| c.is_ascii_alphanumeric() || "_-".contains(c);
            let name =
                format!("{}@{}", slot.stage.node().id(), slot.name).replace(|c| !is_kept(c), "@");
            self.namespaces
                .insert(step.key(), action.settings.namespace.get_or_insert(name).clone());
        }
        if step.has_output() {
            self.first_output.get_or_insert_with(|| step.into());
        }
        action
    }

    pub fn artifact(&mut self, files: &FileSet) -> Artifact {
        let FileSet { producer, folder } = files;
        let key = (producer.key(), folder.clone());
        if let Some(known) = self.artifacts.get(&key) {
            return known.clone();
        }
        let is_shell = matches!(producer.0.work, Work::Shell(_));
        if !(if folder.is_some() { is_shell } else { producer.has_output() }) {
            self.plan
                .scope
                .error(format!("{producer:?} is used as an input, and has no such output"));
        }
        let own = folder.as_deref().unwrap_or(if is_shell { "Output" } else { "Source" });
        let name = format!("{}_{own}", producer.0.id);
        let mut name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        if name.len() > MAX_NAME {
            name = format!("{}{}", &name[..MAX_NAME - 8], &sha256(&name)[..8]);
        }
        let name = unused(name, |name| self.artifacts.values().any(|it| it.name() == Some(name)));
        self.artifacts.entry(key).or_insert(Artifact::named(name)).clone()
    }

    pub fn assembly(&self) -> FileSet {
        (&self.plan.settings.synth).into()
    }

    fn with_template(
        &mut self,
        stack: &StackDeployment,
        only_prepares: bool,
    ) -> CloudFormationAction {
        let assembly = self.artifact(&self.assembly());
        let template = assembly.file(&stack.template_file);
        let mut action = if only_prepares {
            CloudFormationAction::prepare(&stack.name, CHANGE_SET, template)
        } else {
            CloudFormationAction::deploy(&stack.name, template)
        };
        if !stack.tags.is_empty() {
            let file = format!("{}.config.json", stack.template_file);
            let configuration = json!({ "Tags": Json::object(stack.tags.iter().cloned()) });
            self.plan.scope.add_to_assembly(&file, format!("{configuration:#}"));
            action = action.configuration(assembly.file(file));
        }
        action.deployment_role = self.bootstrap_role(&stack.execution_role);
        let action = action.admin(true).capability(Capability::NamedIam);
        self.placed(stack, action.capability(Capability::AutoExpand))
    }

    /// Has the action run in the stack's account and region.
    fn placed(
        &self,
        stack: &StackDeployment,
        action: CloudFormationAction,
    ) -> CloudFormationAction {
        let scope = &self.plan.scope;
        let unless_home = |theirs: &Option<String>, ours: Expr<String>| {
            theirs.clone().filter(|theirs| ours.as_literal() != Some(theirs))
        };
        let mut action = action
            .account(unless_home(&stack.account, scope.account()))
            .region(unless_home(&stack.region, scope.region()));
        action.settings.role = self.bootstrap_role(&stack.deploy_role);
        action
    }

    fn bootstrap_role(&self, arn: &Option<String>) -> Option<Actor> {
        let values = [
            ("${AWS::Partition}", pseudo::partition()),
            ("${AWS::AccountId}", pseudo::account_id()),
            ("${AWS::Region}", pseudo::region()),
        ];
        let fill =
            |arn: String, (name, value): (_, Expr<String>)| arn.replace(name, &value.to_string());
        Some(Actor::outside(&self.plan.scope, values.into_iter().fold(arn.clone()?, fill).into()))
    }
}

pub(super) fn stack_namespace(stack: &StackDeployment) -> String {
    shortened(&stack.id, MAX_NAME)
}

/// The name, with a number after it if it is taken.
fn unused(name: String, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{name}{number}"));
    [name.clone()].into_iter().chain(numbered).find(|it| !is_taken(it)).unwrap_or_default()
}

fn action_name<'a>(labels: impl Iterator<Item = &'a str>) -> String {
    let clean = |label: &str| {
        let is_kept = |c: char| c.is_ascii_alphanumeric() || ".@_-".contains(c);
        let mut letters: Vec<_> = label.chars().map(|c| is_kept(c).then_some(c)).collect();
        letters.dedup_by(|a, b| a.is_none() && b.is_none());
        letters.into_iter().map(|c| c.unwrap_or('_')).collect::<String>()
    };
    let parts: Vec<_> = labels.map(clean).collect();
    if parts.join(".").len() <= MAX_NAME {
        return parts.join(".");
    }
    let room = ((MAX_NAME + 1 - parts.len()) / parts.len()).max(15);
    let parts: Vec<_> = parts.iter().map(|part| shortened(part, room)).collect();
    // Two places are left for a number.
    shortened(&parts.join("."), MAX_NAME - 2)
}

/// An ASCII name with a hash in place of its middle, if it is too long.
fn shortened(name: &str, limit: usize) -> String {
    if name.len() <= limit {
        return name.to_owned();
    }
    let (kept, hash) = ((limit - 8) / 2, sha256(Json::from(name).to_string()));
    format!("{}{}{}", &name[..kept], &hash[..8], &name[name.len() - kept..])
}
