//! Where a grant goes: into the grantee's policy, or into the resource's.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::rc::Rc;

use super::{Principal, PrincipalKind, Statement, document};
use crate::tree::NodeId;
use crate::{Expr, Json, ResourceRef, Scope};

/// The resources that hold a policy's documents.
pub(crate) type Holders = Rc<RefCell<Vec<NodeId>>>;

/// Gives a document its place. It is told the document's number, counted from 0.
type Open = Rc<dyn Fn(usize, Json) -> ResourceRef>;

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Whole,
    Numbered,
    Verbatim,
    Split,
}

/// Statements that are gathered while the app is built, and written out at its end.
#[derive(Clone)]
struct Gathered {
    owner: Scope,
    account: Rc<Expr<String>>,
    layout: Layout,
    /// `None` outside the app.
    open: Option<Open>,
    state: Rc<State>,
}

#[derive(Default)]
struct State {
    statements: RefCell<Vec<Statement>>,
    holders: Holders,
    /// Whether late work is due to look for overflow.
    is_due: Cell<bool>,
    /// The documents of a split policy, until the next statement. Splitting is slow.
    documents: RefCell<Option<Vec<Json>>>,
}

impl Gathered {
    fn new(owner: &Scope, open: Option<Open>) -> Self {
        let (account, state) = (owner.account().into(), Rc::default());
        Self { owner: owner.clone(), account, layout: Layout::Whole, open, state }
    }

    fn once(owner: &Scope, open: impl FnOnce(Json) -> ResourceRef + 'static) -> Self {
        let open = Cell::new(Some(open));
        let open =
            move |_, document| open.take().expect("only a split policy opens twice")(document);
        Self::new(owner, Some(Rc::new(open)))
    }

    fn push(&self, statement: Statement) {
        let state = &self.state;
        state.statements.borrow_mut().push(statement);
        state.documents.take();
        let watchers = self.owner.edit().grant_watchers.clone();
        for watcher in watchers {
            self.owner.edit()[watcher].grants.push(state.holders.clone());
        }
        if state.statements.borrow().len() == 1 {
            self.open(0);
        }
        if self.layout == Layout::Split && !state.is_due.replace(true) {
            let this = self.clone();
            self.owner.when_finished(move || {
                this.state.is_due.set(false);
                let opened = this.state.holders.borrow().len();
                (opened..this.documents().len()).for_each(|number| this.open(number));
            });
        }
    }

    fn open(&self, number: usize) {
        let Some(open) = &self.open else { return };
        let this = self.clone();
        let document = self.owner.computed::<Json, _>(move || {
            let why = "a late grant changed how the policy is split; make it sooner";
            this.documents().into_iter().nth(number).unwrap_or_else(|| Json::invalid(why))
        });
        let holder = open(number, document.0).node;
        self.state.holders.borrow_mut().push(holder);
    }

    fn documents(&self) -> Vec<Json> {
        let statements = || self.state.statements.borrow().clone();
        if self.layout == Layout::Verbatim {
            return vec![document::verbatim(&self.owner, statements())];
        }
        if self.layout != Layout::Split {
            let is_numbered = self.layout == Layout::Numbered;
            return vec![document::whole(&self.owner, statements(), is_numbered)];
        }
        if let Some(known) = &*self.state.documents.borrow() {
            return known.clone();
        }
        let documents = document::split(&self.owner, statements());
        // A reading ahead of time reports no problems, so its result must not be used again.
        if !self.owner.read().is_quiet {
            self.state.documents.replace(Some(documents.clone()));
        }
        documents
    }
}

impl fmt::Debug for Gathered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the policy of {}", self.owner.path())
    }
}

/// For construct authors: the identity-based policy of a role, a user or the like, which collects
/// the permissions granted to it. [`Principal::with_policy`] makes it a grantee. Clones share the
/// same statements.
#[derive(Clone, Debug)]
pub struct IdentityPolicy(Gathered);

impl IdentityPolicy {
    /// Creates an empty policy. When the first statement is added, `open` is called with the policy
    /// document and must put it in a resource. That document also gets every statement that is
    /// added later.
    pub fn new(owner: &Scope, open: impl FnOnce(Json) -> ResourceRef + 'static) -> Self {
        Self(Gathered::once(owner, open))
    }

    /// Like [`new`](Self::new), but statements that do not fit in a role's inline policy overflow
    /// into further documents, each the size of a managed policy. `open` receives each document's
    /// index, starting at 0.
    pub fn split(owner: &Scope, open: impl Fn(usize, Json) -> ResourceRef + 'static) -> Self {
        Self(Gathered { layout: Layout::Split, ..Gathered::new(owner, Some(Rc::new(open))) })
    }

