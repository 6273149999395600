//! The actions of a pipeline's first stage.

use super::action::{Binding, Settings, actions};
use super::reach::{Access, Store, is_far};
use super::{Artifact, GitFilter};
use crate::author::setters;
use crate::cfn::codepipeline::pipeline::{GitConfiguration, PipelineTriggerDeclaration};
use crate::cfn::codepipeline::webhook::{WebhookAuthConfiguration, WebhookFilterRule};
use crate::events::{Pattern, Rule, RuleRef};
use crate::iam::Statement;
use crate::properties::unless_empty;
use crate::s3::BucketRef;
use crate::{Expr, Json, Scope, SecretValue, cfn, json};

const CLONE: &str = "CODEBUILD_CLONE_REF";
const MAX_FILTERS: usize = 3;

/// How a pipeline learns that its source has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SourceTrigger {
    /// It does not, so executions are started manually.
    None,
    /// It polls the source.
    Poll,
    /// It is notified, by an EventBridge rule or by GitHub's webhook.
    Events,
}

/// A repository on GitHub, GitLab or Bitbucket, through a connection of CodeConnections.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConnectionSource {
    settings: Settings,
    connection: Expr<String>,
    repository: String,
    branch: Option<Expr<String>>,
    full_clone: Option<bool>,
    start_on_push: Option<bool>,
    pushes: Vec<GitFilter>,
    pull_requests: Vec<GitFilter>,
}

impl ConnectionSource {
    /// Fetches a repository, such as `acme/shop`, through the connection with this ARN.
    pub fn new(connection: impl Into<Expr<String>>, repository: &str, output: &Artifact) -> Self {
        let settings = Settings::source("CodeStarSourceConnection", output);
        let (connection, repository) = (connection.into(), repository.to_owned());
        let (branch, full_clone, start_on_push, pushes, pull_requests) = Default::default();
        Self {
            settings,
            connection,
            repository,
            branch,
            full_clone,
            start_on_push,
            pushes,
            pull_requests,
        }
    }

    setters! {
        /// The branch; `master` by default.
        branch: Into<Expr<String>>;
        /// Whether builds clone the repository, with its history. Only they can then read the output.
        full_clone: bool;
        /// Whether a push to the branch starts the pipeline; true by default.
        start_on_push: bool;
    }

    /// Starts the pipeline only on pushes that match this filter. Call it up to three times to
    /// accept any of several filters.
    pub fn on_push(mut self, filter: GitFilter) -> Self {
        self.pushes.push(filter);
        self
    }

    /// Starts the pipeline when a pull request that matches is opened, updated or closed.
    pub fn on_pull_request(mut self, filter: GitFilter) -> Self {
        self.pull_requests.push(filter);
        self
    }

    fn bind(self, action: &Binding) -> Json {
        let Binding { scope, pipeline, .. } = action;
        check_repository(scope, &self.repository);
        let usage = Statement::allow(["codestar-connections:UseConnection"]).on(&self.connection);
        action.role.principal.add_to_policy(usage.clone());
        action.store.grant(action.role, Access::ReadWrite);
        action.store.grant(action.role, Access::PutAcl);
        let is_cloned = self.full_clone == Some(true);
        self.settings.outputs[0].to_clone.replace(is_cloned.then_some(usage));

        let most = self.pushes.len().max(self.pull_requests.len());
        if most > MAX_FILTERS {
            scope.error(format!("it can have {MAX_FILTERS} filters of each kind"));
        }
        if most > 0 {
            pipeline.to_change().inspect(|own| own.require_v2(pipeline, "a Git filter"));
            let pulls = self.pull_requests.into_iter().map(|it| it.for_pull_requests(scope));
            let filters = GitConfiguration::new(action.name)
                .pull_request(unless_empty(pulls))
                .push(unless_empty(self.pushes.into_iter().map(|it| it.for_pushes(scope))));
            let trigger = PipelineTriggerDeclaration::new(&self.settings.provider);
            pipeline.append("Triggers", trigger.git_configuration(filters));
        }
        json!({
            "ConnectionArn": self.connection,
            "FullRepositoryId": self.repository,
            "BranchName": self.branch.unwrap_or_else(|| "master".into()),
            "OutputArtifactFormat": is_cloned.then_some(CLONE),
            "DetectChanges": self.start_on_push,
        })
    }
}

fn check_repository(action: &Scope, repository: &str) {
    if !repository.contains('/') || repository.split('/').any(str::is_empty) {
        action.error(format!("the repository {repository:?} must be like `owner/name`"));
    }
}

