//! Builds a template from YAML events: short forms, anchors and merge keys.

use std::collections::{HashMap, HashSet};

use libyaml_safer::{EventData, ScalarStyle};
use serde_json::{Map, Value, json};

use super::events::{self, Events, Place};
use super::{Document, MAX_BYTES, MAX_DEPTH, Note, Origin, ParseError, Problem, scalar};

/// The functions with a short form `!Name` that stands for `Fn::Name`.
const FUNCTIONS: &[&str] = &[
    "And",
    "Base64",
    "Cidr",
    "Contains",
    "EachMemberEquals",
    "EachMemberIn",
    "Equals",
    "FindInMap",
    "GetAZs",
    "GetAtt",
    "GetStackOutput",
    "If",
    "ImportValue",
    "Join",
    "Length",
    "Not",
    "Or",
    "RefAll",
    "Select",
    "Split",
    "Sub",
    "ToJsonString",
    "Transform",
    "ValueOf",
    "ValueOfAll",
];

const STANDARD_TAG: &str = "tag:yaml.org,2002:";

/// What each copied value counts against the limit on aliases, besides its text.
const VALUE_WEIGHT: usize = 16;

pub(super) fn read(text: &str, origin: Origin) -> Result<Document, ParseError> {
    let prepared = events::prepare(text)?;
    let mut builder = Builder {
        events: Events::new(&prepared),
        origin,
        anchors: HashMap::new(),
        copied: 0,
        in_resources: false,
        document: Document::default(),
    };
    loop {
        match builder.events.next()? {
            (EventData::StreamEnd, _) => return Ok(builder.document),
            (EventData::DocumentStart { .. }, start) => builder.document(start)?,
            _ => {}
        }
    }
}

#[derive(Clone)]
struct Anchor {
    value: Value,
    size: Size,
}

#[derive(Clone, Copy)]
struct Size {
    weight: usize,
    depth: usize,
}

impl Size {
    fn of(value: &Value) -> Self {
        let leaf = Self { weight: VALUE_WEIGHT, depth: 0 };
        let add = |total: Self, key: &str, child: &Value| {
            let child = Self::of(child);
            let weight = total.weight + key.len() + child.weight;
            Self { weight, depth: total.depth.max(child.depth + 1) }
        };
        match value {
            Value::String(text) => Self { weight: VALUE_WEIGHT + text.len(), depth: 0 },
            Value::Array(items) => items.iter().fold(leaf, |total, item| add(total, "", item)),
            Value::Object(map) => map.iter().fold(leaf, |total, (key, item)| add(total, key, item)),
            _ => leaf,
        }
    }
}

struct Builder<'a> {
    events: Events<'a>,
    origin: Origin,
    anchors: HashMap<String, Anchor>,
    /// The weight of everything that anchors and aliases have copied so far.
    copied: usize,
    in_resources: bool,
    document: Document,
}

