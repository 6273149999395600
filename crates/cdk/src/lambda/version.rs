//! Published versions of a function.

use std::rc::Rc;

use md5::{Digest, Md5};

use super::existing::{field, is_local};
use super::handle::{Kind, Own, Permissions, qualified};
use super::{Function, FunctionRef, LayerRef};
use crate::author::setters;
use crate::cfn::lambda::{self as cfn, version::ProvisionedConcurrencyConfiguration};
use crate::{Construct, Existing, Expr, Json, RemovalPolicy, ResourceRef, Scope, flags};
use crate::{intrinsics, json};

/// Changing these does not alter a version, and Lambda refuses to publish the same one twice.
const NOT_IN_A_VERSION: &str =
    "CodeSigningConfigArn ReservedConcurrentExecutions Tags TenancyConfig";
/// The order in which aws-cdk-lib hashes properties. The others follow alphabetically.
const FUNCTION_ORDER: &str = "Code Handler Role Runtime Architectures CodeSigningConfigArn \
    DeadLetterConfig Description Environment EphemeralStorage FileSystemConfigs FunctionName \
    ImageConfig KmsKeyArn Layers MemorySize PackageType ReservedConcurrentExecutions \
    RuntimeManagementConfig SnapStart Tags Timeout TracingConfig VpcConfig";
const LAYER_ORDER: &str = "Content";
/// Leaves room for the hash in a logical id.
const MAX_READABLE_ID: usize = 223;

/// The settings of a version: a snapshot of a function's code and configuration. Most apps want
/// [`FunctionRef::current_version`], which is published anew whenever the function changes.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Version {
    description: Option<Expr<String>>,
    code_sha256: Option<Expr<String>>,
    provisioned_concurrency: Option<u32>,
    removal_policy: Option<RemovalPolicy>,
}

impl Version {
    /// The default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// The version with this ARN, which exists outside the app.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<VersionRef> {
        let arn: Expr<String> = arn.into();
        Existing::new(move |scope| {
            let number = field(scope, &arn, 7, "version");
            let unqualified = match arn.as_literal() {
                Some(arn) => arn.split(':').take(7).collect::<Vec<_>>().join(":").into(),
                None => {
                    let fields = (0..7).map(|index| field(scope, &arn, index, "version"));
                    intrinsics::join(":", fields.collect::<Vec<_>>())
                }
            };
            let function = Function::existing(unqualified).build(scope);
            let permissions =
                if is_local(scope, &arn) { Permissions::Added } else { Permissions::OutOfReach };
            VersionRef::new(scope, &function, arn.clone(), number, permissions)
        })
    }

    setters! {
        /// Its description.
        description: Into<Expr<String>>;
        /// Publishes only if the function's code has this hash.
        code_sha256: Into<Expr<String>>;
        /// Its provisioned concurrency.
        provisioned_concurrency: u32;
        /// What happens to it when a newer one takes its place. It is deleted by default.
        removal_policy: RemovalPolicy;
    }

    fn publish(self, scope: &Scope, function: &FunctionRef) -> VersionRef {
        let ready = self.provisioned_concurrency.filter(|count| *count > 0);
        let version = cfn::Version::new(function.name())
            .code_sha256(self.code_sha256)
            .description(self.description)
            .provisioned_concurrency_config(ready.map(ProvisionedConcurrencyConfiguration::new));
        let version = scope.part("Resource", version);
        version.set_metadata("aws:cdk:do-not-refactor", true);
        self.removal_policy.inspect(|policy| version.set_removal_policy(*policy));
        let (arn, number) = (version.reference(), version.attr_version());
        VersionRef::new(scope, function, arn, number, Permissions::Added)
    }
}

/// A handle to a version. It can be used wherever a [`FunctionRef`] can.
#[derive(Clone, Debug)]
pub struct VersionRef {
    function: FunctionRef,
    number: Expr<String>,
}

qualified!(VersionRef);

impl VersionRef {
    fn new(
        scope: &Scope,
        of: &FunctionRef,
        arn: Expr<String>,
        number: Expr<String>,
        permissions: Permissions,
    ) -> Self {
        let name = format!("{}:{number}", of.name()).into();
        let kind = Kind::Version(Rc::new(of.clone()), number.clone());
        let role = of.role.clone();
        let function = FunctionRef { scope: scope.clone(), name, arn, role, permissions, kind };
        Self { function, number }
    }

