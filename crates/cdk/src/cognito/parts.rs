//! Groups of users, and the APIs that tokens are for.

use super::UserPoolRef;
use crate::author::{Validate, handles};
use crate::cfn::cognito::{self as cfn, user_pool_resource_server::ResourceServerScopeType};
use crate::iam::RoleRef;
use crate::properties::{Properties, properties, unless_empty};
use crate::{Construct, Existing, Expr, Scope};

/// A group of users, which their tokens name.
///
/// ```
/// use kumiki_cdk::cognito::{UserPool, UserPoolGroup};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let users = stack.add("Users", UserPool::new());
/// users.add("Admins", UserPoolGroup::new(&users).name("admins"));
///
/// Template::of(&stack).has_count("AWS::Cognito::UserPoolGroup", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct UserPoolGroup {
    resource: cfn::UserPoolGroup,
    properties: Properties<cfn::UserPoolGroup>,
}

impl UserPoolGroup {
    /// A new group of this pool.
    pub fn new(pool: &UserPoolRef) -> Self {
        Self { resource: cfn::UserPoolGroup::new(pool.id()), properties: Properties::default() }
    }

    /// The group with this name, which exists outside the app.
    pub fn existing(name: impl Into<Expr<String>>) -> Existing<UserPoolGroupRef> {
        let name: Expr<String> = name.into();
        Existing::new(move |scope| UserPoolGroupRef { scope: scope.clone(), name: name.clone() })
    }

    properties! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>> => group_name, |scope| {
            let is_sound = |text: &str| {
                (1..=128).contains(&text.chars().count()) && !text.contains(char::is_whitespace)
            };
            if !name.as_literal().is_none_or(is_sound) {
                scope.error(format!("the name {name:?} must be 1 to 128 characters with no spaces"));
            }
            name
        };
        /// Its description.
        description: Into<Expr<String>> => description;
        /// Of a user's groups, the one with the lowest number gives the preferred role.
        precedence: u32 => precedence,
            |scope| scope.within("the precedence", precedence, 0..=i32::MAX.unsigned_abs());
    }

    /// The role that an identity pool may give its members.
    pub fn role(self, role: &RoleRef) -> Self {
        Self { resource: self.resource.role_arn(role.arn()), ..self }
    }
}

impl Construct for UserPoolGroup {
    type Ref = UserPoolGroupRef;

    fn build(self, scope: &Scope) -> UserPoolGroupRef {
        let group = scope.part("Resource", self.properties.apply(self.resource, scope));
        UserPoolGroupRef { scope: scope.clone(), name: group.reference() }
    }
}

/// A handle to a group.
#[derive(Clone, Debug)]
pub struct UserPoolGroupRef {
    scope: Scope,
    name: Expr<String>,
}

impl UserPoolGroupRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }
}

/// An API that access tokens can have scopes for.
///
/// ```
/// use kumiki_cdk::cognito::{OAuthFlow, ResourceServer, UserPool, UserPoolClient};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let users = stack.add("Users", UserPool::new());
/// let shop = users.add("Shop", ResourceServer::new(&users, "shop").scope("read", "Reads orders"));
/// let robot = UserPoolClient::new(&users).oauth_flows([OAuthFlow::ClientCredentials]);
/// users.add("Robot", robot.generate_secret(true).scopes([shop.scope("read")]));
///
/// Template::of(&stack).has_count("AWS::Cognito::UserPoolResourceServer", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct ResourceServer {
    resource: cfn::UserPoolResourceServer,
    properties: Properties<cfn::UserPoolResourceServer>,
    scopes: Vec<(String, Expr<String>)>,
}

impl ResourceServer {
    /// A server of this pool, whose scopes start with this identifier.
    pub fn new(pool: &UserPoolRef, identifier: impl Into<Expr<String>>) -> Self {
        let identifier: Expr<String> = identifier.into();
        let resource = cfn::UserPoolResourceServer::new(&identifier, &identifier, pool.id());
        Self { resource, properties: Properties::default(), scopes: Vec::new() }
    }

    /// The server with this identifier, which exists outside the app.
    pub fn existing(identifier: impl Into<Expr<String>>) -> Existing<ResourceServerRef> {
        let id: Expr<String> = identifier.into();
        Existing::new(move |scope| ResourceServerRef {
            scope: scope.clone(),
            id: id.clone(),
            scopes: None,
        })
    }

    properties! {
        /// Its name; the identifier by default.
        name: Into<Expr<String>> => name;
    }

    /// Adds a scope, such as `read`.
    pub fn scope(mut self, name: &str, description: impl Into<Expr<String>>) -> Self {
        self.scopes.push((name.into(), description.into()));
        self
    }
}

impl Construct for ResourceServer {
    type Ref = ResourceServerRef;

    fn build(self, scope: &Scope) -> ResourceServerRef {
        let scopes =
            self.scopes.iter().map(|(name, about)| ResourceServerScopeType::new(about, name));
        let server = self.properties.apply(self.resource.scopes(unless_empty(scopes)), scope);
        let scopes = Some(self.scopes.into_iter().map(|(name, _)| name).collect());
        ResourceServerRef {
            scope: scope.clone(),
            id: scope.part("Resource", server).reference(),
            scopes,
        }
    }
}

/// A handle to a resource server.
#[derive(Clone, Debug)]
pub struct ResourceServerRef {
    scope: Scope,
    id: Expr<String>,
    scopes: Option<Vec<String>>,
}

impl ResourceServerRef {
    /// Its identifier.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// The full name of one of its scopes, for a client, a route or a method.
    pub fn scope(&self, name: &str) -> String {
        if self.scopes.as_ref().is_some_and(|all| !all.iter().any(|known| known == name)) {
            self.error(format!("this resource server has no scope {name:?}"));
        }
        format!("{}/{name}", self.id)
    }
}

handles!(UserPoolGroupRef, ResourceServerRef);
