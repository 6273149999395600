//! The instances of an Aurora cluster.

use super::groups::Parameters;
use super::settings::{Insights, Settings, check_identifier, class_of, insights_setters};
use super::{CertificateAuthority, Engine, ParameterGroup, ParameterGroupRef, cfn};
use crate::author::{Validate, setters};
use crate::ec2::InstanceType;
use crate::network::Selection;
use crate::properties::{Properties, properties};
use crate::{Expr, RemovalPolicy, Scope};

const GROUP_IN_INSTANCE: &str =
    "@aws-cdk/aws-rds:auroraClusterChangeScopeOfInstanceParameterGroupWithEachParameters";

/// What an instance takes from its cluster.
pub(super) struct Host<'a> {
    pub scope: &'a Scope,
    pub id: &'a Expr<String>,
    pub engine: &'a Engine,
    pub settings: &'a Settings,
    pub insights: &'a Insights,
    pub subnets: Selection,
    pub subnet_group: Expr<String>,
    /// The interval in seconds, and the role's ARN.
    pub monitoring: (Option<u64>, Option<Expr<String>>),
}

/// The writer or a reader of a [`DatabaseCluster`](super::DatabaseCluster). It holds no data, so it
/// is deleted when it is removed from the stack, unless the cluster is retained.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ClusterInstance {
    id: String,
    /// `None` if it is serverless.
    size: Option<InstanceType>,
    insights: Insights,
    properties: Properties<cfn::DBInstance>,
    parameters: Parameters,
    identifier: Option<Expr<String>>,
    parameter_group: Option<ParameterGroupRef>,
    promotion_tier: Option<u32>,
    scale_with_writer: Option<bool>,
    from_instance_props: Option<bool>,
}

impl ClusterInstance {
    /// One of this size, such as `r7g.large`, with this construct id.
    pub fn provisioned(id: impl Into<String>, instance_type: impl Into<InstanceType>) -> Self {
        Self { size: Some(instance_type.into()), ..Self::serverless_v2(id) }
    }

    /// One that scales within the cluster's capacities, with this construct id.
    pub fn serverless_v2(id: impl Into<String>) -> Self {
        Self { id: id.into(), ..Self::default() }
    }

    setters! {
        /// Its name in RDS. By default, CloudFormation generates one.
        identifier: Into<Expr<String>>;
        /// Its DB parameter group, for the parameters that are not the cluster's.
        parameter_group: Handle<ParameterGroupRef>;
        /// From 0 to 15, and 2 by default. The reader with the lowest takes over from the writer.
        promotion_tier: u32;
        /// Whether a serverless reader keeps the writer's capacity, and so is ready to take over.
        scale_with_writer: bool;
        /// Whether it corresponds to an instance that aws-cdk-lib created from `instanceProps`,
        /// whose ids are `Instance1` and so on. If so, it keeps that instance's logical id. If the
        /// cluster has an identifier, set this instance's `identifier` too: aws-cdk-lib used the
        /// cluster's identifier followed by `instance1`.
        from_instance_props: bool;
    }

    insights_setters!();

    properties! {
        /// Whether it has a public address. Its security groups still decide who connects.
        publicly_accessible: bool => publicly_accessible;
        /// Its Availability Zone.
        availability_zone: Into<Expr<String>> => availability_zone;
        /// When maintenance is done, in UTC, such as `Sun:03:00-Sun:04:00`.
        maintenance_window: Into<Expr<String>> => preferred_maintenance_window;
        /// Whether maintenance installs minor versions; true by default.
        auto_minor_version_upgrade: bool => auto_minor_version_upgrade;
        /// Whether a change of its engine's version may be a major one.
        allow_major_version_upgrade: bool => allow_major_version_upgrade;
        /// The certificate authority of its TLS certificate.
        certificate_authority: CertificateAuthority => ca_certificate_identifier;
        /// Whether changes are applied immediately, which is the default, or in the next
        /// maintenance window.
        apply_immediately: bool => apply_immediately;
    }

    /// Sets a parameter of its engine, in a parameter group of its own.
    pub fn parameter(mut self, name: impl Into<String>, value: impl Into<Expr<String>>) -> Self {
        self.parameters.insert(name.into(), value.into());
        self
    }

    pub(super) fn is_serverless(&self) -> bool {
        self.size.is_none()
    }

    pub(super) fn has_tier(&self) -> bool {
        self.promotion_tier.is_some() || self.scale_with_writer.is_some()
    }

    pub(super) fn scales_alone(&self) -> bool {
        self.is_serverless() && self.tier() > 1
    }

    fn tier(&self) -> u32 {
        self.promotion_tier.unwrap_or(if self.scale_with_writer == Some(true) { 1 } else { 2 })
    }

    fn check(&self, scope: &Scope, cluster: &Insights) {
        check_identifier(scope, self.identifier.as_ref());
        self.insights.check(scope);
        scope.within("the promotion tier", self.tier(), 0..=15);
        if self.scale_with_writer.is_some()
            && (self.size.is_some() || self.promotion_tier.is_some())
        {
            scope.error("`scale_with_writer` is for a serverless reader with no `promotion_tier`");
        }
        let keys = self.insights.key_arn().zip(cluster.key_arn());
        if self.insights.days().zip(cluster.days()).is_some_and(|(own, all)| own != all)
            || keys.is_some_and(|(own, all)| own.to_string() != all.to_string())
        {
            scope.error("its days and its key for Performance Insights must be the cluster's");
        }
    }

    /// Gives its construct. That of an old instance does not hold the resource.
    pub(super) fn add(&self, host: &Host, is_writer: bool) -> Scope {
        let is_old = self.from_instance_props == Some(true);
        let scope =
            host.scope.part_group(format!("{}{}", self.id, if is_old { "Wrapper" } else { "" }));
        self.check(&scope, host.insights);
        let group = ParameterGroup::given_or_own(
            if scope.flag(GROUP_IN_INSTANCE) { &scope } else { host.scope },
            "InstanceParameterGroup",
            host.engine,
            self.parameter_group.clone(),
            self.parameters.clone(),
        );
        let class =
            self.size.as_ref().map_or("db.serverless".into(), |size| class_of(&scope, size));
        let (interval, role) = host.monitoring.clone();
        let resource = cfn::DBInstance::new()
            .db_cluster_identifier(host.id)
            .db_instance_class(class)
            .db_instance_identifier(self.identifier.clone())
            .db_parameter_group_name(group.map(|group| group.name_for_instances()))
            .db_subnet_group_name(is_old.then_some(&host.subnet_group))
            .enable_performance_insights(self.insights.is_on())
            .engine(host.engine.name)
            .monitoring_interval(interval)
            .monitoring_role_arn(role)
            .performance_insights_kms_key_id(self.insights.key_arn())
            .performance_insights_retention_period(self.insights.days())
            .promotion_tier((!is_old).then_some(if is_writer { 0 } else { self.tier() }))
            .publicly_accessible(host.settings.is_public());
        let resource = self.properties.apply(resource, &scope);
        let resource = if is_old {
            host.scope.part(&self.id, resource)
        } else {
            scope.part("Resource", resource)
        };
        let is_kept = host.settings.is_retained();
        resource.set_removal_policy(if is_kept {
            RemovalPolicy::Retain
        } else {
            RemovalPolicy::Destroy
        });
        host.subnets.precede(&resource);
        scope
    }
}
