//! The library against aws-cdk-lib: pairs of apps, one in each language, must give one assembly.

mod compare;
mod differential;
mod porting;
mod random;
mod rust;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use kumiki_cdk::{App, Json};
use kumiki_testkit::{Sandbox, node_modules, repository};
use serde_json::{Map, Value, json};

type Context = Map<String, Value>;
type Twin = (&'static str, fn(&App));

macro_rules! twins {
    ($($name:ident)*) => {
        const TWINS: &[Twin] = &[$((stringify!($name), rust::$name::build)),*];

        $(#[test]
        fn $name() {
            assert_alike(stringify!($name));
        })*
    };
}

twins! {
    assets environments functions generated include intrinsics lookups macros messaging nested
    references roles identities boundaries synthesizers connections versions triggers providers storage tags tree
    buckets logging subscriptions tables targets
}

/// The twins with custom resources, whose functions have each library's own code.
const HAVE_HANDLERS: &[&str] = &["buckets", "logging", "providers"];

/// Each pair runs in two settings: with no context, and as a new project does under a CLI that
/// has answered its lookups.
fn contexts(build: fn(&App)) -> [(&'static str, Context); 2] {
    let flags = repository().join("src/commands/init/templates/feature-flags.txt");
    let flags = std::fs::read_to_string(flags).unwrap();
    let flags = flags.lines().filter(|line| !line.starts_with('#'));
    let from_cli = ["aws:cdk:enable-path-metadata", "aws:cdk:enable-asset-metadata"];
    let flag = |line: &str| {
        let (name, value) = line.split_once(' ').unwrap_or((line, "true"));
        (name.to_owned(), value.parse().unwrap())
    };
    let mut context: Context = flags.chain(from_cli).map(flag).collect();

    let answers: Value = include_str!("answers.json").parse().unwrap();
    let sandbox = Sandbox::new();
    // One lookup may be made with the answer to another.
    loop {
        synthesize(build, &context, sandbox.dir());
        let manifest = sandbox.read_json("manifest.json");
        let Some(missing) = manifest["missing"].as_array() else { break };
        for request in missing {
            let answer = answers[request["provider"].as_str().unwrap()].clone();
            context.insert(request["key"].as_str().unwrap().to_owned(), answer);
        }
    }
    [("bare", Context::new()), ("recommended", context)]
}

fn app_with(context: &Context) -> App {
    let app = App::new();
    for (key, value) in context {
        app.set_context(key, value.to_string().parse::<Json>().unwrap());
    }
    app
}

fn synthesize(build: fn(&App), context: &Context, outdir: &Path) {
    let app = app_with(context);
    build(&app);
    app.synth_to(outdir).unwrap();
}

/// Runs a script of `js` on these jobs, and gives what it printed.
fn node(script: &str, jobs: &Value) -> String {
    let sandbox = Sandbox::new();
    let script = repository().join("crates/cdk/tests/twins/js").join(script);
    // The twins have made-up resources, which aws-cdk-lib's linter would refuse.
    let run =
        sandbox.command("node").env("CDK_VALIDATION", "false").arg(script).arg(node_modules());
    run.arg(sandbox.write_json("jobs.json", jobs)).run().assert_success().stdout
}

/// The assemblies of all the JavaScript twins, which stay for a look after a failure.
static THEIRS: LazyLock<PathBuf> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("twins");
    if root.exists() {
        std::fs::remove_dir_all(&root).unwrap();
    }
    let mut jobs = Vec::new();
    for (twin, build) in TWINS {
        for (setting, context) in contexts(*build) {
            let outdir = root.join(format!("{twin}-{setting}"));
            jobs.push(json!({ "twin": twin, "context": context, "outdir": outdir }));
        }
    }
    node("run.js", &jobs.into());
    root
});

fn assert_alike(twin: &str) {
    let (_, build) = TWINS.iter().find(|(name, _)| *name == twin).unwrap();
    let mut report = Vec::new();
    for (setting, context) in contexts(*build) {
        let theirs = THEIRS.join(format!("{twin}-{setting}"));
        let ours = theirs.with_extension("ours");
        synthesize(*build, &context, &ours);
        let found = match HAVE_HANDLERS.contains(&twin) {
            true => compare::differences_but_for_handlers(&ours, &theirs),
            false => compare::differences(&ours, &theirs),
        };
        report.extend(found.into_iter().map(|difference| format!("{setting}{difference}")));
    }
    assert!(report.is_empty(), "in {}:\n{}", THEIRS.display(), report.join("\n"));
}
