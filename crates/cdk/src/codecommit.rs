//! CodeCommit repositories. It needs the Cargo feature `codecommit`.
//!
//! ```
//! use kumiki_cdk::iam::User;
//! use kumiki_cdk::{assertions::Template, codecommit::Repository, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let shop = stack.add("Shop", Repository::new("shop").description("The web shop"));
//! shop.grant_pull_push(&stack.add("Developer", User::new()));
//! stack.output("Clone", shop.https_url());
//!
//! Template::of(&stack).has_count("AWS::CodeCommit::Repository", 1);
//! ```

use std::cell::RefCell;
use std::rc::Rc;

use crate::author::{Validate, arn_field, handles, setters};
use crate::cfn::codecommit::repository::{Code, RepositoryTrigger, S3};
#[cfg(feature = "events")]
use crate::events::{Pattern, Rule, RuleRef};
use crate::iam::Principal;
use crate::kms::KeyRef;
use crate::properties::{named_values, unless_empty};
use crate::{Asset, Construct, Existing, Expr, Json, RemovalPolicy, Scope, cfn, pseudo};

const MAX_TRIGGERS: usize = 10;

/// A Git repository in CodeCommit.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Repository {
    name: Expr<String>,
    description: Option<Expr<String>>,
    encryption_key: Option<KeyRef>,
    code: Option<Asset>,
    branch: Option<Expr<String>>,
    removal_policy: Option<RemovalPolicy>,
}

impl Repository {
    /// An empty repository of this name.
    pub fn new(name: impl Into<Expr<String>>) -> Self {
        let (description, encryption_key, code, branch, removal_policy) = Default::default();
        Self { name: name.into(), description, encryption_key, code, branch, removal_policy }
    }

    /// The repository of this name in the stack's account and region.
    pub fn existing(name: impl Into<Expr<String>>) -> Existing<RepositoryRef> {
        let name = name.into();
        Existing::new(move |scope| {
            scope.check_name(Some(&name), 1..=100, "._-");
            let arn = scope.arn_of("codecommit", &name);
            RepositoryRef::existing(scope, name.clone(), arn, scope.region())
        })
    }

    /// The repository with this ARN, in any account or region.
    pub fn existing_arn(arn: impl Into<Expr<String>>) -> Existing<RepositoryRef> {
        let arn = arn.into();
        Existing::new(move |scope| {
            let (name, region) = (arn_field(scope, &arn, 5), arn_field(scope, &arn, 3));
            RepositoryRef::existing(scope, name, arn.clone(), region)
        })
    }

    setters! {
        /// Its description.
        description: Into<Expr<String>>;
        /// The key that encrypts it, in place of the account's `aws/codecommit`.
        encryption_key: Handle<KeyRef>;
        /// Its first commit: a folder or a zip file. Later changes to it are not committed.
        code: Asset;
        /// The branch of that commit; `main` by default.
        branch: Into<Expr<String>>;
        /// The removal policy: what happens to it when it is removed from the stack. It is deleted
        /// by default, with its history.
        removal_policy: RemovalPolicy;
    }
}

impl Construct for Repository {
    type Ref = RepositoryRef;

    fn build(self, scope: &Scope) -> RepositoryRef {
        scope.check_name(Some(&self.name), 1..=100, "._-");
        if self.branch.is_some() && self.code.is_none() {
            scope.error("`branch` needs `code`");
        }
        let code = self.code.map(|asset| {
            let asset = scope.part("PathResolvedCodeAsset", asset);
            if !asset.is_archive() {
                scope.error("its code must be a folder or a zip file");
            }
            Code::new(S3::new(asset.bucket_name(), asset.object_key())).branch_name(self.branch)
        });
        let repository = cfn::codecommit::Repository::new(self.name)
            .code(code)
            .kms_key_id(self.encryption_key.as_ref().map(KeyRef::arn))
            .repository_description(self.description);
        let resource = scope.part("Resource", repository);
        self.removal_policy.inspect(|policy| resource.set_removal_policy(*policy));
        RepositoryRef {
            scope: scope.clone(),
            name: resource.attr_name(),
            arn: resource.attr_arn(),
            region: scope.region(),
            urls: [resource.attr_clone_url_http(), resource.attr_clone_url_ssh()],
            triggers: Some(Rc::default()),
        }
    }
}

named_values! {
    /// What can happen to a branch or a tag.
    pub enum ReferenceEvent {
        /// It is created.
        Created = "createReference",
        /// A commit is pushed to it.
        Updated = "updateReference",
        /// It is deleted.
        Deleted = "deleteReference",
    }
}

/// A message to an SNS topic or a function when branches or tags change.
#[derive(Clone, Debug)]
#[must_use]
pub struct Trigger {
    destination: Expr<String>,
    name: Option<Expr<String>>,
    custom_data: Option<Expr<String>>,
    branches: Option<Expr<Vec<String>>>,
    events: Vec<ReferenceEvent>,
}

impl Trigger {
    /// Sends every event to the topic or function with this ARN. A function must also give
    /// `codecommit.amazonaws.com` permission to invoke it.
    pub fn new(destination: impl Into<Expr<String>>) -> Self {
        let (name, custom_data, branches, events) = Default::default();
        Self { destination: destination.into(), name, custom_data, branches, events }
    }

