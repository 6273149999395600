//! The example of a static site, whose custom resource runs on the emulator.

use kumiki_testkit::Emulator;
use serde_json::{Value, json};

use super::{DEPLOY, example};

#[test]
fn the_static_site_uploads_its_files() {
    let emulator = Emulator::bootstrapped();
    let sandbox = example("static-site", "static-site").using(emulator.url());
    sandbox.copy_in("examples/static-site/site", "site");
    sandbox.kumiki(DEPLOY).assert_success();

    let outputs = emulator.outputs("StaticSite");
    let bucket = &outputs["Bucket"];
    let keys = || Vec::from_iter(emulator.objects(bucket).into_keys());
    let text = |key| String::from_utf8(emulator.get_object(bucket, key).unwrap()).unwrap();
    assert_eq!(keys(), ["404.html", "config.json", "css/site.css", "index.html"]);
    assert_eq!(text("index.html"), sandbox.read("site/index.html"));
    assert_eq!(text("config.json").parse::<Value>().unwrap(), json!({ "url": outputs["Url"] }));
    let style = emulator.rest("s3", "GET", &format!("/{bucket}/css/site.css"), b"");
    let headers = ["content-type", "cache-control"].map(|name| style.header(name).unwrap());
    assert_eq!(headers, ["text/css", "public, max-age=300"]);

    sandbox.write("site/index.html", "Changed");
    std::fs::remove_file(sandbox.path("site/css/site.css")).unwrap();
    sandbox.kumiki(DEPLOY).assert_success();
    assert_eq!(keys(), ["404.html", "config.json", "index.html"]);
    assert_eq!(text("index.html"), "Changed");

    let resources = emulator.resources("StaticSite");
    let (_, site) = resources.iter().find(|(id, _)| id.starts_with("SiteE")).unwrap();
    let path = format!("/2020-05-31/distribution/{site}/invalidation");
    let invalidations = emulator.rest("cloudfront", "GET", &path, b"").text();
    assert_eq!(invalidations.matches("<InvalidationSummary>").count(), 2, "{invalidations}");
}
