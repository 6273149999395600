//! What a plain template cannot say about its stack stays as it is deployed.

use std::sync::Arc;

use kumiki_assembly::Stack;
use kumiki_aws::stacks::{self, Description};
use kumiki_aws::{AwsError, Environment};
use kumiki_diff::StackState;

use crate::deployer::lock;
use crate::{Deployer, Request};

/// Makes the deployed protection the wanted one, and the deployed tags too unless any were given.
pub(crate) fn keep_unstated(
    stack: &mut Stack,
    wanted: &mut StackState,
    deployed: &Description,
    request: &Request,
) {
    stack.termination_protection = deployed.termination_protection;
    wanted.termination_protection = Some(deployed.termination_protection);
    if request.tags.is_none() && stack.tags.is_empty() {
        wanted.tags = Some(deployed.tags.clone());
    }
}

impl Deployer {
    /// The stack with the roles to work through. A template with local paths would use the
    /// bootstrap's, but CloudFormation's role is an administrator there and can never be taken off
    /// a stack. So one that was made with another role, or with none, goes on as it was.
    pub(crate) async fn with_roles_in_use(
        &self,
        stack: &Arc<Stack>,
        environment: &Environment,
    ) -> Result<Arc<Stack>, AwsError> {
        if !stack.is_plain || stack.deploy_role.is_none() || stack.execution_role_arn.is_none() {
            return Ok(stack.clone());
        }
        let key = (environment.clone(), stack.name.clone());
        let known = lock(&self.roles_in_use).get(&key).copied();
        let roles = match known {
            Some(roles) => roles,
            None => self.read_roles(stack, environment).await?,
        };
        lock(&self.roles_in_use).insert(key, roles);

        let mut stack = stack.clone();
        if roles != Roles::Bootstrap {
            Arc::make_mut(&mut stack).execution_role_arn = None;
        }
        if roles == Roles::Own {
            Arc::make_mut(&mut stack).deploy_role = None;
        }
        Ok(stack)
    }

    async fn read_roles(
        &self,
        stack: &Stack,
        environment: &Environment,
    ) -> Result<Roles, AwsError> {
        let describe = async |role| {
            stacks::describe_established(&self.aws.clients(environment, role).await?, &stack.name)
                .await
        };
        let (deployed, otherwise) = match describe(None).await {
            Err(error) if error.is_access_denied() => {
                (describe(stack.deploy_role.as_ref()).await?, Roles::DeployRoleOnly)
            }
            deployed => (deployed?, Roles::Own),
        };
        let bootstrap = stack.execution_role_arn.as_ref().map(|arn| environment.fill(arn));
        if deployed.is_none_or(|deployed| deployed.role_arn == bootstrap) {
            return Ok(Roles::Bootstrap);
        }
        tracing::debug!(
            "{}: it was not made with the bootstrap's role, and keeps its own",
            stack.id
        );
        Ok(otherwise)
    }
}

/// Through whom a plain template's stack is changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Roles {
    /// The bootstrap's deploy role, which passes CloudFormation the bootstrap's execution role.
    Bootstrap,
    /// The user's own credentials, and the role that the stack has, if any.
    Own,
    /// Likewise, for a user who may do nothing but assume the deploy role.
    DeployRoleOnly,
}
