//! Where a grant goes: into the grantee's policy, or into the resource's.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Principal, Statement, document};
use crate::{Json, ResourceRef, Scope};

/// Statements that are gathered while the app is built, and written out at its end.
#[derive(Clone, Debug, Default)]
pub(super) struct Statements(Rc<RefCell<Vec<Statement>>>);

impl Statements {
    /// Adds one, and tells whether it is the first.
    pub fn push(&self, owner: &Scope, statement: Statement) -> bool {
        drop(owner.edit());
        let mut statements = self.0.borrow_mut();
        statements.push(statement);
        statements.len() == 1
    }

    pub fn to_vec(&self) -> Vec<Statement> {
        self.0.borrow().clone()
    }
}

/// Puts a finished document in its place.
pub(crate) type Store = Box<dyn FnOnce(Json)>;

/// The policy of a bucket, a queue or the like. It comes into being with its first statement.
#[derive(Clone, Debug)]
pub(crate) struct ResourcePolicy {
    owner: Scope,
    statements: Statements,
    /// Given the main resource, makes the place for the document. `None` outside the app.
    open: Option<fn(&Scope, ResourceRef) -> Store>,
    numbered: bool,
}

impl ResourcePolicy {
    pub fn new(owner: &Scope, open: fn(&Scope, ResourceRef) -> Store) -> Self {
        Self { open: Some(open), ..Self::out_of_reach(owner) }
    }

    pub fn out_of_reach(owner: &Scope) -> Self {
        let statements = Statements::default();
        Self { owner: owner.clone(), statements, open: None, numbered: false }
    }

    pub fn numbered(self) -> Self {
        Self { numbered: true, ..self }
    }

    /// For a policy that is a resource of its own, at `Policy/Resource`.
    pub fn beside(owner: &Scope, resource_type: &str, properties: Json) -> Store {
        let holder = owner.part_group("Policy", "kumiki_cdk::Scope");
        let policy = holder.add_main(resource_type, properties);
        Box::new(move |document| policy.set_property("PolicyDocument", document))
    }

    pub fn add(&self, statement: Statement) {
        let owner = &self.owner;
        statement.check_actions(owner);
        if statement.principals.is_empty() {
            owner.error("a statement in a resource's policy needs a principal; call `by`");
        }
        let Some(open) = self.open else {
            let actions = statement.actions.join(", ");
            return owner.warn(format!(
                "this exists outside the app, so its policy was not changed to cover {actions}"
            ));
        };
        if self.statements.push(owner, statement) {
            let (store, policy) = (open(owner, owner.resource()), self.clone());
            owner.when_finished(move || {
                let Self { owner, statements, numbered, .. } = policy;
                let rules = document::condense(&owner, statements.to_vec(), usize::MAX);
                store(document::render(&owner, rules, numbered));
            });
        }
    }

    pub fn grant(&self, grantee: &Principal, actions: &[&str], resources: Vec<Json>) {
        if !grantee.take_grant(&self.owner, actions, &resources) {
            self.add(Statement::allow(actions.iter().copied()).on_all(resources).by(grantee));
        }
    }

    /// For a policy that is a property of its resource, which cannot refer to itself.
    pub fn grant_within(&self, grantee: &Principal, actions: &[&str], resources: Vec<Json>) {
        if !grantee.take_grant(&self.owner, actions, &resources) {
            self.add(Statement::allow(actions.iter().copied()).on("*").by(grantee));
        }
    }
}

impl Principal {
    /// Adds the grant to this principal's own policy, and tells whether it has one.
    pub(crate) fn take_grant(&self, owner: &Scope, actions: &[&str], resources: &[Json]) -> bool {
        let Some(role) = &self.role else { return false };
        let account = |scope: &Scope| scope.read().env(scope.node).account.clone();
        if let (Some(here), Some(there)) = (account(owner), account(role))
            && here != there
        {
            // Each stack would need the other's ARN, so neither could deploy first.
            owner.error(format!(
                "{} is in another account; grant to `Principal::account({there:?})`, \
                 and allow the actions with the role's `add_to_policy`",
                role.path()
            ));
        }
        let mut statement = Statement::allow(actions.iter().copied()).on_all(resources.to_vec());
        statement.conditions.clone_from(&self.conditions);
        role.add_to_policy(statement);
        true
    }
}
