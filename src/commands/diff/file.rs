//! Comparing with a template file, which needs no AWS.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use kumiki_assembly::Stack;
use kumiki_aws::Environment;
use kumiki_diff::{Baseline, Options, StackState};

use super::{Args, Compared, assets};
use crate::hint::Hint;
use crate::invocation::Invocation;

pub fn read(path: &Path) -> Result<StackState> {
    let place = || format!("cannot read the template {}", path.display());
    let text = kumiki_platform::read_text(path).with_context(place)?;
    let template = kumiki_template::parse(&text).with_context(place)?;
    ensure!(template.is_object(), "{}: it is not a mapping of sections", place());
    Ok(StackState::new(template))
}

pub async fn compare(
    cx: &Invocation,
    args: &Args,
    baseline: &StackState,
    stacks: &[Arc<Stack>],
) -> Result<Compared> {
    let [stack] = stacks else {
        let error = anyhow!("--template compares one stack, and {} are selected", stacks.len());
        return Err(error.hint("name one stack, and add --exclusively if it has dependencies"));
    };
    let mut wanted = kumiki_deploy::local_templates(stack)?;
    let mut given: Vec<_> = args.parameters.iter().filter(|it| it.applies_to(stack)).collect();
    given.sort_by_key(|parameter| parameter.stack.is_some());
    wanted.parameters.extend(given.into_iter().map(|it| (it.key.clone(), it.value.clone())));

    let pseudo_parameters = pseudo_parameters(stack);
    let options = Options { baseline: Baseline::Template, pseudo_parameters, ..Options::default() };
    let diff = kumiki_diff::compare(Some(baseline), &wanted, &options);

    let mut changed_files = BTreeMap::new();
    if args.assets {
        let environment = cx.aws().environment(stack.account.as_deref(), stack.region.as_deref());
        changed_files = assets::compare(cx.aws(), stack, &environment.await?, &diff).await;
    }
    Ok(Compared { stack: stack.clone(), environment: None, diff, assets: changed_files })
}

/// Those that the assembly alone settles.
fn pseudo_parameters(stack: &Stack) -> BTreeMap<String, String> {
    let partition = stack.region.as_ref().map(|region| Environment::new("", region).partition);
    let known = [
        ("AWS::AccountId", stack.account.clone()),
        ("AWS::Region", stack.region.clone()),
        ("AWS::Partition", partition),
        ("AWS::StackName", Some(stack.name.clone())),
    ];
    known.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect()
}
