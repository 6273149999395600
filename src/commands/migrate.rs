//! `kumiki migrate`: a new Rust project from a template or a deployed stack.

mod files;
mod source;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use kumiki_migrate::Error;
use kumiki_platform::quote;

use self::source::Source;
use crate::cli::unsupported::{lacking, official_line};
use crate::hint::Hint;
use crate::invocation::Invocation;
use crate::scaffold::language::Language;
use crate::scaffold::name::Name;
use crate::scaffold::project::{Project, Template};
use crate::scaffold::{choices, library, setup, workspace};

const OFFICIAL_LANGUAGES: [&str; 8] =
    ["typescript", "ts", "go", "java", "python", "py", "csharp", "cs"];
const MAX_STACK_NAME: usize = 128;
/// What is kept of the stack's name for the package's.
const MAX_PROJECT_NAME: usize = 64;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Generated {
    #[value(alias = "rs")]
    Rust,
}

#[derive(clap::Args)]
pub struct Args {
    /// The stack's name, which is also the name of the project's folder
    #[arg(long, short = 'n', value_name = "NAME")]
    stack_name: Option<String>,
    /// The project's language
    #[arg(long, short, value_parser = choices::<Generated>(&OFFICIAL_LANGUAGES))]
    language: Option<String>,
    /// Start from this template, in JSON or YAML
    #[arg(long, value_name = "FILE")]
    from_path: Option<PathBuf>,
    /// Start from the deployed stack that --stack-name names
    #[arg(long)]
    from_stack: bool,
    /// The stack's account [default: that of your credentials]
    #[arg(long, value_name = "ID", value_parser = super::expand::account_id)]
    account: Option<String>,
    /// Where to create the project's folder [default: the current folder]
    #[arg(long, value_name = "DIR")]
    output_path: Option<PathBuf>,
    /// Only write the files: do not create a git repository or fetch dependencies
    #[arg(long)]
    generate_only: bool,
    #[command(flatten)]
    library: library::Flags,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    require_rust(args.language.as_deref())?;
    let stack = stack_name(args.stack_name.as_deref())?;
    let parent = args.output_path.clone().unwrap_or_default();
    let folder = parent.join(stack);
    if folder.symlink_metadata().is_ok() {
        let error = anyhow!("{} exists already", folder.display());
        return Err(error.hint("move it away, or choose another place with --output-path"));
    }
    let library = library::requirement(Language::Rust, &args.library)?;
    let name = Name::of(Some(&stack[..stack.len().min(MAX_PROJECT_NAME)]), &folder)?;
    let source = match (&args.from_path, args.from_stack) {
        (Some(file), false) => Source::file(cx, file, args.account.clone())?,
        (None, true) => Source::deployed(cx, stack, args.account.as_deref()).await?,
        (Some(_), true) => {
            return Err(anyhow!("--from-path and --from-stack exclude each other").hint("pass one"));
        }
        (None, false) => {
            let error =
                anyhow!("there is nothing to start from, and Kumiki does not scan accounts");
            return Err(error.hint("pass --from-path FILE or --from-stack"));
        }
    };
    let generated =
        kumiki_migrate::generate(&source.template, &source.settings, &name.stack(), files::REST)
            .map_err(|error| refusal(&source, error))?;

    let features = serde_json::to_string(&generated.features)?.replace(',', ", ");
    let project = Project {
        template: Template::App,
        language: Language::Rust,
        library: format!("{library}, features = {features}"),
        name,
        package_manager: Default::default(),
    };
    let own = files::of(stack, &project.name.stack(), &source, generated);
    fs_err::create_dir_all(&parent)?;
    // This fails if the folder has appeared meanwhile.
    fs_err::create_dir(&folder)?;
    let absolute = std::path::absolute(&folder)?;
    let written = project.write(&absolute, own)?;
    cx.ui.success(format!("Wrote a Rust project with the stack {stack} to {}", folder.display()));
    workspace::settle(&cx.ui, &absolute, &[])?;
    files::format(&absolute).await?;
    if !args.generate_only {
        if source::secret_defaults(&source.template).is_none() {
            setup::repository(&cx.ui, &absolute, &written).await;
        }
        setup::dependencies(&cx.ui, &absolute, &project.install_lines()).await;
    }
    for caution in &source.cautions {
        cx.ui.warn(caution.clone());
    }
    cx.ui.info(format!("Next:\n  cd {}\n  kumiki diff", quote(&folder.to_string_lossy())));
    Ok(ExitCode::SUCCESS)
}

fn require_rust(language: Option<&str>) -> Result<()> {
    match language {
        Some(name) if OFFICIAL_LANGUAGES.contains(&name) => {
            Err(lacking(&format!("`migrate` for the language `{name}`, only for `rust`")))
        }
        Some(_) => Ok(()),
        None => Err(anyhow!("Kumiki does not support `migrate` for TypeScript, the default")
            .hint(format!("pass --language rust, or use the official CLI: {}", official_line()))),
    }
}

fn stack_name(given: Option<&str>) -> Result<&str> {
    let name = given.context("the stack has no name").map_err(|it| it.hint("pass --stack-name"))?;
    let is_valid = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
        && name.len() <= MAX_STACK_NAME;
    if !is_valid {
        let advice = "give --stack-name a letter, then at most 127 letters, digits or hyphens";
        return Err(anyhow!("`{name}` cannot name a stack").hint(advice));
    }
    Ok(name)
}

fn refusal(source: &Source, error: Error) -> anyhow::Error {
    let refusal = anyhow!("{} cannot be migrated: {error}", source.name);
    match error {
        Error::LocalPath { .. } => refusal.hint(
            "migrate the packaged template or the deployed stack (--from-stack); \
             or add the file to a Rust app with `Include`, which makes assets of local paths",
        ),
        _ => refusal,
    }
}
