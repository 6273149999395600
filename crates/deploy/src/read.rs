//! Reading both sides of a plan, down through nested stacks.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};

use futures_util::future::{BoxFuture, try_join_all};
use kumiki_assembly::{ConstructPaths, NestedTemplates, Stack};
use kumiki_aws::AwsError;
use kumiki_aws::stacks::{self, Description, Stage};
use kumiki_diff::{Kinship, Origin, RollbackTriggers, StackState};
use kumiki_template::table::NESTED_STACK;
use kumiki_template::{entries, is_content_addressed};
use serde_json::Value;

use crate::deployer::lock;
use crate::plain::keep_unstated;
use crate::plan::Found;
use crate::swap::Files;
use crate::{Deployer, Error, Plan, Request, Target};

impl Deployer {
    /// Reads the deployed stack and compares it with the app's. Changes nothing.
    pub async fn plan(&self, stack: &Arc<Stack>, request: &Request) -> Result<Plan, Error> {
        match &request.hotswap {
            Some(options) => Ok(self.plan_hotswap(stack, request, options).await?.0),
            None => self.read_plan(&self.target(stack, request.access).await?, request).await,
        }
    }

    /// The plan of a full deployment, once nothing is running on the stack.
    pub async fn plan_at_rest(&self, stack: &Arc<Stack>, request: &Request) -> Result<Plan, Error> {
        self.plan_idle(&self.target(stack, request.access).await?, request).await
    }

    /// The plan of a full deployment.
    pub(crate) async fn read_plan(
        &self,
        target: &Target,
        request: &Request,
    ) -> Result<Plan, Error> {
        let Target { stack, environment, clients, .. } = target;
        let (mut stack, mut wanted) = (stack.clone(), self.wanted(target, request).await?);
        let stage = if request.processed { Stage::Processed } else { Stage::Original };
        let (description, template) =
            tokio::join!(target.describe(), stacks::template(clients, &stack.name, None, stage));

        let mut found = Found { description: description?, ..Found::default() };
        if let Some(deployed) = found.description.as_ref().filter(|it| it.status.is_established()) {
            let files = Files::of(&stack, environment);
            // A swap may be in any nested stack, whatever its URL says.
            let reads_all = request.hotswap.is_some() || files.exist();
            let reader = NestedReader::new(target, stage);
            let state = reader.read(&deployed.id, template?, Some(&wanted).filter(|_| !reads_all));
            let StackState { template, nested, .. } = state.await?;
            let state = StackState { template, nested, ..settings(deployed) };
            // A stack that has the same name may be another app's.
            if Kinship::of(&state.template, &wanted.template).is_mostly_shared() {
                self.note_own(&deployed.id, &stack);
            }
            found.record = files.load(deployed, &state);
            found.nested_ids = lock(&reader.ids).clone();
            found.state = Some(state);
            if stack.is_plain {
                keep_unstated(Arc::make_mut(&mut stack), &mut wanted, deployed, request);
            }
        }
        Ok(Plan::new(stack, environment.clone(), found, wanted, request))
    }

    /// Like [`Self::read_plan`], once nothing is running on the stack.
    pub(crate) async fn plan_idle(
        &self,
        target: &Target,
        request: &Request,
    ) -> Result<Plan, Error> {
        loop {
            let plan = self.read_plan(target, request).await?;
            if !plan.deployed.as_ref().is_some_and(|deployed| deployed.status.is_busy()) {
                return Ok(plan);
            }
            self.wait_until_idle(target, plan.deployed).await?;
        }
    }

    async fn wanted(&self, target: &Target, request: &Request) -> Result<StackState, Error> {
        let stack = &target.stack;
        let templates = local_templates(stack)?;

        let mut parameters: BTreeMap<_, _> = request.parameters_of(stack).into_iter().collect();
        let legacy = self.publisher.legacy_parameters(stack, &target.environment);
        parameters.extend(legacy.await?);
        parameters.retain(|name, _| templates.template["Parameters"].get(name).is_some());

        Ok(StackState {
            parameters,
            tags: Some(request.tags_of(stack).clone().into_iter().collect()),
            termination_protection: Some(stack.termination_protection),
            notification_arns: request.topics_of(stack),
            rollback_triggers: request.rollback_triggers.clone(),
            ..templates
        })
    }
}

