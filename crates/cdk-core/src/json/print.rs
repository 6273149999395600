//! JSON text, byte for byte as JavaScript prints it, since templates are named by their hash.

use std::fmt::Write;

use super::{Json, Map, Value, array_index, marker};

impl Json {
    /// Compact when `indent` is 0.
    pub(crate) fn print(&self, indent: usize) -> String {
        let mut printer = Printer { text: String::new(), indent, depth: 0 };
        printer.value(self);
        printer.text
    }
}

impl Map {
    /// The entries in the order in which they are printed.
    pub(crate) fn in_print_order(&self) -> Vec<&(String, Json)> {
        let mut entries: Vec<_> = self.as_slice().iter().collect();
        if entries.len() > 1 && entries.iter().any(|entry| array_index(&entry.0).is_some()) {
            entries.sort_by_key(|entry| array_index(&entry.0).unwrap_or(u32::MAX));
        }
        entries
    }
}

struct Printer {
    text: String,
    indent: usize,
    depth: usize,
}

impl Printer {
    fn value(&mut self, value: &Json) {
        match &value.0 {
            Value::Null | Value::Absent => self.text.push_str("null"),
            Value::Bool(truth) => self.text.push_str(if *truth { "true" } else { "false" }),
            Value::Int(number) => self.text.push_str(&number.to_string()),
            Value::Float(number) => {
                let number = serde_json::Number::from_f64(*number);
                self.text.extend(number.as_ref().map(kumiki_platform::js_number));
            }
            Value::Text(text) => self.string(text),
            Value::Token(_) => self.string(&marker::write(value)),
            Value::List(items) => self.bracketed("[", "]", items, Self::value),
            Value::Map(map) => self.bracketed("{", "}", &map.in_print_order(), Self::entry),
        }
    }

    fn entry(&mut self, (key, value): &&(String, Json)) {
        self.string(key);
        self.text.push_str(if self.indent == 0 { ":" } else { ": " });
        self.value(value);
    }

    fn bracketed<T>(&mut self, open: &str, close: &str, parts: &[T], print: fn(&mut Self, &T)) {
        self.text.push_str(open);
        if let Some((first, rest)) = parts.split_first() {
            self.depth += 1;
            self.new_line();
            print(self, first);
            for part in rest {
                self.text.push(',');
                self.new_line();
                print(self, part);
            }
            self.depth -= 1;
            self.new_line();
        }
        self.text.push_str(close);
    }

    fn new_line(&mut self) {
        if self.indent > 0 {
            let _ = write!(self.text, "\n{:1$}", "", self.indent * self.depth);
        }
    }

    fn string(&mut self, text: &str) {
        if needs_escapes(text.as_bytes()) {
            self.text.push_str(&serde_json::Value::from(text).to_string());
        } else {
            self.text.push('"');
            self.text.push_str(text);
            self.text.push('"');
        }
    }
}

/// Apps usually run unoptimized, where a slice pattern is many times quicker than an iterator,
/// and every byte of the assembly passes through here.
fn needs_escapes(mut bytes: &[u8]) -> bool {
    while let [byte, rest @ ..] = bytes {
        if matches!(*byte, ..0x20 | b'"' | b'\\') {
            return true;
        }
        bytes = rest;
    }
    false
}

#[cfg(test)]
mod tests {
    use crate::Json;

    #[test]
    fn prints_as_javascript_does() {
        let text = r#"{"b":[1.5,1e21,-0.0,{},[]],"10":"a\"\\\n\u0001é","2":null,"01":true}"#;
        let ours: Json = text.parse().unwrap();
        for indent in [0, 1] {
            let expected = kumiki_platform::js_json(&text.parse().unwrap(), indent);
            assert_eq!(ours.print(indent), expected);
        }
    }
}
