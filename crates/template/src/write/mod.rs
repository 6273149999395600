//! Prints YAML in the layout of the official CLI: two-space indentation, indented lists, no folding.

mod runner;
mod string;
#[cfg(test)]
mod tests;

use serde_json::{Map, Number, Value};

pub use self::runner::runner_commands;

/// YAML allows no longer key without the `? ` indicator.
const LONGEST_SIMPLE_KEY: usize = 1024;

/// The text that the official CLI prints for `value`, ending in a line break.
///
/// It differs only where that text would read back as something else. Like JavaScript, it lists
/// keys that are small integers first, and prints `8.0` as `8`.
pub fn to_yaml(value: &Value) -> String {
    Writer::new(Dialect::JavaScript).document(value)
}

/// Like [`to_yaml`], for a template that a person wrote: keys keep their order and `8.0` its zero.
pub fn to_yaml_as_written(value: &Value) -> String {
    Writer::new(Dialect::AsWritten).document(value)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    JavaScript,
    AsWritten,
}

struct Writer {
    out: String,
    dialect: Dialect,
}

impl Writer {
    fn new(dialect: Dialect) -> Self {
        Self { out: String::new(), dialect }
    }

    fn document(mut self, value: &Value) -> String {
        self.value(value, 0);
        self.out + "\n"
    }

    /// Writes `value` from the current column; its further lines get `indent` spaces.
    fn value(&mut self, value: &Value, indent: usize) {
        match value {
            Value::String(text) => string::write_value(&mut self.out, text, indent),
            Value::Number(number) if self.dialect == Dialect::JavaScript => {
                self.out += &javascript_number(number);
            }
            Value::Array(items) if !items.is_empty() => self.list(items, indent),
            Value::Object(entries) if !entries.is_empty() => self.map(entries, indent),
            _ => self.out += &value.to_string(),
        }
    }

    fn list(&mut self, items: &[Value], indent: usize) {
        for (position, item) in items.iter().enumerate() {
            if position > 0 {
                new_line(&mut self.out, indent);
            }
            self.out += "- ";
            self.value(item, indent + 2);
        }
    }

    fn map(&mut self, entries: &Map<String, Value>, indent: usize) {
        let mut entries: Vec<_> = entries.iter().collect();
        if self.dialect == Dialect::JavaScript {
            entries.sort_by_key(|(key, _)| array_index(key).unwrap_or(u32::MAX));
        }
        for (position, (key, value)) in entries.into_iter().enumerate() {
            if position > 0 {
                new_line(&mut self.out, indent);
            }
            self.entry(&string::key(key, indent), value, indent);
        }
    }

    fn entry(&mut self, key: &str, value: &Value, indent: usize) {
        let has_lines = value.as_array().is_some_and(|items| !items.is_empty())
            || value.as_object().is_some_and(|entries| !entries.is_empty());
        if key.len() > LONGEST_SIMPLE_KEY && key.encode_utf16().count() > LONGEST_SIMPLE_KEY {
            self.out.extend(["? ", key]);
            new_line(&mut self.out, indent);
            self.out += ": ";
        } else if has_lines {
            self.out.extend([key, ":"]);
            new_line(&mut self.out, indent + 2);
        } else {
            self.out.extend([key, ": "]);
        }
        self.value(value, indent + 2);
    }
}

fn new_line(out: &mut String, indent: usize) {
    out.push('\n');
    out.extend(std::iter::repeat_n(' ', indent));
}

fn array_index(key: &str) -> Option<u32> {
    key.parse().ok().filter(|index: &u32| index.to_string() == key)
}

/// JavaScript uses an exponent only for very large and very small magnitudes.
fn javascript_number(number: &Number) -> String {
    match number.as_f64().filter(|_| number.is_f64()) {
        None => number.to_string(),
        Some(float) if float.abs() >= 1e21 => format!("{float:e}").replace('e', "e+"),
        Some(float) if float != 0.0 && float.abs() < 1e-6 => format!("{float:e}"),
        Some(float) => float.to_string(),
    }
}
