//! The paths of an API.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::deployment::Part;
use super::handle::Api;
use super::{Cors, HttpMethod, Method, MethodRef, RestApiRef, method, preflight};
use crate::author::{handles, setters};
use crate::cfn::apigateway as cfn;
use crate::{Existing, Expr, Scope};

/// One segment of a path, for [`ResourceRef::add_resource`]. A string converts into one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Resource {
    path_part: String,
    default_method: Option<Method>,
    default_cors: Option<Cors>,
}

impl Resource {
    /// A path segment such as `orders` or `{id}`, which is also its construct id.
    pub fn new(path_part: impl Into<String>) -> Self {
        Self { path_part: path_part.into(), default_method: None, default_cors: None }
    }

    /// A resource of this API that exists outside the app, by its id and its whole path.
    pub fn existing(
        api: &RestApiRef,
        id: impl Into<Expr<String>>,
        path: &str,
    ) -> Existing<ResourceRef> {
        let (api, id, path) = (api.root.api.clone(), id.into(), path.to_owned());
        Existing::new(move |scope| ResourceRef::new(scope, &api, id.clone(), &path))
    }

    setters! {
        /// The integration and the settings of each method at or below this path that has none of
        /// its own.
        default_method: Into<Method>;
        /// Gives each resource at or below this path a method that answers preflight requests.
        default_cors: Cors;
    }
}

impl<T: Into<String>> From<T> for Resource {
    fn from(path_part: T) -> Self {
        Self::new(path_part)
    }
}

/// The resource `{proxy+}`, which matches every path below its parent.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Proxy {
    default_method: Option<Method>,
    any_method: Option<bool>,
}

impl Proxy {
    /// One with a method `ANY` that has the default integration.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// The integration and the settings of each of its methods that has none of its own.
        default_method: Into<Method>;
        /// Whether it has the method `ANY`; true by default.
        any_method: bool;
    }
}

/// A path of an API.
#[derive(Clone, Debug)]
pub struct ResourceRef {
    scope: Scope,
    pub(super) api: Rc<Api>,
    id: Expr<String>,
    path: String,
    pub(super) defaults: Rc<Method>,
    cors: Option<Cors>,
    /// Of a proxy at the top, the root, since `{proxy+}` does not match `/` itself.
    twin: Option<Rc<ResourceRef>>,
    below: Rc<RefCell<BTreeMap<String, ResourceRef>>>,
}

handles!(ResourceRef);

impl ResourceRef {
    fn new(scope: &Scope, api: &Rc<Api>, id: Expr<String>, path: &str) -> Self {
        let (defaults, cors, twin, below) = Default::default();
        let (scope, api, path) = (scope.clone(), api.clone(), path.into());
        Self { scope, api, id, path, defaults, cors, twin, below }
    }

    pub(super) fn root(
        api: &Rc<Api>,
        id: Expr<String>,
        defaults: Method,
        cors: Option<Cors>,
    ) -> Self {
        Self::new(&api.scope.part_group("Default"), api, id, "/").with_defaults(defaults, cors)
    }

    fn with_defaults(self, defaults: Method, cors: Option<Cors>) -> Self {
        defaults.check_as_default(&self);
        let resource = Self { defaults: defaults.into(), cors, ..self };
        if let Some(cors) = &resource.cors {
            let scope = resource.part_group("OPTIONS");
            method::add(&scope, &resource, HttpMethod::Options, preflight::answer(&scope, cors));
        }
        resource
    }

    /// Its id in API Gateway.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// Its path in a URL, such as `/orders/{id}`.
    pub fn url_path(&self) -> &str {
        &self.path
    }

    /// Adds a child resource.
    #[track_caller]
    pub fn add_resource(&self, resource: impl Into<Resource>) -> ResourceRef {
        let Resource { path_part, default_method, default_cors } = resource.into();
        let scope = self.group(&path_part);
        let variable = path_part.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
        let name = variable.map_or(&*path_part, |name| name.strip_suffix('+').unwrap_or(name));
        if name.is_empty()
            || !name.chars().all(|c| c.is_ascii_alphanumeric() || ":._-$".contains(c))
        {
            scope.error(format!(
                "{path_part:?} must be letters, digits and `:._-$`, or a variable such as \
                 `{{id}}`; for several steps call `resource_at`"
            ));
        }
        let resource = cfn::Resource::new(&self.id, &path_part, &self.api.id);
        let resource = scope.part("Resource", resource);
        self.api.note(Part::of("resource", &resource));

        let path = format!("{}/{path_part}", self.path.trim_end_matches('/'));
        let defaults = default_method.unwrap_or_default().over(&self.defaults);
        let added = Self::new(&scope, &self.api, resource.reference(), &path)
            .with_defaults(defaults, default_cors.or(self.cors.clone()));
        self.below.borrow_mut().insert(path_part, added.clone());
        added
    }

    /// The resource at a path below it, such as `orders/{id}`. Missing segments are added.
    #[track_caller]
    pub fn resource_at(&self, path: &str) -> ResourceRef {
        if path.starts_with('/') && self.path != "/" {
            self.error(format!("only the root takes a path that starts with `/`, like {path:?}"));
        }
        let mut resource = self.clone();
        for step in path.strip_prefix('/').unwrap_or(path).split_terminator('/') {
            let known = resource.below.borrow().get(step).cloned();
            resource = match known {
                Some(known) => known,
                None => resource.add_resource(step),
            };
        }
        resource
    }

    /// Adds `{proxy+}` below it. At the top, each method of the proxy is added to the root too if
    /// that lacks it, and there it takes the root's defaults and not the proxy's.
    #[track_caller]
    pub fn add_proxy(&self, proxy: Proxy) -> ResourceRef {
        let resource =
            Resource { default_method: proxy.default_method, ..Resource::new("{proxy+}") };
        let twin = (self.path == "/").then(|| Rc::new(self.clone()));
        let added = Self { twin, ..self.add_resource(resource) };
        self.below.borrow_mut().insert("{proxy+}".into(), added.clone());
        if proxy.any_method != Some(false) {
            added.add_method(HttpMethod::Any, Method::new());
        }
        added
    }

    /// Adds a method for this HTTP verb, given an [`Integration`](super::Integration) or a
    /// [`Method`].
    #[track_caller]
    pub fn add_method(&self, verb: HttpMethod, method: impl Into<Method>) -> MethodRef {
        let (id, method) = (verb.to_string(), method.into());
        if let Some(root) = self.twin.as_ref().filter(|root| root.child(&id).is_none()) {
            root.add_method(verb, method.clone());
        }
        method::add(&self.group(id), self, verb, method)
    }

    /// Adds a method `OPTIONS` that answers preflight requests, and that anyone may call.
    #[track_caller]
    pub fn add_cors_preflight(&self, cors: &Cors) -> MethodRef {
        self.add_method(HttpMethod::Options, preflight::answer(self, cors))
    }
}
