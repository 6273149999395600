//! Seeing "export in use" before anything is changed, and finding an order that gets through.

use std::collections::{BTreeSet, HashMap};

use futures_util::{StreamExt, stream};
use kumiki_aws::stacks::{self, Description, Output};
use kumiki_aws::{AwsError, Environment};
use kumiki_diff::{Action, Certainty, ChangedExport, Failure, FailureReason, Impact, StackState};
use kumiki_template::{Evaluator, entries, is_garbled, references};
use serde_json::Value;

use crate::read::has_transforms;
use crate::schedule::Schedule;
use crate::{Deployer, Error, Method, Plan, Request, Target, Warning};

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

/// An export that a plan removes or may change, and the stacks that import it.
pub(crate) struct Usage {
    export: String,
    /// `None` for an export of a nested stack.
    output: Option<Output>,
    threat: Threat,
    /// The plans of the importers that will no longer import it.
    leaving: Vec<usize>,
    /// The names of the others.
    staying: Vec<String>,
}

impl Usage {
    pub fn failure(&self) -> Option<Failure> {
        let (export, importers) = (self.export.clone(), self.staying.clone());
        (!importers.is_empty()).then(|| Failure {
            resource: String::new(),
            certain: self.threat == Threat::Certain,
            reason: FailureReason::ExportInUse { export, importers },
        })
    }
}

/// Orders `plans` so that each export whose importers all leave is free by the time it goes.
pub(crate) fn free_exports(
    plans: &[Plan],
    usages: &[Vec<Usage>],
    schedule: &mut Schedule,
) -> Vec<TwoPasses> {
    let mut two_passes = Vec::new();
    for (producer, usages) in usages.iter().enumerate() {
        let (mut kept, mut followers) = (Vec::new(), BTreeSet::new());
        for usage in usages.iter().filter(|usage| usage.staying.is_empty()) {
            for &consumer in &usage.leaving {
                if !schedule.waits_for(consumer, producer) {
                    schedule.require(producer, consumer);
                } else if let Some(output) = &usage.output {
                    kept.push(output.clone());
                    followers.insert(consumer);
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
    two_passes
}

impl Deployer {
    /// For each plan, who imports the exports that it removes or may change.
    pub(crate) async fn export_usages(
        &self,
        plans: &[Plan],
        request: &Request,
    ) -> Result<Vec<Vec<Usage>>, Error> {
        if matches!(request.method, Method::Prepare | Method::Execute) {
            return Ok(Vec::new());
        }
        let jobs =
            plans.iter().enumerate().map(|(job, it)| ((&it.environment, &*it.stack.name), job));
        let jobs: HashMap<_, _> = jobs.collect();
        let mut all = Vec::new();
        for plan in plans {
            let mut usages = at_risk(plan);
            if !usages.is_empty() {
                let target = self.target(&plan.stack, request.access).await?;
                let importers = self.importers(&target, usages.iter().map(|it| &*it.export)).await;
                for (usage, importers) in usages.iter_mut().zip(importers) {
                    for name in importers {
                        let job = jobs.get(&(&plan.environment, &*name)).copied();
                        match job.filter(|job| !imports(&plans[*job], &usage.export)) {
                            Some(job) => usage.leaving.push(job),
                            None => usage.staying.push(name),
                        }
                    }
                }
            }
            all.push(usages);
        }
        Ok(all)
    }

    /// Has each stack that is to be deleted wait for its importers, which must be going too.
    pub(crate) async fn order_by_imports(
        &self,
        doomed: &[(Target, Option<Description>)],
        schedule: &mut Schedule,
    ) -> Result<(), Error> {
        let jobs = by_name(doomed.iter().map(|(target, _)| target));
        for (producer, (target, deployed)) in doomed.iter().enumerate() {
            let exports =
                || deployed.iter().flat_map(exported).filter_map(|it| it.export.as_deref());
            for (export, importers) in exports().zip(self.importers(target, exports()).await) {
                let job = |name: &String| jobs.get(&(&target.environment, &**name)).copied();
                let (going, staying): (Vec<_>, Vec<_>) =
                    importers.into_iter().partition(|name| job(name).is_some());
                if !staying.is_empty() {
                    let export = export.to_owned();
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

    /// For each export, the outermost stacks that import it. When that cannot be read the deploy
    /// goes on with a warning: CloudFormation itself still refuses to break an import.
    async fn importers<'a>(
        &self,
        target: &Target,
        exports: impl Iterator<Item = &'a str>,
    ) -> Vec<BTreeSet<String>> {
        let listings = exports.map(|export| list_importers(target, export));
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

/// The exports that the plan removes or may change, those of nested stacks too, without importers.
fn at_risk(plan: &Plan) -> Vec<Usage> {
    let usage = |export: &str, output: Option<&Output>, is_certain| Usage {
        export: export.to_owned(),
        output: output.cloned(),
        threat: if is_certain { Threat::Certain } else { Threat::Possible },
        leaving: Vec::new(),
        staying: Vec::new(),
    };
    let changed = plan.diff.exports.changed.iter().filter(|_| plan.hotswap.is_none());
    let changed: Vec<_> = changed.filter(|it| !it.name.contains('{')).collect();
    let is_sure =
        |name: &str| plan.diff.is_known() && changed.iter().any(|it| it.certain && it.name == name);
    let own = threatened(plan).into_iter().filter_map(|(output, threat)| {
        let export = output.export.as_deref()?;
        Some(usage(export, Some(output), threat == Threat::Certain || is_sure(export)))
    });
    let mut usages: Vec<Usage> = own.collect();
    for ChangedExport { name, .. } in &changed {
        if usages.iter().all(|it| it.export != *name) {
            let mut outputs = plan.deployed.iter().flat_map(exported);
            let output = outputs.find(|it| it.export.as_ref() == Some(name));
            // The deployed value decides, unless a transform kept it from being compared.
            if output.is_none() || has_transforms(&plan.wanted) {
                usages.push(usage(name, output, is_sure(name)));
            }
        }
    }
    usages
}

/// The stack's own deployed exports that the plan removes or may change.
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
