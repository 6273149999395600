//! The `gc` job, and what must be true after it.

use std::collections::BTreeSet;

use kumiki_testkit::{FileAsset, REGION};
use serde_json::{Value, json};

use super::app::App;
use super::{Broken, Trial};
use crate::seeds::Scene;

pub fn run(trial: &Trial, scene: &Scene) -> Broken {
    let in_use = set_up(scene);
    let account = scene.aws.account();
    let line = format!("gc aws://{account}/{REGION} --created-buffer-days 0 --no-confirm");
    let broken = trial.run_broken(scene, &line);
    let output = &broken.output;
    let left = assets(scene);
    assert!(left.is_superset(&in_use), "deleted what is in use: {trial:?}\n{output}");
    assert!(!output.success() || left == in_use, "a false success: {trial:?}\n{output}");

    let again = scene.command(&line).run();
    let has_converged = again.success() && assets(scene) == in_use;
    assert!(has_converged, "no convergence: {trial:?}\n{output}\n{again}");
    broken
}

/// Gives the assets that a stack, a nested stack or a change set uses, and adds two that none does.
fn set_up(scene: &Scene) -> BTreeSet<String> {
    let Scene { aws, bucket, .. } = scene;
    let object = |name: &str| {
        let key = FileAsset::zip(&[(name, "")]).key().to_owned();
        aws.put_object(bucket, &key, name);
        key
    };
    let image = |name: &str| {
        let tag = FileAsset::zip(&[(name, "")]).id().to_owned();
        let manifest = json!({ "schemaVersion": 2, "annotations": { "name": name } }).to_string();
        let input = json!({ "repositoryName": scene.repository, "imageTag": tag, "imageManifest": manifest });
        aws.json("ecr", "PutImage", &input);
        tag
    };
    let using = |asset: String| -> Value {
        let properties = json!({ "Type": "String", "Value": asset });
        json!({ "Resources": { "Note": { "Type": "AWS::SSM::Parameter", "Properties": properties } } })
    };

    App::FIRST.put_in_place(scene);
    let nested = using(object("nested")).to_string();
    let key = FileAsset::file("json", &*nested).key().to_owned();
    aws.put_object(bucket, &key, nested);
    let mut parent = using(image("image"));
    let url = json!({ "TemplateURL": format!("{}/{bucket}/{key}", aws.url()) });
    parent["Resources"]["Inner"] =
        json!({ "Type": "AWS::CloudFormation::Stack", "Properties": url });
    aws.create_stack("Parent", &parent);
    let pending = using(object("pending")).to_string();
    let change_set = [("StackName", "Jobs"), ("ChangeSetName", "next"), ("TemplateBody", &pending)];
    aws.query("cloudformation", "CreateChangeSet", &change_set);

    let in_use = assets(scene);
    object("unused object");
    image("unused image");
    in_use
}

fn assets(scene: &Scene) -> BTreeSet<String> {
    let images = scene.aws.image_tags(&scene.repository);
    scene.aws.objects(&scene.bucket).into_keys().chain(images).collect()
}
