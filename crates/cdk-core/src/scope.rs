//! A place in the construct tree, and the trait of things that can be put there.

use std::any::type_name;
use std::cell::{Ref, RefCell, RefMut};
use std::fmt;
use std::panic::Location;
use std::rc::Rc;

use crate::author::Validate;
use crate::json::{Form, Reference, Token};
use crate::tree::{Kind, NodeId, Source, Tree};
use crate::{Expr, Json, Node};

/// What `tree.json` calls a node that only holds others.
const GROUP: &str = "kumiki_cdk::Scope";

/// A builder that describes a construct. It does nothing until it is passed to [`Scope::add`],
/// which adds the construct to the tree and returns its handle.
///
/// ```
/// use kumiki_cdk::{prelude::*, sqs};
///
/// /// A queue whose failed messages are kept.
/// struct ReliableQueue {
///     attempts: u32,
/// }
///
/// impl Construct for ReliableQueue {
///     type Ref = sqs::QueueRef;
///
///     fn build(self, scope: &Scope) -> sqs::QueueRef {
///         let failed = scope.add("Failed", sqs::Queue::new());
///         scope.add("Queue", sqs::Queue::new().dead_letter_queue(&failed, self.attempts))
///     }
/// }
///
/// let app = App::new();
/// let jobs = app.add("Main", Stack::new()).add("Jobs", ReliableQueue { attempts: 3 });
/// assert_eq!(jobs.path(), "Main/Jobs/Queue");
/// ```
///
/// Where you would subclass in TypeScript, call another builder's `build` on your own scope. For
/// example, after `Stack::new().build(scope)` your construct *is* a stack, with the same path.
pub trait Construct {
    /// What [`Scope::add`] returns: a handle to refer to the construct by.
    type Ref;

    /// Adds the construct's children to `scope`, a new node that has the construct's id.
    fn build(self, scope: &Scope) -> Self::Ref;
}

/// A node of the construct tree. It is cheap to clone, and every handle dereferences to one.
///
/// No method returns an error. Errors are collected, and reported together when the app is
/// synthesized.
#[derive(Clone)]
pub struct Scope {
    pub(crate) tree: Rc<RefCell<Tree>>,
    pub(crate) node: NodeId,
}

/// Building.
impl Scope {
    /// Adds a child construct and returns its handle. The id must be unique among its siblings. It
    /// is part of the logical id of each resource inside, so changing it replaces those resources.
    #[track_caller]
    pub fn add<C: Construct>(&self, id: impl AsRef<str>, construct: C) -> C::Ref {
        self.insert(id.as_ref(), Location::caller(), type_name::<C>()).build(construct)
    }

    /// Adds an empty construct that only groups others, like `new Construct(scope, id)`.
    #[track_caller]
    pub fn group(&self, id: impl AsRef<str>) -> Scope {
        self.insert(id.as_ref(), Location::caller(), GROUP)
    }

    /// Makes everything in this construct depend on everything in `other`, like
    /// `node.addDependency`. Within a stack this becomes `DependsOn`, and between stacks it sets
    /// the order of deployment. A reference already implies a dependency.
    pub fn depends_on(&self, other: &Scope) {
        if Rc::ptr_eq(&self.tree, &other.tree) {
            self.edit()[self.node].dependencies.push(other.node);
        } else {
            self.error(format!("cannot depend on {}, which is in another app", other.path()));
        }
    }

    /// Tags every taggable resource in this scope, like `Tags.of(scope).add`. It does not reach
    /// into nested stages. If several scopes set the same key, the nearest wins.
    pub fn tag(&self, key: impl Into<String>, value: impl Into<Expr<String>>) {
        let tag = (key.into(), Some(value.into().0));
        self.check_literal("a tag's key", &tag.0);
        self.edit()[self.node].tags.push(tag);
    }

    /// Removes a tag from every resource in this scope, wherever the tag was set.
    pub fn untag(&self, key: impl Into<String>) {
        let tag = (key.into(), None);
        self.edit()[self.node].tags.push(tag);
    }

    /// Adds an aspect: at synthesis, `visit` is called once for each construct in this scope,
    /// parents first. It does not reach into nested stages. It may change constructs and add more,
    /// which are visited too.
    pub fn aspect(&self, visit: impl Fn(&Scope) + 'static) {
        self.edit()[self.node].aspects.push(Rc::new(visit));
    }

    /// Adds a validation: `visit` is called for each construct in this scope, nested stages
    /// included, once the app can no longer change, so it sees final values. It must only read, and
    /// report with [`error`](Self::error), [`warn`](Self::warn) or [`info`](Self::info).
    ///
    /// ```
    /// use kumiki_cdk::{assertions::Template, prelude::*, s3};
    ///
    /// let app = App::new();
    /// app.check(|node| {
    ///     if let Some(resource) = node.as_resource()
    ///         && resource.resource_type() == "AWS::S3::Bucket"
    ///         && resource.property("VersioningConfiguration").is_none()
    ///     {
    ///         node.error("buckets must be versioned");
    ///     }
    /// });
    /// let stack = app.add("Data", Stack::new());
    /// stack.add("Uploads", s3::Bucket::new());
    ///
    /// let error = Template::try_of(&stack).unwrap_err();
    /// assert_eq!(error.problems()[0].path(), "Data/Uploads/Resource");
    /// ```
    pub fn check(&self, visit: impl Fn(&Scope) + 'static) {
        self.edit()[self.node].checks.push(Rc::new(visit));
    }
}

