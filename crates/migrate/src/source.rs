//! The text of the module that defines the stack.

use std::collections::BTreeSet;

use crate::body::Body;
use crate::code::Code;

const INDENT: usize = 8;
const WIDTH: usize = 100;
/// What may be imported from `kumiki_cdk`, in rustfmt's order.
const ITEMS: [&str; 10] = [
    "Condition",
    "Include",
    "Mapping",
    "Output",
    "Parameter",
    "Resource",
    "StackRef",
    "Synthesizer",
    "intrinsics",
    "pseudo",
];

/// `stack` describes the stack, and `setup` is done to it before its entries are added.
pub fn module(name: &str, stack: &Code, setup: &[Code], body: &Body) -> String {
    let (mut variables, mut paths) = (BTreeSet::new(), BTreeSet::from(["StackRef"]));
    all_code(stack, setup, body).for_each(|code| code.names(&mut variables, &mut paths));

    let tag = paths.contains("Tag").then_some("Tag");
    let mut text = import("kumiki_cdk::cfn", tag.into_iter().chain(body.services.iter().copied()));
    text += &import("kumiki_cdk::prelude", ["*"]);
    text += &import("kumiki_cdk", ITEMS.into_iter().filter(|item| paths.contains(item)));
    text += &format!(
        "\npub struct {name} {{\n    pub env: Env,\n}}\n\nimpl Construct for {name} {{\n    \
         type Ref = StackRef;\n\n    fn build(self, scope: &Scope) -> StackRef {{\n"
    );
    text += &stack.statement("let stack = ", INDENT);
    text.extend(setup.iter().map(|code| code.statement("", INDENT)));
    let (mut section, mut was_long) = ("", false);
    for statement in &body.statements {
        let variable = statement.variable.as_str();
        let start =
            if variables.contains(variable) { format!("let {variable} = ") } else { String::new() };
        let mut lines = statement.add.statement(&start, INDENT);
        lines.extend(statement.afterwards.iter().map(|code| code.statement("", INDENT)));
        let is_long = lines.lines().count() > 1;
        if is_long || was_long || section != statement.section {
            text.push('\n');
        }
        text += &lines;
        (section, was_long) = (statement.section, is_long);
    }
    text + "\n        stack\n    }\n}\n"
}

pub fn all_code<'a>(
    stack: &'a Code,
    setup: &'a [Code],
    body: &'a Body,
) -> impl Iterator<Item = &'a Code> {
    let entries = body.statements.iter().flat_map(|it| [&it.add].into_iter().chain(&it.afterwards));
    [stack].into_iter().chain(setup).chain(entries)
}

fn import<'a>(module: &str, items: impl IntoIterator<Item = &'a str>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    let line = match items.as_slice() {
        [] => return String::new(),
        [only] => format!("use {module}::{only};\n"),
        _ => format!("use {module}::{{{}}};\n", items.join(", ")),
    };
    if line.len() <= WIDTH {
        return line;
    }
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.len() + item.len() + 2 <= WIDTH => line.extend([" ", item, ","]),
            _ => lines.push(format!("    {item},")),
        }
    }
    format!("use {module}::{{\n{}\n}};\n", lines.join("\n"))
}
