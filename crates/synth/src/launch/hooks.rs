//! The scripts that are loaded into an app's process, and what they report.
//!
//! They are written afresh for each run, into a private temporary folder.

use std::collections::HashMap;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tempfile::TempDir;

macro_rules! scripts {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../hooks/", $name)))),*] };
}

const SCRIPTS: [(&str, &str); 12] = scripts![
    "client.cjs",
    "esbuild.cjs",
    "hold.mjs",
    "hold.py",
    "identity.cjs",
    "npx.cjs",
    "precompile.cjs",
    "preload.cjs",
    "reads.cjs",
    "run.cjs",
    "sitecustomize.py",
    "standby.cjs"
];
const REPORT_FILE: &str = "report.jsonl";
const INHERITED: [&str; 3] = ["/dev/tty", "/dev/fd", "/proc/self/fd"];

pub(crate) struct Hooks {
    folder: PathBuf,
    temporary: TempDir,
}

/// How the app used a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Access {
    /// It opened a file that existed.
    Read,
    /// It asked about a path, which may not exist.
    Probe,
    List,
    /// Python listed a folder to find modules.
    Search,
    /// It read a folder and all that is below.
    Tree,
    /// It ran a program in this folder, or with this path as an argument.
    Program,
    /// Scratch space of the app or its runtime, which is no input.
    Temporary,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Report {
    /// Whether the hooks ran in Node, where every aws-cdk-lib app stages its assets.
    pub is_from_node: bool,
    pub accesses: Vec<(Access, PathBuf)>,
    /// The inode to which a path led when the app first used it, or `None` if it led nowhere.
    pub first_seen: HashMap<PathBuf, Option<u64>>,
    /// Whether the app ran a program that may have read files beyond its folder and its arguments.
    pub ran_unseen_program: bool,
    ran_git: bool,
    pub standby_used: bool,
    /// Why the app had to validate by itself.
    pub standby_unused: Option<String>,
}

impl Report {
    /// The modules of aws-cdk-lib that the app loaded.
    pub fn library_files(&self) -> Vec<PathBuf> {
        let read = self.accesses.iter().filter(|(how, _)| *how == Access::Read);
        let is_module = |file: &&PathBuf| {
            file.extension().is_some_and(|it| it == "js")
                && file.iter().any(|it| it == "aws-cdk-lib")
        };
        read.map(|(_, file)| file).filter(is_module).cloned().collect()
    }

    /// Whether the app, or a program that it ran, may have wanted the terminal to ask a question,
    /// or another file that the command has open. Git fails if it cannot ask.
    pub fn may_need_terminal(&self, has_failed: bool) -> bool {
        let is_inherited = |path: &Path| INHERITED.iter().any(|it| path.starts_with(it));
        self.ran_unseen_program
            || (self.ran_git && has_failed)
            || self.accesses.iter().any(|(_, path)| is_inherited(path))
    }
}

impl Hooks {
    pub fn write(settings: &Value) -> io::Result<Self> {
        let temporary = kumiki_platform::private_temporary_folder("kumiki-run-")?;
        // TypeScript loaders leave alone what is under `node_modules`.
        let folder = std::path::absolute(temporary.path())?.join("node_modules").join("kumiki");
        fs_err::create_dir_all(&folder)?;
        let settings = settings.to_string();
        for (name, text) in
            [("settings.json", &*settings), (REPORT_FILE, "")].iter().chain(&SCRIPTS)
        {
            fs_err::write(folder.join(name), text)?;
        }
        Ok(Self { folder, temporary })
    }

    /// The path of one of the scripts, for Node's `--require`.
    pub fn script(&self, name: &str) -> io::Result<String> {
        let path = self.folder.join(name).into_os_string().into_string();
        path.map_err(|_| io::Error::other("the temporary folder's path is not Unicode"))
    }

    /// The `PYTHONPATH` with which Python finds the hooks.
    pub fn python_path(&self) -> io::Result<OsString> {
        let inherited = std::env::var_os("PYTHONPATH").filter(|list| !list.is_empty());
        let folders = [self.folder.clone()].into_iter();
        let folders = folders.chain(inherited.iter().flat_map(std::env::split_paths));
        std::env::join_paths(folders).map_err(io::Error::other)
    }

    /// Whether no cleaner of temporary files has been at work.
    #[cfg(unix)]
    pub fn are_intact(&self) -> bool {
        SCRIPTS.iter().all(|(name, _)| self.folder.join(name).exists())
    }

    /// A report that cannot be read in full counts as none.
    pub fn report(&self) -> Option<Report> {
        let mut report = Report::default();
        report.accesses.push((Access::Temporary, self.temporary.path().to_owned()));
        for line in std::fs::read_to_string(self.folder.join(REPORT_FILE)).ok()?.lines() {
            let (kind, subject): (Value, String) = serde_json::from_str(line).ok()?;
            match kind.as_str()? {
                "runtime" => report.is_from_node = true,
                "started" => match Path::new(&subject).file_stem().and_then(|it| it.to_str()) {
                    // These put nothing into an asset but what their folder and arguments lead to.
                    Some("docker" | "finch" | "podman") => {}
                    Some("git") => report.ran_git = true,
                    _ => report.ran_unseen_program = true,
                },
                "saw" => {
                    let (inode, path) = subject.split_once(' ')?;
                    report.first_seen.entry(path.into()).or_insert(inode.parse().ok());
                }
                "standbyUsed" => report.standby_used = true,
                "standbyUnused" => report.standby_unused = Some(subject),
                _ => report.accesses.push((Access::deserialize(&kind).ok()?, subject.into())),
            }
        }
        Some(report)
    }
}
