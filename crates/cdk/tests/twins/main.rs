//! The library against aws-cdk-lib: pairs of apps, one in each language, must give one assembly.

mod compare;
mod differential;
#[cfg(feature = "ec2")]
mod layouts;
#[cfg(feature = "constructs")]
mod porting;
mod random;
mod rust;

use std::path::Path;

use kumiki_cdk::{App, Json};
use kumiki_testkit::{Sandbox, node_modules, repository};
use serde_json::{Map, Value, json};

type Context = Map<String, Value>;

macro_rules! twins {
    ($($(#[$gate:meta])* $name:ident $($handlers:ident)?,)*) => {
        #[cfg(feature = "constructs")]
        const TWINS: &[&str] = &[$(stringify!($name)),*];

        $($(#[$gate])* #[test]
        fn $name() {
            let comparison = [$(compare::$handlers,)? compare::differences][0];
            assert_alike(stringify!($name), rust::$name::build, comparison);
        })*
    };
}

// In a twin with custom resources, the functions have each library's own code.
twins! {
    assets,
    #[cfg(all(feature = "elasticloadbalancingv2", feature = "cloudwatch", feature = "route53"))]
    balancers,
    boundaries,
    buckets differences_but_for_handlers,
    #[cfg(feature = "scheduler")]
    buses differences_but_for_handlers,
    #[cfg(all(feature = "codebuild", feature = "codecommit", feature = "cloudwatch", feature = "ecr", feature = "ec2"))]
    codebuild,
    #[cfg(all(feature = "codepipeline", feature = "codecommit"))]
    codepipeline,
    #[cfg(all(feature = "codepipeline", feature = "codecommit"))]
    codepipeline_across,
    connections,
    #[cfg(feature = "ecs")]
    discovery,
    #[cfg(all(feature = "certificatemanager", feature = "route53"))]
    domains,
    #[cfg(all(feature = "rds", feature = "cloudwatch"))]
    databases,
    #[cfg(all(feature = "autoscaling", feature = "ecs"))]
    ecs_instances differences_but_for_handlers,
    #[cfg(all(feature = "ecs", feature = "route53"))]
    ecs_patterns,
    environments,
    #[cfg(all(feature = "ecs", feature = "secretsmanager"))]
    fargate differences_but_for_handlers,
    #[cfg(feature = "efs")]
    file_systems,
    functions,
    generated,
    #[cfg(all(
        feature = "apigatewayv2",
        feature = "certificatemanager",
        feature = "cloudwatch",
        feature = "cognito",
        feature = "ec2",
        feature = "route53"
    ))]
    http_apis differences_but_for_handlers,
    identities,
    include,
    intrinsics,
    logging differences_but_for_handlers,
    lookups,
    macros,
    messaging,
    #[cfg(feature = "cloudwatch")]
    monitoring,
    nested,
    #[cfg(all(feature = "apigateway", feature = "cloudfront", feature = "elasticloadbalancingv2"))]
    origins,
    #[cfg(feature = "ec2")]
    networks differences_but_for_handlers,
    #[cfg(all(feature = "codepipeline", feature = "codecommit"))]
    pipelines,
    #[cfg(all(feature = "codepipeline", feature = "codecommit"))]
    pipelines_across,
    providers differences_but_for_handlers,
    references,
    #[cfg(all(feature = "ecr", feature = "events"))]
    repositories,
    #[cfg(all(
        feature = "apigateway",
        feature = "certificatemanager",
        feature = "cloudwatch",
        feature = "cognito",
        feature = "route53"
    ))]
    rest_apis,
    roles,
    #[cfg(all(feature = "secretsmanager", feature = "ssm"))]
    secrets,
    #[cfg(feature = "applicationautoscaling")]
    scaling,
    #[cfg(all(feature = "autoscaling", feature = "elasticloadbalancingv2"))]
    servers,
    storage,
    subscriptions,
    synthesizers,
    tables,
    tags,
    targets,
    tree,
    triggers,
    #[cfg(all(feature = "certificatemanager", feature = "cognito", feature = "route53"))]
    user_pools differences_but_for_handlers,
    versions,
    #[cfg(all(feature = "cloudfront", feature = "route53", feature = "ssm"))]
    websites differences_but_for_handlers,
    #[cfg(feature = "stepfunctions")]
    workflows,
}

/// Each pair runs in two settings: with no context, and as a new project does under a CLI that
/// has answered its lookups.
fn contexts(build: fn(&App)) -> [(&'static str, Context); 2] {
    let flags = repository().join("src/scaffold/templates/feature-flags.txt");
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
    // The twins have made-up resources, which aws-cdk-lib's linter would refuse.
    let sandbox = Sandbox::new().without_validation();
    let script = repository().join("crates/cdk/tests/twins/js").join(script);
    let run = sandbox.command("node").arg(script).arg(node_modules());
    run.arg(sandbox.write_json("jobs.json", jobs)).run().assert_success().stdout
}

/// Compares a twin in each setting. Both assemblies stay for a look after a failure.
fn assert_alike(twin: &str, build: fn(&App), differences: fn(&Path, &Path) -> Vec<String>) {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("twins").join(twin);
    if root.exists() {
        std::fs::remove_dir_all(&root).unwrap();
    }
    let contexts = contexts(build);
    let jobs = contexts.iter().map(|(setting, context)| {
        json!({ "twin": twin, "context": context, "outdir": root.join(setting) })
    });
    node("run.js", &jobs.collect());

    let mut report = Vec::new();
    for (setting, context) in contexts {
        let theirs = root.join(setting);
        let ours = theirs.with_extension("ours");
        synthesize(build, &context, &ours);
        let found = differences(&ours, &theirs);
        report.extend(found.into_iter().map(|difference| format!("{setting}{difference}")));
    }
    assert!(report.is_empty(), "in {}:\n{}", root.display(), report.join("\n"));
}
