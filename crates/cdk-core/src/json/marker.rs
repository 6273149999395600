//! How a value that is not known yet travels inside a `String`.
//!
//! A marker spells out its whole value, so there is no table of them to share or to outlive. It
//! has letters of both cases and a checksum, so that a change of case, a cut or a replacement
//! inside it is noticed: such a change was meant for the real value, which it would never reach.

use super::{Form, Json, Map, Reference, Token, Value};
use crate::tree::NodeId;

const OPEN: &str = "${Kumiki0Token";
const CLOSE: &str = "Kumiki0Token}";
/// What is left of either end after the usual kinds of damage.
const TRACE: &str = "umiki0token";
const CHECKSUM_LENGTH: usize = 8;

const DAMAGED: &str = "a value known only at deployment was changed while it was inside a string \
    (by a change of case, a cut or a replacement); change the other parts before `format!` joins \
    them, or use the functions of `intrinsics`";

/// Whether there is a marker in the text, whole or damaged.
pub(crate) fn occurs_in(text: &str) -> bool {
    text.len() >= TRACE.len()
        && text.as_bytes().contains(&b'0')
        && text.to_ascii_lowercase().contains(TRACE)
}

/// The value as part of a string: itself where it is known, else a marker.
pub(crate) fn write(value: &Json) -> String {
    match &value.0 {
        Value::Text(text) => return text.clone(),
        Value::Bool(_) | Value::Int(_) | Value::Float(_) => return value.print(0),
        Value::Token(token) => {
            if let Token::Join { separator, list } = &**token
                && separator.is_empty()
                && let Some(parts) = list.as_list()
            {
                return parts.iter().map(write).collect();
            }
        }
        _ => {}
    }
    let mut body = Encoder(String::new());
    body.value(value);
    format!("{OPEN}{}{}{CLOSE}", body.0, checksum(&body.0))
}

/// The value of a string that has markers in it.
pub(crate) fn read(text: &str) -> Json {
    split(text).map_or_else(
        || Json::invalid(DAMAGED),
        |mut parts| match parts.len() {
            1 => parts.remove(0),
            _ => Token::Join { separator: String::new(), list: parts.into() }.into(),
        },
    )
}

pub(crate) fn split(mut text: &str) -> Option<Vec<Json>> {
    let mut parts = Vec::new();
    while !text.is_empty() {
        let (literal, marked) = text.split_at(text.find(OPEN).unwrap_or(text.len()));
        if occurs_in(literal) {
            return None;
        }
        if !literal.is_empty() {
            parts.push(Json::text(literal));
        }
        let Some(marked) = marked.strip_prefix(OPEN) else { break };
        let (inside, rest) = marked.split_once(CLOSE)?;
        let (body, sum) = inside.split_at_checked(inside.len().checked_sub(CHECKSUM_LENGTH)?)?;
        if sum != checksum(body) {
            return None;
        }
        parts.push(Decoder(body).value()?);
        text = rest;
    }
    Some(parts)
}

/// FNV-1a.
fn checksum(body: &str) -> String {
    let step = |sum: u32, byte: u8| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", body.bytes().fold(0x811c_9dc5, step))
}

/// Writes a capital for the kind of each value, then its fields in hexadecimal, each ended by `z`.
/// With letters and digits only, a marker survives any quoting and most replacing.
struct Encoder(String);

impl Encoder {
    fn head(&mut self, kind: char, numbers: &[u64]) {
        self.0.push(kind);
        self.0.extend(numbers.iter().map(|number| format!("{number:x}z")));
    }

    fn text(&mut self, text: &str) {
        self.0.push_str(&hex::encode(text));
        self.0.push('z');
    }

    fn value(&mut self, value: &Json) {
        match &value.0 {
            Value::Null => self.head('N', &[]),
            Value::Absent => self.head('A', &[]),
            Value::Bool(truth) => self.head('B', &[u64::from(*truth)]),
            Value::Int(number) => self.head('I', &[number.cast_unsigned()]),
            Value::Float(number) => self.head('F', &[number.to_bits()]),
            Value::Text(text) => {
                self.head('T', &[]);
                self.text(text);
            }
            Value::List(items) => {
                self.head('L', &[items.len() as u64]);
                items.iter().for_each(|item| self.value(item));
            }
            Value::Map(map) => {
                self.head('M', &[map.len() as u64]);
                for (key, value) in map.iter() {
                    self.text(key);
                    self.value(value);
                }
            }
            Value::Token(token) => self.token(token),
        }
    }

