//! The containers of a task.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use indexmap::IndexMap;

use super::{
    HealthCheck, Image, LinuxParameters, Logging, NetworkMode, PortMapping, RestartPolicy, Secret,
    TaskDefinitionRef, Ulimit, Until,
};
use crate::author::{Validate, handles, setters};
use crate::cfn::ecs::task_definition as shape;
use crate::properties::{Properties, properties, unless_empty};
use crate::s3::BucketRef;
use crate::{Construct, Expr, Scope};

/// A container, for [`TaskDefinitionRef::add_container`] or for a pattern. Its output goes nowhere
/// until it is given [`logging`](Self::logging).
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to a task definition"]
pub struct Container {
    image: Image,
    pub(super) logging: Option<Logging>,
    secrets: IndexMap<String, Secret>,
    env_files: Vec<(BucketRef, Expr<String>)>,
    pub(super) name: Option<String>,
    essential: Option<bool>,
    cpu: Option<u32>,
    memory_mib: Option<u32>,
    memory_reservation_mib: Option<u32>,
    properties: Properties<shape::ContainerDefinition>,
    pub(super) lists: Lists,
}

/// What the handle can still add to.
#[derive(Clone, Debug, Default)]
pub(super) struct Lists {
    pub ports: Vec<PortMapping>,
    env: IndexMap<String, Expr<String>>,
    secrets: IndexMap<String, Expr<String>>,
    labels: IndexMap<String, Expr<String>>,
    /// A volume, a path, and whether it is read-only.
    mounts: Vec<(String, Expr<String>, bool)>,
    dependencies: Vec<(ContainerRef, Until)>,
    lenders: Vec<(ContainerRef, bool)>,
    links: Vec<ContainerRef>,
    ulimits: Vec<shape::Ulimit>,
    controls: Vec<shape::SystemControl>,
    hosts: Vec<shape::HostEntry>,
}

impl Container {
    /// A container that runs this image.
    pub fn new(image: impl Into<Image>) -> Self {
        Self {
            image: image.into(),
            logging: None,
            secrets: IndexMap::new(),
            env_files: Vec::new(),
            name: None,
            essential: None,
            cpu: None,
            memory_mib: None,
            memory_reservation_mib: None,
            properties: Properties::default(),
            lists: Lists::default(),
        }
    }

    setters! {
        /// Its name; its construct's id by default.
        name: Into<String>;
        /// Whether the task stops when it does, which is the default.
        essential: bool;
        /// Its CPU units, where 1024 is one vCPU.
        cpu: u32;
        /// Its hard memory limit, at which it is killed. On EC2 it needs this or a reservation.
        memory_mib: u32;
        /// Its soft memory limit, which is reserved for it and which it may exceed.
        memory_reservation_mib: u32;
        /// Where its output goes.
        logging: Into<Logging>;
    }

    properties! {
        /// Replaces the `CMD` of its image.
        command: Into<Expr<Vec<String>>> => command;
        /// Replaces the `ENTRYPOINT` of its image.
        entry_point: Into<Expr<Vec<String>>> => entry_point;
        /// The folder that it starts in.
        working_directory: Into<Expr<String>> => working_directory;
        /// The user that it runs as, optionally followed by `:` and a group.
        user: Into<Expr<String>> => user;
        /// Its host name, outside the network mode `AwsVpc`.
        hostname: Into<Expr<String>> => hostname;
        /// The DNS servers that it asks, outside the network mode `AwsVpc`.
        dns_servers: Into<Expr<Vec<String>>> => dns_servers;
        /// The domains that it searches, outside the network mode `AwsVpc`.
        dns_search_domains: Into<Expr<Vec<String>>> => dns_search_domains;
        /// Whether it runs in privileged mode, with root access to its instance.
        privileged: bool => privileged;
        /// Whether its root file system is read-only.
        read_only_root: bool => readonly_root_filesystem;
        /// Whether its standard input stays open.
        interactive: bool => interactive;
        /// Whether it has a terminal.
        pseudo_terminal: bool => pseudo_terminal;
        /// Whether ECS pins the image's tag to one digest for a whole deployment.
        version_consistency: bool => version_consistency,
            |_| if version_consistency { "enabled" } else { "disabled" };
        /// The number of GPUs that are reserved for it.
        gpus: u32 => resource_requirements,
            |_| (gpus > 0).then(|| [shape::ResourceRequirement::new("GPU").value(gpus)]);
        /// How long other containers wait for it before the task is given up.
        start_timeout: Duration => start_timeout,
            |scope| scope.seconds("the start timeout", start_timeout, 0..=u32::MAX);
        /// How long it has to exit before it is killed.
        stop_timeout: Duration => stop_timeout,
            |scope| scope.seconds("the stop timeout", stop_timeout, 0..=u32::MAX);
        /// How ECS tells that it works.
        health_check: HealthCheck => health_check, |scope| health_check.render(scope);
        /// Restarts it when it exits.
        restart_policy: RestartPolicy => restart_policy, |scope| restart_policy.render(scope);
        /// Its capabilities, init process and shared memory.
        linux: LinuxParameters => linux_parameters, |scope| linux.render(scope);
    }

