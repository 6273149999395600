//! Reading the deployed stack that `migrate` starts from.

use anyhow::{Context, Result, ensure};
use kumiki_aws::Environment;
use kumiki_aws::stacks::{self, Description, Stage};
use serde_json::Value;

use crate::Toolkit;

impl Toolkit {
    /// A stack whose resources are as its template says, read with the user's own credentials.
    pub async fn settled_stack(
        &self,
        name: &str,
        account: Option<&str>,
    ) -> Result<(Environment, Description, Value)> {
        let environment = self.aws.environment(account, None).await?;
        let clients = self.aws.clients(&environment, None).await?;
        let stack = stacks::describe_established(&clients, name).await?.with_context(|| {
            let Environment { account, region, .. } = &environment;
            format!("the stack {name} is not deployed in account {account}, region {region}")
        })?;
        ensure!(
            !stack.status.is_busy() && !stack.status.is_failed(),
            "{name} is {}, so its resources may differ from its template; \
             finish or roll back that operation first",
            stack.status.as_str()
        );
        ensure!(stack.root_id.is_none(), "{name} is a nested stack, which only its parent deploys");
        let template = stacks::template(&clients, &stack.id, None, Stage::Original).await?;
        Ok((environment, stack, template))
    }
}
