//! Runs a macro's Lambda handler from the app's own assembly, on the local Python or Node.

mod find;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;
use tokio::process::Command;

pub use self::find::{Unrunnable, find_asset};
use crate::process::{self, Processed};
use crate::protocol::{Failure, MacroError, Request};

/// Lambda allows this long for starting the runtime, on top of a function's own time-out.
const START_UP: Duration = Duration::from_secs(10);

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// A function of the app that can run on this machine.
#[derive(Debug)]
pub struct Handler {
    /// The function's logical id.
    pub function: String,
    /// Environment variables and layers that only a deployment can supply.
    pub left_out: Vec<String>,
    runtime: Runtime,
    /// Such as `index.handler`.
    entry: String,
    code: Code,
    layers: Vec<PathBuf>,
    variables: Vec<(String, String)>,
    timeout: Duration,
    /// Made for the first call and kept for the others.
    unpacked: OnceLock<Unpacked>,
}

/// A copy of the code and the layers, away from the project. In the assembly, a handler could
/// change what is later published, and Node would obey the project's `package.json`.
#[derive(Debug)]
struct Unpacked {
    script: PathBuf,
    root: PathBuf,
    layers: Vec<PathBuf>,
    _folder: TempDir,
}

#[derive(Debug, Clone, Copy)]
enum Runtime {
    Python,
    Node,
}

#[derive(Debug)]
enum Code {
    Inline(String),
    /// A folder or a zip.
    Asset(PathBuf),
}

/// What differs between the runtimes.
struct Launcher {
    program: &'static str,
    extension: &'static str,
    script: &'static str,
    /// The variable that lists the folders of modules, and that folder's place in a layer.
    path_variable: &'static str,
    layer_folder: &'static str,
}

impl Runtime {
    fn launcher(self) -> Launcher {
        match self {
            Self::Python => Launcher {
                program: PYTHON,
                extension: "py",
                script: include_str!("launch.py"),
                path_variable: "PYTHONPATH",
                layer_folder: "python",
            },
            Self::Node => Launcher {
                program: "node",
                extension: "cjs",
                script: include_str!("launch.cjs"),
                path_variable: "NODE_PATH",
                layer_folder: "nodejs/node_modules",
            },
        }
    }
}

impl Handler {
    /// Runs the handler on `event`. Without a `limit` it has the function's own time-out.
    pub async fn run(
        &self,
        project: &Path,
        request: &Request,
        event: &Value,
        limit: Option<Duration>,
    ) -> Result<Processed, MacroError> {
        let not_run =
            |error: io::Error| request.failed(Failure::NotRun(error.to_string()), String::new());
        let limit = limit.unwrap_or(self.timeout + START_UP);
        let region = event["region"].as_str().unwrap_or_default();
        let mut command = self.command(project).map_err(not_run)?;
        command.arg(limit.as_millis().to_string());
        command.env("AWS_REGION", region).env("AWS_DEFAULT_REGION", region);
        process::run(command, request, event, limit).await
    }

    fn command(&self, project: &Path) -> io::Result<Command> {
        let launcher = self.runtime.launcher();
        let Unpacked { script, root, layers, .. } = self.unpacked()?;

        // A later layer overrides an earlier one, and both override what is installed here, which
        // stands in for the SDK that Lambda provides.
        let mut search_path: Vec<_> =
            layers.iter().rev().map(|layer| layer.join(launcher.layer_folder)).collect();
        let installed = std::env::var_os(launcher.path_variable);
        search_path.extend(installed.iter().flat_map(std::env::split_paths));
        if let Runtime::Node = self.runtime {
            search_path.extend(project.ancestors().map(|folder| folder.join("node_modules")));
        }

        let mut command = Command::new(launcher.program);
        command
            .arg(script)
            .arg(&self.entry)
            .current_dir(root)
            .env(
                launcher.path_variable,
                std::env::join_paths(search_path).map_err(io::Error::other)?,
            )
            .envs(self.variables.iter().cloned())
            .env("LAMBDA_TASK_ROOT", root)
            .env("AWS_LAMBDA_FUNCTION_NAME", &self.function);
        Ok(command)
    }

    fn unpacked(&self) -> io::Result<&Unpacked> {
        if let Some(unpacked) = self.unpacked.get() {
            return Ok(unpacked);
        }
        let launcher = self.runtime.launcher();
        let folder = tempfile::tempdir()?;
        let script = folder.path().join(format!("launch.{}", launcher.extension));
        fs_err::write(&script, launcher.script)?;

        let task = folder.path().join("task");
        let root = match &self.code {
            Code::Asset(asset) => unpack(asset, task)?,
            Code::Inline(source) => {
                fs_err::create_dir(&task)?;
                fs_err::write(task.join(format!("index.{}", launcher.extension)), source)?;
                task
            }
        };
        let layers = self.layers.iter().enumerate();
        let layers = layers
            .map(|(index, layer)| unpack(layer, folder.path().join(format!("layer-{index}"))))
            .collect::<io::Result<_>>()?;
        Ok(self.unpacked.get_or_init(|| Unpacked { script, root, layers, _folder: folder }))
    }
}

/// Copies a folder or extracts a zip to somewhere in `place`, and gives that folder.
fn unpack(asset: &Path, place: PathBuf) -> io::Result<PathBuf> {
    if asset.is_dir() {
        let staged = kumiki_assets::stage(asset, &place, &kumiki_assets::Options::default());
        return Ok(place.join(staged.map_err(io::Error::other)?.name));
    }
    zip::ZipArchive::new(fs_err::File::open(asset)?)?.extract(&place)?;
    Ok(place)
}
