//! One CloudFormation resource, and the ways to adjust it after it was added.

use crate::author::{Validate, handles};
use crate::json::{Form, Map};
use crate::schema::Attribute;
use crate::tree::{Kind, NodeId};
use crate::{ConditionRef, Construct, Expr, Json, Scope, flags, names};

#[derive(Clone, Default)]
pub(crate) struct ResourceData {
    pub resource_type: String,
    pub properties: Map,
    /// What stands beside `Properties`: policies, `Metadata`, `Condition`.
    pub attributes: Map,
    /// Merged over the finished resource. An absent value deletes.
    pub overrides: Map,
    /// Raw resources take no tags from their scopes, as in aws-cdk-lib.
    pub takes_tags: bool,
    /// `file:line` in an included template, the rest of which refers to it by name.
    pub included_from: Option<String>,
    pub nested_stack: Option<NodeId>,
    /// What a generated type knows of itself, and the attributes that were asked for by name.
    pub specification: Option<&'static str>,
    pub read_attributes: Vec<String>,
}

/// What happens to a resource when it is removed from its stack, the stack is deleted, or an update
/// replaces it. This sets `DeletionPolicy` and `UpdateReplacePolicy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RemovalPolicy {
    /// It is deleted.
    Destroy,
    /// It stays in the account.
    Retain,
    /// It stays, unless it is being rolled back right after its creation.
    RetainExceptOnCreate,
    /// It is deleted after a snapshot is taken. For databases, caches and volumes.
    Snapshot,
}

const TYPES_WITH_SNAPSHOTS: [&str; 8] = [
    "AWS::DocDB::DBCluster",
    "AWS::EC2::Volume",
    "AWS::ElastiCache::CacheCluster",
    "AWS::ElastiCache::ReplicationGroup",
    "AWS::Neptune::DBCluster",
    "AWS::RDS::DBCluster",
    "AWS::RDS::DBInstance",
    "AWS::Redshift::Cluster",
];

/// A resource of any type, like `CfnResource`. Its properties are not checked; the module `cfn` has
/// typed resources.
///
/// ```
/// use kumiki_cdk::{assertions::Template, prelude::*, Resource};
///
/// let app = App::new();
/// let stack = app.add("Main", Stack::new());
/// let seed = stack.add("Seed", Resource::new("Custom::Seed").property("Rows", 10));
/// stack.output("Checksum", seed.attr("Checksum"));
///
/// Template::of(&stack).has_properties("Custom::Seed", json!({ "Rows": 10 }));
/// ```
#[derive(Clone)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Resource(pub(crate) ResourceData);

impl Resource {
    /// A resource of this type, such as `Custom::Seed`.
    pub fn new(resource_type: impl Into<String>) -> Self {
        Self(ResourceData { resource_type: resource_type.into(), ..ResourceData::default() })
    }

    /// Sets a property.
    pub fn property(mut self, name: &str, value: impl Into<Json>) -> Self {
        *self.0.properties.slot(name) = Json::under(name, value.into());
        self
    }

    /// A resource of one of AWS's own types. Unlike one from [`new`](Self::new), it inherits the
    /// tags of the enclosing scopes. Give the properties in alphabetical order, as aws-cdk-lib
    /// writes them.
    pub fn typed(resource_type: &str, properties: Json) -> Self {
        let properties = properties.into_map();
        Self(ResourceData { properties, takes_tags: true, ..Self::new(resource_type).0 })
    }
}

impl std::fmt::Debug for Resource {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", self.0.resource_type, Json::from(self.0.properties.clone()))
    }
}

impl Construct for Resource {
    type Ref = ResourceRef;

    fn build(self, scope: &Scope) -> ResourceRef {
        if self.0.resource_type.is_empty() {
            scope.error("a resource needs a type");
        }
        scope.check_literal("a resource's type", &self.0.resource_type);
        // An included resource stays as it was written, so that including it updates nothing.
        let notes_path = self.0.included_from.is_none() && scope.flag(flags::PATH_METADATA);
        scope.turn_into(Kind::Resource(Box::new(self.0)));
        let resource = ResourceRef { scope: scope.clone() };
        if notes_path {
            resource.set_metadata("aws:cdk:path", Json::text(scope.path()));
        }
        resource
    }
}

