//! KMS keys and their aliases.
//!
//! A grant on a bucket, a queue or a table covers the key that encrypts it.
//!
//! ```
//! use kumiki_cdk::iam::{Principal, Role};
//! use kumiki_cdk::kms::{Key, KeySpec, KeyUsage};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let signing = Key::new().spec(KeySpec::EccNistP256).usage(KeyUsage::SignVerify);
//! let signing = stack.add("Signing", signing.alias("releases"));
//! let build = stack.add("Build", Role::new(Principal::service("codebuild.amazonaws.com")));
//! signing.grant_sign(&build);
//!
//! let expected = json!({ "AliasName": "alias/releases" });
//! Template::of(&stack).has_properties("AWS::KMS::Alias", expected);
//! ```

mod alias;
mod handle;
mod key;

pub use alias::{Alias, AliasRef};
pub use handle::KeyRef;
pub(crate) use handle::{DECRYPT, DESCRIBE_AND_DECRYPT, ENCRYPT, grant_on};
pub use key::{Key, KeySpec, KeyUsage};
