//! Who may invoke a function.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use super::FunctionRef;
use super::handle::{Kind, Permissions};
use crate::author::{arn_field, setters};
use crate::cfn::lambda as cfn;
use crate::iam::{Principal, PrincipalKind, ResourcePolicy};
use crate::{Expr, Json, ResourceRef, Scope, flags, json};

const INVOKE: &str = "lambda:InvokeFunction";
const INVOKE_URL: &str = "lambda:InvokeFunctionUrl";
const OUT_OF_REACH: &str = "the stack cannot add a permission to this existing function; call \
    `same_environment(true)` if it is in the stack's account and region, or \
    `skip_permissions(true)` if it has the permission already";

/// Permission for a service or an account to invoke a function. Pass it to
/// [`FunctionRef::add_permission`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Permission {
    principal: Expr<String>,
    action: Option<Expr<String>>,
    source_arn: Option<Expr<String>>,
    source_account: Option<Expr<String>>,
    organization: Option<Expr<String>>,
    event_source_token: Option<Expr<String>>,
    url_auth_type: Option<&'static str>,
    via_url: Option<bool>,
}

impl Permission {
    /// For a service, such as `events.amazonaws.com`. Unless you restrict the source, the service
    /// may invoke the function on behalf of any account.
    pub fn service(name: impl Into<Expr<String>>) -> Self {
        Self {
            principal: name.into(),
            action: None,
            source_arn: None,
            source_account: None,
            organization: None,
            event_source_token: None,
            url_auth_type: None,
            via_url: None,
        }
    }

    /// For an account by its id, a role or a user by its ARN, or `*` for everyone.
    pub fn principal(principal: impl Into<Expr<String>>) -> Self {
        Self::service(principal)
    }

    setters! {
        /// What is allowed; `lambda:InvokeFunction` by default.
        action: Into<Expr<String>>;
        /// Only on behalf of this resource.
        source_arn: Into<Expr<String>>;
        /// Only on behalf of this account.
        source_account: Into<Expr<String>>;
        /// Only for the accounts of the organization with this id.
        organization: Into<Expr<String>>;
        /// Only for a caller that gives this token, as an Alexa skill does.
        event_source_token: Into<Expr<String>>;
    }

    /// The two permissions that a call of a function's URL needs.
    pub(super) fn for_url(self, auth_type: &'static str) -> [Self; 2] {
        let of_url = Self { url_auth_type: Some(auth_type), ..self.clone().action(INVOKE_URL) };
        [of_url, Self { via_url: Some(true), ..self }]
    }

    /// The permission for a principal, and aws-cdk-lib's name for that, which ids are made from.
    fn of(grantee: &Principal) -> Result<(Self, String), String> {
        let (class, principal) = match grantee.kind() {
            PrincipalKind::Service(name) => ("Service", name.clone()),
            PrincipalKind::Account(id) => ("Account", id.clone()),
            PrincipalKind::Arn(arn) => ("Arn", arn.clone()),
            PrincipalKind::Anyone | PrincipalKind::Star => ("Any", "*".into()),
            _ => return Err("a function's policy can name a service, an account or an ARN".into()),
        };
        let mut permission = Self::service(&principal);
        for (operator, key, value) in grantee.conditions() {
            let place = match (operator, key) {
                ("ArnLike", "aws:SourceArn") => Some(&mut permission.source_arn),
                ("StringEquals", "aws:SourceAccount") => Some(&mut permission.source_account),
                ("StringEquals", "aws:PrincipalOrgID") => Some(&mut permission.organization),
                _ => None,
            };
            let Some(place @ None) = place.filter(|_| value.as_list().is_none()) else {
                return Err(format!(
                    "a function's policy cannot hold this {operator} on {key}; it takes one value \
                     each of ArnLike on aws:SourceArn, and of StringEquals on aws:SourceAccount \
                     and aws:PrincipalOrgID"
                ));
            };
            *place = Some(value.clone().cast());
        }
        let name = match (class, &permission.organization) {
            (_, Some(_)) if grantee.conditions().count() > 1 => {
                return Err("a condition on the organization cannot be joined by another".into());
            }
            ("Any", Some(id)) => format!("OrganizationPrincipal({id})"),
            ("Any", None) => "AnyPrincipal()".into(),
            _ => match grantee.construct() {
                Some(identity) => identity.path(),
                None => format!("{class}Principal({principal})"),
            },
        };
        Ok((permission, name))
    }

