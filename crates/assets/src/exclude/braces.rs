//! Brace expansion in glob patterns: `*.{js,ts}` and `part{1..3}`.

const MAX_EXPANSIONS: usize = 1024;

/// Every pattern that `pattern` stands for, or the reason why there are too many.
pub(super) fn expand(pattern: &str) -> Result<Vec<String>, String> {
    let mut done = Vec::new();
    let mut pending = vec![pattern.to_owned()];
    while let Some(pattern) = pending.pop() {
        match expand_first(&pattern) {
            Some(expanded) => pending.extend(expanded),
            None => done.push(pattern),
        }
        if done.len() + pending.len() > MAX_EXPANSIONS {
            return Err(format!("expands to more than {MAX_EXPANSIONS} patterns"));
        }
    }
    Ok(done)
}

fn expand_first(pattern: &str) -> Option<Vec<String>> {
    pattern.match_indices('{').find_map(|(open, _)| {
        let before = &pattern[..open];
        if before.ends_with(['\\', '$']) {
            return None;
        }
        let (items, after) = split_list(&pattern[open + 1..], ['{', ',', '}'])?;
        let items = match items[..] {
            [only] => sequence(only)?,
            _ => items.into_iter().map(str::to_owned).collect(),
        };
        Some(items.iter().map(|item| format!("{before}{item}{after}")).collect())
    })
}

/// Splits the text after an opening bracket into its items and what follows the closing one.
pub(super) fn split_list(text: &str, marks: [char; 3]) -> Option<(Vec<&str>, &str)> {
    let [open, separator, close] = marks;
    let mut items = Vec::new();
    let (mut start, mut depth) = (0, 0);
    let mut chars = text.char_indices();
    while let Some((at, found)) = chars.next() {
        if found == '\\' {
            chars.next();
        } else if found == open {
            depth += 1;
        } else if found == close && depth > 0 {
            depth -= 1;
        } else if depth == 0 && (found == separator || found == close) {
            items.push(&text[start..at]);
            start = at + 1;
            if found == close {
                return Some((items, &text[start..]));
            }
        }
    }
    None
}

/// The items of `1..5`, `01..10..3` or `a..e`, cut short just past the limit.
fn sequence(text: &str) -> Option<Vec<String>> {
    let (first, last, step) = match text.split("..").collect::<Vec<_>>()[..] {
        [first, last] => (first, last, 1),
        [first, last, step] => (first, last, step.parse::<i64>().ok()?.unsigned_abs().max(1)),
        _ => return None,
    };
    let steps = |from: i64, to: i64| {
        let count = (from.abs_diff(to) / step).min(MAX_EXPANSIONS as u64);
        let stride = i128::from(step) * i128::from(to.cmp(&from) as i8);
        (0..=count).map(move |index| i128::from(from) + i128::from(index) * stride)
    };
    if let (Ok(from), Ok(to)) = (first.parse(), last.parse()) {
        let padded = [first, last].iter().any(|end| end.len() > 1 && end.starts_with('0'));
        let width = if padded { first.len().max(last.len()) } else { 0 };
        return Some(steps(from, to).map(|number| format!("{number:0width$}")).collect());
    }
    match (first.as_bytes(), last.as_bytes()) {
        (&[from], &[to]) if from.is_ascii_alphabetic() && to.is_ascii_alphabetic() => {
            let letters = steps(from.into(), to.into()).map(|code| char::from(code as u8));
            Some(letters.map(String::from).collect())
        }
        _ => None,
    }
}
