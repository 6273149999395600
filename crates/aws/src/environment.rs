//! An account and a region.

use std::fmt;

use crate::partition::Partition;

/// Where a stack lives, with nothing left unknown. Displays as `aws://ACCOUNT/REGION`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Environment {
    pub account: String,
    pub region: String,
    pub partition: String,
}

impl Environment {
    /// The partition follows from the region, so no call is needed to learn it.
    pub fn new(account: impl Into<String>, region: impl Into<String>) -> Self {
        let region = region.into();
        Self { account: account.into(), partition: Partition::of(&region).name.to_owned(), region }
    }

    /// The value of `AWS::URLSuffix` here.
    pub fn url_suffix(&self) -> &'static str {
        Partition::of(&self.region).dns_suffix
    }

    /// Replaces the three placeholders that an assembly may use in names and ARNs.
    pub fn fill(&self, text: &str) -> String {
        text.replace("${AWS::AccountId}", &self.account)
            .replace("${AWS::Region}", &self.region)
            .replace("${AWS::Partition}", &self.partition)
    }
}

impl fmt::Display for Environment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "aws://{}/{}", self.account, self.region)
    }
}

/// The account field of an ARN.
pub(crate) fn account_of(arn: &str) -> Option<&str> {
    arn.split(':').nth(4).filter(|account| !account.is_empty())
}
