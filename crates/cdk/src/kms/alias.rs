//! Other names for a key.

use std::ops::Deref;

use super::KeyRef;
use crate::author::{Validate, setters};
use crate::{Construct, Existing, Expr, Json, RemovalPolicy, Scope, cfn};

const PREFIX: &str = "alias/";
const NAME_BY_REFERENCE: &str = "@aws-cdk/aws-kms:aliasNameRef";

/// A name for a key, which can later be pointed at another key.
///
/// ```
/// use kumiki_cdk::{assertions::Template, kms, prelude::*, sns};
///
/// let stack = App::new().add("Main", Stack::new());
/// let key = stack.add("Key", kms::Key::new());
/// let alias = stack.add("Current", kms::Alias::new("news", &key));
/// stack.add("News", sns::Topic::new().encryption_key(&alias));
///
/// Template::of(&stack).has_count("AWS::KMS::Alias", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Alias {
    name: Expr<String>,
    key: KeyRef,
    removal_policy: Option<RemovalPolicy>,
}

impl Alias {
    /// This name for this key. `alias/` is put in front if it is missing, unless the name starts
    /// with a value that is known only at deployment.
    pub fn new(name: impl Into<Expr<String>>, key: &KeyRef) -> Self {
        Self { name: name.into(), key: key.clone(), removal_policy: None }
    }

    /// The alias of this name, such as `alias/data`, which exists outside the app. Grants through
    /// it need the feature flag `@aws-cdk/aws-kms:applyImportedAliasPermissionsToPrincipal`.
    pub fn existing(name: impl Into<Expr<String>>) -> Existing<AliasRef> {
        let name = name.into();
        Existing::new(move |scope| AliasRef(KeyRef::aliased(scope, prefixed(&name), None)))
    }

    setters! {
        /// The removal policy: what happens to it when it is removed from the stack. It is deleted
        /// by default.
        removal_policy: RemovalPolicy;
    }
}

fn prefixed(name: &Expr<String>) -> Expr<String> {
    let text = name.to_string();
    let is_known = name.as_literal().is_some() || text.starts_with(char::is_alphanumeric);
    if is_known && !text.starts_with(PREFIX) {
        format!("{PREFIX}{text}").into()
    } else {
        text.into()
    }
}

impl Construct for Alias {
    type Ref = AliasRef;

    fn build(self, scope: &Scope) -> AliasRef {
        let name = prefixed(&self.name);
        scope.check_name(Some(&name), PREFIX.len() + 1..=256, ":/_-");
        if name.to_string().to_lowercase().starts_with("alias/aws/") {
            scope.error("names that start with `alias/aws/` are AWS's own");
        }
        let unknown =
            || Json::invalid("an alias needs a key, and an existing alias is none").cast();
        let key = self.key.target.clone().map_or_else(unknown, |(_, arn)| arn);
        let resource = scope.part("Resource", cfn::kms::Alias::new(&name, key));
        self.removal_policy.inspect(|policy| resource.set_removal_policy(*policy));
        let name = if scope.flag(NAME_BY_REFERENCE) { resource.reference() } else { name };
        AliasRef(KeyRef::aliased(scope, name, Some(&self.key)))
    }
}

/// A handle to an alias. It dereferences to a key whose ARN is the alias's, so it has the key's
/// `grant_*` methods and can be used wherever a key can.
#[derive(Clone, Debug)]
pub struct AliasRef(KeyRef);

impl Deref for AliasRef {
    type Target = KeyRef;

    fn deref(&self) -> &KeyRef {
        &self.0
    }
}

impl AliasRef {
    /// Its name, with `alias/` in front.
    pub fn name(&self) -> Expr<String> {
        self.key_id()
    }
}
