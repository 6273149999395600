//! The user's request to stop.
//!
//! After one, the caller drops the running command, so most clean-up belongs in `Drop`. Work that
//! must talk to AWS or to the user first takes a [`Hold`].

use tokio::sync::watch;

#[derive(Clone, Default)]
pub struct Interrupt {
    /// Set by the request, to whether it came from the keyboard.
    requested: watch::Sender<Option<bool>>,
    /// Each hold is a receiver of this channel.
    holds: watch::Sender<()>,
}

/// Keeps the command running after a request, for as long as it lives.
#[must_use]
pub(crate) struct Hold {
    _receiver: watch::Receiver<()>,
}

impl Interrupt {
    /// `from_keyboard` says that somebody may be there to ask.
    pub fn request(&self, from_keyboard: bool) {
        self.requested.send_replace(Some(from_keyboard));
    }

    /// Waits for the request.
    pub async fn requested(&self) {
        let _ = self.requested.subscribe().wait_for(Option::is_some).await;
    }

    /// Waits until the command may be dropped.
    pub async fn released(&self) {
        self.holds.closed().await;
    }

    pub(crate) fn hold(&self) -> Hold {
        Hold { _receiver: self.holds.subscribe() }
    }

    pub(crate) fn is_from_keyboard(&self) -> bool {
        *self.requested.borrow() == Some(true)
    }
}
