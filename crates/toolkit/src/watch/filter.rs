//! Which files are watched: `watch.include`, less `watch.exclude`, less what is never source.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use globset::{GlobBuilder, GlobSet, GlobSetBuilder};

use super::WatchRequest;
use crate::Project;

const NEVER: [&str; 3] = ["**/.*", "**/node_modules", "**/__pycache__"];

/// Cargo and other tools leave this file in a folder that holds only what they built.
const CACHE_MARK: &str = "CACHEDIR.TAG";

/// Paths given to it are relative to the project.
pub(super) struct Filter {
    pub root: PathBuf,
    include: GlobSet,
    /// Every folder on the way to an included file.
    folders: GlobSet,
    /// The folders that an include pattern spells out.
    named: Vec<PathBuf>,
    exclude: GlobSet,
    /// What a round writes itself. Watching it would start the next round.
    written: Vec<PathBuf>,
}

impl Filter {
    pub fn load(project: &Project, request: &WatchRequest) -> Result<Self> {
        let root = fs_err::canonicalize(&project.folder)?;
        let written = [&project.output].into_iter().chain(&request.written).map(|it| root.join(it));
        let written = written.map(|path| fs_err::canonicalize(&path).unwrap_or(path)).collect();
        Self::new(root, &request.include, &request.exclude, written)
    }

    fn new(
        root: PathBuf,
        include: &[String],
        exclude: &[String],
        written: Vec<PathBuf>,
    ) -> Result<Self> {
        let mut include: Vec<&str> = include.iter().map(|pattern| tidy(pattern)).collect();
        if include.is_empty() {
            include.push("**");
        }
        let below = |pattern: &str| format!("{pattern}/**");
        // A pattern without a wildcard may name a folder, and then means all that is in it.
        let is_plain = |pattern: &&&str| !pattern.contains(['*', '?', '[']);
        let whole = include.iter().filter(is_plain).map(|pattern| below(pattern));
        let included: Vec<String> = whole.chain(include.iter().map(|&it| it.to_owned())).collect();
        let folders = included.iter().flat_map(|pattern| match pattern.contains('{') {
            // Alternatives may hold slashes, so they cannot be cut at one.
            true => vec!["**"],
            false => pattern
                .match_indices('/')
                .map(|(at, _)| &pattern[..at])
                .chain([&**pattern])
                .collect(),
        });
        let excluded = exclude.iter().filter(|it| !it.is_empty()).map(|it| tidy(it)).chain(NEVER);
        let excluded = excluded.map(|pattern| pattern.strip_suffix("/**").unwrap_or(pattern));
        Ok(Self {
            root,
            include: compile(&included)?,
            folders: compile(folders)?,
            named: include.iter().map(PathBuf::from).collect(),
            exclude: compile(excluded)?,
            written,
        })
    }

    /// Whether to look inside a folder, given that its parent is watched.
    pub fn enters(&self, folder: &Path) -> bool {
        let is_cache = || self.root.join(folder).join(CACHE_MARK).exists();
        let is_named = || self.named.iter().any(|pattern| pattern.starts_with(folder));
        self.folders.is_match(folder) && !self.excludes(folder) && (!is_cache() || is_named())
    }

    /// Whether a file in a watched folder counts.
    pub fn includes(&self, file: &Path) -> bool {
        self.include.is_match(file) && !self.excludes(file)
    }

    fn excludes(&self, path: &Path) -> bool {
        self.exclude.is_match(path) || self.written.contains(&self.root.join(path))
    }
}

fn tidy(pattern: &str) -> &str {
    match pattern.trim_start_matches("./").trim_end_matches('/') {
        "" | "." => "**",
        pattern => pattern,
    }
}

fn compile(patterns: impl IntoIterator<Item = impl AsRef<str>>) -> Result<GlobSet> {
    let mut set = GlobSetBuilder::new();
    for pattern in patterns {
        let glob = GlobBuilder::new(pattern.as_ref()).literal_separator(true).build();
        set.add(glob.context("cdk.json has a bad pattern under `watch`")?);
    }
    Ok(set.build()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Those of `paths` that a walk from the root would reach and count.
    fn watched(include: &[&str], exclude: &[&str], paths: &str) -> String {
        let owned =
            |patterns: &[&str]| patterns.iter().map(|&it| it.to_owned()).collect::<Vec<_>>();
        let root = tempfile::tempdir().unwrap();
        std::fs::create_dir(root.path().join("target")).unwrap();
        std::fs::write(root.path().join("target").join(CACHE_MARK), "").unwrap();
        let written = vec![root.path().join("./cdk.out")];
        let filter = Filter::new(root.path().into(), &owned(include), &owned(exclude), written);
        let filter = filter.unwrap();
        let is_watched = |path: &&str| {
            let mut folders = Path::new(path).ancestors().skip(1).filter(|it| *it != Path::new(""));
            filter.includes(Path::new(path)) && folders.all(|folder| filter.enters(folder))
        };
        paths.split(' ').filter(is_watched).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn build_products_and_hidden_files_are_never_watched() {
        let paths = "a.ts lib/b.ts .git/x lib/.swp cdk.out/x lib/node_modules/x target/x";
        assert_eq!(watched(&[], &[], paths), "a.ts lib/b.ts");
    }

    #[test]
    fn a_plain_pattern_is_a_file_or_a_whole_folder() {
        let paths = "app.ts other.ts lib/a/b.ts lib/test/c.ts target/lambda/f";
        let include = ["./lib/", "app.ts", "target/lambda"];
        assert_eq!(watched(&include, &["lib/test"], paths), "app.ts lib/a/b.ts target/lambda/f");
    }

    #[test]
    fn one_star_stays_within_a_folder() {
        let paths = "cdk.json src/cdk.json src/a.d.ts src/a/b.ts src/b.js";
        let include = ["src/**/*.{ts,json}", "*.json"];
        assert_eq!(
            watched(&include, &["cdk*.json", "**/*.d.ts"], paths),
            "src/cdk.json src/a/b.ts"
        );
    }
}