/// For the authors of constructs.
impl Scope {
    /// Like [`add`](Self::add), for a child of a reusable construct. An error in the child points
    /// at the line where the user added your construct, instead of at this call.
    pub fn part<C: Construct>(&self, id: impl AsRef<str>, construct: C) -> C::Ref {
        self.insert_for(self, id.as_ref(), type_name::<C>()).build(construct)
    }

    /// Like [`group`](Self::group), for a [`part`](Self::part).
    pub fn part_group(&self, id: impl AsRef<str>) -> Scope {
        self.insert_for(self, id.as_ref(), GROUP)
    }

    /// Adds a construct to the enclosing stack once. The first call adds it under `id`, and later
    /// calls return the same handle. Any other construct with that id is an error.
    ///
    /// ```
    /// use kumiki_cdk::{assertions::Template, prelude::*, sqs};
    ///
    /// let stack = App::new().add("Main", Stack::new());
    /// for id in ["Orders", "Refunds"] {
    ///     let service = stack.group(id);
    ///     let failed = service.singleton("Failed", sqs::Queue::new);
    ///     service.add("Jobs", sqs::Queue::new().dead_letter_queue(&failed, 3));
    /// }
    /// Template::of(&stack).has_count("AWS::SQS::Queue", 3);
    /// ```
    pub fn singleton<C>(&self, id: impl AsRef<str>, describe: impl FnOnce() -> C) -> C::Ref
    where
        C: Construct<Ref: Clone + 'static>,
    {
        self.share(&self.stack(), id.as_ref(), describe)
    }

    /// Like [`singleton`](Self::singleton), for a [`part`](Self::part) of this construct.
    pub fn shared_part<C>(&self, id: impl AsRef<str>, describe: impl FnOnce() -> C) -> C::Ref
    where
        C: Construct<Ref: Clone + 'static>,
    {
        self.share(self, id.as_ref(), describe)
    }

    fn share<C>(&self, owner: &Scope, id: &str, describe: impl FnOnce() -> C) -> C::Ref
    where
        C: Construct<Ref: Clone + 'static>,
    {
        let known = owner.child(id).and_then(|child| child.read()[child.node].handle.clone());
        if let Some(handle) = known.as_ref().and_then(|handle| handle.downcast_ref::<C::Ref>()) {
            return handle.clone();
        }
        let construct = describe();
        let scope = owner.insert_for(self, id, type_name::<C>());
        let handle = scope.build(construct);
        let kept = Rc::new(handle.clone());
        scope.edit()[scope.node].handle = Some(kept);
        handle
    }

    /// Like [`check`](Self::check), for this construct alone. Use it for a rule that later calls on
    /// the handle may still satisfy.
    pub fn validate(&self, check: impl Fn(&Scope) + 'static) {
        let own = self.node;
        self.check(move |scope| {
            if scope.node == own {
                check(scope);
            }
        });
    }

    /// Whether a feature flag is on here. As in aws-cdk-lib, it is on if the context gives it any
    /// value but `false`, `0`, `""` or `null`.
    pub fn flag(&self, key: &str) -> bool {
        self.read().flag(self.node, key)
    }
}

/// Navigating the construct tree.
impl Scope {
    /// What the tree knows of this construct: its id, its address and the like.
    pub fn node(&self) -> Node {
        Node(self.clone())
    }

    /// The id given to [`add`](Self::add), which is not the id of any resource in AWS.
    #[deprecated(note = "this is the construct's id, not a resource's; call `node().id()`")]
    pub fn id(&self) -> String {
        self.node().id()
    }

    /// The ids from the app down to here, joined by `/`.
    pub fn path(&self) -> String {
        self.read()[self.node].path.clone()
    }

    /// A name of letters and digits that is unique in the app: `Names.uniqueId` of aws-cdk-lib.
    pub fn unique_id(&self) -> String {
        self.read().unique_id(self.node)
    }

    /// A hash of the construct's path, which is not the address of any resource in AWS.
    #[deprecated(note = "this is a hash of the path, not a host; call `node().address()`")]
    pub fn address(&self) -> String {
        self.node().address()
    }

    /// The stack or nested stack that this is in, which may be itself. It is an error if there is
    /// none; [`Node::stack`] returns an `Option` instead.
    pub fn stack(&self) -> Scope {
        self.node().stack().unwrap_or_else(|| {
            self.error("this must be added inside a stack");
            self.clone()
        })
    }

    /// The construct that this one was added to.
    pub fn parent(&self) -> Option<Scope> {
        self.read()[self.node].parent.map(|node| self.at(node))
    }

    /// The constructs added to this one: those with a number for an id first, as in aws-cdk-lib.
    pub fn children(&self) -> Vec<Scope> {
        self.read()[self.node].children.iter().map(|node| self.at(*node)).collect()
    }

