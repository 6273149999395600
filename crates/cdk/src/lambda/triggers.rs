//! Who and what may call a function.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use super::FunctionRef;
use crate::author::{Validate, setters};
use crate::iam::{Principal, PrincipalKind};
use crate::sqs::QueueRef;
use crate::{Expr, Resource, ResourceRef, json};

const INVOKE: &str = "lambda:InvokeFunction";

/// Leave for a service to call a function. Give it to [`FunctionRef::add_permission`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Permission {
    principal: Expr<String>,
    source_arn: Option<Expr<String>>,
    source_account: Option<Expr<String>>,
}

impl Permission {
    /// For a service, such as `events.amazonaws.com`. Until it is narrowed, the service may call
    /// on behalf of any account.
    pub fn service(name: impl Into<Expr<String>>) -> Self {
        Self { principal: name.into(), source_arn: None, source_account: None }
    }

    setters! {
        /// Only on behalf of this resource.
        source_arn: Into<Expr<String>>;
        /// Only on behalf of this account.
        source_account: Into<Expr<String>>;
    }
}

/// A queue that Lambda polls for a function. Give it to [`FunctionRef::add_event_source`].
#[derive(Clone, Debug)]
#[must_use]
pub struct SqsEventSource {
    queue: QueueRef,
    batch_size: Option<u32>,
    batching_window: Option<Duration>,
    max_concurrency: Option<u32>,
    report_item_failures: Option<bool>,
}

impl SqsEventSource {
    /// The messages of this queue, up to ten to a call.
    pub fn new(queue: &QueueRef) -> Self {
        let (batch_size, batching_window, max_concurrency, report_item_failures) =
            Default::default();
        let queue = queue.clone();
        Self { queue, batch_size, batching_window, max_concurrency, report_item_failures }
    }

    setters! {
        /// The most messages in one call. More than ten need a batching window.
        batch_size: u32;
        /// How long to wait for a batch to fill.
        batching_window: Duration;
        /// How many calls this queue may cause at once.
        max_concurrency: u32;
        /// Whether the function answers with the messages that failed, so that only they return.
        report_item_failures: bool;
    }
}

/// Callers.
impl FunctionRef {
    /// Has Lambda call it with the messages of a queue, which it is allowed to consume.
    #[track_caller]
    pub fn add_event_source(&self, source: SqsEventSource) -> ResourceRef {
        let scope = self.group(format!("SqsEventSource:{}", source.queue.unique_id()));
        let window = source.batching_window.map(|time| scope.seconds("the window", time, 0..=300));
        let largest = if window.is_some_and(|seconds| seconds > 0) { 10_000 } else { 10 };
        let size = source.batch_size.map(|size| scope.within("the batch size", size, 1..=largest));
        let scaling = source.max_concurrency.map(|calls| {
            json!({ "MaximumConcurrency": scope.within("the concurrency", calls, 2..=1_000) })
        });
        let reports = source.report_item_failures == Some(true);
        let properties = json!({
            "BatchSize": size,
            "EventSourceArn": source.queue.arn(),
            "FunctionName": self.name(),
            "FunctionResponseTypes": reports.then_some(["ReportBatchItemFailures"]),
            "MaximumBatchingWindowInSeconds": window,
            "ScalingConfig": scaling,
        });
        source.queue.grant_consume(self);
        scope.part("Resource", Resource::typed("AWS::Lambda::EventSourceMapping", properties))
    }

    /// Adds a permission to the function's own policy, under this id.
    #[track_caller]
    pub fn add_permission(&self, id: impl AsRef<str>, permission: Permission) -> ResourceRef {
        let properties = json!({
            "Action": INVOKE,
            "FunctionName": self.arn(),
            "Principal": permission.principal,
            "SourceAccount": permission.source_account,
            "SourceArn": permission.source_arn,
        });
        self.add(id, Resource::typed("AWS::Lambda::Permission", properties))
    }

    /// Allows calling it. To limit a service to one source, use
    /// [`add_permission`](Self::add_permission).
    #[track_caller]
    pub fn grant_invoke(&self, grantee: impl Into<Principal>) {
        let grantee = grantee.into();
        let versions = format!("{}:*", self.arn());
        if grantee.allow(&[INVOKE], [self.arn(), versions.into()]) {
            return;
        }
        let is_plain = grantee.conditions().next().is_none();
        let (class, principal) = match grantee.kind() {
            PrincipalKind::Service(name) if is_plain => ("ServicePrincipal", name),
            PrincipalKind::Account(id) if is_plain => ("AccountPrincipal", id),
            PrincipalKind::Arn(arn) if is_plain => ("ArnPrincipal", arn),
            _ => {
                return self.error(
                    "a function's policy names one service, account or ARN, without `when`; \
                     for a source, call `add_permission`",
                );
            }
        };
        // The id that aws-cdk-lib gives.
        let text = json!({ "principal": format!("{class}({principal})"), "conditions": {} });
        let id = format!("Invoke{}", BASE64_STANDARD.encode(Sha256::digest(text.to_string())));
        if self.child(&id).is_none() {
            self.add_permission(id, Permission::service(principal));
        }
    }
}
