//! The actions that build, call a function, wait for a person, and copy to a bucket.

use std::time::Duration;

use super::Artifact;
use super::action::{Binding, Category, Settings, actions, place_setters};
use super::reach::{Access, Actor, Store, fixed_name, is_far, is_same};
use crate::author::setters;
use crate::codebuild::variables::{Variables, variable_setters};
use crate::codebuild::{ProjectRef, json_text};
use crate::iam::Statement;
use crate::kms::KeyRef;
use crate::lambda::FunctionRef;
use crate::s3::BucketRef;
use crate::sns::{Subscription, Topic, TopicRef};
use crate::{Expr, Json, Scope, json};

/// Writes the setters of an action that takes several inputs and outputs.
macro_rules! artifact_setters {
    () => {
        /// Adds an artifact that it reads.
        pub fn input(mut self, artifact: &Artifact) -> Self {
            self.settings.inputs.push(artifact.clone());
            self
        }

        /// Adds an artifact that it produces.
        pub fn output(mut self, artifact: &Artifact) -> Self {
            self.settings.outputs.push(artifact.clone());
            self
        }
    };
}

/// Whether the role's policy is in another environment than the resource.
fn is_far_from(resource: &Scope, role: &Actor) -> bool {
    role.principal.construct().is_some_and(|role| is_far(resource, role))
}

/// Runs a CodeBuild project.
#[derive(Clone, Debug)]
#[must_use]
pub struct CodeBuildAction {
    settings: Settings,
    project: ProjectRef,
    variables: Variables,
}

impl CodeBuildAction {
    /// Runs the project in a folder that holds this artifact. It finds any further
    /// [`input`](Self::input) at `$CODEBUILD_SRC_DIR_` and that artifact's name.
    pub fn new(project: &ProjectRef, input: &Artifact) -> Self {
        let settings = Settings::new(Category::Build, "CodeBuild").on(project, &project.arn());
        Self { settings, project: project.clone(), variables: Variables::default() }.input(input)
    }

    artifact_setters!();
    variable_setters!();

    /// Has the console show it as a test, and not as a build.
    pub fn as_test(mut self) -> Self {
        self.settings.category = Category::Test;
        self
    }

    fn bind(self, action: &Binding) -> Json {
        let (project, Settings { inputs, outputs, .. }) = (&self.project, action.settings);
        if !outputs.is_empty() && !is_same(&project.account(), &action.scope.account()) {
            action.scope.error("CodeBuild cannot give outputs to a pipeline in another account");
        }
        self.variables.check(action.scope);
        let fixed = || fixed_name(project, "Name", false);
        let by_name = || project.arn_of("codebuild", format!("project/{}", fixed()));
        let arn = if is_far_from(project, action.role) { by_name() } else { project.arn() };
        action.allow(
            &["codebuild:BatchGetBuilds", "codebuild:StartBuild", "codebuild:StopBuild"],
            arn,
        );

        if let Some(role) = project.role() {
            let is_its_own = role.parent().is_some_and(|parent| parent.node() == project.node());
            let builder = if is_its_own { Actor::made(role) } else { Actor::given(role) };
            action.grant_artifacts(&builder);
            let key = action.store.bucket.encryption_key().filter(|key| !is_far(key, project));
            key.inspect(|key| project.use_key_by_default(key));
            let clones = inputs.iter().filter_map(|input| input.to_clone.borrow().clone());
            clones.for_each(|statement| role.add_to_policy(statement));
            self.variables.grant(project, &builder.principal);
        }
        let variables = self.variables.0.iter();
        let variables =
            Json::list(variables.map(
                |(name, (kind, value))| json!({ "name": name, "type": *kind, "value": value }),
            ));
        let name = if is_far(project, action.scope) { fixed().into() } else { project.name() };
        json!({
            "ProjectName": name,
            "EnvironmentVariables": (!self.variables.0.is_empty()).then(|| json_text(&variables, false)),
            "PrimarySource": (self.settings.inputs.len() > 1).then(|| inputs[0].final_name(action.scope)),
        })
    }
}

/// Invokes a Lambda function, which must report its result to CodePipeline, and is given permission
/// to do so.
#[derive(Clone, Debug)]
#[must_use]
pub struct LambdaAction {
    settings: Settings,
    function: FunctionRef,
    parameters: Option<Expr<String>>,
}

impl LambdaAction {
    /// Invokes this function.
    pub fn new(function: &FunctionRef) -> Self {
        let settings = Settings::new(Category::Invoke, "Lambda").on(function, &function.arn());
        Self { settings, function: function.clone(), parameters: None }
    }

    artifact_setters!();

    setters! {
        /// The `UserParameters` of its event. For JSON, see
        /// [`to_json_string`](crate::intrinsics::to_json_string).
        parameters: Into<Expr<String>>;
    }

    fn bind(self, action: &Binding) -> Json {
        let Self { settings, function, parameters } = self;
        let fixed = || fixed_name(&function, "FunctionName", false);
        action.allow(&["lambda:ListFunctions"], "*");
        if is_far_from(&function, action.role) {
            let arn = function.arn_of("lambda", format!("function:{}", fixed()));
            let arns = [arn.to_string(), format!("{arn}:*")];
            action.role.principal.allow(&["lambda:InvokeFunction"], arns);
        } else {
            function.grant_invoke(&action.role.principal);
        }
        for (artifacts, access) in
            [(settings.inputs, Access::Read), (settings.outputs, Access::Write)]
        {
            if !artifacts.is_empty() {
                action.store.grant(action.role, access);
            }
        }
        let results = ["codepipeline:PutJobSuccessResult", "codepipeline:PutJobFailureResult"];
        function.add_to_policy(Statement::allow(results).on("*"));

        let name = if is_far(&function, action.scope) { fixed().into() } else { function.name() };
        json!({ "FunctionName": name, "UserParameters": parameters })
    }
}

