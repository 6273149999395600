//! `kumiki init`: a new project in the current folder.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::ValueEnum;

use crate::cli::unsupported::lacking;
use crate::hint::Hint;
use crate::invocation::Invocation;
use crate::scaffold::language::{Language, PackageManager};
use crate::scaffold::name::Name;
use crate::scaffold::project::{Project, Template};
use crate::scaffold::{choices, library, setup, workspace};
use crate::ui::Ui;

/// Languages that only the official CLI has templates for.
const OFFICIAL_LANGUAGES: [&str; 6] = ["csharp", "cs", "fsharp", "fs", "go", "java"];

#[derive(clap::Args)]
pub struct Args {
    /// The project template [default: app]
    #[arg(value_parser = choices::<Template>(&["lib"]))]
    template: Option<String>,
    /// The project's language
    #[arg(long, short, value_parser = choices::<Language>(&OFFICIAL_LANGUAGES))]
    language: Option<String>,
    /// List the project templates
    #[arg(long)]
    list: bool,
    /// Only write the files: do not create a git repository or install dependencies
    #[arg(long)]
    generate_only: bool,
    /// The project's name [default: the folder's name]
    #[arg(long, short = 'n', value_name = "NAME")]
    project_name: Option<String>,
    /// The package manager of a TypeScript or JavaScript project [default: npm]
    #[arg(long)]
    package_manager: Option<PackageManager>,
    #[command(flatten)]
    library: library::Flags,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let language = cx.settings.files.or(args.language.clone(), "language")?;
    if args.list || (args.template.is_none() && language.is_none()) {
        list(&cx.ui);
        return Ok(ExitCode::SUCCESS);
    }
    let template = args.template.as_deref().unwrap_or("app");
    let template = Template::from_str(template, false)
        .map_err(|_| lacking(&format!("the template `{template}`")))?;
    let language = match (template, &args.language) {
        (Template::RustApi, None) => Language::Rust,
        _ => choose(language.as_deref())?,
    };
    if template == Template::RustApi && language != Language::Rust {
        let error = anyhow!("the template `rust-api` is for Rust, not {language}");
        return Err(error.hint("leave out --language"));
    }
    if args.package_manager.is_some() && !language.runs_on_node() {
        cx.ui.warn("ignoring --package-manager, which is for TypeScript and JavaScript");
    }

    let folder = std::env::current_dir()?;
    require_empty(&folder)?;
    let project = Project {
        template,
        language,
        name: Name::of(args.project_name.as_deref(), &folder)?,
        library: library::requirement(language, &args.library)?,
        package_manager: args.package_manager.unwrap_or_default(),
    };
    let written = project.write(&folder, Vec::new())?;
    cx.ui.success(format!("Wrote a {language} project with the stack {}", project.name.stack()));
    if language == Language::Rust {
        workspace::settle(&cx.ui, &folder, template.members())?;
    }

    let mut installed = false;
    if !args.generate_only {
        setup::repository(&cx.ui, &folder, &written).await;
        installed = setup::dependencies(&cx.ui, &folder, &project.install_lines()).await;
    }
    let mut next = if installed { Vec::new() } else { project.install_lines() };
    next.extend(language.activation().map(String::from));
    next.push("kumiki synth".into());
    cx.ui.info(format!("Next:\n  {}", next.join("\n  ")));
    Ok(ExitCode::SUCCESS)
}

fn choose(language: Option<&str>) -> Result<Language> {
    let advice = || format!("pass --language with one of {}", Language::names().join(", "));
    let Some(name) = language else { return Err(anyhow!("no language was chosen").hint(advice())) };
    if OFFICIAL_LANGUAGES.contains(&name) {
        return Err(lacking(&format!("`init` for the language `{name}`, but runs such apps")));
    }
    Language::from_str(name, false)
        .map_err(|_| anyhow!("the setting `language` is `{name}`, which is unknown").hint(advice()))
}

fn list(ui: &Ui) {
    ui.info("Templates:");
    for template in Template::value_variants().iter().filter_map(Template::to_possible_value) {
        let about = template.get_help().map(ToString::to_string).unwrap_or_default();
        ui.info(format!("  {:12}{about}", template.get_name()));
    }
    ui.info(format!(
        "Start with: kumiki init [TEMPLATE] --language {}",
        Language::names().join("|")
    ));
}

/// Hidden files may be there: a fresh clone has `.git`.
fn require_empty(folder: &Path) -> Result<()> {
    for entry in fs_err::read_dir(folder)? {
        let name = entry?.file_name();
        if !name.as_encoded_bytes().starts_with(b".") {
            let error = anyhow!("{} is not empty: it holds {}", folder.display(), name.display());
            return Err(error.hint("run `kumiki init` in a new folder"));
        }
    }
    Ok(())
}
