//! Checks a finished resource against AWS's specification of its type.
//!
//! What is found only warns, since AWS adds properties and values before the specification has
//! them. Each generated type carries its own part of the specification, so an app links only what
//! it uses. That text is a row of records, each started by a NUL and a mark:
//!
//! | Mark | Then |
//! |---|---|
//! | `@` | The name of an attribute |
//! | `!`, `?` | A required or an optional property: its name, its Rust type and any allowed values, between tabs |
//! | `#` | The name of the nested type whose properties follow |

use std::collections::HashMap;

use kumiki_platform::closest;

use crate::Json;

const BETWEEN_VALUES: &str = "`, `";
/// Longer lists are in the documentation of the property's method.
const MAX_VALUES_SHOWN: usize = 12;
const BESIDE_PROPERTIES: [&str; 11] = [
    "Condition",
    "CreationPolicy",
    "DeletionPolicy",
    "DependsOn",
    "Description",
    "Metadata",
    "Properties",
    "Type",
    "UpdatePolicy",
    "UpdateReplacePolicy",
    "Version",
];
const POLICIES: [(&str, &str); 2] = [
    ("DeletionPolicy", "Delete`, `Retain`, `RetainExceptOnCreate`, `Snapshot"),
    ("UpdateReplacePolicy", "Delete`, `Retain`, `Snapshot"),
];

struct Property {
    name: &'static str,
    is_required: bool,
    rust_type: &'static str,
    values: Option<&'static str>,
}

pub(super) struct Specification {
    attributes: Vec<&'static str>,
    /// By nested type; the resource's own are under the empty name.
    properties: HashMap<&'static str, Vec<Property>>,
}

#[derive(Default)]
pub(super) struct Findings {
    pub doubts: Vec<String>,
    /// The paths of required properties that are not there.
    pub missing: Vec<String>,
}

impl Specification {
    pub fn parse(text: &'static str) -> Self {
        let tag = "\0#Tag \0!Key\tString\0?Value\tString";
        let (mut attributes, mut properties) = (Vec::new(), HashMap::from([("", Vec::new())]));
        let mut shape = "";
        for record in text.split('\0').chain(tag.split('\0')) {
            match record.split_at_checked(1) {
                Some(("@", name)) => attributes.push(name),
                Some(("#", name)) => shape = name,
                Some((mark, rest)) => {
                    let mut fields = rest.split('\t');
                    let mut field = || fields.next();
                    properties.entry(shape).or_default().push(Property {
                        name: field().unwrap_or_default(),
                        is_required: mark == "!",
                        rust_type: field().unwrap_or_default(),
                        values: field(),
                    });
                }
                None => {}
            }
        }
        Self { attributes, properties }
    }

    /// `attributes` are those that the app reads. A macro may read any key beside `Properties`.
    pub fn check(&self, body: &Json, attributes: &[String], has_macros: bool) -> Findings {
        let mut found = Findings::default();
        let resource_type = body["Type"].as_str().unwrap_or_default();
        // The first takes any property, and the others are checked by their transform.
        if resource_type == "AWS::CloudFormation::CustomResource"
            || resource_type.starts_with("AWS::Serverless::")
        {
            return found;
        }
        let none = Json::object::<&str, Json>([]);
        self.check_shape("", body.get("Properties").unwrap_or(&none), &mut Vec::new(), &mut found);
        for name in attributes {
            // A map, such as a nested stack's `Outputs`, has its keys after a dot.
            let is_it = |known: &&str| {
                name.strip_prefix(known)
                    .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
            };
            if !self.attributes.iter().any(is_it) {
                let advice = advice(name, self.attributes.iter().copied());
                found.doubts.push(format!("has no attribute `{name}`{advice}"));
            }
        }
        for (key, _) in body.entries().filter(|_| !has_macros) {
            if !BESIDE_PROPERTIES.contains(&key) && !key.starts_with("Fn::") {
                let advice = advice(key, BESIDE_PROPERTIES);
                found.doubts.push(format!("has no `{key}` beside its properties{advice}"));
            }
        }
        for (key, values) in POLICIES {
            check_value(&body[key], values, &[key.to_owned()], &mut found);
        }
        found
    }

    fn check_shape(&self, shape: &str, value: &Json, path: &mut Vec<String>, found: &mut Findings) {
        let Some(known) = self.properties.get(shape).filter(|_| value.as_map().is_some()) else {
            return;
        };
        let mut is_rewritten = false;
        for (key, item) in value.entries() {
            path.push(key.to_owned());
            match known.iter().find(|property| property.name == key) {
                Some(property) => self.check_part(property.rust_type, property, item, path, found),
                None if key.starts_with("Fn::") => is_rewritten = true,
                None => {
                    let advice = advice(key, known.iter().map(|property| property.name));
                    found.doubts.push(format!("has no property `{}`{advice}", path.join(".")));
                }
            }
            path.pop();
        }
        for property in known.iter().filter(|property| property.is_required && !is_rewritten) {
            if value.get(property.name).is_none() {
                found.missing.push([&path[..], &[property.name.into()]].concat().join("."));
            }
        }
    }

    /// Checks a property's value or an item of it, which is of `rust_type`.
    fn check_part(
        &self,
        rust_type: &str,
        property: &Property,
        value: &Json,
        path: &mut Vec<String>,
        found: &mut Findings,
    ) {
        if value.is_intrinsic() {
            for branch in value["Fn::If"].items().iter().skip(1) {
                self.check_part(rust_type, property, branch, path, found);
            }
        } else if let Some((_, inner)) = rust_type.split_once('<') {
            let inner = inner.trim_end().strip_suffix('>').unwrap_or(inner);
            let items = value.items().iter().enumerate().map(|(at, item)| (at.to_string(), item));
            for (key, item) in items.chain(value.entries().map(|(key, item)| (key.into(), item))) {
                path.push(key);
                self.check_part(inner, property, item, path, found);
                path.pop();
            }
        } else if let Some(values) = property.values {
            check_value(value, values, path, found);
        } else if value.as_map().is_some() {
            let shape = match rust_type.rsplit_once("::") {
                // The space keeps it apart from a nested type of the same name.
                Some((module, _)) if module.trim() == "cfn" => "Tag ",
                Some((_, name)) => name.trim(),
                None => rust_type.trim(),
            };
            self.check_shape(shape, value, path, found);
        }
    }
}

fn check_value(value: &Json, values: &str, path: &[String], found: &mut Findings) {
    let number = value.as_i64().map(|number| number.to_string());
    let Some(text) = value.as_str().or(number.as_deref()) else { return };
    let allowed = || values.split(BETWEEN_VALUES);
    if text.contains("{{resolve:") || allowed().any(|known| known == text) {
        return;
    }
    let advice = match allowed().count() {
        ..=MAX_VALUES_SHOWN => format!(" (it takes `{values}`)"),
        _ => advice(text, allowed()),
    };
    found.doubts.push(format!("does not take `{text}` for `{}`{advice}", path.join(".")));
}

fn advice<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    closest(typed, known).map_or_else(String::new, |name| format!(" (did you mean `{name}`?)"))
}
