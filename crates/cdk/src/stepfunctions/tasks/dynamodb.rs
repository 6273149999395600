//! Tasks on one item of a table. Keys, items and values are in DynamoDB's JSON, which names types.

use super::task_setters;
use crate::dynamodb::TableRef;
use crate::fields::{Fields, fields};
use crate::iam::Statement;
use crate::properties::named_values;
use crate::stepfunctions::StateRef;
use crate::stepfunctions::state::{State, state_setters};
use crate::{Construct, Expr, Json, Scope};

const ORDER: &str = "Key Item TableName ConsistentRead ConditionExpression \
    ExpressionAttributeNames ExpressionAttributeValues ProjectionExpression ReturnValues";

named_values! {
    /// What a write returns of its item.
    pub enum ReturnValues {
        /// Nothing, which is the default.
        None = "NONE",
        /// All of it, as it was.
        AllOld = "ALL_OLD",
        /// The attributes that an update changed, as they were.
        UpdatedOld = "UPDATED_OLD",
        /// All of it, after an update.
        AllNew = "ALL_NEW",
        /// The attributes that an update changed, as they are now.
        UpdatedNew = "UPDATED_NEW",
    }
}

macro_rules! item_tasks {
    ($($(#[$doc:meta])* $name:ident $api:literal $action:literal $($writes:ident)?;)*) => {$(
        $(#[$doc])*
        ///
        /// If a key of yours encrypts the table, also grant that key to the machine.
        #[derive(Clone, Debug)]
        #[must_use = "a builder does nothing until it is given to `Scope::add`"]
        pub struct $name {
            state: State,
            table: Expr<String>,
            parameters: Fields,
        }

        impl $name {
            fn of(table: &TableRef, key: &'static str, value: Json) -> Self {
                let mut parameters = Fields::default();
                parameters.set(key, value);
                parameters.set("TableName", table.name());
                Self { state: State::task(), table: table.name(), parameters }
            }

            fields! { parameters;
                /// What the `#names` in its expressions stand for.
                expression_names: Json => "ExpressionAttributeNames";
            }

            $(item_tasks!(@$writes);)?
            task_setters!();
        }

        impl Construct for $name {
            type Ref = StateRef;

            fn build(self, scope: &Scope) -> StateRef {
                let table = scope.arn_of("dynamodb", format!("table/{}", self.table));
                let state = self.state.allowing([Statement::allow([$action]).on(table)]);
                state.call(scope, $api, "", self.parameters.in_order(ORDER))
            }
        }
    )*};
    (@writes) => {
        fields! { parameters;
            /// What must hold for the write to be made.
            condition: Into<Json> => "ConditionExpression";
            /// What the `:values` in its expressions stand for.
            expression_values: Json => "ExpressionAttributeValues";
            /// What it returns of the item.
            return_values: ReturnValues => "ReturnValues", Expr::from(return_values);
        }
    };
}

item_tasks! {
    /// Reads an item.
    DynamoGetItem "dynamodb:getItem" "dynamodb:GetItem";
    /// Writes a whole item.
    DynamoPutItem "dynamodb:putItem" "dynamodb:PutItem" writes;
    /// Changes an item.
    DynamoUpdateItem "dynamodb:updateItem" "dynamodb:UpdateItem" writes;
    /// Deletes an item.
    DynamoDeleteItem "dynamodb:deleteItem" "dynamodb:DeleteItem" writes;
}

impl DynamoGetItem {
    /// Reads the item with a key such as `json!({ "id": { "S": at("$.id") } })`.
    pub fn new(table: &TableRef, key: Json) -> Self {
        Self::of(table, "Key", key).consistent_read(false)
    }

    fields! { parameters;
        /// Whether the read is strongly consistent.
        consistent_read: bool => "ConsistentRead";
        /// The projection expression: the attributes to read, separated by commas.
        projection: Into<Json> => "ProjectionExpression";
    }
}

impl DynamoPutItem {
    /// Writes an item such as `json!({ "id": { "S": at("$.id") }, "tries": { "N": "0" } })`.
    pub fn new(table: &TableRef, item: Json) -> Self {
        Self::of(table, "Item", item)
    }
}

impl DynamoUpdateItem {
    /// Changes the item with this key, by an expression such as `SET tries = tries + :one`.
    pub fn new(table: &TableRef, key: Json, update: impl Into<Json>) -> Self {
        let mut task = Self::of(table, "Key", key);
        task.parameters.set("UpdateExpression", update);
        task
    }
}

impl DynamoDeleteItem {
    /// Deletes the item with this key.
    pub fn new(table: &TableRef, key: Json) -> Self {
        Self::of(table, "Key", key)
    }
}
