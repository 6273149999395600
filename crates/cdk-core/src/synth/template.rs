//! Puts each stack's resolved elements together.

use std::collections::HashMap;
use std::mem::take;

use indexmap::{IndexMap, IndexSet};

use super::dependencies::DependsOn;
use super::resolve::{NestedParameters, join};
use super::specification::Specification;
use super::{Rendered, Templates, apply_override, cycles};
use crate::asset::Upload;
use crate::bootstrap::Style;
use crate::json::Map;
use crate::tree::{Kind, Node, NodeId, Tree};
use crate::{Json, flags, json, names, pseudo};

/// CloudFormation's limit for one template.
const MAX_RESOURCES: i64 = 500;
/// Beside `Type`, `Properties` and `DependsOn`, in the order of aws-cdk-lib.
const ATTRIBUTES: [&str; 8] = [
    "CreationPolicy",
    "UpdatePolicy",
    "UpdateReplacePolicy",
    "DeletionPolicy",
    "Version",
    "Description",
    "Metadata",
    "Condition",
];

pub(super) struct Renderer<'a> {
    tree: &'a mut Tree,
    depends_on: DependsOn,
    nested_parameters: NestedParameters,
    /// By resource type.
    specifications: HashMap<String, Specification>,
    pub templates: Templates,
}

impl<'a> Renderer<'a> {
    pub fn new(
        tree: &'a mut Tree,
        depends_on: DependsOn,
        nested_parameters: NestedParameters,
    ) -> Self {
        let (specifications, templates) = Default::default();
        Self { tree, depends_on, nested_parameters, specifications, templates }
    }

    /// Renders a top-level stack with those nested in it, and does nothing for a nested one.
    pub fn render_top(&mut self, stack: NodeId) {
        if self.tree.stack(stack).resource.is_none() {
            if self.tree.stack(stack).bootstrap.has_version_rule() {
                self.require_bootstrap(stack);
            }
            let hash = self.render(stack);
            let data = self.tree.stack_mut(stack);
            if data.bootstrap.style() == Style::Bootstrapless {
                if let Some(name) = data.uploads.values().next().map(|first| first.name.clone()) {
                    let why = format!("it is bootstrapless, so it cannot have the asset {name}");
                    self.tree.report(stack, why);
                }
                return;
            }
            let upload =
                Upload::template(format!("{} Template", data.name), data.template_file(), &hash);
            data.uploads.insert(hash, upload);
        }
    }

    /// Has CloudFormation refuse the stack where the bootstrap stack is too old for it.
    fn require_bootstrap(&mut self, stack: NodeId) {
        let parameter = json!({
            "Type": "AWS::SSM::Parameter::Value<String>",
            "Default": self.tree.stack(stack).bootstrap.version_parameter(),
            // These are aws-cdk-lib's words, so that porting an app changes no template.
            "Description": "Version of the CDK Bootstrap resources in this environment, \
                automatically retrieved from SSM Parameter Store. [cdk:skip]",
        });
        let too_old =
            json!({ "Fn::Contains": [["1", "2", "3", "4", "5"], { "Ref": "BootstrapVersion" }] });
        let rule = json!({ "Assertions": [{
            "Assert": { "Fn::Not": [too_old] },
            "AssertDescription": "CDK bootstrap stack version 6 required. \
                Please run 'cdk bootstrap' with a recent version of the CDK CLI.",
        }] });
        let nodes = self.tree.walk_template(stack);
        let entries = [
            ("BootstrapVersion", "Parameters", parameter),
            ("CheckBootstrapVersion", "Rules", rule),
        ];
        for (id, section, body) in entries {
            // An included template that a CDK app once wrote has them already.
            let is_there = |node: &NodeId| {
                let Node { kind, logical_id, .. } = &self.tree[*node];
                logical_id.as_deref() == Some(id)
                    && matches!(kind, Kind::Entry { section: there, .. } if *there == section)
            };
            if nodes.iter().any(is_there) {
                continue;
            }
            let node = self.tree.insert(stack, id, self.tree[stack].source, "kumiki_cdk::Scope");
            self.tree[node].kind = Kind::Entry { section, body };
        }
    }

