//! Where to look for files that the app could read.

use std::env;
use std::fs::Metadata;
use std::path::{Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use kumiki_platform::{canonicalize, find_program, shell_words};

use crate::{App, CacheOptions, Error, Miss};

/// Variables that list directories from which runtimes load code.
const LIBRARY_PATHS: [&str; 3] = ["VIRTUAL_ENV", "PYTHONPATH", "NODE_PATH"];

/// Endings of files that load, or build, the code beside them.
const SCRIPTS: [&str; 13] =
    ["js", "cjs", "mjs", "ts", "cts", "mts", "py", "go", "sh", "toml", "xml", "csproj", "fsproj"];

/// The parts of a git directory that decide the commit, the branches and the tags.
const GIT_STATE: [&str; 5] = ["HEAD", "config", "packed-refs", "refs", "reftable"];

pub(super) struct Inputs {
    /// The real path of the project's folder.
    pub project: PathBuf,
    /// The repository that holds the project, or else the project.
    pub top: PathBuf,
    command: String,
    declared: Vec<PathBuf>,
    exclusions: Gitignore,
}

impl Inputs {
    pub fn new(app: &App, options: &CacheOptions) -> Result<Self, Error> {
        let project = canonicalize(&app.project)?;
        let mut exclusions = GitignoreBuilder::new(".");
        let bad = |pattern: &str, error: ignore::Error| Error::BadExclusion {
            pattern: pattern.to_owned(),
            reason: error.to_string(),
        };
        for pattern in &options.exclude {
            exclusions.add_line(None, pattern).map_err(|error| bad(pattern, error))?;
        }
        Ok(Self {
            top: repositories_of(&project).pop().unwrap_or(&project).to_owned(),
            command: app.command.clone(),
            declared: options.inputs.iter().map(|input| locate(&project, input)).collect(),
            exclusions: exclusions
                .build()
                .map_err(|error| bad(&options.exclude.join(" "), error))?,
            project,
        })
    }

    /// The files and directories to watch. One that does not exist is watched for appearing,
    /// unless the user declared it: that is a slip or a glob, and the real input would go unseen.
    pub fn roots(&self) -> Result<Vec<PathBuf>, Miss> {
        if let Some(absent) = self.declared.iter().find(|input| !input.exists()) {
            return Err(Miss::NoSuchInput(absent.clone()));
        }
        let mut roots = vec![self.top.clone()];
        roots.extend(self.declared.iter().cloned());
        roots.extend(repositories_of(&self.project).into_iter().flat_map(git_state));
        // Node searches every directory above the script.
        roots.extend(self.top.ancestors().skip(1).map(|folder| folder.join("node_modules")));
        roots.extend(LIBRARY_PATHS.into_iter().flat_map(|name| self.listed_in(name)));
        roots.extend(self.places_of_command());
        // These choose the program behind one of pyenv's shims.
        let pyenv = env::var_os("PYENV_ROOT").map(PathBuf::from);
        let pyenv = pyenv.or_else(|| Some(kumiki_platform::home()?.join(".pyenv")));
        roots.extend(pyenv.map(|root| root.join("version")));
        roots.extend(self.top.ancestors().skip(1).map(|folder| folder.join(".python-version")));
        Ok(roots)
    }

    pub fn excludes(&self, path: &Path, is_dir: bool) -> bool {
        // The index and the objects change with commands that change nothing for the app.
        if is_dir && path.ends_with(".git") {
            return !self.declared.iter().any(|input| input == path);
        }
        let inside = path.strip_prefix(&self.project);
        // An input that holds the project leaves the exclusions in force there.
        let is_declared = |input: &PathBuf| {
            path.starts_with(input) && !(inside.is_ok() && self.project.starts_with(input))
        };
        !self.exclusions.is_empty()
            && self.exclusions.matched(inside.clone().unwrap_or(path), is_dir).is_ignore()
            // An exclusion such as `test` must not take with it a project in `test/infra`.
            && !self.project.starts_with(path)
            && !self.declared.iter().any(is_declared)
    }

    /// Like [`Self::excludes`], for what the app was seen to use. Outside the repository, a pattern
    /// such as `dist` matches by chance.
    pub fn excludes_read(&self, path: &Path, is_dir: bool) -> bool {
        (path.starts_with(&self.top) || path.ends_with(".git")) && self.excludes(path, is_dir)
    }

    pub fn has_declared(&self) -> bool {
        !self.declared.is_empty()
    }

    /// The folder that stands for a path which a program was given: a script's package, or the
    /// folder itself. None for a folder so wide that it is no source, such as the home folder.
    pub fn tree_around(&self, path: &Path) -> Option<PathBuf> {
        let wide = [kumiki_platform::home(), Some(env::temp_dir())].map(|it| Some(real_path(&it?)));
        let is_narrow = |folder: &&Path| {
            folder.components().count() > 2
                && !wide.iter().flatten().any(|it| it.starts_with(folder))
        };
        if !is_script_or_directory(path, &path.metadata().ok()?) {
            return None;
        }
        let mut folders =
            path.ancestors().filter(|it| it.is_dir()).take_while(is_narrow).peekable();
        let nearest = *folders.peek()?;
        let package =
            folders.find(|folder| nearest != path && folder.join("package.json").exists());
        Some(package.unwrap_or(nearest).to_owned())
    }

    fn listed_in(&self, variable: &str) -> Vec<PathBuf> {
        let list = env::var_os(variable).unwrap_or_default();
        env::split_paths(&list).map(|folder| self.project.join(folder)).collect()
    }

    /// What the command names: programs, and scripts and directories with the code around them.
    fn places_of_command(&self) -> Vec<PathBuf> {
        let mut words = shell_words(&self.command);
        words.push(self.command.clone());
        let search = self.listed_in("PATH");
        let mut places = Vec::new();
        for word in words.iter().flat_map(|word| word.split(['=', ';', '&', '|', '(', ')'])) {
            let named = locate(&self.project, word);
            match named.metadata() {
                Err(_) => {
                    places.extend(search.iter().map(|f| f.join(word)).find(|f| f.is_file()));
                    // On Windows the file has an ending that the command leaves out.
                    places.extend(find_program(word, [&self.project].into_iter().chain(&search)));
                }
                Ok(metadata) if is_script_or_directory(&named, &metadata) => {
                    let folder = named.ancestors().find(|path| path.is_dir()).unwrap_or(&named);
                    let is_inside = folder.starts_with(&self.top);
                    let repository = repositories_of(folder).pop().filter(|_| !is_inside);
                    places.push(repository.unwrap_or(folder).to_owned());
                }
                Ok(metadata) => places.extend(metadata.is_file().then_some(named)),
            }
        }
        places
    }
}

/// The real path of what the user wrote, if it exists.
fn locate(project: &Path, written: &str) -> PathBuf {
    let in_home = written.strip_prefix("~/").zip(kumiki_platform::home());
    let path = in_home.map_or_else(|| project.join(written), |(rest, home)| home.join(rest));
    canonicalize(&path).unwrap_or(path)
}

/// Whether the path is in `node_modules`.
pub(super) fn is_installed(path: &Path) -> bool {
    path.iter().any(|name| name == "node_modules")
}

/// An absolute path without links, as far as it exists.
pub(super) fn real_path(path: &Path) -> PathBuf {
    canonicalize(path).unwrap_or_else(|_| match path.parent().zip(path.file_name()) {
        Some((parent, name)) => real_path(parent).join(name),
        None => path.to_owned(),
    })
}

/// Installed programs, such as `/usr/bin/node`, and devices are neither.
fn is_script_or_directory(path: &Path, metadata: &Metadata) -> bool {
    let is_script = path.extension().is_some_and(|ending| SCRIPTS.iter().any(|s| ending == *s));
    metadata.is_dir() || (metadata.is_file() && is_script)
}

/// The repository that holds `folder`, then each one of which that is a submodule.
fn repositories_of(folder: &Path) -> Vec<&Path> {
    let mut repositories = folder.ancestors().filter(|folder| folder.join(".git").exists());
    let nearest = repositories.next();
    let is_linked = nearest.is_some_and(|repository| repository.join(".git").is_file());
    let outer = repositories.filter(|outer| is_linked && outer.join(".gitmodules").exists());
    nearest.into_iter().chain(outer).collect()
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
