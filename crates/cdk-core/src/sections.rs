//! The entries of a template other than resources: parameters, conditions, mappings and outputs.

use std::marker::PhantomData;
use std::ops::Deref;

use crate::author::{Validate, handles, setters};
use crate::intrinsics::Test;
use crate::json::{Form, Map};
use crate::tree::Kind;
use crate::{Construct, Expr, Json, Scope, json};

/// A CloudFormation parameter of type `T`, whose value is given at deployment, like `CfnParameter`.
///
/// ```
/// use kumiki_cdk::{assertions::Template, prelude::*, sqs, Parameter};
///
/// let app = App::new();
/// let stack = app.add("Main", Stack::new());
/// let stage = stack.add("Stage", Parameter::string().default("dev").allow(["dev", "prod"]));
/// stack.add("Jobs", sqs::Queue::new().name(stage.value()));
///
/// let expected = json!({ "QueueName": { "Ref": "Stage" } });
/// Template::of(&stack).has_properties("AWS::SQS::Queue", expected);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Parameter<T> {
    parameter_type: String,
    form: Form,
    default: Option<Json>,
    /// The other keys, in alphabetical order.
    settings: Json,
    kind: PhantomData<fn() -> T>,
}

impl<T> Parameter<T> {
    fn of(parameter_type: &str, form: Form) -> Self {
        let parameter_type = parameter_type.to_owned();
        Self { parameter_type, form, default: None, settings: json!({}), kind: PhantomData }
    }

    fn set(mut self, key: &str, value: impl Into<Json>) -> Self {
        *self.settings.make_map().sorted_slot(key) = value.into();
        self
    }

    /// Its description.
    pub fn description(self, description: impl Into<String>) -> Self {
        self.set("Description", description.into())
    }

    /// The message that CloudFormation shows when a value violates a constraint.
    pub fn constraint_description(self, description: impl Into<String>) -> Self {
        self.set("ConstraintDescription", description.into())
    }

    /// Whether CloudFormation masks its value: `NoEcho`.
    pub fn no_echo(self, no_echo: bool) -> Self {
        self.set("NoEcho", no_echo)
    }

    /// The value when none is given. For a list, that is its items joined by commas.
    pub fn default(mut self, value: impl Into<Json>) -> Self {
        self.default = Some(value.into());
        self
    }

    /// The only values that it may have.
    pub fn allow<V: Into<Json>>(self, values: impl IntoIterator<Item = V>) -> Self {
        self.set("AllowedValues", Json::list(values))
    }
}

impl Parameter<String> {
    /// A `String` parameter.
    pub fn string() -> Self {
        Self::of("String", Form::Text)
    }

    /// A parameter of an AWS-specific type, such as `AWS::SSM::Parameter::Value<String>`.
    pub fn typed(parameter_type: &str) -> Self {
        Self::of(parameter_type, Form::Text)
    }

    /// A regular expression that the whole value must match.
    pub fn pattern(self, pattern: impl Into<String>) -> Self {
        self.set("AllowedPattern", pattern.into())
    }

    /// The minimum length.
    pub fn min_length(self, length: u32) -> Self {
        self.set("MinLength", length)
    }

    /// The maximum length.
    pub fn max_length(self, length: u32) -> Self {
        self.set("MaxLength", length)
    }
}

impl Parameter<i64> {
    /// A `Number` parameter. It can be used where a floating-point value is expected too.
    pub fn number() -> Self {
        Self::of("Number", Form::Bare)
    }

    /// The minimum value.
    pub fn min(self, value: i64) -> Self {
        self.set("MinValue", value)
    }

    /// The maximum value.
    pub fn max(self, value: i64) -> Self {
        self.set("MaxValue", value)
    }
}

impl Parameter<Vec<String>> {
    /// A `CommaDelimitedList` parameter.
    pub fn list() -> Self {
        Self::of("CommaDelimitedList", Form::List)
    }

    /// A list of one of AWS's own types, such as `List<AWS::EC2::Subnet::Id>`.
    pub fn typed_list(parameter_type: &str) -> Self {
        Self::of(parameter_type, Form::List)
    }
}

impl<T> Construct for Parameter<T> {
    type Ref = ParameterRef<T>;

    fn build(self, scope: &Scope) -> ParameterRef<T> {
        let is_no_echo = self.settings["NoEcho"].as_bool() == Some(true);
        let head = json!({ "Type": self.parameter_type, "Default": self.default });
        let body: Map = head.into_map().into_iter().chain(self.settings.into_map()).collect();
        scope.turn_into(Kind::Entry { section: "Parameters", body: body.into() });
        ParameterRef { scope: scope.clone(), value: scope.token(None, self.form), is_no_echo }
    }
}

/// A handle to a parameter.
#[derive(Clone, Debug)]
pub struct ParameterRef<T> {
    scope: Scope,
    value: Expr<T>,
    is_no_echo: bool,
}

