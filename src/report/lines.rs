//! The changes of a stack as an outline, which the text and Markdown reports each dress their way.

use kumiki_diff::{Cause, Certainty, Edit, Fold, Impact, ResourceChange, SettingChange, StackDiff};

use super::words::{self, Followers, one_line};
use super::{AssetChange, Options, Stack, values};

/// What a line says, for colouring.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Heading,
    Added,
    Removed,
    Changed,
    Plain,
    Note,
}

pub struct Line {
    pub tone: Tone,
    pub depth: usize,
    /// Free of control characters.
    pub text: String,
}

impl Line {
    pub fn new(tone: Tone, depth: usize, text: impl AsRef<str>) -> Self {
        Self { tone, depth, text: one_line(text.as_ref()) }
    }
}

/// Everything but the permissions and the doubts, nested stacks included.
pub fn outline(stack: &Stack<'_>, options: &Options) -> Vec<Line> {
    let mut outline = Outline { stack, options, trail: Vec::new(), lines: Vec::new(), hidden: 0 };
    outline.stack(stack.diff, 0);
    if outline.hidden > 0 {
        let text = format!("CDK metadata changes: {} (--strict shows them)", outline.hidden);
        outline.lines.push(Line::new(Tone::Note, 0, text));
    }
    for failure in &stack.diff.failures {
        let reason = failure.reason.to_string();
        let text = words::failure(stack.diff, &failure.resource, &reason, failure.certain);
        outline.push(Tone::Removed, 0, text);
    }
    outline.lines
}

struct Outline<'a> {
    stack: &'a Stack<'a>,
    options: &'a Options,
    /// The logical ids of the nested stacks being listed.
    trail: Vec<&'a str>,
    lines: Vec<Line>,
    /// How many changes of the construct library's bookkeeping were left out.
    hidden: usize,
}

/// The marker and tone of something that may be absent on either side.
fn marker(old: bool, new: bool) -> (&'static str, Tone) {
    match (old, new) {
        (false, true) => ("[+]", Tone::Added),
        (true, false) => ("[-]", Tone::Removed),
        _ => ("[~]", Tone::Changed),
    }
}

impl<'a> Outline<'a> {
    fn push(&mut self, tone: Tone, depth: usize, text: impl AsRef<str>) {
        self.lines.push(Line::new(tone, depth, text));
    }

    fn stack(&mut self, diff: &'a StackDiff, depth: usize) {
        self.settings("Stack settings", &diff.settings, depth);
        self.settings("Parameter values", &diff.parameters, depth);
        let (outputs, others): (Vec<&Edit>, _) =
            diff.sections.iter().partition(|edit| edit.path.key(0) == Some("Outputs"));
        self.sections(diff, &others, depth);

        let (hidden, shown): (Vec<_>, Vec<_>) =
            diff.resources.iter().partition(|it| it.is_cdk_metadata() && !self.options.strict);
        self.hidden += hidden.len();
        if !shown.is_empty() {
            self.push(Tone::Heading, depth, "Resources");
        }
        let followers = Followers::new(diff);
        for resource in shown {
            self.resource(diff, resource, &followers, depth);
        }
        self.sections(diff, &outputs, depth);
    }

    fn settings(&mut self, title: &str, settings: &[SettingChange], depth: usize) {
        if !settings.is_empty() {
            self.push(Tone::Heading, depth, title);
        }
        for SettingChange { name, old, new, certain } in settings {
            let (marker, tone) = marker(old.is_some(), new.is_some());
            let values: Vec<&str> = old.iter().chain(new).map(String::as_str).collect();
            let doubt = if *certain { "" } else { " (may be unchanged)" };
            self.push(tone, depth, format!("{marker} {name}: {}{doubt}", values.join(" → ")));
        }
    }

    fn sections(&mut self, diff: &StackDiff, edits: &[&Edit], depth: usize) {
        let mut title = None;
        for edit in edits {
            if edit.fold.is_some() && !self.options.strict {
                self.hidden += 1;
                continue;
            }
            // A description or a transform is a whole section by itself.
            let inside = usize::from(edit.path.0.len() > 1);
            let section = edit.path.key(0).filter(|_| inside == 1).unwrap_or("Template");
            if title.replace(section) != Some(section) {
                self.push(Tone::Heading, depth, section);
            }
            let (marker, tone) = marker(edit.old.is_some(), edit.new.is_some());
            self.edit(diff, edit, &format!("{marker} {}", edit.path.below(inside)), tone, depth);
        }
    }

