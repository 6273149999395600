//! Parameter values before and after a deploy, and keeping the secret ones out of sight.

use std::collections::{BTreeMap, HashSet};

use kumiki_template::{is_garbled, scalar_text};
use serde_json::Value;

use crate::change::{Doubt, DoubtKind, SettingChange};
use crate::edit::{Certainty, Edit, Step};
use crate::garbled;
use crate::state::{Baseline, Options, StackState};
use crate::value::{all_keys, entries, intrinsic};

/// Shown in place of a `NoEcho` value, as CloudFormation does.
const MASK: &str = "****";

/// The values that expressions may be evaluated with.
#[derive(Default)]
pub(crate) struct Inputs {
    pub old: BTreeMap<String, String>,
    pub new: BTreeMap<String, String>,
    /// The `NoEcho` values before and after, which are not among the others.
    pub secrets: (BTreeMap<String, String>, BTreeMap<String, String>),
    pub changing: Vec<(String, Certainty)>,
    /// Those of `changing` that name the same resource as before.
    pub same_things: HashSet<String>,
    /// Those whose value is read during the deploy.
    pub deploy_time: HashSet<String>,
}

/// One parameter's declarations in the two templates.
#[derive(Clone, Copy)]
pub(crate) struct Declared<'a> {
    pub name: &'a str,
    pub old: Option<&'a Value>,
    pub new: Option<&'a Value>,
}

pub(crate) fn declared<'a>(old: &'a Value, new: &'a Value) -> impl Iterator<Item = Declared<'a>> {
    let (old, new) = (entries(&old["Parameters"]), entries(&new["Parameters"]));
    all_keys(old, new).map(|name| Declared { name, old: old.get(name), new: new.get(name) })
}

fn is_secret(declaration: &Value) -> bool {
    scalar_text(&declaration["NoEcho"]).is_some_and(|flag| flag.eq_ignore_ascii_case("true"))
}

fn default_of(declaration: Option<&Value>) -> Option<String> {
    scalar_text(&declaration?["Default"])
}

impl Declared<'_> {
    fn sides(&self) -> impl Iterator<Item = &Value> {
        self.old.into_iter().chain(self.new)
    }

    pub fn is_secret(&self) -> bool {
        self.sides().any(is_secret)
    }

    /// Whether the value given is only the name of the real one, in Parameter Store.
    pub fn is_stored(&self) -> bool {
        let stored = |kind: &str| kind.starts_with("AWS::SSM::Parameter::Value");
        self.sides().any(|declaration| declaration["Type"].as_str().is_some_and(stored))
    }

    /// Whether a new value in Parameter Store is a reason to deploy. The construct library marks
    /// its bootstrap version, which no resource reads, as not being one.
    fn follows_store(&self) -> bool {
        let description = self.new.and_then(|declaration| declaration["Description"].as_str());
        self.new.is_some()
            && self.is_stored()
            && !description.is_some_and(|text| text.contains("[cdk:skip]"))
    }

    pub fn doubt(&self) -> Option<Doubt> {
        let doubt = || Doubt { kind: DoubtKind::SsmParameter, subject: self.name.to_owned() };
        self.follows_store().then(doubt)
    }
}

impl Inputs {
    /// Records a parameter. A value known on only one of its sides is dropped: an evaluated and an
    /// unevaluated expression would always look different.
    pub fn add(
        &mut self,
        parameter: Declared<'_>,
        (old, new): (Option<String>, Option<String>),
        change: Option<Certainty>,
    ) {
        let name = parameter.name.to_owned();
        let complete = (old.is_some() || parameter.old.is_none())
            && (new.is_some() || parameter.new.is_none());
        if complete && !parameter.is_secret() {
            self.old.extend(parameter.old.and(old).map(|value| (name.clone(), value)));
            self.new.extend(parameter.new.and(new).map(|value| (name.clone(), value)));
        }
        self.changing.extend(change.map(|certainty| (name, certainty)));
    }
}

/// The parameters of an outermost stack.
#[derive(Default)]
pub(crate) struct Given {
    pub inputs: Inputs,
    pub changes: Vec<SettingChange>,
    pub doubts: Vec<Doubt>,
    /// Whether a value is given for a parameter whose deployed value is hidden.
    pub repeats_secrets: bool,
}

/// What to assume of such a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Secrets {
    MayDiffer,
    Same,
}

