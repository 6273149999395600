//! The construct tree of `kumiki-cdk`, and its synthesis.
//!
//! Depend on `kumiki-cdk`, which re-exports this crate. The two are separate so that the library's
//! own constructs can use only the public API that any other crate can use.

#![deny(missing_docs)]

pub mod assertions;
pub mod author;
pub mod bundling;
pub mod iam;
pub mod intrinsics;
pub mod lookup;
pub mod pseudo;
pub mod schema;

mod app;
mod asset;
mod bootstrap;
mod deployment;
mod env;
mod error;
mod existing;
mod expr;
mod flags;
mod include;
mod json;
mod late;
mod names;
mod node;
mod resource;
mod scope;
mod sections;
mod stack;
mod synth;
mod tree;

pub use app::App;
pub use asset::{Asset, AssetRef, FollowLinks, IgnoreMode, ImageAsset, ImageAssetRef};
pub use bootstrap::Synthesizer;
pub use env::Env;
pub use error::{Error, Problem};
pub use existing::Existing;
pub use expr::Expr;
pub use include::{Include, IncludeRef};
pub use json::Json;
pub use node::Node;
pub use resource::{RemovalPolicy, Resource, ResourceRef};
pub use scope::{Construct, Maybe, Scope};
pub use sections::{
    Condition, ConditionRef, Mapping, MappingRef, Output, OutputRef, Parameter, ParameterRef,
};
pub use stack::{NestedStack, NestedStackRef, Stack, StackRef, Stage, StageRef};
