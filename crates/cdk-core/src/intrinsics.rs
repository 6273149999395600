//! CloudFormation's intrinsic functions, like `Fn` in aws-cdk-lib. A function whose arguments are
//! literals is evaluated immediately where that is possible.
//!
//! `Fn::If` is [`ConditionRef::choose`](crate::ConditionRef::choose), and `Fn::FindInMap` is
//! [`MappingRef::find`](crate::MappingRef::find).
//!
//! ```
//! use kumiki_cdk::{intrinsics, pseudo, Json};
//!
//! let id = intrinsics::select(2, intrinsics::split("/", pseudo::stack_id()));
//! assert_eq!(
//!     Json::from(id).to_string(),
//!     r#"{"Fn::Select":[2,{"Fn::Split":["/",{"Ref":"AWS::StackId"}]}]}"#,
//! );
//! ```

use crate::json::Token;
use crate::{Expr, Json, json};

/// `Fn::Join`. To join with nothing between, `format!` is shorter.
pub fn join(separator: &str, list: impl Into<Expr<Vec<String>>>) -> Expr<String> {
    if crate::json::marker::occurs_in(separator) {
        return Expr::new(Json::invalid("the separator of `join` or `replace` must be a literal"));
    }
    Expr::new(Token::Join { separator: separator.to_owned(), list: list.into().0 })
}

/// `Fn::Split`.
pub fn split(separator: &str, text: impl Into<Expr<String>>) -> Expr<Vec<String>> {
    let text = text.into();
    Expr::new(match text.as_literal() {
        _ if separator.is_empty() => Json::invalid("`split` needs a separator"),
        Some(text) => Json::list(text.split(separator)),
        None => json!({ "Fn::Split": [separator, text] }),
    })
}

/// `Fn::Select`: the item at this index, counted from 0.
pub fn select(index: usize, list: impl Into<Expr<Vec<String>>>) -> Expr<String> {
    let list = list.into().0;
    let known = list.as_list().filter(|items| items.iter().all(|item| item.as_str().is_some()));
    Expr::new(match known {
        Some(items) if index < items.len() => items[index].clone(),
        Some(_) => Json::invalid(format!("`select` asks for item {index} of {list}")),
        None => json!({ "Fn::Select": [index, list] }),
    })
}

/// `Fn::Sub`, with CloudFormation's own `${Name}` syntax.
pub fn sub(text: &str) -> Expr<String> {
    Expr::new(Json::call("Fn::Sub", sub_text(text)))
}

/// `Fn::Sub`, with an object of variables.
pub fn sub_with(text: &str, variables: Json) -> Expr<String> {
    Expr::new(json!({ "Fn::Sub": [sub_text(text), variables] }))
}

fn sub_text(text: &str) -> Json {
    if crate::json::marker::occurs_in(text) {
        Json::invalid("the text of `sub` must be a literal; pass values as variables of `sub_with`")
    } else {
        Json::text(text)
    }
}

/// `Fn::Base64`.
pub fn base64(text: impl Into<Expr<String>>) -> Expr<String> {
    Expr::new(Json::call("Fn::Base64", text.into()))
}

/// `Fn::Cidr`: `count` blocks out of `block`, each with this many bits for its hosts.
pub fn cidr(block: impl Into<Expr<String>>, count: u32, host_bits: u32) -> Expr<Vec<String>> {
    Expr::new(json!({ "Fn::Cidr": [block.into(), count, host_bits.to_string()] }))
}

/// `Fn::GetAZs` for the stack's region.
pub fn availability_zones() -> Expr<Vec<String>> {
    Expr::new(Json::call("Fn::GetAZs", ""))
}

/// `Fn::ImportValue`, for an export of a stack outside this app.
pub fn import_value(name: impl Into<Expr<String>>) -> Expr<String> {
    Expr::new(Json::call("Fn::ImportValue", name.into()))
}

/// `Fn::Transform`: calls the macro of this name with these parameters. Use the result as it is for
/// a whole object, or [`cast`](Json::cast) it to the type of a property.
pub fn transform(name: &str, parameters: Json) -> Json {
    json!({ "Fn::Transform": { "Name": name, "Parameters": parameters } })
}

/// Serializes the value as a JSON string. Values that are known only at deployment are inserted as
/// they are, without escaping.
pub fn to_json_string(value: impl Into<Json>) -> Expr<String> {
    Expr::new(Token::JsonText(value.into()))
}

/// The boolean expression of a [`Condition`](crate::Condition). `!test` is `Fn::Not`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Test(pub(crate) Json);

impl std::ops::Not for Test {
    type Output = Self;

    fn not(self) -> Self {
        Self(json!({ "Fn::Not": [self.0] }))
    }
}

/// `Fn::Equals`.
pub fn equals(a: impl Into<Json>, b: impl Into<Json>) -> Test {
    Test(json!({ "Fn::Equals": [a.into(), b.into()] }))
}

/// `Fn::And`, of one test or more.
pub fn all(tests: impl IntoIterator<Item = Test>) -> Test {
    Test(combine("Fn::And", tests.into_iter().map(|test| test.0).collect()))
}

/// `Fn::Or`, of one test or more.
pub fn any(tests: impl IntoIterator<Item = Test>) -> Test {
    Test(combine("Fn::Or", tests.into_iter().map(|test| test.0).collect()))
}

/// CloudFormation takes from two to ten operands.
fn combine(function: &str, mut tests: Vec<Json>) -> Json {
    const MOST: usize = 10;
    match tests.len() {
        0 => Json::invalid(format!("{function} needs at least one test")),
        1 => tests.remove(0),
        2..=MOST => Json::call(function, tests),
        _ => {
            let groups = tests.chunks(MOST).map(|group| combine(function, group.to_vec()));
            combine(function, groups.collect())
        }
    }
}
