//! `kumiki flags`.

use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail, ensure};
use clap::ArgGroup;
use kumiki_assembly::FeatureFlag;
use kumiki_toolkit::{FlagValues, Toolkit};
use serde_json::Value;

use crate::hint::Hint;
use crate::invocation::Invocation;
use crate::report::{self, columns};
use crate::ui::{Ui, clean};

#[derive(clap::Args)]
#[command(group(ArgGroup::new("which").args(["names", "all", "unconfigured", "safe", "interactive"])))]
#[command(group(ArgGroup::new("to").args(["value", "recommended", "default", "safe", "interactive"])))]
pub struct Args {
    /// Parts of flag names, or whole names with --set [default: the flags that are not set and
    /// whose default is not the recommended value]
    #[arg(value_name = "FLAGNAME")]
    names: Vec<String>,
    /// Select every flag
    #[arg(long)]
    all: bool,
    /// Select the flags that are not set
    #[arg(long)]
    unconfigured: bool,
    /// Write the selected flags to cdk.json, after showing the effect on the templates and asking
    #[arg(long)]
    set: bool,
    /// With --set, use this value
    #[arg(long, value_name = "VALUE", value_parser = ["true", "false"])]
    value: Option<String>,
    /// With --set, use each flag's recommended value
    #[arg(long)]
    recommended: bool,
    /// With --set, use the value that the library assumes when the flag is not set
    #[arg(long)]
    default: bool,
    /// Give unset flags their recommended values wherever that changes no template
    #[arg(long)]
    safe: bool,
    /// Choose what to set from a menu
    #[arg(long)]
    interactive: bool,
    /// With --safe, how many copies of the app to run in parallel
    #[arg(long, short = 'n', value_name = "N", default_value = "4")]
    concurrency: NonZeroUsize,
}

pub async fn run(cx: &Invocation, mut args: Args) -> Result<ExitCode> {
    if args.interactive {
        choose(&cx.ui, &mut args).await?;
    }
    let has_value = args.value.is_some() || args.recommended || args.default;
    let has_flags = args.all || args.unconfigured || !args.names.is_empty();
    ensure!(args.set || !has_value, "--value, --recommended and --default need --set");
    ensure!(
        args.safe || !args.set || (has_value && has_flags),
        "--set needs names, --all or --unconfigured, and one of --value, --recommended and --default"
    );
    ensure!(args.value.is_none() || !args.names.is_empty(), "--value needs the name of a flag");

    let toolkit = cx.toolkit()?;
    let flags = toolkit.feature_flags().await?;
    let chosen = args.select(&flags)?;
    match chosen[..] {
        _ if args.set || args.safe => set(cx, &toolkit, &args, &chosen).await?,
        [] => cx.ui.success("No flag is left to set"),
        [flag] if !args.names.is_empty() => describe(&cx.ui, flag)?,
        _ => cx.ui.out(table(&chosen))?,
    }
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn select<'a>(&self, flags: &'a [FeatureFlag]) -> Result<Vec<&'a FeatureFlag>> {
        let is_named = |flag: &FeatureFlag, name: &str| match self.set {
            true => flag.name == name,
            false => flag.name.to_lowercase().contains(&name.to_lowercase()),
        };
        if let Some(name) =
            self.names.iter().find(|name| !flags.iter().any(|it| is_named(it, name)))
        {
            let meant = kumiki_platform::closest(name, flags.iter().map(|it| it.name.as_str()));
            let advice = meant.map_or("`kumiki flags --all` lists them".into(), |it| {
                format!("did you mean {it}?")
            });
            return Err(anyhow!("there is no feature flag {name}").hint(advice));
        }
        let is_chosen = |flag: &&FeatureFlag| match &self.names[..] {
            [] if self.all => true,
            [] if self.unconfigured => flag.user_value.is_none(),
            [] => flag.user_value.is_none() && flag.default_value() != flag.recommended_value,
            names => names.iter().any(|name| is_named(flag, name)),
        };
        Ok(flags.iter().filter(is_chosen).collect())
    }

    fn wanted(&self, flag: &FeatureFlag) -> Value {
        match &self.value {
            Some(text) => (text == "true").into(),
            None if self.default => flag.default_value(),
            None => flag.recommended_value.clone(),
        }
    }
}

