//! The resource types that can be swapped, and how.

mod appsync;
mod bucket;
mod cloud_control;
mod codebuild;
mod ecs;
mod lambda;

use kumiki_aws::Clients;
use serde_json::Value;

pub(crate) use self::bucket::serves_only_deployments;
pub use self::ecs::EcsOptions;
pub(crate) use self::lambda::{ALIAS, FUNCTION, VERSION};
use crate::Error;
use crate::references::Users;
use crate::resolve::{Obstacle, Resolver};

#[derive(Clone, Copy)]
pub(crate) enum Kind {
    AppSync,
    BucketDeployment,
    CloudControl,
    CodeBuild,
    Function,
    TaskDefinition,
}

impl Kind {
    pub fn of(resource_type: &str) -> Option<Self> {
        Some(match resource_type {
            FUNCTION => Self::Function,
            bucket::DEPLOYMENT => Self::BucketDeployment,
            "AWS::CodeBuild::Project" => Self::CodeBuild,
            "AWS::ECS::TaskDefinition" => Self::TaskDefinition,
            _ if appsync::TYPES.contains(&resource_type) => Self::AppSync,
            _ if cloud_control::TYPES.contains(&resource_type) => Self::CloudControl,
            _ => return None,
        })
    }

    /// Works out the calls for a change, without making any that change anything.
    pub async fn prepare(
        self,
        change: &Change<'_>,
        resolver: &mut Resolver<'_>,
    ) -> Result<Action, Obstacle> {
        Ok(match self {
            Self::AppSync => Action::AppSync(appsync::prepare(change, resolver).await?),
            Self::BucketDeployment => Action::Bucket(bucket::prepare(change, resolver).await?),
            Self::CloudControl => Action::Patch(cloud_control::prepare(change, resolver).await?),
            Self::CodeBuild => Action::CodeBuild(codebuild::prepare(change, resolver).await?),
            Self::Function => Action::Function(lambda::prepare(change, resolver).await?),
            Self::TaskDefinition => Action::Ecs(ecs::prepare(change, resolver).await?),
        })
    }
}

pub(crate) fn can_swap(resource_type: &str, property: &str) -> bool {
    Kind::of(resource_type).is_some_and(|kind| match kind {
        Kind::AppSync => appsync::can_swap(property),
        Kind::BucketDeployment => true,
        Kind::CloudControl => cloud_control::can_swap(resource_type, property),
        Kind::CodeBuild => ["Environment", "Source", "SourceVersion"].contains(&property),
        Kind::Function => ["Code", "Description", "Environment"].contains(&property),
        Kind::TaskDefinition => property == "ContainerDefinitions",
    })
}

/// Why a swap is made.
#[derive(Clone, Copy)]
pub(crate) enum Purpose<'a> {
    /// To get ahead of CloudFormation.
    Swap(&'a EcsOptions),
    /// To go back to the very versions and revisions that CloudFormation made.
    Restore,
}

/// The part of one resource's change that can be swapped.
pub(crate) struct Change<'a> {
    pub id: &'a str,
    pub resource_type: &'a str,
    /// The properties to swap.
    pub names: &'a [&'a str],
    /// All properties as they will be afterwards: the new for `names`, the live for the rest.
    pub properties: Value,
    pub users: &'a Users<'a>,
    pub purpose: Purpose<'a>,
}

impl Change<'_> {
    /// The value of each property to swap, which is null for one that was removed.
    async fn swapped(&self, resolver: &mut Resolver<'_>) -> Result<Value, Obstacle> {
        let mut values = serde_json::Map::new();
        for &name in self.names {
            values.insert(name.to_owned(), resolver.value(&self.properties[name]).await?);
        }
        Ok(values.into())
    }
}

/// A prepared swap. It holds evaluated values, so it is never printed or stored.
pub(crate) enum Action {
    AppSync(appsync::Update),
    Bucket(bucket::Invocation),
    CodeBuild(codebuild::Update),
    Ecs(ecs::Rollout),
    Function(lambda::Update),
    Patch(cloud_control::Patch),
}

impl Action {
    /// Whether other swaps may build on this one: a resolver can use a schema's new field.
    pub fn goes_first(&self) -> bool {
        matches!(self, Self::AppSync(update) if update.is_schema())
    }

    /// Returns once the change is in effect.
    pub async fn apply(&self, clients: &Clients) -> Result<(), Error> {
        match self {
            Self::AppSync(update) => Box::pin(update.apply(clients)).await,
            Self::Bucket(invocation) => invocation.apply(clients).await,
            Self::CodeBuild(update) => update.apply(clients).await,
            Self::Ecs(rollout) => rollout.apply(clients).await,
            Self::Function(update) => update.apply(clients).await,
            Self::Patch(patch) => patch.apply(clients).await,
        }
    }
}
