//! A loopback proxy that adds latency and faults.

use std::io;
use std::ops::Deref;
use std::sync::{Arc, Mutex};
use std::thread::sleep;
use std::time::Duration;

use crate::http::wire::Connection;
use crate::server::{Session, lock};
use crate::{Request, Response, Server};

/// Longer bodies are relayed and shown to the hook, but not logged: uploads can be gigabytes.
const LOGGED_BYTES: usize = 1 << 20;

/// What the relay does with one request.
pub enum Verdict {
    /// Forward it, and return the reply.
    Pass,
    /// Wait, then pass.
    Delay(Duration),
    /// Answer without forwarding.
    Reply(Response),
    /// Forward this request in its place.
    Forward(Request),
    /// Forward it, and return what the closure makes of the reply. See [`Verdict::rewrite`].
    Rewrite(Box<dyn FnOnce(Response) -> Response>),
    /// Close the connection without forwarding.
    Drop,
    /// Neither forward nor answer, until the client gives up.
    Stall,
    /// Forward it, then close the connection: it took effect, but the client cannot know.
    LoseReply,
    /// Forward it, send this fraction of the reply's body, and close the connection.
    Cut(Cut, f64),
}

/// How a reply that is cut short says where it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// It has the `Content-Length` of the whole body, so HTTP itself shows the cut.
    WithLength,
    /// It ends where the connection does, so only its content shows the cut.
    WithoutLength,
}

impl Verdict {
    pub fn rewrite(edit: impl FnOnce(Response) -> Response + 'static) -> Self {
        Self::Rewrite(Box::new(edit))
    }
}

type Hook = dyn Fn(&Request) -> Verdict + Send + Sync;

#[derive(Clone, Default)]
struct Behaviour {
    latency: Duration,
    hook: Option<Arc<Hook>>,
}

/// Stands between a program and an emulator or a server. Its URL and its log are those of the
/// [`Server`] that it dereferences to; bodies over 1 MiB are logged as empty.
///
/// ```ignore
/// let relay = Relay::start(emulator.url());
/// relay.set_hook(|request| match (request.action.as_str(), request.nth) {
///     ("ExecuteChangeSet", 1) => Verdict::LoseReply,
///     ("DescribeStackEvents", _) => Verdict::Reply(Response::throttled(request)),
///     _ => Verdict::Pass,
/// });
/// ```
pub struct Relay {
    server: Server,
    behaviour: Arc<Mutex<Behaviour>>,
}

impl Relay {
    /// Passes everything on to `upstream`, a loopback URL.
    pub fn start(upstream: impl Into<String>) -> Self {
        Self::listen(upstream.into(), true)
    }

    /// For a relay that lives long and whose log nobody reads.
    pub(crate) fn without_log(upstream: &str) -> Self {
        Self::listen(upstream.to_owned(), false)
    }

    fn listen(upstream: String, logs: bool) -> Self {
        assert!(upstream.starts_with("http://127.0.0.1:"), "{upstream} is not on loopback");
        let behaviour = Arc::<Mutex<Behaviour>>::default();
        let shared = Arc::clone(&behaviour);
        let server = Server::listen(move |session| relay(session, &upstream, &shared, logs));
        Self { server, behaviour }
    }

    /// Decides each request from now on. The hook runs on many threads at once, so it may block.
    pub fn set_hook(&self, hook: impl Fn(&Request) -> Verdict + Send + Sync + 'static) {
        lock(&self.behaviour).hook = Some(Arc::new(hook));
    }

    /// Passes everything again.
    pub fn clear_hook(&self) {
        lock(&self.behaviour).hook = None;
    }

    /// Adds this much to every round trip, half on each leg.
    pub fn set_latency(&self, latency: Duration) {
        lock(&self.behaviour).latency = latency;
    }
}

impl Deref for Relay {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.server
    }
}

fn relay(
    session: &mut Session,
    url: &str,
    behaviour: &Mutex<Behaviour>,
    logs: bool,
) -> io::Result<()> {
    let mut upstream = Upstream { url, connection: None };
    loop {
        let request =
            if logs { session.receive(LOGGED_BYTES) } else { session.client.read_request() }?;
        let Behaviour { latency, hook } = lock(behaviour).clone();
        sleep(latency / 2);
        let response = match hook.map_or(Verdict::Pass, |hook| hook(&request)) {
            Verdict::Pass => upstream.send(&request)?,
            Verdict::Delay(delay) => {
                sleep(delay);
                upstream.send(&request)?
            }
            Verdict::Reply(response) => response,
            Verdict::Forward(other) => upstream.send(&other)?,
            Verdict::Rewrite(edit) => edit(upstream.send(&request)?),
            Verdict::Drop => return Ok(()),
            Verdict::Stall => return session.client.wait_until_closed(),
            Verdict::LoseReply => return upstream.send(&request).map(drop),
            Verdict::Cut(cut, fraction) => {
                let response = upstream.send(&request)?;
                let sent = (response.body.len() as f64 * fraction.min(1.0)) as usize;
                return session.client.reply_in_part(&response, cut, sent);
            }
        };
        sleep(latency / 2);
        session.client.reply(&request, &response)?;
    }
}

/// The onward half of one client's connection, opened when first needed.
struct Upstream<'a> {
    url: &'a str,
    connection: Option<Connection>,
}

impl Upstream<'_> {
    fn send(&mut self, request: &Request) -> io::Result<Response> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => Connection::open(self.url)?,
        };
        let response = connection.send(request)?;
        if response.header("connection") != Some("close") {
            self.connection = Some(connection);
        }
        Ok(response)
    }
}
