//! The description of a distribution, and the table of its origins and behaviors.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::origin::made_up_id;
use super::{
    Behavior, DistributionRef, ErrorResponse, HttpVersion, Logging, Origin, PriceClass,
    SecurityPolicy,
};
use crate::author::{arn_field, setters};
use crate::certificatemanager::CertificateRef;
use crate::cfn::cloudfront as cfn;
use crate::cfn::cloudfront::distribution::{
    self as shapes, CacheBehavior, DistributionConfig, GeoRestriction, OriginGroup,
    OriginGroupFailoverCriteria, OriginGroupMember, OriginGroupMembers, OriginGroups, Restrictions,
    StatusCodes, ViewerCertificate,
};
use crate::cfn::cloudfront::monitoring_subscription::{
    MonitoringSubscription, RealtimeMetricsSubscriptionConfig,
};
use crate::properties::{Properties, properties, unless_empty};
use crate::{Construct, Existing, Expr, Scope};

/// Where CloudFront has its certificates, web ACLs, Lambda@Edge functions and metrics.
pub(super) const HOME_REGION: &str = "us-east-1";

/// A CloudFront distribution. It has a domain under `cloudfront.net`, and can serve your own
/// domains if it has a certificate for them.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Distribution {
    properties: Properties<DistributionConfig>,
    default: Behavior,
    behaviors: Vec<(String, Behavior)>,
    error_responses: Vec<ErrorResponse>,
    certificate: Option<CertificateRef>,
    security_policy: Option<SecurityPolicy>,
    http_version: Option<HttpVersion>,
    additional_metrics: Option<bool>,
}

impl Distribution {
    /// A distribution with this default behavior, which serves every path that no other
    /// [`behavior`](Self::behavior) matches.
    pub fn new(default: Behavior) -> Self {
        Self {
            properties: Properties::default(),
            default,
            behaviors: Vec::new(),
            error_responses: Vec::new(),
            certificate: None,
            security_policy: None,
            http_version: None,
            additional_metrics: None,
        }
    }

    /// The distribution with this id and this domain under `cloudfront.net`, which exists outside
    /// the app.
    pub fn existing(
        id: impl Into<Expr<String>>,
        domain_name: impl Into<Expr<String>>,
    ) -> Existing<DistributionRef> {
        let (id, domain_name) = (id.into(), domain_name.into());
        Existing::new(move |scope| DistributionRef {
            scope: scope.clone(),
            id: id.clone(),
            domain_name: domain_name.clone(),
            routes: None,
        })
    }

    /// Adds a behavior for the paths that match a pattern, such as `/api/*`. The first match wins.
    pub fn behavior(mut self, pattern: impl Into<String>, behavior: Behavior) -> Self {
        self.behaviors.push((pattern.into(), behavior));
        self
    }

    /// Changes what viewers get for one of the origin's errors.
    pub fn error_response(mut self, response: ErrorResponse) -> Self {
        self.error_responses.push(response);
        self
    }

    /// Serves only the countries with these two-letter codes.
    pub fn allow_countries<C: Into<String>>(self, codes: impl IntoIterator<Item = C>) -> Self {
        self.restrict("whitelist", codes.into_iter().map(Into::into).collect())
    }

    /// Serves all but the countries with these two-letter codes.
    pub fn deny_countries<C: Into<String>>(self, codes: impl IntoIterator<Item = C>) -> Self {
        self.restrict("blacklist", codes.into_iter().map(Into::into).collect())
    }

    setters! {
        /// The certificate for its [`domain_names`](Self::domain_names), which is in us-east-1.
        certificate: Handle<CertificateRef>;
        /// Which versions of TLS it takes with that certificate.
        security_policy: SecurityPolicy;
        /// Which versions of HTTP it speaks.
        http_version: HttpVersion;
        /// Whether it publishes the cache hit rate, the origin's latency and the rate of each
        /// error, for a fee.
        additional_metrics: bool;
    }

