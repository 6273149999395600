//! A custom resource that copies files into a bucket.
//!
//! Its type, ids, properties and tag are aws-cdk-lib's. Were one different, porting an app would
//! delete its custom resource, and that can delete the files.

mod source;

use std::time::Duration;

use indexmap::IndexMap;
pub use source::Source;

use self::source::Archive;
use super::{Acl, Bucket, BucketRef, StorageClass};
use crate::author::{Validate, handles, setters};
use crate::custom_resources::{CustomResource, CustomResourceRef};
use crate::iam::{RoleRef, Statement};
use crate::kms::KeyRef;
use crate::lambda::{Architecture, Function, FunctionRef, Runtime, SingletonFunction};
use crate::logs::{LogGroupRef, Retention};
use crate::properties::unless_empty;
use crate::{Asset, Construct, Expr, Json, Maybe, Scope, json};

const TYPE: &str = "Custom::CDKBucketDeployment";
const UUID: &str = "8693BB64-9689-44B6-9AAF-B0CC9EB8756C";
const HANDLER: &str = "CustomResourceHandler";
const OWNER_TAG: &str = "aws-cdk:cr-owned";
const CERTIFICATES: &str = "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem";

/// Copies files into a bucket whenever they change, and **deletes every other object** there unless
/// it has a [`prefix`](Self::prefix) or [`prune`](Self::prune) is off.
///
/// ```
/// use kumiki_cdk::s3::{Bucket, BucketDeployment, Source};
/// use kumiki_cdk::{assertions::Template, prelude::*, sqs::Queue};
///
/// let stack = App::new().add("Main", Stack::new());
/// let (pages, jobs) = (stack.add("Pages", Bucket::new()), stack.add("Jobs", Queue::new()));
/// let upload = BucketDeployment::new(&pages, Source::text("index.html", "<h1>Hello</h1>"))
///     .source(Source::json("config.json", json!({ "queue": jobs.url() })))
///     .cache_control("max-age=300");
/// stack.add("Upload", upload);
///
/// Template::of(&stack).has_count("Custom::CDKBucketDeployment", 1);
/// ```
///
/// The deployments of a stack that have the same memory and storage share one function, which takes
/// its role and log settings from the first of them.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct BucketDeployment {
    bucket: BucketRef,
    sources: Vec<Source>,
    /// By the names that the handler knows them by.
    system_metadata: IndexMap<&'static str, Expr<String>>,
    metadata: IndexMap<String, Expr<String>>,
    prefix: Option<String>,
    prune: Option<bool>,
    retain_on_delete: Option<bool>,
    extract: Option<bool>,
    exclude: Option<Expr<Vec<String>>>,
    include: Option<Expr<Vec<String>>>,
    sign_content: Option<bool>,
    invalidation: Invalidation,
    memory_mib: Option<u32>,
    ephemeral_storage_mib: Option<u32>,
    role: Option<RoleRef>,
    log_group: Option<LogGroupRef>,
    log_retention: Option<Retention>,
}

#[derive(Clone, Debug, Default)]
struct Invalidation {
    distribution_id: Option<Expr<String>>,
    paths: Option<Expr<Vec<String>>>,
    waits: Option<bool>,
}

