//! From statements to a policy document, with the repetitions and sizes that aws-cdk-lib gives.

use std::collections::{BTreeMap, HashSet};

use indexmap::IndexMap;

use super::Statement;
use crate::json::Token;
use crate::{Json, Scope, flags, json};

/// Several times what IAM's size limits leave room for. Merging compares every pair.
const MAX_STATEMENTS: usize = 3_000;
/// What an ARN or an action is taken to measure when only deployment will tell.
const ARN_SIZE: usize = 150;
const ACTION_SIZE: usize = 20;
/// A little under IAM's limits for a role's inline policies and for one managed policy.
const INLINE_ROOM: usize = 10_000;
const MANAGED_ROOM: usize = 6_000;
/// Merged statements stay small enough to be moved between policies.
const MERGED_ROOM: usize = 2_000;

/// The policy document with these statements, for a property of a generated type.
pub fn document(scope: &Scope, statements: impl IntoIterator<Item = Statement>) -> Json {
    let statements: Vec<_> = statements.into_iter().collect();
    statements.iter().for_each(|statement| statement.check(scope));
    whole(scope, statements, false)
}

pub(super) fn whole(scope: &Scope, statements: Vec<Statement>, numbered: bool) -> Json {
    render(scope, condense(scope, statements, usize::MAX), numbered)
}

pub(super) fn verbatim(scope: &Scope, statements: Vec<Statement>) -> Json {
    let statements = statements.into_iter().map(|each| Rule::new(scope, each).render(false));
    json!({ "Statement": Json::list(statements), "Version": "2012-10-17" })
}

/// A role's inline document, then those of the managed policies that take what does not fit.
pub(super) fn split(scope: &Scope, statements: Vec<Statement>) -> Vec<Json> {
    let policies = pack(condense(scope, statements, MERGED_ROOM), arn_size(scope));
    policies.into_iter().map(|rules| render(scope, rules, false)).collect()
}

/// Puts each rule in the first policy that has room. The first of all is the inline one.
fn pack(rules: Vec<Rule>, arn_size: usize) -> Vec<Vec<Rule>> {
    let mut policies = vec![(INLINE_ROOM - 1, Vec::new())];
    for rule in rules {
        let size = rule.size(arn_size);
        match policies.iter_mut().find(|(room, _)| size <= *room) {
            Some((room, rules)) => {
                *room -= size;
                rules.push(rule);
            }
            None => policies.push((MANAGED_ROOM.saturating_sub(size), vec![rule])),
        }
    }
    // An inline policy cannot be empty, as it would be if its only rule were huge.
    policies.into_iter().map(|(_, rules)| rules).filter(|rules| !rules.is_empty()).collect()
}

/// Values without repetitions, by their text. Two sets are equal whatever their order.
type Set = IndexMap<String, Json>;

fn set(values: impl IntoIterator<Item = Json>) -> Set {
    values.into_iter().map(|value| (value.print(0), value)).collect()
}

/// A statement in the form in which it is compared.
#[derive(Clone)]
struct Rule {
    effect: &'static str,
    sid: Option<String>,
    condition: Json,
    /// The actions, the resources, and the principals as pairs of key and value.
    sets: [Set; 3],
    negated: [bool; 3],
}

impl Rule {
    fn new(scope: &Scope, statement: Statement) -> Self {
        let mut clauses = IndexMap::<_, Vec<_>>::new();
        for (operator, key, value) in statement.conditions {
            clauses.entry(operator).or_default().push((key, value));
        }
        let clauses = clauses.into_iter().map(|(operator, tests)| (operator, Json::object(tests)));
        let principals = statement.principals.iter().map(|(who, _)| who.entry(scope));
        Self {
            effect: statement.effect,
            sid: statement.sid,
            condition: Json::object(clauses),
            negated: statement.negated,
            sets: [
                set(statement.actions.into_iter().map(Json::from)),
                set(statement.resources),
                set(principals.map(|(key, value)| json!([key, value]))),
            ],
        }
    }

    fn identity(&self) -> impl std::hash::Hash + Eq + use<> {
        let sorted = |set: &Set| set.keys().cloned().collect::<std::collections::BTreeSet<_>>();
        let sets = self.sets.each_ref().map(sorted);
        (self.effect, self.sid.clone(), self.condition.print(0), self.negated, sets)
    }

