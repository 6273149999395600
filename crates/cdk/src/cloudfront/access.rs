//! How a distribution gets at a bucket or a function that is closed to everyone else.

use crate::author::{Validate, handles, setters};
use crate::cfn::cloudfront as cfn;
use crate::cfn::cloudfront::origin_access_control::OriginAccessControlConfig;
use crate::iam::{Principal, Statement};
use crate::lambda::FunctionUrlRef;
use crate::properties::named_values;
use crate::s3::BucketRef;
use crate::{Construct, Existing, Expr, Scope, pseudo};

const SERVICE: &str = "cloudfront.amazonaws.com";

named_values! {
    /// Which requests to an origin CloudFront signs.
    pub enum Signing {
        /// All of them, which is the default.
        Always = "always",
        /// Those that have no `Authorization` header.
        NoOverride = "no-override",
        /// None.
        Never = "never",
    }

    /// What a distribution may do with a bucket.
    pub enum Access {
        /// Read objects.
        Read = "s3:GetObject",
        /// Read earlier versions of objects.
        ReadVersioned = "s3:GetObjectVersion",
        /// List objects, which turns the 403 for a missing one into a 404. Without a default root
        /// object, viewers then see the list.
        List = "s3:ListBucket",
        /// Write objects.
        Write = "s3:PutObject",
        /// Delete objects.
        Delete = "s3:DeleteObject",
    }
}

/// An origin access control (OAC), with which CloudFront signs its requests to an origin. An origin
/// that needs one creates its own, so add one only to share it or to change its settings.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct OriginAccessControl {
    origin_type: &'static str,
    name: Option<Expr<String>>,
    description: Option<Expr<String>>,
    signing: Option<Signing>,
}

impl OriginAccessControl {
    /// One for buckets.
    pub fn for_buckets() -> Self {
        Self { origin_type: "s3", name: None, description: None, signing: None }
    }

    /// One for the URLs of functions.
    pub fn for_function_urls() -> Self {
        Self { origin_type: "lambda", ..Self::for_buckets() }
    }

    /// The one with this id, which exists outside the app.
    pub fn existing(id: impl Into<Expr<String>>) -> Existing<OriginAccessControlRef> {
        let id = id.into();
        Existing::new(move |scope| OriginAccessControlRef {
            scope: scope.clone(),
            id: id.clone(),
            own: None,
        })
    }

    setters! {
        /// Its name, which is generated from its construct path by default.
        name: Into<Expr<String>>;
        /// Its description.
        description: Into<Expr<String>>;
        /// Which requests are signed.
        signing: Signing;
    }
}

impl Construct for OriginAccessControl {
    type Ref = OriginAccessControlRef;

    fn build(self, scope: &Scope) -> OriginAccessControlRef {
        scope.check_name(self.name.as_ref(), 1..=64, " _-.");
        let signing = self.signing.unwrap_or(Signing::Always);
        let config = OriginAccessControlConfig::named()
            .name(self.name.unwrap_or_else(|| scope.node().resource_name("", 64).into()))
            .description(self.description)
            .origin_access_control_origin_type(self.origin_type)
            .signing_behavior(signing)
            .signing_protocol("sigv4");
        let id = scope.part("Resource", cfn::OriginAccessControl::new(config)).attr_id();
        OriginAccessControlRef { scope: scope.clone(), id, own: Some((self.origin_type, signing)) }
    }
}

/// A handle to an origin access control.
#[derive(Clone, Debug)]
pub struct OriginAccessControlRef {
    scope: Scope,
    id: Expr<String>,
    own: Option<(&'static str, Signing)>,
}

handles!(OriginAccessControlRef);

impl OriginAccessControlRef {
    /// Its id in CloudFront.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    fn check_type(&self, origin: &Scope, wanted: &str) {
        if self.own.is_some_and(|(origin_type, _)| origin_type != wanted) {
            origin.error(format!("{} is for another kind of origin", self.path()));
        }
    }
}

fn source_arn(distribution_id: impl std::fmt::Display) -> String {
    let (partition, account) = (pseudo::partition(), pseudo::account_id());
    format!("arn:{partition}:cloudfront::{account}:distribution/{distribution_id}")
}

pub(super) fn open_bucket(
    origin: &Scope,
    bucket: &BucketRef,
    control: &OriginAccessControlRef,
    access: &[Access],
    distribution_id: &Expr<String>,
) {
    control.check_type(origin, "s3");
    let statement = Statement::allow(access.iter().map(|access| Expr::<String>::from(*access)))
        .by(Principal::service(SERVICE))
        .on(bucket.objects_arn("*"))
        .on_all(access.contains(&Access::List).then(|| bucket.arn()))
        .when("StringEquals", "AWS:SourceArn", source_arn(distribution_id));
    bucket.add_to_resource_policy(statement);

    let on_key = access.iter().flat_map(|access| match access {
        Access::Read => &["kms:Decrypt"][..],
        Access::Write => &["kms:Encrypt", "kms:GenerateDataKey*"],
        _ => &[],
    });
    let on_key: Vec<_> = on_key.copied().collect();
    if let Some(key) = bucket.encryption_key().filter(|_| !on_key.is_empty()) {
        // The distribution refers to the bucket and that to its key, so the key cannot name it.
        let statement = Statement::allow(on_key).by(Principal::service(SERVICE)).on("*");
        key.add_to_resource_policy(statement.when("ArnLike", "AWS:SourceArn", source_arn("*")));
    }
}

pub(super) fn open_function(
    origin: &Scope,
    url: &FunctionUrlRef,
    control: &OriginAccessControlRef,
    origin_id: &str,
    distribution_id: &Expr<String>,
) {
    control.check_type(origin, "lambda");
    let resource = url.resource();
    let is_public = resource.property("AuthType") == Some("NONE".into());
    if is_public && control.own.is_some_and(|(_, signing)| signing == Signing::Always) {
        origin.error("the URL is public, so it takes no signature; call `Origin::function_url`");
    }
    let permission = |action: &str| {
        crate::cfn::lambda::Permission::new(action, resource.attr("FunctionArn"), SERVICE)
            .source_arn(source_arn(distribution_id))
    };
    origin.part(format!("InvokeFromApiFor{origin_id}"), permission("lambda:InvokeFunctionUrl"));
    origin.part(
        format!("InvokeFunctionFromCloudFrontFor{origin_id}"),
        permission("lambda:InvokeFunction").invoked_via_function_url(true),
    );
}