    /// The policy of an identity whose permissions are managed elsewhere. Statements added to it
    /// are discarded.
    pub fn out_of_reach(owner: &Scope) -> Self {
        Self(Gathered::new(owner, None))
    }

    /// Says which account the identity is in, if not in its stack's.
    #[must_use]
    pub fn in_account(self, account: impl Into<Expr<String>>) -> Self {
        Self(Gathered { account: Rc::new(account.into()), ..self.0 })
    }

    /// Adds a statement, and reports an error if IAM would reject it.
    pub fn add(&self, statement: Statement) {
        statement.check_for_identity(&self.0.owner);
        if self.0.open.is_some() {
            self.0.push(statement);
        }
    }

    pub(super) fn owner(&self) -> &Scope {
        &self.0.owner
    }

    pub(super) fn account(&self) -> Expr<String> {
        (*self.0.account).clone()
    }
}

/// For construct authors: the resource-based policy of a bucket, a queue or the like, on which to
/// build `grant_*` methods. Nothing is created until the first statement is added. Clones share the
/// same statements.
///
/// ```
/// use kumiki_cdk::iam::{Principal, ResourcePolicy};
/// use kumiki_cdk::{assertions::Template, cfn, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let topic = stack.add("News", cfn::sns::Topic::new());
/// let owner = topic.clone();
/// let policy = ResourcePolicy::new(&topic, move |document| {
///     let policy = cfn::sns::TopicPolicy::new(document, [owner.reference()]);
///     owner.part("Policy", policy).resource()
/// });
/// policy.grant(&Principal::account("111122223333"), &["sns:Publish"], [topic.reference()]);
///
/// Template::of(&stack).has_count("AWS::SNS::TopicPolicy", 1);
/// ```
#[derive(Clone)]
pub struct ResourcePolicy {
    gathered: Gathered,
    needs_resource: bool,
    rewrite: Option<Rc<dyn Fn(Statement) -> Statement>>,
}

impl ResourcePolicy {
    /// Creates an empty policy. When the first statement is added, `open` is called with the policy
    /// document and must put it in a resource: a new one, or the owner's own. That document also
    /// gets every statement that is added later.
    pub fn new(owner: &Scope, open: impl FnOnce(Json) -> ResourceRef + 'static) -> Self {
        Self { gathered: Gathered::once(owner, open), ..Self::out_of_reach(owner) }
    }

    /// The policy of a resource outside the app. The app cannot change it, so adding a statement
    /// gives a warning.
    pub fn out_of_reach(owner: &Scope) -> Self {
        Self { gathered: Gathered::new(owner, None), needs_resource: true, rewrite: None }
    }

    /// Gives each statement that has no `Sid` its index as one, since SNS requires unique ids.
    #[must_use]
    pub fn numbered(mut self) -> Self {
        self.gathered.layout = Layout::Numbered;
        self
    }

    /// Keeps the statements as they are, without merging or sorting, as aws-cdk-lib does for a
    /// policy that is a string.
    #[must_use]
    pub fn verbatim(mut self) -> Self {
        self.gathered.layout = Layout::Verbatim;
        self
    }

    /// Takes statements that name no resource, as a trust policy does.
    #[must_use]
    pub fn without_resources(self) -> Self {
        Self { needs_resource: false, ..self }
    }

    /// Says which account the resource is in, if not in its stack's.
    #[must_use]
    pub fn in_account(mut self, account: impl Into<Expr<String>>) -> Self {
        self.gathered.account = Rc::new(account.into());
        self
    }

    /// Passes each statement through `rewrite`, for a service with rules of its own.
    #[must_use]
    pub fn rewriting(self, rewrite: impl Fn(Statement) -> Statement + 'static) -> Self {
        Self { rewrite: Some(Rc::new(rewrite)), ..self }
    }

    /// Adds a statement, and reports an error if IAM would reject it.
    pub fn add(&self, statement: Statement) {
        let owner = &self.gathered.owner;
        let statement =
            self.rewrite.iter().fold(statement, |statement, rewrite| rewrite(statement));
        statement.check(owner);
        if statement.principals.is_empty() {
            owner.error("a statement in a resource's policy needs a principal; call `by`");
        }
        if self.needs_resource && !statement.has_resource() {
            owner.error("a statement in a resource's policy needs a resource; call `on`");
        }
        if self.gathered.open.is_some() {
            return self.gathered.push(statement);
        }
        let actions = statement.actions.join(", ");
        owner.warn(format!(
            "this exists outside the app, so its policy was not changed to cover {actions}"
        ));
    }

