//! Ways from a VPC to a service that do not pass through the internet.

use super::vpc::cidr_of;
use super::{
    Connectable, Connections, Network, Peer, Port, SecurityGroup, SecurityGroupRef, SubnetKind,
    SubnetRef, Subnets, Topology,
};
use crate::author::{handles, setters};
use crate::cfn::ec2 as cfn;
use crate::iam::{ResourcePolicy, Statement};
use crate::properties::named_values;
use crate::{Construct, Existing, Expr, Json, Scope, lookup, policies, pseudo};

/// In regions that begin so, services differ in how their names begin.
const OTHER_PARTITIONS: [&str; 4] = ["cn-", "eu-isoe-", "eusc-", "us-iso"];

named_values! {
    /// A service that has gateway endpoints.
    pub enum GatewayService {
        /// S3.
        S3 = "s3",
        /// The directory buckets of S3 Express One Zone.
        S3Express = "s3express",
        /// DynamoDB.
        DynamoDb = "dynamodb",
    }
}

/// A gateway VPC endpoint, which routes to S3 or DynamoDB from every subnet of a VPC by default. It
/// costs nothing.
///
/// ```
/// use kumiki_cdk::ec2::{GatewayEndpoint, GatewayService, InterfaceEndpoint, Vpc};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let vpc = stack.add("Vpc", Vpc::new().nat_gateways(0));
/// vpc.add("S3", GatewayEndpoint::new(&vpc, GatewayService::S3));
/// vpc.add("Secrets", InterfaceEndpoint::aws(&vpc, "secretsmanager"));
///
/// Template::of(&stack).has_count("AWS::EC2::VPCEndpoint", 2);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct GatewayEndpoint {
    vpc: Topology,
    service: GatewayService,
    choices: Vec<Subnets>,
}

impl GatewayEndpoint {
    /// A new endpoint. To get the logical id that aws-cdk-lib's `addGatewayEndpoint` gives, add it
    /// to the VPC's handle.
    pub fn new(vpc: &impl Network, service: GatewayService) -> Self {
        Self { vpc: vpc.topology(), service, choices: Vec::new() }
    }

    /// Serves these subnets, and those of earlier calls, in place of all.
    pub fn subnets(mut self, subnets: Subnets) -> Self {
        self.choices.push(subnets);
        self
    }
}

impl Construct for GatewayEndpoint {
    type Ref = EndpointRef;

    fn build(self, scope: &Scope) -> EndpointRef {
        let Self { vpc, service, mut choices } = self;
        if choices.is_empty() {
            let kinds = [SubnetKind::Private, SubnetKind::Public, SubnetKind::Isolated];
            choices.extend(kinds.into_iter().filter(|kind| vpc.has(*kind)).map(Subnets::from));
        }
        let subnets = choices.iter().flat_map(|choice| vpc.select(scope, choice).subnets);
        let mut tables = Vec::new();
        for table in subnets.filter_map(|subnet| subnet.route_table_id()).map(Json::from) {
            if !tables.contains(&table) {
                tables.push(table);
            }
        }
        if tables.is_empty() && !vpc.has_pending_zones() {
            scope
                .error("no route table of its subnets is known; see `SubnetRef::with_route_table`");
        }
        let endpoint = cfn::VPCEndpoint::new(vpc.id)
            .route_table_ids(Json::list(tables).cast::<Vec<String>>())
            .service_name(format!("com.amazonaws.{}.{}", pseudo::region(), Expr::from(service)))
            .vpc_endpoint_type("Gateway");
        EndpointRef::add(scope, endpoint, None)
    }
}

/// An interface VPC endpoint (PrivateLink), with a network interface in each Availability Zone. By
/// default its security group is open to the whole VPC. For an example, see [`GatewayEndpoint`].
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct InterfaceEndpoint {
    vpc: Topology,
    service: Service,
    port: u16,
    security_groups: Vec<SecurityGroupRef>,
    subnets: Option<Subnets>,
    open: Option<bool>,
    private_dns: Option<bool>,
    look_up_zones: Option<bool>,
    service_region: Option<Expr<String>>,
}

#[derive(Clone, Debug)]
enum Service {
    Aws(String),
    Named(Expr<String>),
}

impl InterfaceEndpoint {
    fn new(vpc: Topology, service: Service, port: u16) -> Self {
        let (security_groups, subnets, open, private_dns, look_up_zones, service_region) =
            Default::default();
        Self {
            vpc,
            service,
            port,
            security_groups,
            subnets,
            open,
            private_dns,
            look_up_zones,
            service_region,
        }
    }

    /// An endpoint for the AWS service with this short name, such as `sqs`, `logs` or `ecr.dkr`.
    /// The service's usual host name resolves to the endpoint.
    pub fn aws(vpc: &impl Network, service: impl Into<String>) -> Self {
        let service = service.into();
        let port = if service.starts_with("cassandra") { 9142 } else { 443 };
        Self::new(vpc.topology(), Service::Aws(service), port)
    }

    /// An endpoint for the service with this whole name, such as another account's, on this port.
    pub fn named(vpc: &impl Network, service: impl Into<Expr<String>>, port: u16) -> Self {
        Self::new(vpc.topology(), Service::Named(service.into()), port)
    }

