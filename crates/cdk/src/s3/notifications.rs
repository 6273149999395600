//! Event notifications.
//!
//! They are set by a custom resource. As a property of the bucket they would make a cycle: S3
//! checks that the destination allows the bucket, and the destination's policy needs the bucket's ARN.

use std::cell::{Cell, OnceCell, RefCell};
use std::fmt::Debug;
use std::rc::Rc;

use super::BucketRef;
use crate::author::setters;
use crate::iam::{Policy, Principal, Role, RoleRef, Statement};
use crate::lambda::{FunctionRef, Permission};
use crate::properties::{named_values, unless_empty};
use crate::sns::TopicRef;
use crate::sqs::QueueRef;
use crate::{Construct, Expr, Json, Resource, ResourceRef, Scope, cfn, json};

const SERVICE: &str = "s3.amazonaws.com";
const ALWAYS_SHARED: &str = "@aws-cdk/aws-s3:keepNotificationInImportedBucket";
const OPEN_TOPIC_KEYS: &str = "@aws-cdk/s3-notifications:addS3TrustKeyPolicyForSnsSubscriptions";

const FUNCTIONS: &str = "LambdaFunctionConfigurations";
const QUEUES: &str = "QueueConfigurations";
const TOPICS: &str = "TopicConfigurations";

named_values! {
    /// Something that happens in a bucket.
    pub enum Event {
        /// An object was written in any way.
        ObjectCreated = "s3:ObjectCreated:*",
        /// An object was written by `PutObject`.
        ObjectCreatedByPut = "s3:ObjectCreated:Put",
        /// An object was written by a form's `POST`.
        ObjectCreatedByPost = "s3:ObjectCreated:Post",
        /// An object was written by `CopyObject`.
        ObjectCreatedByCopy = "s3:ObjectCreated:Copy",
        /// A multipart upload was completed.
        ObjectCreatedByMultipartUpload = "s3:ObjectCreated:CompleteMultipartUpload",
        /// An object was deleted, or hidden by a delete marker.
        ObjectRemoved = "s3:ObjectRemoved:*",
        /// An object or a version was deleted for good.
        ObjectDeleted = "s3:ObjectRemoved:Delete",
        /// An object was hidden by a delete marker.
        DeleteMarkerCreated = "s3:ObjectRemoved:DeleteMarkerCreated",
        /// A restore from an archive began, ended or expired.
        ObjectRestore = "s3:ObjectRestore:*",
        /// A restore from an archive ended.
        ObjectRestoreCompleted = "s3:ObjectRestore:Completed",
        /// An object's tags were set or deleted.
        ObjectTagging = "s3:ObjectTagging:*",
        /// An object's ACL was changed.
        ObjectAclPut = "s3:ObjectAcl:Put",
        /// A lifecycle rule deleted an object, or hid it.
        LifecycleExpiration = "s3:LifecycleExpiration:*",
        /// A lifecycle rule moved an object to another storage class.
        LifecycleTransition = "s3:LifecycleTransition",
        /// Intelligent-Tiering archived an object.
        IntelligentTiering = "s3:IntelligentTiering",
        /// Replication failed, was late or is no longer tracked.
        Replication = "s3:Replication:*",
        /// Replication failed.
        ReplicationFailed = "s3:Replication:OperationFailedReplication",
    }
}

/// A destination of bucket notifications. The handles of functions, queues and topics implement it.
pub trait Destination: Debug {
    /// Allows the bucket to send, and says where to.
    fn bind(&self, bucket: &BucketRef) -> Target;
}

/// Where a [`Destination`] wants its notifications.
#[derive(Clone, Debug)]
#[must_use]
pub struct Target {
    list: &'static str,
    arn_key: &'static str,
    arn: Expr<String>,
    after: Option<Scope>,
}

impl Target {
    /// The function with this ARN.
    pub fn function(arn: impl Into<Expr<String>>) -> Self {
        Self { list: FUNCTIONS, arn_key: "LambdaFunctionArn", arn: arn.into(), after: None }
    }

