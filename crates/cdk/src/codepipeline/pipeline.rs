//! The description of a pipeline.

use std::cell::RefCell;
use std::rc::Rc;

use indexmap::IndexMap;

use super::handle::{Own, PipelineRef};
use super::reach::{Access, Actor, Store};
use super::support::{Keys, artifact_bucket};
use crate::author::{Validate, arn_field, setters};
use crate::iam::{Principal, Role, RoleRef};
use crate::kms::Alias;
use crate::properties::named_values;
use crate::s3::BucketRef;
use crate::{Construct, Existing, Expr, Json, RemovalPolicy, Scope, cfn};

const NO_KEYS_BY_DEFAULT: &str = "@aws-cdk/aws-codepipeline:crossAccountKeysDefaultValueToFalse";
const ALIAS_BY_STACK_NAME: &str =
    "@aws-cdk/aws-codepipeline:crossAccountKeyAliasStackSafeResourceName";
const V2_BY_DEFAULT: &str = "@aws-cdk/aws-codepipeline:defaultPipelineTypeToV2";

named_values! {
    /// The pipeline type, which decides its features and its price.
    pub enum PipelineType {
        /// Paid for by the month.
        V1 = "V1",
        /// Paid for by the minute. It has variables, Git filters and more modes of execution.
        V2 = "V2",
    }
}

named_values! {
    /// What happens when an execution starts before the last has ended.
    pub enum ExecutionMode {
        /// The newer execution takes the place of one that waits to enter a stage. This is the
        /// default.
        Superseded = "SUPERSEDED",
        /// Executions wait their turn.
        Queued = "QUEUED",
        /// Executions run in parallel.
        Parallel = "PARALLEL",
    }
}

/// A pipeline, with its role and a bucket for its artifacts. It needs two stages or more.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Pipeline {
    pub(crate) name: Option<Expr<String>>,
    pipeline_type: Option<PipelineType>,
    execution_mode: Option<ExecutionMode>,
    restart_on_update: Option<bool>,
    role: Option<RoleRef>,
    artifact_bucket: Option<BucketRef>,
    cross_account_keys: Option<bool>,
    key_rotation: Option<bool>,
    share_support_stacks: Option<bool>,
    pub(crate) actions_use_pipeline_role: Option<bool>,
    replicas: IndexMap<String, Store>,
}

impl Pipeline {
    /// A pipeline with no stages yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The pipeline with this ARN, for rules to start or to watch. It cannot be given stages.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<PipelineRef> {
        let arn = arn.into();
        Existing::new(move |scope| {
            let name = arn_field(scope, &arn, 5);
            PipelineRef { scope: scope.clone(), name, arn: arn.clone(), own: None }
        })
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// Its type. The default is `V2` if the feature flag
        /// `@aws-cdk/aws-codepipeline:defaultPipelineTypeToV2` is set, and otherwise `V1`.
        pipeline_type: PipelineType;
        /// What happens when executions overlap.
        execution_mode: ExecutionMode;
        /// Whether it runs whenever it is itself updated.
        restart_on_update: bool;
        /// Its service role, in place of a new one.
        role: Handle<RoleRef>;
        /// The bucket for its artifacts, in place of a new one, which is retained.
        artifact_bucket: Handle<BucketRef>;
        /// Whether its new buckets get KMS keys of their own, which actions in other accounts
        /// need. They do by default, unless the feature flag
        /// `@aws-cdk/aws-codepipeline:crossAccountKeysDefaultValueToFalse` is set.
        cross_account_keys: bool;
        /// Whether those keys are rotated.
        key_rotation: bool;
        /// Whether it shares the support stacks of other regions with the account's other pipelines
        /// in this app; true by default.
        share_support_stacks: bool;
        /// Whether actions run as the pipeline's role, and not each as a role of its own.
        actions_use_pipeline_role: bool;
    }

    /// Keeps the artifacts of actions in this region in this bucket, in place of a support stack's.
    pub fn replication_bucket(mut self, region: impl Into<String>, bucket: &BucketRef) -> Self {
        self.replicas.insert(region.into(), Store::given(bucket));
        self
    }

    /// Fills in the defaults in which a pipeline that updates itself differs.
    pub(crate) fn for_deployments(self, scope: &Scope) -> Self {
        if self.restart_on_update == Some(false) {
            scope.error("a pipeline that updates itself must restart on update");
        }
        Self {
            pipeline_type: Some(self.final_type(scope).unwrap_or(PipelineType::V1)),
            cross_account_keys: self.cross_account_keys.or(Some(false)),
            ..self.restart_on_update(true)
        }
    }

    fn final_type(&self, scope: &Scope) -> Option<PipelineType> {
        self.pipeline_type.or(scope.flag(V2_BY_DEFAULT).then_some(PipelineType::V2))
    }

    fn store(&self, scope: &Scope, keys: Keys) -> Store {
        if self.artifact_bucket.is_some() && !self.replicas.is_empty() {
            scope.error("give its bucket as the `replication_bucket` of its own region");
        }
        let at_home = || self.replicas.get(scope.region().as_literal()?).cloned();
        self.artifact_bucket.as_ref().map(Store::given).or_else(at_home).unwrap_or_else(|| {
            let key = keys.add(scope, "ArtifactsBucketEncryptionKey");
            if let Some(key) = &key {
                let alias =
                    Alias::new(alias_name(scope), key).removal_policy(RemovalPolicy::Destroy);
                scope.part("ArtifactsBucketEncryptionKeyAlias", alias);
            }
            Store::made(&scope.part("ArtifactsBucket", artifact_bucket(key.as_ref())))
        })
    }
}

