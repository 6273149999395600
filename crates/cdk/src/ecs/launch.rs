//! The two places where tasks run, as types, so that each has only the settings that it can use.

mod sealed {
    pub trait Sealed {
        const IS_FARGATE: bool;
    }
}

/// A launch type: [`Fargate`] or [`Ec2`].
pub trait Launch: sealed::Sealed + Clone + Default + 'static {}

/// Tasks run on machines that AWS manages.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Fargate;

/// Tasks run on the cluster's own instances.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Ec2;

impl Launch for Fargate {}
impl Launch for Ec2 {}

impl sealed::Sealed for Fargate {
    const IS_FARGATE: bool = true;
}

impl sealed::Sealed for Ec2 {
    const IS_FARGATE: bool = false;
}

/// ECS's name for a launch type.
pub(super) fn launch_type(is_fargate: bool) -> &'static str {
    if is_fargate { "FARGATE" } else { "EC2" }
}

/// ECS's words for a switch.
pub(super) fn enabled(is_on: bool) -> &'static str {
    if is_on { "ENABLED" } else { "DISABLED" }
}
