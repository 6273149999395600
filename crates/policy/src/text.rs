//! Text of which some parts are not known before the deploy.

/// A string as a row of known and unknown parts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Text(Vec<Part>);

/// A part of a [`Text`]. Unknown parts with the same label have the same value.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Part {
    Literal(String),
    /// Unknown, but free of wildcards, as the name of a resource is.
    Name(String),
    /// Anything at all.
    Unknown(String),
}

impl Text {
    pub fn parts(&self) -> &[Part] {
        &self.0
    }

    pub fn push(&mut self, part: Part) {
        match (self.0.last_mut(), part) {
            (_, Part::Literal(more)) if more.is_empty() => {}
            (Some(Part::Literal(last)), Part::Literal(more)) => last.push_str(&more),
            (_, part) => self.0.push(part),
        }
    }

    pub fn append(&mut self, other: Self) {
        other.0.into_iter().for_each(|part| self.push(part));
    }

    /// The whole text, if all of it is known.
    pub fn literal(&self) -> Option<&str> {
        match self.0.as_slice() {
            [] => Some(""),
            [Part::Literal(text)] => Some(text),
            _ => None,
        }
    }

    /// The pieces between the first `count - 1` known separators, and the rest.
    pub fn split(&self, count: usize, separator: char) -> Vec<Self> {
        let (mut done, mut current) = (Vec::new(), Self::default());
        for part in &self.0 {
            let Part::Literal(text) = part else {
                current.push(part.clone());
                continue;
            };
            for (index, piece) in text.splitn(count - done.len(), separator).enumerate() {
                if index > 0 {
                    done.push(std::mem::take(&mut current));
                }
                current.push(Part::Literal(piece.to_owned()));
            }
        }
        done.push(current);
        done
    }

    /// The text with each policy variable, such as `${aws:username}`, as an unknown part. Only
    /// policies of version 2012-10-17 have them.
    pub fn with_variables(&self) -> Self {
        self.with_spans("${", "}", |name| Part::Name(format!("variable {}", name.to_lowercase())))
    }

    /// The text with whatever stands between `open` and `close` replaced by a part.
    pub fn with_spans(&self, open: &str, close: &str, part: impl Fn(&str) -> Part) -> Self {
        let mut all = Self::default();
        for old in &self.0 {
            let Part::Literal(text) = old else {
                all.push(old.clone());
                continue;
            };
            let mut rest = text.as_str();
            while let Some((before, after)) = rest.split_once(open)
                && let Some((inside, after)) = after.split_once(close)
            {
                all.push(Part::Literal(before.to_owned()));
                all.push(part(inside));
                rest = after;
            }
            all.push(Part::Literal(rest.to_owned()));
        }
        all
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Part::Literal(text.to_owned()).into()
    }
}

impl From<Part> for Text {
    fn from(part: Part) -> Self {
        let mut text = Self::default();
        text.push(part);
        text
    }
}
