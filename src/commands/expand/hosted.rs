//! The transforms that only CloudFormation can run, such as `AWS::Serverless`.

use std::sync::Arc;

use anyhow::{Context, Result};
use futures_util::FutureExt;
use kumiki_assembly::Stack;
use kumiki_deploy::Request;
use serde_json::Value;

use crate::deploying::{self, Display};
use crate::invocation::Invocation;

/// The processed template of `stack`, read from a change set that is deleted again.
pub async fn process(cx: &Invocation, stack: Arc<Stack>) -> Result<Value> {
    let toolkit_stack = cx.settings.toolkit_stack_name(None)?;
    let publishing = kumiki_publish::Options { toolkit_stack, ..Default::default() };
    let deployer = deploying::deployer(cx, publishing, Display::default());
    let request = Request {
        role_arn: cx.settings.role_arn.clone(),
        // The transforms that ran here before this one saw no deployed value either.
        previous_parameters: false,
        ..Request::default()
    };
    let preview = async {
        let mut plan = deployer.plan(&stack, &request).await?;
        deployer.preview(&mut plan, &request).await
    };
    let preview = deploying::guarded(cx, &deployer, preview.boxed()).await?;
    preview.processed.map(Arc::unwrap_or_clone).context("the template has no resources")
}
