//! Where a pipeline gets the app's code.

use super::step::{Step, Work};
use crate::author::setters;
#[cfg(feature = "codecommit")]
use crate::codecommit::RepositoryRef;
#[cfg(feature = "codecommit")]
use crate::codepipeline::CodeCommitSource;
use crate::codepipeline::{
    Action, Artifact, ConnectionSource, GitHubSource, S3Source, SourceTrigger,
};
use crate::s3::BucketRef;
use crate::{Expr, Maybe, Scope, SecretValue};

/// A repository or a zip file whose changes start the pipeline. To use one in several steps, make
/// it a [`Step`] first.
#[derive(Debug)]
#[must_use]
pub struct Source {
    id: String,
    origin: Origin,
    /// The branch, or the key of the object.
    place: Expr<String>,
    pub(super) action_name: Option<Expr<String>>,
    trigger: Option<SourceTrigger>,
    full_clone: Option<bool>,
}

#[derive(Debug)]
enum Origin {
    Connection(Expr<String>),
    GitHub(SecretValue),
    Bucket(Box<BucketRef>),
    #[cfg(feature = "codecommit")]
    CodeCommit(RepositoryRef),
}

impl Source {
    fn new(id: &str, origin: Origin, place: impl Into<Expr<String>>) -> Self {
        let (action_name, trigger, full_clone) = Default::default();
        Self { id: id.to_owned(), origin, place: place.into(), action_name, trigger, full_clone }
    }

    /// A branch of a repository, such as `acme/shop`, through the connection with this ARN.
    pub fn connection(repository: &str, branch: &str, arn: impl Into<Expr<String>>) -> Self {
        Self::new(repository, Origin::Connection(arn.into()), branch)
    }

    /// A branch of a repository on GitHub, by a personal access token.
    pub fn github(repository: &str, branch: &str, token: SecretValue) -> Self {
        Self::new(repository, Origin::GitHub(token), branch)
    }

    /// The zip file with this key in a versioned bucket.
    pub fn s3(bucket: &BucketRef, key: impl Into<Expr<String>>) -> Self {
        let origin = Origin::Bucket(Box::new(bucket.clone()));
        Self::new(&bucket.node().address(), origin, key).action_name(bucket.name())
    }

    /// A branch of a repository in CodeCommit.
    #[cfg(feature = "codecommit")]
    pub fn code_commit(repository: &RepositoryRef, branch: &str) -> Self {
        let name = repository.name();
        let id = name.as_literal().map_or_else(|| repository.node().address(), str::to_owned);
        Self::new(&id, Origin::CodeCommit(repository.clone()), branch).action_name(name)
    }

    setters! {
        /// The name of its action; that of the repository or the bucket by default.
        action_name: Into<Expr<String>>;
        /// What starts the pipeline: events by default, but polling for a bucket.
        trigger: SourceTrigger;
        /// Whether builds clone the repository, with its history. This takes a connection or
        /// CodeCommit.
        full_clone: bool;
    }

    pub(super) fn action(&self, pipeline: &Scope, output: &Artifact) -> Action {
        let Self { id, origin, place, trigger, full_clone, .. } = self;
        if full_clone.is_some() && matches!(origin, Origin::GitHub(_) | Origin::Bucket(_)) {
            pipeline.error("only a connection or CodeCommit can give a `full_clone`");
        }
        match origin {
            Origin::Connection(arn) => {
                if *trigger == Some(SourceTrigger::Poll) {
                    pipeline.error("a connection cannot be polled");
                }
                let starts = trigger.map(|trigger| trigger == SourceTrigger::Events);
                let source = ConnectionSource::new(arn, id, output).branch(place);
                let source = source.maybe(starts, ConnectionSource::start_on_push);
                source.maybe(*full_clone, ConnectionSource::full_clone).into()
            }
            Origin::GitHub(token) => {
                let source = GitHubSource::new(token.clone(), id, output).branch(place);
                source.maybe(*trigger, GitHubSource::trigger).into()
            }
            Origin::Bucket(bucket) => {
                S3Source::new(bucket, place, output).maybe(*trigger, S3Source::trigger).into()
            }
            #[cfg(feature = "codecommit")]
            Origin::CodeCommit(repository) => {
                let source = CodeCommitSource::new(repository, output).branch(place);
                let source = source.maybe(*trigger, CodeCommitSource::trigger);
                source.maybe(*full_clone, CodeCommitSource::full_clone).into()
            }
        }
    }
}

impl From<Source> for Step {
    fn from(source: Source) -> Self {
        Self::new(source.id.clone(), Work::Source(Box::new(source)))
    }
}
