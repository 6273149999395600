//! CloudFormation templates as data: reading JSON and YAML, printing YAML, evaluating intrinsic
//! functions and finding transforms. Nothing here touches a file or the network.

mod evaluate;
mod for_each;
mod language;
mod local_paths;
mod read;
mod transforms;
mod write;

pub use evaluate::{Evaluator, Unknown, scalar_text};
pub use for_each::{ForEachError, expand_for_each, is_loop};
pub use language::{LanguageError, apply_language_extensions};
pub use local_paths::{Content, LocalPath, local_paths};
pub use read::{
    Document, MAX_BYTES, MAX_DEPTH, Note, ParseError, Problem, parse, parse_deployed, read,
};
pub use transforms::{
    INCLUDE, LANGUAGE_EXTENSIONS, TransformCall, defined_macros, inline_transforms,
    macro_resources, transforms,
};
pub use write::{to_yaml, to_yaml_as_written};