    /// Adds a port. Load balancers send to the first, unless they are told otherwise.
    pub fn port(mut self, port: impl Into<PortMapping>) -> Self {
        self.lists.ports.push(port.into());
        self
    }

    /// Sets an environment variable. Anyone who can read the task definition sees its value.
    pub fn env(mut self, name: impl Into<String>, value: impl Into<Expr<String>>) -> Self {
        self.lists.env.extend(value.into().given().map(|value| (name.into(), value)));
        self
    }

    /// Sets an environment variable from a secret.
    pub fn secret(mut self, name: impl Into<String>, secret: impl Into<Secret>) -> Self {
        self.secrets.insert(name.into(), secret.into());
        self
    }

    /// Reads environment variables from a `.env` file in S3. As in aws-cdk-lib, you must grant the
    /// task's [execution role](TaskDefinitionRef::execution_role) permission to read it.
    pub fn env_file(mut self, bucket: &BucketRef, key: impl Into<Expr<String>>) -> Self {
        self.env_files.push((bucket.clone(), key.into()));
        self
    }

    /// Sets a Docker label.
    pub fn label(mut self, name: impl Into<String>, value: impl Into<Expr<String>>) -> Self {
        self.lists.labels.extend(value.into().given().map(|value| (name.into(), value)));
        self
    }

    /// Mounts the task's volume of this name at a path.
    pub fn mount(mut self, volume: impl Into<String>, path: impl Into<Expr<String>>) -> Self {
        self.lists.mounts.push((volume.into(), path.into(), false));
        self
    }

    /// Like [`mount`](Self::mount), for reading only.
    pub fn mount_read_only(
        mut self,
        volume: impl Into<String>,
        path: impl Into<Expr<String>>,
    ) -> Self {
        self.lists.mounts.push((volume.into(), path.into(), true));
        self
    }

    /// Mounts all the volumes of another container of the task.
    pub fn volumes_from(mut self, other: &ContainerRef, read_only: bool) -> Self {
        self.lists.lenders.push((other.clone(), read_only));
        self
    }

    /// Adds a container dependency: it starts only once another container of the task has reached
    /// this state.
    pub fn wait_for(mut self, other: &ContainerRef, until: Until) -> Self {
        self.lists.dependencies.push((other.clone(), until));
        self
    }

    /// Lets it reach another container of the task by name, in the network mode `Bridge`.
    pub fn link(mut self, other: &ContainerRef) -> Self {
        self.lists.links.push(other.clone());
        self
    }

    /// Sets a ulimit.
    pub fn ulimit(mut self, limit: Ulimit, soft: i32, hard: i32) -> Self {
        self.lists.ulimits.push(shape::Ulimit::new(hard, limit, soft));
        self
    }

    /// Sets a parameter of the kernel, such as `net.core.somaxconn`.
    pub fn sysctl(mut self, name: &str, value: impl Into<Expr<String>>) -> Self {
        self.lists.controls.push(shape::SystemControl::new().namespace(name).value(value));
        self
    }

    /// Adds a line to its `/etc/hosts`.
    pub fn extra_host(mut self, name: &str, address: impl Into<Expr<String>>) -> Self {
        self.lists.hosts.push(shape::HostEntry::new().hostname(name).ip_address(address));
        self
    }
}

/// A container, and the task that it is being added to.
pub(super) struct Member(pub Container, pub TaskDefinitionRef);

impl Construct for Member {
    type Ref = ContainerRef;

    fn build(self, scope: &Scope) -> ContainerRef {
        let Self(mut container, task) = self;
        let name = container.name.unwrap_or_else(|| scope.node().id());
        scope.check_name(Some(&(&name).into()), 1..=255, "_-");
        let (limit, reservation) = (container.memory_mib, container.memory_reservation_mib);
        if limit.zip(reservation).is_some_and(|(limit, reservation)| limit < reservation) {
            scope.error("its memory reservation cannot be more than its limit");
        }
        if task.is_fargate() {
            let mut unsupported = ["gpus", "hostname", "dns_servers", "dns_search_domains"].iter();
            if let Some(setting) = unsupported.find(|it| container.properties.has(it)) {
                scope.error(format!("a container on Fargate cannot have `{setting}`"));
            }
        } else {
            if limit.or(reservation).is_none() {
                scope.error("a container on EC2 needs `memory_mib` or `memory_reservation_mib`");
            }
            // A task with its own network interface cannot ask the instance for this.
            if task.network_mode() == NetworkMode::AwsVpc {
                container.lists.env.insert("AWS_REGION".into(), scope.region());
            }
        }
        let files = container.env_files.iter().map(|(bucket, key)| {
            let arn = format!("arn:{}:s3:::{}/{key}", scope.partition(), bucket.name());
            shape::EnvironmentFile::new().r#type("s3").value(arn)
        });
        let is_essential = container.essential.unwrap_or(true);
        let definition = (container.image.bind(scope, &task, &name))
            .log_configuration(container.logging.and_then(|logging| logging.bind(scope, &task)))
            .cpu(container.cpu)
            .environment_files(unless_empty(files))
            .essential(is_essential)
            .memory(limit)
            .memory_reservation(reservation);
        let state = State {
            name,
            is_essential,
            cpu: container.cpu.unwrap_or(0),
            memory_mib: limit.or(reservation).unwrap_or(0),
            has_health_check: container.properties.has("health_check"),
            definition: container.properties.apply(definition, scope),
            lists: container.lists.into(),
        };
        let handle = ContainerRef { scope: scope.clone(), task, state: state.into() };
        container.secrets.into_iter().for_each(|(name, secret)| handle.add_secret(name, secret));
        handle
    }
}

