//! Entries for CloudFront.

use std::time::Duration;

use kumiki_cdk::certificatemanager::CertificateRef;
use kumiki_cdk::cloudfront::*;
use kumiki_cdk::lambda::{self, FunctionUrl};
use kumiki_cdk::s3::BucketRef;

use super::case::Case;
use super::choices::*;

/// An origin in a variable of its own, so that several behaviors can share it.
fn origin(case: &Case) -> Both<Origin> {
    let bucket = |new: fn(&BucketRef) -> Origin| case.some::<BucketRef>().map(|it| new(&it));
    let kind = case.below(8);
    let (start, class) = match kind {
        0 | 1 => (bucket(Origin::bucket), "S3BucketOrigin.withOriginAccessControl"),
        2 => (bucket(Origin::bucket_with_identity), "S3BucketOrigin.withOriginAccessIdentity"),
        3 => (bucket(Origin::public_bucket), "S3BucketOrigin.withBucketDefaults"),
        4 => {
            let function = super::functions::function(case);
            let url = function.map(|it: lambda::FunctionRef| it.add_url(FunctionUrl::new()));
            let origin = url.map(|url| Origin::signed_function_url(&url));
            (origin.within("$.addFunctionUrl()"), "FunctionUrlOrigin.withOriginAccessControl")
        }
        _ => (case.text(plain(["example.com"])).map(Origin::http), "HttpOrigin"),
    };
    let headers =
        spelt([("X-Token", "{ 'X-Token': 'a' }")]).or_wrong(spelt([("Host", "{ Host: 'a' }")]));
    let mut draft = case
        .describe(start.rust)
        .set("originPath", || case.text(plain(["v1", "/v1/", "/"])), Origin::path)
        .set("customHeaders", headers, |origin, name| origin.header(name, "a"))
        .odds(8)
        .set("originId", || case.draw(plain([case.id()])), Origin::id)
        .set("connectionAttempts", plain([1]).or_wrong(plain([4])), Origin::connection_attempts)
        .set("connectionTimeout", seconds([10]).or_wrong(seconds([11])), Origin::connection_timeout)
        .set("originShieldRegion", plain(["eu-west-1"]), Origin::shield_region)
        .odds(3);
    if kind <= 1 {
        let levels = spelt([
            (vec![Access::Read, Access::List], "['READ', 'LIST']"),
            (
                vec![Access::Write, Access::Delete, Access::ReadVersioned],
                "['WRITE', 'DELETE', 'READ_VERSIONED']",
            ),
        ]);
        draft = draft
            .set("originAccessLevels", levels, Origin::access)
            .link("originAccessControl", Origin::access_control);
    }
    if kind == 2 {
        draft = draft.link("originAccessIdentity", Origin::identity);
    }
    if kind >= 4 {
        draft = draft
            .set("readTimeout", seconds([60]).or_wrong(seconds([0])), Origin::read_timeout)
            .set("keepaliveTimeout", seconds([1]), Origin::keepalive_timeout);
    }
    if kind >= 5 {
        draft = draft
            .set(
                "protocolPolicy",
                spelt([(OriginProtocol::MatchViewer, "'match-viewer'")]),
                Origin::protocol,
            )
            .set("httpPort", plain([8_080]).or_wrong(plain([81])), Origin::http_port)
            .set("httpsPort", plain([443]), Origin::https_port);
    }
    let (origin, id, new) = (draft.done(), case.id(), if kind >= 5 { "new " } else { "" });
    case.write(format!(
        "const {id} = {new}aws_cloudfront_origins.{class}({}, {})",
        start.js, origin.js
    ));
    both(origin.rust, id)
}

fn origin_or_group(case: &Case) -> Both<Origin> {
    let primary = origin(case);
    if !case.one_in(6) {
        return primary;
    }
    let fallback = origin(case);
    let group = case
        .describe(primary.rust.fallback(&fallback.rust))
        .with(format!("primaryOrigin: {}, fallbackOrigin: {}", primary.js, fallback.js))
        .set("fallbackStatusCodes", plain([vec![404]]), Origin::fallback_statuses)
        .done();
    let id = case.id();
    case.write(format!("const {id} = new aws_cloudfront_origins.OriginGroup({})", group.js));
    both(group.rust, id)
}

fn policy<P: Clone + 'static>(case: &Case, managed: PolicyId<P>, js: &str) -> Both<PolicyId<P>> {
    if case.one_in(2) {
        return both(managed, format!("aws_cloudfront.{js}"));
    }
    case.some::<PolicyRef<P>>().map(|policy| (&policy).into())
}

