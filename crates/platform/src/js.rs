//! JSON as JavaScript prints it, so that files shared with the official tools keep their bytes.

use serde_json::{Map, Number, Value};

/// Prints like `JSON.stringify(value, undefined, indent)`: compact when `indent` is 0.
pub fn js_json(value: &Value, indent: usize) -> String {
    let mut printer = Printer { text: String::new(), indent };
    printer.value(value, 0);
    printer.text
}

/// A JavaScript object's order: integer-like keys first, ascending, then the rest as inserted.
pub fn js_key_order(map: &Map<String, Value>) -> Vec<(&String, &Value)> {
    let mut entries: Vec<_> = map.iter().collect();
    entries.sort_by_key(|(key, _)| array_index(key).unwrap_or(u32::MAX));
    entries
}

fn array_index(key: &str) -> Option<u32> {
    let canonical = key == "0" || !key.starts_with(['0', '+']);
    key.parse().ok().filter(|_| canonical)
}

/// A number as JavaScript prints it, except that a large integer keeps all its digits.
pub fn js_number(number: &Number) -> String {
    match number.as_f64().filter(|_| number.is_f64()) {
        None => number.to_string(),
        Some(0.0) => "0".into(),
        Some(float) if float.abs() >= 1e21 => format!("{float:e}").replace('e', "e+"),
        Some(float) if float.abs() < 1e-6 => format!("{float:e}"),
        Some(float) => float.to_string(),
    }
}

struct Printer {
    text: String,
    indent: usize,
}

impl Printer {
    fn value(&mut self, value: &Value, depth: usize) {
        match value {
            Value::Number(number) => self.text.push_str(&js_number(number)),
            Value::Array(items) if !items.is_empty() => {
                for (index, item) in items.iter().enumerate() {
                    self.text.push(if index == 0 { '[' } else { ',' });
                    self.new_line(depth + 1);
                    self.value(item, depth + 1);
                }
                self.new_line(depth);
                self.text.push(']');
            }
            Value::Object(map) if !map.is_empty() => {
                for (index, (key, item)) in js_key_order(map).into_iter().enumerate() {
                    self.text.push(if index == 0 { '{' } else { ',' });
                    self.new_line(depth + 1);
                    self.text.push_str(&Value::from(key.as_str()).to_string());
                    self.text.push_str(if self.indent == 0 { ":" } else { ": " });
                    self.value(item, depth + 1);
                }
                self.new_line(depth);
                self.text.push('}');
            }
            plain => self.text.push_str(&plain.to_string()),
        }
    }

    fn new_line(&mut self, depth: usize) {
        if self.indent > 0 {
            self.text.push('\n');
            self.text.extend(std::iter::repeat_n(' ', depth * self.indent));
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::js_json;

    #[test]
    fn prints_as_javascript_does() {
        let value = json!({"b": [1.0, 1e21, 1.5e-7, {}], "10": "é\n", "01": [], "9": null});
        assert_eq!(js_json(&value, 0), r#"{"9":null,"10":"é\n","b":[1,1e+21,1.5e-7,{}],"01":[]}"#);
        assert_eq!(js_json(&json!({"a": [1]}), 2), "{\n  \"a\": [\n    1\n  ]\n}");
    }
}
