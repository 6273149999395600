//! The description of each entry of a template. `None` means that the library's types cannot say it.

use kumiki_template::{entries, intrinsic, scalar_text};
use serde_json::Value;

use crate::catalog::ResourceType;
use crate::code::Code;
use crate::handles::{Handles, Named};
use crate::value::{LIST, TEXT, Values, exactly, integer};

/// With the Rust type of its value.
pub fn parameter(handles: &Handles, body: &Value) -> Option<(Code, &'static str)> {
    let values = Values::new(handles, None);
    let start = |function: &str, name: Option<&str>| {
        Code::call(&format!("Parameter::{function}"), name.map(Code::text))
    };
    let (mut code, gives) = match body["Type"].as_str()? {
        "String" => (start("string", None), TEXT),
        "Number" => (start("number", None), "i64"),
        "CommaDelimitedList" => (start("list", None), LIST),
        name if name.contains("List<") || name.ends_with("List>") => {
            (start("typed_list", Some(name)), LIST)
        }
        name => (start("typed", Some(name)), TEXT),
    };
    for (key, value) in entries(body) {
        let text = || value.as_str().map(Code::text);
        let number = || exactly::<i64>(&values.scalar(value, Value::is_number)?);
        let length = || u32::try_from(number()?).ok().map(Code::word);
        let (method, argument) = match (key.as_str(), gives) {
            ("Type", _) => continue,
            ("Default", _) => ("default", values.loose(value)),
            ("Description", _) => ("description", text()?),
            ("ConstraintDescription", _) => ("constraint_description", text()?),
            ("NoEcho", _) => {
                ("no_echo", Code::word(exactly::<bool>(&values.scalar(value, Value::is_boolean)?)?))
            }
            ("AllowedValues", _) => {
                let items = value.as_array().filter(|items| !items.is_empty())?;
                let kinds = [Value::is_string, Value::is_i64, Value::is_boolean];
                let is_uniform = kinds.iter().any(|is_kind| items.iter().all(is_kind));
                let item = |item| if is_uniform { values.loose(item) } else { values.json(item) };
                ("allow", Code::group("[", items.iter().map(item), "]"))
            }
            ("AllowedPattern", TEXT) => ("pattern", text()?),
            ("MinLength", TEXT) => ("min_length", length()?),
            ("MaxLength", TEXT) => ("max_length", length()?),
            ("MinValue", "i64") => ("min", integer(number()?)),
            ("MaxValue", "i64") => ("max", integer(number()?)),
            _ => return None,
        };
        code = code.method(method, [argument]);
    }
    Some((code, gives))
}

pub fn mapping(handles: &Handles, body: &Value) -> Option<Code> {
    let values = Values::new(handles, None);
    let filled = |value: &Value| !entries(value).is_empty();
    let mut code = filled(body).then(|| Code::call("Mapping::new", []))?;
    for (row, cells) in entries(body) {
        for (column, value) in filled(cells).then(|| entries(cells))? {
            code = code.method("set", [Code::text(row), Code::text(column), values.loose(value)]);
        }
    }
    Some(code)
}

pub fn condition(handles: &Handles, body: &Value) -> Option<Code> {
    Some(Code::call("Condition::new", [Values::new(handles, None).test(body)?]))
}

pub fn output(handles: &Handles, body: &Value) -> Option<Code> {
    let values = Values::new(handles, None);
    let mut code = Code::call("Output::new", [values.typed(body.get("Value")?, TEXT)]);
    for (key, value) in entries(body) {
        code = match key.as_str() {
            "Value" => code,
            "Description" => code.method("description", [Code::text(value.as_str()?)]),
            "Condition" => code.method("condition", [condition_of(handles, value)?]),
            "Export" if entries(value).len() == 1 => {
                code.method("export_name", [values.typed(value.get("Name")?, TEXT)])
            }
            _ => return None,
        };
    }
    Some(code)
}

fn condition_of(handles: &Handles, name: &Value) -> Option<Code> {
    Some(Code::word(format!("&{}", handles.conditions.get(name.as_str()?)?)))
}