fn behavior(case: &Case, origin: &Both<Origin>) -> Both<Behavior> {
    let allowed =
        [(Methods::All, "ALLOW_ALL"), (Methods::GetHeadOptions, "ALLOW_GET_HEAD_OPTIONS")];
    let cached = members("aws_cloudfront.CachedMethods", [(Methods::GetHead, "CACHE_GET_HEAD")]);
    let cache = || policy(case, CachePolicy::CACHING_DISABLED, "CachePolicy.CACHING_DISABLED");
    let request =
        || policy(case, OriginRequestPolicy::ALL_VIEWER, "OriginRequestPolicy.ALL_VIEWER");
    let response = || {
        policy(
            case,
            ResponseHeadersPolicy::SECURITY_HEADERS,
            "ResponseHeadersPolicy.SECURITY_HEADERS",
        )
    };
    let function =
        || case.some::<FunctionRef>().within("[{ eventType: 'viewer-response', function: $ }]");
    let key_groups = spelt([(["k-1"], "[{ keyGroupRef: { keyGroupId: 'k-1' } }]")]);
    case.describe(Behavior::new(&origin.rust))
        .with(format!("origin: {}", origin.js))
        .set(
            "viewerProtocolPolicy",
            spelt([(ViewerProtocol::HttpsOnly, "'https-only'")]),
            Behavior::viewer_protocol,
        )
        .set(
            "allowedMethods",
            members("aws_cloudfront.AllowedMethods", allowed),
            Behavior::allowed_methods,
        )
        .set("cachedMethods", cached, Behavior::cached_methods)
        .set("compress", flag(), Behavior::compress)
        .odds(8)
        .set("cachePolicy", cache, Behavior::cache_policy)
        .set("originRequestPolicy", request, Behavior::origin_request_policy)
        .set("responseHeadersPolicy", response, Behavior::response_headers_policy)
        .set("functionAssociations", function, |it, function| {
            it.function(FunctionEvent::ViewerResponse, &function)
        })
        .set("trustedKeyGroups", key_groups, Behavior::trusted_key_groups)
        .odds(20)
        .set("enableGrpc", flag(), Behavior::grpc)
        .done()
}

fn error_response(case: &Case) -> Both<ErrorResponse> {
    case.describe(ErrorResponse::new(404))
        .with("httpStatus: 404")
        .set("responseHttpStatus", plain([200]), ErrorResponse::status)
        .set("ttl", seconds([0, 60]), ErrorResponse::ttl)
        .odds(if case.one_in(4) { 2 } else { 1 })
        .set("responsePagePath", plain(["/404.html"]), ErrorResponse::page)
        .done()
        .within("[$]")
}

fn logging(case: &Case) -> Both<Logging> {
    case.describe(Logging::new())
        .with("enableLogging: true")
        .link("logBucket", Logging::bucket)
        .set("logFilePrefix", plain(["cdn/"]), Logging::prefix)
        .set("logIncludesCookies", flag(), Logging::include_cookies)
        .done()
}

pub fn distribution(case: &Case) -> Both<DistributionRef> {
    let first = origin_or_group(case);
    let default = behavior(case, &first);
    let another =
        || behavior(case, &if case.one_in(2) { first.clone() } else { origin_or_group(case) });
    let countries = spelt([(["DE", "FR"], "aws_cloudfront.GeoRestriction.denylist('DE', 'FR')")]);
    let acl = |region| format!("arn:aws:wafv2:{region}:111111111111:global/webacl/a/1");
    let mut draft = case
        .describe(Distribution::new(default.rust))
        .with(format!("defaultBehavior: {}", default.js));
    if case.one_in(4) {
        draft = draft
            .set(
                "minimumProtocolVersion",
                spelt([(SecurityPolicy::Tls1_3Of2025, "'TLSv1.3_2025'")]),
                Distribution::security_policy,
            )
            .odds(1)
            .link::<CertificateRef>("certificate", Distribution::certificate)
            .set("domainNames", plain([["example.com"]]), Distribution::domain_names)
            .odds(4);
    }
    let distribution = draft
        .set(
            "additionalBehaviors",
            || another().within("{ '/a/*': $ }"),
            |it, more| it.behavior("/a/*", more),
        )
        .set("errorResponses", || error_response(case), Distribution::error_response)
        .set("defaultRootObject", plain(["index.html"]), Distribution::default_root_object)
        .odds(8)
        .set("...", || logging(case), Distribution::logging)
        .set("comment", plain(["Shop".to_owned(), "c".repeat(129)]), Distribution::comment)
        .set("enabled", flag(), Distribution::enabled)
        .set("enableIpv6", flag(), Distribution::ipv6)
        .set(
            "httpVersion",
            spelt([(HttpVersion::Http2And3, "'http2and3'"), (HttpVersion::Http3, "'http3'")]),
            Distribution::http_version,
        )
        .set(
            "priceClass",
            spelt([(PriceClass::Class100, "'PriceClass_100'")]),
            Distribution::price_class,
        )
        .set("geoRestriction", countries, Distribution::deny_countries)
        .set(
            "webAclId",
            plain([acl("us-east-1")]).or_wrong(plain([acl("eu-west-1")])),
            Distribution::web_acl,
        )
        .set("publishAdditionalMetrics", flag(), Distribution::additional_metrics)
        .add("aws_cloudfront.Distribution");
    if case.one_in(4) {
        let more = another();
        distribution.rust.add_behavior("/b/*", more.rust);
        case.write(format!(
            "{{ const b = {}; {}.addBehavior('/b/*', b.origin, b) }}",
            more.js, distribution.js
        ));
    }
    distribution
}

