//! `publish-assets` with files, and the hashes that name them.

mod fingerprints;
mod legacy;
mod multipart;
mod owner;
mod templates;
mod waiting;

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::os::unix::fs::symlink;
use std::sync::{Arc, Barrier};

use kumiki_testkit::{
    ASSET_BUCKET, AssemblyBuilder, Emulator, FileAsset, Output, Relay, Request, Response, Run,
    Sandbox, StackBuilder, Verdict,
};
use serde_json::{Value, json};

/// A bootstrapped emulator behind a relay, and a project that uses it.
pub struct Setup {
    pub sandbox: Sandbox,
    pub relay: Relay,
    pub emulator: Emulator,
}

impl Setup {
    pub fn new() -> Self {
        Self::with(Sandbox::new())
    }

    pub fn with(sandbox: Sandbox) -> Self {
        let emulator = Emulator::bootstrapped();
        let relay = Relay::start(emulator.url());
        let mut sandbox = sandbox.using(relay.url());
        sandbox.set_env("KUMIKI_RETRY_BASE_MS", "1");
        Self { sandbox, relay, emulator }
    }

    pub fn write(&self, stack: StackBuilder) {
        AssemblyBuilder::new().stack(stack).write(self.sandbox.path("out"));
    }

    /// Changes the asset manifest of the stack that [`stack`] makes.
    pub fn edit_manifest(&self, edit: impl FnOnce(&mut Value)) {
        let mut manifest = self.sandbox.read_json("out/App.assets.json");
        edit(&mut manifest);
        self.sandbox.write_json("out/App.assets.json", &manifest);
    }

    pub fn command(&self) -> Run {
        self.sandbox.kumiki_command(["publish-assets", "--app", "out"])
    }

    pub fn publish(&self) -> Output {
        self.command().run()
    }

    pub fn object(&self, key: &str) -> Option<Vec<u8>> {
        self.emulator.get_object(ASSET_BUCKET, key)
    }

    fn puts_of(&self, key: &str) -> Vec<Request> {
        let mut puts = self.relay.requests_for("PutObject");
        puts.retain(|request| request.path().ends_with(key));
        puts
    }

    /// Leaves every request for these actions unanswered.
    fn stall(&self, actions: &'static [&'static str]) {
        self.relay.set_hook(move |request| match actions.contains(&request.action.as_str()) {
            true => Verdict::Stall,
            false => Verdict::Pass,
        });
    }

    /// Answers every request for one action with an error.
    pub fn refuse(&self, action: &'static str, status: u16, code: &'static str) {
        self.relay.set_hook(move |request| match request.action == action {
            true => Verdict::Reply(Response::error(request, status, code, "refused")),
            false => Verdict::Pass,
        });
    }
}

pub fn stack() -> StackBuilder {
    named_stack("App")
}

fn named_stack(name: &str) -> StackBuilder {
    let topic = json!({ "Type": "AWS::SNS::Topic" });
    StackBuilder::new(name, json!({ "Description": name, "Resources": { "Topic": topic } }))
}

/// The mode and content of each file.
fn unzip(bytes: Vec<u8>) -> BTreeMap<String, (u32, Vec<u8>)> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let mut files = BTreeMap::new();
    for index in 0..archive.len() {
        let mut file = archive.by_index(index).unwrap();
        let mut content = Vec::new();
        file.read_to_end(&mut content).unwrap();
        let name = String::from_utf8(file.name_raw().to_vec()).unwrap();
        files.insert(name, (file.unix_mode().unwrap(), content));
    }
    files
}

#[test]
fn a_real_app_gets_the_objects_that_the_official_cli_publishes() {
    let setup = Setup::with(Sandbox::with_app("stacks").without_validation());
    setup.emulator.environment("222222222222", "eu-west-1").bootstrap();
    setup.sandbox.kumiki(["synth", "--quiet", "--output", "out"]).assert_success();
    let contents = || -> BTreeMap<_, _> {
        let keys = setup.emulator.objects(ASSET_BUCKET).into_keys();
        let read = |key: String| {
            let bytes = setup.object(&key).unwrap();
            let zipped = key.ends_with(".zip").then(|| unzip(bytes.clone()));
            (key, zipped.ok_or(bytes))
        };
        keys.map(read).collect()
    };
    let official = ["publish-assets", "--unstable=publish-assets", "--app", "out"];
    setup.sandbox.official(official).assert_success();
    let theirs = contents();
    assert!(theirs.values().any(Result::is_ok));
    setup.publish().assert_success().assert_contains("Assets: 0 published");
    setup.command().arg("--force").run().assert_success().assert_contains(" 0 already there");
    assert!(contents() == theirs);
}

