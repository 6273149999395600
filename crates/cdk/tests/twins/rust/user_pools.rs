use kumiki_cdk::certificatemanager::Certificate;
use kumiki_cdk::cognito::{Attribute, Email, Mfa, OAuthFlow, ResourceServer, SignIn, Trigger};
use kumiki_cdk::cognito::{UserPool, UserPoolClient, UserPoolDomain, UserPoolGroup};
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::route53::{ARecord, HostedZone};
use kumiki_cdk::{iam, kms, prelude::*};

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new());
    stack.tag("team", "shop");
    let function = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let function = stack.add("Hook", function);
    let users = UserPool::new()
        .sign_in_with([SignIn::Email])
        .mfa(Mfa::Optional)
        .attribute(Attribute::string("tier").max(10).mutable(true))
        .email(Email::ses("hello@example.com").sender_name("Shop (EU)").region("eu-west-1"))
        .sender_key(&stack.add("Codes", kms::Key::new()))
        .trigger(Trigger::PreSignUp, &function)
        .trigger(Trigger::CustomSmsSender, &function);
    let users = stack.add("Users", users);
    users.add_trigger(Trigger::PreTokenGenerationV2, &function);
    let admin = stack.add("Admin", iam::Role::new(iam::Principal::account("222222222222")));
    users.grant(&admin, &["cognito-idp:AdminCreateUser"]);
    users.add("Admins", UserPoolGroup::new(&users).name("admins").precedence(1).role(&admin));

    let orders =
        users.add("Orders", ResourceServer::new(&users, "orders").scope("read", "Read orders"));
    let robot = UserPoolClient::new(&users).generate_secret(true).scopes([orders.scope("read")]);
    let robot = users.add("Robot", robot.oauth_flows([OAuthFlow::ClientCredentials]));
    stack.add("Reader", iam::User::new().password(robot.secret().unsafe_unwrap()));
    let web = stack.add("Web", UserPoolClient::new(&users));
    let login = users.add("Login", UserPoolDomain::prefix(&users, "shop").managed_login(true));
    stack.output("SignIn", login.sign_in_url(&web, "https://example.com"));

    let old = stack.add("Old", UserPool::existing("us-east-1_abc"));
    let certificate =
        stack.add("Certificate", Certificate::existing("arn:aws:acm:us-east-1:1:certificate/a"));
    let own = old.add("Own", UserPoolDomain::custom(&old, "login.example.com", &certificate));
    let zone = stack.add("Zone", HostedZone::public("example.com"));
    stack.add("Record", ARecord::alias(&zone, &own).name("login"));
    stack.output("Providers", format!("{} {}", users.provider_url(), old.provider_name()));
}
