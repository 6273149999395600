//! The cloud assembly: what a CDK app writes, and every command reads.
//!
//! [`Assembly::load`] reads manifests only. Templates, metadata and asset manifests are read when
//! first asked for, so listing stacks costs the same however large they are. Hold the directory's
//! read lock for as long as a [`Stack`] is in use.

mod assembly;
mod assets;
mod constructs;
mod error;
mod flags;
mod manifest;
mod metadata;
mod nested;
mod pattern;
mod schema;
mod select;
mod stack;
mod trace;
mod validation;

pub use assembly::{Assembly, MANIFEST_FILE};
pub use assets::{
    AssetManifest, CacheOption, FileAsset, FileDestination, FileSource, ImageAsset,
    ImageDestination, ImageSource, LegacyAsset, LegacyFile, LegacyImage, Packaging,
};
pub use constructs::{Construct, ConstructPaths};
pub use error::Error;
pub use flags::FeatureFlag;
pub use manifest::MissingContext;
pub use metadata::{Metadata, MetadataEntry};
pub use nested::{NestedTemplate, NestedTemplates};
pub use pattern::Pattern;
pub use schema::{SCHEMA_MAJOR, SCHEMA_VERSION};
pub use select::{Expansion, Matches};
pub use stack::{BootstrapRequirement, Role, Stack};
pub use validation::{Finding, Report, Severity, VALIDATION_REPORT_FILE};