    /// The queue with this ARN.
    pub fn queue(arn: impl Into<Expr<String>>) -> Self {
        Self { list: QUEUES, arn_key: "QueueArn", arn: arn.into(), after: None }
    }

    /// The topic with this ARN.
    pub fn topic(arn: impl Into<Expr<String>>) -> Self {
        Self { list: TOPICS, arn_key: "TopicArn", arn: arn.into(), after: None }
    }

    setters! {
        /// Makes the notification depend on this construct, since S3 tests its permission as soon
        /// as the notification is set.
        after: Handle<Scope>;
    }
}

impl Destination for FunctionRef {
    fn bind(&self, bucket: &BucketRef) -> Target {
        let id = format!("AllowBucketNotificationsTo{}", self.unique_id());
        if bucket.child(&id).is_none() {
            let permission = Permission::service(SERVICE).source_account(bucket.account());
            self.add_permission_in(bucket, &id, permission.source_arn(bucket.arn()));
        }
        Target { after: bucket.child(&id), ..Target::function(self.arn()) }
    }
}

fn s3_for(bucket: &BucketRef) -> Principal {
    Principal::service(SERVICE).when("ArnLike", "aws:SourceArn", bucket.arn())
}

impl Destination for QueueRef {
    fn bind(&self, bucket: &BucketRef) -> Target {
        if self.is_fifo() {
            bucket.error(format!("S3 cannot notify a FIFO queue, such as {}", self.path()));
        }
        self.grant_send(s3_for(bucket));
        if let Some(key) = self.encryption_key() {
            key.grant(Principal::service(SERVICE), &["kms:GenerateDataKey*", "kms:Decrypt"]);
        }
        Target::queue(self.arn()).after(self)
    }
}

impl Destination for TopicRef {
    fn bind(&self, bucket: &BucketRef) -> Target {
        self.grant(s3_for(bucket), &["sns:Publish"]);
        match self.encryption_key() {
            Some(key) if bucket.flag(OPEN_TOPIC_KEYS) => {
                key.grant(Principal::service(SERVICE), &["kms:GenerateDataKey", "kms:Decrypt"]);
            }
            Some(_) => bucket.warn(format!(
                "S3 may not use the key of {} until `{OPEN_TOPIC_KEYS}` is set",
                self.path()
            )),
            None => {}
        }
        Target::topic(self.arn()).after(self)
    }
}

/// An event notification: an event and its destination. Pass it to [`BucketRef::notify`].
///
/// ```
/// use kumiki_cdk::s3::{Bucket, Event, Notification};
/// use kumiki_cdk::{assertions::Template, prelude::*, sqs::Queue};
///
/// let stack = App::new().add("Main", Stack::new());
/// let photos = stack.add("Photos", Bucket::new());
/// let jobs = stack.add("Jobs", Queue::new());
/// photos.notify(Notification::new(Event::ObjectCreated, &jobs).prefix("in/").suffix(".jpg"));
///
/// Template::of(&stack).has_count("Custom::S3BucketNotifications", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a notification does nothing until it is given to `BucketRef::notify`"]
pub struct Notification {
    event: Event,
    destination: Rc<dyn Destination>,
    prefix: Option<Expr<String>>,
    suffix: Option<Expr<String>>,
}

