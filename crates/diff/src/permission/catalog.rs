//! The grants that are not policies, and the settings that protect a resource.
//!
//! `catalog.tsv` was compiled from the resource specification. Each line has, between tabs, a type
//! without `AWS::`, a path of properties (`.` for all of them), a [`Meaning`] and its argument.
//! A path passes through lists, and into JSON text.

use std::collections::HashMap;
use std::sync::LazyLock;

use kumiki_template::table;
use serde_json::Value;

/// What a value says about access. Lists of values are separated by commas, are compared in any
/// case, and have `(none)` for a key that its object lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// Each item of each list in it grants something to whatever its single values name.
    Grants,
    /// Each item keeps someone out.
    Forbids,
    /// A list of addresses or names that may get in. Without it, all may.
    Limits,
    /// The same, in a place that may come and go. It is compared where both sides have a list.
    Admits,
    /// With one of these values, the resource is open, and a new one that is counts too.
    Exposes(&'static str),
    /// The same, but it is common for a new resource, and grants nothing by itself.
    Opens(&'static str),
    /// With one of these values, the resource is protected.
    Closes(&'static str),
    /// Any value but "off" protects the resource, and another one may protect it less.
    Protects,
    /// Any value protects the resource as well as any other.
    IsSet,
    /// The resource protects what this property names, or the account if there is none.
    Guards(&'static str),
    /// A policy in the Cedar language.
    Cedar,
    /// An IAM policy in a place that the specification does not mark. A policy is found anywhere
    /// by its shape; this is for one whose shape cannot be seen, such as a parameter.
    Policy,
}

static CATALOG: LazyLock<HashMap<&str, Vec<(&str, Meaning)>>> = LazyLock::new(|| {
    let mut catalog: HashMap<_, Vec<_>> = HashMap::new();
    for line in include_str!("catalog.tsv").lines() {
        let mut columns = line.split('\t');
        let [kind, path, meaning, argument] = [(); 4].map(|()| columns.next().unwrap_or_default());
        let meaning = match meaning {
            "grants" => Meaning::Grants,
            "forbids" => Meaning::Forbids,
            "limits" => Meaning::Limits,
            "admits" => Meaning::Admits,
            "exposes" => Meaning::Exposes(argument),
            "opens" => Meaning::Opens(argument),
            "closes" => Meaning::Closes(argument),
            "protects" => Meaning::Protects,
            "is-set" => Meaning::IsSet,
            "guards" => Meaning::Guards(argument),
            "cedar" => Meaning::Cedar,
            "policy" => Meaning::Policy,
            _ => unreachable!("catalog.tsv has the line {line}"),
        };
        catalog.entry(kind).or_default().push((path.trim_start_matches('.'), meaning));
    }
    catalog
});

/// The specification marks these as policies for their names. They grant nothing.
const NOT_POLICIES: [&str; 5] = [
    "ArchivePolicy",
    "DataProtectionPolicy",
    "RedriveAllowPolicy",
    "RedrivePolicy",
    "ReplayPolicy",
];
/// Where the resources that are policies have their document.
const DOCUMENTS: [&str; 4] = ["PolicyDocument", "Policy", "ResourcePolicy", "PolicyText"];

pub(super) fn settings(
    resource_type: &str,
) -> impl Iterator<Item = (&'static str, Meaning)> + use<> {
    let kind = resource_type.strip_prefix("AWS::").unwrap_or(resource_type);
    CATALOG.get(kind).into_iter().flatten().copied()
}

fn marks(resource_type: &str) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
    let marks = table::lookup(resource_type).into_iter().flat_map(table::Row::granting);
    marks.filter(|(property, _)| !NOT_POLICIES.contains(property))
}

/// Whether resources of this type are a policy for something that their properties name.
pub(super) fn is_policy_resource(resource_type: &str) -> bool {
    resource_type.starts_with("AWS::") && resource_type.ends_with("Policy")
}

/// Whether the value at this path is an IAM policy, whatever it looks like.
pub(super) fn holds_policy(resource_type: &str, path: &str) -> bool {
    let is_marked = |(property, role): (&str, &str)| match role {
        "InlineResourcePolicy" => property == path,
        "ResourcePolicyResource" => DOCUMENTS.contains(&path),
        _ => false,
    };
    marks(resource_type).any(is_marked)
        || settings(resource_type).any(|it| it == (path, Meaning::Policy))
}

/// Whether resources of this type exist to grant access.
pub(super) fn exists_to_grant(resource_type: &str) -> bool {
    marks(resource_type).any(|(property, _)| property.is_empty())
        || settings(resource_type).any(|it| it == ("", Meaning::Grants))
        || ["AWS::IAM::", "AWS::EC2::SecurityGroup"].iter().any(|it| resource_type.starts_with(it))
}

/// Whether the value of a top-level property may decide who has access.
pub(crate) fn depends_on(resource_type: &str, property: &str, value: &Value) -> bool {
    let is_it = |path: &str| path.is_empty() || path.split('.').next() == Some(property);
    // What is set protects whatever its value; and one key of a large property seldom decides.
    let decides = |(path, meaning): &(&str, Meaning)| {
        *meaning != Meaning::IsSet && (!path.contains('.') || *meaning == Meaning::Policy)
    };
    let in_code = match resource_type {
        "AWS::EC2::NetworkAclEntry" => true,
        "AWS::WAFv2::IPSet" => property == "Addresses",
        _ => false,
    };
    let text = value.to_string();
    in_code
        || (text.contains("Statement") && text.contains("Effect"))
        || marks(resource_type).any(|(path, _)| is_it(path))
        || settings(resource_type).filter(decides).any(|(path, _)| is_it(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_type_is_in_the_specification() {
        for kind in CATALOG.keys().filter(|kind| !table::is_custom(kind)) {
            assert!(table::lookup(&format!("AWS::{kind}")).is_some(), "{kind}");
        }
    }
}
