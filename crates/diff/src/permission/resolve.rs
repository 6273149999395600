//! What a value of a template stands for, as far as that is known before the deploy.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use kumiki_policy::{Part, Test, Text};
use kumiki_template::{Reference, attribute, conditional, intrinsic, references};
use serde_json::{Value, json};

use super::arns::{self, Returns};
use crate::embedded::{Segment, segments};
use crate::resource::type_of;
use crate::side::Side;
use crate::value::inline;
use crate::walk::Pair;

/// How far a chain of custom resources is followed before its value counts as changing.
const MAX_CHAIN: usize = 8;
/// The lists whose items are grants.
const LISTS: [&str; 4] = ["Statement", "Policies", "ManagedPolicyArns", "SecurityGroupIngress"];

/// Resolves the values of one side. Equal results, from either side, are equal values.
pub(super) struct Resolver<'a> {
    pub pair: &'a Pair<'a>,
    pub is_new: bool,
    /// The new side's text outside ASCII, by the way in which CloudFormation would return it. This
    /// explains the question marks inside JSON text that has other edits too.
    originals: RefCell<HashMap<String, String>>,
    twins: OnceCell<HashMap<String, String>>,
}

/// The resource that a value is a plain reference to, and the attribute.
pub(super) fn target(value: &Value) -> Option<(&str, Option<&str>)> {
    match intrinsic(value)? {
        ("Ref", Value::String(name)) => Some((name, None)),
        ("Fn::GetAtt", argument) => attribute(argument).map(|(id, name)| (id, Some(name))),
        _ => None,
    }
}

/// A value on one line, with references as `${LogicalId}`. Text that only looks like a reference,
/// as when `!Sub` is missing, reads `${!LogicalId}`.
pub(super) fn shown(value: &Value) -> String {
    let show = |segment| match segment {
        Segment::Literal(text) if text.contains("${") => {
            let escaped = Text::from(text.as_str()).with_spans("${", "}", |name| {
                let is_variable = name.len() == 1 || (name.contains(':') && !name.contains("::"));
                Part::Literal(format!("${{{}{name}}}", if is_variable { "" } else { "!" }))
            });
            escaped.literal().unwrap_or_default().to_owned()
        }
        Segment::Literal(text) => text,
        Segment::Expression(expression) => inline(&expression),
    };
    segments(value).into_iter().map(show).collect()
}

impl<'a> Resolver<'a> {
    pub fn of_new(pair: &'a Pair<'a>) -> Self {
        Self { pair, is_new: true, originals: RefCell::default(), twins: OnceCell::new() }
    }

    /// The old side comes second, since the new one explains its question marks.
    pub fn into_old(self) -> Self {
        Self { is_new: false, ..self }
    }

    pub fn side(&self) -> &'a Side<'a> {
        if self.is_new { &self.pair.new } else { &self.pair.old }
    }

    /// Whether the resource may exist both before and after the deploy.
    pub fn stays(&self, logical_id: &str) -> bool {
        let sides = [&self.pair.old, &self.pair.new];
        sides.iter().all(|side| side.exists(side.resource(logical_id)) != Some(false))
            || self.twin(logical_id).is_some()
    }

    /// The new logical id of a route or an authorizer that only gets another.
    pub fn twin(&self, logical_id: &str) -> Option<&str> {
        let kind = self.side().resource(logical_id).map(type_of);
        kind.filter(|it| it.starts_with("AWS::ApiGateway"))?;
        self.twins.get_or_init(|| super::twins::find(self.pair)).get(logical_id).map(String::as_str)
    }

    /// The properties that a resource has on the other side.
    pub fn other_properties(&self, logical_id: &str) -> Value {
        let other = if self.is_new { &self.pair.old } else { &self.pair.new };
        other
            .resource(logical_id)
            .and_then(|it| other.settle(&it["Properties"]))
            .unwrap_or_default()
    }

    /// A resource's properties, with everything known filled in.
    pub fn properties(&self, logical_id: &str) -> Value {
        let properties = self.side().resource(logical_id).map(|it| &it["Properties"]);
        properties.and_then(|it| self.settle(it)).unwrap_or_else(|| json!({}))
    }

