//! The resource types that can be swapped, and how.

mod appsync;
mod bucket;
mod cloud_control;
mod codebuild;
mod ecs;
mod lambda;

use kumiki_aws::Clients;
use serde_json::Value;

pub use self::bucket::serves_only_deployments;
pub use self::ecs::{EcsOptions, SERVICE};
pub use self::lambda::{ALIAS, FUNCTION, VERSION};
use crate::resolve::{Obstacle, Resolver};
use crate::{Error, Users};

#[derive(Clone, Copy)]
enum Kind {
    AppSync,
    BucketDeployment,
    CloudControl,
    CodeBuild,
    Function,
    TaskDefinition,
}

impl Kind {
    fn of(resource_type: &str) -> Option<Self> {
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
}

/// Works out the calls for a change, without making any that change anything.
pub async fn prepare(change: &Change<'_>, resolver: &mut Resolver<'_>) -> Result<Action, Obstacle> {
    let refused = || Obstacle::Refused(format!("{} cannot be hotswapped", change.resource_type));
    Ok(Action(match Kind::of(change.resource_type).ok_or_else(refused)? {
        Kind::AppSync => Calls::AppSync(appsync::prepare(change, resolver).await?),
        Kind::BucketDeployment => Calls::Bucket(bucket::prepare(change, resolver).await?),
        Kind::CloudControl => Calls::Patch(cloud_control::prepare(change, resolver).await?),
        Kind::CodeBuild => Calls::CodeBuild(codebuild::prepare(change, resolver).await?),
        Kind::Function => Calls::Function(lambda::prepare(change, resolver).await?),
        Kind::TaskDefinition => Calls::Ecs(ecs::prepare(change, resolver).await?),
    }))
}

/// Whether a top-level property of this type can be changed directly.
pub fn can_swap(resource_type: &str, property: &str) -> bool {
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
pub enum Purpose<'a> {
    /// To get ahead of CloudFormation.
    Swap(&'a EcsOptions),
    /// To go back to the very versions and revisions that CloudFormation made.
    Restore,
}

/// The part of one resource's change that can be swapped.
pub struct Change<'a> {
    pub id: &'a str,
    pub resource_type: &'a str,
    /// The properties to swap.
    pub names: &'a [String],
    /// All properties as they will be afterwards: the new for `names`, the live for the rest.
    pub properties: Value,
    pub users: &'a Users<'a>,
    pub purpose: Purpose<'a>,
}

impl Change<'_> {
    /// The value of each property to swap, which is null for one that was removed.
    async fn swapped(&self, resolver: &mut Resolver<'_>) -> Result<Value, Obstacle> {
        let mut values = serde_json::Map::new();
        for name in self.names {
            values.insert(name.clone(), resolver.value(&self.properties[name]).await?);
        }
        Ok(values.into())
    }
}

/// A prepared swap. It holds evaluated values, so it is never printed or stored.
pub struct Action(Calls);

enum Calls {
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
        matches!(&self.0, Calls::AppSync(update) if update.is_schema())
    }

    /// Returns once the change is in effect.
    pub async fn apply(&self, clients: &Clients) -> Result<(), Error> {
        match &self.0 {
            Calls::AppSync(update) => Box::pin(update.apply(clients)).await,
            Calls::Bucket(invocation) => invocation.apply(clients).await,
            Calls::CodeBuild(update) => update.apply(clients).await,
            Calls::Ecs(rollout) => rollout.apply(clients).await,
            Calls::Function(update) => update.apply(clients).await,
            Calls::Patch(patch) => patch.apply(clients).await,
        }
    }
}
