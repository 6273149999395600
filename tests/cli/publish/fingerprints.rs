//! Our fingerprints against aws-cdk-lib's, on random folders with random excludes and links.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use kumiki_assets::{Follow, IgnoreMode, Options, fingerprint};
use kumiki_testkit::Sandbox;
use serde_json::json;

const FOLDERS: u64 = 40;
const OPTIONS_PER_FOLDER: usize = 30;

/// The last two sort differently by UTF-16 unit than by code point.
const NAMES: &str = "a|b|ab|A|a.js|b.js|a.d.ts|B.JS|.env|.git|src|lib|a b|a-1|é|木|\u{ff5e}|😀";
const WILDCARDS: &str = "*|**|**|*.js|a*|*b|?|?.js|.*|*.*|[ab]|[a-b]*|[^a]*|[!a]*|\\a|SRC";
const GLOB_ONLY: &str =
    "{a,b} *.{js,ts} a-{1..3} @(a|b) +(a|b) ?(a)b *.!(js) {src/a,lib} *(a|b).js";
const MODES: [(IgnoreMode, &str); 3] =
    [(IgnoreMode::Glob, "glob"), (IgnoreMode::Git, "git"), (IgnoreMode::Docker, "docker")];
const FOLLOWS: [(Follow, &str); 4] = [
    (Follow::External, "external"),
    (Follow::Never, "never"),
    (Follow::Always, "always"),
    (Follow::InternalOnly, "internal-only"),
];

fn pick(random: &mut Rng, choices: &'static str, separator: char) -> &'static str {
    random.choice(choices.split(separator).collect::<Vec<_>>()).unwrap()
}

/// Text or bytes, with the awkward ones near the edges of the pieces that aws-cdk-lib reads.
fn content(random: &mut Rng) -> Vec<u8> {
    let awkward: [&[u8]; 8] = [
        b"\r\n",
        b"\r",
        b"\n",
        b"\0",
        b"\xff",
        b"\xe6\x9c",
        "木".as_bytes(),
        "\u{feff}".as_bytes(),
    ];
    let mut bytes = Vec::new();
    for piece in 0..random.usize(..4) {
        bytes.resize((piece * 8192).saturating_sub(random.usize(..4)), b'x');
        for _ in 0..random.usize(..4) {
            bytes.extend(random.choice(awkward).unwrap());
        }
    }
    bytes
}

/// Fills a folder, and adds what it made to `made`.
fn fill(random: &mut Rng, folder: &Path, depth: usize, made: &mut Vec<PathBuf>) {
    fs::create_dir_all(folder).unwrap();
    made.push(folder.to_owned());
    for _ in 0..random.usize(2..7) {
        let path = folder.join(pick(random, NAMES, '|'));
        if path.exists() {
            continue;
        } else if depth > 0 && random.bool() {
            fill(random, &path, depth - 1, made);
        } else {
            fs::write(&path, content(random)).unwrap();
            made.push(path);
        }
    }
}

fn add_link(random: &mut Rng, base: &Path, made: &mut Vec<PathBuf>) {
    let folders: Vec<_> = made.iter().filter(|path| path.is_dir() && !path.is_symlink()).collect();
    let folder = random.choice(folders).unwrap();
    let link = folder.join(pick(random, NAMES, '|'));
    let target = random.choice(&*made).unwrap();
    let up = "../".repeat(folder.strip_prefix(base).unwrap().components().count());
    let text = match random.u8(..5) {
        0 => target.clone(),
        1 => PathBuf::from(pick(random, NAMES, '|')),
        _ => Path::new(&up).join(target.strip_prefix(base).unwrap()),
    };
    if symlink(text, &link).is_ok() {
        made.push(link);
    }
}

fn pattern(random: &mut Rng, mode: IgnoreMode) -> String {
    let names: Vec<_> = (0..random.choice([1, 1, 2, 2, 3]).unwrap())
        .map(|_| match random.u8(..8) {
            0..3 => pick(random, NAMES, '|'),
            3 if mode == IgnoreMode::Glob => pick(random, GLOB_ONLY, ' '),
            _ => pick(random, WILDCARDS, '|'),
        })
        .collect();
    let (start, end) = (pick(random, "||||||!|!|!|/|!/|./|#", '|'), pick(random, "||||||/| ", '|'));
    format!("{start}{}{end}", names.join("/"))
}

#[test]
fn fingerprints_equal_those_of_aws_cdk_lib() {
    let sandbox = Sandbox::new();
    let (mut cases, mut ours) = (Vec::new(), Vec::new());
    for seed in 0..FOLDERS {
        let random = &mut Rng::with_seed(seed);
        let base = sandbox.path(seed.to_string());
        let mut made = Vec::new();
        fill(random, &base.join("asset"), 3, &mut made);
        fill(random, &base.join("outside"), 1, &mut made);
        let lone_file = made.iter().find(|path| path.is_file()).unwrap().clone();
        (0..random.usize(..6)).for_each(|_| add_link(random, &base, &mut made));
        for number in 0..OPTIONS_PER_FOLDER {
            let path = if number == 0 { lone_file.clone() } else { base.join("asset") };
            let (ignore_mode, mode_name) = random.choice(MODES).unwrap();
            let (follow, follow_name) = random.choice(FOLLOWS).unwrap();
            let exclude: Vec<_> =
                (0..random.usize(..5)).map(|_| pattern(random, ignore_mode)).collect();
            let extra_hash = pick(random, "||salt 塩", '|').to_owned();
            let options = json!({
                "exclude": exclude,
                "ignoreMode": mode_name,
                "follow": follow_name,
                "extraHash": extra_hash,
            });
            cases.push(json!({ "path": path, "options": options }));
            let options = Options { exclude, ignore_mode, follow, extra_hash, hash_modes: false };
            ours.push(fingerprint(&path, &options).ok());
        }
    }
    sandbox.write_json("cases.json", &json!(cases));
    sandbox.copy_in("tests/fixtures/publish", ".");
    let theirs = sandbox.command("node").arg("fingerprints.js").run().assert_success().json();
    let differing =
        cases.iter().enumerate().filter(|(index, _)| theirs[index] != json!(ours[*index]));
    let differing: Vec<_> = differing.map(|(_, case)| case.to_string()).collect();
    assert!(differing.is_empty(), "{} differ:\n{}", differing.len(), differing.join("\n"));
}
