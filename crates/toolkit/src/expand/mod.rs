//! `expand`: a template as it is after its macros and transforms. No stack is changed.

mod deployed;
mod resolver;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use kumiki_assembly::{Assembly, Stack};
use kumiki_aws::Environment;
use kumiki_deploy::{Parameter, Request};
use kumiki_synth::Bundling;
use kumiki_template::transforms;
use kumiki_transform::{ExpandError, Expansion, Target};
use serde_json::{Map, Value};

use self::resolver::Sources;
use crate::{Error, Notice, Selection, Toolkit};

pub struct ExpandRequest {
    /// Patterns; with none, the stacks that use a transform.
    pub stacks: Vec<String>,
    /// Shell commands to run in place of macros, by the macro's name.
    pub macros: Vec<(String, String)>,
    /// `None` is the function's own time-out, and a minute for a command.
    pub macro_timeout: Option<Duration>,
    pub parameters: Vec<Parameter>,
    /// Give a macro the functions in its `Parameters` as they are written, not their values.
    pub raw_params: bool,
    /// The account of a stack that names none.
    pub account: Option<String>,
}

impl Toolkit {
    /// The expanded templates, by stack id.
    pub async fn expand(&self, request: &ExpandRequest) -> Result<Map<String, Value>> {
        // A macro's handler may be in any stack, so all are bundled.
        let assembly = self.synthesize(Bundling::All).await?;
        let stacks = self.select_transformed(&assembly, &request.stacks)?;
        self.report_findings(&assembly, &stacks)?;
        refuse_unused_commands(&stacks, request)?;
        self.warn_of_unused_parameters(&request.parameters, &stacks)?;

        let mut templates = Map::new();
        for stack in &stacks {
            let template = Box::pin(self.expand_stack(&assembly, stack, request)).await;
            let template = template.with_context(|| format!("cannot expand {}", stack.id))?;
            templates.insert(stack.id.clone(), template);
        }
        Ok(templates)
    }

    fn select_transformed(
        &self,
        assembly: &Assembly,
        patterns: &[String],
    ) -> Result<Vec<Arc<Stack>>> {
        let stacks = self.select(assembly, Selection::inspect(patterns))?;
        let mut transformed = Vec::new();
        for stack in &stacks {
            if !transforms(stack.template()?).is_empty() {
                transformed.push(Arc::clone(stack));
            }
        }
        if transformed.is_empty() {
            self.notice(Notice::NoTransforms);
        }
        Ok(if patterns.is_empty() && !transformed.is_empty() { transformed } else { stacks })
    }

    async fn expand_stack(
        &self,
        assembly: &Assembly,
        stack: &Arc<Stack>,
        request: &ExpandRequest,
    ) -> Result<Value> {
        let template = stack.template()?;
        let region = match &stack.region {
            Some(region) => region.clone(),
            None => self.aws.default_region().await,
        };
        let target = Target {
            stack_name: stack.name.clone(),
            account: stack.account.clone().or_else(|| request.account.clone()),
            partition: Environment::new("", &region).partition,
            region,
        };
        let given = Request { parameters: request.parameters.clone(), ..Request::default() };
        let parameters = given.parameters_of(stack);
        let expansion = Expansion {
            template,
            target: &target,
            parameters: &parameters,
            raw_params: request.raw_params,
        };

        // The library declares this parameter in every stack, for a rule of its own.
        let mut names = expansion.unknown_parameters();
        names.retain(|name| *name != "BootstrapVersion");
        if !names.is_empty() && !transforms(template).is_empty() {
            self.notice(Notice::UnknownParameters { stack, names: &names });
        }

        let sources = Sources::new(self, request, assembly, stack, &target, &parameters);
        expansion.run(&sources).await.map_err(|source| {
            let missing = source.downcast_ref().and_then(ExpandError::missing_ref);
            match missing
                .filter(|it| *it == "AWS::AccountId" || template["Parameters"].get(it).is_some())
            {
                Some(name) => Error::NoValue { name: name.to_owned(), source }.into(),
                None => source,
            }
        })
    }
}

/// With a misspelt name the deployed function would run, and look like the user's local code.
fn refuse_unused_commands(stacks: &[Arc<Stack>], request: &ExpandRequest) -> Result<()> {
    let mut used = Vec::new();
    for stack in stacks {
        used.extend(transforms(stack.template()?));
    }
    if let Some((name, _)) = request.macros.iter().find(|(name, _)| !used.contains(name)) {
        let meant = kumiki_platform::closest(name, used.iter().map(String::as_str));
        bail!(Error::UnusedMacro { name: name.clone(), meant: meant.map(str::to_owned) });
    }
    Ok(())
}
