//! Recognising the construct library's dummy values in a failed app's last words.

/// An exception and its call stack fit in this many bytes, even with a minified source line.
const TAIL_BYTES: usize = 256 * 1024;

/// How the dummies begin. Node cuts the text that it cannot parse as JSON to ten characters.
const OPENINGS: [&str; 2] = ["dummy-value-for-", "dummy-valu"];

/// Dummies that are complete as they stand; real ids begin with some of them.
const WORDS: [&str; 8] = [
    "dummy1a",
    "dummy1b",
    "dummy1c",
    "vpc-12345",
    "1.2.3.4/5",
    "ami-1234",
    "sg-12345678",
    "1234abcd-12ab-34cd-56ef-1234567890ab",
];

/// Keeps the end of a stream.
#[derive(Default)]
pub(crate) struct DummyWatch {
    tail: Vec<u8>,
}

impl DummyWatch {
    pub fn feed(&mut self, bytes: &[u8]) {
        self.tail.extend_from_slice(bytes);
        if self.tail.len() > 2 * TAIL_BYTES {
            self.tail.drain(..self.tail.len() - TAIL_BYTES);
        }
    }

    /// The most telling dummy value in the stream, if there is one.
    pub fn finish(self) -> Option<String> {
        let text = String::from_utf8_lossy(&self.tail);
        let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || "-_./".contains(letter);
        let words = || text.split(|letter| !is_in_word(letter)).map(|w| w.trim_end_matches('.'));
        OPENINGS
            .iter()
            .find_map(|opening| words().find(|word| word.starts_with(opening)))
            // A library's own source, which Node may quote, holds the bare opening.
            .filter(|word| *word != OPENINGS[0])
            .or_else(|| words().find(|word| WORDS.contains(word)))
            .map(str::to_owned)
    }
}

#[cfg(test)]
mod tests {
    use super::DummyWatch;

    fn dummy_in(pieces: &[&str]) -> Option<String> {
        let mut watch = DummyWatch::default();
        pieces.iter().for_each(|piece| watch.feed(piece.as_bytes()));
        watch.finish()
    }

    #[test]
    fn finds_dummies_and_not_real_ids() {
        let node = ["SyntaxError: \"dummy-valu\"... is not JSON\ndummy-val", "ue-for-/app/db\n^"];
        assert_eq!(dummy_in(&node).unwrap(), "dummy-value-for-/app/db");
        assert_eq!(dummy_in(&["no subnets in vpc-12345."]).unwrap(), "vpc-12345");
        assert_eq!(dummy_in(&["no subnets in vpc-123456789abc"]), None);
    }
}
