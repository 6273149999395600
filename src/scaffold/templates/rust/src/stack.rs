use kumiki_cdk::{StackRef, prelude::*};

pub struct MyProjectStack {
    pub env: Env,
}

impl Construct for MyProjectStack {
    type Ref = StackRef;

    fn build(self, scope: &Scope) -> StackRef {
        let stack = Stack::new().env(self.env).build(scope);

        // Add resources here, such as `stack.add("Uploads", kumiki_cdk::s3::Bucket::new());`.
        stack
    }
}
