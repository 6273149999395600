//! Ending our children when we are killed, and so cannot end them ourselves.
//!
//! An app that outlived us would go on writing an assembly that no lock protects any more. So with
//! the first child we start a second copy of this program, and tell it of each child through a
//! pipe. The system closes that pipe however we end, and the copy then kills those that are left.

use std::collections::HashSet;
use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

const ARGUMENT: &str = "--internal-watchdog";

static ENABLED: AtomicBool = AtomicBool::new(false);
static WATCHDOG: LazyLock<io::Result<Child>> = LazyLock::new(start);

/// Makes every [`ProcessTree`](crate::ProcessTree) end with this process, even if that is killed.
/// Call it first in `main`. In the watchdog's own process it never returns.
pub fn enable_watchdog() {
    if std::env::args_os().nth(1).is_some_and(|argument| argument == ARGUMENT) {
        watch();
        std::process::exit(0);
    }
    ENABLED.store(true, Ordering::Relaxed);
}

pub(crate) fn add(pid: u32) {
    send(&format!("+{pid}\n"));
}

pub(crate) fn remove(pid: u32) {
    send(&format!("-{pid}\n"));
}

/// A command is not failed for lack of a watchdog, which matters only if we are killed.
fn send(line: &str) {
    if ENABLED.load(Ordering::Relaxed)
        && let Ok(Child { stdin: Some(pipe), .. }) = &*WATCHDOG
    {
        let _ = { pipe }.write_all(line.as_bytes());
    }
}

fn start() -> io::Result<Child> {
    let program = std::env::current_exe()?;
    let mut command = Command::new(&program);
    // It outlives us by a moment, and Windows deletes no folder that a process works in.
    command.current_dir(program.ancestors().last().unwrap_or(&program));
    command.arg(ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    crate::os::leave_process_group(&mut command);
    command.spawn()
}

fn watch() {
    let mut children = HashSet::new();
    for line in io::stdin().lines().map_while(Result::ok) {
        match line.split_at_checked(1).map(|(sign, pid)| (sign, pid.parse::<u32>())) {
            Some(("+", Ok(pid))) => children.insert(pid),
            Some(("-", Ok(pid))) => children.remove(&pid),
            _ => return,
        };
    }
    children.into_iter().for_each(crate::os::kill_tree);
}
