//! The rules by which ECR deletes old images.

use crate::author::{Validate, setters};
use crate::properties::unless_empty;
use crate::{Json, Scope, json};

const MAX_WILDCARDS: usize = 4;

#[derive(Clone, Copy, Debug)]
enum Limit {
    Count(u32),
    Days(u32),
}

/// A lifecycle rule, which deletes images from a repository. It applies to all images, unless you
/// limit it to some tags or to untagged images. A repository can have only one rule for all images,
/// which comes last.
#[derive(Clone, Debug)]
#[must_use]
pub struct LifecycleRule {
    limit: Limit,
    prefixes: Vec<String>,
    patterns: Vec<String>,
    untagged: Option<bool>,
    priority: Option<u32>,
    description: Option<String>,
}

impl LifecycleRule {
    /// Deletes all but this many of the newest images.
    pub fn keep_last(count: u32) -> Self {
        Self::of(Limit::Count(count))
    }

    /// Deletes images this many days after they were pushed.
    pub fn expire_after_days(days: u32) -> Self {
        Self::of(Limit::Days(days))
    }

    fn of(limit: Limit) -> Self {
        let (prefixes, patterns) = Default::default();
        Self { limit, prefixes, patterns, untagged: None, priority: None, description: None }
    }

    setters! {
        /// Whether it applies only to untagged images.
        untagged: bool;
        /// Its place among the rules, the lowest first. Rules without one follow in their order.
        priority: u32;
        /// Its description.
        description: Into<String>;
    }

    /// Limits it to images that have a tag with this prefix.
    pub fn tag_prefix(mut self, prefix: impl Into<String>) -> Self {
        self.prefixes.push(prefix.into());
        self
    }

    /// Limits it to images with a tag that matches this pattern, in which `*` is any text.
    pub fn tag_pattern(mut self, pattern: impl Into<String>) -> Self {
        self.patterns.push(pattern.into());
        self
    }

    fn status(&self) -> &'static str {
        match self.untagged {
            Some(true) => "untagged",
            _ if self.prefixes.is_empty() && self.patterns.is_empty() => "any",
            _ => "tagged",
        }
    }

    fn render(&self, scope: &Scope, priority: u32) -> Json {
        let kinds =
            [self.untagged == Some(true), !self.prefixes.is_empty(), !self.patterns.is_empty()];
        if kinds.into_iter().filter(|is_used| *is_used).count() > 1 {
            scope.error("a lifecycle rule takes one of `untagged`, `tag_prefix` and `tag_pattern`");
        }
        for pattern in self.patterns.iter().filter(|it| it.matches('*').count() > MAX_WILDCARDS) {
            scope.error(format!("the pattern {pattern:?} has more than {MAX_WILDCARDS} wildcards"));
        }
        for text in self.prefixes.iter().chain(&self.patterns).chain(&self.description) {
            scope.check_literal("the text of a lifecycle rule", text);
        }
        let (kind, number, unit) = match self.limit {
            Limit::Count(count) => ("imageCountMoreThan", count, None),
            Limit::Days(days) => ("sinceImagePushed", days, Some("days")),
        };
        if number == 0 || priority == 0 {
            scope.error("the limit and the priority of a lifecycle rule must be at least 1");
        }
        json!({
            "rulePriority": priority,
            "description": self.description.as_ref(),
            "selection": {
                "tagStatus": self.status(),
                "tagPrefixList": unless_empty(&self.prefixes),
                "tagPatternList": unless_empty(&self.patterns),
                "countType": kind,
                "countNumber": number,
                "countUnit": unit,
            },
            "action": { "type": "expire" },
        })
    }
}

/// The policy that these rules make.
pub(super) fn policy(scope: &Scope, rules: &[LifecycleRule]) -> Json {
    let is_general = |rule: &LifecycleRule| rule.status() == "any";
    let mut rules = rules.to_vec();
    rules.sort_by_key(|rule| (is_general(rule), rule.priority.is_none()));
    if rules.iter().filter(|rule| is_general(rule)).count() > 1 {
        scope.error("only one lifecycle rule can be about all images; narrow the others");
    }
    let mut taken: Vec<u32> = Vec::new();
    let rendered = rules.iter().map(|rule| {
        let next = taken.iter().max().map_or(1, |last| last.saturating_add(1));
        let priority = rule.priority.unwrap_or(next);
        if taken.contains(&priority) {
            scope.error(format!("two lifecycle rules have the priority {priority}"));
        }
        let has_unnumbered = || rules.iter().any(|other| other.priority.is_none());
        if is_general(rule) && rule.priority.is_some() && (priority < next || has_unnumbered()) {
            scope.error("the lifecycle rule about all images comes last; give it no priority");
        }
        taken.push(priority);
        rule.render(scope, priority)
    });
    json!({ "rules": Json::list(rendered) })
}
