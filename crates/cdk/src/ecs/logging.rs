//! Where the output of a container goes.

use indexmap::IndexMap;

use super::{Secret, TaskDefinitionRef};
use crate::author::{arn_field, setters};
use crate::cfn::ecs::task_definition as shape;
use crate::iam::Principal;
use crate::logs::{LogGroup, LogGroupRef, Retention};
use crate::properties::{named_values, unless_empty};
use crate::{Expr, Scope};

named_values! {
    /// A Docker log driver, for a destination other than CloudWatch Logs.
    pub enum LogDriver {
        /// A Fluentd collector.
        Fluentd = "fluentd",
        /// A Graylog endpoint.
        Gelf = "gelf",
        /// The instance's journal.
        Journald = "journald",
        /// Files on the instance.
        JsonFile = "json-file",
        /// Splunk's HTTP event collector.
        Splunk = "splunk",
        /// A syslog server.
        Syslog = "syslog",
    }
}

/// The log configuration of a container. A [`CloudWatchLogging`] converts into one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Logging {
    destination: Option<Destination>,
    options: IndexMap<String, Expr<String>>,
    secrets: IndexMap<String, Secret>,
}

#[derive(Clone, Debug)]
enum Destination {
    CloudWatch(Box<CloudWatchLogging>),
    Driver(LogDriver),
}

impl Logging {
    /// Logs to CloudWatch Logs, in streams with this prefix.
    pub fn cloudwatch(stream_prefix: impl Into<Expr<String>>) -> CloudWatchLogging {
        CloudWatchLogging { stream_prefix: stream_prefix.into().given(), ..Default::default() }
    }

    /// To another driver, which [`option`](Self::option) sets up.
    pub fn driver(driver: LogDriver) -> Self {
        Self { destination: Some(Destination::Driver(driver)), ..Self::none() }
    }

    /// Names no driver, for a pattern that would otherwise make a log group.
    pub fn none() -> Self {
        Self { destination: None, options: IndexMap::new(), secrets: IndexMap::new() }
    }

    /// Sets an option of the driver, by Docker's name for it.
    pub fn option(mut self, name: impl Into<String>, value: impl Into<Expr<String>>) -> Self {
        self.options.extend(value.into().given().map(|value| (name.into(), value)));
        self
    }

    /// Sets an option of the driver from a secret.
    pub fn secret_option(mut self, name: impl Into<String>, secret: impl Into<Secret>) -> Self {
        self.secrets.insert(name.into(), secret.into());
        self
    }

    pub(super) fn bind(
        self,
        scope: &Scope,
        task: &TaskDefinitionRef,
    ) -> Option<shape::LogConfiguration> {
        let (driver, mut options) = match self.destination {
            Some(Destination::CloudWatch(logging)) => ("awslogs".into(), logging.bind(scope, task)),
            Some(Destination::Driver(driver)) => {
                if task.is_fargate() && driver != LogDriver::Splunk {
                    scope.error(format!("Fargate does not have the log driver {driver:?}"));
                }
                (Expr::<String>::from(driver), Vec::new())
            }
            None => {
                if !self.options.is_empty() || !self.secrets.is_empty() {
                    scope.error("`Logging::none` takes no options");
                }
                return None;
            }
        };
        options.extend(self.options);
        let secrets = self.secrets.iter().map(|(name, it)| shape::Secret::new(name, it.bind(task)));
        let configuration = shape::LogConfiguration::new(driver).options(options);
        Some(configuration.secret_options(unless_empty(secrets)))
    }
}

/// The settings of [`Logging::cloudwatch`]. Unless it is given a log group it makes one, which
/// keeps events forever and is retained when it is removed from the stack.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct CloudWatchLogging {
    stream_prefix: Option<Expr<String>>,
    log_group: Option<LogGroupRef>,
    retention: Option<Retention>,
    datetime_format: Option<Expr<String>>,
    multiline_pattern: Option<Expr<String>>,
    blocking: Option<bool>,
    buffer_mib: Option<u32>,
}

impl CloudWatchLogging {
    setters! {
        /// The group to write to.
        log_group: Handle<LogGroupRef>;
        /// How long the group that it makes keeps events.
        retention: Retention;
        /// Starts a new event at each line that starts with a time in this `strftime` format.
        datetime_format: Into<Expr<String>>;
        /// Starts a new event at each line that matches this regular expression.
        multiline_pattern: Into<Expr<String>>;
        /// Whether the container waits while its output cannot be delivered.
        blocking: bool;
        /// How much output is kept meanwhile. This needs `blocking(false)`.
        buffer_mib: u32;
    }

    fn bind(self, scope: &Scope, task: &TaskDefinitionRef) -> Vec<(String, Expr<String>)> {
        if self.log_group.is_some() && self.retention.is_some() {
            scope.error("set the retention on the log group that you give");
        }
        if self.buffer_mib.is_some() && self.blocking != Some(false) {
            scope.error("`buffer_mib` needs `blocking(false)`");
        }
        let retention = self.retention.unwrap_or(Retention::Forever);
        let own = || scope.part("LogGroup", LogGroup::new().retention(retention));
        let group = self.log_group.unwrap_or_else(own);
        let actions = ["logs:CreateLogStream", "logs:PutLogEvents"];
        Principal::from(&task.execution_role()).allow(&actions, [group.arn()]);

        // Only the ARN of an existing group is spelt out, and only that can be in another region.
        let arn = group.arn().to_string();
        let region = arn.strip_suffix(":*").map(|arn| arn_field(scope, &arn.into(), 3));
        let mode = |is_blocking| if is_blocking { "blocking" } else { "non-blocking" }.into();
        let bytes = |mib| format!("{}b", u64::from(mib) << 20).into();
        let options = [
            ("awslogs-group", Some(group.name())),
            ("awslogs-stream-prefix", self.stream_prefix),
            ("awslogs-region", Some(region.unwrap_or_else(|| group.region()))),
            ("awslogs-datetime-format", self.datetime_format),
            ("awslogs-multiline-pattern", self.multiline_pattern),
            ("mode", self.blocking.map(mode)),
            ("max-buffer-size", self.buffer_mib.map(bytes)),
        ];
        options.into_iter().filter_map(|(name, value)| Some((name.into(), value?))).collect()
    }
}

impl From<CloudWatchLogging> for Logging {
    fn from(logging: CloudWatchLogging) -> Self {
        Self { destination: Some(Destination::CloudWatch(logging.into())), ..Self::none() }
    }
}