    /// The construct added to this one under `id`.
    pub fn child(&self, id: &str) -> Option<Scope> {
        self.read().child(self.node, id).map(|node| self.at(node))
    }
}

/// Context, metadata and messages.
impl Scope {
    /// The value of `key` in the nearest scope that sets it. The app's values are those of
    /// `cdk.json`, `cdk.context.json` and the command line.
    pub fn context(&self, key: &str) -> Option<Json> {
        self.read().context(self.node, key).cloned()
    }

    /// Sets a context value for this scope and its descendants. Call it before you add any child,
    /// since a child may read the context as it is built.
    pub fn set_context(&self, key: impl Into<String>, value: impl Into<Json>) {
        let (key, value) = (key.into(), value.into());
        if self.read()[self.node].children.is_empty() {
            self.edit()[self.node].context.insert(key, value);
        } else {
            self.error(format!("set the context key `{key}` before adding constructs here"));
        }
    }

    /// Records an entry of this kind in the assembly, where `kumiki metadata` shows it.
    pub fn add_metadata(&self, kind: impl Into<String>, data: impl Into<Json>) {
        let entry = (kind.into(), data.into());
        let mut tree = self.tree.borrow_mut();
        if !tree.is_quiet {
            tree[self.node].metadata.push(entry);
        }
    }

    /// Reports an error in this construct, which makes synthesis fail.
    pub fn error(&self, message: impl Into<String>) {
        let message = message.into();
        self.tree.borrow_mut().report(self.node, message);
    }

    /// Adds a warning about this construct, which the CLI prints.
    pub fn warn(&self, message: impl Into<String>) {
        self.add_metadata("aws:cdk:warning", Json::text(message));
    }

    /// Adds an informational message about this construct, which the CLI prints.
    pub fn info(&self, message: impl Into<String>) {
        self.add_metadata("aws:cdk:info", Json::text(message));
    }
}

// No borrow of the tree may be held while users' code runs, their `Into` conversions included.
impl Scope {
    pub(crate) fn read(&self) -> Ref<'_, Tree> {
        self.tree.borrow()
    }

    /// The tree, for a change that would alter a template.
    pub(crate) fn edit(&self) -> RefMut<'_, Tree> {
        let mut tree = self.tree.borrow_mut();
        tree.revision += 1;
        if tree[self.node].is_sealed {
            tree.report(self.node, "this was changed after its stage was synthesized and read");
        }
        tree
    }

    pub(crate) fn at(&self, node: NodeId) -> Scope {
        Scope { tree: self.tree.clone(), node }
    }

    fn insert(&self, id: &str, source: Source, type_name: &'static str) -> Scope {
        self.at(self.edit().insert(self.node, id, source, type_name))
    }

    /// Adds a node that cites the line which added `cited`.
    pub(crate) fn insert_for(&self, cited: &Scope, id: &str, type_name: &'static str) -> Scope {
        let source = cited.read()[cited.node].source;
        let new = self.insert(id, source, type_name);
        self.edit()[new.node].cause = Some(cited.node);
        new
    }

    fn build<C: Construct>(&self, construct: C) -> C::Ref {
        self.edit().building.push(self.node);
        let handle = construct.build(self);
        self.edit().building.pop();
        handle
    }

    /// Makes this node a stack, a resource or the like.
    pub(crate) fn turn_into(&self, kind: Kind) {
        let mut tree = self.edit();
        let node = &mut tree[self.node];
        let is_container = matches!(kind, Kind::Stage(_) | Kind::Stack(_));
        if !matches!(node.kind, Kind::Group) || (is_container && !node.children.is_empty()) {
            tree.report(self.node, "`build` was called on a scope that is in use; call `add`");
            return;
        }
        match kind {
            Kind::Stage(_) => (node.stage, node.stack) = (self.node, None),
            Kind::Stack(_) => node.stack = Some(self.node),
            _ => {}
        }
        node.kind = kind;
        if !is_container && node.stack.is_none() {
            tree.report(self.node, "this must be added inside a stack");
        }
    }

    pub(crate) fn token<T>(&self, attribute: Option<&str>, form: Form) -> Expr<T> {
        attribute.inspect(|name| self.check_literal("the name of an attribute", name));
        let attribute = attribute.map(str::to_owned);
        let target = Reference { node: self.node, attribute, form };
        Expr::new(Token::Reference { app: self.read().app, target })
    }

    pub(crate) fn name_token(&self, local: bool) -> Json {
        Token::LogicalId { app: self.read().app, node: self.node, local }.into()
    }
}

impl fmt::Debug for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Scope({:?})", self.path())
    }
}

/// Lets any builder apply a setting from an `Option`.
///
/// ```
/// use kumiki_cdk::{prelude::*, sqs::Queue};
///
/// let delay: Option<Duration> = None;
/// let queue = Queue::new().maybe(delay, Queue::delay);
/// ```
pub trait Maybe: Sized {
    /// Calls the setter `set` if there is a value.
    #[must_use]
    fn maybe<T>(self, value: Option<T>, set: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => set(self, value),
            None => self,
        }
    }
}

impl<T> Maybe for T {}
