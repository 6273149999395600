//! A place in the construct tree, and the trait of things that can be put there.

use std::cell::{Ref, RefCell, RefMut};
use std::fmt;
use std::ops::RangeInclusive;
use std::panic::Location;
use std::rc::Rc;
use std::time::Duration;

use crate::json::{Form, Reference, Token, marker};
use crate::tree::{Kind, Lazy, NodeId, ROOT, Source, Tree};
use crate::{Expr, Json, names};

/// The description of a part of an app. [`Scope::add`] turns it into the real thing.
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
/// What a subclass does in TypeScript, calling another description's `build` on one's own scope
/// does here: after `Stack::new().build(scope)`, the construct *is* a stack, with the same path.
pub trait Construct {
    /// What [`Scope::add`] returns: a handle to refer to the construct by.
    type Ref;

    /// Adds the construct's parts to `scope`, a new node that has the construct's id.
    fn build(self, scope: &Scope) -> Self::Ref;
}

/// A node of the construct tree. It is cheap to clone, and every handle dereferences to one.
///
/// No method fails. Mistakes are collected, and reported together when the app is synthesized.
#[derive(Clone)]
pub struct Scope {
    pub(crate) tree: Rc<RefCell<Tree>>,
    pub(crate) node: NodeId,
}

/// Building.
impl Scope {
    /// Adds a construct below this one. The id must be unique among its siblings. It is part of
    /// the logical id of each resource inside, so changing it replaces them.
    #[track_caller]
    pub fn add<C: Construct>(&self, id: impl AsRef<str>, construct: C) -> C::Ref {
        construct.build(&self.insert(id.as_ref(), Location::caller(), std::any::type_name::<C>()))
    }

    /// Adds a node that only holds other constructs.
    #[track_caller]
    pub fn group(&self, id: impl AsRef<str>) -> Scope {
        self.insert(id.as_ref(), Location::caller(), "kumiki_cdk::Scope")
    }

    /// Has everything in this construct deployed after everything in `other`: by `DependsOn`
    /// within a stack, and by the order of stacks between them. References imply this already.
    pub fn depends_on(&self, other: &Scope) {
        if Rc::ptr_eq(&self.tree, &other.tree) {
            self.edit()[self.node].dependencies.push(other.node);
        } else {
            self.error(format!("cannot depend on {}, which is in another app", other.path()));
        }
    }

    /// Tags every taggable resource from here down to the next stage. The nearest scope wins.
    pub fn tag(&self, key: impl Into<String>, value: impl Into<Expr<String>>) {
        let tag = (key.into(), Some(value.into().0));
        self.check_literal("a tag's key", &tag.0);
        self.edit()[self.node].tags.push(tag);
    }

    /// Keeps a tag off every resource from here down, wherever it was set.
    pub fn untag(&self, key: impl Into<String>) {
        let tag = (key.into(), None);
        self.edit()[self.node].tags.push(tag);
    }

    /// A value that `produce` gives at synthesis, once the rest of the app has been built.
    pub fn lazy<T, V: Into<Expr<T>>>(&self, produce: impl FnOnce() -> V + 'static) -> Expr<T> {
        let mut tree = self.edit();
        tree.lazies.push(Lazy::Waiting(Box::new(move || produce().into().0)));
        Expr::new(Token::Lazy { app: tree.app, index: tree.lazies.len() - 1 })
    }

    /// Runs `visit` at synthesis, once on each construct from here down to the next stage,
    /// parents first. It may change them and add more, which are visited too.
    pub fn aspect(&self, visit: impl Fn(&Scope) + 'static) {
        self.edit()[self.node].aspects.push(Rc::new(visit));
    }

    /// Runs `visit` on each construct from here down, stages included, after all aspects. It may
    /// only read, and report with [`error`](Self::error), [`warn`](Self::warn) or
    /// [`info`](Self::info).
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

/// Finding one's way.
impl Scope {
    /// The id given to [`add`](Self::add); empty for the app.
    pub fn id(&self) -> String {
        self.read()[self.node].id.clone()
    }

    /// The ids from the app down to here, joined by `/`.
    pub fn path(&self) -> String {
        self.read()[self.node].path.clone()
    }

    /// A name of letters and digits that is unique in the app: `Names.uniqueId` of aws-cdk-lib.
    pub fn unique_id(&self) -> String {
        self.read().unique_id(self.node)
    }

    /// A hash of the path, 42 characters long: `node.addr` of aws-cdk-lib.
    pub fn address(&self) -> String {
        names::address(&self.read().ids_below(ROOT, self.node))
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

    /// Sets context from here down. It must come before any child, which may have read it.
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
        self.tree.borrow_mut()[self.node].metadata.push(entry);
    }

