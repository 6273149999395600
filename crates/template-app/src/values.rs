//! Parameter values and tags, in the forms that the AWS CLI and the SAM CLI read them.

use std::collections::HashSet;
use std::path::Path;

use indexmap::IndexMap;
use kumiki_template::{entries, scalar_text};
use serde_json::Value;

use crate::Error;

/// How deep files of values may include each other.
const MAX_INCLUDES: usize = 8;

pub type Values = IndexMap<String, String>;

/// What the values are, which decides the names of their fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Parameters,
    Tags,
}

impl Kind {
    /// The section of a CodePipeline configuration file, and the two fields of a list's item.
    fn names(self) -> [&'static str; 3] {
        match self {
            Self::Parameters => ["Parameters", "ParameterKey", "ParameterValue"],
            Self::Tags => ["Tags", "Key", "Value"],
        }
    }
}

/// Reads what `aws cloudformation` takes as `file://`: a list of `Key=Value` texts, a list of objects,
/// or a CodePipeline configuration. A plain mapping is taken too. A parameter that is to keep its
/// previous value has `None`.
pub fn read_values(file: &Path, kind: Kind) -> Result<IndexMap<String, Option<String>>, Error> {
    let document = read_settings(file)?;
    let invalid = |problem: String| Error::Settings { file: file.to_owned(), problem };
    let [section, key, field] = kind.names();
    let is_configuration =
        ["Parameters", "Tags"].iter().any(|it| document[it].is_object() || document[it].is_array());
    let items = match if is_configuration { &document[section] } else { &document } {
        Value::Array(items) => items,
        Value::Null if is_configuration => return Ok(IndexMap::new()),
        Value::Object(mapping) => {
            let pair = |(key, value): (&String, _)| Ok((key.clone(), Some(text(key, value)?)));
            return mapping.iter().map(pair).collect::<Result<_, _>>().map_err(invalid);
        }
        _ => return Err(invalid("it holds neither a list nor a mapping".into())),
    };
    let pair = |(index, item): (usize, &Value)| {
        if let Some((key, value)) = item.as_str().and_then(|text| text.split_once('=')) {
            return Ok((key.to_owned(), Some(value.to_owned())));
        }
        match (item[key].as_str(), item.get(field)) {
            (Some(key), _) if item["UsePreviousValue"] == true => Ok((key.to_owned(), None)),
            (Some(key), Some(value)) => Ok((key.to_owned(), Some(text(key, value)?))),
            _ => Err(format!("item {} is neither KEY=VALUE nor has {key} and {field}", index + 1)),
        }
    };
    items.iter().enumerate().map(pair).collect::<Result<_, _>>().map_err(invalid)
}

/// A TOML, YAML or JSON file.
pub(crate) fn read_settings(file: &Path) -> Result<Value, Error> {
    match file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
        true => crate::toml::read(file),
        false => {
            let value = crate::package::read(file)?.0.value;
            let text = kumiki_platform::read_text(file)?;
            let words = text.split(|c: char| !c.is_alphanumeric() && !"._+-".contains(c)).collect();
            match respelt_number(&value, "", &words) {
                None => Ok(value),
                Some(key) => Err(Error::Settings {
                    file: file.to_owned(),
                    problem: format!(
                        "write the value of {key} in quotes, since as a number it would change"
                    ),
                }),
            }
        }
    }
}

/// The key of a number, such as `0755` or `1.10`, that does not print as any word of the file does.
fn respelt_number<'a>(value: &'a Value, key: &'a str, words: &HashSet<&str>) -> Option<&'a str> {
    match value {
        Value::Number(_) => {
            scalar_text(value).filter(|it| !words.contains(it.as_str())).map(|_| key)
        }
        Value::Array(items) => items.iter().find_map(|item| respelt_number(item, key, words)),
        _ => entries(value).iter().find_map(|(key, value)| respelt_number(value, key, words)),
    }
}

