//! The toolkit without a terminal, on a folder that is not the working directory.

use std::sync::{Arc, Mutex};

use futures_util::future::BoxFuture;
use kumiki_synth::Switches;
use kumiki_testkit::{AssemblyBuilder, Sandbox, StackBuilder};
use kumiki_toolkit::{
    Answer, DiffMethod, DiffRequest, Event, Host, Interrupt, Project, Question, Toolkit,
};
use serde_json::json;

/// Keeps each changed resource that it is told of.
#[derive(Default)]
struct Recorder(Mutex<Vec<String>>);

impl Host for Recorder {
    fn emit(&self, event: Event<'_>) {
        if let Event::Compared(compared) = event {
            let changed = compared.diff.resources.iter().map(|it| it.logical_id.clone());
            self.0.lock().unwrap().extend(changed);
        }
    }

    fn can_ask(&self) -> bool {
        false
    }

    fn reserves_stdout(&self) -> bool {
        false
    }

    fn ask<'a>(&'a self, _: Question<'a>) -> BoxFuture<'a, anyhow::Result<Answer>> {
        Box::pin(async { anyhow::bail!("nobody is there") })
    }
}

#[tokio::test]
async fn relative_paths_are_the_projects_and_results_go_to_the_host() {
    let sandbox = Sandbox::new();
    let template = json!({ "Resources": { "Topic": { "Type": "AWS::SNS::Topic" } } });
    AssemblyBuilder::new().stack(StackBuilder::new("App", template)).write(sandbox.path("out"));
    sandbox.write_json("before.json", &json!({ "Resources": {} }));
    let project = Project {
        folder: sandbox.dir().to_owned(),
        app: Some("out".to_owned()),
        own_app: None,
        build: None,
        output: "cdk.out".into(),
        stack_name: None,
        sam: None,
        plugins: None,
        cache: None,
        standby: None,
        lookups: false,
        switches: Switches {
            path_metadata: true,
            asset_metadata: true,
            version_reporting: false,
            staging: true,
        },
        context: Default::default(),
        variables: Vec::new(),
        strict: false,
        ignore_errors: false,
        role_arn: None,
        bootstrap_stack: "CDKToolkit".to_owned(),
    };
    let host = Arc::new(Recorder::default());
    let toolkit = Toolkit::new(project, Default::default(), host.clone(), Interrupt::default());

    // A comparison with a file makes no call to AWS.
    let request = DiffRequest {
        stacks: Vec::new(),
        exclusively: false,
        method: DiffMethod::Template,
        template: Some("before.json".into()),
        against: None,
        processed: false,
        assets: false,
        include_moves: false,
        request: Default::default(),
    };
    toolkit.diff(&request).await.unwrap();

    assert_eq!(*host.0.lock().unwrap(), ["Topic"]);
}