pub fn existing_distribution(case: &Case) -> Both<DistributionRef> {
    case.describe(Distribution::existing("E123", "d1.cloudfront.net"))
        .with("distributionId: 'E123', domainName: 'd1.cloudfront.net'")
        .import("aws_cloudfront.Distribution.fromDistributionAttributes")
}

pub fn distribution_grant(case: &Case) {
    case.grant::<DistributionRef>(&[
        ("grantCreateInvalidation($)", |it, to| it.grant_create_invalidation(to)),
        ("grant($, 'cloudfront:GetDistribution')", |it, to| {
            it.grant(to, &["cloudfront:GetDistribution"])
        }),
    ]);
}

pub fn access_control(case: &Case) -> Both<OriginAccessControlRef> {
    let signing = [(Signing::Never, "NEVER"), (Signing::NoOverride, "SIGV4_NO_OVERRIDE")];
    case.describe(OriginAccessControl::for_buckets())
        .set("originAccessControlName", plain(["pages"]), OriginAccessControl::name)
        .set("description", plain(["Pages"]), OriginAccessControl::description)
        .set("signing", members("aws_cloudfront.Signing", signing), OriginAccessControl::signing)
        .add("aws_cloudfront.S3OriginAccessControl")
}

pub fn access_identity(case: &Case) -> Both<OriginAccessIdentityRef> {
    case.describe(OriginAccessIdentity::new())
        .set("comment", plain(["Pages"]), OriginAccessIdentity::comment)
        .add("aws_cloudfront.OriginAccessIdentity")
}

pub fn edge_script(case: &Case) -> Both<FunctionRef> {
    let runtimes = [(FunctionRuntime::Js1, "JS_1_0"), (FunctionRuntime::Js2, "JS_2_0")];
    let store = spelt([("arn:store", "{ keyValueStoreRef: { keyValueStoreArn: 'arn:store' } }")]);
    case.describe(Function::new("code"))
        .with("code: aws_cloudfront.FunctionCode.fromInline('code')")
        .set("functionName", plain(["index"]), Function::name)
        .set("comment", plain(["Index"]), Function::comment)
        .set("runtime", members("aws_cloudfront.FunctionRuntime", runtimes), Function::runtime)
        .set("keyValueStore", store, Function::key_value_store)
        .set("autoPublish", flag(), Function::auto_publish)
        .add("aws_cloudfront.Function")
}

/// The first `count` of the ways to select, as this class of aws-cdk-lib spells them.
fn selection(class: &str, count: usize) -> Choices<Selection> {
    let all = [
        (Selection::only(["a", "b"]), "allowList('a', 'b')"),
        (Selection::all(), "all()"),
        (Selection::all_but(["a"]), "denyList('a')"),
        (Selection::all_and(["CloudFront-Viewer-City"]), "all('CloudFront-Viewer-City')"),
    ];
    members(&format!("aws_cloudfront.{class}Behavior"), all.into_iter().take(count))
}

