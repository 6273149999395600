use kumiki_cdk::apigatewayv2::{HttpApi, HttpMethod, Integration};
use kumiki_cdk::cloudwatch::Alarm;
use kumiki_cdk::dynamodb::{Key, Table};
use kumiki_cdk::events::{Rule, Schedule};
use kumiki_cdk::lambda::{Function, SqsEventSource};
use kumiki_cdk::{StackRef, bundling::Cargo, prelude::*, sqs::Queue};

pub struct MyProjectStack {
    pub env: Env,
}

impl Construct for MyProjectStack {
    type Ref = StackRef;

    fn build(self, scope: &Scope) -> StackRef {
        let stack = Stack::new().env(self.env).build(scope);

        // A table is kept by default. This one goes with the stack, and so do its orders.
        let table = Table::new(Key::string("id")).on_demand();
        let table = stack.add("Orders", table.removal_policy(RemovalPolicy::Destroy));
        let failed = stack.add("Failed", Queue::new());
        let queue = stack.add("Incoming", Queue::new().dead_letter_queue(&failed, 3));

        let handler = Function::from_cargo(Cargo::new("handler"))
            .timeout(Duration::from_secs(5))
            .env("TABLE_NAME", table.name())
            .env("QUEUE_URL", queue.url());
        let handler = stack.add("Handler", handler);
        table.grant_read_write(&handler);
        queue.grant_send(&handler);
        handler.add_event_source(SqsEventSource::new(&queue));

        // Anyone can call these routes. `HttpApi::default_authorizer` guards them.
        let api = stack.add("Api", HttpApi::new());
        let orders = Integration::lambda("Orders", &handler);
        api.add_route(HttpMethod::Post, "/orders", &orders);
        api.add_route(HttpMethod::Get, "/orders/{id}", &orders);
        stack.output("Url", api.url());

        let daily = Schedule::rate(Duration::from_secs(24 * 60 * 60));
        stack.add("Report", Rule::new().schedule(daily).target(&handler));

        let stuck = Alarm::new(failed.metric_approximate_number_of_messages_visible(), 1, 1);
        stack.add("Stuck", stuck.description("An order could not be stored"));
        stack
    }
}
