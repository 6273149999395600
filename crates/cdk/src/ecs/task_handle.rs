//! The handle of a task definition: its containers, its roles and its grants.

use std::cell::RefCell;
use std::rc::Rc;

use indexmap::IndexMap;

use super::container::Member;
use super::{Container, ContainerRef, Launch, NetworkMode, PortMapping, Volume};
use crate::author::{arn_name, handles};
use crate::cfn::ecs as cfn;
use crate::iam::{Principal, Role, RoleRef, Statement};
use crate::{Existing, Expr, Json, Scope};

const TASKS: &str = "ecs-tasks.amazonaws.com";

/// A handle to a task definition. Permissions granted to it go to its task role.
#[derive(Clone, Debug)]
pub struct TaskDefinitionRef {
    scope: Scope,
    state: Rc<State>,
}

handles!(TaskDefinitionRef);

#[derive(Debug)]
struct State {
    arn: Expr<String>,
    family: Expr<String>,
    is_fargate: bool,
    is_existing: bool,
    network_mode: NetworkMode,
    task_role: RoleRef,
    execution_role: RefCell<Option<RoleRef>>,
    /// Those who must be able to pass an execution role that is made later, and the statement.
    runners: RefCell<Vec<(Principal, Statement)>>,
    containers: RefCell<Vec<ContainerRef>>,
    volumes: RefCell<IndexMap<String, cfn::task_definition::Volume>>,
}

fn new_role(scope: &Scope, id: &str) -> RoleRef {
    scope.part(id, Role::new(Principal::service(TASKS)))
}

fn repeated<'a>(names: &[&'a str]) -> Option<&'a str> {
    names.iter().enumerate().find(|(n, name)| names[..*n].contains(name)).map(|(_, name)| *name)
}

impl State {
    fn new(arn: Expr<String>, family: Expr<String>, task_role: RoleRef) -> Self {
        Self {
            arn,
            family,
            is_fargate: true,
            is_existing: false,
            network_mode: NetworkMode::AwsVpc,
            task_role,
            execution_role: RefCell::default(),
            runners: RefCell::default(),
            containers: RefCell::default(),
            volumes: RefCell::default(),
        }
    }
}

impl TaskDefinitionRef {
    /// Adds the resource. Only a Fargate task has a `size`, which is its processor and memory.
    pub(super) fn create(
        scope: &Scope,
        resource: cfn::TaskDefinition,
        family: Expr<String>,
        network_mode: NetworkMode,
        size: Option<(u32, u32)>,
        (task_role, execution_role): (Option<RoleRef>, Option<RoleRef>),
    ) -> Self {
        let task_role = task_role.unwrap_or_else(|| new_role(scope, "TaskRole"));
        let resource = resource
            .execution_role_arn(execution_role.as_ref().map(RoleRef::arn))
            .task_role_arn(task_role.arn());
        let state = State {
            is_fargate: size.is_some(),
            network_mode,
            execution_role: execution_role.into(),
            ..State::new(scope.part("Resource", resource).reference(), family, task_role)
        };
        let task = Self { scope: scope.clone(), state: state.into() };
        let own = task.clone();
        scope.validate(move |_| own.check_containers(size));
        task
    }

    /// Only a task on EC2 is given a network mode.
    pub(super) fn existing(
        arn: Expr<String>,
        network_mode: Option<NetworkMode>,
        task_role: &RoleRef,
        execution_role: Option<&RoleRef>,
    ) -> Existing<Self> {
        let (task_role, execution_role) = (task_role.clone(), execution_role.cloned());
        Existing::new(move |scope| {
            let family = arn_name(scope, &arn).split(":").select(0);
            let state = State {
                is_fargate: network_mode.is_none(),
                is_existing: true,
                network_mode: network_mode.unwrap_or(NetworkMode::AwsVpc),
                execution_role: execution_role.clone().into(),
                ..State::new(arn.clone(), family, task_role.clone())
            };
            Self { scope: scope.clone(), state: state.into() }
        })
    }

    fn check_containers(&self, size: Option<(u32, u32)>) {
        let containers = self.containers();
        if containers.is_empty() {
            self.error("a task definition needs a container; call `add_container`");
        } else if self.default_container().is_none() {
            self.error("at least one container of a task must be essential");
        }
        if let Some(name) = repeated(&Vec::from_iter(containers.iter().map(ContainerRef::name))) {
            self.error(format!("two containers are named {name:?}"));
        }
        let names: Vec<_> = self.ports().into_iter().filter_map(|port| port.name).collect();
        if let Some(name) = repeated(&Vec::from_iter(names.iter().map(String::as_str))) {
            self.error(format!("two ports are named {name:?}"));
        }
        let Some((cpu, memory)) = size else { return };
        let needed: u64 = containers.iter().map(|it| u64::from(it.state.cpu)).sum();
        if needed > cpu.into() {
            self.error(format!("its containers have a `cpu` of {needed} in all, and it has {cpu}"));
        }
        for container in containers.iter().filter(|it| it.state.memory_mib > memory) {
            container.error(format!("it has more memory than the {memory} MiB of its task"));
        }
    }

    /// Its ARN, with its revision.
    pub fn arn(&self) -> Expr<String> {
        self.state.arn.clone()
    }

    /// The name that its revisions share.
    pub fn family(&self) -> Expr<String> {
        self.state.family.clone()
    }

    /// Whether it is for Fargate.
    pub fn is_fargate(&self) -> bool {
        self.state.is_fargate
    }

