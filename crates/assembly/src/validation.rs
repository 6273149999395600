//! What the app's own checks found: annotations, and the report of validation plugins.
//!
//! The app is told not to fail on these, so that only the selected stacks count.

use std::collections::HashSet;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use crate::constructs::declared_at;
use crate::error::{Error, read_json};
use crate::manifest::as_text;
use crate::trace::{is_in_synthesis, user_location};
use crate::{Assembly, Stack, schema};

/// Lies in the root assembly, and covers its stages too.
pub const VALIDATION_REPORT_FILE: &str = "validation-report.json";

/// The plugin under which newer libraries copy annotations into the report.
const ANNOTATIONS: &str = "Construct Annotations";

/// Ordered from the gravest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Fatal,
    Error,
    Warning,
    Info,
    /// A level of the plugin's own; see [`Finding::custom_severity`].
    #[serde(other)]
    Custom,
}

/// One rule broken by one construct.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub severity: Severity,
    pub custom_severity: Option<String>,
    pub message: String,
    /// The plugin that reported it; `None` for an annotation.
    pub plugin: Option<String>,
    /// The rule's id, as the app would acknowledge it.
    pub rule: Option<String>,
    pub suggested_fix: Option<String>,
    pub construct_path: Option<String>,
    pub logical_id: Option<String>,
    /// `file:line[:column]` in the user's code.
    pub source: Option<String>,
}

impl Finding {
    /// A finding with nothing but its words.
    pub fn new(severity: Severity, text: &str) -> Self {
        let (message, rule) = split_acknowledgement(text);
        Self {
            severity,
            custom_severity: None,
            message,
            plugin: None,
            rule,
            suggested_fix: None,
            construct_path: None,
            logical_id: None,
            source: None,
        }
    }
}

/// The findings about some stacks, gravest first.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub findings: Vec<Finding>,
    /// Whether there is an error annotation, or a plugin concluded that the stacks fail.
    pub failed: bool,
}

impl Report {
    pub fn has_warnings(&self) -> bool {
        self.findings.iter().any(|finding| finding.severity == Severity::Warning)
    }

    fn add_plugin(&mut self, plugin: &PluginReport, ids: &HashSet<&str>) {
        let before = self.findings.len();
        for violation in &plugin.violations {
            if violation.violating_constructs.is_empty() {
                self.findings.push(violation.finding(plugin, &Violator::default()));
            }
            let relevant = violation.violating_constructs.iter().filter(|c| c.is_within(ids));
            self.findings.extend(relevant.map(|construct| violation.finding(plugin, construct)));
        }
        if plugin.conclusion != "failure" {
            return;
        }
        self.failed |= self.findings.len() > before;
        // A plugin that crashed has checked nothing, which should not pass in silence.
        if let Some(error) = plugin.metadata.get("error").filter(|_| plugin.violations.is_empty()) {
            let text = format!("The plugin failed, so it checked nothing: {}", as_text(error));
            let plugin = Some(plugin.plugin_name.clone());
            self.findings.push(Finding { plugin, ..Finding::new(Severity::Warning, &text) });
        }
    }

    fn add_annotations(&mut self, stack: &Stack) -> Result<(), Error> {
        let metadata = stack.metadata()?;
        for (path, entries) in metadata {
            for entry in entries {
                let severity = match entry.kind() {
                    "aws:cdk:error" => Severity::Error,
                    "aws:cdk:warning" => Severity::Warning,
                    "aws:cdk:info" => Severity::Info,
                    _ => continue,
                };
                self.failed |= severity == Severity::Error;
                self.findings.push(Finding {
                    construct_path: Some(path.trim_start_matches('/').to_owned()),
                    source: match entry.trace().any(is_in_synthesis) {
                        // An aspect added it, and the user's line is only what began the synthesis.
                        true => declared_at(metadata, path),
                        false => user_location(entry.trace()),
                    },
                    ..Finding::new(severity, &as_text(entry.data()))
                });
            }
        }
        Ok(())
    }
}

impl Assembly {
    /// The findings that concern `stacks`, or no stack in particular.
    pub fn validate(&self, stacks: &[Arc<Stack>]) -> Result<Report, Error> {
        let plugins = self.plugin_reports()?;
        let ids = stacks.iter().map(|stack| stack.id.as_str()).collect();
        let mut report = Report::default();
        for plugin in &plugins {
            report.add_plugin(plugin, &ids);
        }
        if !plugins.iter().any(|plugin| plugin.plugin_name == ANNOTATIONS) {
            let mut seen = HashSet::new();
            for stack in stacks.iter().filter(|stack| seen.insert(&stack.id)) {
                report.add_annotations(stack)?;
            }
        }
        report.findings.sort_by_key(|finding| finding.severity);
        Ok(report)
    }

    fn plugin_reports(&self) -> Result<Vec<PluginReport>, Error> {
        let file = self.directory().join(VALIDATION_REPORT_FILE);
        if !file.exists() {
            return Ok(Vec::new());
        }
        let contents: ReportFile = read_json(&file)?;
        schema::check(&file, &contents.version, schema::VALIDATION_REPORT)?;
        Ok(contents.plugin_reports)
    }
}

/// Splits `text [ack: id]` into the text and the id.
fn split_acknowledgement(text: &str) -> (String, Option<String>) {
    let tagged = text.trim_end().strip_suffix(']').and_then(|rest| rest.rsplit_once("[ack: "));
    match tagged {
        Some((message, id)) => (message.trim_end().to_owned(), Some(id.to_owned())),
        None => (text.to_owned(), None),
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ReportFile {
    version: String,
    plugin_reports: Vec<PluginReport>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PluginReport {
    plugin_name: String,
    conclusion: String,
    #[serde(default)]
    metadata: Value,
    violations: Vec<Violation>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Violation {
    rule_name: String,
    description: String,
    suggested_fix: Option<String>,
    severity: Severity,
    custom_severity: Option<String>,
    violating_constructs: Vec<Violator>,
}

impl Violation {
    fn finding(&self, plugin: &PluginReport, construct: &Violator) -> Finding {
        let plugin = Some(plugin.plugin_name.clone()).filter(|name| name != ANNOTATIONS);
        let rule = if self.rule_name.contains("::") {
            self.rule_name.clone()
        } else {
            format!("{}::{}", plugin.as_deref().unwrap_or("Annotation"), self.rule_name)
        };
        let resource = &construct.cloud_formation_resource;
        Finding {
            custom_severity: self.custom_severity.clone(),
            plugin,
            rule: Some(rule.replace(' ', "-")),
            suggested_fix: self.suggested_fix.clone(),
            construct_path: construct.construct_path.clone().filter(|path| !path.is_empty()),
            logical_id: resource["logicalId"].as_str().map(str::to_owned),
            source: user_location(construct.stack_traces.iter().flat_map(|trace| trace.lines())),
            ..Finding::new(self.severity, &self.description)
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Violator {
    construct_path: Option<String>,
    cloud_formation_resource: Value,
    stack_traces: Vec<String>,
}

impl Violator {
    fn is_within(&self, stack_ids: &HashSet<&str>) -> bool {
        let path = self.construct_path.as_deref().unwrap_or_default();
        let mut ancestors = path.match_indices('/').map(|(slash, _)| &path[..slash]).chain([path]);
        path.is_empty() || ancestors.any(|ancestor| stack_ids.contains(ancestor))
    }
}
