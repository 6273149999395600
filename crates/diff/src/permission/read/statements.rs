//! Reads policy documents and their statements.

use kumiki_policy::{AccountMeans, Part, Principal, Test, Text};
use kumiki_template::{entries, intrinsic};
use serde_json::{Map, Value};

use super::{Guard, Reader, is_plain_object, items, list, variants};
use crate::embedded::embedded_json;
use crate::permission::model::{Effect, Party, Uncertainty};
use crate::permission::resolve::shown;
use crate::permission::{Grant, NEGATED};

/// The policy language that has variables.
const VERSION: &str = "2012-10-17";
/// Services whose resources have nothing below their ARN, so that in their policies it means `*`.
const ONE_ARN: [&str; 5] = ["sqs", "sns", "kms", "secretsmanager", "events"];

/// What a policy is attached to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Attached {
    Identity,
    Resource,
    /// A resource, by properties that stand for a statement. Each key of the `Condition` is a
    /// property that must be matched.
    Permission,
}

/// A statement's `Action`, `Resource` or `Principal`, in the form that it is written in.
struct Element<'a> {
    /// Each with its kind, for a principal that has one.
    items: Vec<(Option<&'a str>, &'a Value)>,
    negated: bool,
}

impl<'a> Element<'a> {
    fn of(statement: &'a Value, name: &str) -> Option<Self> {
        let negative = statement.get(format!("Not{name}"));
        let value = statement.get(name).or(negative)?;
        let mut items = Vec::new();
        for item in list(value) {
            match is_plain_object(item) {
                true => items.extend(entries(item).iter().flat_map(|(kind, names)| {
                    list(names).into_iter().map(|name| (Some(kind.as_str()), name))
                })),
                false => items.push((None, item)),
            }
        }
        Some(Self { items, negated: statement.get(name).is_none() })
    }

    fn values(&self) -> impl Iterator<Item = &'a Value> {
        self.items.iter().map(|(_, value)| *value)
    }

    fn shown(&self) -> Vec<String> {
        let not = if self.negated { NEGATED } else { "" };
        let show = |(kind, value): &(Option<&str>, &Value)| match kind {
            Some(kind) => format!("{not}{kind}:{}", shown(value)),
            None => format!("{not}{}", shown(value)),
        };
        self.items.iter().map(show).collect()
    }

    fn signed(&self, test: Test) -> Test {
        if self.negated { test.negated() } else { test }
    }
}

pub(super) fn is_statement(value: &Value) -> bool {
    value.get("Effect").is_some()
        && ["Action", "NotAction", "Principal", "Resource"].iter().any(|it| value.get(it).is_some())
}

/// Whether the value has the shape of an IAM policy. Data protection policies, and WAF's rules,
/// have a `Statement` too, but no `Effect`.
pub(super) fn is_document(value: &Value) -> bool {
    let Some(statements) = value.get("Statement") else { return false };
    let statements = items(statements, &Guard::new());
    statements.iter().any(|(statement, _)| statement.get("Effect").is_some())
        || (value["Version"] == VERSION && statements.iter().all(|(it, _)| !is_plain_object(it)))
}

