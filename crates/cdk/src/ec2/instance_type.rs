//! The types of instances, which are too many and change too often for an enum.

use std::fmt;

use crate::{Expr, Scope};

/// A type of instance, by its name in EC2. Setters take the name itself, such as `"t4g.micro"`.
#[derive(Clone, Debug)]
pub struct InstanceType(Expr<String>);

/// The CPU architecture of an instance type or an AMI.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Architecture {
    /// Intel and AMD.
    X86_64,
    /// Graviton.
    Arm64,
}

impl InstanceType {
    /// Its architecture, inferred from its name. A name that is known only at deployment counts as
    /// x86.
    pub fn architecture(&self) -> Architecture {
        let class = self.0.as_literal().and_then(|name| name.split('.').next()).unwrap_or_default();
        match class.split_once(|c: char| c.is_ascii_digit()) {
            Some((family, traits)) if family == "a" || traits.contains('g') => Architecture::Arm64,
            _ => Architecture::X86_64,
        }
    }

    /// Its name, which is reported if it does not have the form of one.
    pub(crate) fn checked(&self, scope: &Scope) -> Expr<String> {
        let is_part = |part: &str| {
            !part.is_empty() && part.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-'))
        };
        if let Some(name) = self.0.as_literal().filter(|name| !name.starts_with("{{resolve:"))
            && !name.split_once('.').is_some_and(|(class, size)| is_part(class) && is_part(size))
        {
            scope.error(format!("{name:?} is not an instance type, such as \"t3.micro\""));
        }
        self.0.clone()
    }
}

macro_rules! names {
    ($($source:ty),*) => {$(
        impl From<$source> for InstanceType {
            fn from(name: $source) -> Self {
                Self(name.into())
            }
        }
    )*};
}

names!(&str, String, &String, Expr<String>, &Expr<String>);

impl From<InstanceType> for Expr<String> {
    fn from(instance_type: InstanceType) -> Self {
        instance_type.0
    }
}

impl fmt::Display for InstanceType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
