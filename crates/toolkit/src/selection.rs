//! Which stacks a command works on, with loud mistakes.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use indexmap::IndexSet;
use kumiki_assembly::{Assembly, Expansion, Matches, Stack};
use kumiki_platform::{closest, quote};
use kumiki_synth::Bundling;

use crate::{Error, Notice, Toolkit};

/// A message lists no more stacks than this.
const MAX_LISTED: usize = 30;

/// A command's stack arguments, and how it reads them. There is a constructor for each kind of
/// command; [`all`](Self::all) and [`exclusively`](Self::exclusively) add the flags.
#[derive(Clone, Copy)]
pub struct Selection<'a> {
    pub(crate) patterns: &'a [String],
    all: bool,
    exclusively: bool,
    unnamed: Unnamed,
    expansion: Expansion,
    mistakes: Mistakes,
}

/// What is selected when there are no patterns.
#[derive(Clone, Copy)]
enum Unnamed {
    /// Every stack, those in stages too.
    Everything,
    /// The stacks outside stages, even if there are none.
    AnyTopLevel,
    /// The stacks outside stages, of which there must be some.
    TopLevel,
    /// The stack outside stages, if there is just one.
    OnlyStack,
}

/// What a pattern that matches no stack leads to.
#[derive(Clone, Copy, PartialEq)]
enum Mistakes {
    Warn,
    /// A warning, or an error if it leaves nothing selected.
    FailIfEmpty,
    /// A warning, or an error if it was to subtract: the stack to be spared would be selected.
    FailIfSubtracting,
    Fail,
}

impl<'a> Selection<'a> {
    fn new(
        patterns: &'a [String],
        unnamed: Unnamed,
        expansion: Expansion,
        mistakes: Mistakes,
    ) -> Self {
        Self { patterns, all: false, exclusively: false, unnamed, expansion, mistakes }
    }

    pub fn list(patterns: &'a [String]) -> Self {
        Self::new(patterns, Unnamed::Everything, Expansion::Upstream, Mistakes::Warn)
    }

    pub fn synth(patterns: &'a [String]) -> Self {
        Self::new(patterns, Unnamed::AnyTopLevel, Expansion::None, Mistakes::FailIfEmpty)
    }

    pub fn diff(patterns: &'a [String]) -> Self {
        Self::new(patterns, Unnamed::TopLevel, Expansion::Upstream, Mistakes::FailIfEmpty)
    }

    /// For commands that look at every stack unless told otherwise, and at no dependencies.
    pub fn inspect(patterns: &'a [String]) -> Self {
        Self::new(patterns, Unnamed::Everything, Expansion::None, Mistakes::FailIfEmpty)
    }

    pub fn publish(patterns: &'a [String]) -> Self {
        Self::new(patterns, Unnamed::Everything, Expansion::Upstream, Mistakes::Fail)
    }

    /// With [`exclusively`](Self::exclusively), also for commands that change just the named stacks.
    pub fn deploy(patterns: &'a [String]) -> Self {
        Self::new(patterns, Unnamed::OnlyStack, Expansion::Upstream, Mistakes::Fail)
    }

    /// The result may be empty: destroying what does not exist succeeds.
    pub fn destroy(patterns: &'a [String]) -> Self {
        Self::new(patterns, Unnamed::OnlyStack, Expansion::Downstream, Mistakes::FailIfSubtracting)
    }

    /// With `all`, the stacks outside stages.
    pub fn all(self, all: bool) -> Self {
        Self { all, ..self }
    }

    /// With `exclusively`, no stack comes along with another.
    pub fn exclusively(self, exclusively: bool) -> Self {
        if exclusively { Self { expansion: Expansion::None, exclusively, ..self } } else { self }
    }

    /// The stacks whose assets the app must build for this selection.
    pub(crate) fn bundling(self) -> Bundling {
        Bundling::for_selection(self.patterns, self.exclusively)
    }
}

impl Toolkit {
    /// The selected stacks, in assembly order. An app without stacks is an error.
    pub(crate) fn select(
        &self,
        assembly: &Assembly,
        selection: Selection,
    ) -> Result<Vec<Arc<Stack>>> {
        ensure!(!assembly.stacks().is_empty(), "this app contains no stacks");
        let chosen = match (selection.patterns, selection.all) {
            ([], true) => self.unnamed(assembly, Unnamed::TopLevel)?,
            ([], false) => self.unnamed(assembly, selection.unnamed)?,
            (_, true) => bail!(Error::NamedAndAll),
            (patterns, false) => self.named(assembly, patterns, selection.mistakes)?,
        };

        let stacks = assembly.expand(&chosen, selection.expansion);
        let chosen: HashSet<_> = ids(&chosen).collect();
        let added: Vec<_> = ids(&stacks).filter(|id| !chosen.contains(id)).collect();
        if !added.is_empty() {
            let kind =
                if selection.expansion == Expansion::Upstream { "dependency" } else { "depending" };
            self.notice(Notice::IncludedStacks { kind, ids: &added });
        }
        Ok(stacks)
    }

