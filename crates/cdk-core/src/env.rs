//! Accounts and regions.

use crate::tree::{Kind, NodeId, Tree};
use crate::{Expr, Scope, flags, pseudo};

/// The account and region that a stack deploys to.
///
/// An account or a region that is not set comes from the enclosing stage. If the stage does not set
/// it either, the stack is environment-agnostic: it deploys wherever the CLI's credentials point,
/// and cannot make [lookups](crate::lookup).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Env {
    pub(crate) account: Option<String>,
    pub(crate) region: Option<String>,
}

impl Env {
    /// This account, in this region.
    pub fn new(account: impl Into<String>, region: impl Into<String>) -> Self {
        Self::default().account(account).region(region)
    }

    /// The account and region that the CLI is using, from `CDK_DEFAULT_ACCOUNT` and
    /// `CDK_DEFAULT_REGION`.
    pub fn from_cli() -> Self {
        let read = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        Self { account: read("CDK_DEFAULT_ACCOUNT"), region: read("CDK_DEFAULT_REGION") }
    }

    /// Sets the account id.
    #[must_use]
    pub fn account(mut self, account: impl Into<String>) -> Self {
        self.account = Some(account.into());
        self
    }

    /// Sets the region.
    #[must_use]
    pub fn region(mut self, region: impl Into<String>) -> Self {
        self.region = Some(region.into());
        self
    }

    /// Fills the gaps from the environment around `scope`, and reports malformed parts.
    pub(crate) fn settle(self, scope: &Scope) -> Self {
        let is_account = |id: &String| id.len() == 12 && id.bytes().all(|c| c.is_ascii_digit());
        if let Some(account) = self.account.as_ref().filter(|id| !is_account(id)) {
            scope.error(format!("the account {account:?} must be twelve digits"));
        }
        let in_region = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '-');
        let is_region = |name: &String| name.contains('-') && name.chars().all(in_region);
        if let Some(region) = self.region.as_ref().filter(|name| !is_region(name)) {
            scope.error(format!("the region {region:?} must be a name such as eu-west-1"));
        }
        let tree = scope.read();
        let outer = tree.env(tree[scope.node].stage).clone();
        Self { account: self.account.or(outer.account), region: self.region.or(outer.region) }
    }

    /// As manifests and messages spell it.
    pub(crate) fn url(&self) -> String {
        let account = self.account.as_deref().unwrap_or("unknown-account");
        format!("aws://{account}/{}", self.region.as_deref().unwrap_or("unknown-region"))
    }

    pub(crate) fn account_or_placeholder(&self) -> &str {
        self.account.as_deref().unwrap_or("${AWS::AccountId}")
    }

    pub(crate) fn region_or_placeholder(&self) -> &str {
        self.region.as_deref().unwrap_or("${AWS::Region}")
    }
}

impl Tree {
    pub(crate) fn env(&self, node: NodeId) -> &Env {
        match &self[self[node].stack.unwrap_or(self[node].stage)].kind {
            Kind::Stack(stack) => &stack.bootstrap.env,
            Kind::Stage(stage) => &stage.env,
            _ => unreachable!("`stack` and `stage` point at nodes of those kinds"),
        }
    }

    pub(crate) fn partition(&self, node: NodeId) -> Expr<String> {
        let region = self.env(node).region.as_deref();
        let known = region.filter(|_| self.flag(node, flags::PARTITION_LITERALS));
        known.and_then(partition_of).map_or_else(pseudo::partition, Expr::from)
    }
}

fn partition_of(region: &str) -> Option<&'static str> {
    let (area, _) = region.rsplit_once('-')?.0.rsplit_once('-')?;
    Some(match area {
        "af" | "ap" | "ca" | "eu" | "il" | "me" | "mx" | "sa" | "us" => "aws",
        "cn" => "aws-cn",
        "us-gov" => "aws-us-gov",
        "us-iso" => "aws-iso",
        "us-isob" => "aws-iso-b",
        "eu-isoe" => "aws-iso-e",
        "us-isof" => "aws-iso-f",
        "eusc-de" => "aws-eusc",
        _ => return None,
    })
}

/// Where the enclosing stack deploys.
impl Scope {
    /// The account: a literal if the stack has one, else `AWS::AccountId`.
    pub fn account(&self) -> Expr<String> {
        self.read().env(self.node).account.as_ref().map_or_else(pseudo::account_id, Expr::from)
    }

    /// The region: a literal if the stack has one, else `AWS::Region`.
    pub fn region(&self) -> Expr<String> {
        self.read().env(self.node).region.as_ref().map_or_else(pseudo::region, Expr::from)
    }

    /// The stack's name: a literal, or `AWS::StackName` in a nested stack.
    pub fn stack_name(&self) -> Expr<String> {
        let tree = self.read();
        let name = tree[self.node].stack.map(|stack| &tree.stack(stack).name);
        name.filter(|name| !name.is_empty()).map_or_else(pseudo::stack_name, Expr::from)
    }

    /// The partition, such as `aws`.
    pub fn partition(&self) -> Expr<String> {
        self.read().partition(self.node)
    }

    /// The ARN of `resource` (`table/jobs`, say) of a service in this account and region.
    pub fn arn_of(&self, service: &str, resource: impl Into<Expr<String>>) -> Expr<String> {
        let (partition, region, account) = (self.partition(), self.region(), self.account());
        format!("arn:{partition}:{service}:{region}:{account}:{}", resource.into()).into()
    }
}
