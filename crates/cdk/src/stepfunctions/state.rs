//! What all states have in common, and how they are linked.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use super::{Catch, Condition, Retry};
use crate::author::{Validate, handles};
use crate::fields::Fields;
use crate::iam::Statement;
use crate::{Json, Scope};

/// A state of any kind, before and after it is added.
#[derive(Clone, Debug, Default)]
pub(super) struct State {
    /// The order of its keys. It can be followed if that lists `Next`, and can fail if `Catch`.
    pub order: &'static str,
    pub fields: Fields,
    /// The JSON of a custom state.
    pub raw: Option<Json>,
    pub name: Option<String>,
    pub is_jsonata: bool,
    pub retries: Vec<Retry>,
    pub catches: Vec<Catch>,
    pub choices: Vec<(Condition, StateRef)>,
    pub otherwise: Option<StateRef>,
    pub next: Option<StateRef>,
    /// The first state of each branch, or of the processor of a map.
    pub branches: Vec<StateRef>,
    /// What the machine's role must be allowed for it.
    pub statements: Vec<Statement>,
    /// The states that lead here, other than by `otherwise`.
    pub incoming: Vec<StateRef>,
    pub is_in_machine: bool,
}

impl State {
    pub fn new(kind: &'static str, order: &'static str) -> Self {
        let mut state = Self { order, ..Self::default() };
        state.fields.set("Type", kind);
        state
    }

    pub fn is_a(&self, kind: &str) -> bool {
        self.fields.get("Type").and_then(Json::as_str) == Some(kind)
    }

    pub fn takes(&self, key: &str) -> bool {
        self.order.split_whitespace().any(|listed| listed == key)
    }

    /// The states that it leads to when nothing fails.
    pub fn successors(&self) -> Vec<StateRef> {
        let chosen = self.choices.iter().map(|(_, next)| next);
        self.next.iter().chain(&self.otherwise).chain(chosen).cloned().collect()
    }

    pub fn add_to(mut self, scope: &Scope) -> StateRef {
        let name = self.name.take().unwrap_or_else(|| scope.node().id());
        scope.check_literal("a state's name", &name);
        if !(1..=80).contains(&name.chars().count()) {
            scope.error(format!("the state's name {name:?} must be 1 to 80 characters"));
        }
        let chosen = self.choices.iter().map(|(_, next)| next);
        let targets: Vec<_> =
            chosen.chain(self.catches.iter().map(Catch::handler)).cloned().collect();
        let added = StateRef { scope: scope.clone(), name, state: Rc::new(self.into()) };
        targets.iter().for_each(|target| target.comes_after(&added));
        added
    }
}

/// A handle to a state. Link all the states of a machine before the machine is added.
#[derive(Clone)]
pub struct StateRef {
    scope: Scope,
    pub(super) name: String,
    pub(super) state: Rc<RefCell<State>>,
}

handles!(StateRef);

impl StateRef {
    /// Sets the next state or chain, and returns the chain from here to the end of that. To
    /// continue after a choice, see [`afterwards`](Self::afterwards).
    pub fn next(&self, next: impl Into<Chain>) -> Chain {
        let next = next.into();
        if self.state.borrow().takes("Next") {
            self.link(&next.first);
        } else {
            self.error(
                "`Succeed` and `Fail` cannot be followed, and a `Choice` only by `afterwards`",
            );
        }
        Chain { first: self.clone(), ends: next.ends }
    }

    /// The chain from here to each open end that can be reached without an error. It joins the
    /// branches of a choice again.
    pub fn afterwards(&self) -> Chain {
        let mut found = self.walk(State::successors);
        found.retain(|end| end.state.borrow().takes("Next") && end.state.borrow().next.is_none());
        Chain { first: self.clone(), ends: found }
    }

    /// Like [`afterwards`](Self::afterwards), for a choice without an `otherwise`: where no
    /// condition holds, it goes straight on to what follows.
    pub fn afterwards_or_otherwise(&self) -> Chain {
        let mut chain = self.afterwards();
        match self.state.borrow().is_a("Choice") {
            true => chain.ends.push(self.clone()),
            false => self.error("only a `Choice` has an `otherwise`; call `afterwards`"),
        }
        chain
    }

    /// Adds a catch to a task, a map or a parallel state, as when its handler leads back here.
    pub fn add_catch(&self, catch: Catch) {
        if !self.state.borrow().takes("Catch") {
            self.error("only a task, a `Map` or a `Parallel` can catch errors");
        } else if self.can_change() {
            catch.handler().comes_after(self);
            self.state.borrow_mut().catches.push(catch);
        }
    }

    /// This state and all that its exits lead to, the nearest first.
    pub(super) fn walk(&self, exits: fn(&State) -> Vec<Self>) -> Vec<Self> {
        let mut found = vec![self.clone()];
        let mut done = 0;
        while let Some(state) = found.get(done) {
            let successors = exits(&state.state.borrow());
            for next in successors {
                if !found.contains(&next) {
                    found.push(next);
                }
            }
            done += 1;
        }
        found
    }

