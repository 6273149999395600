//! What both kinds of load balancer have.

use super::attributes::Attributes;
use super::values::check_name;
use super::{IpAddressType, cfn};
use crate::network::{Connections, SecurityGroup, SecurityGroupRef, Subnets, Topology};
use crate::{Expr, Json, Scope};

#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    pub name: Option<Expr<String>>,
    pub internet_facing: Option<bool>,
    pub subnets: Option<Subnets>,
    pub ip_address_type: Option<IpAddressType>,
    pub deletion_protection: Option<bool>,
    pub cross_zone: Option<bool>,
    pub deny_internet_gateway: Option<bool>,
    pub security_groups: Vec<SecurityGroupRef>,
}

/// Writes the setters of a description that has [`Settings`] in its field `settings`.
macro_rules! shared_setters {
    () => {
        $crate::properties::setters_in! { settings;
            /// Its name. By default, CloudFormation generates one.
            name: Into<Expr<String>>;
            /// Whether it is internet-facing. By default it is internal.
            internet_facing: bool;
            /// Where it is: by default the public subnets if it faces the internet, and otherwise
            /// the private ones.
            subnets: Subnets;
            /// Its IP address type.
            ip_address_type: IpAddressType;
            /// Whether AWS refuses to delete it.
            deletion_protection: bool;
            /// Whether it sends traffic to the targets of other Availability Zones too. An
            /// application load balancer always does.
            cross_zone: bool;
            /// Whether a dual-stack one drops what comes through an internet gateway.
            deny_internet_gateway: bool;
        }

        /// Adds a security group, in place of the one that it would get.
        pub fn security_group(mut self, group: &SecurityGroupRef) -> Self {
            self.settings.security_groups.push(group.clone());
            self
        }
    };
}

impl Settings {
    pub fn faces_internet(&self) -> bool {
        self.internet_facing == Some(true)
    }

    fn check(&self, scope: &Scope) {
        check_name(scope, self.name.as_ref());
        let name = self.name.as_ref().and_then(Expr::as_literal);
        if name.is_some_and(|name| name.starts_with("internal-")) {
            scope.error("the name of a load balancer cannot begin with `internal-`");
        }
        let is_dual = self.ip_address_type == Some(IpAddressType::DualStack);
        if self.deny_internet_gateway.is_some() && !is_dual {
            scope.error("`deny_internet_gateway` needs `IpAddressType::DualStack`");
        }
    }

    /// Adds the resource and, if it `needs_group` and was given none, a security group.
    pub fn build(
        self,
        scope: &Scope,
        vpc: Topology,
        resource: cfn::LoadBalancer,
        needs_group: bool,
    ) -> Balancer {
        self.check(scope);
        let is_public = self.faces_internet();
        let usual = || if is_public { Subnets::public() } else { Subnets::default() };
        let subnets = vpc.select(scope, &self.subnets.unwrap_or_else(usual));
        let resource = resource
            .ip_address_type(self.ip_address_type)
            .name(self.name)
            .scheme(if is_public { "internet-facing" } else { "internal" })
            .subnets(subnets.ids());
        let resource = scope.part("Resource", resource);
        if is_public {
            subnets.precede(&resource);
        }
        let attributes = Attributes::of(&resource, "LoadBalancerAttributes");
        attributes.set("deletion_protection.enabled", self.deletion_protection == Some(true));
        attributes.set("load_balancing.cross_zone.enabled", self.cross_zone);
        attributes.set("ipv6.deny_all_igw_traffic", self.deny_internet_gateway);

        let mut groups = self.security_groups;
        if groups.is_empty() && needs_group {
            // These are aws-cdk-lib's words. A new description would replace the group.
            let about =
                format!("Automatically created Security Group for ELB {}", scope.unique_id());
            let group = SecurityGroup::new(&vpc).description(about).allow_all_outbound(false);
            groups.push(scope.part("SecurityGroup", group));
        }
        let connections = Connections::new(groups);
        let all = connections.clone();
        let ids = scope.computed::<Json, _>(move || {
            Json::unless_empty(all.security_groups().iter().map(SecurityGroupRef::id))
        });
        resource.set_property("SecurityGroups", ids);
        Balancer {
            scope: scope.clone(),
            arn: resource.reference(),
            full_name: resource.attr_load_balancer_full_name(),
            name: resource.attr_load_balancer_name(),
            dns: Some((resource.attr_dns_name(), resource.attr_canonical_hosted_zone_id())),
            vpc: Some(vpc),
            ip_address_type: self.ip_address_type,
            connections,
            attributes: Some(attributes),
        }
    }
}

