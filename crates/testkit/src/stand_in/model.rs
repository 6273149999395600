//! AWS's service models, read from the installed botocore once for each process.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::read_to_string;
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex};

use flate2::read::GzDecoder;
use percent_encoding::percent_decode_str;
use serde_json::{Map, Value};

use crate::server::lock;
use crate::{Request, tools};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Protocol {
    Query,
    Ec2,
    Json,
    RestJson,
    RestXml,
}

pub(super) struct Model {
    pub(super) protocol: Protocol,
    operations: Vec<Operation>,
    shapes: Value,
}

pub(super) struct Operation {
    pub(super) name: String,
    /// A reference to the shape of its parameters, or null.
    pub(super) input: Value,
    method: String,
    /// The segments of a REST call's path, with `{Label}` for one and `{Label+}` for the rest.
    path: Vec<String>,
    /// The query fields and headers that tell it from other operations on the same path.
    marks: Vec<String>,
}

impl Model {
    /// The model of the service that requests are signed for by this name.
    pub(super) fn of(service: &str) -> Option<&'static Self> {
        static MODELS: LazyLock<Mutex<HashMap<String, Option<&'static Model>>>> =
            LazyLock::new(Mutex::default);
        let load = || Self::load(service).map(|model| &*Box::leak(Box::new(model)));
        *lock(&MODELS).entry(service.to_owned()).or_insert_with(load)
    }

    fn load(service: &str) -> Option<Self> {
        let folder = match service {
            "" => return None,
            "bedrock-agentcore" => "bedrock-agentcore-control",
            "cloudcontrolapi" => "cloudcontrol",
            "elasticloadbalancing" => "elbv2",
            "states" => "stepfunctions",
            other => other,
        };
        let newest = entries(botocore().join(folder)).max()?;
        let file = File::open(newest.join("service-2.json.gz")).expect("botocore has the model");
        let text = read_to_string(GzDecoder::new(file)).expect("the model can be unpacked");
        let mut model: Value = serde_json::from_str(&text).expect("the model is JSON");
        let protocol = match model["metadata"]["protocol"].as_str()? {
            "query" => Protocol::Query,
            "ec2" => Protocol::Ec2,
            "json" => Protocol::Json,
            "rest-json" => Protocol::RestJson,
            "rest-xml" => Protocol::RestXml,
            _ => return None,
        };
        let mut loaded = Self { protocol, operations: Vec::new(), shapes: model["shapes"].take() };
        let current = fields(&model["operations"]).map(|(name, it)| loaded.describe(name, it));
        loaded.operations = current.collect();
        Some(loaded)
    }

    fn describe(&self, name: &str, operation: &Value) -> Operation {
        let uri = operation["http"]["requestUri"].as_str().unwrap_or("/");
        let (path, query) = uri.split_once('?').unwrap_or((uri, ""));
        let fixed = query.split_terminator('&').filter_map(|field| field.split('=').next());
        let shape = self.shape(&operation["input"]);
        let required = required(shape).map(|name| &shape["members"][name]);
        let marking =
            required.filter(|it| it["location"] == "querystring" || it["location"] == "header");
        let marks = fixed.chain(marking.filter_map(|member| member["locationName"].as_str()));
        Operation {
            name: name.to_owned(),
            input: operation["input"].clone(),
            method: operation["http"]["method"].as_str().unwrap_or_default().to_owned(),
            path: segments(path).map(str::to_owned).collect(),
            marks: marks.map(str::to_owned).collect(),
        }
    }

    /// The shape that a member, or an operation's input, refers to.
    pub(super) fn shape(&self, reference: &Value) -> &Value {
        &self.shapes[reference["shape"].as_str().unwrap_or_default()]
    }

    pub(super) fn operation(&self, request: &Request) -> Option<&Operation> {
        if !matches!(self.protocol, Protocol::RestJson | Protocol::RestXml) {
            return self.operations.iter().find(|operation| operation.name == request.action);
        }
        let params = request.params();
        let has = |mark: &String| {
            params.iter().any(|(name, _)| name == mark) || request.header(mark).is_some()
        };
        let fitting = self.operations.iter().filter(|it| {
            it.method == request.method && it.marks.iter().all(has) && it.labels(request).is_some()
        });
        let fixed = |it: &Operation| it.path.iter().filter(|part| !part.starts_with('{')).count();
        fitting.max_by_key(|it| (fixed(it), it.marks.len(), it.name == request.action))
    }

    pub(super) fn validation_code(&self) -> &'static str {
        match self.protocol {
            Protocol::Query => "ValidationError",
            Protocol::Ec2 => "InvalidParameterValue",
            Protocol::Json | Protocol::RestJson => "ValidationException",
            Protocol::RestXml => "InvalidArgument",
        }
    }

    pub(super) fn denial_code(&self) -> &'static str {
        match self.protocol {
            Protocol::Query | Protocol::RestXml => "AccessDenied",
            Protocol::Ec2 => "UnauthorizedOperation",
            Protocol::Json | Protocol::RestJson => "AccessDeniedException",
        }
    }
}

impl Operation {
    /// What the request's path gives for each label; `None` if it is another operation's path.
    pub(super) fn labels(&self, request: &Request) -> Option<Map<String, Value>> {
        let mut given = segments(request.target.split('?').next().unwrap_or_default());
        let mut labels = Map::new();
        for part in &self.path {
            let mut value = given.next()?.to_owned();
            if part.ends_with("+}") {
                value.extend(given.by_ref().flat_map(|segment| ["/", segment]));
            }
            if part.starts_with('{') {
                let value = percent_decode_str(&value).decode_utf8_lossy();
                labels.insert(part.trim_matches(['{', '+', '}']).to_owned(), value.into());
            } else if *part != value {
                return None;
            }
        }
        given.next().is_none().then_some(labels)
    }
}

pub(super) fn fields(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

pub(super) fn required(shape: &Value) -> impl Iterator<Item = &str> {
    shape["required"].as_array().into_iter().flatten().filter_map(Value::as_str)
}

fn segments(path: &str) -> impl Iterator<Item = &str> {
    path.trim_start_matches('/').split_terminator('/')
}

fn botocore() -> PathBuf {
    let pythons = entries(tools().join("venv/lib"));
    let mut data = pythons.map(|python| python.join("site-packages/botocore/data"));
    data.find(|folder| folder.is_dir()).expect("botocore is missing: run scripts/setup")
}

fn entries(folder: PathBuf) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
