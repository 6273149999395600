//! A custom resource that calls an AWS API.

use std::time::Duration;

use super::{CustomResource, CustomResourceRef, ENTRY, RESPOND};
use crate::author::{handles, setters};
use crate::iam::{Policy, Principal, RoleRef, Statement};
use crate::lambda::{Function, FunctionRef, Runtime, SingletonFunction};
use crate::logs::LogGroupRef;
use crate::{Asset, Construct, Expr, Json, Maybe, RemovalPolicy, Scope, flags, intrinsics, json};

const HANDLER: &str = include_str!("handlers/aws-call.js");
const SERVICES: &str = include_str!("handlers/services.txt");
/// aws-cdk-lib's. Another would change the service token of the resources that it deployed.
const FUNCTION_UUID: &str = "679f53fa-c002-430c-b0da-5b7982bd2287";
/// The actions whose own names end as the SDK's classes do.
const NAMED_COMMAND: [&str; 7] = [
    "CancelCommand",
    "CreateCommand",
    "DeleteCommand",
    "ExecuteCommand",
    "GetCommand",
    "SendCommand",
    "UpdateCommand",
];

/// One call of the AWS SDK for JavaScript, for an [`AwsCustomResource`].
///
/// Settings are written to the template in the order in which you set them. When you port an app,
/// keep the original's order of keys so that the resource is not updated.
#[derive(Clone, Debug)]
#[must_use]
pub struct SdkCall {
    service: String,
    action: String,
    settings: Vec<(&'static str, Json)>,
    /// How many of the settings are written before the service and the action.
    leading: usize,
    log_response: Option<bool>,
}

impl SdkCall {
    /// In the parameters of an update or a delete, this stands for the resource's physical id.
    pub const PHYSICAL_ID: &'static str = "PHYSICAL:RESOURCEID:";

    /// An action, such as `GetParameter`, of a service such as `ssm`, `SSM` or
    /// `@aws-sdk/client-ssm`.
    pub fn new(service: impl Into<String>, action: impl Into<String>) -> Self {
        let (service, action) = (service.into(), action.into());
        Self { service, action, settings: Vec::new(), leading: 0, log_response: None }
    }

    /// The call's input. It reaches the SDK as it is, so a number must be given as one.
    pub fn parameters(self, parameters: Json) -> Self {
        self.set("parameters", parameters)
    }

    /// The resource's physical id after this call. If an update changes the id, the delete call
    /// follows, for the old one.
    pub fn physical_id(self, id: impl Into<Expr<String>>) -> Self {
        self.set("physicalResourceId", json!({ "id": id.into() }))
    }

    /// Takes the physical id from this field of the response, such as `Parameter.ARN`.
    pub fn physical_id_from(self, path: &str) -> Self {
        self.set("physicalResourceId", json!({ "responsePath": path }))
    }

    /// Calls this region and not the stack's.
    pub fn region(self, region: impl Into<Expr<String>>) -> Self {
        self.set("region", region.into().into())
    }

    /// Ignores the errors whose codes match this regular expression.
    pub fn ignore_errors(self, pattern: &str) -> Self {
        self.set("ignoreErrorCodesMatching", pattern.into())
    }

    /// Keeps only the fields whose paths start with one of these. CloudFormation takes no more
    /// than 4096 bytes.
    pub fn output_paths(self, paths: impl Into<Expr<Vec<String>>>) -> Self {
        self.set("outputPaths", paths.into().into())
    }

    /// Makes the call as the role with this ARN.
    pub fn assume_role(self, arn: impl Into<Expr<String>>) -> Self {
        self.set("assumedRoleArn", arn.into().into())
    }

    /// The external id that the assumed role asks for.
    pub fn external_id(self, id: impl Into<Expr<String>>) -> Self {
        self.set("externalId", id.into().into())
    }

    setters! {
        /// Whether the function logs the response, which may hold secrets. By default it does so
        /// only under the feature flag `logApiResponseDataPropertyTrueDefault`.
        log_response: bool;
    }

    /// Has the settings so far written first, as they are in some of aws-cdk-lib's own calls.
    #[cfg(feature = "cognito")]
    pub(crate) fn before_names(self) -> Self {
        Self { leading: self.settings.len(), ..self }
    }

    fn set(mut self, key: &'static str, value: Json) -> Self {
        self.settings.push((key, value));
        self
    }

    fn get(&self, key: &str) -> Option<&Json> {
        self.settings.iter().rfind(|(known, _)| *known == key).map(|(_, value)| value)
    }

    fn check(&self, scope: &Scope) {
        let id_is_read = self.get("physicalResourceId").and_then(|id| id.get("responsePath"));
        if id_is_read.is_some() && self.get("ignoreErrorCodesMatching").is_some() {
            scope.error("a call that ignores errors may have no response to take the id from");
        }
        if self.get("externalId").is_some() && self.get("assumedRoleArn").is_none() {
            scope.error("an external id needs `assume_role`");
        }
    }

