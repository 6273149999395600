//! The places where services keep their resource policies.

use crate::iam::ResourcePolicy;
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

/// A policy that is a property of the owner's main resource.
pub(crate) fn within(owner: &Scope, property: &'static str) -> ResourcePolicy {
    let scope = owner.clone();
    ResourcePolicy::new(owner, move |document| {
        let resource = scope.resource();
        resource.set_property(property, document);
        resource
    })
}
