//! Functions.

use std::time::Duration;

use super::{Architecture, Code, LayerRef, Runtime};
use crate::author::{Validate, handles, setters};
use crate::iam::{Principal, Role, RoleRef, Statement};
use crate::logs::{LogGroup, LogGroupRef};
use crate::lookup::{SubnetKind, Vpc};
use crate::{Construct, Expr, ImageAsset, Json, Maybe, Resource, ResourceRef, Scope, flags, json};

const MAX_LAYERS: usize = 5;
/// Lambda sets these itself, and refuses a function that does.
const RESERVED_VARIABLES: [&str; 18] = [
    "_HANDLER",
    "_X_AMZN_TRACE_ID",
    "AWS_ACCESS_KEY",
    "AWS_ACCESS_KEY_ID",
    "AWS_DEFAULT_REGION",
    "AWS_EXECUTION_ENV",
    "AWS_LAMBDA_FUNCTION_MEMORY_SIZE",
    "AWS_LAMBDA_FUNCTION_NAME",
    "AWS_LAMBDA_FUNCTION_VERSION",
    "AWS_LAMBDA_INITIALIZATION_TYPE",
    "AWS_LAMBDA_LOG_GROUP_NAME",
    "AWS_LAMBDA_LOG_STREAM_NAME",
    "AWS_LAMBDA_RUNTIME_API",
    "AWS_REGION",
    "AWS_SECRET_ACCESS_KEY",
    "AWS_SESSION_TOKEN",
    "LAMBDA_RUNTIME_DIR",
    "LAMBDA_TASK_ROOT",
];

#[derive(Clone, Debug)]
enum Package {
    Zip { runtime: Runtime, handler: Expr<String>, code: Code },
    Image(ImageAsset),
}

#[derive(Clone, Debug)]
struct Network {
    vpc_id: Expr<String>,
    subnet_ids: Expr<Vec<String>>,
}

/// A Lambda function. By default it gets a role of its own, which may only write logs.
#[derive(Clone, Debug)]
#[must_use = "a description does nothing until it is given to `Scope::add`"]
pub struct Function {
    package: Package,
    variables: Vec<(String, Expr<String>)>,
    layers: Vec<LayerRef>,
    network: Option<Network>,
    security_groups: Vec<Expr<String>>,
    name: Option<Expr<String>>,
    description: Option<Expr<String>>,
    memory_mib: Option<u32>,
    timeout: Option<Duration>,
    architecture: Option<Architecture>,
    reserved_concurrency: Option<u32>,
    role: Option<RoleRef>,
    log_group: Option<LogGroupRef>,
}

impl Function {
    /// A function that calls `handler`, such as `app.main`, in this code.
    pub fn new(runtime: Runtime, handler: impl Into<Expr<String>>, code: impl Into<Code>) -> Self {
        Self::of(Package::Zip { runtime, handler: handler.into(), code: code.into() })
    }

    /// A function that runs a container image.
    pub fn from_image(image: ImageAsset) -> Self {
        Self::of(Package::Image(image))
    }

    fn of(package: Package) -> Self {
        Self {
            package,
            variables: Vec::new(),
            layers: Vec::new(),
            network: None,
            security_groups: Vec::new(),
            name: None,
            description: None,
            memory_mib: None,
            timeout: None,
            architecture: None,
            reserved_concurrency: None,
            role: None,
            log_group: None,
        }
    }

