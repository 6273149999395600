//! Finding and ending processes. `tasklist` and `taskkill` would do it too, but they are slow,
//! depend on a service that containers may lack, and can be forbidden by policy.

#![allow(unsafe_code)]

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrInvalid, HandleOrNull, OwnedHandle};

use windows_sys::Win32::Foundation::{FILETIME, WAIT_TIMEOUT};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, PROCESSENTRY32W, Process32FirstW, Process32NextW, TH32CS_SNAPPROCESS,
};
use windows_sys::Win32::System::Threading::{
    GetProcessTimes, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_SYNCHRONIZE,
    PROCESS_TERMINATE, TerminateProcess, WaitForSingleObject,
};

/// How long a process may take to go once it has been terminated.
const EXIT_LIMIT_MS: u32 = 2000;

pub fn pid_alive(pid: u32) -> bool {
    match Process::open(pid, PROCESS_SYNCHRONIZE) {
        // A process that has ended can be opened for as long as anyone has a handle to it.
        Ok(process) => process.outlasts(0),
        // It is another user's.
        Err(error) => error.kind() == io::ErrorKind::PermissionDenied,
    }
}

/// Windows has no way to ask a process to end that would not also reach us.
pub(crate) fn stop_tree(root: u32) {
    kill_tree(root);
}

/// Each generation is ended before its children are listed, so that none can start one that we
/// would miss.
pub(crate) fn kill_tree(root: u32) {
    const RIGHTS: u32 = PROCESS_TERMINATE | PROCESS_SYNCHRONIZE | PROCESS_QUERY_LIMITED_INFORMATION;
    let mut generation = Vec::from_iter(Process::open(root, RIGHTS));
    while !generation.is_empty() {
        generation.iter().for_each(Process::terminate);
        generation.iter().for_each(|process| _ = process.outlasts(EXIT_LIMIT_MS));
        let open_child = |(pid, parent)| {
            let parent = generation.iter().find(|it| it.pid == parent && it.pid != pid)?;
            let child = Process::open(pid, RIGHTS).ok()?;
            // An older process is the orphan of another that once had the parent's id.
            (child.started()? >= parent.started()?).then_some(child)
        };
        generation = running_processes().into_iter().filter_map(open_child).collect();
    }
}

/// While this is open, its id is not given to another process.
struct Process {
    pid: u32,
    handle: OwnedHandle,
}

impl Process {
    fn open(pid: u32, rights: u32) -> io::Result<Self> {
        // SAFETY: the call gives a new handle, which nothing else owns, or null.
        let handle = unsafe { HandleOrNull::from_raw_handle(OpenProcess(rights, 0, pid)) };
        Ok(Self { pid, handle: handle.try_into().map_err(|_| io::Error::last_os_error())? })
    }

    /// Whether it still runs after this long. It returns as soon as the process ends.
    fn outlasts(&self, milliseconds: u32) -> bool {
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(self.handle.as_raw_handle(), milliseconds) == WAIT_TIMEOUT }
    }

    fn terminate(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateProcess(self.handle.as_raw_handle(), 1) };
    }

    fn started(&self) -> Option<(u32, u32)> {
        let [mut start, mut end, mut kernel, mut user] = [FILETIME::default(); 4];
        let handle = self.handle.as_raw_handle();
        // SAFETY: the handle is open, and each pointer is to a `FILETIME`.
        let known =
            unsafe { GetProcessTimes(handle, &mut start, &mut end, &mut kernel, &mut user) };
        (known != 0).then_some((start.dwHighDateTime, start.dwLowDateTime))
    }
}

/// Each running process with the id that its parent has, or had.
fn running_processes() -> Vec<(u32, u32)> {
    // SAFETY: the call gives a new handle, which nothing else owns, or the invalid one.
    let snapshot = unsafe {
        HandleOrInvalid::from_raw_handle(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0))
    };
    let Ok(snapshot) = OwnedHandle::try_from(snapshot) else { return Vec::new() };
    let mut entry =
        PROCESSENTRY32W { dwSize: size_of::<PROCESSENTRY32W>() as u32, ..Default::default() };
    let mut processes = Vec::new();
    loop {
        let read = if processes.is_empty() { Process32FirstW } else { Process32NextW };
        // SAFETY: the snapshot is open, and `entry` states its own size.
        if unsafe { read(snapshot.as_raw_handle(), &mut entry) } == 0 {
            return processes;
        }
        processes.push((entry.th32ProcessID, entry.th32ParentProcessID));
    }
}
