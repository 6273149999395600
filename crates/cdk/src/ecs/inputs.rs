//! What ECS fetches before it starts a container: the image and the secrets.

use std::fmt;
use std::rc::Rc;

use super::TaskDefinitionRef;
use crate::cfn::ecs::task_definition as shape;
use crate::ecr::{Repository, RepositoryRef};
use crate::iam::Principal;
#[cfg(feature = "secretsmanager")]
use crate::secretsmanager::SecretRef;
use crate::{Expr, ImageAsset, ImageAssetRef, Scope};

/// The image of a container. An [`ImageAsset`] converts into one, and so does the handle of an
/// image asset that several containers share. The task's execution role is allowed to pull it.
#[derive(Clone, Debug)]
pub struct Image(Origin);

#[derive(Clone, Debug)]
enum Origin {
    Folder(ImageAsset),
    Shared(ImageAssetRef),
    Repository(RepositoryRef, Expr<String>),
    Registry(Expr<String>, Option<Secret>),
}

impl Image {
    /// The image of this name in a public registry, such as `nginx:1.27`.
    pub fn registry(name: impl Into<Expr<String>>) -> Self {
        Self(Origin::Registry(name.into(), None))
    }

    /// The image of this name in a registry that needs the `username` and the `password` in this
    /// secret.
    #[cfg(feature = "secretsmanager")]
    pub fn private_registry(name: impl Into<Expr<String>>, credentials: &SecretRef) -> Self {
        Self(Origin::Registry(name.into(), Some(credentials.into())))
    }

    /// The image with this tag or digest in ECR.
    pub fn repository(repository: &RepositoryRef, tag_or_digest: impl Into<Expr<String>>) -> Self {
        Self(Origin::Repository(repository.clone(), tag_or_digest.into()))
    }

    /// Starts the definition of the container with this scope and name.
    pub(super) fn bind(
        self,
        scope: &Scope,
        task: &TaskDefinitionRef,
        name: &str,
    ) -> shape::ContainerDefinition {
        let start = |image| shape::ContainerDefinition::new(image, name);
        match self.0 {
            Origin::Folder(image) => {
                Self::from(&scope.part("AssetImage", image)).bind(scope, task, name)
            }
            Origin::Shared(image) => {
                Repository::of_asset(&image).grant_pull(&task.execution_role());
                start(image.uri())
            }
            Origin::Repository(repository, version) => {
                repository.grant_pull(&task.execution_role());
                start(repository.uri_for(version))
            }
            Origin::Registry(image, credentials) => {
                let host = image.as_literal().and_then(|name| name.split('/').next());
                if host.is_some_and(|host| host.contains(".dkr.ecr.")) {
                    scope.warn(
                        "nothing allows pulling this image from ECR; use `Image::repository`, \
                         or grant it to the execution role",
                    );
                }
                let login = |secret: Secret| {
                    shape::RepositoryCredentials::new().credentials_parameter(secret.bind(task))
                };
                start(image).repository_credentials(credentials.map(login))
            }
        }
    }
}

impl From<ImageAsset> for Image {
    fn from(image: ImageAsset) -> Self {
        Self(Origin::Folder(image))
    }
}

impl From<&ImageAssetRef> for Image {
    fn from(image: &ImageAssetRef) -> Self {
        Self(Origin::Shared(image.clone()))
    }
}

/// A value that ECS reads when it starts a container, so that it is never in a template. The handle
/// of a secret or of an SSM parameter converts into one. The task's execution role is allowed to
/// read it.
#[derive(Clone)]
pub struct Secret {
    source: Expr<String>,
    grant_read: Rc<dyn Fn(Principal)>,
}

#[cfg(feature = "secretsmanager")]
impl Secret {
    /// One field of a secret that holds JSON.
    pub fn field(secret: &SecretRef, field: &str) -> Self {
        Self { source: format!("{}:{field}::", secret.arn()).into(), ..secret.into() }
    }

    /// The version of a secret that has this staging label, or one field of it.
    pub fn at_stage(secret: &SecretRef, stage: &str, field: Option<&str>) -> Self {
        let field = field.unwrap_or_default();
        Self { source: format!("{}:{field}:{stage}:", secret.arn()).into(), ..secret.into() }
    }
}

impl Secret {
    /// Allows the task to read it, and gives its address.
    pub(super) fn bind(&self, task: &TaskDefinitionRef) -> Expr<String> {
        (self.grant_read)((&task.execution_role()).into());
        self.source.clone()
    }
}

macro_rules! secret_sources {
    ($($(#[$gate:meta])* $handle:ty),*) => {$(
        $(#[$gate])*
        impl From<&$handle> for Secret {
            fn from(handle: &$handle) -> Self {
                let own = handle.clone();
                Self { source: handle.arn(), grant_read: Rc::new(move |to| own.grant_read(to)) }
            }
        }
    )*};
}

secret_sources!(
    #[cfg(feature = "secretsmanager")]
    SecretRef,
    crate::ssm::StringParameterRef
);

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Secret").field(&self.source).finish()
    }
}
