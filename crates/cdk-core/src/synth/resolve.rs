//! Replaces the tokens in a value with what CloudFormation understands.

use std::collections::HashMap;
use std::mem::take;

use indexmap::{IndexMap, IndexSet};

use crate::json::{Form, Map, Token, Value};
use crate::late::Lazy;
use crate::tree::{Kind, NodeId, ROOT, Tree};
use crate::{Json, json};

/// Lazy values that are nested deeper than this are taken to contain themselves.
pub(crate) const MAX_LAZY_DEPTH: usize = 64;

const HOLDS_ITSELF: &str = "a lazy value contains itself";

/// By nested stack, the values that its parent passes for references.
pub(super) type NestedParameters = HashMap<NodeId, IndexMap<String, Json>>;

pub(crate) struct Resolver<'a> {
    pub(super) tree: &'a mut Tree,
    /// The construct whose values are being resolved.
    pub(super) user: NodeId,
    pub(super) nested_parameters: NestedParameters,
    /// By stack, the roles of other accounts that read its outputs.
    pub(super) readers: HashMap<NodeId, IndexSet<String>>,
    /// For each value of another stack that a peek met, that stack.
    pub(super) foreign: Vec<NodeId>,
    inline_macros: Vec<(NodeId, String)>,
    lazy_depth: usize,
}

impl<'a> Resolver<'a> {
    pub fn new(tree: &'a mut Tree) -> Self {
        let (nested_parameters, readers, foreign, inline_macros) = Default::default();
        Self { tree, user: ROOT, nested_parameters, readers, foreign, inline_macros, lazy_depth: 0 }
    }

    /// Like [`Self::resolve_for`], but it reports nothing and adds no link between stacks.
    pub fn peek(tree: &'a mut Tree, user: NodeId, value: Json) -> Json {
        Self::peek_across(tree, user, value).0
    }

    /// Like [`Self::peek`], with the stack of each value that is another stack's.
    pub fn peek_across(tree: &'a mut Tree, user: NodeId, value: Json) -> (Json, Vec<NodeId>) {
        let was_quiet = std::mem::replace(&mut tree.is_quiet, true);
        let mut resolver = Resolver::new(tree);
        let value = resolver.resolve_for(user, value);
        resolver.tree.is_quiet = was_quiet;
        (value, resolver.foreign)
    }

    /// The constructs that call `Fn::Transform`, each with the macro's name, and the parameters.
    pub(super) fn finish(self) -> (Vec<(NodeId, String)>, NestedParameters) {
        (self.inline_macros, self.nested_parameters)
    }

    /// `value` as it would be in the template that `user` is in.
    pub fn resolve_for(&mut self, user: NodeId, mut value: Json) -> Json {
        self.user = user;
        self.resolve(&mut value);
        value
    }

    pub(super) fn resolve_node(&mut self, node: NodeId) {
        self.user = node;
        // Values are taken out while they are resolved, since that may add to the tree.
        match &mut self.tree[node].kind {
            Kind::Resource(data) => {
                let mut parts =
                    [&mut data.properties, &mut data.attributes, &mut data.overrides].map(take);
                parts.iter_mut().for_each(|part| self.resolve_map(part));
                if let Kind::Resource(data) = &mut self.tree[node].kind {
                    [data.properties, data.attributes, data.overrides] = parts;
                }
            }
            Kind::Entry { body, .. } | Kind::Fragment(body) => {
                let mut value = take(body);
                self.resolve(&mut value);
                if let Kind::Entry { body, .. } | Kind::Fragment(body) = &mut self.tree[node].kind {
                    *body = value;
                }
            }
            _ => {}
        }
        let mut metadata = take(&mut self.tree[node].metadata);
        metadata.iter_mut().for_each(|(_, data)| self.resolve(data));
        self.tree[node].metadata.splice(..0, metadata);
    }

    fn resolve(&mut self, value: &mut Json) {
        match &mut value.0 {
            Value::List(items) => {
                items.iter_mut().for_each(|item| self.resolve(item));
                items.retain(|item| !item.is_absent());
            }
            Value::Map(map) => self.resolve_map(map),
            Value::Token(token) => *value = self.token(&token.clone()),
            _ => {}
        }
    }

    fn resolve_map(&mut self, map: &mut Map) {
        let mut vanished = Vec::new();
        for (key, value) in map.as_mut_slice() {
            let is_token = matches!(value.0, Value::Token(_));
            self.resolve(value);
            if is_token && value.is_absent() {
                vanished.push(key.clone());
            }
            if key == "Fn::Transform" {
                let calls = value.as_list().unwrap_or(std::slice::from_ref(value));
                let names = calls.iter().filter_map(|call| call["Name"].as_str());
                self.inline_macros.extend(names.map(|name| (self.user, name.to_owned())));
            }
        }
        // A lazy value may turn out to be no value.
        for key in vanished {
            map.remove(&key);
        }
    }

    fn resolved(&mut self, value: &Json) -> Json {
        self.resolve_for(self.user, value.clone())
    }

    /// Reports a mistake, and gives a value to go on with.
    pub(super) fn fail(&mut self, why: impl Into<String>) -> Json {
        self.tree.report(self.user, why);
        Json::default()
    }

