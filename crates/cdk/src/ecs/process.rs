//! How the process in a container is watched and confined.

use std::time::Duration;

use crate::author::{Validate, setters};
use crate::cfn::ecs::task_definition as shape;
use crate::properties::{Properties, named_values, properties, unless_empty};
use crate::{Expr, Scope};

named_values! {
    /// The state that a container waits for another to reach.
    pub enum Until {
        /// That it has started.
        Started = "START",
        /// That it passes its health check.
        Healthy = "HEALTHY",
        /// That it has exited.
        Complete = "COMPLETE",
        /// That it has exited with the code 0.
        Succeeded = "SUCCESS",
    }

    /// A Linux resource limit (ulimit).
    pub enum Ulimit {
        /// The size of a core dump.
        Core = "core",
        /// Processor time.
        Cpu = "cpu",
        /// The size of the data segment.
        Data = "data",
        /// The size of a file.
        FileSize = "fsize",
        /// The number of file locks.
        Locks = "locks",
        /// The memory that is locked in RAM.
        LockedMemory = "memlock",
        /// The number of open files.
        OpenFiles = "nofile",
        /// The number of processes.
        Processes = "nproc",
        /// The size of the stack.
        Stack = "stack",
    }
}

/// A command that ECS runs in a container, to replace the task if it keeps failing.
#[derive(Clone, Debug)]
#[must_use]
pub struct HealthCheck {
    command: Vec<Expr<String>>,
    interval: Option<Duration>,
    timeout: Option<Duration>,
    retries: Option<u32>,
    start_period: Option<Duration>,
}

impl HealthCheck {
    /// Runs this line in the container's shell.
    pub fn shell(line: impl Into<Expr<String>>) -> Self {
        Self::of(vec!["CMD-SHELL".into(), line.into()])
    }

    /// Runs this program with these arguments, and needs no shell.
    pub fn exec<A: Into<Expr<String>>>(command: impl IntoIterator<Item = A>) -> Self {
        Self::of(["CMD".into()].into_iter().chain(command.into_iter().map(Into::into)).collect())
    }

    fn of(command: Vec<Expr<String>>) -> Self {
        Self { command, interval: None, timeout: None, retries: None, start_period: None }
    }

    setters! {
        /// The time between checks; 30 seconds by default.
        interval: Duration;
        /// How long a check may take; 5 seconds by default.
        timeout: Duration;
        /// How many checks in a row must fail; 3 by default.
        retries: u32;
        /// How long after the start failures do not count.
        start_period: Duration;
    }

    pub(super) fn render(&self, scope: &Scope) -> shape::HealthCheck {
        if self.command.len() < 2 {
            scope.error("a health check needs a command");
        }
        let interval = self.interval.map_or(30, |it| scope.seconds("the interval", it, 5..=300));
        let timeout = self.timeout.map_or(5, |it| scope.seconds("the timeout", it, 2..=120));
        if self.interval.is_some() && timeout > interval {
            scope.error("the timeout of a health check cannot be longer than its interval");
        }
        let start = |time| scope.seconds("the start period", time, 0..=300);
        shape::HealthCheck::new()
            .command(&self.command)
            .interval(interval)
            .retries(scope.within("the number of retries", self.retries.unwrap_or(3), 1..=10))
            .start_period(self.start_period.map(start))
            .timeout(timeout)
    }
}

/// Restarts a container that exits, without replacing its task.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct RestartPolicy {
    properties: Properties<shape::RestartPolicy>,
}

impl RestartPolicy {
    /// Restarts it whatever its exit code.
    pub fn new() -> Self {
        Self::default()
    }

    properties! {
        /// The exit codes after which it stays stopped.
        ignored_exit_codes: Into<Expr<Vec<i64>>> => ignored_exit_codes;
        /// How long it must have run to be restarted; five minutes by default.
        min_uptime: Duration => restart_attempt_period,
            |scope| scope.seconds("the least uptime", min_uptime, 60..=1_800);
    }

    pub(super) fn render(&self, scope: &Scope) -> shape::RestartPolicy {
        self.properties.apply(shape::RestartPolicy::new().enabled(true), scope)
    }
}

/// The settings of a container that only Linux has.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct LinuxParameters {
    properties: Properties<shape::LinuxParameters>,
    added: Vec<String>,
    dropped: Vec<String>,
    tmpfs: Vec<shape::Tmpfs>,
}

impl LinuxParameters {
    /// Docker's defaults.
    pub fn new() -> Self {
        Self::default()
    }

    properties! {
        /// Whether an init process passes on signals and reaps children.
        init_process: bool => init_process_enabled;
        /// The size of `/dev/shm`.
        shared_memory_mib: u32 => shared_memory_size;
    }

    /// Gives the process a capability, such as `SYS_PTRACE`.
    pub fn add_capability(mut self, name: impl Into<String>) -> Self {
        self.added.push(name.into());
        self
    }

    /// Takes a capability away, or `ALL` of them.
    pub fn drop_capability(mut self, name: impl Into<String>) -> Self {
        self.dropped.push(name.into());
        self
    }

    /// Mounts a file system in memory.
    pub fn tmpfs(mut self, path: impl Into<Expr<String>>, size_mib: u32) -> Self {
        self.tmpfs.push(shape::Tmpfs::new(size_mib).container_path(path));
        self
    }

    pub(super) fn render(&self, scope: &Scope) -> shape::LinuxParameters {
        let capabilities = shape::KernelCapabilities::new()
            .add(unless_empty(&self.added))
            .drop(unless_empty(&self.dropped));
        let parameters = shape::LinuxParameters::new().capabilities(capabilities);
        self.properties.apply(parameters.tmpfs(unless_empty(self.tmpfs.clone())), scope)
    }
}
