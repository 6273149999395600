//! Evaluates IAM statements for one request at a time, by the rules in the IAM User Guide. It is
//! the oracle for the comparison of policies, and shares neither code nor method with it.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;

use serde_json::Value;

/// The condition keys of a request, in lower case, with their values.
pub type Context = BTreeMap<String, Vec<String>>;

/// Who makes a request.
pub struct Caller {
    /// An ARN or a service's name.
    pub name: String,
    /// Whether the caller's own policies allow the request.
    pub has_own_policy: bool,
}

pub fn all(value: &Value) -> Vec<&Value> {
    match value {
        Value::Null => Vec::new(),
        Value::Array(items) => items.iter().collect(),
        one => vec![one],
    }
}

pub fn strings(value: &Value) -> Vec<String> {
    all(value).iter().map(|it| it.as_str().map_or_else(|| it.to_string(), str::to_owned)).collect()
}

fn glob(pattern: &[u8], text: &[u8]) -> bool {
    match (pattern.split_first(), text.split_first()) {
        (None, _) => text.is_empty(),
        (Some((b'*', rest)), _) => (0..=text.len()).any(|skip| glob(rest, &text[skip..])),
        (Some((wanted, rest)), Some((found, more))) => {
            (*wanted == b'?' || wanted == found) && glob(rest, more)
        }
        (Some(_), None) => false,
    }
}

fn like(pattern: &str, text: &str) -> bool {
    glob(pattern.as_bytes(), text.as_bytes())
}

fn element(statement: &Value, name: &str, matches: impl Fn(&Value) -> bool) -> bool {
    match (statement.get(name), statement.get(format!("Not{name}"))) {
        (Some(listed), _) => matches(listed),
        (_, Some(excluded)) => !matches(excluded),
        _ => true,
    }
}

pub fn has_action(statement: &Value, action: &str) -> bool {
    let matches = |it: &String| like(&it.to_lowercase(), &action.to_lowercase());
    element(statement, "Action", |listed| strings(listed).iter().any(matches))
}

pub fn has_resource(statement: &Value, arn: &str) -> bool {
    element(statement, "Resource", |listed| strings(listed).iter().any(|it| like(it, arn)))
}

/// `account` is the one that holds the policy.
pub fn has_caller(statement: &Value, caller: &Caller, account: &str) -> bool {
    let matches = |name: &String| {
        let whole =
            name.strip_suffix(":root").map_or(name.as_str(), |it| it.rsplit(':').next().unwrap());
        if caller.name.split(':').nth(4) != Some(whole) {
            return name == "*" || *name == caller.name;
        }
        if statement.get("NotPrincipal").is_some() {
            return caller.name.ends_with(":root");
        }
        statement["Effect"] == "Deny" || whole != account || caller.has_own_policy
    };
    element(statement, "Principal", |listed| match listed.as_object() {
        Some(kinds) => kinds.values().flat_map(strings).any(|name| matches(&name)),
        None => listed == "*",
    })
}

pub fn has_context(statement: &Value, context: &Context) -> bool {
    statement["Condition"].as_object().into_iter().flatten().all(|(operator, keys)| {
        keys.as_object().unwrap().iter().all(|(key, wanted)| {
            holds(operator, &strings(wanted), context.get(&key.to_lowercase()))
        })
    })
}

fn holds(operator: &str, wanted: &[String], found: Option<&Vec<String>>) -> bool {
    if operator == "Null" {
        return wanted[0] == found.is_none().to_string();
    }
    let name = operator.rsplit(':').next().unwrap().trim_end_matches("IfExists");
    let negated = name.contains("Not");
    let passes = |value: &String| wanted.iter().any(|it| compares(name, it, value)) != negated;
    match found {
        None if operator.starts_with("ForAnyValue:") => false,
        None => operator.starts_with("ForAllValues:") || operator.ends_with("IfExists") || negated,
        Some(values) if operator.starts_with("ForAllValues:") => values.iter().all(passes),
        Some(values) => values.iter().any(passes),
    }
}

fn compares(operator: &str, wanted: &str, value: &str) -> bool {
    let numbers = || (value.parse::<f64>().unwrap(), wanted.parse::<f64>().unwrap());
    match operator {
        "StringEquals" | "StringNotEquals" | "Bool" => wanted == value,
        "StringEqualsIgnoreCase" | "StringNotEqualsIgnoreCase" => {
            wanted.eq_ignore_ascii_case(value)
        }
        "StringLike" | "StringNotLike" => like(wanted, value),
        "ArnEquals" | "ArnLike" | "ArnNotEquals" | "ArnNotLike" => {
            wanted.splitn(6, ':').zip(value.splitn(6, ':')).all(|(it, field)| like(it, field))
        }
        "NumericEquals" | "NumericNotEquals" => numbers().0 == numbers().1,
        "NumericLessThan" => numbers().0 < numbers().1,
        "NumericLessThanEquals" => numbers().0 <= numbers().1,
        "NumericGreaterThan" => numbers().0 > numbers().1,
        "NumericGreaterThanEquals" => numbers().0 >= numbers().1,
        "IpAddress" | "NotIpAddress" => {
            let (network, length) = wanted.split_once('/').unwrap();
            let leading = |address: &str| {
                let bits = format!("{:032b}", address.parse::<Ipv4Addr>().ok()?.to_bits());
                Some(bits[..length.parse().unwrap()].to_owned())
            };
            leading(network) == leading(value)
        }
        _ => panic!("the evaluator lacks {operator}"),
    }
}
