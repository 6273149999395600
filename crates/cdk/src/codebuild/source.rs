//! Where a build gets its code, and which pushes start one.

use crate::author::setters;
use crate::cfn::codebuild::project::{
    self, BuildStatusConfig, GitSubmodulesConfig, ProjectTriggers, WebhookFilter,
};
use crate::iam::Principal;
use crate::properties::{named_values, unless_empty};
use crate::s3::BucketRef;
use crate::{Expr, Scope};

/// The code that a project builds.
#[derive(Clone, Debug)]
#[must_use]
pub struct Source {
    kind: &'static str,
    location: Expr<String>,
    /// The bucket, narrowed to the object, or the ARN of the CodeCommit repository.
    bucket: Option<BucketRef>,
    repository: Option<Expr<String>>,
    version: Option<Expr<String>>,
    clone_depth: Option<u32>,
    submodules: Option<bool>,
    webhook: Option<bool>,
    report_status: Option<bool>,
    status_context: Option<Expr<String>>,
    filters: Vec<FilterGroup>,
}

impl Source {
    fn new(kind: &'static str, location: impl Into<Expr<String>>) -> Self {
        let (bucket, repository, version, clone_depth, submodules) = Default::default();
        let (webhook, report_status, status_context, filters) = Default::default();
        Self {
            kind,
            location: location.into(),
            bucket,
            repository,
            version,
            clone_depth,
            submodules,
            webhook,
            report_status,
            status_context,
            filters,
        }
    }

    /// The zip file or the folder at this path in a bucket.
    pub fn s3(bucket: &BucketRef, path: impl Into<Expr<String>>) -> Self {
        let path = path.into();
        let source = Self::new("S3", format!("{}/{path}", bucket.name()));
        Self { bucket: Some(bucket.matching(path)), ..source }
    }

    /// A repository in CodeCommit.
    #[cfg(feature = "codecommit")]
    pub fn code_commit(repository: &crate::codecommit::RepositoryRef) -> Self {
        let source = Self::new("CODECOMMIT", repository.https_url());
        Self { repository: Some(repository.arn()), ..source }
    }

    /// A repository on GitHub. CodeBuild must have the account's credentials for it already.
    pub fn github(owner: &str, repository: &str) -> Self {
        Self::new("GITHUB", format!("https://github.com/{owner}/{repository}.git"))
    }

    /// A repository on a GitHub Enterprise Server, by the URL to clone it.
    pub fn github_enterprise(url: impl Into<Expr<String>>) -> Self {
        Self::new("GITHUB_ENTERPRISE", url)
    }

    /// A repository on Bitbucket.
    pub fn bitbucket(owner: &str, repository: &str) -> Self {
        Self::new("BITBUCKET", format!("https://bitbucket.org/{owner}/{repository}.git"))
    }

    setters! {
        /// The branch, tag or commit, or the version of an object.
        version: Into<Expr<String>>;
        /// How many commits of history are fetched; all by default.
        clone_depth: u32;
        /// Whether Git's submodules are fetched.
        submodules: bool;
        /// Whether a webhook starts a build when the code changes on GitHub or Bitbucket.
        webhook: bool;
        /// Whether each build's status is reported to the source provider; true by default.
        report_status: bool;
        /// The name under which the source provider shows that status.
        status_context: Into<Expr<String>>;
    }

    /// Has a webhook start builds for the events that match this group, or another that was added.
    pub fn filter(mut self, group: FilterGroup) -> Self {
        self.filters.push(group);
        self
    }

    pub(super) fn is_git(&self) -> bool {
        self.bucket.is_none()
    }

    /// Gives the source, its version and its triggers.
    pub(super) fn bind(
        self,
        scope: &Scope,
        role: &Principal,
    ) -> (project::Source, Option<Expr<String>>, Option<ProjectTriggers>) {
        let is_hosted = self.is_git() && self.repository.is_none();
        let webhook = self.webhook.or((!self.filters.is_empty()).then_some(true));
        if !self.is_git() && (self.clone_depth.is_some() || self.submodules.is_some()) {
            scope.error("a source in S3 has no `clone_depth` or `submodules`");
        }
        if !is_hosted && (webhook.or(self.report_status).is_some() || self.status_context.is_some())
        {
            scope.error("only a source on GitHub or Bitbucket has webhooks and build statuses");
        }
        if webhook == Some(false) && !self.filters.is_empty() {
            scope.error("a source with `webhook(false)` cannot have a `filter`");
        }
        self.bucket.inspect(|bucket| bucket.grant_read(role));
        self.repository.map(|arn| role.allow(&["codecommit:GitPull"], [arn]));
        let groups = self.filters.into_iter().map(|group| group.bind(scope, self.kind));
        let groups = unless_empty(groups);
        let source = project::Source::new(self.kind)
            .build_status_config(self.status_context.map(|it| BuildStatusConfig::new().context(it)))
            .git_clone_depth(self.clone_depth)
            .git_submodules_config(self.submodules.filter(|on| *on).map(GitSubmodulesConfig::new))
            .location(self.location)
            .report_build_status(is_hosted.then(|| self.report_status.unwrap_or(true)));
        let triggers = webhook.map(|on| ProjectTriggers::new().webhook(on).filter_groups(groups));
        (source, self.version, triggers)
    }
}

