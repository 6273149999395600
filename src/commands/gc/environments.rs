//! The environments that a command's arguments name.

use anyhow::{Result, anyhow};
use indexmap::IndexSet;
use kumiki_assembly::Pattern;
use kumiki_aws::Environment;

use crate::app::{self, Bundling};
use crate::hint::Hint;
use crate::invocation::Invocation;

const EXAMPLE: &str =
    "name an environment as aws://ACCOUNT/REGION, such as aws://123456789012/us-east-1";

/// Each argument is `aws://ACCOUNT/REGION`, or a glob over the app's environments. No argument
/// stands for all of the app's. The app runs only when it is needed.
pub async fn select(cx: &Invocation, arguments: &[String]) -> Result<IndexSet<Environment>> {
    let (globs, names): (Vec<_>, Vec<_>) = arguments.iter().partition(|text| text.contains('*'));
    let mut selected = IndexSet::new();
    for name in names {
        let (account, region) =
            split(name).ok_or_else(|| anyhow!("{name:?} is not an environment").hint(EXAMPLE))?;
        selected.insert(cx.aws().environment(Some(account), Some(region)).await?);
    }
    if arguments.is_empty() {
        return of_app(cx).await;
    }
    if !globs.is_empty() {
        let known = of_app(cx).await?;
        for glob in globs {
            let pattern = Pattern::new(without_scheme(glob));
            let matches = |it: &&Environment| pattern.matches(without_scheme(&it.to_string()));
            let matched: Vec<_> = known.iter().filter(matches).cloned().collect();
            if matched.is_empty() {
                let known: Vec<_> = known.iter().map(ToString::to_string).collect();
                let error = anyhow!("no environment of the app matches {glob:?}");
                return Err(error.hint(format!("the app has {}", known.join(", "))));
            }
            selected.extend(matched);
        }
    }
    Ok(selected)
}

async fn of_app(cx: &Invocation) -> Result<IndexSet<Environment>> {
    if cx.settings.app.is_none() {
        return Err(anyhow!("there is no app here to take the environments from").hint(EXAMPLE));
    }
    let mut environments = IndexSet::new();
    for stack in app::synthesize(cx, Bundling::None).await?.stacks() {
        let (account, region) = (stack.account.as_deref(), stack.region.as_deref());
        environments.insert(cx.aws().environment(account, region).await?);
    }
    if environments.is_empty() {
        return Err(anyhow!("this app contains no stacks").hint(EXAMPLE));
    }
    Ok(environments)
}

fn without_scheme(text: &str) -> &str {
    text.strip_prefix("aws://").unwrap_or(text)
}

fn split(name: &str) -> Option<(&str, &str)> {
    let (account, region) = without_scheme(name).split_once('/')?;
    let is_account = account.len() == 12 && account.bytes().all(|digit| digit.is_ascii_digit());
    (is_account || account == "unknown-account").then_some((account, region))
}
