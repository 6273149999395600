use kumiki_cdk::dynamodb::{Index, Key, StreamView, Table};
use kumiki_cdk::iam::{Principal, Role};
use kumiki_cdk::{kms, logs::LogGroup, prelude::*, s3::Bucket};

pub fn build(app: &App) {
    let data = app.add("Data", Stack::new());
    let key = kms::Key::new().alias("data").description("For data").rotation(true).pending_days(7);
    let key = data.add("Key", key.removal_policy(RemovalPolicy::Destroy));
    let plain = data.add("Plain", Bucket::new());
    let locked = Bucket::new()
        .name("locked")
        .versioned(true)
        .encryption_key(&key)
        .enforce_tls(true)
        .block_public_access(true)
        .expire_after_days(30)
        .removal_policy(RemovalPolicy::Destroy);
    let locked = data.add("Locked", locked);
    let simple = data.add("Simple", Table::new(Key::string("id")));
    let full = Table::new(Key::string("id"))
        .name("full")
        .sort_key(Key::number("at"))
        .on_demand()
        .encryption_key(&key)
        .time_to_live("expires")
        .point_in_time_recovery(true)
        .deletion_protection(true)
        .stream(StreamView::NewImage)
        .removal_policy(RemovalPolicy::Destroy)
        .index(Index::new("by-hash", Key::binary("hash")).sort_key(Key::number("at")));
    let full = data.add("Full", full);
    let by_owner = Index::new("by-owner", Key::string("owner"));
    data.add("Sized", Table::new(Key::string("id")).capacity(10, 2).index(by_owner));
    let audit = LogGroup::new().name("/audit").retention_days(7).encryption_key(&key);
    let audit = data.add("Audit", audit.removal_policy(RemovalPolicy::Destroy));
    data.output("Stream", full.stream_arn().expect("it has a stream"));

    let users = app.add("Users", Stack::new());
    let arns = [plain.arn(), locked.arn(), simple.arn(), full.arn(), key.arn()];
    users.output("Arns", arns.map(|arn| arn.to_string()).join(" "));
    let role = |id| users.add(id, Role::new(Principal::service("ec2.amazonaws.com")));
    let [reader, writer, both] = ["Reader", "Writer", "Both"].map(role);
    for bucket in [&plain, &locked] {
        bucket.grant_read(&reader);
        bucket.grant_write(&writer);
        bucket.grant_read_write(&both);
    }
    for table in [&simple, &full] {
        table.grant_read(&reader);
        table.grant_write(&writer);
        table.grant_read_write(&both);
    }
    key.grant_decrypt(&reader);
    key.grant_encrypt(&writer);
    key.grant_encrypt_decrypt(&both);
    audit.grant_read(&reader);
    audit.grant_write(&writer);

    let partner = Principal::account("222222222222");
    locked.grant_read(&partner);
    simple.grant_write(&partner);
    audit.grant_write(Principal::service("es.amazonaws.com"));
}
