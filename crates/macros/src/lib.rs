//! Plain templates as apps, and running CloudFormation macros.
//!
//! Nothing here calls AWS.

mod app;

pub use app::{AppError, TemplateAssembly, is_template_app, write_template_assembly};
