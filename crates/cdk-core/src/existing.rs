//! Resources that another stack or another tool made.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::rc::Rc;

use crate::author::Encrypted;
use crate::{Construct, Scope};

type MakeHandle<R> = Rc<dyn Fn(&Scope) -> R>;

/// A reference to a resource that exists outside the app, as `Bucket::existing` returns. It
/// corresponds to the `from*` methods of aws-cdk-lib, such as `Bucket.fromBucketName`. Adding it
/// returns the usual handle and creates nothing. The app cannot change the resource's own policy,
/// so only roles, users and groups can be granted access to it.
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Existing<R>(AssertUnwindSafe<MakeHandle<R>>);

impl<R: 'static> Existing<R> {
    /// For construct authors: an existing resource whose handle this closure creates when it is
    /// added.
    pub fn new(handle: impl Fn(&Scope) -> R + 'static) -> Self {
        Self(AssertUnwindSafe(Rc::new(handle)))
    }

    /// For construct authors: changes the handle once it is made.
    pub fn map(self, change: impl Fn(R) -> R + 'static) -> Self {
        Self::new(move |scope| change((self.0.0)(scope)))
    }
}

impl<R: Encrypted + 'static> Existing<R> {
    /// Names the key that encrypts it, so that grants cover the key too.
    pub fn encryption_key(self, key: &R::Key) -> Self {
        let key = key.clone();
        self.map(move |handle| handle.with_key(key.clone()))
    }
}

impl<R> Construct for Existing<R> {
    type Ref = R;

    fn build(self, scope: &Scope) -> R {
        (self.0.0)(scope)
    }
}

// `AssertUnwindSafe` is not `Clone`.
impl<R> Clone for Existing<R> {
    fn clone(&self) -> Self {
        Self(AssertUnwindSafe(self.0.0.clone()))
    }
}

impl<R> fmt::Debug for Existing<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Existing<{}>", std::any::type_name::<R>())
    }
}
