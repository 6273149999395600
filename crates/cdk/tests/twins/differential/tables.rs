//! Entries for DynamoDB.

use kumiki_cdk::dynamodb::*;
use kumiki_cdk::kms::KeyRef;

use super::case::Case;
use super::choices::*;

const ID: &str = "partitionKey: { name: 'id', type: 'S' }";
const CAPS: &str = "{ maxReadRequestUnits: 40, maxWriteRequestUnits: 20 }";
const SCALED: &str = "aws_dynamodb.Capacity.autoscaled({ minCapacity: 2, maxCapacity: 9, targetUtilizationPercent: 50 })";

fn scaled() -> Capacity {
    Capacity::autoscaled(2, 9).target_percent(50)
}

fn sort_key() -> Choices<Key> {
    let sound = [
        (Key::number("at"), "{ name: 'at', type: 'N' }"),
        (Key::binary("hash"), "{ name: 'hash', type: 'B' }"),
    ];
    spelt(sound).or_wrong(spelt([(Key::number("id"), "{ name: 'id', type: 'N' }")]))
}

fn projection() -> Choices<Projection> {
    spelt([
        (Projection::KeysOnly, "{ projectionType: 'KEYS_ONLY' }"),
        (
            Projection::include(["a", "b"]),
            "{ projectionType: 'INCLUDE', nonKeyAttributes: ['a', 'b'] }",
        ),
    ])
}

fn stream() -> Choices<StreamView> {
    members(
        "aws_dynamodb.StreamViewType",
        [(StreamView::KeysOnly, "KEYS_ONLY"), (StreamView::NewImage, "NEW_IMAGE")],
    )
}

fn class() -> Choices<TableClass> {
    spelt([(TableClass::InfrequentAccess, "'STANDARD_INFREQUENT_ACCESS'")])
}

/// `billing` is a setting that suits the table's mode.
fn index(case: &Case, billing: Both<fn(Index) -> Index>) -> Both<Index> {
    case.describe(Index::new("by-owner", Key::string("owner")))
        .with("indexName: 'by-owner', partitionKey: { name: 'owner', type: 'S' }")
        .set("sortKey", sort_key(), Index::sort_key)
        .set("...", projection(), Index::projection)
        .set("...", || billing, |index, set| set(index))
        .done()
}

fn local_index(case: &Case) -> Both<LocalIndex> {
    let name = case.draw(plain(["by-size"]).or_wrong(plain(["by-owner"])));
    case.describe(LocalIndex::new(name.rust, Key::number("size")))
        .with(format!("indexName: {}, sortKey: {{ name: 'size', type: 'N' }}", name.js))
        .set("...", projection(), LocalIndex::projection)
        .done()
}

/// The settings that the two kinds of table, and aws-cdk-lib's two, spell alike.
macro_rules! shared {
    ($case:ident, $kind:ident, $draft:expr) => {{
        let recovery = || {
            let days = $case.draw(plain([1, 35]).or_wrong(plain([36])));
            days.within("{ pointInTimeRecoveryEnabled: true, recoveryPeriodInDays: $ }")
        };
        let insights = || $case.draw(flag()).within("{ enabled: $ }");
        $draft
            .with(ID)
            .set("tableName", || $case.text(plain(["orders"])), $kind::name)
            .set("timeToLiveAttribute", plain(["expires"]), $kind::time_to_live)
            .set("deletionProtection", flag(), $kind::deletion_protection)
            .set("tableClass", class(), $kind::class)
            .set("contributorInsightsSpecification", insights, $kind::contributor_insights)
            .set("pointInTimeRecoverySpecification", recovery, |it, days| {
                it.point_in_time_recovery(true).recovery_days(days)
            })
            .set("removalPolicy", removal(), $kind::removal_policy)
    }};
}

/// aws-cdk-lib merges the grants on a `Table` only if they come from one `grants` object.
fn share_grants(case: &Case, table: &Both<TableRef>) {
    case.write(format!("Object.defineProperty({0}, 'grants', {{ value: {0}.grants }})", table.js));
}

pub fn table(case: &Case) -> Both<TableRef> {
    let kinds = [
        (Encryption::DynamoDb, "DEFAULT"),
        (Encryption::AwsManagedKey, "AWS_MANAGED"),
        (Encryption::OwnKey, "CUSTOMER_MANAGED"),
    ];
    let (is_on_demand, has_locals) = (case.one_in(2), case.one_in(4));
    let mut table = Table::new(Key::string("id"));
    let mut calls = Vec::new();
    if case.one_in(3) {
        let index = match is_on_demand {
            true => index(case, both(|it| it.max_throughput(40, 20), CAPS)),
            false => {
                index(case, both(|it| it.capacity(3, 4), "{ readCapacity: 3, writeCapacity: 4 }"))
            }
        };
        table = table.index(index.rust);
        calls.push(format!("addGlobalSecondaryIndex({})", index.js));
    }
    if has_locals {
        let index = local_index(case);
        table = table.local_index(index.rust);
        calls.push(format!("addLocalSecondaryIndex({})", index.js));
    }
    let table = match is_on_demand {
        true => case.describe(table.on_demand()).with("billingMode: 'PAY_PER_REQUEST'").set(
            "...",
            spelt([((), CAPS)]),
            |it, ()| it.max_throughput(40, 20),
        ),
        false => case.describe(table).set(
            "...",
            spelt([((), "{ readCapacity: 7, writeCapacity: 2 }")]),
            |it, ()| it.capacity(7, 2),
        ),
    };
    let table = match case.below(2) {
        0 => table.link("encryptionKey", Table::encryption_key),
        _ => table.set(
            "encryption",
            members("aws_dynamodb.TableEncryption", kinds),
            Table::encryption,
        ),
    };
    let table = shared!(case, Table, table)
        .odds(2)
        .set("stream", stream(), Table::stream)
        .odds(if has_locals && !case.one_in(10) { 1 } else { 3 })
        .set("sortKey", sort_key(), Table::sort_key)
        .add("aws_dynamodb.Table");
    share_grants(case, &table);
    calls.iter().for_each(|call| case.write(format!("{}.{call}", table.js)));
    table
}

