//! The files that one action hands to another.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use crate::iam::Statement;
use crate::{Expr, Json, Scope, json};

/// A set of files that one action produces and later ones read. Its clones are the same artifact.
#[derive(Clone, Debug, Default)]
pub struct Artifact {
    name: Rc<OnceCell<String>>,
    /// What a build must be allowed, if this is only a reference to a repository.
    pub(super) to_clone: Rc<RefCell<Option<Statement>>>,
}

impl Artifact {
    /// One that is named after the action that produces it.
    pub fn new() -> Self {
        Self::default()
    }

    /// One with this name, which a buildspec with several inputs or outputs knows it by.
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: Rc::new(name.into().into()), ..Self::default() }
    }

    /// The file at this path in it.
    pub fn file(&self, path: impl Into<String>) -> ArtifactPath {
        ArtifactPath { artifact: self.clone(), path: path.into() }
    }

    /// The name of the bucket that holds it, for a
    /// [parameter](super::CloudFormationAction::parameter) of a stack.
    pub fn bucket_name(&self) -> Json {
        json!({ "Fn::GetArtifactAtt": [self.present_name(), "BucketName"] })
    }

    /// Its key in that bucket, for a parameter of a stack.
    pub fn object_key(&self) -> Json {
        json!({ "Fn::GetArtifactAtt": [self.present_name(), "ObjectKey"] })
    }

    /// The value of a key in one of its JSON files, for a parameter of a stack.
    pub fn value_in(&self, file: &str, key: &str) -> Json {
        json!({ "Fn::GetParam": [self.present_name(), file, key] })
    }

    pub(crate) fn name(&self) -> Option<&str> {
        self.name.get().map(String::as_str)
    }

    pub(super) fn name_by_default(&self, name: String) {
        self.name.get_or_init(|| name);
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.name, &other.name) || (self.name().is_some() && self.name == other.name)
    }

    /// The name that it has once all actions were added. One that nothing produces is reported
    /// with its pipeline.
    pub(super) fn final_name(&self, scope: &Scope) -> Expr<String> {
        let this = self.clone();
        scope.computed(move || this.name().unwrap_or_default().to_owned())
    }

    fn present_name(&self) -> Json {
        let why =
            "this artifact has no name yet; name it, or add the action that produces it first";
        self.name().map_or_else(|| Json::invalid(why), Json::from)
    }
}

/// A file in an [`Artifact`].
#[derive(Clone, Debug)]
pub struct ArtifactPath {
    pub(super) artifact: Artifact,
    path: String,
}

impl ArtifactPath {
    pub(super) fn location(&self, scope: &Scope) -> String {
        format!("{}::{}", self.artifact.final_name(scope), self.path)
    }
}
