//! The settings that instances and clusters share.

use std::time::Duration;

use super::groups::lower_case;
use super::{ParameterGroupRef, SubnetGroup, SubnetGroupRef};
use crate::author::Validate;
use crate::ec2::InstanceType;
use crate::iam::{Principal, Role, RoleRef};
use crate::kms::KeyRef;
use crate::logs::{LogRetention, Retention};
use crate::network::{SecurityGroup, SecurityGroupRef, Subnets, Topology};
use crate::properties::named_values;
use crate::{Expr, Maybe, RemovalPolicy, Scope};

const LOWER_CASE: &str = "@aws-cdk/aws-rds:lowercaseDbIdentifier";

named_values! {
    /// The IP address type of a database.
    pub enum NetworkType {
        /// IPv4, which is the default.
        Ipv4 = "IPV4",
        /// IPv4 and IPv6.
        Dual = "DUAL",
    }

    /// The certificate authority of an instance's TLS certificate.
    pub enum CertificateAuthority {
        /// With a key of 2,048-bit RSA.
        Rsa2048G1 = "rds-ca-rsa2048-g1",
        /// With a key of 4,096-bit RSA.
        Rsa4096G1 = "rds-ca-rsa4096-g1",
        /// With a key of 384-bit ECC.
        Ecc384G1 = "rds-ca-ecc384-g1",
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    pub identifier: Option<Expr<String>>,
    pub subnets: Option<Subnets>,
    pub subnet_group: Option<SubnetGroupRef>,
    pub security_groups: Vec<SecurityGroupRef>,
    pub port: Option<Expr<i64>>,
    pub parameter_group: Option<ParameterGroupRef>,
    pub storage_encrypted: Option<bool>,
    pub encryption_key: Option<KeyRef>,
    pub removal_policy: Option<RemovalPolicy>,
    pub logs: Vec<String>,
    pub log_retention: Option<Retention>,
    pub monitoring_interval: Option<Duration>,
    pub monitoring_role: Option<RoleRef>,
}

/// Writes the setters of a description with the fields `settings`, `insights` and `properties`.
macro_rules! shared_setters {
    () => {
        $crate::properties::setters_in! { settings;
            /// Its name in RDS, which is put in lower case. By default, CloudFormation generates
            /// one.
            identifier: Into<Expr<String>>;
            /// Its subnets; the private ones by default. With `Subnets::public()` it gets a public
            /// address.
            subnets: $crate::network::Subnets;
            /// Uses this group in place of one of its own.
            subnet_group: Handle<super::SubnetGroupRef>;
            /// The port that it listens on; by default its engine's usual one.
            port: Into<Expr<i64>>;
            /// Its parameter group.
            parameter_group: Handle<super::ParameterGroupRef>;
            /// Whether its storage is encrypted. It is not by default, and a change replaces it.
            storage_encrypted: bool;
            /// Encrypts its storage with this key.
            encryption_key: Handle<$crate::kms::KeyRef>;
            /// The removal policy: what happens to it when it is removed from the stack or is
            /// replaced; a snapshot by default. `Retain` also keeps its subnet group and turns on
            /// `deletion_protection`.
            removal_policy: $crate::RemovalPolicy;
            /// How long CloudWatch keeps the exported logs, through a custom resource.
            log_retention: $crate::logs::Retention;
            /// How often enhanced monitoring samples the system: 1, 5, 10, 15, 30 or 60 seconds.
            monitoring_interval: std::time::Duration;
            /// The role of enhanced monitoring, in place of one of its own.
            monitoring_role: Handle<$crate::iam::RoleRef>;
        }

        super::settings::insights_setters!();

        properties! {
            /// Whether RDS refuses to delete it.
            deletion_protection: bool => deletion_protection;
            /// Whether users may sign in with IAM. The handle's `grant_connect` turns this on.
            iam_authentication: bool => enable_iam_database_authentication;
            /// How many days automatic backups are kept, up to 35; one by default.
            backup_days: u32 => backup_retention_period,
                |scope| scope.within("the days of backups", backup_days, 0..=35);
            /// When backups are taken, in UTC, such as `01:00-02:00`.
            backup_window: Into<Expr<String>> => preferred_backup_window;
            /// Whether its automatic backups are deleted with it; true by default.
            delete_automated_backups: bool => delete_automated_backups;
            /// Whether its snapshots get its tags; true by default.
            copy_tags_to_snapshot: bool => copy_tags_to_snapshot;
            /// When maintenance is done, in UTC, such as `Sun:03:00-Sun:04:00`.
            maintenance_window: Into<Expr<String>> => preferred_maintenance_window;
            /// Whether maintenance installs minor versions; true by default.
            auto_minor_version_upgrade: bool => auto_minor_version_upgrade;
            /// Its IP address type.
            network_type: NetworkType => network_type;
            /// Whether a major version of MySQL or PostgreSQL is kept, at a charge, past the end of
            /// its standard support; true by default.
            extended_support: bool => engine_lifecycle_support, |_| {
                let ending = if extended_support { "" } else { "-disabled" };
                format!("open-source-rds-extended-support{ending}")
            };
        }

        /// Adds a security group, in place of the one that it would get.
        pub fn security_group(mut self, group: &$crate::network::SecurityGroupRef) -> Self {
            self.settings.security_groups.push(group.clone());
            self
        }

        /// Sends these logs of its engine, such as `postgresql` or `slowquery`, to CloudWatch.
        pub fn export_logs(mut self, logs: impl IntoIterator<Item: Into<String>>) -> Self {
            self.settings.logs.extend(logs.into_iter().map(Into::into));
            self
        }
    };
}

impl Settings {
    pub fn check(&self, scope: &Scope) {
        check_identifier(scope, self.identifier.as_ref());
        if self.encryption_key.is_some() && self.storage_encrypted == Some(false) {
            scope.error("`encryption_key` cannot go with `storage_encrypted(false)`");
        }
        if self.log_retention.is_some() && self.logs.is_empty() {
            scope.error("`log_retention` needs `export_logs`");
        }
        if self.monitoring_role.is_some() && self.monitoring_interval.is_none_or(|it| it.is_zero())
        {
            scope.error("`monitoring_role` needs a `monitoring_interval`");
        }
    }

    pub fn name(&self, scope: &Scope) -> Option<Expr<String>> {
        // This flag is on unless the context turns it off.
        let keeps_case = scope.context(LOWER_CASE).is_some() && !scope.flag(LOWER_CASE);
        self.identifier.clone().map(|name| if keeps_case { name } else { lower_case(name) })
    }

    pub fn is_encrypted(&self) -> Option<bool> {
        self.storage_encrypted.or(self.encryption_key.as_ref().map(|_| true))
    }

    pub fn is_retained(&self) -> bool {
        self.removal_policy == Some(RemovalPolicy::Retain)
    }

    /// `None` leaves it to RDS.
    pub fn is_public(&self) -> Option<bool> {
        self.subnets.as_ref().map(Subnets::asks_for_public)
    }

    /// The name of the group that was given, or of a new one.
    pub fn subnet_group_name(
        &self,
        scope: &Scope,
        id: &str,
        vpc: &Topology,
        about: String,
    ) -> Expr<String> {
        let own = || {
            let group = SubnetGroup::new(vpc, about)
                .maybe(self.subnets.clone(), SubnetGroup::subnets)
                .maybe(
                    self.removal_policy.filter(|_| self.is_retained()),
                    SubnetGroup::removal_policy,
                );
            scope.part(id, group).name()
        };
        self.subnet_group.as_ref().map_or_else(own, SubnetGroupRef::name)
    }

    /// The groups that were given, or a new one. A new description would replace it.
    pub fn groups(&self, scope: &Scope, vpc: &Topology, about: &str) -> Vec<SecurityGroupRef> {
        if self.security_groups.is_empty() {
            return vec![scope.part("SecurityGroup", SecurityGroup::new(vpc).description(about))];
        }
        self.security_groups.clone()
    }

    /// The interval in seconds, and the role's ARN.
    pub fn monitoring(&self, scope: &Scope) -> (Option<u64>, Option<Expr<String>>) {
        let Some(interval) = self.monitoring_interval else { return (None, None) };
        if !([0, 1, 5, 10, 15, 30, 60].map(Duration::from_secs).contains(&interval)) {
            scope.error("the monitoring interval must be 0, 1, 5, 10, 15, 30 or 60 seconds");
        }
        let own = || {
            let role = Role::new(Principal::service("monitoring.rds.amazonaws.com"))
                .aws_managed_policy("service-role/AmazonRDSEnhancedMonitoringRole");
            scope.part("MonitoringRole", role)
        };
        let role = (!interval.is_zero()).then(|| self.monitoring_role.clone().unwrap_or_else(own));
        (Some(interval.as_secs()), role.as_ref().map(RoleRef::arn))
    }

    /// `kind` is `instance` or `cluster`.
    pub fn retain_logs(&self, scope: &Scope, kind: &str, identifier: &Expr<String>) {
        let Some(retention) = self.log_retention else { return };
        for log in &self.logs {
            let group = format!("/aws/rds/{kind}/{identifier}/{log}");
            scope.part(format!("LogRetention{log}"), LogRetention::new(group, retention));
        }
    }
}

pub(super) fn check_identifier(scope: &Scope, identifier: Option<&Expr<String>>) {
    scope.check_name(identifier, 1..=63, "-");
    if let Some(name) = identifier.and_then(Expr::as_literal)
        && (!name.starts_with(char::is_alphabetic) || name.ends_with('-') || name.contains("--"))
    {
        scope.error(format!(
            "the identifier {name:?} must begin with a letter, and have no hyphen last or doubled"
        ));
    }
}

/// What RDS calls an instance type.
pub(super) fn class_of(scope: &Scope, instance_type: &InstanceType) -> String {
    let name = instance_type.to_string();
    if let Some(short) = name.strip_prefix("db.") {
        scope.error(format!("give the instance type without `db.`, as {short:?}"));
        return name;
    }
    format!("db.{}", instance_type.checked(scope))
}

/// Performance Insights.
#[derive(Clone, Debug, Default)]
pub(super) struct Insights {
    pub performance_insights: Option<bool>,
    pub performance_insights_days: Option<u32>,
    pub performance_insights_key: Option<KeyRef>,
}

macro_rules! insights_setters {
    () => {
        $crate::properties::setters_in! { insights;
            /// Whether Performance Insights records its load. Its other two settings turn it on.
            performance_insights: bool;
            /// How many days those records are kept: 7, the default, a multiple of 31, or 731.
            performance_insights_days: u32;
            /// Encrypts those records with this key.
            performance_insights_key: Handle<$crate::kms::KeyRef>;
        }
    };
}

impl Insights {
    pub fn is_on(&self) -> Option<bool> {
        self.performance_insights.or(self.is_implied().then_some(true))
    }

    fn is_implied(&self) -> bool {
        self.performance_insights_days.is_some() || self.performance_insights_key.is_some()
    }

    pub fn days(&self) -> Option<u32> {
        (self.is_on() == Some(true)).then(|| self.performance_insights_days.unwrap_or(7))
    }

    pub fn key_arn(&self) -> Option<Expr<String>> {
        self.performance_insights_key.as_ref().map(KeyRef::arn)
    }

    pub fn check(&self, scope: &Scope) {
        if self.performance_insights == Some(false) && self.is_implied() {
            scope.error("`performance_insights(false)` cannot go with its days or its key");
        }
        let is_months = |days: u32| days.is_multiple_of(31) && (31..=713).contains(&days);
        if self.days().is_some_and(|days| days != 7 && days != 731 && !is_months(days)) {
            scope.error("Performance Insights keeps 7 days, 1 to 23 times 31 days, or 731 days");
        }
    }
}

pub(super) use {insights_setters, shared_setters};
