//! The description of a task definition.

use std::marker::PhantomData;

use super::launch::launch_type;
use super::{Ec2, Fargate, Launch, TaskDefinitionRef, Volume};
use crate::author::{Validate, setters};
use crate::cfn::ecs::{self as cfn, task_definition as shape};
use crate::iam::RoleRef;
use crate::properties::{Properties, named_values, properties, unless_empty};
use crate::{Construct, Existing, Expr, Scope};

named_values! {
    /// How the containers of a task are networked.
    pub enum NetworkMode {
        /// The task has its own network interface and security groups. Fargate has only this.
        AwsVpc = "awsvpc",
        /// Through Docker's network on the instance, which is the default on EC2.
        Bridge = "bridge",
        /// They use the ports of the instance.
        Host = "host",
        /// They have no network.
        None = "none",
    }

    /// The CPU architecture of a Fargate task.
    pub enum CpuArchitecture {
        /// Fargate's default.
        X86_64 = "X86_64",
        /// Graviton.
        Arm64 = "ARM64",
    }

    /// The operating system that a Fargate task runs on.
    pub enum OperatingSystem {
        /// Fargate's default.
        Linux = "LINUX",
        /// Windows Server 2019 Core.
        Windows2019Core = "WINDOWS_SERVER_2019_CORE",
        /// Windows Server 2019 Full.
        Windows2019Full = "WINDOWS_SERVER_2019_FULL",
        /// Windows Server 2022 Core.
        Windows2022Core = "WINDOWS_SERVER_2022_CORE",
        /// Windows Server 2022 Full.
        Windows2022Full = "WINDOWS_SERVER_2022_FULL",
    }

    /// The scope in which a task's containers share a PID or IPC namespace.
    pub enum Sharing {
        /// With each other.
        Task = "task",
        /// With each other and their instance.
        Host = "host",
    }
}

/// A task definition for Fargate, with a quarter of a vCPU and 512 MiB by default.
pub type FargateTaskDefinition = TaskDefinition<Fargate>;

/// A task definition for a cluster's own instances.
pub type Ec2TaskDefinition = TaskDefinition<Ec2>;

/// A [`FargateTaskDefinition`] or an [`Ec2TaskDefinition`]: the containers that run together, and
/// their roles. Add the containers to its handle.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct TaskDefinition<L> {
    properties: Properties<cfn::TaskDefinition>,
    family: Option<Expr<String>>,
    task_role: Option<RoleRef>,
    execution_role: Option<RoleRef>,
    volumes: Vec<Volume>,
    pid_mode: Option<Sharing>,
    cpu: Option<u32>,
    memory_mib: Option<u32>,
    architecture: Option<CpuArchitecture>,
    operating_system: Option<OperatingSystem>,
    network_mode: Option<NetworkMode>,
    constraints: Vec<shape::TaskDefinitionPlacementConstraint>,
    launch: PhantomData<L>,
}

impl<L: Launch> TaskDefinition<L> {
    /// A new task definition.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// The family name, which its revisions share. By default it is generated from its
        /// construct path.
        family: Into<Expr<String>>;
        /// The role of the code in its containers, in place of one made for it.
        task_role: Handle<RoleRef>;
        /// The role with which ECS pulls images, reads secrets and writes logs. One is made when
        /// it is first needed.
        execution_role: Handle<RoleRef>;
        /// With whom its containers share their process ids. On Fargate this can only be `Task`,
        /// and needs `operating_system(OperatingSystem::Linux)`.
        pid_mode: Sharing;
    }

    /// Adds a volume that its containers can mount.
    pub fn volume(mut self, volume: Volume) -> Self {
        self.volumes.push(volume);
        self
    }
}

impl TaskDefinition<Fargate> {
    /// The task definition with this ARN, which exists outside the app. A rule that runs it is
    /// allowed to pass the roles that are given here.
    pub fn existing(
        arn: impl Into<Expr<String>>,
        task_role: &RoleRef,
        execution_role: Option<&RoleRef>,
    ) -> Existing<TaskDefinitionRef> {
        TaskDefinitionRef::existing(arn.into(), None, task_role, execution_role)
    }

    setters! {
        /// Its CPU units: 256, 512, or 1024 for each vCPU.
        cpu: u32;
        /// Its memory, in one of the amounts that Fargate has for its `cpu`.
        memory_mib: u32;
        /// Its CPU architecture. Its images must be built for that.
        architecture: CpuArchitecture;
        /// Its operating system.
        operating_system: OperatingSystem;
    }

    properties! {
        /// Its ephemeral storage, if it needs more than 20 GiB.
        ephemeral_storage_gib: u32 => ephemeral_storage, |scope| {
            let size = scope.within("the storage in GiB", ephemeral_storage_gib, 21..=200);
            shape::EphemeralStorage::new().size_in_gi_b(size)
        };
    }
}