    /// How its containers are networked.
    pub fn network_mode(&self) -> NetworkMode {
        self.state.network_mode
    }

    /// The role of the code in its containers.
    pub fn task_role(&self) -> RoleRef {
        self.state.task_role.clone()
    }

    /// The role with which ECS starts its containers. It is made now if there is none yet.
    pub fn execution_role(&self) -> RoleRef {
        if let Some(role) = &*self.state.execution_role.borrow() {
            return role.clone();
        }
        if !self.can_take("an execution role") {
            return self.task_role();
        }
        let role = new_role(self, "ExecutionRole");
        self.resource().set_property("ExecutionRoleArn", role.arn());
        self.state.execution_role.replace(Some(role.clone()));
        for (runner, statement) in self.state.runners.take() {
            runner.add_to_policy(statement.on(role.arn()));
        }
        role
    }

    /// The execution role's ARN. If there is no such role yet, `runner` gets this statement on the
    /// one that is made later.
    pub(super) fn execution_role_for(
        &self,
        runner: &Principal,
        statement: &Statement,
    ) -> Option<Expr<String>> {
        let arn = self.state.execution_role.borrow().as_ref().map(RoleRef::arn);
        if arn.is_none() {
            self.state.runners.borrow_mut().push((runner.clone(), statement.clone()));
        }
        arn
    }

    fn can_take(&self, what: &str) -> bool {
        if self.state.is_existing {
            self.error(format!("this exists outside the app, so it cannot be given {what}"));
        }
        !self.state.is_existing
    }

    /// Adds a container. The first essential one is where load balancers send by default.
    #[track_caller]
    pub fn add_container(&self, id: impl AsRef<str>, container: Container) -> ContainerRef {
        self.add_container_in(self, id, container)
    }

    /// Like [`add_container`](Self::add_container), with its construct and its log group in another
    /// scope. When you port an app, use this for aws-cdk-lib's
    /// `new ContainerDefinition(scope, id, …)`.
    #[track_caller]
    pub fn add_container_in(
        &self,
        scope: &Scope,
        id: impl AsRef<str>,
        container: Container,
    ) -> ContainerRef {
        self.adopt(scope.add(id, Member(container, self.clone())))
    }

    /// Like [`add_container`](Self::add_container), for a pattern.
    pub(super) fn add_own_container(&self, id: &str, container: Container) -> ContainerRef {
        self.adopt(self.part(id, Member(container, self.clone())))
    }

    fn adopt(&self, container: ContainerRef) -> ContainerRef {
        self.state.containers.borrow_mut().push(container.clone());
        if self.can_take("a container") && self.containers().len() == 1 {
            let task = self.clone();
            let all = self.computed::<Json, _>(move || {
                Json::list(task.containers().iter().map(ContainerRef::render))
            });
            self.resource().set_property("ContainerDefinitions", all);
        }
        container
    }

    fn containers(&self) -> Vec<ContainerRef> {
        self.state.containers.borrow().clone()
    }

    /// Its first essential container.
    pub fn default_container(&self) -> Option<ContainerRef> {
        self.containers().into_iter().find(|container| container.state.is_essential)
    }

    /// The first port of that container.
    pub(super) fn default_port(&self) -> Option<(ContainerRef, PortMapping)> {
        let container = self.default_container()?;
        let port = container.state.lists.borrow().ports.first()?.clone();
        Some((container, port))
    }

    pub(super) fn ports(&self) -> Vec<PortMapping> {
        self.containers().iter().flat_map(|it| it.state.lists.borrow().ports.clone()).collect()
    }

    /// Its container of this name.
    pub fn container(&self, name: &str) -> Option<ContainerRef> {
        self.containers().into_iter().find(|container| container.name() == name)
    }

    /// Adds a volume that its containers can mount.
    pub fn add_volume(&self, volume: Volume) {
        if self.has_volume(&volume.name) {
            self.error(format!("two volumes are named {:?}", volume.name));
        }
        if self.can_take("a volume") {
            let mut volumes = self.state.volumes.borrow_mut();
            volumes.insert(volume.name.clone(), volume.render(self, self.is_fargate()));
            self.resource().set_property("Volumes", Json::list(volumes.values().cloned()));
        }
    }

    pub(super) fn has_volume(&self, name: &str) -> bool {
        self.state.volumes.borrow().contains_key(name)
    }

    /// Reports to `user` if it is not for this launch type.
    pub(super) fn check_launch<L: Launch>(&self, user: &Scope) {
        if self.is_fargate() != L::IS_FARGATE {
            let kind = if L::IS_FARGATE { "a `Fargate" } else { "an `Ec2" };
            user.error(format!("{} must be {kind}TaskDefinition`", self.path()));
        }
    }

    pub(super) fn is_existing(&self) -> bool {
        self.state.is_existing
    }

    /// Allows running it, and passing its roles to ECS.
    pub fn grant_run(&self, grantee: impl Into<Principal>) {
        let grantee = grantee.into();
        let pass = Statement::allow(["iam:PassRole"]);
        let pass = pass.when("StringLike", "iam:PassedToService", TASKS);
        let execution_role = self.execution_role_for(&grantee, &pass);
        grantee.add_to_policy(pass.on(self.task_role().arn()).on_all(execution_role));
        if !grantee.allow(&["ecs:RunTask"], [self.arn()]) {
            self.error("only a role, a user or a group can be allowed to run a task");
        }
    }
}

impl From<&TaskDefinitionRef> for Principal {
    fn from(task: &TaskDefinitionRef) -> Self {
        (&task.state.task_role).into()
    }
}
