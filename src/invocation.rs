//! What every command is given.

use std::sync::Arc;

use futures_util::FutureExt;
use kumiki_aws::{Aws, Options};

use crate::interrupt::Interrupt;
use crate::settings::Settings;
use crate::ui::{Ui, clean};

pub struct Invocation {
    pub settings: Settings,
    pub ui: Ui,
    pub interrupt: Interrupt,
    aws: Aws,
}

impl Invocation {
    pub fn new(settings: Settings, ui: Ui) -> Self {
        let aws = Aws::new(aws_options(&settings, &ui));
        Self { settings, ui, interrupt: Interrupt::default(), aws }
    }

    /// The user's access to AWS, which reads and calls nothing until it is used.
    pub fn aws(&self) -> &Aws {
        &self.aws
    }
}

fn aws_options(settings: &Settings, ui: &Ui) -> Options {
    let (asking, warning) = (ui.clone(), ui.clone());
    Options {
        profile: settings.profile.clone(),
        region: settings.region.clone(),
        proxy: settings.proxy.clone(),
        ca_bundle: settings.ca_bundle.clone(),
        ask_mfa: Some(Arc::new(move |device| ask_mfa(asking.clone(), device).boxed())),
        warn: Some(Arc::new(move |cause| warning.warn(clean(&cause.to_string())))),
    }
}

async fn ask_mfa(ui: Ui, device: String) -> Result<String, String> {
    let question = format!("MFA code for {}", clean(&device));
    ui.input(&question).await.map_err(|error| error.to_string())
}