/// All of a deployed stack's side of the comparison but its templates.
pub(crate) fn settings(stack: &Description) -> StackState {
    StackState {
        parameters: stack.parameters.given.clone(),
        resolved_parameters: stack.parameters.resolved.clone(),
        tags: Some(stack.tags.clone()),
        termination_protection: Some(stack.termination_protection),
        notification_arns: Some(stack.notification_arns.clone()),
        rollback_triggers: Some(RollbackTriggers {
            alarm_arns: stack.rollback_alarm_arns.clone(),
            monitoring_minutes: stack.monitoring_minutes,
        }),
        ..StackState::default()
    }
}

/// The stack's templates as the app wrote them, with each resource's construct.
pub fn local_templates(stack: &Stack) -> Result<StackState, Error> {
    let template = Arc::new(stack.template()?.clone());
    Ok(local(template, stack.nested_templates()?, Some(stack.construct_paths()?)))
}

fn local(
    template: Arc<Value>,
    nested: &NestedTemplates,
    paths: Option<&ConstructPaths>,
) -> StackState {
    let nested = nested.iter().map(|(logical_id, child)| {
        let paths = paths.and_then(|paths| paths.nested(logical_id));
        (logical_id.clone(), local(child.template.clone(), &child.nested, paths))
    });
    let origins =
        paths.into_iter().flat_map(ConstructPaths::iter).map(|(logical_id, construct)| {
            let origin = Origin { path: construct.path.clone(), source: construct.source.clone() };
            (logical_id.to_owned(), origin)
        });
    StackState { origins: origins.collect(), nested: nested.collect(), ..StackState::new(template) }
}

pub(crate) fn has_transforms(state: &StackState) -> bool {
    !kumiki_template::transforms(&state.template).is_empty()
        || state.nested.values().any(has_transforms)
}

/// Reads the templates of a deployed stack's nested stacks.
pub(crate) struct NestedReader<'a> {
    target: &'a Target,
    stage: Stage,
    /// The ARN of each that was read, by the logical ids that lead to it.
    ids: Mutex<HashMap<Vec<String>, String>>,
}

impl<'a> NestedReader<'a> {
    pub fn new(target: &'a Target, stage: Stage) -> Self {
        Self { target, stage, ids: Mutex::default() }
    }

    /// A deployed template together with those of its nested stacks that may differ from `wanted`.
    pub async fn read(
        &self,
        stack_id: &str,
        template: Value,
        wanted: Option<&StackState>,
    ) -> Result<StackState, AwsError> {
        self.below(&[], stack_id, template, wanted).await
    }

    fn below<'b>(
        &'b self,
        nesting: &'b [String],
        stack_id: &'b str,
        template: Value,
        wanted: Option<&'b StackState>,
    ) -> BoxFuture<'b, Result<StackState, AwsError>> {
        Box::pin(async move {
            let mut reads = Vec::new();
            for (logical_id, resource) in entries(&template["Resources"]) {
                if resource["Type"] != NESTED_STACK {
                    continue;
                }
                let url = &resource["Properties"]["TemplateURL"];
                let wanted_url = wanted
                    .map(|it| &it.template["Resources"][logical_id]["Properties"]["TemplateURL"]);
                let child = wanted.and_then(|wanted| wanted.nested.get(logical_id));
                let settled = wanted_url == Some(url) && is_content_addressed(&url.to_string());
                if !settled || (self.stage == Stage::Processed && child.is_some_and(has_transforms))
                {
                    reads.push(self.one(nesting, stack_id, logical_id, child));
                }
            }
            let nested = try_join_all(reads).await?.into_iter().flatten().collect();
            Ok(StackState { nested, ..StackState::new(template) })
        })
    }

    /// `None` when the nested stack was never created, as under a false condition, or may not be
    /// looked for. The diff counts such a stack as unreadable.
    async fn one(
        &self,
        nesting: &[String],
        parent_id: &str,
        logical_id: &str,
        wanted: Option<&StackState>,
    ) -> Result<Option<(String, StackState)>, AwsError> {
        let found = self.target.read_widely(|clients| async move {
            stacks::physical_id(&clients, parent_id, logical_id).await
        });
        let id = match found.await {
            Err(error) if error.is_access_denied() => None,
            found => found?,
        };
        let Some(id) = id else { return Ok(None) };
        let template = stacks::template(&self.target.clients, &id, None, self.stage).await?;
        let nesting = [nesting, &[logical_id.to_owned()]].concat();
        let state = self.below(&nesting, &id, template, wanted).await?;
        lock(&self.ids).insert(nesting, id);
        Ok(Some((logical_id.to_owned(), state)))
    }
}
