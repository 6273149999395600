//! What the kit does differently on Windows. Each item is described on its counterpart in `unix.rs`.

use std::env;
use std::ffi::OsString;
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use crate::Running;

/// Only a process on the same console can send Ctrl-C, and Rust cannot join one without unsafe code.
const INTERRUPT: &str = "
import ctypes, sys
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
assert kernel.AttachConsole(int(sys.argv[1])), ctypes.WinError()
kernel.SetConsoleCtrlHandler(None, True)
assert kernel.GenerateConsoleCtrlEvent(0, 0), ctypes.WinError()
";

const KILL: &str = "import os, sys; os.kill(int(sys.argv[1]), 9)";

/// The one on `PATH`, since `scripts/setup` does not run here.
pub fn python() -> PathBuf {
    let path = env::var_os("PATH").unwrap_or_default();
    kumiki_platform::find_program("python", env::split_paths(&path)).expect("python is on PATH")
}

pub(crate) fn system_variables(home: &Path, temporary: &Path) -> Vec<(&'static str, OsString)> {
    let inherited = ["ComSpec", "PATHEXT", "SystemDrive", "SystemRoot"];
    let inherited = inherited.into_iter().filter_map(|name| Some((name, env::var_os(name)?)));
    let homes = ["USERPROFILE", "APPDATA", "LOCALAPPDATA"].map(|name| (name, home.into()));
    inherited.chain(homes).chain(["TEMP", "TMP"].map(|name| (name, temporary.into()))).collect()
}

/// The group is a console that has no window.
pub(crate) fn own_group(command: &mut Command) {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    command.creation_flags(CREATE_NO_WINDOW);
}

pub(crate) fn exit_code(status: ExitStatus) -> i32 {
    status.code().expect("every process has an exit code here")
}

pub(crate) fn end_group(leader: u32) {
    kill_group(leader);
}

pub(crate) fn kill_group(leader: u32) {
    drop(kumiki_platform::ProcessTree::of(leader));
}

impl Running {
    pub fn interrupt(&self) {
        self.apply(INTERRUPT);
    }

    pub fn kill(&self) {
        self.apply(KILL);
    }

    fn apply(&self, script: &str) {
        let mut command = Command::new(python());
        let output = command.args(["-c", script, &self.pid().to_string()]).output();
        let output = output.expect("python starts");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
}
