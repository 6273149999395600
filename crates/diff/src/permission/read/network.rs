//! The rules of security groups, network ACLs and web ACLs.

use kumiki_policy::{Test, Text};
use kumiki_template::{entries, scalar_text};
use serde_json::{Value, json};

use super::policies::absences;
use super::{Guard, Reader, is_plain_object, items, variants};
use crate::permission::model::{Effect, Party, Uncertainty};
use crate::permission::resolve::{shown, target};
use crate::permission::{Direction, Grant};
use crate::resource::type_of;

/// The address in the rule that the CDK writes to keep a group's default rule away.
const NOWHERE: &str = "255.255.255.255/32";

impl Reader<'_> {
    /// Returns whether the resource is one of these.
    pub(super) fn network(&mut self, properties: &Value, guard: &Guard) -> bool {
        let group = properties.get("GroupId").unwrap_or(&properties["GroupName"]);
        match self.kind() {
            "EC2::SecurityGroup" => self.security_group(properties, guard),
            "EC2::SecurityGroupIngress" => self.rules(group, Direction::In, properties, guard),
            "EC2::SecurityGroupEgress" => self.rules(group, Direction::Out, properties, guard),
            "EC2::NetworkAclEntry" => self.acl_entry(properties, guard),
            "WAFv2::WebACL" | "WAFv2::RuleGroup" => self.web_rules(properties, guard),
            "WAFv2::IPSet" => self.addresses(properties, guard),
            _ => return false,
        }
        true
    }

    fn security_group(&mut self, properties: &Value, guard: &Guard) {
        let group = json!({ "Fn::GetAtt": [self.logical_id, "GroupId"] });
        self.rules(&group, Direction::In, &properties["SecurityGroupIngress"], guard);
        self.rules(&group, Direction::Out, &properties["SecurityGroupEgress"], guard);

        // A group without outbound rules, here or on their own, lets everything out.
        let absences = absences(&properties["SecurityGroupEgress"], guard);
        let side = self.resolver.side();
        let is_its_rule = |resource: &Value| {
            type_of(resource) == "AWS::EC2::SecurityGroupEgress"
                && side.exists(Some(resource)) == Some(true)
                && target(&resource["Properties"]["GroupId"])
                    .is_some_and(|it| it.0 == self.logical_id)
        };
        if absences.is_empty()
            || !self.resolver.stays(self.logical_id)
            || side.resources().values().any(is_its_rule)
        {
            return;
        }
        let party = self.party("Out", &group);
        let rule = json!({ "IpProtocol": "-1", "CidrIp": "0.0.0.0/0" });
        for guard in absences {
            self.rules(&group, Direction::Out, &rule, &guard);
            if let Some(entry) = self.held(&party).entries.last_mut() {
                entry.uncertainty = Some(Uncertainty::Always("the default without rules".into()));
            }
        }
    }

    fn rules(&mut self, group: &Value, direction: Direction, rules: &Value, guard: &Guard) {
        let party = self.party(&format!("{direction:?}"), group);
        for (rule, guard) in items(rules, guard).iter().flat_map(|(it, guard)| variants(it, guard))
        {
            if !is_plain_object(&rule) {
                self.unreadable(&party, &rule, &guard);
            } else if rule["CidrIp"] != NOWHERE || rule["IpProtocol"] != "icmp" {
                self.rule(&party, direction, &rule, &guard);
            }
        }
    }

    fn rule(&mut self, party: &Party, direction: Direction, rule: &Value, guard: &Guard) {
        let (from, to) = (&rule["FromPort"], &rule["ToPort"]);
        let (mut tests, protocol) = self.traffic(&rule["IpProtocol"], from, to);
        let is_peer =
            |key: &str| ["Cidr", "Source", "Destination"].iter().any(|it| key.starts_with(it));
        let mut peers: Vec<_> = entries(rule).iter().filter(|(key, _)| is_peer(key)).collect();
        peers.sort_by_key(|(key, _)| *key);
        let mut peer = Text::default();
        for (key, value) in &peers {
            let is_group = key.contains("SecurityGroup");
            peer.append(match is_group {
                true => self.party("peer", value).holder.name.remove(0),
                false => self.resolver.text(value),
            });
        }
        tests.push(Test::peer(&peer, rule.get("CidrIpv6").is_some()));
        let peer = peers.iter().map(|(_, value)| shown(value)).collect::<Vec<_>>().join(" ");
        let grant = Grant::Rule { group: party.label.clone(), direction, protocol, peer };
        self.add(party, self.entry(Effect::Allow, tests, grant, rule, guard));
    }

    /// The tests for a protocol and its ports, and the same in words. For ICMP, the two numbers
    /// are a type and a code.
    fn traffic(&self, protocol: &Value, from: &Value, to: &Value) -> (Vec<Test>, String) {
        let name = scalar_text(protocol).map(|name| name.to_lowercase());
        let name = match name.as_deref() {
            Some("-1" | "all") => return (Vec::new(), "Everything".to_owned()),
            Some("6" | "tcp") => Some("tcp"),
            Some("17" | "udp") => Some("udp"),
            Some("1" | "icmp") => Some("icmp"),
            Some("58" | "icmpv6") => Some("icmpv6"),
            _ => None,
        };
        let number = |value: &Value| {
            Some(self.resolver.text(value))
                .filter(|it| !value.is_null() && it.literal() != Some("-1"))
        };
        let text = name.map_or_else(|| self.resolver.text(protocol), Text::from);
        let mut tests = vec![Test::equals("protocol", &text)];
        match (name, number(from), number(to)) {
            (Some("icmp" | "icmpv6"), kind, code) => {
                tests.extend(kind.map(|kind| Test::equals("type", &kind)));
                tests.extend(code.map(|code| Test::equals("code", &code)));
            }
            // Other protocols have no ports.
            (None, ..) if text.literal().is_some() => {}
            (_, first, last) => {
                let (first, last) = (first.unwrap_or("0".into()), last.unwrap_or("65535".into()));
                tests.push(Test::between("port", &first, &last));
            }
        }
        let ports = match (from.is_null(), shown(from), shown(to)) {
            (true, ..) => String::new(),
            (_, from, last) if from == last || to.is_null() => format!(" {from}"),
            (_, from, to) => format!(" {from}-{to}"),
        };
        (tests, format!("{}{ports}", shown(protocol)))
    }

    /// The order of a network ACL's entries matters, so each is compared with its own number only.
    fn acl_entry(&mut self, properties: &Value, guard: &Guard) {
        for (rule, guard) in variants(properties, guard) {
            let is_out = scalar_text(&rule["Egress"]).is_some_and(|it| it == "true");
            let way = if is_out { "outbound" } else { "inbound" };
            let party = self.party(&format!("ACL {way}"), &rule["NetworkAclId"]);
            let (from, to) = match rule.get("Icmp") {
                Some(icmp) => (&icmp["Type"], &icmp["Code"]),
                None => (&rule["PortRange"]["From"], &rule["PortRange"]["To"]),
            };
            let (mut tests, traffic) = self.traffic(&rule["Protocol"], from, to);
            let peer = rule.get("Ipv6CidrBlock").unwrap_or(&rule["CidrBlock"]);
            tests.push(Test::peer(&self.resolver.text(peer), rule.get("Ipv6CidrBlock").is_some()));
            tests.push(Test::equals("number", &self.resolver.text(&rule["RuleNumber"])));
            let denies = shown(&rule["RuleAction"]).eq_ignore_ascii_case("deny");
            let (effect, verb) =
                if denies { (Effect::Deny, "denies") } else { (Effect::Allow, "allows") };
            let (acl, number, peer) = (&party.label, shown(&rule["RuleNumber"]), shown(peer));
            let description = format!("rule {number} of {acl} {verb} {way} {traffic} with {peer}");
            let entry = self.entry(effect, tests, Grant::Other { description }, &rule, &guard);
            self.add(&party, entry);
        }
    }

    fn web_rules(&mut self, properties: &Value, guard: &Guard) {
        let party = self.own("Rules");
        if !self.resolver.stays(self.logical_id) {
            return;
        }
        let default = json!({ "Name": "DefaultAction", "Action": properties["DefaultAction"] });
        let rules =
            items(&properties["Rules"], guard).into_iter().chain([(&default, guard.clone())]);
        let rules: Vec<_> = rules.flat_map(|(rule, guard)| variants(rule, &guard)).collect();
        let priority = |rule: &Value| scalar_text(&rule["Priority"])?.parse::<u64>().ok();
        let allowing =
            rules.iter().map(|it| &it.0).filter(|it| it["Action"].get("Allow").is_some());
        let allowing: Vec<_> = allowing
            .filter(|it| it.get("Statement").is_some())
            .map(|it| (priority(it), self.alternatives(&it["Statement"])))
            .collect();
        for (mut rule, guard) in rules {
            if !is_plain_object(&rule) {
                self.unreadable(&party, &rule, &guard);
                continue;
            }
            let action = rule.get("OverrideAction").unwrap_or(&rule["Action"]);
            let (effect, verb) = match entries(action).keys().next().map(String::as_str) {
                None | Some("Count") => continue,
                Some("Allow") => (Effect::Allow, "allows"),
                Some(_) => (Effect::Deny, "blocks"),
            };
            let description = format!("{} {verb} requests", shown(&rule["Name"]));
            // A rate is not a matter of who gets in.
            let rate =
                rule.pointer_mut("/Statement/RateBasedStatement").and_then(Value::as_object_mut);
            rate.into_iter().for_each(|it| it.retain(|key, _| key != "Limit"));
            // A rule blocks only what no rule before it has allowed.
            let own = priority(&rule);
            let earlier =
                allowing.iter().filter(|(other, _)| effect == Effect::Deny && *other < own);
            let unmatched: Vec<_> = earlier.flat_map(|it| &it.1).map(Test::negated).collect();
            let statement = &rule["Statement"];
            let cases: Vec<Vec<Test>> = match statement.pointer("/NotStatement/Statement") {
                Some(inner) => vec![self.alternatives(inner).iter().map(Test::negated).collect()],
                None => self.alternatives(statement).into_iter().map(|it| vec![it]).collect(),
            };
            for mut tests in cases {
                tests.extend(unmatched.iter().cloned());
                let grant = Grant::Other { description: description.clone() };
                self.add(&party, self.entry(effect, tests, grant, statement, &guard));
            }
        }
    }

    /// Tests of which a request passes one exactly if it matches a web ACL's statement.
    fn alternatives(&self, statement: &Value) -> Vec<Test> {
        let label = |value: &Value| format!("{:?}", self.resolver.text(value));
        let geo = &statement["GeoMatchStatement"];
        if let Some(countries) = geo["CountryCodes"].as_array() {
            let source = label(&geo["ForwardedIPConfig"]);
            countries
                .iter()
                .map(|it| Test::unknown(&format!("{source} in {}", label(it))))
                .collect()
        } else if let Some(all) = statement["OrStatement"]["Statements"].as_array() {
            all.iter().flat_map(|it| self.alternatives(it)).collect()
        } else {
            vec![Test::unknown(&label(statement))]
        }
    }

    /// An IP set lets its addresses in or keeps them out, as the rules that use it say. Without
    /// such a rule in the template, it may do either.
    fn addresses(&mut self, properties: &Value, guard: &Guard) {
        if !self.resolver.stays(self.logical_id) {
            return;
        }
        let mut effects = Vec::new();
        for resource in self.resolver.side().resources().values() {
            for (rule, _) in items(&resource["Properties"]["Rules"], guard) {
                let allows = rule["Action"].get("Allow").is_some();
                uses(&rule["Statement"], self.logical_id, allows, &mut effects);
            }
        }
        for (effect, verb) in [(Effect::Allow, "lets in"), (Effect::Deny, "keeps out")] {
            if !effects.is_empty() && !effects.contains(&effect) {
                continue;
            }
            for (address, guard) in items(&properties["Addresses"], guard) {
                let test = Test::peer(&self.resolver.text(address), false);
                let verb = if effects.is_empty() { "has" } else { verb };
                let grant = Grant::Other { description: format!("{verb} {}", shown(address)) };
                let mut entry = self.entry(effect, vec![test], grant, address, &guard);
                if effects.is_empty() {
                    entry = entry.doubting("the rules that use it are not in the template");
                }
                self.add(&self.own(&format!("{effect:?}")), entry);
            }
        }
    }
}

/// Collects what each use of an IP set in a rule's statement does to its addresses.
fn uses(statement: &Value, set: &str, allows: bool, effects: &mut Vec<Effect>) {
    if target(statement).is_some_and(|(id, _)| id == set) {
        effects.push(if allows { Effect::Allow } else { Effect::Deny });
    }
    statement.as_array().into_iter().flatten().for_each(|it| uses(it, set, allows, effects));
    for (key, inside) in entries(statement) {
        uses(inside, set, allows != (key == "NotStatement"), effects);
    }
}
