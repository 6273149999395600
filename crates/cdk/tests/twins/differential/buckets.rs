//! Entries for S3.

use kumiki_cdk::lambda::FunctionRef;
use kumiki_cdk::s3::*;
use kumiki_cdk::sns::TopicRef;
use kumiki_cdk::sqs::QueueRef;
use kumiki_cdk::{Expr, RemovalPolicy};

use super::case::Case;
use super::choices::*;

fn lifecycle(case: &Case) -> Both<LifecycleRule> {
    let moves =
        "[{ storageClass: aws_s3.StorageClass.GLACIER, transitionAfter: Duration.days($) }]";
    let after = || case.draw(plain([0, 30])).within(moves);
    let old = "{ noncurrentVersionExpiration: Duration.days(7), noncurrentVersionsToRetain: 2 }";
    case.describe(LifecycleRule::new())
        .set("id", plain(["old"]), LifecycleRule::id)
        .set("prefix", || case.text(plain(["in/"])), LifecycleRule::prefix)
        .set("enabled", flag(), LifecycleRule::enabled)
        .set("objectSizeGreaterThan", plain([10]), LifecycleRule::larger_than_bytes)
        .set("objectSizeLessThan", plain([900]), LifecycleRule::smaller_than_bytes)
        .set("tagFilters", spelt([("old", "{ age: 'old' }")]), |rule, age| rule.tagged("age", age))
        .odds(8)
        .set("expiredObjectDeleteMarker", flag(), LifecycleRule::remove_delete_markers)
        .odds(2)
        .set("expiration", days([365]), LifecycleRule::expire_after_days)
        .set(
            "abortIncompleteMultipartUploadAfter",
            days([1]),
            LifecycleRule::abort_uploads_after_days,
        )
        .set("...", spelt([(7, old)]), |rule, days| {
            rule.expire_noncurrent_after_days(days).keep_noncurrent_versions(2)
        })
        .set("transitions", after, |rule, days| rule.transition(StorageClass::Glacier, days))
        .set("noncurrentVersionTransitions", after, |rule, days| {
            rule.noncurrent_transition(StorageClass::Glacier, days)
        })
        .done()
}

fn cors(case: &Case) -> Both<CorsRule> {
    case.describe(CorsRule::new([Method::Get, Method::Put], ["*"]))
        .with("allowedMethods: ['GET', 'PUT'], allowedOrigins: ['*']")
        .odds(2)
        .set("id", plain(["web"]), CorsRule::id)
        .set("allowedHeaders", plain([["*"]]), CorsRule::allowed_headers)
        .set("exposedHeaders", plain([["ETag"]]), CorsRule::exposed_headers)
        .set("maxAge", plain([600]), |rule, age| rule.max_age(std::time::Duration::from_secs(age)))
        .done()
}

fn website(case: &Case) -> Both<Website> {
    let route = || {
        let narrowed = "{ keyPrefixEquals: 'docs/', httpErrorCodeReturnedEquals: '404' }";
        case.describe(RoutingRule::new())
            .odds(2)
            .set("condition", spelt([(404, narrowed)]), |rule, status| {
                rule.when_prefix("docs/").when_status(status)
            })
            .set("httpRedirectCode", spelt([(302, "'302'")]), RoutingRule::status)
            .set("protocol", spelt([(Protocol::Https, "'https'")]), RoutingRule::protocol)
            .set(
                "replaceKey",
                spelt([("new/", "aws_s3.ReplaceKey.prefixWith('new/')")]),
                RoutingRule::replace_prefix,
            )
            .always("hostName", plain(["example.com"]), RoutingRule::host)
            .done()
            .within("[$]")
    };
    let start = case.draw(spelt([
        (Website::new("index.html"), "websiteIndexDocument: 'index.html'"),
        (Website::new("home.html"), "websiteIndexDocument: 'home.html'"),
        (
            Website::redirect("example.com", Protocol::Https),
            "websiteRedirect: { hostName: 'example.com', protocol: 'https' }",
        ),
    ]));
    case.describe(start.rust)
        .with(start.js)
        .set("websiteErrorDocument", plain(["404.html"]), Website::error_document)
        .set("websiteRoutingRules", route, Website::route)
        .done()
}