impl Builder<'_> {
    /// An empty document, as after a closing `---`, does not count as a second one.
    fn document(&mut self, start: Place) -> Result<(), ParseError> {
        let (event, place) = self.events.next()?;
        match self.value(event, place, 0)? {
            Value::Null => {}
            value if self.document.value.is_null() => self.document.value = value,
            _ => return Err(start.error(Problem::SecondDocument)),
        }
        Ok(())
    }

    fn value(&mut self, event: EventData, place: Place, depth: usize) -> Result<Value, ParseError> {
        // A short form becomes a mapping around its argument, which is a level of its own.
        let inside = |tag: &Option<String>| match depth + 1 + usize::from(tag.is_some()) {
            inner if inner > MAX_DEPTH => Err(place.error(Problem::TooDeep)),
            inner => Ok(inner),
        };
        let (value, anchor, tag) = match event {
            EventData::Alias { anchor } => return self.alias(&anchor, place, depth),
            EventData::Scalar { anchor, tag, value, style, .. } => {
                let typed = match tag.as_deref().map(|tag| tag.strip_prefix(STANDARD_TAG)) {
                    None => style == ScalarStyle::Plain,
                    Some(standard) => matches!(standard, Some("int" | "float" | "bool" | "null")),
                };
                (if typed { self.plain(value, place) } else { Value::String(value) }, anchor, tag)
            }
            EventData::SequenceStart { anchor, tag, .. } => {
                (self.list(inside(&tag)?)?, anchor, tag)
            }
            EventData::MappingStart { anchor, tag, .. } => (self.map(inside(&tag)?)?, anchor, tag),
            _ => return Err(place.error(Problem::Syntax("a value is missing".to_owned()))),
        };
        let value = match tag {
            Some(tag) => apply_tag(&tag, value).map_err(|problem| place.error(problem))?,
            None => value,
        };
        self.remember(anchor, &value, place)?;
        Ok(value)
    }

    fn plain(&mut self, text: String, place: Place) -> Value {
        let Some(value) = scalar::resolve(&text) else { return Value::String(text) };
        if scalar::looks_like_text(&text) {
            self.document.notes.push(Note::read_as(place.line, &text, &value));
        }
        value
    }

    fn list(&mut self, depth: usize) -> Result<Value, ParseError> {
        let mut items = Vec::new();
        loop {
            match self.events.next()? {
                (EventData::SequenceEnd, _) => return Ok(Value::Array(items)),
                (event, place) => items.push(self.value(event, place, depth)?),
            }
        }
    }

    fn map(&mut self, depth: usize) -> Result<Value, ParseError> {
        let mut entries = Map::new();
        // Keys that came from a merge, which the mapping's own keys may replace.
        let mut inherited = HashSet::new();
        loop {
            let (event, place) = self.events.next()?;
            if event == EventData::MappingEnd {
                return Ok(Value::Object(entries));
            }
            let is_plain = matches!(event, EventData::Scalar { style: ScalarStyle::Plain, .. });
            let key = self.key(event, place)?;
            match depth {
                1 => self.in_resources = key == "Resources",
                2 if self.in_resources => {
                    self.document.resource_lines.insert(key.clone(), place.line);
                }
                _ => {}
            }
            let (event, value_place) = self.events.next()?;
            let value = self.value(event, value_place, depth)?;

            // The official CLI leaves a key `<<` unquoted in the YAML that it deploys.
            if is_plain && key == "<<" && (self.origin == Origin::Author || value.is_object()) {
                merge(&mut entries, &mut inherited, value)
                    .map_err(|problem| place.error(problem))?;
            } else if self.origin == Origin::Author
                && entries.contains_key(&key)
                && !inherited.remove(&key)
            {
                return Err(place.error(Problem::DuplicateKey(key)));
            } else {
                entries.insert(key, value);
            }
        }
    }

    /// Keys are taken as they are written: `012` and `on` name exactly that.
    fn key(&mut self, event: EventData, place: Place) -> Result<String, ParseError> {
        let key = match event {
            EventData::Scalar { anchor, tag, value, .. }
                if tag.as_ref().is_none_or(|tag| tag.starts_with(STANDARD_TAG)) =>
            {
                let key = Value::String(value);
                self.remember(anchor, &key, place)?;
                key
            }
            EventData::Alias { anchor } => self.alias(&anchor, place, 0)?,
            _ => Value::Null,
        };
        match key {
            Value::String(text) => Ok(text),
            Value::Number(_) | Value::Bool(_) => Ok(key.to_string()),
            _ => Err(place.error(Problem::ComplexKey)),
        }
    }

    fn remember(
        &mut self,
        name: Option<String>,
        value: &Value,
        place: Place,
    ) -> Result<(), ParseError> {
        if let Some(name) = name {
            let size = Size::of(value);
            self.charge(size, place)?;
            self.anchors.insert(name, Anchor { value: value.clone(), size });
        }
        Ok(())
    }

    fn alias(&mut self, name: &str, place: Place, depth: usize) -> Result<Value, ParseError> {
        let Some(Anchor { value, size }) = self.anchors.get(name).cloned() else {
            return Err(place.error(Problem::UnknownAlias(format!("*{name}"))));
        };
        if depth + size.depth > MAX_DEPTH {
            return Err(place.error(Problem::TooDeep));
        }
        self.charge(size, place)?;
        Ok(value)
    }

    fn charge(&mut self, size: Size, place: Place) -> Result<(), ParseError> {
        self.copied += size.weight;
        if self.copied > MAX_BYTES { Err(place.error(Problem::TooManyAliases)) } else { Ok(()) }
    }
}

/// Adds the keys that `entries` lacks. Of several sources, the first wins.
fn merge(
    entries: &mut Map<String, Value>,
    inherited: &mut HashSet<String>,
    sources: Value,
) -> Result<(), Problem> {
    let sources = match sources {
        Value::Array(sources) => sources,
        source => vec![source],
    };
    for source in sources {
        let Value::Object(source) = source else { return Err(Problem::BadMerge) };
        for (key, value) in source {
            if !entries.contains_key(&key) {
                inherited.insert(key.clone());
                entries.insert(key, value);
            }
        }
    }
    Ok(())
}

fn apply_tag(tag: &str, value: Value) -> Result<Value, Problem> {
    if let Some(name) = tag.strip_prefix(STANDARD_TAG) {
        return match name {
            "str" | "int" | "float" | "bool" | "null" | "seq" | "map" => Ok(value),
            _ => Err(Problem::UnknownTag(format!("!!{name}"))),
        };
    }
    match (tag.strip_prefix('!'), value) {
        (Some(""), value) => Ok(value),
        (Some(name @ ("Ref" | "Condition")), value) => Ok(json!({ name: value })),
        (Some("GetAtt"), Value::String(path)) => Ok(match path.split_once('.') {
            Some((resource, attribute)) => json!({ "Fn::GetAtt": [resource, attribute] }),
            None => json!({ "Fn::GetAtt": path }),
        }),
        (Some(name), value) if FUNCTIONS.contains(&name) => {
            Ok(Value::Object(Map::from_iter([(format!("Fn::{name}"), value)])))
        }
        _ => Err(Problem::UnknownTag(tag.to_owned())),
    }
}
