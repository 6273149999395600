//! The handles of instances and clusters, and their grants.

use super::{Engine, Rotation};
use crate::iam::Principal;
use crate::network::{Connectable, Connections, Port, SecurityGroupRef, Subnets, Topology};
use crate::secretsmanager::SecretRef;
use crate::{Expr, ResourceRef, Scope};

const DATA_API: &[&str] = &[
    "rds-data:BatchExecuteStatement",
    "rds-data:BeginTransaction",
    "rds-data:CommitTransaction",
    "rds-data:ExecuteStatement",
    "rds-data:RollbackTransaction",
];

/// A host name and a port.
pub(super) type Endpoint = (Expr<String>, Expr<i64>);

/// A database of either kind that was added.
#[derive(Clone, Debug)]
pub(super) struct Database {
    pub scope: Scope,
    pub identifier: Expr<String>,
    pub endpoint: Option<Endpoint>,
    pub connections: Connections,
    pub reader_address: Option<Expr<String>>,
    pub resource_id: Option<Expr<String>>,
    pub engine: Option<Engine>,
    pub secret: Option<SecretRef>,
    /// `None` if it exists outside the app.
    pub own: Option<Own>,
}

#[derive(Clone, Debug)]
pub(super) struct Own {
    pub resource: ResourceRef,
    pub vpc: Topology,
    pub subnets: Option<Subnets>,
}

impl Database {
    pub fn new(
        scope: &Scope,
        identifier: Expr<String>,
        endpoint: Option<Endpoint>,
        groups: Vec<SecurityGroupRef>,
    ) -> Self {
        let mut connections = Connections::new(groups);
        if let Some((_, port)) = &endpoint {
            connections = connections.with_default_port(Port::tcp(port));
        }
        Self {
            scope: scope.clone(),
            identifier,
            endpoint,
            connections,
            reader_address: None,
            resource_id: None,
            engine: None,
            secret: None,
            own: None,
        }
    }

    /// Reports a fact that an existing database was not given by the setter of this name.
    fn known<T>(&self, fact: Option<Expr<T>>, setter: &str) -> Expr<T> {
        fact.unwrap_or_else(|| {
            self.scope.error(format!("this is not known of an existing database; call `{setter}`"));
            Expr::<String>::from("").cast()
        })
    }

    /// Turns on the property that a grant needs, unless the setter of this name turned it off.
    fn enable(&self, property: &str, setter: &str) {
        let Some(Own { resource, .. }) = &self.own else { return };
        if resource.property(property).and_then(|value| value.as_bool()) == Some(false) {
            self.scope.error(format!("this grant cannot go with `{setter}(false)`"));
        }
        resource.set_property(property, true);
    }

    fn allow(&self, grantee: &Principal, actions: &[&str], arn: Expr<String>) {
        if !grantee.allow(actions, [arn]) {
            self.scope.error("a database has no policy; grant to a role, a user or a group");
        }
    }

    fn grant_connect(&self, grantee: &Principal, user: Expr<String>) {
        let master = || Some(self.secret.as_ref()?.field("username").unsafe_unwrap());
        let Some(user) = user.given().or_else(master) else {
            return self.scope.error("this database has no secret that names a user; give one");
        };
        let id = self.known(self.resource_id.clone(), "resource_id");
        let arn = self.scope.arn_of("rds-db", format!("dbuser:{id}/{user}"));
        self.allow(grantee, &["rds-db:connect"], arn);
    }
}

/// Writes what the handles of both kinds have. The text is the type of resource in an ARN.
macro_rules! shared_handle {
    ($($(#[$doc:meta])* $handle:ident $kind:literal)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug)]
        pub struct $handle(pub(super) Database);

        impl std::ops::Deref for $handle {
            type Target = Scope;

            fn deref(&self) -> &Scope {
                &self.0.scope
            }
        }

        impl Connectable for $handle {
            fn connections(&self) -> Connections {
                self.0.connections.clone()
            }
        }

        impl $handle {
            /// Its name in RDS.
            pub fn identifier(&self) -> Expr<String> {
                self.0.identifier.clone()
            }

            /// Its ARN.
            pub fn arn(&self) -> Expr<String> {
                self.arn_of("rds", format!("{}:{}", $kind, self.0.identifier))
            }

            /// Its resource id, which does not change when it is renamed.
            pub fn resource_id(&self) -> Expr<String> {
                self.0.known(self.0.resource_id.clone(), "resource_id")
            }

            /// The host name of its endpoint, which for a cluster is the writer endpoint.
            pub fn address(&self) -> Expr<String> {
                self.0.known(self.0.endpoint.clone().unzip().0, "endpoint")
            }

            /// The port that it listens on.
            pub fn port(&self) -> Expr<i64> {
                self.0.known(self.0.endpoint.clone().unzip().1, "endpoint")
            }

            /// The secret of its master user, unless the password was given. One that the app
            /// generates has the keys `username`, `password`, `engine`, `host` and `port`, and
            /// `dbname` if a database was named; one that RDS manages has only the first two.
            pub fn secret(&self) -> Option<&SecretRef> {
                self.0.secret.as_ref()
            }

            /// Allows signing in with IAM as this user of the database, or with `None` as the one
            /// in its secret, and turns on IAM authentication.
            pub fn grant_connect(
                &self,
                grantee: impl Into<Principal>,
                user: impl Into<Expr<String>>,
            ) {
                self.0.enable("EnableIAMDatabaseAuthentication", "iam_authentication");
                self.0.grant_connect(&grantee.into(), user.into());
            }

            /// Rotates the password of its master user. Connections that are opened while the
            /// password changes may fail.
            #[track_caller]
            pub fn add_rotation(&self, rotation: Rotation) {
                rotation.add(&self.group("RotationSingleUser"), &self.0, None);
            }

            /// Rotates another user's secret by switching between that user and a copy of it, so
            /// that no connection fails. The secret must name this database's as its
            /// [`master_secret`](super::DatabaseSecret::master_secret), and be attached to it.
            #[track_caller]
            pub fn add_multi_user_rotation(
                &self,
                id: impl AsRef<str>,
                secret: &SecretRef,
                rotation: Rotation,
            ) {
                rotation.add(&self.group(id), &self.0, Some(secret));
            }
        }
    )*};
}

shared_handle! {
    /// A handle to an instance or a replica.
    DatabaseInstanceRef "db"
    /// A handle to a cluster.
    DatabaseClusterRef "cluster"
}

#[cfg(feature = "events")]
impl DatabaseInstanceRef {
    /// Adds an EventBridge rule for the events that RDS sends about it.
    #[track_caller]
    pub fn on_event(&self, id: &str, rule: crate::events::Rule) -> crate::events::RuleRef {
        let rule = self.add(id, rule);
        rule.add_pattern(crate::events::Pattern::new().source(["aws.rds"]).resources([self.arn()]));
        rule
    }
}

impl DatabaseClusterRef {
    /// The host name of its reader endpoint.
    pub fn reader_address(&self) -> Expr<String> {
        self.0.known(self.0.reader_address.clone(), "reader_address")
    }

    /// Allows running SQL through the Data API and reading its secret, and turns that API on.
    pub fn grant_data_api(&self, grantee: impl Into<Principal>) {
        let grantee = grantee.into();
        self.0.enable("EnableHttpEndpoint", "data_api");
        self.0.allow(&grantee, DATA_API, self.arn());
        self.secret().inspect(|secret| secret.grant_read(grantee));
    }
}