    setters! {
        /// Its name. By default it is made of the repository's path and the destination.
        name: Into<Expr<String>>;
        /// Text that goes with each message.
        custom_data: Into<Expr<String>>;
        /// Limits it to these branches.
        branches: Into<Expr<Vec<String>>>;
    }

    /// Limits it to this event, and any others that are added.
    pub fn event(mut self, event: ReferenceEvent) -> Self {
        self.events.push(event);
        self
    }
}

/// A handle to a repository.
#[derive(Clone, Debug)]
pub struct RepositoryRef {
    scope: Scope,
    name: Expr<String>,
    arn: Expr<String>,
    region: Expr<String>,
    /// By HTTPS and by SSH.
    urls: [Expr<String>; 2],
    /// `None` outside the app.
    triggers: Option<Rc<RefCell<Vec<Json>>>>,
}

handles!(RepositoryRef);

impl RepositoryRef {
    fn existing(
        scope: &Scope,
        name: Expr<String>,
        arn: Expr<String>,
        region: Expr<String>,
    ) -> Self {
        let place = format!("git-codecommit.{region}.{}/v1/repos/{name}", pseudo::url_suffix());
        let urls = ["https", "ssh"].map(|protocol| format!("{protocol}://{place}").into());
        Self { scope: scope.clone(), name, arn, region, urls, triggers: None }
    }

    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// The URL to clone it by HTTPS.
    pub fn https_url(&self) -> Expr<String> {
        self.urls[0].clone()
    }

    /// The URL to clone it by SSH.
    pub fn ssh_url(&self) -> Expr<String> {
        self.urls[1].clone()
    }

    /// The URL to clone it with `git-remote-codecommit`.
    pub fn grc_url(&self) -> Expr<String> {
        format!("codecommit::{}://{}", self.region, self.name).into()
    }

    /// Allows these actions on it.
    pub fn grant(&self, grantee: impl Into<Principal>, actions: &[&str]) {
        if !grantee.into().allow(actions, [self.arn()]) {
            self.error("a repository has no policy, so grant to a role, a user or a group");
        }
    }

    /// Allows cloning and fetching.
    pub fn grant_pull(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, &["codecommit:GitPull"]);
    }

    /// Allows cloning, fetching and pushing.
    pub fn grant_pull_push(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, &["codecommit:GitPull", "codecommit:GitPush"]);
    }

    /// Allows cloning, and reading its files, commits and pull requests through the API.
    pub fn grant_read(&self, grantee: impl Into<Principal>) {
        const READ: &[&str] = &[
            "codecommit:GitPull",
            "codecommit:EvaluatePullRequestApprovalRules",
            "codecommit:Get*",
            "codecommit:Describe*",
        ];
        self.grant(grantee, READ);
    }

    /// Adds a trigger. A repository can have ten.
    pub fn add_trigger(&self, trigger: Trigger) {
        let Some(all) = &self.triggers else {
            return self.error("this exists outside the app, so it cannot be given a trigger");
        };
        let by_default = || format!("{}/{}", self.path(), trigger.destination).into();
        let name = trigger.name.unwrap_or_else(by_default);
        if all.borrow().iter().any(|other| other["Name"] == Json::from(&name)) {
            self.error("two of its triggers have the same name; call `name` on one");
        }
        if all.borrow().len() == MAX_TRIGGERS {
            self.error(format!("a repository can have at most {MAX_TRIGGERS} triggers"));
        }
        let events = unless_empty(trigger.events).map_or_else(|| Expr::from(["all"]), Expr::from);
        let entry = RepositoryTrigger::new(trigger.destination, events, name)
            .branches(trigger.branches)
            .custom_data(trigger.custom_data);
        all.borrow_mut().push(entry.into());
        self.resource().set_property("Triggers", all.borrow().clone());
    }
}

/// Events.
#[cfg(feature = "events")]
impl RepositoryRef {
    /// Adds an EventBridge rule for every event of this repository.
    #[track_caller]
    pub fn on_event(&self, id: &str, rule: Rule) -> RuleRef {
        let rule = self.add(id, rule);
        rule.add_pattern(self.events());
        rule
    }

    /// Adds an EventBridge rule for pushes to these branches, or to any branch or tag if none is
    /// given.
    #[track_caller]
    pub fn on_commit(&self, id: &str, branches: &[&str], rule: Rule) -> RuleRef {
        let rule = self.add(id, rule);
        self.match_commits(&rule, branches.iter().map(Expr::from).collect());
        rule
    }

    /// Adds an EventBridge rule for pull requests that are opened, updated or closed.
    #[track_caller]
    pub fn on_pull_request_state_change(&self, id: &str, rule: Rule) -> RuleRef {
        let rule = self.on_event(id, rule);
        rule.add_pattern(Pattern::new().detail_type(["CodeCommit Pull Request State Change"]));
        rule
    }

    pub(crate) fn match_commits(&self, rule: &RuleRef, branches: Vec<Expr<String>>) {
        let pushes = self.events().detail_type(["CodeCommit Repository State Change"]);
        rule.add_pattern(pushes.detail("event", ["referenceCreated", "referenceUpdated"]));
        if !branches.is_empty() {
            rule.add_pattern(Pattern::new().detail("referenceName", branches));
        }
    }

    fn events(&self) -> Pattern {
        Pattern::new().source(["aws.codecommit"]).resources([self.arn()])
    }
}
