//! The construct tree's storage: one list of nodes, which handles point into by index.

use std::any::Any;
use std::collections::{BTreeMap, HashMap};
use std::ops::{Index, IndexMut};
use std::panic::Location;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};

use indexmap::IndexMap;

use crate::asset::Sources;
use crate::bundling::Builds;
use crate::deployment::StageReader;
use crate::iam::Holders;
use crate::json::{Reference, array_index};
use crate::late::Lazy;
use crate::lookup::Missing;
use crate::resource::ResourceData;
use crate::stack::{StackData, StageData};
use crate::synth::{Outcome, Templates};
use crate::{Json, Problem, Scope, Synthesizer, names};

/// Limits far above any real app. They stop a construct or an aspect that adds itself for ever.
const MAX_DEPTH: usize = 200;
const MAX_NODES: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct NodeId(pub usize);

pub(crate) const ROOT: NodeId = NodeId(0);

pub(crate) type Source = &'static Location<'static>;
pub(crate) type DeriveId = Rc<dyn Fn(&str) -> String>;
pub(crate) type Visitor = Rc<dyn Fn(&Scope)>;

pub(crate) enum Kind {
    /// Only holds other constructs.
    Group,
    /// The app, or a stage of it.
    Stage(Box<StageData>),
    Stack(Box<StackData>),
    Resource(Box<ResourceData>),
    /// An entry of another section of the template: a parameter, an output and so on.
    Entry {
        section: &'static str,
        body: Json,
    },
    /// Top-level parts of an included template, such as its description.
    Fragment(Json),
}

pub(crate) struct Node {
    pub id: String,
    pub path: String,
    pub parent: Option<NodeId>,
    pub children: Vec<NodeId>,
    depth: usize,
    /// The nearest stack, which may be this node.
    pub stack: Option<NodeId>,
    /// The nearest stage, which may be this node.
    pub stage: NodeId,
    pub source: Source,
    /// The construct on whose behalf it was added: the one being built, or else its parent.
    pub cause: Option<NodeId>,
    pub type_name: &'static str,
    /// What was returned for a singleton.
    pub handle: Option<Rc<dyn Any>>,
    pub kind: Kind,
    /// Whether it is in a stage that was synthesized ahead of the app.
    pub is_sealed: bool,
    /// Set by the user, or else remembered from the first time it was worked out.
    pub logical_id: Option<String>,
    pub context: BTreeMap<String, Json>,
    /// For the stacks below that name none.
    pub synthesizer: Option<Rc<Synthesizer>>,
    pub metadata: Vec<(String, Json)>,
    /// Tags for everything below; `None` takes the key away.
    pub tags: Vec<(String, Option<Json>)>,
    pub dependencies: Vec<NodeId>,
    /// The policies that it comes after, which may yet overflow into more resources.
    pub grants: Vec<Holders>,
    pub aspects: Vec<Visitor>,
    pub checks: Vec<Visitor>,
}

pub(crate) struct Tree {
    /// Tells this app's tokens from those of another in the same process.
    pub app: usize,
    pub nodes: Vec<Node>,
    by_id: HashMap<(NodeId, String), NodeId>,
    pub problems: Vec<Problem>,
    pub lazies: Vec<Lazy>,
    pub late_work: Vec<Box<dyn FnOnce()>>,
    pub stage_readers: Vec<(NodeId, StageReader)>,
    /// What constructs put in the assembly: each a path and a text.
    pub files: Vec<(String, String)>,
    /// Those of the stages that were synthesized ahead of the app.
    pub templates: Templates,
    /// The constructs whose `build` is running, outermost first.
    pub building: Vec<NodeId>,
    /// The constructs that are to depend on each grant that is made now.
    pub grant_watchers: Vec<NodeId>,
    /// Whether aspects, late work and lazy values have all come to an end.
    pub is_final: bool,
    /// Whether a value is being read ahead of time, so that its problems do not count.
    pub is_quiet: bool,
    /// What a reference became in a stack other than its own.
    pub links: HashMap<(NodeId, Reference), Json>,
    pub missing: IndexMap<String, Missing>,
    pub sources: Sources,
    pub builds: Builds,
    pub derived_ids: Vec<(NodeId, DeriveId)>,
    /// Where the CLI wants the assembly; kept out of assets that contain it.
    pub outdir: PathBuf,
    /// Counts changes, to notice one that comes too late to have any effect.
    pub revision: u64,
    pub outcome: Option<Outcome>,
}

