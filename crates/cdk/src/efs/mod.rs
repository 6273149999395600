//! File systems of EFS, and their access points. It needs the Cargo feature `efs`.
//!
//! ```
//! use kumiki_cdk::efs::{AccessPoint, FileSystem};
//! use kumiki_cdk::lambda::{Code, Function, Runtime};
//! use kumiki_cdk::{assertions::Template, ec2, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let vpc = stack.add("Vpc", ec2::Vpc::new());
//! let files = stack.add("Files", FileSystem::new(&vpc).automatic_backups(true));
//! let models = AccessPoint::new(&files).path("/models").user(1000, 1000);
//! let models = files.add("Models", models.create_as(1000, 1000, 0o750));
//! let api = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
//! stack.add("Api", api.vpc(&vpc).file_system(&models, "/mnt/models"));
//!
//! Template::of(&stack).has_count("AWS::EFS::MountTarget", 2);
//! ```

mod access_point;
mod file_system;
mod handle;
mod mount;

pub use access_point::{AccessPoint, AccessPointRef};
pub use file_system::{FileSystem, PerformanceMode, Throughput};
pub use handle::FileSystemRef;
pub(crate) use mount::Mount;

use crate::author::arn_name;
use crate::cfn::efs as cfn;
use crate::{Expr, Scope};

/// The id and the ARN of a resource of this kind, from either. A value that is known only at
/// deployment is taken for an id.
fn id_and_arn(scope: &Scope, kind: &str, given: &Expr<String>) -> (Expr<String>, Expr<String>) {
    if given.to_string().starts_with("arn:") {
        return (arn_name(scope, given), given.clone());
    }
    (given.clone(), scope.arn_of("elasticfilesystem", format!("{kind}/{given}")))
}
