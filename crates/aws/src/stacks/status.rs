//! The state of a stack or a resource.

use std::fmt;

/// Such as `UPDATE_IN_PROGRESS`. Kept as text, so that a state newer than this code still reads
/// as busy, failed or neither, and never as a success.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status(String);

impl Status {
    pub fn new(text: &str) -> Self {
        Self(text.to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_busy(&self) -> bool {
        self.0.ends_with("_IN_PROGRESS") && !self.is_in_review()
    }

    pub fn is_failed(&self) -> bool {
        self.0.ends_with("_FAILED")
    }

    pub fn is_rollback(&self) -> bool {
        self.0.contains("ROLLBACK")
    }

    /// Only a change set exists so far.
    pub fn is_in_review(&self) -> bool {
        self.0 == "REVIEW_IN_PROGRESS"
    }

    pub fn is_success(&self) -> bool {
        matches!(self.as_str(), "CREATE_COMPLETE" | "UPDATE_COMPLETE" | "IMPORT_COMPLETE")
    }

    pub fn is_deleted(&self) -> bool {
        self.0 == "DELETE_COMPLETE"
    }

    /// The first creation failed, and the stack can only be deleted.
    pub fn is_failed_creation(&self) -> bool {
        matches!(self.as_str(), "ROLLBACK_COMPLETE" | "ROLLBACK_FAILED")
    }

    /// Whether the stack has resources to update: not so before its first creation has succeeded or
    /// paused, nor once it is deleted.
    pub fn is_established(&self) -> bool {
        !self.is_in_review() && !self.is_failed_creation() && !self.is_deleted()
    }

    /// Stopped after a failure, where a rollback can be started or continued.
    pub fn is_paused(&self) -> bool {
        matches!(self.as_str(), "CREATE_FAILED" | "UPDATE_FAILED") || self.is_stalled_rollback()
    }

    pub fn is_stalled_rollback(&self) -> bool {
        self.0 == "UPDATE_ROLLBACK_FAILED"
    }

    /// Neither an update nor a rollback is accepted.
    pub fn is_stuck(&self) -> bool {
        matches!(self.as_str(), "DELETE_FAILED" | "IMPORT_ROLLBACK_FAILED")
    }

    /// The first event of an operation that a user starts.
    pub fn is_opening(&self) -> bool {
        matches!(
            self.as_str(),
            "CREATE_IN_PROGRESS"
                | "UPDATE_IN_PROGRESS"
                | "DELETE_IN_PROGRESS"
                | "IMPORT_IN_PROGRESS"
        )
    }
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.0)
    }
}
