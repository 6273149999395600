//! What a pool writes to its users, and how it sends email.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::author::setters;
use crate::cfn::cognito::{self as cfn, user_pool};
use crate::{Expr, Scope};

const CODE: &str = "{####}";
// These three are aws-cdk-lib's, so that the users of a port get the same messages.
const SUBJECT: &str = "Verify your new account";
const CODE_TEXT: &str = "The verification code to your new account is {####}";
const LINK_TEXT: &str = "Verify your account by clicking on {##Verify Email##}";

/// The texts of an invitation or a verification. `{####}` stands for the code or the temporary
/// password, and in an invitation `{username}` for the user.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Message {
    subject: Option<Expr<String>>,
    email: Option<Expr<String>>,
    sms: Option<Expr<String>>,
    link: Option<bool>,
}

impl Message {
    /// The usual texts.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// The subject of the email.
        subject: Into<Expr<String>>;
        /// The body of the email.
        email: Into<Expr<String>>;
        /// The text message.
        sms: Into<Expr<String>>;
        /// Whether the email of a verification has a link, written `{##text##}`, in place of a
        /// code. The pool then needs a domain.
        link: bool;
    }

    pub(super) fn invitation(self, scope: &Scope) -> user_pool::InviteMessageTemplate {
        if self.link.is_some() {
            scope.error("an invitation has no `link`");
        }
        let template = user_pool::InviteMessageTemplate::new().email_subject(self.subject);
        template.email_message(self.email).sms_message(self.sms)
    }

    pub(super) fn verification(self, pool: cfn::UserPool, scope: &Scope) -> cfn::UserPool {
        let subject = self.subject.unwrap_or_else(|| SUBJECT.into());
        let sms = self.sms.unwrap_or_else(|| CODE_TEXT.into());
        let template = user_pool::VerificationMessageTemplate::new().sms_message(&sms);
        let pool = pool.sms_verification_message(with_code(scope, "the verification's SMS", sms));
        if self.link == Some(true) {
            let email = self.email.unwrap_or_else(|| LINK_TEXT.into());
            let has_link =
                |text: &str| text.split_once("{##").is_some_and(|it| it.1.contains("##}"));
            if !email.as_literal().is_none_or(has_link) {
                scope.error("the verification's email must hold a link, written `{##text##}`");
            }
            let template = template.default_email_option("CONFIRM_WITH_LINK");
            let template = template.email_message_by_link(email).email_subject_by_link(subject);
            return pool.verification_message_template(template);
        }
        let email = self.email.unwrap_or_else(|| CODE_TEXT.into());
        let email = with_code(scope, "the verification's email", email);
        let template = template.default_email_option("CONFIRM_WITH_CODE");
        pool.verification_message_template(template.email_message(&email).email_subject(&subject))
            .email_verification_message(email)
            .email_verification_subject(subject)
    }
}

pub(super) fn with_code(scope: &Scope, what: &str, text: Expr<String>) -> Expr<String> {
    if text.as_literal().is_some_and(|text| !text.contains(CODE)) {
        scope.error(format!("{what} must hold `{CODE}`, which stands for the code"));
    }
    text
}

/// Who sends a pool's email. Write a domain that is not ASCII in its `xn--` form.
#[derive(Clone, Debug)]
#[must_use]
pub struct Email {
    from: Option<Expr<String>>,
    sender_name: Option<String>,
    reply_to: Option<Expr<String>>,
    region: Option<Expr<String>>,
    verified_domain: Option<Expr<String>>,
    configuration_set: Option<Expr<String>>,
}

impl Email {
    /// Cognito itself, which sends only a few messages a day.
    pub fn cognito() -> Self {
        let (from, sender_name, reply_to, region, verified_domain, configuration_set) =
            Default::default();
        Self { from, sender_name, reply_to, region, verified_domain, configuration_set }
    }

    /// SES, from this address, which must be verified there.
    pub fn ses(from: impl Into<Expr<String>>) -> Self {
        Self { from: Some(from.into()), ..Self::cognito() }
    }

    setters! {
        /// Where replies go.
        reply_to: Into<Expr<String>>;
        /// The name beside the address that SES sends from.
        sender_name: Into<String>;
        /// The region of SES; the stack's by default.
        region: Into<Expr<String>>;
        /// The address's domain, if that and not the address is what SES has verified.
        verified_domain: Into<Expr<String>>;
        /// The configuration set of SES.
        configuration_set: Into<Expr<String>>;
    }

    pub(super) fn uses_ses(&self) -> bool {
        self.from.is_some()
    }

    pub(super) fn describe(self, scope: &Scope) -> user_pool::EmailConfiguration {
        let addresses = [&self.from, &self.reply_to, &self.verified_domain].into_iter().flatten();
        for address in addresses.filter_map(Expr::as_literal).filter(|text| !text.is_ascii()) {
            scope.error(format!("{address:?} must be ASCII; write its domain in the `xn--` form"));
        }
        let email = user_pool::EmailConfiguration::new().reply_to_email_address(self.reply_to);
        let Some(from) = self.from else {
            let of_ses = self.region.or(self.verified_domain).or(self.configuration_set);
            if of_ses.is_some() || self.sender_name.is_some() {
                scope
                    .error("Cognito's own email has only `reply_to`; the rest is for `Email::ses`");
            }
            return email.email_sending_account("COGNITO_DEFAULT");
        };
        let domain = self.verified_domain.as_ref().and_then(Expr::as_literal);
        if let Some((address, domain)) = from.as_literal().zip(domain)
            && address.rsplit('@').next() != Some(domain)
        {
            scope.error(format!("{address} is not an address of the verified domain {domain}"));
        }
        let (partition, account) = (scope.partition(), scope.account());
        let region = self.region.unwrap_or_else(|| scope.region());
        let identity = self.verified_domain.as_ref().unwrap_or(&from);
        let sender = self.sender_name.map(|name| format!("{} <{from}>", display_name(&name)));
        email
            .email_sending_account("DEVELOPER")
            .source_arn(format!("arn:{partition}:ses:{region}:{account}:identity/{identity}"))
            .configuration_set(self.configuration_set)
            .from(sender.map_or(from, Into::into))
    }
}

/// A name as the header `From` takes it (RFC 5322, and RFC 2047 beyond ASCII).
fn display_name(name: &str) -> String {
    let is_quoted = name.len() > 1 && name.starts_with('"') && name.ends_with('"');
    if !name.chars().all(|c| (' '..='~').contains(&c)) {
        format!("=?UTF-8?B?{}?=", BASE64_STANDARD.encode(name))
    } else if is_quoted || !name.contains(|c| "\"():;<>@[\\]".contains(c)) {
        name.into()
    } else {
        format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""))
    }
}
