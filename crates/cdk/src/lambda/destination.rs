//! Where the results of asynchronous calls go.

use std::fmt::Debug;
use std::rc::Rc;
use std::time::Duration;

use super::handle::Kind;
use super::{AliasRef, FunctionRef, VersionRef};
use crate::author::{Validate, setters};
use crate::cfn::lambda::{EventInvokeConfig, event_invoke_config as shape};
use crate::sns::TopicRef;
use crate::sqs::QueueRef;
use crate::{Expr, Scope};

/// A destination for the records of asynchronous invocations: a queue, a topic, a bus or a
/// function.
pub trait Destination: Debug {
    /// Lets `function` send to it, and returns its ARN.
    fn bind(&self, function: &FunctionRef) -> Expr<String>;
}

macro_rules! destinations {
    ($($handle:ident $grant:ident,)*) => {$(
        impl Destination for $handle {
            fn bind(&self, function: &FunctionRef) -> Expr<String> {
                self.$grant(function);
                self.arn()
            }
        }
    )*};
}

destinations! {
    AliasRef grant_invoke,
    FunctionRef grant_invoke,
    QueueRef grant_send,
    TopicRef grant_publish,
    VersionRef grant_invoke,
}

/// The settings for asynchronous invocations, such as those by S3 and SNS. Pass it to
/// [`FunctionRef::configure_async_invoke`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct AsyncInvoke {
    on_failure: Option<Rc<dyn Destination>>,
    on_success: Option<Rc<dyn Destination>>,
    max_event_age: Option<Duration>,
    retry_attempts: Option<u32>,
}

impl AsyncInvoke {
    /// Lambda's defaults.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// How long an event may wait: from a minute to six hours, the default.
        max_event_age: Duration;
        /// How many times a failed invocation is retried; twice by default, and at most.
        retry_attempts: u32;
    }

    /// The destination for invocations that fail after all retries.
    pub fn on_failure(self, destination: &(impl Destination + Clone + 'static)) -> Self {
        Self { on_failure: Some(Rc::new(destination.clone())), ..self }
    }

    /// The destination for invocations that succeed.
    pub fn on_success(self, destination: &(impl Destination + Clone + 'static)) -> Self {
        Self { on_success: Some(Rc::new(destination.clone())), ..self }
    }

    fn add_to(self, scope: &Scope, function: &FunctionRef, qualifier: Expr<String>) {
        let on_failure = self.on_failure.map(|to| shape::OnFailure::new(to.bind(function)));
        let on_success = self.on_success.map(|to| shape::OnSuccess::new(to.bind(function)));
        let has_destination = on_failure.is_some() || on_success.is_some();
        let destinations =
            shape::DestinationConfig::new().on_failure(on_failure).on_success(on_success);
        let age = self.max_event_age.map(|age| scope.seconds("the event age", age, 60..=21_600));
        let retries = self.retry_attempts.map(|count| scope.within("the retries", count, 0..=2));
        let config = EventInvokeConfig::new(function.name(), qualifier)
            .destination_config(has_destination.then_some(destinations))
            .maximum_event_age_in_seconds(age)
            .maximum_retry_attempts(retries);
        scope.part("Resource", config);
    }
}

/// Asynchronous invocations.
impl FunctionRef {
    /// Configures its asynchronous invocations. Call this only once.
    #[track_caller]
    pub fn configure_async_invoke(&self, settings: AsyncInvoke) {
        let qualifier = match &self.kind {
            Kind::Version(_, qualifier) | Kind::Alias { qualifier, .. } => qualifier.clone(),
            Kind::Own(_) | Kind::Existing => "$LATEST".into(),
        };
        settings.add_to(&self.group("EventInvokeConfig"), self.unqualified(), qualifier);
    }
}
