//! Decides where each macro is run from, and fetches what an expansion needs.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use indexmap::IndexMap;
use kumiki_assembly::{Assembly, Stack};
use kumiki_aws::{AwsError, Clients};
use kumiki_template::{MAX_BYTES, macro_resources};
use kumiki_transform::{Handler, Processed, Request, Resolver, Target, find_asset, run_command};
use serde_json::Value;

use super::ExpandRequest;
use super::deployed::DeployedMacro;
use crate::{Error, Notice, Toolkit};

/// What a local macro is told when no account is named. Finding the real one would take AWS.
const STAND_IN_ACCOUNT: &str = "000000000000";

const COMMAND_TIMEOUT: Duration = Duration::from_secs(60);

/// The ways to run a macro, in the order in which they are tried.
enum Runner {
    Command(String),
    Handler(Box<Handler>),
    Deployed(DeployedMacro),
}

/// The macros and snippets of one stack's expansion.
pub(super) struct Sources<'a> {
    toolkit: &'a Toolkit,
    request: &'a ExpandRequest,
    assembly: &'a Assembly,
    stack: &'a Arc<Stack>,
    target: &'a Target,
    parameters: &'a IndexMap<String, String>,
    runners: RefCell<HashMap<String, Rc<Runner>>>,
    warned_of_account: Cell<bool>,
}

impl<'a> Sources<'a> {
    pub fn new(
        toolkit: &'a Toolkit,
        request: &'a ExpandRequest,
        assembly: &'a Assembly,
        stack: &'a Arc<Stack>,
        target: &'a Target,
        parameters: &'a IndexMap<String, String>,
    ) -> Self {
        let (runners, warned_of_account) = Default::default();
        Self { toolkit, request, assembly, stack, target, parameters, runners, warned_of_account }
    }

    async fn runner(&self, name: &str) -> Result<Rc<Runner>> {
        if let Some(runner) = self.runners.borrow().get(name) {
            return Ok(Rc::clone(runner));
        }
        let runner = Rc::new(self.find_runner(name).await?);
        let source = match &*runner {
            Runner::Command(_) => "the given command".to_owned(),
            Runner::Handler(handler) => format!("the handler of {}, locally", handler.function),
            Runner::Deployed(found) => {
                format!("{}, which {} registers", found.function, found.stack)
            }
        };
        self.toolkit.notice(Notice::RunningMacro { name, from: &source });
        self.runners.borrow_mut().insert(name.to_owned(), Rc::clone(&runner));
        Ok(runner)
    }

    async fn find_runner(&self, name: &str) -> Result<Runner> {
        if let Some((_, line)) = self.request.macros.iter().rfind(|(given, _)| given == name) {
            return Ok(Runner::Command(line.clone()));
        }
        let definition = self.definition(name)?;
        if let Some((stack, macro_id)) = &definition {
            let target = Target { stack_name: stack.name.clone(), ..self.target.clone() };
            let evaluator = target.evaluator(stack.template()?, &stack.parameters);
            match Handler::find(stack, &evaluator, macro_id) {
                Ok(handler) => {
                    if !handler.left_out.is_empty() {
                        self.toolkit
                            .notice(Notice::MacroLacks { name, left_out: &handler.left_out });
                    }
                    return Ok(Runner::Handler(Box::new(handler)));
                }
                Err(why) => self.toolkit.notice(Notice::MacroNotLocal { name, why: &why }),
            }
        }
        let likely = definition.map(|(stack, _)| stack.name.as_str());
        let search = async { DeployedMacro::find(self.own_clients().await?, name, likely).await };
        let found = search.await.map_err(|source| Error::NoMacro { name: name.to_owned(), source });
        Ok(Runner::Deployed(found?))
    }

    /// The app's stack that registers the macro where this stack goes, and the macro's logical id.
    fn definition(&self, name: &str) -> Result<Option<(&'a Stack, String)>> {
        let may_match = |own: &Option<String>, other: &Option<String>| {
            own.is_none() || other.is_none() || own == other
        };
        let mut candidates: Vec<&Stack> = self.assembly.stacks().iter().map(Arc::as_ref).collect();
        candidates.retain(|other| {
            may_match(&self.stack.account, &other.account)
                && may_match(&self.stack.region, &other.region)
        });
        // Each stage may have its own version of the macro.
        candidates.sort_by_key(|other| other.directory != self.stack.directory);
        for stack in candidates {
            let evaluator = self.target.evaluator(stack.template()?, &stack.parameters);
            if let Some((_, id)) =
                macro_resources(&evaluator).into_iter().find(|(own, _)| own == name)
            {
                return Ok(Some((stack, id)));
            }
        }
        Ok(None)
    }

