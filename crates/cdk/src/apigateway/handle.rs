//! The handle of an API, and what its parts share.

use std::cell::RefCell;
use std::fmt;

use super::deployment::{Part, Tracker};
use super::{ApiKey, ApiKeyRef, DomainNameRef, HttpMethod, ResourceRef, RestStageRef};
use crate::author::handles;
use crate::gateway::{check_path, execute_arn};
use crate::iam::{Principal, ResourcePolicy, Statement};
use crate::{Expr, Json, Scope};

pub(super) struct Api {
    pub scope: Scope,
    pub id: Expr<String>,
    /// An existing API has none of these three.
    pub name: Option<Expr<String>>,
    pub resource: Option<crate::ResourceRef>,
    pub account: Option<Scope>,
    pub stage: RefCell<Option<RestStageRef>>,
    pub methods: RefCell<Vec<Scope>>,
    pub parts: RefCell<Vec<Part>>,
    pub deployments: RefCell<Vec<Tracker>>,
}

impl Api {
    pub fn new(scope: &Scope, id: Expr<String>) -> Self {
        let (name, resource, account, stage, methods, parts, deployments) = Default::default();
        Self {
            scope: scope.clone(),
            id,
            name,
            resource,
            account,
            stage,
            methods,
            parts,
            deployments,
        }
    }

    /// Has each deployment that tracks changes wait for this part, and be named after it.
    pub fn note(&self, part: Part) {
        self.deployments.borrow().iter().for_each(|deployment| deployment.note(&part));
        self.parts.borrow_mut().push(part);
    }

    pub fn execute_arn(&self, stage: &str, method: HttpMethod, path: &str) -> Expr<String> {
        execute_arn(&self.scope, &self.id, &format!("{stage}/{}{path}", method.or_star()))
    }
}

impl fmt::Debug for Api {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.scope.fmt(f)
    }
}

/// A handle to a REST API.
#[derive(Clone, Debug)]
pub struct RestApiRef {
    pub(super) scope: Scope,
    pub(super) root: ResourceRef,
    pub(super) policy: ResourcePolicy,
    pub(super) domain: Option<DomainNameRef>,
}

handles!(RestApiRef);

impl RestApiRef {
    pub(super) fn new(root: ResourceRef, policy: ResourcePolicy) -> Self {
        Self { scope: root.api.scope.clone(), root, policy, domain: None }
    }

    /// Its id in API Gateway.
    pub fn id(&self) -> Expr<String> {
        self.root.api.id.clone()
    }

    /// Its name. Calling this on an existing API is an error.
    pub fn name(&self) -> Expr<String> {
        super::stage::name_of(self, self.root.api.name.as_ref())
    }

    /// The resource `/`, which others and methods are added to.
    pub fn root(&self) -> &ResourceRef {
        &self.root
    }

    /// Its own stage, or the one that was [set](Self::set_stage). It is an error if there is none.
    pub fn stage(&self) -> RestStageRef {
        self.root.api.stage.borrow().clone().unwrap_or_else(|| {
            self.error("this API has no stage of its own; add one, and call `set_stage`");
            RestStageRef::new(self, &self.root.api, "unknown".into())
        })
    }

    /// Makes this the stage of its URL, and the only one that its methods may call functions from.
    pub fn set_stage(&self, stage: &RestStageRef) {
        self.root.api.stage.replace(Some(stage.clone()));
    }

    /// The URL of its stage, which ends in `/`.
    pub fn url(&self) -> Expr<String> {
        self.stage().url()
    }

    /// The custom domain that it was made with.
    pub fn domain(&self) -> Option<&DomainNameRef> {
        self.domain.as_ref()
    }

    /// The `execute-api` ARN of a method, for use in policies. The path starts with `/`, and `*`
    /// matches any stage, or any part of the path.
    pub fn execute_arn(&self, stage: &str, method: HttpMethod, path: &str) -> Expr<String> {
        check_path(self, &path.into());
        self.root.api.execute_arn(stage, method, path)
    }

    /// Adds a key for its stage. For a key with settings, add an [`ApiKey`].
    #[track_caller]
    pub fn add_api_key(&self, id: impl AsRef<str>) -> ApiKeyRef {
        self.add(id, ApiKey::new().stage(&self.stage()))
    }

    /// Creates a new deployment whenever this value changes. Use it for a part of the API that is
    /// not a construct of this module.
    pub fn redeploy_on_change(&self, value: impl Into<Json>) {
        self.root.api.note(Part::value(value.into()));
    }

    /// Adds a statement to its resource policy, where `execute-api:/*` stands for all its methods.
    pub fn add_to_resource_policy(&self, statement: Statement) {
        self.policy.add(statement);
    }

    /// Lets anyone call it through the interface endpoints with these ids, and nobody otherwise.
    pub fn allow_only_vpc_endpoints(&self, ids: impl Into<Expr<Vec<String>>>) {
        let for_all = |statement: Statement| statement.by(Principal::anyone()).on("execute-api:/*");
        let deny = for_all(Statement::deny(["execute-api:Invoke"]));
        self.policy.add(deny.when("StringNotEquals", "aws:SourceVpce", ids.into()));
        self.policy.add(for_all(Statement::allow(["execute-api:Invoke"])));
    }
}
