//! A TOML file as JSON.

use std::path::Path;

use serde_json::Value;
use toml::de::{DeTable, DeValue};

use crate::Error;

pub(crate) fn read(file: &Path) -> Result<Value, Error> {
    let text = kumiki_platform::read_text(file)?;
    let table = DeTable::parse(&text).map_err(|error| {
        // The error's own text quotes the line, which may hold a secret.
        let before = text.get(..error.span().unwrap_or_default().start).unwrap_or_default();
        let problem = format!("line {}: {}", before.matches('\n').count() + 1, error.message());
        Error::Settings { file: file.to_owned(), problem }
    })?;
    Ok(convert(&DeValue::Table(table.into_inner())))
}

/// Numbers and dates become text, as they would in a parameter.
fn convert(value: &DeValue<'_>) -> Value {
    match value {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Boolean(flag) => (*flag).into(),
        DeValue::Integer(number) => number.to_string().into(),
        DeValue::Float(number) => number.to_string().into(),
        DeValue::Datetime(time) => time.to_string().into(),
        DeValue::Array(items) => items.iter().map(|item| convert(item.get_ref())).collect(),
        DeValue::Table(table) => table
            .iter()
            .map(|(key, it)| (key.get_ref().to_string(), convert(it.get_ref())))
            .collect(),
    }
}
