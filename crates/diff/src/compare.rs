//! Compares a deployed stack with a wanted one.

use std::collections::BTreeMap;

use kumiki_template::restore_text;
use serde_json::Value;

use crate::change::{Action, Doubt, DoubtKind, Impact, ResourceChange, StackDiff};
use crate::deploy_time::{self, DeployTimeValues, Stake};
use crate::edit::{Edit, Path};
use crate::parameters::{self, Inputs, Secrets, declared, mask};
use crate::placeholders::Unchanged;
use crate::reference::{Changing, Reference, dependency_order};
use crate::side::Side;
use crate::state::{Baseline, Options, StackState};
use crate::table::NESTED_STACK;
use crate::value::{Scalars, all_keys, entries};
use crate::walk::{Pair, Walk};
use crate::{exports, fold, garbled, nested, permission, resource, serverless, settings, stateful};

/// What a deploy of `wanted` would change. `deployed` is `None` for a stack that does not exist.
///
/// Time and memory are linear in the size of the templates.
pub fn compare(deployed: Option<&StackState>, wanted: &StackState, options: &Options) -> StackDiff {
    compare_assuming(Secrets::MayDiffer, deployed, wanted, options)
}

/// What becomes of a stack that has left the app: a deploy leaves all of it as it is, and the app
/// no longer uses any of it.
pub fn abandon(deployed: &StackState, options: &Options) -> StackDiff {
    let mut diff = compare(Some(deployed), &StackState::default(), options);
    nested::orphan_all(&mut diff);
    diff.action = Action::Update;
    diff.sections.clear();
    diff.exports.imported_after.clone_from(&diff.exports.imported_before);
    diff
}

fn compare_assuming(
    secrets: Secrets,
    existing: Option<&StackState>,
    wanted: &StackState,
    options: &Options,
) -> StackDiff {
    let has_resources = |state: &StackState| !entries(&state.template["Resources"]).is_empty();
    let action = match existing {
        None if has_resources(wanted) => Action::Create,
        None => return StackDiff { action: Action::Skip, ..StackDiff::default() },
        Some(_) if has_resources(wanted) => Action::Update,
        Some(file) if options.baseline == Baseline::Template && !has_resources(file) => {
            Action::Update
        }
        Some(_) => Action::Delete,
    };
    let nothing = StackState::default();
    let deployed = existing.unwrap_or(&nothing);
    let wanted = if action == Action::Delete { &nothing } else { wanted };

    let given = parameters::given(deployed, wanted, options, secrets);
    let mut diff = Comparison { deployed, wanted, options }.templates(given.inputs);
    diff.action = action;
    diff.parameters = given.changes;
    diff.settings = settings::compare(deployed, wanted);
    diff.doubts.extend(given.doubts);
    let mut unread = deploy_time::stakes_of_unread(&diff);
    if options.baseline == Baseline::Template {
        // Only the two texts are in question, and the same text gives the same result.
        unread.retain(|_| diff.has_changes());
        diff.reach.stakes.clear();
        diff.doubts.clear();
    }
    diff.reach.stakes.extend(unread);
    diff.reach.stakes.retain(|stake| action == Action::Update || *stake == Stake::Permissions);
    let other = |reason: &String| Doubt { kind: DoubtKind::Other, subject: reason.clone() };
    diff.doubts.extend(options.doubts.iter().map(other));
    diff.judge_alone();
    if given.repeats_secrets && secrets == Secrets::MayDiffer {
        let same = compare_assuming(Secrets::Same, existing, wanted, options);
        diff.risks_with_same_secrets = Some(same.risks());
    }
    diff
}

/// The two states of one stack, outermost or nested.
#[derive(Clone, Copy)]
pub(crate) struct Comparison<'a> {
    pub deployed: &'a StackState,
    pub wanted: &'a StackState,
    pub options: &'a Options,
}