    /// Gives the template's hash.
    fn render(&mut self, stack: NodeId) -> String {
        let data = self.tree.stack(stack);
        let mut transforms: Vec<Json> = data.transforms.iter().map(Json::from).collect();
        let mut template = Map::default();
        template.push("Description", data.description.as_ref().into());
        template.push("Transform", Json::ABSENT);
        let mut sections = IndexMap::<&str, Map>::new();
        let mut taken = HashMap::new();
        let mut resources = Vec::new();

        for node in self.tree.walk_template(stack) {
            let (section, body) = match &mut self.tree[node].kind {
                Kind::Resource(_) => ("Resources", self.resource(node)),
                Kind::Entry { section, body } => (*section, take(body)),
                Kind::Fragment(body) => {
                    let fragment = take(body);
                    self.merge(node, fragment, &mut template, &mut transforms);
                    continue;
                }
                _ => continue,
            };
            let id = self.tree.logical_id(node);
            // `Ref` must be able to tell a parameter from a resource.
            let namespace = if section == "Parameters" { "Resources" } else { section };
            let first = taken.insert((namespace, id.clone()), node);
            self.check_id(node, &id, first);
            resources.extend((section == "Resources").then_some(node));
            sections.entry(section).or_default().push(id, body);
        }
        self.check_size(stack, resources.len());
        // A transform may rewrite any reference.
        if let Some(bodies) = sections.get("Resources").filter(|_| transforms.is_empty()) {
            cycles::check_resources(self.tree, bodies, &resources);
        }

        *template.slot("Transform") = Json::one_or_list(transforms);
        template.drop_absent();
        sections.into_iter().for_each(|(name, entries)| template.push(name, entries.into()));
        let json = Json::from(template);
        let text = json.print(if self.tree.flag(stack, flags::COMPACT_TEMPLATES) { 0 } else { 1 });
        // aws-cdk-lib names a nested template after its compact form.
        let is_nested = self.tree.stack(stack).resource.is_some();
        let hash = if is_nested { names::sha256(&json.print(0)) } else { names::sha256(&text) };
        self.templates.insert(stack, Rendered { json, text });
        hash
    }

    /// Adds the top-level parts of an included template.
    fn merge(
        &mut self,
        node: NodeId,
        fragment: Json,
        template: &mut Map,
        transforms: &mut Vec<Json>,
    ) {
        for (key, value) in fragment.into_map() {
            let slot = template.slot(&key);
            match (key.as_str(), slot.as_str(), value.as_str()) {
                ("Transform", ..) => {
                    for call in value.as_list().unwrap_or(std::slice::from_ref(&value)) {
                        transforms.extend((!transforms.contains(call)).then(|| call.clone()));
                    }
                }
                _ if slot.is_absent() || *slot == value => *slot = value,
                ("Description", Some(first), Some(second)) => {
                    *slot = format!("{first}\n{second}").into()
                }
                _ if value.as_map().is_some()
                    && value.entries().all(|(key, _)| slot.get(key).is_none()) =>
                {
                    value
                        .into_map()
                        .into_iter()
                        .for_each(|(key, item)| slot.make_map().push(key, item));
                }
                _ => {
                    self.tree.report(node, format!("its `{key}` clashes with another included one"))
                }
            }
        }
    }

    fn check_id(&mut self, node: NodeId, id: &str, first: Option<NodeId>) {
        let is_plain = id.bytes().all(|c| c.is_ascii_alphanumeric());
        // An included template may have keys that a transform reads, such as `Fn::ForEach::Name`.
        let is_included = self
            .tree
            .ancestors(node)
            .any(|above| matches!(self.tree[above].kind, Kind::Fragment(_)));
        let why = if let Some(first) = first {
            let (path, source) = (&self.tree[first].path, self.tree[first].source);
            format!("the logical id {id} is already taken by {path}, added at {source}")
        } else if id.is_empty() || id.len() > names::MAX_LOGICAL_ID || !(is_plain || is_included) {
            format!("the logical id {id:?} must be 1 to 255 ASCII letters or digits; change the id")
        } else {
            return;
        };
        self.tree.report(node, why);
    }

    fn check_size(&mut self, stack: NodeId, resources: usize) {
        let given = self.tree.context(stack, flags::RESOURCE_LIMIT);
        let given = given.and_then(|limit| limit.as_i64().or_else(|| limit.as_str()?.parse().ok()));
        let limit = given.unwrap_or(MAX_RESOURCES);
        if limit > 0 && resources as i64 > limit {
            let why = format!("it has {resources} resources, and the limit is {limit}; split it");
            self.tree.report(stack, why);
        }
    }

