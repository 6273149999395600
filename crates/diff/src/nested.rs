//! Follows a nested stack's resource into its own template.

use std::collections::{HashMap, HashSet};

use kumiki_template::{is_content_addressed, restore_text, scalar_text};
use serde_json::Value;

use crate::change::{Doubt, DoubtKind, Impact, ResourceChange, StackDiff};
use crate::compare::Comparison;
use crate::deploy_time::{Reach, Stake};
use crate::edit::{Certainty, Edit};
use crate::exports::Exports;
use crate::parameters::{Inputs, declared, mask};
use crate::permission::is_same_thing;
use crate::placeholders::{Nested, Unchanged};
use crate::reference::ANY;
use crate::resource::may_come_or_go;
use crate::serverless::is_from_repository;
use crate::state::{Baseline, StackState};
use crate::table::NESTED_STACK;
use crate::value::{Likeness, Scalars, inline, likeness, project};
use crate::walk::Pair;

/// What looking into a nested stack found.
#[derive(Default)]
pub(crate) struct Findings {
    pub change: Option<ResourceChange>,
    /// The stack's attributes that change.
    pub attributes: HashMap<String, Certainty>,
    /// The outputs among those that name the same resource as before.
    pub same_things: Vec<String>,
    pub doubts: Vec<Doubt>,
    pub exports: Exports,
    pub reach: Reach,
    pub holds_secrets: bool,
    /// The stack's attributes whose values are read during the deploy.
    pub deploy_time_outputs: HashSet<String>,
    pub unchanged: Option<Nested>,
}

/// Adds what happens inside the nested stack `logical_id` to what happens to its resource.
pub(crate) fn compare(
    parent: &Comparison<'_>,
    pair: &Pair<'_>,
    logical_id: &str,
    change: Option<ResourceChange>,
    around: &Unchanged,
) -> Findings {
    let definitions = (pair.old.resource(logical_id), pair.new.resource(logical_id));
    let impact = change.as_ref().map_or(Impact::Update, |change| change.impact);
    let exists = (pair.old.exists(definitions.0), pair.new.exists(definitions.1));
    let mut findings = Findings { change, ..Findings::default() };

    let properties = (
        definitions.0.and_then(|it| pair.old.settle(&it["Properties"])),
        definitions.1.and_then(|it| pair.new.settle(&it["Properties"])),
    );
    let properties = (properties.0.unwrap_or_default(), properties.1.unwrap_or_default());
    let urls = (properties.0.get("TemplateURL"), properties.1.get("TemplateURL"));
    let same_url = pair.shift(urls.0, urls.1, Scalars::Converted).is_none();
    let names_content = |url| is_content_addressed(&inline(url)) || is_from_repository(url);
    let same_content = same_url && urls.1.is_some_and(names_content);

    let nothing = StackState::default();
    let mut old = parent.deployed.nested.get(logical_id);
    let mut new = parent.wanted.nested.get(logical_id);
    if same_content && is_copy(old, new) {
        old = new;
    } else if same_content && new.is_none() {
        new = old;
    }
    findings.mask_secrets(old.unwrap_or(&nothing), new.unwrap_or(&nothing));
    match exists {
        (Some(false), Some(false)) => return findings,
        (Some(false), _) => old = Some(&nothing),
        (_, Some(false)) => new = Some(&nothing),
        _ => {}
    }
    let is_orphaned = impact == Impact::Orphan && exists.1 == Some(false);
    if is_orphaned && old.is_none() {
        return findings;
    }

    let (Some(deployed), Some(wanted)) = (old, new) else {
        findings.give_up(logical_id, same_content);
        if pair.deploy_time.is_read_by(&properties.1) {
            findings.reach.stakes.extend(Stake::ALL);
        }
        return findings;
    };
    // A nested stack has a name and an id of its own.
    let mut options = parent.options.clone();
    options.pseudo_parameters.retain(|name, _| !name.starts_with("AWS::Stack"));
    let between = |deployed, wanted, findings: &mut Findings| {
        let inputs = findings.inputs(pair, (deployed, wanted), &properties);
        Comparison { deployed, wanted, options: &options }.templates(inputs)
    };
    let mut diff = between(deployed, wanted, &mut findings);
    if is_orphaned {
        orphan_all(&mut diff);
    }
    // Under a condition that cannot be evaluated, the whole stack may also come or go.
    let is_undecided = definitions.0.and(definitions.1).is_some_and(|_| {
        exists.0 != Some(false) && exists.1 != Some(false) && may_come_or_go(pair, logical_id)
    });
    let mut loses_data = false;
    if is_undecided && exists.1.is_none() {
        let mut removal = between(deployed, &nothing, &mut Findings::default());
        removal.for_each_resource(&mut |it| loses_data |= it.loses_state());
    }
    if is_undecided && exists.0.is_none() {
        let creation = between(&nothing, wanted, &mut Findings::default());
        let grants = |(_, it): &(_, &StackDiff)| it.permissions.iter().any(|it| it.broadens);
        if options.baseline == Baseline::Template {
            // No change set will tell.
            diff.permissions.extend(creation.permissions);
        } else if creation.flatten().iter().any(grants) {
            findings.reach.stakes.insert(Stake::Permissions);
        }
    }
    findings.exports = std::mem::take(&mut diff.exports);
    if diff.doubts.iter().all(|doubt| doubt.kind != DoubtKind::Transform) {
        let parameters = declared(&Value::Null, &wanted.template).map(|parameter| {
            let mut passed = Vec::new();
            project(&properties.1, &["Parameters", parameter.name], &mut passed);
            (parameter.name.to_owned(), around.sources(passed.pop().unwrap_or(&Value::Null)))
        });
        let inside = std::mem::take(&mut diff.unchanged);
        findings.unchanged = Some(Nested { parameters: parameters.collect(), inside });
    }
    findings.deploy_time_outputs = std::mem::take(&mut diff.reach.own_outputs);
    findings.doubts.append(&mut diff.doubts);
    findings.reach.absorb(&diff.reach);
    findings.holds_secrets |= diff.holds_secrets;
    findings.attributes = changed_outputs(&diff);
    findings.same_things = std::mem::take(&mut diff.same_things);

    if diff.has_changes() && findings.change.is_none() {
        let mut change = ResourceChange::new(logical_id, NESTED_STACK, Impact::Update);
        (change.before, change.after) = (definitions.0.cloned(), definitions.1.cloned());
        findings.change = Some(change);
    }
    if let Some(change) = &mut findings.change {
        // Its data is in the resources inside, which now speak for themselves.
        change.stateful = loses_data;
        change.nested =
            (diff.has_changes() || !diff.permissions.is_empty()).then(|| Box::new(diff));
    }
    findings
}