    fn unnamed(&self, assembly: &Assembly, unnamed: Unnamed) -> Result<Vec<Arc<Stack>>, Error> {
        let top_level = assembly.top_level();
        match (unnamed, top_level.len()) {
            (Unnamed::Everything, _) => return Ok(assembly.stacks().to_vec()),
            (Unnamed::AnyTopLevel, _) => return Ok(top_level.to_vec()),
            (_, 0) => {
                let problem =
                    "nothing is selected, as every stack of this app is in a stage".into();
                return Err(Error::Selection { problem, catalogue: catalogue(assembly) });
            }
            (Unnamed::OnlyStack, 2..) => {
                return Err(Error::SeveralStacks { catalogue: catalogue(assembly) });
            }
            _ => {}
        }
        if top_level.len() < assembly.stacks().len() {
            self.notice(Notice::StagesLeftOut(&stage_patterns(assembly)));
        }
        Ok(top_level.to_vec())
    }

    fn named(
        &self,
        assembly: &Assembly,
        patterns: &[String],
        mistakes: Mistakes,
    ) -> Result<Vec<Arc<Stack>>, Error> {
        let Matches { stacks, unmatched } = assembly.select(patterns);
        let mut problems: Vec<_> = unmatched.iter().map(|text| no_match(assembly, text)).collect();
        if problems.is_empty() {
            if !stacks.is_empty() {
                return Ok(stacks);
            }
            problems.push("the patterns exclude every stack that they select".into());
        }
        let fails = match mistakes {
            Mistakes::Warn => false,
            Mistakes::FailIfEmpty => stacks.is_empty(),
            Mistakes::FailIfSubtracting => unmatched.iter().any(|text| text.starts_with('!')),
            Mistakes::Fail => true,
        };
        let catalogue = catalogue(assembly);
        if fails {
            return Err(Error::Selection { problem: problems.join("\n"), catalogue });
        }
        self.notice(Notice::Unmatched { problems: &problems, catalogue: &catalogue });
        Ok(stacks)
    }
}

/// The one stack that `work` is about.
pub(crate) fn only<'s>(
    stacks: &'s [Arc<Stack>],
    work: &'static str,
) -> Result<&'s Arc<Stack>, Error> {
    match stacks {
        [stack] => Ok(stack),
        _ => Err(Error::NotOneStack { work, ids: ids(stacks).map(str::to_owned).collect() }),
    }
}

fn no_match(assembly: &Assembly, pattern: &str) -> String {
    let (sign, rest) = pattern.strip_prefix('!').map_or(("", pattern), |rest| ("!", rest));
    match meant(assembly, rest) {
        Some(meant) => {
            let meant = quote(&format!("{sign}{meant}"));
            format!("no stack matches {}; did you mean {meant}?", quote(pattern))
        }
        None => format!("no stack matches {}", quote(pattern)),
    }
}

/// The pattern that was probably intended. Besides slips of the finger, people give a stack's
/// name in CloudFormation, a stage without its stacks, or a stack without its stage.
fn meant(assembly: &Assembly, pattern: &str) -> Option<String> {
    let stacks = assembly.stacks();
    if let Some(stack) = stacks.iter().find(|stack| stack.name == pattern) {
        return Some(stack.id.clone());
    }
    let widened = [format!("{pattern}/*"), format!("{pattern}/**"), format!("**/{pattern}")];
    let selects = |text: &String| !assembly.select(std::slice::from_ref(text)).stacks.is_empty();
    widened.into_iter().find(selects).or_else(|| closest(pattern, ids(stacks)).map(str::to_owned))
}

/// The app's stacks, and how to select those in stages.
fn catalogue(assembly: &Assembly) -> String {
    let stacks = assembly.stacks();
    let mut text = "the stacks are ".to_owned();
    text += &ids(stacks).take(MAX_LISTED).collect::<Vec<_>>().join(", ");
    if stacks.len() > MAX_LISTED {
        text += &format!(" and {} more", stacks.len() - MAX_LISTED);
    }
    if assembly.top_level().len() < stacks.len() {
        text +=
            &format!("; select a stage with {}, or everything with '**'", stage_patterns(assembly));
    }
    text
}

fn stage_patterns(assembly: &Assembly) -> String {
    let in_stages = &assembly.stacks()[assembly.top_level().len()..];
    let stages = ids(in_stages).map(|id| id.split_once('/').map_or(id, |(stage, _)| stage));
    let stages: IndexSet<_> = stages.collect();
    let patterns = stages.iter().take(MAX_LISTED).map(|stage| quote(&format!("{stage}/**")));
    patterns.collect::<Vec<_>>().join(" or ")
}

fn ids(stacks: &[Arc<Stack>]) -> impl Iterator<Item = &str> {
    stacks.iter().map(|stack| stack.id.as_str())
}
