//! The choices that a user pool offers.

use crate::author::Validate;
use crate::cfn::cognito::user_pool;
use crate::properties::{Properties, named_values, properties};
use crate::{Expr, Scope};

named_values! {
    /// What a user can sign in with.
    pub enum SignIn {
        /// A name that never changes.
        Username = "username",
        /// An email address.
        Email = "email",
        /// A phone number.
        Phone = "phone_number",
        /// A name that the user can change. It needs `Username` too.
        PreferredUsername = "preferred_username",
    }

    /// A way to reach a user.
    pub enum Contact {
        /// The email address.
        Email = "email",
        /// The phone number.
        Phone = "phone_number",
    }

    /// Whether users sign in with multi-factor authentication.
    pub enum Mfa {
        /// None can.
        Off = "OFF",
        /// Each may choose to.
        Optional = "OPTIONAL",
        /// All must.
        Required = "ON",
    }

    /// A second factor.
    pub enum SecondFactor {
        /// A code by text message.
        Sms = "SMS_MFA",
        /// A code from an authenticator app.
        Totp = "SOFTWARE_TOKEN_MFA",
        /// A code by email, which must be sent through SES.
        Email = "EMAIL_OTP",
    }

    /// What a user can give in place of a password.
    pub enum FirstFactor {
        /// A code by email.
        EmailCode = "EMAIL_OTP",
        /// A code by text message.
        SmsCode = "SMS_OTP",
        /// A passkey.
        Passkey = "WEB_AUTHN",
    }

    /// The set of features that a pool is billed for.
    pub enum FeaturePlan {
        /// Passwords and the classic hosted pages.
        Lite = "LITE",
        /// Also passkeys, codes by email and managed login. It is Cognito's default.
        Essentials = "ESSENTIALS",
        /// Also threat protection.
        Plus = "PLUS",
    }

    /// What Cognito does about a sign-in that looks risky.
    pub enum ThreatProtection {
        /// It does not look.
        Off = "OFF",
        /// It records the risk.
        Audit = "AUDIT",
        /// It acts on the risk.
        Enforced = "ENFORCED",
    }
}

/// Those of `order` that were chosen. Cognito replaces a pool when some such lists change, so the
/// order of the user's must not matter.
pub(super) fn in_order<T: PartialEq + Copy>(order: &[T], chosen: &[T]) -> Vec<T> {
    order.iter().copied().filter(|each| chosen.contains(each)).collect()
}

/// Which of a user's devices a pool remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Devices {
    /// Each one that the user signs in with.
    All,
    /// Those that the user asks it to.
    Chosen,
}

/// Where the code goes that resets a forgotten password.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AccountRecovery {
    /// To the phone, unless that is the second factor, and otherwise by email. It is the default.
    PhoneThenEmail,
    /// By email, and otherwise to the phone unless that is the second factor.
    EmailThenPhone,
    /// By email.
    EmailOnly,
    /// To the phone, unless that is the second factor.
    PhoneOnly,
    /// To the phone even if it is the second factor, and otherwise by email.
    PhoneEvenWithMfaThenEmail,
    /// Nowhere: an administrator resets the password.
    None,
}

impl AccountRecovery {
    pub(super) fn describe(self) -> Option<user_pool::AccountRecoverySetting> {
        let (email, phone) = ("verified_email", "verified_phone_number");
        let names = match self {
            Self::PhoneThenEmail => vec![phone, email],
            Self::EmailThenPhone => vec![email, phone],
            Self::EmailOnly => vec![email],
            Self::PhoneOnly => vec![phone],
            Self::None => vec!["admin_only"],
            Self::PhoneEvenWithMfaThenEmail => return None,
        };
        let ranked = names.into_iter().zip(1..);
        let ranked =
            ranked.map(|(name, rank)| user_pool::RecoveryOption::new().name(name).priority(rank));
        Some(user_pool::AccountRecoverySetting::new().recovery_mechanisms(Expr::from_iter(ranked)))
    }
}

/// What passwords must be like. Without a policy Cognito asks for every kind of character; with
/// one, only for those that it names.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct PasswordPolicy {
    properties: Properties<user_pool::PasswordPolicy>,
}

impl PasswordPolicy {
    /// Eight characters of any kind.
    pub fn new() -> Self {
        Self::default()
    }

    properties! {
        /// The minimum number of characters, from 6 to 99.
        min_length: u32 => minimum_length, |scope| scope.within("the least length", min_length, 6..=99);
        /// Whether it needs a lower-case letter.
        lowercase: bool => require_lowercase;
        /// Whether it needs an upper-case letter.
        uppercase: bool => require_uppercase;
        /// Whether it needs a digit.
        digits: bool => require_numbers;
        /// Whether it needs a symbol.
        symbols: bool => require_symbols;
        /// How many earlier passwords cannot be used again, up to 24.
        history: u32 => password_history_size, |scope| scope.within("the history", history, 0..=24);
        /// How long a password from an administrator works; seven days by default.
        temporary_days: u32 => temporary_password_validity_days,
            |scope| scope.within("the days of a temporary password", temporary_days, 0..=365);
    }

    pub(super) fn has_history(&self) -> bool {
        self.properties.has("history")
    }

    pub(super) fn describe(&self, scope: &Scope) -> user_pool::PasswordPolicy {
        self.properties.apply(user_pool::PasswordPolicy::new().minimum_length(8), scope)
    }
}
