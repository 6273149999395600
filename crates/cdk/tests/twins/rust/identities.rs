use kumiki_cdk::iam::{
    Group, InstanceProfile, ManagedPolicy, Policy, Principal, Role, Statement, User,
};
use kumiki_cdk::{Parameter, Resource, prelude::*, s3};

pub fn build(app: &App) {
    let allow = |action: &str| Statement::allow([action]).on("*");
    let arn = |account: &str, name: &str| format!("arn:aws:iam::{account}:{name}");
    let here = "111111111111";
    for stack in
        [app.add("Anywhere", Stack::new()), app.add("Placed", Stack::new().env(super::env()))]
    {
        let bucket = stack.add("Bucket", s3::Bucket::new());
        let given = stack.add("Given", Parameter::string()).value();
        let edge = ManagedPolicy::new([
            Statement::allow_all_but(["iam:*"]).on("*"),
            Statement::allow_all_but(["kms:*"]).on("*"),
            Statement::deny(["s3:*"]).not_on("arn:aws:s3:::a"),
            Statement::deny(["s3:*"]).not_on("arn:aws:s3:::b"),
        ]);
        let edge = edge.name("edge").path("/ops/").description("The most that anyone may do");
        let edge = stack.add("Edge", edge);
        let partner = Role::new(Principal::organization("o-abcdef0123"))
            .session_tags(true)
            .external_id("one")
            .external_id("two")
            .inline_policy("first", [allow("ec2:Describe*")])
            .managed_policy(&edge)
            .permissions_boundary(&edge);
        let partner = stack.add("Partner", partner);
        partner.add_aws_managed_policy("ReadOnlyAccess");
        partner.add_to_trust_policy(
            Statement::allow(["sts:AssumeRole"]).by(Principal::service("glue")),
        );
        bucket.grant_read(&partner.without_policy_updates());

        let team = Group::new().name("team").path("/ops/").aws_managed_policy("Billing");
        let team = stack.add("Team", team);
        let ada = User::new().name("ada").group(&team).permissions_boundary(&edge);
        let ada = ada.password("{{resolve:secretsmanager:ada}}").password_reset_required(true);
        let ada = stack.add("Ada", ada);
        ada.add_managed_policy(&stack.add("Old", ManagedPolicy::existing_named("old")));
        partner.grant_assume(&team);
        let inline = stack.add("Inline", Policy::new([]).user(&ada));
        inline.attach_to_group(&team);
        let shared = stack.add("Shared", ManagedPolicy::new([]).group(&team));
        shared.add_statement(allow("sqs:ListQueues"));

        let roles = [
            stack.add("ByArn", Role::existing(arn(here, "role/ops/deployer"))),
            stack.add("Foreign", Role::existing(arn("222222222222", "role/auditor"))),
            stack.add("Unknown", Role::existing(&given)),
            stack.add("ByName", Role::existing_named("builder")),
        ];
        let bob = stack.add("Bob", User::existing_named("bob"));
        let eve = stack.add("Eve", User::existing(&given));
        let staff = stack.add("Staff", Group::existing_named("staff"));
        bob.add_to_group(&team);
        ada.add_to_group(&staff);
        shared.attach_to_role(&roles[0]);
        shared.attach_to_user(&bob);
        let mut grantees: Vec<Principal> =
            vec![(&ada).into(), (&team).into(), (&inline).into(), (&shared).into()];
        grantees.extend(roles.iter().map(Principal::from));
        grantees.extend([(&bob).into(), (&eve).into(), (&staff).into()]);
        grantees.iter().for_each(|grantee| bucket.grant_read(grantee));

        let own = stack.add("Own", InstanceProfile::new());
        own.role().unwrap().add_to_policy(allow("ssm:GetParameter"));
        stack.add("Lent", InstanceProfile::new().role(&roles[3]).name("lent").path("/ops/"));
        let profile =
            stack.add("Profile", InstanceProfile::existing(arn(here, "instance-profile/a/b")));
        let names = [shared.name(), inline.name(), own.arn(), profile.name()];
        stack.output("Names", names.map(|name| name.to_string()).join(" "));

        stack.add("Waiter", Resource::new("Custom::Waiter")).depends_on_grants(|| {
            bucket.grant_write(&partner);
            bucket.grant_write(Principal::account("333333333333"));
        });
    }
}
