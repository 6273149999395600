//! The library's `BucketDeployment`: a custom resource whose function copies files into a bucket.

use kumiki_aws::Clients;
use serde_json::{Value, json};

use super::{Change, FUNCTION};
use crate::Users;
use crate::items;
use crate::resolve::{Obstacle, Resolver};
use crate::{Error, api};

pub(super) const DEPLOYMENT: &str = "Custom::CDKBucketDeployment";

/// For the fields of the event that only CloudFormation could fill.
const PLACEHOLDER: &str = "required-to-be-present-by-cfn";

/// How the function starts the log line for a failure.
const FAILURE_MARK: &str = "| cfn_error: ";

pub(crate) struct Invocation {
    function: String,
    event: Value,
}

pub(super) async fn prepare(
    change: &Change<'_>,
    resolver: &mut Resolver<'_>,
) -> Result<Invocation, Obstacle> {
    let function = resolver.text(&change.properties["ServiceToken"]).await?;
    let properties = api::as_text(resolver.value(&change.properties).await?);
    let event = json!({
        "RequestType": "Update",
        "ResponseURL": PLACEHOLDER,
        "PhysicalResourceId": PLACEHOLDER,
        "StackId": PLACEHOLDER,
        "RequestId": PLACEHOLDER,
        "LogicalResourceId": PLACEHOLDER,
        "ResourceProperties": properties,
        // Without these the function may copy nothing; with the real ones it may empty the
        // previous destination, which a swap could not undo.
        "OldResourceProperties": properties,
    });
    Ok(Invocation { function, event })
}

impl Invocation {
    /// The function reports to a URL that does not exist here, so its log is the only verdict.
    pub async fn apply(&self, clients: &Clients) -> Result<(), Error> {
        let (result, log) = clients.invoke_with_log(&self.function, &self.event).await;
        match log.split_once(FAILURE_MARK) {
            Some((_, rest)) => Err(Error::Failed(rest.lines().next().unwrap_or(rest).to_owned())),
            None => Ok(result.map(drop)?),
        }
    }
}

/// Whether an `AWS::IAM::Policy` is only for the function of bucket deployments. The library
/// rewrites that policy along with them.
pub fn serves_only_deployments(id: &str, policy: &Value, users: &Users<'_>) -> bool {
    let is_copier = |(function, definition): &(&str, &Value)| {
        let callers = users.of(function);
        definition["Type"] == FUNCTION
            && !callers.is_empty()
            && callers.iter().all(|(_, caller)| caller["Type"] == DEPLOYMENT)
    };
    let is_copiers_role = |role: &Value| {
        let mut holders = users.of(role["Ref"].as_str().unwrap_or_default());
        holders.retain(|(holder, _)| *holder != id);
        !holders.is_empty() && holders.iter().all(is_copier)
    };
    let roles = items(&policy["Properties"]["Roles"]);
    policy["Type"] == "AWS::IAM::Policy" && !roles.is_empty() && roles.iter().all(is_copiers_role)
}
