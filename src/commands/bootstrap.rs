//! `kumiki bootstrap`.

mod flags;

use std::process::ExitCode;

use anyhow::Result;
use kumiki_deploy::{Method, Request};

pub use self::flags::Args;
use crate::invocation::Invocation;
use crate::terminal::Display;

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    if args.show_template {
        let template = args.template()?;
        cx.ui.out(match args.json {
            true => kumiki_platform::js_json(&template, 2),
            false => kumiki_template::to_yaml_as_written(&template),
        })?;
        return Ok(ExitCode::SUCCESS);
    }
    let settings = args.settings(cx)?;
    let request = Request {
        method: if args.execute { Method::ChangeSet } else { Method::Prepare },
        express: args.express,
        import_existing_resources: args.import_existing_resources,
        ..Request::default()
    };
    let toolkit = cx.toolkit_with(Some(settings.stack_name.clone()), Display::default())?;
    let failures = toolkit.bootstrap(&args.environments, &settings, request).await?;
    Ok(if failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
