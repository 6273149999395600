//! Reads the policies and network rules out of a resource, from both branches of every condition.

use serde_json::{Map, Value, json};

use crate::permission::{Direction, Grant, NEGATED};
use crate::reference::Changing;
use crate::resource::type_of;
use crate::side::{Branches, LOOP, Side};
use crate::table;
use crate::value::{conditional, entries, inline, intrinsic, is_no_value};

/// A grant, and when it applies.
pub(crate) struct Found {
    pub logical_id: String,
    pub grant: Grant,
    pub when: Option<String>,
    /// Whether its conditions hold, if that is known.
    pub in_force: Option<bool>,
    /// It reads something unknown that changes, so the same text may mean something else now.
    pub unsettled: bool,
}

/// The conditions around a value, each with the outcome that leads to the value.
type Guard = Vec<(String, bool)>;

/// The grants of the resource `logical_id` on one side.
pub(crate) fn read(side: &Side<'_>, changing: &Changing, logical_id: &str) -> Vec<Found> {
    let Some(resource) = side.resource(logical_id) else { return Vec::new() };
    let roles: Vec<_> =
        table::lookup(type_of(resource)).iter().flat_map(|it| it.granting()).collect();
    if roles.is_empty() {
        return Vec::new();
    }
    let properties = side.settle(&resource["Properties"], Branches::Both).unwrap_or_default();
    let guard: Guard =
        resource["Condition"].as_str().iter().map(|it| ((*it).into(), true)).collect();
    let mut reader = Reader { side, changing, logical_id, resource, found: Vec::new() };

    for (name, argument) in entries(&properties).iter().filter(|(name, _)| name.starts_with("Fn::"))
    {
        reader.unreadable(&json!({ name: argument }), &guard);
    }
    for (property, role) in roles {
        match (property, properties.get(property)) {
            ("", _) => reader.whole(role, &properties, &guard),
            (_, Some(value)) => reader.property(role, value, &guard),
            (_, None) => {}
        }
    }
    reader.found
}

/// The items of a list, or the value itself, with every `Fn::If` opened into both of its branches.
fn items<'a>(value: &'a Value, guard: &Guard) -> Vec<(&'a Value, Guard)> {
    if let Some((name, then, otherwise)) = conditional(value) {
        let branch = |value, outcome| {
            items(value, &[guard.as_slice(), &[(name.to_owned(), outcome)]].concat())
        };
        return [branch(then, true), branch(otherwise, false)].concat();
    }
    match value {
        Value::Array(list) => list.iter().flat_map(|item| items(item, guard)).collect(),
        _ if value.is_null() || is_no_value(value) => Vec::new(),
        _ => vec![(value, guard.clone())],
    }
}

fn describe(guard: &Guard) -> Option<String> {
    let words = |(name, outcome): &(String, bool)| match outcome {
        true => name.clone(),
        false => format!("not {name}"),
    };
    (!guard.is_empty()).then(|| guard.iter().map(words).collect::<Vec<_>>().join(" and "))
}

/// What a statement is about when it does not say, or says `*`.
#[derive(Clone, Copy)]
enum Subject<'a> {
    Principal(&'a Value),
    Resource(&'a Value),
}

struct Reader<'a> {
    side: &'a Side<'a>,
    changing: &'a Changing,
    logical_id: &'a str,
    resource: &'a Value,
    found: Vec<Found>,
}

