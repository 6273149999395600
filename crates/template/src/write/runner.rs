//! Text that a CI runner takes for a command when it finds it in a job's output.

/// What GitHub Actions, Azure Pipelines and TeamCity look for anywhere in a line.
const MARKS: [&str; 3] = ["##[", "##vso[", "##teamcity["];

/// For each command in `text`, in order, the offset of a byte without which it is none: the first
/// colon of a line like `::error::message`, or the bracket of a mark like `##vso[`.
pub fn runner_commands(text: &str) -> impl Iterator<Item = usize> {
    text.match_indices([':', '#']).filter_map(|(at, _)| {
        let (before, rest) = text.split_at(at);
        if let Some(mark) = MARKS.iter().find(|mark| rest.starts_with(**mark)) {
            return Some(at + mark.len() - 1);
        }
        // A command's name is a word, so that an address such as `::/0` or `::1` is left alone.
        rest.strip_prefix("::").filter(|name| name.starts_with(char::is_alphabetic))?;
        let before = before.trim_end_matches(|c: char| c.is_whitespace() && c != '\n' && c != '\r');
        (before.is_empty() || before.ends_with(['\n', '\r'])).then_some(at)
    })
}
