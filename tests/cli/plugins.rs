//! Node plugins, for credentials and for context.

use kumiki_testkit::*;
use serde_json::json;

use crate::deploy::project::queue;

const OTHER: &str = "222222222222";

/// The emulator takes a key of twelve digits for that account's own.
const PLUGIN: &str = "
const note = (text) => require('fs').appendFileSync('calls', text + '\\n');
module.exports = { version: '1', init(host) {
  console.log('noise');
  process.env.FROM_PLUGIN = 'set';
  host.registerCredentialProviderSource({ name: 'broken', isAvailable() { throw new Error('no VPN'); } });
  host.registerCredentialProviderSource({
    name: 'vault',
    isAvailable: async () => true,
    canProvideCredentials: async (account) => account === '222222222222',
    async getProvider(account, mode) {
      note(`${account} ${mode}`);
      const keys = { accessKeyId: account, secretAccessKey: 'hunter2' };
      return { keys, function: async () => keys, old: { getPromise() { Object.assign(this, keys); } } }[process.env.SHAPE];
    },
  });
  host.registerContextProviderAlpha('vault', { async getValue({ path }) {
    if (path === 'locked') throw new Error('it is sealed');
    return { found: path };
  } });
} };
";

#[test]
fn a_plugin_gives_the_credentials_for_another_account_in_each_shape() {
    let emulator = Emulator::start();
    let other = emulator.environment(OTHER, REGION);
    other.bootstrap();
    let mut sandbox = Sandbox::new().using(emulator.url());
    sandbox.write("node_modules/vault/index.js", PLUGIN);
    sandbox.write_json("cdk.json", &json!({ "app": "out", "plugin": ["vault"] }));
    for (timeout, shape) in [(1, "keys"), (2, "function"), (3, "old")] {
        let stack = StackBuilder::new("Shop", queue(timeout)).env(OTHER, REGION);
        AssemblyBuilder::new().stack(stack).write(sandbox.path("out"));
        sandbox.set_env("SHAPE", shape);
        sandbox
            .kumiki(["deploy", "-vv"])
            .assert_success()
            .assert_contains("no VPN")
            .assert_lacks("hunter2");
        assert_eq!(other.outputs("Shop")["Timeout"], timeout.to_string());
    }
    assert!(sandbox.read("calls").contains("222222222222 1"));

    sandbox.write("calls", "");
    let sandbox = sandbox.without_credentials();
    sandbox.kumiki(["outputs"]).assert_success().assert_stdout("Shop.Timeout = 3\n");
    assert_eq!(sandbox.read("calls"), "222222222222 0\n");
}

#[test]
fn a_plugin_answers_lookups_and_sets_the_apps_variables_as_in_the_official_cli() {
    let app = "const cdk = require('aws-cdk-lib');
const stack = new cdk.Stack(new cdk.App(), 'Shop', { env: { account: '123456789012', region: 'us-east-1' } });
const props = { pluginName: 'vault', path: stack.node.tryGetContext('path') };
const { value } = cdk.ContextProvider.getValue(stack, { provider: 'plugin', props, dummyValue: {} });
new cdk.CfnOutput(stack, 'Found', { value: `${value.found} ${process.env.FROM_PLUGIN}` });";
    let [ours, theirs] = [(); 2].map(|()| {
        let sandbox = Sandbox::new().without_validation();
        sandbox.write("my plugin.js", PLUGIN);
        sandbox.write("app.js", app);
        sandbox
            .write_json("cdk.json", &json!({ "app": "node app.js", "context": { "path": "db" } }));
        sandbox
    });
    let template = ours.kumiki(["synth", "-j", "-p", "./my plugin.js"]).assert_success().json();
    assert_eq!(template["Outputs"]["Found"]["Value"], "db set");
    theirs
        .official_command(["synth", "-p"])
        .arg(theirs.path("my plugin.js"))
        .run()
        .assert_success();
    assert_eq!(ours.read("cdk.context.json"), theirs.read("cdk.context.json"));

    let locked = ours.kumiki(["synth", "-p", "./my plugin.js", "-c", "path=locked"]);
    locked.assert_code(1).assert_contains("it is sealed");
    assert!(!ours.read("cdk.context.json").contains("locked"));
}

#[test]
fn a_plugin_that_cannot_be_loaded_stops_a_command_before_the_app_runs() {
    let sandbox = Sandbox::new();
    sandbox.write_json("cdk.json", &json!({ "app": "touch ran" }));
    sandbox.write("old.js", "module.exports = { version: 1 };");
    sandbox.write("exits.js", "process.exit(3);");
    for (name, message) in
        [("gone", "plugin gone"), ("./old.js", "version: '1'"), ("./exits.js", "has ended")]
    {
        sandbox
            .kumiki_command(["ls"])
            .env("CDK_PLUGIN", name)
            .run()
            .assert_code(1)
            .assert_contains(message);
    }
    sandbox.kumiki(["version", "-p", "gone"]).assert_success();
    assert!(!sandbox.exists("ran"));
}
