//! Roles, users and groups, and the policies that they have, inherit and are bounded by.

use std::collections::HashSet;

use kumiki_policy::Test;
use kumiki_template::{entries, references};
use serde_json::Value;

use super::statements::Attached;
use super::{Guard, Reader, describe, guard_tests, is_plain_object, items};
use crate::embedded::embedded_json;
use crate::permission::Grant;
use crate::permission::model::{Access, Effect, Entry, Party, Uncertainty};
use crate::permission::resolve::{Resolver, shown};
use crate::resource::type_of;
use crate::table::NESTED_STACK;

pub(super) const POLICY: &str = "managed policy";
pub(super) const ROLE: &str = "role";
const USER: &str = "user";
const GROUP: &str = "group";

/// The properties by which a policy names those who have it.
const HOLDERS: [(&str, &str); 6] = [
    ("Roles", ROLE),
    ("RoleName", ROLE),
    ("Users", USER),
    ("UserName", USER),
    ("Groups", GROUP),
    ("GroupName", GROUP),
];

/// An identity's use of a managed policy or a group, which may or may not be in the template.
pub(super) struct Link {
    member: Party,
    source: Party,
    is_boundary: bool,
    guard: Guard,
    /// What stands for its statements, if it is not in the template.
    stand_ins: Vec<Entry>,
    logical_id: String,
}

impl Reader<'_> {
    /// Reads a resource that is an identity or one of its policies. Returns the properties that
    /// this deals with.
    pub(super) fn identity(
        &mut self,
        properties: &Value,
        guard: &Guard,
    ) -> &'static [&'static str] {
        let itself = self.itself();
        let me = match self.kind() {
            "IAM::Role" => self.party(ROLE, &itself),
            "IAM::User" => self.party(USER, &itself),
            "IAM::Group" => self.party(GROUP, &itself),
            "Serverless::Function" | "Serverless::StateMachine" | "SSO::PermissionSet" => {
                self.own("identity")
            }
            "IAM::Policy" | "IAM::RolePolicy" | "IAM::UserPolicy" | "IAM::GroupPolicy"
            | "IAM::ManagedPolicy" => {
                self.identity_policy(properties, guard);
                return &["PolicyDocument"];
            }
            "IAM::UserToGroupAddition" => {
                for (user, guard) in items(&properties["Users"], guard) {
                    for (group, guard) in items(&properties["GroupName"], &guard) {
                        self.link(&self.party(USER, user), GROUP, group, &guard);
                    }
                }
                return &[];
            }
            _ => return &[],
        };
        self.held(&me).is_shared = true;

        for (policy, guard) in items(&properties["Policies"], guard) {
            let is_document =
                ["PolicyDocument", "Statement"].iter().any(|it| policy.get(it).is_some());
            match self.kind().starts_with("Serverless::") && !is_document {
                // The name of a managed policy, or one of SAM's policy templates.
                true => self.link(&me, POLICY, policy, &guard),
                false => self.document(&me, Attached::Identity, policy, &guard),
            }
        }
        self.document(&me, Attached::Identity, &properties["InlinePolicy"], guard);
        for name in ["ManagedPolicyArns", "ManagedPolicies", "CustomerManagedPolicyReferences"] {
            for (policy, guard) in items(&properties[name], guard) {
                self.link(&me, POLICY, policy, &guard);
            }
        }
        for (group, guard) in items(&properties["Groups"], guard) {
            self.link(&me, GROUP, group, &guard);
        }
        for (policy, guard) in items(&properties["PermissionsBoundary"], guard) {
            self.boundary(&me, policy, &guard);
        }
        &["Policies", "InlinePolicy"]
    }

    /// Reads the calls by which an `AwsCustomResource`, whatever its type is named, changes IAM.
    pub(super) fn iam_calls(&mut self, properties: &Value, guard: &Guard) {
        for event in ["Create", "Update"] {
            let call =
                embedded_json(&properties[event]).unwrap_or_else(|| properties[event].clone());
            let service = call["service"].as_str().unwrap_or_default().to_lowercase();
            if service.trim_start_matches("@aws-sdk/client-") != "iam" {
                continue;
            }
            let action = shown(&call["action"]);
            let verb = action.to_lowercase();
            if ["get", "list", "tag"].iter().any(|it| verb.starts_with(it)) {
                continue;
            }
            // A policy document is found by its shape, and compared by its meaning.
            let mut parameters = entries(&call["parameters"]).clone();
            parameters.retain(|key, _| !key.ends_with("PolicyDocument"));
            let lines = parameters.iter().map(|(key, it)| format!("\n{key}: {}", shown(it)));
            let description = format!("calls iam:{action}{}", lines.collect::<String>());
            parameters.insert("action".to_owned(), verb.trim_end_matches("command").into());
            let grant = Grant::Other { description };
            let entry = self.opaque(Effect::Allow, grant, &Value::Object(parameters), guard);
            self.add(&self.own("calls"), entry.doubting("what the call grants is not known"));
        }
    }

    fn identity_policy(&mut self, properties: &Value, guard: &Guard) {
        let holders = HOLDERS.iter().flat_map(|(name, kind)| {
            let named = items(&properties[*name], guard).into_iter();
            named.map(|(name, guard)| (self.party(kind, name), guard))
        });
        let holders: Vec<(Party, Guard)> = holders.collect();
        let (document, itself) = (&properties["PolicyDocument"], self.itself());
        if self.kind() == "IAM::ManagedPolicy" {
            let me = self.party(POLICY, &itself);
            self.held(&me).is_shared |= properties.get("ManagedPolicyName").is_some();
            self.document(&me, Attached::Identity, document, guard);
            holders.iter().for_each(|(party, guard)| self.link(party, POLICY, &itself, guard));
        } else if holders.is_empty() {
            self.document(&self.own("identity"), Attached::Identity, document, guard);
        } else {
            for (party, guard) in &holders {
                self.document(party, Attached::Identity, document, guard);
            }
        }
    }

    fn link(&mut self, member: &Party, kind: &str, value: &Value, guard: &Guard) {
        let source = self.party(kind, value);
        let (identity, policy) = (member.label.clone(), source.label.clone());
        let grant = match kind {
            GROUP => Grant::Other { description: format!("{identity} is in group {policy}") },
            _ => Grant::ManagedPolicy { identity, policy },
        };
        let mut allows = self.opaque(Effect::Allow, grant.clone(), value, guard);
        let unknown = format!("the {kind} is not in the template");
        allows.uncertainty.get_or_insert(Uncertainty::WhenEdited(unknown.clone()));
        let denies = self.opaque(Effect::Deny, grant.clone(), value, guard);
        let denies = denies.doubting(&format!("{unknown}, and may deny something"));
        let stand_ins = match self.aws_policy(value).filter(|_| kind == POLICY).as_deref() {
            Some("AdministratorAccess") => {
                vec![self.entry(Effect::Allow, Vec::new(), grant, value, guard)]
            }
            Some(name) if name.contains("Deny") || name.contains("Quarantine") => vec![denies],
            Some(_) => vec![allows],
            None => vec![allows, denies],
        };
        self.push_link(member, source, false, stand_ins, guard);
    }

    fn boundary(&mut self, member: &Party, value: &Value, guard: &Guard) {
        let grant = Grant::Boundary { identity: member.label.clone(), policy: shown(value) };
        let test = Test::unknown(&format!("beyond {:?}", self.resolver.text(value)));
        let mut entry = self.entry(Effect::Deny, vec![test], grant, value, guard);
        let reason = "what takes its place may allow more".to_owned();
        entry.uncertainty.get_or_insert(Uncertainty::WhenEdited(reason));
        self.add(member, entry);
        self.push_link(member, self.party(POLICY, value), true, Vec::new(), guard);
    }

    fn push_link(
        &mut self,
        member: &Party,
        source: Party,
        is_boundary: bool,
        stand_ins: Vec<Entry>,
        guard: &Guard,
    ) {
        self.held(member);
        let (member, guard, logical_id) =
            (member.clone(), guard.clone(), self.logical_id.to_owned());
        self.links.push(Link { member, source, is_boundary, guard, stand_ins, logical_id });
    }

    /// The name of a policy that AWS maintains, or of one of SAM's templates.
    fn aws_policy(&self, value: &Value) -> Option<String> {
        if self.kind().starts_with("Serverless::") && is_plain_object(value) {
            return entries(value).keys().next().cloned();
        }
        let text = self.resolver.text(value);
        let text = text.literal()?;
        let is_name = self.kind().starts_with("Serverless::") && !text.contains(':');
        let name = text.split_once(":iam::aws:policy/").map(|(_, name)| name);
        name.or(is_name.then_some(text)).map(str::to_owned)
    }
}

