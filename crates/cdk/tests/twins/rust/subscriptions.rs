use kumiki_cdk::iam::{Principal, Role, Statement};
use kumiki_cdk::kms::{Alias, Key, KeySpec, KeyUsage};
use kumiki_cdk::sns::{Endpoint, Protocol, Subscription, Topic, TopicPolicy};
use kumiki_cdk::sqs::{Queue, QueuePolicy};
use kumiki_cdk::{Parameter, prelude::*};

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new().env(super::env()));
    let role = stack.add("Role", Role::new(Principal::service("ec2.amazonaws.com")));
    let signing = Key::new().spec(KeySpec::EccNistP256).usage(KeyUsage::SignVerify);
    let signing = stack.add("Signing", signing);
    signing.grant_sign(&role);
    signing.grant_admin(&role);
    let alias = stack.add("Current", Alias::new("news", &stack.add("Key", Key::new())));
    let news = stack.add("News", Topic::new().encryption_key(&alias));
    news.grant_publish(&role);

    for id in ["Owner", "Deputy"] {
        news.subscribe(Subscription::email(stack.add(id, Parameter::string()).value()));
    }
    news.subscribe(Subscription::sms("+15555550100"));
    news.subscribe(Subscription::to(&Endpoint::new(Protocol::EmailJson, "bot@example.com")));
    let failed = stack.add("Failed", Queue::new());
    let hook = Subscription::https("https://example.com/hook").dead_letter_queue(&failed);
    news.subscribe(hook.body_filter(json!({ "kind": ["sale"] })));

    let jobs = stack.add("Jobs", Queue::new());
    let far = stack.add("Far", Topic::existing("arn:aws:sns:af-south-1:111111111111:far"));
    far.subscribe(Subscription::queue(&jobs));
    let open = |action| [Statement::allow([action]).on("*").by(Principal::account("222222222222"))];
    stack.add("Publishers", TopicPolicy::new(&far, open("sns:Publish")));
    let old = stack.add("Old", Queue::existing("arn:aws:sqs:us-east-1:111111111111:old"));
    stack.add("Senders", QueuePolicy::new(&old, open("sqs:SendMessage")));
    let arn = stack.add("Arn", Parameter::string()).value();
    stack.add("Given", Topic::existing(arn)).subscribe(Subscription::queue(&jobs));
}
