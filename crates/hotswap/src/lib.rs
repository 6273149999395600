//! How to update one resource of each kind directly, without CloudFormation.
//!
//! What to swap is the plan's decision, made with [`can_swap`]. For each resource that it picks,
//! [`prepare`] works out the calls, with a [`Resolver`] for the values that they need, and
//! [`Action::apply`] makes them.

mod api;
mod attributes;
mod error;
mod kinds;
mod resolve;
mod retry;
mod users;

pub use error::Error;
pub use kinds::{
    ALIAS, Action, Change, EcsOptions, FUNCTION, Purpose, SERVICE, VERSION, can_swap, prepare,
    serves_only_deployments,
};
pub use resolve::{Obstacle, Resolver};
pub use users::Users;

/// The items of a list; anything else has none.
fn items(value: &serde_json::Value) -> &[serde_json::Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
