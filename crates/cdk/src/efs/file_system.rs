//! The description of a file system.

use super::cfn::{self, file_system as shape};
use super::{FileSystemRef, id_and_arn};
use crate::author::Validate;
use crate::kms::KeyRef;
use crate::network::{Network, SecurityGroup, SecurityGroupRef, SubnetRef, Subnets, Topology};
use crate::properties::{named_values, setters_in, unless_empty};
use crate::{Construct, Existing, Expr, RemovalPolicy, Scope};

const TARGETS_BY_SUBNET: &str = "@aws-cdk/aws-efs:mountTargetOrderInsensitiveLogicalId";
const LIFECYCLE_DAYS: [u32; 9] = [1, 7, 14, 30, 60, 90, 180, 270, 365];

named_values! {
    /// The performance mode of a file system. Changing it replaces the file system.
    pub enum PerformanceMode {
        /// Low latency, which is the default.
        GeneralPurpose = "generalPurpose",
        /// Many clients at once, with higher latency.
        MaxIo = "maxIO",
    }
}

/// The throughput mode of a file system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Throughput {
    /// In proportion to its size, which is the default.
    Bursting,
    /// As much as is asked of it, paid for by use.
    Elastic,
    /// Provisioned, at this many MiB per second.
    Provisioned(u32),
}

/// A file system, with a mount target in each Availability Zone. It is encrypted, its security
/// group allows no inbound traffic, and it is retained when it is removed from the stack. The
/// [module](super) has an example.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct FileSystem {
    vpc: Topology,
    settings: Settings,
}

#[derive(Clone, Debug, Default)]
struct Settings {
    name: Option<Expr<String>>,
    subnets: Option<Subnets>,
    security_group: Option<SecurityGroupRef>,
    encrypted: Option<bool>,
    encryption_key: Option<KeyRef>,
    performance_mode: Option<PerformanceMode>,
    throughput: Option<Throughput>,
    one_zone: Option<bool>,
    infrequent_after_days: Option<u32>,
    archive_after_days: Option<u32>,
    restore_on_access: Option<bool>,
    automatic_backups: Option<bool>,
    allow_anonymous: Option<bool>,
    removal_policy: Option<RemovalPolicy>,
}

impl FileSystem {
    /// A new file system in this VPC.
    pub fn new(vpc: &impl Network) -> Self {
        Self { vpc: vpc.topology(), settings: Settings::default() }
    }

    /// The file system with this id or ARN, which exists outside the app, and the security group of
    /// its mount targets. A value that is known only at deployment is taken for an id.
    pub fn existing(
        id_or_arn: impl Into<Expr<String>>,
        security_group: &SecurityGroupRef,
    ) -> Existing<FileSystemRef> {
        let (given, group) = (id_or_arn.into(), security_group.clone());
        Existing::new(move |scope| {
            let (id, arn) = id_and_arn(scope, "file-system", &given);
            FileSystemRef::outside(scope, id, arn, group.clone())
        })
    }

    setters_in! { settings;
        /// Its tag `Name`; by default the construct's path.
        name: Into<Expr<String>>;
        /// Where its mount targets are; by default one private subnet in each Availability Zone.
        subnets: Subnets;
        /// The security group of its mount targets, in place of one of its own.
        security_group: Handle<SecurityGroupRef>;
        /// Whether it is encrypted. A change replaces it.
        encrypted: bool;
        /// Encrypts it with this key in place of the account's `aws/elasticfilesystem`.
        encryption_key: Handle<KeyRef>;
        /// Its performance mode; general purpose by default.
        performance_mode: PerformanceMode;
        /// Its throughput mode; bursting by default.
        throughput: Throughput;
        /// Whether it is kept in one Availability Zone only, which is that of its first subnet.
        one_zone: bool;
        /// Moves a file to Infrequent Access storage when it has not been used for 1, 7, 14, 30,
        /// 60, 90, 180, 270 or 365 days.
        infrequent_after_days: u32;
        /// Moves a file to the archive after one of the same numbers of days.
        archive_after_days: u32;
        /// Whether a file moves back to primary storage when it is accessed.
        restore_on_access: bool;
        /// Whether AWS Backup backs it up each day.
        automatic_backups: bool;
        /// Whether a client that reaches a mount target may mount it without IAM authorization. By
        /// default it may, unless a `grant_*` method is called or the feature flag
        /// `denyAnonymousAccess` is set.
        allow_anonymous: bool;
        /// The removal policy: what happens to it when it is removed from the stack or is replaced.
        /// It is retained by default.
        removal_policy: RemovalPolicy;
    }
}

