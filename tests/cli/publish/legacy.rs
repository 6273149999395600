//! Assets of the legacy synthesizer.

use kumiki_testkit::ASSET_BUCKET;
use serde_json::json;

use super::{Setup, unzip};

#[test]
fn a_function_gets_its_code_through_the_parameters_that_the_official_cli_sends() {
    let setup = Setup::new();
    let Setup { sandbox, emulator, .. } = &setup;
    sandbox.copy_in("tests/fixtures/publish", ".");
    sandbox.write("code/index.js", "exports.handler = async () => 'from the asset';");
    sandbox
        .kumiki([
            "synth",
            "--quiet",
            "--no-validation",
            "--app",
            "node legacy.js",
            "--output",
            "out",
        ])
        .assert_success();

    setup.publish().assert_success().assert_contains("1 published");
    let (key, _) = emulator.objects(ASSET_BUCKET).pop_first().unwrap();
    assert!(
        key.starts_with("assets/") && unzip(setup.object(&key).unwrap()).contains_key("index.js")
    );

    let deploy = ["deploy", "--app", "out", "--require-approval", "never"];
    sandbox.kumiki(deploy).assert_success();
    assert_eq!(emulator.invoke("legacy", &json!({})), "from the asset");
    sandbox.official(deploy).assert_success().assert_contains("no changes");
    assert_eq!(setup.relay.count("PutObject"), 1);
}
