//! Every official command and flag either works or is refused, as the manual says.

mod official;

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;

use kumiki_testkit::{Sandbox, repository};

const REFUSAL: &str = "Kumiki does not support";

fn manual(page: &str) -> String {
    fs::read_to_string(repository().join("docs").join(page)).unwrap()
}

/// The code spans in the first column of the tables under a heading.
fn first_column(page: &str, heading: &str) -> BTreeSet<String> {
    let text = manual(page);
    let (_, rest) = text.split_once(&format!("# {heading}\n")).expect("the heading is there");
    let rows = rest.lines().take_while(|line| !line.starts_with('#'));
    let cells = rows.filter_map(|row| row.strip_prefix('|')?.split('|').next());
    cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).map(String::from).collect()
}

/// The commands that a help text lists, each line after `prefix`.
fn listed_commands(help: &str, prefix: &str) -> BTreeSet<String> {
    let (_, rest) = help.split_once("Commands:\n").expect("the help lists commands");
    let lines = rest.lines().take_while(|line| !line.is_empty());
    let names = lines.filter_map(|line| line.strip_prefix(prefix)?.split(' ').next());
    names.filter(|name| !name.is_empty()).map(String::from).collect()
}

/// Tries command lines in a project whose `cdk.json` is broken, so that each is parsed in full
/// and none is carried out.
struct Walk {
    sandbox: Sandbox,
    refused: BTreeSet<String>,
    unknown: Vec<String>,
}

/// A value for flags with no list of choices. No switch takes it.
const ANY_VALUE: &str = "2";

impl Walk {
    fn new() -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("cdk.json", "{");
        Self { sandbox, refused: BTreeSet::new(), unknown: Vec::new() }
    }

    /// Tells whether `words` are understood. `entry` is their name in the manual's table.
    fn understands(&mut self, words: &[&str], entry: &str) -> bool {
        let output = self.sandbox.kumiki(words).assert_failure();
        let says = |text: &str| output.stderr.contains(text);
        if says(REFUSAL) {
            assert!(says(&format!("npx aws-cdk@2 {}", words.join(" "))), "{output}");
            self.refused.insert(entry.to_owned());
            return false;
        }
        let wants_other_value = says(&format!("invalid value '{ANY_VALUE}'")) && !says("boolean");
        let parsed = says("cdk.json:1") || says("required arguments") || wants_other_value;
        let understood = parsed && !says("has no flag");
        if !understood {
            self.unknown.push(format!("{}: {}", words.join(" "), output.stderr));
        }
        understood
    }

    fn flag(&mut self, command: &str, flag: &official::Flag, entry: &str) {
        let long = &flag.spellings[0];
        let value = flag.choices.first().map_or(ANY_VALUE, String::as_str);
        let mut words: Vec<String> = (flag.spellings.iter())
            .map(|name| if flag.is_switch { name.clone() } else { format!("{name}={value}") })
            .collect();
        words.extend(flag.choices.iter().skip(1).map(|choice| format!("{long}={choice}")));
        words.extend(flag.can_be_negated.then(|| long.replacen("--", "--no-", 1)));
        for word in words {
            self.understands(&[command, &word], entry);
        }
    }
}

fn listed_as_unsupported() -> BTreeSet<String> {
    first_column("compatibility.md", "Not supported")
}

#[test]
fn every_official_command_and_flag_is_understood_or_listed_as_unsupported() {
    let official = official::surface();
    let names: BTreeSet<String> = official.commands.iter().map(|c| c.names[0].clone()).collect();
    let help = Sandbox::new().official(["--help"]).assert_success().stdout;
    assert_eq!(listed_commands(&help, "  cdk "), names, "the table differs from the help");

    let mut walk = Walk::new();
    for flag in &official.global {
        walk.flag("deploy", flag, &flag.spellings[0]);
    }
    for command in &official.commands {
        let name = &command.names[0];
        for alias in &command.names[1..] {
            walk.understands(&[alias], name);
        }
        if walk.understands(&[name], name) {
            for flag in &command.flags {
                walk.flag(name, flag, &format!("{name} {}", flag.spellings[0]));
            }
        }
    }
    assert!(walk.unknown.is_empty(), "neither taken nor refused:\n{}", walk.unknown.join("\n"));
    let listed = listed_as_unsupported();
    let unlisted: Vec<_> = walk.refused.difference(&listed).collect();
    assert!(unlisted.is_empty(), "refused, but not in docs/compatibility.md: {unlisted:?}");
}