/// A handle to a resource. Reach the one inside a larger construct with [`Scope::resource`].
#[derive(Clone, Debug)]
pub struct ResourceRef {
    scope: Scope,
}

handles!(ResourceRef);

impl ResourceRef {
    /// What `Ref` gives for it: usually its name or id.
    pub fn reference(&self) -> Expr<String> {
        self.token(None, Form::Text)
    }

    /// An attribute, by `Fn::GetAtt`.
    pub fn attr(&self, name: &str) -> Expr<String> {
        self.note_attribute(name);
        self.token(Some(name), Form::Text)
    }

    /// An attribute that is a list.
    pub fn attr_list(&self, name: &str) -> Expr<Vec<String>> {
        self.note_attribute(name);
        self.token(Some(name), Form::List)
    }

    /// An attribute of any type.
    pub fn attr_as<T: Attribute>(&self, name: &str) -> Expr<T> {
        self.token(Some(name), T::FORM)
    }

    /// Its logical id in the template.
    pub fn logical_id(&self) -> Expr<String> {
        Expr::new(self.name_token(false))
    }

    /// Its type, such as `AWS::S3::Bucket`.
    pub fn resource_type(&self) -> String {
        self.inspect(|data| data.resource_type.clone()).unwrap_or_default()
    }

    /// The value of a property, with overrides applied. A [check](Scope::check) sees the final
    /// value, including lazy values and inherited tags. References are not resolved, so they
    /// compare equal to the handle's attributes; [`Scope::resolve`] resolves them.
    pub fn property(&self, name: &str) -> Option<Json> {
        let [mut property, mut change] = self.inspect(|data| {
            let change = data.overrides.get("Properties").and_then(|all| all.get(name));
            [data.properties.get(name), change].map(Option::<&Json>::cloned)
        })?;
        property.iter_mut().chain(&mut change).for_each(|value| self.settle(value));
        let mut property = Json::from(property);
        if let Some(change) = change {
            // An override that does not fit is reported at synthesis.
            let _ = crate::synth::apply_override(&mut property, change);
        }
        (!property.is_absent()).then_some(property)
    }

    /// The names of its properties, those of overrides included.
    pub fn property_names(&self) -> Vec<String> {
        let names = self.inspect(|data| {
            let overridden = data.overrides.get("Properties").into_iter().flat_map(Json::entries);
            let all = data.properties.iter().chain(overridden);
            all.map(|(name, _)| name.to_owned()).collect::<indexmap::IndexSet<_>>()
        });
        names.into_iter().flatten().filter(|name| self.property(name).is_some()).collect()
    }

    /// Turns off the warnings about properties, values and attributes that the specification lacks,
    /// for a resource that uses what AWS added since.
    pub fn skip_specification_checks(&self) {
        self.change(|data| data.specification = None);
    }

    /// For construct authors: sets a property, which a user's override can still change. In the
    /// path, a dot separates keys. The value replaces whatever was there, and `None` removes it.
    pub fn set_property(&self, path: &str, value: impl Into<Json>) {
        let value = Json::under(path, value.into());
        let mut keys = split_path(path).into_iter();
        let first = keys.next().unwrap_or_default();
        self.change(|data| put(data.properties.sorted_slot(&first), keys.as_slice(), value));
    }

    /// For construct authors: sets a resource attribute, such as `CreationPolicy`, which a user's
    /// override can still change.
    pub fn set_attribute(&self, key: &str, value: impl Into<Json>) {
        let value = Json::under(key, value.into());
        self.change(|data| *data.attributes.slot(key) = value);
    }

