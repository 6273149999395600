//! `migrate.json`, which `cdk migrate` leaves in a new project. It lists resources that exist
//! already, so the first deploy imports them instead of creating them anew.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use kumiki_assembly::{Assembly, Stack};
use kumiki_aws::Environment;
use kumiki_deploy::{Deployer, Identifier, Importable, Mapping, Method, Plan, Request};
use kumiki_diff::Impact;
use serde::Deserialize;

use crate::{Error, Notice, Project, Toolkit};

const FILE: &str = "migrate.json";

pub(crate) struct Migration {
    file: PathBuf,
    /// `localfile`, or the ARN of the template that a scan of an account generated.
    source: String,
    mapping: Mapping,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Written {
    #[serde(default)]
    source: String,
    resources: Option<Vec<Resource>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Resource {
    logical_resource_id: String,
    resource_identifier: Identifier,
}

impl Migration {
    /// `None` when there is no such file, or it lists no resources.
    pub fn read(project: &Project) -> Result<Option<Self>> {
        let file = project.path(FILE);
        let written = match kumiki_platform::read_json(&file) {
            Err(error) if error.is_not_found() => return Ok(None),
            written => written?,
        };
        // Other tools use the same name.
        if written.get("Resources").is_none() {
            return Ok(None);
        }
        let Written { source, resources } = serde_json::from_value(written).with_context(|| {
            format!("{} does not have the form that `cdk migrate` writes", file.display())
        })?;
        let pairs = resources
            .into_iter()
            .flatten()
            .map(|it| (it.logical_resource_id, it.resource_identifier));
        Ok(Some(Self { file, source, mapping: pairs.collect() })
            .filter(|it| !it.mapping.is_empty()))
    }

    fn is_for(&self, environment: &Environment) -> bool {
        match self.source.split(':').collect::<Vec<_>>()[..] {
            ["localfile"] => true,
            ["arn", _, _, region, account, ..] => {
                region == environment.region && account == environment.account
            }
            _ => false,
        }
    }

    fn is_about(&self, stack: &Stack) -> Result<bool> {
        let resources = &stack.template()?["Resources"];
        Ok(self.mapping.keys().any(|id| resources.get(id).is_some()))
    }

    /// Shows in `plan` which of its new resources a deploy imports, and says whether any is.
    pub fn mark_imports(&self, plan: &mut Plan) -> bool {
        let mut any = false;
        for resource in plan.diff.resources.iter_mut().filter(|_| self.is_for(&plan.environment)) {
            if resource.impact == Impact::Create && self.mapping.contains_key(&resource.logical_id)
            {
                (resource.impact, any) = (Impact::Import, true);
            }
        }
        any
    }
}

impl Toolkit {
    /// Imports what the project's `migrate.json` lists into the one of `stacks` that declares it,
    /// and then deletes the file.
    pub(crate) async fn finish_migration(
        &self,
        deployer: &Deployer,
        assembly: &Assembly,
        stacks: &[Arc<Stack>],
        request: &Request,
    ) -> Result<()> {
        // Neither of these sends the app's template to CloudFormation.
        if request.method == Method::Execute || (request.hotswap.is_some() && !request.falls_back())
        {
            return Ok(());
        }
        let Some(migration) = Migration::read(&self.project)? else { return Ok(()) };
        for stack in stacks {
            let environment =
                self.aws.environment(stack.account.as_deref(), stack.region.as_deref());
            if migration.is_about(stack)? && migration.is_for(&environment.await?) {
                return self.migrate(&migration, deployer, stack, request).await;
            }
        }
        if !assembly.stacks().iter().any(|stack| migration.is_about(stack).unwrap_or(true)) {
            self.notice(Notice::MigrationUnused(&migration.file));
        }
        Ok(())
    }

    async fn migrate(
        &self,
        migration: &Migration,
        deployer: &Deployer,
        stack: &Arc<Stack>,
        request: &Request,
    ) -> Result<()> {
        let file = &migration.file;
        let declared = &stack.template()?["Resources"];
        if let Some(id) = migration.mapping.keys().find(|id| declared.get(id).is_none()) {
            anyhow::bail!(
                "{} lists {id}, which {} does not declare; correct or remove that entry",
                file.display(),
                stack.id
            );
        }
        let importing = Request {
            method: Method::ChangeSet,
            hotswap: None,
            import_existing_resources: false,
            revert_drift: false,
            ..request.clone()
        };
        let plan = deployer.plan_at_rest(stack, &importing).await?;
        let importable = Importable::new(&plan)?;
        let mut candidates = importable.candidates();
        candidates.retain(|it| migration.mapping.contains_key(it.logical_id));
        // There are none if an earlier run imported them, and ended before it deleted the file.
        if !candidates.is_empty() {
            ensure!(request.method != Method::Prepare, Error::MigrationPending(file.clone()));
            let chosen = self.pick_mapped(&migration.mapping, &candidates, declared)?;
            let (stack, importing) = importable.importing(&chosen, &importing);
            deployer.deploy(&[stack], &importing).await?;
        } else if let Some(failed) = plan.deployed.as_ref().filter(|it| it.status.is_failed()) {
            anyhow::bail!(
                "{} is in the state {}, so what {} lists may not have been imported",
                stack.id,
                failed.status,
                file.display()
            );
        }
        Ok(fs_err::remove_file(file)?)
    }
}
