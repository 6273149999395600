//! What every command is given.

use crate::interrupt::Interrupt;
use crate::settings::Settings;
use crate::ui::Ui;

pub struct Invocation {
    pub settings: Settings,
    pub ui: Ui,
    pub interrupt: Interrupt,
}

impl Invocation {
    pub fn new(settings: Settings, ui: Ui) -> Self {
        Self { settings, ui, interrupt: Interrupt::default() }
    }
}