    /// Allows these actions on these ARNs. If the grantee has an identity-based policy, the
    /// statement goes there. Any other grantee is named in this resource policy, and so is a
    /// grantee from another account.
    pub fn grant<R: Into<Expr<String>>>(
        &self,
        grantee: &Principal,
        actions: &[&str],
        resources: impl IntoIterator<Item = R>,
    ) {
        let statement = Statement::allow(actions.iter().copied()).on_all(resources);
        if !self.is_enough_for(grantee, statement.clone()) {
            self.add(statement.by(grantee));
        }
    }

    /// Like [`grant`](Self::grant), for a policy that is a property of its resource and so cannot
    /// refer to it. There the statement is on `*`, which stands for the resource.
    pub fn grant_within<R: Into<Expr<String>>>(
        &self,
        grantee: &Principal,
        actions: &[&str],
        resources: impl IntoIterator<Item = R>,
    ) {
        let statement = Statement::allow(actions.iter().copied());
        if !self.is_enough_for(grantee, statement.clone().on_all(resources)) {
            self.add(statement.on("*").by(grantee));
        }
    }

    /// Like [`grant`](Self::grant), for a resource whose policy must name the grantee even within
    /// the same account.
    pub fn grant_both<R: Into<Expr<String>>>(
        &self,
        grantee: &Principal,
        actions: &[&str],
        resources: impl IntoIterator<Item = R>,
    ) {
        let statement = Statement::allow(actions.iter().copied()).on_all(resources);
        self.is_enough_for(grantee, statement.clone());
        self.add(statement.by(grantee));
    }

    /// The resource that holds the document, once there is a statement.
    pub fn resource(&self) -> Option<ResourceRef> {
        self.gathered.owner.at(*self.gathered.state.holders.borrow().first()?).as_resource()
    }

    /// Adds the statement to the grantee's own policy, and tells whether no more can be done.
    fn is_enough_for(&self, grantee: &Principal, statement: Statement) -> bool {
        let Some(IdentityPolicy(theirs)) = &grantee.policy else { return false };
        grantee.add_to_policy(statement);
        let (here, there) = (self.gathered.account.as_literal(), theirs.account.as_literal());
        // A resource outside the app is for its owner to open.
        if here == there || self.gathered.open.is_none() {
            return true;
        }
        let is_made_here = match &grantee.kind {
            PrincipalKind::Arn(arn) => arn.0.as_reference().is_some_and(|target| {
                let tree = theirs.owner.read();
                let is_ours = target.node.0 < tree.nodes.len();
                is_ours && tree.ancestors(target.node).any(|above| above == theirs.owner.node)
            }),
            _ => false,
        };
        if let (true, Some(_), Some(there)) = (is_made_here, here, there) {
            // Each stack would need the other's ARN, so neither could deploy first.
            self.gathered.owner.error(format!(
                "{} is in another account; grant to `Principal::account({there:?})`, \
                 and allow the actions with the role's `add_to_policy`",
                theirs.owner.path()
            ));
        }
        is_made_here
    }
}

impl fmt::Debug for ResourcePolicy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.gathered.fmt(f)
    }
}

/// Grants.
impl Scope {
    /// Calls `grant`, and makes this construct depend on every policy that it adds a statement to.
    /// Use it for a resource that needs a permission while it is being created.
    ///
    /// ```
    /// use kumiki_cdk::iam::{Principal, Role};
    /// use kumiki_cdk::{assertions::Template, prelude::*, s3, Resource};
    ///
    /// let stack = App::new().add("Main", Stack::new());
    /// let bucket = stack.add("Data", s3::Bucket::new());
    /// let role = stack.add("Role", Role::new(Principal::service("glue.amazonaws.com")));
    /// let import = stack.add("Import", Resource::new("Custom::Import"));
    /// import.depends_on_grants(|| bucket.grant_read(&role));
    ///
    /// let after = json!({ "DependsOn": ["RoleDefaultPolicy5FFB7DAB"] });
    /// Template::of(&stack).has_resource("Custom::Import", after);
    /// ```
    pub fn depends_on_grants<T>(&self, grant: impl FnOnce() -> T) -> T {
        self.edit().grant_watchers.push(self.node);
        let result = grant();
        self.edit().grant_watchers.pop();
        result
    }
}
