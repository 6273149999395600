//! The main job, from `bootstrap` to `destroy`.

use kumiki_testkit::{ASSET_BUCKET, Emulator};
use serde_json::json;

use crate::{project, zip_entries};

#[test]
fn a_javascript_app_is_bootstrapped_deployed_and_destroyed() {
    let emulator = Emulator::start();
    let sandbox = project("node app.js").using(emulator.url());
    let handler = "exports.handler = async () => process.env.GREETING + require('./lib/end');";
    sandbox.write("handler/index.js", handler);
    sandbox.write("handler/lib/end.js", "module.exports = '!';");
    sandbox.write("handler/lib/読んで ください.txt", "");
    emulator.put_parameter("/shop/greeting", "hello");

    sandbox.kumiki(["bootstrap", "aws://123456789012/us-east-1"]).assert_success();
    sandbox.kumiki(["deploy", "--yes", "--outputs-file", "out put/all.json"]).assert_success();

    assert_eq!(emulator.invoke("greeter", &json!({})), "hello!");
    assert!(sandbox.exists("out put/all.json"));
    let key = "ssm:account=123456789012:parameterName=/shop/greeting:region=us-east-1";
    assert_eq!(sandbox.read("cdk.context.json"), format!("{{\n  \"{key}\": \"hello\"\n}}\n"));
    let object = emulator.objects(ASSET_BUCKET).into_keys().find(|it| it.ends_with(".zip"));
    let entries = zip_entries(emulator.get_object(ASSET_BUCKET, &object.unwrap()).unwrap());
    let names: Vec<_> = entries.into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["index.js", "lib/end.js", "lib/読んで ください.txt"]);

    sandbox.kumiki(["diff", "--fail", "--app", "cdk.out"]).assert_success();
    sandbox.kumiki(["destroy", "--force", "--app", "cdk.out"]).assert_success();
    assert_eq!(emulator.stack_status("Shop"), None);
}
