//! Taking resources out of a stack without deleting them.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use kumiki_assembly::Stack;
use kumiki_aws::stacks::{self, Stage};
use kumiki_refactor::orphan::Orphaning;
use kumiki_refactor::{Place, Resource};
use kumiki_template::table::CDK_METADATA;
use kumiki_template::{doubtful_text, entries, references, restore_text};

use crate::{Access, Deployer, Error, Question, Request};

/// The resources that leave a stack.
pub struct Orphans {
    /// Each with its physical id.
    pub resources: Vec<(Resource, String)>,
    /// What an import needs to take them in again, by logical id.
    pub identifiers: BTreeMap<String, BTreeMap<String, String>>,
}

impl Deployer {
    /// Asks, and then takes the deployed resources at or below the construct paths out of the
    /// stack. None of the app's changes is deployed.
    pub async fn orphan(
        &self,
        stack: &Arc<Stack>,
        paths: &[&str],
        request: &Request,
    ) -> Result<Orphans, Error> {
        let target = self.target(stack, Access::Write).await?;
        let plan = self.plan_idle(&target, request).await?;
        let returned = &plan.before.as_ref().ok_or(Error::NoStack)?.template;
        let doubtful = doubtful_text(returned, &plan.wanted.template);
        if !doubtful.is_empty() {
            return Err(Error::TextLost(doubtful));
        }
        let template = restore_text(returned, &plan.wanted.template);
        let listed =
            target.read_widely(|it| async move { stacks::resources(&it, &stack.name).await });
        let listed = listed.await?;

        let existing = entries(&template["Resources"]).iter().filter_map(|(id, definition)| {
            let path = plan.wanted.origins.get(id).map(|origin| origin.path.as_str());
            let resource = Resource {
                place: Place::new(&stack.name, id),
                resource_type: definition["Type"].as_str().filter(|it| *it != CDK_METADATA)?.into(),
                path: path.or(definition["Metadata"]["aws:cdk:path"].as_str()).map(str::to_owned),
            };
            Some((resource, listed.get(id)?.physical_id.clone()?))
        });
        let mut resources: Vec<_> = existing.collect();
        let is_within = |resource: &Resource, path: &str| {
            // A plain template has no constructs, so logical ids below the stack do too.
            let by_id = format!("{}/{}", stack.id, resource.place.logical_id);
            let rest = resource.path.as_ref().unwrap_or(&by_id).strip_prefix(path);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        if let Some(path) =
            paths.iter().find(|path| !resources.iter().any(|it| is_within(&it.0, path)))
        {
            return Err(Error::NothingAt((*path).to_owned()));
        }
        let named = resources.iter().filter(|it| paths.iter().any(|path| is_within(&it.0, path)));
        let named: HashSet<_> = named.map(|it| it.0.place.logical_id.clone()).collect();
        resources.retain(|(resource, _)| {
            let id = &resource.place.logical_id;
            let mut goes = named.contains(id);
            // Left behind, this would empty the orphaned bucket or repository when it is deleted.
            if resource.resource_type.starts_with("Custom::")
                && resource.resource_type.contains("AutoDelete")
            {
                references(&template["Resources"][id]["Properties"], &mut |reference| {
                    goes |= reference.logical_id().is_some_and(|it| named.contains(it));
                });
            }
            goes
        });
        let physical_ids: BTreeMap<_, _> =
            resources.iter().map(|(it, id)| (it.place.logical_id.clone(), id.clone())).collect();
        let orphaning = Orphaning { template: &template, orphans: &physical_ids };
        let orphans = Orphans { resources, identifiers: orphaning.identifiers() };

        self.consent(Question::Orphan { stack, orphans: &orphans }).await?;
        self.check_unchanged(&plan).await?;
        let retained = self.deploy_edited(&plan, orphaning.retaining(), request).await?;
        // The next update deletes whatever CloudFormation does not know to be retained.
        let held = stacks::template(&target.clients, &stack.name, None, Stage::Original).await?;
        if let Some(id) =
            physical_ids.keys().find(|id| held["Resources"][id]["DeletionPolicy"] != "Retain")
        {
            return Err(Error::NotOrphaned(format!("the deletion policy Retain of {id}")));
        }
        let rest = orphaning.removing(|key| retained.outputs.get(key).cloned());
        let rest = rest.map_err(|key| Error::NotOrphaned(format!("the output {key}")))?;
        self.deploy_edited(&plan, rest, request).await?;
        Ok(orphans)
    }
}
