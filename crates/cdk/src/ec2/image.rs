//! Where the id of a machine image comes from.

use super::{Architecture, UserData};
use crate::lookup::{self, Query};
use crate::ssm::{self, ValueType};
use crate::{Expr, Mapping, Scope, pseudo};

const AMAZON_LINUX: &str = "/aws/service/ami-amazon-linux-latest";

/// The family of an image's system, which decides the language of its user data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OperatingSystem {
    /// Linux.
    Linux,
    /// Windows.
    Windows,
}

/// The AMI that an instance is launched from.
///
/// An AMI id that comes from an SSM parameter, as those of Amazon's images do, is read at each
/// deployment, and a new AMI replaces the instance. To keep the same AMI until you choose to update
/// it, call [`cached`](Self::cached).
#[derive(Clone, Debug)]
#[must_use]
pub struct MachineImage {
    source: Source,
    os: OperatingSystem,
    is_cached: bool,
    is_scriptless: bool,
}

#[derive(Clone, Debug)]
enum Source {
    Id(Expr<String>),
    Parameter(String),
    ByRegion(Vec<(String, Expr<String>)>),
    Lookup(Query<lookup::Image>),
}

fn name(architecture: Architecture) -> &'static str {
    match architecture {
        Architecture::X86_64 => "x86_64",
        Architecture::Arm64 => "arm64",
    }
}

impl MachineImage {
    fn new(source: Source) -> Self {
        Self { source, os: OperatingSystem::Linux, is_cached: false, is_scriptless: false }
    }

    /// The latest Amazon Linux 2023, with kernel 6.1.
    pub fn amazon_linux_2023(architecture: Architecture) -> Self {
        Self::ssm_parameter(format!("{AMAZON_LINUX}/al2023-ami-kernel-6.1-{}", name(architecture)))
    }

    /// The latest Amazon Linux 2, with kernel 5.10.
    pub fn amazon_linux_2(architecture: Architecture) -> Self {
        let architecture = name(architecture);
        Self::ssm_parameter(format!("{AMAZON_LINUX}/amzn2-ami-kernel-5.10-hvm-{architecture}-gp2"))
    }

    /// The latest of Amazon's images with this name, such as `Windows_Server-2025-English-Full-Base`.
    pub fn windows(version: &str) -> Self {
        Self::ssm_parameter(format!("/aws/service/ami-windows-latest/{version}"))
            .with_os(OperatingSystem::Windows)
    }

    /// The image whose id is in this SSM parameter.
    pub fn ssm_parameter(name: impl Into<String>) -> Self {
        Self::new(Source::Parameter(name.into()))
    }

    /// The image whose id is in this SSM parameter when an instance is launched. This is for launch
    /// templates.
    pub fn ssm_parameter_at_launch(name: &str) -> Self {
        Self::id(format!("resolve:ssm:{name}"))
    }

    /// The image with this id.
    pub fn id(id: impl Into<Expr<String>>) -> Self {
        Self::new(Source::Id(id.into()))
    }

    /// For each region, the id of the image there.
    pub fn by_region<R: Into<String>, I: Into<Expr<String>>>(
        ids: impl IntoIterator<Item = (R, I)>,
    ) -> Self {
        let ids = ids.into_iter().map(|(region, id)| (region.into(), id.into()));
        Self::new(Source::ByRegion(ids.collect()))
    }

    /// The image that [`lookup::image`] finds, which is then kept in `cdk.context.json`.
    pub fn lookup(query: Query<lookup::Image>) -> Self {
        Self::new(Source::Lookup(query))
    }

    /// Reads its SSM parameter once, at synthesis, and keeps the id in `cdk.context.json`.
    pub fn cached(self) -> Self {
        Self { is_cached: true, ..self }
    }

    /// Says what it runs, if not Linux.
    pub fn with_os(self, os: OperatingSystem) -> Self {
        Self { os, ..self }
    }

    /// What it runs.
    pub fn os(&self) -> OperatingSystem {
        self.os
    }

    /// Says that it reads its user data as settings, not as a script.
    #[cfg(all(feature = "autoscaling", feature = "ecs"))]
    pub(crate) fn scriptless(self) -> Self {
        Self { is_scriptless: true, ..self }
    }

    /// User data in the form that it reads, with nothing in it yet.
    pub(crate) fn empty_user_data(&self) -> UserData {
        match self.os {
            _ if self.is_scriptless => UserData::custom(""),
            OperatingSystem::Linux => UserData::linux(),
            OperatingSystem::Windows => UserData::windows(),
        }
    }

    /// Its id, for a resource of this construct.
    pub fn image_id(&self, scope: &Scope) -> Expr<String> {
        if self.is_cached && !matches!(self.source, Source::Parameter(_) | Source::Lookup(_)) {
            scope.error("only an image from an SSM parameter can be `cached`");
        }
        match &self.source {
            Source::Id(id) => id.clone(),
            Source::Parameter(name) if self.is_cached => {
                (&scope.lookup(lookup::parameter(name))).into()
            }
            Source::Parameter(name) => ssm::typed_value(scope, name, ValueType::ImageId),
            Source::ByRegion(ids) => in_region(scope, ids),
            Source::Lookup(query) => (&scope.lookup(query.clone()).id).into(),
        }
    }
}

fn in_region(scope: &Scope, ids: &[(String, Expr<String>)]) -> Expr<String> {
    let region = scope.region();
    let Some(region) = region.as_literal() else {
        let table = ids.iter().fold(Mapping::new(), |table, (row, id)| table.set(row, "ami", id));
        return scope.shared_part("AmiMap", || table).find(pseudo::region(), "ami");
    };
    let found = ids.iter().find(|(known, _)| known == region).map(|(_, id)| id.clone());
    found.unwrap_or_else(|| {
        scope.error(format!("the image has no id for {region}; add one to `by_region`"));
        "".into()
    })
}
