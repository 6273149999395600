//! What joins an action to its pipeline: its artifacts' names, its bucket and its role.

use super::action::{Action, Binding, Category, Settings};
use super::handle::{ActionState, Own};
use super::reach::{Access, Actor, Store, is_same};
use super::{Artifact, PipelineStageRef, group, is_not_turned_off, support};
use crate::author::Validate;
use crate::cfn::codepipeline::pipeline::{ActionDeclaration, ActionTypeId};
use crate::codebuild::minutes;
use crate::iam::{Principal, Role};
use crate::{Expr, Json, Scope};

const NARROW_TRUST: &str = "@aws-cdk/pipelines:reduceStageRoleTrustScope";
const NARROW_TRUST_ELSEWHERE: &str = "@aws-cdk/pipelines:reduceCrossAccountActionRoleTrustScope";

pub(super) fn run(stage: &PipelineStageRef, name: Expr<String>, action: Action) -> ActionState {
    let Action { mut settings, bind } = action;
    let scope = match name.as_literal() {
        Some(name) => group(stage, name),
        None => {
            let numbered = (2..).map(|number| format!("{}{number}", settings.provider));
            let mut ids = [settings.provider.clone()].into_iter().chain(numbered);
            stage.part_group(ids.find(|id| stage.child(id).is_none()).unwrap_or_default())
        }
    };
    scope.check_name(Some(&name), 1..=100, ".@_-");
    scope.check_name(settings.namespace.as_ref().map(Expr::from).as_ref(), 1..=100, "@_-");
    if stage.state.actions.borrow().iter().any(|other| Json::from(&other.name) == Json::from(&name))
    {
        stage.error(format!("it has two actions named {name:?}"));
    }
    name_artifacts(&mut settings, &format!("{}_{name}", stage.state.name));

    let kind = ActionTypeId::new(settings.category, settings.owner, &settings.provider, "1");
    let timeout = settings.timeout.map(|time| minutes(&scope, "the timeout", time, 5..=86_400));
    let mut declaration = ActionDeclaration::new(kind, &name)
        .run_order(scope.within("the run order", settings.run_order, 1..=999))
        .timeout_in_minutes(timeout);
    if let Some(own) = &stage.pipeline.own {
        let joining = Joining { own, stage, scope: &scope, name: &name, settings: &settings };
        let (store, region) = joining.store();
        let role = joining.role(&store);
        let arn = role.as_ref().map(|role| role.arn_for(&scope));
        arn.iter().for_each(|arn| _ = own.actor.principal.allow(&["sts:AssumeRole"], [arn]));
        let configuration = bind(&Binding {
            scope: &scope,
            name: &name,
            stage: &stage.state.name,
            pipeline: &stage.pipeline,
            settings: &settings,
            role: role.as_ref().unwrap_or(&own.actor),
            store: &store,
        });
        let configuration = Some(configuration).filter(|all| all.entries().next().is_some());
        declaration = declaration.configuration(configuration).region(region).role_arn(arn);
    }
    ActionState { scope, name, namespace: settings.namespace.clone().into(), settings, declaration }
}

fn name_artifacts(settings: &mut Settings, action: &str) {
    for list in [&mut settings.inputs, &mut settings.outputs] {
        for artifact in std::mem::take(list) {
            if !list.iter().any(|earlier: &Artifact| earlier.is(&artifact)) {
                list.push(artifact);
            }
        }
    }
    let unnamed: Vec<_> = settings.outputs.iter().filter(|it| it.name().is_none()).collect();
    for (index, artifact) in unnamed.iter().enumerate() {
        let number = if unnamed.len() == 1 { String::new() } else { format!("_{}", index + 1) };
        artifact.name_by_default(format!("Artifact_{action}{number}").replace(['@', '.'], ""));
    }
}

struct Joining<'a> {
    own: &'a Own,
    stage: &'a PipelineStageRef,
    scope: &'a Scope,
    name: &'a Expr<String>,
    settings: &'a Settings,
}

/// The account or region, if it is known not to be the pipeline's.
fn elsewhere(theirs: Option<&Expr<String>>, ours: &Expr<String>) -> Option<String> {
    theirs.filter(|theirs| !is_same(theirs, ours))?.as_literal().map(str::to_owned)
}

