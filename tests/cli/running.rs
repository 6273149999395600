//! Looking at running stacks, and at a deploy's progress.

use kumiki_testkit::*;
use serde_json::{Value, json};

use crate::deploy::project::*;

fn stacks(timeouts: [u32; 3]) -> [StackBuilder; 3] {
    let [a, b, c] = timeouts.map(queue);
    [
        StackBuilder::new("A", a),
        StackBuilder::new("B", b).depends_on("A"),
        StackBuilder::new("C", c).depends_on("B"),
    ]
}

fn lines(output: &Output) -> Vec<Value> {
    output.stdout.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn status_outputs_and_events_show_what_is_deployed() {
    let project = Project::new();
    project.app(stacks([1, 2, 3])).run("deploy B").assert_success();
    project.app(stacks([1, 20, 3]));

    let status = project.run("status --json --ci").assert_success().json();
    let column =
        |field: &str| Value::from_iter((0..3).map(|at| status["stacks"][at][field].clone()));
    assert_eq!(column("status"), json!(["CREATE_COMPLETE", "CREATE_COMPLETE", null]));
    assert_eq!(column("differs"), json!([false, true, true]));
    project
        .run("status")
        .assert_stdout_contains("C      not deployed")
        .assert_stdout_contains("differs");

    project.run("outputs").assert_success().assert_stdout("A.Timeout = 1\nB.Timeout = 2\n");
    project.run("outputs C").assert_code(1).assert_contains("does not exist");
    project.run("events A").assert_success().assert_stdout_contains("CREATE_COMPLETE");
    project.assert_nothing_was_started();
    assert_eq!(project.aws.refusals(), [""; 0]);

    let elsewhere = Sandbox::new().using(project.aws.url());
    assert_eq!(
        elsewhere.kumiki(["outputs", "B", "-j"]).json()["stacks"][0]["outputs"],
        json!({ "Timeout": "2" })
    );
    let events = elsewhere.kumiki(["events", "B", "--json"]).assert_success().json();
    assert_eq!(
        events["stacks"][0]["events"].as_array().unwrap().last().unwrap()["status"],
        "CREATE_COMPLETE"
    );
    elsewhere.kumiki(["attach", "B"]).assert_success().assert_contains("B.Timeout = 2");
    elsewhere.kumiki(["outputs"]).assert_code(1).assert_contains("name in CloudFormation");
}

#[test]
fn looking_does_not_wait_for_a_running_deploy() {
    let project = Project::new();
    project.shop(gated(queue(30)));
    project.sandbox.write_json("cdk.json", &json!({ "app": "cp -R out/. \"$CDK_OUTDIR\"" }));
    let mut deploy = project.command("deploy").spawn();
    deploy.wait_for("Shop/Gate");

    for command in ["status", "events", "outputs"] {
        project.run(command).assert_success().assert_lacks("Waiting for process");
    }
    project.run("diagnose").assert_code(1).assert_contains("kumiki attach Shop");
    let mut attached = project.command("attach").spawn();
    attached.wait_for("waiting for CREATE_IN_PROGRESS");
    project.open_gate("Shop");
    deploy.wait().assert_success();
    attached.wait().assert_success();
}

#[test]
fn a_deploy_counts_its_stacks_and_ends_with_a_summary() {
    let project = Project::new();
    project.app(stacks([1, 2, 3])).run("deploy A").assert_success();
    project.app(stacks([1, TOO_LONG, 3]));
    let screen = project.command("deploy --all --no-color").terminal().wait().assert_code(1);
    let screen = screen.assert_contains("A (1 of 3): no changes").stdout.replace('\r', "");
    assert!(
        screen.trim_end().ends_with("1 unchanged\n  1 failed: B\n  1 never started: C"),
        "{screen}"
    );

    let events = lines(&project.run("deploy --all --progress json --ci").assert_code(1));
    let first = |kind: &str| events.iter().find(|it| it["type"] == kind).unwrap();
    assert!(events.iter().all(|it| it["version"] == 1 && it["time"].is_string()));
    assert_eq!(first("start")["stacks"], json!(["A", "B", "C"]));
    assert_eq!(first("finished")["outputs"], json!({ "Timeout": "1" }));
    assert_eq!(
        (&first("resource")["stack"], &first("failed")["causes"][0]["logicalId"]),
        (&json!("B"), &json!("Queue"))
    );
    let summary = events.last().unwrap();
    assert_eq!(
        [&summary["success"], &summary["failed"], &summary["neverStarted"]],
        [&json!(false), &json!(["B"]), &json!(["C"])]
    );
}

#[test]
fn a_round_of_watch_prints_only_what_changed() {
    let project = Project::new();
    let mut exporting = queue(1);
    exporting["Outputs"]["ExportsOutputRefQueue"] = json!({ "Value": { "Ref": "Queue" } });
    let app = |timeout| {
        [StackBuilder::new("A", exporting.clone()), StackBuilder::new("B", queue(timeout))]
    };
    project.app(app(2));
    project
        .sandbox
        .write_json("cdk.json", &json!({ "app": "out", "watch": { "include": "saved" } }));
    project.sandbox.write("saved", "0");
    let mut watch = project.command("watch --all --no-hotswap --progress errors-only").spawn();
    for (round, timeout) in [(1, 5), (2, 5)] {
        watch.wait_for_count("Watching for changes", round);
        project.app(app(timeout)).sandbox.write("saved", round.to_string());
    }
    watch.wait_for_count("Watching for changes", 3);
    watch.signal(Signal::INT);

    let output = watch.wait().assert_contains("A.Timeout = 1").assert_lacks("ExportsOutput");
    let rounds: Vec<_> = output.stderr.split("saved changed\n").collect();
    assert!(rounds[1].contains("B: deployed") && rounds[1].contains("B.Timeout = 5"), "{output}");
    assert!(!rounds[1].contains("A:") && !rounds[1].contains("A."), "{output}");
    assert!(rounds[2].starts_with("No stack was changed.\nWatching"), "{output}");
}

#[test]
fn logs_are_those_of_the_construct_and_can_be_followed() {
    let project = Project::new();
    let function = |name: &str| {
        let code =
            format!("exports.handler = async (event) => console.log('{name} got', event.n);");
        json!({ "Type": "AWS::Lambda::Function", "Properties": {
            "FunctionName": name, "Runtime": "nodejs22.x", "Handler": "index.handler",
            "Role": "arn:aws:iam::123456789012:role/any", "Code": { "ZipFile": code },
        } })
    };
    project.shop(json!({ "Resources": { "Cart": function("cart"), "Mail": function("mail") } }));
    project.run("deploy --require-approval never").assert_success();
    for name in ["cart", "mail"] {
        project.aws.invoke(name, &json!({ "n": 1 }));
    }

    project
        .run("logs")
        .assert_success()
        .assert_stdout_contains("cart got 1")
        .assert_stdout_contains("mail got 1");
    let own = lines(&project.run("logs Cart --json").assert_success().assert_lacks("mail"));
    assert!(own.iter().all(|line| line["group"] == "/aws/lambda/cart") && !own.is_empty());
    project.run("logs Basket").assert_code(1).assert_contains("Basket");

    let mut following = project.command("logs Shop/Mail --follow").spawn();
    following.wait_for("mail got 1");
    project.aws.invoke("mail", &json!({ "n": 2 }));
    following.wait_for("mail got 2");
    following.signal(Signal::INT);
    assert_eq!(following.wait().stdout.matches("mail got 1").count(), 1);
    assert_eq!(project.aws.refusals(), [""; 0]);
}

#[test]
fn drift_and_gc_print_json() {
    let project = Project::new();
    project.shop(queue(30)).run("deploy").assert_success();
    let drift = project.run("drift --json --ci").assert_success().json();
    assert_eq!(drift["stacks"][0]["resources"][0]["logicalId"], "Queue");
    assert_eq!(drift["stacks"][0]["drifted"], 0);

    let key = format!("{}.zip", "a".repeat(64));
    project.aws.put_object(ASSET_BUCKET, &key, "unused");
    for (action, done) in [("print", json!(null)), ("full", json!("deleted"))] {
        let gc = project
            .run(&format!("gc --json --ci --no-confirm --created-buffer-days 0 --action {action}"));
        let report = gc.assert_success().json();
        let mut assets = report["environments"][0]["assets"].as_array().unwrap().iter();
        let asset = assets.find(|it| it["name"].as_str().unwrap().ends_with(&key)).unwrap();
        assert_eq!((&asset["state"], &asset["done"]), (&json!("unused"), &done));
    }
}
