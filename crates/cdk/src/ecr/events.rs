//! Rules for the events of a repository.

use super::RepositoryRef;
use crate::events::{Pattern, Rule, RuleRef};

/// Events.
impl RepositoryRef {
    /// Adds an EventBridge rule for whatever happens to its images, such as a push. Give the rule
    /// its targets, and perhaps a pattern that narrows it.
    #[track_caller]
    pub fn on_event(&self, id: &str, rule: Rule) -> RuleRef {
        let own = Pattern::new().source(["aws.ecr"]).detail("repository-name", [self.name()]);
        self.add(id, rule.pattern(own))
    }

    /// Like [`on_event`](Self::on_event), for the end of each scan of an image.
    #[track_caller]
    pub fn on_image_scan_completed(&self, id: &str, rule: Rule) -> RuleRef {
        let scans = Pattern::new().source(["aws.ecr"]).detail_type(["ECR Image Scan"]);
        let scans = scans.detail("repository-name", [self.name()]);
        self.add(id, rule.pattern(scans.detail("scan-status", ["COMPLETE"])))
    }
}