impl Reader<'_> {
    /// Records a grant that was read from `sources`.
    fn push(&mut self, grant: Grant, guard: &Guard, sources: &[&Value]) {
        let outcomes: Vec<Option<bool>> = guard
            .iter()
            .map(|(name, outcome)| self.side.condition(name).map(|value| value == *outcome))
            .collect();
        let in_force = match outcomes.contains(&Some(false)) {
            true => Some(false),
            false => (!outcomes.contains(&None)).then_some(true),
        };
        let stirred = |source: &Value| self.changing.alters_meaning(source);
        let guard_stirred =
            guard.iter().any(|(name, _)| self.changing.conditions.contains_key(name));
        let lists = self.resource.get(LOOP);
        let looped = lists.map(|lists| format!("{LOOP} over {}", inline(lists)));
        self.found.push(Found {
            logical_id: self.logical_id.to_owned(),
            grant,
            when: describe(guard).into_iter().chain(looped).reduce(|a, b| format!("{a}, {b}")),
            in_force,
            unsettled: (in_force.is_none() && guard_stirred)
                || sources.iter().copied().chain(lists).any(stirred),
        });
    }

    fn unreadable(&mut self, value: &Value, guard: &Guard) {
        self.push(Grant::Unreadable { description: inline(value) }, guard, &[value]);
    }

    fn itself(&self) -> Value {
        json!({ "Ref": self.logical_id })
    }

    /// Reads a property that grants access in the way that `role` names.
    fn property(&mut self, role: &str, value: &Value, guard: &Guard) {
        let itself = self.itself();
        let identity = inline(&itself);
        let arn = json!({ "Fn::GetAtt": [self.logical_id, "Arn"] });
        for (item, guard) in items(value, guard) {
            let (identity, policy) = (identity.clone(), inline(item));
            let grant = match role {
                "InlineResourcePolicy" => {
                    self.document(item, &guard, Subject::Resource(&arn));
                    continue;
                }
                "InlineIdentityPolicies" if item.is_string() => {
                    Grant::ManagedPolicy { identity, policy }
                }
                "InlineIdentityPolicies" => {
                    match item.get("PolicyDocument").or(item.get("Statement").and(Some(item))) {
                        Some(policy) => self.document(policy, &guard, Subject::Principal(&itself)),
                        None => self.unreadable(item, &guard),
                    }
                    continue;
                }
                "ManagedPolicies" => {
                    self.denials_of(item, &guard);
                    Grant::ManagedPolicy { identity, policy }
                }
                "Replicas" => {
                    self.document(&item["ResourcePolicy"], &guard, Subject::Resource(&arn));
                    continue;
                }
                "Acl" if item == "Private" => continue,
                "Acl" => Grant::Other { description: format!("{identity} has the ACL {policy}") },
                "Boundary" => Grant::Boundary { identity, policy },
                "IngressRules" => self.rule(item, Direction::In),
                "EgressRules" => self.rule(item, Direction::Out),
                "Groups" => {
                    Grant::Other { description: format!("{identity} is in group {policy}") }
                }
                _ => Grant::Unreadable { description: policy },
            };
            self.push(grant, &guard, &[item]);
        }
    }

    /// Reads what an attached policy of this template denies, which detaching it would allow.
    fn denials_of(&mut self, policy: &Value, guard: &Guard) {
        let Some(policy) = policy["Ref"].as_str().and_then(|id| self.side.resource(id)) else {
            return;
        };
        let document = self.side.settle(&policy["Properties"]["PolicyDocument"], Branches::Both);
        let (start, itself) = (self.found.len(), self.itself());
        self.document(&document.unwrap_or_default(), guard, Subject::Principal(&itself));
        let allows = |found: &mut Found| match &found.grant {
            Grant::Statement { effect, .. } => effect == "Allow",
            _ => false,
        };
        self.found.extract_if(start.., allows).for_each(drop);
    }

    /// Reads a resource that as a whole grants access in the way that `role` names.
    fn whole(&mut self, role: &str, properties: &Value, guard: &Guard) {
        let grant = match role {
            "IdentityPolicyResource" => return self.identity_policy(properties, guard),
            "ResourcePolicyResource" => return self.resource_policy(properties, guard),
            "LambdaPermission" => {
                let statement = lambda_statement(properties);
                return self.statement(&statement, guard, Subject::Resource(&Value::Null));
            }
            "IngressRuleResource" => self.rule(properties, Direction::In),
            "EgressRuleResource" => self.rule(properties, Direction::Out),
            _ => {
                // These have rows of their own, or grant nothing.
                let elsewhere = ["InlinePolicy", "ManagedPolicies", "Description", "Tags"];
                let kept = entries(properties)
                    .iter()
                    .filter(|(key, _)| !elsewhere.contains(&key.as_str()));
                let mut facts: Vec<_> =
                    kept.map(|(key, it)| format!("{key}: {}", inline(it))).collect();
                facts.sort();
                let description = format!("{}\n{}", type_of(self.resource), facts.join("\n"));
                Grant::Other { description }
            }
        };
        self.push(grant, guard, &[properties]);
    }

    fn identity_policy(&mut self, properties: &Value, guard: &Guard) {
        let holders = ["Roles", "Users", "Groups", "RoleName", "UserName", "GroupName"];
        let mut principals: Vec<_> =
            holders.iter().flat_map(|name| items(&properties[*name], guard)).collect();
        // A managed policy that names nobody is attached from the other end.
        let itself = self.itself();
        if principals.is_empty() {
            principals.push((&itself, guard.clone()));
        }
        for (principal, guard) in principals {
            self.document(&properties["PolicyDocument"], &guard, Subject::Principal(principal));
        }
    }

    fn resource_policy(&mut self, properties: &Value, guard: &Guard) {
        let documents = ["PolicyDocument", "Policy", "ResourcePolicy", "PolicyText"];
        let others = entries(properties).iter().filter(|(name, _)| !name.contains("Policy"));
        let mut targets: Vec<_> = others.flat_map(|(_, value)| items(value, guard)).collect();
        let itself = self.itself();
        if targets.is_empty() {
            targets.push((&itself, guard.clone()));
        }
        for (target, guard) in targets {
            for name in documents {
                self.document(&properties[name], &guard, Subject::Resource(target));
            }
        }
    }

    fn document(&mut self, value: &Value, guard: &Guard, subject: Subject<'_>) {
        for (document, guard) in items(value, guard) {
            if intrinsic(document).is_some() || document.is_string() {
                // Some services take the policy as JSON in a string. Read from text, its
                // references are only words, so it must not read anything that changes.
                let parsed = serde_json::from_str::<Value>(&inline(document)).ok();
                let parsed = parsed.filter(|it| it.is_object() && intrinsic(it).is_none());
                match parsed.filter(|_| self.changing.read_by(document).1.is_none()) {
                    Some(parsed) => self.document(&parsed, &guard, subject),
                    None => self.unreadable(document, &guard),
                }
            } else if let Some(wrapped) = document.get("PolicyDocument") {
                self.document(wrapped, &guard, subject);
            } else if has_function(document) {
                self.unreadable(document, &guard);
            } else {
                for (statement, guard) in items(&document["Statement"], &guard) {
                    self.statement(statement, &guard, subject);
                }
            }
        }
    }

    fn statement(&mut self, statement: &Value, guard: &Guard, subject: Subject<'_>) {
        if !statement.is_object() || has_function(statement) {
            return self.unreadable(statement, guard);
        }
        let mut principals = element(statement, "Principal");
        let mut resources = element(statement, "Resource");
        let (implied, source, text) = match subject {
            Subject::Principal(who) => (&mut principals, who, format!("AWS:{}", inline(who))),
            Subject::Resource(what) => (&mut resources, what, inline(what)),
        };
        if !source.is_null() && (implied.is_empty() || *implied == ["*"]) {
            *implied = vec![text];
        }
        let grant = Grant::Statement {
            sid: statement.get("Sid").map(inline),
            effect: statement.get("Effect").map(inline).unwrap_or_default(),
            actions: element(statement, "Action"),
            resources,
            principals,
            condition: statement.get("Condition").map(|block| readable(block).to_string()),
        };
        self.push(grant, guard, &[statement, source]);
    }

    fn rule(&self, rule: &Value, direction: Direction) -> Grant {
        if !rule.is_object() || has_function(rule) {
            return Grant::Unreadable { description: inline(rule) };
        }
        let field = |name: &str| rule.get(name).map(inline);
        let group = field("GroupId").or_else(|| field("GroupName"));
        let name = field("IpProtocol").unwrap_or_default();
        let protocol = match (field("FromPort"), field("ToPort")) {
            _ if name == "-1" => "Everything".to_owned(),
            (Some(from), Some(to)) if from != to => format!("{name} {from}-{to}"),
            (Some(port), _) | (_, Some(port)) => format!("{name} {port}"),
            (None, None) => name,
        };
        let is_peer =
            |key: &&String| ["Cidr", "Source", "Destination"].iter().any(|it| key.starts_with(it));
        let mut peers: Vec<String> =
            entries(rule).keys().filter(is_peer).filter_map(|it| field(it)).collect();
        peers.sort();
        Grant::Rule {
            group: group.unwrap_or_else(|| format!("${{{}.GroupId}}", self.logical_id)),
            direction,
            protocol,
            peer: peers.join(" "),
        }
    }
}

