//! The rules of an application listener.

use super::action::Place;
use super::cfn::{self, listener_rule as shape};
use super::values::known;
use super::{Action, ApplicationListenerRef};
use crate::author::{handles, setters};
use crate::{Construct, Expr, Json, Scope};

const MAX_VALUES: usize = 5;
const MAX_LENGTH: usize = 128;

#[derive(Clone, Debug)]
enum Field {
    Host,
    Path,
    Header(Expr<String>),
    Method,
    Query(Vec<Option<Expr<String>>>),
    SourceIp,
}

/// A condition of a listener [`Rule`]. It is met if any of its values matches. In hosts, paths,
/// headers and queries, `*` matches any text and `?` any character.
#[derive(Clone, Debug)]
#[must_use]
pub struct Condition {
    field: Field,
    values: Vec<Expr<String>>,
    is_regex: bool,
}

impl Condition {
    fn of(field: Field, values: impl IntoIterator<Item: Into<Expr<String>>>) -> Self {
        Self { field, values: values.into_iter().map(Into::into).collect(), is_regex: false }
    }

    /// It is for one of these hosts.
    pub fn hosts(patterns: impl IntoIterator<Item: Into<Expr<String>>>) -> Self {
        Self::of(Field::Host, patterns)
    }

    /// It is for one of these paths.
    pub fn paths(patterns: impl IntoIterator<Item: Into<Expr<String>>>) -> Self {
        Self::of(Field::Path, patterns)
    }

    /// Its header of this name has one of these values.
    pub fn header(
        name: impl Into<Expr<String>>,
        patterns: impl IntoIterator<Item: Into<Expr<String>>>,
    ) -> Self {
        Self::of(Field::Header(name.into()), patterns)
    }

    /// It has one of these methods, such as `GET`.
    pub fn methods(methods: impl IntoIterator<Item: Into<Expr<String>>>) -> Self {
        Self::of(Field::Method, methods)
    }

    /// Its query has one of these keys with its value. `None` stands for any key.
    pub fn query<K: Into<Expr<String>>, V: Into<Expr<String>>>(
        pairs: impl IntoIterator<Item = (K, V)>,
    ) -> Self {
        let (keys, values): (_, Vec<_>) =
            pairs.into_iter().map(|(key, value)| (key.into().given(), value)).unzip();
        Self::of(Field::Query(keys), values)
    }

    /// It comes from one of these CIDR blocks.
    pub fn source_ips(blocks: impl IntoIterator<Item: Into<Expr<String>>>) -> Self {
        Self::of(Field::SourceIp, blocks)
    }

    /// Treats the hosts, the paths or the header's values as regular expressions.
    pub fn regex(self) -> Self {
        Self { is_regex: true, ..self }
    }

    fn check(&self, scope: &Scope) {
        if self.values.is_empty() {
            scope.error("a condition needs at least one value");
        }
        if self.is_regex && !matches!(self.field, Field::Host | Field::Path | Field::Header(_)) {
            scope.error("only hosts, paths and headers can be regular expressions");
        }
        let is_method = |text: &str| {
            let is_allowed = |c: char| c.is_ascii_uppercase() || "-_".contains(c);
            (1..=40).contains(&text.len()) && text.chars().all(is_allowed)
        };
        for text in self.values.iter().filter_map(Expr::as_literal) {
            if matches!(self.field, Field::Method) && !is_method(text) {
                scope.error(format!("the method {text:?} must be 1 to 40 capitals, `-` or `_`"));
            } else if text.chars().count() > MAX_LENGTH {
                scope.error(format!(
                    "{text:?} is longer than a condition's {MAX_LENGTH} characters"
                ));
            }
        }
        if let Field::Header(name) = &self.field
            && name.as_literal().is_some_and(|name| !(1..=40).contains(&name.len()))
        {
            scope.error("the name of a header must be 1 to 40 characters");
        }
    }