    /// Its number.
    pub fn number(&self) -> Expr<String> {
        self.number.clone()
    }

    /// Lets Lambda@Edge run it, and reports to the distribution what CloudFront would refuse.
    #[cfg(feature = "cloudfront")]
    pub(crate) fn prepare_for_edge(&self, distribution: &Scope) {
        use crate::iam::{Principal, Statement};

        if self.number.as_literal() == Some("$LATEST") {
            distribution.error("Lambda@Edge runs only a published version; call `current_version`");
        }
        let function = self.function.unqualified();
        let Kind::Own(own) = &function.kind else { return };
        if function.region().as_literal().is_some_and(|region| region != "us-east-1") {
            function.error("a function that runs at the edge must be in us-east-1");
        }
        let own = own.clone();
        function.validate(move |function| {
            if !own.variables.borrow().is_empty() {
                function
                    .error("a function that runs at the edge cannot have environment variables");
            }
        });
        if function.role().child("Resource").is_some() {
            let edge = Principal::service("edgelambda.amazonaws.com");
            function.role().add_to_trust_policy(Statement::allow(["sts:AssumeRole"]).by(edge));
        }
    }
}

/// Versions.
impl FunctionRef {
    /// A version that has the function's code and configuration. Its logical id holds a hash of
    /// them, so each deployment that changes them publishes a new one.
    #[track_caller]
    pub fn current_version(&self) -> VersionRef {
        let Some(own) = self.require_own("a current version") else { return self.latest_version() };
        if let Some(known) = own.current_version.get() {
            return known.clone();
        }
        let version = own.version_settings.clone().publish(&self.group("CurrentVersion"), self);
        let hashed = own.clone();
        version.resource().derive_logical_id(move |usual| {
            let readable = &usual[usual.len().saturating_sub(MAX_READABLE_ID)..];
            format!("{readable}{}", hash(&hashed))
        });
        own.current_version.get_or_init(|| version.clone());
        own.write_environment();
        version
    }

    /// `$LATEST`, which is the function as it is at each moment. It creates nothing.
    pub fn latest_version(&self) -> VersionRef {
        let function = self.unqualified();
        let scope = function.child("$LATEST").unwrap_or_else(|| function.part_group("$LATEST"));
        let arn = format!("{}:$LATEST", function.arn()).into();
        VersionRef::new(&scope, function, arn, "$LATEST".into(), Permissions::OutOfReach)
    }

    /// Publishes a version at the first deployment that has this id, and never again.
    #[track_caller]
    pub fn add_version(&self, id: impl AsRef<str>, settings: Version) -> VersionRef {
        settings.publish(&self.group(id), self.unqualified())
    }
}

fn hash(function: &Own) -> String {
    let resource = &function.resource;
    let counts_all = resource.context(flags::RECOGNIZE_VERSION_PROPS).is_some()
        && !resource.flag(flags::RECOGNIZE_VERSION_PROPS);
    let skipped = if counts_all { "" } else { NOT_IN_A_VERSION };
    let mut text = resource.fingerprint(properties(resource, FUNCTION_ORDER, skipped));
    if resource.flag(flags::RECOGNIZE_LAYER_VERSION) {
        text += &layers_hash(&function.layers);
    }
    md5(&text)
}

fn layers_hash(layers: &[LayerRef]) -> String {
    let mut entries = Vec::<(String, Json)>::new();
    for layer in layers {
        let mut key = layer.node().id();
        // Layers of different scopes may share an id, and each must count.
        if entries.iter().any(|(known, _)| *known == key) {
            key = layer.path();
        }
        match layer.child("Resource") {
            Some(own) => {
                entries.push((key, own.resolve(properties(&own.resource(), LAYER_ORDER, ""))))
            }
            None if layer.arn().as_literal().is_some() => {}
            None => entries.push((key, json!({ "arn": layer.resolve(layer.arn()) }))),
        }
    }
    md5(&Json::object(entries).to_string())
}

fn properties(resource: &ResourceRef, order: &str, skipped: &str) -> Json {
    let place = |list: &str, name: &str| list.split(' ').position(|each| each == name);
    let mut names = resource.property_names();
    names.retain(|name| place(skipped, name).is_none());
    names.sort_by_cached_key(|name| (place(order, name).unwrap_or(usize::MAX), name.clone()));
    Json::object(names.iter().map(|name| (name, resource.property(name))))
}

fn md5(text: &str) -> String {
    hex::encode(Md5::digest(text))
}