    fn token(&mut self, token: &Token) {
        match token {
            Token::Reference { app, target } => {
                self.head('R', &[*app as u64, target.node.0 as u64, target.form as u64]);
                self.value(&target.attribute.as_ref().map(Json::text).into());
            }
            Token::LogicalId { app, node, local } => {
                self.head('D', &[*app as u64, node.0 as u64, u64::from(*local)]);
            }
            Token::Lazy { app, index } => self.head('Y', &[*app as u64, *index as u64]),
            Token::Join { separator, list } => {
                self.head('J', &[]);
                self.text(separator);
                self.value(list);
            }
            Token::JsonText(value) => {
                self.head('Q', &[]);
                self.value(value);
            }
            Token::Sorted(list) => {
                self.head('S', &[]);
                self.value(list);
            }
            Token::Invalid(why) => {
                self.head('X', &[]);
                self.text(why);
            }
        }
    }
}

struct Decoder<'a>(&'a str);

impl Decoder<'_> {
    fn field(&mut self) -> Option<&str> {
        let (field, rest) = self.0.split_once('z')?;
        self.0 = rest;
        Some(field)
    }

    fn number(&mut self) -> Option<u64> {
        u64::from_str_radix(self.field()?, 16).ok()
    }

    fn index(&mut self) -> Option<usize> {
        self.number()?.try_into().ok()
    }

    fn text(&mut self) -> Option<String> {
        String::from_utf8(hex::decode(self.field()?).ok()?).ok()
    }

    fn value(&mut self) -> Option<Json> {
        let (kind, rest) = self.0.split_at_checked(1)?;
        self.0 = rest;
        Some(Json(match kind {
            "N" => Value::Null,
            "A" => Value::Absent,
            "B" => Value::Bool(self.number()? == 1),
            "I" => Value::Int(self.number()?.cast_signed()),
            "F" => Value::Float(f64::from_bits(self.number()?)),
            "T" => Value::Text(self.text()?),
            "L" => Value::List((0..self.number()?).map(|_| self.value()).collect::<Option<_>>()?),
            "M" => {
                let entries = (0..self.number()?).map(|_| Some((self.text()?, self.value()?)));
                Value::Map(entries.collect::<Option<Map>>()?)
            }
            _ => return self.token(kind).map(Json::from),
        }))
    }

    fn token(&mut self, kind: &str) -> Option<Token> {
        Some(match kind {
            "R" => {
                let (app, node) = (self.index()?, self.index()?);
                let form = *[Form::Text, Form::Bare, Form::List].get(self.index()?)?;
                let attribute = self.value()?.as_str().map(str::to_owned);
                Token::Reference { app, target: Reference { node: NodeId(node), attribute, form } }
            }
            "D" => Token::LogicalId {
                app: self.index()?,
                node: NodeId(self.index()?),
                local: self.number()? == 1,
            },
            "Y" => Token::Lazy { app: self.index()?, index: self.index()? },
            "J" => Token::Join { separator: self.text()?, list: self.value()? },
            "Q" => Token::JsonText(self.value()?),
            "S" => Token::Sorted(self.value()?),
            "X" => Token::Invalid(self.text()?),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::json;

    fn sample() -> Json {
        let target = Reference { node: NodeId(7), attribute: Some("Arn".into()), form: Form::List };
        json!({ "Fn::If": [
            Token::LogicalId { app: 1, node: NodeId(2), local: true },
            { "é": [null, true, -3, 0.5, ""] },
            Token::Sorted(json!([Token::Reference { app: 1, target }])),
            Token::JsonText(Token::Lazy { app: 3, index: 4 }.into()),
            Token::Join { separator: ",".into(), list: json!([Json::invalid("why")]) },
        ] })
    }

    #[test]
    fn every_kind_of_value_comes_back() {
        assert_eq!(Json::from(write(&sample())), sample());
    }

    #[test]
    fn formatting_twice_stays_flat() {
        let once = format!("a{}b", write(&sample()));
        assert_eq!(write(&Json::from(&once)), once);
    }

    #[test]
    fn damage_is_noticed() {
        let whole = write(&sample());
        let damaged = [
            whole.to_uppercase(),
            whole.to_lowercase(),
            whole[..40].to_owned(),
            whole[40..].to_owned(),
            whole.replace('7', "8"),
            whole.replace(|c: char| !c.is_alphanumeric(), "-"),
        ];
        for text in damaged {
            assert_eq!(Json::from(&text), Json::invalid(DAMAGED), "{text}");
        }
    }
}