/// Gives each identity the statements of its managed policies, and each user those of its groups.
pub(super) fn inherit(access: &mut Access, mut links: Vec<Link>, resolver: &Resolver<'_>) {
    let handed_on = handed_on(resolver);
    for held in access.values_mut() {
        held.is_shared |= held.owner.as_deref().is_some_and(|id| handed_on.contains(id));
    }
    links.sort_by_key(|link| link.source.holder.kind == GROUP);
    for Link { member, source, is_boundary, guard, stand_ins, logical_id } in links {
        let mut entries = Vec::new();
        let mut is_here = false;
        if let Some(held) = access.get_mut(&source.holder) {
            is_here = held.owner.is_some();
            held.is_used |= is_here;
            held.is_shared |= is_boundary;
            entries.extend(held.entries.iter().filter(|_| !is_boundary).cloned());
        }
        for entry in &mut entries {
            entry.requests = entry.requests.and(guard_tests(resolver, &guard));
            entry.when = entry.when.take().or(describe(&guard));
            entry.attached = Some((logical_id.clone(), source.holder.clone()));
            match &mut entry.grant {
                Grant::Statement { principals, .. } if !entry.divisible[2] => {
                    *principals = vec![format!("AWS:{}", member.label)];
                }
                Grant::ManagedPolicy { identity, .. } => identity.clone_from(&member.label),
                _ => {}
            }
        }
        let held = access.entry(member.holder).or_default();
        held.entries.extend(entries);
        if !is_here {
            held.entries.extend(stand_ins);
        } else if !is_boundary {
            held.inherits.push(source.holder);
        } else if guard_tests(resolver, &guard).is_empty() {
            held.boundary = Some(source.holder);
        }
    }
}

/// The resources that the template makes known to other stacks.
fn handed_on<'a>(resolver: &Resolver<'a>) -> HashSet<&'a str> {
    let side = resolver.side();
    let readers = side.resources().values().filter(|it| {
        [NESTED_STACK, "AWS::SSM::Parameter"].contains(&type_of(it))
            || !type_of(it).starts_with("AWS::")
    });
    let mut found = HashSet::new();
    for reader in readers.chain([&side.template["Outputs"]]) {
        references(reader, &mut |reference| found.extend(reference.logical_id()));
    }
    found
}
