//! Follows a macro's resource to its function, and the function to its code in the assembly.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use kumiki_assembly::{AssetManifest, Stack};
use kumiki_template::{Evaluator, Unknown};
use serde_json::Value;

use super::{Code, Handler, Runtime};

/// Lambda's default and its maximum.
const DEFAULT_TIMEOUT_SECONDS: u64 = 3;
const LONGEST_TIMEOUT_SECONDS: u64 = 900;

/// A macro may name an alias, which names a version, which names the function.
const MOST_STEPS: usize = 4;

/// Why a macro that the app registers cannot be run from the app.
#[derive(Debug, thiserror::Error)]
pub enum Unrunnable {
    #[error("its function is not in the same stack")]
    Elsewhere,
    #[error("its function runs on neither Python nor Node")]
    Runtime,
    #[error("its function's code is not part of the app")]
    Code,
    #[error(transparent)]
    Assembly(#[from] kumiki_assembly::Error),
}

/// The local file or folder of the asset that is published under `key`.
pub fn find_asset(manifests: &[AssetManifest], key: &str) -> Option<PathBuf> {
    manifests.iter().find_map(|manifest| {
        let asset = manifest.files.values().find(|asset| {
            asset.destinations.values().any(|destination| destination.object_key == key)
        })?;
        Some(manifest.directory.join(asset.source.path.as_ref()?))
    })
}

impl Handler {
    /// The handler behind the macro resource `macro_id`. `evaluator` is for the stack's template.
    pub fn find(
        stack: &Stack,
        evaluator: &Evaluator<'_>,
        macro_id: &str,
    ) -> Result<Self, Unrunnable> {
        let id = function_id(evaluator, macro_id).ok_or(Unrunnable::Elsewhere)?;
        let function = Function::new(evaluator, &id, stack.asset_manifests()?);
        let runtime = match function.text("Runtime") {
            Some(name) if name.starts_with("python") => Runtime::Python,
            Some(name) if name.starts_with("nodejs") => Runtime::Node,
            _ => return Err(Unrunnable::Runtime),
        };
        let seconds = function.text("Timeout").and_then(|text| text.parse().ok());
        let seconds = seconds.unwrap_or(DEFAULT_TIMEOUT_SECONDS).min(LONGEST_TIMEOUT_SECONDS);
        let mut left_out = Vec::new();
        Ok(Self {
            runtime,
            entry: function.text("Handler").ok_or(Unrunnable::Code)?,
            code: function.code().ok_or(Unrunnable::Code)?,
            layers: function.layers(&mut left_out),
            variables: function.variables(&mut left_out),
            timeout: Duration::from_secs(seconds),
            left_out,
            function: id,
            unpacked: OnceLock::new(),
        })
    }
}

fn function_id(evaluator: &Evaluator<'_>, macro_id: &str) -> Option<String> {
    let resources = evaluator.template()["Resources"].as_object()?;
    let is_function = |resource: &Value| {
        resource["Type"] == "AWS::Lambda::Function"
            || resource["Type"] == "AWS::Serverless::Function"
    };
    let name_in = |resource: &Value| evaluator.text(&resource["Properties"]["FunctionName"]);
    let mut resource = resources.get(macro_id)?;
    for _ in 0..MOST_STEPS {
        let id = match name_in(resource) {
            Ok(name) => {
                let is_named = |other| is_function(other) && name_in(other).as_ref() == Ok(&name);
                resources.iter().find(|(_, other)| is_named(other))?.0.clone()
            }
            Err(missing) => resource_behind(missing)?,
        };
        resource = resources.get(&id)?;
        if is_function(resource) {
            return Some(id);
        }
    }
    None
}

/// An expression that names a resource cannot be evaluated, and the reason tells which resource.
fn resource_behind(missing: Unknown) -> Option<String> {
    match missing {
        // The serverless transform writes an alias as `Function.Alias`.
        Unknown::Ref(name) => name.split('.').next().map(str::to_owned),
        Unknown::Attribute { resource, .. } => Some(resource),
        _ => None,
    }
}

/// A plain or a serverless function.
struct Function<'a> {
    evaluator: &'a Evaluator<'a>,
    properties: &'a Value,
    /// The serverless transform's defaults; `null` for a plain function.
    globals: &'a Value,
    manifests: &'a [AssetManifest],
}

impl<'a> Function<'a> {
    fn new(evaluator: &'a Evaluator<'a>, id: &str, manifests: &'a [AssetManifest]) -> Self {
        let template = evaluator.template();
        let resource = &template["Resources"][id];
        let is_serverless = resource["Type"] == "AWS::Serverless::Function";
        let globals = if is_serverless { &template["Globals"]["Function"] } else { &Value::Null };
        Self { evaluator, properties: &resource["Properties"], globals, manifests }
    }

    fn property(&self, name: &str) -> &'a Value {
        self.properties.get(name).unwrap_or(&self.globals[name])
    }

    fn text(&self, name: &str) -> Option<String> {
        self.evaluator.text(self.property(name)).ok()
    }

    fn code(&self) -> Option<Code> {
        let inline = self.evaluator.text(&self.property("Code")["ZipFile"]).ok();
        if let Some(source) = inline.or_else(|| self.text("InlineCode")) {
            return Some(Code::Inline(source));
        }
        let keys = [&self.property("Code")["S3Key"], &self.property("CodeUri")["Key"]];
        self.asset(keys).map(Code::Asset)
    }

    fn asset(&self, keys: [&Value; 2]) -> Option<PathBuf> {
        keys.into_iter().find_map(|key| find_asset(self.manifests, &self.evaluator.text(key).ok()?))
    }

    fn layers(&self, left_out: &mut Vec<String>) -> Vec<PathBuf> {
        let lists = [&self.globals["Layers"], &self.properties["Layers"]];
        let mut layers = Vec::new();
        for layer in lists.into_iter().filter_map(Value::as_array).flatten() {
            let id = self.evaluator.text(layer).err().and_then(resource_behind).unwrap_or_default();
            let properties = &self.evaluator.template()["Resources"][&id]["Properties"];
            match self.asset([&properties["Content"]["S3Key"], &properties["ContentUri"]["Key"]]) {
                Some(path) => layers.push(path),
                None => left_out.push(format!("the layer {layer}")),
            }
        }
        layers
    }

    fn variables(&self, left_out: &mut Vec<String>) -> Vec<(String, String)> {
        let sources = [self.globals, self.properties];
        let declared = sources.map(|source| source["Environment"]["Variables"].as_object());
        let mut variables = Vec::new();
        for (name, expression) in declared.into_iter().flatten().flatten() {
            match self.evaluator.text(expression) {
                Ok(value) if !value.contains("{{resolve:") => variables.push((name.clone(), value)),
                _ => left_out.push(format!("the variable {name}")),
            }
        }
        variables
    }
}
