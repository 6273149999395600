//! How a pipeline names and grants across accounts and regions. The stacks cannot refer to each
//! other there, since each would wait for the other, so they go by names that are known now.

use sha2::{Digest, Sha256};

use crate::author::arn_field;
use crate::cfn::codepipeline::pipeline::{ArtifactStore, EncryptionKey};
use crate::iam::{Principal, RoleRef};
use crate::kms::{DECRYPT, DESCRIBE_AND_DECRYPT, ENCRYPT};
use crate::s3::{Bucket, BucketRef};
use crate::{Construct, Expr, Scope};

/// Whether the two are the same literal, or both are left to deployment.
pub(super) fn is_same(a: &Expr<String>, b: &Expr<String>) -> bool {
    a.as_literal() == b.as_literal()
}

/// Whether the app creates `resource`, in another account or region than that of `user`.
pub(super) fn is_far(resource: &Scope, user: &Scope) -> bool {
    let is_near = is_same(&resource.account(), &user.account())
        && is_same(&resource.region(), &user.region());
    is_own(resource) && !is_near
}

pub(super) fn is_own(resource: &Scope) -> bool {
    resource.child("Resource").is_some()
}

/// The name that aws-cdk-lib makes up for a resource that another environment refers to.
pub(super) fn generated_name(resource: &Scope) -> String {
    let stack = resource.node().deployment().map(|stack| stack.name).unwrap_or_default();
    let (id, region, account) = (resource.unique_id(), resource.region(), resource.account());
    let (Some(region), Some(account)) = (region.as_literal(), account.as_literal()) else {
        resource.error(
            "another environment refers to this, so its stack needs an account and a region",
        );
        return "unknown".into();
    };
    let hash = hex::encode(Sha256::digest(format!("{stack}{id}{region}{account}")));
    // A stack's name with other characters has been reported.
    let start: String = stack.chars().filter(char::is_ascii).take(25).collect();
    format!("{start}{}{}", &id[id.len().saturating_sub(24)..], &hash[..12]).to_lowercase()
}

/// The physical name of a resource of the app. Only one that a construct added for itself is given
/// a name here, since naming a resource replaces it.
pub(super) fn fixed_name(owner: &Scope, property: &str, may_be_named: bool) -> String {
    let resource = owner.resource();
    match resource.property(property).as_ref().map(|name| name.as_str()) {
        Some(Some(name)) => name.to_owned(),
        None if may_be_named => {
            let name = generated_name(owner);
            resource.set_property(property, &name);
            name
        }
        _ => {
            owner.error("a pipeline uses this from another account or region; give it a `name`");
            "unknown".into()
        }
    }
}

/// A resource that an action works on, and where it is.
#[derive(Clone, Debug)]
pub(super) struct Place {
    pub scope: Scope,
    pub account: Expr<String>,
    pub region: Expr<String>,
}

impl Place {
    pub fn of(scope: &Scope, arn: &Expr<String>) -> Self {
        let field = |index| {
            let field = arn.to_string().starts_with("arn:").then(|| arn_field(scope, arn, index));
            field.filter(|field| field.as_literal().is_some_and(|text| !text.is_empty()))
        };
        let account = field(4).unwrap_or_else(|| scope.account());
        Self { scope: scope.clone(), account, region: field(3).unwrap_or_else(|| scope.region()) }
    }
}

/// A role that takes part in a pipeline.
#[derive(Clone, Debug)]
pub(crate) struct Actor {
    pub(super) principal: Principal,
    pub(super) account: Expr<String>,
    arn: Expr<String>,
    may_be_named: bool,
}

impl Actor {
    pub fn given(role: &RoleRef) -> Self {
        let principal = Principal::from(role);
        let account = principal.own_account().unwrap_or_else(|| role.account());
        Self { principal, account, arn: role.arn(), may_be_named: false }
    }

    /// A role that a construct added for itself.
    pub(super) fn made(role: &RoleRef) -> Self {
        Self { may_be_named: true, ..Self::given(role) }
    }

