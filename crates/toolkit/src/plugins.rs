//! The official CLI's Node plugins, which supply credentials and context.
//!
//! One Node process holds them for the whole command. They keep the terminal, to ask for a code, so
//! requests go over a loopback connection, on which the process first proves itself by a secret.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use futures_util::future::BoxFuture;
use futures_util::{FutureExt, TryFutureExt};
use kumiki_aws::{CredentialPlugins, Mode};
use kumiki_synth::LookupFailure;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Toolkit;

const HOST: &str = include_str!("plugins.cjs");

#[derive(Clone)]
pub struct Plugins {
    connection: Arc<Mutex<BufReader<TcpStream>>>,
    loaded: Arc<Loaded>,
}

/// What the plugins did when they were loaded.
#[derive(Deserialize)]
struct Loaded {
    sources: Vec<String>,
    providers: Vec<String>,
    /// `None` for one that they removed.
    variables: Vec<(String, Option<String>)>,
}

impl Plugins {
    /// Loads these modules in order, as `require` finds them from the project. The process ends
    /// when the connection does.
    pub fn load(project: &Path, modules: &[String]) -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let secret = uuid::Uuid::new_v4().to_string();
        let mut node = Command::new("node");
        // What a plugin prints must not end up in a template on stdout.
        node.args(["--input-type=commonjs", "--eval", HOST])
            .current_dir(project)
            .stdout(io::stderr());
        node.env("KUMIKI_PLUGIN_CONNECTION", format!("{} {secret}", listener.local_addr()?.port()));
        let mut child =
            node.spawn().context("plugins need Node.js, and `node` cannot be started")?;

        let connection = Mutex::new(accept(&listener, &secret, &mut child)?);
        let loaded = exchange(&connection, &json!({ "kind": "load", "modules": modules }));
        let loaded = serde_json::from_value(loaded.map_err(|why| anyhow!(why))?)?;
        Ok(Self { connection: Arc::new(connection), loaded: Arc::new(loaded) })
    }

    /// The environment variables that the plugins set or removed, which some of them work by.
    pub fn variables(&self) -> &[(String, Option<String>)] {
        &self.loaded.variables
    }

    /// The names of the credential sources, and of the context providers.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.loaded.sources.iter().chain(&self.loaded.providers).map(String::as_str)
    }

    /// One at a time, so that two plugins never ask the user at once.
    fn ask(&self, request: Value) -> BoxFuture<'static, Result<Value, String>> {
        let connection = self.connection.clone();
        let answer = async move {
            tokio::task::spawn_blocking(move || exchange(&connection, &request)).await
        };
        answer.map(|joined| joined.map_err(|error| error.to_string())?).boxed()
    }
}

fn accept(listener: &TcpListener, secret: &str, child: &mut Child) -> Result<BufReader<TcpStream>> {
    listener.set_nonblocking(true)?;
    loop {
        if let Ok((mut stream, _)) = listener.accept() {
            stream.set_nonblocking(false)?;
            stream.set_read_timeout(Some(Duration::from_secs(5)))?;
            let mut given = vec![0; secret.len()];
            if stream.read_exact(&mut given).is_ok() && given == secret.as_bytes() {
                stream.set_read_timeout(None)?;
                return Ok(BufReader::new(stream));
            }
        } else if let Some(status) = child.try_wait()? {
            bail!("the process for the plugins ended ({status})");
        }
        std::thread::sleep(Duration::from_millis(2));
    }
}

fn exchange(connection: &Mutex<BufReader<TcpStream>>, request: &Value) -> Result<Value, String> {
    let mut connection = connection.lock().unwrap_or_else(PoisonError::into_inner);
    let mut line = String::new();
    let sent = connection.get_mut().write_all(format!("{request}\n").as_bytes());
    let _ = sent.and_then(|()| connection.read_line(&mut line));
    let mut answer: Value = line.parse().map_err(|_| "the process for the plugins has ended")?;
    match answer["error"].as_str() {
        Some(message) => Err(message.to_owned()),
        None => Ok(answer["value"].take()),
    }
}

impl std::fmt::Debug for Plugins {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.names()).finish()
    }
}

impl CredentialPlugins for Plugins {
    fn source(&self, account: &str) -> BoxFuture<'static, Result<Option<String>, String>> {
        let name = self.ask(json!({ "kind": "source", "account": account }));
        name.map_ok(|name| name.as_str().map(str::to_owned)).boxed()
    }

    fn keys(&self, account: &str, mode: Mode) -> BoxFuture<'static, Result<Value, String>> {
        self.ask(json!({ "kind": "keys", "account": account, "mode": mode as u8 }))
    }
}

impl Toolkit {
    pub(crate) async fn look_up_by_plugin(&self, props: &Value) -> Result<Value, LookupFailure> {
        let name = props["pluginName"].as_str().unwrap_or_default();
        let plugins = self.project.plugins.as_ref();
        let Some(plugins) =
            plugins.filter(|it| it.loaded.providers.iter().any(|known| known == name))
        else {
            return Err(LookupFailure::Unsupported(format!(
                "no plugin has the context provider `{name}`"
            )));
        };
        let mut props = props.clone();
        if let Some(role) = props["lookupRoleArn"].as_str()
            && let Ok(environment) =
                self.aws.environment(props["account"].as_str(), props["region"].as_str()).await
        {
            props["lookupRoleArn"] = environment.fill(role).into();
        }
        let request = json!({ "kind": "context", "name": name, "props": props });
        plugins.ask(request).await.map_err(LookupFailure::Failed)
    }
}
