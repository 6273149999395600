//! What the tree knows of a construct.

use crate::tree::ROOT;
use crate::{Scope, names};

/// A construct's place in the tree, as [`Scope::node`] gives it. These names are kept apart from
/// the handle's, where `id` and `address` would be taken for the resource's.
#[derive(Clone, Debug)]
pub struct Node(pub(crate) Scope);

impl Node {
    /// The id given to [`Scope::add`]; empty for the app.
    pub fn id(&self) -> String {
        self.0.read()[self.0.node].id.clone()
    }

    /// A hash of the path, 42 characters long: `node.addr` of aws-cdk-lib.
    pub fn address(&self) -> String {
        names::address(&self.0.read().ids_below(ROOT, self.0.node))
    }

    /// A physical name of at most `limit` characters that is unique in the account and region:
    /// the stack's name and the ids below it, joined by `separator`, and a hash of eight. This is
    /// `Names.uniqueResourceName` of aws-cdk-lib.
    pub fn resource_name(&self, separator: &str, limit: usize) -> String {
        self.0.read().resource_name(self.0.node, separator, "", limit)
    }

    /// Like [`resource_name`](Self::resource_name), with no separator. It keeps this punctuation
    /// where the stack's name or an id has it.
    pub fn resource_name_keeping(&self, punctuation: &str, limit: usize) -> String {
        self.0.read().resource_name(self.0.node, "", punctuation, limit)
    }

    /// Like [`resource_name`](Self::resource_name), but it keeps this punctuation too.
    pub fn resource_name_with(&self, separator: &str, punctuation: &str, limit: usize) -> String {
        self.0.read().resource_name(self.0.node, separator, punctuation, limit)
    }

    /// The stack or nested stack that the construct is in, which may be itself.
    pub fn stack(&self) -> Option<Scope> {
        self.0.read()[self.0.node].stack.map(|stack| self.0.at(stack))
    }
}

/// Two nodes are equal if they are of the same construct.
impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        std::rc::Rc::ptr_eq(&self.0.tree, &other.0.tree) && self.0.node == other.0.node
    }
}

impl Eq for Node {}
