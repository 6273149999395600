//! The entry for deployments to buckets.

use kumiki_cdk::json;
use kumiki_cdk::kms::KeyRef;
use kumiki_cdk::s3::{Acl, BucketDeployment, BucketRef, Source, StorageClass};

use super::case::Case;
use super::choices::*;

fn source(case: &Case) -> Both<Source> {
    let text = || case.text(plain(["Hello", "a \"b\"\n"]));
    let source = match case.below(3) {
        0 => case
            .some::<BucketRef>()
            .map(|it| Source::archive(&it, "a.zip"))
            .within("bucket($, 'a.zip')"),
        1 => text().map(|it| Source::text("a/b.txt", it)).within("data('a/b.txt', $)"),
        _ => text()
            .map(|it| Source::json("c.json", json!({ "b": [it, 1], "a": {} })))
            .within("jsonData('c.json', { b: [$, 1], a: {} })"),
    };
    source.within("aws_s3_deployment.Source.$")
}

pub fn deployment(case: &Case) {
    type It = BucketDeployment;
    let (bucket, first) = (case.some::<BucketRef>(), source(case));
    let mut sources = first.js;
    let mut deployment = It::new(&bucket.rust, first.rust);
    for more in (0..case.below(3)).map(|_| source(case)) {
        sources += &format!(", {}", more.js);
        deployment = deployment.source(more.rust);
    }
    let key = || {
        let form = "{ serverSideEncryption: 'aws:kms', serverSideEncryptionAwsKmsKeyId: $.keyArn }";
        case.some::<KeyRef>().within(form)
    };
    let draft = case
        .describe(deployment)
        .with(format!("destinationBucket: {}, sources: [{sources}]", bucket.js))
        .set("destinationKeyPrefix", plain(["web", "web/", ""]), It::prefix)
        .set("prune", flag(), It::prune)
        .set("retainOnDelete", flag(), It::retain_on_delete)
        .set("memoryLimit", plain([512, 1_024]), It::memory_mib)
        .odds(8)
        .set(
            "ephemeralStorageSize",
            spelt([(1_024, "Size.gibibytes(1)")]),
            It::ephemeral_storage_mib,
        )
        .set("extract", flag(), It::extract)
        .set("exclude", plain([["*"]]), It::exclude)
        .set("include", plain([["*.txt"]]), It::include)
        .set("signContent", flag(), It::sign_content)
        .set("cacheControl", spelt([("no-cache", "[{ value: 'no-cache' }]")]), It::cache_control)
        .set("contentType", plain(["text/html"]), It::content_type)
        .set("contentEncoding", plain(["gzip"]), It::content_encoding)
        .set("contentLanguage", plain(["de"]), It::content_language)
        .set("contentDisposition", plain(["inline"]), It::content_disposition)
        .set("websiteRedirectLocation", plain(["/new"]), It::website_redirect)
        .set("storageClass", spelt([(StorageClass::Glacier, "'GLACIER'")]), It::storage_class)
        .set("accessControl", spelt([(Acl::BucketOwnerRead, "'BucketOwnerRead'")]), It::acl)
        .set("metadata", spelt([("Team", "{ Team: 'web' }")]), |it, name| it.metadata(name, "web"))
        .set("...", key, |it, key| it.encryption_key(&key))
        .link("role", It::role)
        .link("logGroup", It::log_group);
    #[cfg(all(feature = "cloudfront", feature = "route53"))]
    let draft = if case.one_in(4) {
        draft
            .odds(1)
            .link("distribution", It::invalidate)
            .odds(2)
            .set(
                "distributionPaths",
                plain([["/a/*"]]).or_wrong(plain([["a"]])),
                It::invalidation_paths,
            )
            .set("waitForDistributionInvalidation", flag(), It::wait_for_invalidation)
    } else {
        draft
    };
    draft.add("aws_s3_deployment.BucketDeployment");
}