fn alias_name(pipeline: &Scope) -> String {
    const PREFIX: &str = "alias/codepipeline-";
    let (room, id) = (256 - PREFIX.len(), pipeline.unique_id());
    let end = if pipeline.flag(ALIAS_BY_STACK_NAME) {
        pipeline.node().resource_name_with("-", "/_-", room)
    } else {
        id[id.len().saturating_sub(room)..].to_owned()
    };
    format!("{PREFIX}{}", end.to_lowercase())
}

impl Construct for Pipeline {
    type Ref = PipelineRef;

    fn build(self, scope: &Scope) -> PipelineRef {
        scope.check_name(self.name.as_ref(), 1..=100, ".@_-");
        let are_own = self.cross_account_keys.unwrap_or_else(|| !scope.flag(NO_KEYS_BY_DEFAULT));
        if self.key_rotation == Some(true) && !are_own {
            scope.error("`key_rotation` needs `cross_account_keys(true)`");
        }
        let keys = Keys { are_own, rotation: self.key_rotation };
        let store = self.store(scope, keys);
        let new_role = || Role::new(Principal::service("codepipeline.amazonaws.com"));
        let role = self.role.clone().unwrap_or_else(|| scope.part("Role", new_role()));
        let actor = if self.role.is_some() { Actor::given(&role) } else { Actor::made(&role) };

        let pipeline_type = self.final_type(scope);
        let stages: Expr<Vec<_>> = Json::default().cast();
        let resource = cfn::codepipeline::Pipeline::new(role.arn(), stages)
            .execution_mode(self.execution_mode)
            .name(self.name)
            .pipeline_type(pipeline_type)
            .restart_execution_on_update(self.restart_on_update);
        let resource = scope.part("Resource", resource);
        resource.depends_on(&role);
        store.grant(&actor, Access::ReadWrite);

        let own = Rc::new(Own {
            role,
            actor,
            store,
            keys,
            is_v2: pipeline_type == Some(PipelineType::V2),
            shares_support_stacks: self.share_support_stacks != Some(false),
            actions_use_own_role: self.actions_use_pipeline_role == Some(true),
            replicas: RefCell::new(self.replicas),
            account_stacks: RefCell::default(),
            stages: RefCell::default(),
        });
        if self.execution_mode.is_some_and(|mode| mode != ExecutionMode::Superseded) {
            own.require_v2(scope, "this mode of execution");
        }
        own.write_stores(scope, false);
        let (written, checked) = (own.clone(), own.clone());
        resource.set_property("Stages", scope.computed::<Json, _>(move || written.declarations()));
        scope.validate(move |scope| super::check::run(scope, &checked.stages.borrow()));
        let name = resource.reference();
        let arn = scope.arn_of("codepipeline", &name);
        PipelineRef { scope: scope.clone(), name, arn, own: Some(own) }
    }
}
