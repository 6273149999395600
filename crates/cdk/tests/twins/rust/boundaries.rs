use kumiki_cdk::iam::{self, ManagedPolicy, Principal, Role, User};
use kumiki_cdk::{NestedStack, Resource, prelude::*};

pub fn build(app: &App) {
    let within = |id: &str, context: Json| {
        let scope = app.group(id);
        context.entries().for_each(|(key, value)| scope.set_context(key, value));
        scope
    };
    let role =
        |scope: &Scope| scope.add("Role", Role::new(Principal::service("ec2.amazonaws.com")));

    let boundary = "@aws-cdk/core:permissionsBoundary";
    let arn = "arn:aws:iam::${AWS::AccountId}:policy/edge";
    let stacks = [
        within("Named", json!({ boundary: { "name": "edge-${Qualifier}" } }))
            .add("Main", Stack::new()),
        within("Placed", json!({ boundary: { "arn": arn } }))
            .add("Main", Stack::new().env(super::env())),
    ];
    for stack in stacks {
        role(&stack);
        stack.add("User", User::new());
        stack.add("Raw", Resource::new("AWS::IAM::Role").property("PermissionsBoundary", "own"));
        let inner = stack.add("Inner", NestedStack::new());
        role(&inner);
        stack.tag("both", "outer");
        inner.tag("both", "inner");
        inner.tag("own", "inner");
        let special = stack.group("Special");
        iam::set_permissions_boundary(
            &special,
            &stack.add("Other", ManagedPolicy::existing_named("other")),
        );
        role(&special);
    }

    let context = json!({
        "@aws-cdk/core:stackRelativeExports": false,
        "aws:cdk:availability-zones:fallback": ["a", "b", "c"],
        "aws:cdk:disable-logicalId-metadata": true,
    });
    let old = within("Old", context);
    let exported = role(&old.add("Giver", Stack::new()));
    let taker = old.add("Taker", Stack::new());
    taker.output("Role", format!("{} {}", exported.arn(), taker.availability_zones()[2]));
}