macro_rules! system_metadata {
    ($($(#[$doc:meta])* $name:ident = $key:literal;)*) => {$(
        $(#[$doc])*
        pub fn $name(self, $name: impl Into<Expr<String>>) -> Self {
            self.with_system_metadata($key, $name.into())
        }
    )*};
}

impl BucketDeployment {
    /// Copies these files into this bucket.
    pub fn new(bucket: &BucketRef, source: impl Into<Source>) -> Self {
        Self {
            bucket: bucket.clone(),
            sources: vec![source.into()],
            system_metadata: IndexMap::new(),
            metadata: IndexMap::new(),
            prefix: None,
            prune: None,
            retain_on_delete: None,
            extract: None,
            exclude: None,
            include: None,
            sign_content: None,
            invalidation: Invalidation::default(),
            memory_mib: None,
            ephemeral_storage_mib: None,
            role: None,
            log_group: None,
            log_retention: None,
        }
    }

    /// Adds more files. Of two with the same path, the later wins.
    pub fn source(mut self, source: impl Into<Source>) -> Self {
        self.sources.push(source.into());
        self
    }

    setters! {
        /// The folder of the bucket that the files go into. Nothing outside it is deleted.
        prefix: Into<String>;
        /// Whether objects that no source has are deleted; true by default.
        prune: bool;
        /// Whether the files stay when the deployment is taken out of its stack or given another
        /// destination; true by default. If false, everything below the prefix is deleted then,
        /// whoever put it there, and whatever `prune` and `exclude` say.
        retain_on_delete: bool;
        /// Whether the files are unpacked, as they are by default, or each source is copied as one
        /// zip file.
        extract: bool;
        /// Paths that are neither copied nor pruned. A `*` matches slashes too.
        exclude: Into<Expr<Vec<String>>>;
        /// Exceptions to [`exclude`](Self::exclude).
        include: Into<Expr<Vec<String>>>;
        /// Whether the signature of each upload covers its body, as some bucket policies demand.
        sign_content: bool;
        /// The memory of the function that copies; 1,024 MiB by default.
        memory_mib: u32;
        /// Its disk, which must hold the zip files of all sources; 512 MiB by default.
        ephemeral_storage_mib: u32;
        /// Its role, in place of one of its own.
        role: Handle<RoleRef>;
        /// Where it logs.
        log_group: Handle<LogGroupRef>;
        /// How long its logs are kept.
        log_retention: Retention;
    }

    system_metadata! {
        /// The header `Cache-Control` of each object, such as `public, max-age=300`.
        cache_control = "cache-control";
        /// The header `Content-Disposition` of each object.
        content_disposition = "content-disposition";
        /// The header `Content-Encoding` of each object.
        content_encoding = "content-encoding";
        /// The header `Content-Language` of each object.
        content_language = "content-language";
        /// The type of every object. By default it follows from each file's extension.
        content_type = "content-type";
        /// Where the bucket's website redirects the requests for each object.
        website_redirect = "website-redirect";
    }

    /// The storage class of each object.
    pub fn storage_class(self, class: StorageClass) -> Self {
        self.with_system_metadata("storage-class", class.into())
    }

    /// The ACL of each object, in a bucket that has ACLs turned on.
    pub fn acl(self, acl: Acl) -> Self {
        let mut name = String::new();
        for letter in Expr::<String>::from(acl).to_string().chars() {
            name.extend((letter.is_ascii_uppercase() && !name.is_empty()).then_some('-'));
            name.push(letter.to_ascii_lowercase());
        }
        self.with_system_metadata("acl", name.into())
    }

    /// Names this key in each upload, as some bucket policies demand. Unless it is the bucket's
    /// own, grant it to the [handler's role](BucketDeploymentRef::handler_role).
    pub fn encryption_key(self, key: &KeyRef) -> Self {
        let deployment = self.with_system_metadata("sse", "aws:kms".into());
        deployment.with_system_metadata("sse-kms-key-id", key.arn())
    }

    /// Sets the user metadata `x-amz-meta-<name>` on each object.
    pub fn metadata(mut self, name: &str, value: impl Into<Expr<String>>) -> Self {
        self.metadata.insert(name.to_lowercase(), value.into());
        self
    }

    fn with_system_metadata(mut self, key: &'static str, value: Expr<String>) -> Self {
        match value.given() {
            Some(value) => self.system_metadata.insert(key, value),
            None => self.system_metadata.shift_remove(key),
        };
        self
    }

    /// What tells this function from the stack's others.
    fn size(&self) -> String {
        let sizes = self.memory_mib.iter().chain(&self.ephemeral_storage_mib);
        sizes.map(|mib| format!("-{mib}MiB")).collect()
    }

    fn handler(&self, scope: &Scope) -> FunctionRef {
        let code = Asset::of_files([
            ("index.py", include_str!("../handlers/deployment.py")),
            ("respond.py", include_str!("../handlers/respond.py")),
        ]);
        let function = Function::new(Runtime::PYTHON_3_13, "index.handler", code)
            .architecture(Architecture::Arm64)
            .env("AWS_CA_BUNDLE", CERTIFICATES)
            .timeout(Duration::from_secs(900))
            .memory_mib(self.memory_mib.unwrap_or(1_024))
            .maybe(self.ephemeral_storage_mib, Function::ephemeral_storage_mib)
            .maybe(self.role.as_ref(), Function::role)
            .maybe(self.log_group.as_ref(), Function::log_group)
            .maybe(self.log_retention, Function::log_retention);
        let function = SingletonFunction::new(format!("{UUID}{}", self.size()), function);
        let function = scope.part(HANDLER, function.purpose(TYPE));
        if self.role.as_ref().is_some_and(|role| role.node() != function.role().node()) {
            scope.warn(
                "`role` has no effect, since an earlier deployment made the function that they \
                 share; give both the same role, or this one another `memory_mib`",
            );
        }
        function
    }

    fn check(&self, scope: &Scope, archives: &[Archive]) {
        let prefix = self.prefix.as_deref().unwrap_or_default();
        scope.check_literal("the prefix", prefix);
        if prefix.chars().count() > 102 {
            scope.error("the prefix goes into a tag, so it can have at most 102 characters");
        }
        if self.extract == Some(false) && archives.iter().any(|archive| archive.markers.is_some()) {
            scope.error("a source of text or JSON must be extracted");
        }
        let Invalidation { distribution_id, paths, waits } = &self.invalidation;
        if distribution_id.is_none() && (paths.is_some() || waits.is_some()) {
            scope.error("the settings of an invalidation need `invalidate`");
        }
        let paths = Json::from(paths.as_ref());
        let paths = paths.as_list().unwrap_or_default().iter().filter_map(Json::as_str);
        for path in paths.filter(|path| !path.starts_with('/')) {
            scope.error(format!("the path {path:?} must start with `/`"));
        }
    }
}

/// Invalidation. It needs the Cargo feature `cloudfront`.
#[cfg(feature = "cloudfront")]
impl BucketDeployment {
    /// Invalidates this distribution's cache once the files are copied.
    pub fn invalidate(mut self, distribution: &crate::cloudfront::DistributionRef) -> Self {
        self.invalidation.distribution_id = Some(distribution.id());
        self
    }

    /// The paths to invalidate, such as `/images/*`. The default is everything below the prefix.
    pub fn invalidation_paths(mut self, paths: impl Into<Expr<Vec<String>>>) -> Self {
        self.invalidation.paths = paths.into().given();
        self
    }

    /// Whether the deployment waits for the invalidation to finish; true by default.
    pub fn wait_for_invalidation(mut self, waits: bool) -> Self {
        self.invalidation.waits = Some(waits);
        self
    }
}

impl Construct for BucketDeployment {
    type Ref = BucketDeploymentRef;

    fn build(mut self, scope: &Scope) -> BucketDeploymentRef {
        let handler = self.handler(scope);
        let sources = std::mem::take(&mut self.sources).into_iter();
        let archives: Vec<_> = sources.map(|source| source.bind(scope, handler.role())).collect();
        self.check(scope, &archives);
        let (id, bucket) = (format!("CustomResource{}", self.size()), self.bucket.matching("*"));
        bucket.grant_read_write(&handler);
        if self.system_metadata.contains_key("acl") {
            bucket.grant_put_acl(&handler);
        }
        if self.invalidation.distribution_id.is_some() {
            let actions = ["cloudfront:GetInvalidation", "cloudfront:CreateInvalidation"];
            let holder = scope.child(HANDLER).unwrap_or_else(|| scope.clone());
            handler.add_to_policy_in(&holder, Statement::allow(actions).on("*"));
        }

        let markers =
            archives.iter().map(|it| Json::object(it.markers.clone().unwrap_or_default()));
        let escapes = archives.iter().map(|it| json!({ "jsonEscape": it.is_json.then_some(true) }));
        let resource = CustomResource::new(handler.arn())
            .resource_type(TYPE)
            .property("SourceBucketNames", Json::list(archives.iter().map(|it| &it.bucket)))
            .property("SourceObjectKeys", Json::list(archives.iter().map(|it| &it.key)))
            .property("SourceMarkers", without_empty_end(markers.collect()))
            .property("SourceMarkersConfig", without_empty_end(escapes.collect()))
            .property("DestinationBucketName", bucket.name())
            .property("DestinationBucketKeyPrefix", self.prefix.as_ref())
            .property("WaitForDistributionInvalidation", self.invalidation.waits.unwrap_or(true))
            .property("RetainOnDelete", self.retain_on_delete)
            .property("Extract", self.extract)
            .property("Prune", self.prune.unwrap_or(true))
            .property("Exclude", self.exclude)
            .property("Include", self.include)
            .property("UserMetadata", unless_empty(self.metadata).map(Json::object))
            .property("SystemMetadata", unless_empty(self.system_metadata).map(Json::object))
            .property("DistributionId", self.invalidation.distribution_id)
            .property("DistributionPaths", self.invalidation.paths)
            .property("SignContent", self.sign_content)
            .property("OutputObjectKeys", true);
        let resource = scope.part(id, resource);

        // While a deployment's tag is on the bucket, no other deployment's Delete touches its files.
        let folder =
            self.prefix.filter(|it| !it.is_empty()).map_or_else(String::new, |it| it + ":");
        let address = resource.node().address();
        bucket.tag(format!("{OWNER_TAG}:{folder}{}", &address[address.len() - 8..]), "true");
        BucketDeploymentRef { scope: scope.clone(), bucket, resource, role: handler.role().clone() }
    }
}

fn without_empty_end(mut objects: Vec<Json>) -> Option<Vec<Json>> {
    while objects.pop_if(|last| last.entries().next().is_none()).is_some() {}
    unless_empty(objects)
}

/// A handle to a deployment.
#[derive(Clone, Debug)]
pub struct BucketDeploymentRef {
    scope: Scope,
    bucket: BucketRef,
    resource: CustomResourceRef,
    role: RoleRef,
}

handles!(BucketDeploymentRef);

impl BucketDeploymentRef {
    /// The bucket, as a handle that makes whatever refers to it wait until the files are there.
    pub fn deployed_bucket(&self) -> BucketRef {
        const ARN: &str = "DestinationBucketArn";
        self.resource.resource().set_property(ARN, self.bucket.arn());
        let scope = self.child("DestinationBucket");
        let scope = scope.unwrap_or_else(|| self.part_group("DestinationBucket"));
        Bucket::existing_arn(self.resource.attr(ARN)).build(&scope)
    }

    /// The keys of the sources' zip files, by which objects are named if they are not extracted.
    pub fn object_keys(&self) -> Expr<Vec<String>> {
        self.resource.attr_list("SourceObjectKeys")
    }

    /// The role of the function that copies.
    pub fn handler_role(&self) -> &RoleRef {
        &self.role
    }
}
