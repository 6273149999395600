//! STACKS stacks with a function each. `../typescript` is its twin.

use kumiki_cdk::lambda::{Function, Runtime};
use kumiki_cdk::prelude::*;

fn main() -> ExitCode {
    App::run(|app| {
        for index in 0..std::env::var("STACKS")?.parse::<u32>()? {
            let stack = app.add(format!("Stack{index}"), Stack::new());
            let code = Asset::new("handler");
            let function =
                stack.add("Fn", Function::new(Runtime::NODEJS_22_X, "index.handler", code));
            stack.output("Function", function.name());
        }
        Ok(())
    })
}
