mod stack;

use kumiki_cdk::prelude::*;

use stack::RustApiStack;

fn main() -> ExitCode {
    App::run(|app| {
        app.add("RustApiStack", RustApiStack { env: Env::default() });
        Ok(())
    })
}
