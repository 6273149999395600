//! `refactor` and `orphan`.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use futures_util::FutureExt;
use indexmap::IndexMap;
use kumiki_assembly::{Assembly, Expansion, Stack};
use kumiki_aws::Environment;
use kumiki_deploy::{Access, Deployer, Orphans, Refactor, Request};
use kumiki_synth::Bundling;
use serde::Deserialize;
use serde_json::json;

use crate::{DeployRequest, Error, Event, Selection, Toolkit};

pub struct RefactorRequest {
    /// Patterns; with none, every stack.
    pub stacks: Vec<String>,
    /// Deployed stacks that the app does not have, out of which resources may move.
    pub additional_stacks: Vec<String>,
    /// Which old resource is which new one, in whichever environment has both.
    pub moves: Vec<(String, String)>,
    /// More of those, by environment, in the official CLI's format.
    pub override_file: Option<PathBuf>,
    /// Read the file's pairs backwards.
    pub revert: bool,
    pub dry_run: bool,
    /// Do not ask before the moves.
    pub force: bool,
    /// How to deploy afterwards. Its selection is not read.
    pub deploy: DeployRequest,
}

#[derive(Default, Deserialize)]
struct Overrides {
    environments: Vec<EnvironmentOverrides>,
}

#[derive(Deserialize)]
struct EnvironmentOverrides {
    account: String,
    region: String,
    resources: IndexMap<String, String>,
}

impl Toolkit {
    /// Moves what the app has renamed or moved, and then deploys the stacks that this changed.
    /// Gives the number of moves that were found.
    pub async fn refactor(&self, request: &RefactorRequest) -> Result<usize> {
        let overrides = self.read_overrides(request)?;
        let selection = Selection::publish(&request.stacks);
        self.prepare_aws();
        let assembly = self.synthesize(selection.bundling()).await?;
        let selected = self.select(&assembly, selection.exclusively(true))?;
        self.validate(&assembly, &selected)?;

        let deployer = self.deployer(request.deploy.publishing.clone());
        let work = async {
            let mut stacks = selected.clone();
            stacks.extend(self.additional(&deployer, &assembly, &selected, request).await?);
            let named = |environment: &Environment| {
                let mut all = overrides.environments.iter();
                let own = all.find(|it| {
                    it.account == environment.account && it.region == environment.region
                });
                let pairs = own.into_iter().flat_map(|it| it.resources.clone());
                let pairs =
                    pairs.map(|(old, new)| if request.revert { (new, old) } else { (old, new) });
                pairs.chain(request.moves.iter().cloned()).collect()
            };
            let access = if request.dry_run { Access::Read } else { Access::Write };
            let reading = Request { access, ..Request::default() };
            let mut refactors =
                deployer.plan_refactors(&stacks, named, &reading).boxed_local().await?;
            check_named(&refactors, request)?;
            refactors.iter().for_each(|refactor| self.host.emit(Event::Refactor(refactor)));
            refactors.iter().try_for_each(check_complete)?;
            refactors.retain(|refactor| !refactor.proposal.moves.is_empty());
            let count = refactors.iter().map(|refactor| refactor.proposal.moves.len()).sum();
            if request.dry_run || refactors.is_empty() {
                return Ok(count);
            }

            let deploy = &request.deploy.request;
            for refactor in &mut refactors {
                deployer.refactor(refactor, !request.force, deploy).boxed_local().await?;
            }
            let changed = changed_stacks(&assembly, &selected, &refactors);
            let deployed = deployer.deploy(&changed, deploy).boxed_local().await;
            self.report_removed(&assembly, &deployer).boxed_local().await;
            deployed.map_err(Error::DeployAfterMoves)?;
            anyhow::Ok(count)
        };
        self.guarded(&deployer, work).await
    }

    fn read_overrides(&self, request: &RefactorRequest) -> Result<Overrides> {
        let Some(file) = &request.override_file else { return Ok(Overrides::default()) };
        let json = kumiki_platform::read_json(&self.project.path(file))?;
        serde_json::from_value(json)
            .map_err(|source| Error::BadOverrides { file: file.clone(), source }.into())
    }

