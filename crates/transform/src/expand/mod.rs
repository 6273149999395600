//! Applies a template's transforms in CloudFormation's order and with its scopes.

use indexmap::IndexMap;
use kumiki_template::{
    Evaluator, INCLUDE, LANGUAGE_EXTENSIONS, LanguageError, ParseError, TransformCall, Unknown,
    apply_language_extensions, inline_transforms, transforms,
};
use serde_json::{Map, Value, json};

use crate::protocol::Request;

/// Where a template would be deployed.
#[derive(Debug, Clone)]
pub struct Target {
    pub stack_name: String,
    /// `None` when it is left open and was not looked up.
    pub account: Option<String>,
    pub region: String,
    pub partition: String,
}

impl Target {
    /// An evaluator that knows this target, `parameters`, and the defaults of the others.
    pub fn evaluator<'t>(
        &self,
        template: &'t Value,
        parameters: &IndexMap<String, String>,
    ) -> Evaluator<'t> {
        let account = self.account.as_deref().unwrap_or_default();
        let mut evaluator = Evaluator::new(template)
            .with_parameters(parameters)
            .with_defaults()
            .with_environment(account, &self.region, &self.partition);
        evaluator.set_ref("AWS::StackName", self.stack_name.as_str());
        if self.account.is_none() {
            evaluator.forget("AWS::AccountId");
        }
        evaluator
    }
}

/// What an expansion cannot do by itself.
pub trait Resolver {
    type Error: From<ExpandError>;

    /// Runs a user's macro and gives its fragment.
    fn run_macro(&self, request: &Request) -> impl Future<Output = Result<Value, Self::Error>>;

    /// The text of a snippet. Both names may hold `${AWS::AccountId}`.
    fn read_snippet(
        &self,
        bucket: &str,
        key: &str,
    ) -> impl Future<Output = Result<String, Self::Error>>;

    /// Has CloudFormation process a template whose only transform is one that AWS hosts.
    fn run_hosted(&self, template: Value) -> impl Future<Output = Result<Value, Self::Error>>;
}

/// Why the transforms of a template cannot be applied.
#[derive(Debug, thiserror::Error)]
pub enum ExpandError {
    #[error("{0} must be a name, a mapping with `Name` and `Parameters`, or a list of those")]
    Malformed(String),
    #[error("{0} can be used only in the `Transform` section")]
    NotInline(String),
    #[error("{LANGUAGE_EXTENSIONS} failed: {0}")]
    Language(LanguageError),
    #[error("the `Location` of an {INCLUDE} cannot be evaluated: {0}")]
    UnknownLocation(Unknown),
    #[error("the `Location` of an {INCLUDE} must be like s3://bucket/key, but is {0:?}")]
    NotS3(String),
    #[error("{location}, {error}")]
    Snippet { location: String, error: ParseError },
    #[error("the snippet {0} must be a mapping, since it is merged with the keys beside it")]
    SnippetNotMapping(String),
    #[error("the macro {0} was given a template and returned something that is not a mapping")]
    NotATemplate(String),
    #[error(
        "a macro or a snippet added the transform {0}, which CloudFormation will not run: \
         it does not process what a transform returns"
    )]
    Added(String),
}

impl ExpandError {
    /// The parameter or pseudo parameter whose value would let the expansion go on.
    pub fn missing_ref(&self) -> Option<&str> {
        let missing = match self {
            Self::Language(error) => error.missing()?,
            Self::UnknownLocation(missing) => missing,
            _ => return None,
        };
        if let Unknown::Ref(name) = missing { Some(name) } else { None }
    }
}

/// The expansion of one template.
#[derive(Debug)]
pub struct Expansion<'a> {
    pub template: &'a Value,
    pub target: &'a Target,
    /// Values of parameters, as they would be passed to CloudFormation.
    pub parameters: &'a IndexMap<String, String>,
    /// Whether a macro gets the functions in its `Parameters` as they are written. AWS's guide
    /// says that it does, but recordings of CloudFormation show their values.
    pub raw_params: bool,
}

