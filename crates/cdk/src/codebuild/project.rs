//! The description of a project.

use std::time::Duration;

use super::variables::{Variables, variable_setters};
use super::{
    Artifacts, BuildImage, BuildSpec, Cache, ComputeType, Logging, ProjectRef, Source, minutes,
};
use crate::author::{Validate, arn_name, setters};
use crate::cfn::codebuild::project::{self, EnvironmentVariable, VpcConfig};
use crate::iam::{Policy, Principal, Role, RoleRef, Statement};
use crate::kms::KeyRef;
use crate::network::{Connections, Network, SecurityGroup, SecurityGroupRef, Subnets, Topology};
use crate::properties::{Properties, properties, unless_empty};
use crate::{Construct, Existing, Expr, Scope, cfn, json, pseudo};

pub(crate) const SERVICE: &str = "codebuild.amazonaws.com";
pub(crate) const WRITE_LOGS: &[&str] =
    &["logs:CreateLogGroup", "logs:CreateLogStream", "logs:PutLogEvents"];
pub(crate) const WRITE_REPORTS: &[&str] = &[
    "codebuild:CreateReportGroup",
    "codebuild:CreateReport",
    "codebuild:UpdateReport",
    "codebuild:BatchPutTestCases",
    "codebuild:BatchPutCodeCoverages",
];
const USE_SESSIONS: &[&str] = &[
    "ssmmessages:CreateControlChannel",
    "ssmmessages:CreateDataChannel",
    "ssmmessages:OpenControlChannel",
    "ssmmessages:OpenDataChannel",
    "logs:DescribeLogGroups",
    "logs:CreateLogStream",
    "logs:PutLogEvents",
    "s3:GetEncryptionConfiguration",
    "s3:PutObject",
];
const JOIN_VPC: &[&str] = &[
    "ec2:CreateNetworkInterface",
    "ec2:DescribeNetworkInterfaces",
    "ec2:DeleteNetworkInterface",
    "ec2:DescribeSubnets",
    "ec2:DescribeSecurityGroups",
    "ec2:DescribeDhcpOptions",
    "ec2:DescribeVpcs",
];

/// A CodeBuild project, with a role that may write its logs and reports.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Project {
    properties: Properties<cfn::codebuild::Project>,
    is_in_pipeline: bool,
    /// Whether its role serves many projects, and has what they all need.
    pub(crate) shares_role: bool,
    pub(crate) variables: Variables,
    name: Option<Expr<String>>,
    source: Option<Source>,
    build_spec: Option<BuildSpec>,
    artifacts: Option<Artifacts>,
    image: Option<BuildImage>,
    compute: Option<ComputeType>,
    privileged: Option<bool>,
    cache: Option<Cache>,
    logging: Option<Logging>,
    role: Option<RoleRef>,
    encryption_key: Option<KeyRef>,
    badge: Option<bool>,
    reports: Option<bool>,
    ssm_sessions: Option<bool>,
    vpc: Option<Topology>,
    subnets: Option<Subnets>,
    security_groups: Vec<SecurityGroupRef>,
}

impl Project {
    /// A project that needs a [`source`](Self::source), a [`build_spec`](Self::build_spec) or both.
    pub fn new() -> Self {
        Self::default()
    }

    /// A project whose source and artifacts are those of the pipeline action that runs it:
    /// `PipelineProject` of aws-cdk-lib.
    pub fn for_pipeline() -> Self {
        Self { is_in_pipeline: true, ..Self::default() }
    }

    /// The project of this name in the stack's account and region.
    pub fn existing(name: impl Into<Expr<String>>) -> Existing<ProjectRef> {
        let name = name.into();
        Existing::new(move |scope| {
            let arn = scope.arn_of("codebuild", format!("project/{name}"));
            ProjectRef::new(scope, name.clone(), arn, None)
        })
    }

    /// The project with this ARN, in any account or region.
    pub fn existing_arn(arn: impl Into<Expr<String>>) -> Existing<ProjectRef> {
        let arn = arn.into();
        Existing::new(move |scope| ProjectRef::new(scope, arn_name(scope, &arn), arn.clone(), None))
    }

