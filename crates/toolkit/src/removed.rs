//! Deployed stacks that have left the app.
//!
//! Nothing in AWS says which app a stack belongs to, and an app may give other stacks for other
//! context or another account. So the evidence is local: for each way of running a project, a file
//! lists the ARNs of the stacks that the app was seen to have. A stack counts as removed when the
//! app, run in the same way, no longer has it and that ARN is still deployed.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use futures_util::FutureExt;
use kumiki_assembly::{Assembly, Role, Stack};
use kumiki_aws::stacks;
use kumiki_deploy::{Access, Deployer};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::project::Source;
use crate::{Error, Notice, Toolkit};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    id: String,
    name: String,
    deploy_role: Option<(String, Option<String>, Option<Value>)>,
    lookup_role: Option<(String, Option<String>, Option<Value>)>,
    execution_role_arn: Option<String>,
    variables: Variables,
}

type Variables = BTreeMap<String, String>;

/// The environment variables whose values show in the names, accounts or regions of the app's
/// stacks, such as `STAGE=dev`. Another value of one probably gives other stacks.
fn variables(assembly: &Assembly) -> Variables {
    let stacks = assembly.stacks().iter();
    let texts = stacks.flat_map(|it| [Some(&it.name), it.account.as_ref(), it.region.as_ref()]);
    let texts: Vec<_> = texts.flatten().map(|text| text.to_lowercase()).collect();
    let shown = std::env::vars_os().filter_map(|(name, value)| {
        // The default account and region are a part of the roster's key.
        let name = name.into_string().ok().filter(|it| !it.starts_with("AWS_"))?;
        let value = value.into_string().ok().filter(|it| it.len() > 1)?;
        let lower = value.to_lowercase();
        texts.iter().any(|text| text.contains(&lower)).then_some((name, value))
    });
    shown.collect()
}

/// The stacks of one project with one context, default account and default region, by ARN.
struct Roster {
    file: PathBuf,
    entries: BTreeMap<String, Entry>,
}

impl Entry {
    fn of(stack: &Stack, variables: &Variables) -> Self {
        let parts =
            |role: &Role| (role.arn.clone(), role.external_id.clone(), role.options.clone());
        Self {
            id: stack.id.clone(),
            name: stack.name.clone(),
            deploy_role: stack.deploy_role.as_ref().map(parts),
            lookup_role: stack.lookup_role.as_ref().map(parts),
            execution_role_arn: stack.execution_role_arn.clone(),
            variables: variables.clone(),
        }
    }

    /// The stack as one that the app wants empty.
    fn stack(&self, arn: &str) -> Stack {
        let field = |position| arn.split(':').nth(position);
        let role = |(arn, external_id, options)| Role { arn, external_id, options };
        let mut stack = Stack::from_template(&self.name, field(4), field(3), json!({}));
        stack.deploy_role = self.deploy_role.clone().map(role);
        stack.lookup_role = self.lookup_role.clone().map(role);
        stack.execution_role_arn.clone_from(&self.execution_role_arn);
        stack
    }
}

impl Roster {
    /// The stacks on the list that the app does not have now, with their ARNs.
    fn missing(&self, assembly: &Assembly) -> Vec<(String, Entry, Arc<Stack>)> {
        let now = variables(assembly);
        let missing = self.entries.iter().filter_map(|(arn, entry)| {
            let is_run_alike = now.keys().all(|name| entry.variables.contains_key(name))
                && entry.variables.iter().all(|(name, it)| std::env::var(name).as_ref() == Ok(it));
            // One of the same name in another account or region is likely another copy of the app.
            let has_name = assembly.stacks().iter().any(|stack| stack.name == entry.name);
            (is_run_alike && !has_name)
                .then(|| (arn.clone(), entry.clone(), Arc::new(entry.stack(arn))))
        });
        missing.collect()
    }

    /// A home folder that cannot be written to costs only this memory.
    fn save(&self) {
        let _ = self.file.parent().map(std::fs::create_dir_all);
        let _ = kumiki_platform::write_atomic(&self.file, json!(self.entries).to_string());
    }
}

impl Toolkit {
    /// `None` unless the app is a program: nothing says with which context an assembly was made.
    async fn roster(&self) -> Option<Roster> {
        let Ok(Source::Command(command)) = self.project.source() else { return None };
        let (region, account) = self.default_environment().await;
        let mut context = self.project.merged_context().ok()?;
        // Saved lookups and feature flags come and go while the app stays the same.
        context.retain(|key, _| !key.contains(":account=") && !key.starts_with("@aws-cdk"));
        let mut key =
            json!([self.project.folder.to_string_lossy(), command, context, account, region]);
        key.sort_all_objects();
        let name = format!("{}.json", hex::encode(Sha256::digest(key.to_string())));
        let file = kumiki_platform::cdk_home()?.join("kumiki").join("stacks").join(name);
        let saved = kumiki_platform::read_json(&file).ok();
        let entries = saved.and_then(|it| serde_json::from_value(it).ok()).unwrap_or_default();
        Some(Roster { file, entries })
    }

    /// Notes the stacks that the deployer has met, and reports those that have left the app.
    pub(crate) async fn report_removed(&self, assembly: &Assembly, deployer: &Deployer) {
        let Some(mut roster) = self.roster().await else { return };
        let (before, variables) = (roster.entries.clone(), variables(assembly));
        for (arn, stack) in deployer.own_stacks() {
            if assembly.stacks().iter().any(|it| it.id == stack.id) {
                roster.entries.insert(arn, Entry::of(&stack, &variables));
            }
        }
        for (arn, _, stack) in roster.missing(assembly) {
            match is_deployed(deployer, &stack, &arn).boxed_local().await {
                Ok(true) => self.notice(Notice::Removed(&stack)),
                Ok(false) => drop(roster.entries.remove(&arn)),
                Err(error) => {
                    tracing::debug!("{}: cannot see whether it exists: {error}", stack.name)
                }
            }
        }
        if roster.entries != before {
            roster.save();
        }
    }

    /// The deployed stacks that have left the app and have these names or ids.
    pub(crate) async fn removed_stacks(
        &self,
        assembly: &Assembly,
        deployer: &Deployer,
        names: &[String],
    ) -> Result<Vec<Arc<Stack>>> {
        let missing = self.roster().await.map(|it| it.missing(assembly)).unwrap_or_default();
        let is_named = |entry: &Entry, name: &String| entry.name == *name || entry.id == *name;
        let mut found = Vec::new();
        for (arn, entry, stack) in &missing {
            if names.iter().any(|name| is_named(entry, name))
                && is_deployed(deployer, stack, arn).boxed_local().await?
            {
                found.push((entry, stack.clone()));
            }
        }
        if let Some(name) = names.iter().find(|name| !found.iter().any(|it| is_named(it.0, name))) {
            let own = assembly.stacks().iter().find(|it| it.name == *name || it.id == *name);
            let own = own.map(|stack| stack.id.clone());
            return Err(Error::NotRemoved { name: name.clone(), own }.into());
        }
        Ok(found.into_iter().map(|(_, stack)| stack).collect())
    }
}

/// By ARN, since a new stack of the same name may be another app's.
async fn is_deployed(deployer: &Deployer, stack: &Arc<Stack>, arn: &str) -> Result<bool> {
    let target = deployer.target(stack, Access::Read).await?;
    let found = stacks::describe(&target.clients, arn).await?;
    Ok(found.is_some_and(|it| it.id == arn && !it.status.is_deleted()))
}
