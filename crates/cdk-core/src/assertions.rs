//! Assertions on a synthesized template, for an app's unit tests, like `aws-cdk-lib/assertions`.
//! They need no CLI and write no file.
//!
//! A pattern is JSON. An object matches any object that has at least its keys, at any depth. A list
//! matches a list of the same length, item by item. For other matches, use [`any`], [`absent`] and
//! [`containing`]. An attribute of a handle, such as `queue.arn()`, matches the `Ref` or
//! `Fn::GetAtt` that the template has for it.
//!
//! ```
//! use kumiki_cdk::assertions::{Template, absent, any};
//! use kumiki_cdk::{prelude::*, sqs};
//!
//! let app = App::new();
//! let stack = app.add("Main", Stack::new());
//! let failed = stack.add("Failed", sqs::Queue::new());
//! stack.add("Jobs", sqs::Queue::new().dead_letter_queue(&failed, 3));
//!
//! Template::of(&stack).has_count("AWS::SQS::Queue", 2).has_properties(
//!     "AWS::SQS::Queue",
//!     json!({
//!         "RedrivePolicy": { "deadLetterTargetArn": any(), "maxReceiveCount": 3 },
//!         "QueueName": absent(),
//!     }),
//! );
//! ```

use std::fmt;
use std::panic::AssertUnwindSafe;

use crate::{Error, Json, Scope, json, synth};

const ANY: &str = "$any";
const ABSENT: &str = "$absent";
const CONTAINING: &str = "$containing";

/// Matches any value that is present, like `Match.anyValue()`.
pub fn any() -> Json {
    Json::call(ANY, true)
}

/// Matches only if the key is absent, like `Match.absent()`.
pub fn absent() -> Json {
    Json::call(ABSENT, true)
}

/// Matches a list in which each of these patterns matches some item.
pub fn containing<P: Into<Json>>(patterns: impl IntoIterator<Item = P>) -> Json {
    Json::call(CONTAINING, Json::list(patterns))
}

/// The synthesized template of one stack. Its `has_*` methods can be chained, and on failure they
/// panic and show the closest mismatch.
pub struct Template(Json, AssertUnwindSafe<Scope>);

impl Clone for Template {
    fn clone(&self) -> Self {
        Self(self.0.clone(), AssertUnwindSafe(self.1.clone()))
    }
}

impl fmt::Debug for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Template").field(&self.0).finish()
    }
}

impl Template {
    /// Synthesizes the app and returns the template of the stack that contains this construct, like
    /// `Template.fromStack`. The app cannot be changed afterwards.
    ///
    /// # Panics
    ///
    /// If synthesis fails.
    #[track_caller]
    pub fn of(stack: &Scope) -> Self {
        match Self::try_of(stack) {
            Ok(template) => template,
            Err(error) => panic!("the app cannot be synthesized:\n{error}"),
        }
    }

    /// Like [`of`](Self::of), but returns the errors, for a test that expects synthesis to fail.
    pub fn try_of(stack: &Scope) -> Result<Self, Error> {
        let templates = synth::synthesize(stack)?;
        let template = stack.read()[stack.node].stack.and_then(|stack| templates.get(&stack));
        let outside = || Error::general(format!("{:?} is not in a stack", stack.path()));
        Ok(Self(template.ok_or_else(outside)?.json.clone(), AssertUnwindSafe(stack.clone())))
    }

    /// The whole template.
    pub fn json(&self) -> &Json {
        &self.0
    }

    /// The resources of this type, each with its logical id.
    pub fn resources(&self, resource_type: &str) -> Vec<(&str, &Json)> {
        let all = self.0["Resources"].entries();
        all.filter(|(_, resource)| resource["Type"].as_str() == Some(resource_type)).collect()
    }

    /// Asserts that there are exactly this many resources of the type.
    #[track_caller]
    pub fn has_count(&self, resource_type: &str, count: usize) -> &Self {
        let ids: Vec<_> = self.resources(resource_type).into_iter().map(|(id, _)| id).collect();
        assert!(ids.len() == count, "expected {count} of {resource_type}, and found {ids:?}");
        self
    }

