//! What the kit does differently on Linux and macOS.

use std::ffi::OsString;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use crate::paths::installed;
use crate::{Running, tools};

/// The Python that has MiniStack and boto3.
pub fn python() -> PathBuf {
    installed(tools().join("venv/bin/python"))
}

/// What a cleared environment needs for programs to start, and to find these two folders.
pub(crate) fn system_variables(home: &Path, temporary: &Path) -> Vec<(&'static str, OsString)> {
    vec![("HOME", home.into()), ("TMPDIR", temporary.into())]
}

/// Makes the program and its children a group that can be interrupted and killed without us.
pub(crate) fn own_group(command: &mut Command) {
    command.process_group(0);
}

pub(crate) fn exit_code(status: ExitStatus) -> i32 {
    status.code().unwrap_or(128 + status.signal().unwrap_or(0))
}

/// Asks the group to end, so that its leader can stop children that have groups of their own.
pub(crate) fn end_group(leader: u32) {
    let _ = kill_process_group(to_pid(leader), Signal::TERM);
}

pub(crate) fn kill_group(leader: u32) {
    let _ = kill_process_group(to_pid(leader), Signal::KILL);
}

fn to_pid(pid: u32) -> Pid {
    Pid::from_raw(pid.cast_signed()).expect("a child has an id")
}

impl Running {
    /// Signals the program alone, as `kill` does.
    pub fn signal(&self, signal: Signal) {
        let _ = kill_process(to_pid(self.pid()), signal);
    }

    /// Signals its whole process group.
    pub fn signal_group(&self, signal: Signal) {
        let _ = kill_process_group(to_pid(self.pid()), signal);
    }

    /// Does what a terminal does for Ctrl-C.
    pub fn interrupt(&self) {
        self.signal_group(Signal::INT);
    }

    /// Ends the program alone, and gives it no chance to clean up.
    pub fn kill(&self) {
        self.signal(Signal::KILL);
    }
}
