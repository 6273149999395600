//! Seeing "export in use" before anything is changed, and finding an order that gets through.

use std::collections::{BTreeSet, HashMap};

use futures_util::{StreamExt, stream};
use kumiki_aws::stacks::{self, Description, Output};
use kumiki_aws::{AwsError, Environment};
use kumiki_diff::{Action, Certainty, Impact, StackState};
use kumiki_template::{Evaluator, entries, is_garbled, references};
use serde_json::Value;

use crate::schedule::Schedule;
use crate::{Deployer, Error, Plan, Target, Warning};

/// How many exports are asked about at once.
const LISTINGS_AT_ONCE: usize = 4;

/// What a deploy does to an export. CloudFormation allows neither while a stack imports it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Threat {
    /// It is removed, or its value changes.
    Certain,
    /// Its value is written differently, or comes from a resource that may be replaced.
    Possible,
}

/// A stack that is deployed twice: with some outputs kept, and after their importers without.
pub(crate) struct TwoPasses {
    /// The job of the first pass. That of the second has been added to the schedule.
    pub first: usize,
    pub kept: Vec<Output>,
    pub importers: Vec<String>,
}

impl Deployer {
    /// Orders `plans` so that each export is free by the time it goes, or names its importers.
    pub(crate) async fn free_exports(
        &self,
        plans: &[Plan],
        targets: &[&Target],
        schedule: &mut Schedule,
    ) -> Result<Vec<TwoPasses>, Error> {
        let jobs = by_name(targets.iter().copied());
        let mut two_passes = Vec::new();
        for (producer, (plan, target)) in plans.iter().zip(targets).enumerate() {
            let threatened = threatened(plan);
            let outputs = threatened.iter().map(|(output, _)| *output);
            let all_importers = self.importers(target, outputs).await;
            let (mut kept, mut followers) = (Vec::new(), BTreeSet::new());
            for ((output, threat), importers) in threatened.iter().zip(all_importers) {
                let export = output.export.clone().unwrap_or_default();
                let (leaving, staying): (Vec<_>, Vec<_>) = importers
                    .into_iter()
                    .map(|name| (jobs.get(&(&plan.environment, &*name)).copied(), name))
                    .partition(|(job, _)| job.is_some_and(|job| !imports(&plans[job], &export)));
                if !staying.is_empty() {
                    let importers = staying.into_iter().map(|(_, name)| name).collect();
                    if *threat == Threat::Certain {
                        return Err(Error::ExportInUse { export, importers }.of(&plan.stack));
                    }
                    self.warn(target, Warning::ExportMayChange { export, importers });
                    continue;
                }
                for consumer in leaving.into_iter().filter_map(|(job, _)| job) {
                    if schedule.waits_for(consumer, producer) {
                        kept.push((*output).clone());
                        followers.insert(consumer);
                    } else {
                        schedule.require(producer, consumer);
                    }
                }
            }
            if !kept.is_empty() {
                kept.dedup();
                let last = schedule.add_job();
                followers.iter().for_each(|consumer| schedule.require(last, *consumer));
                let importers = followers.iter().map(|it| plans[*it].stack.name.clone()).collect();
                two_passes.push(TwoPasses { first: producer, kept, importers });
            }
        }
        Ok(two_passes)
    }

    /// Has each stack that is to be deleted wait for its importers, which must be going too.
    pub(crate) async fn order_by_imports(
        &self,
        doomed: &[(Target, Option<Description>)],
        schedule: &mut Schedule,
    ) -> Result<(), Error> {
        let jobs = by_name(doomed.iter().map(|(target, _)| target));
        for (producer, (target, deployed)) in doomed.iter().enumerate() {
            let outputs = || deployed.iter().flat_map(exported);
            for (output, importers) in outputs().zip(self.importers(target, outputs()).await) {
                let job = |name: &String| jobs.get(&(&target.environment, &**name)).copied();
                let (going, staying): (Vec<_>, Vec<_>) =
                    importers.into_iter().partition(|name| job(name).is_some());
                if !staying.is_empty() {
                    let export = output.export.clone().unwrap_or_default();
                    return Err(Error::ExportInUse { export, importers: staying }.of(&target.stack));
                }
                going
                    .iter()
                    .filter_map(job)
                    .for_each(|consumer| schedule.require(producer, consumer));
            }
        }
        Ok(())
    }

    /// For each output, the outermost stacks that import it. When that cannot be read the deploy
    /// goes on with a warning: CloudFormation itself still refuses to break an import.
    async fn importers<'a>(
        &self,
        target: &Target,
        outputs: impl Iterator<Item = &'a Output>,
    ) -> Vec<BTreeSet<String>> {
        let listings =
            outputs.map(|it| list_importers(target, it.export.as_deref().unwrap_or_default()));
        let listings: Vec<_> = stream::iter(listings).buffered(LISTINGS_AT_ONCE).collect().await;
        if let Some(error) = listings.iter().find_map(|listing| listing.as_ref().err()) {
            self.warn(target, Warning::ImportsUnreadable(error.clone()));
        }
        listings.into_iter().map(Result::unwrap_or_default).collect()
    }
}