    setters! {
        /// Its name. CloudFormation makes one up by default.
        name: Into<Expr<String>>;
        /// What it does.
        description: Into<Expr<String>>;
        /// Its memory; 128 by default.
        memory_mib: u32;
        /// How long one call may take; three seconds by default.
        timeout: Duration;
        /// Its processor. An image that names no platform is built for it.
        architecture: Architecture;
        /// How many calls may run at once.
        reserved_concurrency: u32;
        /// Runs as this role, to which nothing is added for logs or a VPC.
        role: Handle<RoleRef>;
        /// Logs to this group.
        log_group: Handle<LogGroupRef>;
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

    /// Runs in the private subnets of this VPC or, if it has none, in the isolated ones.
    pub fn vpc(self, vpc: &Vpc) -> Self {
        let kinds = [SubnetKind::Private, SubnetKind::Isolated];
        let found = kinds.into_iter().map(|kind| vpc.subnet_ids(kind)).find(|ids| !ids.is_empty());
        let why = "the VPC has only public subnets, where a function cannot reach the internet; \
            to use them all the same, call `subnets`";
        self.subnets(&vpc.id, found.map_or_else(|| Json::invalid(why).cast(), Expr::from))
    }

    /// Runs in these subnets of this VPC.
    pub fn subnets(
        self,
        vpc_id: impl Into<Expr<String>>,
        subnet_ids: impl Into<Expr<Vec<String>>>,
    ) -> Self {
        let network = Network { vpc_id: vpc_id.into(), subnet_ids: subnet_ids.into() };
        Self { network: Some(network), ..self }
    }

    /// Adds a security group, by id. With none, a function in a VPC gets one that lets all out.
    pub fn security_group(mut self, id: impl Into<Expr<String>>) -> Self {
        self.security_groups.push(id.into());
        self
    }

    fn own_role(&self, scope: &Scope) -> RoleRef {
        let mut role = Role::new(Principal::service("lambda.amazonaws.com"))
            .aws_managed_policy("service-role/AWSLambdaBasicExecutionRole");
        if self.network.is_some() {
            role = role.aws_managed_policy("service-role/AWSLambdaVPCAccessExecutionRole");
        }
        scope.part("ServiceRole", role)
    }

    fn check_package(&self, scope: &Scope) {
        if self.layers.len() > MAX_LAYERS {
            scope.error(format!("a function can have at most {MAX_LAYERS} layers"));
        }
        let Package::Zip { runtime, code, .. } = &self.package else {
            if !self.layers.is_empty() {
                scope.error("a function that runs an image cannot have layers");
            }
            return;
        };
        let name = &runtime.0;
        if code.is_inline() && !name.starts_with("python") && !name.starts_with("nodejs") {
            scope.error(format!("inline code is for Python and Node.js, not for {name}"));
        }
        for layer in &self.layers {
            if !layer.runtimes.is_empty() && !layer.runtimes.contains(runtime) {
                scope.error(format!("the layer {} is not for {name}", layer.path()));
            }
        }
    }

    fn vpc_config(&mut self, scope: &Scope) -> Option<Json> {
        let mut groups = std::mem::take(&mut self.security_groups);
        if self.network.is_none() && !groups.is_empty() {
            scope.error("a security group needs a VPC; call `vpc` or `subnets`");
        }
        let Network { vpc_id, subnet_ids } = self.network.take()?;
        if groups.is_empty() {
            // These are aws-cdk-lib's words. A new description would replace the group.
            let name = scope.unique_id();
            let properties = json!({
                "GroupDescription": format!("Automatic security group for Lambda Function {name}"),
                "SecurityGroupEgress": [{
                    "CidrIp": "0.0.0.0/0",
                    "Description": "Allow all outbound traffic by default",
                    "IpProtocol": "-1",
                }],
                "VpcId": vpc_id,
            });
            let holder = scope.part_group("SecurityGroup");
            groups.push(
                holder
                    .part("Resource", Resource::typed("AWS::EC2::SecurityGroup", properties))
                    .attr("GroupId"),
            );
        }
        Some(json!({ "SecurityGroupIds": groups, "SubnetIds": subnet_ids }))
    }

    /// Adds the function's resource, with the properties that say what it runs.
    fn add_resource(&self, scope: &Scope, properties: Json) -> ResourceRef {
        let add = || scope.part("Resource", Resource::typed("AWS::Lambda::Function", properties));
        match self.package.clone() {
            Package::Zip { runtime, handler, code } => {
                let (code, asset) = code.bind(scope);
                let resource = add();
                resource.set_property("Code", code);
                resource.set_property("Handler", handler);
                resource.set_property("Runtime", &*runtime.0);
                asset.inspect(|asset| asset.note_on(&resource, "Code"));
                resource
            }
            Package::Image(image) => {
                let platform = self.architecture.map(|architecture| match architecture {
                    Architecture::X86_64 => "linux/amd64".to_owned(),
                    Architecture::Arm64 => "linux/arm64".to_owned(),
                });
                let image = image.maybe(platform, ImageAsset::default_platform);
                let image = scope.part("AssetImage", image);
                let resource = add();
                resource.set_property("Code", json!({ "ImageUri": image.uri() }));
                resource.set_property("PackageType", "Image");
                image.note_on(&resource, "Code.ImageUri");
                resource
            }
        }
    }
}

impl Construct for Function {
    type Ref = FunctionRef;

