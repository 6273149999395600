//! The `Principal` of a statement.
//!
//! A caller is a string of two parts: one character that says whether the caller's own policies
//! allow the request as well, and the caller's name.

use crate::pattern::{Pattern, Piece, Syntax, pieces};
use crate::test::{Domain, Item, Key, Test};
use crate::text::Text;

const ALLOWED_BY_OWN_POLICIES: Piece = Piece::Char('y');

/// One entry of a `Principal`.
#[derive(Clone, Debug)]
pub struct Principal {
    /// `AWS`, `Service`, `Federated` or `CanonicalUser`.
    pub kind: String,
    pub name: Text,
}

/// Whom an account stands for, when it is named as a principal.
#[derive(Clone, Copy)]
pub enum AccountMeans<'a> {
    /// In an `Allow`: those in it whose own policies allow the request. In this account, which
    /// holds the policy, that is less than naming a role, which then needs no policy of its own.
    Delegates { own_account: &'a Text },
    /// In a `Deny`: everyone in it.
    Everyone,
    /// In a `NotPrincipal`: its root user.
    Root,
}

impl Test {
    /// `Principal`. Its negation is `NotPrincipal`.
    pub fn principals(principals: &[Principal], account: AccountMeans<'_>) -> Self {
        let items = principals.iter().map(|it| Item::Pattern(Pattern::of(callers(it, account))));
        Self::new(Key::Principal, Domain::Text, items)
    }
}

fn callers(Principal { kind, name }: &Principal, means: AccountMeans<'_>) -> Vec<Piece> {
    let exact = |text: &Text| pieces(text, Syntax::Exact);
    if kind == "AWS" && name.literal() == Some("*") {
        return vec![Piece::Any];
    }
    let (mut first, mut rest) = (Piece::One, exact(name));
    if let Some((account, member)) = in_account(name).filter(|_| kind == "AWS") {
        let is_root = member.literal() == Some("root");
        let member = match means {
            AccountMeans::Delegates { own_account } if is_root && *own_account == account => {
                first = ALLOWED_BY_OWN_POLICIES;
                vec![Piece::Any]
            }
            AccountMeans::Delegates { .. } | AccountMeans::Everyone if is_root => vec![Piece::Any],
            _ => exact(&member),
        };
        rest = [exact(&account), vec![Piece::Char(':')], member].concat();
    }
    [vec![first], exact(&format!("{kind} ").as_str().into()), rest].concat()
}

/// The account of an IAM or STS principal, and its name there.
fn in_account(name: &Text) -> Option<(Text, Text)> {
    let is_id = |text: &str| text.len() == 12 && text.bytes().all(|it| it.is_ascii_digit());
    if name.literal().is_some_and(is_id) {
        return Some((name.clone(), "root".into()));
    }
    let [arn, _, service, _, account, member] = name.split(6, ':').try_into().ok()?;
    let is_iam = arn.literal() == Some("arn") && matches!(service.literal(), Some("iam" | "sts"));
    is_iam.then_some((account, member))
}