impl Reader<'_> {
    /// Reads a value that is known to be a policy, as an object or as text.
    pub(super) fn document(&mut self, party: &Party, to: Attached, value: &Value, guard: &Guard) {
        for (document, guard) in items(value, guard) {
            if !is_plain_object(document) {
                for (text, guard) in variants(document, &guard) {
                    match embedded_json(&text).filter(|it| intrinsic(it).is_none()) {
                        Some(parsed) => self.document(party, to, &parsed, &guard),
                        None if text == "" => {}
                        None => self.unreadable(party, &text, &guard),
                    }
                }
            } else if let Some(wrapped) = document.get("PolicyDocument") {
                self.document(party, to, wrapped, &guard);
            } else {
                let statements =
                    if is_statement(document) { document } else { &document["Statement"] };
                for (statement, guard) in items(statements, &guard) {
                    for (statement, guard) in variants(statement, &guard) {
                        self.statement(
                            party,
                            to,
                            &statement,
                            document["Version"] == VERSION,
                            &guard,
                        );
                    }
                }
            }
        }
    }

    fn statement(
        &mut self,
        party: &Party,
        to: Attached,
        statement: &Value,
        has_variables: bool,
        guard: &Guard,
    ) {
        let effect = match statement["Effect"].as_str().filter(|_| is_plain_object(statement)) {
            Some("Allow") => Effect::Allow,
            Some("Deny") => Effect::Deny,
            _ => return self.unreadable(party, statement, guard),
        };
        let texts = |values: Vec<&Value>| -> Vec<Text> {
            let texts = self.texts(values).into_iter();
            texts.map(|text| if has_variables { text.with_variables() } else { text }).collect()
        };
        let elements = ["Action", "Resource", "Principal"].map(|name| Element::of(statement, name));
        let [actions, resources, principals] = &elements;

        let mut tests = self.conditions(&statement["Condition"], to, &texts);
        tests.extend(actions.as_ref().map(|it| it.signed(Test::actions(&self.texts(it.values())))));
        let everything = Test::resources(&["*".into()]);
        tests.push(resources.as_ref().map_or(everything, |element| {
            let mut texts = texts(element.values().collect());
            if let Some(arn) = self.only_arn(party).filter(|_| to != Attached::Identity) {
                texts.iter_mut().filter(|it| **it == arn).for_each(|it| *it = "*".into());
            }
            element.signed(Test::resources(&texts))
        }));
        tests.extend(principals.as_ref().map(|it| it.signed(self.principals(it, effect))));

        let mut divisible = elements.each_ref().map(|it| it.as_ref().is_some_and(|it| !it.negated));
        let mut lists =
            elements.each_ref().map(|it| it.iter().flat_map(Element::shown).collect::<Vec<_>>());
        let (implied, name) = match to {
            Attached::Identity => (2, format!("AWS:{}", party.label)),
            _ => (1, party.label.clone()),
        };
        if !party.label.is_empty() && (lists[implied].is_empty() || lists[implied] == ["*"]) {
            (lists[implied], divisible[implied]) = (vec![name], false);
        } else if to == Attached::Resource && self.is_one_of_several() {
            // The same statement may be on several holders, so the report must tell which.
            lists[1]
                .iter_mut()
                .filter(|it| !it.contains(party.label.trim_end_matches('}')))
                .for_each(|it| {
                    *it += &format!(" (on {})", party.label);
                });
        }
        let [actions, resources, principals] = lists;
        let grant = Grant::Statement {
            sid: statement.get("Sid").map(shown),
            effect: format!("{effect:?}"),
            actions,
            resources,
            principals,
            condition: statement.get("Condition").map(|block| readable(block).to_string()),
        };
        let mut entry = self.entry(effect, tests, grant, statement, guard);
        entry.divisible = divisible;
        let mut values = elements.iter().flatten().flat_map(Element::values);
        let unknown = values.find(|value| {
            self.resolver.text(value).parts().iter().any(|it| matches!(it, Part::Unknown(_)))
        });
        entry.uncertainty = entry.uncertainty.or(unknown.map(|value| {
            Uncertainty::WhenEdited(format!("{} is not known before the deploy", shown(value)))
        }));
        self.add(party, entry);
    }

    fn is_one_of_several(&self) -> bool {
        matches!(self.kind(), "SQS::QueuePolicy" | "SNS::TopicPolicy" | "Organizations::Policy")
    }

    /// The ARN of the holder, if that is the only resource that its policy can be about.
    fn only_arn(&self, party: &Party) -> Option<Text> {
        let arn = self.resolver.arn(party.owner.as_deref()?)?;
        let service = arn.split(4, ':').swap_remove(2);
        ONE_ARN.contains(&service.literal()?).then_some(arn)
    }

    fn principals(&self, element: &Element<'_>, effect: Effect) -> Test {
        let own_account = &self.resolver.pseudo_parameter("AWS::AccountId");
        let principal = |(kind, value): &(Option<&str>, &Value)| {
            let mut name = self.resolver.text(value);
            let is_service = name.literal().is_some_and(|it| it.contains(".amazonaws.com"));
            let kind = kind.unwrap_or(if is_service { "Service" } else { "AWS" }).to_owned();
            if name == *own_account {
                name = "arn:aws:iam::".into();
                name.append(own_account.clone());
                name.append(":root".into());
            }
            Principal { kind, name }
        };
        let means = match (element.negated, effect) {
            (true, _) => AccountMeans::Root,
            (false, Effect::Allow) => AccountMeans::Delegates { own_account },
            (false, Effect::Deny) => AccountMeans::Everyone,
        };
        Test::principals(&element.items.iter().map(principal).collect::<Vec<_>>(), means)
    }

    fn conditions(
        &self,
        block: &Value,
        to: Attached,
        texts: &impl Fn(Vec<&Value>) -> Vec<Text>,
    ) -> Vec<Test> {
        let unknown = |operator: &str, value: &Value| {
            Test::unknown(&format!("{operator} {}", self.resolver.label(value)))
        };
        if !block.is_null() && !is_plain_object(block) {
            return vec![unknown("Condition", block)];
        }
        let mut tests = Vec::new();
        for (name, value) in entries(block) {
            if to == Attached::Permission {
                let operator = if name == "SourceArn" { "ArnLike" } else { "StringEquals" };
                tests.push(Test::condition(operator, &name.as_str().into(), &texts(vec![value])));
            } else if is_plain_object(value) {
                tests.extend(entries(value).iter().map(|(key, values)| {
                    let key = self.resolver.text(&key.as_str().into());
                    Test::condition(name, &key, &texts(list(values)))
                }));
            } else {
                tests.push(unknown(name, value));
            }
        }
        tests
    }
}

/// A condition block with its keys sorted and its references as text.
fn readable(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(readable).collect(),
        Value::Object(object) if intrinsic(value).is_none() => {
            let mut object: Map<_, _> =
                object.iter().map(|(key, it)| (key.clone(), readable(it))).collect();
            object.sort_keys();
            Value::Object(object)
        }
        _ => Value::String(shown(value)),
    }
}