impl Joining<'_> {
    fn region(&self) -> Option<&Expr<String>> {
        let of_resource = self.settings.resource.as_ref().map(|place| &place.region);
        of_resource.or(self.settings.region.as_ref())
    }

    /// The bucket in the action's region, and the region if the action must name it.
    fn store(&self) -> (Store, Option<Expr<String>>) {
        let (own, pipeline) = (self.own, &self.stage.pipeline);
        let Some(region) = elsewhere(self.region(), &pipeline.region()) else {
            self.settings.region.iter().for_each(|_| own.write_stores(pipeline, true));
            return (own.store.clone(), self.settings.region.clone());
        };
        if self.settings.category == Category::Source {
            self.scope.error(format!("a source must be in the pipeline's region, not in {region}"));
        }
        let known = own.replicas.borrow().get(&region).cloned();
        let resource = self.settings.resource.as_ref();
        let add =
            || support::replica(pipeline, &region, resource, own.keys, own.shares_support_stacks);
        let Some(store) = known.or_else(add) else { return (own.store.clone(), None) };
        own.replicas.borrow_mut().insert(region.clone(), store.clone());
        own.write_stores(pipeline, true);
        pipeline.stack().depends_on(&store.bucket.stack());
        store.grant(&own.actor, Access::ReadWrite);
        (store, Some(region.into()))
    }

    /// The role that the pipeline assumes for the action, if any.
    fn role(&self, store: &Store) -> Option<Actor> {
        let (settings, pipeline) = (self.settings, &self.stage.pipeline);
        let target = settings.resource.as_ref().map(|place| &place.account);
        let target = target.or(settings.account.as_ref());
        let of_role = settings.role.as_ref().map(|role| &role.account);
        if let Some(account) = elsewhere(of_role.or(target), &pipeline.account())
            && store.bucket.encryption_key().is_none()
        {
            self.scope.error(format!(
                "it runs in the account {account}, which cannot read the artifacts; give the \
                 pipeline `cross_account_keys(true)`, or a bucket with a key"
            ));
        }
        if let Some(role) = &settings.role {
            if settings.owner != "AWS" {
                self.scope.error("only an action of AWS's own can have a role");
            }
            role.own().inspect(|role| pipeline.stack().depends_on(&role.stack()));
            return Some(role.clone());
        }
        let is_vague = |account: &Expr<String>| account.as_literal().is_none();
        if target.is_some_and(is_vague) && !is_vague(&pipeline.account()) {
            self.scope
                .error("the pipeline's stack has an account, so this needs a literal one too");
        }
        if let Some(account) = elsewhere(target, &pipeline.account()) {
            return self.role_in(&account);
        }
        if settings.owner != "AWS" || self.own.actions_use_own_role {
            return None;
        }
        let trusted = if is_not_turned_off(pipeline, NARROW_TRUST) {
            Principal::arn(self.own.role.arn())
        } else {
            Principal::account(pipeline.account())
        };
        Some(Actor::given(&self.scope.part("CodePipelineActionRole", Role::new(trusted))))
    }

    fn role_in(&self, account: &str) -> Option<Actor> {
        let pipeline = &self.stage.pipeline;
        let of_resource = self.settings.resource.as_ref().map(|place| place.scope.stack());
        let of_resource = of_resource.filter(|stack| stack.account().as_literal() == Some(account));
        let known = self.own.account_stacks.borrow().get(account).cloned();
        let region = self.region().and_then(Expr::as_literal);
        let stack =
            of_resource.or(known).or_else(|| support::account_stack(pipeline, account, region))?;
        self.own.account_stacks.borrow_mut().insert(account.to_owned(), stack.clone());
        pipeline.stack().depends_on(&stack);

        // The pipeline's role is not there yet when this one is created, so it can only be named
        // in a condition.
        let mut trusted = Principal::account(pipeline.account());
        if is_not_turned_off(pipeline, NARROW_TRUST_ELSEWHERE) {
            trusted = trusted.when("ArnEquals", "aws:PrincipalArn", self.own.actor.arn_for(&stack));
        }
        let id =
            format!("{}-{}-{}-ActionRole", pipeline.unique_id(), self.stage.state.name, self.name);
        Some(Actor::made(&stack.part(id, Role::new(trusted))))
    }
}
