//! The steps that a Markdown page holds.

use std::ops::Range;

pub struct Step<'a> {
    /// Where it begins, counted from 1.
    pub line: usize,
    pub action: Action<'a>,
    pub text: &'a str,
    /// Where `text` is in the page.
    pub span: Range<usize>,
}

#[derive(Debug, PartialEq)]
pub enum Action<'a> {
    /// Write the text to this file.
    Write(&'a str),
    /// Apply the text, a diff, to this file.
    Edit(&'a str),
    /// Run each line, which must succeed.
    Run,
    /// Run each line that begins with `$`, and compare the screen with the rest.
    Console { fails: bool },
    /// Run a job of the workflow, and compare its log.
    Job { name: &'a str, fails: bool },
    /// Run the job that the text names, which must succeed.
    HiddenJob,
}

/// Fails on a block that does not say what to do with it, so that none goes untested by mistake.
pub fn steps(page: &str) -> Result<Vec<Step<'_>>, String> {
    let mut steps = Vec::new();
    let mut lines = (1..).zip(page.split_inclusive('\n')).scan(0, |end, (number, text)| {
        let start = std::mem::replace(end, *end + text.len());
        Some((number, text.trim_end(), start..*end))
    });
    while let Some((line, text, span)) = lines.next() {
        let comment = |label| text.strip_prefix(label)?.strip_suffix(" -->");
        if let Some(text) = comment("<!-- run: ") {
            steps.push(Step { line, action: Action::Run, text, span });
        } else if let Some(text) = comment("<!-- job: ") {
            steps.push(Step { line, action: Action::HiddenJob, text, span });
        } else if text.trim_start().starts_with("```") {
            let info = text.trim_start_matches('`');
            let fence = &text[..text.len() - info.len()];
            let close = lines.find(|(_, text, _)| *text == fence);
            let span = span.end..close.ok_or(format!("{line}: the block has no end"))?.2.start;
            if !info.ends_with(" not-run") {
                let action =
                    action(info).ok_or(format!("{line}: unknown kind of block: {text}"))?;
                steps.push(Step { line, action, text: &page[span.clone()], span });
            }
        }
    }
    Ok(steps)
}

fn action(info: &str) -> Option<Action<'_>> {
    let (info, fails) = info.strip_suffix(" fails").map_or((info, false), |rest| (rest, true));
    let (language, attribute) = info.split_once(' ').unwrap_or((info, ""));
    Some(match (language, attribute.split_once('='), fails) {
        ("console", ..) if attribute.is_empty() => Action::Console { fails },
        ("sh", _, false) if attribute.is_empty() => Action::Run,
        ("text", Some(("job", name)), _) => Action::Job { name, fails },
        ("diff", Some(("file", path)), false) => Action::Edit(path),
        (_, Some(("file", path)), false) => Action::Write(path),
        _ => return None,
    })
}

/// The commands of a console block, each with the output that is shown for it.
pub fn commands(block: &str) -> Vec<(&str, String)> {
    let mut commands: Vec<(&str, String)> = Vec::new();
    for line in block.split_inclusive('\n') {
        match line.strip_prefix("$ ") {
            Some(command) => commands.push((command.trim_end(), String::new())),
            None => commands.last_mut().expect("a console block begins with `$`").1 += line,
        }
    }
    commands
}

/// Applies a diff without line numbers. A line `@@` separates its hunks.
pub fn edited(mut file: String, diff: &str) -> Result<String, String> {
    for hunk in diff.split("@@\n") {
        let without = |sign: char| -> String {
            let kept = hunk.lines().filter(|line| !line.starts_with(sign));
            kept.map(|line| format!("{}\n", line.get(1..).unwrap_or_default())).collect()
        };
        let (old, new) = (without('+'), without('-'));
        match file.matches(&old).count() {
            1 => file = file.replace(&old, &new),
            count => return Err(format!("the file has these lines {count} times:\n{old}")),
        }
    }
    Ok(file)
}

/// Leaves out the beginning of the output if the page does so, with a first line of `...`.
pub fn shortened_like(shown: &str, output: String) -> String {
    let first = shown.strip_prefix("...\n").and_then(|rest| rest.lines().next());
    match first.and_then(|line| format!("\n{output}").find(&format!("\n{line}"))) {
        Some(start) => format!("...\n{}", &output[start..]),
        None => output,
    }
}

#[test]
fn a_block_that_would_go_untested_is_refused() {
    for page in ["```\nls\n```\n", "```js\nx\n```\n", "```sh fails\nx\n```\n", "  ```sh\n  ```\n"] {
        assert!(steps(page).is_err(), "{page}");
    }
    assert!(steps("```sh not-run\nls\n```\n").unwrap().is_empty());
}