impl Expansion<'_> {
    /// The processed template: first each `Fn::Transform` from the innermost outward, then the
    /// `Transform` section from first to last.
    pub async fn run<R: Resolver>(&self, resolver: &R) -> Result<Value, R::Error> {
        let mut template = self.template.clone();
        for pointer in inline_transforms(&template) {
            self.run_inline(&mut template, &pointer, resolver).await?;
        }
        for call in take_calls(&mut template, "Transform")? {
            template = self.run_on_template(template, call, resolver).await?;
        }
        refuse_added(&template)?;
        Ok(template)
    }

    /// The declared parameters that have no value here, and so are missing from each request.
    pub fn unknown_parameters(&self) -> Vec<&str> {
        let known = self.parameter_values();
        self.declared().filter(|name| !known.contains_key(*name)).collect()
    }

    fn declared(&self) -> impl Iterator<Item = &str> {
        self.template["Parameters"].as_object().into_iter().flat_map(Map::keys).map(String::as_str)
    }

    fn parameter_values(&self) -> Map<String, Value> {
        let evaluator = self.evaluator(self.template);
        let value = |name| evaluator.evaluate(&json!({ "Ref": name })).ok();
        self.declared().filter_map(|name| Some((name.to_owned(), value(name)?))).collect()
    }

    fn evaluator<'t>(&self, template: &'t Value) -> Evaluator<'t> {
        self.target.evaluator(template, self.parameters)
    }

    async fn run_inline<R: Resolver>(
        &self,
        template: &mut Value,
        pointer: &str,
        resolver: &R,
    ) -> Result<(), R::Error> {
        let Some(mut fragment) = template.pointer(pointer).cloned() else { return Ok(()) };
        for call in take_calls(&mut fragment, "Fn::Transform")? {
            fragment = match call.name.as_str() {
                INCLUDE => self.snippet(template, &call, resolver).await?.beside(fragment)?,
                hosted if is_hosted(hosted) => return Err(ExpandError::NotInline(call.name).into()),
                name => {
                    let params = self.params(template, call.parameters);
                    let request = Request::new(name, fragment, params, self.parameter_values());
                    resolver.run_macro(&request).await?
                }
            };
        }
        if let Some(place) = template.pointer_mut(pointer) {
            *place = fragment;
        }
        Ok(())
    }

    fn params(&self, template: &Value, mut params: Map<String, Value>) -> Map<String, Value> {
        if !self.raw_params {
            let evaluator = self.evaluator(template);
            params.values_mut().for_each(|value| *value = evaluator.simplify(value));
        }
        params
    }

    async fn run_on_template<R: Resolver>(
        &self,
        mut template: Value,
        call: TransformCall,
        resolver: &R,
    ) -> Result<Value, R::Error> {
        let processed = match call.name.as_str() {
            INCLUDE => self.snippet(&template, &call, resolver).await?.into_sections(template)?,
            LANGUAGE_EXTENSIONS => apply_language_extensions(&self.evaluator(&template))
                .map_err(ExpandError::Language)?,
            hosted if is_hosted(hosted) => {
                refuse_added(&template)?;
                template["Transform"] = hosted.into();
                let mut processed = resolver.run_hosted(template).await?;
                take_calls(&mut processed, "Transform")?;
                processed
            }
            name => {
                let params = self.params(&template, call.parameters);
                let request = Request::new(name, template, params, self.parameter_values());
                resolver.run_macro(&request).await?
            }
        };
        if !processed.is_object() {
            return Err(ExpandError::NotATemplate(call.name).into());
        }
        Ok(processed)
    }

    async fn snippet<R: Resolver>(
        &self,
        template: &Value,
        call: &TransformCall,
        resolver: &R,
    ) -> Result<Snippet, R::Error> {
        // A snippet that is an asset of the app can be found without knowing the account.
        let mut evaluator = self.evaluator(template);
        if self.target.account.is_none() {
            evaluator.set_ref("AWS::AccountId", "${AWS::AccountId}");
        }
        let location = call.parameters.get("Location").unwrap_or(&Value::Null);
        let location = evaluator.text(location).map_err(ExpandError::UnknownLocation)?;
        let Some((bucket, key)) =
            location.strip_prefix("s3://").and_then(|rest| rest.split_once('/'))
        else {
            return Err(ExpandError::NotS3(location).into());
        };
        match kumiki_template::parse_deployed(&resolver.read_snippet(bucket, key).await?) {
            Ok(value) => Ok(Snippet { location, value }),
            Err(error) => Err(ExpandError::Snippet { location, error }.into()),
        }
    }
}

/// What an `AWS::Include` inserts. Where a key exists already, the snippet's value wins.
struct Snippet {
    location: String,
    value: Value,
}

impl Snippet {
    fn beside(self, siblings: Value) -> Result<Value, ExpandError> {
        match (siblings, self.value) {
            (Value::Object(siblings), value) if siblings.is_empty() && !value.is_null() => {
                Ok(value)
            }
            (Value::Object(mut siblings), Value::Object(entries)) => {
                siblings.extend(entries);
                Ok(Value::Object(siblings))
            }
            _ => Err(ExpandError::SnippetNotMapping(self.location)),
        }
    }

    /// At the top level, a snippet's `Resources` join the template's rather than replace them.
    fn into_sections(self, mut template: Value) -> Result<Value, ExpandError> {
        let Value::Object(sections) = self.value else {
            return Err(ExpandError::SnippetNotMapping(self.location));
        };
        for (name, section) in sections {
            match (&mut template[name], section) {
                (Value::Object(own), Value::Object(entries)) => own.extend(entries),
                (own, section) => *own = section,
            }
        }
        Ok(template)
    }
}

fn is_hosted(name: &str) -> bool {
    name.starts_with("AWS::")
}

/// Removes `key` from a mapping and reads the calls that it held.
fn take_calls(holder: &mut Value, key: &str) -> Result<Vec<TransformCall>, ExpandError> {
    let declaration = holder.as_object_mut().and_then(|entries| entries.shift_remove(key));
    TransformCall::list(&declaration.unwrap_or_default())
        .ok_or_else(|| ExpandError::Malformed(format!("`{key}`")))
}

fn refuse_added(template: &Value) -> Result<(), ExpandError> {
    transforms(template).into_iter().next().map_or(Ok(()), |name| Err(ExpandError::Added(name)))
}

#[cfg(test)]
mod tests;
