//! Entries for IAM.

use kumiki_cdk::iam::*;

use super::case::Case;
use super::choices::*;

const READ_ONLY: &str = "[aws_iam.ManagedPolicy.fromAwsManagedPolicyName('ReadOnlyAccess')]";

fn path() -> Choices<&'static str> {
    plain(["/", "/team/"])
}

/// A statement for the policy of an identity.
pub fn statement(case: &Case) -> Both<Statement> {
    let actions = case.draw(
        plain([vec!["ses:SendEmail"], vec!["s3:List*", "s3:Get*"]])
            .or_wrong(plain([vec!["GetObject"]])),
    );
    let start = case.draw(spelt([
        (Statement::allow(actions.rust.clone()), format!("actions: {}", actions.js)),
        (Statement::deny(actions.rust), format!("effect: 'Deny', actions: {}", actions.js)),
    ]));
    let narrowed = "{ StringEquals: { 'aws:RequestedRegion': 'eu-west-1' } }";
    case.describe(start.rust)
        .with(start.js)
        .set("conditions", spelt([("eu-west-1", narrowed)]), |it, region| {
            it.when("StringEquals", "aws:RequestedRegion", region)
        })
        .always(
            "resources",
            || case.text(plain(["*", "arn:aws:s3:::data"])).within("[$]"),
            Statement::on,
        )
        .done()
        .within("new aws_iam.PolicyStatement($)")
}

pub fn role(case: &Case) -> Both<RoleRef> {
    let trusted = case.principal();
    let inline =
        || statement(case).within("{ Own: new aws_iam.PolicyDocument({ statements: [$] }) }");
    let boundary = || case.some::<ManagedPolicyRef>();
    case.describe(Role::new(trusted.rust))
        .with(format!("assumedBy: {}", trusted.js))
        .odds(8)
        .set("roleName", || case.text(plain(["worker"]).or_wrong(plain(["a b"]))), Role::name)
        .set("path", path().or_wrong(plain(["team"])), Role::path)
        .set("description", plain(["Works"]), Role::description)
        .set(
            "maxSessionDuration",
            seconds([3_600, 43_200]).or_wrong(seconds([60])),
            Role::max_session,
        )
        .set("managedPolicies", spelt([("ReadOnlyAccess", READ_ONLY)]), Role::aws_managed_policy)
        .set("externalIds", spelt([("secret", "['secret']")]), Role::external_id)
        .set("inlinePolicies", inline, |role, statement| role.inline_policy("Own", [statement]))
        .set("permissionsBoundary", boundary, |role, policy| role.permissions_boundary(&policy))
        .add("aws_iam.Role")
}

pub fn existing_role(case: &Case) -> Both<RoleRef> {
    let start = match case.below(2) {
        0 => case.arn("iam", "role/team/old").map(Role::existing).within("Arn(@, $)"),
        _ => case.text(plain(["old"])).map(Role::existing_named).within("Name(@, $)"),
    };
    let role =
        case.add(start.rust, &format!("aws_iam.Role.fromRole{}", start.js.replace('@', "$")));
    case.output(&role, &[("roleName", RoleRef::name), ("roleArn", RoleRef::arn)]);
    role
}

pub fn role_statement(case: &Case) {
    let (role, statement) = (case.some::<RoleRef>(), statement(case));
    role.rust.add_to_policy(statement.rust);
    case.write(format!("{}.addToPrincipalPolicy({})", role.js, statement.js));
}

pub fn role_grant(case: &Case) {
    let (role, other) = (case.some::<RoleRef>(), case.some::<RoleRef>());
    role.rust.grant_pass(&other.rust);
    case.write(format!("{}.grantPassRole({})", role.js, other.js));
}

pub fn user(case: &Case) -> Both<UserRef> {
    case.describe(User::new())
        .set("userName", plain(["ci"]), User::name)
        .set("path", path(), User::path)
        .set("managedPolicies", spelt([("ReadOnlyAccess", READ_ONLY)]), User::aws_managed_policy)
        .set("groups", || case.some::<GroupRef>().within("[$]"), |user, group| user.group(&group))
        .add("aws_iam.User")
}

pub fn group(case: &Case) -> Both<GroupRef> {
    case.describe(Group::new())
        .set("groupName", plain(["admins"]), Group::name)
        .set("path", path(), Group::path)
        .set("managedPolicies", spelt([("ReadOnlyAccess", READ_ONLY)]), Group::aws_managed_policy)
        .add("aws_iam.Group")
}

pub fn policy(case: &Case) {
    let statement = statement(case);
    case.describe(Policy::new([statement.rust]))
        .with(format!("statements: [{}]", statement.js))
        .always("roles", || role(case).within("[$]"), |policy, role| policy.role(&role))
        .set("users", || case.some::<UserRef>().within("[$]"), |policy, user| policy.user(&user))
        .set(
            "groups",
            || case.some::<GroupRef>().within("[$]"),
            |policy, group| policy.group(&group),
        )
        .set("policyName", plain(["extra"]), Policy::name)
        .add("aws_iam.Policy");
}

pub fn managed_policy(case: &Case) -> Both<ManagedPolicyRef> {
    let statement = statement(case);
    case.describe(ManagedPolicy::new([statement.rust]))
        .with(format!("statements: [{}]", statement.js))
        .set("managedPolicyName", plain(["shared"]), ManagedPolicy::name)
        .set("path", path(), ManagedPolicy::path)
        .set("description", plain(["Shared"]), ManagedPolicy::description)
        .set("roles", || case.some::<RoleRef>().within("[$]"), |policy, role| policy.role(&role))
        .add("aws_iam.ManagedPolicy")
}

pub fn instance_profile(case: &Case) {
    case.describe(InstanceProfile::new())
        .set("instanceProfileName", plain(["web"]), InstanceProfile::name)
        .set("path", path(), InstanceProfile::path)
        .link("role", InstanceProfile::role)
        .add("aws_iam.InstanceProfile");
}

pub fn existing_user(case: &Case) -> Both<UserRef> {
    let name = case.text(plain(["old"]));
    case.add(User::existing_named(name.rust), &format!("aws_iam.User.fromUserName($, {})", name.js))
}

pub fn existing_group(case: &Case) -> Both<GroupRef> {
    let arn = case.arn("iam", "group/old");
    case.add(Group::existing(arn.rust), &format!("aws_iam.Group.fromGroupArn($, {})", arn.js))
}

pub fn existing_managed_policy(case: &Case) -> Both<ManagedPolicyRef> {
    let js = "aws_iam.ManagedPolicy.fromManagedPolicyName($, 'old')";
    case.add(ManagedPolicy::existing_named("old"), js)
}

pub fn group_statement(case: &Case) {
    let (group, statement) = (case.some::<GroupRef>(), statement(case));
    group.rust.add_to_policy(statement.rust);
    case.write(format!("{}.addToPrincipalPolicy({})", group.js, statement.js));
}