#[test]
fn files_carry_a_type_a_checksum_and_the_buckets_encryption() {
    let setup = Setup::new();
    let page = FileAsset::file("html", "<p>A page that is long enough</p>");
    setup.write(stack().asset(&page));
    setup.relay.set_hook(|request| match request.action.as_str() {
        "GetBucketEncryption" => Verdict::Reply(Response::xml(
            "<ServerSideEncryptionConfiguration><Rule><ApplyServerSideEncryptionByDefault>\
             <SSEAlgorithm>aws:kms</SSEAlgorithm><KMSMasterKeyID>alias/aws/s3</KMSMasterKeyID>\
             </ApplyServerSideEncryptionByDefault></Rule></ServerSideEncryptionConfiguration>",
        )),
        _ => Verdict::Pass,
    });
    setup.publish().assert_success().assert_stdout("");
    assert_eq!(setup.object(page.key()).unwrap(), b"<p>A page that is long enough</p>");
    let put = &setup.puts_of(page.key())[0];
    assert_eq!(put.header("content-type"), Some("text/html"));
    assert_eq!(put.header("x-amz-server-side-encryption"), Some("aws:kms"));
    assert_eq!(put.header("x-amz-server-side-encryption-aws-kms-key-id"), Some("alias/aws/s3"));
    assert!(put.header("x-amz-checksum-sha256").is_some());
}

#[test]
fn stacks_overlap_and_share_what_they_have_in_common() {
    const STACKS: usize = 12;
    let setup = Setup::new();
    let layer = FileAsset::zip(&[("lib.js", "shared")]);
    let stacks = (0..STACKS).map(|number| named_stack(&format!("S{number}")).asset(&layer));
    stacks.fold(AssemblyBuilder::new(), AssemblyBuilder::stack).write(setup.sandbox.path("out"));
    // No upload is answered until all of them have arrived.
    let together = Arc::new(Barrier::new(STACKS + 1));
    setup.relay.set_hook(move |request| {
        if request.action == "PutObject" && request.nth <= STACKS + 1 {
            together.wait();
        }
        Verdict::Pass
    });
    setup.publish().assert_success().assert_contains("13 published, 0 already there");
    let counts = ["AssumeRole", "GetParameter", "GetBucketLocation", "ListObjectsV2", "PutObject"]
        .map(|action| setup.relay.count(action));
    assert_eq!(counts, [2, 1, 1, STACKS + 1, STACKS + 1]);
}

#[test]
fn what_is_there_is_trusted_unless_it_is_an_empty_zip_or_force_is_given() {
    let setup = Setup::new();
    let (junk, empty) = (FileAsset::zip(&[("a", "1")]), FileAsset::zip(&[("b", "2")]));
    setup.write(stack().asset(&junk).asset(&empty));
    setup.emulator.put_object(ASSET_BUCKET, junk.key(), [7; 500]);
    setup.emulator.put_object(ASSET_BUCKET, empty.key(), [0; 22]);
    setup.emulator.put_object(ASSET_BUCKET, &format!("{}.bak", empty.key()), [7; 500]);
    setup.publish().assert_success().assert_contains("2 published, 1 already there");
    assert_eq!(setup.object(junk.key()).unwrap(), [7; 500]);
    assert!(unzip(setup.object(empty.key()).unwrap()).contains_key("b"));
    setup.command().arg("--force").run().assert_success();
    assert!(unzip(setup.object(junk.key()).unwrap()).contains_key("a"));
}

#[test]
fn a_missing_source_fails_unless_it_is_already_published() {
    let setup = Setup::new();
    let gone = FileAsset::at("gone", "asset.gone", "zip");
    setup.write(stack().asset(&gone));
    setup.publish().assert_failure().assert_stderr_contains("there is no file or folder at");
    assert_eq!(setup.object(gone.key()), None);
    setup.emulator.put_object(ASSET_BUCKET, gone.key(), [7; 500]);
    setup.publish().assert_success();
}

