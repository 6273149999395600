//! Option groups.

use super::Engine;
use super::cfn::{self, option_group as shape};
use crate::author::{handles, setters};
use crate::network::{Connections, Network, Port, SecurityGroup, Topology};
use crate::properties::unless_empty;
use crate::{Construct, Existing, Expr, Scope};

/// An option of an option group, such as `MARIADB_AUDIT_PLUGIN` or `OEM`.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct EngineOption {
    name: String,
    version: Option<Expr<String>>,
    settings: Vec<shape::OptionSetting>,
    port: Option<(u16, Topology)>,
}

impl EngineOption {
    /// The option of this name.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    setters! {
        /// Its version.
        version: Into<Expr<String>>;
    }

    /// Adds one of its settings.
    pub fn setting(mut self, name: &str, value: impl Into<Expr<String>>) -> Self {
        self.settings.push(shape::OptionSetting::new().name(name).value(value));
        self
    }

    /// Has it serve on this port, behind a security group of its own in this VPC.
    pub fn port(self, port: u16, vpc: &impl Network) -> Self {
        Self { port: Some((port, vpc.topology())), ..self }
    }
}

/// An option group for the instances of an engine.
///
/// ```
/// use kumiki_cdk::rds::{DatabaseInstance, Engine, EngineOption, OptionGroup};
/// use kumiki_cdk::{assertions::Template, ec2, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let (vpc, engine) = (stack.add("Vpc", ec2::Vpc::new()), Engine::mariadb("11.4"));
/// let audit = EngineOption::new("MARIADB_AUDIT_PLUGIN").setting("SERVER_AUDIT_EVENTS", "CONNECT");
/// let audited = stack.add("Audited", OptionGroup::new(engine.clone()).option(audit));
/// stack.add("Shop", DatabaseInstance::new(engine, &vpc).option_group(&audited));
///
/// Template::of(&stack).has_count("AWS::RDS::OptionGroup", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct OptionGroup {
    engine: Engine,
    options: Vec<EngineOption>,
    name: Option<Expr<String>>,
    description: Option<Expr<String>>,
}

impl OptionGroup {
    /// A new group for this engine, which must have a version.
    pub fn new(engine: Engine) -> Self {
        Self { engine, options: Vec::new(), name: None, description: None }
    }

    /// The group with this name, which exists outside the app.
    pub fn existing(name: impl Into<Expr<String>>) -> Existing<OptionGroupRef> {
        let name = name.into();
        Existing::new(move |scope| OptionGroupRef {
            scope: scope.clone(),
            name: name.clone(),
            servers: Vec::new(),
        })
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// Its description. A change replaces the group.
        description: Into<Expr<String>>;
    }

    /// Adds an option.
    pub fn option(mut self, option: EngineOption) -> Self {
        self.options.push(option);
        self
    }
}

impl Construct for OptionGroup {
    type Ref = OptionGroupRef;

    fn build(self, scope: &Scope) -> OptionGroupRef {
        self.engine.check(scope, false);
        let (engine, major) = (self.engine.name, self.engine.major_version(scope));
        let (mut entries, mut servers) = (Vec::new(), Vec::new());
        for EngineOption { name, version, settings, port } in self.options {
            let mut entry = shape::OptionConfiguration::new(&name)
                .option_settings(unless_empty(settings))
                .option_version(version);
            if let Some((port, vpc)) = port {
                let group = SecurityGroup::new(&vpc)
                    .description(format!("Security group for {name} option"));
                let group = scope.part(format!("SecurityGroup{name}"), group);
                entry = entry.port(port).vpc_security_group_memberships([group.id()]);
                servers.push((name, Connections::new([group]).with_default_port(Port::tcp(port))));
            }
            entries.push(entry);
        }
        let about = self.description.unwrap_or(format!("Option group for {engine} {major}").into());
        let resource = cfn::OptionGroup::new(engine, major, about)
            .option_configurations(unless_empty(entries))
            .option_group_name(self.name.clone());
        let resource = scope.part("Resource", resource);
        OptionGroupRef {
            scope: scope.clone(),
            name: self.name.unwrap_or(resource.reference()),
            servers,
        }
    }
}

/// A handle to an option group.
#[derive(Clone, Debug)]
pub struct OptionGroupRef {
    scope: Scope,
    name: Expr<String>,
    servers: Vec<(String, Connections)>,
}

handles!(OptionGroupRef);

impl OptionGroupRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// What clients of the option with this name connect to, if it has a port.
    pub fn connections_of(&self, option: &str) -> Option<Connections> {
        self.servers.iter().find(|(name, _)| name == option).map(|(_, server)| server.clone())
    }
}
