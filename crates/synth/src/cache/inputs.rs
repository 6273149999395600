//! Where to look for files that the app could read.

use std::env;
use std::path::{Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use crate::{App, CacheOptions, Error};

/// Variables that list directories from which runtimes load code.
const LIBRARY_PATHS: [&str; 3] = ["VIRTUAL_ENV", "PYTHONPATH", "NODE_PATH"];

/// The parts of a git directory that decide the commit, its branch and its tags.
const GIT_STATE: [&str; 6] =
    ["HEAD", "config", "packed-refs", "refs/heads", "refs/tags", "reftable"];

pub(super) struct Inputs {
    /// The real path of the working directory.
    pub project: PathBuf,
    command: String,
    declared: Vec<PathBuf>,
    exclusions: Gitignore,
}

impl Inputs {
    pub fn new(app: &App, options: &CacheOptions) -> Result<Self, Error> {
        let project = fs_err::canonicalize(".")?;
        let mut exclusions = GitignoreBuilder::new(&project);
        let bad = |pattern: &str, error: ignore::Error| Error::BadExclusion {
            pattern: pattern.to_owned(),
            reason: error.to_string(),
        };
        for pattern in &options.exclude {
            exclusions.add_line(None, pattern).map_err(|error| bad(pattern, error))?;
        }
        Ok(Self {
            command: app.command.clone(),
            declared: options.inputs.iter().map(|input| project.join(input)).collect(),
            exclusions: exclusions
                .build()
                .map_err(|error| bad(&options.exclude.join(" "), error))?,
            project,
        })
    }

    /// The files and directories to watch. One that does not exist is watched for appearing.
    pub fn roots(&self) -> Vec<PathBuf> {
        let repository = self.project.ancestors().find(|folder| folder.join(".git").exists());
        let top = repository.unwrap_or(&self.project);
        let mut roots = vec![top.to_owned()];
        roots.extend(self.declared.iter().cloned());
        roots.extend(repository.map(git_state).unwrap_or_default());
        // Node searches every directory above the script.
        roots.extend(top.ancestors().skip(1).map(|folder| folder.join("node_modules")));
        roots.extend(LIBRARY_PATHS.into_iter().flat_map(|name| self.listed_in(name)));
        roots.extend(self.files_of_command());
        roots
    }

    pub fn excludes(&self, path: &Path, is_dir: bool) -> bool {
        // The index and the objects change with commands that change nothing for the app.
        (is_dir && path.ends_with(".git")) || self.exclusions.matched(path, is_dir).is_ignore()
    }

    fn listed_in(&self, variable: &str) -> Vec<PathBuf> {
        let list = env::var_os(variable).unwrap_or_default();
        env::split_paths(&list).map(|folder| self.project.join(folder)).collect()
    }

    /// The scripts and programs that the command names, wherever they are.
    fn files_of_command(&self) -> Vec<PathBuf> {
        let mut words = shlex::split(&self.command).unwrap_or_default();
        words.push(self.command.clone());
        let mut folders = vec![self.project.clone()];
        folders.extend(self.listed_in("PATH"));
        let find = |word| folders.iter().map(|folder| folder.join(word)).find(|f| f.is_file());
        words.iter().filter_map(find).collect()
    }
}

fn git_state(repository: &Path) -> Vec<PathBuf> {
    // In a linked worktree or a submodule, `.git` is a file that points elsewhere.
    let follow = |file: PathBuf, base: &Path| {
        let text = std::fs::read_to_string(file).ok()?;
        Some(base.join(text.trim_start_matches("gitdir:").trim()))
    };
    let own = follow(repository.join(".git"), repository).unwrap_or(repository.join(".git"));
    let shared = follow(own.join("commondir"), &own);
    let directories = [Some(own), shared].into_iter().flatten();
    directories.flat_map(|directory| GIT_STATE.map(|name| directory.join(name))).collect()
}
