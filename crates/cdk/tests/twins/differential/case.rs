//! One random app, built in Rust while the same app is written out in JavaScript.

use std::any::{Any, TypeId};
use std::cell::{Cell, RefCell};
use std::path::Path;

use fastrand::Rng;
use kumiki_cdk::iam::{Principal, RoleRef, Statement, UserRef};
use kumiki_cdk::kms::{Key, KeyRef};
use kumiki_cdk::lambda::FunctionRef;
use kumiki_cdk::{NestedStack, Output, Parameter, prelude::*};
use serde_json::json;

use super::choices::{Both, Draw, both, plain, spelt};
use crate::Context;

/// Each is on in half of the cases.
const FLAGS: &[&str] = &[
    "aws:cdk:enable-path-metadata",
    "@aws-cdk/aws-apigateway:authorizerChangeDeploymentLogicalId",
    "@aws-cdk/aws-apigateway:disableCloudWatchRole",
    "@aws-cdk/aws-apigateway:logGroupDestinationArnWithoutWildcard",
    "@aws-cdk/aws-apigateway:requestValidatorUniqueId",
    "@aws-cdk/aws-autoscaling:generateLaunchTemplateInsteadOfLaunchConfig",
    "@aws-cdk/aws-cloudfront:defaultFunctionRuntimeV2_0",
    "@aws-cdk/aws-cloudfront:defaultViewerProtocolPolicyRedirectToHttps",
    "@aws-cdk/aws-cloudwatch-actions:changeLambdaPermissionLogicalIdForLambdaAction",
    "@aws-cdk/aws-dynamodb:resourcePolicyPerReplica",
    "@aws-cdk/aws-ec2:bastionHostUseAmazonLinux2023ByDefault",
    "@aws-cdk/aws-ec2:ec2SumTImeoutEnabled",
    "@aws-cdk/aws-ec2:launchTemplateDefaultUserData",
    "@aws-cdk/aws-ec2:requirePrivateSubnetsForEgressOnlyInternetGateway",
    "@aws-cdk/aws-ec2:restrictDefaultSecurityGroup",
    "@aws-cdk/aws-ec2:uniqueImdsv2TemplateName",
    "@aws-cdk/aws-ecs-patterns:secGroupsDisablesImplicitOpenListener",
    "@aws-cdk/aws-ecs-patterns:uniqueTargetGroupId",
    "@aws-cdk/aws-ecs:disableExplicitDeploymentControllerForCircuitBreaker",
    "@aws-cdk/aws-ecs:reduceEc2FargateCloudWatchPermissions",
    "@aws-cdk/aws-ecs:removeDefaultDeploymentAlarm",
    "@aws-cdk/aws-ecs:removeEmptyLoadBalancers",
    "@aws-cdk/aws-efs:denyAnonymousAccess",
    "@aws-cdk/aws-efs:mountTargetOrderInsensitiveLogicalId",
    "@aws-cdk/aws-elasticloadbalancingV2:albDualstackWithoutPublicIpv4SecurityGroupRulesDefault",
    "@aws-cdk/aws-elasticloadbalancingv2:networkLoadBalancerWithSecurityGroupByDefault",
    "@aws-cdk/aws-elasticloadbalancingv2:usePostQuantumTlsPolicy",
    "@aws-cdk/aws-events:eventsTargetQueueSameAccount",
    "@aws-cdk/aws-iam:importedRoleStackSafeDefaultPolicyName",
    "@aws-cdk/aws-iam:importedUserAndGroupStackSafeDefaultPolicyName",
    "@aws-cdk/aws-iam:minimizePolicies",
    "@aws-cdk/aws-kms:aliasNameRef",
    "@aws-cdk/aws-kms:applyImportedAliasPermissionsToPrincipal",
    "@aws-cdk/aws-kms:reduceCrossAccountRegionPolicyScope",
    "@aws-cdk/aws-lambda:createNewPoliciesWithAddToRolePolicy",
    "@aws-cdk/aws-lambda:recognizeLayerVersion",
    "@aws-cdk/aws-lambda:useCdkManagedLogGroup",
    "@aws-cdk/aws-rds:auroraClusterChangeScopeOfInstanceParameterGroupWithEachParameters",
    "@aws-cdk/aws-rds:setCorrectValueForDatabaseInstanceReadReplicaInstanceResourceId",
    "@aws-cdk/aws-s3:createDefaultLoggingPolicy",
    "@aws-cdk/aws-s3:keepNotificationInImportedBucket",
    "@aws-cdk/aws-s3:publicAccessBlockedByDefault",
    "@aws-cdk/aws-s3:serverAccessLogsUseBucketPolicy",
    "@aws-cdk/aws-secretsmanager:useAttachedSecretResourcePolicyForSecretTargetAttachments",
    "@aws-cdk/aws-sns-subscriptions:restrictSqsDescryption",
    "@aws-cdk/core:enablePartitionLiterals",
    "@aws-cdk/core:explicitStackTags",
    "@aws-cdk/s3-notifications:addS3TrustKeyPolicyForSnsSubscriptions",
];