    fn text(&self, scope: &Scope) -> Expr<String> {
        let logs = self.log_response.or(scope.flag(flags::LOG_API_RESPONSE).then_some(true));
        let names = [("service", Json::from(&self.service)), ("action", Json::from(&self.action))];
        let (before, after) = self.settings.split_at(self.leading);
        let entries = before.iter().cloned().chain(names).chain(after.iter().cloned());
        intrinsics::to_json_string(Json::object(
            entries.chain([("logApiResponseData", logs.into())]),
        ))
    }

    fn statement(&self, resources: &[Expr<String>]) -> Statement {
        match self.get("assumedRoleArn") {
            Some(role) => Statement::allow(["sts:AssumeRole"]).on(role.clone().cast()),
            None => Statement::allow([self.iam_action()]).on_all(resources),
        }
    }

    fn iam_action(&self) -> String {
        let service = self.service.to_lowercase();
        let service = service.strip_prefix("@aws-sdk/client-").unwrap_or(&service);
        let prefix = SERVICES.lines().filter(|line| !line.starts_with('#')).find_map(|line| {
            let mut words = line.split(' ');
            let (package, prefix) = (words.next()?, words.next()?);
            (package == service || words.any(|former| former == service)).then_some(prefix)
        });
        let action = match self.action.split_at_checked(1) {
            Some((first, rest)) if first != first.to_uppercase() => first.to_uppercase() + rest,
            _ if NAMED_COMMAND.contains(&&*self.action) => self.action.clone(),
            _ => self.action.strip_suffix("Command").unwrap_or(&self.action).to_owned(),
        };
        format!("{}:{action}", prefix.unwrap_or(service))
    }
}

/// A resource that makes one call of an AWS API when it is created, updated or deleted.
///
/// ```
/// use kumiki_cdk::custom_resources::{AwsCustomResource, SdkCall};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let call = SdkCall::new("ssm", "GetParameter")
///     .parameters(json!({ "Name": "/shared/domain" }))
///     .physical_id("domain")
///     .region("us-east-1");
/// let domain = AwsCustomResource::new().on_update(call).allow_calls_on(["*"]);
/// let domain = stack.add("Domain", domain.install_latest_sdk(false));
/// stack.output("Name", domain.response_field("Parameter.Value"));
///
/// Template::of(&stack).has_count("Custom::AWS", 1);
/// ```
///
/// All such resources of a stack share one function, and so each other's permissions. The first one
/// that is added decides the function's role, name, memory, timeout and log group.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct AwsCustomResource {
    on_create: Option<SdkCall>,
    on_update: Option<SdkCall>,
    on_delete: Option<SdkCall>,
    call_resources: Vec<Expr<String>>,
    statements: Vec<Statement>,
    resource_type: Option<String>,
    install_latest_sdk: Option<bool>,
    service_timeout: Option<Duration>,
    removal_policy: Option<RemovalPolicy>,
    role: Option<RoleRef>,
    function_name: Option<Expr<String>>,
    memory_mib: Option<u32>,
    timeout: Option<Duration>,
    log_group: Option<LogGroupRef>,
}

