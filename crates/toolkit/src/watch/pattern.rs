//! One pattern under `watch`, in the dialect of picomatch, which the official CLI uses.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};
use kumiki_assets::Glob;

const SPECIAL: [char; 6] = ['*', '?', '[', '{', '(', '\\'];

/// Paths given to it are absolute.
pub(super) struct Pattern {
    /// As it was written.
    pub text: String,
    /// The path that the pattern spells out before its first wildcard.
    pub base: PathBuf,
    /// For what is below `base`.
    globs: Vec<Glob>,
    /// It has no wildcard, and so means a file, or a folder and all that is in it.
    is_plain: bool,
    is_negated: bool,
}

impl Pattern {
    pub fn new(root: &Path, text: &str) -> Result<Self> {
        let negated = text.strip_prefix('!').filter(|rest| !rest.starts_with('('));
        let path = negated.unwrap_or(text).trim_end_matches('/');
        let wild = path.find(SPECIAL).map(|at| path[..at].rfind('/').map_or(0, |slash| slash + 1));
        let (literal, rest) = path.split_at(wild.unwrap_or(path.len()));

        let mut base = PathBuf::new();
        for part in root.join(literal).components() {
            match part {
                Component::ParentDir => drop(base.pop()),
                part => base.push(part),
            }
        }
        let rest = with_marked_groups(rest);
        // Braces and parentheses alone may name folders too.
        let below = (!rest.contains(['*', '?', '['])).then(|| format!("{rest}/**"));
        let globs = [rest].into_iter().chain(below).map(|it| Glob::new(&it));
        Ok(Self {
            text: text.to_owned(),
            base,
            globs: globs
                .collect::<Result<_, _>>()
                .context("cdk.json has a bad pattern under `watch`")?,
            is_plain: wild.is_none(),
            is_negated: negated.is_some(),
        })
    }

    pub fn matches(&self, path: &Path) -> bool {
        let is_match =
            |rest: String| self.is_plain || self.globs.iter().any(|it| it.matches(&rest));
        self.below_base(path).is_some_and(is_match) != self.is_negated
    }

    /// Whether it matches a folder as a whole, as `dist` and `dist/**` do.
    pub fn covers(&self, folder: &Path) -> bool {
        let has_all = || self.text.ends_with("/**") && self.matches(&folder.join("any"));
        !self.is_negated && (self.matches(folder) || has_all())
    }

    pub fn may_match_in(&self, folder: &Path) -> bool {
        let leads_on =
            |rest: String| self.is_plain || self.globs.iter().any(|it| it.may_match_in(&rest));
        self.is_negated
            || self.base.starts_with(folder)
            || self.below_base(folder).is_some_and(leads_on)
    }

    fn below_base(&self, path: &Path) -> Option<String> {
        let names = path.strip_prefix(&self.base).ok()?.iter().map(|name| name.to_string_lossy());
        Some(names.collect::<Vec<_>>().join("/"))
    }
}

/// Writes `(a|b)` as `@(a|b)`. Parentheses without a choice stay part of a name.
fn with_marked_groups(text: &str) -> String {
    let mut marked = String::new();
    for (at, character) in text.char_indices() {
        let has_choice = || text[at..].split(')').next().is_some_and(|group| group.contains('|'));
        if character == '(' && !marked.ends_with(['@', '?', '*', '+', '!', '\\']) && has_choice() {
            marked.push('@');
        }
        marked.push(character);
    }
    marked
}
