//! The official CLI's commands and flags, from the table that its parser and help are made of.

use kumiki_testkit::node_modules;
use serde_json::Value;

pub struct Command {
    /// The name, then the aliases.
    pub names: Vec<String>,
    pub flags: Vec<Flag>,
}

pub struct Flag {
    /// `--name`, then each alias and short form.
    pub spellings: Vec<String>,
    pub is_switch: bool,
    /// The values that the flag takes, if the table limits them.
    pub choices: Vec<String>,
    pub can_be_negated: bool,
}

pub struct Surface {
    pub global: Vec<Flag>,
    pub commands: Vec<Command>,
}

pub fn surface() -> Surface {
    let path = node_modules().join("aws-cdk/lib/cli/cli-type-registry.json");
    let table: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let commands = table["commands"].as_object().unwrap().iter().map(|(name, command)| Command {
        names: [vec![name.clone()], strings(&command["aliases"])].concat(),
        flags: flags(&command["options"]),
    });
    Surface { global: flags(&table["globalOptions"]), commands: commands.collect() }
}

fn flags(options: &Value) -> Vec<Flag> {
    let read = |(name, option): (&String, &Value)| {
        let aliases = [strings(&option["alias"]), strings(&option["negativeAlias"])].concat();
        let dashed = |name: &String| if name.len() == 1 { "-" } else { "--" }.to_owned() + name;
        let is_switch = option["type"] == "boolean" || option["count"] == true;
        Flag {
            spellings: [name].into_iter().chain(&aliases).map(dashed).collect(),
            is_switch,
            choices: strings(&option["choices"]),
            can_be_negated: is_switch && option["default"] == true,
        }
    };
    options.as_object().into_iter().flatten().map(read).collect()
}

fn strings(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) => items.iter().flat_map(strings).collect(),
        other => other.as_str().map(String::from).into_iter().collect(),
    }
}
