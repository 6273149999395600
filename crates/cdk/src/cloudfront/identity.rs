//! Origin access identities, the older way to open a bucket to a distribution.

use crate::author::{handles, setters};
use crate::cfn::cloudfront::CloudFrontOriginAccessIdentity;
use crate::cfn::cloudfront::cloud_front_origin_access_identity::CloudFrontOriginAccessIdentityConfig;
use crate::iam::Principal;
use crate::{Construct, Existing, Expr, Scope};

/// aws-cdk-lib's words. Others would update the identity of a port.
const COMMENT: &str = "Allows CloudFront to reach the bucket";

/// An origin access identity (OAI), the legacy way for CloudFront to read a private bucket. It is
/// for sites that already have one. For a new site, use [`Origin::bucket`](super::Origin::bucket).
///
/// ```
/// use kumiki_cdk::cloudfront::{Behavior, Distribution, Origin, OriginAccessIdentity};
/// use kumiki_cdk::{assertions::Template, prelude::*, s3::Bucket};
///
/// let stack = App::new().add("Main", Stack::new());
/// let pages = stack.add("Pages", Bucket::new());
/// let reader = stack.add("Reader", OriginAccessIdentity::new());
/// let origin = Origin::bucket_with_identity(&pages).identity(&reader);
/// stack.add("Site", Distribution::new(Behavior::new(&origin)));
///
/// Template::of(&stack).has_count("AWS::CloudFront::CloudFrontOriginAccessIdentity", 1);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct OriginAccessIdentity {
    comment: Option<Expr<String>>,
}

impl OriginAccessIdentity {
    /// A new identity.
    pub fn new() -> Self {
        Self::default()
    }

    /// The identity with this id, which exists outside the app.
    pub fn existing(id: impl Into<Expr<String>>) -> Existing<OriginAccessIdentityRef> {
        let id = id.into();
        Existing::new(move |scope| {
            let user = format!("user/CloudFront Origin Access Identity {id}");
            let reader =
                Principal::arn(format!("arn:{}:iam::cloudfront:{user}", scope.partition()));
            OriginAccessIdentityRef { scope: scope.clone(), id: id.clone(), reader }
        })
    }

    setters! {
        /// A comment, which is truncated to 128 characters.
        comment: Into<Expr<String>>;
    }
}

impl Construct for OriginAccessIdentity {
    type Ref = OriginAccessIdentityRef;

    fn build(self, scope: &Scope) -> OriginAccessIdentityRef {
        let comment = self.comment.unwrap_or_else(|| COMMENT.into());
        let cut = comment.as_literal().map(|text| text.chars().take(128).collect::<String>());
        let config = CloudFrontOriginAccessIdentityConfig::new(cut.map_or(comment, Expr::from));
        let resource = scope.part("Resource", CloudFrontOriginAccessIdentity::new(config));
        let reader = Principal::canonical_user(resource.attr_s3_canonical_user_id());
        OriginAccessIdentityRef { scope: scope.clone(), id: resource.reference(), reader }
    }
}

/// A handle to an origin access identity. A bucket can be granted to it.
#[derive(Clone, Debug)]
pub struct OriginAccessIdentityRef {
    scope: Scope,
    id: Expr<String>,
    reader: Principal,
}

handles!(OriginAccessIdentityRef);

impl OriginAccessIdentityRef {
    /// Its id in CloudFront.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }
}

impl From<&OriginAccessIdentityRef> for Principal {
    fn from(identity: &OriginAccessIdentityRef) -> Self {
        identity.reader.clone()
    }
}

/// Makes the identity of an origin that was given none. It goes into the bucket's stack, so that
/// only the distribution's stack refers to the other.
pub(super) fn identity_for(
    origin: &Scope,
    bucket: &Scope,
    origin_id: &str,
) -> OriginAccessIdentityRef {
    let identity = OriginAccessIdentity::new().comment(format!("Identity for {origin_id}"));
    if bucket.stack().node() == origin.stack().node() {
        origin.part("S3Origin", identity)
    } else {
        bucket.stack().part(format!("{}S3Origin", origin.unique_id()), identity)
    }
}
