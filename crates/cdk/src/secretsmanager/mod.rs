//! Secrets and their rotation. It needs the Cargo feature `secretsmanager`.
//!
//! Give a function the secret's ARN and a grant, and let it fetch the value when it runs.
//!
//! ```
//! use kumiki_cdk::lambda::{Code, Function, Runtime};
//! use kumiki_cdk::secretsmanager::{Generator, Secret};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let login = Generator::new().template(json!({ "username": "shop" }), "password").length(40);
//! let login = stack.add("Login", Secret::new().generate(login));
//! let api = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
//! login.grant_read(&stack.add("Api", api.env("LOGIN", login.arn())));
//!
//! Template::of(&stack).has_count("AWS::SecretsManager::Secret", 1);
//! ```

mod handle;
mod rotation;
mod secret;

pub use handle::{AttachmentTarget, SecretRef};
pub use rotation::{HostedRotation, RotationEngine, RotationSchedule, RotationScheduleRef};
pub use secret::{Generator, Secret};