#[test]
fn all_that_is_listed_as_unsupported_is_refused() {
    let sandbox = Sandbox::new();
    let listed = listed_as_unsupported();
    assert!(listed.contains("lsp") && listed.contains("init --language go"), "{listed:?}");
    for entry in listed {
        let output = sandbox.kumiki(entry.split(' ')).assert_failure();
        output.assert_contains(REFUSAL).assert_contains(&format!("npx aws-cdk@2 {entry}"));
    }
    assert_eq!(fs::read_dir(sandbox.dir()).unwrap().count(), 0);
}

/// A variable that is not Unicode shows whether it is read: only a path may hold one.
#[test]
fn every_flag_that_the_official_cli_lacks_has_a_variable_of_our_own() {
    let official = official::surface();
    let sandbox = Sandbox::new();
    sandbox.write("cdk.json", "{");
    let mut tried = BTreeSet::new();
    for command in listed_commands(&sandbox.kumiki(["--help"]).stdout, "  ") {
        // These take flags of `deploy`, and their variables.
        let is_like_deploy = ["watch", "diff", "validate"].contains(&&*command);
        let own = (official.commands.iter())
            .filter(|it| it.names[0] == command || (is_like_deploy && it.names[0] == "deploy"))
            .flat_map(|it| &it.flags);
        let theirs: Vec<_> = own.chain(&official.global).flat_map(|it| &it.spellings).collect();
        let help = sandbox.kumiki([&command, "--help"]).stdout;
        for line in
            help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --"))
        {
            let mut words = line.split_whitespace().skip_while(|word| !word.starts_with("--"));
            let Some(flag) = words.next().map(|flag| flag.trim_end_matches('.')) else { continue };
            let is_path =
                words.next().is_some_and(|it| ["<FILE>", "<DIR>", "<PATH>"].contains(&it))
                    || flag == "--against";
            let is_exempt = flag.starts_with("--no-") || flag == "--help";
            if is_path || is_exempt || theirs.iter().any(|it| *it == flag) {
                continue;
            }
            let variable = format!("KUMIKI_{}", flag[2..].replace('-', "_").to_uppercase());
            let run = sandbox.kumiki_command([&command]).env(&variable, OsStr::from_bytes(b"\xff"));
            let output = run.run();
            // A command that accepts its flags goes on to fail on cdk.json.
            let is_refused = output.stderr.contains("For more information, try '--help'");
            assert!(is_refused, "{variable} is not read\n{output}");
            tried.insert(variable);
        }
    }
    assert!(tried.contains("KUMIKI_CACHE") && tried.contains("KUMIKI_MARKDOWN"), "{tried:?}");
}

#[test]
fn the_reference_names_every_command() {
    let mut commands = listed_commands(&Sandbox::new().kumiki(["--help"]).stdout, "  ");
    commands.insert("ls".into());
    let described = first_column("commands.md", "The commands");
    let names = described.iter().filter_map(|usage| usage.split(' ').next());
    assert_eq!(names.map(String::from).collect::<BTreeSet<_>>(), commands);
}

#[test]
fn the_suggested_line_passes_the_same_arguments_through_a_shell() {
    let sandbox = Sandbox::new();
    let words = ["--profile", "dev", "explore", "Prod/*", "-c", "k=it's $(touch x) 組木", ""];
    let stderr = sandbox.kumiki(words).assert_failure().stderr;
    let (_, line) = stderr.split_once("use the official CLI: ").unwrap();
    let script = format!("npx() {{ printf '%s\\n' \"$@\"; }}; {line}");
    let expected = format!("aws-cdk@2\n{}\n", words.join("\n"));
    sandbox.command("sh").args(["-c", &script]).run().assert_stdout(&expected);
}

#[test]
fn commands_with_no_meaning_here_succeed_and_change_nothing() {
    let sandbox = Sandbox::new();
    for line in ["notices -u", "ack 12345", "cli-telemetry --disable"] {
        let output = sandbox.kumiki(line.split(' ')).assert_success().assert_stdout("");
        output.assert_stderr_contains(&format!("For the official CLI: npx aws-cdk@2 {line}\n"));
    }
    sandbox.kumiki(["docs"]).assert_success().assert_stdout_contains("The manual: ");
    assert_eq!(fs::read_dir(sandbox.dir()).unwrap().count(), 0);
}
