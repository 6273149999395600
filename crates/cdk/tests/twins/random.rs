//! Names and hashes of random trees and folders, against aws-cdk-lib's. Each case is its own seed.

use std::path::Path;

use fastrand::Rng;
use kumiki_cdk::assertions::Template;
use kumiki_cdk::{FollowLinks, IgnoreMode, Resource, prelude::*};
use kumiki_testkit::Sandbox;
use serde_json::{Value, json};

const PREFIX_IN_LIMIT: &str = "@aws-cdk/core:includePrefixInUniqueNameGeneration";

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn theirs(script: &str, jobs: Vec<Value>) -> Vec<Value> {
    let count = jobs.len();
    let answers: Vec<Value> = serde_json::from_str(&crate::node(script, &jobs.into())).unwrap();
    assert_eq!(answers.len(), count);
    answers
}

/// Where a resource is in an app.
struct Place {
    stages: Vec<String>,
    stack: Vec<String>,
    resource: Vec<String>,
    counts_prefix: bool,
}

impl Place {
    fn random(seed: u64) -> Self {
        const PLAIN: &[&str] = &["Api", "MyApi", "db-1", "Resource", "Default", "Queue", "MyQueue"];
        const ODD: &[&str] = &["7", "a/b", "Café", "組木", "_", "a b", "x\ny", "Fn::Id", "😀"];
        let rng = &mut Rng::with_seed(seed);
        let mut ids = |count, odds, long| -> Vec<_> {
            let count = rng.usize(count);
            let mut id = || match rng.u8(..20) {
                0 => "Long".repeat(long + rng.usize(..10)),
                roll if roll <= odds => pick(rng, ODD).to_owned(),
                _ => pick(rng, PLAIN).to_owned(),
            };
            (0..count).map(|_| id()).collect()
        };
        // The ids of stages make up the name of a folder, which cannot be very long.
        let (stages, stack, resource) = (ids(0..3, 0, 18), ids(1..4, 2, 25), ids(1..6, 8, 58));
        Self { stages, stack, resource, counts_prefix: rng.bool() }
    }

    fn job(&self) -> Value {
        let Self { stages, stack, resource, counts_prefix } = self;
        let context = json!({ PREFIX_IN_LIMIT: counts_prefix });
        json!({ "stages": stages, "stack": stack, "resource": resource, "context": context })
    }

    /// Null if the ids are refused.
    fn names(&self) -> Value {
        fn add<C: Construct>(scope: &Scope, ids: &[String], construct: C) -> C::Ref {
            let (last, groups) = ids.split_last().unwrap();
            groups.iter().fold(scope.clone(), |parent, id| parent.group(id)).add(last, construct)
        }
        let app = App::new();
        app.set_context(PREFIX_IN_LIMIT, self.counts_prefix);
        let stage = |parent: Scope, id| Scope::clone(&parent.add(id, Stage::new()));
        let stack = add(&self.stages.iter().fold(app.clone(), stage), &self.stack, Stack::new());
        let resource = add(&stack, &self.resource, Resource::new("A::B::C"));
        let Ok(template) = Template::try_of(&stack) else { return Value::Null };
        let (logical_id, _) = template.resources("A::B::C")[0];
        json!([stack.name(), logical_id, resource.unique_id(), resource.node().address()])
    }
}

#[test]
fn names_are_those_of_aws_cdk_lib() {
    let places: Vec<_> = (0..600).map(Place::random).collect();
    let expected = theirs("names.js", places.iter().map(Place::job).collect());
    for (place, expected) in places.iter().zip(&expected) {
        assert_eq!(&place.names(), expected, "{}", place.job());
    }
    let refused = expected.iter().filter(|names| names.is_null()).count();
    assert!((1..places.len() / 2).contains(&refused), "{refused} were refused");
}

/// Text with mixed line ends, bytes that are no text, or either across the edge of a chunk.
fn contents(rng: &mut Rng) -> Vec<u8> {
    const PIECES: &[&[u8]] = &[b"a", b"\r\n", b"\n", b"\r", b"\xC3\xA9", b"\xFF", b"\0", b"text"];
    let mut bytes = vec![b'x'; pick(rng, &[0, 0, 0, 8_189, 8_191, 16_383])];
    for _ in 0..rng.usize(..6) {
        bytes.extend(pick(rng, PIECES));
    }
    bytes
}

fn fill(rng: &mut Rng, folder: &Path, outside: &Path, depth: usize) {
    const NAMES: &[&str] =
        &["a.js", "b.md", "B.md", ".hidden", "lib", "lib.js", "test", "é.txt", "😀", "～", "a b"];
    std::fs::create_dir_all(folder).unwrap();
    let mut made = Vec::new();
    for name in rng.choose_multiple(NAMES, 5) {
        let path = folder.join(name);
        match (rng.u8(..10), made.last()) {
            (0..3, _) if depth < 2 => fill(rng, &path, outside, depth + 1),
            (3, Some(sibling)) => std::os::unix::fs::symlink(sibling, path).unwrap(),
            (4, _) => std::os::unix::fs::symlink(outside, path).unwrap(),
            _ => std::fs::write(path, contents(rng)).unwrap(),
        }
        made.push(name);
    }
}

/// A random folder with random options: the asset, and the same as a job.
fn asset(sandbox: &Sandbox, seed: u64) -> (Asset, Value) {
    const PATTERNS: &[&str] = &[
        "*.md",
        "!b.md",
        "lib",
        "lib/",
        "/lib",
        "lib/*",
        "**/*.js",
        "!lib/a.js",
        ".*",
        "*",
        "test/**",
        "[ab].*",
        "?.js",
        "!**/b.md",
        "*/lib",
    ];
    let rng = &mut Rng::with_seed(seed);
    let folder = sandbox.path(seed.to_string());
    fill(rng, &folder, &sandbox.write("outside.txt", "outside\r\n"), 0);
    let exclude: Vec<_> = (0..rng.usize(..4)).map(|_| pick(rng, PATTERNS)).collect();
    let (mode, mode_name) = pick(
        rng,
        &[(IgnoreMode::Glob, "glob"), (IgnoreMode::Git, "git"), (IgnoreMode::Docker, "docker")],
    );
    let (follow, follow_name) = pick(
        rng,
        &[
            (FollowLinks::External, "external"),
            (FollowLinks::Never, "never"),
            (FollowLinks::Always, "always"),
        ],
    );
    let extra = pick(rng, &["", "v2"]);
    let job = json!({
        "sourcePath": folder,
        "exclude": exclude,
        "ignoreMode": mode_name,
        "follow": follow_name,
        "extraHash": extra,
    });
    let asset = Asset::new(folder).exclude(exclude).ignore_mode(mode).follow_links(follow);
    (asset.extra_hash(extra), job)
}

#[test]
fn fingerprints_are_those_of_aws_cdk_lib() {
    let sandbox = Sandbox::new();
    let (assets, jobs): (Vec<_>, Vec<_>) = (0..300).map(|seed| asset(&sandbox, seed)).unzip();
    let expected = theirs("fingerprints.js", jobs.clone());
    let stack = App::new().add("Main", Stack::new());
    for (seed, asset) in assets.into_iter().enumerate() {
        let ours = stack.add(format!("Asset{seed}"), asset);
        assert_eq!(ours.hash(), expected[seed], "{}", jobs[seed]);
    }
}
