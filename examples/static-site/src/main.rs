//! A static site: a private bucket, a distribution in front of it, and the files of `site/`.

use kumiki_cdk::cloudfront::{
    Behavior, Distribution, ErrorResponse, Origin, ResponseHeadersPolicy, ViewerProtocol,
};
use kumiki_cdk::prelude::*;
use kumiki_cdk::s3::{Bucket, BucketDeployment, Source};

fn main() -> ExitCode {
    App::run(|app| {
        let stack = app.add("StaticSite", Stack::new());
        let pages = Bucket::new().removal_policy(RemovalPolicy::Destroy).auto_delete_objects(true);
        let pages = stack.add("Pages", pages.enforce_tls(true));

        let files = Behavior::new(&Origin::bucket(&pages))
            .viewer_protocol(ViewerProtocol::RedirectToHttps)
            .response_headers_policy(ResponseHeadersPolicy::SECURITY_HEADERS);
        // A private bucket answers 403 for a file that it lacks.
        let missing = ErrorResponse::new(403).page("/404.html").status(404);
        let site = Distribution::new(files).default_root_object("index.html");
        let site = stack.add("Site", site.error_response(missing));

        let url = format!("https://{}", site.domain_name());
        let upload = BucketDeployment::new(&pages, Asset::new("site"))
            .source(Source::json("config.json", json!({ "url": &url })))
            .cache_control("public, max-age=300")
            .invalidate(&site);
        stack.add("Upload", upload);

        stack.output("Url", url);
        stack.output("Bucket", pages.name());
        Ok(())
    })
}
