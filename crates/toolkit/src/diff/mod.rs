//! `diff`: what a deploy would change.

mod assembly;
mod assets;
mod deployed;
mod file;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use futures_util::FutureExt;
use kumiki_assembly::Stack;
use kumiki_deploy::Request;
use kumiki_diff::{StackDiff, find_moves};

pub use self::assets::AssetChange;
use crate::selection::only;
use crate::{Event, Selection, Toolkit};

pub struct DiffRequest {
    /// Patterns; with none, the stacks outside stages.
    pub stacks: Vec<String>,
    /// Leave out the stacks that these depend on.
    pub exclusively: bool,
    pub method: DiffMethod,
    /// Compare one stack with this file, not with AWS.
    pub template: Option<PathBuf>,
    /// Compare with the assembly in this folder, not with AWS.
    pub against: Option<PathBuf>,
    /// Compare the templates as their transforms leave them.
    pub processed: bool,
    /// List the files that change in each function and layer.
    pub assets: bool,
    /// Say which removed resources are added elsewhere.
    pub include_moves: bool,
    /// The deploy to foresee.
    pub request: Request,
}

/// How to find out what is replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiffMethod {
    /// A change set where one can be made, else the templates alone.
    Auto,
    ChangeSet,
    Template,
}

/// One stack's result.
pub struct Compared {
    pub stack: Arc<Stack>,
    /// `aws://account/region`; a comparison with a file has none.
    pub environment: Option<String>,
    pub diff: StackDiff,
    /// By logical id, after those of the nested stacks that hold the resource, joined by `/`.
    pub assets: BTreeMap<String, AssetChange>,
}

impl Toolkit {
    /// Compares the selected stacks, and then reports each. One stack can show a risk in another.
    pub async fn diff(&self, request: &DiffRequest) -> Result<Vec<Compared>> {
        let baseline = request.template.as_ref().map(|file| file::read(&self.project, file));
        let baseline = baseline.transpose()?;
        let base = request.against.as_ref().map(|folder| self.project.path(folder));
        let base = base.map(|folder| assembly::Base::read(&folder, request)).transpose()?;
        let selection = Selection::diff(&request.stacks).exclusively(request.exclusively);
        if baseline.is_none() && base.is_none() {
            self.prepare_aws();
        }
        let assembly = self.synthesize(selection.bundling()).await?;
        let stacks = self.select(&assembly, selection)?;
        self.report_findings(&assembly, &stacks)?;
        self.warn_of_unused_parameters(&request.request.parameters, &stacks)?;

        let mut reader = None;
        let mut all = match (baseline, base) {
            (Some(baseline), _) => {
                let stack = only(&stacks, "a comparison with a template file")?;
                vec![self.compare_with_file(&baseline, stack, request).boxed_local().await?]
            }
            (_, Some(base)) => self.compare_with_assembly(&base, &assembly, &stacks, request)?,
            _ => {
                let deployer = reader.insert(self.deployer(self.publishing()));
                self.compare_with_deployed(deployer, &stacks, request).boxed_local().await?
            }
        };
        if request.include_moves {
            by_environment(&mut all, |stack| &stack.name).for_each(|mut it| find_moves(&mut it));
        }
        all.iter().for_each(|compared| self.host.emit(Event::Compared(compared)));
        if let Some(deployer) = &reader {
            self.report_removed(&assembly, deployer).boxed_local().await;
        }
        Ok(all)
    }
}

/// The diffs of each environment, in their order, each with the `name` of its stack.
fn by_environment(
    all: &mut [Compared],
    name: fn(&Stack) -> &str,
) -> impl Iterator<Item = Vec<(&str, &mut StackDiff)>> {
    let mut by_environment: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for Compared { stack, environment, diff, .. } in all {
        by_environment.entry(&*environment).or_default().push((name(stack), diff));
    }
    by_environment.into_values()
}
