//! `kumiki docs`.

use std::process::ExitCode;

use anyhow::Result;

use crate::origin::Origin;
use crate::ui::Ui;

pub fn run(ui: &Ui) -> Result<ExitCode> {
    let manual = match Origin::of_this_build() {
        Origin::Checkout(folder) => folder.join("docs").display().to_string(),
        repository => format!("the docs folder of {repository}"),
    };
    ui.out(format!("The manual:   {manual}"))?;
    ui.out("Every flag:   kumiki help COMMAND")?;
    ui.out("aws-cdk-lib:  https://docs.aws.amazon.com/cdk/api/v2/")?;
    Ok(ExitCode::SUCCESS)
}
