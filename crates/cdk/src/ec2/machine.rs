//! The settings that instances, launch templates and Auto Scaling groups share.

use std::time::Duration;

use super::{BlockDevice, SecurityGroup, SecurityGroupRef, Selection, Topology, UserData};
use crate::author::{Validate, setters};
use crate::iam::{Principal, Role, RoleRef};
use crate::properties::named_values;
use crate::{Expr, Maybe, Scope};

/// The managed policy that Session Manager needs.
pub(crate) const SESSION_POLICY: &str = "AmazonSSMManagedInstanceCore";

named_values! {
    /// What a burstable instance does when it has used up its CPU credits.
    pub enum CpuCredits {
        /// It slows down.
        Standard = "standard",
        /// It keeps its speed, at a charge.
        Unlimited = "unlimited",
    }

    /// What a shutdown from inside an instance does.
    pub enum ShutdownBehavior {
        /// It stops the instance.
        Stop = "stop",
        /// It terminates the instance.
        Terminate = "terminate",
    }
}

/// The settings of an instance's metadata service.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct MetadataOptions {
    pub(super) enabled: Option<bool>,
    pub(super) ipv6: Option<bool>,
    pub(super) require_tokens: Option<bool>,
    pub(super) hop_limit: Option<u32>,
    pub(super) tags: Option<bool>,
}

impl MetadataOptions {
    /// Those of the image and the account.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// Whether the service answers.
        enabled: bool;
        /// Whether it answers over IPv6 too.
        ipv6: bool;
        /// Whether it requires IMDSv2 session tokens.
        require_tokens: bool;
        /// How many network hops its tokens may travel, from 1 to 64. Containers need 2.
        hop_limit: u32;
        /// Whether it serves the instance's tags.
        tags: bool;
    }
}

/// Fills in one of the generated types for those settings.
macro_rules! metadata {
    ($scope:expr, $options:expr, $empty:expr) => {{
        use $crate::author::Validate;
        let switch = |is_on: Option<bool>| is_on.map(|on| if on { "enabled" } else { "disabled" });
        let hops = $options.hop_limit.map(|hops| $scope.within("the hop limit", hops, 1..=64));
        $empty
            .http_endpoint(switch($options.enabled))
            .http_protocol_ipv6(switch($options.ipv6))
            .http_put_response_hop_limit(hops)
            .http_tokens($options.require_tokens.map(|on| if on { "required" } else { "optional" }))
            .instance_metadata_tags(switch($options.tags))
    }};
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Machine {
    pub role: Option<RoleRef>,
    pub security_group: Option<SecurityGroupRef>,
    pub user_data: Option<UserData>,
    pub key_name: Option<Expr<String>>,
    pub block_devices: Vec<BlockDevice>,
    pub public_ip: Option<bool>,
    pub detailed_monitoring: Option<bool>,
    pub require_imdsv2: bool,
}

impl Machine {
    /// The group that was given, or else a new one.
    pub fn group(
        &self,
        scope: &Scope,
        vpc: &Topology,
        [ipv4_out, ipv6_out]: [Option<bool>; 2],
    ) -> SecurityGroupRef {
        if self.security_group.is_some() && ipv4_out.or(ipv6_out).is_some() {
            scope.error("call `allow_all_outbound` on the security group that you give it");
        }
        self.security_group.clone().unwrap_or_else(|| {
            let group = SecurityGroup::new(vpc)
                .maybe(ipv4_out, SecurityGroup::allow_all_outbound)
                .maybe(ipv6_out, SecurityGroup::allow_all_ipv6_outbound);
            scope.part("InstanceSecurityGroup", group)
        })
    }

    /// The role that was given, or else a new one.
    pub fn role(&self, scope: &Scope) -> RoleRef {
        let new = || scope.part("InstanceRole", Role::new(Principal::service("ec2.amazonaws.com")));
        self.role.clone().unwrap_or_else(new)
    }

    /// The checked devices, each as `convert` gives it.
    pub fn devices<T>(&self, scope: &Scope, convert: impl Fn(&BlockDevice) -> T) -> Option<Vec<T>> {
        self.block_devices.iter().for_each(|device| device.check(scope));
        crate::properties::unless_empty(self.block_devices.iter().map(convert))
    }

    pub fn check_public_ip(&self, scope: &Scope, vpc: &Topology, subnets: &Selection) {
        if self.public_ip == Some(true) && !subnets.has_public() && !vpc.is_pending {
            scope
                .error("a public address needs a public subnet; call `subnets(Subnets::public())`");
        }
    }
}

/// Writes the setters of a description's field `machine`.
macro_rules! machine_setters {
    () => {
        /// The role that its instances get, which EC2 must be able to assume.
        pub fn role(mut self, role: &$crate::iam::RoleRef) -> Self {
            self.machine.role = Some(role.clone());
            self
        }

        /// The security group of its instances.
        pub fn security_group(mut self, group: &$crate::network::SecurityGroupRef) -> Self {
            self.machine.security_group = Some(group.clone());
            self
        }

        /// The user data: the script that an instance runs when it first starts.
        pub fn user_data(mut self, script: &$crate::ec2::UserData) -> Self {
            self.machine.user_data = Some(script.clone());
            self
        }

        /// The name of the key pair for SSH.
        pub fn key_name(mut self, name: impl Into<$crate::Expr<String>>) -> Self {
            self.machine.key_name = name.into().given();
            self
        }

        /// Adds a disk, or changes one that the image has.
        pub fn block_device(mut self, device: $crate::ec2::BlockDevice) -> Self {
            self.machine.block_devices.push(device);
            self
        }

        /// Whether an instance gets a public IPv4 address. By default its subnet decides.
        pub fn public_ip(mut self, has_one: bool) -> Self {
            self.machine.public_ip = Some(has_one);
            self
        }

        /// Whether an instance reports its metrics every minute, at a charge, and not every five.
        pub fn detailed_monitoring(mut self, is_detailed: bool) -> Self {
            self.machine.detailed_monitoring = Some(is_detailed);
            self
        }

        /// Whether the instance metadata service requires IMDSv2.
        pub fn require_imdsv2(mut self, is_required: bool) -> Self {
            self.machine.require_imdsv2 = is_required;
            self
        }
    };
}

pub(crate) use {machine_setters, metadata};

/// A time of up to 12 hours, as CloudFormation's creation and update policies take it: `PT1H30M`.
pub(crate) fn iso_time(scope: &Scope, what: &str, time: Duration) -> String {
    let seconds = scope.seconds(what, time, 0..=43_200);
    let parts = [(seconds / 3_600, 'H'), (seconds / 60 % 60, 'M'), (seconds % 60, 'S')];
    let parts = parts.iter().filter(|(count, unit)| *count > 0 || (seconds == 0 && *unit == 'S'));
    parts.fold("PT".to_owned(), |text, (count, unit)| format!("{text}{count}{unit}"))
}
