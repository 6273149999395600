//! How a reference reaches another stack: by an export, a stack output or a parameter.

use super::resolve::{Resolver, join};
use crate::bootstrap::{Bootstrap, Role};
use crate::json::{Form, Reference, Token, Value};
use crate::resource::Resource;
use crate::tree::{Kind, NodeId, ROOT};
use crate::{Json, flags, json, names};

/// Joins a list that leaves its stack, since an output is always text.
const LIST_SEPARATOR: &str = "||";
const MAX_EXPORT_NAME: usize = 255;

impl Resolver<'_> {
    pub(super) fn keep_exports(&mut self, stack: NodeId) {
        self.user = stack;
        for value in std::mem::take(&mut self.tree.stack_mut(stack).kept_exports) {
            let Value::Token(token) = &value.0 else { continue };
            let Token::Reference { app, target } = &**token else { continue };
            let owner = self.tree.nodes.get(target.node.0).and_then(|node| node.stack);
            if *app != self.tree.app || owner.map(|owner| self.tree.top_stack(owner)) != Some(stack)
            {
                self.fail("a stack can keep the export of its own resources only");
                continue;
            }
            let mut target = target.clone();
            while let Some(nested) = self.tree[target.node].stack.filter(|owner| *owner != stack) {
                target = self.nested_output(nested, &target);
            }
            self.export(stack, &target);
        }
    }

    /// What stands for `target` in the template of `consumer`.
    pub(super) fn reference(&mut self, consumer: NodeId, target: &Reference) -> Json {
        // A construct outside any stack has been reported.
        let Some(producer) = self.tree[target.node].stack else { return Json::default() };
        if producer == consumer {
            return self.direct(target);
        }
        let key = (consumer, target.clone());
        if let Some(known) = self.tree.links.get(&key) {
            return known.clone();
        }
        if self.tree.is_quiet {
            self.foreign.push(producer);
            return self.direct(target);
        }
        let value = if self.tree.stack_chain(consumer).any(|outer| outer == producer) {
            self.nested_parameter(consumer, target)
        } else {
            let text = if self.tree.stack(producer).resource.is_some() {
                let output = self.nested_output(producer, target);
                self.reference(consumer, &output)
            } else {
                self.between_stacks(consumer, producer, target)
            };
            match target.form {
                Form::List => json!({ "Fn::Split": [LIST_SEPARATOR, text] }),
                _ => text,
            }
        };
        self.tree.links.insert(key, value.clone());
        value
    }

    fn direct(&mut self, target: &Reference) -> Json {
        let id = Json::text(self.tree.logical_id(target.node));
        match &target.attribute {
            Some(attribute) => Json::call("Fn::GetAtt", [id, Json::text(attribute)]),
            None => Json::call("Ref", id),
        }
    }

    fn direct_text(&mut self, target: &Reference) -> Json {
        let value = self.direct(target);
        if target.form == Form::List { join(LIST_SEPARATOR, value) } else { value }
    }

    /// The child with this id. If it is new, it is made of `kind` and cites the user's line.
    fn ensure(&mut self, parent: NodeId, id: &str, kind: Kind) -> NodeId {
        self.tree.child(parent, id).unwrap_or_else(|| {
            let node =
                self.tree.insert(parent, id, self.tree[self.user].source, "kumiki_cdk::Scope");
            self.tree[node].kind = kind;
            node
        })
    }

    fn label(&self, target: &Reference) -> String {
        self.tree.unique_id(target.node) + target.attribute.as_deref().unwrap_or("Ref")
    }

    fn nested_parameter(&mut self, nested: NodeId, target: &Reference) -> Json {
        let Some(outer) = self.tree.outer_stack(nested) else { return Json::default() };
        let (kind, value) = match (target.form, self.reference(outer, target)) {
            (Form::List, list) => ("CommaDelimitedList", join(",", list)),
            (_, value) => ("String", value),
        };
        let entry = Kind::Entry { section: "Parameters", body: json!({ "Type": kind }) };
        let parameter = self.ensure(nested, &format!("reference-to-{}", self.label(target)), entry);
        let name = self.tree.logical_id(parameter);
        self.nested_parameters.entry(nested).or_default().insert(name.clone(), value);
        Json::call("Ref", name)
    }

    /// Makes `target` an output of its nested stack, and gives the parent's reference to that.
    fn nested_output(&mut self, nested: NodeId, target: &Reference) -> Reference {
        let body = json!({ "Value": self.direct_text(target) });
        let output =
            self.ensure(nested, &self.label(target), Kind::Entry { section: "Outputs", body });
        Reference {
            node: self.tree.stack(nested).resource.unwrap_or(nested),
            attribute: Some(format!("Outputs.{}", self.tree.logical_id(output))),
            form: Form::Text,
        }
    }

    fn between_stacks(&mut self, consumer: NodeId, producer: NodeId, target: &Reference) -> Json {
        let (path, user) = (self.tree[target.node].path.clone(), self.user);
        let reason = format!("{} refers to {path}", self.tree[user].path);
        self.tree.deploy_after(consumer, producer, user, &reason);

        let (here, there) = (self.tree.env(consumer).clone(), self.tree.env(producer).clone());
        let is_vague = |a: &Option<String>, b: &Option<String>| a.is_some() != b.is_some();
        let lacks_region = here.account != there.account && here.region.is_none();
        if is_vague(&here.account, &there.account)
            || is_vague(&here.region, &there.region)
            || lacks_region
        {
            let (here, there) = (here.url(), there.url());
            return self.fail(format!(
                "this is in {here} and refers to {path} in {there}; \
                 give both stacks the same environment, or each an account and a region"
            ));
        }
        let strength = self.tree.context(consumer, flags::REFERENCE_STRENGTH).cloned();
        let is_strong = match strength.as_ref().map_or(Some("strong"), Json::as_str) {
            Some("strong") => true,
            Some("weak") => false,
            Some("both") => {
                if here == there {
                    self.export(producer, target);
                }
                false
            }
            _ => {
                let key = flags::REFERENCE_STRENGTH;
                return self.fail(format!("the context key {key} must be strong, weak or both"));
            }
        };
        if is_strong && here == there {
            return Json::call("Fn::ImportValue", self.export(producer, target));
        }
        if is_strong && strength.is_some() {
            let warning = format!(
                "the reference to {path} crosses accounts or regions, so it is weak: \
                 nothing keeps that stack from changing or deleting the value"
            );
            self.tree[user].metadata.push(("aws:cdk:warning".into(), Json::text(warning)));
        }
        let output = self.output(producer, "Publish", target, None);
        let role = (here.account != there.account).then(|| self.reader_role(consumer, producer));
        json!({ "Fn::GetStackOutput": {
            "StackName": &self.tree.stack(producer).name,
            "Region": there.region.map_or_else(crate::pseudo::region, Into::into),
            "RoleArn": role,
            "OutputName": self.tree.logical_id(output),
        } })
    }

    fn output_id(&mut self, target: &Reference) -> String {
        crate::tree::clean_id(&format!("Output{}", self.direct(target)))
    }

    fn output(
        &mut self,
        stack: NodeId,
        group: &str,
        target: &Reference,
        export: Option<&str>,
    ) -> NodeId {
        let export = export.map(|name| Json::call("Name", name));
        let body = json!({ "Value": self.direct_text(target), "Export": export });
        let (group, id) = (self.ensure(stack, group, Kind::Group), self.output_id(target));
        self.ensure(group, &id, Kind::Entry { section: "Outputs", body })
    }

    /// Exports `target`, and gives the export's name.
    fn export(&mut self, stack: NodeId, target: &Reference) -> String {
        let output_id = self.output_id(target);
        let mut ids = Vec::new();
        if self.tree.is_turned_off(stack, flags::RELATIVE_EXPORTS) {
            ids.extend(self.tree.ids_below(ROOT, stack).into_iter().skip(1));
        }
        ids.extend(["Exports", &output_id]);
        let id = names::unique_id(&ids);
        let prefix = format!("{}:", self.tree.stack(stack).name);
        let excess = (prefix.len() + id.len()).saturating_sub(MAX_EXPORT_NAME);
        let name = prefix + id.get(excess..).unwrap_or_default();
        self.output(stack, "Exports", target, Some(&name));
        name
    }

    /// Lets CloudFormation in the consumer's account read the producer's outputs. Gives the ARN.
    fn reader_role(&mut self, consumer: NodeId, producer: NodeId) -> Json {
        let group = self.ensure(producer, "Publish", Kind::Group);
        let raw = |resource_type: &str| Kind::Resource(Box::new(Resource::new(resource_type).0));
        let role = self.ensure(group, "GetStackOutputRole", raw("AWS::IAM::Role"));
        let policy = self.ensure(group, "GetStackOutputPolicy", raw("AWS::IAM::Policy"));
        let role_name = self.tree.resource_name(role, "", "", 64);

        let (partition, env) = (self.tree.partition(producer), self.tree.env(producer));
        let (account, region) = (env.account_or_placeholder(), env.region_or_placeholder());
        let role_arn = format!("arn:{partition}:iam::{account}:role/{role_name}");
        let name = &self.tree.stack(producer).name;
        let stack_arn = format!("arn:{partition}:cloudformation:{region}:{account}:stack/{name}/*");

        let Some(reader) = self.tree.stack(consumer).bootstrap.role_arn(Role::Execution) else {
            return self.fail(
                "a reference to another account is read by the stack's execution role; \
                 name one in its `Synthesizer`",
            );
        };
        let readers = self.readers.entry(producer).or_default();
        readers.insert(reader);
        let readers = Json::list(readers.iter().cloned().map(Bootstrap::in_template));
        let document =
            |statement: Json| json!({ "Version": "2012-10-17", "Statement": [statement] });
        let trust = json!({ "Effect": "Allow", "Principal": { "AWS": readers }, "Action": ["sts:AssumeRole"] });
        let read = json!({ "Effect": "Allow", "Action": "cloudformation:DescribeStacks", "Resource": stack_arn });
        let role_properties =
            json!({ "AssumeRolePolicyDocument": document(trust), "RoleName": role_name });
        let policy_properties = json!({
            "Roles": [{ "Ref": self.tree.logical_id(role) }],
            "PolicyDocument": document(read),
            "PolicyName": self.tree.resource_name(policy, "", "", 128),
        });
        for (node, properties) in [(role, role_properties), (policy, policy_properties)] {
            let properties = self.resolve_for(self.user, properties).into_map();
            let path = self.tree.flag(node, flags::PATH_METADATA).then(|| &self.tree[node].path);
            let metadata = path.map(|path| json!({ "aws:cdk:path": Json::text(path) }));
            if let Kind::Resource(data) = &mut self.tree[node].kind {
                data.properties = properties;
                data.attributes = json!({ "Metadata": metadata }).into_map();
            }
        }
        self.resolve_for(self.user, role_arn.into())
    }
}