pub const ACCOUNT: &str = "111111111111";
const OTHER_ACCOUNT: &str = "222222222222";
/// The last must be opted in to, which changes the names of some service principals.
const REGIONS: [&str; 3] = ["us-east-1", "eu-west-2", "af-south-1"];

type Step = Box<dyn Fn(&Case) -> Box<dyn Any>>;

/// A function that adds a construct and gives its handle, or that acts and gives `()`.
pub struct Entry {
    pub name: &'static str,
    gives: TypeId,
    step: Step,
}

impl Entry {
    pub fn new<T: 'static>(name: &'static str, step: fn(&Case) -> T) -> Self {
        Self { name, gives: TypeId::of::<T>(), step: Box::new(move |case| Box::new(step(case))) }
    }
}

/// A case once our library has synthesized it.
pub struct Outcome {
    pub seed: u64,
    pub context: Context,
    pub script: String,
    pub entries: Vec<&'static str>,
    pub problems: Vec<String>,
}

pub struct Case<'a> {
    table: &'a [Entry],
    rng: RefCell<Rng>,
    script: RefCell<Vec<String>>,
    used: RefCell<Vec<&'static str>>,
    stacks: Vec<Both<Scope>>,
    /// Each is a `Both` of a handle.
    handles: RefCell<Vec<Box<dyn Any>>>,
    ids: Cell<usize>,
}

impl<'a> Case<'a> {
    pub fn run(seed: u64, table: &'a [Entry], outdir: &Path) -> Outcome {
        let mut rng = Rng::with_seed(seed);
        let mut context: Context =
            FLAGS.iter().filter(|_| rng.bool()).map(|key| (key.to_string(), json!(true))).collect();
        let strength = rng.choice(["strong", "weak"]);
        context.insert("@aws-cdk/core:defaultCrossStackReferences".into(), json!(strength));
        if rng.u8(..8) == 0 {
            context.insert("@aws-cdk/core:permissionsBoundary".into(), json!({ "name": "cap" }));
        }
        let app = crate::app_with(&context);
        let (script, used, stacks, handles, ids) = Default::default();
        let mut case = Self { table, rng: rng.into(), script, used, stacks, handles, ids };
        case.add_stacks(&app);
        // aws-cdk-lib merges the statements about an account only if they share one object for it.
        case.write(format!("const partner = new aws_iam.AccountPrincipal('{OTHER_ACCOUNT}')"));
        case.enter(&table[seed as usize % table.len()]);
        for _ in 0..case.below(4) {
            case.enter(&table[case.below(table.len())]);
        }
        if case.one_in(4) {
            let scope = case.stack();
            scope.rust.tag("team", "data");
            case.write(format!("Tags.of({}).add('team', 'data')", scope.js));
        }
        let error = app.synth_to(outdir).err();
        let problems = error.iter().flat_map(|error| error.problems()).map(ToString::to_string);
        let (script, entries) = (case.script.take().join("\n"), case.used.take());
        Outcome { seed, context, script, entries, problems: problems.collect() }
    }

    /// All are in one environment. Others come in through the ARNs of existing resources.
    fn add_stacks(&mut self, app: &App) {
        let region = REGIONS[self.below(REGIONS.len())];
        let known = format!("{{ account: '{ACCOUNT}', region: '{region}' }}");
        let env =
            self.draw(spelt([(Env::default(), "{}".into()), (Env::new(ACCOUNT, region), known)]));
        for id in ["Main", "Other"].into_iter().take(if self.one_in(3) { 2 } else { 1 }) {
            self.write(format!("const {id} = new Stack(app, '{id}', {{ env: {} }})", env.js));
            let stack = app.add(id, Stack::new().env(env.rust.clone()));
            self.stacks.push(both(Scope::clone(&stack), id));
        }
        if self.one_in(6) {
            self.write("const Inner = new NestedStack(Main, 'Inner')");
            let inner = self.stacks[0].rust.add("Inner", NestedStack::new());
            self.stacks.push(both(Scope::clone(&inner), "Inner"));
        }
    }

    fn enter(&self, entry: &Entry) -> Box<dyn Any> {
        self.used.borrow_mut().push(entry.name);
        (entry.step)(self)
    }

    pub fn below(&self, end: usize) -> usize {
        self.rng.borrow_mut().usize(..end)
    }

