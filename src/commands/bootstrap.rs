//! `kumiki bootstrap`.

mod flags;

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use console::style;
use futures_util::{FutureExt, StreamExt, stream};
use kumiki_assembly::Stack;
use kumiki_aws::Environment;
use kumiki_bootstrap::{Access, Error, Prepared, Settings};
use kumiki_deploy::{Method, Request};
use kumiki_diff::Level;

pub use self::flags::Args;
use crate::deploying::{self, Display};
use crate::hint::Hint;
use crate::invocation::Invocation;
use crate::ui::{Ui, clean};

const ENVIRONMENTS_AT_ONCE: usize = 20;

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
    settings.check()?;
    let display = Display { progress: cx.settings.files.get("progress")?, results: false };
    let environments = super::gc::environments::select(cx, &args.environments).await?;

    let mut failures = 0;
    let mut stacks = Vec::new();
    let preparations = environments.iter().map(|it| prepare(cx, it, &settings).boxed_local());
    let mut preparations = stream::iter(preparations).buffered(ENVIRONMENTS_AT_ONCE).enumerate();
    while let Some((index, prepared)) = preparations.next().await {
        match prepared {
            Ok(stack) => stacks.extend(stack),
            Err(error) => {
                failures += 1;
                cx.ui.report(&error.context(format!("cannot bootstrap {}", environments[index])));
            }
        }
    }

    let request = Request {
        access: kumiki_deploy::Access::Own,
        method: if args.execute { Method::ChangeSet } else { Method::Prepare },
        // One that is left for review has the usual name, so that the next replaces it.
        change_set_name: args.execute.then(kumiki_bootstrap::unique_change_set_name),
        approval: Some(Level::Never),
        force: settings.force,
        previous_parameters: settings.previous_parameters,
        role_arn: cx.settings.role_arn.clone(),
        express: args.express,
        import_existing_resources: args.import_existing_resources,
        ..Request::default()
    };
    let toolkit_stack = settings.stack_name.clone();
    let publishing = kumiki_publish::Options { toolkit_stack, ..Default::default() };
    let deployer = deploying::deployer(cx, publishing, display);
    // One deploy each, since a deploy starts nothing more once a stack has failed.
    let deploys = stacks.chunks(1).map(|stack| deployer.deploy(stack, &request).boxed_local());
    let deploys = stream::iter(deploys).buffer_unordered(ENVIRONMENTS_AT_ONCE);
    let results: Vec<_> = deploying::guarded(cx, &deployer, deploys.collect().map(Ok)).await?;
    for error in results.into_iter().filter_map(Result::err) {
        failures += 1;
        cx.ui.report(&deploying::explain(error));
    }
    Ok(if failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The stack to deploy in an environment; `None` if the one that is there must stay.
async fn prepare(
    cx: &Invocation,
    environment: &Environment,
    settings: &Settings,
) -> Result<Option<Arc<Stack>>> {
    let clients = cx.aws().clients(environment, None).await?;
    let name = clean(&environment.to_string());
    match kumiki_bootstrap::prepare(&clients, settings).await {
        Ok(Prepared::Deploy(update)) => {
            cx.ui.info(format!("Bootstrapping {}", style(&name).bold()));
            show_access(&cx.ui, &update.access);
            for caution in &update.cautions {
                cx.ui.warn(format!("{name}: {}", clean(&caution.to_string())));
            }
            Ok(Some(Arc::new(update.stack)))
        }
        Ok(Prepared::Keep(refusal)) => {
            cx.ui.warn(format!("{name} is left as it is: {}", clean(&refusal.to_string())));
            cx.ui.hint("--force overwrites it");
            Ok(None)
        }
        Err(error @ Error::TrustWithoutPolicies) => Err(error.hint(format!(
            "pass --cloudformation-execution-policies arn:{}:iam::aws:policy/NAME",
            environment.partition
        ))),
        Err(error) => Err(error.into()),
    }
}

fn show_access(ui: &Ui, access: &Access) {
    let default_policy = "AdministratorAccess (--cloudformation-execution-policies narrows it)";
    for (label, list, if_empty) in [
        ("Other accounts that may deploy", &access.deployers, "none"),
        ("Other accounts that may look up", &access.readers, "none"),
        ("CloudFormation deploys with", &access.execution_policies, default_policy),
    ] {
        let list = if list.is_empty() { if_empty.to_owned() } else { clean(&list.join(", ")) };
        ui.info(format!("  {label}: {list}"));
    }
}
