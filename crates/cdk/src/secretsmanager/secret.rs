//! The description of a secret.

use super::SecretRef;
use super::handle::{policy_of, through_secrets_manager};
use crate::author::{Validate, arn_field, setters};
use crate::cfn::secretsmanager::secret::{GenerateSecretString, ReplicaRegion};
use crate::iam::Principal;
use crate::kms::KeyRef;
use crate::properties::{Properties, properties, unless_empty};
use crate::{Construct, Existing, Expr, Json, RemovalPolicy, Scope, SecretValue, cfn, intrinsics};

/// How Secrets Manager generates a value: 32 letters, digits and punctuation marks by default. Any
/// change to these settings gives a deployed secret a new value.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Generator {
    properties: Properties<GenerateSecretString>,
    exclude_characters: Option<String>,
}

impl Generator {
    /// The default settings.
    pub fn new() -> Self {
        Self::default()
    }

    properties! {
        /// The number of characters.
        length: u32 => password_length, |scope| scope.within("the length", length, 1..=4_096);
        /// Whether it has no lower-case letters.
        exclude_lowercase: bool => exclude_lowercase;
        /// Whether it has no upper-case letters.
        exclude_uppercase: bool => exclude_uppercase;
        /// Whether it has no digits.
        exclude_numbers: bool => exclude_numbers;
        /// Whether it has no punctuation.
        exclude_punctuation: bool => exclude_punctuation;
        /// Whether it may have spaces.
        include_space: bool => include_space;
        /// Whether it has a character of each kind that is allowed; true by default.
        require_each_included_type: bool => require_each_included_type;
    }

    setters! {
        /// Characters that it must not have.
        exclude_characters: Into<String>;
    }

    /// Makes the secret this JSON object, with the generated text added under `key`. Literal text
    /// is taken to be the object's JSON, and is kept as it was written.
    pub fn template(mut self, object: impl Into<Json>, key: &str) -> Self {
        let (object, key) = (object.into(), key.to_owned());
        let text = object.as_str().map_or_else(|| intrinsics::to_json_string(&object), Expr::from);
        self.properties.set("template", move |generator, scope| {
            if key.is_empty() || object.get(&key).is_some() {
                scope.error(format!("the generated text needs a key of its own, not {key:?}"));
            }
            generator.secret_string_template(&text).generate_string_key(&key)
        });
        self
    }
}

/// A secret of Secrets Manager. Its value is generated unless one is given, and it is deleted when
/// it is removed from the stack.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Secret {
    name: Option<Expr<String>>,
    description: Option<Expr<String>>,
    encryption_key: Option<KeyRef>,
    generate: Option<Generator>,
    value: Option<SecretValue>,
    replicas: Vec<(Expr<String>, Option<KeyRef>)>,
    removal_policy: Option<RemovalPolicy>,
}

impl Secret {
    /// A new secret.
    pub fn new() -> Self {
        Self::default()
    }

    /// The secret with this complete ARN, which ends in a hyphen and six random characters.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<SecretRef> {
        let arn = arn.into();
        Existing::new(move |scope| {
            if arn.as_literal().is_some_and(|arn| without_suffix(arn).is_none()) {
                scope.error(format!(
                    "the ARN {arn:?} lacks its last six characters; call `existing_partial`"
                ));
            }
            SecretRef::outside(scope, arn.clone(), name_in(scope, &arn), true)
        })
    }

    /// The secret with this ARN, from which the random ending is left off.
    pub fn existing_partial(arn: impl Into<Expr<String>>) -> Existing<SecretRef> {
        let arn = arn.into();
        Existing::new(move |scope| {
            SecretRef::outside(scope, arn.clone(), name_in(scope, &arn), false)
        })
    }

    /// The secret with this name in the stack's account and region. Secrets Manager cannot find it
    /// this way if the name itself ends in a hyphen and six characters.
    pub fn existing_named(name: impl Into<Expr<String>>) -> Existing<SecretRef> {
        let name = name.into();
        Existing::new(move |scope| {
            check_name(scope, Some(&name));
            let arn = scope.arn_of("secretsmanager", format!("secret:{name}"));
            SecretRef::outside(scope, arn, name.clone(), false)
        })
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// Its description.
        description: Into<Expr<String>>;
        /// Encrypts it with this key, which it needs if another account is to read it.
        encryption_key: Handle<KeyRef>;
        /// How its value is generated.
        generate: Generator;
        /// Its value, in place of a generated one.
        value: SecretValue;
        /// The removal policy: what happens to it when it is removed from the stack. It is deleted
        /// by default.
        removal_policy: RemovalPolicy;
    }

    /// Makes its value a JSON object with these keys. What is fetched at deployment is put in
    /// without escapes, so it must have no quotes or backslashes.
    pub fn fields<'a>(self, fields: impl IntoIterator<Item = (&'a str, SecretValue)>) -> Self {
        let fields = fields.into_iter().map(|(key, value)| (key, value.unsafe_unwrap()));
        self.value(SecretValue::unsafe_plain_text(intrinsics::to_json_string(Json::object(fields))))
    }

    /// Replicates the secret to another region.
    pub fn replica(mut self, region: impl Into<Expr<String>>) -> Self {
        self.replicas.push((region.into(), None));
        self
    }

    /// Keeps a copy in another region, encrypted with this key of that region.
    pub fn encrypted_replica(mut self, region: impl Into<Expr<String>>, key: &KeyRef) -> Self {
        self.replicas.push((region.into(), Some(key.clone())));
        self
    }
}

