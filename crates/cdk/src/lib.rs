//! Write AWS CDK apps in Rust.
