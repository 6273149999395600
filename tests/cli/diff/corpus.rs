//! Properties of the diff on public templates.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use kumiki_diff::{Baseline, Options, StackDiff, StackState, Step, compare};
use kumiki_testkit::{Response, Sandbox, Server, StackBuilder, corpus};
use serde_json::{Value, json};

use super::{items, new_access, set_app};

/// How many places of each template are edited.
const EDITS_EACH: usize = 25;

fn sorted_files(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    files.sort();
    files
}

fn read(path: &Path) -> Value {
    kumiki_template::parse_deployed(&fs::read_to_string(path).unwrap()).unwrap()
}

/// Every JSON template that has resources. Neighbours are mostly variants of one app.
fn templates(corpus: &Path) -> Vec<(PathBuf, Value)> {
    let assemblies = sorted_files(&corpus.join("assemblies"));
    let mut files: Vec<_> = assemblies.iter().flat_map(|folder| sorted_files(folder)).collect();
    files.retain(|file| file.to_string_lossy().ends_with(".template.json"));
    let others = sorted_files(&corpus.join("templates"));
    files.extend(others.into_iter().filter(|file| file.extension().is_some_and(|it| it == "json")));
    let all = files.into_iter().map(|file| (read(&file), file));
    all.filter(|(template, _)| template["Resources"].is_object())
        .map(|(it, file)| (file, it))
        .collect()
}

fn between(old: &Value, new: &Value) -> StackDiff {
    let options = Options { baseline: Baseline::Template, ..Options::default() };
    compare(Some(&StackState::new(old.clone())), &StackState::new(new.clone()), &options)
}

#[test]
fn a_template_equals_itself_and_its_yaml_twin() {
    let Some(corpus) = corpus() else { return };
    let mut twins = 0;
    for (file, template) in templates(&corpus) {
        let printed = kumiki_template::parse(&kumiki_template::to_yaml(&template)).unwrap();
        let written =
            Some(file.with_extension("yaml")).filter(|it| it.exists()).map(|it| read(&it));
        twins += usize::from(written.is_some());
        for same in [&template, &printed].into_iter().chain(&written) {
            assert!(between(same, &template).is_empty(), "{}", file.display());
        }
    }
    assert!(twins > 0);
}

fn places(value: &Value, path: &mut Vec<Step>, all: &mut Vec<Vec<Step>>) {
    let children: Vec<(Step, &Value)> = match value {
        Value::Object(object) => {
            object.iter().map(|(key, it)| (Step::Key(key.clone()), it)).collect()
        }
        Value::Array(list) => {
            list.iter().enumerate().map(|(at, it)| (Step::Index(at), it)).collect()
        }
        _ => Vec::new(),
    };
    for (step, child) in children {
        path.push(step);
        all.push(path.clone());
        places(child, path, all);
        path.pop();
    }
}

fn at<'a>(root: &'a mut Value, path: &[Step]) -> &'a mut Value {
    path.iter().fold(root, |value, step| match step {
        Step::Key(key) => &mut value[key],
        Step::Index(index) => &mut value[index],
    })
}

/// Removes, extends or alters the value at `path`.
fn edit(template: &mut Value, path: &[Step], random: &mut fastrand::Rng) {
    let (last, parent) = path.split_last().unwrap();
    if random.usize(..4) == 0 {
        match (at(template, parent), last) {
            (Value::Object(object), Step::Key(key)) => drop(object.shift_remove(key)),
            (Value::Array(list), Step::Index(index)) => drop(list.remove(*index)),
            _ => unreachable!("the path came from this template"),
        }
        return;
    }
    match at(template, path) {
        // A zero at the end is the edit that a numeric comparison misses.
        Value::String(text) => text.push('0'),
        Value::Bool(flag) => *flag = !*flag,
        Value::Array(list) => list.push(json!("added")),
        Value::Object(object) => drop(object.insert("Added".into(), json!("added"))),
        other => *other = json!(other.as_f64().unwrap_or(0.0) + 1.0),
    }
}

/// The paths, from the template's root, at which the diff reports something.
fn reported(diff: &StackDiff) -> Vec<Vec<Step>> {
    let mut paths: Vec<_> = diff.sections.iter().map(|edit| edit.path.0.clone()).collect();
    for resource in &diff.resources {
        let root = [Step::Key("Resources".into()), Step::Key(resource.logical_id.clone())];
        paths.extend(resource.edits.is_empty().then(|| root.to_vec()));
        paths.extend(resource.edits.iter().map(|edit| [&root[..], &edit.path.0].concat()));
    }
    paths
}

#[test]
fn any_single_edit_is_reported_where_it_was_made() {
    let Some(corpus) = corpus() else { return };
    let mut random = fastrand::Rng::with_seed(1);
    for (file, template) in templates(&corpus) {
        let mut all = Vec::new();
        places(&template, &mut Vec::new(), &mut all);
        for path in random.choose_multiple(all, EDITS_EACH) {
            let mut edited = template.clone();
            let was_empty = [json!({}), json!([])].contains(at(&mut edited, &path));
            edit(&mut edited, &path, &mut random);
            let diff = between(&template, &edited);
            // An empty section, `Properties`, `Metadata` or `DependsOn` is like an absent one.
            if diff.is_empty() && was_empty && matches!(path.len(), 1 | 3) {
                continue;
            }
            // An edit is reported at the function or list around it, or at the keys below it. One
            // in a loop is reported at what the loop makes, beside it.
            let is_loop =
                |step: &Step| matches!(step, Step::Key(it) if it.starts_with("Fn::ForEach"));
            let path = &path[..path.iter().position(is_loop).unwrap_or(path.len())];
            let related = |other: &Vec<Step>| other.starts_with(path) || path.starts_with(other);
            assert!(reported(&diff).iter().any(related), "{path:?} in {}", file.display());
        }
    }
}

