mod stack;

use kumiki_cdk::prelude::*;

use stack::MyProjectStack;

fn main() -> ExitCode {
    App::run(|app| {
        // With no environment, the stack goes to the account and region of whoever deploys it.
        // Lookups need one, such as `Env::from_cli()` or `Env::new("111122223333", "eu-west-1")`.
        app.add("MyProjectStack", MyProjectStack { env: Env::default() });
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use kumiki_cdk::assertions::Template;

    use super::*;

    #[test]
    fn the_stack_makes_no_long_lived_access_keys() {
        let app = App::new();
        // The test needs no function's code to be built.
        app.set_context("aws:cdk:bundling-stacks", json!([]));
        let stack = app.add("Test", MyProjectStack { env: Env::default() });

        Template::of(&stack).has_count("AWS::IAM::AccessKey", 0);
    }
}
