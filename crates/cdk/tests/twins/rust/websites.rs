use kumiki_cdk::certificatemanager::Certificate;
use kumiki_cdk::cloudfront::{
    Behavior, CachePolicy, Distribution, EdgeEvent, ErrorResponse, Function, FunctionEvent,
    Logging, Methods, Origin, OriginAccessControl, OriginAccessIdentity, OriginRequestPolicy,
    ResponseHeadersPolicy, Selection,
};
use kumiki_cdk::lambda::{self, Code, FunctionUrl, Runtime};
use kumiki_cdk::route53::{ARecord, HostedZone};
use kumiki_cdk::s3::{Bucket, BucketDeployment, Encryption, Source};
use kumiki_cdk::{prelude::*, ssm};

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new().env(super::env()));
    let zone = stack.add("Zone", HostedZone::existing("Z123", "example.com"));
    let certificate = stack.add("Certificate", Certificate::new("example.com").validate_in(&zone));
    let pages = stack.add("Pages", Bucket::new().encryption(Encryption::OwnKey));
    let python = || lambda::Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let url = stack.add("Api", python()).add_url(FunctionUrl::new());
    let gate = stack.add("Gate", python()).current_version();
    let index = stack.add("Index", Function::from_file(super::file("notes.txt")));
    let by_page = stack.add("ByPage", CachePolicy::new().query(Selection::only(["page"])));
    let session = stack.add("Session", OriginRequestPolicy::new().cookies(Selection::all()));
    let strict = stack.add("Strict", ResponseHeadersPolicy::new().content_type_options(true));
    let signer = stack.add("Signer", OriginAccessControl::for_function_urls());

    let files = Origin::bucket(&pages);
    let default = Behavior::new(&files).function(FunctionEvent::ViewerRequest, &index);
    let api = Behavior::new(&Origin::signed_function_url(&url).access_control(&signer))
        .allowed_methods(Methods::All)
        .cache_policy(&by_page)
        .origin_request_policy(&session);
    let site = Distribution::new(default.response_headers_policy(&strict))
        .behavior("/api/*", api)
        .domain_names(["example.com"])
        .certificate(&certificate)
        .error_response(ErrorResponse::new(403).page("/index.html").status(200))
        .logging(Logging::new());
    let site = stack.add("Site", site);
    site.add_behavior(
        "/staff/*",
        Behavior::new(&files).edge_function(EdgeEvent::ViewerRequest, &gate),
    );
    let archive = stack.add("Archive", Bucket::new());
    let reader = stack.add("Reader", OriginAccessIdentity::new());
    let former = stack.add("Former", OriginAccessIdentity::existing("E123"));
    for (pattern, identity) in [("/2020/*", &reader), ("/2010/*", &former)] {
        let origin = Origin::bucket_with_identity(&archive).identity(identity);
        site.add_behavior(pattern, Behavior::new(&origin));
    }
    stack.add("Apex", ARecord::alias(&zone, &site));

    let config = json!({ "api": url.url(), "hosts": [format!("https://{}/\"", site.domain_name())], "retries": 3 });
    let upload = BucketDeployment::new(&pages, Asset::new(super::file("site")))
        .source(Source::json("config.json", config))
        .source(Source::text("about/stage.txt", format!("is {}\n", ssm::dynamic_value("stage:1"))))
        .invalidate(&site);
    stack.output("Filled", stack.add("Upload", upload).deployed_bucket().name());
}
