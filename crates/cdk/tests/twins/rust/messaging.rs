use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::sns::{Subscription, Topic};
use kumiki_cdk::{iam::Principal, kms, prelude::*, sqs::Queue};

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new());
    let key = stack.add("Key", kms::Key::new());
    let dead = stack.add("Dead", Queue::new().removal_policy(RemovalPolicy::Retain));
    let jobs = Queue::new()
        .name("jobs")
        .visibility_timeout(Duration::from_mins(2))
        .retention(Duration::from_hours(7 * 24))
        .delay(Duration::from_secs(3))
        .dead_letter_queue(&dead, 3)
        .encryption_key(&key)
        .enforce_tls(true);
    let jobs = stack.add("Jobs", jobs);
    stack.add("Ordered", Queue::new().fifo(true).content_based_deduplication(true));
    stack.add("Named", Queue::new().name("named.fifo"));
    let news_key = stack.add("NewsKey", kms::Key::new());
    let news = Topic::new().name("news").display_name("News").encryption_key(&news_key);
    let news = stack.add("News", news.enforce_tls(true));
    let sequence = Topic::new().fifo(true).name("sequence").content_based_deduplication(true);
    stack.add("Sequence", sequence);
    stack.add("Unnamed", Topic::new().fifo(true));

    let code = Code::inline("exports.main = async () => {}");
    let listener = Function::new(Runtime::NODEJS_22_X, "index.main", code);
    let listener = app.add("Listeners", Stack::new()).add("Listener", listener);
    news.subscribe(Subscription::queue(&jobs).raw(true));
    news.subscribe(Subscription::queue(&dead));
    news.subscribe(Subscription::function(&listener));
    news.subscribe(Subscription::email("ops@example.com"));
    news.grant_publish(&listener);
    jobs.grant_send(&listener);
    jobs.grant_consume(&listener);
    news.grant_publish(Principal::service("events.amazonaws.com"));
    dead.grant_send(Principal::service("events.amazonaws.com"));
}