    /// A role whose own policy the app cannot change. Buckets and keys name it in theirs.
    pub fn outside(scope: &Scope, arn: Expr<String>) -> Self {
        let (principal, account) = (Principal::arn(&arn), arn_field(scope, &arn, 4));
        Self { principal, account, arn, may_be_named: false }
    }

    /// The construct of a role that the app creates.
    pub(super) fn own(&self) -> Option<&Scope> {
        self.principal.construct().filter(|role| is_own(role))
    }

    pub(super) fn arn_for(&self, user: &Scope) -> Expr<String> {
        let Some(role) = self.own().filter(|role| is_far(role, user)) else {
            return self.arn.clone();
        };
        let name = fixed_name(role, "RoleName", self.may_be_named);
        let path = role.resource().property("Path").unwrap_or_default();
        let (partition, path) = (role.partition(), path.as_str().unwrap_or("/"));
        format!("arn:{partition}:iam::{}:role{path}{name}", self.account).into()
    }
}

#[derive(Clone, Copy)]
pub(super) enum Access {
    Read,
    Write,
    ReadWrite,
    PutAcl,
}

impl Access {
    fn grant(self, bucket: &BucketRef, grantee: &Principal) {
        match self {
            Self::Read => bucket.grant_read(grantee),
            Self::Write => bucket.grant_write(grantee),
            Self::ReadWrite => bucket.grant_read_write(grantee),
            Self::PutAcl => bucket.grant_put_acl(grantee),
        }
    }

    fn on_key(self) -> Vec<&'static str> {
        match self {
            Self::Read => DESCRIBE_AND_DECRYPT.to_vec(),
            Self::Write => [ENCRYPT, DECRYPT].concat(),
            Self::ReadWrite => [DESCRIBE_AND_DECRYPT, ENCRYPT].concat(),
            Self::PutAcl => Vec::new(),
        }
    }
}

/// A bucket that a pipeline's roles use, from wherever they are.
#[derive(Clone, Debug)]
pub(super) struct Store {
    pub bucket: BucketRef,
    pub may_be_named: bool,
    /// The keys that grants cover.
    pub pattern: Expr<String>,
}

impl Store {
    pub fn given(bucket: &BucketRef) -> Self {
        Self { bucket: bucket.clone(), may_be_named: false, pattern: "*".into() }
    }

    pub fn made(bucket: &BucketRef) -> Self {
        Self { may_be_named: true, ..Self::given(bucket) }
    }

    pub fn name_for(&self, user: &Scope) -> Expr<String> {
        if !is_far(&self.bucket, user) {
            return self.bucket.name();
        }
        fixed_name(&self.bucket, "BucketName", self.may_be_named).into()
    }

    pub fn grant(&self, actor: &Actor, access: Access) {
        let bucket = self.bucket.matching(&self.pattern);
        let Some(role) = actor.principal.construct().filter(|role| is_far(&bucket, role)) else {
            return access.grant(&bucket, &actor.principal);
        };
        let by_name = Bucket::existing(self.name_for(role)).build(&bucket);
        access.grant(&by_name.matching(&self.pattern), &actor.principal);
        let on_key = access.on_key();
        let key = bucket.encryption_key().filter(|_| !on_key.is_empty());
        if key.is_some() {
            // A key's ARN is not known now. Its own policy says who may use it.
            actor.principal.allow(&on_key, ["*"]);
        }
        if is_same(&actor.account, &bucket.account()) {
            key.inspect(|key| key.grant(Principal::account(&actor.account), &on_key));
        } else {
            access.grant(&bucket, &Principal::arn(actor.arn_for(&bucket)));
        }
    }

    pub fn declaration(&self, pipeline: &Scope) -> ArtifactStore {
        let key = self.bucket.encryption_key().map(|key| {
            let alias = is_far(key, pipeline).then(|| key.resource().property("AliasName"));
            alias
                .flatten()
                .map_or_else(|| key.arn(), |name| key.arn_of("kms", name.cast::<String>()))
        });
        ArtifactStore::new(self.name_for(pipeline), "S3")
            .encryption_key(key.map(|arn| EncryptionKey::new(arn, "KMS")))
    }
}
