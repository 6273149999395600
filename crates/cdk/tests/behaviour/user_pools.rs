//! Mistakes in user pools and their clients.

use kumiki_cdk::cognito::*;
use kumiki_cdk::lambda::Function;
use kumiki_cdk::{App, Env, Stack};

use crate::{app, assert_problems};

#[test]
fn mistakes_are_named() {
    let (app, stack) = app();
    stack.add("Factors", UserPool::new().second_factors([SecondFactor::Totp]));
    stack.add("Nobody", UserPool::new().sign_in_with([]));
    stack.add("Required", UserPool::new().attribute(Attribute::string("tier").required(true)));
    stack.add("Sender", UserPool::new().email(Email::cognito().sender_name("Shop")));
    stack.add("Unicode", UserPool::new().email(Email::ses("a@bücher.example")));
    let old = stack.add("Old", UserPool::existing("us-east-1_abc"));
    let hook =
        stack.add("Hook", Function::existing("arn:aws:lambda:us-east-1:111111111111:function:a"));
    old.add_trigger(Trigger::PreSignUp, &hook);
    let _ = stack.add("Web", UserPoolClient::new(&old)).secret();
    stack.add("Orders", ResourceServer::new(&old, "orders").scope("read", "Read")).scope("write");
    let plain = stack.add("Plain", UserPoolClient::new(&old).oauth(false));
    stack.add("Login", UserPoolDomain::prefix(&old, "shop")).sign_in_url(&plain, "https://a.b");
    assert_problems(
        &app,
        &[
            ("Main/Factors", "needs an `mfa`"),
            ("Main/Nobody", "users sign in with"),
            ("Main/Required", "cannot be required"),
            ("Main/Sender", "the rest is for `Email::ses`"),
            ("Main/Unicode", "the `xn--` form"),
            ("Main/Old", "triggers of an existing pool"),
            ("Main/Web", "`generate_secret(true)`"),
            ("Main/Orders", "has no scope \"write\""),
            ("Main/Login", "a sign-in page is for a client with"),
        ],
    );
}

#[test]
fn an_existing_domain_has_a_url() {
    let stack = App::new().add("Main", Stack::new().env(Env::new("111111111111", "eu-west-1")));
    let url = |name| stack.add(name, UserPoolDomain::existing(name)).url().to_string();
    assert_eq!(url("shop"), "https://shop.auth.eu-west-1.amazoncognito.com");
    assert_eq!(url("login.example.com"), "https://login.example.com");
}
