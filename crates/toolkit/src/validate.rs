//! `validate`: the app's own findings, and what CloudFormation says of each template.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::Result;
use kumiki_assembly::{Finding, Severity, Stack};
use kumiki_deploy::{Access, Deployer, Error, Plan, Request};
use kumiki_template::{ANY_NAME, Reference, conditional, dependencies, entries, transforms};
use serde_json::Value;

use crate::{AT_ONCE, Event, Notice, Selection, Toolkit};

/// What came of a validation whose findings have been reported.
pub struct Validated {
    pub has_failed: bool,
    pub findings: usize,
    /// How many stacks CloudFormation could not be asked about.
    pub unchecked: usize,
}

impl Toolkit {
    /// With `online`, makes a change set of that request for each stack, and deletes it again.
    pub async fn check(
        &self,
        selection: Selection<'_>,
        online: Option<&Request>,
    ) -> Result<Validated> {
        let assembly = self.synthesize(selection.bundling()).await?;
        let stacks = self.select(&assembly, selection)?;
        let mut report = assembly.validate(&stacks)?;
        let (mut fatal, mut unchecked) = (Vec::new(), 0);
        for stack in &stacks {
            fatal.extend(dangling_references(stack)?);
        }
        if let Some(request) = online.filter(|_| fatal.is_empty()) {
            self.warn_of_unused_parameters(&request.parameters, &stacks)?;
            let deployer = self.deployer(self.publishing());
            let work = self.ask_cloudformation(&deployer, &stacks, request);
            (fatal, unchecked) = self.guarded(&deployer, work).await?;
        }

        report.failed |= !fatal.is_empty();
        report.findings.splice(0..0, fatal);
        report.findings.iter().for_each(|finding| self.host.emit(Event::Finding(finding)));
        let is_doubtful = report.has_warnings() || unchecked > 0;
        let has_failed = report.failed || (self.project.strict && is_doubtful);
        Ok(Validated { has_failed, findings: report.findings.len(), unchecked })
    }

    /// Its objections, and how many stacks it could not be asked about.
    async fn ask_cloudformation(
        &self,
        deployer: &Deployer,
        stacks: &[Arc<Stack>],
        request: &Request,
    ) -> Result<(Vec<Finding>, usize)> {
        let request = &Request { access: Access::Read, ..request.clone() };
        let preview = async |_: &Deployer, stack: &Arc<Stack>| {
            let mut plan = deployer.plan(stack, request).await?;
            deployer.preview(&mut plan, request).await?;
            Ok(plan)
        };
        let (mut findings, mut unchecked, mut plans) = (Vec::new(), 0, Vec::<Plan>::new());
        for (stack, previewed) in self.each(stacks, AT_ONCE, preview).await {
            match previewed.map_err(|cause| (objections(&stack, &cause), cause)) {
                Ok(plan) => plans.push(plan),
                Err((found, cause)) if found.is_empty() => {
                    unchecked += 1;
                    self.notice(Notice::NotValidatedOnline { stack: &stack, cause: &cause });
                }
                Err((found, _)) => findings.extend(found),
            }
        }
        deployer.foresee(&mut plans, request).await?;
        for Plan { stack, diff, .. } in &plans {
            let certain = diff.failures.iter().filter(|failure| failure.certain);
            findings.extend(certain.map(|it| about(stack, &it.resource, &it.reason.to_string())));
        }
        Ok((findings, unchecked))
    }
}

/// Nothing, if the error says nothing about the template.
fn objections(stack: &Stack, error: &Error) -> Vec<Finding> {
    // The stack that it imports from may simply not be deployed yet.
    if error.to_string().contains("No export named") && !stack.dependencies.is_empty() {
        return Vec::new();
    }
    let found = match error {
        Error::ChangeSet { reason, causes } if causes.is_empty() => vec![about(stack, "", reason)],
        Error::ChangeSet { causes, .. } => {
            let finding = |cause: &kumiki_deploy::Cause| {
                let evidence: String = cause.evidence.iter().map(ToString::to_string).collect();
                let own = about(stack, &cause.logical_id, &format!("{}{evidence}", cause.reason));
                let construct_path = Some(cause.name.clone()).filter(|name| !name.is_empty());
                Finding { construct_path, source: cause.source.clone(), ..own }
            };
            causes.iter().map(finding).collect()
        }
        // CloudFormation gives this code for a stack that is busy too.
        Error::Aws(error)
            if error.code() == "ValidationError" && !names_a_state(error.message()) =>
        {
            vec![about(stack, "", error.message())]
        }
        _ => Vec::new(),
    };
    found.into_iter().map(|it| Finding { plugin: Some("CloudFormation".into()), ..it }).collect()
}

/// Whether it says something like `is in UPDATE_IN_PROGRESS state`.
fn names_a_state(message: &str) -> bool {
    let endings = ["_IN_PROGRESS", "_FAILED", "_COMPLETE"];
    endings.iter().any(|ending| message.contains(&format!("{ending} state")))
}

/// References to what the template does not declare. A transform could add that.
fn dangling_references(stack: &Stack) -> Result<Vec<Finding>> {
    let template = stack.template()?;
    let mut findings = Vec::new();
    if !transforms(template).is_empty() {
        return Ok(findings);
    }
    let definitions = ["Conditions", "Resources", "Outputs"]
        .into_iter()
        .flat_map(|section| entries(&template[section]).iter().map(move |it| (section, it)));
    for (section, (id, definition)) in definitions {
        let mut missing = BTreeSet::new();
        // A resource's property may be called `Condition` too.
        let is_condition = |name: &str| {
            section == "Conditions"
                || definition["Condition"] == name
                || chooses_by(definition, name)
        };
        let mut visit = |reference| {
            let (kind, name, sections): (_, _, &[&str]) = match reference {
                Reference::Name(name) => {
                    ("resource or parameter", name, &["Resources", "Parameters"])
                }
                Reference::Attribute(name, _) => ("resource", name, &["Resources"]),
                Reference::Mapping(name) => ("mapping", name, &["Mappings"]),
                Reference::Condition(name) if is_condition(name) => {
                    ("condition", name, &["Conditions"])
                }
                Reference::Condition(_) => return,
            };
            let is_declared = sections.iter().any(|section| template[section].get(name).is_some());
            if !(is_declared || name == ANY_NAME || name.starts_with("AWS::")) {
                missing.insert(format!("the template has no {kind} {name}"));
            }
        };
        dependencies(definition, &mut visit);
        findings.extend(missing.iter().map(|text| about(stack, id, text)));
    }
    Ok(findings)
}

/// Whether an `Fn::If` in it has this condition.
fn chooses_by(value: &Value, condition: &str) -> bool {
    let items = value.as_array().into_iter().flatten();
    conditional(value).is_some_and(|(name, ..)| name == condition)
        || items.chain(entries(value).values()).any(|item| chooses_by(item, condition))
}

/// A fatal finding about a resource, or with an empty id about the stack.
fn about(stack: &Stack, logical_id: &str, text: &str) -> Finding {
    let construct = stack.construct_paths().ok().and_then(|paths| paths.get(logical_id));
    Finding {
        construct_path: Some(construct.map_or(stack.id.clone(), |it| it.path.clone())),
        logical_id: Some(logical_id.to_owned()).filter(|id| !id.is_empty()),
        source: construct.and_then(|it| it.source.clone()),
        ..Finding::new(Severity::Fatal, text)
    }
}
