//! API keys, and the plans that limit their use.

use std::cell::RefCell;
use std::rc::Rc;

use super::{MethodRef, RestStageRef};
use crate::author::{handles, setters};
use crate::cfn::apigateway::{self as cfn, api_key::StageKey, usage_plan};
use crate::iam::Principal;
use crate::properties::{Properties, named_values, properties, unless_empty};
use crate::{Construct, Existing, Expr, Scope, SecretValue};

const KEY_IDS_IGNORE_ORDER: &str = "@aws-cdk/aws-apigateway:usagePlanKeyOrderInsensitiveId";
const PLAN_KEY: &str = "UsagePlanKeyResource";
const KEY_ACTIONS: [&str; 5] = [
    "apigateway:GET",
    "apigateway:POST",
    "apigateway:PUT",
    "apigateway:PATCH",
    "apigateway:DELETE",
];

named_values! {
    /// The time that a quota is for.
    pub enum Period {
        /// A day.
        Day = "DAY",
        /// A week.
        Week = "WEEK",
        /// A month.
        Month = "MONTH",
    }
}

/// An API key, which identifies a client. It gives access to a method only once it is added to a
/// [`UsagePlan`].
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct ApiKey {
    properties: Properties<cfn::ApiKey>,
    stages: Vec<StageKey>,
}

impl ApiKey {
    /// A new key, whose value API Gateway generates.
    pub fn new() -> Self {
        Self::default()
    }

    /// The key with this id, which exists outside the app.
    pub fn existing(id: impl Into<Expr<String>>) -> Existing<ApiKeyRef> {
        let id: Expr<String> = id.into();
        Existing::new(move |scope| ApiKeyRef { scope: scope.clone(), id: id.clone() })
    }

    properties! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>> => name;
        /// Its description.
        description: Into<Expr<String>> => description;
        /// What clients send.
        value: SecretValue => value, |_| value.unsafe_unwrap();
        /// Whether it is enabled; true by default.
        enabled: bool => enabled;
        /// Its owner's id in AWS Marketplace.
        customer_id: Into<Expr<String>> => customer_id;
    }

    /// Associates it with a stage.
    pub fn stage(mut self, stage: &RestStageRef) -> Self {
        self.stages.push(StageKey::new().rest_api_id(&stage.api_id).stage_name(stage.name()));
        self
    }
}

impl Construct for ApiKey {
    type Ref = ApiKeyRef;

    fn build(self, scope: &Scope) -> ApiKeyRef {
        let key = cfn::ApiKey::new().enabled(true).stage_keys(unless_empty(self.stages));
        let id = scope.part("Resource", self.properties.apply(key, scope)).reference();
        ApiKeyRef { scope: scope.clone(), id }
    }
}

/// A handle to an API key.
#[derive(Clone, Debug)]
pub struct ApiKeyRef {
    scope: Scope,
    id: Expr<String>,
}

impl ApiKeyRef {
    /// Its id in API Gateway, which is not its value.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        let (partition, region) = (self.partition(), self.region());
        format!("arn:{partition}:apigateway:{region}::/apikeys/{}", self.id).into()
    }

    /// Allows reading it, value included.
    pub fn grant_read(&self, grantee: impl Into<Principal>) {
        self.grant(&grantee.into(), &KEY_ACTIONS[..1]);
    }

    /// Allows changing and deleting it.
    pub fn grant_write(&self, grantee: impl Into<Principal>) {
        self.grant(&grantee.into(), &KEY_ACTIONS[1..]);
    }

    /// Allows reading, changing and deleting it.
    pub fn grant_read_write(&self, grantee: impl Into<Principal>) {
        self.grant(&grantee.into(), &KEY_ACTIONS);
    }

    fn grant(&self, grantee: &Principal, actions: &[&str]) {
        if !grantee.allow(actions, [self.arn()]) {
            self.error("only a role, a user, a group or a function can be granted an API key");
        }
    }
}

/// A usage plan: the stages that its API keys may call, with throttling limits and a quota.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct UsagePlan {
    properties: Properties<cfn::UsagePlan>,
    stages: Vec<RestStageRef>,
    methods: Vec<(MethodRef, usage_plan::ThrottleSettings)>,
    quota: Option<(u32, Period)>,
    quota_offset: Option<u32>,
    rate_limit: Option<f64>,
    burst_limit: Option<u32>,
}

impl UsagePlan {
    /// A plan with no stages, keys or limits yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The plan with this id, which exists outside the app. Keys can be added to it.
    pub fn existing(id: impl Into<Expr<String>>) -> Existing<UsagePlanRef> {
        let id: Expr<String> = id.into();
        Existing::new(move |scope| UsagePlanRef {
            scope: scope.clone(),
            id: id.clone(),
            stages: None,
        })
    }