    pub fn one_in(&self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn draw<T>(&self, from: impl Draw<T>) -> Both<T> {
        let mut rng = self.rng.borrow_mut().fork();
        from.draw(&mut rng)
    }

    pub fn write(&self, statement: impl AsRef<str>) {
        self.script.borrow_mut().push(format!("{};", statement.as_ref()));
    }

    pub fn stack(&self) -> Both<Scope> {
        self.stacks[self.below(self.stacks.len())].clone()
    }

    pub fn has_one_stack(&self) -> bool {
        self.stacks.len() == 1
    }

    /// A handle of this type: one that the app has, or else a new one from any entry that gives it.
    pub fn some<H: Clone + 'static>(&self) -> Both<H> {
        let known: Vec<Both<H>> =
            self.handles.borrow().iter().filter_map(|any| any.downcast_ref().cloned()).collect();
        if !known.is_empty() && !self.one_in(4) {
            return known[self.below(known.len())].clone();
        }
        let makers = self.table.iter().filter(|entry| entry.gives == TypeId::of::<Both<H>>());
        let makers: Vec<_> = makers.collect();
        *self.enter(makers[self.below(makers.len())]).downcast().unwrap()
    }

    /// The first handle of this type that the app has.
    #[cfg(any(feature = "efs", feature = "elasticloadbalancingv2", feature = "rds"))]
    pub fn known<H: Clone + 'static>(&self) -> Option<Both<H>> {
        self.handles.borrow().iter().find_map(|any| any.downcast_ref().cloned())
    }

    /// Adds a construct to some stack. In `js`, `$` stands for the scope and the id.
    pub fn add<C: Construct<Ref: Clone + 'static>>(&self, construct: C, js: &str) -> Both<C::Ref> {
        let (stack, id) = (self.stack(), self.id());
        let handle = both(stack.rust.add(&id, construct), &id);
        self.write(format!(
            "const {id} = {}",
            js.replacen('$', &format!("{}, '{id}'", stack.js), 1)
        ));
        self.handles.borrow_mut().push(Box::new(handle.clone()));
        handle
    }

    pub fn id(&self) -> String {
        format!("c{}", self.ids.replace(self.ids.get() + 1))
    }

    /// Starts on the settings of a description, and on aws-cdk-lib's object of properties.
    pub fn describe<D>(&self, description: D) -> Draft<'_, 'a, D> {
        Draft { case: self, description, properties: Vec::new(), odds: 4 }
    }

    /// Text that is known only at deployment.
    pub fn parameter(&self) -> Both<Expr<String>> {
        let parameter = self.add(Parameter::string(), "new CfnParameter($)");
        parameter.map(|parameter| parameter.value()).within("$.valueAsString")
    }

    /// One of these texts or, now and then, a parameter.
    pub fn text(&self, from: impl Draw<&'static str>) -> Both<Expr<String>> {
        if self.one_in(6) { self.parameter() } else { self.draw(from).map(Expr::from) }
    }

    /// The ARN of a resource outside the app: in any account and region, or a parameter, or no ARN.
    pub fn arn(&self, service: &str, resource: &str) -> Both<Expr<String>> {
        let account = if self.one_in(3) { OTHER_ACCOUNT } else { ACCOUNT };
        let region = if service == "iam" { "" } else { REGIONS[self.below(REGIONS.len())] };
        let arn = format!("arn:aws:{service}:{region}:{account}:{resource}");
        let literal =
            plain([arn]).or_wrong(plain([resource.to_owned(), format!("arn:aws:{service}")]));
        if self.one_in(5) { self.parameter() } else { self.draw(literal).map(Expr::from) }
    }

    /// Someone who can be named in a resource's policy.
    pub fn principal(&self) -> Both<Principal> {
        let role = format!("arn:aws:iam::{OTHER_ACCOUNT}:role/partner");
        let service = Principal::service("events.amazonaws.com");
        let narrowed = service.clone().when("StringEquals", "aws:SourceAccount", ACCOUNT);
        let conditions =
            format!("{{ conditions: {{ StringEquals: {{ 'aws:SourceAccount': '{ACCOUNT}' }} }} }}");
        let new = |call: &str| format!("new aws_iam.{call}");
        self.draw(spelt([
            (service, new("ServicePrincipal('events.amazonaws.com')")),
            (narrowed, new(&format!("ServicePrincipal('events.amazonaws.com', {conditions})"))),
            (
                Principal::service("glue.amazonaws.com"),
                new("ServicePrincipal('glue.amazonaws.com')"),
            ),
            (Principal::account(OTHER_ACCOUNT), "partner".into()),
            (Principal::arn(&role), new(&format!("ArnPrincipal('{role}')"))),
            (Principal::anyone(), new("AnyPrincipal()")),
        ]))
    }

    pub fn grantee(&self) -> Both<Principal> {
        match self.below(8) {
            0..3 => self.some::<RoleRef>().map(|role| Principal::from(&role)),
            3 => self.some::<UserRef>().map(|user| Principal::from(&user)),
            4 => self.some::<FunctionRef>().map(|function| Principal::from(&function)),
            _ => self.principal(),
        }
    }

    /// Makes some of these grants on one handle. In each call, `$` stands for the grantee.
    pub fn grant<H: Clone + 'static>(&self, grants: &[Grant<H>]) {
        let handle = self.some::<H>();
        for _ in 0..=self.below(3) {
            let (grantee, (call, grant)) = (self.grantee(), grants[self.below(grants.len())]);
            grant(&handle.rust, grantee.rust);
            self.write(format!("{}.{}", handle.js, call.replace('$', &grantee.js)));
        }
    }

    /// A statement for a resource's policy, which may lack its resource.
    pub fn statement(&self, action: &str) -> Both<Statement> {
        let principal = self.principal();
        self.describe(Statement::allow([action]).by(principal.rust))
            .with(format!("actions: ['{action}'], principals: [{}]", principal.js))
            .set("sid", || self.draw(plain([format!("Own{}", self.id())])), Statement::sid)
            .odds(if self.one_in(12) { 2 } else { 1 })
            .set("resources", spelt([("*", "['*']")]), Statement::on)
            .done()
            .within("new aws_iam.PolicyStatement($)")
    }

    pub fn resource_statement<H: Clone + 'static>(&self, action: &str, add: fn(&H, Statement)) {
        let (handle, statement) = (self.some::<H>(), self.statement(action));
        add(&handle.rust, statement.rust);
        self.write(format!("{}.addToResourcePolicy({})", handle.js, statement.js));
    }

    /// A key for a resource that aws-cdk-lib imports with the key's ARN.
    pub fn existing_key(&self) -> Both<KeyRef> {
        let arn = format!("arn:aws:kms:us-east-1:{ACCOUNT}:key/1234");
        both(self.stack().rust.add(self.id(), Key::existing(&arn)), format!("'{arn}'"))
    }

    /// Perhaps puts one of these attributes of a handle in an output.
    pub fn output<H>(&self, handle: &Both<H>, attributes: &[Attribute<H>]) {
        if self.one_in(3) {
            let (name, value) = attributes[self.below(attributes.len())];
            let js = format!("new CfnOutput($, {{ value: {}.{name} }})", handle.js);
            self.add(Output::new(value(&handle.rust)), &js);
        }
    }
}

