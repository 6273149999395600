//! What a listener or a rule does with a request.

use std::time::Duration;

use super::cfn::listener as shape;
use super::listener_handle::Listener;
use super::{ApplicationListenerRef, ApplicationProtocol, Authentication, TargetGroupRef};
use crate::author::{Validate, setters};
use crate::{Expr, Scope};

const MAX_BODY: usize = 1_024;

/// Where an action is used.
pub(super) struct Place<'a> {
    /// The listener or the rule.
    pub holder: &'a Scope,
    pub listener: &'a Listener,
    /// `None` on a network load balancer.
    pub application: Option<&'a ApplicationListenerRef>,
}

#[derive(Clone, Debug)]
enum Last {
    Forward(TargetGroupRef),
    Weighted(Vec<(TargetGroupRef, u32)>),
    Respond(FixedResponse),
    Redirect(Redirect),
}

/// What a listener or a [rule](super::Rule) does. A network listener can only forward.
#[derive(Clone, Debug)]
#[must_use]
pub struct Action {
    authentication: Option<Authentication>,
    sticky_for: Option<Duration>,
    last: Last,
}

impl Action {
    fn of(last: Last) -> Self {
        Self { authentication: None, sticky_for: None, last }
    }

    /// Forwards to this group.
    pub fn forward(group: &TargetGroupRef) -> Self {
        Self::of(Last::Forward(group.clone()))
    }

    /// Forwards to these groups, in proportion to their weights of 0 to 999.
    pub fn weighted<'a>(groups: impl IntoIterator<Item = (&'a TargetGroupRef, u32)>) -> Self {
        let groups = groups.into_iter().map(|(group, weight)| (group.clone(), weight));
        Self::of(Last::Weighted(groups.collect()))
    }

    /// Returns a fixed response.
    pub fn respond(response: FixedResponse) -> Self {
        Self::of(Last::Respond(response))
    }

    /// Redirects the client.
    pub fn redirect(redirect: Redirect) -> Self {
        Self::of(Last::Redirect(redirect))
    }

    setters! {
        /// Has the user sign in first. This needs HTTPS.
        authentication: Authentication;
        /// How long a client stays with one of the [`weighted`](Self::weighted) groups.
        sticky_for: Duration;
    }

    /// Tells the groups of the listener, and gives the entries of a listener's list of actions.
    pub(super) fn bind(&self, place: &Place) -> Vec<shape::Action> {
        let scope = place.holder;
        let only_forwards = matches!(self.last, Last::Forward(_) | Last::Weighted(_))
            && self.authentication.is_none();
        if place.application.is_none() && !only_forwards {
            scope.error("a network listener can only forward");
        }
        if self.sticky_for.is_some() && !matches!(self.last, Last::Weighted(_)) {
            scope.error("`sticky_for` is for `Action::weighted`");
        }
        let last = match &self.last {
            Last::Forward(group) => {
                group.attach(place);
                shape::Action::new("forward").target_group_arn(group.arn())
            }
            Last::Weighted(groups) => self.spread(groups, place),
            Last::Respond(response) => response.entry(scope),
            Last::Redirect(redirect) => redirect.entry(scope),
        };
        match &self.authentication {
            Some(authentication) => vec![authentication.bind(place).order(1), last.order(2)],
            None => vec![last],
        }
    }

    fn spread(&self, groups: &[(TargetGroupRef, u32)], place: &Place) -> shape::Action {
        let scope = place.holder;
        if groups.is_empty() {
            scope.error("`Action::weighted` needs at least one target group");
        }
        let entries = groups.iter().map(|(group, weight)| {
            group.attach(place);
            let weight = scope.within("a weight", *weight, 0..=999);
            shape::TargetGroupTuple::new().target_group_arn(group.arn()).weight(weight)
        });
        let stickiness = self.sticky_for.map(|time| {
            let seconds = scope.seconds("the stickiness", time, 1..=604_800);
            shape::TargetGroupStickinessConfig::new().duration_seconds(seconds).enabled(true)
        });
        let config = shape::ForwardConfig::new().target_groups(entries);
        shape::Action::new("forward")
            .forward_config(config.target_group_stickiness_config(stickiness))
    }
}

/// A fixed response, which the load balancer returns itself.
#[derive(Clone, Debug)]
#[must_use]
pub struct FixedResponse {
    status: u16,
    content_type: Option<Expr<String>>,
    body: Option<Expr<String>>,
}

impl FixedResponse {
    /// With this status, which is 2xx, 4xx or 5xx.
    pub fn new(status: u16) -> Self {
        Self { status, content_type: None, body: None }
    }

    setters! {
        /// Such as `text/plain` or `application/json`.
        content_type: Into<Expr<String>>;
        /// Up to 1,024 characters.
        body: Into<Expr<String>>;
    }

    fn entry(&self, scope: &Scope) -> shape::Action {
        if !matches!(self.status / 100, 2 | 4 | 5) {
            scope.error(format!("the status must be 2xx, 4xx or 5xx, not {}", self.status));
        }
        let body = self.body.as_ref().and_then(Expr::as_literal);
        if body.is_some_and(|body| body.chars().count() > MAX_BODY) {
            scope.error(format!("a fixed response can have at most {MAX_BODY} characters"));
        }
        let config = shape::FixedResponseConfig::new(self.status)
            .content_type(self.content_type.clone())
            .message_body(self.body.clone());
        shape::Action::new("fixed-response").fixed_response_config(config)
    }
}

/// The parts of a URL that a redirect changes. In each, `#{host}`, `#{path}`, `#{port}`,
/// `#{protocol}` and `#{query}` stand for those of the request.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Redirect {
    protocol: Option<ApplicationProtocol>,
    host: Option<Expr<String>>,
    port: Option<Expr<String>>,
    path: Option<Expr<String>>,
    query: Option<Expr<String>>,
    permanent: Option<bool>,
}

impl Redirect {
    /// A temporary redirect. It must change at least one part.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// The new protocol.
        protocol: ApplicationProtocol;
        /// The new host.
        host: Into<Expr<String>>;
        /// The new port.
        port: Into<Expr<String>>;
        /// The new path, which begins with `/`.
        path: Into<Expr<String>>;
        /// The new query, without the `?`.
        query: Into<Expr<String>>;
        /// Whether the status is 301 and not 302.
        permanent: bool;
    }

    fn entry(&self, scope: &Scope) -> shape::Action {
        let Self { protocol, host, port, path, query, permanent } = self.clone();
        if protocol.is_none() && [&host, &port, &path, &query].iter().all(|part| part.is_none()) {
            scope.error("a redirect that changes no part of the URL would loop");
        }
        if path.as_ref().and_then(Expr::as_literal).is_some_and(|path| !path.starts_with('/')) {
            scope.error("the path of a redirect must begin with `/`");
        }
        let status = if permanent == Some(true) { "HTTP_301" } else { "HTTP_302" };
        let config = shape::RedirectConfig::new(status).protocol(protocol).host(host).port(port);
        shape::Action::new("redirect").redirect_config(config.path(path).query(query))
    }
}