/// Answers for a CloudFormation in which each stack has the given template.
fn serving(deployed: HashMap<String, Value>) -> Server {
    Server::start(move |request| {
        let name = request.param("StackName").unwrap_or_default();
        let result = match (request.action.as_str(), deployed.get(&name)) {
            ("GetTemplate", Some(template)) => json!({ "TemplateBody": template.to_string() }),
            ("DescribeStacks", Some(_)) => json!({ "Stacks": [{
                "StackName": name, "StackId": name, "StackStatus": "CREATE_COMPLETE",
                "CreationTime": "2026-01-01T00:00:00Z",
            }] }),
            ("GetCallerIdentity", _) => {
                json!({ "Account": "123456789012", "Arn": "arn:aws:iam::123456789012:root", "UserId": "x" })
            }
            _ => return Response::error(request, 400, "ValidationError", "it does not exist"),
        };
        Response::query(&request.action, &result)
    })
}

/// The official text, split by stack.
fn by_stack(text: &str) -> HashMap<&str, &str> {
    let parts = text.split("\nStack ").skip(1);
    parts.map(|part| (part.split_whitespace().next().unwrap(), part)).collect()
}

#[test]
fn everything_that_the_official_diff_reports_is_reported() {
    let Some(corpus) = corpus() else { return };
    let mut templates: Vec<Value> = templates(&corpus).into_iter().map(|(_, it)| it).collect();
    // The official CLI would look for the files of nested stacks, which are not in the corpus.
    templates.retain(|template| !template.to_string().contains("AWS::CloudFormation::Stack\""));
    let pairs = templates.windows(2).flat_map(|pair| [(&pair[0], &pair[1]), (&pair[1], &pair[0])]);
    let pairs: Vec<_> =
        pairs.enumerate().map(|(n, (old, new))| (format!("Pair{n}"), old, new)).collect();

    let server =
        serving(pairs.iter().map(|(name, old, _)| (name.clone(), (*old).clone())).collect());
    let mut sandbox = Sandbox::new().using(server.url());
    // A region that no template spells out. Kumiki knows that a `Ref` to it replaces nothing.
    sandbox.set_env("AWS_REGION", "eu-south-2");
    let without_roles = |stack: StackBuilder| {
        stack.property("assumeRoleArn", Value::Null).property("lookupRole", Value::Null)
    };
    set_app(
        &sandbox,
        pairs.iter().map(|(name, _, new)| without_roles(StackBuilder::new(name, (*new).clone()))),
    );

    let official = |flags: &[&str]| {
        let output =
            sandbox.official([&["diff", "--method=template", "--no-color"], flags].concat());
        format!("\n{}", output.assert_success().all())
    };
    let (changes, security) = (official(&[]), official(&["--security-only"]));
    let (changes, security) = (by_stack(&changes), by_stack(&security));
    let ours = sandbox.kumiki(["diff", "--method=template", "--json"]).assert_success().json();
    assert_eq!(changes.len(), pairs.len());

    let (mut checked, mut harmless, mut confirmed) = (0, 0, 0);
    for stack in items(&ours["stacks"]) {
        let name = stack["name"].as_str().unwrap();
        let (_, old, new) = pairs.iter().find(|(it, ..)| it == name).unwrap();
        let example = new_access::find(old, new);
        confirmed += usize::from(example.is_some() && stack["broadening"] == true);
        if stack["broadening"] != true && security.contains_key(name) {
            assert_eq!(example, None, "{}", security[name]);
            harmless += 1;
        }
        let impacts: HashMap<&str, &str> = items(&stack["resources"])
            .iter()
            .map(|it| (it["logicalId"].as_str().unwrap(), it["impact"].as_str().unwrap()))
            .collect();
        let resources = changes[name].split_once("\nResources\n").map_or("", |(_, rest)| rest);
        for line in
            resources.lines().take_while(|it| !it.is_empty()).filter(|it| it.starts_with('['))
        {
            let words: BTreeSet<&str> = line.split_whitespace().skip(2).collect();
            let theirs_destructive =
                ["destroy", "orphan", "replace", "replaced"].iter().any(|it| words.contains(it));
            let matches =
                |impact: &&str| !theirs_destructive || !["create", "update"].contains(impact);
            // The official CLI names a loop, and Kumiki the resources that it makes.
            let is_loop = line.contains("Fn::ForEach::") && !impacts.is_empty();
            let is_reported = words.iter().filter_map(|word| impacts.get(word)).any(matches);
            assert!(is_reported || is_loop, "{name}: {line}");
            checked += 1;
        }
    }
    assert!(checked > pairs.len() && confirmed > harmless);
    eprintln!("{} pairs, {checked} resource changes, {} broadenings", pairs.len(), security.len());
    eprintln!("of which {harmless} grant nothing; the evaluator confirms {confirmed} of ours");
}
