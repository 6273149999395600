//! CloudFormation's pseudo parameters.
//!
//! Prefer [`Scope::account`](crate::Scope::account) and its like, which give a literal where the
//! stack has one.

use crate::{Expr, Json};

fn named<T>(name: &str) -> Expr<T> {
    Expr::new(Json::call("Ref", Json::text(name)))
}

/// `AWS::AccountId`.
pub fn account_id() -> Expr<String> {
    named("AWS::AccountId")
}

/// `AWS::Region`.
pub fn region() -> Expr<String> {
    named("AWS::Region")
}

/// `AWS::Partition`.
pub fn partition() -> Expr<String> {
    named("AWS::Partition")
}

/// `AWS::StackName`.
pub fn stack_name() -> Expr<String> {
    named("AWS::StackName")
}

/// `AWS::StackId`.
pub fn stack_id() -> Expr<String> {
    named("AWS::StackId")
}

/// `AWS::URLSuffix`.
pub fn url_suffix() -> Expr<String> {
    named("AWS::URLSuffix")
}

/// `AWS::NotificationARNs`.
pub fn notification_arns() -> Expr<Vec<String>> {
    named("AWS::NotificationARNs")
}

/// `AWS::NoValue`: as a branch of [`choose`](crate::ConditionRef::choose), leaves a property out.
pub fn no_value<T>() -> Expr<T> {
    named("AWS::NoValue")
}
