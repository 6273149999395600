//! The description of a function.

use std::time::Duration;

use super::code::Image;
use super::handle::{Own, add_to_role};
use super::network::Placement;
use super::{
    Architecture, Code, FunctionRef, LayerRef, LogFormat, LogLevel, Runtime, Tracing, Version,
};
use crate::author::{Validate, setters};
use crate::bundling::Cargo;
use crate::cfn::lambda::{self as cfn, function as shape};
use crate::iam::{Principal, Role, RoleRef, Statement};
use crate::kms::KeyRef;
use crate::logs::{LogGroup, LogGroupRef, LogRetention, Retention};
use crate::network::{GroupOrId, Network, Subnets, Topology};
use crate::sns::TopicRef;
use crate::sqs::{Queue, QueueRef};
use crate::{Construct, Expr, ImageAsset, ResourceRef, Scope, flags};

const MAX_LAYERS: usize = 5;
const MAX_DESCRIPTION: usize = 256;
const DEAD_LETTER_RETENTION: Duration = Duration::from_secs(14 * 24 * 60 * 60);

#[derive(Clone, Debug)]
enum Package {
    Zip { runtime: Runtime, handler: Expr<String>, code: Code },
    Image(Image),
}

#[derive(Clone, Debug)]
enum DeadLetters {
    OwnQueue,
    Queue(QueueRef),
    Topic(TopicRef),
}

/// Says in a resource's metadata which asset its code is.
pub(super) type NoteAsset = Box<dyn FnOnce(&ResourceRef)>;

/// A Lambda function. By default it gets its own execution role, which may only write logs.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Function {
    package: Package,
    variables: Vec<(String, Expr<String>)>,
    layers: Vec<LayerRef>,
    placement: Placement,
    #[cfg(feature = "efs")]
    mount: Option<crate::efs::Mount>,
    dead_letters: Option<DeadLetters>,
    name: Option<Expr<String>>,
    description: Option<Expr<String>>,
    memory_mib: Option<u32>,
    ephemeral_storage_mib: Option<u32>,
    timeout: Option<Duration>,
    architecture: Option<Architecture>,
    reserved_concurrency: Option<u32>,
    role: Option<RoleRef>,
    environment_key: Option<KeyRef>,
    log_group: Option<LogGroupRef>,
    log_retention: Option<Retention>,
    log_format: Option<LogFormat>,
    application_log_level: Option<LogLevel>,
    system_log_level: Option<LogLevel>,
    tracing: Option<Tracing>,
    snap_start: Option<bool>,
    allow_recursion: Option<bool>,
    image_command: Option<Expr<Vec<String>>>,
    image_entry_point: Option<Expr<Vec<String>>>,
    current_version: Option<Version>,
}

impl Function {
    /// A function that calls `handler`, such as `app.main`, in this code.
    pub fn new(runtime: Runtime, handler: impl Into<Expr<String>>, code: impl Into<Code>) -> Self {
        Self::of(Package::Zip { runtime, handler: handler.into(), code: code.into() })
    }

    /// A function that runs a Rust program, which Cargo builds, on `provided.al2023`.
    pub fn from_cargo(build: Cargo) -> Self {
        Self::new(Runtime::PROVIDED_AL2023, "bootstrap", build)
    }

    /// A function that runs a container image.
    pub fn from_image(image: ImageAsset) -> Self {
        Self::of(Package::Image(Image::Asset(image)))
    }

    /// A function that runs the image with this tag or digest. Lambda is allowed to pull from a
    /// repository of the app. Pushing to the same tag again does not update the function.
    #[cfg(feature = "ecr")]
    pub fn from_repository(
        repository: &crate::ecr::RepositoryRef,
        tag_or_digest: impl Into<Expr<String>>,
    ) -> Self {
        Self::of(Package::Image(Image::Pushed(repository.clone(), tag_or_digest.into())))
    }

