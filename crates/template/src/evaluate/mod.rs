//! Evaluates conditions and intrinsic functions over the values that the caller knows.

mod budget;
mod conditions;
mod functions;
mod simplify;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::OnceLock;

use serde_json::{Map, Value};

use self::budget::Budget;
pub use self::budget::OverBudget;

/// Four times the longest name that CloudFormation allows. Names are copied into errors.
const MAX_NAME_BYTES: usize = 1024;

/// What stands between an expression and its value. After supplying it, evaluate again.
#[derive(Debug, Clone, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Unknown {
    /// A parameter, a pseudo parameter or a resource: see [`Evaluator::set_ref`].
    #[error("the value of {0} is not known")]
    Ref(String),
    /// See [`Evaluator::set_attribute`].
    #[error("the value of {resource}.{attribute} is not known")]
    Attribute { resource: String, attribute: String },
    /// See [`Evaluator::set_export`].
    #[error("the value of the export {0} is not known")]
    Export(String),
    /// A function that only CloudFormation can answer, such as `Fn::GetAZs`.
    #[error("{0} has a value only during a deployment")]
    Function(String),
    /// The expression is wrong, whatever else is known.
    #[error("{0}")]
    Invalid(String),
}

type Outcome<T = Value> = Result<T, Unknown>;

/// Evaluates expressions of one template. At first only its mappings are known.
///
/// `AWS::NoValue` evaluates to `null` and is dropped from lists and mappings. A dynamic reference
/// (`{{resolve:...}}`) is text like any other.
#[derive(Debug, Clone)]
pub struct Evaluator<'t> {
    template: &'t Value,
    refs: HashMap<String, Value>,
    attributes: HashMap<(String, String), Value>,
    exports: HashMap<String, Value>,
    /// Every condition's outcome, worked out on first use and forgotten when a value is added.
    conditions: OnceLock<HashMap<String, Outcome<bool>>>,
    budget: Budget,
}

impl<'t> Evaluator<'t> {
    pub fn new(template: &'t Value) -> Self {
        Self {
            template,
            refs: HashMap::new(),
            attributes: HashMap::new(),
            exports: HashMap::new(),
            conditions: OnceLock::new(),
            budget: Budget::default(),
        }
    }

    /// Adds parameter values, as they are passed to CloudFormation. A list parameter is split at
    /// its commas. One that names an SSM parameter stays unknown, as does an undeclared one.
    #[must_use]
    pub fn with_parameters(
        mut self,
        values: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Self {
        for (name, text) in values {
            self.set_parameter(name.as_ref(), text.as_ref());
        }
        self
    }

    /// Gives each parameter that has no value yet its default.
    #[must_use]
    pub fn with_defaults(mut self) -> Self {
        for (name, declaration) in self.template["Parameters"].as_object().into_iter().flatten() {
            if let Some(default) = scalar_text(&declaration["Default"])
                && !self.refs.contains_key(name)
            {
                self.set_parameter(name, &default);
            }
        }
        self
    }

    /// Adds the pseudo parameters that follow from the account, the region and the partition.
    #[must_use]
    pub fn with_environment(mut self, account: &str, region: &str, partition: &str) -> Self {
        self.set_ref("AWS::AccountId", account);
        self.set_ref("AWS::Region", region);
        self.set_ref("AWS::Partition", partition);
        let suffix = match partition {
            "aws" | "aws-us-gov" => "amazonaws.com",
            "aws-cn" => "amazonaws.com.cn",
            "aws-eusc" => "amazonaws.eu",
            "aws-iso" => "c2s.ic.gov",
            "aws-iso-b" => "sc2s.sgov.gov",
            "aws-iso-e" => "cloud.adc-e.uk",
            "aws-iso-f" => "csp.hci.ic.gov",
            _ => return self,
        };
        self.set_ref("AWS::URLSuffix", suffix);
        self
    }

    /// Says what `Ref: name` gives: for a parameter, a pseudo parameter or a resource.
    pub fn set_ref(&mut self, name: &str, value: impl Into<Value>) {
        self.refs.insert(name.to_owned(), value.into());
        self.conditions.take();
    }

    /// Says what `Fn::GetAtt: [resource, attribute]` gives.
    pub fn set_attribute(&mut self, resource: &str, attribute: &str, value: impl Into<Value>) {
        self.attributes.insert((resource.to_owned(), attribute.to_owned()), value.into());
    }

    /// Says what `Fn::ImportValue: name` gives.
    pub fn set_export(&mut self, name: &str, value: impl Into<Value>) {
        self.exports.insert(name.to_owned(), value.into());
    }

    /// Makes `Ref: name` unknown again.
    pub fn forget(&mut self, name: &str) {
        self.refs.remove(name);
        self.conditions.take();
    }

    /// The same knowledge, applied to another version of the template.
    pub fn for_template<'other>(&self, template: &'other Value) -> Evaluator<'other> {
        Evaluator {
            refs: self.refs.clone(),
            attributes: self.attributes.clone(),
            exports: self.exports.clone(),
            budget: self.budget.clone(),
            ..Evaluator::new(template)
        }
    }

    pub fn template(&self) -> &'t Value {
        self.template
    }

    /// The value of `expression` with every function in it replaced, or the first thing missing.
    pub fn evaluate(&self, expression: &Value) -> Result<Value, Unknown> {
        self.scope().evaluate(expression)
    }

    /// Like [`evaluate`](Self::evaluate), for an expression that must give a string, a number or
    /// a boolean.
    pub fn text(&self, expression: &Value) -> Result<String, Unknown> {
        self.scope().text(expression)
    }

    /// Fails if the functions evaluated so far have produced more than is allowed. From then on a
    /// large value is [`Unknown::Invalid`], and [`simplify`](Self::simplify) leaves it as written.
    pub fn check_budget(&self) -> Result<(), OverBudget> {
        self.budget.check()
    }

    /// Whether the condition of that name holds.
    pub fn condition(&self, name: &str) -> Result<bool, Unknown> {
        self.scope().condition(name)
    }

    /// Whether a resource or an output exists, going by its `Condition`.
    pub fn exists(&self, entry: &Value) -> Result<bool, Unknown> {
        entry["Condition"].as_str().map_or(Ok(true), |name| self.condition(name))
    }

    fn set_parameter(&mut self, name: &str, text: &str) {
        let Some(declaration) = self.template["Parameters"].get(name) else { return };
        let kind = declaration["Type"].as_str().unwrap_or_default();
        if kind == "CommaDelimitedList" || kind.starts_with("List<") {
            self.set_ref(name, text.split(',').map(str::trim).collect::<Value>());
        } else if !kind.starts_with("AWS::SSM::Parameter::Value<") {
            self.set_ref(name, text);
        }
    }

    fn scope(&self) -> Scope<'_> {
        Scope { known: self, conditions: self.conditions.get_or_init(|| conditions::decide(self)) }
    }
}