impl Node {
    fn new(id: String, source: Source, type_name: &'static str) -> Self {
        Self {
            path: id.clone(),
            id,
            parent: None,
            children: Vec::new(),
            depth: 0,
            stack: None,
            stage: ROOT,
            source,
            cause: None,
            type_name,
            handle: None,
            kind: Kind::Group,
            is_sealed: false,
            logical_id: None,
            context: BTreeMap::new(),
            synthesizer: None,
            metadata: Vec::new(),
            tags: Vec::new(),
            dependencies: Vec::new(),
            grants: Vec::new(),
            aspects: Vec::new(),
            checks: Vec::new(),
        }
    }
}

/// An id as it appears in a path.
pub(crate) fn clean_id(id: &str) -> String {
    id.replace(['/', '\n'], "--")
}

impl Tree {
    pub fn new(source: Source) -> Self {
        static APPS: AtomicUsize = AtomicUsize::new(0);
        let mut root = Node::new(String::new(), source, "kumiki_cdk::App");
        root.kind = Kind::Stage(Box::default());
        Self {
            app: APPS.fetch_add(1, Ordering::Relaxed),
            nodes: vec![root],
            by_id: HashMap::new(),
            problems: Vec::new(),
            lazies: Vec::new(),
            late_work: Vec::new(),
            stage_readers: Vec::new(),
            files: Vec::new(),
            templates: Templates::new(),
            building: Vec::new(),
            grant_watchers: Vec::new(),
            is_final: false,
            is_quiet: false,
            links: HashMap::new(),
            missing: IndexMap::new(),
            sources: Sources::default(),
            builds: Builds::default(),
            derived_ids: Vec::new(),
            outdir: "cdk.out".into(),
            revision: 0,
            outcome: None,
        }
    }

    /// Adds a node. One that cannot be accepted is reported and left out of its parent's children,
    /// but it still exists, so that the app can run on and show its other problems too.
    pub fn insert(
        &mut self,
        parent: NodeId,
        id: &str,
        source: Source,
        type_name: &'static str,
    ) -> NodeId {
        let new = NodeId(self.nodes.len());
        let mut node = Node::new(clean_id(id), source, type_name);
        let above = &self[parent];
        if parent != ROOT {
            node.path = format!("{}/{}", above.path, node.id);
        }
        (node.parent, node.depth) = (Some(parent), above.depth + 1);
        (node.stack, node.stage) = (above.stack, above.stage);
        node.cause = Some(self.building.last().copied().unwrap_or(parent));
        let key = (parent, node.id.clone());
        self.nodes.push(node);

        if let Some(why) = self.objection(new, &key) {
            self.report(new, why);
            return new;
        }
        let siblings = &self[parent].children;
        let place = array_index(&key.1).map_or(siblings.len(), |number| {
            let is_lower = |id: &NodeId| array_index(&self[*id].id).is_some_and(|n| n < number);
            siblings.partition_point(is_lower)
        });
        self[parent].children.insert(place, new);
        self.by_id.insert(key, new);
        new
    }

    fn objection(&self, new: NodeId, key: &(NodeId, String)) -> Option<String> {
        let id = &key.1;
        if id.is_empty() {
            Some("an id cannot be empty".into())
        } else if crate::json::marker::occurs_in(id) {
            Some("an id cannot hold a value known only at deployment".into())
        } else if self[new].depth > MAX_DEPTH {
            Some(format!("constructs are nested more than {MAX_DEPTH} deep"))
        } else if self.nodes.len() > MAX_NODES {
            Some(format!("the app has more than {MAX_NODES} constructs"))
        } else {
            let first = self[*self.by_id.get(key)?].source;
            Some(format!("the id `{id}` is already taken by the construct added at {first}"))
        }
    }