    fn of(package: Package) -> Self {
        Self {
            package,
            variables: Vec::new(),
            layers: Vec::new(),
            placement: Placement::default(),
            #[cfg(feature = "efs")]
            mount: None,
            dead_letters: None,
            name: None,
            description: None,
            memory_mib: None,
            ephemeral_storage_mib: None,
            timeout: None,
            architecture: None,
            reserved_concurrency: None,
            role: None,
            environment_key: None,
            log_group: None,
            log_retention: None,
            log_format: None,
            application_log_level: None,
            system_log_level: None,
            tracing: None,
            snap_start: None,
            allow_recursion: None,
            image_command: None,
            image_entry_point: None,
            current_version: None,
        }
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// Its description.
        description: Into<Expr<String>>;
        /// Its memory; 128 by default.
        memory_mib: u32;
        /// The size of its `/tmp`; 512 by default.
        ephemeral_storage_mib: u32;
        /// Its timeout; three seconds by default.
        timeout: Duration;
        /// Its architecture; x86-64 by default. Code is built for it, and so is an image that names
        /// no platform.
        architecture: Architecture;
        /// Its reserved concurrency: how many invocations may run concurrently.
        reserved_concurrency: u32;
        /// Uses this execution role. No permissions for logs or a VPC are added to it.
        role: Handle<RoleRef>;
        /// Encrypts its environment variables with this key in place of Lambda's own.
        environment_key: Handle<KeyRef>;
        /// Logs to this group.
        log_group: Handle<LogGroupRef>;
        /// Sets the retention of the group that Lambda makes for it, through a custom resource.
        /// This is for ported apps; in a new one, give it a `log_group`.
        log_retention: Retention;
        /// How its log is written.
        log_format: LogFormat;
        /// Which of the code's messages are logged. This needs [`LogFormat::Json`].
        application_log_level: LogLevel;
        /// Which of Lambda's own messages are logged, from `Debug` to `Warn`. This needs
        /// [`LogFormat::Json`].
        system_log_level: LogLevel;
        /// Has X-Ray trace its invocations, and allows it to send the traces.
        tracing: Tracing;
        /// Whether SnapStart is on for its published versions. For Java, Python and .NET.
        snap_start: bool;
        /// Whether Lambda allows recursive loops. By default it detects and stops them.
        allow_recursion: bool;
        /// Replaces the `CMD` of its image.
        image_command: Into<Expr<Vec<String>>>;
        /// Replaces the `ENTRYPOINT` of its image.
        image_entry_point: Into<Expr<Vec<String>>>;
        /// The settings of [`FunctionRef::current_version`].
        current_version: Version;
    }

    /// Sets an environment variable.
    pub fn env(mut self, name: impl Into<String>, value: impl Into<Expr<String>>) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    /// Adds a layer.
    pub fn layer(mut self, layer: &LayerRef) -> Self {
        self.layers.push(layer.clone());
        self
    }

    /// Sends the events of asynchronous invocations that failed to this queue.
    pub fn dead_letter_queue(self, queue: &QueueRef) -> Self {
        Self { dead_letters: Some(DeadLetters::Queue(queue.clone())), ..self }
    }

    /// Sends the events of asynchronous invocations that failed to a new queue, which keeps them
    /// for two weeks.
    pub fn own_dead_letter_queue(self) -> Self {
        Self { dead_letters: Some(DeadLetters::OwnQueue), ..self }
    }

    /// Sends the events of asynchronous invocations that failed to this topic.
    pub fn dead_letter_topic(self, topic: &TopicRef) -> Self {
        Self { dead_letters: Some(DeadLetters::Topic(topic.clone())), ..self }
    }

    /// Runs in the private subnets of this VPC or, if it has none, in the isolated ones.
    pub fn vpc(mut self, vpc: &impl Network) -> Self {
        (self.placement.vpc, self.placement.subnet_ids) = (Some(vpc.topology()), None);
        self
    }

    /// Chooses other subnets of its [`vpc`](Self::vpc).
    pub fn vpc_subnets(mut self, subnets: Subnets) -> Self {
        self.placement.choice = Some(subnets);
        self
    }

    /// Whether it may run in public subnets, from which it cannot reach the internet.
    pub fn allow_public_subnet(mut self, is_allowed: bool) -> Self {
        self.placement.allow_public_subnet = Some(is_allowed);
        self
    }

    /// With `false`, its own security group allows only the outbound connections that you allow.
    pub fn allow_all_outbound(mut self, is_allowed: bool) -> Self {
        self.placement.allow_all_outbound = Some(is_allowed);
        self
    }

    /// Runs in these subnets of this VPC.
    pub fn subnets(
        mut self,
        vpc_id: impl Into<Expr<String>>,
        subnet_ids: impl Into<Expr<Vec<String>>>,
    ) -> Self {
        self.placement.vpc = Some(Topology::new(vpc_id, []));
        self.placement.subnet_ids = Some(subnet_ids.into());
        self
    }

    /// Adds a security group, or its id. With none, a function in a VPC gets one that allows all
    /// outbound traffic.
    pub fn security_group(mut self, group: impl GroupOrId) -> Self {
        self.placement.security_groups.push(group.into_group());
        self
    }

