//! What only all plans together, and the account around them, can show: data that moves between
//! stacks, and deploys that will fail.

use std::collections::HashMap;

use futures_util::{StreamExt, stream};
use kumiki_aws::Environment;
use kumiki_diff::{Failure, FailureReason, NewName, RiskKind, judge_together};

use crate::deployer::READS_AT_ONCE;
use crate::exports::Usage;
use crate::{Access, Deployer, Error, Method, Plan, Request, Warning};

impl Deployer {
    /// Completes the diffs of `plans`, which are in the order of their deploys. Changes nothing.
    pub async fn foresee(&self, plans: &mut [Plan], request: &Request) -> Result<(), Error> {
        self.foresee_with_exports(plans, request).await.map(drop)
    }

    /// Also gives, for each plan, who imports the exports that it may change.
    pub(crate) async fn foresee_with_exports(
        &self,
        plans: &mut [Plan],
        request: &Request,
    ) -> Result<Vec<Vec<Usage>>, Error> {
        let names = judge(plans);
        let (taken, usages) = tokio::join!(
            self.taken_names(plans, names, request),
            self.export_usages(plans, request)
        );
        let usages = usages?;
        for (plan, usages) in plans.iter_mut().zip(&usages) {
            for failure in usages.iter().filter_map(Usage::failure) {
                // What AWS says of an export replaces what the templates showed.
                plan.diff.failures.retain(|it| export_of(it) != export_of(&failure));
                plan.diff.failures.push(failure);
            }
        }
        for (position, failure) in taken {
            plans[position].diff.failures.push(failure);
        }
        Ok(usages)
    }

    /// Those of the names that something outside the plan has, as a resource that an earlier
    /// deploy retained does. A name that cannot be asked about is left to CloudFormation.
    async fn taken_names(
        &self,
        plans: &[Plan],
        mut names: Vec<(usize, NewName)>,
        request: &Request,
    ) -> Vec<(usize, Failure)> {
        let imports = request.import_existing_resources || !request.imports.is_empty();
        names.retain(|(position, _)| {
            // What a failed creation could not delete is deleted with it, before the new one.
            let status = plans[*position].deployed.as_ref().map(|it| &it.status);
            !imports && !status.is_some_and(|it| it.is_failed() || it.is_busy())
        });
        let asking = names.into_iter().map(async |(position, new)| {
            let stack = &plans[position].stack;
            let ask = async {
                let target = self.target(stack, Access::Read).await?;
                Ok::<_, Error>(target.clients.has_named(&new.resource_type, &new.name).await?)
            };
            let is_taken = ask.await.unwrap_or_else(|error| {
                tracing::debug!("{}: cannot tell whether {} exists: {error}", stack.id, new.name);
                false
            });
            let reason = FailureReason::NameTaken { name: new.name, holder: None, retained: true };
            is_taken.then_some((
                position,
                Failure { resource: new.resource, certain: new.certain, reason },
            ))
        });
        let answers: Vec<_> = stream::iter(asking).buffered(READS_AT_ONCE).collect().await;
        answers.into_iter().flatten().collect()
    }

    /// Fails if any of the plans is certain to, and warns of what may fail.
    pub(crate) fn refuse_failures(&self, plans: &[Plan], request: &Request) -> Result<(), Error> {
        let refused = plans
            .iter()
            .filter_map(|plan| Some((plan.stack.id.clone(), check(plan, request).err()?)));
        let failures: Vec<_> = refused.collect();
        if !failures.is_empty() {
            return Err(Error::Stacks { failures, not_started: Vec::new() });
        }
        for plan in plans {
            for failure in unaccepted(plan, request) {
                let warning = match failure.reason {
                    FailureReason::ExportInUse { export, importers } => {
                        Warning::ExportMayChange { export, importers }
                    }
                    _ => Warning::MayFail(describe(plan, &failure)),
                };
                self.driver.emit(&plan.stack, crate::Event::Warning(warning));
            }
        }
        Ok(())
    }
}

/// Judges the plans of each environment together, and gives the names that each needs free.
fn judge(plans: &mut [Plan]) -> Vec<(usize, NewName)> {
    let mut environments: HashMap<&Environment, (Vec<usize>, Vec<_>)> = HashMap::new();
    for (position, Plan { stack, environment, diff, hotswap, .. }) in plans.iter_mut().enumerate() {
        if hotswap.is_none() {
            let (positions, stacks) = environments.entry(environment).or_default();
            positions.push(position);
            stacks.push((stack.id.as_str(), diff));
        }
    }
    let mut all = Vec::new();
    for (positions, mut stacks) in environments.into_values() {
        for (position, names) in positions.into_iter().zip(judge_together(&mut stacks).new_names) {
            all.extend(names.into_iter().map(|name| (position, name)));
        }
    }
    all
}

fn export_of(failure: &Failure) -> Option<&str> {
    match &failure.reason {
        FailureReason::ExportInUse { export, .. } => Some(export),
        _ => None,
    }
}

fn unaccepted(plan: &Plan, request: &Request) -> Vec<Failure> {
    // Preparing a change set changes nothing, and the obstacle may be gone when it is executed.
    if request.method == Method::Prepare || plan.hotswap.is_some() || plan.diff.failures.is_empty()
    {
        return Vec::new();
    }
    let risks = request.gate.unaccepted(&plan.stack.id, &plan.diff);
    let stands = |failure: &&Failure| {
        let mut same = risks.iter().filter(|risk| risk.resource == failure.resource);
        same.any(|risk| matches!(risk.kind, RiskKind::Failure { .. }))
    };
    plan.diff.failures.iter().filter(stands).cloned().collect()
}

/// Fails if carrying out the plan is certain to.
pub(crate) fn check(plan: &Plan, request: &Request) -> Result<(), Error> {
    let mut certain = unaccepted(plan, request);
    certain.retain(|failure| failure.certain);
    match certain.first().map(|failure| failure.reason.clone()) {
        None => Ok(()),
        Some(FailureReason::ExportInUse { export, importers }) if certain.len() == 1 => {
            Err(Error::ExportInUse { export, importers })
        }
        Some(_) => Err(Error::WillFail(certain.iter().map(|it| describe(plan, it)).collect())),
    }
}

fn describe(plan: &Plan, failure: &Failure) -> String {
    let path = plan.diff.path_of(&failure.resource).map(|it| it.trim_end_matches("/Resource"));
    let by_id = format!("{}/{}", plan.stack.id, failure.resource);
    format!("{}: {}", path.unwrap_or(by_id.trim_end_matches('/')), failure.reason)
}
