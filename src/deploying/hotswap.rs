//! The hotswap flags of `deploy` and `watch`.

use std::time::Duration;

use anyhow::{Result, bail};
use kumiki_deploy::{EcsOptions, HotswapRequest};

use crate::settings::Settings;

#[derive(clap::Args)]
#[group(id = "hotswapping")]
pub struct Args {
    /// Update resources directly, without CloudFormation, and list the changes that cannot be made
    /// that way; not for production [default: on when watching]
    #[arg(long)]
    hotswap: Option<bool>,
    /// Like --hotswap, but deploy a stack through CloudFormation if any of its changes cannot be
    /// hotswapped
    #[arg(long)]
    hotswap_fallback: bool,
    /// The percentage of an ECS service's tasks that keep running during a hotswap [default: 0]
    #[arg(long, value_name = "PERCENT")]
    hotswap_ecs_minimum_healthy_percent: Option<u32>,
    /// The most tasks that an ECS service may run during a hotswap, as a percentage of its desired
    /// count
    #[arg(long, value_name = "PERCENT")]
    hotswap_ecs_maximum_healthy_percent: Option<u32>,
    /// How long to wait for a hotswapped ECS service to stabilize [default: 600]
    #[arg(long, value_name = "SECONDS")]
    hotswap_ecs_stabilization_timeout_seconds: Option<u64>,
}

impl Args {
    /// `None` for a full deployment.
    pub fn request(&self, settings: &Settings, watching: bool) -> Result<Option<HotswapRequest>> {
        let fallback = self.hotswap_fallback;
        if fallback && self.hotswap == Some(true) {
            bail!("--hotswap and --hotswap-fallback cannot be used together");
        }
        match fallback || self.hotswap.unwrap_or(watching) {
            true => Ok(Some(HotswapRequest { fallback, ecs: self.ecs(settings)? })),
            false => Ok(None),
        }
    }

    fn ecs(&self, settings: &Settings) -> Result<EcsOptions> {
        let files = &settings.files;
        let minimum = self.hotswap_ecs_minimum_healthy_percent;
        let minimum = files.or(minimum, "hotswap.ecs.minimumHealthyPercent")?;
        let maximum = self.hotswap_ecs_maximum_healthy_percent;
        let maximum = files.or(maximum, "hotswap.ecs.maximumHealthyPercent")?;
        let seconds = self.hotswap_ecs_stabilization_timeout_seconds;
        let seconds = files.or(seconds, "hotswap.ecs.stabilizationTimeoutSeconds")?;
        Ok(EcsOptions {
            minimum_healthy_percent: minimum.unwrap_or(0),
            maximum_healthy_percent: maximum,
            stabilization_timeout: seconds.map(Duration::from_secs),
        })
    }
}