    properties! {
        /// Its name.
        name: Into<Expr<String>> => usage_plan_name;
        /// Its description.
        description: Into<Expr<String>> => description;
    }

    setters! {
        /// The steady-state throttling limit of each key, in requests per second.
        rate_limit: f64;
        /// The throttling burst limit of each key, in requests.
        burst_limit: u32;
        /// How many requests are taken off the [`quota`](Self::quota) of the first period.
        quota_offset: u32;
    }

    /// How many requests each key may make in a period.
    pub fn quota(self, requests: u32, period: Period) -> Self {
        Self { quota: Some((requests, period)), ..self }
    }

    /// Lets its keys call this stage.
    pub fn stage(mut self, stage: &RestStageRef) -> Self {
        self.stages.push(stage.clone());
        self
    }

    /// Gives one method limits of its own, on each of the plan's stages of the method's API.
    pub fn throttle_method(
        mut self,
        method: &MethodRef,
        rate_limit: f64,
        burst_limit: u32,
    ) -> Self {
        let limits = usage_plan::ThrottleSettings::new().rate_limit(rate_limit);
        self.methods.push((method.clone(), limits.burst_limit(burst_limit)));
        self
    }
}

impl Construct for UsagePlan {
    type Ref = UsagePlanRef;

    fn build(self, scope: &Scope) -> UsagePlanRef {
        if self.quota_offset.is_some() && self.quota.is_none() {
            scope.error("`quota_offset` needs a `quota`");
        }
        let quota = self.quota.map(|(limit, period)| {
            usage_plan::QuotaSettings::new().limit(limit).period(period).offset(self.quota_offset)
        });
        let throttle = (self.rate_limit.is_some() || self.burst_limit.is_some()).then(|| {
            usage_plan::ThrottleSettings::new()
                .rate_limit(self.rate_limit)
                .burst_limit(self.burst_limit)
        });
        let plan = cfn::UsagePlan::new().quota(quota).throttle(throttle);
        let id = scope.part("Resource", self.properties.apply(plan, scope)).reference();
        let stages = Rc::new(Stages { all: RefCell::default(), methods: self.methods });
        let plan = UsagePlanRef { scope: scope.clone(), id, stages: Some(stages.clone()) };
        self.stages.iter().for_each(|stage| plan.add_stage(stage));
        scope.validate(move |scope| stages.check(scope));
        plan
    }
}

#[derive(Debug)]
struct Stages {
    all: RefCell<Vec<RestStageRef>>,
    methods: Vec<(MethodRef, usage_plan::ThrottleSettings)>,
}

impl Stages {
    fn describe(&self, stage: &RestStageRef) -> usage_plan::ApiStage {
        let own = self.methods.iter().filter(|(method, _)| serves(stage, method));
        let limits = own.map(|(it, limits)| (format!("{}/{}", it.path, it.verb), limits.clone()));
        let entry = usage_plan::ApiStage::new().api_id(&stage.api_id).stage(stage.name());
        entry.throttle(limits.collect::<Vec<_>>())
    }

    fn check(&self, scope: &Scope) {
        for (method, _) in &self.methods {
            if !self.all.borrow().iter().any(|stage| serves(stage, method)) {
                scope.error(format!("the plan has no stage of the API of {}", Scope::path(method)));
            }
        }
    }
}

fn serves(stage: &RestStageRef, method: &MethodRef) -> bool {
    stage.api.node() == method.api.scope.node()
}

/// A handle to a usage plan.
#[derive(Clone, Debug)]
pub struct UsagePlanRef {
    scope: Scope,
    id: Expr<String>,
    stages: Option<Rc<Stages>>,
}

impl UsagePlanRef {
    /// Its id in API Gateway.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// Lets its keys call this stage too.
    pub fn add_stage(&self, stage: &RestStageRef) {
        let Some(stages) = &self.stages else {
            return self.error("the stages of an existing plan cannot be changed");
        };
        stages.all.borrow_mut().push(stage.clone());
        let all: Vec<_> = stages.all.borrow().iter().map(|stage| stages.describe(stage)).collect();
        self.resource().set_property("ApiStages", all);
    }

    /// Puts a key on the plan.
    #[track_caller]
    pub fn add_key(&self, key: &ApiKeyRef) -> cfn::UsagePlanKeyRef {
        let by_order =
            self.context(KEY_IDS_IGNORE_ORDER).is_some() && !self.flag(KEY_IDS_IGNORE_ORDER);
        let id = match by_order && self.child(PLAN_KEY).is_none() {
            true => PLAN_KEY.into(),
            false => format!("{PLAN_KEY}:{}", key.unique_id()),
        };
        self.add(id, cfn::UsagePlanKey::new(key.id(), "API_KEY", self.id()))
    }
}

handles!(ApiKeyRef, UsagePlanRef);
