//! Which files are watched: `watch.include`, less `watch.exclude`, less what is never source.

use std::path::{Path, PathBuf};

use anyhow::Result;
use kumiki_platform::canonicalize;

use super::WatchRequest;
use super::pattern::Pattern;
use crate::Project;

/// Besides these, no name that starts with a dot is watched.
const NEVER: [&str; 2] = ["node_modules", "__pycache__"];

/// Cargo and other tools leave this file in a folder that holds only what they built.
const CACHE_MARK: &str = "CACHEDIR.TAG";

/// Paths given to it are absolute, and their parents are watched.
pub(super) struct Filter {
    pub root: PathBuf,
    pub include: Vec<Pattern>,
    exclude: Vec<Pattern>,
    /// What a round writes itself. Watching it would start the next round.
    written: Vec<PathBuf>,
}

impl Filter {
    pub fn load(project: &Project, request: &WatchRequest) -> Result<Self> {
        let root = canonicalize(&project.folder)?;
        let written = [&project.output].into_iter().chain(&request.written).map(|it| root.join(it));
        let written = written.map(|path| canonicalize(&path).unwrap_or(path)).collect();
        Self::new(root, &request.include, &request.exclude, written)
    }

    fn new(
        root: PathBuf,
        include: &[String],
        exclude: &[String],
        written: Vec<PathBuf>,
    ) -> Result<Self> {
        let everything = ["**".to_owned()];
        let include = if include.is_empty() { &everything } else { include };
        let include =
            include.iter().map(|text| Pattern::new(&root, text)).collect::<Result<_>>()?;
        let mut filter = Self { root, include, exclude: Vec::new(), written };
        let tops = filter.tops();
        for text in exclude.iter().filter(|text| !text.is_empty()) {
            // A pattern for any depth holds outside the project too.
            let anchors = if text.starts_with("**") { &tops[..] } else { &tops[..1] };
            for anchor in anchors {
                filter.exclude.push(Pattern::new(anchor, text)?);
            }
        }
        Ok(filter)
    }

    /// The folders to start from: the project's, and then those outside it.
    pub fn tops(&self) -> Vec<PathBuf> {
        let outside = self.include.iter().filter(|it| !it.base.starts_with(&self.root));
        let folders = outside.filter_map(|it| it.base.ancestors().find(|path| path.is_dir()));
        [&*self.root].into_iter().chain(folders).map(Path::to_owned).collect()
    }

    /// Whether to look inside a folder.
    pub fn enters(&self, folder: &Path) -> bool {
        let is_named = || self.include.iter().any(|pattern| pattern.base.starts_with(folder));
        self.may_be_source(folder)
            && self.include.iter().any(|pattern| pattern.may_match_in(folder))
            && !self.exclude.iter().any(|pattern| pattern.covers(folder))
            && (!folder.join(CACHE_MARK).exists() || is_named())
    }

    /// Whether a file counts.
    pub fn includes(&self, file: &Path) -> bool {
        self.may_be_source(file)
            && self.include.iter().any(|pattern| pattern.matches(file))
            && !self.exclude.iter().any(|pattern| pattern.matches(file))
    }

    fn may_be_source(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        !(name.starts_with('.')
            || NEVER.contains(&&*name)
            || self.written.iter().any(|it| it == path))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Those of `paths` that a walk from the root would reach and count.
    fn watched(include: &[&str], exclude: &[&str], paths: &str) -> String {
        let owned =
            |patterns: &[&str]| patterns.iter().map(|&it| it.to_owned()).collect::<Vec<_>>();
        let around = tempfile::tempdir().unwrap();
        let root = around.path().join("app");
        std::fs::create_dir_all(root.join("target")).unwrap();
        std::fs::write(root.join("target").join(CACHE_MARK), "").unwrap();
        let written = vec![root.join("./cdk.out")];
        let filter = Filter::new(root.clone(), &owned(include), &owned(exclude), written).unwrap();
        let is_watched = |path: &&str| {
            let file =
                path.strip_prefix("../").map_or(root.join(path), |it| around.path().join(it));
            let mut folders = file.ancestors().skip(1);
            let last = folders.find(|it| filter.tops().contains(&it.into()) || !filter.enters(it));
            filter.includes(&file) && filter.tops().contains(&last.unwrap().into())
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

    #[test]
    fn groups_ranges_and_negation_are_those_of_the_official_cli() {
        let paths = "src/a.ts src/b/c.js src/d.md src/(shop)/e.css v2/f v9/f";
        for (include, exclude, expected) in [
            ("src/**/*.+(ts|js)", "", "src/a.ts src/b/c.js"),
            ("src/**/*.(ts|md)", "", "src/a.ts src/d.md"),
            ("src/!(*.md)", "", "src/a.ts"),
            ("src/(shop)/**", "", "src/(shop)/e.css"),
            ("v{1..3}", "", "v2/f"),
            ("!src/**", "**/v9/**", "v2/f"),
            ("**", "!**/*.@(js|css)", "src/b/c.js src/(shop)/e.css"),
        ] {
            assert_eq!(watched(&[include], &[exclude], paths), expected, "{include}");
        }
    }

    #[test]
    fn a_pattern_may_lead_out_of_the_project() {
        let paths = "a.ts ../services/b.ts ../services/c.md ../services/node_modules/d ../other/e";
        assert_eq!(watched(&["../services/**"], &["**/*.md"], paths), "../services/b.ts");
        assert_eq!(watched(&["../**/*.ts"], &[], paths), "a.ts ../services/b.ts");
    }
}
