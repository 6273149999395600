use kumiki_cdk::certificatemanager::Certificate;
use kumiki_cdk::route53::{
    ARecord, AaaaRecord, CaaRecord, CaaTag, CnameRecord, DsRecord, HostedZone, MxRecord, NsRecord,
    RecordSet, RecordType, Routing, SrvRecord, TxtRecord,
};
use kumiki_cdk::{lookup, prelude::*, s3::Bucket};

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new().env(super::env()));
    stack.tag("team", "web");
    let zone = stack.add("Zone", HostedZone::public("example.org").caa_amazon(true));
    zone.add_delegation(&stack.add("Dev", HostedZone::public("dev.example.org")));
    let vpc = stack.lookup(lookup::vpc().default_vpc(true));
    let inner = stack.add("Inner", HostedZone::private("corp.internal", &vpc));
    let found = stack.add("Found", HostedZone::lookup("example.com"));
    let names = Certificate::new("example.org")
        .alternative_name("*.example.org")
        .alternative_name("example.com");
    stack.add("Certificate", names.validate_in(&zone).validate_domain_in("example.com", &found));

    let pages = stack.add("Pages", Bucket::new());
    let apex = stack.add("Apex", ARecord::alias(&zone, &pages));
    stack.add("Www", ARecord::alias(&zone, &apex).name("www").routing(Routing::Weighted(10)));
    stack.add("Six", AaaaRecord::new(&inner, ["2001:db8::1"]).name("db"));
    stack.add("Docs", CnameRecord::new(&found, pages.domain_name()).name("docs"));
    stack.add(
        "Proof",
        TxtRecord::new(&zone, [format!("bucket=\"{}\"", pages.name()), "k".repeat(300)]),
    );
    stack.add("Mail", MxRecord::new(&zone, [(10, "mail.example.org")]));
    stack.add("Chat", SrvRecord::new(&zone, [(1, 5, 5269, "chat.example.org")]).name("_xmpp._tcp"));
    stack.add("Report", CaaRecord::new(&found, [(0, CaaTag::Iodef, "mailto:ops@example.com")]));
    stack.add("Lab", NsRecord::new(&zone, ["ns.example.net."]).name("lab"));
    stack.add("LabKey", DsRecord::new(&zone, ["12345 13 2 abcdef"]).name("lab"));
    stack.add("Back", RecordSet::new(&inner, RecordType::Ptr, ["db.corp.internal"]).name("1"));
}
