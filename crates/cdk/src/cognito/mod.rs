//! User pools of Cognito. It needs the Cargo feature `cognito`.
//!
//! ```
//! use kumiki_cdk::cognito::{AuthFlow, SignIn, UserPool, UserPoolClient, UserPoolDomain};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let users = stack.add("Users", UserPool::new().self_sign_up(true).sign_in_with([SignIn::Email]));
//! let web = UserPoolClient::new(&users).auth_flows([AuthFlow::UserSrp]);
//! let web = users.add("Web", web.callback_urls(["https://shop.example.com/"]));
//! let login = users.add("Login", UserPoolDomain::prefix(&users, "example-shop"));
//! stack.output("SignIn", login.sign_in_url(&web, "https://shop.example.com/"));
//!
//! let by_email = json!({ "UsernameAttributes": ["email"], "AutoVerifiedAttributes": ["email"] });
//! Template::of(&stack).has_properties("AWS::Cognito::UserPool", by_email);
//! ```

mod attributes;
mod client;
mod domain;
mod handle;
mod messages;
mod parts;
mod pool;
mod settings;

pub use attributes::{Attribute, StandardAttribute};
pub use client::{AuthFlow, OAuthFlow, UserPoolClient, UserPoolClientRef};
pub use domain::{UserPoolDomain, UserPoolDomainRef};
pub use handle::{Trigger, UserPoolRef};
pub use messages::{Email, Message};
pub use parts::{ResourceServer, ResourceServerRef, UserPoolGroup, UserPoolGroupRef};
pub use pool::UserPool;
pub use settings::{
    AccountRecovery, Contact, Devices, FeaturePlan, FirstFactor, Mfa, PasswordPolicy, SecondFactor,
    SignIn, ThreatProtection,
};
