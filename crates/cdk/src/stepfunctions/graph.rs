//! Writes linked states out in the Amazon States Language.

use std::collections::HashSet;

use super::errors::in_turn;
use super::paths::spell;
use super::state::State;
use super::{Catch, Retry, StateRef};
use crate::fields::Fields;
use crate::iam::RoleRef;
use crate::{Json, json};

const OF_JSONPATH: &str = "InputPath OutputPath ResultPath Result ResultSelector Parameters \
    ItemsPath SecondsPath TimestampPath ErrorPath CausePath MaxConcurrencyPath \
    TimeoutSecondsPath HeartbeatSecondsPath Variable And Or Not";
const OF_JSONATA: &str = "Output Items Condition";
/// The fields that may have `at` inside.
const TEMPLATES: [&str; 7] = [
    "Parameters",
    "Arguments",
    "ResultSelector",
    "ItemSelector",
    "Assign",
    "Output",
    "Credentials",
];

/// The states of one machine, those of its branches included.
pub(super) struct Machine<'a> {
    pub role: &'a RoleRef,
    pub is_jsonata: bool,
    pub names: HashSet<String>,
}

/// The states of the machine itself, or of one branch, each with the JSON of its own branches.
#[derive(Default)]
struct Graph(Vec<(StateRef, Vec<Fields>)>);

impl Machine<'_> {
    /// `StartAt` and `States`. It also allows the role what the states do.
    pub fn render(&mut self, first: &StateRef, is_branch: bool) -> Fields {
        let mut graph = Graph::default();
        self.visit(first, &mut graph);
        let reached = first.walk(exits);
        for (lost, _) in graph.0.iter().filter(|(state, _)| !reached.contains(state)) {
            lost.error(format!(
                "this state leads into those after {:?}, but none leads here",
                first.name
            ));
        }
        let states = graph
            .0
            .into_iter()
            .map(|(state, branches)| (state.name.clone(), self.state(&state, branches, is_branch)));
        let mut fields = Fields::default();
        fields.set("StartAt", &first.name);
        fields.set("States", Json::object(states));
        fields
    }

    /// Depth first, and backwards before forwards, for aws-cdk-lib's order of states and grants.
    fn visit(&mut self, added: &StateRef, graph: &mut Graph) {
        if graph.0.iter().any(|(known, _)| known == added) {
            return;
        }
        if std::mem::replace(&mut added.state.borrow_mut().is_in_machine, true) {
            return added.error("a state can be in only one machine, and in only one branch of it");
        }
        if !self.names.insert(added.name.clone()) {
            added.error(format!("the machine has two states named {:?}; call `name`", added.name));
        }
        let (place, state) = (graph.0.len(), added.state.borrow().clone());
        graph.0.push((added.clone(), Vec::new()));
        state.statements.iter().for_each(|statement| self.role.add_to_policy(statement.clone()));
        for neighbour in state.incoming.iter().chain(&exits(&state)) {
            self.visit(neighbour, graph);
        }
        graph.0[place].1 = state.branches.iter().map(|first| self.render(first, true)).collect();
    }

    fn state(&self, added: &StateRef, branches: Vec<Fields>, is_branch: bool) -> Json {
        let state = added.state.borrow();
        let is_jsonata = self.is_jsonata || state.is_jsonata;
        let mut fields = state.fields.clone();
        let declares = state.is_jsonata && (is_branch || !self.is_jsonata);
        fields.set("QueryLanguage", declares.then_some("JSONata"));
        if is_jsonata && state.takes("Arguments") {
            fields.set("Arguments", fields.get("Parameters").cloned());
            fields.set("Parameters", None::<Json>);
        }
        if state.takes("Next") {
            fields.set("Next", state.next.as_ref().map(|next| &next.name));
            fields.set("End", state.next.is_none().then_some(true));
        }
        // The JSON of a custom state says which language it uses.
        let write = |fields: &Fields, order| match &state.raw {
            Some(_) => fields.in_order(order),
            None => checked(added, spelt(fields, is_jsonata).in_order(order), is_jsonata),
        };
        let retries = in_turn(state.retries.iter().map(|retry| &retry.fields));
        let catches = in_turn(state.catches.iter().map(|catch| &catch.fields));
        fields.set("Retry", Json::unless_empty(retries.iter().map(|it| it.in_order(Retry::ORDER))));
        fields.set("Catch", Json::unless_empty(catches.iter().map(|it| write(it, Catch::ORDER))));
        let choices = state.choices.iter().map(|(condition, next)| {
            let rule = condition.0.entries().map(|(key, value)| (key, value.clone()));
            checked(added, Json::object(rule.chain([("Next", (&next.name).into())])), is_jsonata)
        });
        fields.set("Choices", Json::unless_empty(choices));
        fields.set("Default", state.otherwise.as_ref().map(|next| &next.name));
        match branches.first().cloned().filter(|_| state.is_a("Map")) {
            Some(mut processor) => {
                processor.set("ProcessorConfig", json!({ "Mode": "INLINE" }));
                fields.set("ItemProcessor", processor.in_order("ProcessorConfig"));
            }
            None => fields
                .set("Branches", Json::unless_empty(branches.iter().map(|it| it.in_order("")))),
        }
        let written = write(&fields, state.order);
        let Some(raw) = &state.raw else { return written };
        let (links, errors): (Vec<_>, Vec<_>) =
            written.entries().partition(|(key, _)| ["Next", "End"].contains(key));
        Json::object(links.into_iter().chain(raw.entries()).chain(errors))
    }
}

fn exits(state: &State) -> Vec<StateRef> {
    let handlers = state.catches.iter().map(|catch| catch.handler().clone());
    state.successors().into_iter().chain(handlers).collect()
}

fn spelt(fields: &Fields, is_jsonata: bool) -> Fields {
    let mut spelt = fields.clone();
    for key in TEMPLATES {
        fields.get(key).inspect(|value| spelt.set(key, spell(value, is_jsonata)));
    }
    spelt
}

/// Passes an object on, reporting the keys that belong to the other query language.
fn checked(state: &StateRef, object: Json, is_jsonata: bool) -> Json {
    let (foreign, theirs, ours) = match is_jsonata {
        true => (OF_JSONPATH, "JSONPath", "JSONata"),
        false => (OF_JSONATA, "JSONata", "JSONPath; call `jsonata` on it or on the machine"),
    };
    for key in foreign.split_whitespace().filter(|key| object.get(key).is_some()) {
        state.error(format!("`{key}` is for {theirs}, and this state uses {ours}"));
    }
    object
}
