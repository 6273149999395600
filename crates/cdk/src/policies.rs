//! The places where services keep their resource policies.

use crate::iam::{ResourcePolicy, Statement};
use crate::{Construct, Json, Scope};

/// A policy that is a resource of its own, at `Policy/Resource`.
pub(crate) fn beside<C: Construct>(
    owner: &Scope,
    describe: impl FnOnce(Json) -> C + 'static,
) -> ResourcePolicy {
    let scope = owner.clone();
    ResourcePolicy::new(owner, move |document| {
        let holder = scope.part_group("Policy");
        holder.part("Resource", describe(document));
        holder.resource()
    })
}

/// A policy that is the main resource of its scope.
pub(crate) fn of_its_own<C: Construct>(
    scope: &Scope,
    describe: impl FnOnce(Json) -> C + 'static,
) -> ResourcePolicy {
    let holder = scope.clone();
    ResourcePolicy::new(scope, move |document| {
        holder.part("Resource", describe(document));
        holder.resource()
    })
}

/// Gives such a policy its statements. A resource has one policy, so a second is warned about.
pub(crate) fn fill(scope: &Scope, policy: ResourcePolicy, all: Vec<Statement>, subject: &Scope) {
    if all.is_empty() {
        scope.error("a policy needs at least one statement");
    }
    all.into_iter().for_each(|statement| policy.add(statement));
    let subject = subject.clone();
    scope.validate(move |scope| {
        if subject.child("Policy").is_some_and(|own| own.node() != scope.node()) {
            scope.warn(format!(
                "{} has a policy already, and can keep only one; call its `add_to_resource_policy`",
                subject.path()
            ));
        }
    });
}

/// A policy that is a property of the owner's main resource.
pub(crate) fn within(owner: &Scope, property: &'static str) -> ResourcePolicy {
    let scope = owner.clone();
    ResourcePolicy::new(owner, move |document| {
        let resource = scope.resource();
        resource.set_property(property, document);
        resource
    })
}

/// A grant on a resource that has no policy, so that only a grantee with one can be given it.
#[cfg(any(feature = "scheduler", feature = "stepfunctions"))]
pub(crate) fn allow(
    resource: &Scope,
    grantee: &crate::iam::Principal,
    actions: &[&str],
    arn: crate::Expr<String>,
) {
    if !grantee.allow(actions, [arn]) {
        resource
            .error("this has no policy, so it can be granted only to a role, a user or a group");
    }
}
