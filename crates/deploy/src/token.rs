//! The token that tells one operation from every other, and remembering it while the outcome is
//! open.
//!
//! CloudFormation copies a request's token into each event of the operation. The token is kept in
//! the user's own folder from before the request is sent until its outcome is known, so that a
//! later `attach` reports on that very operation, even after this process was killed.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::{SystemTime, UNIX_EPOCH};

use kumiki_aws::Environment;
use uuid::Uuid;

use crate::Target;

/// AWS refuses a request from a clock that is more than 15 minutes off.
const CLOCK_SKEW_SECONDS: i64 = 16 * 60;
/// After this long, a plain `attach` is no longer about an operation whose outcome was left open.
const REMEMBERED_SECONDS: i64 = 24 * 60 * 60;

/// What an operation is to do, which decides what counts as its success.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Deploy,
    Delete,
    RollBack,
}

const INTENTS: [(Intent, &str); 3] =
    [(Intent::Deploy, "deploy"), (Intent::Delete, "delete"), (Intent::RollBack, "rollback")];

/// The `ClientRequestToken` of an operation: `kumiki-INTENT-SECONDS-RANDOM`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    text: String,
    pub(crate) intent: Intent,
    /// In seconds since 1970, by the clock of the machine that made it.
    pub(crate) made_at: i64,
}

impl Token {
    pub(crate) fn new(intent: Intent) -> Self {
        let word = INTENTS.iter().find(|it| it.0 == intent).map_or("", |it| it.1);
        let made_at = now();
        Self {
            text: format!("kumiki-{word}-{made_at}-{}", Uuid::new_v4().simple()),
            intent,
            made_at,
        }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// No event of the operation is older than this, in seconds since 1970.
    pub(crate) fn not_before(&self) -> i64 {
        self.made_at - CLOCK_SKEW_SECONDS
    }
}

impl FromStr for Token {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let ["kumiki", word, seconds, _] = text.split('-').collect::<Vec<_>>()[..] else {
                return None;
            };
            let (intent, _) = INTENTS.into_iter().find(|it| it.1 == word)?;
            Some(Self {
                text: text.to_owned(),
                intent,
                made_at: seconds.parse::<u32>().ok()?.into(),
            })
        };
        read().ok_or("expected the id that came with \"outcome unknown\"")
    }
}

impl fmt::Display for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

/// A token for a request that starts no operation.
pub(crate) fn idempotency_token() -> String {
    format!("kumiki-{}", Uuid::new_v4())
}

/// A home folder that cannot be written to costs only this memory; the error names the token too.
impl Target {
    pub(crate) fn remember(&self, token: &Token) {
        if let Some(file) = self.token_file() {
            let _ = file.parent().map(std::fs::create_dir_all);
            let _ = std::fs::write(file, token.as_str());
        }
    }

    /// The last operation from this machine, if its outcome was never reported.
    pub(crate) fn remembered(&self) -> Option<Token> {
        let token: Token = std::fs::read_to_string(self.token_file()?).ok()?.parse().ok()?;
        (now() - token.made_at < REMEMBERED_SECONDS).then_some(token)
    }

    pub(crate) fn forget(&self, token: &Token) {
        if self.remembered().as_ref() == Some(token) {
            let _ = self.token_file().map(std::fs::remove_file);
        }
    }

    fn token_file(&self) -> Option<PathBuf> {
        let Environment { account, region, .. } = &self.environment;
        let name = kumiki_aws::encode(&format!("{account}_{region}_{}", self.stack.name));
        Some(kumiki_platform::cdk_home()?.join("kumiki").join("operations").join(name))
    }
}

fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs().cast_signed()
}
