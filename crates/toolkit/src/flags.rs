//! `flags`: the library's feature flags, and what setting them would change.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use futures_util::{FutureExt, StreamExt, stream};
use indexmap::IndexMap;
use kumiki_assembly::{FeatureFlag, Stack};
use kumiki_diff::{Baseline, Options, StackState, abandon, compare};
use kumiki_synth::Bundling;
use serde_json::{Map, Value};

use crate::project::Source;
use crate::{Compared, Error, Notice, Toolkit};

/// Values for feature flags, by name.
pub type FlagValues = Map<String, Value>;

/// The templates of one run of the app, by each stack's id and name.
type Templates = IndexMap<String, (Arc<Stack>, StackState)>;

impl Toolkit {
    pub async fn feature_flags(&self) -> Result<Vec<FeatureFlag>> {
        let flags = self.outline().await?.feature_flags()?;
        ensure!(!flags.is_empty(), Error::NoFeatureFlags);
        Ok(flags)
    }

    /// The stacks that would differ from the app's present ones with these values.
    pub async fn effect_of_flags(&self, values: &FlagValues) -> Result<Vec<Compared>> {
        // One after the other, so that only the first run makes the lookups.
        let present = self.templates_with(&FlagValues::new()).await?;
        Ok(differences(&present, self.templates_with(values).await?))
    }

    /// Those of the values that, all together, change no template. Groups that do are halved.
    pub async fn harmless_flags(&self, values: FlagValues, at_once: usize) -> Result<FlagValues> {
        let present = self.templates_with(&FlagValues::new()).await?;
        let is_harmless = async |values: &FlagValues| {
            self.templates_with(values)
                .await
                .is_ok_and(|then| differences(&present, then).is_empty())
        };
        let (mut groups, mut passed) = (vec![values], Vec::new());
        while !groups.is_empty() {
            self.notice(Notice::TryingFlags(groups.iter().map(Map::len).sum()));
            let trials = stream::iter(groups).map(async |group| (is_harmless(&group).await, group));
            let tried: Vec<_> = trials.buffered(at_once).collect().await;
            groups = Vec::new();
            for (is_harmless, group) in tried {
                if is_harmless {
                    passed.push(group);
                } else if group.len() > 1 {
                    let (half, mut pairs) = (group.len() / 2, group.into_iter());
                    groups.extend([pairs.by_ref().take(half).collect(), pairs.collect()]);
                }
            }
        }

        // Two flags may change nothing alone, and something together.
        let all: FlagValues =
            passed.iter().flatten().map(|(name, it)| (name.clone(), it.clone())).collect();
        if passed.len() < 2 || is_harmless(&all).await {
            return Ok(all);
        }
        let mut kept = FlagValues::new();
        for group in passed {
            let more = kept.clone().into_iter().chain(group).collect();
            if is_harmless(&more).await {
                kept = more;
            }
        }
        Ok(kept)
    }

    /// Writes the values under `context` in the project's `cdk.json`.
    pub fn save_flags(&self, values: FlagValues) -> Result<()> {
        let file = self.project.path("cdk.json");
        let mut settings = kumiki_platform::read_json(&file)?;
        let context =
            settings.as_object_mut().map(|it| it.entry("context").or_insert(Map::new().into()));
        context
            .and_then(Value::as_object_mut)
            .context("cdk.json has no place for context")?
            .extend(values);
        Ok(kumiki_platform::write_atomic(&file, kumiki_platform::js_json(&settings, 2) + "\n")?)
    }

    /// Assets are built, since a flag may change what is bundled.
    async fn templates_with(&self, values: &FlagValues) -> Result<Templates> {
        // An assembly is the same with any values, so every flag would seem to change nothing.
        ensure!(matches!(self.project.source()?, Source::Command(_)), Error::NotAProgram);
        let (mut aside, _folder) = self.with_own_output()?;
        aside.project.context.command_line.extend(values.clone());
        // The library's own resource lists the flags.
        aside.project.switches.version_reporting = false;
        let assembly = aside
            .synthesize_with(Bundling::All, kumiki_synth::Validation::Unread)
            .boxed_local()
            .await?;
        let read = |stack: &Arc<Stack>| {
            let tags = Some(stack.tags.clone().into_iter().collect());
            let state = StackState { tags, ..kumiki_deploy::local_templates(stack)? };
            // A stack under another name is another stack.
            Ok((format!("{} {}", stack.id, stack.name), (stack.clone(), state)))
        };
        assembly.stacks().iter().map(read).collect()
    }
}

fn differences(present: &Templates, then: Templates) -> Vec<Compared> {
    let options = Options { baseline: Baseline::Template, ..Options::default() };
    let gone = present.iter().filter(|(key, _)| !then.contains_key(*key));
    let gone = gone.map(|(_, (stack, state))| (stack, abandon(state, &options)));
    let others = then.iter().map(|(key, (stack, state))| {
        (stack, compare(present.get(key).map(|(_, before)| before), state, &options))
    });
    let changed = others.chain(gone).filter(|(_, diff)| diff.has_changes());
    changed
        .map(|(stack, diff)| Compared {
            stack: stack.clone(),
            environment: None,
            diff,
            assets: BTreeMap::new(),
        })
        .collect()
}
