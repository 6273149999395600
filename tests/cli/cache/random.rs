//! Random edits, after each of which the cached result must equal a fresh one.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;

use fastrand::Rng;
use kumiki_testkit::Sandbox;

/// Puts all that it can see into the template. A shell script, so that a step takes milliseconds.
const APP: &str = r#"
seen=$({
  echo "$CDK_CONTEXT_JSON $FLAVOUR $CDK_DEFAULT_REGION"
  find -L src node_modules | sort | while read -r path; do
    echo "$path"
    if [ -f "$path" ]; then cat "$path"; [ -x "$path" ] && echo executable; fi
  done
} 2>/dev/null | cksum)
echo "{\"Seen\": \"$seen\"}" > "$CDK_OUTDIR/t.json"
echo '{"version": "48.0.0", "artifacts": {"App": {"type": "aws:cloudformation:stack",
  "environment": "aws://1/r", "properties": {"templateFile": "t.json"}}}}' > "$CDK_OUTDIR/manifest.json"
"#;

struct World {
    sandbox: Sandbox,
    rng: Rng,
}

impl World {
    fn folder(&mut self) -> PathBuf {
        let outside = self.sandbox.home().join("linked");
        let inside = ["src", "src/deep/er", "node_modules/dep"].map(|name| self.sandbox.path(name));
        let folder = self.rng.choice([&inside[..], &[outside]].concat()).unwrap();
        fs::create_dir_all(&folder).unwrap();
        folder
    }

    fn file(&mut self) -> PathBuf {
        self.folder().join(self.rng.choice(["a", "b", "名 前"]).unwrap())
    }

    /// An edit that does not apply, such as removing a file that is absent, changes nothing.
    fn edit(&mut self) -> std::io::Result<()> {
        let (file, other) = (self.file(), self.file());
        let text = self.rng.u8(0..3).to_string();
        match self.rng.u8(0..14) {
            0..=2 => fs::write(file, text)?,
            3 => {
                let modified = file.metadata()?.modified()?;
                fs::write(&file, text)?;
                File::open(file)?.set_modified(modified)?;
            }
            4 => fs::remove_file(file)?,
            5 => fs::rename(file, other)?,
            6 => {
                let mode = file.metadata()?.permissions().mode();
                fs::set_permissions(file, Permissions::from_mode(mode ^ 0o111))?;
            }
            7 => symlink(other, file)?,
            8 => {
                let link = self.sandbox.path("node_modules/link");
                let _ = fs::remove_file(&link);
                symlink(self.folder(), link)?;
            }
            9 => fs::remove_dir_all(self.folder())?,
            10 => self.sandbox.set_env("FLAVOUR", text),
            11 => drop(self.sandbox.write("cdk.context.json", format!("{{\"n\": {text}}}"))),
            12 => fs::write(self.sandbox.path("cdk.out/t.json"), format!("{{\"Seen\": {text}}}"))?,
            _ => self.sandbox.set_env("AWS_REGION", format!("us-east-{text}")),
        }
        Ok(())
    }
}

/// `KUMIKI_CACHE_SEEDS=100` runs more sequences.
#[test]
fn a_cached_result_always_equals_a_fresh_one() {
    let seeds = std::env::var("KUMIKI_CACHE_SEEDS").map_or(3, |count| count.parse().unwrap());
    let (mut hits, mut misses) = (0, 0);
    for seed in 0..seeds {
        let mut sandbox = Sandbox::new().without_credentials();
        sandbox.remove_env("NODE_PATH");
        sandbox.write("app.sh", APP);
        sandbox.write("cdk.json", r#"{"app": "sh app.sh"}"#);
        let elsewhere = sandbox.tmp().join("fresh").display().to_string();
        let mut world = World { sandbox, rng: Rng::with_seed(seed) };

        for step in 0..30 {
            for _ in 0..world.rng.u8(0..3) {
                let _ = world.edit();
            }
            let cached = world.sandbox.kumiki(["synth", "--cache"]).assert_success();
            let fresh = world.sandbox.kumiki(["synth", "-o", &elsewhere]).assert_success();
            assert_eq!(cached.stdout, fresh.stdout, "seed {seed}, step {step}: {}", cached.stderr);
            *(if cached.stderr.contains("cache hit") { &mut hits } else { &mut misses }) += 1;
        }
    }
    eprintln!("{hits} hits, {misses} misses");
    assert!(hits > 0 && misses > 0);
}
