//! `import`: bringing existing resources into a stack.

mod mapping;
mod migration;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use futures_util::FutureExt;
use kumiki_deploy::{Importable, Mapping, Method, Request};
use kumiki_synth::Bundling;

pub use self::mapping::parse_mapping;
pub(crate) use self::migration::Migration;
use crate::selection::only;
use crate::{Error, Notice, Question, Selection, Toolkit};

pub struct ImportRequest {
    /// A pattern; with none, the app's only stack.
    pub stack: Option<String>,
    /// `None` asks about each new resource.
    pub mapping: Option<Mapping>,
    /// Write the mapping here, and import nothing.
    pub record_to: Option<PathBuf>,
    /// Import without asking although other resources have changed.
    pub force: bool,
    pub request: Request,
}

pub enum ImportEnding {
    /// The stack with this id has no new resources.
    NothingNew(String),
    NothingChosen,
    Recorded(PathBuf),
    /// A change set waits to be executed.
    Prepared,
    /// Some new resources were skipped, and a deploy would create them.
    Partial,
    /// The stack has all of the app's resources, as the app describes them.
    Complete,
    /// The app has other changes. `deploy` says whether the user wants those made now.
    ChangesLeft {
        deploy: bool,
    },
}

impl Toolkit {
    pub async fn import(&self, import: &ImportRequest) -> Result<ImportEnding> {
        ensure!(import.mapping.is_some() || self.host.can_ask(), Error::NoMapping);
        self.prepare_aws();
        let assembly = self.synthesize(Bundling::All).await?;
        let stacks =
            self.select(&assembly, Selection::deploy(import.stack.as_slice()).exclusively(true))?;
        let stack = only(&stacks, "an import")?;
        self.validate(&assembly, &stacks)?;

        let deployer = self.deployer(self.publishing());
        let plan = deployer.plan(stack, &import.request).boxed_local().await?;
        let importable = Importable::new(&plan)?;
        let candidates = importable.candidates();
        if candidates.is_empty() {
            return Ok(ImportEnding::NothingNew(stack.id.clone()));
        }
        let pending = importable.pending_changes();
        if !pending.is_empty() {
            self.notice(Notice::ChangesLeftOut(&pending));
            let agreed = import.force || self.confirm(Question::ImportWithoutChanges).await?;
            ensure!(agreed, "the import was declined");
        }
        let chosen = match &import.mapping {
            Some(given) => self.pick_mapped(given, &candidates, &stack.template()?["Resources"])?,
            None => self.ask_for_mapping(&candidates).await?,
        };
        if chosen.is_empty() {
            return Ok(ImportEnding::NothingChosen);
        }
        if let Some(file) = &import.record_to {
            mapping::write(&self.project.path(file), &chosen)?;
            return Ok(ImportEnding::Recorded(file.clone()));
        }

        let (stack, request) = importable.importing(&chosen, &import.request);
        self.guarded(&deployer, deployer.deploy(&[stack], &request).boxed_local()).await?;
        Ok(if request.method == Method::Prepare {
            ImportEnding::Prepared
        } else if chosen.len() < candidates.len() {
            ImportEnding::Partial
        } else if pending.is_empty() {
            ImportEnding::Complete
        } else {
            ImportEnding::ChangesLeft {
                deploy: !import.force && self.confirm(Question::DeployChanges).await?,
            }
        })
    }
}