    /// One rule that means the same as both: they may differ in one of their three sets.
    fn merged(&self, other: &Self) -> Option<Self> {
        let is_star = |rule: &Self| rule.sets[2].values().any(|pair| pair[0].as_str() == Some("*"));
        let is_alike = self.effect == other.effect
            && (&self.sid, &other.sid) == (&None, &None)
            && self.condition == other.condition
            && self.negated == other.negated
            && is_star(self) == is_star(other);
        let is_same = |a: &Set, b: &Set| a.len() == b.len() && a.keys().all(|k| b.contains_key(k));
        let mut differing = (0..3).filter(|at| !is_same(&self.sets[*at], &other.sets[*at]));
        // All but one set, together with all but another, is not all but both.
        if !is_alike || differing.next().is_some_and(|at| self.negated[at]) || differing.count() > 0
        {
            return None;
        }
        let mut merged = self.clone();
        merged.sets.iter_mut().zip(other.sets.clone()).for_each(|(set, more)| set.extend(more));
        Some(merged)
    }

    /// About how long it will be once deployed. The sums decide which policy a statement lands in.
    fn size(&self, arn_size: usize) -> usize {
        let list = |key: &str, set: &Set, unknown: usize| match set.len() {
            0 => 0,
            _ => {
                let items = set.values().map(|value| value.as_str().map_or(unknown, str::len) + 3);
                key.len() + 5 + items.sum::<usize>()
            }
        };
        let [actions, resources, principals] = &self.sets;
        let [action_key, resource_key, _] = self.keys();
        r#""Effect": "","#.len()
            + self.effect.len()
            + list(action_key, actions, ACTION_SIZE)
            + list(resource_key, resources, arn_size)
            + principals.len() * arn_size
            + self.condition.print(0).len()
    }

    fn keys(&self) -> [&'static str; 3] {
        const KEYS: [[&str; 2]; 3] =
            [["Action", "NotAction"], ["Resource", "NotResource"], ["Principal", "NotPrincipal"]];
        [0, 1, 2].map(|at| KEYS[at][usize::from(self.negated[at])])
    }

    fn render(self, is_sorted: bool) -> Json {
        let [action_key, resource_key, principal_key] = self.keys();
        let list = |values: Vec<Json>| match values.len() {
            2.. if is_sorted => Token::Sorted(values.into()).into(),
            _ => Json::one_or_list(values),
        };
        let [actions, resources, pairs] = self.sets.map(|set| Vec::from_iter(set.into_values()));
        let mut principals = BTreeMap::<_, Vec<_>>::new();
        for pair in &pairs {
            principals.entry(pair[0].as_str().unwrap_or("")).or_default().push(pair[1].clone());
        }
        let principal = match principals.keys().next() {
            None => Json::ABSENT,
            Some(&"*") => "*".into(),
            _ => Json::object(principals.into_iter().map(|(key, values)| (key, list(values)))),
        };
        json!({
            action_key: list(actions),
            "Condition": self.condition.entries().next().is_some().then_some(&self.condition),
            "Effect": self.effect,
            principal_key: principal,
            resource_key: list(resources),
            "Sid": self.sid,
        })
    }
}

fn arn_size(scope: &Scope) -> usize {
    let given = scope.context(flags::ARN_SIZE_ESTIMATE).and_then(|size| size.as_i64());
    given.and_then(|size| u16::try_from(size).ok()).map_or(ARN_SIZE, usize::from)
}

/// Drops repetitions and, if the context asks for it, merges rules up to `largest` in size.
fn condense(scope: &Scope, statements: Vec<Statement>, largest: usize) -> Vec<Rule> {
    let mut rules: Vec<_> = statements.into_iter().map(|each| Rule::new(scope, each)).collect();
    if rules.len() < 2 {
        return rules;
    }
    let mut seen = HashSet::new();
    rules.retain(|rule| seen.insert(rule.identity()));
    if rules.len() > MAX_STATEMENTS {
        scope.error(format!("its policy has over {MAX_STATEMENTS} statements; use wildcards"));
        return Vec::new();
    }
    let arn_size = arn_size(scope);
    let mut is_shrinking = scope.flag(flags::MINIMIZE_POLICIES);
    while is_shrinking {
        let before = rules.len();
        let mut waiting = std::collections::VecDeque::from(std::mem::take(&mut rules));
        while let Some(mut rule) = waiting.pop_front() {
            waiting.retain(|other| {
                let merged = rule.merged(other).filter(|merged| merged.size(arn_size) <= largest);
                merged.map(|merged| rule = merged).is_none()
            });
            rules.push(rule);
        }
        is_shrinking = rules.len() < before;
    }
    rules
}

/// `numbered` gives each statement without a name its place as one, as SNS demands.
fn render(scope: &Scope, rules: Vec<Rule>, numbered: bool) -> Json {
    let is_sorted = scope.flag(flags::MINIMIZE_POLICIES);
    let statements = rules.into_iter().enumerate().map(|(index, mut rule)| {
        rule.sid = rule.sid.or_else(|| numbered.then(|| index.to_string()));
        rule.render(is_sorted)
    });
    json!({ "Statement": Json::list(statements), "Version": "2012-10-17" })
}