/// An evaluator together with the conditions that are decided so far.
#[derive(Clone, Copy)]
struct Scope<'a> {
    known: &'a Evaluator<'a>,
    conditions: &'a HashMap<String, Outcome<bool>>,
}

impl Scope<'_> {
    fn evaluate(self, expression: &Value) -> Outcome {
        if let Some((function, argument)) = as_call(expression) {
            return self.call(function, argument);
        }
        match expression {
            Value::Array(items) => {
                let values = items.iter().filter_map(|item| self.member(item).transpose());
                values.collect()
            }
            Value::Object(entries) => {
                let mut values = Map::new();
                for (key, item) in entries {
                    if key == "Fn::Transform" || crate::is_loop(key) {
                        return Err(Unknown::Function(key.clone()));
                    }
                    values.extend(self.member(item)?.map(|value| (key.clone(), value)));
                }
                Ok(Value::Object(values))
            }
            literal => Ok(literal.clone()),
        }
    }

    /// `None` for a member that `AWS::NoValue` removes; a literal `null` stays.
    fn member(self, item: &Value) -> Outcome<Option<Value>> {
        Ok(Some(self.evaluate(item)?).filter(|value| item.is_null() || !value.is_null()))
    }

    fn text(self, expression: &Value) -> Outcome<String> {
        require_text(&self.evaluate(expression)?)
    }

    /// Text that names something, such as a parameter or the key of a mapping.
    fn name(self, expression: &Value) -> Outcome<String> {
        let name = self.text(expression)?;
        check_name(&name).map(|()| name)
    }

    fn condition(self, name: &str) -> Outcome<bool> {
        let undefined =
            || Unknown::Invalid(format!("the condition {name} is undefined or circular"));
        self.conditions.get(name).cloned().unwrap_or_else(|| Err(undefined()))
    }
}

/// The function and argument of a `{"Ref": ...}` or `{"Fn::...": ...}` mapping.
pub(crate) fn as_call(expression: &Value) -> Option<(&str, &Value)> {
    let entries = expression.as_object().filter(|entries| entries.len() == 1)?;
    let (key, argument) = entries.iter().next()?;
    (key == "Ref" || key.starts_with("Fn::")).then_some((key, argument))
}

/// CloudFormation treats numbers and booleans as their text.
pub fn scalar_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

fn require_text(value: &Value) -> Outcome<String> {
    scalar_text(value).ok_or_else(|| unexpected("text", value))
}

/// Says only what kind of value was found: the value itself may be a secret, or very large.
fn unexpected(wanted: &str, found: &Value) -> Unknown {
    let kind = match found {
        Value::Null => "no value",
        Value::Array(_) => "a list",
        Value::Object(_) => "a mapping",
        _ => "text",
    };
    Unknown::Invalid(format!("expected {wanted} but found {kind}"))
}

fn check_name(name: &str) -> Outcome<()> {
    match name.len() > MAX_NAME_BYTES {
        true => Err(Unknown::Invalid(format!("a name is longer than {MAX_NAME_BYTES} bytes"))),
        false => Ok(()),
    }
}

fn malformed(function: &str) -> Unknown {
    Unknown::Invalid(format!("the arguments of {function} have the wrong shape"))
}

fn arguments<'v, const N: usize>(function: &str, argument: &'v Value) -> Outcome<&'v [Value; N]> {
    let items = argument.as_array().ok_or_else(|| malformed(function))?;
    items.as_slice().try_into().map_err(|_| malformed(function))
}
