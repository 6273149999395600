//! The states that run chains of their own.

use super::paths::{checked, constant};
use super::state::{State, plain_states, state_setters};
use super::{Chain, StateRef};
use crate::fields::fields;
use crate::{Construct, Json, Scope};

/// A `Parallel` state, which runs several branches concurrently on its input. Its result is the
/// list of their results.
///
/// ```
/// use kumiki_cdk::stepfunctions::{Map, Parallel, Pass, StateMachine};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let each = Map::new(stack.add("Pack", Pass::new())).items_path("$.items").max_concurrency(4);
/// let both = Parallel::new().branch(stack.add("Each", each));
/// let both = both.branch(stack.add("Bill", Pass::new()));
/// stack.add("Orders", StateMachine::new(stack.add("Both", both)));
///
/// Template::of(&stack).has_count("AWS::StepFunctions::StateMachine", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Parallel {
    state: State,
}

impl Default for Parallel {
    fn default() -> Self {
        let order = "Type QueryLanguage Comment ResultPath Next End InputPath Parameters \
            OutputPath Arguments Output Retry Catch Branches ResultSelector";
        Self { state: State::new("Parallel", order) }
    }
}

impl Parallel {
    /// A state that has no branch yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a chain to run.
    pub fn branch(mut self, branch: impl Into<Chain>) -> Self {
        self.state.branches.push(branch.into().first);
        self
    }

    fields! { state.fields;
        /// What each branch is given in place of the input, in either query language.
        parameters: Json => "Parameters";
    }

    state_setters!(data result work variables);
}

impl Construct for Parallel {
    type Ref = StateRef;

    fn build(self, scope: &Scope) -> StateRef {
        if self.state.branches.is_empty() {
            scope.error("a parallel state needs at least one `branch`");
        }
        self.state.add_to(scope)
    }
}

/// An inline `Map` state, which runs a chain on each item of a list in the same execution. Its
/// result is the list of the results. See [`Parallel`] for an example.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Map {
    state: State,
}

impl Map {
    /// Runs this on each item of its input.
    pub fn new(processor: impl Into<Chain>) -> Self {
        let order = "Type QueryLanguage Comment ResultPath Next End InputPath OutputPath Output \
            ResultSelector Retry Catch Items ItemsPath ItemSelector ItemProcessor MaxConcurrency \
            MaxConcurrencyPath";
        Self { state: State { branches: vec![processor.into().first], ..State::new("Map", order) } }
    }

    /// How many items it works on concurrently: a number, [`at`](super::at) or a JSONata
    /// expression.
    pub fn max_concurrency(mut self, count: impl Into<Json>) -> Self {
        self.state.set_or_path(["MaxConcurrency", "MaxConcurrencyPath"], count.into());
        self
    }

    fields! { state.fields;
        /// JSONPath: where in its input the list is.
        items_path: &str => "ItemsPath", checked(items_path);
        /// JSONata: the list, or an expression for it.
        items: Into<Json> => "Items", constant(items, "call `items_path`, or write JSONata");
        /// What each run is given in place of its item, which is `at("$$.Map.Item.Value")`.
        item_selector: Into<Json> => "ItemSelector";
    }

    state_setters!(data result work variables);
}

plain_states!(Map);
