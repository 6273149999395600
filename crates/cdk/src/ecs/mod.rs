//! Containers on ECS: clusters, task definitions and services, and patterns that put them together.
//! They need the Cargo feature `ecs`. Instances need `autoscaling` too.
//!
//! ```
//! use kumiki_cdk::ecs::*;
//! use kumiki_cdk::{assertions::Template, prelude::*, sqs};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let jobs = stack.add("Jobs", sqs::Queue::new());
//! let cluster = stack.add("Cluster", Cluster::new());
//!
//! let task = stack.add("Task", FargateTaskDefinition::new().cpu(512).memory_mib(1024));
//! let worker = Container::new(Image::registry("example/worker:1")).env("QUEUE", jobs.url());
//! task.add_container("worker", worker.logging(Logging::cloudwatch("worker")));
//! jobs.grant_consume(&task);
//! stack.add("Workers", FargateService::new(&cluster, &task).desired_count(2));
//!
//! Template::of(&stack).has_properties("AWS::ECS::Service", json!({ "DesiredCount": 2 }));
//! ```
//!
//! | For | Use |
//! |---|---|
//! | A web service | [`ApplicationLoadBalancedFargateService`], and the other forms of [`LoadBalancedService`] |
//! | A scheduled or event-driven task | [`ScheduledFargateTask`], [`ScheduledEc2Task`], or [`RunTask`] as a rule's target |
//! | Anything else | [`Cluster`], [`TaskDefinition`], [`Container`] and [`Service`] |

mod balanced;
#[cfg(feature = "autoscaling")]
mod capacity;
mod cluster;
mod connect;
mod container;
mod discovery;
#[cfg(feature = "route53")]
mod domain;
#[cfg(feature = "autoscaling")]
mod drain;
mod exec;
mod flags;
mod inputs;
mod launch;
mod logging;
mod placement;
mod ports;
mod process;
mod run;
mod scheduled;
mod service;
mod service_handle;
mod task;
mod task_handle;
mod volumes;
mod workload;

pub use balanced::{
    ApplicationLoadBalancedEc2Service, ApplicationLoadBalancedFargateService, LoadBalancedService,
    LoadBalancedServiceRef, NetworkLoadBalancedEc2Service, NetworkLoadBalancedFargateService,
};
#[cfg(feature = "autoscaling")]
pub use capacity::{AsgCapacityProvider, AsgCapacityProviderRef, Capacity, OptimizedImage};
pub use cluster::{Cluster, ClusterRef, ContainerInsights};
pub use connect::{ConnectPort, ServiceConnect};
pub use container::{Container, ContainerRef};
pub use discovery::CloudMap;
pub use exec::Exec;
pub use inputs::{Image, Secret};
pub use launch::{Ec2, Fargate, Launch};
pub use logging::{CloudWatchLogging, LogDriver, Logging};
pub use placement::{CapacityShare, PlacementConstraint, PlacementStrategy};
pub use ports::{AppProtocol, PortMapping};
pub use process::{HealthCheck, LinuxParameters, RestartPolicy, Ulimit, Until};
pub use run::{ContainerOverride, RunTask};
pub use scheduled::{ScheduledEc2Task, ScheduledFargateTask, ScheduledTask, ScheduledTaskRef};
pub use service::{
    CircuitBreaker, DeploymentController, Ec2Service, FargateService, PlatformVersion, Service,
    TagSource,
};
pub use service_handle::{ContainerTarget, ServiceRef};
pub use task::{
    CpuArchitecture, Ec2TaskDefinition, FargateTaskDefinition, NetworkMode, OperatingSystem,
    Sharing, TaskDefinition,
};
pub use task_handle::TaskDefinitionRef;
pub use volumes::{DockerVolume, EfsVolume, Volume};