    fn can_change(&self) -> bool {
        let is_in_machine = self.state.borrow().is_in_machine;
        if is_in_machine {
            self.error("this state is in a machine already; link it before the machine is added");
        }
        !is_in_machine
    }

    fn comes_after(&self, before: &Self) {
        self.state.borrow_mut().incoming.push(before.clone());
    }

    fn link(&self, next: &Self) {
        if !self.can_change() {
            return;
        }
        let is_choice = self.state.borrow().is_a("Choice");
        if !is_choice {
            next.comes_after(self);
        }
        let state = &mut *self.state.borrow_mut();
        let place = if is_choice { &mut state.otherwise } else { &mut state.next };
        if let Some(known) = place.replace(next.clone()) {
            self.error(format!("this state is followed by {:?} already", known.name));
        }
    }
}

impl PartialEq for StateRef {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

// States refer to each other in circles.
impl fmt::Debug for StateRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "StateRef({:?})", self.path())
    }
}

/// Linked states: the first of them, and the ends that [`next`](Self::next) goes on from. An
/// `&StateRef` converts into a chain of one.
#[derive(Clone, Debug)]
pub struct Chain {
    pub(super) first: StateRef,
    ends: Vec<StateRef>,
}

impl Chain {
    /// Continues from each of its ends, and returns the longer chain.
    pub fn next(&self, next: impl Into<Chain>) -> Chain {
        let next = next.into();
        if self.ends.is_empty() {
            self.first.error(format!(
                "the chain from here has no open end for {:?} to follow; after a `Choice`, \
                 call its `afterwards`",
                next.first.name
            ));
        }
        self.ends.iter().for_each(|end| end.link(&next.first));
        Chain { first: self.first.clone(), ends: next.ends }
    }
}

impl From<&StateRef> for Chain {
    fn from(state: &StateRef) -> Self {
        let ends = state.state.borrow().takes("Next").then(|| state.clone());
        Self { first: state.clone(), ends: Vec::from_iter(ends) }
    }
}

impl From<StateRef> for Chain {
    fn from(state: StateRef) -> Self {
        Self::from(&state)
    }
}

impl From<&Chain> for Chain {
    fn from(chain: &Chain) -> Self {
        chain.clone()
    }
}

/// Writes setters for a description that has a field `state`: those of every state, and those of
/// the groups that are named.
macro_rules! state_setters {
    (@named) => {
        /// Its name in the machine, which is its id by default.
        pub fn name(mut self, name: impl Into<String>) -> Self {
            self.state.name = Some(name.into());
            self
        }

        /// Has it use JSONata, whatever the machine uses.
        pub fn jsonata(mut self) -> Self {
            self.state.is_jsonata = true;
            self
        }

        $crate::fields::fields! { state.fields;
            /// Its comment.
            comment: Into<$crate::Expr<String>> => "Comment";
        }
    };
    (@data) => {
        $crate::fields::fields! { state.fields;
            /// JSONPath: the part of its input that it works on.
            input_path: &str => "InputPath", $crate::stepfunctions::paths::checked(input_path);
            /// JSONPath: the part of its result that it passes on.
            output_path: &str => "OutputPath", $crate::stepfunctions::paths::checked(output_path);
            /// JSONata: what it passes on.
            output: Into<$crate::Json> => "Output";
        }
    };
    (@variables) => {
        $crate::fields::fields! { state.fields;
            /// Sets variables for the states that follow, by an object of their names and values.
            assign: $crate::Json => "Assign";
        }
    };
    (@result) => {
        $crate::fields::fields! { state.fields;
            /// JSONPath: where in its input its result is put. By default that replaces the input.
            result_path: &str => "ResultPath", $crate::stepfunctions::paths::checked(result_path);
        }

        /// JSONPath: drops its result, and passes its input on.
        pub fn discard_result(mut self) -> Self {
            self.state.fields.set("ResultPath", $crate::json!(null));
            self
        }
    };
    (@work) => {
        $crate::fields::fields! { state.fields;
            /// JSONPath: an object to make from its result, and use in place of that.
            result_selector: $crate::Json => "ResultSelector";
        }

        /// Retries after some errors.
        pub fn retry(mut self, retry: $crate::stepfunctions::Retry) -> Self {
            self.state.retries.push(retry);
            self
        }

        /// Transitions to another state after some errors, once the retries are spent.
        pub fn catch(mut self, catch: $crate::stepfunctions::Catch) -> Self {
            self.state.catches.push(catch);
            self
        }
    };
    ($($group:ident)*) => {
        state_setters!(@named);
        $(state_setters!(@$group);)*
    };
}

/// Makes a construct of each of these, which has a field `state` and nothing more to check.
macro_rules! plain_states {
    ($($name:ident)*) => {$(
        impl $crate::Construct for $name {
            type Ref = $crate::stepfunctions::StateRef;

            fn build(self, scope: &$crate::Scope) -> Self::Ref {
                self.state.add_to(scope)
            }
        }
    )*};
}

pub(super) use {plain_states, state_setters};