/// Waits until a person approves, for seven days unless it has a [`timeout`](Self::timeout).
#[derive(Clone, Debug)]
#[must_use]
pub struct ManualApproval {
    settings: Settings,
    comment: Option<Expr<String>>,
    review_url: Option<Expr<String>>,
    topic: Option<TopicRef>,
    emails: Vec<String>,
}

impl Default for ManualApproval {
    fn default() -> Self {
        let (comment, review_url, topic, emails) = Default::default();
        let settings = Settings::new(Category::Approval, "Manual");
        Self { settings, comment, review_url, topic, emails }
    }
}

impl ManualApproval {
    /// An approval that sends no notification.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// What the reviewer is told.
        comment: Into<Expr<String>>;
        /// A page for the reviewer to look at.
        review_url: Into<Expr<String>>;
        /// The topic that is notified when an approval is due.
        topic: Handle<TopicRef>;
    }

    /// Subscribes this address to that topic, which is created if none was given.
    pub fn email(mut self, address: impl Into<String>) -> Self {
        self.emails.push(address.into());
        self
    }

    /// How long it waits: from 5 minutes to 60 days.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.settings.timeout = Some(timeout);
        self
    }

    fn bind(self, action: &Binding) -> Json {
        let new_topic = || action.scope.part("TopicResource", Topic::new());
        let topic = self.topic.or_else(|| (!self.emails.is_empty()).then(new_topic));
        if let Some(topic) = &topic {
            topic.grant_publish(&action.role.principal);
            self.emails.into_iter().for_each(|to| _ = topic.subscribe(Subscription::email(to)));
        }
        json!({
            "NotificationArn": topic.as_ref().map(TopicRef::arn),
            "CustomData": self.comment,
            "ExternalEntityLink": self.review_url,
        })
    }
}

/// Copies an artifact to a bucket.
#[derive(Clone, Debug)]
#[must_use]
pub struct S3Deploy {
    settings: Settings,
    bucket: BucketRef,
    extract: Option<bool>,
    key: Option<Expr<String>>,
    cache_control: Option<Expr<String>>,
    encryption_key: Option<KeyRef>,
}

impl S3Deploy {
    /// Copies the files of this artifact to the top of the bucket.
    pub fn new(bucket: &BucketRef, input: &Artifact) -> Self {
        let settings = Settings::new(Category::Deploy, "S3").on(bucket, &bucket.arn());
        let settings = Settings { inputs: vec![input.clone()], ..settings };
        let (extract, key, cache_control, encryption_key) = Default::default();
        Self { settings, bucket: bucket.clone(), extract, key, cache_control, encryption_key }
    }

    setters! {
        /// Whether it copies each file, as it does by default, and not one zip file.
        extract: bool;
        /// The key of that zip file, or the folder for the files.
        key: Into<Expr<String>>;
        /// The `Cache-Control` header of the objects, such as `public, max-age=3600`.
        cache_control: Into<Expr<String>>;
        /// The KMS key that encrypts the objects.
        encryption_key: Handle<KeyRef>;
    }

    fn bind(self, action: &Binding) -> Json {
        let extracts = self.extract != Some(false);
        if !extracts && self.key.is_none() {
            action.scope.error("`extract(false)` needs a `key` for the zip file");
        }
        let target = Store::given(&self.bucket);
        target.grant(action.role, Access::Write);
        action.store.grant(action.role, Access::Read);
        self.encryption_key.iter().for_each(|key| key.grant_encrypt(&action.role.principal));
        json!({
            "BucketName": target.name_for(action.scope),
            "Extract": extracts.to_string(),
            "ObjectKey": self.key,
            "CacheControl": self.cache_control,
            "KMSEncryptionKeyARN": self.encryption_key.as_ref().map(KeyRef::arn),
        })
    }
}

/// Any other of [AWS's actions](https://docs.aws.amazon.com/codepipeline/latest/userguide/action-reference.html).
/// Its role may use its artifacts, and whatever else it is [allowed](Self::allow).
///
/// ```
/// use kumiki_cdk::codepipeline::{Category, CustomAction};
/// use kumiki_cdk::{iam::Statement, json};
///
/// let machine = "arn:aws:states:eu-west-1:111122223333:stateMachine:migrate";
/// let migrate = CustomAction::new(Category::Invoke, "StepFunctions", json!({ "StateMachineArn": machine }))
///     .allow(Statement::allow(["states:StartExecution", "states:Describe*"]).on("*"));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct CustomAction {
    settings: Settings,
    configuration: Json,
    statements: Vec<Statement>,
}

impl CustomAction {
    /// The action of this provider, with this object as its configuration.
    pub fn new(category: Category, provider: &str, configuration: Json) -> Self {
        let settings = Settings { limits: [usize::MAX; 2], ..Settings::new(category, provider) };
        Self { settings, configuration, statements: Vec::new() }
    }

    artifact_setters!();
    place_setters!();

    /// Adds a statement to the policy of its role.
    pub fn allow(mut self, statement: Statement) -> Self {
        self.statements.push(statement);
        self
    }

    fn bind(self, action: &Binding) -> Json {
        self.statements.into_iter().for_each(|it| _ = action.role.principal.add_to_policy(it));
        action.grant_artifacts(action.role);
        self.configuration
    }
}

actions!(CodeBuildAction LambdaAction ManualApproval S3Deploy CustomAction);
