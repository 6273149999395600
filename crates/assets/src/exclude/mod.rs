//! Deciding which paths an asset's exclude patterns leave out.
//!
//! The decisions feed the hash, so they follow aws-cdk-lib where it departs from git and Docker.
//! Above all, it ignores letter case in both of those modes.

mod braces;
mod glob;
mod ignore_file;
mod pattern;

use crate::{Error, IgnoreMode};
pub use glob::Glob;
use pattern::{Case, Subject, Token};

const MAX_PATTERN_BYTES: usize = 1024;

#[derive(Debug)]
struct Rule {
    tokens: Vec<Token>,
    target: Target,
    excludes: bool,
}

/// What a rule is matched against.
#[derive(Debug, Clone, Copy)]
enum Target {
    Path,
    BaseName,
    /// The path of a folder, with a slash at its end.
    Folder,
    /// The path and every folder above it.
    Tree,
    /// The same, but only to decide whether a folder is entered.
    Passage,
}

#[derive(Debug, Default)]
pub(crate) struct Excludes {
    rules: Vec<Rule>,
    is_ignore_file: bool,
}

impl Excludes {
    pub(crate) fn new<'a>(
        mode: IgnoreMode,
        patterns: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, Error> {
        let mut rules = Vec::new();
        for pattern in patterns {
            let refuse = |problem| Error::Pattern { pattern: pattern.to_owned(), problem };
            check_length(pattern).map_err(refuse)?;
            let line = pattern.trim_start_matches('\u{feff}');
            match mode {
                IgnoreMode::Glob => rules.extend(glob::rules(line).map_err(refuse)?),
                IgnoreMode::Git => rules.extend(ignore_file::git_rule(&as_code_units(line))),
                IgnoreMode::Docker => rules.extend(ignore_file::docker_rules(&as_code_units(line))),
            }
        }
        Ok(Self { rules, is_ignore_file: mode != IgnoreMode::Glob })
    }

    /// Whether the path itself is left out, given that the folder above it was entered.
    pub(crate) fn excludes(&self, path: &str) -> bool {
        self.decide(path, false)
    }

    /// Whether anything inside this folder can belong to the asset.
    pub(crate) fn enters(&self, folder: &str) -> bool {
        !self.decide(folder, true)
    }

    fn decide(&self, path: &str, entering: bool) -> bool {
        if self.rules.is_empty() {
            return false;
        }
        let (path, case) = &match self.is_ignore_file {
            true => (as_code_units(path), Case::Any),
            false => (path.to_owned(), Case::Exact),
        };
        let whole = Subject::new(path, *case);
        let base = Subject::new(path.rsplit('/').next().unwrap_or(path), *case);
        let folder = entering.then(|| Subject::new(&format!("{path}/"), *case));
        let last_match = self.rules.iter().rfind(|rule| match rule.target {
            Target::Path => whole.matches(&rule.tokens),
            Target::BaseName => base.matches(&rule.tokens),
            Target::Folder => folder.as_ref().is_some_and(|it| it.matches(&rule.tokens)),
            Target::Tree => whole.is_within(&rule.tokens),
            Target::Passage => entering && whole.is_within(&rule.tokens),
        });
        last_match.is_some_and(|rule| rule.excludes)
    }
}

/// Whether the whole of `path` matches, as it would in minimatch.
pub fn matches_glob(pattern: &str, path: &str) -> Result<bool, Error> {
    let plain = pattern.trim_start_matches('!');
    let is_negated = (pattern.len() - plain.len()) % 2 == 1;
    Ok(Glob::new(plain)?.matches(path) != is_negated)
}

fn check_length(pattern: &str) -> Result<(), String> {
    match pattern.len() > MAX_PATTERN_BYTES {
        true => Err(format!("is longer than {MAX_PATTERN_BYTES} bytes")),
        false => Ok(()),
    }
}

/// In an ignore file `?` takes one UTF-16 unit, so half an emoji. This gives each half a character of
/// its own, from the planes that the splitting has emptied.
fn as_code_units(text: &str) -> String {
    let stand_in = |unit: u32| char::from_u32(unit).or(char::from_u32(unit + 0x1_0000));
    text.encode_utf16().map(u32::from).filter_map(stand_in).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn excludes(mode: IgnoreMode, patterns: &[&str]) -> Excludes {
        Excludes::new(mode, patterns.iter().copied()).unwrap()
    }

    #[test]
    fn globs() {
        for (pattern, path, expected) in [
            ("*.ts", "src/a.ts", true),
            ("*.ts", "src/.a.ts", false),
            ("*.ts", "A.TS", false),
            ("src/**", "src/a/b", true),
            ("src/**", "src", false),
            ("**/b", "a/.git/b", false),
            ("dist/", "dist", false),
            ("*.{js,d.{ts,mts}}", "a.d.mts", true),
            ("part{08..10}", "part09", true),
            ("+(a|bc).txt", "abca.txt", true),
            ("*.!(js)", "a.js", false),
            ("*.!(js)", "a.json", true),
            ("[!a-c][[:digit:]]", "d7", true),
            (r"\*", "a", false),
        ] {
            let found = excludes(IgnoreMode::Glob, &[pattern]).excludes(path);
            assert_eq!(found, expected, "{pattern} on {path}");
        }
    }

    #[test]
    fn git_tells_folders_from_files_and_anchors_at_a_slash() {
        let rules = excludes(IgnoreMode::Git, &["\u{feff}build/\r", "/top", "*.LOG", "!keep.log"]);
        assert!(!rules.enters("a/build") && !rules.excludes("a/build"));
        assert!(rules.excludes("top") && !rules.excludes("a/top"));
        assert!(rules.excludes("a/.x.log") && !rules.excludes("a/keep.log"));
    }

    #[test]
    fn docker_enters_an_excluded_folder_for_an_exception() {
        let rules = excludes(IgnoreMode::Docker, &["*", "!src/app/main.py"]);
        assert!(rules.enters("src") && rules.enters("src/app") && !rules.enters("docs"));
        assert!(rules.excludes("src/other.py") && !rules.excludes("src/app/main.py"));
    }

    #[test]
    fn many_wildcards_do_not_backtrack() {
        let rules = excludes(IgnoreMode::Glob, &[&format!("{}b", "*a".repeat(100))]);
        assert!(!rules.excludes(&"a".repeat(250)));
    }

    #[test]
    fn patterns_past_the_limits_are_refused() {
        for (pattern, problem) in [
            ("{a,b}".repeat(40), "more than 1024 patterns"),
            ("{1..9999999999}".to_owned(), "more than 1024 patterns"),
            ("!(a)".repeat(12), "more than 8 groups"),
            ("a".repeat(2000), "longer than 1024 bytes"),
        ] {
            let error = Excludes::new(IgnoreMode::Glob, [pattern.as_str()]).unwrap_err();
            assert!(error.to_string().ends_with(problem), "{error}");
        }
    }
}