/// A repository on GitHub, by a personal access token. AWS recommends a [`ConnectionSource`].
#[derive(Clone, Debug)]
#[must_use]
pub struct GitHubSource {
    settings: Settings,
    repository: String,
    token: SecretValue,
    branch: Option<Expr<String>>,
    trigger: Option<SourceTrigger>,
}

impl GitHubSource {
    /// Fetches a repository, such as `acme/shop`, with this token.
    pub fn new(token: SecretValue, repository: &str, output: &Artifact) -> Self {
        let settings = Settings { owner: "ThirdParty", ..Settings::source("GitHub", output) };
        Self { settings, repository: repository.into(), token, branch: None, trigger: None }
    }

    setters! {
        /// The branch; `master` by default.
        branch: Into<Expr<String>>;
        /// What starts the pipeline; a webhook by default.
        trigger: SourceTrigger;
    }

    fn bind(self, action: &Binding) -> Json {
        check_repository(action.scope, &self.repository);
        let (owner, name) = self.repository.split_once('/').unwrap_or_default();
        let token = self.token.unsafe_unwrap();
        if self.trigger.is_none_or(|trigger| trigger == SourceTrigger::Events) {
            let webhook = cfn::codepipeline::Webhook::named()
                .authentication("GITHUB_HMAC")
                .authentication_configuration(WebhookAuthConfiguration::new().secret_token(&token))
                .filters([WebhookFilterRule::new("$.ref").match_equals("refs/heads/{Branch}")])
                .register_with_third_party(true)
                .target_action(action.name)
                .target_pipeline(action.pipeline.name())
                .target_pipeline_version(1);
            action.scope.part("WebhookResource", webhook);
        }
        json!({
            "Owner": owner,
            "Repo": name,
            "Branch": self.branch.unwrap_or_else(|| "master".into()),
            "OAuthToken": token,
            "PollForSourceChanges": self.trigger == Some(SourceTrigger::Poll),
        })
    }
}

/// Adds a rule that starts the pipeline. `id` gives its id from the pipeline's and a number, which
/// rises until the id is free.
fn start_on_events(
    action: &Binding,
    source: &Scope,
    id: impl Fn(&str, usize) -> String,
) -> RuleRef {
    let pipeline = action.pipeline;
    if is_far(source, pipeline) {
        action.scope.error("events of another account cannot start the pipeline; poll for changes");
    }
    // In the pipeline's stack, so that the source's need not refer to it.
    let holder = if source.stack().node() == pipeline.stack().node() { source } else { pipeline };
    let own = pipeline.unique_id();
    let mut ids = (0..=holder.children().len()).map(|number| id(&own, number));
    let id = ids.find(|id| holder.child(id).is_none()).unwrap_or_else(|| id(&own, 0));
    holder.part(id, Rule::new().target(pipeline))
}

/// A zip file in a versioned bucket.
#[derive(Clone, Debug)]
#[must_use]
pub struct S3Source {
    settings: Settings,
    bucket: BucketRef,
    key: Expr<String>,
    trigger: Option<SourceTrigger>,
}

impl S3Source {
    /// Fetches the object with this key.
    pub fn new(bucket: &BucketRef, key: impl Into<Expr<String>>, output: &Artifact) -> Self {
        let settings = Settings::source("S3", output).on(bucket, &bucket.arn());
        Self { settings, bucket: bucket.clone(), key: key.into(), trigger: None }
    }

    setters! {
        /// What starts the pipeline; polling by default. Events need a CloudTrail trail that logs
        /// writes to the bucket.
        trigger: SourceTrigger;
    }

    fn bind(self, action: &Binding) -> Json {
        let Self { bucket, key, trigger, .. } = self;
        if key.as_literal() == Some("") {
            action.scope.error("the key of its object cannot be empty");
        }
        if trigger == Some(SourceTrigger::Events) {
            let rule = start_on_events(action, &bucket, |pipeline, number| {
                let number = if number == 0 { String::new() } else { number.to_string() };
                format!("{pipeline}SourceEventRule{}", key.as_literal().unwrap_or(&number))
            });
            let writes = Pattern::new()
                .source(["aws.s3"])
                .detail_type(["AWS API Call via CloudTrail"])
                .detail("resources.ARN", [bucket.objects_arn(&key.to_string())])
                .detail("eventName", ["CompleteMultipartUpload", "CopyObject", "PutObject"])
                .detail("requestParameters.bucketName", [bucket.name()])
                .detail("requestParameters.key", [&key]);
            rule.add_pattern(writes);
        }
        let source = Store { pattern: key.clone(), ..Store::given(&bucket) };
        source.grant(action.role, Access::Read);
        action.store.grant(action.role, Access::Write);
        json!({
            "S3Bucket": source.name_for(action.scope),
            "S3ObjectKey": key,
            "PollForSourceChanges": trigger.map(|trigger| trigger == SourceTrigger::Poll),
        })
    }
}

