//! The bucket, the repository and the roles that a stack deploys through.

use crate::author::{Validate, setters};
use crate::{Env, Expr, Json, Scope, flags};

const DEFAULT_QUALIFIER: &str = "hnb659fds";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Style {
    #[default]
    Standard,
    CliCredentials,
    Bootstrapless,
}

/// How a stack is deployed: where its assets go, and which roles the CLI assumes. The default is
/// the resources of `kumiki bootstrap`.
///
/// A name may hold `${Qualifier}`, `${AWS::AccountId}`, `${AWS::Region}` and, in an ARN,
/// `${AWS::Partition}`.
///
/// ```
/// use kumiki_cdk::{assertions::Template, prelude::*, Synthesizer};
///
/// let own_bucket = Synthesizer::cli_credentials().bucket("acme-assets-${AWS::Region}");
/// let stack = App::new().add("Main", Stack::new().synthesizer(own_bucket));
///
/// assert!(Template::of(&stack).json().get("Parameters").is_none());
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Synthesizer {
    style: Style,
    bucket: Option<String>,
    bucket_prefix: Option<String>,
    repository: Option<String>,
    image_tag_prefix: Option<String>,
    deploy_role: Option<String>,
    execution_role: Option<String>,
    file_publishing_role: Option<String>,
    image_publishing_role: Option<String>,
    lookup_role: Option<String>,
    version_parameter: Option<String>,
    version_rule: Option<bool>,
}

impl Synthesizer {
    /// Deploys through the bootstrap stack's roles: `DefaultStackSynthesizer` of aws-cdk-lib.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses the CLI's own credentials instead of any role that is not set here, and requires no
    /// particular version of the bootstrap stack: `CliCredentialsStackSynthesizer` of aws-cdk-lib.
    pub fn cli_credentials() -> Self {
        Self { style: Style::CliCredentials, ..Self::default() }
    }

    /// Uploads nothing, so the stack can have no assets and no nested stacks:
    /// `BootstraplessSynthesizer` of aws-cdk-lib. It still deploys through the roles.
    pub fn bootstrapless() -> Self {
        Self { style: Style::Bootstrapless, ..Self::default() }
    }

    setters! {
        /// The name of the bucket for templates and files.
        bucket: Into<String>;
        /// The prefix of the object keys in that bucket.
        bucket_prefix: Into<String>;
        /// The name of the ECR repository for images.
        repository: Into<String>;
        /// The prefix of the image tags in that repository.
        image_tag_prefix: Into<String>;
        /// The ARN of the role that the CLI assumes to deploy.
        deploy_role: Into<String>;
        /// The ARN of the CloudFormation execution role.
        execution_role: Into<String>;
        /// The ARN of the role that uploads files.
        file_publishing_role: Into<String>;
        /// The ARN of the role that pushes images.
        image_publishing_role: Into<String>;
        /// The ARN of the role that makes lookups and reads deployed templates.
        lookup_role: Into<String>;
        /// The name of the SSM parameter that holds the bootstrap stack's version.
        version_parameter: Into<String>;
        /// Whether the template has a rule that checks the bootstrap version. It is on by default
        /// only with [`new`](Self::new).
        version_rule: bool;
    }
}

