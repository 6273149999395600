//! `deploy`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use futures_util::FutureExt;
use indexmap::IndexMap;
use kumiki_assembly::{Assembly, Expansion, Stack};
use kumiki_deploy::{Method, Outcome, Request};

use crate::selection::only;
use crate::{Event, Notice, Selection, Toolkit};

#[derive(Clone, Debug, Default)]
pub struct DeployRequest {
    /// Patterns; with none, the app's only stack.
    pub stacks: Vec<String>,
    /// Every stack outside stages.
    pub all: bool,
    /// Leave out the stacks that these depend on.
    pub exclusively: bool,
    /// An app without stacks is no error.
    pub ignore_no_stacks: bool,
    pub request: Request,
    pub publishing: kumiki_publish::Options,
    /// Where to write the stacks' outputs.
    pub outputs_file: Option<PathBuf>,
}

impl Toolkit {
    /// Synthesizes and deploys, and gives the outcome of each stack that was selected.
    pub async fn deploy(&self, deploy: &DeployRequest) -> Result<Vec<Outcome>> {
        let request = &deploy.request;
        let selection =
            Selection::deploy(&deploy.stacks).all(deploy.all).exclusively(deploy.exclusively);
        self.prepare_aws();
        let assembly = self.synthesize(selection.bundling()).await?;
        if deploy.ignore_no_stacks && assembly.stacks().is_empty() {
            self.notice(Notice::NoStacks);
            return Ok(Vec::new());
        }
        let stacks = match request.method {
            Method::Execute => {
                let stacks = self.select(&assembly, selection.exclusively(true))?;
                vec![only(&stacks, "executing a change set")?.clone()]
            }
            _ if deploy.exclusively => self.select(&assembly, selection)?,
            _ => with_macro_definers(&assembly, self.select(&assembly, selection)?)?,
        };
        self.validate(&assembly, &stacks)?;
        self.warn_of_unused_parameters(&request.parameters, &stacks)?;

        self.host.emit(Event::Deploying(&stacks));
        let deployer = self.deployer(deploy.publishing.clone());
        let work = async {
            self.finish_migration(&deployer, &assembly, &stacks, request).boxed_local().await?;
            anyhow::Ok(deployer.deploy(&stacks, request).boxed_local().await?)
        };
        let outcomes = self.guarded(&deployer, work).await;
        self.report_removed(&assembly, &deployer).boxed_local().await;
        let outcomes = outcomes?;
        if let Some(file) = &deploy.outputs_file {
            write_outputs(&self.project.path(file), &outcomes)?;
        }
        Ok(outcomes)
    }
}

/// A macro's stack is a dependency that apps do not declare.
fn with_macro_definers(
    assembly: &Assembly,
    mut stacks: Vec<Arc<Stack>>,
) -> Result<Vec<Arc<Stack>>> {
    loop {
        let definers = kumiki_deploy::macro_definers(assembly.stacks(), &stacks)?;
        let wider = assembly.expand(&[&stacks[..], &definers].concat(), Expansion::Upstream);
        if wider.len() == stacks.len() {
            return Ok(stacks);
        }
        stacks = wider;
    }
}

/// Output values by key, by stack name.
fn write_outputs(path: &Path, outcomes: &[Outcome]) -> Result<()> {
    let mut outputs: IndexMap<_, _> =
        outcomes.iter().map(|it| (&it.stack.name, &it.outputs)).collect();
    outputs.retain(|_, values| !values.is_empty());
    if let Some(folder) = path.parent() {
        fs_err::create_dir_all(folder)?;
    }
    let text = kumiki_platform::js_json(&serde_json::to_value(outputs)?, 2) + "\n";
    // An app may read this file, and writing it again would cost that app its synth cache.
    let is_plain_file = path.symlink_metadata().is_ok_and(|metadata| metadata.is_file());
    if is_plain_file && std::fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        return Ok(());
    }
    Ok(kumiki_platform::write_atomic(path, text)?)
}