    /// Mounts a file system at a path such as `/mnt/data`, to read and write. This needs a VPC.
    #[cfg(feature = "efs")]
    pub fn file_system(
        self,
        access_point: &crate::efs::AccessPointRef,
        path: impl Into<Expr<String>>,
    ) -> Self {
        let mount = crate::efs::Mount { access_point: access_point.clone(), path: path.into() };
        Self { mount: Some(mount), ..self }
    }

    fn own_role(&self, scope: &Scope) -> RoleRef {
        let mut role = Role::new(Principal::service("lambda.amazonaws.com"))
            .aws_managed_policy("service-role/AWSLambdaBasicExecutionRole");
        if self.placement.vpc.is_some() {
            role = role.aws_managed_policy("service-role/AWSLambdaVPCAccessExecutionRole");
        }
        scope.part("ServiceRole", role)
    }

    fn check(&self, scope: &Scope) {
        scope.check_name(self.name.as_ref(), 1..=64, "_-");
        let description = self.description.as_ref().and_then(Expr::as_literal);
        if description.is_some_and(|text| text.chars().count() > MAX_DESCRIPTION) {
            scope.error(format!("the description can have at most {MAX_DESCRIPTION} characters"));
        }
        if self.layers.len() > MAX_LAYERS {
            scope.error(format!("a function can have at most {MAX_LAYERS} layers"));
        }
        if self.snap_start == Some(true) && self.ephemeral_storage_mib > Some(512) {
            scope.error("SnapStart allows no more than 512 MiB of ephemeral storage");
        }
        #[cfg(feature = "efs")]
        if self.snap_start == Some(true) && self.mount.is_some() {
            scope.error("a function with SnapStart cannot mount a file system");
        }
        let Package::Zip { runtime, code, .. } = &self.package else {
            if !self.layers.is_empty() {
                scope.error("a function that runs an image cannot have layers");
            }
            return;
        };
        let name = runtime.name();
        if code.is_inline() && !name.starts_with("python") && !name.starts_with("nodejs") {
            scope.error(format!("inline code is for Python and Node.js, not for {name}"));
        }
        if self.snap_start == Some(true) && !runtime.has_snap_start() {
            scope.error(format!("{name} has no SnapStart"));
        }
        if self.image_command.is_some() || self.image_entry_point.is_some() {
            scope.error("only a function that runs an image has a command or an entry point");
        }
        for layer in &self.layers {
            if !layer.runtimes.is_empty() && !layer.runtimes.contains(runtime) {
                scope.error(format!("the layer {} is not for {name}", layer.path()));
            }
        }
    }

    fn logging(&self, scope: &Scope) -> Option<shape::LoggingConfig> {
        let (application, system) = (self.application_log_level, self.system_log_level);
        if application.or(system).is_some() && self.log_format != Some(LogFormat::Json) {
            scope.error("a log level needs `log_format(LogFormat::Json)`");
        }
        if system.is_some_and(|level| !(LogLevel::Debug..=LogLevel::Warn).contains(&level)) {
            scope.error("the system log level must be `Debug`, `Info` or `Warn`");
        }
        let config = shape::LoggingConfig::new()
            .application_log_level(application.map(LogLevel::name))
            .log_format(self.log_format.map(LogFormat::name))
            .log_group(self.log_group.as_ref().map(LogGroupRef::name))
            .system_log_level(system.map(LogLevel::name));
        (self.log_format.is_some() || self.log_group.is_some()).then_some(config)
    }

    /// The resource with the properties that say what it runs.
    fn bind_package(&self, scope: &Scope, role: &RoleRef) -> (cfn::Function, NoteAsset) {
        match self.package.clone() {
            Package::Zip { runtime, handler, code } => {
                let code = code.aimed_at(Some(&runtime), self.architecture, false);
                let (code, note) = code.bind(scope, "Code");
                let function = cfn::Function::new(code.cast(), role.arn());
                (function.handler(handler).runtime(runtime.name()), note)
            }
            Package::Image(image) => {
                let (uri, note) = image.bind(scope, self.architecture);
                let config = shape::ImageConfig::new()
                    .command(self.image_command.clone())
                    .entry_point(self.image_entry_point.clone());
                let is_configured =
                    self.image_command.is_some() || self.image_entry_point.is_some();
                let code = shape::Code::new().image_uri(uri);
                let function = cfn::Function::new(code, role.arn())
                    .package_type("Image")
                    .image_config(is_configured.then_some(config));
                (function, note)
            }
        }
    }
}