#[derive(Debug)]
pub(super) struct State {
    pub name: String,
    pub is_essential: bool,
    pub cpu: u32,
    pub memory_mib: u32,
    has_health_check: bool,
    definition: shape::ContainerDefinition,
    pub lists: RefCell<Lists>,
}

/// A container that was added to a task definition.
#[derive(Clone)]
pub struct ContainerRef {
    scope: Scope,
    pub(super) task: TaskDefinitionRef,
    pub(super) state: Rc<State>,
}

handles!(ContainerRef);

// A task and its containers refer to each other, so the derived form would never end.
impl std::fmt::Debug for ContainerRef {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("ContainerRef").field(&self.scope).finish()
    }
}

impl ContainerRef {
    /// Its name.
    pub fn name(&self) -> &str {
        &self.state.name
    }

    /// Adds a port.
    pub fn add_port(&self, port: impl Into<PortMapping>) {
        self.state.lists.borrow_mut().ports.push(port.into());
    }

    /// Sets an environment variable.
    pub fn add_env(&self, name: impl Into<String>, value: impl Into<Expr<String>>) {
        let entry = value.into().given().map(|value| (name.into(), value));
        self.state.lists.borrow_mut().env.extend(entry);
    }

    /// Sets an environment variable from a secret.
    pub fn add_secret(&self, name: impl Into<String>, secret: impl Into<Secret>) {
        let source = secret.into().bind(&self.task);
        self.state.lists.borrow_mut().secrets.insert(name.into(), source);
    }

    /// Like [`Container::wait_for`], for a container that was added later than this one.
    pub fn add_dependency(&self, other: &ContainerRef, until: Until) {
        self.state.lists.borrow_mut().dependencies.push((other.clone(), until));
    }

    /// The name of another container, which must be of the same task.
    fn sibling<'a>(&self, other: &'a Self) -> &'a str {
        if other.task.node() != self.task.node() || other.node() == self.node() {
            self.error(format!("{} must be another container of the same task", other.path()));
        }
        other.name()
    }

    fn dependency(&self, other: &Self, until: Until) -> shape::ContainerDependency {
        let name = self.sibling(other);
        if until == Until::Healthy && !other.state.has_health_check {
            self.error(format!("it waits for {name:?} to be healthy, which has no health check"));
        }
        if matches!(until, Until::Complete | Until::Succeeded) && other.state.is_essential {
            self.error(format!("it waits for {name:?} to exit, which needs `essential(false)`"));
        }
        shape::ContainerDependency::new().condition(until).container_name(name)
    }

    pub(super) fn render(&self) -> shape::ContainerDefinition {
        let (lists, mode) = (self.state.lists.borrow(), self.task.network_mode());
        if !lists.links.is_empty() && mode != NetworkMode::Bridge {
            self.error("a link needs the network mode `Bridge`");
        }
        for name in lists.env.keys().filter(|name| lists.secrets.contains_key(*name)) {
            self.error(format!("{name} is both an environment variable and a secret"));
        }
        let variable = |(name, value)| shape::KeyValuePair::new().name(name).value(value);
        let secret = |(name, source)| shape::Secret::new(name, source);
        let mounts = lists.mounts.iter().map(|(volume, path, is_read_only)| {
            if !self.task.has_volume(volume) {
                self.error(format!("it mounts {volume:?}, which is not a volume of its task"));
            }
            let mount = shape::MountPoint::new().container_path(path).source_volume(volume);
            mount.read_only(*is_read_only)
        });
        let lenders = lists.lenders.iter().map(|(other, is_read_only)| {
            shape::VolumeFrom::new().read_only(*is_read_only).source_container(self.sibling(other))
        });
        let waits = lists.dependencies.iter().map(|(other, until)| self.dependency(other, *until));
        (self.state.definition.clone())
            .depends_on(unless_empty(waits))
            .docker_labels(unless_empty(lists.labels.clone()))
            .environment(unless_empty(lists.env.iter().map(variable)))
            .extra_hosts(unless_empty(lists.hosts.clone()))
            .links(unless_empty(lists.links.iter().map(|other| self.sibling(other))))
            .mount_points(unless_empty(mounts))
            .port_mappings(unless_empty(lists.ports.iter().map(|port| port.render(self, mode))))
            .secrets(unless_empty(lists.secrets.iter().map(secret)))
            .system_controls(unless_empty(lists.controls.clone()))
            .ulimits(unless_empty(lists.ulimits.clone()))
            .volumes_from(unless_empty(lenders))
    }
}