fn access_logs(case: &Case) -> Both<AccessLogs> {
    let partitioned = "aws_s3.TargetObjectKeyFormat.partitionedPrefix('EventTime')";
    let logs = if case.one_in(3) {
        case.describe(AccessLogs::to_itself("logs/")).with("serverAccessLogsPrefix: 'logs/'")
    } else {
        let target = case.some::<BucketRef>();
        let logs = case.describe(AccessLogs::to(&target.rust));
        logs.with(format!("serverAccessLogsBucket: {}", target.js)).set(
            "serverAccessLogsPrefix",
            plain(["of/"]),
            AccessLogs::prefix,
        )
    };
    logs.set(
        "targetObjectKeyFormat",
        spelt([(LogDate::EventTime, partitioned)]),
        AccessLogs::partitioned_by,
    )
    .done()
}

pub fn bucket(case: &Case) -> Both<BucketRef> {
    let encryptions = [
        (Encryption::S3, "S3_MANAGED"),
        (Encryption::AwsManagedKey, "KMS_MANAGED"),
        (Encryption::OwnKey, "KMS"),
        (Encryption::DualLayerAwsManagedKey, "DSSE_MANAGED"),
        (Encryption::DualLayerOwnKey, "DSSE"),
    ];
    let acls = [
        (Acl::Private, "PRIVATE"),
        (Acl::PublicRead, "PUBLIC_READ"),
        (Acl::LogDeliveryWrite, "LOG_DELIVERY_WRITE"),
    ];
    let owners = [
        (Ownership::BucketOwnerEnforced, "BUCKET_OWNER_ENFORCED"),
        (Ownership::BucketOwnerPreferred, "BUCKET_OWNER_PREFERRED"),
    ];
    let blocks = || {
        let blocks = case.describe(BlockPublicAccess::new()).odds(2);
        let blocks =
            blocks.always("ignorePublicAcls", flag(), BlockPublicAccess::ignore_public_acls);
        let blocks =
            blocks.set("blockPublicPolicy", flag(), BlockPublicAccess::block_public_policy);
        blocks.done().within("new aws_s3.BlockPublicAccess($)")
    };
    let names =
        plain(["uploads", "a.b-c"]).or_wrong(plain(["Up", "a_b", "a..b", "10.0.0.1", "a-"]));
    let public =
        "{ blockPublicAccess: aws_s3.BlockPublicAccess.BLOCK_ACLS_ONLY, publicReadAccess: true }";
    let emptied = "{ removalPolicy: RemovalPolicy.DESTROY, autoDeleteObjects: true }";
    let locked = || {
        case.draw(days([30]).or_wrong(days([0]))).within("aws_s3.ObjectLockRetention.governance($)")
    };
    let bucket = case
        .describe(Bucket::new())
        .set("bucketName", || case.text(names), Bucket::name)
        .set("versioned", flag(), Bucket::versioned)
        .set("enforceSSL", flag(), Bucket::enforce_tls)
        .set("encryption", members("aws_s3.BucketEncryption", encryptions), Bucket::encryption)
        .odds(7)
        .link("encryptionKey", Bucket::encryption_key)
        .set("blockPublicAccess", blocks, Bucket::public_access)
        .set("accessControl", members("aws_s3.BucketAccessControl", acls), Bucket::acl)
        .set("objectOwnership", members("aws_s3.ObjectOwnership", owners), Bucket::ownership)
        .set("lifecycleRules", || lifecycle(case).within("[$]"), Bucket::lifecycle)
        .set("cors", || cors(case).within("[$]"), Bucket::cors)
        .set("...", || website(case), Bucket::website)
        .set("...", || access_logs(case), Bucket::access_logs)
        .set("...", spelt([((), emptied)]), |it, ()| {
            it.removal_policy(RemovalPolicy::Destroy).auto_delete_objects(true)
        })
        .odds(14)
        .set("...", spelt([((), public)]), |it, ()| {
            it.public_access(BlockPublicAccess::acls_only()).public_read(true)
        })
        .set("...", spelt([((), "{ enforceSSL: true, minimumTLSVersion: 1.2 }")]), |it, ()| {
            it.enforce_tls(true).minimum_tls(TlsVersion::V1_2)
        })
        .set("removalPolicy", removal(), Bucket::removal_policy)
        .set("transferAcceleration", flag(), Bucket::transfer_acceleration)
        .set("objectLockDefaultRetention", locked, |it, days| {
            it.lock_objects(LockMode::Governance, days)
        })
        .set("eventBridgeEnabled", flag(), Bucket::event_bridge)
        .odds(30)
        .set("bucketKeyEnabled", flag(), Bucket::bucket_key)
        .set("publicReadAccess", flag(), Bucket::public_read)
        .add("aws_s3.Bucket");
    case.output(
        &bucket,
        &[
            DOMAINS,
            &[
                ("bucketWebsiteUrl", BucketRef::website_url),
                ("bucketWebsiteDomainName", BucketRef::website_domain_name),
            ],
        ]
        .concat(),
    );
    bucket
}

