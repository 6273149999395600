use kumiki_cdk::iam::{Policy, Principal, Role, Statement};
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::prelude::*;

use super::env;

pub fn build(app: &App) {
    for stack in [app.add("Anywhere", Stack::new()), app.add("Placed", Stack::new().env(env()))] {
        let admin = Role::new(Principal::service("lambda.amazonaws.com"))
            .trust(Principal::service("edgelambda.amazonaws.com"))
            .trust(Principal::account(stack.account()))
            .name("admin")
            .path("/ops/")
            .description("Runs things")
            .max_session(Duration::from_hours(2))
            .aws_managed_policy("ReadOnlyAccess")
            .permissions_boundary("arn:aws:iam::111111111111:policy/edge");
        let admin = stack.add("Admin", admin);
        let (put, get) = ("s3:PutObject", "s3:GetObject");
        admin.add_to_policy(Statement::allow([put, get]).on("arn:aws:s3:::b/*"));
        admin.add_to_policy(Statement::allow([get, put]).on("arn:aws:s3:::a/*"));
        admin.add_to_policy(Statement::allow([put, get]).on("arn:aws:s3:::b/*"));
        admin.add_to_policy(
            Statement::deny(["iam:*"])
                .on("*")
                .sid("NoIam")
                .when("Bool", "aws:MultiFactorAuthPresent", "false")
                .when("Bool", "aws:ViaAWSService", "false"),
        );

        let helper = stack.add("Helper", Role::new(Principal::arn(admin.arn())));
        helper.grant_pass(&admin);
        let policy = |action| Policy::new([Statement::allow([action]).on("*")]);
        stack.add("Shared", policy("sqs:*").role(&admin).role(&helper));
        stack.add("Named", policy("sns:*").name("named").role(&helper));

        let busy = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
        let busy = stack.add("Busy", busy);
        for n in 0..120 {
            let action = format!("sqs:Action{}", n % 90);
            busy.add_to_policy(Statement::allow([action]).on(format!("{}/{n}", admin.arn())));
        }
    }
}
