//! The container and the machine that a build runs in.

use crate::cfn::codebuild::project::Environment;
use crate::iam::Principal;
use crate::properties::named_values;
use crate::{Expr, Scope};

named_values! {
    /// The size of the machine that runs a build.
    pub enum ComputeType {
        /// 2 vCPUs.
        Small = "BUILD_GENERAL1_SMALL",
        /// 4 vCPUs.
        Medium = "BUILD_GENERAL1_MEDIUM",
        /// 8 vCPUs.
        Large = "BUILD_GENERAL1_LARGE",
        /// 36 vCPUs, or 32 on Arm.
        XLarge = "BUILD_GENERAL1_XLARGE",
        /// 72 vCPUs, or 48 on Arm.
        X2Large = "BUILD_GENERAL1_2XLARGE",
        /// A Lambda function with 1 GiB of memory.
        Lambda1Gb = "BUILD_LAMBDA_1GB",
        /// A Lambda function with 2 GiB.
        Lambda2Gb = "BUILD_LAMBDA_2GB",
        /// A Lambda function with 4 GiB.
        Lambda4Gb = "BUILD_LAMBDA_4GB",
        /// A Lambda function with 8 GiB.
        Lambda8Gb = "BUILD_LAMBDA_8GB",
        /// A Lambda function with 10 GiB.
        Lambda10Gb = "BUILD_LAMBDA_10GB",
    }
}

const LINUX: &str = "LINUX_CONTAINER";
const ARM: &str = "ARM_CONTAINER";

/// The container image that a build runs in.
#[derive(Clone, Debug)]
#[must_use]
pub struct BuildImage {
    pub(crate) id: Expr<String>,
    /// CodeBuild's type of environment.
    pub(crate) kind: &'static str,
    is_managed: bool,
    #[cfg(feature = "ecr")]
    repository: Option<crate::ecr::RepositoryRef>,
}

impl BuildImage {
    /// Ubuntu on x86-64, `aws/codebuild/standard:7.0`, which is the default.
    pub fn standard_7() -> Self {
        Self::managed("aws/codebuild/standard:7.0")
    }

    /// Amazon Linux 2023 on x86-64, `aws/codebuild/amazonlinux-x86_64-standard:5.0`.
    pub fn amazon_linux_2023() -> Self {
        Self::managed("aws/codebuild/amazonlinux-x86_64-standard:5.0")
    }

    /// Amazon Linux 2023 on Arm, `aws/codebuild/amazonlinux-aarch64-standard:3.0`.
    pub fn amazon_linux_2023_arm() -> Self {
        Self::managed("aws/codebuild/amazonlinux-aarch64-standard:3.0")
    }

    /// Any of [CodeBuild's own images](https://docs.aws.amazon.com/codebuild/latest/userguide/build-env-ref-available.html)
    /// for Linux, Lambda or Windows Server. Its name tells which environment it needs.
    pub fn managed(id: &str) -> Self {
        let kind = match (id.contains("-lambda-"), id.contains("aarch64")) {
            (true, true) => "ARM_LAMBDA_CONTAINER",
            (true, false) => "LINUX_LAMBDA_CONTAINER",
            (false, true) => ARM,
            _ if id.contains("windows-base:2019") => "WINDOWS_SERVER_2019_CONTAINER",
            _ if id.contains("windows-base:2022") => "WINDOWS_SERVER_2022_CONTAINER",
            _ => LINUX,
        };
        Self { kind, is_managed: true, ..Self::registry(id) }
    }

    /// A Linux image of a public registry, such as `rust:1`.
    pub fn registry(name: impl Into<Expr<String>>) -> Self {
        Self {
            id: name.into(),
            kind: LINUX,
            is_managed: false,
            #[cfg(feature = "ecr")]
            repository: None,
        }
    }

    /// A Linux image in ECR, by tag or digest. The project is allowed to pull it.
    #[cfg(feature = "ecr")]
    pub fn ecr(repository: &crate::ecr::RepositoryRef, tag: &str) -> Self {
        Self { repository: Some(repository.clone()), ..Self::registry(repository.uri_for(tag)) }
    }

    /// A Linux image that the app builds.
    #[cfg(feature = "ecr")]
    pub fn asset(image: &crate::ImageAssetRef) -> Self {
        let repository = Some(crate::ecr::Repository::of_asset(image));
        Self { repository, ..Self::registry(image.uri()) }
    }

    /// Says that an image of your own is for Arm.
    pub fn on_arm(self) -> Self {
        if self.is_managed { self } else { Self { kind: ARM, ..self } }
    }

    pub(super) fn is_for_lambda(&self) -> bool {
        self.kind.contains("LAMBDA")
    }

    /// Whose credentials pull it.
    pub(crate) fn puller(&self) -> Option<&'static str> {
        let puller = if self.is_managed { "CODEBUILD" } else { "SERVICE_ROLE" };
        (!self.is_for_lambda()).then_some(puller)
    }

    #[cfg_attr(not(feature = "ecr"), expect(unused_variables))]
    pub(super) fn bind(
        &self,
        project: &Scope,
        role: &Principal,
        compute: Option<ComputeType>,
        is_privileged: bool,
    ) -> Environment {
        use ComputeType::{Lambda1Gb, Large, Medium, Small, X2Large, XLarge};
        let is_windows = self.kind.starts_with("WINDOWS");
        let compute = compute.unwrap_or(match self.kind {
            LINUX => Small,
            ARM => Large,
            _ if is_windows => Medium,
            _ => Lambda1Gb,
        });
        let fits = match compute {
            Medium | Large => !self.is_for_lambda(),
            Small | XLarge | X2Large => !self.is_for_lambda() && !is_windows,
            _ => self.is_for_lambda(),
        };
        if !fits {
            project.error(format!("the image {:?} cannot run on {compute:?}", self.id));
        }
        if is_privileged && (is_windows || self.is_for_lambda()) {
            project.error("a build on Lambda or Windows cannot be `privileged`");
        }
        #[cfg(feature = "ecr")]
        self.repository.iter().for_each(|repository| repository.grant_pull(role));
        Environment::new(compute, &self.id, self.kind)
            .image_pull_credentials_type(self.puller())
            .privileged_mode(is_privileged)
    }
}
