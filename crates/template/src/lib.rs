//! CloudFormation templates as data: reading JSON and YAML, printing YAML, evaluating intrinsic
//! functions, following references and finding transforms, and what the specification says of each
//! resource type. Nothing here touches a file or the network.

mod evaluate;
mod for_each;
mod garbled;
mod language;
mod local_paths;
mod read;
mod references;
mod rewrite;
mod syntax;
pub mod table;
mod transforms;
mod write;

pub use evaluate::{Evaluator, OverBudget, Unknown, scalar_text};
pub use for_each::{ForEachError, expand_for_each, is_loop};
pub use garbled::{doubtful_text, is_garbled, restore_text};
pub use language::{LanguageError, apply_language_extensions};
pub use local_paths::{Content, LocalPath, computed_paths, local_paths, loops_over_paths};
pub use read::{
    Document, MAX_BYTES, MAX_DEPTH, Note, ParseError, Problem, parse, parse_deployed, read,
};
pub use references::{ANY_NAME, Reference, dependencies, references};
pub use rewrite::{direct_reference, replace_references};
pub use syntax::{attribute, conditional, entries, intrinsic, is_content_addressed, is_no_value};
pub use transforms::{
    INCLUDE, LANGUAGE_EXTENSIONS, TransformCall, defined_macros, inline_transforms,
    macro_resources, transforms,
};
pub use write::{runner_commands, to_yaml, to_yaml_as_written};