/// A load balancer of either kind that was added.
#[derive(Clone, Debug)]
pub(super) struct Balancer {
    pub scope: Scope,
    pub arn: Expr<String>,
    pub full_name: Expr<String>,
    pub name: Expr<String>,
    /// The host name and the id of its hosted zone.
    pub dns: Option<(Expr<String>, Expr<String>)>,
    pub vpc: Option<Topology>,
    pub ip_address_type: Option<IpAddressType>,
    pub connections: Connections,
    /// `None` if it exists outside the app.
    pub attributes: Option<Attributes>,
}

impl Balancer {
    pub fn dns(&self) -> (Expr<String>, Expr<String>) {
        self.dns.clone().unwrap_or_else(|| {
            self.scope
                .error("the DNS name of this existing load balancer is not known; call `dns`");
            ("".into(), "".into())
        })
    }

    /// Reports that an existing one cannot be changed.
    pub fn attributes(&self) -> Option<&Attributes> {
        if self.attributes.is_none() {
            self.scope.error("this load balancer exists outside the app, which cannot change it");
        }
        self.attributes.as_ref()
    }
}

/// Such as `app/web/50dc6c495c0c9188`, from the ARN of a load balancer or of its listener.
pub(super) fn full_name_in(arn: &Expr<String>) -> Expr<String> {
    if let Some(arn) = arn.as_literal() {
        return Vec::from_iter(arn.split('/').skip(1).take(3)).join("/").into();
    }
    let [kind, name, id] = [1, 2, 3].map(|index| arn.split("/").select(index));
    format!("{kind}/{name}/{id}").into()
}

/// Writes what the handles of both kinds have. Each wraps a [`Balancer`].
macro_rules! shared_handle {
    ($handle:ident) => {
        impl std::ops::Deref for $handle {
            type Target = Scope;

            fn deref(&self) -> &Scope {
                &self.0.scope
            }
        }

        impl $handle {
            /// Its ARN.
            pub fn arn(&self) -> Expr<String> {
                self.0.arn.clone()
            }

            /// Its name.
            pub fn name(&self) -> Expr<String> {
                self.0.name.clone()
            }

            /// Its full name, as CloudWatch dimensions have it, such as `app/web/50dc6c495c0c9188`.
            pub fn full_name(&self) -> Expr<String> {
                self.0.full_name.clone()
            }

            /// Its DNS name.
            pub fn dns_name(&self) -> Expr<String> {
                self.0.dns().0
            }

            /// The hosted zone to name in an alias record.
            pub fn hosted_zone_id(&self) -> Expr<String> {
                self.0.dns().1
            }

            /// Its VPC, if the app knows it.
            pub fn vpc(&self) -> Option<&Topology> {
                self.0.vpc.as_ref()
            }

            /// Sets an attribute that has no setter.
            pub fn set_attribute(&self, key: &str, value: impl Into<Expr<String>>) {
                if let Some(attributes) = self.0.attributes() {
                    attributes.set(key, value);
                }
            }

            /// Adds a security group.
            pub fn add_security_group(&self, group: &SecurityGroupRef) {
                if self.0.attributes().is_some() {
                    self.0.connections.add_security_group(group);
                }
            }
        }

        impl $crate::network::Connectable for $handle {
            fn connections(&self) -> $crate::network::Connections {
                self.0.connections.clone()
            }
        }

        #[cfg(feature = "route53")]
        impl $crate::route53::AliasTarget for $handle {
            fn bind_to_record(&self, _: &Scope) -> $crate::cfn::route53::record_set::AliasTarget {
                let (name, zone) = self.0.dns();
                $crate::cfn::route53::record_set::AliasTarget::new(
                    format!("dualstack.{name}"),
                    zone,
                )
            }
        }
    };
}

pub(super) use {shared_handle, shared_setters};
