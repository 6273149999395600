//! Values and work that wait for the rest of the app, and the reading of values that hold them.

use std::mem::replace;
use std::rc::Rc;

use crate::json::{Token, Value};
use crate::synth::{MAX_LAZY_DEPTH, Resolver, join};
use crate::tree::NodeId;
use crate::{Expr, Json, Scope};

pub(crate) enum Lazy {
    Waiting(Box<dyn FnOnce() -> Json>),
    Computed(Rc<dyn Fn() -> Json>),
    /// Its closure has been called, and has not returned.
    Running,
    Done(Json),
}

/// Work that is deferred until synthesis.
///
/// Synthesis runs aspects, then [`when_finished`](Self::when_finished) callbacks, then lazy values,
/// and repeats this until none of them adds anything. It then evaluates computed values, applies
/// tags, and finally runs the checks.
impl Scope {
    /// Defers `work` until synthesis, after the aspects. It may add constructs, grants and more
    /// deferred work. Aspects and tags apply to what it adds.
    pub fn when_finished(&self, work: impl FnOnce() + 'static) {
        self.edit().late_work.push(Box::new(work));
    }

    /// A lazy value, like `Lazy` in aws-cdk-lib: `produce` is called once at synthesis, after the
    /// rest of the app has been built.
    pub fn lazy<T, V: Into<Expr<T>>>(&self, produce: impl FnOnce() -> V + 'static) -> Expr<T> {
        self.defer(Lazy::Waiting(Box::new(move || produce().into().0)))
    }

    /// A value that `compute` returns once the app can no longer change. Use it for a list that the
    /// methods of a handle add to. Unlike the closure of a [lazy](Self::lazy) value, `compute` must
    /// not change the app, and it also runs whenever the value is read earlier. Only the errors and
    /// warnings of its last run are reported.
    ///
    /// ```
    /// use std::{cell::RefCell, rc::Rc};
    /// use kumiki_cdk::{assertions::Template, prelude::*};
    ///
    /// let stack = App::new().add("Main", Stack::new());
    /// let names = Rc::new(RefCell::new(vec!["early"]));
    /// let all = names.clone();
    /// stack.output("Names", stack.computed::<String, _>(move || all.borrow().join(",")));
    /// stack.when_finished(move || names.borrow_mut().push("late"));
    ///
    /// Template::of(&stack).has_output("Names", json!({ "Value": "early,late" }));
    /// ```
    pub fn computed<T, V: Into<Expr<T>>>(&self, compute: impl Fn() -> V + 'static) -> Expr<T> {
        self.defer(Lazy::Computed(Rc::new(move || compute().into().0)))
    }

    /// Resolves a value to the JSON that this stack's template would have for it now, to hash or to
    /// compare. This evaluates the lazy values inside it, so call it from
    /// [deferred work](Self::when_finished). Until the app is synthesized, a value from another
    /// stack appears as it does in that stack.
    pub fn resolve(&self, value: impl Into<Json>) -> Json {
        self.resolve_across(value.into()).0
    }

    /// The text to hash for a value: what [`resolve`](Self::resolve) gives, and then the paths of
    /// the other stacks that it uses, since two stacks may have the same logical ids.
    pub fn fingerprint(&self, value: impl Into<Json>) -> String {
        let (value, stacks) = self.resolve_across(value.into());
        stacks
            .into_iter()
            .fold(value.to_string(), |text, stack| format!("{text}\n{}", self.at(stack).path()))
    }
}

impl Scope {
    fn resolve_across(&self, mut value: Json) -> (Json, Vec<NodeId>) {
        Reading { scope: self, forces: true, depth: 0 }.settle(&mut value);
        Resolver::peek_across(&mut self.tree.borrow_mut(), self.node, value)
    }

    fn defer<T>(&self, lazy: Lazy) -> Expr<T> {
        let mut tree = self.tree.borrow_mut();
        tree.lazies.push(lazy);
        Expr::new(Token::Lazy { app: tree.app, index: tree.lazies.len() - 1 })
    }

    /// Puts in what is known by now of each token. References stay, so that the result still
    /// equals a handle's attribute, and can be used in another stack.
    pub(crate) fn settle(&self, value: &mut Json) {
        Reading { scope: self, forces: false, depth: 0 }.settle(value);
    }

