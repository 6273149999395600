//! The flags that say what a stack is to be, beside its template. `diff` has them as `deploy` does.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Result, bail, ensure};
use kumiki_deploy::{Parameter, Request};
use kumiki_diff::RollbackTriggers;
use kumiki_template_app::{Kind, read_values};

use crate::settings::Settings;

/// CloudFormation's limit.
const MOST_ALARMS: usize = 5;

#[derive(clap::Args)]
pub struct Inputs {
    /// A value for a template parameter, or file://FILE to read several from a file
    #[arg(long, value_name = "[STACK:]KEY=VALUE")]
    parameters: Vec<ParameterFlag>,
    /// Keep the deployed value of each parameter that is not given
    #[arg(long, default_value_t = true)]
    previous_parameters: bool,
    /// A stack tag, or file://FILE to read several; the tags given replace the app's, and `none`
    /// removes all
    #[arg(long, short, value_name = "KEY=VALUE")]
    tags: Vec<String>,
    /// An SNS topic to notify of the stack's events
    #[arg(long, value_name = "ARN")]
    notification_arns: Vec<String>,
    /// A CloudWatch alarm that rolls the deploy back if it fires; `none` removes all
    #[arg(long, value_name = "ARN")]
    rollback_trigger_alarm_arns: Vec<String>,
    /// How long CloudFormation monitors the rollback alarms after the deploy
    #[arg(long, value_name = "MINUTES", requires = "rollback_trigger_alarm_arns")]
    #[arg(value_parser = clap::value_parser!(u32).range(0..=180))]
    monitoring_time_minutes: Option<u32>,
}

impl Inputs {
    /// A request that has these, and the defaults for all else.
    pub fn request(&self, settings: &Settings) -> Result<Request> {
        check_topics(&self.notification_arns)?;
        let (parameters, kept_parameters) = parameters(&self.parameters)?;
        if let Some(kept) = kept_parameters.first().filter(|_| !self.previous_parameters) {
            bail!("{kept} cannot keep its previous value under --no-previous-parameters");
        }
        Ok(Request {
            parameters,
            kept_parameters,
            previous_parameters: self.previous_parameters,
            tags: settings.tags(&self.tags)?,
            notification_arns: Some(self.notification_arns.clone()).filter(|it| !it.is_empty()),
            rollback_triggers: self.rollback_triggers()?,
            role_arn: settings.role_arn.clone(),
            ..Request::default()
        })
    }

    /// The flags that take values, and whether each was given.
    pub fn given(&self) -> [(&'static str, bool); 4] {
        [
            ("--parameters", !self.parameters.is_empty()),
            ("--tags", !self.tags.is_empty()),
            ("--notification-arns", !self.notification_arns.is_empty()),
            ("--rollback-trigger-alarm-arns", !self.rollback_trigger_alarm_arns.is_empty()),
        ]
    }

    fn rollback_triggers(&self) -> Result<Option<RollbackTriggers>> {
        let alarm_arns = match self.rollback_trigger_alarm_arns.as_slice() {
            [] => return Ok(None),
            [only] if only == "none" => Vec::new(),
            arns => arns.to_vec(),
        };
        ensure!(
            alarm_arns.len() <= MOST_ALARMS,
            "a stack takes at most {MOST_ALARMS} rollback alarms"
        );
        if let Some(other) = alarm_arns.iter().find(|arn| !is_arn_of("cloudwatch", arn)) {
            bail!(
                "--rollback-trigger-alarm-arns takes alarms' ARNs or `none` alone, not `{other}`"
            );
        }
        Ok(Some(RollbackTriggers { alarm_arns, monitoring_minutes: self.monitoring_time_minutes }))
    }
}

/// One use of `--parameters`.
#[derive(Clone)]
pub enum ParameterFlag {
    Value(Parameter),
    File(PathBuf),
}

impl FromStr for ParameterFlag {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.strip_prefix("file://") {
            Some(file) => Ok(Self::File(file.into())),
            None => text.parse().map(Self::Value),
        }
    }
}

/// The values of these flags in their order, and the parameters that are to keep the deployed ones.
pub fn parameters(flags: &[ParameterFlag]) -> Result<(Vec<Parameter>, Vec<String>)> {
    let (mut all, mut kept) = (Vec::<Parameter>::new(), Vec::new());
    for flag in flags {
        let file = match flag {
            ParameterFlag::File(file) => file,
            ParameterFlag::Value(parameter) => {
                all.push(parameter.clone());
                continue;
            }
        };
        for (key, value) in read_values(file, Kind::Parameters)? {
            match value {
                Some(value) => all.push(Parameter { stack: None, key, value }),
                None => {
                    all.retain(|earlier| earlier.key != key);
                    kept.push(key);
                }
            }
        }
    }
    Ok((all, kept))
}

pub fn check_topics(arns: &[String]) -> Result<()> {
    match arns.iter().find(|arn| !is_arn_of("sns", arn)) {
        Some(topic) => {
            bail!("--notification-arns takes the ARN of an SNS topic, which `{topic}` is not")
        }
        None => Ok(()),
    }
}

fn is_arn_of(service: &str, text: &str) -> bool {
    let fields: Vec<_> = text.splitn(6, ':').collect();
    fields.len() == 6 && fields[0] == "arn" && fields[2] == service
}
