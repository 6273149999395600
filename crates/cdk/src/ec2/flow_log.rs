//! Records of the traffic in a VPC.

use std::time::Duration;

use super::{Network, SubnetRef};
use crate::author::{handles, setters};
use crate::cfn::ec2 as cfn;
use crate::iam::{Principal, Role, RoleRef, Statement};
use crate::logs::{LogGroup, LogGroupRef};
use crate::properties::named_values;
use crate::s3::{Bucket, BucketRef};
use crate::{Construct, Expr, Json, ResourceRef, Scope, json};

const BUCKET_POLICY: &str = "@aws-cdk/aws-s3:createDefaultLoggingPolicy";

named_values! {
    /// The traffic that a flow log records.
    pub enum Traffic {
        /// All of it.
        All = "ALL",
        /// What was let through.
        Accepted = "ACCEPT",
        /// What was refused.
        Rejected = "REJECT",
    }
}

/// Where in S3 a flow log is written, and in what form.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct FlowLogFiles {
    bucket: Option<BucketRef>,
    prefix: Option<String>,
    parquet: Option<bool>,
    hive_partitions: Option<bool>,
    hourly_partitions: Option<bool>,
}

impl FlowLogFiles {
    /// Text files, a folder for each day, in a new bucket.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// The bucket.
        bucket: Handle<BucketRef>;
        /// What the keys begin with.
        prefix: Into<String>;
        /// Whether the files are Parquet.
        parquet: bool;
        /// Whether folders are named as Hive and Athena expect.
        hive_partitions: bool;
        /// Whether each hour has a folder.
        hourly_partitions: bool;
    }

    fn allow_delivery(&self, scope: &Scope, bucket: &BucketRef) {
        let account = scope.account();
        let prefix = self.prefix.as_deref().unwrap_or_default();
        let slash = if prefix.is_empty() || prefix.ends_with('/') { "" } else { "/" };
        let label = if self.hive_partitions == Some(true) { "aws-account-id=" } else { "" };
        let write = Statement::allow(["s3:PutObject"])
            .on(bucket.objects_arn(&format!("{prefix}{slash}AWSLogs/{label}{account}/*")))
            .when("StringEquals", "s3:x-amz-acl", "bucket-owner-full-control");
        let list = Statement::allow(["s3:GetBucketAcl", "s3:ListBucket"]).on(bucket.arn());
        for statement in [write, list] {
            bucket.add_to_resource_policy(
                statement
                    .by(Principal::service("delivery.logs.amazonaws.com"))
                    .when("StringEquals", "aws:SourceAccount", &account)
                    .when("ArnLike", "aws:SourceArn", scope.arn_of("logs", "*")),
            );
        }
    }

    /// The keys are spelt as aws-cdk-lib spells them, since any change replaces the flow log.
    fn options(&self) -> Option<Json> {
        let all = [self.parquet, self.hourly_partitions, self.hive_partitions];
        all.contains(&Some(true)).then(|| {
            json!({
                "fileFormat": if self.parquet == Some(true) { "parquet" } else { "plain-text" },
                "perHourPartition": self.hourly_partitions == Some(true),
                "hiveCompatiblePartitions": self.hive_partitions == Some(true),
            })
        })
    }

    fn add_log(&self, scope: &Scope, log: cfn::FlowLog) -> FlowLogRef {
        let bucket = self.bucket.clone().unwrap_or_else(|| scope.part("Bucket", Bucket::new()));
        if scope.flag(BUCKET_POLICY) {
            self.allow_delivery(scope, &bucket);
        }
        let prefix = self.prefix.as_deref().filter(|prefix| !prefix.is_empty());
        let place = prefix.map_or_else(|| bucket.arn(), |prefix| bucket.objects_arn(prefix));
        let log = FlowLogRef::add(scope, log.log_destination_type("s3").log_destination(place));
        if let Some(options) = self.options() {
            log.resource.set_property("DestinationOptions", options);
            log.resource.skip_specification_checks();
        }
        // EC2 would write a policy of its own, and refill a bucket that is being emptied.
        let before = ["Policy", "AutoDeleteObjectsCustomResource"].map(|id| bucket.child(id));
        before.iter().flatten().for_each(|part| log.resource.depends_on(part));
        FlowLogRef { bucket: Some(bucket), ..log }
    }
}

/// A flow log. By default it records all traffic in a new log group, through a new role.
///
/// ```
/// use kumiki_cdk::ec2::{FlowLog, FlowLogFiles, Traffic, Vpc};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let vpc = stack.add("Vpc", Vpc::new());
/// vpc.add("Refused", FlowLog::of_vpc(&vpc).traffic(Traffic::Rejected));
/// vpc.add("Archive", FlowLog::of_vpc(&vpc).files(FlowLogFiles::new().parquet(true)));
///
/// Template::of(&stack).has_count("AWS::EC2::FlowLog", 2).has_count("AWS::S3::Bucket", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct FlowLog {
    subject: (&'static str, Expr<String>),
    name: Option<Expr<String>>,
    traffic: Option<Traffic>,
    interval: Option<Duration>,
    format: Option<String>,
    log_group: Option<LogGroupRef>,
    role: Option<RoleRef>,
    files: Option<FlowLogFiles>,
    firehose: Option<Expr<String>>,
}