    /// Runs a lazy value's closure if it is waiting, and tells whether it was.
    pub(crate) fn force(&self, index: usize) -> bool {
        if !matches!(self.read().lazies[index], Lazy::Waiting(_)) {
            return false;
        }
        if let Lazy::Waiting(produce) = self.swap_lazy(index, Lazy::Running) {
            let value = self.with_quiet(false, produce);
            self.swap_lazy(index, Lazy::Done(value));
        }
        true
    }

    /// The present state of a lazy or computed value. Once the app is final, it is kept.
    pub(crate) fn lazy_value(&self, index: usize) -> Option<Json> {
        let compute = match &self.read().lazies[index] {
            Lazy::Done(value) => return Some(value.clone()),
            Lazy::Computed(compute) => compute.clone(),
            Lazy::Waiting(_) | Lazy::Running => return None,
        };
        let is_final = self.read().is_final;
        self.swap_lazy(index, Lazy::Running);
        let value = self.with_quiet(!is_final, &*compute);
        let kept = if is_final { Lazy::Done(value.clone()) } else { Lazy::Computed(compute) };
        self.swap_lazy(index, kept);
        Some(value)
    }

    fn swap_lazy(&self, index: usize, new: Lazy) -> Lazy {
        replace(&mut self.tree.borrow_mut().lazies[index], new)
    }

    fn with_quiet(&self, is_quiet: bool, run: impl FnOnce() -> Json) -> Json {
        let before = replace(&mut self.tree.borrow_mut().is_quiet, is_quiet);
        let value = run();
        self.tree.borrow_mut().is_quiet = before;
        value
    }
}

struct Reading<'a> {
    scope: &'a Scope,
    /// Whether lazy values that are waiting are worked out.
    forces: bool,
    depth: usize,
}

impl Reading<'_> {
    fn settle(&mut self, value: &mut Json) {
        match &mut value.0 {
            Value::List(items) => {
                items.iter_mut().for_each(|item| self.settle(item));
                items.retain(|item| !item.is_absent());
            }
            Value::Map(map) => {
                for (_, item) in map.as_mut_slice() {
                    self.settle(item);
                }
            }
            Value::Token(token) => {
                if let Some(settled) = self.token(&token.clone()) {
                    *value = settled;
                }
            }
            _ => {}
        }
    }

    fn settled(&mut self, value: &Json) -> Json {
        let mut value = value.clone();
        self.settle(&mut value);
        value
    }

    fn token(&mut self, token: &Token) -> Option<Json> {
        let scope = self.scope;
        let (this_app, is_final) = (scope.read().app, scope.read().is_final);
        let peek = |value| Resolver::peek(&mut scope.tree.borrow_mut(), scope.node, value);
        match token {
            Token::Lazy { app, index } if *app == this_app => {
                if self.depth >= MAX_LAZY_DEPTH {
                    // The value holds itself, which synthesis reports. This ends the reading.
                    self.depth = usize::MAX / 2;
                    return None;
                }
                if self.forces {
                    scope.force(*index);
                }
                let value = scope.lazy_value(*index)?;
                self.depth += 1;
                let value = self.settled(&value);
                self.depth -= 1;
                Some(value)
            }
            Token::LogicalId { app, node, .. } if *app == this_app && is_final => {
                Some(Json::text(scope.tree.borrow_mut().logical_id(*node)))
            }
            Token::Join { separator, list } => {
                let list = self.settled(list);
                let known = list.is_known().then(|| join(separator, list.clone()));
                known.or_else(|| Some(Token::Join { separator: separator.clone(), list }.into()))
            }
            Token::JsonText(value) => {
                let value = self.settled(value);
                let is_known = value.is_known();
                let text = Token::JsonText(value).into();
                // A check can search the text; anyone else may copy it to another stack.
                Some(if is_known || (is_final && !self.forces) { peek(text) } else { text })
            }
            Token::Sorted(list) => {
                let list = self.settled(list);
                if self.forces {
                    return Some(Token::Sorted(list).into());
                }
                let keyed = list.items().iter().map(|it| (peek(it.clone()).print(0), it.clone()));
                let sorted: std::collections::BTreeMap<_, _> = keyed.collect();
                Some(Json::one_or_list(sorted.into_values().collect()))
            }
            _ => None,
        }
    }
}
