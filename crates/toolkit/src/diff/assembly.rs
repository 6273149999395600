//! Comparing with another assembly, such as that of a base branch, which needs no AWS.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use kumiki_assembly::{Assembly, Stack};
use kumiki_deploy::Request;
use kumiki_diff::{StackState, abandon, compare, judge_together};

use super::{Compared, DiffRequest, by_environment, file};
use crate::{Notice, Toolkit};

/// The other assembly. It is read in full before the app runs, which may write to the same folder.
pub(super) struct Base {
    stacks: Vec<(Arc<Stack>, StackState)>,
    /// Those that the request's patterns select.
    selected: Vec<Arc<Stack>>,
}

impl Base {
    pub fn read(directory: &Path, request: &DiffRequest) -> Result<Self> {
        let place = || format!("cannot read the assembly in {}", directory.display());
        let assembly = Assembly::load(directory).with_context(place)?;
        let stacks = assembly.stacks().iter().map(|stack| {
            let state = state(stack, &request.request).with_context(place)?;
            Ok((stack.clone(), state))
        });
        let selected = match request.stacks.as_slice() {
            [] => assembly.top_level().to_vec(),
            patterns => assembly.select(patterns).stacks,
        };
        Ok(Self { stacks: stacks.collect::<Result<_>>()?, selected })
    }

    fn find(&self, stack: &Stack) -> Option<&StackState> {
        let same = self.stacks.iter().filter(|(other, _)| is_same(stack, other));
        same.max_by_key(|(other, _)| other.id == stack.id).map(|(_, state)| state)
    }
}

/// Whether both are deployed as one stack. An open account or region may be any.
fn is_same(a: &Stack, b: &Stack) -> bool {
    let agree = |a: &Option<String>, b: &Option<String>| a.is_none() || b.is_none() || a == b;
    a.name == b.name && agree(&a.account, &b.account) && agree(&a.region, &b.region)
}

fn state(stack: &Stack, request: &Request) -> Result<StackState> {
    Ok(StackState {
        tags: Some(request.tags_of(stack).clone().into_iter().collect()),
        termination_protection: Some(stack.termination_protection),
        notification_arns: request.topics_of(stack),
        parameters: request.parameters_of(stack).into_iter().collect(),
        ..kumiki_deploy::local_templates(stack)?
    })
}

impl Toolkit {
    pub(super) fn compare_with_assembly(
        &self,
        base: &Base,
        app: &Assembly,
        stacks: &[Arc<Stack>],
        request: &DiffRequest,
    ) -> Result<Vec<Compared>> {
        let compared = |stack: &Arc<Stack>, diff| {
            let account = stack.account.as_deref().unwrap_or("unknown-account");
            let region = stack.region.as_deref().unwrap_or("unknown-region");
            let environment = Some(format!("aws://{account}/{region}"));
            Compared { stack: stack.clone(), environment, diff, assets: BTreeMap::new() }
        };
        let mut all = Vec::new();
        for stack in stacks {
            let mut options = file::options(stack);
            options.import_existing = request.request.import_existing_resources;
            let diff = compare(base.find(stack), &state(stack, &request.request)?, &options);
            all.push(compared(stack, diff));
        }
        for (stack, state) in &base.stacks {
            let is_selected = base.selected.iter().any(|it| it.id == stack.id);
            if is_selected && !app.stacks().iter().any(|it| is_same(it, stack)) {
                self.notice(Notice::LeftTheApp(stack));
                all.push(compared(stack, abandon(state, &file::options(stack))));
            }
        }
        for mut stacks in by_environment(&mut all, |stack| &stack.id) {
            judge_together(&mut stacks);
        }
        Ok(all)
    }
}
