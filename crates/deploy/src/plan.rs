//! The one comparison that serves the diff, the approval and the decision to skip a stack.
//!
//! A plan is plain data: [`Deployer::plan`](crate::Deployer::plan) does the reading.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use kumiki_assembly::Stack;
use kumiki_aws::Environment;
use kumiki_aws::stacks::{Description, Parameters};
use kumiki_diff::{Action, Kinship, Options, StackDiff, StackState, compare};
use kumiki_template::{Evaluator, entries};

use crate::swap::{self, Hotswap, Record, Swap};
use crate::{Error, Method, Request};

/// What is deployed, what is wanted, and every change that leads from the one to the other.
#[derive(Clone)]
pub struct Plan {
    pub stack: Arc<Stack>,
    pub environment: Environment,
    /// Whatever has the stack's name in AWS, even a failed creation.
    pub deployed: Option<Description>,
    /// The deployed side of the comparison; `None` when a deploy creates the stack.
    pub before: Option<StackState>,
    pub wanted: StackState,
    pub options: Options,
    /// What CloudFormation would change. [`Self::changes`] has all that a deploy does.
    pub diff: StackDiff,
    /// Set when the stack is to be hotswapped, in place of any work of CloudFormation's.
    pub hotswap: Option<Hotswap>,
    /// The earlier hotswaps that CloudFormation would leave in place.
    pub undo: Vec<Swap>,
    pub(crate) record: Record,
    /// The ARN of each nested stack that was read, by the logical ids that lead to it.
    pub(crate) nested_ids: HashMap<Vec<String>, String>,
    /// What changes where a hotswap is overwritten, by CloudFormation or by its undoing.
    overwritten: StackDiff,
}

/// A stack as it was read.
#[derive(Default)]
pub(crate) struct Found {
    pub description: Option<Description>,
    /// `None` unless the stack has resources to update.
    pub state: Option<StackState>,
    pub nested_ids: HashMap<Vec<String>, String>,
    pub record: Record,
}

impl Plan {
    pub(crate) fn new(
        stack: Arc<Stack>,
        environment: Environment,
        found: Found,
        wanted: StackState,
        request: &Request,
    ) -> Self {
        let Found { description: deployed, state: before, nested_ids, mut record } = found;
        // An import changes no resource that is in the stack already.
        if !request.imports.is_empty() {
            record = Record::default();
        }
        let options = options(&stack, &environment, deployed.as_ref(), request);
        let (diff, hotswap, undo, overwritten) = Default::default();
        let mut plan = Self {
            stack,
            environment,
            deployed,
            before,
            wanted,
            options,
            diff,
            hotswap,
            undo,
            record,
            nested_ids,
            overwritten,
        };
        plan.compare();
        plan
    }

    /// Works out the changes afresh from the two sides.
    pub(crate) fn compare(&mut self) {
        self.compare_templates();
        let Some(before) = self.before.as_ref().filter(|_| !self.record.is_empty()) else { return };
        self.undo = swap::to_undo(&self.record, before, &self.wanted);
        let addresses = self.record.iter().map(|(address, _)| address.clone()).collect();
        let live = self.record.over(before);
        self.overwritten =
            swap::effect(&live, &self.wanted, &addresses, &self.options).overwriting_hotswaps();
    }

    pub(crate) fn compare_templates(&mut self) {
        let mut diff = compare(self.before.as_ref(), &self.wanted, &self.options);
        diff.inherit(&self.diff);
        // An app names its stacks with care, but many projects have a `template.yaml`.
        let before =
            self.before.as_ref().filter(|_| self.stack.is_plain && diff.action == Action::Update);
        diff.is_takeover = before.is_some_and(|before| {
            Kinship::of(&before.template, &self.wanted.template).is_other_project()
        });
        self.diff = diff;
    }

    /// Keeps what the other stacks showed of an earlier plan for this one.
    pub(crate) fn following(mut self, earlier: &Self) -> Self {
        self.diff.inherit(&earlier.diff);
        self
    }

