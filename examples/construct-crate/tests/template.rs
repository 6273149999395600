use kumiki_cdk::assertions::{Template, containing};
use kumiki_cdk::iam::{Principal, Role};
use kumiki_cdk::prelude::*;
use secure_parameter::SecureParameter;

#[test]
fn the_parameters_of_a_stack_share_a_provider_and_wait_for_its_policy() {
    let stack = App::new().add("Main", Stack::new());
    stack.add("Token", SecureParameter::new());
    stack.group("Admin").add("Token", SecureParameter::new().name("admin").length(48));

    let template = Template::of(&stack);
    let (policy, _) = template.resources("AWS::IAM::Policy")[0];
    let expected =
        json!({ "Properties": { "Name": "admin", "Length": 48 }, "DependsOn": [policy] });
    template
        .has_count("Custom::SecureParameter", 2)
        .has_count("AWS::Lambda::Function", 1)
        .has_resource("Custom::SecureParameter", expected);
}

#[test]
fn a_role_of_another_stack_can_be_granted_reading() {
    let app = App::new();
    let token = app.add("Data", Stack::new()).add("Token", SecureParameter::new());
    let api = app.add("Api", Stack::new());
    let role = api.add("Role", Role::new(Principal::service("ec2.amazonaws.com")));
    token.grant_read(&role);

    let statement = json!({ "Action": containing(["ssm:GetParameter"]), "Resource": token.arn() });
    let expected =
        json!({ "PolicyDocument": { "Statement": [statement] }, "Roles": [role.name()] });
    Template::of(&api).has_properties("AWS::IAM::Policy", expected);
}

#[test]
fn mistakes_cite_the_line_of_the_user() {
    let stack = App::new().add("Main", Stack::new());
    let line = line!() + 1;
    let token = stack.add("Token", SecureParameter::new().length(4));
    token.grant_read(Principal::service("events.amazonaws.com"));

    let error = Template::try_of(&stack).unwrap_err();
    let lines = error.problems().iter().map(|problem| problem.location().unwrap());
    assert_eq!(Vec::from_iter(lines.map(|at| (at.file(), at.line()))), [(file!(), line); 2]);
}