    /// Keeps an `Fn::If` around a statement or a rule, less the branch that is not taken, so that
    /// the report can name the condition.
    fn settle(&self, value: &Value) -> Option<Value> {
        let side = self.side();
        let item = |item: &Value| {
            let known = conditional(item).and_then(|it| Some((it, side.condition(it.0)?)));
            let settled = self.settle(item)?;
            Some(match known {
                Some(((name, ..), true)) => json!({ "Fn::If": [name, settled, null] }),
                Some(((name, ..), false)) => json!({ "Fn::If": [name, null, settled] }),
                None => settled,
            })
        };
        match value {
            Value::Object(fields) if intrinsic(value).is_none() => {
                let settled = fields.iter().filter_map(|(key, value)| {
                    let value = match value.as_array().filter(|_| LISTS.contains(&key.as_str())) {
                        Some(items) => items.iter().filter_map(item).collect(),
                        None => self.settle(value)?,
                    };
                    Some((key.clone(), value))
                });
                Some(settled.collect())
            }
            _ => side.settle(value),
        }
    }

    pub fn text(&self, value: &Value) -> Text {
        let mut text = Text::default();
        for segment in segments(value) {
            text.append(match segment {
                Segment::Literal(literal) => self.literal(literal),
                Segment::Expression(expression) => self.expression(&expression),
            });
        }
        text
    }

    fn literal(&self, mut text: String) -> Text {
        if self.is_new && !text.is_ascii() {
            let garbled = text.replace(|c: char| !c.is_ascii(), "?");
            self.originals.borrow_mut().entry(garbled).or_insert_with(|| text.clone());
        } else if !self.is_new
            && let Some(original) = self.originals.borrow().get(&text)
        {
            text.clone_from(original);
        }
        let dynamic = |name: &str| Part::Unknown(format!("{{{{resolve:{name}}}}}"));
        Text::from(text.as_str()).with_spans("{{resolve:", "}}", dynamic)
    }

    fn expression(&self, value: &Value) -> Text {
        let known = target(value).and_then(|(name, attribute)| self.reference(name, attribute));
        known.unwrap_or_else(|| Part::Unknown(self.label(value)).into())
    }

    /// Words that are the same on both sides only if the value is.
    pub fn label(&self, value: &Value) -> String {
        let mut label = if target(value).is_some() { inline(value) } else { sorted(value) };
        references(value, &mut |reference| {
            if let Some((id, name)) = reference.logical_id().and_then(|id| self.version(id)) {
                label = label.replace(id, &name);
            } else if let Some((id, twin)) =
                reference.logical_id().and_then(|id| Some((id, self.twin(id)?)))
            {
                label = label.replace(id, twin);
            }
        });
        if !self.is_new && self.changing(value).is_some() {
            label.insert_str(0, "former ");
        }
        label
    }

