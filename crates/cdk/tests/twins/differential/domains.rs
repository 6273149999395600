//! Entries for Route 53 and Certificate Manager.

use kumiki_cdk::certificatemanager::{Certificate, CertificateRef, KeyAlgorithm};
use kumiki_cdk::route53::{ARecord, Continent, HostedZone, HostedZoneRef, Routing, TxtRecord};
use kumiki_cdk::s3::BucketRef;

use super::case::Case;
use super::choices::*;

pub fn zone(case: &Case) -> Both<HostedZoneRef> {
    let name = case.text(plain(["example.com", "example.com."]).or_wrong(plain(["a b.com"])));
    let log_group = plain(["arn:aws:logs:us-east-1:111111111111:log-group:dns"]);
    let zone = case
        .describe(HostedZone::public(name.rust))
        .with(format!("zoneName: {}", name.js))
        .set("comment", plain(["Shop"]), HostedZone::comment)
        .set("addTrailingDot", flag(), HostedZone::trailing_dot)
        .set("caaAmazon", flag(), HostedZone::caa_amazon)
        .set("queryLogsLogGroupArn", log_group, HostedZone::query_log_group)
        .add("aws_route53.PublicHostedZone");
    case.output(&zone, &[("hostedZoneArn", HostedZoneRef::arn)]);
    zone
}

pub fn existing_zone(case: &Case) -> Both<HostedZoneRef> {
    let id = case.text(plain(["Z123"]));
    case.describe(HostedZone::existing(id.rust, "example.com"))
        .with(format!("hostedZoneId: {}, zoneName: 'example.com'", id.js))
        .import("aws_route53.HostedZone.fromHostedZoneAttributes")
}

pub fn zone_grant(case: &Case) {
    case.grant::<HostedZoneRef>(&[("grantDelegation($)", |zone, to| zone.grant_delegation(to))]);
}

fn routing() -> Choices<Routing> {
    let place = |call: &str| format!("{{ geoLocation: aws_route53.GeoLocation.{call} }}");
    spelt([
        (Routing::Weighted(0), "{ weight: 0 }".into()),
        (Routing::Latency("eu-west-1".into()), "{ region: 'eu-west-1' }".into()),
        (Routing::Continent(Continent::Oceania), place("continent('OC')")),
        (Routing::Country("DE".into()), place("country('DE')")),
        (Routing::Country("*".into()), place("default()")),
        (Routing::UsState("WA".into()), place("subdivision('WA')")),
        (Routing::Primary, "{ failover: 'PRIMARY' }".into()),
        (Routing::Secondary, "{ failover: 'SECONDARY' }".into()),
        (Routing::MultiValue, "{ multiValueAnswer: true }".into()),
    ])
    .or_wrong(spelt([(Routing::Country("de".into()), place("country('de')"))]))
}

pub fn address_record(case: &Case) {
    let zone = case.some::<HostedZoneRef>();
    let record = if case.one_in(3) {
        let (bucket, evaluates) = (case.some::<BucketRef>(), case.draw(flag()));
        let alias = ARecord::alias(&zone.rust, &bucket.rust).evaluate_target_health(evaluates.rust);
        case.describe(alias).with(format!(
            "target: aws_route53.RecordTarget.fromAlias(new aws_route53_targets.BucketWebsiteTarget(\
             {}, {{ evaluateTargetHealth: {} }}))",
            bucket.js, evaluates.js
        ))
    } else {
        case.describe(ARecord::new(&zone.rust, ["192.0.2.1"]))
            .with("target: aws_route53.RecordTarget.fromValues('192.0.2.1')")
            .set("ttl", seconds([0, 60]), ARecord::ttl)
    };
    let names = plain(["www", "www.example.com", "www.example.com.", "*.a", "notexample.com"]);
    record
        .with(format!("zone: {}", zone.js))
        .set("comment", plain(["Web"]), ARecord::comment)
        .set("healthCheck", spelt([("h-1", "{ healthCheckId: 'h-1' }")]), ARecord::health_check)
        .odds(8)
        .set("setIdentifier", plain(["blue"]), ARecord::set_identifier)
        .odds(2)
        .set("recordName", || case.text(names), ARecord::name)
        .set("...", routing(), ARecord::routing)
        .add("aws_route53.ARecord");
}

pub fn text_record(case: &Case) {
    let zone = case.some::<HostedZoneRef>();
    let text = case.draw(plain(["v=spf1 -all".to_owned(), "a\"b\\c".to_owned(), "k".repeat(511)]));
    case.describe(TxtRecord::new(&zone.rust, [text.rust]))
        .with(format!("zone: {}, values: [{}]", zone.js, text.js))
        .add("aws_route53.TxtRecord");
}

pub fn certificate(case: &Case) -> Both<CertificateRef> {
    let domains = plain(["example.com".to_owned(), "*.example.com".to_owned()]);
    let domain = case.draw(domains.or_wrong(plain([format!("{}.example.com", "a".repeat(60))])));
    let new = Certificate::new(domain.rust);
    let validated = match case.below(3) {
        0 => both(new.validate_by_dns(), "fromDns()"),
        1 => both(new.validate_by_email("example.com"), "fromEmail()"),
        _ => case.some::<HostedZoneRef>().map(|zone| new.validate_in(&zone)).within("fromDns($)"),
    };
    let others = ["example.com", "*.example.com", "shop.example.com"];
    let others = spelt(others.map(|name| (name, format!("['{name}']"))));
    let algorithm = spelt([(KeyAlgorithm::EcSecp384r1, "{ name: 'EC_secp384r1' }")]);
    case.describe(validated.rust)
        .with(format!("domainName: {}", domain.js))
        .with(format!("validation: aws_certificatemanager.CertificateValidation.{}", validated.js))
        .set("certificateName", plain(["Shop"]), Certificate::name)
        .set("keyAlgorithm", algorithm, Certificate::key_algorithm)
        .set("allowExport", flag(), Certificate::allow_export)
        .set("transparencyLoggingEnabled", flag(), Certificate::transparency_logging)
        .odds(2)
        .set("subjectAlternativeNames", others, Certificate::alternative_name)
        .add("aws_certificatemanager.Certificate")
}

pub fn existing_certificate(case: &Case) -> Both<CertificateRef> {
    let region = if case.one_in(4) { "eu-west-2" } else { "us-east-1" };
    let arn = format!("arn:aws:acm:{region}:111111111111:certificate/1234");
    let js = format!("aws_certificatemanager.Certificate.fromCertificateArn($, '{arn}')");
    case.add(Certificate::existing(arn), &js)
}
