//! Engines and their versions.

use crate::author::Validate;
use crate::{Expr, Scope};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Product {
    Postgres,
    MySql,
    MariaDb,
    Oracle,
    SqlServer,
}

/// An edition of Oracle Database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OracleEdition {
    /// Standard Edition 2.
    Standard2,
    /// Standard Edition 2, as a container database.
    Standard2Cdb,
    /// Enterprise Edition.
    Enterprise,
    /// Enterprise Edition, as a container database.
    EnterpriseCdb,
}

/// An edition of SQL Server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SqlServerEdition {
    /// Express.
    Express,
    /// Web.
    Web,
    /// Standard.
    Standard,
    /// Enterprise.
    Enterprise,
}

/// A database engine, with a version as RDS writes it. With `None` for the version, RDS picks one
/// when it creates the database, and the database can have no parameters of its own.
#[derive(Clone, Debug)]
#[must_use]
pub struct Engine {
    pub(super) name: &'static str,
    pub(super) product: Product,
    pub(super) version: Option<String>,
}

impl Engine {
    fn of<'a>(name: &'static str, product: Product, version: impl Into<Option<&'a str>>) -> Self {
        Self { name, product, version: version.into().map(str::to_owned) }
    }

    /// PostgreSQL, such as `17` or `17.4`.
    pub fn postgres<'a>(version: impl Into<Option<&'a str>>) -> Self {
        Self::of("postgres", Product::Postgres, version)
    }

    /// MySQL, such as `8.4` or `8.4.5`.
    pub fn mysql<'a>(version: impl Into<Option<&'a str>>) -> Self {
        Self::of("mysql", Product::MySql, version)
    }

    /// MariaDB, such as `11.4` or `11.4.5`.
    pub fn mariadb<'a>(version: impl Into<Option<&'a str>>) -> Self {
        Self::of("mariadb", Product::MariaDb, version)
    }

    /// Oracle Database, such as `19` or `19.0.0.0.ru-2025-07.rur-2025-07.r1`.
    pub fn oracle<'a>(edition: OracleEdition, version: impl Into<Option<&'a str>>) -> Self {
        let name = match edition {
            OracleEdition::Standard2 => "oracle-se2",
            OracleEdition::Standard2Cdb => "oracle-se2-cdb",
            OracleEdition::Enterprise => "oracle-ee",
            OracleEdition::EnterpriseCdb => "oracle-ee-cdb",
        };
        Self::of(name, Product::Oracle, version)
    }

    /// SQL Server, such as `16.00` or `16.00.4236.2.v1`.
    pub fn sql_server<'a>(edition: SqlServerEdition, version: impl Into<Option<&'a str>>) -> Self {
        let name = match edition {
            SqlServerEdition::Express => "sqlserver-ex",
            SqlServerEdition::Web => "sqlserver-web",
            SqlServerEdition::Standard => "sqlserver-se",
            SqlServerEdition::Enterprise => "sqlserver-ee",
        };
        Self::of(name, Product::SqlServer, version)
    }

    /// Aurora PostgreSQL, such as `17.4`, for a cluster.
    pub fn aurora_postgres<'a>(version: impl Into<Option<&'a str>>) -> Self {
        Self::of("aurora-postgresql", Product::Postgres, version)
    }

    /// Aurora MySQL, for a cluster: `8.0.mysql_aurora.3.08.0`, or `3.08.0` for short.
    pub fn aurora_mysql<'a>(version: impl Into<Option<&'a str>>) -> Self {
        let in_full = |version: &str| match version.split_once('.') {
            Some(("2", _)) => format!("5.7.mysql_aurora.{version}"),
            Some(("3", _)) => format!("8.0.mysql_aurora.{version}"),
            _ => version.to_owned(),
        };
        Self::of("aurora-mysql", Product::MySql, version.into().map(in_full).as_deref())
    }

    fn is_aurora(&self) -> bool {
        self.name.starts_with("aurora")
    }

    pub(super) fn check(&self, scope: &Scope, is_cluster: bool) {
        match (is_cluster, self.is_aurora()) {
            (true, false) => scope.error(format!("{} is for a `DatabaseInstance`", self.name)),
            (false, true) => scope.error(format!("{} is for a `DatabaseCluster`", self.name)),
            _ => {}
        }
        let version = self.version.as_ref().map(Expr::from);
        if let Some(version) = version.as_ref().and_then(Expr::as_literal)
            && !version.starts_with(|c: char| c.is_ascii_digit())
        {
            scope.error(format!("{version:?} is not a version, which is like `17.4`"));
        }
    }

    pub(super) fn default_username(&self) -> &'static str {
        if self.product == Product::Postgres { "postgres" } else { "admin" }
    }

    /// The numbers in the version, in order.
    fn numbers(&self) -> Vec<u32> {
        let parts = self.version.iter().flat_map(|version| version.split(['.', '-']));
        parts.filter_map(|part| part.parse().ok()).collect()
    }

    /// What RDS groups its versions by, such as `17` or `8.4`.
    pub(super) fn major_version(&self, scope: &Scope) -> String {
        match &self.version {
            Some(version) => scope.check_literal("the version of a group's engine", version),
            // What `aurora-mysql` meant when it had one version.
            None if self.name == "aurora-mysql" => return "5.7".into(),
            None => scope.error("a group of parameters or options needs an engine with a version"),
        }
        let numbers = self.numbers();
        let [first, second] = [0, 1].map(|index| numbers.get(index).copied().unwrap_or(0));
        match self.product {
            Product::Postgres if first >= 10 => first.to_string(),
            Product::Oracle if first >= 18 => first.to_string(),
            Product::SqlServer => format!("{first}.{second:02}"),
            _ => format!("{first}.{second}"),
        }
    }

    /// The family of its parameter groups, such as `postgres17`.
    pub(super) fn family(&self, scope: &Scope) -> String {
        let (name, major) = (self.name, self.major_version(scope));
        match self.product {
            Product::Oracle | Product::SqlServer => {
                format!("{name}-{}", major.replace(".00", ".0"))
            }
            _ => format!("{name}{major}"),
        }
    }

    /// Whether the serverless instances of a cluster can scale to nothing.
    pub(super) fn can_pause(&self) -> bool {
        match (self.product, self.numbers().as_slice()) {
            (Product::Postgres, &[13, minor, ..]) => minor >= 15,
            (Product::Postgres, &[14, minor, ..]) => minor >= 12,
            (Product::Postgres, &[15, minor, ..]) => minor >= 7,
            (Product::Postgres, all) => all >= [16, 3].as_slice(),
            (_, all) => all >= [8, 0, 3, 8].as_slice(),
        }
    }

    /// The logs that a cluster can export.
    pub(super) fn cluster_logs(&self) -> &'static [&'static str] {
        match self.product {
            Product::Postgres => &["postgresql", "instance", "iam-db-auth-error"],
            _ => &["error", "general", "slowquery", "audit", "instance", "iam-db-auth-error"],
        }
    }
}
