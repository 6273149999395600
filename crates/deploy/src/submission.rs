//! What `CreateChangeSet`, `CreateStack` and `UpdateStack` have in common.

use aws_sdk_cloudformation::types::{
    Capability, DeploymentConfig, DeploymentConfigMode, Parameter, RollbackConfiguration,
    RollbackTrigger, Tag,
};
use sha2::{Digest, Sha256};

use crate::{Deployer, Error, Plan, Request, Target};

/// The most that CloudFormation takes as a `TemplateBody`.
pub(crate) const MAX_BODY_BYTES: usize = 51_200;

pub(crate) struct Submission {
    pub body: Option<String>,
    pub url: Option<String>,
    pub parameters: Vec<Parameter>,
    pub capabilities: Vec<Capability>,
    pub role_arn: Option<String>,
    pub tags: Vec<Tag>,
    pub notification_arns: Option<Vec<String>>,
    pub rollback_triggers: Option<RollbackConfiguration>,
    pub config: Option<DeploymentConfig>,
}

/// Copies a [`Submission`] into one of the three requests, which share no trait.
macro_rules! submit {
    ($call:expr, $submission:expr) => {
        $call
            .set_template_body($submission.body.clone())
            .set_template_url($submission.url.clone())
            .set_parameters(Some($submission.parameters.clone()))
            .set_capabilities(Some($submission.capabilities.clone()))
            .set_role_arn($submission.role_arn.clone())
            // An empty list removes the deployed tags; leaving it out would keep them.
            .set_tags(Some($submission.tags.clone()))
            .set_notification_arns($submission.notification_arns.clone())
            .set_rollback_configuration($submission.rollback_triggers.clone())
            .set_deployment_config($submission.config.clone())
    };
}
pub(crate) use submit;

pub(crate) fn express_config(express: bool) -> Option<DeploymentConfig> {
    express.then(|| DeploymentConfig::builder().mode(DeploymentConfigMode::Express).build())
}

impl Deployer {
    pub(crate) async fn submission(
        &self,
        target: &Target,
        plan: &Plan,
        request: &Request,
    ) -> Result<Submission, Error> {
        plan.check_parameters()?;
        let key = |name: &String| Parameter::builder().parameter_key(name);
        let given = plan.wanted.parameters.iter().map(|(name, it)| key(name).parameter_value(it));
        let kept = plan.kept_parameters().map(|(name, _)| key(name).use_previous_value(true));
        let tags = plan.wanted.tags.iter().flatten();
        let mut config = express_config(request.express);
        if let Some(config) = config.as_mut().filter(|_| request.rolls_back()) {
            config.disable_rollback = Some(false);
        }
        let (body, url) = self.template_source(target, plan).await?;
        Ok(Submission {
            body,
            url,
            parameters: given.chain(kept).map(|parameter| parameter.build()).collect(),
            capabilities: vec![
                Capability::CapabilityIam,
                Capability::CapabilityNamedIam,
                Capability::CapabilityAutoExpand,
            ],
            role_arn: target.execution_role(request.role_arn.as_deref()),
            tags: tags.map(|(key, value)| Tag::builder().key(key).value(value).build()).collect(),
            notification_arns: plan.wanted.notification_arns.clone(),
            rollback_triggers: plan.wanted.rollback_triggers.as_ref().map(rollback_configuration),
            config,
        })
    }

    /// The template's text or its URL. The text is JSON, which no reader can take two ways.
    async fn template_source(
        &self,
        target: &Target,
        plan: &Plan,
    ) -> Result<(Option<String>, Option<String>), Error> {
        if let Some(url) = self.publisher.template_url(&target.stack)? {
            let url = target.environment.fill(&url);
            let object = url.strip_prefix("s3://").and_then(|object| object.split_once('/'));
            let https = object.map(|(bucket, key)| target.clients.s3_url(bucket, key));
            return Ok((None, https.or(Some(url))));
        }
        let body = plan.wanted.template.to_string();
        if body.len() <= MAX_BODY_BYTES {
            return Ok((Some(body), None));
        }
        Ok((None, Some(self.upload_template(target, body).await?)))
    }

    /// Puts a large template where the stack's other files go, else in the bootstrap bucket.
    pub(crate) async fn upload_template(
        &self,
        target: &Target,
        body: String,
    ) -> Result<String, Error> {
        let Target { stack, environment, .. } = target;
        let files = stack.asset_manifests()?.iter().flat_map(|manifest| manifest.files.values());
        let destination = files.flat_map(|file| file.destinations.values()).find(|destination| {
            destination.region.as_ref().is_none_or(|it| environment.fill(it) == environment.region)
        });
        let (clients, bucket) = match destination {
            Some(destination) => (
                self.aws.clients(environment, destination.role.as_ref()).await?,
                environment.fill(&destination.bucket_name),
            ),
            None => {
                let toolkit = self.publisher.bootstrap_stack(&target.clients, environment).await?;
                let bucket = toolkit.and_then(|toolkit| toolkit.bucket);
                (target.clients.clone(), bucket.ok_or(Error::NoBucket(environment.to_string()))?)
            }
        };
        let key = format!("cdk/{}/{}.json", stack.artifact_id, hex::encode(Sha256::digest(&body)));
        self.publisher.put(&clients, &bucket, &key, body.into_bytes()).await?;
        Ok(clients.s3_url(&bucket, &key))
    }
}

fn rollback_configuration(triggers: &kumiki_diff::RollbackTriggers) -> RollbackConfiguration {
    // An ARN does not tell a composite alarm from a plain one; like the official CLI we say plain.
    let alarm = |arn| RollbackTrigger::builder().arn(arn).r#type("AWS::CloudWatch::Alarm").build();
    RollbackConfiguration::builder()
        .set_rollback_triggers(Some(triggers.alarm_arns.iter().map(alarm).collect()))
        .set_monitoring_time_in_minutes(triggers.monitoring_minutes.map(u32::cast_signed))
        .build()
}