pub(crate) fn given(
    deployed: &StackState,
    wanted: &StackState,
    options: &Options,
    secrets: Secrets,
) -> Given {
    let mut all = Given::default();
    for parameter in declared(&deployed.template, &wanted.template) {
        let name = parameter.name;
        let hidden = parameter.old.is_some_and(is_secret);
        let mut old = deployed.parameters.get(name).filter(|_| !hidden).cloned();
        let explicit = wanted.parameters.get(name).cloned();
        let may_keep = parameter.old.is_some() && explicit.is_none();

        let (new, mut change) = if may_keep && options.baseline == Baseline::Template {
            // A file does not say which value is in use, so a new default may or may not apply.
            let edited = default_of(parameter.old) != default_of(parameter.new);
            (None, edited.then_some(Certainty::Possible))
        } else if may_keep && options.previous_parameters {
            // Its question marks may stand for text with which the template compares it.
            old.take_if(|old| old.contains('?') && !garbled::is_ascii(&wanted.template));
            (old.clone(), None)
        } else {
            let new = explicit.or_else(|| default_of(parameter.new));
            let mut change = match (&old, &new) {
                (Some(old), Some(new)) if !is_garbled(old, new) => {
                    (old != new).then_some(Certainty::Certain)
                }
                _ => Some(Certainty::Possible),
            };
            all.note(parameter, (&old, &new), change);
            if let Some(new) = new.as_ref().filter(|_| !parameter.is_stored()) {
                if old.as_ref().is_some_and(|old| is_garbled(old, new)) {
                    (old, change) = (Some(new.clone()), None);
                }
                if parameter.is_secret() {
                    all.inputs.secrets.1.insert(name.to_owned(), new.clone());
                    all.repeats_secrets |= hidden;
                }
                if hidden && secrets == Secrets::Same {
                    all.inputs.secrets.0.insert(name.to_owned(), new.clone());
                    change = None;
                }
            }
            (new, change)
        };

        let mut values = (old, new);
        if parameter.is_stored() {
            let resolved = |state: &StackState| state.resolved_parameters.get(name).cloned();
            values = (resolved(deployed), resolved(wanted));
            match &values {
                (Some(old), Some(new)) if parameter.follows_store() => {
                    change = (old != new).then_some(Certainty::Certain);
                    all.note(parameter, (&values.0, &values.1), change);
                }
                _ => {
                    change = change.map(|_| Certainty::Possible);
                    all.doubts.extend(parameter.doubt());
                    all.inputs.deploy_time.extend(parameter.doubt().map(|doubt| doubt.subject));
                }
            }
        }
        all.inputs.add(parameter, values, change);
    }
    all
}

impl Given {
    fn note(
        &mut self,
        parameter: Declared<'_>,
        (old, new): (&Option<String>, &Option<String>),
        change: Option<Certainty>,
    ) {
        // A parameter that goes away is an edit of the template, and so is one that comes with no value.
        let listed = parameter.new.is_some() && (parameter.old.is_some() || new.is_some());
        let Some(certainty) = change.filter(|_| listed) else { return };
        if parameter.old.is_none() && *new == default_of(parameter.new) {
            return;
        }
        let shown = |declaration: Option<&Value>, value: &Option<String>| {
            declaration?;
            if parameter.is_secret() { Some(MASK.to_owned()) } else { value.clone() }
        };
        self.changes.push(SettingChange {
            name: parameter.name.to_owned(),
            old: shown(parameter.old, old),
            new: shown(parameter.new, new),
            certain: certainty == Certainty::Certain || parameter.old.is_none(),
        });
    }
}

/// Hides the value at `secret` in every edit that reaches it.
pub(crate) fn mask(edits: &mut [Edit], secret: &[&str]) {
    for edit in edits {
        let on_the_way = |(step, key): (&Step, &&str)| matches!(step, Step::Key(it) if it == key);
        if edit.path.0.iter().zip(secret).all(on_the_way) {
            let rest = secret.get(edit.path.0.len()..).unwrap_or_default();
            edit.old.iter_mut().chain(&mut edit.new).for_each(|value| mask_within(value, rest));
            edit.fold = None;
        }
    }
}

fn mask_within(value: &mut Value, path: &[&str]) {
    match path.split_first().filter(|_| intrinsic(value).is_none()) {
        Some((key, rest)) => value.get_mut(key).into_iter().for_each(|it| mask_within(it, rest)),
        None => *value = Value::from(MASK),
    }
}
