//! One changed place in a template.

use std::fmt;

use serde_json::Value;

/// One changed value. It ends at a scalar, an intrinsic function, a list whose length changed or
/// a key that only one side has.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    /// From the resource for a resource's edits, otherwise from the template's root.
    pub path: Path,
    pub old: Option<Value>,
    pub new: Option<Value>,
    /// What changes the value from outside. Empty when only the text here was edited.
    pub causes: Vec<Cause>,
    /// The text is the same on both sides, so only the causes change the value.
    pub indirect: bool,
    pub certainty: Certainty,
    /// Whether this edit replaces the resource.
    pub replaces: Option<Certainty>,
    /// Set when a report may shorten the edit to a line.
    pub fold: Option<Fold>,
}

impl Edit {
    /// A plain edit of the text.
    pub(crate) fn new(path: Path, old: Option<Value>, new: Option<Value>) -> Self {
        Self {
            path,
            old,
            new,
            causes: Vec::new(),
            indirect: false,
            certainty: Certainty::Certain,
            replaces: None,
            fold: None,
        }
    }

    /// Whether the sides differ only where CloudFormation returns `?` for non-ASCII text, which
    /// hides whether the text was edited.
    pub fn is_garbled(&self) -> bool {
        !self.indirect && self.certainty == Certainty::Possible
    }

    /// The top-level resource property that holds this edit.
    pub fn property(&self) -> Option<&str> {
        (self.path.key(0) == Some("Properties")).then(|| self.path.key(1)).flatten()
    }
}

/// How sure a prediction is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    Possible,
    Certain,
}

/// Why a value changes although its text does not.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cause {
    Parameter(String),
    Condition(String),
    Mapping(String),
    /// A resource that is replaced, or whose attribute changes; by logical id.
    Resource(String),
    /// Only CloudFormation saw the change.
    ChangeSet,
    /// A hotswap has changed the property, named like `Code of Function`, and a deploy puts the
    /// template's value in its place.
    Hotswap(String),
}

/// A kind of edit whose details tell a reader nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    /// Only the hash in an asset's key, tag or URL differs.
    AssetHash,
    /// The URL of a nested stack's template, whose own changes are listed.
    NestedTemplate,
    /// Bookkeeping of the construct library: analytics, construct paths, the bootstrap check.
    CdkMetadata,
}

/// A place in a JSON value. It prints as `Properties.Tags[0].Value`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path(pub Vec<Step>);

/// One level of a [`Path`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Key(String),
    Index(usize),
}

impl Path {
    pub fn of(keys: &[&str]) -> Self {
        Self(keys.iter().map(|key| Step::Key((*key).to_owned())).collect())
    }

    /// The step at `depth`, if it is a key.
    pub fn key(&self, depth: usize) -> Option<&str> {
        match self.0.get(depth)? {
            Step::Key(key) => Some(key),
            Step::Index(_) => None,
        }
    }

    /// The value at this path in `root`.
    pub fn find<'a>(&self, root: &'a Value) -> Option<&'a Value> {
        self.0.iter().try_fold(root, |value, step| match step {
            Step::Key(key) => value.get(key),
            Step::Index(index) => value.get(index),
        })
    }

    /// This path without its first `depth` steps.
    pub fn below(&self, depth: usize) -> Self {
        Self(self.0.iter().skip(depth).cloned().collect())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (depth, step) in self.0.iter().enumerate() {
            match step {
                Step::Key(key) if depth == 0 => f.write_str(key)?,
                Step::Key(key) => write!(f, ".{key}")?,
                Step::Index(index) => write!(f, "[{index}]")?,
            }
        }
        Ok(())
    }
}