impl Notification {
    /// Notifies this destination of each such event.
    pub fn new(event: Event, destination: &(impl Destination + Clone + 'static)) -> Self {
        Self { event, destination: Rc::new(destination.clone()), prefix: None, suffix: None }
    }

    setters! {
        /// Limits it to the keys that start with this.
        prefix: Into<Expr<String>>;
        /// Limits it to the keys that end with this.
        suffix: Into<Expr<String>>;
    }
}

/// What a bucket has been asked to send.
#[derive(Debug, Default)]
pub(super) struct Notifications {
    resource: OnceCell<ResourceRef>,
    /// Each with the name of its list.
    entries: RefCell<Vec<(&'static str, Json)>>,
    event_bridge: Cell<bool>,
}

impl Notifications {
    /// In the form of S3's API, which the handler passes on.
    fn configuration(&self) -> Json {
        let entries = self.entries.borrow();
        let list = |name| {
            unless_empty(entries.iter().filter(|(list, _)| *list == name).map(|(_, it)| it.clone()))
        };
        json!({
            "EventBridgeConfiguration": self.event_bridge.get().then(|| json!({})),
            FUNCTIONS: list(FUNCTIONS),
            QUEUES: list(QUEUES),
            TOPICS: list(TOPICS),
        })
    }
}

/// Notifications. A bucket outside the app keeps those that others have given it.
impl BucketRef {
    /// Adds a notification, and allows the bucket to send it.
    pub fn notify(&self, notification: Notification) {
        let resource = self.notifications_resource();
        let Target { list, arn_key, arn, after } = notification.destination.bind(self);
        after.inspect(|needed| resource.depends_on(needed));
        let rules = [("suffix", notification.suffix), ("prefix", notification.prefix)];
        let rules = rules.into_iter().filter_map(|(name, value)| {
            let value = value.filter(|value| value.as_literal() != Some(""))?;
            Some(json!({ "Name": name, "Value": value }))
        });
        let entry = json!({
            "Events": [Expr::<String>::from(notification.event)],
            "Filter": unless_empty(rules).map(|rules| json!({ "Key": { "FilterRules": rules } })),
            arn_key: arn,
        });
        self.notifications.entries.borrow_mut().push((list, entry));
    }

    /// Sends all its events to the account's default event bus.
    pub fn notify_event_bridge(&self) {
        self.notifications_resource();
        self.notifications.event_bridge.set(true);
    }

    fn notifications_resource(&self) -> &ResourceRef {
        self.notifications.resource.get_or_init(|| {
            let holder = self.part_group("Notifications");
            // The id is aws-cdk-lib's, since a custom resource cannot move to another function.
            let id = "BucketNotificationsHandler050a0587b7544547bf325f094a3db834";
            let (role, function_arn) = self.singleton(id, || Handler);
            let is_managed = self.own.is_some() && !self.flag(ALWAYS_SHARED);
            let reading = (!is_managed).then_some("s3:GetBucketNotification");
            let actions = ["s3:PutBucketNotification"].into_iter().chain(reading);
            let statements = actions.map(|action| Statement::allow([action]).on(self.arn()));
            let policy = holder.part("HandlerPolicy", Policy::new(statements).role(&role));

            let all = self.notifications.clone();
            let configuration = self.computed::<Json, _>(move || all.configuration());
            let resource = Resource::new("Custom::S3BucketNotifications")
                .property("ServiceToken", function_arn)
                .property("BucketName", self.name())
                .property("NotificationConfiguration", configuration)
                .property("Managed", is_managed)
                .property("SkipDestinationValidation", false);
            let resource = holder.part("Resource", resource);
            resource.depends_on(&policy);
            // S3 refuses two changes at once, and the bucket policy may be added at any time.
            let (later, policy_path) = (resource.clone(), format!("{}/Policy", self.path()));
            self.aspect(move |node| {
                if node.path() == policy_path {
                    later.depends_on(node);
                }
            });
            resource
        })
    }
}

/// The function that serves every bucket of a stack.
struct Handler;

impl Construct for Handler {
    type Ref = (RoleRef, Expr<String>);

    fn build(self, scope: &Scope) -> Self::Ref {
        let role = Role::new(Principal::service("lambda.amazonaws.com"))
            .aws_managed_policy("service-role/AWSLambdaBasicExecutionRole");
        let role = scope.part("Role", role);
        // Inline code is one file, so the module takes the place of its import.
        let source = include_str!("handlers/notifications.py").replace(
            "from respond import ATTEMPTS, Json, serve",
            include_str!("handlers/respond.py"),
        );
        let about = r#"AWS CloudFormation handler for "Custom::S3BucketNotifications" resources"#;
        let code = cfn::lambda::function::Code::new().zip_file(source);
        let function = cfn::lambda::Function::new(code, role.arn())
            .description(format!("{about} (@aws-cdk/aws-s3)"))
            .handler("index.handler")
            .runtime("python3.13")
            .timeout(300);
        let function = scope.part("Resource", function);
        function.depends_on(&role);
        (role, function.attr_arn())
    }
}
