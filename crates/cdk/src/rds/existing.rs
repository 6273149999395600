//! Databases that exist outside the app.

use super::DatabaseClusterRef;
use super::handle::{Database, Endpoint};
use super::settings::check_identifier;
use crate::author::setters;
use crate::network::SecurityGroupRef;
use crate::secretsmanager::SecretRef;
use crate::{Construct, Expr, Scope};

/// An instance or a cluster that exists outside the app. Adding it returns the handle `R` and
/// creates nothing. Set the facts that the app needs of it.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct ExistingDatabase<R> {
    identifier: Expr<String>,
    endpoint: Option<Endpoint>,
    reader_address: Option<Expr<String>>,
    resource_id: Option<Expr<String>>,
    secret: Option<SecretRef>,
    groups: Vec<SecurityGroupRef>,
    handle: fn(Database) -> R,
}

impl<R> ExistingDatabase<R> {
    pub(super) fn new(identifier: Expr<String>, handle: fn(Database) -> R) -> Self {
        let (endpoint, reader_address, resource_id, secret, groups) = Default::default();
        Self { identifier, endpoint, reader_address, resource_id, secret, groups, handle }
    }

    setters! {
        /// Its resource id, which does not change when it is renamed. `grant_connect` needs this.
        resource_id: Into<Expr<String>>;
        /// The secret of its master user.
        secret: Handle<SecretRef>;
    }

    /// Its host name and port.
    pub fn endpoint(self, address: impl Into<Expr<String>>, port: impl Into<Expr<i64>>) -> Self {
        Self { endpoint: Some((address.into(), port.into())), ..self }
    }

    /// Adds one of its security groups.
    pub fn security_group(mut self, group: &SecurityGroupRef) -> Self {
        self.groups.push(group.clone());
        self
    }
}

impl ExistingDatabase<DatabaseClusterRef> {
    setters! {
        /// The host name of its reader endpoint.
        reader_address: Into<Expr<String>>;
    }
}

impl<R> Construct for ExistingDatabase<R> {
    type Ref = R;

    fn build(self, scope: &Scope) -> R {
        check_identifier(scope, Some(&self.identifier));
        let Self { reader_address, resource_id, secret, .. } = self;
        let database = Database::new(scope, self.identifier, self.endpoint, self.groups);
        (self.handle)(Database { reader_address, resource_id, secret, ..database })
    }
}