impl Construct for Secret {
    type Ref = SecretRef;

    fn build(self, scope: &Scope) -> SecretRef {
        check_name(scope, self.name.as_ref());
        if self.generate.is_some() && self.value.is_some() {
            scope.error("a secret's value is either generated or given, not both");
        }
        let generator = self.generate.unwrap_or_default();
        let generated =
            GenerateSecretString::new().exclude_characters(generator.exclude_characters.as_deref());
        let generated = generator.properties.apply(generated, scope);
        let replicas = self.replicas.iter().map(|(region, key)| {
            if region.as_literal().is_some_and(|it| Some(it) == scope.region().as_literal()) {
                scope.error(format!(
                    "the secret is in {region} already, and needs no replica there"
                ));
            }
            ReplicaRegion::new(region).kms_key_id(key.as_ref().map(KeyRef::arn))
        });
        let resource = cfn::secretsmanager::Secret::new()
            .description(self.description)
            .generate_secret_string(self.value.is_none().then_some(generated))
            .secret_string(self.value.as_ref().map(SecretValue::unsafe_unwrap))
            .kms_key_id(self.encryption_key.as_ref().map(KeyRef::arn))
            .name(self.name.as_ref())
            .replica_regions(unless_empty(replicas));
        let resource = scope.part("Resource", resource);
        resource.set_removal_policy(self.removal_policy.unwrap_or(RemovalPolicy::Destroy));

        if let Some(key) = &self.encryption_key {
            let account = through_secrets_manager(scope, &Principal::account(scope.account()));
            key.grant_encrypt_decrypt(&account);
            key.grant(&account, &["kms:CreateGrant", "kms:DescribeKey"]);
        }
        let arn = resource.reference();
        SecretRef {
            key: self.encryption_key,
            policy: policy_of(scope, &arn),
            is_own: true,
            excluded_characters: generator.exclude_characters,
            ..SecretRef::outside(scope, arn.clone(), deployed_name(scope, &arn, self.name), true)
        }
    }
}

fn check_name(scope: &Scope, name: Option<&Expr<String>>) {
    scope.check_name(name, 1..=512, "/_+=.@-");
}

/// CloudFormation gives only the ARN. A name that it made up has one hyphen.
fn deployed_name(scope: &Scope, arn: &Expr<String>, name: Option<Expr<String>>) -> Expr<String> {
    let count = match &name {
        None => 2,
        Some(name) => match name.as_literal() {
            Some(text) => text.split('-').count(),
            None => return name.clone(),
        },
    };
    let parts = arn_field(scope, arn, 6).split("-");
    intrinsics::join("-", (0..count).map(|index| parts.select(index)))
}

fn name_in(scope: &Scope, arn: &Expr<String>) -> Expr<String> {
    let name = arn_field(scope, arn, 6);
    if name.as_literal() == Some("") {
        scope.error(format!("the ARN {arn:?} must end in `secret:` and a name"));
    }
    name.as_literal().and_then(without_suffix).map_or(name.clone(), Expr::from)
}

fn without_suffix(text: &str) -> Option<&str> {
    let (rest, suffix) = text.rsplit_once('-')?;
    (suffix.len() == 6 && suffix.bytes().all(|c| c.is_ascii_alphanumeric())).then_some(rest)
}
