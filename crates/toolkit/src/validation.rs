//! Reporting what the app's own checks found, and stopping for it.

use std::sync::Arc;

use anyhow::{Result, bail};
use kumiki_assembly::{Assembly, MissingContext, Stack};
use kumiki_deploy::Parameter;
use kumiki_synth::Synthesized;

use crate::{Error, Event, Notice, Toolkit};

impl Toolkit {
    /// The check before anything is changed: the findings, and no template may hold a dummy.
    pub(crate) fn validate(&self, assembly: &Synthesized, stacks: &[Arc<Stack>]) -> Result<()> {
        self.report_findings(assembly, stacks)?;
        // A lookup that failed is among the findings, against the very stack that made it.
        let unflagged = assembly.unanswered().iter().filter(|lookup| lookup.failure.is_none());
        let keys: Vec<_> = unflagged
            .filter(|lookup| stacks.iter().any(|stack| may_have_asked(stack, &lookup.request)))
            .map(|lookup| lookup.request.key.clone())
            .collect();
        if keys.is_empty() || self.project.ignore_errors {
            Ok(())
        } else {
            Err(Error::Dummies(keys).into())
        }
    }

    /// Reports the annotations and violations of `stacks`, and fails as the project's settings
    /// say. This is enough for a command that only shows things.
    pub(crate) fn report_findings(&self, assembly: &Assembly, stacks: &[Arc<Stack>]) -> Result<()> {
        let report = assembly.validate(stacks)?;
        report.findings.iter().for_each(|finding| self.host.emit(Event::Finding(finding)));
        if report.failed && (self.project.strict || !self.project.ignore_errors) {
            bail!("synthesis finished with errors");
        }
        if report.has_warnings() && self.project.strict {
            bail!(Error::Warnings);
        }
        Ok(())
    }

    pub(crate) fn warn_of_unused_parameters(
        &self,
        given: &[Parameter],
        stacks: &[Arc<Stack>],
    ) -> Result<()> {
        for unused in kumiki_deploy::unused_parameters(given, stacks)? {
            self.notice(Notice::UnusedParameter(&unused));
        }
        Ok(())
    }
}

/// A request does not name its stack, only the environment.
fn may_have_asked(stack: &Stack, request: &MissingContext) -> bool {
    [("account", &stack.account), ("region", &stack.region)].into_iter().all(|(part, own)| {
        own.as_deref().zip(request.props[part].as_str()).is_none_or(|(own, asked)| own == asked)
    })
}