    fn build(mut self, scope: &Scope) -> FunctionRef {
        scope.check_name(self.name.as_ref(), 1..=64, "_-");
        self.check_package(scope);
        let role = self.role.take().unwrap_or_else(|| self.own_role(scope));
        if scope.flag(flags::SORT_LAYERS) {
            self.layers.sort_by_key(|layer| layer.path());
        }
        let logging = self.log_group.as_ref().map(|group| json!({ "LogGroup": group.name() }));
        let properties = json!({
            "Architectures": self.architecture.map(|architecture| [architecture.name()]),
            "Description": self.description.take(),
            "FunctionName": self.name.take(),
            "Layers": Json::unless_empty(self.layers.iter().map(LayerRef::arn)),
            "LoggingConfig": logging,
            "MemorySize": self.memory_mib.map(|size| scope.within("the memory", size, 128..=32_768)),
            "ReservedConcurrentExecutions": self.reserved_concurrency,
            "Role": role.arn(),
            "Timeout": self.timeout.map(|time| scope.seconds("the timeout", time, 1..=900)),
            "VpcConfig": self.vpc_config(scope),
        });
        let resource = self.add_resource(scope, properties);
        // Lambda checks some permissions as it creates the function.
        resource.depends_on(&role);
        if self.log_group.is_none() && scope.flag(flags::MANAGED_LOG_GROUP) {
            let name = format!("/aws/lambda/{}", resource.reference());
            scope.part("LogGroup", LogGroup::new().name(name));
        }
        let function = FunctionRef { scope: scope.clone(), resource, role };
        self.variables.into_iter().for_each(|(name, value)| function.set_env(&name, value));
        function
    }
}

/// A function that was added. Grants to it go to its role.
#[derive(Clone, Debug)]
pub struct FunctionRef {
    scope: Scope,
    resource: ResourceRef,
    role: RoleRef,
}

handles!(FunctionRef);

impl FunctionRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.resource.reference()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.resource.attr("Arn")
    }

    /// The role that it runs as.
    pub fn role(&self) -> &RoleRef {
        &self.role
    }

    /// Sets an environment variable.
    pub fn set_env(&self, name: &str, value: impl Into<Expr<String>>) {
        let is_word = name.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'_');
        if RESERVED_VARIABLES.contains(&name) {
            self.error(format!("Lambda sets the variable {name} itself"));
        } else if name.is_empty() || !is_word {
            self.error(format!("the variable {name:?} must be named by letters, digits and `_`"));
        }
        self.resource.set_property(&format!("Environment.Variables.{name}"), value.into().given());
    }

    /// Adds a statement to the policy of its role.
    pub fn add_to_policy(&self, statement: Statement) {
        self.role.add_to_policy(statement);
    }
}

impl From<&FunctionRef> for Principal {
    fn from(function: &FunctionRef) -> Self {
        function.role().into()
    }
}
