//! The metrics of a table.

use super::TableRef;
use crate::author::arn_field;
use crate::cloudwatch::{Metric, Statistic};
use crate::properties::named_values;

named_values! {
    /// A kind of request, by which some of a table's metrics are split.
    pub enum Operation {
        /// `GetItem`.
        GetItem = "GetItem",
        /// `BatchGetItem`.
        BatchGetItem = "BatchGetItem",
        /// `Scan`.
        Scan = "Scan",
        /// `Query`.
        Query = "Query",
        /// `GetRecords`.
        GetRecords = "GetRecords",
        /// `PutItem`.
        PutItem = "PutItem",
        /// `DeleteItem`.
        DeleteItem = "DeleteItem",
        /// `UpdateItem`.
        UpdateItem = "UpdateItem",
        /// `BatchWriteItem`.
        BatchWriteItem = "BatchWriteItem",
        /// `TransactWriteItems`.
        TransactWriteItems = "TransactWriteItems",
        /// `TransactGetItems`.
        TransactGetItems = "TransactGetItems",
        /// `ExecuteTransaction`.
        ExecuteTransaction = "ExecuteTransaction",
        /// `BatchExecuteStatement`.
        BatchExecuteStatement = "BatchExecuteStatement",
        /// `ExecuteStatement`.
        ExecuteStatement = "ExecuteStatement",
    }
}

/// Metrics.
impl TableRef {
    /// Its metric of this name, as the average over five minutes.
    pub fn metric(&self, name: &str) -> Metric {
        let metric = Metric::new("AWS/DynamoDB", name).dimension("TableName", self.name());
        if !self.is_global {
            return metric.attach_to(self);
        }
        // A replica or an existing table has its region in its ARN.
        let own = self.child("Resource").map(|table| table.resource().attr("Arn").to_string());
        let is_own = own == Some(self.arn.to_string());
        let region = if is_own { self.region() } else { arn_field(self, &self.arn, 3) };
        metric.account(self.account()).region(region)
    }

    crate::metrics::metrics! {
        @methods
        /// How many writes fail their condition.
        metric_conditional_check_failed_requests: "ConditionalCheckFailedRequests", Sum;
        /// How much read capacity is used.
        metric_consumed_read_capacity_units: "ConsumedReadCapacityUnits", Sum;
        /// How much write capacity is used.
        metric_consumed_write_capacity_units: "ConsumedWriteCapacityUnits", Sum;
        /// How many requests are malformed, to all the tables of the account and region.
        metric_user_errors: "UserErrors", Sum, |metric| metric.dimensions::<&str, &str>([]);
    }

    /// How long requests of one kind take on average, in milliseconds.
    pub fn metric_successful_request_latency(&self, operation: Operation) -> Metric {
        self.metric("SuccessfulRequestLatency").dimension("Operation", operation)
    }

    /// How many requests of one kind are throttled.
    pub fn metric_throttled_requests_for_operation(&self, operation: Operation) -> Metric {
        self.count("ThrottledRequests", operation)
    }

    /// How many requests of these kinds are throttled. An alarm can watch up to ten kinds.
    pub fn metric_throttled_requests_for_operations(&self, operations: &[Operation]) -> Metric {
        self.total("ThrottledRequests", operations)
            .label("Sum of throttled requests across all operations")
    }

    /// How many requests of these kinds fail inside DynamoDB. An alarm can watch up to ten kinds.
    pub fn metric_system_errors_for_operations(&self, operations: &[Operation]) -> Metric {
        self.total("SystemErrors", operations).label("Sum of errors across all operations")
    }

    fn count(&self, name: &str, operation: Operation) -> Metric {
        self.metric(name).dimension("Operation", operation).statistic(Statistic::Sum)
    }

    fn total(&self, name: &str, operations: &[Operation]) -> Metric {
        if operations.is_empty() {
            self.error(format!("the sum of {name} needs at least one operation"));
        }
        let variables: Vec<_> =
            operations.iter().map(|it| format!("{it:?}").to_lowercase()).collect();
        let counts = operations.iter().map(|operation| self.count(name, *operation));
        Metric::math(variables.join(" + "), variables.iter().zip(counts))
    }
}
