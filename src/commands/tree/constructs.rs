//! A stack's resources, arranged by construct path.
//!
//! This is built from the templates and the metadata, which every app has, and not from
//! `tree.json`, which is optional and has no logical ids in most versions.

use anyhow::Result;
use indexmap::IndexMap;
use kumiki_assembly::{ConstructPaths, NestedTemplates, Stack};
use serde_json::{Value, json};

/// What is left of a longer path becomes one level.
const MAX_DEPTH: usize = 100;

#[derive(Default)]
pub(super) struct Node {
    pub resource: Option<Resource>,
    pub children: IndexMap<String, Node>,
}

pub(super) struct Resource {
    pub logical_id: String,
    pub kind: String,
    source: Option<String>,
}

impl Node {
    pub fn of(stack: &Stack) -> Result<Self> {
        let mut builder = Builder { stack, root: Self::default() };
        builder.add_template(
            stack.template()?,
            stack.nested_templates()?,
            Some(stack.construct_paths()?),
            "",
        );
        Ok(builder.root)
    }

    pub fn children_json(&self, parent_path: &str) -> Value {
        let child = |(id, node): (&String, &Self)| {
            let path = format!("{parent_path}/{id}");
            let mut entry = json!({"id": id, "path": path});
            if let Some(resource) = &node.resource {
                entry["type"] = json!(resource.kind);
                entry["logicalId"] = json!(resource.logical_id);
                if let Some(source) = &resource.source {
                    entry["source"] = json!(source);
                }
            }
            entry["children"] = node.children_json(&path);
            entry
        };
        self.children.iter().map(child).collect()
    }

    fn insert(&mut self, path: &str, resource: Resource) {
        let mut node = self;
        for id in path.splitn(MAX_DEPTH, '/') {
            node = node.children.entry(id.to_owned()).or_default();
        }
        // A template that was edited by hand can give two resources one path.
        if node.resource.is_some() {
            node = node.children.entry(resource.logical_id.clone()).or_default();
        }
        node.resource = Some(resource);
    }
}

struct Builder<'a> {
    stack: &'a Stack,
    root: Node,
}

impl Builder<'_> {
    /// A resource whose construct is unknown goes under `fallback`, by its logical id.
    fn add_template(
        &mut self,
        template: &Value,
        nested: &NestedTemplates,
        constructs: Option<&ConstructPaths>,
        fallback: &str,
    ) {
        let prefix = format!("{}/", self.stack.id);
        for (logical_id, resource) in template["Resources"].as_object().into_iter().flatten() {
            let construct = constructs.and_then(|constructs| constructs.get(logical_id));
            let recorded = construct.map(|construct| construct.path.as_str());
            let path = match recorded.or(resource["Metadata"]["aws:cdk:path"].as_str()) {
                Some(path) => path.strip_prefix(&prefix).unwrap_or(path).to_owned(),
                None => format!("{fallback}{logical_id}"),
            };
            // An entry without a type is a loop or a macro's, such as `Fn::ForEach::Tables`.
            let kind = resource["Type"].as_str().unwrap_or("(generated)").to_owned();
            let source = construct.and_then(|construct| construct.source.clone());
            self.root.insert(&path, Resource { logical_id: logical_id.clone(), kind, source });

            if let Some(child) = nested.get(logical_id) {
                let constructs = constructs.and_then(|constructs| constructs.nested(logical_id));
                self.add_template(&child.template, &child.nested, constructs, &format!("{path}/"));
            }
        }
    }
}
