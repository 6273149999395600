//! What a project is generated from.

use std::path::Path;

use anyhow::{Context, Result};
use kumiki_migrate::Settings;
use kumiki_template::{entries, scalar_text};
use serde_json::Value;

use crate::invocation::Invocation;

const MAX_PLACES_SHOWN: usize = 20;

pub struct Source {
    /// As messages call it.
    pub name: String,
    pub template: Value,
    pub settings: Settings,
    pub account: Option<String>,
    pub region: Option<String>,
    /// What to see to before the first deploy.
    pub cautions: Vec<String>,
}

impl Source {
    pub fn file(cx: &Invocation, file: &Path, account: Option<String>) -> Result<Self> {
        let name = file.display().to_string();
        let document =
            kumiki_template::read(&kumiki_platform::read_text(file)?).context(name.clone())?;
        for note in &document.notes {
            cx.ui.warn(format!("{name}:{}: {}", note.line, note.message));
        }
        let template = document.value;
        let is_scanned = !template["Metadata"]["AWSToolsMetrics"]["IaC_Generator"].is_null();
        let caution = "this template describes resources that exist already; \
            run `kumiki import` first, since a deploy would create them anew";
        let mut cautions = Vec::from_iter(secret_defaults(&template));
        cautions.extend(is_scanned.then(|| caution.to_owned()));
        Ok(Self {
            name,
            template,
            settings: Settings::default(),
            account,
            region: cx.settings.region.clone(),
            cautions,
        })
    }

    pub async fn deployed(cx: &Invocation, name: &str, account: Option<&str>) -> Result<Self> {
        let (environment, stack, template) = cx.toolkit()?.settled_stack(name, account).await?;
        let mut cautions = Vec::from_iter(question_marks(&template));
        cautions.extend(secret_defaults(&template));
        if let Some(role) = stack.role_arn.filter(|role| !role.contains("-cfn-exec-role-")) {
            cautions.push(format!(
                "CloudFormation works on this stack as {role}, and a deploy would put the bootstrap \
                 stack's role in its place; to keep it, name it in `Synthesizer::execution_role`"
            ));
        }
        Ok(Self {
            name: format!("the stack {name}"),
            template,
            settings: Settings {
                tags: stack.tags,
                termination_protection: stack.termination_protection,
                notification_arns: stack.notification_arns,
            },
            account: Some(environment.account),
            region: Some(environment.region),
            cautions,
        })
    }
}

/// Names the `NoEcho` parameters whose defaults the project holds as plain text.
pub fn secret_defaults(template: &Value) -> Option<String> {
    let is_exposed = |declaration: &Value| {
        scalar_text(&declaration["NoEcho"]).is_some_and(|flag| flag.eq_ignore_ascii_case("true"))
            && scalar_text(&declaration["Default"]).is_some_and(|text| !text.is_empty())
    };
    let exposed = entries(&template["Parameters"]).iter().filter(|(_, it)| is_exposed(it));
    let names: Vec<_> = exposed.map(|(name, _)| name.as_str()).collect();
    (!names.is_empty()).then(|| {
        format!(
            "the project holds the default of each of these `NoEcho` parameters, so nothing is \
             committed to git; remove those that are secrets first: {}",
            names.join(", ")
        )
    })
}

fn question_marks(template: &Value) -> Option<String> {
    let mut places = kumiki_template::doubtful_text(template, &Value::Null);
    if places.len() > MAX_PLACES_SHOWN {
        let others = places.split_off(MAX_PLACES_SHOWN).len();
        places.push(format!("and {others} more"));
    }
    (!places.is_empty()).then(|| {
        format!(
            "CloudFormation returns `?` for each character outside ASCII. Put back any such \
             character before you deploy, or the `?` takes its place, which `diff` cannot show. \
             These hold a `?`:\n  {}",
            places.join("\n  ")
        )
    })
}