pub type Attribute<H> = (&'static str, fn(&H) -> Expr<String>);
pub type Grant<H> = (&'static str, fn(&H, Principal));

/// A description whose settings are being drawn.
pub struct Draft<'c, 'a, D> {
    case: &'c Case<'a>,
    description: D,
    properties: Vec<String>,
    odds: usize,
}

impl<D> Draft<'_, '_, D> {
    /// Properties that aws-cdk-lib needs for what the description has already.
    pub fn with(mut self, properties: impl Into<String>) -> Self {
        self.properties.push(properties.into());
        self
    }

    /// Makes each of the settings that follow once in this many times.
    pub fn odds(self, odds: usize) -> Self {
        Self { odds, ..self }
    }

    /// Perhaps makes a setting. The property `...` stands for several, given as an object.
    pub fn set<T>(self, property: &str, from: impl Draw<T>, set: impl FnOnce(D, T) -> D) -> Self {
        if self.case.one_in(self.odds) { self.always(property, from, set) } else { self }
    }

    pub fn always<T>(self, name: &str, from: impl Draw<T>, set: impl FnOnce(D, T) -> D) -> Self {
        let Both { rust, js } = self.case.draw(from);
        let property = if name == "..." { format!("...{js}") } else { format!("{name}: {js}") };
        Self { description: set(self.description, rust), ..self }.with(property)
    }

    /// Perhaps sets another construct.
    pub fn link<H: Clone + 'static>(self, property: &str, set: impl FnOnce(D, &H) -> D) -> Self {
        let case = self.case;
        self.set(property, || case.some::<H>(), |description, handle| set(description, &handle))
    }

    pub fn done(self) -> Both<D> {
        both(self.description, format!("{{ {} }}", self.properties.join(", ")))
    }

    /// Adds it, and an instance of this class of aws-cdk-lib.
    pub fn add(self, class: &str) -> Both<D::Ref>
    where
        D: Construct<Ref: Clone + 'static>,
    {
        self.import(&format!("new {class}"))
    }

    /// Adds it, and calls this function of aws-cdk-lib with a scope, an id and the properties.
    pub fn import(self, function: &str) -> Both<D::Ref>
    where
        D: Construct<Ref: Clone + 'static>,
    {
        let case = self.case;
        let Both { rust, js } = self.done();
        case.add(rust, &format!("{function}($, {js})"))
    }
}