    fn resource(&mut self, node: NodeId) -> Json {
        let Kind::Resource(data) = &mut self.tree[node].kind else { return Json::ABSENT };
        let (mut properties, mut attributes) =
            (take(&mut data.properties), take(&mut data.attributes));
        let (overrides, nested) = (take(&mut data.overrides), data.nested_stack);
        let (is_typed, is_overridden) = (data.takes_tags, overrides.get("Properties").is_some());
        let mut body = Map::default();
        body.push("Type", Json::text(&data.resource_type));

        if let Some(nested) = nested {
            self.link_nested(nested, &mut properties);
        }
        properties.drop_absent();
        if is_typed && let Some(changed) = overrides.get("Properties") {
            // Keeps a place for each, so that they come in the order of the type's properties.
            for (name, _) in changed.entries() {
                properties.sorted_slot(name);
            }
        }
        if !properties.is_empty() {
            body.push("Properties", properties.into());
        }
        body.push("DependsOn", self.depends_on(node, attributes.remove("DependsOn")));
        if !attributes.is_empty() {
            for key in ATTRIBUTES {
                body.push(key, attributes.remove(key).into());
            }
            attributes.into_iter().for_each(|(key, value)| body.push(key, value));
        }
        body.drop_absent();

        let mut body = Json::from(body);
        if let Err(why) = apply_override(&mut body, overrides.into()) {
            self.tree.report(node, format!("an override does not fit: {why}"));
        }
        self.check_specification(node, &body, is_overridden);
        body
    }

    fn check_specification(&mut self, node: NodeId, body: &Json, is_overridden: bool) {
        let Node { kind: Kind::Resource(data), stack: Some(stack), .. } = &self.tree[node] else {
            return;
        };
        let (Some(text), resource_type) = (data.specification, data.resource_type.clone()) else {
            return;
        };
        let specification = self.specifications.entry(resource_type.clone());
        let specification = specification.or_insert_with(|| Specification::parse(text));
        let has_macros = !self.tree.stack(*stack).transforms.is_empty();
        let mut found = specification.check(body, &data.read_attributes, has_macros);
        for path in found.missing {
            let lack = format!("needs the property `{path}`");
            // An override is the way round a specification that is wrong.
            if is_overridden || has_macros {
                found.doubts.push(lack);
            } else {
                self.tree.report(node, format!("{resource_type} {lack}"));
            }
        }
        for doubt in found.doubts {
            let warning = format!(
                "by AWS's specification, {resource_type} {doubt}; if AWS has changed since, \
                 call `skip_specification_checks` on the resource"
            );
            self.tree[node].metadata.push(("aws:cdk:warning".into(), Json::text(warning)));
        }
    }

    /// `written` is what an included template says.
    fn depends_on(&mut self, node: NodeId, written: Option<Json>) -> Json {
        let Some(mut others) = self.depends_on.remove(&node) else { return written.into() };
        others.sort_by(|a, b| names::collate(&self.tree[*a].path, &self.tree[*b].path));
        let written = written
            .map_or(Vec::new(), |names| names.as_list().map_or(vec![names.clone()], Vec::from));
        let mut ids: IndexSet<_> =
            written.iter().filter_map(Json::as_str).map(String::from).collect();
        ids.extend(others.into_iter().map(|other| self.tree.logical_id(other)));
        Json::list(ids.into_iter().map(Json::text))
    }

    /// Renders a nested stack, and points its resource at the result.
    fn link_nested(&mut self, nested: NodeId, properties: &mut Map) {
        if !matches!(self.tree[nested].kind, Kind::Stack(_)) {
            return;
        }
        for (name, value) in self.nested_parameters.remove(&nested).unwrap_or_default() {
            properties.sorted_slot("Parameters").make_map().push(name, value);
        }
        let (hash, top) = (self.render(nested), self.tree.top_stack(nested));
        let data = self.tree.stack(nested);
        let region = data.bootstrap.env.region.as_ref().map_or_else(pseudo::region, Into::into);
        let bucket = crate::bootstrap::Bootstrap::in_template(data.bootstrap.bucket());
        let url = json!([
            "https://s3.",
            region,
            ".",
            pseudo::url_suffix(),
            "/",
            bucket,
            format!("/{}.json", data.bootstrap.object_key(&hash))
        ]);
        *properties.sorted_slot("TemplateURL") = join("", url);

        let name = format!("{} Nested Stack Template", self.tree.ids_below(top, nested).join("/"));
        let upload = Upload::template(name, data.template_file(), &hash);
        self.tree.stack_mut(top).uploads.entry(hash).or_insert(upload);
    }
}