    /// CloudFormation calls a macro and reads a snippet as the user, and the bootstrap roles
    /// may do neither.
    async fn own_clients(&self) -> Result<Clients> {
        let aws = &self.toolkit.aws;
        let environment =
            aws.environment(self.target.account.as_deref(), Some(&self.target.region));
        Ok(aws.clients(&environment.await?, None).await?)
    }

    /// The processed template of `stack`, read from a change set that is deleted again.
    async fn process(&self, stack: Arc<Stack>) -> Result<Value> {
        let deployer = self.toolkit.deployer(self.toolkit.publishing());
        let request = kumiki_deploy::Request {
            role_arn: self.toolkit.project.role_arn.clone(),
            // The transforms that ran here before this one saw no deployed value either.
            previous_parameters: false,
            ..Default::default()
        };
        let preview = async {
            let mut plan = deployer.plan(&stack, &request).await?;
            deployer.preview(&mut plan, &request).await
        };
        let preview = self.toolkit.guarded(&deployer, preview).await?;
        preview.processed.map(Arc::unwrap_or_clone).context("the template has no resources")
    }

    fn accept_local(&self, name: &str, processed: Processed) -> Value {
        if !processed.output.is_empty() {
            tracing::debug!("Macro {name} logged:\n{}", processed.output.trim_end());
        }
        if self.target.account.is_none()
            && !self.warned_of_account.get()
            && processed.fragment.to_string().contains(STAND_IN_ACCOUNT)
        {
            self.warned_of_account.set(true);
            self.toolkit.notice(Notice::StandInAccount(STAND_IN_ACCOUNT));
        }
        processed.fragment
    }
}

impl Resolver for Sources<'_> {
    type Error = anyhow::Error;

    async fn run_macro(&self, request: &Request) -> Result<Value> {
        let limit = self.request.macro_timeout;
        let account = self.target.account.as_deref().unwrap_or(STAND_IN_ACCOUNT);
        let event = || request.event(account, &self.target.region);
        let processed = match &*self.runner(&request.name).await? {
            Runner::Command(line) => {
                run_command(
                    &self.toolkit.project.folder,
                    line,
                    request,
                    &event(),
                    limit.unwrap_or(COMMAND_TIMEOUT),
                )
                .await?
            }
            Runner::Handler(handler) => {
                handler.run(&self.toolkit.project.folder, request, &event(), limit).await?
            }
            Runner::Deployed(found) => return Ok(found.run(request, limit).await?),
        };
        Ok(self.accept_local(&request.name, processed))
    }

    async fn read_snippet(&self, bucket: &str, key: &str) -> Result<String> {
        // An asset's key is the hash of its content, so the local copy is what would be uploaded.
        if let Some(file) = find_asset(self.stack.asset_manifests()?, key) {
            return Ok(kumiki_platform::read_text(&file)?);
        }
        let download = async { download(&self.own_clients().await?, bucket, key).await };
        download.await.with_context(|| format!("cannot read the snippet s3://{bucket}/{key}"))
    }

    async fn run_hosted(&self, template: Value) -> Result<Value> {
        let name = template["Transform"].as_str().unwrap_or_default().to_owned();
        self.toolkit.notice(Notice::HostedTransform(&name));
        let mut stack = Stack::clone(self.stack).with_template(template);
        stack.account.clone_from(&self.target.account);
        stack.parameters.clone_from(self.parameters);
        let processed = Box::pin(self.process(Arc::new(stack))).await;
        processed.with_context(|| format!("the transform {name} could not be applied"))
    }
}

async fn download(clients: &Clients, bucket: &str, key: &str) -> Result<String> {
    let request = clients.s3().get_object().bucket(clients.environment().fill(bucket)).key(key);
    let object = request.send().await.map_err(AwsError::from)?;
    if object.content_length().is_some_and(|length| length > MAX_BYTES as i64) {
        bail!("it is larger than the limit of {} MiB", MAX_BYTES >> 20);
    }
    String::from_utf8(object.body.collect().await?.to_vec()).map_err(|_| anyhow!("it is not UTF-8"))
}