pub fn cache_policy(case: &Case) -> Both<PolicyRef<CachePolicy>> {
    let times = || seconds([0, 60, 172_800, 40_000_000]);
    case.describe(CachePolicy::new())
        .set("cachePolicyName", plain(["by-page"]).or_wrong(plain(["by page"])), CachePolicy::name)
        .set("comment", plain(["Pages"]), CachePolicy::comment)
        .set("minTtl", times(), CachePolicy::min_ttl)
        .set("defaultTtl", times(), CachePolicy::default_ttl)
        .set("maxTtl", times(), CachePolicy::max_ttl)
        .set("headerBehavior", selection("CacheHeader", 1), CachePolicy::headers)
        .set("cookieBehavior", selection("CacheCookie", 3), CachePolicy::cookies)
        .set("queryStringBehavior", selection("CacheQueryString", 3), CachePolicy::query)
        .set("enableAcceptEncodingGzip", flag(), CachePolicy::gzip)
        .set("enableAcceptEncodingBrotli", flag(), CachePolicy::brotli)
        .add("aws_cloudfront.CachePolicy")
}

pub fn request_policy(case: &Case) -> Both<PolicyRef<OriginRequestPolicy>> {
    case.describe(OriginRequestPolicy::new())
        .set("originRequestPolicyName", plain(["session"]), OriginRequestPolicy::name)
        .odds(2)
        .set("headerBehavior", selection("OriginRequestHeader", 4), OriginRequestPolicy::headers)
        .set("cookieBehavior", selection("OriginRequestCookie", 3), OriginRequestPolicy::cookies)
        .set(
            "queryStringBehavior",
            selection("OriginRequestQueryString", 3),
            OriginRequestPolicy::query,
        )
        .add("aws_cloudfront.OriginRequestPolicy")
}

pub fn response_policy(case: &Case) -> Both<PolicyRef<ResponseHeadersPolicy>> {
    type Policy = ResponseHeadersPolicy;
    let overrides = case.one_in(2);
    let hsts = Hsts::new(Duration::from_secs(60)).preload(true);
    let header =
        |name: &str, fields: &str| format!("{{ {name}: {{ {fields} override: {overrides} }} }}");
    let start = case.draw(spelt([
        (Policy::new(), "undefined".to_owned()),
        (
            Policy::new().content_security_policy("a", overrides),
            header("contentSecurityPolicy", "contentSecurityPolicy: 'a',"),
        ),
        (
            Policy::new().frame_options(FrameOption::Deny, overrides),
            header("frameOptions", "frameOption: 'DENY',"),
        ),
        (
            Policy::new().referrer_policy(ReferrerPolicy::Origin, overrides),
            header("referrerPolicy", "referrerPolicy: 'origin',"),
        ),
        (
            Policy::new().xss_protection(true, overrides),
            header("xssProtection", "protection: true, modeBlock: true,"),
        ),
        (
            Policy::new().strict_transport_security(hsts, overrides),
            header(
                "strictTransportSecurity",
                "accessControlMaxAge: Duration.seconds(60), preload: true,",
            ),
        ),
    ]));
    let cors = || {
        let methods = case
            .draw(plain([vec!["ALL"], vec!["GET", "PUT"]]).or_wrong(plain([vec!["ALL", "GET"]])));
        let headers = case.draw(plain([["*"], ["X-A"], ["X-B"]]));
        case.describe(Cors::new(["*"], methods.rust, headers.rust))
            .with(format!(
                "accessControlAllowMethods: {}, accessControlAllowHeaders: {}",
                methods.js, headers.js
            ))
            .with(format!("accessControlAllowOrigins: ['*'], originOverride: {overrides}"))
            .always("accessControlAllowCredentials", flag(), Cors::allow_credentials)
            .set("accessControlExposeHeaders", plain([["ETag"]]), Cors::exposed_headers)
            .set("accessControlMaxAge", seconds([600]), Cors::max_age)
            .done()
    };
    let added = spelt([(
        "X-A",
        format!("{{ customHeaders: [{{ header: 'X-A', value: 'a', override: {overrides} }}] }}"),
    )]);
    let removed = spelt([("Server", "['Server']")]).or_wrong(spelt([("Via", "['Via']")]));
    case.describe(start.rust)
        .with(format!("securityHeadersBehavior: {}", start.js))
        .set("corsBehavior", cors, |policy, cors| policy.cors(cors, overrides))
        .set("customHeadersBehavior", added, |policy, name| policy.header(name, "a", overrides))
        .set("removeHeaders", removed, Policy::remove_header)
        .set(
            "serverTimingSamplingRate",
            plain([0.0, 0.5, 100.0]).or_wrong(plain([0.12345])),
            Policy::server_timing_percent,
        )
        .add("aws_cloudfront.ResponseHeadersPolicy")
}
