//! The description of an event bus, and its handle.

use super::{Archive, ArchiveRef, Binding, Pattern, RuleRef, SERVICE, Target};
use crate::author::{Validate, arn_name, handles, setters};
use crate::cfn::events::{self as cfn, event_bus::DeadLetterConfig};
use crate::iam::{Principal, Statement};
use crate::kms::KeyRef;
use crate::sqs::QueueRef;
use crate::{Construct, Existing, Expr, Scope};

/// An event bus of your own. See the [module](super).
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct EventBus {
    name: Option<Expr<String>>,
    partner_source: Option<Expr<String>>,
    description: Option<Expr<String>>,
    dead_letter_queue: Option<QueueRef>,
    encryption_key: Option<KeyRef>,
}

impl EventBus {
    /// A new bus.
    pub fn new() -> Self {
        Self::default()
    }

    /// The bus with this ARN, which exists outside the app.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<EventBusRef> {
        let arn = arn.into();
        Existing::new(move |scope| EventBusRef::existing(scope, arn_name(scope, &arn), arn.clone()))
    }

    /// The bus of this name, such as `default`, which exists outside the app.
    pub fn existing_named(name: impl Into<Expr<String>>) -> Existing<EventBusRef> {
        let name = name.into();
        Existing::new(move |scope| EventBusRef::existing(scope, name.clone(), arn_of(scope, &name)))
    }

    setters! {
        /// Its name, which is generated from its construct path by default.
        name: Into<Expr<String>>;
        /// The partner's event source that it takes events from and is named after, such as
        /// `aws.partner/example.com/123/orders`.
        partner_source: Into<Expr<String>>;
        /// Its description.
        description: Into<Expr<String>>;
        /// Keeps the events that it cannot decrypt in this queue, whose policy must allow that.
        dead_letter_queue: Handle<QueueRef>;
        /// Encrypts events with this key, which EventBridge is allowed to use.
        encryption_key: Handle<KeyRef>;
    }

    fn checked_name(&self, scope: &Scope) -> Expr<String> {
        scope.check_name(self.name.as_ref(), 1..=256, "._-");
        scope.check_name(self.partner_source.as_ref(), 1..=256, "._-/");
        let source = self.partner_source.as_ref().and_then(Expr::as_literal);
        if source.is_some_and(|it| !it.starts_with("aws.partner/") || it.split('/').count() < 3) {
            scope.error(
                "a partner's event source is named `aws.partner/`, the partner, `/` and more",
            );
        }
        if self.name.is_some() && self.partner_source.is_some() {
            scope.error("a bus is named after its `partner_source`, and then takes no `name`");
        }
        if self.name.as_ref().and_then(Expr::as_literal) == Some("default") {
            scope.error("every account has the bus `default`; use `EventBus::existing_named`");
        }
        self.name.clone().or(self.partner_source.clone()).unwrap_or(scope.unique_id().into())
    }
}

fn arn_of(scope: &Scope, name: &Expr<String>) -> Expr<String> {
    scope.arn_of("events", format!("event-bus/{name}"))
}

impl Construct for EventBus {
    type Ref = EventBusRef;

    fn build(self, scope: &Scope) -> EventBusRef {
        let name = self.checked_name(scope);
        let description = self.description.as_ref().and_then(Expr::as_literal);
        if description.is_some_and(|text| text.chars().count() > 512) {
            scope.error("the description can be at most 512 characters");
        }
        if let Some(key) = &self.encryption_key {
            // The bus refers to the key, so the key's policy spells the bus's ARN out.
            let arn = arn_of(scope, &name);
            let statement =
                Statement::allow(["kms:Decrypt", "kms:GenerateDataKey", "kms:DescribeKey"])
                    .when("StringEquals", "aws:SourceAccount", scope.account())
                    .when("StringEquals", "aws:SourceArn", &arn)
                    .when("StringEquals", "kms:EncryptionContext:aws:events:event-bus:arn", arn);
            key.add_to_resource_policy(statement.on("*").by(Principal::service(SERVICE)));
        }
        let dead_letters = self.dead_letter_queue.map(|it| DeadLetterConfig::new().arn(it.arn()));
        let resource = cfn::EventBus::new(name)
            .event_source_name(self.partner_source)
            .description(self.description)
            .dead_letter_config(dead_letters)
            .kms_key_identifier(self.encryption_key.as_ref().map(KeyRef::arn));
        let resource = scope.part("Resource", resource);
        let (name, arn) = (resource.reference(), resource.attr_arn());
        EventBusRef { scope: scope.clone(), name, arn, is_own: true }
    }
}

/// A handle to an event bus.
#[derive(Clone, Debug)]
pub struct EventBusRef {
    scope: Scope,
    name: Expr<String>,
    arn: Expr<String>,
    is_own: bool,
}

handles!(EventBusRef);

impl EventBusRef {
    fn existing(scope: &Scope, name: Expr<String>, arn: Expr<String>) -> Self {
        Self { scope: scope.clone(), name, arn, is_own: false }
    }

    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Allows a role, a user or a group to send events to it. For a service or another account,
    /// call [`add_to_resource_policy`](Self::add_to_resource_policy).
    pub fn grant_put_events(&self, grantee: impl Into<Principal>) {
        if !grantee.into().allow(&["events:PutEvents"], [self.arn()]) {
            self.error("a service or an account is allowed on a bus with `add_to_resource_policy`");
        }
    }

    /// Adds a statement to its policy, under an id of letters, digits, `-` and `_`.
    #[track_caller]
    pub fn add_to_resource_policy(&self, sid: &str, statement: Statement) {
        if !self.is_own {
            return self.warn("this exists outside the app, so its policy was not changed");
        }
        let id = format!("cdk-{sid:.60}");
        let holder = self.group(&id);
        holder.check_name(Some(&sid.into()), 1..=256, "-_");
        if statement.principals().next().is_none() {
            holder.error("a statement in a resource's policy needs a principal; call `by`");
        }
        let statement = statement.sid(&id).to_json(&holder);
        let policy = cfn::EventBusPolicy::new(id).event_bus_name(self.name()).statement(statement);
        holder.part("Resource", policy);
    }

    /// Keeps the events that match a pattern, or all if it is empty, for ever. For more settings,
    /// add an [`Archive`].
    #[track_caller]
    pub fn add_archive(&self, id: impl AsRef<str>, pattern: Pattern) -> ArchiveRef {
        let description = format!("Event Archive for {} Event Bus", self.name);
        self.add(id, Archive::new(self).pattern(pattern).description(description))
    }
}

/// The bus may be in another account or region.
impl Target for EventBusRef {
    fn bind_to_rule(&self, rule: &RuleRef) -> Binding {
        let bus = self.clone();
        Binding::new(self.arn()).assuming(rule, move |role| bus.grant_put_events(role))
    }
}

/// The record of a call arrives as an event whose source is `lambda`.
impl crate::lambda::Destination for EventBusRef {
    fn bind(&self, function: &crate::lambda::FunctionRef) -> Expr<String> {
        self.grant_put_events(function);
        self.arn()
    }
}