    fn token(&mut self, token: &Token) -> Json {
        match token {
            Token::Reference { app, .. }
            | Token::LogicalId { app, .. }
            | Token::Lazy { app, .. }
                if *app != self.tree.app =>
            {
                self.fail("this uses a value of another app")
            }
            Token::Reference { target, .. } => match self.tree[self.user].stack {
                Some(stack) => self.reference(stack, target),
                None => self.fail("a value known only at deployment can be used only in a stack"),
            },
            Token::LogicalId { node, local, .. } => {
                if *local && self.tree[*node].stack != self.tree[self.user].stack {
                    let path = &self.tree[*node].path;
                    return self.fail(format!("{path} can be used only in its own stack"));
                }
                Json::text(self.tree.logical_id(*node))
            }
            Token::Lazy { index, .. } => self.lazy(*index),
            Token::Join { separator, list } => join(separator, self.resolved(list)),
            Token::JsonText(value) => {
                let mut parts = Vec::new();
                self.json_text(value, &mut parts);
                join("", parts.into())
            }
            Token::Sorted(list) => {
                let list = self.resolved(list);
                let items = list.items().iter().map(|item| (item.print(0), item.clone()));
                let items: std::collections::BTreeMap<_, _> = items.collect();
                Json::one_or_list(items.into_values().collect())
            }
            Token::Invalid(why) => self.fail(why),
        }
    }

    fn lazy(&mut self, index: usize) -> Json {
        let Some(Lazy::Done(value)) = self.tree.lazies.get(index) else {
            return self.fail("a lazy value was made too late to be worked out");
        };
        let value = value.clone();
        if self.lazy_depth == MAX_LAZY_DEPTH {
            // Cuts the loop, so that a value that holds itself twice does not take for ever.
            self.tree.lazies[index] = Lazy::Done(Json::invalid(HOLDS_ITSELF));
            return self.fail(HOLDS_ITSELF);
        }
        self.lazy_depth += 1;
        let value = self.resolved(&value);
        self.lazy_depth -= 1;
        value
    }

    /// Adds the pieces whose concatenation is `value` as JSON text.
    fn json_text(&mut self, value: &Json, parts: &mut Vec<Json>) {
        let form = match &value.0 {
            Value::Token(token) => match &**token {
                Token::Reference { target, .. } => Some(target.form),
                _ => None,
            },
            Value::Map(_) if value.is_intrinsic() => None,
            Value::Map(map) => {
                parts.push("{".into());
                for (index, (key, item)) in map.in_print_order().into_iter().enumerate() {
                    let comma = if index == 0 { "" } else { "," };
                    parts.push(Json::text(format!("{comma}{}:", Json::text(key))));
                    self.json_text(item, parts);
                }
                return parts.push("}".into());
            }
            Value::List(items) => {
                parts.push("[".into());
                for (index, item) in items.iter().enumerate() {
                    parts.extend((index > 0).then(|| ",".into()));
                    self.json_text(item, parts);
                }
                return parts.push("]".into());
            }
            _ => return parts.push(Json::text(value.print(0))),
        };
        let mut value = self.resolved(value);
        if !value.is_intrinsic() {
            return self.json_text(&value, parts);
        }
        let gives_list =
            ["Fn::Split", "Fn::GetAZs", "Fn::Cidr"].iter().any(|name| value.get(name).is_some())
                || value["Ref"].as_str() == Some("AWS::NotificationARNs");
        escape_literals(&mut value);
        match form.unwrap_or(if gives_list { Form::List } else { Form::Text }) {
            Form::Text => parts.extend(["\"".into(), value, "\"".into()]),
            Form::Bare => parts.push(value),
            Form::List => parts.extend(["[\"".into(), join("\",\"", value), "\"]".into()]),
        }
    }
}

fn escape_literals(value: &mut Json) {
    match &mut value.0 {
        Value::Text(text) => {
            let quoted = Json::text(take(text)).print(0);
            *text = quoted[1..quoted.len() - 1].to_owned();
        }
        Value::List(items) => items.iter_mut().for_each(escape_literals),
        Value::Map(map) => {
            map.as_mut_slice().iter_mut().for_each(|(_, item)| escape_literals(item))
        }
        _ => {}
    }
}

/// The shortest `Fn::Join` of a resolved list, or the text itself where all of it is known.
pub(crate) fn join(separator: &str, list: Json) -> Json {
    let Value::List(items) = list.0 else { return json!({ "Fn::Join": [separator, list] }) };
    let mut parts: Vec<Json> = Vec::new();
    let mut push = |item: Json| match (parts.last_mut().map(|last| &mut last.0), &item.0) {
        (Some(Value::Text(last)), Value::Text(text)) => last.extend([separator, text]),
        _ => parts.push(item),
    };
    for item in items {
        let inner = &item["Fn::Join"];
        match (&item.0, inner[1].as_list()) {
            (_, Some(inner_items)) if inner[0].as_str() == Some(separator) => {
                inner_items.iter().cloned().for_each(&mut push);
            }
            (Value::Bool(_) | Value::Int(_) | Value::Float(_), _) => {
                push(Json::text(item.print(0)))
            }
            _ => push(item),
        }
    }
    match parts.len() {
        0 => Json::text(""),
        1 => parts.remove(0),
        _ => json!({ "Fn::Join": [separator, parts] }),
    }
}