    /// Makes this the plan of a hotswap.
    pub(crate) fn choose(&mut self, mut hotswap: Hotswap) {
        if let Some(before) = &self.before {
            let addresses: HashSet<_> = hotswap.swaps.iter().flat_map(Swap::addresses).collect();
            let from =
                |state: &StackState| swap::effect(state, &self.wanted, &addresses, &self.options);
            hotswap.diff = from(&self.record.over(before));
            // Small steps must not add up to what a full deployment would have to ask about.
            if !self.record.is_empty() {
                hotswap.diff.absorb(&from(before));
            }
        }
        self.hotswap = Some(hotswap);
    }

    /// All that carrying out this plan changes. The report shows this, and the gate judges it.
    pub fn changes(&self) -> Cow<'_, StackDiff> {
        match &self.hotswap {
            Some(hotswap) => Cow::Borrowed(&hotswap.diff),
            None if !self.overwritten.has_changes() => Cow::Borrowed(&self.diff),
            None => {
                let mut all = self.diff.clone();
                all.absorb(&self.overwritten);
                Cow::Owned(all)
            }
        }
    }

    /// Whether the app's template, with its assets and parameters, is what CloudFormation will get.
    pub(crate) fn is_submitted(&self, request: &Request) -> bool {
        self.hotswap.is_none()
            && request.method != Method::Execute
            && matches!(self.diff.action, Action::Create | Action::Update)
    }

    /// Whether CloudFormation is known to have nothing to do.
    pub fn needs_no_update(&self) -> bool {
        self.diff.is_empty() || self.diff.only_protection_changes()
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

    /// The values that a deploy gives the parameters. Any other has its default.
    pub(crate) fn parameters(&self) -> Parameters {
        let values = self.wanted.parameters.iter().chain(self.kept_parameters());
        let mut given: BTreeMap<_, _> =
            values.map(|(name, it)| (name.clone(), it.clone())).collect();
        for (name, declaration) in entries(&self.wanted.template["Parameters"]) {
            if let Some(default) = kumiki_template::scalar_text(&declaration["Default"]) {
                given.entry(name.clone()).or_insert(default);
            }
        }
        let parameters = Parameters { given, ..Parameters::default() };
        match &self.deployed {
            Some(deployed) => parameters.resolved_as(&deployed.parameters),
            None => parameters,
        }
    }

    /// Fails unless every parameter is given, kept or has a default.
    pub(crate) fn check_parameters(&self) -> Result<(), Error> {
        let kept: Vec<_> = self.kept_parameters().map(|(name, _)| name).collect();
        let missing: Vec<String> = entries(&self.wanted.template["Parameters"])
            .iter()
            .filter(|(_, declaration)| declaration.get("Type").is_some())
            .filter(|(_, declaration)| declaration.get("Default").is_none())
            .filter(|(name, _)| !self.wanted.parameters.contains_key(*name) && !kept.contains(name))
            .map(|(name, _)| name.clone())
            .collect();
        if missing.is_empty() { Ok(()) } else { Err(Error::MissingParameters(missing)) }
    }

    /// Evaluates the wanted template as far as that can be done before a deploy.
    pub(crate) fn evaluator(&self) -> Evaluator<'_> {
        let mut values = self.parameters().given;
        values.retain(|_, value| value != Parameters::HIDDEN);
        let mut evaluator = Evaluator::new(&self.wanted.template).with_parameters(&values);
        for (name, value) in &self.options.pseudo_parameters {
            evaluator.set_ref(name, value.as_str());
        }
        evaluator
    }
}

fn options(
    stack: &Stack,
    environment: &Environment,
    deployed: Option<&Description>,
    request: &Request,
) -> Options {
    let pseudo_parameters = [
        ("AWS::AccountId", &*environment.account),
        ("AWS::Region", &environment.region),
        ("AWS::Partition", &environment.partition),
        ("AWS::URLSuffix", environment.url_suffix()),
        ("AWS::StackName", &stack.name),
    ];
    // In these states the template that CloudFormation reports is not what the resources have.
    let unsettled = deployed
        .map(|deployed| &deployed.status)
        .filter(|status| status.is_established() && (status.is_busy() || status.is_failed()))
        .map(|status| format!("the stack is in the state {status}"));
    Options {
        previous_parameters: request.previous_parameters,
        import_existing: request.import_existing_resources,
        pseudo_parameters: pseudo_parameters.map(|(name, it)| (name.into(), it.into())).into(),
        doubts: unsettled.into_iter().collect(),
        ..Options::default()
    }
}
