//! The HTTP client under every call.
//!
//! Its time-out measures silence, not duration: a request fails when no byte has moved in either
//! direction for that long, so a stalled connection is caught and a slow upload is left alone.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::{Arc, OnceLock};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use aws_smithy_http_client::proxy::ProxyConfig;
use aws_smithy_http_client::tls::Provider;
use aws_smithy_http_client::tls::rustls_provider::CryptoMode;
use aws_smithy_http_client::{Connector, ConnectorBuilder};
use aws_smithy_runtime_api::box_error::BoxError;
use aws_smithy_runtime_api::client::http::{
    HttpClient, HttpConnector, HttpConnectorFuture, HttpConnectorSettings, SharedHttpConnector,
};
use aws_smithy_runtime_api::client::orchestrator::{HttpRequest, HttpResponse};
use aws_smithy_runtime_api::client::result::ConnectorError;
use aws_smithy_runtime_api::client::runtime_components::RuntimeComponents;
use aws_smithy_types::body::SdkBody;
use aws_smithy_types::byte_stream::ByteStream;
use bytes::Bytes;
use http_body::{Body, Frame, SizeHint};
use tokio::sync::Notify;

use crate::call_log::{self, Call};
use crate::credentials::Session;
use crate::error::describe;
use crate::reply::Expected;
use crate::{AwsError, ErrorKind, trust};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// A request body is handed over in pieces of this size, each of which counts as progress.
const PIECE: usize = 64 * 1024;

/// A connection pool. Nothing is set up before the first request, and no certificate is read
/// before the first one that needs TLS.
#[derive(Clone, Debug)]
pub(crate) struct Transport {
    pools: Arc<Pools>,
    silence: Duration,
    /// Whose credentials sign the requests, for the log.
    caller: Arc<str>,
}

#[derive(Debug)]
struct Pools {
    proxy: Proxy,
    ca_bundle: Option<PathBuf>,
    plain: OnceLock<Connector>,
    secure: OnceLock<Result<Connector, AwsError>>,
}

#[derive(Debug)]
pub(crate) struct Proxy {
    config: ProxyConfig,
    uses_tls: bool,
}

impl Proxy {
    pub fn none() -> Self {
        Self { config: ProxyConfig::disabled(), uses_tls: false }
    }

    /// The given proxy, or else whatever the usual variables say.
    pub fn new(url: Option<&str>) -> Result<Self, AwsError> {
        let Some(url) = url else {
            return Ok(Self { config: ProxyConfig::from_env(), uses_tls: false });
        };
        // The URL may hold a password, so it is not repeated.
        let config = ProxyConfig::all(url).map_err(|_| {
            AwsError::configuration("the proxy must be a URL like http://HOST:PORT or https://HOST")
        })?;
        Ok(Self { config, uses_tls: url.starts_with("https:") })
    }
}

impl Pools {
    fn builder(&self) -> ConnectorBuilder {
        let settings = HttpConnectorSettings::builder().connect_timeout(CONNECT_TIMEOUT).build();
        Connector::builder().connector_settings(settings).proxy_config(self.proxy.config.clone())
    }

    fn connector(&self, uri: &str) -> Result<&Connector, AwsError> {
        if uri.starts_with("http:") && !self.proxy.uses_tls {
            return Ok(self.plain.get_or_init(|| self.builder().build_http()));
        }
        let secure = self.secure.get_or_init(|| {
            let context = trust::context(self.ca_bundle.as_deref())?;
            let builder = self.builder().tls_provider(Provider::Rustls(CryptoMode::AwsLc));
            Ok(builder.tls_context(context).build())
        });
        secure.as_ref().map_err(Clone::clone)
    }
}

impl Transport {
    pub fn new(proxy: Proxy, ca_bundle: Option<PathBuf>, silence: Duration) -> Self {
        let pools = Pools { proxy, ca_bundle, plain: OnceLock::new(), secure: OnceLock::new() };
        Self { pools: Arc::new(pools), silence, caller: Arc::default() }
    }

    /// The same pool, for a call whose answer is known to take long.
    pub fn with_silence(&self, silence: Duration) -> Self {
        Self { silence, ..self.clone() }
    }

