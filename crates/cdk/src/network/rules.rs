//! Where a security group's rules go: into its properties, or into resources of their own.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::traffic::End;
use super::{Peer, Port, SecurityGroupRef};
use crate::{Json, Resource};

pub(super) struct Rule<'a> {
    pub is_inbound: bool,
    pub peer: &'a End,
    pub port: &'a Port,
    /// Whether the method was called on the peer.
    pub is_peers_wish: bool,
}

/// What a group does with the rules that it is given.
#[derive(Debug, Default)]
pub(super) struct Rules {
    pub is_own: bool,
    pub is_frozen: bool,
    pub inlines: bool,
    pub lets_ipv4_out: bool,
    pub lets_ipv6_out: bool,
    pub state: State,
}

#[derive(Debug, Default)]
pub(super) struct State {
    inbound: RefCell<Vec<Json>>,
    outbound: RefCell<Vec<Json>>,
    has_ipv4_outbound: Cell<bool>,
    unknown_peers: Cell<u32>,
}

impl Rule<'_> {
    fn words(&self) -> (&'static str, &'static str) {
        if self.is_inbound { ("from", "to") } else { ("to", "from") }
    }

    fn type_name(&self) -> &'static str {
        if self.is_inbound { "SecurityGroupIngress" } else { "SecurityGroupEgress" }
    }

    /// `group` is given for a rule that is a resource of its own.
    fn properties(&self, group: Option<&SecurityGroupRef>) -> Json {
        // aws-cdk-lib says "from" in every inline rule, outbound ones too.
        let word = if group.is_some() { self.words().0 } else { "from" };
        let usual = || format!("{word} {}:{}", self.peer.name(), self.port.label);
        let description = self.port.description.clone().unwrap_or_else(|| usual().into());
        let (first, last) = self.port.range.clone().unzip();
        let own = [
            ("Description", Json::from(description)),
            ("FromPort", first.into()),
            ("GroupId", group.map(SecurityGroupRef::id).into()),
            ("IpProtocol", self.port.protocol.into()),
            ("ToPort", last.into()),
        ];
        let mut all = BTreeMap::from(own.map(|(key, value)| (key.to_owned(), value)));
        all.extend(self.peer.properties(self.is_inbound).into_iter().map(|(k, v)| (k, v.into())));
        Json::object(all)
    }
}

/// EC2 lets everything out of a group with no outbound rule, so a closed group has one that matches
/// nothing. The values are aws-cdk-lib's.
fn nothing() -> (Peer, Port) {
    (Peer::ipv4("255.255.255.255/32"), Port::icmp(252, Some(86)).described("Disallow all traffic"))
}

fn outbound((peer, port): &(Peer, Port)) -> Rule<'_> {
    Rule { is_inbound: false, peer: &peer.0, port, is_peers_wish: false }
}

fn is_same_traffic(a: &Json, b: &Json) -> bool {
    let traffic = |rule| Json::entries(rule).filter(|(key, _)| *key != "Description");
    traffic(a).eq(traffic(b))
}

impl SecurityGroupRef {
    pub(super) fn add_first_rules(&self) {
        let all = |which| {
            Port::all_traffic().described(format!("Allow all outbound {which}traffic by default"))
        };
        if self.rules.lets_ipv4_out {
            self.write(&outbound(&(Peer::any_ipv4(), all(""))));
        } else if self.rules.inlines {
            self.write(&outbound(&nothing()));
        } else {
            // A resource cannot be taken back, so this one waits to see whether it is needed.
            let group = self.clone();
            self.when_finished(move || {
                if !group.rules.state.has_ipv4_outbound.get() {
                    group.write(&outbound(&nothing()));
                }
            });
        }
        if self.rules.lets_ipv6_out {
            self.write(&outbound(&(Peer::any_ipv6(), all("ipv6 "))));
        }
    }

    pub(super) fn add_rule(&self, rule: &Rule) {
        rule.peer.check(self);
        rule.port.check(self);
        if !self.rules.is_frozen && (rule.is_inbound || self.prepare_outbound(rule)) {
            self.write(rule);
        }
    }

    /// Tells whether the group needs this outbound rule, and makes way for it.
    fn prepare_outbound(&self, rule: &Rule) -> bool {
        let rules = &self.rules;
        if !rules.is_own {
            return !rules.lets_ipv4_out;
        }
        let is_ipv6 = matches!(rule.peer, End::Ipv6(_));
        let (is_open, setter) = if is_ipv6 {
            (rules.lets_ipv6_out, "allow_all_ipv6_outbound")
        } else {
            (rules.lets_ipv4_out, "allow_all_outbound")
        };
        if is_open {
            // A connection to a group is for the rule on that side, which is not left out.
            if !matches!(rule.peer, End::Group(_)) {
                self.warn(format!(
                    "an outbound rule is left out, since the group lets all traffic out; \
                     to limit it, call `{setter}(false)`"
                ));
            }
            return false;
        }
        let is_anywhere = matches!(rule.peer.name().as_literal(), Some("0.0.0.0/0" | "::/0"));
        if rules.inlines && is_anywhere && rule.port.range.is_none() {
            self.error(format!("to let all traffic out, call `{setter}(true)` in place of a rule"));
        }
        if !is_ipv6 && !rules.state.has_ipv4_outbound.replace(true) && rules.inlines {
            let placeholder = outbound(&nothing()).properties(None);
            self.change_inline(rule, |all| all.retain(|known| *known != placeholder));
        }
        true
    }

    fn write(&self, rule: &Rule) {
        let is_plain = !matches!(rule.peer, End::Group(_) | End::PrefixList(_));
        if self.rules.inlines && is_plain && rule.port.is_known() {
            let new = rule.properties(None);
            return self.change_inline(rule, |all| {
                if !all.iter().any(|known| is_same_traffic(known, &new)) {
                    all.push(new);
                }
            });
        }
        let ((word, opposite), label) = (rule.words(), &rule.port.label);
        let (holder, id) = match rule.peer {
            End::Group(peer)
                if rule.is_peers_wish && peer.stack().node() != self.stack().node() =>
            {
                (peer, format!("{}:{label} {opposite}", self.unique_id()))
            }
            peer => {
                (self, format!("{word} {}:{label}", self.name_in_id(peer)).replacen('/', "_", 1))
            }
        };
        if holder.child(&id).is_none() {
            let resource_type = format!("AWS::EC2::{}", rule.type_name());
            holder.part(id, Resource::typed(&resource_type, rule.properties(Some(self))));
        }
    }

    fn change_inline(&self, rule: &Rule, change: impl FnOnce(&mut Vec<Json>)) {
        let state = &self.rules.state;
        let mut all = if rule.is_inbound { &state.inbound } else { &state.outbound }.borrow_mut();
        change(&mut all);
        self.resource().set_property(rule.type_name(), Json::unless_empty(all.iter()));
    }

    /// Peers that are known only at deployment are numbered.
    fn name_in_id(&self, peer: &End) -> String {
        if let Some(name) = peer.name().as_literal() {
            return name.to_owned();
        }
        let count = &self.rules.state.unknown_peers;
        count.set(count.get() + 1);
        match count.get() {
            1 => "{IndirectPeer}".into(),
            number => format!("'{{IndirectPeer{number}}}'"),
        }
    }
}
