//! The environments that a command's arguments name.

use anyhow::{Result, bail, ensure};
use indexmap::IndexSet;
use kumiki_assembly::Pattern;
use kumiki_aws::Environment;

use crate::{Error, Toolkit};

impl Toolkit {
    /// Each argument is `aws://ACCOUNT/REGION`, or a glob over the app's environments. No argument
    /// stands for all of the app's. The app runs only when it is needed.
    pub(crate) async fn environments(&self, arguments: &[String]) -> Result<IndexSet<Environment>> {
        let (globs, names): (Vec<_>, Vec<_>) =
            arguments.iter().partition(|text| text.contains('*'));
        let mut selected = IndexSet::new();
        for name in names {
            let (account, region) = split(name)
                .ok_or_else(|| Error::NoEnvironment(format!("{name:?} is not an environment")))?;
            selected.insert(self.aws.environment(Some(account), Some(region)).await?);
        }
        if arguments.is_empty() {
            return self.app_environments().await;
        }
        if !globs.is_empty() {
            let known = self.app_environments().await?;
            for glob in globs {
                let pattern = Pattern::new(without_scheme(glob));
                let matches = |it: &&Environment| pattern.matches(without_scheme(&it.to_string()));
                let matched: Vec<_> = known.iter().filter(matches).cloned().collect();
                if matched.is_empty() {
                    let known: Vec<_> = known.iter().map(ToString::to_string).collect();
                    bail!(Error::UnmatchedEnvironment { glob: glob.clone(), known });
                }
                selected.extend(matched);
            }
        }
        Ok(selected)
    }

    async fn app_environments(&self) -> Result<IndexSet<Environment>> {
        let no_app =
            || Error::NoEnvironment("there is no app here to take the environments from".into());
        ensure!(self.project.app.is_some(), no_app());
        let mut environments = IndexSet::new();
        for stack in self.outline().await?.stacks() {
            let (account, region) = (stack.account.as_deref(), stack.region.as_deref());
            environments.insert(self.aws.environment(account, region).await?);
        }
        if environments.is_empty() {
            bail!(Error::NoEnvironment("this app contains no stacks".into()));
        }
        Ok(environments)
    }
}

fn without_scheme(text: &str) -> &str {
    text.strip_prefix("aws://").unwrap_or(text)
}

fn split(name: &str) -> Option<(&str, &str)> {
    let (account, region) = without_scheme(name).split_once('/')?;
    let is_account = account.len() == 12 && account.bytes().all(|digit| digit.is_ascii_digit());
    (is_account || account == "unknown-account").then_some((account, region))
}
