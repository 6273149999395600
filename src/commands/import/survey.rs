//! What an import can do to a stack, and what it has to leave for a deploy.

use anyhow::{Result, anyhow};
use kumiki_assembly::{ConstructPaths, Stack};
use kumiki_deploy::{Import, Plan};
use kumiki_diff::table::CDK_METADATA;
use serde_json::{Value, json};

use super::mapping::{Candidate, Mapping};
use super::template::{restore_text, with_resources};
use crate::hint::Hint;

pub struct Survey<'a> {
    plan: &'a Plan,
    paths: &'a ConstructPaths,
    /// The deployed template as it was submitted, not as CloudFormation returns it.
    deployed: Value,
}

impl<'a> Survey<'a> {
    pub fn new(plan: &'a Plan) -> Result<Self> {
        let deployed = plan.before.as_ref().map(|before| Value::clone(&before.template));
        let mut deployed = deployed.unwrap_or_else(|| json!({}));
        let doubtful = restore_text(&mut deployed, &plan.wanted.template);
        if doubtful.is_empty() {
            return Ok(Self { plan, paths: plan.stack().construct_paths()?, deployed });
        }
        let error = anyhow!(
            "the deployed template cannot be submitted again as it is: CloudFormation reports \
             text outside ASCII as `?`, and the app no longer has the text that was at {}",
            doubtful.join(", ")
        );
        Err(error.hint("deploy or undo that change first, without the new resources"))
    }

    fn wanted(&self) -> &'a Value {
        &self.plan.wanted.template
    }

    fn name<'b>(&self, logical_id: &'b str) -> &'b str
    where
        'a: 'b,
    {
        let construct = self.paths.get(logical_id);
        construct.map_or(logical_id, |construct| construct.path.trim_end_matches("/Resource"))
    }

    /// The resources that the app declares and the stack lacks.
    pub fn candidates(&self) -> Vec<Candidate<'a>> {
        let new =
            resources(self.wanted()).filter(|(id, _)| self.deployed["Resources"][id].is_null());
        let candidate = |(logical_id, definition)| Candidate {
            logical_id,
            name: self.name(logical_id),
            definition,
        };
        new.map(candidate).collect()
    }

    /// The names of the deployed resources that the app has changed or removed.
    pub fn pending_changes(&self) -> Vec<&str> {
        let wanted = &self.wanted()["Resources"];
        let changed = resources(&self.deployed).filter(|(id, deployed)| {
            let mut wanted = wanted[id].clone();
            // An earlier import added this policy, and that is no change of the app's.
            if wanted.get("DeletionPolicy").is_none() && deployed["DeletionPolicy"] == "Retain" {
                wanted["DeletionPolicy"] = json!("Retain");
            }
            wanted != **deployed
        });
        changed.map(|(id, _)| self.name(id)).collect()
    }

    /// The stack as it is deployed, with the chosen resources and no other change.
    pub fn stack_importing(&self, chosen: &Mapping) -> Stack {
        let ids = chosen.keys().map(String::as_str);
        let template = with_resources(self.deployed.clone(), self.wanted(), ids);
        let mut stack = Stack::clone(self.plan.stack()).with_template(template);
        match &self.plan.before {
            Some(before) => {
                stack.tags = before
                    .tags
                    .iter()
                    .flatten()
                    .map(|(key, value)| (key.clone(), value.clone()))
                    .collect();
                stack.termination_protection = before.termination_protection == Some(true);
                stack.parameters.retain(|name, _| !before.parameters.contains_key(name));
            }
            // CloudFormation takes no tags when an import creates the stack.
            None => stack.tags.clear(),
        }
        stack
    }

    pub fn imports(&self, chosen: &Mapping) -> Vec<Import> {
        let chosen = self.candidates().into_iter().filter_map(|candidate| {
            Some(Import {
                logical_id: candidate.logical_id.to_owned(),
                resource_type: candidate.resource_type().to_owned(),
                identifier: chosen.get(candidate.logical_id)?.clone().into_iter().collect(),
            })
        });
        chosen.collect()
    }
}

fn resources(template: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let all = template["Resources"].as_object().into_iter().flatten();
    all.map(|(id, resource)| (id.as_str(), resource)).filter(|(_, it)| it["Type"] != CDK_METADATA)
}