impl DeadLetters {
    /// The ARN, and the action that sends to it.
    fn bind(self, scope: &Scope) -> (Expr<String>, &'static str) {
        match self {
            Self::OwnQueue => {
                let queue = Queue::new().retention(DEAD_LETTER_RETENTION);
                Self::Queue(scope.part("DeadLetterQueue", queue)).bind(scope)
            }
            Self::Queue(queue) => (queue.arn(), "sqs:SendMessage"),
            Self::Topic(topic) => (topic.arn(), "sns:Publish"),
        }
    }
}

impl Construct for Function {
    type Ref = FunctionRef;

    fn build(mut self, scope: &Scope) -> FunctionRef {
        self.check(scope);
        let role = self.role.take().unwrap_or_else(|| self.own_role(scope));
        if scope.flag(flags::RECOGNIZE_LAYER_VERSION) {
            self.layers.sort_by_key(|layer| layer.path());
        }
        #[cfg(feature = "efs")]
        let mounted = self.mount.as_ref().map(|mount| [mount.bind(scope, &role)]);
        let (resource, note_asset) = self.bind_package(scope, &role);
        #[cfg(feature = "efs")]
        let resource = resource.file_system_configs(mounted);
        let dead_letters = self.dead_letters.take().map(|target| {
            let (arn, action) = target.bind(scope);
            add_to_role(scope, &role, Statement::allow([action]).on(&arn));
            shape::DeadLetterConfig::new().target_arn(arn)
        });
        let storage = |size| scope.within("the ephemeral storage", size, 512..=10_240);
        let snapshots = (self.snap_start == Some(true)).then_some("PublishedVersions");
        let resource = resource
            .architectures(self.architecture.map(|architecture| [architecture.name()]))
            .dead_letter_config(dead_letters)
            .ephemeral_storage(
                self.ephemeral_storage_mib.map(storage).map(shape::EphemeralStorage::new),
            )
            .kms_key_arn(self.environment_key.as_ref().map(KeyRef::arn))
            .layers((!self.layers.is_empty()).then(|| self.layers.iter().map(LayerRef::arn)))
            .logging_config(self.logging(scope))
            .memory_size(self.memory_mib.map(|size| scope.within("the memory", size, 128..=32_768)))
            .recursive_loop(self.allow_recursion.map(|may| if may { "Allow" } else { "Terminate" }))
            .reserved_concurrent_executions(self.reserved_concurrency)
            .snap_start(snapshots.map(shape::SnapStart::new))
            .timeout(self.timeout.map(|time| scope.seconds("the timeout", time, 1..=900)))
            .tracing_config(self.tracing.map(|mode| shape::TracingConfig::new().mode(mode.name())))
            .description(self.description)
            .function_name(self.name);
        let (vpc_config, groups) = self.placement.bind(scope).unzip();
        let resource = scope.part("Resource", resource.vpc_config(vpc_config)).resource();
        note_asset(&resource);
        #[cfg(feature = "efs")]
        self.mount.inspect(|mount| {
            mount.connect(scope, &resource, groups.as_ref().map(|it| it.connections(scope)))
        });
        // Lambda checks some permissions as it creates the function.
        resource.depends_on(&role);
        if self.tracing.is_some() {
            let actions = ["xray:PutTraceSegments", "xray:PutTelemetryRecords"];
            add_to_role(scope, &role, Statement::allow(actions).on("*"));
        }
        if self.log_group.is_some() && self.log_retention.is_some() {
            scope.error("`log_retention` cannot go with `log_group`; set the group's retention");
        }
        let log_group = self.log_group.or_else(|| {
            let name = || format!("/aws/lambda/{}", resource.reference());
            if let Some(retention) = self.log_retention {
                return Some(scope.part("LogRetention", LogRetention::new(name(), retention)));
            }
            let is_managed = scope.flag(flags::MANAGED_LOG_GROUP);
            is_managed.then(|| scope.part("LogGroup", LogGroup::new().name(name())))
        });
        let own = Own {
            resource,
            layers: self.layers,
            log_group,
            groups,
            variables: Default::default(),
            version_settings: self.current_version.unwrap_or_default(),
            current_version: Default::default(),
        };
        let function = FunctionRef::own(scope, role, own);
        self.variables.into_iter().for_each(|(name, value)| function.set_env(&name, value));
        function
    }
}