const DOMAINS: &[super::case::Attribute<BucketRef>] = &[
    ("bucketName", BucketRef::name),
    ("bucketDomainName", BucketRef::domain_name),
    ("bucketRegionalDomainName", BucketRef::regional_domain_name),
];

pub fn existing_bucket(case: &Case) -> Both<BucketRef> {
    let names = plain(["old", "Old_One"]).or_wrong(plain(["arn:aws:s3:::old", "_old"]));
    let arns = plain(["arn:aws:s3:::old"]).or_wrong(plain(["old", "arn:aws:s3:::o"]));
    let start = match case.below(2) {
        0 => case.text(names).map(Bucket::existing).within("bucketName: $"),
        _ => case.text(arns).map(Bucket::existing_arn).within("bucketArn: $"),
    };
    let bucket = case.describe(start.rust).with(start.js);
    let bucket = bucket.link("encryptionKey", |it, key| it.encryption_key(key));
    let bucket = bucket.import("aws_s3.Bucket.fromBucketAttributes");
    case.output(&bucket, DOMAINS);
    if Expr::as_literal(&bucket.rust.region()).is_some() {
        case.output(&bucket, &[("bucketWebsiteUrl", BucketRef::website_url)]);
    }
    bucket
}

pub fn bucket_grant(case: &Case) {
    case.grant::<BucketRef>(&[
        ("grantRead($)", |bucket, to| bucket.grant_read(to)),
        ("grantWrite($)", |bucket, to| bucket.grant_write(to)),
        ("grantReadWrite($)", |bucket, to| bucket.grant_read_write(to)),
        ("grantPut($)", |bucket, to| bucket.grant_put(to)),
        ("grantPutAcl($)", |bucket, to| bucket.grant_put_acl(to)),
        ("grantDelete($)", |bucket, to| bucket.grant_delete(to)),
        ("grantRead($, 'in/*')", |bucket, to| bucket.matching("in/*").grant_read(to)),
        ("grantPut($, 'out/*')", |bucket, to| bucket.matching("out/*").grant_put(to)),
    ]);
}

pub fn bucket_statement(case: &Case) {
    case.resource_statement("s3:GetObject", BucketRef::add_to_resource_policy);
}

pub fn notification(case: &Case) {
    let bucket = case.some::<BucketRef>();
    for _ in 0..=case.below(2) {
        let events = [
            (Event::ObjectCreated, "OBJECT_CREATED"),
            (Event::ObjectDeleted, "OBJECT_REMOVED_DELETE"),
        ];
        let Both { rust: event, js: name } = case.draw(members("aws_s3.EventType", events));
        let start = match case.below(3) {
            0 => case
                .some::<FunctionRef>()
                .map(|to| Notification::new(event, &to))
                .within("LambdaDestination($)"),
            1 => case
                .some::<QueueRef>()
                .map(|to| Notification::new(event, &to))
                .within("SqsDestination($)"),
            _ => case
                .some::<TopicRef>()
                .map(|to| Notification::new(event, &to))
                .within("SnsDestination($)"),
        };
        let filtered = case
            .describe(start.rust)
            .odds(2)
            .set("prefix", || case.text(plain(["in/"])), Notification::prefix)
            .set("suffix", plain([".jpg"]), Notification::suffix)
            .done();
        bucket.rust.notify(filtered.rust);
        let filter = if filtered.js.contains(':') { filtered.js.as_str() } else { "" };
        case.write(format!(
            "{}.addEventNotification({name}, new aws_s3_notifications.{}, {filter})",
            bucket.js, start.js
        ));
    }
}
