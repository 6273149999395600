use kumiki_cdk::{StackRef, prelude::*, sns, sqs};

pub struct MyProjectStack {
    pub env: Env,
}

impl Construct for MyProjectStack {
    type Ref = StackRef;

    fn build(self, scope: &Scope) -> StackRef {
        let stack = Stack::new().env(self.env).build(scope);

        let orders = stack.add("Orders", sns::Topic::new());
        let work = stack.add("Work", sqs::Queue::new().enforce_tls(true));
        orders.subscribe(sns::Subscription::queue(&work));
        stack
    }
}