    properties! {
        /// Its description.
        description: Into<Expr<String>> => description;
        /// How long a build may run: from 5 minutes to 36 hours, and an hour by default.
        timeout: Duration => timeout_in_minutes,
            |scope| minutes(scope, "the timeout", timeout, 5..=2_160);
        /// How long a build may wait for a machine: from 5 minutes to 8 hours, the default.
        queued_timeout: Duration => queued_timeout_in_minutes,
            |scope| minutes(scope, "the queued timeout", queued_timeout, 5..=480);
        /// How many builds may run concurrently.
        max_concurrent_builds: u32 => concurrent_build_limit;
        /// How many times a failed build is run again, up to 10.
        retries: u32 => auto_retry_limit, |scope| scope.within("the retries", retries, 0..=10);
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// The code that it builds.
        source: Source;
        /// What it runs; by default, `buildspec.yml` in the source.
        build_spec: BuildSpec;
        /// Where its results go.
        artifacts: Artifacts;
        /// The image that it runs in.
        image: BuildImage;
        /// The size of its machine. The default depends on the image, and is `Small` on Ubuntu.
        compute: ComputeType;
        /// Whether it runs in privileged mode, which Docker needs.
        privileged: bool;
        /// Where it keeps files between builds.
        cache: Cache;
        /// Where its logs go.
        logging: Logging;
        /// Its service role, in place of a new one.
        role: Handle<RoleRef>;
        /// The key that encrypts its artifacts; by default, that of its pipeline or `aws/s3`.
        encryption_key: Handle<KeyRef>;
        /// Whether it has a public build badge.
        badge: bool;
        /// Whether it may write test reports; true by default.
        reports: bool;
        /// Whether Session Manager may open a shell in a build.
        ssm_sessions: bool;
        /// The subnets of its VPC to run in; the private ones by default.
        subnets: Subnets;
    }

    variable_setters!();

    /// Runs it in this VPC.
    pub fn vpc(self, vpc: &impl Network) -> Self {
        Self { vpc: Some(vpc.topology()), ..self }
    }

    /// Adds a security group of its VPC, in place of a new one.
    pub fn security_group(mut self, group: &SecurityGroupRef) -> Self {
        self.security_groups.push(group.clone());
        self
    }

    fn check(&self, scope: &Scope, image: &BuildImage) {
        scope.check_name(self.name.as_ref(), 2..=150, "_-");
        self.variables.check(scope);
        let has_own_spec = self.build_spec.as_ref().is_some_and(|spec| !spec.needs_source());
        if self.is_in_pipeline && (self.source.is_some() || self.artifacts.is_some()) {
            scope.error("a pipeline's project takes its source and artifacts from its action");
        }
        if !self.is_in_pipeline && self.source.is_none() && !has_own_spec {
            scope.error("a project without a `source` needs a `build_spec` that is not in one");
        }
        if self.badge == Some(true) && !self.source.as_ref().is_some_and(Source::is_git) {
            scope.error("only a project whose source is a Git repository can have a badge");
        }
        if self.vpc.is_none() && (self.subnets.is_some() || !self.security_groups.is_empty()) {
            scope.error("`subnets` and `security_group` need `vpc`");
        }
        let has_limit = self.properties.has("timeout") || self.properties.has("queued_timeout");
        if image.is_for_lambda() && (has_limit || self.cache.is_some() || self.badge == Some(true))
        {
            scope.error("a build on Lambda cannot have a timeout, a cache or a badge");
        }
    }

    /// Gives its settings for the VPC, the ids of its subnets and its groups.
    fn place(&self, scope: &Scope) -> Option<(VpcConfig, Vec<Expr<String>>, Connections)> {
        let vpc = self.vpc.as_ref()?;
        let groups = unless_empty(self.security_groups.clone()).unwrap_or_else(|| {
            // These are aws-cdk-lib's words. A new description would replace the group.
            let text = "Automatic generated security group for CodeBuild";
            let group =
                SecurityGroup::new(vpc).description(format!("{text} {}", scope.unique_id()));
            vec![scope.part("SecurityGroup", group)]
        });
        let subnets = vpc.select(scope, &self.subnets.clone().unwrap_or_default()).ids();
        let config = VpcConfig::new()
            .security_group_ids(groups.iter().map(SecurityGroupRef::id))
            .subnets(&subnets)
            .vpc_id(vpc.vpc_id());
        Some((config, subnets, Connections::new(groups)))
    }
}

impl Construct for Project {
    type Ref = ProjectRef;

