//! Stopping a child together with everything that it started.

use crate::watchdog;

/// Stops a child process and its descendants when dropped, or when this process is killed.
///
/// The child stays in our process group: in one of its own, an app that prompts on the terminal
/// (for an SSH passphrase, say) would be suspended for good.
#[derive(Debug)]
#[must_use = "dropping this stops the process"]
pub struct ProcessTree(Option<u32>);

impl ProcessTree {
    /// Guards the child with this id. Drop the guard before the child's own handle.
    pub fn of(pid: impl Into<Option<u32>>) -> Self {
        Self(pid.into().inspect(|pid| watchdog::add(*pid)))
    }

    /// Call this once the child has been waited for, as its id may then be given to another process.
    pub fn release(mut self) {
        if let Some(pid) = self.0.take() {
            watchdog::remove(pid);
        }
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        if let Some(pid) = self.0 {
            crate::os::stop_tree(pid);
            watchdog::remove(pid);
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::{BufRead, BufReader, Read};
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, waitid};

    use super::*;

    #[test]
    fn a_grandchild_that_ignores_the_request_is_stopped_too() {
        let script = "(trap '' TERM; echo ready; exec sleep 600); echo survived";
        let mut child = crate::shell(script).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        output.read_line(&mut String::new()).unwrap();
        drop(ProcessTree::of(child.id()));
        // The pipe ends only when every process that holds it is gone.
        let mut rest = String::new();
        output.read_to_string(&mut rest).unwrap();
        assert_eq!(rest, "");
        assert!(!child.wait().unwrap().success());
    }

    /// As happens when the system hangs up on the group of a parent that has been killed.
    #[test]
    fn a_root_that_ends_on_being_suspended_does_not_hide_its_child() {
        let mut child = crate::shell("sleep 30 && echo survived & echo ready; wait");
        let mut child = child.stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        output.read_line(&mut String::new()).unwrap();
        let root = Pid::from_child(&child);
        std::thread::scope(|threads| {
            threads.spawn(|| {
                let unreaped =
                    WaitIdOptions::STOPPED | WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
                waitid(WaitId::Pid(root), unreaped).unwrap();
                let _ = kill_process(root, Signal::KILL);
            });
            crate::os::kill_tree(child.id());
        });
        child.wait().unwrap();
        assert_eq!(std::io::read_to_string(output).unwrap(), "");
    }
}