impl AwsCustomResource {
    /// A resource with no calls yet. It needs one, and permissions or a role.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// The call to make on creation, which must set a physical id. The default is the
        /// `on_update` call.
        on_create: SdkCall;
        /// The call to make when any of its calls was changed.
        on_update: SdkCall;
        /// The call that deletes it.
        on_delete: SdkCall;
        /// Its type; `Custom::AWS` by default.
        resource_type: Into<String>;
        /// Whether the function installs the latest SDK from npm before it makes the call. As in
        /// aws-cdk-lib, the default is the value of the feature flag `installLatestAwsSdkDefault`,
        /// or true if that is not set.
        install_latest_sdk: bool;
        /// How long CloudFormation waits for the function; an hour by default.
        service_timeout: Duration;
        /// With [`RemovalPolicy::Retain`], the delete call is never made.
        removal_policy: RemovalPolicy;
        /// The function's role.
        role: Handle<RoleRef>;
        /// The function's name.
        function_name: Into<Expr<String>>;
        /// The function's memory.
        memory_mib: u32;
        /// The function's timeout; two minutes by default.
        timeout: Duration;
        /// The function's log group.
        log_group: Handle<LogGroupRef>;
    }

    /// Allows each call's action, or the assuming of its role, on these ARNs. Where IAM has other
    /// names for an action, or a call needs more, use [`statement`](Self::statement).
    pub fn allow_calls_on<R: Into<Expr<String>>>(
        mut self,
        arns: impl IntoIterator<Item = R>,
    ) -> Self {
        self.call_resources.extend(arns.into_iter().map(Into::into));
        self
    }

    /// Adds a statement to the function's policy.
    pub fn statement(mut self, statement: Statement) -> Self {
        self.statements.push(statement);
        self
    }

    fn calls(&self) -> impl Iterator<Item = &SdkCall> {
        [&self.on_create, &self.on_update, &self.on_delete].into_iter().flatten()
    }

    fn check(&self, scope: &Scope) {
        self.calls().for_each(|call| call.check(scope));
        if self.calls().next().is_none() {
            scope.error("it needs at least one of `on_create`, `on_update` and `on_delete`");
        }
        if self.call_resources.is_empty() && self.statements.is_empty() && self.role.is_none() {
            scope.error("it needs permissions; call `allow_calls_on`, `statement` or `role`");
        }
        let first = self.on_create.as_ref().or(self.on_update.as_ref());
        if first.is_some_and(|call| call.get("physicalResourceId").is_none()) {
            scope.error("the call that creates it needs `physical_id` or `physical_id_from`");
        }
        let parameters = self.on_create.as_ref().and_then(|call| call.get("parameters"));
        if parameters.is_some_and(|all| all.to_string().contains(SdkCall::PHYSICAL_ID)) {
            scope.error("the call that creates it cannot use the physical id, which it makes");
        }
    }

    fn function(&self) -> SingletonFunction {
        let files =
            [("index.js", ENTRY), ("handler.js", HANDLER), ("services.txt", SERVICES), RESPOND];
        let room_for_npm = (self.install_latest_sdk == Some(true)).then_some(512);
        let function =
            Function::new(Runtime::NODEJS_LATEST, "index.handler", Asset::of_files(files))
                .name(self.function_name.clone())
                .timeout(self.timeout.unwrap_or(Duration::from_secs(120)))
                .maybe(self.memory_mib.or(room_for_npm), Function::memory_mib)
                .maybe(self.role.as_ref(), Function::role)
                .maybe(self.log_group.as_ref(), Function::log_group);
        SingletonFunction::new(FUNCTION_UUID, function).purpose("AWS")
    }

    fn installs_latest_sdk(&self, scope: &Scope) -> bool {
        let flag = scope.context(flags::INSTALL_LATEST_SDK);
        let flag = flag.map(|value| value.as_bool().unwrap_or(value.as_str() == Some("true")));
        self.install_latest_sdk.or(flag).unwrap_or_else(|| {
            scope.warn(
                "its function installs the newest SDK from npm at each deployment, which is slow \
                 and needs the internet; choose with `install_latest_sdk`",
            );
            true
        })
    }
}

impl Construct for AwsCustomResource {
    type Ref = AwsCustomResourceRef;

    fn build(self, scope: &Scope) -> AwsCustomResourceRef {
        self.check(scope);
        let function = scope.part("Provider", self.function());
        let create = self.on_create.as_ref().or(self.on_update.as_ref());
        let text = |call: Option<&SdkCall>| call.map(|call| call.text(scope));
        let resource = CustomResource::new(function.arn())
            .resource_type(self.resource_type.as_deref().unwrap_or("Custom::AWS"))
            .maybe(self.service_timeout, CustomResource::service_timeout)
            .maybe(self.removal_policy, CustomResource::removal_policy)
            .property("Create", text(create))
            .property("Update", text(self.on_update.as_ref()))
            .property("Delete", text(self.on_delete.as_ref()))
            .property("InstallLatestAwsSdk", self.installs_latest_sdk(scope));
        let resource = scope.part("Resource", resource);

        let mut statements = self.statements.clone();
        if !self.call_resources.is_empty() {
            statements.extend(self.calls().map(|call| call.statement(&self.call_resources)));
        }
        if !statements.is_empty() {
            let policy = Policy::new(statements).role(function.role());
            resource.depends_on(&scope.part("CustomResourcePolicy", policy));
        }
        let answering = [&self.on_create, &self.on_update].into_iter().flatten();
        let may_lack_response =
            answering.into_iter().any(|call| call.get("ignoreErrorCodesMatching").is_some());
        AwsCustomResourceRef { scope: scope.clone(), resource, function, may_lack_response }
    }
}

/// A handle to an [`AwsCustomResource`]. Permissions granted to it go to the function that makes
/// the calls.
#[derive(Clone, Debug)]
pub struct AwsCustomResourceRef {
    scope: Scope,
    resource: CustomResourceRef,
    function: FunctionRef,
    may_lack_response: bool,
}

handles!(AwsCustomResourceRef);

impl AwsCustomResourceRef {
    /// Its physical id.
    pub fn reference(&self) -> Expr<String> {
        self.resource.reference()
    }

    /// A field of the last response, by a path with dots, such as `Buckets.0.Name`.
    pub fn response_field(&self, path: &str) -> Expr<String> {
        if self.may_lack_response {
            self.error(format!(
                "a call that ignores errors may have no response to take {path} from"
            ));
        }
        self.resource.attr(path)
    }
}

impl From<&AwsCustomResourceRef> for Principal {
    fn from(resource: &AwsCustomResourceRef) -> Self {
        Self::from(&resource.function)
    }
}
