//! Which pushes and pull requests start a pipeline.

use crate::Scope;
use crate::cfn::codepipeline::pipeline::{
    GitBranchFilterCriteria, GitFilePathFilterCriteria, GitPullRequestFilter, GitPushFilter,
    GitTagFilterCriteria,
};
use crate::properties::unless_empty;

const MAX_PATTERNS: usize = 8;

/// Globs to include, and globs to exclude.
type Patterns = [Vec<String>; 2];

/// The branches, files and tags whose changes start a pipeline. Each pattern is a glob, and each
/// list can have eight.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct GitFilter {
    branches: Patterns,
    paths: Patterns,
    tags: Patterns,
}

macro_rules! patterns {
    ($($field:ident $except:ident $what:literal;)*) => {$(
        #[doc = concat!("Includes ", $what, " that match.")]
        pub fn $field<P: Into<String>>(mut self, globs: impl IntoIterator<Item = P>) -> Self {
            self.$field[0].extend(globs.into_iter().map(Into::into));
            self
        }

        #[doc = concat!("Excludes ", $what, " that match.")]
        pub fn $except<P: Into<String>>(mut self, globs: impl IntoIterator<Item = P>) -> Self {
            self.$field[1].extend(globs.into_iter().map(Into::into));
            self
        }
    )*};
}

macro_rules! criteria {
    ($shape:ident, $patterns:expr) => {
        is_set(&$patterns).then(|| {
            let [includes, excludes] = $patterns.map(unless_empty);
            $shape::new().includes(includes).excludes(excludes)
        })
    };
}

fn is_set(patterns: &Patterns) -> bool {
    patterns.iter().any(|list| !list.is_empty())
}

impl GitFilter {
    /// A filter that needs branches or tags.
    pub fn new() -> Self {
        Self::default()
    }

    patterns! {
        branches except_branches "branches";
        paths except_paths "changes to files";
        tags except_tags "tags";
    }

    fn check(&self, action: &Scope) {
        let mut lists = [&self.branches, &self.paths, &self.tags].into_iter().flatten();
        if lists.any(|list| list.len() > MAX_PATTERNS) {
            action.error(format!("each list of a Git filter can have {MAX_PATTERNS} patterns"));
        }
        if !is_set(&self.branches) && (is_set(&self.paths) || !is_set(&self.tags)) {
            action.error("a Git filter needs branches, or else only tags");
        }
    }

    pub(super) fn for_pushes(self, action: &Scope) -> GitPushFilter {
        self.check(action);
        GitPushFilter::new()
            .branches(criteria!(GitBranchFilterCriteria, self.branches))
            .file_paths(criteria!(GitFilePathFilterCriteria, self.paths))
            .tags(criteria!(GitTagFilterCriteria, self.tags))
    }

    pub(super) fn for_pull_requests(self, action: &Scope) -> GitPullRequestFilter {
        self.check(action);
        if is_set(&self.tags) {
            action.error("a filter of pull requests cannot have tags");
        }
        GitPullRequestFilter::new()
            .branches(criteria!(GitBranchFilterCriteria, self.branches))
            .events(["OPEN", "UPDATED", "CLOSED"])
            .file_paths(criteria!(GitFilePathFilterCriteria, self.paths))
    }
}
