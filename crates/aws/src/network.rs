//! What every client shares, and the settings of the SDK's own clients.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::AtomicI64;
use std::time::Duration;

use aws_config::identity::IdentityCache;
use aws_config::provider_config::ProviderConfig;
use aws_config::{AppName, BehaviorVersion, Region, SdkConfig};
use aws_sdk_s3::config::StalledStreamProtectionConfig;
use aws_sdk_s3::config::retry::{RetryPartition, TokenBucket};
use aws_smithy_types::timeout::TimeoutConfig;

use crate::aws::remembered;
use crate::config::{Config, variable};
use crate::credentials::Session;
use crate::rate::Limiter;
use crate::retry::{ExpiryIsFinal, RetryPolicy, milliseconds};
use crate::transport::{Proxy, Transport};
use crate::{AwsError, Environment, Options};

pub(crate) const USER_AGENT: &str = concat!("kumiki-", env!("CARGO_PKG_VERSION"));

const READ_TIMEOUT: Duration = Duration::from_secs(60);

/// Container and instance metadata are next door, or not there at all.
const METADATA_TIMEOUT: Duration = Duration::from_secs(5);

pub(crate) struct Network {
    pub config: Config,
    pub transport: Transport,
    pub retry: RetryPolicy,
    /// Seconds by which AWS's clock was last seen to be ahead of ours.
    pub clock_offset: AtomicI64,
    limiters: Mutex<HashMap<Environment, Limiter>>,
}

/// The SDK would otherwise stop retrying altogether after a run of failures.
fn unlimited_retries() -> RetryPartition {
    RetryPartition::custom("kumiki").token_bucket(TokenBucket::unlimited()).build()
}

impl Network {
    pub fn load(options: &Options) -> Result<Self, AwsError> {
        let config = Config::load(options)?;
        let transport = Transport::new(
            Proxy::new(options.proxy.as_deref())?,
            options.ca_bundle.clone().or_else(|| config.ca_bundle()),
            milliseconds("KUMIKI_READ_TIMEOUT_MS")?.unwrap_or(READ_TIMEOUT),
        );
        let retry = RetryPolicy::load(&config)?;
        Ok(Self {
            config,
            transport,
            retry,
            clock_offset: AtomicI64::new(0),
            limiters: Mutex::default(),
        })
    }

    /// Time-outs are the transport's job and caching is the credentials' own, so both are off.
    pub fn sdk_config(
        &self,
        service_id: &str,
        region: &str,
        credentials: Option<&Session>,
        retry: RetryPolicy,
    ) -> SdkConfig {
        let mut builder = SdkConfig::builder()
            .behavior_version(BehaviorVersion::latest())
            .region(Region::new(region.to_owned()))
            .http_client(self.transport.for_caller(credentials))
            .retry_config(retry.for_sdk())
            .timeout_config(TimeoutConfig::disabled())
            .stalled_stream_protection(StalledStreamProtectionConfig::disabled())
            .identity_cache(IdentityCache::no_cache());
        builder.set_sleep_impl(aws_smithy_async::rt::sleep::default_async_sleep());
        builder.set_time_source(Some(Default::default()));
        builder.set_credentials_provider(credentials.map(Session::shared));
        builder.set_app_name(AppName::new(USER_AGENT).ok());
        let variant = self.config.variant();
        match self.config.endpoint_url(service_id) {
            Some(url) => builder.endpoint_url(url).build(),
            None => builder.use_fips(variant.fips).use_dual_stack(variant.dual_stack).build(),
        }
    }

    pub fn sts(
        &self,
        region: &str,
        credentials: Option<&Session>,
        retry: RetryPolicy,
    ) -> aws_sdk_sts::Client {
        let shared = self.sdk_config("STS", region, credentials, retry);
        let config = aws_sdk_sts::config::Builder::from(&shared)
            .retry_classifier(ExpiryIsFinal)
            .retry_partition(unlimited_retries());
        aws_sdk_sts::Client::from_conf(config.build())
    }

    pub fn limiter(&self, environment: &Environment) -> Limiter {
        remembered(&self.limiters, environment.clone(), || Limiter::new(self.transport.clone()))
    }

    pub fn cloudformation(
        &self,
        environment: &Environment,
        credentials: &Session,
    ) -> aws_sdk_cloudformation::Client {
        let retry = self.retry.for_cloudformation();
        let shared =
            self.sdk_config("CloudFormation", &environment.region, Some(credentials), retry);
        let config = aws_sdk_cloudformation::config::Builder::from(&shared)
            .http_client(
                self.limiter(environment).over(self.transport.for_caller(Some(credentials))),
            )
            .retry_classifier(ExpiryIsFinal)
            .retry_partition(unlimited_retries());
        aws_sdk_cloudformation::Client::from_conf(config.build())
    }

    pub fn s3(&self, region: &str, credentials: &Session) -> aws_sdk_s3::Client {
        let shared = self.sdk_config("S3", region, Some(credentials), self.retry);
        // `<bucket>.localhost` does not resolve everywhere.
        let local = shared.endpoint_url().is_some_and(|url| url.contains("://localhost:"));
        let config = aws_sdk_s3::config::Builder::from(&shared)
            .retry_classifier(ExpiryIsFinal)
            .retry_partition(unlimited_retries())
            .force_path_style(local || variable("CDK_S3_FORCE_PATH_STYLE").is_some());
        aws_sdk_s3::Client::from_conf(config.build())
    }

    /// For the SDK's providers that sign in over the internet.
    pub fn provider_config(&self, region: &str) -> ProviderConfig {
        ProviderConfig::without_region()
            .with_behavior_version(Some(BehaviorVersion::latest()))
            .with_region(Some(Region::new(region.to_owned())))
            .with_http_client(self.transport.clone())
            .with_retry_config(self.retry.for_sdk())
    }
}

/// For the SDK's providers that ask this machine's metadata service, which no proxy can reach.
pub(crate) fn metadata_config() -> ProviderConfig {
    ProviderConfig::without_region()
        .with_behavior_version(Some(BehaviorVersion::latest()))
        .with_http_client(Transport::new(Proxy::none(), None, METADATA_TIMEOUT))
}