    /// Whether a limit was passed, after which nothing that adds constructs should run again.
    pub fn is_overgrown(&self) -> bool {
        self.nodes.len().max(self.lazies.len()).max(self.late_work.len()) > MAX_NODES
            || self.nodes.last().is_some_and(|last| last.depth > MAX_DEPTH)
    }

    pub fn child(&self, parent: NodeId, id: &str) -> Option<NodeId> {
        self.by_id.get(&(parent, clean_id(id))).copied()
    }

    pub fn problem(&self, node: NodeId, message: impl Into<String>) -> Problem {
        let Node { path, source, .. } = &self[node];
        let within = self.causes(node).map(|cause| (self[cause].path.clone(), self[cause].source));
        let within = within.collect();
        Problem { path: path.clone(), location: Some(source), within, message: message.into() }
    }

    /// The constructs that led to this one, innermost first, and one for each other source file.
    /// So the user's line is among them, whatever crates lie between.
    pub fn causes(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let mut files = vec![self[node].source.file()];
        let all = std::iter::successors(self[node].cause, |cause| self[*cause].cause);
        all.filter(move |cause| {
            let file = self[*cause].source.file();
            let is_new = *cause != ROOT && !files.contains(&file);
            files.extend(is_new.then_some(file));
            is_new
        })
    }

    pub fn report(&mut self, node: NodeId, message: impl Into<String>) {
        if !self.is_quiet {
            self.problems.push(self.problem(node, message));
        }
    }

    /// The node itself, then each one above it.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |node| self[*node].parent)
    }

    /// The ids from just below `top` down to `node`.
    pub fn ids_below(&self, top: NodeId, node: NodeId) -> Vec<&str> {
        let upward = self.ancestors(node).take_while(|node| *node != top);
        let mut ids: Vec<_> = upward.map(|node| self[node].id.as_str()).collect();
        ids.reverse();
        ids
    }

    /// `top` and what is below it, parents first. `enter` prunes; it is not asked about `top`.
    pub fn walk(&self, top: NodeId, enter: impl Fn(&Node) -> bool) -> Vec<NodeId> {
        let mut found = Vec::new();
        let mut waiting = vec![top];
        while let Some(node) = waiting.pop() {
            found.push(node);
            waiting.extend(self[node].children.iter().rev().filter(|child| enter(&self[**child])));
        }
        found
    }

    /// `top` and what is below it in the same template.
    pub fn walk_template(&self, top: NodeId) -> Vec<NodeId> {
        let stack = self[top].stack;
        self.walk(top, |node| node.stack == stack)
    }

    pub fn context(&self, node: NodeId, key: &str) -> Option<&Json> {
        self.ancestors(node).find_map(|node| self[node].context.get(key))
    }

    pub fn flag(&self, node: NodeId, key: &str) -> bool {
        self.context(node, key).is_some_and(Json::is_truthy)
    }

    /// For a flag that is on unless it is set.
    pub fn is_turned_off(&self, node: NodeId, key: &str) -> bool {
        self.context(node, key).is_some_and(|value| !value.is_truthy())
    }

    pub fn unique_id(&self, node: NodeId) -> String {
        names::unique_id(&self.ids_below(ROOT, node))
    }

    pub fn logical_id(&mut self, node: NodeId) -> String {
        if let Some(known) = &self[node].logical_id {
            return known.clone();
        }
        let id = self.usual_logical_id(node);
        self[node].logical_id.insert(id).clone()
    }

    pub fn usual_logical_id(&self, node: NodeId) -> String {
        names::unique_id(&self.ids_below(self[node].stack.unwrap_or(ROOT), node))
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        &self.nodes[node.0]
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.0]
    }
}
