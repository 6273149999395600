//! Finds policies by their shape, in any property of any type, and says what each is attached to.

use kumiki_template::{entries, table};
use serde_json::{Value, json};

use super::statements::{Attached, is_document, is_statement};
use super::{Guard, Reader, is_plain_object, items, variants};
use crate::embedded::embedded_json;
use crate::permission::catalog::{holds_policy, is_policy_resource};
use crate::permission::model::{Holder, Party, Uncertainty};
use crate::permission::resolve::shown;
use crate::resource::type_of;
use crate::value::inline;

/// Properties of a policy's own resource that do not say what it is attached to.
const INCIDENTAL: [&str; 6] = ["Name", "Description", "Tags", "StatementId", "RevisionId", "Type"];

impl Reader<'_> {
    /// Reads every property but those that are `taken`.
    pub(super) fn policies(&mut self, properties: &Value, taken: &[&str], guard: &Guard) {
        if self.permission(properties, guard) {
            return;
        }
        let is_attachment = is_policy_resource(type_of(self.resource));
        for (name, value) in entries(properties).iter().filter(|it| !taken.contains(&it.0.as_str()))
        {
            let mut found = Vec::new();
            let place = Place { path: name.clone(), context: Vec::new() };
            self.search(value, &place, guard, &mut found);
            for (place, document, guard) in found {
                let parties = match is_attachment {
                    true => self.targets(properties, name, &guard),
                    false => vec![(self.place_party(&place), guard)],
                };
                for (party, guard) in parties {
                    self.document(&party, Attached::Resource, &document, &guard);
                }
            }
        }
        self.default_policy(properties, guard);
    }

    fn search(
        &self,
        value: &Value,
        place: &Place,
        guard: &Guard,
        found: &mut Vec<(Place, Value, Guard)>,
    ) {
        for (value, guard) in items(value, guard) {
            let is_expected = || holds_policy(type_of(self.resource), &place.path);
            if is_document(value)
                || is_statement(value)
                || (value.get("Statement").is_some() && is_expected())
            {
                found.push((place.clone(), value.clone(), guard));
            } else if is_plain_object(value) {
                let context = self.context(value, place);
                for (key, inside) in entries(value) {
                    let place =
                        Place { path: format!("{}.{key}", place.path), context: context.clone() };
                    self.search(inside, &place, &guard, found);
                }
            } else if let Some(parsed) = embedded_json(value).filter(|it| it != value) {
                self.search(&parsed, place, &guard, found);
            } else if is_expected() || looks_like_policy(value) {
                found.push((place.clone(), value.clone(), guard));
            }
        }
    }

    /// Adds the values of `object` that tell what a policy beside them is for: a replica's region,
    /// or the parameters of a call that a custom resource makes.
    fn context(&self, object: &Value, place: &Place) -> Vec<Value> {
        let is_custom = table::is_custom(type_of(self.resource));
        let tells = |key: &str| {
            let ends = ["Arn", "Name", "Id", "Bucket", "Url", "action"];
            key == "Region" || (is_custom && ends.iter().any(|end| key.ends_with(end)))
        };
        let telling = entries(object).iter().filter(|(key, it)| tells(key) && !is_plain_object(it));
        place.context.iter().chain(telling.map(|(_, value)| value)).cloned().collect()
    }

    fn place_party(&self, place: &Place) -> Party {
        let mut party = self.own(&place.path);
        party.holder.name.extend(self.texts(&place.context));
        party.label = format!("${{{}.Arn}}", self.logical_id);
        if table::is_custom(type_of(self.resource)) {
            // Whatever it has put the policy on may outlive it.
            (party.owner, party.label) = (None, String::new());
        }
        party
    }

    /// What a resource that is a policy is attached to: whatever its other properties name.
    fn targets(&self, properties: &Value, policy: &str, guard: &Guard) -> Vec<(Party, Guard)> {
        let service = self.kind().split("::").next().unwrap_or_default();
        let kind = format!("{service} policy {}", inline(&properties["Type"]));
        let holder = Holder { kind, name: Vec::new() };
        let mut all = vec![(Party { holder, label: String::new(), owner: None }, guard.clone())];
        let mut names: Vec<&String> = entries(properties).keys().collect();
        names.retain(|it| {
            *it != policy && !it.contains("Policy") && !INCIDENTAL.contains(&it.as_str())
        });
        names.sort();
        for name in names {
            let narrowed = |(party, guard): &(Party, Guard)| {
                let targets = items(&properties[name], guard).into_iter().map(|(value, guard)| {
                    let mut next = self.party(&party.holder.kind, value);
                    next.holder.name.splice(..0, party.holder.name.iter().cloned());
                    (Party { owner: next.owner.or(party.owner.clone()), ..next }, guard)
                });
                targets.collect::<Vec<_>>()
            };
            let next: Vec<_> = all.iter().flat_map(narrowed).collect();
            all = if next.is_empty() { all } else { next };
        }
        // These are attached from elsewhere. The rest, without a target, are on the account.
        let stands_alone = matches!(self.kind(), "IoT::Policy" | "Organizations::Policy");
        for (party, _) in all.iter_mut().filter(|(party, _)| party.holder.name.is_empty()) {
            party.holder.name = vec![self.kind().into()];
            *party = if stands_alone { self.own("policy") } else { party.clone() };
        }
        all
    }

    /// Reads a resource whose properties are the parts of a statement. Returns whether it is one.
    fn permission(&mut self, properties: &Value, guard: &Guard) -> bool {
        let subject = match self.kind() {
            "Lambda::Permission" => "FunctionName",
            "Lambda::LayerVersionPermission" => "LayerVersionArn",
            "Events::EventBusPolicy" if properties.get("Statement").is_none() => "EventBusName",
            "EntityResolution::PolicyStatement" => "Arn",
            _ => return false,
        };
        for (properties, guard) in variants(properties, guard) {
            let mut limits = entries(&properties).clone();
            let mut take = |name: &str| limits.shift_remove(name).unwrap_or_default();
            let (target, effect, _) = (take(subject), take("Effect"), take("StatementId"));
            let mut statement = json!({
                "Effect": if effect.is_null() { "Allow".into() } else { effect },
                "Action": take("Action"),
                "Principal": take("Principal"),
            });
            statement.as_object_mut().into_iter().for_each(|it| it.retain(|_, it| !it.is_null()));
            if !limits.is_empty() {
                statement["Condition"] = Value::Object(limits);
            }
            let target = if target.is_null() { "default".into() } else { target };
            self.document(
                &self.party(self.kind(), &target),
                Attached::Permission,
                &statement,
                &guard,
            );
        }
        true
    }

    /// Some resources allow more without a policy than with one. That matters for one that stays.
    fn default_policy(&mut self, properties: &Value, guard: &Guard) {
        let (property, principal, action) = match self.kind() {
            "EC2::VPCEndpoint" => ("PolicyDocument", json!("*"), "*"),
            "EFS::FileSystem" => ("FileSystemPolicy", json!("*"), "elasticfilesystem:Client*"),
            "ApiGateway::RestApi" if self.is_open_api(properties) => {
                ("Policy", json!("*"), "execute-api:*")
            }
            "KMS::Key" => ("KeyPolicy", json!({ "AWS": { "Ref": "AWS::AccountId" } }), "kms:*"),
            "RolesAnywhere::Profile" => ("SessionPolicy", Value::Null, "*"),
            "Transfer::User" | "EKS::PodIdentityAssociation" => ("Policy", Value::Null, "*"),
            _ => return,
        };
        let sides = [&self.resolver.pair.old, &self.resolver.pair.new];
        let is_written = sides.iter().any(|side| {
            side.resource(self.logical_id)
                .is_some_and(|it| it["Properties"].get(property).is_some())
        });
        if !is_written || !self.resolver.stays(self.logical_id) {
            return;
        }
        let mut statement = json!({ "Effect": "Allow", "Action": action });
        if !principal.is_null() {
            statement["Principal"] = principal;
        }
        let party = self.place_party(&Place { path: property.to_owned(), context: Vec::new() });
        for guard in absences(&properties[property], guard) {
            self.document(&party, Attached::Resource, &statement, &guard);
            if let Some(entry) = self.held(&party).entries.last_mut() {
                entry.uncertainty =
                    Some(Uncertainty::Always(format!("the default without {property}")));
            }
        }
    }

    /// Whether an API may let everyone in while it has no policy. A private one lets nobody in. The
    /// methods that use IAM let in only their own account, so that a first policy may add to them.
    fn is_open_api(&self, properties: &Value) -> bool {
        let uses_iam = |resource: &Value| {
            let method = &resource["Properties"];
            method["RestApiId"] == self.itself() && method["AuthorizationType"] == "AWS_IAM"
        };
        let definition = properties["Body"].to_string();
        let has_iam = definition.to_lowercase().contains("sigv4")
            || self.resolver.side().resources().values().any(uses_iam);
        !properties["EndpointConfiguration"].to_string().contains("PRIVATE")
            && (self.resolver.is_new || !has_iam)
    }
}

/// Where in a resource a policy stands.
#[derive(Clone)]
struct Place {
    /// Keys, joined by dots.
    path: String,
    context: Vec<Value>,
}

/// Whether text that cannot be parsed seems to hold a policy.
fn looks_like_policy(value: &Value) -> bool {
    let text = if value.is_object() { shown(value) } else { return false };
    text.trim_start().starts_with('{') && text.contains("Statement") && text.contains("\"Effect")
}

/// The conditions under which a value, or a list, comes to nothing.
pub(super) fn absences(value: &Value, guard: &Guard) -> Vec<Guard> {
    if items(value, guard).iter().any(|(_, own)| own == guard) {
        return Vec::new();
    }
    let all = variants(value, guard).into_iter();
    all.filter(|(value, guard)| items(value, guard).is_empty()).map(|(_, guard)| guard).collect()
}