    /// Records in its `Metadata` which local files it was made from, with keys such as
    /// `aws:asset:path`, if the CLI asks for asset metadata. Hotswap, diff and tools that run
    /// functions locally read these keys.
    pub fn note_asset<'a>(&self, notes: impl IntoIterator<Item = (&'a str, Json)>) {
        if self.flag(flags::ASSET_METADATA) {
            notes.into_iter().for_each(|(key, value)| self.set_metadata(key, value));
        }
    }

    /// Sets its removal policy: what happens to it when it is removed from the stack or replaced.
    pub fn set_removal_policy(&self, policy: RemovalPolicy) {
        let (on_replace, on_delete) = match policy {
            RemovalPolicy::Destroy => ("Delete", "Delete"),
            RemovalPolicy::Retain => ("Retain", "Retain"),
            RemovalPolicy::RetainExceptOnCreate => ("Retain", "RetainExceptOnCreate"),
            RemovalPolicy::Snapshot => ("Snapshot", "Snapshot"),
        };
        if policy == RemovalPolicy::Snapshot {
            let resource_type = self.resource_type();
            if !TYPES_WITH_SNAPSHOTS.contains(&resource_type.as_str()) {
                self.error(format!("{resource_type} has no snapshots; retain it instead"));
            }
        }
        self.change(|data| {
            *data.attributes.slot("UpdateReplacePolicy") = Json::text(on_replace);
            *data.attributes.slot("DeletionPolicy") = Json::text(on_delete);
        });
    }

    /// Its removal policy, with overrides applied, if it has one.
    pub fn removal_policy(&self) -> Option<RemovalPolicy> {
        const KEY: &str = "DeletionPolicy";
        let name =
            self.inspect(|data| data.overrides.get(KEY).or(data.attributes.get(KEY)).cloned());
        match name.flatten()?.as_str()? {
            "Delete" => Some(RemovalPolicy::Destroy),
            "Retain" => Some(RemovalPolicy::Retain),
            "RetainExceptOnCreate" => Some(RemovalPolicy::RetainExceptOnCreate),
            "Snapshot" => Some(RemovalPolicy::Snapshot),
            _ => None,
        }
    }

    /// Creates it only where the condition holds.
    pub fn set_condition(&self, condition: &ConditionRef) {
        let name = condition.name_token(true);
        self.change(|data| *data.attributes.slot("Condition") = name);
    }

    /// Sets a key of its `Metadata` in the template.
    pub fn set_metadata(&self, key: &str, value: impl Into<Json>) {
        let value = Json::under(key, value.into());
        self.change(|data| *data.attributes.slot("Metadata").make_map().slot(key) = value);
    }

    /// Overrides a property, whatever the construct set it to, like `addPropertyOverride`. In the
    /// path, a dot separates keys (`\.` is a literal dot) and a number selects an item of a list.
    /// An object is merged into the existing value.
    ///
    /// ```
    /// use kumiki_cdk::{assertions::Template, prelude::*, s3};
    ///
    /// let app = App::new();
    /// let stack = app.add("Main", Stack::new());
    /// let bucket = stack.add("Bucket", s3::Bucket::new().versioned(true));
    /// bucket.resource().override_property("VersioningConfiguration.Status", "Suspended");
    ///
    /// let expected = json!({ "VersioningConfiguration": { "Status": "Suspended" } });
    /// Template::of(&stack).has_properties("AWS::S3::Bucket", expected);
    /// ```
    pub fn override_property(&self, path: &str, value: impl Into<Json>) {
        self.override_attribute(&format!("Properties.{path}"), value);
    }

    /// Removes a property, like `addPropertyDeletionOverride`. The path is as in
    /// [`override_property`](Self::override_property).
    pub fn remove_property(&self, path: &str) {
        self.override_property(path, Json::ABSENT);
    }

    /// Overrides a key outside `Properties`, such as `UpdatePolicy` or a key that a macro reads,
    /// like `addOverride`.
    pub fn override_attribute(&self, path: &str, value: impl Into<Json>) {
        let value = value.into();
        let mut keys = split_path(path);
        if keys.iter().any(|key| key.is_empty() || crate::json::marker::occurs_in(key)) {
            return self
                .error(format!("each key in the path {path:?} must be plain, non-empty text"));
        }
        let last = keys.pop().unwrap_or_default();
        self.change(|data| {
            let holder = keys.iter().fold(&mut data.overrides, |map, key| map.slot(key).make_map());
            *holder.slot(&last) = value;
        });
    }

    /// Sets its logical id, instead of the one generated from its construct path. Use this to keep
    /// a deployed resource when its construct moves.
    pub fn override_logical_id(&self, logical_id: impl Into<String>) {
        let logical_id = logical_id.into();
        if self.inspect(|data| data.included_from.is_some()) == Some(true) {
            return self.error("an included template refers to this by name; rename it there");
        }
        self.edit()[self.node].logical_id = Some(logical_id);
    }

    /// For construct authors: derives its logical id from final values, as a Lambda version does.
    /// `derive` receives the usual id, must not change the app, and may be called several times. A
    /// user's [`override_logical_id`](Self::override_logical_id) takes precedence.
    pub fn derive_logical_id(&self, derive: impl Fn(&str) -> String + 'static) {
        self.edit().derived_ids.push((self.node, std::rc::Rc::new(derive)));
    }

    fn note_attribute(&self, name: &str) {
        if let Kind::Resource(data) = &mut self.tree.borrow_mut()[self.node].kind
            && !data.read_attributes.iter().any(|known| known == name)
        {
            data.read_attributes.push(name.to_owned());
        }
    }

    /// A handle for a resource that was reported missing, which lets the app run on.
    pub(crate) fn stand_in(scope: &Scope) -> Self {
        Self { scope: scope.clone() }
    }

    fn inspect<T>(&self, look: impl FnOnce(&ResourceData) -> T) -> Option<T> {
        match &self.read()[self.node].kind {
            Kind::Resource(data) => Some(look(data)),
            _ => None,
        }
    }

    /// Does nothing to a handle that stands in for a missing resource, which was reported.
    pub(crate) fn change(&self, change: impl FnOnce(&mut ResourceData)) {
        if let Kind::Resource(data) = &mut self.edit()[self.node].kind {
            change(data);
        }
    }
}

