//! Comparing with a template file, which needs no AWS.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use kumiki_assembly::{Assembly, Stack};
use kumiki_aws::Environment;
use kumiki_diff::{Baseline, Options, StackState};
use kumiki_template::{local_paths, loops_over_paths};
use kumiki_template_app::TemplateApp;

use super::{Compared, DiffRequest, assets};
use crate::project::Source;
use crate::{Project, Toolkit};

pub(super) fn read(project: &Project, path: &Path) -> Result<StackState> {
    let place = || format!("cannot read the template {}", path.display());
    let text = kumiki_platform::read_text(&project.path(path)).with_context(place)?;
    let template = kumiki_template::parse(&text).with_context(place)?;
    ensure!(template.is_object(), "{}: it is not a mapping of sections", place());
    Ok(StackState::new(template))
}

impl Toolkit {
    pub(super) async fn compare_with_file(
        &self,
        baseline: &StackState,
        stack: &Arc<Stack>,
        request: &DiffRequest,
    ) -> Result<Compared> {
        let packaged = self.packaged_alike(baseline, request).await?;
        let baseline = packaged.as_ref().unwrap_or(baseline);
        let mut wanted = kumiki_deploy::local_templates(stack)?;
        wanted.parameters.extend(request.request.given_for(stack));

        let diff = kumiki_diff::compare(Some(baseline), &wanted, &options(stack));

        let mut changed_files = BTreeMap::new();
        if request.assets {
            let environment =
                self.aws.environment(stack.account.as_deref(), stack.region.as_deref());
            changed_files = assets::compare(&self.aws, stack, &environment.await?, &diff).await;
        }
        Ok(Compared { stack: stack.clone(), environment: None, diff, assets: changed_files })
    }

    /// The file with its local paths packaged as the app's are, if it has any.
    async fn packaged_alike(
        &self,
        baseline: &StackState,
        request: &DiffRequest,
    ) -> Result<Option<StackState>> {
        let template = &baseline.template;
        let has_paths = !local_paths(template).is_empty() || !loops_over_paths(template).is_empty();
        let Some(file) =
            request.template.as_ref().filter(|_| has_paths && self.project.is_template())
        else {
            return Ok(None);
        };
        let output = tempfile::tempdir()?;
        let (file, Source::Template(own)) = (self.project.path(file), self.project.source()?)
        else {
            return Ok(None);
        };
        // The file's name, whatever it is, says nothing here.
        let app = TemplateApp {
            stack_name: Some("Baseline"),
            ..self.template_app(&file, self.project.sam.as_ref())
        };
        if self.package(app.clone(), output.path()).await.is_err() {
            // An earlier version that was saved elsewhere has the paths of the app's own folder.
            let packaged = self.package(TemplateApp { folder: own.parent(), ..app }, output.path());
            packaged.await.with_context(|| format!("cannot package {}", file.display()))?;
        }
        let assembly = Assembly::load(output.path())?;
        Ok(assembly
            .stacks()
            .first()
            .map(|stack| kumiki_deploy::local_templates(stack))
            .transpose()?)
    }
}

/// For a comparison without AWS, with the pseudo parameters that the assembly alone settles.
pub(super) fn options(stack: &Stack) -> Options {
    let partition = stack.region.as_ref().map(|region| Environment::new("", region).partition);
    let known = [
        ("AWS::AccountId", stack.account.clone()),
        ("AWS::Region", stack.region.clone()),
        ("AWS::Partition", partition),
        ("AWS::StackName", Some(stack.name.clone())),
    ];
    let known = known.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?)));
    Options {
        baseline: Baseline::Template,
        pseudo_parameters: known.collect(),
        ..Options::default()
    }
}
