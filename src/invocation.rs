//! What every command is given.

use std::sync::Arc;

use anyhow::Result;
use kumiki_toolkit::{Interrupt, Project, Toolkit};

use crate::settings::Settings;
use crate::terminal::{Display, LatestApp, Tally, Terminal};
use crate::ui::Ui;

pub struct Invocation {
    pub settings: Settings,
    pub ui: Ui,
    pub interrupt: Interrupt,
    pub app: LatestApp,
    pub tally: Tally,
}

impl Invocation {
    pub fn new(settings: Settings, ui: Ui) -> Self {
        Self {
            settings,
            ui,
            interrupt: Interrupt::default(),
            app: LatestApp::default(),
            tally: Tally::default(),
        }
    }

    /// The toolkit for the project as the settings describe it.
    pub fn toolkit(&self) -> Result<Toolkit> {
        self.toolkit_with(None, Display::default())
    }

    /// Like [`Self::toolkit`], for a command that has flags for the name of the bootstrap stack or
    /// for how its work is shown.
    pub fn toolkit_with(
        &self,
        bootstrap_stack: Option<String>,
        mut display: Display,
    ) -> Result<Toolkit> {
        let settings = &self.settings;
        display.progress = settings.files.or(display.progress, "progress")?;
        let aws = kumiki_aws::Options {
            profile: settings.profile.clone(),
            region: settings.region.clone(),
            proxy: settings.proxy.clone(),
            ca_bundle: settings.ca_bundle.clone(),
            ..Default::default()
        };
        let project = Project {
            bootstrap_stack: settings.toolkit_stack_name(bootstrap_stack)?,
            ..self.project()?
        };
        let host = Arc::new(Terminal::new(self, display));
        Ok(Toolkit::new(project, aws, host, self.interrupt.clone()))
    }

    pub fn project(&self) -> Result<Project> {
        self.settings.project(self.ui.force_color())
    }
}