fn put(place: &mut Json, keys: &[String], value: Json) {
    let Some((key, rest)) = keys.split_first() else { return *place = value };
    let map = place.make_map();
    put(map.slot(key), rest, value);
    map.drop_absent();
    if map.is_empty() {
        *place = Json::ABSENT;
    }
}

fn split_path(path: &str) -> Vec<String> {
    let mut keys = Vec::new();
    let mut key = String::new();
    let mut characters = path.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' => key.extend(characters.next()),
            '.' => keys.push(std::mem::take(&mut key)),
            _ => key.push(character),
        }
    }
    keys.push(key);
    keys
}

/// Resources.
impl Scope {
    /// This construct as a resource, if it is one. Useful in aspects and checks.
    pub fn as_resource(&self) -> Option<ResourceRef> {
        let is_resource = matches!(self.read()[self.node].kind, Kind::Resource(_));
        is_resource.then(|| ResourceRef { scope: self.clone() })
    }

    /// The construct's main resource, like `node.defaultChild`: itself, or its child `Resource` or
    /// `Default`. It is an error if there is none.
    pub fn resource(&self) -> ResourceRef {
        self.main_resource().unwrap_or_else(|| {
            self.error("this has no main resource");
            ResourceRef::stand_in(self)
        })
    }

    fn main_resource(&self) -> Option<ResourceRef> {
        if let Kind::Stack(stack) = &self.read()[self.node].kind {
            return self.at(stack.resource?).as_resource();
        }
        let child = || self.child(names::MAIN).or_else(|| self.child(names::TRANSPARENT));
        self.as_resource().or_else(|| child()?.main_resource())
    }
}
