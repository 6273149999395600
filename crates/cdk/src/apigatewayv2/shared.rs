//! Integrations and authorizers are resources that the first route to use them creates.

use std::cell::OnceCell;
use std::rc::Rc;

use super::HttpApiRef;
use crate::{Expr, Node, Scope};

/// The API and the id of such a resource, once it exists. Clones share it.
#[derive(Clone, Debug, Default)]
pub(super) struct Shared(Rc<OnceCell<(Node, Expr<String>)>>);

impl Shared {
    pub fn id(
        &self,
        what: &str,
        route: &Scope,
        api: &HttpApiRef,
        create: impl FnOnce() -> Expr<String>,
    ) -> Expr<String> {
        let (owner, id) = self.0.get_or_init(|| (api.node(), create()));
        if *owner != api.node() {
            route.error(format!("this {what} belongs to another API; make one for each API"));
        }
        id.clone()
    }
}

/// Writes setters for `Option` fields of a type with a field `shared`. What a setter gives is
/// another resource than the one that routes use already.
macro_rules! fresh_setters {
    ($($(#[$doc:meta])* $field:ident: $kind:ty => $value:expr;)*) => {$(
        $(#[$doc])*
        pub fn $field(self, $field: $kind) -> Self {
            Self { $field: $value, shared: Shared::default(), ..self }
        }
    )*};
}

pub(super) use fresh_setters;