impl<T> ParameterRef<T> {
    /// The value that it is given.
    pub fn value(&self) -> Expr<T> {
        self.value.clone()
    }

    /// Whether CloudFormation hides its value.
    pub fn is_no_echo(&self) -> bool {
        self.is_no_echo
    }
}

impl<T> Deref for ParameterRef<T> {
    type Target = Scope;

    fn deref(&self) -> &Scope {
        &self.scope
    }
}

/// A CloudFormation condition, like `CfnCondition`: a named [`Test`] that is evaluated at
/// deployment.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Condition(Test);

impl Condition {
    /// A condition that holds when the test does.
    pub fn new(test: Test) -> Self {
        Self(test)
    }
}

impl Construct for Condition {
    type Ref = ConditionRef;

    fn build(self, scope: &Scope) -> ConditionRef {
        scope.turn_into(Kind::Entry { section: "Conditions", body: self.0.0 });
        ConditionRef { scope: scope.clone() }
    }
}

/// A handle to a condition. It can be used in its own stack only.
#[derive(Clone, Debug)]
pub struct ConditionRef {
    pub(crate) scope: Scope,
}

impl ConditionRef {
    /// `Fn::If`: the first value where the condition holds, and the second elsewhere.
    pub fn choose<T>(&self, yes: impl Into<Expr<T>>, no: impl Into<Expr<T>>) -> Expr<T> {
        Expr::new(json!({ "Fn::If": [self.name_token(true), yes.into(), no.into()] }))
    }

    /// A test that is true when this condition is, for use in another condition.
    pub fn holds(&self) -> Test {
        Test(Json::call("Condition", self.name_token(true)))
    }
}

/// A CloudFormation mapping, like `CfnMapping`: a two-level lookup table that is read at
/// deployment.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Mapping {
    rows: indexmap::IndexMap<String, Vec<(String, Json)>>,
}

impl Mapping {
    /// An empty table.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets one cell.
    pub fn set(mut self, row: &str, column: &str, value: impl Into<Json>) -> Self {
        self.rows.entry(row.into()).or_default().push((column.into(), value.into()));
        self
    }
}

impl Construct for Mapping {
    type Ref = MappingRef;

    fn build(self, scope: &Scope) -> MappingRef {
        if self.rows.is_empty() {
            scope.error("a mapping needs at least one value");
        }
        let rows = self.rows.into_iter().map(|(row, cells)| (row, Json::object(cells)));
        scope.turn_into(Kind::Entry { section: "Mappings", body: Json::object(rows) });
        MappingRef { scope: scope.clone() }
    }
}

/// A handle to a mapping. It can be used in its own stack only.
#[derive(Clone, Debug)]
pub struct MappingRef {
    scope: Scope,
}

impl MappingRef {
    /// `Fn::FindInMap`: the value of one cell.
    pub fn find(
        &self,
        row: impl Into<Expr<String>>,
        column: impl Into<Expr<String>>,
    ) -> Expr<String> {
        Expr::new(json!({ "Fn::FindInMap": [self.name_token(true), row.into(), column.into()] }))
    }
}

/// A CloudFormation output, like `CfnOutput`. For one with no other settings, [`Scope::output`] is
/// shorter.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Output {
    value: Expr<String>,
    description: Option<String>,
    export_name: Option<Expr<String>>,
    condition: Option<ConditionRef>,
}

impl Output {
    /// An output with this value.
    pub fn new(value: impl Into<Expr<String>>) -> Self {
        Self { value: value.into(), description: None, export_name: None, condition: None }
    }

    setters! {
        /// Its description.
        description: Into<String>;
        /// Exports the value under this name, for stacks outside this app. Stacks in the app can
        /// use the value directly.
        export_name: Into<Expr<String>>;
        /// Makes it only where the condition holds.
        condition: Handle<ConditionRef>;
    }
}

impl Construct for Output {
    type Ref = OutputRef;

    fn build(self, scope: &Scope) -> OutputRef {
        scope.check_name(self.export_name.as_ref(), 1..=255, ":-");
        let body = json!({
            "Description": self.description,
            "Value": self.value,
            "Export": self.export_name.map(|name| Json::call("Name", name)),
            "Condition": self.condition.map(|condition| condition.name_token(true)),
        });
        scope.turn_into(Kind::Entry { section: "Outputs", body });
        OutputRef { scope: scope.clone() }
    }
}

/// A handle to an output.
#[derive(Clone, Debug)]
pub struct OutputRef {
    scope: Scope,
}

impl OutputRef {
    /// Its logical id, which is its key among the outputs of the deployed stack.
    pub fn logical_id(&self) -> Expr<String> {
        Expr::new(self.name_token(false))
    }
}

impl Scope {
    /// Adds an [`Output`] with this value.
    #[track_caller]
    pub fn output(&self, id: impl AsRef<str>, value: impl Into<Expr<String>>) -> OutputRef {
        self.add(id, Output::new(value))
    }
}

handles!(ConditionRef, MappingRef, OutputRef);