    fn resource(
        &mut self,
        diff: &StackDiff,
        resource: &'a ResourceChange,
        followers: &Followers<'_>,
        depth: usize,
    ) {
        let (marker, tone) = match resource.impact {
            Impact::Import => ("[←]", Tone::Added),
            Impact::Create => marker(false, true),
            Impact::Orphan | Impact::MayDestroy | Impact::Destroy => marker(true, false),
            Impact::MayReplace | Impact::Replace => ("[~]", Tone::Removed),
            Impact::Dormant => ("[ ]", Tone::Note),
            Impact::Update => marker(true, true),
        };
        let logical_id = resource.logical_id.as_str();
        let name = words::name(diff, logical_id);
        let mut text = format!("{marker} {} {name}", resource.resource_type);
        if name != logical_id {
            text += &format!(" ({logical_id})");
        }
        let fate = words::fate(diff, resource, followers);
        if ![Impact::Create, Impact::Update].iter().any(|plain| fate == words::impact(*plain)) {
            text += &format!(": {fate}");
        }
        let is_folded = |edit: &&Edit| edit.fold.is_some() && !self.options.strict;
        let (folded, shown): (Vec<&Edit>, Vec<&Edit>) = resource.edits.iter().partition(is_folded);
        for (fold, note) in [(Fold::AssetHash, "new asset"), (Fold::NestedTemplate, "new template")]
        {
            if folded.iter().any(|edit| edit.fold == Some(fold)) {
                text += &format!(" [{note}]");
            }
        }
        self.push(tone, depth, text);

        if let Some(source) = resource.source.as_ref().filter(|_| resource.impact.is_destructive())
        {
            self.push(Tone::Note, depth + 1, format!("declared at {source}"));
        }
        for edit in shown {
            let label = edit.path.below(usize::from(edit.property().is_some())).to_string();
            self.edit(diff, edit, &label, Tone::Plain, depth + 1);
        }
        if let Some(asset) = self.stack.asset(&self.trail, logical_id) {
            self.asset(asset, depth + 1);
        }
        if let Some(nested) = &resource.nested {
            self.trail.push(logical_id);
            self.stack(nested, depth + 1);
            self.trail.pop();
        }
    }

    fn edit(&mut self, diff: &StackDiff, edit: &Edit, label: &str, tone: Tone, depth: usize) {
        let mut notes = Vec::new();
        if !edit.causes.is_empty() {
            let causes: Vec<String> = edit.causes.iter().map(|it| words::cause(diff, it)).collect();
            let unsure = edit.indirect && edit.certainty == Certainty::Possible;
            let verb = match edit.causes[..] {
                [Cause::Hotswap(_)] => "overwrites",
                _ if unsure => "may change with",
                _ => "changes with",
            };
            notes.push(format!("{verb} {}", causes.join(", ")));
        }
        if edit.is_garbled() {
            notes.push("uncertain: CloudFormation returns ? for text that is not ASCII".to_owned());
        }
        notes.extend(edit.replaces.map(|certainty| match certainty {
            Certainty::Certain => "requires replacement".to_owned(),
            Certainty::Possible => "may cause replacement".to_owned(),
        }));
        let notes =
            if notes.is_empty() { String::new() } else { format!(" ({})", notes.join("; ")) };

        let (old, new) = (edit.old.as_ref(), edit.new.as_ref());
        let joined = values::joined(old, new);
        let (old, new) = joined.as_ref().map_or((old, new), |[old, new]| (Some(old), Some(new)));
        match (values::short(old), values::short(new)) {
            _ if old == new => self.push(tone, depth, format!("{label}{notes}")),
            _ if values::is_same_json(old, new) => {
                self.push(
                    tone,
                    depth,
                    format!("{label}: the same JSON, written differently{notes}"),
                );
            }
            (Some(old), Some(new)) => {
                self.push(tone, depth, format!("{label}: {old} → {new}{notes}"))
            }
            _ => {
                self.push(tone, depth, format!("{label}{notes}"));
                let context = self.options.context_lines;
                self.lines.extend(values::changed_lines(old, new, depth + 1, context));
            }
        }
    }

    fn asset(&mut self, asset: &AssetChange, depth: usize) {
        match asset {
            AssetChange::Unknown(reason) => {
                self.push(Tone::Note, depth, format!("Files not compared: {reason}"));
            }
            AssetChange::Files { added, removed, changed } => {
                let counts = (added.len(), removed.len(), changed.len());
                let summary = match counts {
                    (0, 0, 0) => "Files: the same names and contents".to_owned(),
                    (a, r, c) => format!("Files: {a} added, {r} removed, {c} changed"),
                };
                self.push(Tone::Plain, depth, summary);
                let groups = [
                    ('+', Tone::Added, added),
                    ('-', Tone::Removed, removed),
                    ('~', Tone::Changed, changed),
                ];
                for (sign, tone, files) in groups {
                    files.iter().for_each(|it| self.push(tone, depth + 1, format!("{sign} {it}")));
                }
            }
        }
    }
}
