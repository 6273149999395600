//! A loopback HTTP server with a request log, one thread a connection.

use std::collections::HashMap;
use std::io;
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::http::wire::Connection;
use crate::{Request, Response, wait_for, wait_until};

/// Answers requests from a closure, for what the emulator gets wrong or cannot do.
/// It stops, and closes its connections, when dropped.
///
/// ```ignore
/// let server = Server::start(|request| match (request.action.as_str(), request.nth) {
///     ("GetParameter", 1) => Response::throttled(request),
///     ("GetParameter", _) => Response::json(&json!({ "Parameter": { "Value": "v" } })),
///     _ => Response::error(request, 400, "InvalidAction", "not scripted"),
/// });
/// ```
pub struct Server {
    address: SocketAddr,
    url: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    log: Vec<Request>,
    counts: HashMap<String, usize>,
    connections: HashMap<usize, TcpStream>,
    stopped: bool,
}

/// One client's connection, as the code that serves it sees it.
pub(crate) struct Session {
    pub(crate) client: Connection,
    state: Arc<Mutex<State>>,
}

impl Session {
    /// Reads and logs a request. The log leaves out a body longer than `logged_bytes`.
    pub(crate) fn receive(&mut self, logged_bytes: usize) -> io::Result<Request> {
        let mut request = self.client.read_request()?;
        let body = std::mem::take(&mut request.body);
        let logged = if body.len() > logged_bytes { Vec::new() } else { body.clone() };
        let mut state = lock(&self.state);
        let count = state.counts.entry(request.action.clone()).or_default();
        *count += 1;
        request.nth = *count;
        state.log.push(Request { body: logged, ..request.clone() });
        Ok(Request { body, ..request })
    }
}

impl Server {
    /// The closure runs on many threads at once, so it may block.
    pub fn start(script: impl Fn(&Request) -> Response + Send + Sync + 'static) -> Self {
        Self::listen(move |session| {
            loop {
                let request = session.receive(usize::MAX)?;
                session.client.reply(&request, &script(&request))?;
            }
        })
    }

    /// Calls `serve` for each connection, which is closed when it returns.
    pub(crate) fn listen(
        serve: impl Fn(&mut Session) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").expect("a loopback port is free");
        let address = listener.local_addr().expect("the listener is bound");
        let server = Self { address, url: format!("http://{address}"), state: Arc::default() };
        let (state, serve) = (Arc::clone(&server.state), Arc::new(serve));
        std::thread::spawn(move || {
            for (id, stream) in listener.incoming().flatten().enumerate() {
                let mut shared = lock(&state);
                if shared.stopped {
                    return;
                }
                shared.connections.extend(stream.try_clone().map(|stream| (id, stream)));
                let (open, serve) = (Open { id, state: Arc::clone(&state) }, Arc::clone(&serve));
                std::thread::spawn(move || {
                    let open = open;
                    let client = Connection::new(stream)?;
                    serve(&mut Session { client, state: Arc::clone(&open.state) })
                });
            }
        });
        server
    }

    /// `http://127.0.0.1:<port>`.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Every request so far, in order of arrival.
    pub fn requests(&self) -> Vec<Request> {
        lock(&self.state).log.clone()
    }

    /// The requests for one action.
    pub fn requests_for(&self, action: &str) -> Vec<Request> {
        lock(&self.state).log.iter().filter(|request| request.action == action).cloned().collect()
    }

    /// The action of every request so far, in order of arrival.
    pub fn actions(&self) -> Vec<String> {
        lock(&self.state).log.iter().map(|request| request.action.clone()).collect()
    }

    pub fn count(&self, action: &str) -> usize {
        lock(&self.state).counts.get(action).copied().unwrap_or(0)
    }

    /// Waits for the first request for an action to arrive. It may not be answered yet.
    #[track_caller]
    pub fn wait_for(&self, action: &str) -> Request {
        wait_for(action, || self.requests_for(action).into_iter().next())
    }

    /// Waits until every connection made so far is closed, and so each of its requests dealt with.
    #[track_caller]
    pub fn wait_until_idle(&self) {
        // Connections are accepted in order, so once this one has been closed none is waiting.
        let mut last = TcpStream::connect(self.address).expect("the server listens");
        let _ = last.shutdown(Shutdown::Write).and_then(|()| io::copy(&mut last, &mut io::sink()));
        wait_until("the connections to close", || lock(&self.state).connections.is_empty());
    }

    /// Empties the log, and starts [`Request::nth`] from 1 again.
    pub fn clear(&self) {
        let mut state = lock(&self.state);
        state.log.clear();
        state.counts.clear();
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let mut state = lock(&self.state);
        state.stopped = true;
        for stream in state.connections.values() {
            let _ = stream.shutdown(Shutdown::Both);
        }
        drop(state);
        // Wakes the accepting thread, which then sees that it should stop.
        let _ = TcpStream::connect(self.address);
    }
}

/// Forgets a connection when its thread ends, so that it closes even if the script panics.
struct Open {
    id: usize,
    state: Arc<Mutex<State>>,
}

impl Drop for Open {
    fn drop(&mut self) {
        lock(&self.state).connections.remove(&self.id);
    }
}

/// A panic in one script must not hide the test's own failure behind a poisoned lock.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
