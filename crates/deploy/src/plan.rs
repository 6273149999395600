//! The one comparison that serves the diff, the approval and the decision to skip a stack.

use std::collections::BTreeMap;
use std::sync::Arc;

use kumiki_assembly::Stack;
use kumiki_diff::{Options, StackDiff, StackState, compare};
use kumiki_template::Evaluator;
use tokio::time::Instant;

use crate::templates::{local_templates, section};
use crate::{Deployed, Deployer, Error, Request, Target};

/// What is deployed, what is wanted, and what differs.
#[derive(Clone)]
pub struct Plan {
    pub target: Target,
    /// Whatever has the stack's name in AWS, even a failed creation.
    pub deployed: Option<Deployed>,
    /// The deployed side of the comparison; `None` when a deploy creates the stack.
    pub before: Option<StackState>,
    pub wanted: StackState,
    pub options: Options,
    pub diff: StackDiff,
    pub(crate) read_at: Instant,
}

impl Deployer {
    /// Reads the deployed stack and compares it with the app's. Changes nothing.
    pub async fn plan(&self, stack: &Arc<Stack>, request: &Request) -> Result<Plan, Error> {
        let target = self.target(stack, request.access).await?;
        self.plan_target(target, request).await
    }

    pub(crate) async fn plan_target(
        &self,
        target: Target,
        request: &Request,
    ) -> Result<Plan, Error> {
        let wanted = self.wanted(&target, request).await?;
        let (deployed, template) = tokio::join!(
            target.describe(),
            target.read_template(&target.stack.name, None, request.processed)
        );
        let deployed = deployed?;
        let before = match deployed.as_ref().filter(|deployed| deployed.is_established()) {
            None => None,
            Some(deployed) => {
                let state =
                    target.with_nested(&deployed.id, template?, Some(&wanted), request.processed);
                let StackState { template, nested, .. } = state.await?;
                Some(StackState { template, nested, ..deployed.settings.clone() })
            }
        };
        let options = options(&target, deployed.as_ref(), request);
        let diff = compare(before.as_ref(), &wanted, &options);
        Ok(Plan { target, deployed, before, wanted, options, diff, read_at: Instant::now() })
    }

    async fn wanted(&self, target: &Target, request: &Request) -> Result<StackState, Error> {
        let stack = &target.stack;
        let templates = local_templates(stack)?;

        let mut parameters: BTreeMap<_, _> = request.parameters_of(stack).into_iter().collect();
        let legacy = self.publisher.legacy_parameters(stack, &target.environment);
        parameters.extend(legacy.await?);
        parameters.retain(|name, _| templates.template["Parameters"].get(name).is_some());

        let topics = [&request.notification_arns, &stack.notification_arns];
        Ok(StackState {
            parameters,
            tags: Some(request.tags_of(stack).clone().into_iter().collect()),
            termination_protection: Some(stack.termination_protection),
            notification_arns: topics.into_iter().flatten().cloned().reduce(|mut all, more| {
                let more: Vec<_> = more.into_iter().filter(|arn| !all.contains(arn)).collect();
                all.extend(more);
                all
            }),
            rollback_triggers: request.rollback_triggers.clone(),
            ..templates
        })
    }
}

fn options(target: &Target, deployed: Option<&Deployed>, request: &Request) -> Options {
    let environment = &target.environment;
    let pseudo_parameters = [
        ("AWS::AccountId", &*environment.account),
        ("AWS::Region", &environment.region),
        ("AWS::Partition", &environment.partition),
        ("AWS::URLSuffix", environment.url_suffix()),
        ("AWS::StackName", &target.stack.name),
    ];
    // In these states the template that CloudFormation reports is not what the resources have.
    let unsettled = deployed
        .filter(|it| it.is_established() && (it.status.is_busy() || it.status.is_failed()))
        .map(|it| format!("the stack is in the state {}", it.status));
    Options {
        previous_parameters: request.previous_parameters,
        pseudo_parameters: pseudo_parameters.map(|(name, it)| (name.into(), it.into())).into(),
        doubts: unsettled.into_iter().collect(),
        ..Options::default()
    }
}

impl Plan {
    pub fn stack(&self) -> &Arc<Stack> {
        &self.target.stack
    }

    /// The declared parameters that are not given and keep their deployed values.
    pub(crate) fn kept_parameters(&self) -> impl Iterator<Item = (&String, &String)> {
        let deployed = self.before.iter().flat_map(|before| &before.parameters);
        deployed.filter(|(name, _)| {
            self.options.previous_parameters
                && !self.wanted.parameters.contains_key(*name)
                && self.wanted.template["Parameters"].get(name).is_some()
        })
    }

    /// Fails unless every parameter is given, kept or has a default.
    pub(crate) fn check_parameters(&self) -> Result<(), Error> {
        let kept: Vec<_> = self.kept_parameters().map(|(name, _)| name).collect();
        let missing: Vec<String> = section(&self.wanted.template, "Parameters")
            .filter(|(_, declaration)| declaration.get("Type").is_some())
            .filter(|(_, declaration)| declaration.get("Default").is_none())
            .filter(|(name, _)| !self.wanted.parameters.contains_key(*name) && !kept.contains(name))
            .map(|(name, _)| name.clone())
            .collect();
        if missing.is_empty() { Ok(()) } else { Err(Error::MissingParameters(missing)) }
    }

    /// Evaluates the wanted template as far as that can be done before a deploy.
    pub(crate) fn evaluator(&self) -> Evaluator<'_> {
        let values = self.wanted.parameters.iter().chain(self.kept_parameters());
        let mut evaluator = Evaluator::new(&self.wanted.template)
            .with_parameters(values.map(|(name, value)| (name.as_str(), value.as_str())))
            .with_defaults();
        for (name, value) in &self.options.pseudo_parameters {
            evaluator.set_ref(name, value.as_str());
        }
        evaluator
    }
}