pub fn table_v2(case: &Case) -> Both<TableRef> {
    const KEY: &str = "arn:aws:kms:us-west-2:111111111111:key/1234";
    let is_on_demand = case.one_in(2);
    let billing =
        format!("{{ readCapacity: aws_dynamodb.Capacity.fixed(3), writeCapacity: {SCALED} }}");
    let index = || match is_on_demand {
        true => index(case, both(|it| it.max_throughput(40, 20), CAPS)).within("[$]"),
        false => index(case, both(|it| it.provisioned(Capacity::fixed(3), scaled()), &billing))
            .within("[$]"),
    };
    let table = case.describe(TableV2::new(Key::string("id")));
    let mut table = match is_on_demand {
        true => table.set(
            "billing",
            spelt([((), format!("aws_dynamodb.Billing.onDemand({CAPS})"))]),
            |it, ()| it.max_throughput(40, 20),
        ),
        false => table.always(
            "billing",
            spelt([((), format!("aws_dynamodb.Billing.provisioned({billing})"))]),
            |it, ()| it.provisioned(Capacity::fixed(3), scaled()),
        ),
    };
    let (mut replica, has_region) =
        (Replica::new("us-west-2"), case.stack().rust.region().as_literal().is_some());
    // Both refuse these in a stack that has no region.
    let odds = if has_region { 3 } else { 30 };
    if case.one_in(odds) {
        let form = format!(
            "aws_dynamodb.TableEncryptionV2.customerManagedKey($, {{ 'us-west-2': '{KEY}' }})"
        );
        table = table.always(
            "encryption",
            || case.some::<KeyRef>().within(&form),
            |it, key| it.encryption_key(&key),
        );
        replica = replica.key_arn(KEY);
    } else {
        let kinds = [
            (Encryption::DynamoDb, "dynamoOwnedKey()"),
            (Encryption::AwsManagedKey, "awsManagedKey()"),
        ];
        table = table.set(
            "encryption",
            members("aws_dynamodb.TableEncryptionV2", kinds),
            TableV2::encryption,
        );
    }
    let replica = || {
        case.describe(replica)
            .with("region: 'us-west-2'")
            .set("tableClass", class(), Replica::class)
            .set("deletionProtection", flag(), Replica::deletion_protection)
            .odds(if is_on_demand { 20 } else { 2 })
            .set("readCapacity", spelt([(scaled(), SCALED)]), Replica::read_capacity)
            .done()
            .within("[$]")
    };
    let has_locals = case.one_in(4);
    shared!(case, TableV2, table)
        .set("globalSecondaryIndexes", index, TableV2::index)
        .odds(odds)
        .set("replicas", replica, TableV2::replica)
        .odds(if has_locals { 1 } else { 40 })
        .set("localSecondaryIndexes", || local_index(case).within("[$]"), TableV2::local_index)
        .odds(if has_locals { 1 } else { 3 })
        .set("sortKey", sort_key(), TableV2::sort_key)
        .odds(2)
        .set("dynamoStream", stream(), TableV2::stream)
        .add("aws_dynamodb.TableV2")
}

pub fn existing_table(case: &Case) -> Both<TableRef> {
    let (name, arn) = (
        || case.text(plain(["old"])).within("tableName: $"),
        || case.arn("dynamodb", "table/old").within("tableArn: $"),
    );
    let (start, class) = match case.below(4) {
        0 => (name().map(Table::existing), "Table"),
        1 => (arn().map(Table::existing_arn), "Table"),
        2 => (name().map(TableV2::existing), "TableV2"),
        _ => (arn().map(TableV2::existing_arn), "TableV2"),
    };
    let stream = plain(["arn:aws:dynamodb:us-east-1:111111111111:table/old/stream/1"]);
    let table = case
        .describe(start.rust)
        .with(start.js + ", grantIndexPermissions: true")
        .link("encryptionKey", |it, key| it.encryption_key(key))
        .odds(2)
        .set("tableStreamArn", stream, |it, arn| it.map(move |table| table.with_stream(arn)))
        .import(&format!("aws_dynamodb.{class}.fromTableAttributes"));
    share_grants(case, &table);
    case.output(&table, &[("tableName", TableRef::name)]);
    table
}

pub fn table_grant(case: &Case) {
    case.grant::<TableRef>(&[
        ("grantReadData($)", |table, to| table.grant_read(to)),
        ("grantWriteData($)", |table, to| table.grant_write(to)),
        ("grantReadWriteData($)", |table, to| table.grant_read_write(to)),
        ("grantFullAccess($)", |table, to| table.grant_full_access(to)),
        ("grantStreamRead($)", |table, to| table.grant_stream_read(to)),
    ]);
}

pub fn table_statement(case: &Case) {
    case.resource_statement("dynamodb:GetItem", TableRef::add_to_resource_policy);
}
