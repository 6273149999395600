//! Entries for SQS and SNS.

use kumiki_cdk::json;
use kumiki_cdk::kms::KeyRef;
use kumiki_cdk::lambda::FunctionRef;
use kumiki_cdk::sns::{self, Subscription, Topic, TopicRef};
use kumiki_cdk::sqs::{self, Queue, QueueRef, RedriveSources};

use super::case::Case;
use super::choices::*;

pub fn queue(case: &Case) -> Both<QueueRef> {
    use sqs::Encryption::{AwsManagedKey, None, OwnKey, Sqs};
    let kinds = [
        (None, "UNENCRYPTED"),
        (Sqs, "SQS_MANAGED"),
        (AwsManagedKey, "KMS_MANAGED"),
        (OwnKey, "KMS"),
    ];
    let dead_letters = || case.some::<QueueRef>().within("{ queue: $, maxReceiveCount: 3 }");
    let sources = || match case.below(3) {
        0 => both(RedriveSources::All, "{}"),
        1 => both(RedriveSources::None, "{ redrivePermission: 'denyAll' }"),
        _ => {
            let source = case.some::<QueueRef>().within("{ sourceQueues: [$] }");
            source.map(|queue| RedriveSources::Only(vec![queue.arn()]))
        }
    };
    let queue = case.describe(Queue::new());
    let queue = match case.below(3) {
        0 => queue.odds(1).link("encryptionMasterKey", Queue::encryption_key).odds(4).set(
            "dataKeyReuse",
            seconds([60]),
            Queue::data_key_reuse,
        ),
        _ => queue.set("encryption", members("aws_sqs.QueueEncryption", kinds), Queue::encryption),
    };
    queue
        .set(
            "visibilityTimeout",
            seconds([0, 43_200]).or_wrong(seconds([43_201])),
            Queue::visibility_timeout,
        )
        .set("retentionPeriod", seconds([60, 86_400]).or_wrong(seconds([59])), Queue::retention)
        .set("deliveryDelay", seconds([0, 900]).or_wrong(seconds([901])), Queue::delay)
        .set("receiveMessageWaitTime", seconds([20]).or_wrong(seconds([21])), Queue::receive_wait)
        .set(
            "maxMessageSizeBytes",
            plain([1_024]).or_wrong(plain([1_023])),
            Queue::max_message_bytes,
        )
        .set("deadLetterQueue", dead_letters, |queue, dead| queue.dead_letter_queue(&dead, 3))
        .set("enforceSSL", flag(), Queue::enforce_tls)
        .set("removalPolicy", removal(), Queue::removal_policy)
        .odds(12)
        .set("redriveAllowPolicy", sources, Queue::redrive_sources)
        .set("queueName", plain(["jobs", "jobs.fifo"]), Queue::name)
        .set("fifo", flag(), Queue::fifo)
        .set("contentBasedDeduplication", plain([true]), Queue::content_based_deduplication)
        .set(
            "deduplicationScope",
            spelt([(sqs::DeduplicationScope::MessageGroup, "'messageGroup'")]),
            Queue::deduplication_scope,
        )
        .set(
            "fifoThroughputLimit",
            spelt([(sqs::ThroughputLimit::PerQueue, "'perQueue'")]),
            Queue::throughput_limit,
        )
        .add("aws_sqs.Queue")
}

pub fn existing_queue(case: &Case) -> Both<QueueRef> {
    let arn = case.arn("sqs", if case.one_in(4) { "old.fifo" } else { "old" });
    let queue = case.describe(Queue::existing(arn.rust)).with(format!("queueArn: {}", arn.js));
    let queue = queue.set(
        "keyArn",
        || case.existing_key(),
        |queue, key: KeyRef| queue.encryption_key(&key),
    );
    let queue = queue.import("aws_sqs.Queue.fromQueueAttributes");
    case.output(&queue, &[("queueUrl", QueueRef::url), ("queueName", QueueRef::name)]);
    queue
}

pub fn queue_grant(case: &Case) {
    case.grant::<QueueRef>(&[
        ("grantSendMessages($)", |queue, to| queue.grant_send(to)),
        ("grantConsumeMessages($)", |queue, to| queue.grant_consume(to)),
        ("grantPurge($)", |queue, to| queue.grant_purge(to)),
        ("grant($, 'sqs:TagQueue')", |queue, to| queue.grant(to, &["sqs:TagQueue"])),
    ]);
}