impl FlowLog {
    fn new(subject: (&'static str, Expr<String>)) -> Self {
        let (name, traffic, interval, format, log_group, role, files, firehose) =
            Default::default();
        Self { subject, name, traffic, interval, format, log_group, role, files, firehose }
    }

    /// A flow log of a whole VPC. To get the logical id that aws-cdk-lib's `addFlowLog` gives, add
    /// it to the VPC's handle.
    pub fn of_vpc(vpc: &impl Network) -> Self {
        Self::new(("VPC", vpc.vpc_id()))
    }

    /// The log of one subnet.
    pub fn of_subnet(subnet: &SubnetRef) -> Self {
        Self::new(("Subnet", subnet.id()))
    }

    /// The log of the network interface with this id.
    pub fn of_network_interface(id: impl Into<Expr<String>>) -> Self {
        Self::new(("NetworkInterface", id.into()))
    }

    setters! {
        /// Its `Name` tag; its construct path by default.
        name: Into<Expr<String>>;
        /// What it records.
        traffic: Traffic;
        /// The maximum aggregation interval: one minute, or ten, which is the default.
        interval: Duration;
        /// The fields of a record, such as `${srcaddr} ${dstport} ${action}`.
        format: Into<String>;
        /// The log group that it writes to.
        log_group: Handle<LogGroupRef>;
        /// The role that writes to the log group, which `vpc-flow-logs.amazonaws.com` must assume.
        role: Handle<RoleRef>;
        /// Writes to S3, in place of a log group.
        files: FlowLogFiles;
        /// Writes to the Firehose stream with this ARN, in place of a log group.
        firehose: Into<Expr<String>>;
    }
}

impl Construct for FlowLog {
    type Ref = FlowLogRef;

    fn build(self, scope: &Scope) -> FlowLogRef {
        let uses_logs = self.log_group.is_some() || self.role.is_some();
        if [uses_logs, self.files.is_some(), self.firehose.is_some()]
            .iter()
            .filter(|it| **it)
            .count()
            > 1
        {
            scope.error(
                "a flow log has one destination: `log_group` with `role`, `files` or `firehose`",
            );
        }
        if self.interval.is_some_and(|time| ![60, 600].map(Duration::from_secs).contains(&time)) {
            scope.error("the interval must be one minute or ten");
        }
        scope.tag("Name", self.name.unwrap_or_else(|| scope.path().into()));
        let (kind, id) = self.subject;
        let log = cfn::FlowLog::new(id, kind)
            .log_format(self.format)
            .max_aggregation_interval(self.interval.map(|time| time.as_secs()))
            .traffic_type(self.traffic.unwrap_or(Traffic::All));
        if let Some(files) = self.files {
            return files.add_log(scope, log);
        }
        if let Some(arn) = self.firehose {
            let log = log.log_destination_type("kinesis-data-firehose").log_destination(arn);
            return FlowLogRef::add(scope, log);
        }
        let writer = || Role::new(Principal::service("vpc-flow-logs.amazonaws.com"));
        let role = self.role.unwrap_or_else(|| scope.part("IAMRole", writer()));
        let group = self.log_group.unwrap_or_else(|| scope.part("LogGroup", LogGroup::new()));
        let actions = ["logs:CreateLogStream", "logs:PutLogEvents", "logs:DescribeLogStreams"];
        role.add_to_policy(Statement::allow(actions).on(group.arn()));
        let log =
            log.deliver_logs_permission_arn(role.arn()).log_destination_type("cloud-watch-logs");
        let log = FlowLogRef::add(scope, log.log_group_name(group.name()));
        FlowLogRef { log_group: Some(group), ..log }
    }
}

/// A handle to a flow log.
#[derive(Clone, Debug)]
pub struct FlowLogRef {
    scope: Scope,
    resource: ResourceRef,
    log_group: Option<LogGroupRef>,
    bucket: Option<BucketRef>,
}

handles!(FlowLogRef);

impl FlowLogRef {
    fn add(scope: &Scope, log: cfn::FlowLog) -> Self {
        let resource = scope.part("FlowLog", log).resource();
        Self { scope: scope.clone(), resource, log_group: None, bucket: None }
    }

    /// Its id.
    pub fn id(&self) -> Expr<String> {
        self.resource.reference()
    }

    /// Its resource, for overrides.
    pub fn resource(&self) -> ResourceRef {
        self.resource.clone()
    }

    /// The log group that it writes to, if any.
    pub fn log_group(&self) -> Option<&LogGroupRef> {
        self.log_group.as_ref()
    }

    /// The bucket that it writes to, if any.
    pub fn bucket(&self) -> Option<&BucketRef> {
        self.bucket.as_ref()
    }
}