#[test]
fn an_empty_folder_is_a_warning_and_as_function_code_an_error() {
    let setup = Setup::new();
    let empty = FileAsset::at("empty", "asset.empty", "zip");
    std::fs::create_dir_all(setup.sandbox.path("out/asset.empty/nothing")).unwrap();
    let function =
        json!({ "Type": "AWS::Lambda::Function", "Properties": { "Code": empty.code() } });
    let nested = json!({ "Resources": { "Function": function } }).to_string();
    setup.write(stack().asset(&empty).asset(&FileAsset::file("nested.template.json", nested)));
    setup.publish().assert_failure().assert_stderr_contains("Lambda refuses empty code");
    assert_eq!(setup.object(empty.key()), None);
    setup.write(stack().asset(&empty));
    setup.publish().assert_success().assert_stderr_contains("holds no files, so its zip is empty");
    assert!(unzip(setup.object(empty.key()).unwrap()).is_empty());
}

#[test]
fn modes_are_kept_and_odd_files_are_named() {
    let setup = Setup::new();
    let code = FileAsset::at("code", "my code 木", "zip");
    setup.write(stack().asset(&code));
    let script = setup.sandbox.write_script("out/my code 木/bootstrap", "#!/bin/sh");
    kumiki_platform::set_mode(&script, 0o700).unwrap();
    for (name, target) in [("dangling", "nowhere"), ("loop", ".")] {
        symlink(target, script.with_file_name(name)).unwrap();
    }
    setup
        .publish()
        .assert_success()
        .assert_stderr_contains("links that lead nowhere are left out: dangling")
        .assert_stderr_contains("links to a folder that holds them are left out: loop")
        .assert_stderr_contains("mends that): bootstrap");
    let expected = [("bootstrap".to_owned(), (0o100_700, b"#!/bin/sh".to_vec()))];
    assert_eq!(unzip(setup.object(code.key()).unwrap()), expected.into());
}

#[test]
fn a_program_can_make_the_zip_once_for_two_regions() {
    let setup = Setup::new();
    let west = setup.emulator.environment(kumiki_testkit::ACCOUNT, "us-west-2");
    west.bootstrap();
    setup.write(stack().asset(&FileAsset::at("made", "unused", "zip")));
    let script = "#!/bin/sh\necho run >> runs\nprintf %s \"$1\" > made.bin\necho made.bin\n";
    let program = setup.sandbox.write_script("make zip", script);
    setup.edit_manifest(|manifest| {
        let asset = &mut manifest["files"]["made"];
        asset["source"] = json!({ "executable": [program, "$HOME; as it is"] });
        let mut second = asset["destinations"]["current_account-current_region"].clone();
        second["region"] = json!("us-west-2");
        asset["destinations"]["west"] = second;
    });
    setup.publish().assert_success();
    assert_eq!(setup.sandbox.read("runs"), "run\n");
    assert_eq!(setup.object("made.zip").unwrap(), b"$HOME; as it is");
    assert!(west.get_object(&ASSET_BUCKET.replace("east-1", "west-2"), "made.zip").is_some());
}

#[test]
fn nothing_is_sent_without_a_good_enough_bootstrap_stack() {
    let setup = Setup::new();
    setup.write(stack());
    let remedy = "kumiki bootstrap aws://123456789012/us-east-1";
    setup.refuse("GetParameter", 400, "ParameterNotFound");
    setup.publish().assert_failure().assert_contains("no SSM parameter").assert_contains(remedy);
    setup.refuse("GetBucketLocation", 404, "NoSuchBucket");
    setup.publish().assert_failure().assert_contains("no bucket").assert_contains(remedy);
    setup.refuse("GetParameter", 400, "AccessDeniedException");
    setup.publish().assert_failure().assert_contains("cannot read the bootstrap version");
    setup.relay.clear_hook();
    setup.emulator.put_parameter("/cdk-bootstrap/hnb659fds/version", "5");
    let outdated = "has bootstrap version 5, but version 6 is required";
    setup.publish().assert_failure().assert_contains(outdated).assert_contains(remedy);
    assert_eq!(setup.relay.count("PutObject"), 0);
}

#[test]
fn a_role_that_may_not_list_can_still_publish() {
    let setup = Setup::new();
    setup.write(stack());
    setup.refuse("ListObjectsV2", 403, "AccessDenied");
    setup.publish().assert_success().assert_contains("1 published");
}