/// Whether a function stands for some or all of an object's keys.
fn has_function(object: &Value) -> bool {
    intrinsic(object).is_some() || entries(object).keys().any(|key| key.starts_with("Fn::"))
}

/// The sorted items of `Action`, `Resource` or `Principal`, and of its `Not` form.
fn element(statement: &Value, name: &str) -> Vec<String> {
    let mut all = names(&statement[name], "", &Guard::new());
    all.extend(names(&statement[format!("Not{name}")], NEGATED, &Guard::new()));
    all.sort();
    all.dedup();
    all
}

fn names(value: &Value, prefix: &str, guard: &Guard) -> Vec<String> {
    let mut all = Vec::new();
    for (item, guard) in items(value, guard) {
        match item.as_object().filter(|_| intrinsic(item).is_none()) {
            // A principal: `{"Service": [...]}`.
            Some(kinds) => {
                for (kind, value) in kinds {
                    all.extend(names(value, &format!("{prefix}{kind}:"), &guard));
                }
            }
            None => {
                let when = describe(&guard).map(|words| format!(" (if {words})"));
                all.push(format!("{prefix}{}{}", inline(item), when.unwrap_or_default()));
            }
        }
    }
    all
}

/// A condition block with its keys sorted and its references as text.
fn readable(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(readable).collect(),
        Value::Object(object) if intrinsic(value).is_none() => {
            let mut object: Map<_, _> =
                object.iter().map(|(key, it)| (key.clone(), readable(it))).collect();
            object.sort_keys();
            Value::Object(object)
        }
        _ => Value::String(inline(value)),
    }
}

/// The statement that an `AWS::Lambda::Permission` adds to its function's policy.
fn lambda_statement(properties: &Value) -> Value {
    let mut limits = entries(properties).clone();
    let mut take = |name: &str| limits.shift_remove(name).unwrap_or_default();
    let mut statement = json!({
        "Effect": "Allow",
        "Action": take("Action"),
        "Resource": take("FunctionName"),
        "Principal": take("Principal"),
    });
    if !limits.is_empty() {
        statement["Condition"] = Value::Object(limits);
    }
    statement
}
