//! Opening a connection, which takes a rule at each of its ends.

use std::cell::RefCell;
use std::rc::Rc;

use super::rules::Rule;
use super::traffic::End;
use super::{Peer, Port, SecurityGroupRef};

/// Something in a VPC whose traffic is controlled by security groups, like `IConnectable` and its
/// `connections` in aws-cdk-lib.
///
/// Each method adds ingress rules to the server's security groups, and egress rules to the client's
/// unless it allows all outbound traffic. If the two are in different stacks, the rules go into the
/// stack of the one whose method is called, so that only this stack refers to the other.
pub trait Connectable {
    /// Its security groups and its default port. If it is not in a VPC, this reports an error and
    /// returns no groups.
    fn connections(&self) -> Connections;

    /// Allows `client` to connect to its default port.
    fn allow_from(&self, client: &dyn Connectable) {
        let (own, other) = (self.connections(), client.connections());
        if let Some(port) = own.port_for(&other, "allow_port_from") {
            own.connect(true, &other, &port);
        }
    }

    /// Allows it to connect to the default port of `server`.
    fn allow_to(&self, server: &dyn Connectable) {
        let (own, other) = (self.connections(), server.connections());
        if let Some(port) = other.port_for(&own, "allow_port_to") {
            own.connect(false, &other, &port);
        }
    }

    /// Lets `client` connect to this port of it.
    fn allow_port_from(&self, client: &dyn Connectable, port: Port) {
        self.connections().connect(true, &client.connections(), &port);
    }

    /// Lets it connect to this port of `server`.
    fn allow_port_to(&self, server: &dyn Connectable, port: Port) {
        self.connections().connect(false, &server.connections(), &port);
    }

    /// Lets the members of its groups connect to each other.
    fn allow_internally(&self, port: Port) {
        let own = self.connections();
        own.for_pairs(&own, move |group, peer| {
            for is_inbound in [true, false] {
                group.add_rule(&Rule { is_inbound, peer, port: &port, is_peers_wish: false });
            }
        });
    }
}

/// For construct authors: the security groups of a construct, and its default port. Clones share
/// the same groups.
#[derive(Clone, Debug, Default)]
pub struct Connections {
    first: Vec<End>,
    later: Rc<Later>,
    default_port: Option<Port>,
}

type Visit = Rc<dyn Fn(&End)>;

/// The groups that joined since, and the rules that await the next.
#[derive(Default)]
pub(super) struct Later {
    ends: RefCell<Vec<End>>,
    visits: RefCell<Vec<Visit>>,
}

impl std::fmt::Debug for Later {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} more", self.ends.borrow().len())
    }
}

impl Connections {
    /// Those of a construct with these groups.
    pub fn new(groups: impl IntoIterator<Item = SecurityGroupRef>) -> Self {
        Self { first: groups.into_iter().map(End::Group).collect(), ..Self::default() }
    }

    /// Sets its default port.
    #[must_use]
    pub fn with_default_port(self, port: Port) -> Self {
        Self { default_port: Some(port), ..self }
    }

    /// Its default port, if it has one.
    pub fn default_port(&self) -> Option<Port> {
        self.default_port.clone()
    }

    /// Its groups so far.
    pub fn security_groups(&self) -> Vec<SecurityGroupRef> {
        let group = |end| if let End::Group(group) = end { Some(group) } else { None };
        self.ends().into_iter().filter_map(group).collect()
    }

    /// Adds a group, which also gets the rules of the connections that were allowed before.
    pub fn add_security_group(&self, group: &SecurityGroupRef) {
        let end = End::Group(group.clone());
        self.later.ends.borrow_mut().push(end.clone());
        let visits = self.later.visits.borrow().clone();
        visits.iter().for_each(|visit| visit(&end));
    }

    fn ends(&self) -> Vec<End> {
        self.first.iter().chain(&*self.later.ends.borrow()).cloned().collect()
    }

    /// Visits each end, now or when it joins.
    fn for_each(&self, visit: impl Fn(&End) + 'static) {
        self.ends().iter().for_each(&visit);
        self.later.visits.borrow_mut().push(Rc::new(visit));
    }

    fn for_pairs(&self, other: &Self, visit: impl Fn(&SecurityGroupRef, &End) + Clone + 'static) {
        let other = other.clone();
        self.for_each(move |own| {
            if let End::Group(group) = own {
                let (group, visit) = (group.clone(), visit.clone());
                other.for_each(move |peer| visit(&group, peer));
            }
        });
    }

    fn connect(&self, is_inbound: bool, other: &Self, port: &Port) {
        let add = |is_inbound, is_peers_wish| {
            let port = port.clone();
            move |group: &SecurityGroupRef, peer: &End| {
                group.add_rule(&Rule { is_inbound, peer, port: &port, is_peers_wish });
            }
        };
        self.for_pairs(other, add(is_inbound, false));
        // As in aws-cdk-lib, a connection to oneself has only the rule that was asked for.
        if !Rc::ptr_eq(&self.later, &other.later) {
            other.for_pairs(self, add(!is_inbound, true));
        }
    }

    /// The default port. Its lack is reported by each group, at either end, that needed it.
    fn port_for(&self, other: &Self, remedy: &'static str) -> Option<Port> {
        if self.default_port.is_none() {
            let reporter = if self.security_groups().is_empty() { other } else { self };
            reporter.for_each(move |end| {
                if let End::Group(group) = end {
                    group.error(format!("the server has no default port; call `{remedy}`"));
                }
            });
        }
        self.default_port()
    }
}

impl Connectable for Connections {
    fn connections(&self) -> Connections {
        self.clone()
    }
}

impl Connectable for Peer {
    fn connections(&self) -> Connections {
        Connections { first: vec![self.0.clone()], ..Connections::default() }
    }
}

impl Connectable for SecurityGroupRef {
    fn connections(&self) -> Connections {
        Connections { later: self.later.clone(), ..Connections::new([self.clone()]) }
    }
}