impl TaskDefinition<Ec2> {
    /// Like [`FargateTaskDefinition::existing`], for a task definition in this network mode.
    pub fn existing(
        arn: impl Into<Expr<String>>,
        network_mode: NetworkMode,
        task_role: &RoleRef,
        execution_role: Option<&RoleRef>,
    ) -> Existing<TaskDefinitionRef> {
        TaskDefinitionRef::existing(arn.into(), Some(network_mode), task_role, execution_role)
    }

    setters! {
        /// How its containers are networked.
        network_mode: NetworkMode;
    }

    properties! {
        /// With whom its containers share their memory segments and message queues.
        ipc_mode: Sharing => ipc_mode;
    }

    /// Runs it only on instances that match this expression of the cluster query language.
    pub fn member_of(mut self, expression: impl Into<Expr<String>>) -> Self {
        let constraint = shape::TaskDefinitionPlacementConstraint::new("memberOf");
        self.constraints.push(constraint.expression(expression));
        self
    }
}

/// For each `cpu` of Fargate's: the least and the most memory, and the step between, in GiB.
const SIZES: [(u32, u32, u32, u32); 7] = [
    (256, 1, 2, 1),
    (512, 1, 4, 1),
    (1_024, 2, 8, 1),
    (2_048, 4, 16, 1),
    (4_096, 8, 30, 1),
    (8_192, 16, 60, 4),
    (16_384, 32, 120, 8),
];

fn check_size(scope: &Scope, cpu: u32, memory: u32) {
    match SIZES.into_iter().find(|size| size.0 == cpu) {
        Some((256, ..)) if memory == 512 => {}
        Some((_, least, most, step)) => {
            if !(least..=most).step_by(step as usize).any(|gib| gib * 1_024 == memory) {
                let [least, most, step] = [least, most, step].map(|gib| gib * 1_024);
                let smallest = if cpu == 256 { "512, or " } else { "" };
                scope.error(format!(
                    "with `cpu({cpu})`, `memory_mib` must be {smallest}from {least} to {most} \
                     in steps of {step}, not {memory}"
                ));
            }
        }
        // AWS has added larger sizes before.
        None if cpu > SIZES[SIZES.len() - 1].0 && cpu.is_power_of_two() => {}
        None => scope.error(format!("`cpu` must be one of {:?}", SIZES.map(|size| size.0))),
    }
}

impl<L> TaskDefinition<L> {
    /// The share of the processor and the memory of a Fargate task.
    fn fargate_size(&self, scope: &Scope) -> (u32, u32) {
        let (cpu, memory) = (self.cpu.unwrap_or(256), self.memory_mib.unwrap_or(512));
        check_size(scope, cpu, memory);
        let is_linux = self.operating_system.map(|system| system == OperatingSystem::Linux);
        if is_linux == Some(false) && !(1_024..=4_096).contains(&cpu) {
            scope.error("a task on Windows needs a `cpu` of 1024, 2048 or 4096");
        }
        if self.pid_mode.is_some_and(|mode| mode != Sharing::Task || is_linux != Some(true)) {
            scope.error(
                "on Fargate `pid_mode` can only be `Task`, with `operating_system(OperatingSystem::Linux)`",
            );
        }
        (cpu, memory)
    }
}

impl<L: Launch> Construct for TaskDefinition<L> {
    type Ref = TaskDefinitionRef;

    fn build(self, scope: &Scope) -> TaskDefinitionRef {
        scope.check_name(self.family.as_ref(), 1..=255, "_-");
        let size = L::IS_FARGATE.then(|| self.fargate_size(scope));
        let usual = if L::IS_FARGATE { NetworkMode::AwsVpc } else { NetworkMode::Bridge };
        let mode = self.network_mode.unwrap_or(usual);
        let platform = shape::RuntimePlatform::new()
            .cpu_architecture(self.architecture)
            .operating_system_family(self.operating_system);
        let has_platform = self.architecture.is_some() || self.operating_system.is_some();
        let family = self.family.unwrap_or_else(|| scope.unique_id().into());
        let (cpu, memory) = size.unzip();
        let resource = cfn::TaskDefinition::new()
            .cpu(cpu)
            .family(&family)
            .memory(memory)
            .network_mode(mode)
            .pid_mode(self.pid_mode)
            .placement_constraints(unless_empty(self.constraints))
            .requires_compatibilities([launch_type(L::IS_FARGATE)])
            .runtime_platform(has_platform.then_some(platform));
        let resource = self.properties.apply(resource, scope);
        let roles = (self.task_role, self.execution_role);
        let task = TaskDefinitionRef::create(scope, resource, family, mode, size, roles);
        self.volumes.into_iter().for_each(|volume| task.add_volume(volume));
        task
    }
}