fn by_name<'a>(
    targets: impl Iterator<Item = &'a Target>,
) -> HashMap<(&'a Environment, &'a str), usize> {
    targets.enumerate().map(|(job, it)| ((&it.environment, &*it.stack.name), job)).collect()
}

async fn list_importers(target: &Target, export: &str) -> Result<BTreeSet<String>, AwsError> {
    let names =
        target.read_widely(|clients| async move { stacks::importers(&clients, export).await });
    let names = names.await?;
    let mut outermost = BTreeSet::new();
    for name in names {
        let root =
            stacks::describe(&target.clients, &name).await?.and_then(|importer| importer.root_id);
        let root = root.as_deref().and_then(|arn| arn.split('/').nth(1)).map(str::to_owned);
        outermost.insert(root.unwrap_or(name));
    }
    outermost.remove(&target.stack.name);
    Ok(outermost)
}

fn exported(deployed: &Description) -> impl Iterator<Item = &Output> {
    deployed.outputs.iter().filter(|output| output.export.is_some())
}

/// The deployed exports that the plan removes or may change.
fn threatened(plan: &Plan) -> Vec<(&Output, Threat)> {
    let (Some(deployed), Some(before)) = (&plan.deployed, &plan.before) else { return Vec::new() };
    if plan.hotswap.is_some() {
        return Vec::new();
    }
    if plan.diff.action == Action::Delete {
        return exported(deployed).map(|output| (output, Threat::Certain)).collect();
    }
    // A transform can write outputs that the template does not show.
    if !plan.diff.has_changes() || !kumiki_template::transforms(&plan.wanted.template).is_empty() {
        return Vec::new();
    }
    let evaluator = plan.evaluator();
    let (mut named, mut some_unnamed) = (HashMap::new(), false);
    for (_, output) in entries(&plan.wanted.template["Outputs"]) {
        if let Some(export) = output.get("Export").filter(|_| evaluator.exists(output) != Ok(false))
        {
            match evaluator.text(&export["Name"]) {
                Ok(name) => drop(named.insert(name, output)),
                Err(_) => some_unnamed = true,
            }
        }
    }
    let impacts: HashMap<_, _> =
        plan.diff.resources.iter().map(|it| (it.logical_id.as_str(), it.impact)).collect();

    let is_edited = |key: &str| {
        let mut edits = plan.diff.sections.iter().filter(|it| it.certainty == Certainty::Certain);
        edits.any(|it| {
            [0, 1, 2].map(|depth| it.path.key(depth)) == ["Outputs", key, "Value"].map(Some)
        })
    };

    let threat = |output: &Output| {
        let old = &before.template["Outputs"][&output.key];
        let same_key = &plan.wanted.template["Outputs"][&output.key];
        let new = match named.get(output.export.as_ref()?) {
            Some(new) => *new,
            None if !some_unnamed => return Some(Threat::Certain),
            None if same_key["Export"] == old["Export"] => same_key,
            None => return Some(Threat::Possible),
        };
        // CloudFormation fills in a dynamic reference itself, so only it knows that value.
        let known = evaluator.text(&new["Value"]).ok().filter(|it| !it.contains("{{resolve:"));
        if let Some(value) = known {
            let is_same = value == output.value || is_garbled(&output.value, &value);
            // What we cannot work out for the deployed template either, we cannot be sure of.
            let is_sure = new["Value"] != old["Value"] || is_edited(&output.key);
            return (!is_same && is_sure).then_some(Threat::Certain);
        }
        let mut replaced = false;
        references(&new["Value"], &mut |reference| {
            let impact = reference.logical_id().and_then(|name| impacts.get(name));
            replaced |= matches!(impact, Some(Impact::Replace | Impact::MayReplace));
        });
        let is_rewritten =
            kumiki_template::restore_text(&old["Value"], &new["Value"]) != new["Value"];
        (replaced || is_rewritten || is_edited(&output.key)).then_some(Threat::Possible)
    };
    exported(deployed).filter_map(|output| Some((output, threat(output)?))).collect()
}

/// Whether the stack will still import `export` once the plan is carried out.
fn imports(plan: &Plan, export: &str) -> bool {
    fn in_stack(state: &StackState, evaluator: &Evaluator<'_>, export: &str) -> bool {
        in_value(&state.template, evaluator, export)
            || state.nested.values().any(|it| in_stack(it, &Evaluator::new(&it.template), export))
    }
    fn in_value(value: &Value, evaluator: &Evaluator<'_>, export: &str) -> bool {
        match value {
            Value::Array(items) => items.iter().any(|item| in_value(item, evaluator, export)),
            Value::Object(map) => map.iter().any(|(key, item)| {
                (key == "Fn::ImportValue" && evaluator.text(item).is_ok_and(|name| name == export))
                    || in_value(item, evaluator, export)
            }),
            _ => false,
        }
    }
    match plan.diff.action {
        _ if plan.hotswap.is_some() => true,
        Action::Delete => false,
        _ => !plan.diff.has_changes() || in_stack(&plan.wanted, &plan.evaluator(), export),
    }
}
