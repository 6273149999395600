//! Resources that another stack or another tool made.

use crate::{Construct, Expr, Scope};

/// A resource that exists outside the app, such as
/// [`Bucket::existing`](crate::s3::Bucket::existing) describes. Adding it gives the usual handle
/// and creates nothing. Its own policy cannot be changed, so grants to it go to roles only.
#[derive(Clone, Debug)]
#[must_use = "a description does nothing until it is given to `Scope::add`"]
pub struct Existing<R> {
    pub(crate) name: Expr<String>,
    pub(crate) handle: fn(&Scope, Expr<String>) -> R,
}

impl<R> Construct for Existing<R> {
    type Ref = R;

    fn build(self, scope: &Scope) -> R {
        (self.handle)(scope, self.name)
    }
}

/// One of the six fields of an ARN. A literal that has fewer is reported.
pub(crate) fn arn_field(scope: &Scope, arn: &Expr<String>, index: usize) -> Expr<String> {
    if let Some(text) = arn.as_literal()
        && (!text.starts_with("arn:") || text.split(':').count() < 6)
    {
        scope.error(format!("{text:?} is not an ARN"));
        return arn.clone();
    }
    crate::intrinsics::select(index, crate::intrinsics::split(":", arn))
}