/// A method of a resource's handle, with its arguments.
pub type Call = (&'static str, Vec<Code>);

/// With what is then called on its handle.
pub fn resource(
    handles: &Handles,
    known: Option<&ResourceType>,
    body: &Value,
) -> Option<(Code, Vec<Call>)> {
    let values = Values::new(handles, known);
    let (resource_type, properties) = (body["Type"].as_str()?, &body["Properties"]);
    // As an override, a function such as `Fn::Transform` would replace the properties beside it.
    let has_function =
        entries(properties).keys().any(|key| key == "Ref" || key.starts_with("Fn::"));
    if !(properties.is_object() || properties.is_null()) || has_function {
        return None;
    }
    let mut calls = Vec::new();
    let code = match known {
        None => {
            let start = Code::call("Resource::new", [Code::text(resource_type)]);
            entries(properties).iter().fold(start, |code, (key, value)| {
                code.method("property", [Code::text(key), values.loose(value)])
            })
        }
        Some(known) => {
            let members = known.properties("");
            let mut typed = entries(properties).clone();
            for (key, value) in entries(properties) {
                let member = members.iter().find(|member| member.key == key);
                values.is_unspecified.set(values.is_unspecified.get() || member.is_none());
                if member.is_none_or(|it| key.contains("Tags") && !keeps_tags(value, it.rust_type))
                {
                    typed.shift_remove(key);
                    let path = Code::text(&key.replace('\\', r"\\").replace('.', r"\."));
                    calls.push(("override_property", vec![path, values.loose(value)]));
                }
            }
            values.builder(&known.path(""), members, &Value::Object(typed))
        }
    };
    if known.is_some() && values.is_unspecified.get() {
        calls.push(("skip_specification_checks", Vec::new()));
    }
    calls.extend(attributes(&Values::new(handles, None), body));
    Some((code, calls))
}

/// The library sorts a resource's tags, gives them the form of their type, and leaves out an empty
/// set. Tells whether that certainly changes nothing.
fn keeps_tags(tags: &Value, rust_type: &str) -> bool {
    let Some(items) = tags.as_array() else {
        return intrinsic(tags).is_some()
            || !(entries(tags).is_empty() || rust_type.starts_with("Vec<"));
    };
    let keys = items.iter().map(|tag| Some(scalar_text(&tag["Key"])?.to_ascii_lowercase()));
    let Some(keys) = keys.collect::<Option<Vec<_>>>() else { return true };
    let ascends = |pair: &[String]| match pair[0].chars().zip(pair[1].chars()).find(|(a, b)| a != b)
    {
        Some((a, b)) => a < b && a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric(),
        None => pair[0].len() < pair[1].len(),
    };
    !keys.is_empty() && keys.windows(2).all(ascends)
}

/// The calls for what stands beside `Properties`.
fn attributes(values: &Values, body: &Value) -> Vec<Call> {
    let policy = match (body["DeletionPolicy"].as_str(), body["UpdateReplacePolicy"].as_str()) {
        (Some("Delete"), Some("Delete")) => Some("Destroy"),
        (Some(name @ ("Retain" | "RetainExceptOnCreate")), Some("Retain")) => Some(name),
        _ => None,
    };
    let mut calls = Vec::new();
    for (key, value) in entries(body) {
        let typed: Option<Vec<Call>> = match key.as_str() {
            "Type" | "Properties" => continue,
            "UpdateReplacePolicy" if policy.is_some() => continue,
            "DeletionPolicy" => policy.map(|name| {
                vec![("set_removal_policy", vec![Code::word(format!("RemovalPolicy::{name}"))])]
            }),
            "Condition" => {
                condition_of(values.handles, value).map(|it| vec![("set_condition", vec![it])])
            }
            "Metadata" => value.as_object().map(|fields| {
                let call = |(key, value): (&String, _)| {
                    ("set_metadata", vec![Code::text(key), values.loose(value)])
                };
                fields.iter().map(call).collect()
            }),
            "DependsOn" => {
                let names = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
                let call = |name: &Value| match values.handles.named.get(name.as_str()?)? {
                    (handle, Named::Resource(_)) => {
                        Some(("depends_on", vec![Code::word(format!("&{handle}"))]))
                    }
                    _ => None,
                };
                names.iter().map(call).collect()
            }
            _ => None,
        };
        calls.extend(typed.unwrap_or_else(|| {
            vec![("set_attribute", vec![Code::text(key), values.loose(value)])]
        }));
    }
    calls
}
