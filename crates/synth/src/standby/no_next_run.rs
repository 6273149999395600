//! Windows has no standby, so these types have no values there.

use std::io;
use std::path::PathBuf;
use std::process::Command;

use super::StandbySettings;
use crate::launch::EarlyStart;
use crate::process::Ended;
use crate::{App, Event};

pub(crate) enum NextRun {}
pub(crate) enum Claimed {}

impl NextRun {
    pub fn new(_: &App, _: EarlyStart, _: &Command, _: &StandbySettings) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn start(&self, _: &[PathBuf]) -> io::Result<()> {
        match *self {}
    }

    pub fn is_waiting(&self) -> bool {
        match *self {}
    }

    pub async fn claim(&self) -> io::Result<Claimed> {
        match *self {}
    }
}

impl Claimed {
    pub async fn run(self, _: &impl Fn(Event<'_>)) -> io::Result<Ended> {
        match self {}
    }
}

pub fn enable_standby() {}
