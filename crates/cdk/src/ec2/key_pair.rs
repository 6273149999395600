//! Keys for SSH.

use crate::author::{handles, setters};
use crate::cfn::ec2 as cfn;
use crate::properties::named_values;
use crate::{Construct, Expr, Scope};

named_values! {
    /// The algorithm of a key pair.
    pub enum KeyType {
        /// RSA.
        Rsa = "rsa",
        /// Ed25519, which Windows instances do not take.
        Ed25519 = "ed25519",
    }

    /// The file format of a private key.
    pub enum KeyFormat {
        /// That of OpenSSH.
        Pem = "pem",
        /// That of PuTTY.
        Ppk = "ppk",
    }
}

/// A key pair for SSH. By default EC2 generates an RSA key, and stores the private key in the SSM
/// parameter `/ec2/keypair/<key pair id>`.
///
/// ```
/// use kumiki_cdk::ec2::{KeyPair, LaunchTemplate};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let key = stack.add("Key", KeyPair::new());
/// stack.add("Template", LaunchTemplate::new().key_name(key.name()));
///
/// Template::of(&stack).has_properties("AWS::EC2::KeyPair", json!({ "KeyType": "rsa" }));
/// ```
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct KeyPair {
    name: Option<Expr<String>>,
    key_type: Option<KeyType>,
    format: Option<KeyFormat>,
    public_key: Option<Expr<String>>,
}

impl KeyPair {
    /// A new key pair.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// Its name, which is generated from its construct path by default.
        name: Into<Expr<String>>;
        /// Its algorithm.
        key_type: KeyType;
        /// The format of its private key.
        format: KeyFormat;
        /// Imports this public key. You keep the private key.
        public_key: Into<Expr<String>>;
    }
}

impl Construct for KeyPair {
    type Ref = KeyPairRef;

    fn build(self, scope: &Scope) -> KeyPairRef {
        if self.public_key.is_some() && self.key_type.is_some() {
            scope.error("a `public_key` has its own type, so leave out `key_type`");
        }
        let name = self.name.unwrap_or_else(|| scope.node().resource_name("", 255).into());
        let pair = cfn::KeyPair::new(name)
            .key_format(self.format.unwrap_or(KeyFormat::Pem))
            .key_type(self.key_type.unwrap_or(KeyType::Rsa))
            .public_key_material(self.public_key);
        let pair = scope.part("Resource", pair);
        KeyPairRef { scope: scope.clone(), name: pair.reference(), id: pair.attr_key_pair_id() }
    }
}

/// A handle to a key pair.
#[derive(Clone, Debug)]
pub struct KeyPairRef {
    scope: Scope,
    name: Expr<String>,
    id: Expr<String>,
}

handles!(KeyPairRef);

impl KeyPairRef {
    /// Its name, which instances know it by.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its id.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }
}
