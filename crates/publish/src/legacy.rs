//! Assets of the legacy synthesizer. The app leaves their destinations open: they go to the
//! bootstrap stack's bucket or to a repository of their own, and parameters tell the template.

use std::path::Path;
use std::sync::Arc;

use indexmap::IndexMap;
use kumiki_assembly::{LegacyAsset, LegacyFile, LegacyImage, Packaging, Stack};
use kumiki_aws::Environment;

use crate::jobs::{Access, FileJob, FileSource, ImageJob, Jobs, Origin, display_name};
use crate::shared::Shared;
use crate::templates::Template;
use crate::{Error, bootstrap};

#[derive(Default)]
pub(crate) struct Plan {
    pub jobs: Jobs,
    pub parameters: IndexMap<String, String>,
}

pub(crate) async fn plan(
    shared: &Shared,
    stack: &Stack,
    environment: &Environment,
) -> Result<Plan, Error> {
    let mut plan = Plan::default();
    let assets = stack.legacy_assets()?;
    if assets.is_empty() {
        return Ok(plan);
    }
    let access = Access::new(environment, None, stack.deploy_role.as_ref());
    let bootstrap = bootstrap::require(shared, &access.clients(shared).await?, environment).await?;
    let origin = Arc::new(Origin { access, bootstrap: None });
    let wanted = |id| !shared.options.build_exclude.contains(id);
    for asset in &assets {
        match asset {
            LegacyAsset::File(file) if wanted(&file.id) => {
                let bucket = bootstrap.bucket.as_deref().ok_or_else(|| {
                    let missing = format!("bucket in the stack {}", shared.options.toolkit_stack);
                    Error::not_bootstrapped(environment, missing)
                })?;
                let path = stack.directory.join(&file.path);
                let checked = shared.templates.get(stack, None, &file.id, &path)?;
                plan.add_file(file, &stack.directory, &origin, bucket, checked);
            }
            LegacyAsset::Image(image) if wanted(&image.id) => {
                plan.add_image(image, &stack.directory, &origin)?;
            }
            _ => {}
        }
    }
    Ok(plan)
}

impl Plan {
    fn add_file(
        &mut self,
        file: &LegacyFile,
        directory: &Path,
        origin: &Arc<Origin>,
        bucket: &str,
        checked: Option<Arc<Template>>,
    ) {
        let LegacyFile { id, source_hash, .. } = file;
        let base = match (file.packaging, Path::new(&file.path).extension()) {
            (Packaging::Zip, _) => format!("{source_hash}.zip"),
            (Packaging::File, Some(extension)) => format!("{source_hash}.{}", extension.display()),
            (Packaging::File, None) => source_hash.clone(),
        };
        let prefix = if id == source_hash { "assets/".to_owned() } else { format!("assets/{id}/") };
        self.parameters.extend([
            (file.s3_bucket_parameter.clone(), bucket.to_owned()),
            (file.s3_key_parameter.clone(), format!("{prefix}||{base}")),
            (file.artifact_hash_parameter.clone(), source_hash.clone()),
        ]);
        self.jobs.files.push(Arc::new(FileJob {
            name: display_name(id, None),
            source: FileSource::at(directory.join(&file.path), file.packaging),
            origin: origin.clone(),
            access: Access::new(&origin.access.environment, None, None),
            bucket: bucket.to_owned(),
            key: format!("{prefix}{base}"),
            reference: file.s3_key_parameter.clone(),
            checked,
        }));
    }

    fn add_image(
        &mut self,
        image: &LegacyImage,
        directory: &Path,
        origin: &Arc<Origin>,
    ) -> Result<(), Error> {
        let own_repository = || format!("cdk/{}", image.id.replace([':', '/'], "-").to_lowercase());
        let repository = image.repository_name.clone().unwrap_or_else(own_repository);
        let tag = image.image_tag.clone().unwrap_or_else(|| image.source_hash.clone());
        let environment = &origin.access.environment;
        if let Some(parameter) = &image.image_name_parameter {
            let Environment { account, region, .. } = environment;
            let registry = format!("{account}.dkr.ecr.{region}.{}", environment.url_suffix());
            self.parameters.insert(parameter.clone(), format!("{registry}/{repository}:{tag}"));
        } else if image.repository_name.is_none() || image.image_tag.is_none() {
            return Err(Error::Invalid(format!(
                "the image {} needs an imageNameParameter, or a repositoryName and an imageTag",
                image.id
            )));
        }
        self.jobs.images.push(Arc::new(ImageJob {
            name: display_name(&image.id, None),
            id: image.source_hash.clone(),
            source: image.source.clone(),
            directory: directory.to_owned(),
            origin: origin.clone(),
            access: Access::new(environment, None, None),
            repository,
            tag,
            create_repository: true,
        }));
        Ok(())
    }
}