    /// Each deploy of new code makes a new version, which takes the place of the last.
    fn version<'b>(&self, logical_id: &'b str) -> Option<(&'b str, String)> {
        let version = self.side().resource(logical_id)?;
        let name = || format!("version of {}", inline(&version["Properties"]["FunctionName"]));
        (type_of(version) == "AWS::Lambda::Version").then(|| (logical_id, name()))
    }

    /// The test that a template condition of unknown outcome holds.
    pub fn condition(&self, name: &str) -> Test {
        let changes = self.pair.changing.conditions.contains_key(name);
        match changes && !self.is_new {
            true => Test::unknown(&format!("former condition {name}")),
            false => self.condition_after(name),
        }
    }

    /// The same, for its outcome after the deploy.
    pub fn condition_after(&self, name: &str) -> Test {
        Test::unknown(&format!("condition {name}"))
    }

    pub fn pseudo_parameter(&self, name: &str) -> Text {
        let value = self.side().settle(&json!({ "Ref": name }));
        match (value.as_ref().and_then(Value::as_str), name) {
            (Some(known), _) => known.into(),
            // Without an environment, a policy that spells these out shows where it is deployed.
            (None, "AWS::Partition") => "aws".into(),
            (None, "AWS::URLSuffix") => "amazonaws.com".into(),
            (None, _) => Part::Name(name.to_owned()).into(),
        }
    }

    fn reference(&self, name: &str, attribute: Option<&str>) -> Option<Text> {
        if name.starts_with("AWS::") {
            return Some(self.pseudo_parameter(name));
        }
        let resource = self.side().resource(name)?;
        if attribute == Some("CidrBlock") {
            let block = self.side().settle(&resource["Properties"]["CidrBlock"]);
            return Some(block?.as_str()?.into());
        }
        let naming = arns::naming(type_of(resource))?;
        match (attribute, naming.reference) {
            (None, Returns::Name) => Some(self.name(name)),
            (Some(attribute), _) if attribute == naming.property => Some(self.name(name)),
            (None, Returns::Arn) | (Some("Arn" | "TopicArn" | "PolicyArn"), _) => self.arn(name),
            _ => None,
        }
    }

    /// A property as the deploy leaves it. A replaced resource is still the same thing to the
    /// person who grants access to it, so both sides call it by its new name.
    fn latest(&self, logical_id: &str, property: &str) -> Option<Value> {
        let is_kept = self.pair.new.resource(logical_id).is_some();
        let side = if is_kept { &self.pair.new } else { &self.pair.old };
        side.settle(&side.resource(logical_id)?["Properties"][property])
    }

    pub fn name(&self, logical_id: &str) -> Text {
        let naming = self.side().resource(logical_id).and_then(|it| arns::naming(type_of(it)));
        match naming.and_then(|naming| self.latest(logical_id, naming.property)) {
            Some(Value::String(name)) => self.literal(name),
            _ => {
                let version = self.version(logical_id).map(|(_, name)| name);
                Part::Name(version.unwrap_or_else(|| format!("name of {logical_id}"))).into()
            }
        }
    }

    pub fn arn(&self, logical_id: &str) -> Option<Text> {
        let naming = arns::naming(type_of(self.side().resource(logical_id)?))?;
        let format = naming.arn.replace("{here}", "{region}:{account}");
        let mut arn = Text::default();
        for (at, piece) in format!("arn:{{partition}}:{format}").split(['{', '}']).enumerate() {
            let unknown = || Part::Name(format!("{piece} of {logical_id}")).into();
            arn.append(match piece {
                _ if at % 2 == 0 => piece.into(),
                "partition" => self.pseudo_parameter("AWS::Partition"),
                "region" => self.pseudo_parameter("AWS::Region"),
                "account" => self.pseudo_parameter("AWS::AccountId"),
                "name" => self.name(logical_id),
                "path" => match self.latest(logical_id, "Path") {
                    None => "/".into(),
                    Some(path) => path.as_str().map_or_else(unknown, Text::from),
                },
                _ => unknown(),
            });
        }
        Some(arn)
    }

    /// What may make the same text mean something else after the deploy.
    pub fn changing(&self, value: &Value) -> Option<String> {
        self.first_changing(value, MAX_CHAIN)
    }

    fn first_changing(&self, value: &Value, chain: usize) -> Option<String> {
        let changing = &self.pair.changing;
        if !changing.alters_meaning(value) {
            return None;
        }
        let mut found = None;
        references(value, &mut |reference| {
            let (id, attribute, alone) = match reference {
                _ if found.is_some() => return,
                Reference::Name(id) => (id, None, json!({ "Ref": id })),
                Reference::Attribute(id, name) => {
                    (id, Some(name), json!({ "Fn::GetAtt": [id, name] }))
                }
                Reference::Condition(name) => (name, None, json!({ "Fn::If": [name, "", ""] })),
                Reference::Mapping(name) => (name, None, json!({ "Fn::FindInMap": [name] })),
            };
            if changing.alters_meaning(&alone) && !self.is_stable(id, attribute, chain) {
                found = Some(match reference {
                    Reference::Condition(name) => format!("the condition {name}"),
                    Reference::Mapping(name) => format!("the mapping {name}"),
                    _ => inline(&alone),
                });
            }
        });
        found
    }

    fn is_stable(&self, logical_id: &str, attribute: Option<&str>, chain: usize) -> bool {
        let Some(resource) = self.pair.new.resource(logical_id) else { return false };
        let Some(path) = arns::decided_by(type_of(resource), attribute) else { return false };
        let [old, new] = [&self.pair.old, &self.pair.new].map(|side| {
            let properties = &side.resource(logical_id)?["Properties"];
            side.settle(path.iter().fold(properties, |value, key| &value[*key]))
        });
        let settled = |value: &Value| chain > 0 && self.first_changing(value, chain - 1).is_none();
        path.is_empty() || (old == new && new.as_ref().is_none_or(settled))
    }
}

pub(super) fn sorted(value: &Value) -> String {
    let mut value = value.clone();
    value.sort_all_objects();
    value.to_string()
}
