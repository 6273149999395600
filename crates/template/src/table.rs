//! What the resource specification says about each resource type.
//!
//! `table.tsv` is written by `cargo xtask table`: one sorted line a type, in tab-separated columns
//! of comma-separated items. Empty columns at the end are left out.
//!
//! | Column | Holds |
//! |---|---|
//! | 1 | the type |
//! | 2 | `stateful`, or nothing |
//! | 3 | the properties of the primary identifier |
//! | 4 | properties whose change replaces the resource |
//! | 5 | paths whose change may replace it, with `*` for any index or key |
//! | 6 | properties that hold free-form JSON |
//! | 7 | `Property=Role` for what grants access; without a property, the whole resource does |

use std::sync::LazyLock;

/// The library's own bookkeeping, which cannot be imported and changes with every construct.
pub const CDK_METADATA: &str = "AWS::CDK::Metadata";
pub const NESTED_STACK: &str = "AWS::CloudFormation::Stack";

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    include_str!("table.tsv").lines().filter(|line| !line.starts_with('#')).map(Row).collect()
});

/// The facts about a type, or `None` for custom, third-party and very new types.
pub fn lookup(resource_type: &str) -> Option<Row> {
    let index = ROWS.binary_search_by(|row| row.column(0).cmp(resource_type)).ok()?;
    Some(ROWS[index])
}

/// Whether resources of this type are handled by the code that their `ServiceToken` names.
pub fn is_custom(resource_type: &str) -> bool {
    resource_type.starts_with("Custom::") || resource_type == "AWS::CloudFormation::CustomResource"
}

/// The facts about one resource type.
#[derive(Clone, Copy, Debug)]
pub struct Row(&'static str);

impl Row {
    fn column(self, index: usize) -> &'static str {
        self.0.split('\t').nth(index).unwrap_or_default()
    }

    fn items(self, index: usize) -> impl Iterator<Item = &'static str> {
        self.column(index).split(',').filter(|item| !item.is_empty())
    }

    /// Whether a resource of this type holds data that a new one would lack.
    pub fn is_stateful(self) -> bool {
        !self.column(1).is_empty()
    }

    /// The properties that name an existing resource, as an import needs them.
    pub fn primary_identifier(self) -> impl Iterator<Item = &'static str> {
        self.items(2)
    }

    /// The top-level properties that cannot change without replacing the resource.
    pub fn create_only(self) -> impl Iterator<Item = &'static str> {
        self.items(3)
    }

    /// Dotted paths whose change may replace the resource. `*` stands for any index or key.
    pub fn maybe_create_only(self) -> impl Iterator<Item = &'static str> {
        self.items(4)
    }

    /// Whether the property holds JSON that reaches the service as written, so that `1` is not `"1"`.
    pub fn is_free_form(self, property: &str) -> bool {
        self.items(5).any(|item| item == property)
    }

    /// Pairs of a property, empty for the whole resource, and the way in which it grants access.
    pub fn granting(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.items(6).filter_map(|item| item.split_once('='))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_can_be_found() {
        assert!(ROWS.len() > 1900);
        assert!(ROWS.iter().all(|row| lookup(row.column(0)).is_some()));
    }

    #[test]
    fn rows_hold_the_specification_and_the_additions() {
        let table = lookup("AWS::DynamoDB::Table").unwrap();
        assert!(table.is_stateful());
        assert!(table.primary_identifier().eq(["TableName"]));
        assert!(table.create_only().any(|property| property == "KeySchema"));
        assert!(lookup("AWS::ECR::Repository").unwrap().is_stateful());
        assert!(lookup("Custom::Thing").is_none());
    }
}