/// A stack that is retained keeps all that it holds, as it is.
pub(crate) fn orphan_all(diff: &mut StackDiff) {
    diff.permissions.clear();
    diff.exports.changed.clear();
    diff.resources.retain(|resource| resource.impact != Impact::Dormant);
    for resource in &mut diff.resources {
        (resource.impact, resource.unreadable) = (Impact::Orphan, false);
        resource.stateful &= resource.loss.take().is_none();
        resource.nested.iter_mut().for_each(|nested| orphan_all(nested));
    }
}

/// Whether the deployed template is the wanted one, as far as `GetTemplate` can show.
fn is_copy(deployed: Option<&StackState>, wanted: Option<&StackState>) -> bool {
    let (Some(deployed), Some(wanted)) = (deployed, wanted) else { return deployed.is_none() };
    let restored = restore_text(&deployed.template, &wanted.template);
    likeness(Some(&restored), Some(&wanted.template), Scalars::Typed) != Likeness::Different
}

fn changed_outputs(diff: &StackDiff) -> HashMap<String, Certainty> {
    let mut outputs = HashMap::new();
    let is_value = |edit: &&Edit| {
        !edit.is_garbled()
            && edit.path.key(0) == Some("Outputs")
            && matches!(edit.path.key(2), Some("Value") | None)
    };
    for edit in diff.sections.iter().filter(is_value) {
        let name = format!("Outputs.{}", edit.path.key(1).unwrap_or_default());
        let known = outputs.entry(name).or_insert(edit.certainty);
        *known = edit.certainty.max(*known);
    }
    outputs
}

impl Findings {
    /// A value that the parent passes to a `NoEcho` parameter is as secret as that parameter.
    fn mask_secrets(&mut self, deployed: &StackState, wanted: &StackState) {
        for parameter in declared(&deployed.template, &wanted.template) {
            if let Some(change) = self.change.as_mut().filter(|_| parameter.is_secret()) {
                mask(&mut change.edits, &["Properties", "Parameters", parameter.name]);
            }
        }
    }

    /// Records that one of the stack's templates is missing.
    fn give_up(&mut self, logical_id: &str, same_content: bool) {
        let reaches_inside =
            |edit: &Edit| matches!(edit.property(), Some("TemplateURL" | "Parameters"));
        if let Some(change) = &mut self.change {
            change.unreadable =
                change.impact != Impact::Update || change.edits.iter().any(reaches_inside);
            if change.unreadable {
                self.attributes.insert(ANY.to_owned(), Certainty::Possible);
                return;
            }
        }
        if !same_content {
            self.doubts.push(Doubt { kind: DoubtKind::NestedTemplate, subject: logical_id.into() });
        }
    }

    /// The nested stack's parameters: what the parent passes, or else their defaults.
    fn inputs(
        &mut self,
        pair: &Pair<'_>,
        (deployed, wanted): (&StackState, &StackState),
        properties: &(Value, Value),
    ) -> Inputs {
        let mut inputs = Inputs::default();
        for parameter in declared(&deployed.template, &wanted.template) {
            let passed = |properties: &Value, declaration: Option<&Value>| {
                let mut found = Vec::new();
                project(properties, &["Parameters", parameter.name], &mut found);
                found.pop().or_else(|| declaration?.get("Default")).cloned()
            };
            let old = passed(&properties.0, parameter.old);
            let new = passed(&properties.1, parameter.new);
            let change = pair.shift(old.as_ref(), new.as_ref(), Scalars::Converted);
            if parameter.doubt().is_some() || new.iter().any(|it| pair.deploy_time.is_read_by(it)) {
                inputs.deploy_time.insert(parameter.name.to_owned());
            }
            let both = old.as_ref().zip(new.as_ref()).filter(|_| change.is_some());
            if !parameter.is_stored()
                && both.is_some_and(|(old, new)| is_same_thing(pair, old, new))
            {
                inputs.same_things.insert(parameter.name.to_owned());
            }
            let known =
                |value: Option<Value>| scalar_text(&value.filter(|_| !parameter.is_stored())?);
            inputs.add(parameter, (known(old), known(new)), change);
            self.doubts.extend(parameter.doubt());
        }
        inputs
    }
}
