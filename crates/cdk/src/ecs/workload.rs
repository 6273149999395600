//! What every pattern starts from: a cluster, and a container or a whole task.

use super::{Cluster, ClusterRef, Container, Launch, Logging, TaskDefinition, TaskDefinitionRef};
use crate::network::Topology;
use crate::{Json, Maybe, Scope};

/// The start of the id of the cluster that the patterns of a stack share, as in aws-cdk-lib.
const SHARED_CLUSTER: &str = "EcsDefaultClusterMnL3mNNYN";

#[derive(Clone, Debug)]
pub(super) enum Source {
    Container(Box<Container>),
    Task(TaskDefinitionRef),
}

#[derive(Clone, Debug)]
pub(super) struct Workload<L> {
    pub source: Source,
    pub cluster: Option<ClusterRef>,
    pub vpc: Option<Topology>,
    pub task: Option<TaskDefinition<L>>,
}

impl<L: Launch> Workload<L> {
    pub fn new(source: Source) -> Self {
        Self { source, cluster: None, vpc: None, task: None }
    }

    pub fn cluster(&self, scope: &Scope) -> ClusterRef {
        if let Some(cluster) = &self.cluster {
            if self.vpc.is_some() {
                scope.error("call either `cluster` or `vpc`, not both");
            }
            return cluster.clone();
        }
        let vpc = self.vpc.as_ref();
        let name = vpc.map_or("", |vpc| vpc.construct_id.as_deref().unwrap_or("Vpc"));
        let cluster = scope.singleton(format!("{SHARED_CLUSTER}{name}"), || {
            Cluster::new().maybe(vpc, Cluster::vpc)
        });
        if vpc.is_some_and(|vpc| Json::from(&vpc.id) != Json::from(&cluster.vpc().id)) {
            scope.error(format!("{} is in another VPC; give this a `cluster`", cluster.path()));
        }
        cluster
    }

    /// The task that was given, or else one with this id, whose container has that id by default.
    pub fn task(self, scope: &Scope, id: &str, container_id: &str) -> TaskDefinitionRef {
        match self.source {
            Source::Task(task) => {
                if self.task.is_some() {
                    scope.error("`task` cannot change a task definition that was given");
                }
                task
            }
            Source::Container(mut container) => {
                let task = scope.part(id, self.task.unwrap_or_default());
                container
                    .logging
                    .get_or_insert_with(|| Logging::cloudwatch(scope.node().id()).into());
                let id = container.name.clone().unwrap_or_else(|| container_id.into());
                task.add_own_container(&id, *container);
                task
            }
        }
    }
}

/// Writes the setters of a pattern that has a field `workload`.
macro_rules! workload_setters {
    () => {
        /// The cluster to run in. By default the patterns of a stack share one for each VPC.
        pub fn cluster(mut self, cluster: &$crate::ecs::ClusterRef) -> Self {
            self.workload.cluster = Some(cluster.clone());
            self
        }

        /// The VPC of that shared cluster, which otherwise makes its own.
        pub fn vpc(mut self, vpc: &impl $crate::network::Network) -> Self {
            self.workload.vpc = Some(vpc.topology());
            self
        }

        /// Changes the task definition that it makes for its container.
        pub fn task(
            mut self,
            change: impl FnOnce($crate::ecs::TaskDefinition<L>) -> $crate::ecs::TaskDefinition<L>,
        ) -> Self {
            self.workload.task = Some(change(self.workload.task.take().unwrap_or_default()));
            self
        }
    };
}

pub(super) use workload_setters;
