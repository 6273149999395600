//! CloudFormation's functions.

use serde_json::{Value, json};

pub(super) fn reference(name: &str) -> Value {
    json!({ "Ref": name })
}

pub(super) fn sub(text: &str) -> Value {
    json!({ "Fn::Sub": text })
}

pub(super) fn nothing() -> Value {
    reference("AWS::NoValue")
}

pub(super) fn this_account() -> Value {
    reference("AWS::AccountId")
}

pub(super) fn choose(condition: &str, yes: Value, no: Value) -> Value {
    json!({ "Fn::If": [condition, yes, no] })
}

/// `value` if the condition holds; otherwise the property or list item is left out.
pub(super) fn only_if(condition: &str, value: Value) -> Value {
    choose(condition, value, nothing())
}

pub(super) fn equals(value: Value, text: &str) -> Value {
    json!({ "Fn::Equals": [value, text] })
}

/// The condition that `value` is not empty.
pub(super) fn given(value: Value) -> Value {
    json!({ "Fn::Not": [equals(value, "")] })
}