async fn set(
    cx: &Invocation,
    toolkit: &Toolkit,
    args: &Args,
    chosen: &[&FeatureFlag],
) -> Result<()> {
    let mut values = FlagValues::new();
    for flag in chosen {
        let value = args.wanted(flag);
        if !flag.recommended_value.is_boolean() {
            ensure!(args.names.is_empty(), "{} is not on or off; set it in cdk.json", flag.name);
        } else if flag.user_value.as_ref() != Some(&value) {
            values.insert(flag.name.clone(), value);
        }
    }
    if args.safe && !values.is_empty() {
        values = toolkit.harmless_flags(values, args.concurrency.get()).await?;
    }
    if values.is_empty() {
        cx.ui.success("There is nothing to set");
        return Ok(());
    }

    let changed = if args.safe { Vec::new() } else { toolkit.effect_of_flags(&values).await? };
    let options = report::Options { width: cx.ui.width(), ..report::Options::default() };
    for compared in &changed {
        cx.ui.info(report::text(&report::Stack::of(compared), &options) + "\n");
    }
    for flag in chosen.iter().filter(|flag| values.contains_key(&flag.name)) {
        cx.ui.info(clean(&format!(
            "{}: {} -> {}",
            flag.name,
            user_value(flag),
            values[&flag.name]
        )));
    }
    cx.ui.info(format!("Number of stacks with differences: {}", changed.len()));
    let agreed = cx.ui.confirm("Write this to cdk.json?").await;
    ensure!(agreed.map_err(|error| error.hint("pass --yes to go ahead"))?, "not approved");
    toolkit.save_flags(values)?;
    cx.ui.success("Wrote cdk.json");
    Ok(())
}

async fn choose(ui: &Ui, args: &mut Args) -> Result<()> {
    ui.alert(
        "1. Set every flag to its recommended value\n2. Set the unset flags to their recommended values\n\
         3. Set the unset flags to their defaults, which changes nothing\n4. Set one flag",
    );
    args.set = true;
    match ui.input("Which?").await?.as_str() {
        "1" => (args.all, args.recommended) = (true, true),
        "2" => (args.unconfigured, args.recommended) = (true, true),
        "3" => (args.unconfigured, args.default) = (true, true),
        "4" => {
            args.names = vec![ui.input("Its name:").await?];
            args.value = Some(ui.confirm_in_person("Turn it on?").await?.to_string());
        }
        _ => bail!("nothing was chosen"),
    }
    Ok(())
}

fn user_value(flag: &FeatureFlag) -> String {
    flag.user_value.as_ref().map_or("unset".to_owned(), Value::to_string)
}

fn row(flag: &FeatureFlag) -> [String; 4] {
    let values =
        [flag.recommended_value.to_string(), user_value(flag), flag.effective_value().to_string()];
    let [recommended, user, effective] = values.map(|value| clean(&value));
    [clean(&flag.name), recommended, user, effective]
}

fn table(flags: &[&FeatureFlag]) -> String {
    // The names come last, as the longest would push the values off the screen.
    let rows = flags.iter().map(|flag| row(flag));
    columns(
        ["Recommended", "User", "Effective", "Feature flag"],
        rows.map(|[name, recommended, user, effective]| [recommended, user, effective, name]),
    )
}

fn describe(ui: &Ui, flag: &FeatureFlag) -> Result<()> {
    let [name, recommended, user, effective] = row(flag);
    let (about, default) = (clean(&flag.explanation), clean(&flag.default_value().to_string()));
    ui.out(format!(
        "{name}\n{about}\n\nRecommended: {recommended}\nDefault: {default}\nUser: {user}\nEffective: {effective}"
    ))
}