impl Scope {
    /// Sets the default synthesizer of the stacks in this scope. A stack's own
    /// [synthesizer](crate::Stack::synthesizer) takes precedence. Call this before you add any
    /// child.
    pub fn set_synthesizer(&self, synthesizer: Synthesizer) {
        let is_too_late = !self.children().is_empty() || self.node().stack().is_some();
        if is_too_late {
            return self.error("set the synthesizer above the stacks, and before adding any");
        }
        self.edit()[self.node].synthesizer = Some(synthesizer.into());
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Role {
    Deploy,
    Execution,
    FilePublishing,
    ImagePublishing,
    Lookup,
}

/// A stack's synthesizer in its environment. Names hold `${AWS::...}` for what is unknown.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bootstrap {
    pub env: Env,
    qualifier: String,
    names: std::rc::Rc<Synthesizer>,
}

impl Bootstrap {
    /// Fills the gaps from around the stack, and reports what is malformed.
    pub fn settle(
        stack: &Scope,
        env: Env,
        qualifier: Option<String>,
        synthesizer: Option<Synthesizer>,
    ) -> Self {
        let from_context = || Some(stack.context(flags::QUALIFIER)?.as_str()?.to_owned());
        let qualifier = qualifier.or_else(from_context).unwrap_or_else(|| DEFAULT_QUALIFIER.into());
        let in_qualifier = |c: char| c.is_ascii_alphanumeric() || "_-".contains(c);
        if !(1..=10).contains(&qualifier.len()) || !qualifier.chars().all(in_qualifier) {
            stack.error(format!("the qualifier {qualifier:?} must be 1 to 10 letters or digits"));
        }
        let names = synthesizer.map(Into::into).or_else(|| {
            let tree = stack.read();
            tree.ancestors(stack.node).find_map(|above| tree[above].synthesizer.clone())
        });
        if names.is_none() && stack.read().is_turned_off(stack.node, flags::NEW_STYLE_SYNTHESIS) {
            stack.error(format!(
                "{} is off, which asks for the synthesizer of CDK v1; \
                 remove the key, or use `Synthesizer::cli_credentials`",
                flags::NEW_STYLE_SYNTHESIS
            ));
        }
        stack.check_literal("each name of a synthesizer", &format!("{names:?}"));
        let bootstrap = Self { env, qualifier, names: names.unwrap_or_default() };
        if bootstrap.object_key("").contains("${") {
            stack.error("the placeholders of a bucket prefix need the stack's account and region");
        }
        bootstrap
    }

    pub fn style(&self) -> Style {
        self.names.style
    }

    /// Fills in the placeholders that are known.
    pub fn specialize(&self, name: &str) -> String {
        name.replace("${Qualifier}", &self.qualifier)
            .replace("${AWS::AccountId}", self.env.account_or_placeholder())
            .replace("${AWS::Region}", self.env.region_or_placeholder())
    }

    fn given(&self, name: &Option<String>) -> Option<String> {
        name.as_ref().map(|name| self.specialize(name))
    }

    fn standard(&self, what: &str) -> String {
        let (account, region) =
            (self.env.account_or_placeholder(), self.env.region_or_placeholder());
        format!("cdk-{}-{what}-{account}-{region}", self.qualifier)
    }

    pub fn bucket(&self) -> String {
        self.given(&self.names.bucket).unwrap_or_else(|| self.standard("assets"))
    }

    pub fn repository(&self) -> String {
        self.given(&self.names.repository).unwrap_or_else(|| self.standard("container-assets"))
    }

    /// The key of the file that has this name in the bucket.
    pub fn object_key(&self, name: &str) -> String {
        self.given(&self.names.bucket_prefix).unwrap_or_default() + name
    }

    pub fn image_tag(&self, hash: &str) -> String {
        self.given(&self.names.image_tag_prefix).unwrap_or_default() + hash
    }

    /// `None` where the CLI's own credentials serve.
    pub fn role_arn(&self, role: Role) -> Option<String> {
        let (given, purpose) = match role {
            Role::Deploy => (&self.names.deploy_role, "deploy-role"),
            Role::Execution => (&self.names.execution_role, "cfn-exec-role"),
            Role::FilePublishing => (&self.names.file_publishing_role, "file-publishing-role"),
            Role::ImagePublishing => (&self.names.image_publishing_role, "image-publishing-role"),
            Role::Lookup => (&self.names.lookup_role, "lookup-role"),
        };
        let standard = || {
            let (account, name) = (self.env.account_or_placeholder(), self.standard(purpose));
            format!("arn:${{AWS::Partition}}:iam::{account}:role/{name}")
        };
        let arn = self.given(given);
        // An empty ARN is how aws-cdk-lib's users ask for no role.
        let arn = arn.or_else(|| (self.style() != Style::CliCredentials).then(standard));
        arn.filter(|arn| !arn.is_empty())
    }

    pub fn version_parameter(&self) -> String {
        let given = self.names.version_parameter.as_deref();
        given
            .unwrap_or("/cdk-bootstrap/${Qualifier}/version")
            .replace("${Qualifier}", &self.qualifier)
    }

    /// Whether the template checks the version of the bootstrap stack.
    pub fn has_version_rule(&self) -> bool {
        self.names.version_rule.unwrap_or(self.style() == Style::Standard)
    }

    /// One of these names as a value in a template.
    pub fn in_template(name: String) -> Expr<String> {
        Expr::new(if name.contains("${") { Json::call("Fn::Sub", name) } else { name.into() })
    }
}