    properties! {
        /// Its alternate domain names (CNAMEs). Each needs a DNS record too.
        domain_names: Into<Expr<Vec<String>>> => aliases;
        /// The object that `/` stands for, such as `index.html`. It does not apply to folders.
        default_root_object: Into<Expr<String>> => default_root_object;
        /// A comment, which is truncated to 128 characters.
        comment: Into<Expr<String>> => comment, |_| shortened(comment);
        /// Whether it serves requests; true by default.
        enabled: bool => enabled;
        /// Whether it has IPv6 addresses; true by default.
        ipv6: bool => ipv6_enabled;
        /// Which edge locations serve it.
        price_class: PriceClass => price_class;
        /// Has it write access logs.
        logging: Logging => logging, |scope| logging.entry(scope);
        /// Has the web ACL with this ARN filter its requests.
        web_acl: Into<Expr<String>> => web_acl_id, |scope| {
            if web_acl.to_string().starts_with("arn:") {
                check_home(scope, "web ACL", &arn_field(scope, &web_acl, 3));
            }
            web_acl
        };
    }

    fn restrict(mut self, kind: &'static str, codes: Vec<String>) -> Self {
        let is_second = self.properties.has("countries");
        self.properties.set("countries", move |config, scope| {
            if is_second {
                scope.error("a distribution has one list of countries, to allow or to deny");
            }
            let is_code = |it: &String| it.len() == 2 && it.bytes().all(|c| c.is_ascii_uppercase());
            if codes.is_empty() || !codes.iter().all(is_code) {
                scope.error(format!("{codes:?} must be one or more codes such as \"DE\""));
            }
            config.restrictions(Restrictions::new(GeoRestriction::new(kind).locations(&codes)))
        });
        self
    }

    fn viewer_certificate(&self, scope: &Scope) -> Option<ViewerCertificate> {
        let Some(certificate) = &self.certificate else {
            if self.security_policy.is_some() || self.properties.has("domain_names") {
                scope.error("`domain_names` and `security_policy` need a `certificate`");
            }
            return None;
        };
        check_home(scope, "certificate", &certificate.region());
        let entry = ViewerCertificate::new()
            .acm_certificate_arn(certificate.arn())
            .minimum_protocol_version(self.security_policy.unwrap_or(SecurityPolicy::Tls1_2Of2021))
            .ssl_support_method("sni-only");
        Some(entry)
    }
}

impl Construct for Distribution {
    type Ref = DistributionRef;

    fn build(self, scope: &Scope) -> DistributionRef {
        // The origins are opened to the distribution before it is added.
        let known_id = Rc::new(OnceCell::<Expr<String>>::new());
        let later = known_id.clone();
        let id = scope.computed(move || later.get().cloned().unwrap_or_else(|| "".into()));
        let http_version = self.http_version.unwrap_or(HttpVersion::Http2);
        let mut routes = Routes::new(scope, id, http_version);
        let origin_id = routes.origin_of(&self.default);
        let default = self.default.as_default(scope, &origin_id);
        self.behaviors.iter().for_each(|(pattern, behavior)| routes.add(pattern, behavior));

        let config = DistributionConfig::new(default, true)
            .http_version(http_version)
            .ipv6_enabled(true)
            .viewer_certificate(self.viewer_certificate(scope));
        let errors = self.error_responses.into_iter().map(|response| response.entry(scope));
        let config = config.custom_error_responses(unless_empty(errors));
        routes.config = self.properties.apply(config, scope);
        let resource = scope.part("Resource", cfn::Distribution::new(routes.whole_config()));
        let id = known_id.get_or_init(|| resource.reference()).clone();
        if self.additional_metrics == Some(true) {
            let metrics = MonitoringSubscription::new().realtime_metrics_subscription_config(
                RealtimeMetricsSubscriptionConfig::new("Enabled"),
            );
            scope.part("MonitoringSubscription", cfn::MonitoringSubscription::new(&id, metrics));
        }
        let routes = Some(Rc::new(RefCell::new(routes)));
        DistributionRef {
            scope: scope.clone(),
            id,
            domain_name: resource.attr_domain_name(),
            routes,
        }
    }
}

#[derive(Debug)]
struct Bound {
    origin: Origin,
    id: String,
    /// What behaviors name: the id of its group if it has a fallback.
    target: String,
    entry: shapes::Origin,
}