    /// Reports a mistake in this construct. Synthesis will fail.
    pub fn error(&self, message: impl Into<String>) {
        let message = message.into();
        self.tree.borrow_mut().report(self.node, message);
    }

    /// Has the CLI show a warning about this construct.
    pub fn warn(&self, message: impl Into<String>) {
        self.add_metadata("aws:cdk:warning", Json::text(message));
    }

    /// Has the CLI show a note about this construct.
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
        tree
    }

    pub(crate) fn at(&self, node: NodeId) -> Scope {
        Scope { tree: self.tree.clone(), node }
    }

    fn insert(&self, id: &str, source: Source, type_name: &'static str) -> Scope {
        self.at(self.edit().insert(self.node, id, source, type_name))
    }

    /// Adds a part of one of the library's constructs, which cites the user's line, not ours.
    pub(crate) fn part<C: Construct>(&self, id: &str, construct: C) -> C::Ref {
        construct.build(&self.part_group(id, std::any::type_name::<C>()))
    }

    pub(crate) fn part_group(&self, id: &str, type_name: &'static str) -> Scope {
        let source = self.read()[self.node].source;
        self.insert(id, source, type_name)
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

    pub(crate) fn flag(&self, key: &str) -> bool {
        self.read().flag(self.node, key)
    }

    pub(crate) fn when_finished(&self, finish: impl FnOnce() + 'static) {
        self.edit().finishers.push(Box::new(finish));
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

    /// Passes a setting on, reporting it if AWS would refuse it.
    pub(crate) fn within(&self, what: &str, value: u32, range: RangeInclusive<u32>) -> u32 {
        if !range.contains(&value) {
            let (least, most) = range.into_inner();
            self.error(format!("{what} must be from {least} to {most}, not {value}"));
        }
        value
    }

    pub(crate) fn seconds(&self, what: &str, time: Duration, range: RangeInclusive<u32>) -> u32 {
        if time.subsec_nanos() != 0 {
            self.error(format!("{what} must be a whole number of seconds, not {time:?}"));
        }
        let seconds = time.as_secs().try_into().unwrap_or(u32::MAX);
        self.within(&format!("{what} in seconds"), seconds, range)
    }

    /// Reports a value known only at deployment in a place where CloudFormation takes none.
    pub(crate) fn check_literal(&self, what: &str, text: &str) {
        if marker::occurs_in(text) {
            self.error(format!(
                "{what} must be literal text, not a value known only at deployment"
            ));
        }
    }

    /// Reports a physical name that is known now and that AWS would refuse.
    pub(crate) fn check_name(
        &self,
        name: Option<&Expr<String>>,
        length: RangeInclusive<usize>,
        punctuation: &str,
    ) {
        let Some(name) = name.and_then(Expr::as_literal) else { return };
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || punctuation.contains(c);
        if !length.contains(&name.len()) || !name.chars().all(is_allowed) {
            let (least, most) = length.into_inner();
            self.error(format!(
                "the name {name:?} must be {least} to {most} letters, digits or any of `{punctuation}`"
            ));
        }
    }
}

impl fmt::Debug for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Scope({:?})", self.path())
    }
}

/// Has each of these handles dereference to its `scope` field.
macro_rules! handles {
    ($($handle:ident),*) => {$(
        impl std::ops::Deref for $handle {
            type Target = $crate::Scope;

            fn deref(&self) -> &$crate::Scope {
                &self.scope
            }
        }
    )*};
}

/// Writes setters for optional fields of the same names.
macro_rules! setters {
    ($($(#[$doc:meta])* $field:ident: $kind:tt $(<$($inner:ty),+>)?;)*) => {$(
        $crate::scope::setters!(@one $(#[$doc])* $field: $kind $(<$($inner),+>)?);
    )*};
    (@one $(#[$doc:meta])* $field:ident: Into<$target:ty>) => {
        $(#[$doc])*
        pub fn $field(mut self, $field: impl Into<$target>) -> Self {
            self.$field = Some($field.into());
            self
        }
    };
    (@one $(#[$doc:meta])* $field:ident: Handle<$handle:ty>) => {
        $(#[$doc])*
        pub fn $field(mut self, $field: &$handle) -> Self {
            self.$field = Some($field.clone());
            self
        }
    };
    (@one $(#[$doc:meta])* $field:ident: $plain:ty) => {
        $(#[$doc])*
        pub fn $field(mut self, $field: $plain) -> Self {
            self.$field = Some($field);
            self
        }
    };
}

pub(crate) use {handles, setters};