    /// The endpoint with this id, port and security group, which exists outside the app.
    pub fn existing(
        id: impl Into<Expr<String>>,
        port: u16,
        group: &SecurityGroupRef,
    ) -> Existing<EndpointRef> {
        let (id, group) = (id.into(), group.clone());
        Existing::new(move |scope| EndpointRef {
            scope: scope.clone(),
            id: id.clone(),
            policy: ResourcePolicy::out_of_reach(scope),
            connections: Some(Connections::new([group.clone()]).with_default_port(Port::tcp(port))),
        })
    }

    setters! {
        /// Its subnets, of which it uses one in each Availability Zone.
        subnets: Subnets;
        /// With `false`, only the clients that you allow can connect.
        open: bool;
        /// Whether the service's own host name resolves to it.
        private_dns: bool;
        /// Whether it looks up the Availability Zones that have the service, and leaves out the
        /// others.
        look_up_zones: bool;
        /// The region of a service that is in another.
        service_region: Into<Expr<String>>;
    }

    /// Adds a security group, in place of one of its own.
    pub fn security_group(mut self, group: &SecurityGroupRef) -> Self {
        self.security_groups.push(group.clone());
        self
    }

    fn service_name(&self, scope: &Scope) -> Expr<String> {
        let name = match &self.service {
            Service::Named(name) => return name.clone(),
            Service::Aws(name) => name.as_str(),
        };
        let region = scope.region();
        if OTHER_PARTITIONS.iter().any(|start| region.to_string().starts_with(start)) {
            scope.error(format!(
                "in {region}, give `InterfaceEndpoint::named` the service's whole name"
            ));
        }
        match name {
            "iam" | "savingsplans" | "s3-global.accesspoint" => format!("com.amazonaws.{name}"),
            "codecatalyst" => format!("aws.api.global.{name}"),
            "bcm-data-exports" | "freetier" | "kendra-ranking" | "qbusiness" => {
                format!("aws.api.{region}.{name}")
            }
            "experiments" | "notebook" | "partner-app" | "studio" => {
                format!("aws.sagemaker.{region}.{name}")
            }
            _ => format!("com.amazonaws.{region}.{name}"),
        }
        .into()
    }

    fn subnet_ids(&self, scope: &Scope, service: &Expr<String>) -> Vec<Expr<String>> {
        let choice = self.subnets.clone().unwrap_or_default().one_per_zone();
        let mut subnets = self.vpc.select(scope, &choice).subnets;
        if self.look_up_zones == Some(true) {
            let zones = scope.lookup(lookup::endpoint_service_zones(&service.to_string()));
            if let Some(zones) = zones.known() {
                subnets.retain(|subnet| zones.contains(&subnet.zone.to_string()));
            }
        }
        if subnets.is_empty() && !self.vpc.has_pending_zones() {
            scope.error("an endpoint needs a subnet, in a zone that has the service");
        }
        subnets.iter().map(SubnetRef::id).collect()
    }
}

impl Construct for InterfaceEndpoint {
    type Ref = EndpointRef;

    fn build(mut self, scope: &Scope) -> EndpointRef {
        if self.security_groups.is_empty() {
            self.security_groups.push(scope.part("SecurityGroup", SecurityGroup::new(&self.vpc)));
        }
        let connections =
            Connections::new(self.security_groups.clone()).with_default_port(Port::tcp(self.port));
        if self.open != Some(false) {
            connections.allow_from(&Peer::ipv4(cidr_of(&self.vpc)));
        }
        let service = self.service_name(scope);
        let endpoint = cfn::VPCEndpoint::new(&self.vpc.id)
            .private_dns_enabled(
                self.private_dns.unwrap_or(matches!(self.service, Service::Aws(_))),
            )
            .security_group_ids(self.security_groups.iter().map(SecurityGroupRef::id))
            .subnet_ids(self.subnet_ids(scope, &service))
            .service_name(service)
            .service_region(self.service_region)
            .vpc_endpoint_type("Interface");
        EndpointRef::add(scope, endpoint, Some(connections))
    }
}

/// A handle to an endpoint of either kind.
#[derive(Clone, Debug)]
pub struct EndpointRef {
    scope: Scope,
    id: Expr<String>,
    policy: ResourcePolicy,
    connections: Option<Connections>,
}

handles!(EndpointRef);

impl EndpointRef {
    fn add(scope: &Scope, endpoint: cfn::VPCEndpoint, connections: Option<Connections>) -> Self {
        let id = scope.part("Resource", endpoint).reference();
        let policy = policies::within(scope, "PolicyDocument").without_resources();
        Self { scope: scope.clone(), id, policy, connections }
    }

    /// Its id.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// The names of an interface endpoint of this app, each as a hosted zone's id, `:` and the name.
    pub fn dns_entries(&self) -> Expr<Vec<String>> {
        self.resource().attr_list("DnsEntries")
    }

    /// Adds a statement to its policy. Once it has one, it passes only what the policy allows.
    pub fn add_to_policy(&self, statement: Statement) {
        self.policy.add(statement);
    }
}

impl Connectable for EndpointRef {
    fn connections(&self) -> Connections {
        self.connections.clone().unwrap_or_else(|| {
            self.error(
                "a gateway endpoint has no security group; use the service's `Peer::prefix_list`",
            );
            Connections::default()
        })
    }
}
