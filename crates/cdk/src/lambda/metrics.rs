//! The metrics of a function, a version or an alias.

use super::FunctionRef;
use super::handle::Kind;

crate::metrics::metrics! {
    FunctionRef, "AWS/Lambda", |function| {
        let name = function.unqualified().name();
        let resource = match &function.kind {
            Kind::Version(_, qualifier) | Kind::Alias { name: qualifier, .. } => {
                Some(format!("{name}:{qualifier}").into())
            }
            Kind::Own(_) | Kind::Existing => None,
        };
        [("FunctionName", Some(name)), ("Resource", resource)]
    };
    /// How long its invocations take, in milliseconds.
    metric_duration: "Duration", Average;
    /// How many invocations fail.
    metric_errors: "Errors", Sum;
    /// How many times it is invoked.
    metric_invocations: "Invocations", Sum;
    /// How many invocations are throttled.
    metric_throttles: "Throttles", Sum;
}