pub fn queue_statement(case: &Case) {
    case.resource_statement("sqs:SendMessage", QueueRef::add_to_resource_policy);
}

pub fn topic(case: &Case) -> Both<TopicRef> {
    let topic = case.describe(Topic::new());
    let topic = if case.one_in(4) {
        topic.always("fifo", plain([true]), Topic::fifo).odds(2)
    } else {
        topic.odds(60)
    };
    topic
        .set("contentBasedDeduplication", flag(), Topic::content_based_deduplication)
        .set(
            "messageRetentionPeriodInDays",
            plain([1, 365]).or_wrong(plain([366])),
            Topic::archive_days,
        )
        .set(
            "fifoThroughputScope",
            spelt([(sns::ThroughputScope::MessageGroup, "'MessageGroup'")]),
            Topic::throughput_scope,
        )
        .odds(4)
        .set("topicName", || case.text(plain(["news"])), Topic::name)
        .set(
            "displayName",
            plain(["News".to_owned()]).or_wrong(plain(["n".repeat(101)])),
            Topic::display_name,
        )
        .set(
            "signatureVersion",
            spelt([(sns::SignatureVersion::Sha256, "'2'")]),
            Topic::signature_version,
        )
        .set("tracingConfig", spelt([(sns::Tracing::Active, "'Active'")]), Topic::tracing)
        .set("enforceSSL", flag(), Topic::enforce_tls)
        .link("masterKey", Topic::encryption_key)
        .add("aws_sns.Topic")
}

pub fn existing_topic(case: &Case) -> Both<TopicRef> {
    let arn = case.arn("sns", "old");
    let topic = case.describe(Topic::existing(arn.rust)).with(format!("topicArn: {}", arn.js));
    let topic = topic.set(
        "keyArn",
        || case.existing_key(),
        |topic, key: KeyRef| topic.encryption_key(&key),
    );
    let topic = topic.import("aws_sns.Topic.fromTopicAttributes");
    case.output(&topic, &[("topicName", TopicRef::name)]);
    topic
}

pub fn topic_grant(case: &Case) {
    case.grant::<TopicRef>(&[
        ("grantPublish($)", |topic, to| topic.grant_publish(to)),
        ("grantSubscribe($)", |topic, to| topic.grant_subscribe(to)),
    ]);
}

pub fn topic_statement(case: &Case) {
    case.resource_statement("sns:Publish", TopicRef::add_to_resource_policy);
}

pub fn subscription(case: &Case) {
    let topic = case.some::<TopicRef>();
    let address = |text| case.text(plain([text])).map(|text| text.to_string());
    let kind = case.below(7);
    let (start, class) = match kind {
        0..3 => (case.some().map(|queue| Subscription::queue(&queue)), "Sqs"),
        3 => (address("https://example.com/hook").map(Subscription::https), "Url"),
        4 => {
            (case.some::<FunctionRef>().map(|function| Subscription::function(&function)), "Lambda")
        }
        5 => (address("ops@example.com").map(Subscription::email), "Email"),
        _ => (address("+15555550100").map(Subscription::sms), "Sms"),
    };
    let colors = "new aws_sns.SubscriptionFilter(['red', 'blue'])";
    let on_body = format!(
        "{{ item: aws_sns.FilterOrPolicy.policy({{ color: aws_sns.FilterOrPolicy.filter({colors}) }}) }}"
    );
    let mut draft = case.describe(start.rust).with("protocol: 'https'");
    draft = match case.below(2) {
        0 => draft.set(
            "filterPolicy",
            spelt([(json!({ "color": ["red", "blue"] }), format!("{{ color: {colors} }}"))]),
            Subscription::filter,
        ),
        _ => draft.set(
            "filterPolicyWithMessageBody",
            spelt([(json!({ "item": { "color": ["red", "blue"] } }), on_body)]),
            Subscription::body_filter,
        ),
    };
    // aws-cdk-lib's other classes do not have these properties.
    if kind <= 3 {
        draft = draft.set("rawMessageDelivery", flag(), Subscription::raw);
    }
    if kind == 0 {
        draft = draft.odds(2).link("deadLetterQueue", Subscription::dead_letter_queue);
    }
    let settings = draft.done();
    topic.rust.subscribe(settings.rust);
    let subscription =
        format!("new aws_sns_subscriptions.{class}Subscription({}, {})", start.js, settings.js);
    case.write(format!("{}.addSubscription({subscription})", topic.js));
}
