//! What a resource gains by taking on a role or a security group that is already there.

use kumiki_template::entries;
use serde_json::Value;

use super::identities::ROLE;
use super::{Guard, Reader, is_plain_object, items};
use crate::permission::Grant;
use crate::permission::model::{Access, Effect, Entry, Holder, Uncertainty, Use};

impl Reader<'_> {
    /// Notes the roles and security groups of a resource that stays.
    pub(super) fn workload(&mut self, properties: &Value, guard: &Guard) {
        if self.kind().starts_with("Custom::") || !self.resolver.stays(self.logical_id) {
            return;
        }
        let named = match self.kind() {
            "Lambda::Function" | "Serverless::Function" | "Serverless::StateMachine" => "Role",
            "Glue::Job" | "Glue::Crawler" => "Role",
            "CodeBuild::Project" => "ServiceRole",
            "IAM::InstanceProfile" => "Roles",
            _ => "RoleARN",
        };
        let is_role = |key: &str| key == named || key.ends_with("RoleArn");
        for (key, value) in entries(properties).iter().filter(|it| is_role(it.0)) {
            for (role, guard) in items(value, guard) {
                let party = self.party(ROLE, role);
                let stand_in = party.owner.is_none().then(|| {
                    let grant = Grant::Other { description: format!("{key}: {}", party.label) };
                    let entry = self.opaque(Effect::Allow, grant, role, &guard);
                    entry.doubting("the role is not in the template")
                });
                self.held(&self.own(&format!("uses {key}"))).uses.push(Use { party, stand_in });
            }
        }
        self.security_groups(properties, guard);
    }

    fn security_groups(&mut self, value: &Value, guard: &Guard) {
        let objects = items(value, guard).into_iter().filter(|it| is_plain_object(it.0));
        for (key, inside) in objects.flat_map(|it| entries(it.0)) {
            if !["SecurityGroupIds", "Groups", "GroupSet"].iter().any(|it| key.ends_with(it)) {
                self.security_groups(inside, guard);
                continue;
            }
            for (group, _) in items(inside, guard) {
                let used = Use { party: self.party("In", group), stand_in: None };
                self.held(&self.own("uses groups")).uses.push(used);
            }
        }
    }
}

/// Gives each resource that takes on a role or a group the entries of what it used and now uses.
/// Those of a new role or group are reported where they are declared.
pub(in crate::permission) fn reassign(
    old: &mut Access,
    new: &mut Access,
    stays: impl Fn(&str) -> bool,
) {
    let mut found: Vec<(Holder, Vec<Entry>, Vec<Entry>)> = Vec::new();
    for (holder, held) in new.iter() {
        let before = old.get(holder).map_or(&[][..], |it| it.uses.as_slice());
        let is_gained = |used: &&Use| {
            before.iter().all(|it| it.party.holder != used.party.holder)
                && used.party.owner.as_deref().is_none_or(&stays)
        };
        let gained: Vec<&Use> = held.uses.iter().filter(is_gained).collect();
        let Some(user) = held.owner.as_deref().filter(|_| !gained.is_empty()) else { continue };
        let had: Vec<_> =
            before.iter().flat_map(|it| through(old, it, user, "no longer")).collect();
        // What it may no longer do is no change of the role or group, and is not shown.
        let kept = had.iter().filter(|it| it.effect == Effect::Allow).cloned();
        let has = kept.chain(gained.iter().flat_map(|it| through(new, it, user, "now"))).collect();
        found.push((holder.clone(), had, has));
    }
    for (holder, had, has) in found {
        old.entry(holder.clone()).or_default().entries = had;
        new.entry(holder).or_default().entries = has;
    }
}

/// The entries that `user` has through a role or a group.
fn through(access: &Access, used: &Use, user: &str, when: &str) -> Vec<Entry> {
    let reason = format!("${{{user}}} {when} uses {}", used.party.label);
    let own = access.get(&used.party.holder).into_iter().flat_map(|it| &it.entries);
    let taken = own.map(|entry| Entry {
        logical_id: user.to_owned(),
        attached: None,
        uncertainty: Some(Uncertainty::Always(reason.clone())),
        ..entry.clone()
    });
    taken.chain(used.stand_in.clone()).collect()
}