    /// The additional stacks, as ones that the app wants empty, in each environment that has them.
    async fn additional(
        &self,
        deployer: &Deployer,
        assembly: &Assembly,
        selected: &[Arc<Stack>],
        request: &RefactorRequest,
    ) -> Result<Vec<Arc<Stack>>> {
        let (mut found, mut tried) = (Vec::new(), HashSet::new());
        for name in &request.additional_stacks {
            let own = assembly.stacks().iter().find(|stack| stack.name == *name);
            if let Some(own) = own {
                ensure!(
                    selected.iter().any(|it| it.id == own.id),
                    "{name} is a stack of this app, so select it as {}",
                    own.id
                );
                continue;
            }
            let count = found.len();
            for sibling in selected {
                let (account, region) = (sibling.account.as_deref(), sibling.region.as_deref());
                let mut stack = Stack::from_template(name, account, region, json!({}));
                stack.deploy_role.clone_from(&sibling.deploy_role);
                stack.lookup_role.clone_from(&sibling.lookup_role);
                stack.execution_role_arn.clone_from(&sibling.execution_role_arn);
                let target = deployer.target(&Arc::new(stack), Access::Read).boxed_local().await?;
                if tried.insert((name, target.environment.clone()))
                    && target.describe().boxed_local().await?.is_some()
                {
                    found.push(target.stack);
                }
            }
            ensure!(
                found.len() > count,
                "no stack named {name} is deployed beside the selected ones"
            );
        }
        Ok(found)
    }

    /// Takes the resources at or below the construct paths out of their stack, which is given too.
    pub async fn orphan(
        &self,
        paths: &[String],
        request: &Request,
    ) -> Result<(Arc<Stack>, Orphans)> {
        let assembly = self.synthesize(Bundling::for_selection(&[], false)).await?;
        let paths: Vec<_> = paths.iter().map(|path| path.trim_matches('/')).collect();
        let mut holder: Option<&Arc<Stack>> = None;
        for path in &paths {
            let holds = |stack: &&Arc<Stack>| path.starts_with(&format!("{}/", stack.id));
            let stack = assembly.stacks().iter().filter(holds).max_by_key(|stack| stack.id.len());
            let stack = stack.ok_or_else(|| Error::NoConstructPath((*path).to_owned()))?;
            if let Some(other) = holder.replace(stack).filter(|other| other.id != stack.id) {
                bail!(
                    "the constructs must be in one stack, and these are in {} and {}",
                    other.id,
                    stack.id
                );
            }
        }
        let stack = holder.context("no construct is named")?;
        let deployer = self.deployer(self.publishing());
        let orphans =
            self.guarded(&deployer, deployer.orphan(stack, &paths, request).boxed_local());
        Ok((stack.clone(), orphans.await?))
    }
}

/// A pair from the file must fit its environment, and any other pair some environment.
fn check_named(refactors: &[Refactor], request: &RefactorRequest) -> Result<(), Error> {
    let fits_none = |pair| refactors.iter().all(|it| it.proposal.unmatched.contains(pair));
    let mut unmatched = refactors.iter().flat_map(|it| &it.proposal.unmatched);
    match unmatched.find(|pair| !request.moves.contains(pair) || fits_none(*pair)) {
        Some((old, new)) => Err(Error::NoSuchMove { old: old.clone(), new: new.clone() }),
        None => Ok(()),
    }
}

/// Where data is moved, doubt about resources without any is left to the deploy and its gate.
fn check_complete(refactor: &Refactor) -> Result<(), kumiki_deploy::Error> {
    let proposal = &refactor.proposal;
    let is_stuck = !proposal.ambiguities.is_empty()
        || (proposal.moves.is_empty() && !proposal.blocked.is_empty());
    match proposal.strands_data() || (is_stuck && !proposal.moves_data()) {
        true => Err(kumiki_deploy::Error::Unmoved(Box::new(refactor.unmoved()))),
        false => Ok(()),
    }
}

/// Of the selected stacks: those that the refactors changed, those that must let go of their
/// exports, and those that any of these depend on.
fn changed_stacks(
    assembly: &Assembly,
    selected: &[Arc<Stack>],
    refactors: &[Refactor],
) -> Vec<Arc<Stack>> {
    let is_selected = |stack: &Arc<Stack>| selected.iter().any(|it| Arc::ptr_eq(it, stack));
    let changed = refactors.iter().flat_map(|it| it.stacks().chain(it.importers()));
    let changed: Vec<_> = changed.filter(|it| is_selected(it)).cloned().collect();
    assembly.expand(&changed, Expansion::Upstream).into_iter().filter(is_selected).collect()
}