    fn describe(self, function: &FunctionRef) -> cfn::Permission {
        let action = self.action.unwrap_or_else(|| INVOKE.into());
        cfn::Permission::new(action, function.arn(), self.principal)
            .event_source_token(self.event_source_token)
            .function_url_auth_type(self.url_auth_type)
            .invoked_via_function_url(self.via_url)
            .principal_org_id(self.organization)
            .source_account(self.source_account)
            .source_arn(self.source_arn)
    }
}

/// Callers.
impl FunctionRef {
    /// Adds a permission to the function's own policy, under this id.
    #[track_caller]
    pub fn add_permission(&self, id: impl AsRef<str>, permission: Permission) -> ResourceRef {
        if self.permissions != Permissions::Added {
            self.error(
                "the stack cannot add a permission to this existing function; \
                 call `same_environment(true)` if it is in the stack's account and region",
            );
        }
        self.add(id, permission.describe(self)).resource()
    }

    /// For authors of a construct that invokes functions: adds a permission as a child of `scope`.
    /// If the app cannot change an existing function's policy, nothing is added and there is a
    /// warning.
    pub fn add_permission_in(
        &self,
        scope: &Scope,
        id: impl AsRef<str>,
        permission: Permission,
    ) -> Option<ResourceRef> {
        if self.permissions == Permissions::OutOfReach {
            self.warn(OUT_OF_REACH);
        }
        let is_added = self.permissions == Permissions::Added;
        is_added.then(|| scope.part(id, permission.describe(self)).resource())
    }

    /// Allows calling it, and any version or alias of it. To limit a service to one source, give
    /// the principal a condition on `aws:SourceArn`, or use
    /// [`add_permission`](Self::add_permission).
    #[track_caller]
    pub fn grant_invoke(&self, grantee: impl Into<Principal>) {
        let grantee = grantee.into();
        let resources = self.arns_to_invoke();
        let entry = Permission::of(&grantee).map(|(permission, name)| {
            let mut conditions = Vec::<(&str, Vec<_>)>::new();
            for (operator, key, value) in grantee.conditions() {
                match conditions.iter_mut().find(|(known, _)| *known == operator) {
                    Some((_, tests)) => tests.push((key, value)),
                    None => conditions.push((operator, vec![(key, value)])),
                }
            }
            let is_plain = conditions.is_empty();
            let conditions = conditions.into_iter().map(|(key, tests)| (key, Json::object(tests)));
            // The id that aws-cdk-lib gives.
            let text = json!({ "principal": name, "conditions": Json::object(conditions) });
            let hash = BASE64_STANDARD.encode(Sha256::digest(text.to_string()));
            Entry {
                id: format!("Invoke{hash}"),
                permission,
                has_first_release_id: is_plain,
                is_named_by_path: grantee.construct().is_some(),
            }
        });
        self.grant(&grantee, INVOKE, resources, entry);
    }

    /// Allows calling its [URL](super::FunctionUrl) with IAM credentials, and no other way.
    #[track_caller]
    pub fn grant_invoke_url(&self, grantee: impl Into<Principal>) {
        let grantee = grantee.into();
        let by_iam = grantee.clone().when("StringEquals", "lambda:FunctionUrlAuthType", "AWS_IAM");
        let via_url = grantee.clone().when("Bool", "lambda:InvokedViaFunctionUrl", true);
        let halves = [(by_iam, INVOKE_URL, ""), (via_url, INVOKE, "-DualAuth")];
        for (index, (narrowed, action, suffix)) in halves.into_iter().enumerate() {
            let entry = Permission::of(&grantee).map(|(permission, name)| Entry {
                id: format!("InvokeFunctionUrl{name}{suffix}"),
                permission: permission.for_url("AWS_IAM")[index].clone(),
                has_first_release_id: false,
                is_named_by_path: grantee.construct().is_some(),
            });
            self.grant(&narrowed, action, vec![self.arn()], entry);
        }
    }

    /// Its ARN and, unless it is a version or an alias itself, that of each of those.
    pub(crate) fn arns_to_invoke(&self) -> Vec<Expr<String>> {
        let is_whole = matches!(self.kind, Kind::Own(_) | Kind::Existing);
        let qualified = is_whole.then(|| format!("{}:*", self.arn()).into());
        [self.arn()].into_iter().chain(qualified).collect()
    }