    /// Asserts that some resource of the type has matching properties.
    #[track_caller]
    pub fn has_properties(&self, resource_type: &str, pattern: Json) -> &Self {
        self.has_resource(resource_type, json!({ "Properties": pattern }))
    }

    /// Asserts that some resource of the type matches. The pattern covers the whole resource,
    /// including attributes such as `DeletionPolicy`.
    #[track_caller]
    pub fn has_resource(&self, resource_type: &str, pattern: Json) -> &Self {
        let with_properties = |(id, resource): (&str, &Json)| {
            let mut resource = resource.clone();
            resource.make_map().slot("Properties").make_map();
            (id.to_owned(), resource)
        };
        let candidates = self.resources(resource_type).into_iter().map(with_properties);
        assert_any(resource_type, candidates, &self.1.resolve(pattern));
        self
    }

    /// Asserts that the output with this logical id matches.
    #[track_caller]
    pub fn has_output(&self, logical_id: &str, pattern: Json) -> &Self {
        self.has_entry("Outputs", logical_id, &pattern)
    }

    /// Asserts that the parameter with this logical id matches.
    #[track_caller]
    pub fn has_parameter(&self, logical_id: &str, pattern: Json) -> &Self {
        self.has_entry("Parameters", logical_id, &pattern)
    }

    #[track_caller]
    fn has_entry(&self, section: &str, id: &str, pattern: &Json) -> &Self {
        let found = self.0[section].get(id).map(|entry| (id.to_owned(), entry.clone()));
        assert_any(&format!("{section}.{id}"), found.into_iter(), &self.1.resolve(pattern));
        self
    }
}

#[track_caller]
fn assert_any(what: &str, candidates: impl Iterator<Item = (String, Json)>, pattern: &Json) {
    let judged = candidates.map(|(id, value)| (mismatches(&id, pattern, Some(&value)), value));
    match judged.min_by_key(|(mismatches, _)| mismatches.len()) {
        None => panic!("the template has no {what}"),
        Some((mismatches, _)) if mismatches.is_empty() => {}
        Some((mismatches, value)) => {
            panic!("no {what} matches. The closest:\n  {}\n{value:#}", mismatches.join("\n  "))
        }
    }
}

fn mismatches(path: &str, pattern: &Json, found: Option<&Json>) -> Vec<String> {
    let unless = |is_match: bool, wanted: &dyn fmt::Display| {
        let found = || found.map_or("nothing".to_owned(), Json::to_string);
        Vec::from_iter((!is_match).then(|| format!("{path}: expected {wanted}, found {}", found())))
    };
    let items = found.and_then(Json::as_list);
    if pattern.get(ANY).is_some() {
        unless(found.is_some(), &"a value")
    } else if pattern.get(ABSENT).is_some() {
        unless(found.is_none(), &"nothing")
    } else if let Some(patterns) = pattern.get(CONTAINING) {
        let is_in = |items: &[Json], pattern| {
            items.iter().any(|item| mismatches("", pattern, Some(item)).is_empty())
        };
        let is_match = items.is_some_and(|all| patterns.items().iter().all(|p| is_in(all, p)));
        unless(is_match, &format!("a list containing {patterns}"))
    } else if let (Some(wanted), Some(map)) = (pattern.as_map(), found.and_then(Json::as_map)) {
        let below = |(key, part)| mismatches(&format!("{path}.{key}"), part, map.get(key));
        wanted.iter().flat_map(below).collect()
    } else if let (Some(wanted), Some(items)) = (pattern.as_list(), items)
        && wanted.len() == items.len()
    {
        let below = |at: usize| mismatches(&format!("{path}[{at}]"), &wanted[at], items.get(at));
        (0..items.len()).flat_map(below).collect()
    } else {
        unless(found == Some(pattern), pattern)
    }
}