    fn build(mut self, scope: &Scope) -> ProjectRef {
        let image = self.image.take().unwrap_or_else(BuildImage::standard_7);
        self.check(scope, &image);
        let new_role = || scope.part("Role", Role::new(Principal::service(SERVICE)));
        let role = self.role.take().unwrap_or_else(new_role);
        let grantee = Principal::from(&role);

        // The grants come in aws-cdk-lib's order, which is that of the policy's statements.
        let or_pipeline = |none| if self.is_in_pipeline { "CODEPIPELINE" } else { none };
        let no_source = (project::Source::new(or_pipeline("NO_SOURCE")), None, None);
        let no_artifacts = project::Artifacts::new(or_pipeline("NO_ARTIFACTS"));
        let (source, version, triggers) =
            self.source.take().map_or(no_source, |source| source.bind(scope, &grantee));
        let artifacts = self.artifacts.take().map_or(no_artifacts, |them| them.bind(&grantee));
        let cache = self.cache.take().unwrap_or_else(Cache::none);
        cache.grant(&grantee);
        let source = source.build_spec(self.build_spec.take().map(|it| it.bind(scope, &grantee)));
        let environment = image.bind(scope, &grantee, self.compute, self.privileged == Some(true));
        self.variables.grant(scope, &grantee);
        let variables = self.variables.0.iter();
        let variables = variables
            .map(|(name, (kind, value))| EnvironmentVariable::new(name, value).r#type(*kind));
        let environment = environment.environment_variables(unless_empty(variables));
        let placement = self.place(scope);

        let resource = cfn::codebuild::Project::new(artifacts, environment, role.arn(), source)
            .badge_enabled(self.badge)
            .cache(cache.properties)
            .encryption_key("alias/aws/s3")
            .logs_config(self.logging.map(|logging| logging.bind(&grantee)))
            .name(self.name)
            .source_version(version)
            .triggers(triggers)
            .vpc_config(placement.as_ref().map(|(config, ..)| config.clone()));
        let resource = scope.part("Resource", self.properties.apply(resource, scope));
        let name = resource.reference();
        let mut project = ProjectRef::new(scope, name.clone(), resource.attr_arn(), Some(&role));
        project.shares_role = self.shares_role;
        if let Some((_, subnets, connections)) = placement {
            resource.depends_on(&allow_joining_vpc(scope, &role, &subnets));
            project.connections = Some(connections);
        }
        if !self.shares_role {
            let group = scope.arn_of("logs", format!("log-group:/aws/codebuild/{name}"));
            grantee.allow(WRITE_LOGS, [group.to_string(), format!("{group}:*")]);
        }
        if !self.shares_role && self.reports != Some(false) {
            let groups = scope.arn_of("codebuild", format!("report-group/{name}-*"));
            grantee.allow(WRITE_REPORTS, [groups]);
        }
        if self.ssm_sessions == Some(true) {
            grantee.allow(USE_SESSIONS, ["*"]);
        }
        self.encryption_key.inspect(|key| project.use_key_by_default(key));
        project
    }
}

/// Gives the policy that must be there before the project. It is apart from the role's own, which
/// names the project.
fn allow_joining_vpc(project: &Scope, role: &RoleRef, subnets: &[Expr<String>]) -> Scope {
    const ID: &str = "PolicyDocument";
    let (partition, region, account) =
        (pseudo::partition(), pseudo::region(), pseudo::account_id());
    let arn = |resource: String| format!("arn:{partition}:ec2:{region}:{account}:{resource}");
    let subnets: Vec<_> = subnets.iter().map(|id| arn(format!("subnet/{id}"))).collect();
    role.add_to_policy(
        Statement::allow(["ec2:CreateNetworkInterfacePermission"])
            .on(arn("network-interface/*".into()))
            .when("StringEquals", "ec2:Subnet", subnets)
            .when("StringEquals", "ec2:AuthorizedService", SERVICE),
    );
    let policy = Policy::new([Statement::allow(JOIN_VPC.iter().copied()).on("*")]).role(role);
    // Projects that share a role share this too.
    let is_attached =
        |policy: &Scope| policy.resource().property("Roles") == Some(json!([role.name()]));
    let mut waiting = vec![project.stack()];
    while let Some(next) = waiting.pop() {
        let own = next.child("Resource").and_then(|child| child.as_resource());
        let is_project = own.is_some_and(|own| own.resource_type() == "AWS::CodeBuild::Project");
        match next.child(ID).filter(|policy| is_project && is_attached(policy)) {
            Some(policy) => return policy,
            None => waiting.extend(next.children()),
        }
    }
    Scope::clone(&project.part(ID, policy))
}