/// The parts of a distribution that grow with each behavior.
#[derive(Debug)]
pub(super) struct Routes {
    scope: Scope,
    distribution_id: Expr<String>,
    http_version: HttpVersion,
    config: DistributionConfig,
    origins: Vec<Bound>,
    groups: Vec<OriginGroup>,
    behaviors: Vec<(String, CacheBehavior)>,
}

impl Routes {
    fn new(scope: &Scope, distribution_id: Expr<String>, http_version: HttpVersion) -> Self {
        let (origins, groups, behaviors) = Default::default();
        let (scope, config) = (scope.clone(), DistributionConfig::named());
        Self { scope, distribution_id, http_version, config, origins, groups, behaviors }
    }

    pub fn add(&mut self, pattern: &str, behavior: &Behavior) {
        if pattern == "*" || self.behaviors.iter().any(|(known, _)| known == pattern) {
            self.scope.error(format!("the pattern {pattern:?} has a behavior already"));
        }
        let origin_id = self.origin_of(behavior);
        self.behaviors.push((pattern.into(), behavior.for_path(&self.scope, &origin_id, pattern)));
    }

    pub fn whole_config(&self) -> Expr<DistributionConfig> {
        let groups = OriginGroups::new(self.groups.len()).items(self.groups.clone());
        let behaviors = self.behaviors.iter().map(|(_, entry)| entry.clone());
        self.config
            .clone()
            .origins(self.origins.iter().map(|bound| bound.entry.clone()))
            .origin_groups((!self.groups.is_empty()).then_some(groups))
            .cache_behaviors(unless_empty(behaviors))
            .into()
    }

    fn origin_of(&mut self, behavior: &Behavior) -> String {
        let speaks_http2 = matches!(self.http_version, HttpVersion::Http2 | HttpVersion::Http2And3);
        if behavior.grpc == Some(true) && !speaks_http2 {
            self.scope.error("gRPC needs an `http_version` that has HTTP/2");
        }
        self.bind(&behavior.origin)
    }

    fn bind(&mut self, origin: &Origin) -> String {
        let is_same = |bound: &&Bound| Rc::ptr_eq(&bound.origin.settings, &origin.settings);
        if let Some(bound) = self.origins.iter().find(is_same) {
            return bound.target.clone();
        }
        let holder = self.scope.part_group(format!("Origin{}", self.origins.len() + 1));
        let (id, entry) = origin.bind(&holder, &self.distribution_id);
        if self.origins.iter().any(|bound| bound.id == id) {
            self.scope.error(format!("two origins have the id {id:?}"));
        }
        let fallback = origin.settings.fallback.as_ref();
        let group = format!("OriginGroup{}", self.groups.len() + 1);
        let target = fallback.map_or(id.clone(), |_| made_up_id(&self.scope.part_group(group)));
        self.origins.push(Bound {
            origin: origin.clone(),
            id: id.clone(),
            target: target.clone(),
            entry,
        });
        match fallback {
            Some(fallback) if fallback.settings.fallback.is_some() => {
                self.scope.error("a fallback cannot have a fallback of its own");
            }
            Some(fallback) => {
                let members = [id, self.bind(fallback)].map(OriginGroupMember::new);
                self.add_group(&target, members, origin.settings.fallback_statuses.as_deref());
            }
            None => {}
        }
        target
    }

    fn add_group(&mut self, id: &str, members: [OriginGroupMember; 2], statuses: Option<&[u16]>) {
        let statuses = statuses.unwrap_or(&[500, 502, 503, 504]);
        if statuses.is_empty() {
            self.scope.error("a fallback needs at least one status");
        }
        let criteria = OriginGroupFailoverCriteria::new(StatusCodes::new(statuses, statuses.len()));
        self.groups.push(OriginGroup::new(criteria, id, OriginGroupMembers::new(members, 2)));
    }
}

fn check_home(scope: &Scope, what: &str, region: &Expr<String>) {
    if let Some(region) = region.as_literal().filter(|region| *region != HOME_REGION) {
        scope.error(format!("a distribution's {what} must be in {HOME_REGION}, not in {region}"));
    }
}

fn shortened(comment: Expr<String>) -> Expr<String> {
    match comment.as_literal().filter(|text| text.chars().count() > 128) {
        Some(text) => (text.chars().take(125).collect::<String>() + "...").into(),
        None => comment,
    }
}