    /// Each statement of a function's policy is a resource, so each grant has a policy to itself.
    fn grant(
        &self,
        grantee: &Principal,
        action: &str,
        resources: Vec<Expr<String>>,
        entry: Result<Entry, String>,
    ) {
        let entry = match (self.permissions, entry) {
            (Permissions::Added, Ok(entry)) => entry,
            (permissions, entry) => {
                if !grantee.allow(&[action], resources) && permissions != Permissions::Skipped {
                    self.error(entry.err().unwrap_or_else(|| OUT_OF_REACH.into()));
                }
                return;
            }
        };
        let function = self.clone();
        let mut policy = ResourcePolicy::new(self, move |_| entry.add_to(&function));
        if self.arn.as_literal().is_some_and(|arn| arn.starts_with("arn:")) {
            policy = policy.in_account(arn_field(self, &self.arn, 4));
        }
        policy.grant(grantee, &[action], resources);
    }
}

/// The permission of a grant, and the id that its principal gives it.
struct Entry {
    id: String,
    permission: Permission,
    /// Whether release 0.1.0 could make this grant, and so gave it an id.
    has_first_release_id: bool,
    /// Whether the id comes from the path of a role or a user, and not from its ARN.
    is_named_by_path: bool,
}

impl Entry {
    fn add_to(self, function: &FunctionRef) -> ResourceRef {
        let Permission { principal, source_arn, source_account, organization, .. } =
            &self.permission;
        let values = [source_arn, source_account, organization].into_iter().flatten();
        let principal = (!self.is_named_by_path).then_some(principal);
        let is_known = values.chain(principal).all(|value| value.as_literal().is_some());
        let identity = Json::from(self.permission.identity());
        if !is_known && (!self.has_first_release_id || has_stable_ids(function)) {
            return self.add_named_after(function, identity);
        }
        // Ids ignore the conditions of a grant on a URL, so a second one may need another.
        match function.child(&self.id).map(|known| known.resource()) {
            None => function.part(self.id, self.permission.describe(function)).resource(),
            Some(known) if identity_of(&known) == identity => known,
            Some(_) => self.add_named_after(function, identity),
        }
    }

    /// The text of a value that is known only at deployment changes with the rest of the app, so
    /// the logical id comes from the value as the template has it.
    fn add_named_after(self, function: &FunctionRef, identity: Json) -> ResourceRef {
        let mut number = 1;
        while let Some(known) = function.child(&format!("InvokeGrant{number}")) {
            if identity_of(&known.resource()) == identity {
                return known.resource();
            }
            number += 1;
        }
        let permission = self.permission.describe(function);
        let permission = function.part(format!("InvokeGrant{number}"), permission).resource();
        let function = function.clone();
        permission.derive_logical_id(move |_| {
            let text = format!("{}{}", function.node().address(), function.resolve(&identity));
            let hash = u64::from_be_bytes(std::array::from_fn(|at| Sha256::digest(&text)[at]));
            let name = function.node().id().replace(|c: char| !c.is_ascii_alphanumeric(), "");
            format!("{name:.200}Invoke{hash:016X}")
        });
        permission
    }
}

impl Permission {
    /// What tells it from the permissions of other grants.
    fn identity(&self) -> Vec<Json> {
        let optional = [&self.source_arn, &self.source_account, &self.organization];
        let action = self.action.clone().unwrap_or_else(|| INVOKE.into());
        let mut all = vec![action.into(), Json::from(&self.principal)];
        all.extend(optional.map(|value| value.as_ref().map(Json::from).unwrap_or_default()));
        all.push(self.via_url.map(Json::from).unwrap_or_default());
        all
    }
}

/// [`Permission::identity`] of one that was added.
fn identity_of(permission: &ResourceRef) -> Json {
    let keys = [
        "Action",
        "Principal",
        "SourceArn",
        "SourceAccount",
        "PrincipalOrgID",
        "InvokedViaFunctionUrl",
    ];
    Json::list(keys.map(|key| permission.property(key).unwrap_or_default()))
}

fn has_stable_ids(function: &Scope) -> bool {
    if function.context(flags::STABLE_PERMISSION_IDS).is_none() {
        function.warn(format!(
            "the logical id of a permission for a principal that is known only at deployment can \
             change when other constructs are added; set the context key `{}` to true, which \
             replaces such permissions once, or to false to keep the present ids",
            flags::STABLE_PERMISSION_IDS
        ));
    }
    function.flag(flags::STABLE_PERMISSION_IDS)
}
