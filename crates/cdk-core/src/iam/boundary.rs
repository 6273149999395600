//! Permissions boundaries for whole scopes.

use crate::bootstrap::Bootstrap;
use crate::{Expr, Json, Scope, flags};

/// Sets this permissions boundary, by ARN, on every role and user in this scope, replacing any that
/// they have. It does not reach into nested stages. The nearest scope wins, and a stack takes a
/// boundary from the context key `@aws-cdk/core:permissionsBoundary`. `None` removes the boundary.
pub fn set_permissions_boundary(scope: &Scope, arn: impl Into<Expr<String>>) {
    let arn = Json::from(arn.into().given());
    scope.aspect(move |node| {
        if let Some(resource) = node.as_resource()
            && ["AWS::IAM::Role", "AWS::IAM::User"].contains(&resource.resource_type().as_str())
        {
            resource.override_property("PermissionsBoundary", &arn);
        }
    });
}

/// Applies the boundary that the context names, if any, to a new stack.
pub(crate) fn obey_boundary_context(stack: &Scope, bootstrap: &Bootstrap) {
    const KEY: &str = flags::PERMISSIONS_BOUNDARY;
    let Some(given) = stack.context(KEY).filter(Json::is_truthy) else { return };
    let text = |key: &str| given[key].as_str().filter(|text| !text.is_empty());
    let arn = match (text("arn"), text("name")) {
        (Some(arn), _) => arn.to_owned(),
        (None, Some(name)) => {
            format!("arn:{}:iam::{}:policy/{name}", stack.partition(), stack.account())
        }
        // An empty object is how an inner scope asks for no boundary.
        _ if given.as_map().is_some_and(|map| map.is_empty()) => return,
        _ => {
            return stack
                .error(format!("the context key {KEY} must be an object with `name` or `arn`"));
        }
    };
    let arn = bootstrap.specialize(&arn);
    if arn.contains("${AWS::") {
        return stack.error(format!(
            "the context key {KEY} has a placeholder that this stack cannot fill in; \
             write out the partition, and give the stack an account and a region"
        ));
    }
    set_permissions_boundary(stack, arn);
}