impl Settings {
    fn check(&self, scope: &Scope) {
        let is_elastic = self.throughput == Some(Throughput::Elastic);
        if self.performance_mode == Some(PerformanceMode::MaxIo)
            && (is_elastic || self.one_zone == Some(true))
        {
            scope.error("`PerformanceMode::MaxIo` cannot go with elastic throughput or one zone");
        }
        if self.encryption_key.is_some() && self.encrypted == Some(false) {
            scope.error("`encryption_key` cannot go with `encrypted(false)`");
        }
    }

    fn lifecycle(&self, scope: &Scope) -> Option<Vec<shape::LifecyclePolicy>> {
        let after = |days| {
            if !LIFECYCLE_DAYS.contains(&days) {
                scope.error(format!("files move after one of {LIFECYCLE_DAYS:?} days, not {days}"));
            }
            format!("AFTER_{days}_DAY{}", if days == 1 { "" } else { "S" })
        };
        let rule = shape::LifecyclePolicy::new;
        let rules = [
            self.infrequent_after_days.map(|days| rule().transition_to_ia(after(days))),
            (self.restore_on_access == Some(true))
                .then(|| rule().transition_to_primary_storage_class("AFTER_1_ACCESS")),
            self.archive_after_days.map(|days| rule().transition_to_archive(after(days))),
        ];
        unless_empty(rules.into_iter().flatten())
    }

    fn describe(&self, scope: &Scope) -> cfn::FileSystem {
        let resource = cfn::FileSystem::new()
            .backup_policy(
                (self.automatic_backups == Some(true)).then(|| shape::BackupPolicy::new("ENABLED")),
            )
            .encrypted(self.encrypted != Some(false))
            .kms_key_id(self.encryption_key.as_ref().map(KeyRef::arn))
            .lifecycle_policies(self.lifecycle(scope))
            .performance_mode(self.performance_mode);
        match self.throughput {
            None => resource,
            Some(Throughput::Bursting) => resource.throughput_mode("bursting"),
            Some(Throughput::Elastic) => resource.throughput_mode("elastic"),
            Some(Throughput::Provisioned(mibps)) => resource
                .throughput_mode("provisioned")
                .provisioned_throughput_in_mibps(scope.within("the throughput", mibps, 1..=10_240)),
        }
    }
}

/// The id of the subnet's construct in aws-cdk-lib, which a subnet outside the app lacks here.
fn name_of(subnet: &SubnetRef, vpc: &Topology) -> Option<String> {
    if let Some(scope) = subnet.scope() {
        return Some(scope.node().id());
    }
    let mut group = vpc.subnets.iter().filter(|other| other.group == subnet.group);
    match group.position(|other| other.id.to_string() == subnet.id.to_string()) {
        Some(index) => Some(format!("{}Subnet{}", subnet.group.as_ref()?, index + 1)),
        None => subnet.id.as_literal().map(str::to_owned),
    }
}

impl Construct for FileSystem {
    type Ref = FileSystemRef;

    fn build(self, scope: &Scope) -> FileSystemRef {
        let Self { vpc, settings } = self;
        settings.check(scope);
        let choice = settings.subnets.clone().unwrap_or_else(|| Subnets::default().one_per_zone());
        let mut subnets = vpc.select(scope, &choice).subnets;
        let is_in_one_zone = settings.one_zone == Some(true);
        if is_in_one_zone {
            subnets.truncate(1);
        }
        let zone = subnets.first().filter(|_| is_in_one_zone).map(SubnetRef::availability_zone);
        let resource =
            scope.part("Resource", settings.describe(scope).availability_zone_name(zone));
        resource.set_removal_policy(settings.removal_policy.unwrap_or(RemovalPolicy::Retain));
        scope.tag("Name", settings.name.unwrap_or_else(|| scope.path().into()));

        let own_group = || scope.part("EfsSecurityGroup", SecurityGroup::new(&vpc));
        let group = settings.security_group.unwrap_or_else(own_group);
        let mount_targets = subnets.iter().enumerate().map(|(index, subnet)| {
            let name = name_of(subnet, &vpc).filter(|_| scope.flag(TARGETS_BY_SUBNET));
            let ending = name.map_or_else(|| (index + 1).to_string(), |name| format!("-{name}"));
            let target = cfn::MountTarget::new(resource.reference(), [group.id()], subnet.id());
            Scope::clone(&scope.part(format!("EfsMountTarget{ending}"), target))
        });
        let mount_targets = mount_targets.collect();
        FileSystemRef::outside(scope, resource.reference(), resource.attr_arn(), group)
            .own(mount_targets, settings.allow_anonymous)
    }
}