impl Comparison<'_> {
    /// Compares the templates, given the values of their parameters.
    pub fn templates(&self, inputs: Inputs) -> StackDiff {
        let pseudo = &self.options.pseudo_parameters;
        let expand = |template, values| {
            serverless::with_stable_urls(Side::new(template, values, pseudo).expanded())
        };
        let returned = expand(&self.deployed.template, &inputs.old);
        let new = expand(&self.wanted.template, &inputs.new);
        let restored = (!garbled::is_ascii(&new)).then(|| restore_text(&returned, &new));
        let old = restored.as_ref().unwrap_or(&returned);
        let changing = Changing {
            parameters: inputs.changing.into_iter().collect(),
            same_things: inputs.same_things,
            ..Changing::default()
        };
        let mut pair = Pair::new(
            Side::new(old, &inputs.old, pseudo).knowing(&inputs.secrets.0),
            Side::new(&new, &inputs.new, pseudo).knowing(&inputs.secrets.1),
            changing,
            DeployTimeValues::new(&new, inputs.deploy_time),
        );
        pair.garbled = restored.is_some().then_some(&returned);

        let mut diff = StackDiff {
            doubts: deploy_time::doubts(&self.wanted.template),
            paths: self.paths(&pair),
            unchanged: Unchanged::new(&new),
            ..StackDiff::default()
        };
        diff.resources = self.resources(&mut pair, &mut diff);
        diff.permissions = permission::compare(&pair, &diff.resources);
        diff.sections = sections(&pair);
        diff.same_things = same_things(&pair, &diff.sections);
        pair.deploy_time.trace(&new, &mut diff);
        stateful::mark_deletions(&pair, &mut diff.resources);
        diff.exports.absorb(exports::compare(&pair, &diff.resources));
        if pair.old.is_exhausted() || pair.new.is_exhausted() {
            let subject = "the template's functions give too much text to evaluate".to_owned();
            diff.doubts.push(Doubt { kind: DoubtKind::Other, subject });
            diff.reach.stakes.extend(Stake::ALL);
        }
        for secret in declared(old, &new).filter(|parameter| parameter.is_secret()) {
            diff.holds_secrets = true;
            mask(&mut diff.sections, &["Parameters", secret.name, "Default"]);
            mask(&mut diff.sections, &["Parameters", secret.name, "AllowedValues"]);
        }
        diff
    }

    /// Compares each resource after those it reads, so that one pass carries a replacement through
    /// any chain of references.
    fn resources(&self, pair: &mut Pair<'_>, diff: &mut StackDiff) -> Vec<ResourceChange> {
        let (old, new) = (pair.old.resources(), pair.new.resources());
        let nodes: Vec<(&str, &Value)> = all_keys(old, new)
            .filter_map(|id| Some((id.as_str(), new.get(id).or(old.get(id))?)))
            .collect();
        let order = dependency_order(&nodes, Reference::logical_id);

        let mut changes = vec![None; nodes.len()];
        for position in order {
            let (logical_id, definition) = nodes[position];
            let mut change = resource::compare(pair, logical_id);
            let mut inside = None;
            if resource::type_of(definition) == NESTED_STACK {
                let mut findings = nested::compare(self, pair, logical_id, change, &diff.unchanged);
                pair.deploy_time.add_outputs(logical_id, findings.deploy_time_outputs);
                inside = findings.unchanged;
                pair.changing.attributes.insert(logical_id.to_owned(), findings.attributes);
                let outputs = findings.same_things.iter();
                pair.changing
                    .same_things
                    .extend(outputs.map(|it| format!("{logical_id}.Outputs.{it}")));
                diff.doubts.append(&mut findings.doubts);
                diff.exports.absorb(findings.exports);
                diff.reach.absorb(&findings.reach);
                diff.holds_secrets |= findings.holds_secrets;
                change = findings.change;
            }
            diff.unchanged.add(pair, logical_id, change.as_ref(), inside);
            if let Some(change) = &mut change {
                change.may_be_imported = self.options.import_existing
                    && change.impact == Impact::Create
                    && resource::is_retained(&pair.new, Some(definition), "DeletionPolicy");
                resource::propagate(change, &mut pair.changing);
                change.source =
                    self.wanted.origins.get(logical_id).and_then(|it| it.source.clone());
            }
            changes[position] = change;
        }
        changes.into_iter().flatten().collect()
    }

    fn paths(&self, pair: &Pair<'_>) -> BTreeMap<String, String> {
        let definitions = pair.old.resources().iter().chain(pair.new.resources());
        let recorded = definitions.filter_map(|(id, it)| Some((id, fold::recorded_path(it)?)));
        let origins = self.deployed.origins.iter().chain(&self.wanted.origins);
        let all = recorded.chain(origins.map(|(id, origin)| (id, origin.path.as_str())));
        all.map(|(id, path)| (id.clone(), path.trim_start_matches('/').to_owned())).collect()
    }
}

/// The outputs that change, but name the same resource as before.
fn same_things(pair: &Pair<'_>, sections: &[Edit]) -> Vec<String> {
    let outputs = sections.iter().filter(|edit| edit.path.key(0) == Some("Outputs"));
    let is_same = |name: &&str| {
        let [old, new] = [&pair.old, &pair.new].map(|it| &it.template["Outputs"][*name]["Value"]);
        permission::is_same_thing(pair, old, new)
    };
    outputs.filter_map(|edit| edit.path.key(1)).filter(is_same).map(str::to_owned).collect()
}

/// The edits outside `Resources`.
fn sections(pair: &Pair<'_>) -> Vec<Edit> {
    let (old, new) = (pair.old.template, pair.new.template);
    let mut edits = Vec::new();
    for name in all_keys(entries(old), entries(new)) {
        let reading = (name == "Outputs").then_some(pair);
        let path = Path::of(&[name]);
        let mut walk = Walk { pair: reading, scalars: Scalars::Converted, path, edits: &mut edits };
        match name.as_str() {
            "Resources" => continue,
            "Parameters" | "Mappings" | "Conditions" | "Rules" | "Outputs" | "Metadata" => {
                walk.entries(&old[name], &new[name]);
            }
            _ => walk.values(old.get(name), new.get(name)),
        }
        if let Some(returned) = pair.garbled.and_then(|template| template.get(name)) {
            garbled::add_edits(returned, &old[name], &mut Path::of(&[name]), &mut edits);
        }
    }
    edits.iter_mut().for_each(|edit| edit.fold = fold::of_section(edit));
    edits
}
