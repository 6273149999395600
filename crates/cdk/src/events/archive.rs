//! Archives, from which a bus's events can be replayed.

use super::{EventBusRef, Pattern, SERVICE};
use crate::author::{Validate, handles, setters};
use crate::iam::{Principal, Statement};
use crate::kms::KeyRef;
use crate::{Construct, Expr, Scope, cfn};

/// Keeps the events of a bus, so that they can be replayed.
///
/// ```
/// use kumiki_cdk::events::{Archive, EventBus};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let shop = stack.add("Shop", EventBus::new());
/// stack.add("History", Archive::new(&shop).retention_days(90));
///
/// Template::of(&stack).has_properties("AWS::Events::Archive", json!({ "RetentionDays": 90 }));
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Archive {
    bus: Expr<String>,
    name: Option<Expr<String>>,
    description: Option<Expr<String>>,
    pattern: Option<Pattern>,
    retention_days: Option<u32>,
    encryption_key: Option<KeyRef>,
}

impl Archive {
    /// Keeps all the events of this bus, for ever.
    pub fn new(bus: &EventBusRef) -> Self {
        let (name, description, pattern, retention_days, encryption_key) = Default::default();
        Self { bus: bus.arn(), name, description, pattern, retention_days, encryption_key }
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// Its description.
        description: Into<Expr<String>>;
        /// Which events it keeps.
        pattern: Pattern;
        /// How long it keeps them.
        retention_days: u32;
        /// Encrypts events with this key, which EventBridge is allowed to use.
        encryption_key: Handle<KeyRef>;
    }
}

impl Construct for Archive {
    type Ref = ArchiveRef;

    fn build(self, scope: &Scope) -> ArchiveRef {
        scope.check_name(self.name.as_ref(), 1..=48, "._-");
        if let Some(key) = &self.encryption_key {
            let data = Statement::allow(["kms:Decrypt", "kms:GenerateDataKey", "kms:ReEncrypt*"])
                .when("StringEquals", "kms:EncryptionContext:aws:events:event-bus:arn", &self.bus)
                .sid("Allow EventBridge to use kms operations");
            let describe = Statement::allow(["kms:DescribeKey"])
                .sid("Allow EventBridge to call kms:DescribeKey");
            for statement in [data, describe] {
                key.add_to_resource_policy(statement.on("*").by(Principal::service(SERVICE)));
            }
        }
        // Only empty text takes away the key that an archive had.
        let resource = cfn::events::Archive::new(self.bus)
            .archive_name(self.name)
            .description(self.description)
            .event_pattern(self.pattern.and_then(|pattern| pattern.render()))
            .retention_days(self.retention_days.unwrap_or(0))
            .kms_key_identifier(self.encryption_key.as_ref().map_or("".into(), KeyRef::arn));
        ArchiveRef { scope: scope.clone(), resource: scope.part("Archive", resource) }
    }
}

/// A handle to an archive.
#[derive(Clone, Debug)]
pub struct ArchiveRef {
    scope: Scope,
    resource: cfn::events::ArchiveRef,
}

handles!(ArchiveRef);

impl ArchiveRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.resource.reference()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.resource.attr_arn()
    }

    /// The resource, which is its child `Archive`.
    pub fn resource(&self) -> crate::ResourceRef {
        (*self.resource).clone()
    }
}