/// Never quotes the value in an error, as it may be a secret.
fn text(key: &str, value: &Value) -> Result<String, String> {
    match value {
        Value::Null => Ok(String::new()),
        Value::Array(items) => {
            let items: Result<Vec<_>, _> = items.iter().map(|item| text(key, item)).collect();
            Ok(items?.join(","))
        }
        Value::Bool(_) => Err(format!(
            "write the value of {key} in quotes, since tools disagree on how a boolean is spelt"
        )),
        _ => scalar_text(value).ok_or_else(|| format!("the value of {key} is a mapping, not text")),
    }
}

/// Reads `parameter_overrides` or `tags` of a SAM configuration, which `file` holds.
pub(crate) struct SamValues {
    kind: Kind,
    values: Values,
}

impl SamValues {
    pub fn read(setting: &Value, kind: Kind, file: &Path) -> Result<Values, Error> {
        let mut reader = Self { kind, values: Values::new() };
        reader.add(setting, file, 0)?;
        Ok(reader.values)
    }

    fn add(&mut self, setting: &Value, file: &Path, depth: usize) -> Result<(), Error> {
        let invalid = |problem: String| Error::Settings { file: file.to_owned(), problem };
        match setting {
            Value::Array(items) => items.iter().try_for_each(|it| self.add(it, file, depth))?,
            Value::String(text) if let Some(path) = text.strip_prefix("file://") => {
                if depth == MAX_INCLUDES {
                    return Err(invalid(format!(
                        "files include each other over {MAX_INCLUDES} deep"
                    )));
                }
                let other = file.with_file_name("").join(path);
                self.add(&read_settings(&other)?, &other, depth + 1)?;
            }
            Value::String(text) => {
                let pairs = self.pairs(text);
                if !text.contains('=') && !text.trim().is_empty() {
                    return Err(invalid(format!(
                        "its {} must be written as KEY=VALUE",
                        self.kind.names()[0].to_lowercase()
                    )));
                }
                self.values.extend(pairs);
            }
            _ => {
                for (key, value) in entries(setting) {
                    match key.as_str() {
                        "$include" => self.add(value, file, depth)?,
                        _ => drop(
                            self.values.insert(key.clone(), text(key, value).map_err(invalid)?),
                        ),
                    }
                }
            }
        }
        Ok(())
    }

    /// Pairs are separated by spaces, but a lone tag may have spaces without quotes.
    fn pairs(&self, text: &str) -> Vec<(String, String)> {
        let is_lone_tag = self.kind == Kind::Tags && text.matches('=').count() == 1;
        let words = if is_lone_tag { vec![text] } else { words(text) };
        let pairs = words.into_iter().filter_map(|word| match word.strip_prefix("ParameterKey=") {
            Some(rest) => rest.split_once(",ParameterValue="),
            None => word.split_once('='),
        });
        // To SAM, a parameter with nothing after its `=` is not given.
        let pairs = pairs.filter(|(_, value)| self.kind == Kind::Tags || !value.is_empty());
        // SAM does this to a key among others, so it is what the deployed stack has.
        let key = |key| if is_lone_tag { unquoted(key) } else { unquoted(key).replace(' ', "_") };
        pairs.map(|(name, value)| (key(name), unquoted(value))).collect()
    }
}

/// Splits at the spaces that are neither escaped nor inside a quoted key or value.
fn words(text: &str) -> Vec<&str> {
    let (mut quote, mut previous, mut is_escaped) = (None, ' ', false);
    let words = text.split(|next: char| {
        let is_literal = std::mem::take(&mut is_escaped);
        let starts_part = matches!(std::mem::replace(&mut previous, next), '=' | ' ' | '\n' | '\t');
        match next {
            _ if is_literal => {}
            '\\' => is_escaped = true,
            _ if quote == Some(next) => quote = None,
            '"' | '\'' if quote.is_none() && starts_part => quote = Some(next),
            _ => return quote.is_none() && next.is_whitespace(),
        }
        false
    });
    words.filter(|word| !word.is_empty()).collect()
}

fn unquoted(text: &str) -> String {
    let inside = ['"', '\''].into_iter().find_map(|it| text.strip_prefix(it)?.strip_suffix(it));
    inside.unwrap_or(text).replace("\\ ", " ").replace("\\\"", "\"").replace("\\'", "'")
}
