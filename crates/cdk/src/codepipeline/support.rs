//! The stacks that a pipeline adds to other accounts and regions.

use super::reach::{Place, Store, generated_name, is_same};
use crate::kms::{Alias, Key, KeyRef};
use crate::s3::{Bucket, Encryption};
use crate::{Construct, Env, Maybe, RemovalPolicy, Scope, Stack, Synthesizer};

/// How the buckets for artifacts are encrypted.
#[derive(Clone, Copy, Debug)]
pub(super) struct Keys {
    pub are_own: bool,
    pub rotation: Option<bool>,
}

impl Keys {
    pub fn add(self, scope: &Scope, id: &str) -> Option<KeyRef> {
        let key = Key::new().removal_policy(RemovalPolicy::Destroy);
        self.are_own.then(|| scope.part(id, key.maybe(self.rotation, Key::rotation)))
    }
}

pub(super) fn artifact_bucket(key: Option<&KeyRef>) -> Bucket {
    let bucket = Bucket::new().enforce_tls(true).block_public_access(true);
    match key {
        Some(key) => bucket.encryption_key(key),
        None => bucket.encryption(Encryption::AwsManagedKey),
    }
}

/// The bucket that holds copies of the artifacts in another region.
struct Replica(Keys);

impl Construct for Replica {
    type Ref = Store;

    fn build(self, scope: &Scope) -> Store {
        const BUCKET: &str = "CrossRegionCodePipelineReplicationBucket";
        let alias = self.0.add(scope, &format!("{BUCKET}EncryptionKey")).map(|key| {
            let alias = scope.part_group(format!("{BUCKET}EncryptionAlias"));
            // CodePipeline takes a key's ARN of 100 characters at most.
            let name = generated_name(&alias);
            let name = &name[name.len().saturating_sub(44)..];
            Alias::new(name, &key).removal_policy(RemovalPolicy::Destroy).build(&alias)
        });
        Store::made(&scope.part(BUCKET, artifact_bucket(alias.as_deref())))
    }
}

/// The pipeline's account, which its support stacks must know.
fn account_of(pipeline: &Scope) -> Option<String> {
    let account = pipeline.account().as_literal().map(str::to_owned);
    if account.is_none() {
        pipeline
            .error("its actions run in other accounts or regions, so its stack needs an account");
    }
    account
}

/// The bucket in another region: beside the resource that an action works on, if the app has a
/// stack there, and else in a support stack.
pub(super) fn replica(
    pipeline: &Scope,
    region: &str,
    resource: Option<&Place>,
    keys: Keys,
    is_shared: bool,
) -> Option<Store> {
    let is_in_its_stack = |place: &&Place| {
        is_same(&place.account, &place.scope.account())
            && is_same(&place.region, &place.scope.region())
    };
    if let Some(place) = resource.filter(is_in_its_stack) {
        let id =
            format!("CrossRegionReplicationSupport-d823f1d8-a990-4e5c-be18-4ac698532e65-{region}");
        return Some(place.scope.singleton(id, || Replica(keys)));
    }
    let (account, own) = (account_of(pipeline)?, pipeline.node().deployment()?);
    let id =
        format!("cross-region-stack-{}:{region}", if is_shared { &account } else { &own.name });
    // It deploys through the roles of the pipeline's region, so its own need not be bootstrapped.
    let through = |role| Synthesizer::bootstrapless().deploy_role(role);
    let synthesizer = own.deploy_role.map(through);
    let synthesizer =
        synthesizer.map(|it| it.execution_role(own.execution_role.unwrap_or_default()));
    let stack = Stack::new()
        .name(format!("{}-support-{region}", own.name))
        .env(Env::new(account, region))
        .maybe(synthesizer, Stack::synthesizer);
    Some(beside(pipeline, &id, stack).singleton("Default", || Replica(keys)))
}

/// The stack for the roles of actions in another account.
pub(super) fn account_stack(
    pipeline: &Scope,
    account: &str,
    region: Option<&str>,
) -> Option<Scope> {
    account_of(pipeline)?;
    let own = pipeline.node().deployment()?;
    let env = Env::default().account(account).maybe(region.or(own.region.as_deref()), Env::region);
    let stack = Stack::new().name(format!("{}-support-{account}", own.name)).env(env);
    Some(beside(pipeline, &format!("cross-account-support-stack-{account}"), stack))
}

fn beside(pipeline: &Scope, id: &str, stack: Stack) -> Scope {
    let stage = pipeline.node().stage();
    stage.child(id).unwrap_or_else(|| Scope::clone(&stage.part(id, stack)))
}