    /// The same pool, for the requests that `session` signs.
    pub fn for_caller(&self, session: Option<&Session>) -> Self {
        Self { caller: session.map(Session::caller).unwrap_or_default(), ..self.clone() }
    }

    /// Makes one attempt. The answer's body is in memory, so losing it midway is retried too.
    pub async fn send(&self, request: HttpRequest) -> Result<HttpResponse, AwsError> {
        let call = Call::begin(&request, &self.caller);
        let outcome = self.attempt(request).await;
        if let Some(call) = call {
            call.end(&outcome);
        }
        outcome
    }

    async fn attempt(&self, mut request: HttpRequest) -> Result<HttpResponse, AwsError> {
        let connector = self.pools.connector(request.uri())?;
        let host = call_log::host(&request).to_owned();
        let expected = Expected::of(&request);
        let progress = Arc::new(Notify::new());
        if request.body().content_length().is_none_or(|length| length > PIECE as u64) {
            let source = Box::pin(request.take_body());
            let metered = Metered { source, rest: Bytes::new(), progress: progress.clone() };
            *request.body_mut() = SdkBody::from_body_1_x(metered);
        }
        let stalled = async {
            while tokio::time::timeout(self.silence, progress.notified()).await.is_ok() {}
        };
        tokio::select! {
            biased;
            result = exchange(connector, request, &progress) => match result {
                Ok(response) if expected.is_whole(&response) => Ok(response),
                Ok(_) => Err(no_answer(&host, "the reply was cut short")),
                Err(error) => Err(no_answer(&host, &describe(&*error))),
            },
            () = stalled => Err(no_answer(&host, &format!("silent for {:?}", self.silence))),
        }
    }
}

async fn exchange(
    connector: &Connector,
    request: HttpRequest,
    progress: &Notify,
) -> Result<HttpResponse, BoxError> {
    let mut response = connector.call(request).await?;
    let mut stream = ByteStream::new(response.take_body());
    let mut body = Vec::new();
    progress.notify_one();
    while let Some(piece) = stream.try_next().await? {
        body.extend_from_slice(&piece);
        progress.notify_one();
    }
    *response.body_mut() = SdkBody::from(body);
    Ok(response)
}

fn no_answer(host: &str, cause: &str) -> AwsError {
    // The TLS library's error is only reachable as text, and trying again cannot cure it.
    if cause.contains("invalid peer certificate") {
        return AwsError::configuration(format!(
            "{host} is not trusted ({cause}); if your network inspects TLS, \
             put its authority in a file and name that in AWS_CA_BUNDLE"
        ));
    }
    AwsError::new(ErrorKind::Network, format!("no answer from {host}: {cause}"))
}

impl HttpConnector for Transport {
    fn call(&self, request: HttpRequest) -> HttpConnectorFuture {
        let transport = self.clone();
        HttpConnectorFuture::new(async move {
            transport.send(request).await.map_err(|error| match error.kind() {
                ErrorKind::Network => ConnectorError::io(error.into()),
                _ => ConnectorError::user(error.into()),
            })
        })
    }
}

impl HttpClient for Transport {
    fn http_connector(
        &self,
        _: &HttpConnectorSettings,
        _: &RuntimeComponents,
    ) -> SharedHttpConnector {
        SharedHttpConnector::new(self.clone())
    }
}

/// A request body that reports each piece that the connection takes.
struct Metered {
    source: Pin<Box<SdkBody>>,
    rest: Bytes,
    progress: Arc<Notify>,
}

impl Body for Metered {
    type Data = Bytes;
    type Error = BoxError;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, BoxError>>> {
        if self.rest.is_empty() {
            let Some(frame) = ready!(self.source.as_mut().poll_frame(cx)?) else {
                return Poll::Ready(None);
            };
            match frame.into_data() {
                Ok(data) => self.rest = data,
                Err(trailers) => return Poll::Ready(Some(Ok(trailers))),
            }
        }
        self.progress.notify_one();
        let length = self.rest.len().min(PIECE);
        Poll::Ready(Some(Ok(Frame::data(self.rest.split_to(length)))))
    }

    fn size_hint(&self) -> SizeHint {
        let unread = Body::size_hint(&*self.source).exact();
        unread.map_or_else(SizeHint::new, |n| SizeHint::with_exact(n + self.rest.len() as u64))
    }
}