named_values! {
    /// What can start a build by a webhook.
    pub enum WebhookEvent {
        /// A push.
        Push = "PUSH",
        /// A pull request is opened.
        PullRequestCreated = "PULL_REQUEST_CREATED",
        /// A pull request gets new commits.
        PullRequestUpdated = "PULL_REQUEST_UPDATED",
        /// A pull request is closed.
        PullRequestClosed = "PULL_REQUEST_CLOSED",
        /// A pull request is merged.
        PullRequestMerged = "PULL_REQUEST_MERGED",
        /// A pull request is opened again, on GitHub.
        PullRequestReopened = "PULL_REQUEST_REOPENED",
        /// A release is published.
        Released = "RELEASED",
        /// A pre-release is published.
        Prereleased = "PRERELEASED",
        /// A job of GitHub Actions waits for a runner.
        WorkflowJobQueued = "WORKFLOW_JOB_QUEUED",
    }
}

/// Conditions that a webhook's event must all meet. Each pattern is a regular expression.
#[derive(Clone, Debug)]
#[must_use]
pub struct FilterGroup {
    events: Vec<WebhookEvent>,
    /// Each a type, a pattern, and whether a match excludes the event.
    conditions: Vec<(&'static str, String, bool)>,
}

macro_rules! conditions {
    ($($what:literal $is:ident $is_not:ident $kind:literal $prefix:literal;)*) => {$(
        #[doc = concat!("The ", $what, " must match.")]
        pub fn $is(mut self, pattern: &str) -> Self {
            self.conditions.push(($kind, format!("{}{pattern}", $prefix), false));
            self
        }

        #[doc = concat!("The ", $what, " must not match.")]
        pub fn $is_not(mut self, pattern: &str) -> Self {
            self.conditions.push(($kind, format!("{}{pattern}", $prefix), true));
            self
        }
    )*};
}

impl FilterGroup {
    /// Any of these events.
    pub fn on(events: impl IntoIterator<Item = WebhookEvent>) -> Self {
        Self { events: events.into_iter().collect(), conditions: Vec::new() }
    }

    conditions! {
        "branch" branch not_branch "HEAD_REF" "refs/heads/";
        "tag" tag not_tag "HEAD_REF" "refs/tags/";
        "branch that a pull request is to merge into" base_branch not_base_branch "BASE_REF" "refs/heads/";
        "path of a changed file" file_path not_file_path "FILE_PATH" "";
        "commit's message" commit_message not_commit_message "COMMIT_MESSAGE" "";
        "id of the account that caused the event" actor not_actor "ACTOR_ACCOUNT_ID" "";
    }

    fn bind(self, scope: &Scope, host: &str) -> Vec<WebhookFilter> {
        let has = |event| self.events.contains(&event);
        if self.events.is_empty() {
            scope.error("a webhook's filter needs at least one event");
        }
        if has(WebhookEvent::Push) && self.conditions.iter().any(|(kind, ..)| *kind == "BASE_REF") {
            scope.error("a push has no base branch; give pull requests a filter of their own");
        }
        if has(WebhookEvent::PullRequestReopened) && host == "BITBUCKET" {
            scope.error("Bitbucket has no event `PullRequestReopened`");
        }
        let events = self.events.iter().map(|event| Expr::<String>::from(*event).to_string());
        let events = WebhookFilter::new(Vec::from_iter(events).join(", "), "EVENT");
        let conditions = self.conditions.into_iter().map(|(kind, pattern, excludes)| {
            WebhookFilter::new(pattern, kind).exclude_matched_pattern(excludes.then_some(true))
        });
        [events].into_iter().chain(conditions).collect()
    }
}