    fn entry(self, scope: &Scope) -> shape::RuleCondition {
        self.check(scope);
        let all = self.values;
        let (plain, regex) = if self.is_regex { (None, Some(&all)) } else { (Some(&all), None) };
        let of = |field: &str| shape::RuleCondition::new().field(field);
        match self.field {
            Field::Host => of("host-header").host_header_config(
                shape::HostHeaderConfig::new().values(plain).regex_values(regex),
            ),
            Field::Path => of("path-pattern").path_pattern_config(
                shape::PathPatternConfig::new().values(plain).regex_values(regex),
            ),
            Field::Header(name) => {
                let config = shape::HttpHeaderConfig::new().http_header_name(name);
                of("http-header").http_header_config(config.values(plain).regex_values(regex))
            }
            Field::Method => of("http-request-method")
                .http_request_method_config(shape::HttpRequestMethodConfig::new().values(all)),
            Field::Query(keys) => {
                let pair = |(key, value)| shape::QueryStringKeyValue::new().key(key).value(value);
                let pairs = keys.into_iter().zip(all).map(pair);
                of("query-string")
                    .query_string_config(shape::QueryStringConfig::new().values(pairs))
            }
            Field::SourceIp => {
                of("source-ip").source_ip_config(shape::SourceIpConfig::new().values(all))
            }
        }
    }
}

/// A listener rule: an action for the requests that meet all of its conditions.
///
/// ```
/// use kumiki_cdk::elasticloadbalancingv2::*;
/// use kumiki_cdk::{assertions::Template, ec2, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let vpc = stack.add("Vpc", ec2::Vpc::new());
/// let balancer = stack.add("Web", ApplicationLoadBalancer::new(&vpc));
/// let listener = balancer.add_listener("Http", ApplicationListener::new().port(80));
/// listener.set_default_action(Action::respond(FixedResponse::new(404)));
/// let moved = Action::redirect(Redirect::new().host("docs.example.com").permanent(true));
/// listener.add_rule("Docs", Rule::new(10, moved).when(Condition::paths(["/docs/*"])));
///
/// Template::of(&stack).has_count("AWS::ElasticLoadBalancingV2::ListenerRule", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Rule {
    priority: Expr<i64>,
    action: Action,
    conditions: Vec<Condition>,
    listener: Option<ApplicationListenerRef>,
}

impl Rule {
    /// A rule with this priority, from 1 to 50,000 and unique in its listener. A listener evaluates
    /// its rules from the lowest number up.
    pub fn new(priority: impl Into<Expr<i64>>, action: Action) -> Self {
        Self { priority: priority.into(), action, conditions: Vec::new(), listener: None }
    }

    /// Adds a condition. A rule needs at least one, and has at most five values in all.
    pub fn when(mut self, condition: Condition) -> Self {
        self.conditions.push(condition);
        self
    }

    setters! {
        /// Its listener, for a rule that is not added with that one's `add_rule`.
        listener: Handle<ApplicationListenerRef>;
    }

    fn check(&self, scope: &Scope, listener: &ApplicationListenerRef) {
        if let Some(priority) = known(&self.priority) {
            if !(1..=50_000).contains(&priority) {
                scope.error(format!("the priority must be from 1 to 50000, not {priority}"));
            }
            // Only a warning, since conditions of the template may keep the two apart.
            if !listener.listener.priorities.borrow_mut().insert(priority) {
                scope.warn(format!("another rule has the priority {priority}, which AWS refuses"));
            }
        }
        if self.conditions.is_empty() {
            scope.error("a rule needs a condition; call `when`");
        }
        if self.conditions.iter().map(|it| it.values.len()).sum::<usize>() > MAX_VALUES {
            scope.error(format!("the conditions of a rule can have at most {MAX_VALUES} values"));
        }
    }
}

impl Construct for Rule {
    type Ref = RuleRef;

    fn build(self, scope: &Scope) -> RuleRef {
        let Some(listener) = &self.listener else {
            scope.error("a rule needs a listener; call `listener`");
            return RuleRef { scope: scope.clone(), arn: "".into() };
        };
        self.check(scope, listener);
        let place =
            Place { holder: scope, listener: &listener.listener, application: Some(listener) };
        // The actions of rules have generated types of their own, with the same properties.
        let actions = Json::list(self.action.bind(&place)).cast();
        let conditions = self.conditions.into_iter().map(|condition| condition.entry(scope));
        let resource = cfn::ListenerRule::new(actions, conditions, self.priority);
        let resource = scope.part("Resource", resource.listener_arn(listener.arn()));
        RuleRef { scope: scope.clone(), arn: resource.reference() }
    }
}

/// A handle to a rule.
#[derive(Clone, Debug)]
pub struct RuleRef {
    scope: Scope,
    arn: Expr<String>,
}

handles!(RuleRef);

impl RuleRef {
    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }
}