actions!(ConnectionSource GitHubSource S3Source);

#[cfg(feature = "codecommit")]
pub use code_commit::CodeCommitSource;

#[cfg(feature = "codecommit")]
mod code_commit {
    use super::super::reach::{fixed_name, is_same};
    use super::*;
    use crate::codecommit::RepositoryRef;

    const MAIN_BY_DEFAULT: &str =
        "@aws-cdk/aws-codepipeline-actions:useNewDefaultBranchForCodeCommitSource";
    const FETCH: &[&str] = &[
        "codecommit:GetBranch",
        "codecommit:GetCommit",
        "codecommit:UploadArchive",
        "codecommit:GetUploadArchiveStatus",
        "codecommit:CancelUploadArchive",
    ];

    /// A repository in CodeCommit. It needs the Cargo feature `codecommit`.
    #[derive(Clone, Debug)]
    #[must_use]
    pub struct CodeCommitSource {
        settings: Settings,
        repository: RepositoryRef,
        branch: Option<Expr<String>>,
        full_clone: Option<bool>,
        trigger: Option<SourceTrigger>,
    }

    impl CodeCommitSource {
        /// Fetches this repository.
        pub fn new(repository: &RepositoryRef, output: &Artifact) -> Self {
            let settings = Settings::source("CodeCommit", output).on(repository, &repository.arn());
            let (branch, full_clone, trigger) = Default::default();
            Self { settings, repository: repository.clone(), branch, full_clone, trigger }
        }

        setters! {
            /// The branch. The default is `master`, or `main` with the feature flag
            /// `@aws-cdk/aws-codepipeline-actions:useNewDefaultBranchForCodeCommitSource`.
            branch: Into<Expr<String>>;
            /// Whether builds clone the repository, with its history. Only they can then read the
            /// output.
            full_clone: bool;
            /// What starts the pipeline; events by default.
            trigger: SourceTrigger;
        }

        fn bind(self, action: &Binding) -> Json {
            let Self { settings, repository, branch: given, full_clone, trigger } = self;
            let usual = if action.scope.flag(MAIN_BY_DEFAULT) { "main" } else { "master" };
            let branch = given.clone().unwrap_or_else(|| usual.into());
            if branch.as_literal() == Some("") {
                action.scope.error("its branch cannot be empty");
            }
            if trigger.is_none_or(|trigger| trigger == SourceTrigger::Events) {
                let rule = start_on_events(action, &repository, |pipeline, number| {
                    match given.as_ref().map(Expr::as_literal) {
                        None | Some(Some("master")) => format!("{pipeline}EventRule"),
                        Some(Some(branch)) => format!("{pipeline}-{branch}-EventRule"),
                        Some(None) => format!("{pipeline}{number}EventRule"),
                    }
                });
                repository.match_commits(&rule, vec![branch.clone()]);
            }
            action.store.grant(action.role, Access::ReadWrite);
            let home = action.pipeline.account();
            if settings.resource.is_some_and(|place| !is_same(&place.account, &home)) {
                action.store.grant(action.role, Access::PutAcl);
            }
            let is_cloned = full_clone == Some(true);
            let to_clone: &[_] = if is_cloned { &["codecommit:GetRepository"] } else { &[] };
            action.allow(&[FETCH, to_clone].concat(), repository.arn());

            let (mut name, mut arn) = (repository.name(), repository.arn());
            if is_far(&repository, action.scope) {
                name = fixed_name(&repository, "RepositoryName", false).into();
                arn = repository.arn_of("codecommit", &name);
            }
            let pull = Statement::allow(["codecommit:GitPull"]).on(arn);
            settings.outputs[0].to_clone.replace(is_cloned.then_some(pull));
            json!({
                "RepositoryName": name,
                "BranchName": branch,
                "PollForSourceChanges": trigger == Some(SourceTrigger::Poll),
                "OutputArtifactFormat": is_cloned.then_some(CLONE),
            })
        }
    }

    actions!(CodeCommitSource);
}
