//! A private MiniStack, behind the stand-in.

use std::io::{BufRead, BufReader, Write};
use std::ops::Deref;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::stand_in::StandIn;
use crate::{ACCOUNT, Client, Output, REGION, Sandbox, os, python, repository};

/// An emulator of its own for one test. It dereferences to a [`Client`] for the default account
/// and region, and ends when it is dropped or when this process dies.
pub struct Emulator {
    /// Holds the pipe whose closing ends the emulator.
    child: Child,
    client: Client,
    stand_in: StandIn,
    home: TempDir,
}

impl Emulator {
    /// An empty emulator. It returns once the port is open; the first call waits for the rest.
    pub fn start() -> Self {
        let home = TempDir::with_prefix("kumiki-emulator-").expect("a temporary folder");
        let log = std::fs::File::create(home.path().join("log")).expect("the folder is writable");
        let mut command = Command::new(python());
        command.arg(repository().join("crates/testkit/emulator.py"));
        command.env_clear().envs(os::system_variables(home.path(), home.path()));
        command.env("PYTHONUTF8", "1");
        // Functions run on the host's `node` and `python`.
        command.envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        os::own_group(command.current_dir(home.path()));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(log);
        let mut child = command.spawn().expect("the emulator starts");

        let stdout = child.stdout.take().expect("stdout is piped");
        let url = BufReader::new(stdout).lines().next().and_then(Result::ok).unwrap_or_default();
        assert!(!url.is_empty(), "the emulator did not start:\n{}", read_log(&home));
        let stand_in = StandIn::start(&url);
        let client = Client::new(&url, ACCOUNT, REGION).behind(stand_in.url());
        Self { child, client, stand_in, home }
    }

    /// An emulator that both CLIs can deploy into; see [`Client::bootstrap`].
    pub fn bootstrapped() -> Self {
        let emulator = Self::start();
        emulator.bootstrap();
        emulator
    }

    /// A client for another account or region.
    pub fn environment(&self, account: &str, region: &str) -> Client {
        Client::new(self.unchecked_url(), account, region).behind(self.url())
    }

    /// A client whose calls pass the stand-in as a program's do, signed with this access key.
    pub fn as_caller(&self, access_key: &str) -> Client {
        Client::new(self.url(), access_key, REGION)
    }

    /// Each call that the stand-in has refused, as `Operation: Code: message`. A test that fails
    /// prints them.
    pub fn refusals(&self) -> Vec<String> {
        self.stand_in.refusals()
    }

    /// Runs Python with `boto3` imported and pointed here, and asserts that it succeeds.
    /// Importing boto3 costs about a second, so prefer [`Client`]'s calls.
    #[track_caller]
    pub fn python(&self, script: &str) -> Output {
        let sandbox = Sandbox::new().using(self.url());
        let run = sandbox.command(python()).env("AWS_DEFAULT_REGION", REGION);
        run.arg("-c").arg(format!("import boto3\n{script}")).run().assert_success()
    }

    /// What the emulator has printed.
    pub fn log(&self) -> String {
        read_log(&self.home)
    }
}

fn read_log(home: &TempDir) -> String {
    std::fs::read_to_string(home.path().join("log")).unwrap_or_default()
}

impl Deref for Emulator {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Drop for Emulator {
    fn drop(&mut self) {
        if std::thread::panicking() {
            for refusal in self.refusals() {
                let _ = writeln!(std::io::stderr(), "the stand-in refused {refusal}");
            }
        }
        os::kill_group(self.child.id());
        let _ = self.child.wait();
    }
}
