//! The plan of a refactor in one environment.

use std::collections::{BTreeMap, HashMap, HashSet};

use kumiki_template::table::is_custom;
use kumiki_template::{doubtful_text, entries, restore_text};
use serde_json::Value;

use crate::matching::{Matcher, holds_data};
use crate::obstacle::{self, MAX_STACKS, Obstacle};
use crate::world::{Place, Resource, Stack, World};
use crate::{add_placeholder, retain, templates};

/// What is known beside the templates. Pairs have the deployed resource first.
#[derive(Clone, Debug, Default)]
pub struct Known {
    /// The user's own pairs, by any name that [`Resource::is_named`] takes.
    pub named: Vec<(String, String)>,
    /// Stateful resources that share a name, a construct id or all properties.
    pub certain: Vec<(Place, Place)>,
    /// Stateful resources that are only the most similar to each other.
    pub likely: Vec<(Place, Place)>,
    /// Deployed resources that are not to be moved.
    pub staying: HashSet<Place>,
    /// The types that CloudFormation has refused to move.
    pub refused_types: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Resource,
    pub to: Resource,
    pub stateful: bool,
    /// The two differ in name and in properties, so only a person can say that they are one.
    pub guessed: bool,
}

/// A move that cannot be made. A deploy replaces the resource.
#[derive(Clone, Debug)]
pub struct Blocked {
    pub wanted: Move,
    pub obstacle: Obstacle,
}

/// Resources that are all alike, so that nothing shows which became which.
#[derive(Clone, Debug)]
pub struct Ambiguity {
    pub old: Vec<Resource>,
    pub new: Vec<Resource>,
    pub stateful: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Proposal {
    pub moves: Vec<Move>,
    pub blocked: Vec<Blocked>,
    pub ambiguities: Vec<Ambiguity>,
    /// Those of [`Known::named`] that are no deployed and new resource of one type.
    pub unmatched: Vec<(String, String)>,
    /// The template of each stack that the refactor changes, by name.
    pub templates: BTreeMap<String, Value>,
    /// Of those that exist, the template that each must have before the refactor.
    pub starts: BTreeMap<String, Value>,
    /// The stacks whose start is not what is deployed, so that they need an update first.
    pub unprepared: Vec<String>,
}

impl Proposal {
    pub fn moves_data(&self) -> bool {
        self.moves.iter().any(|it| it.stateful)
    }

    /// Whether a stateful resource is renamed or moved, and will not be moved by this.
    pub fn strands_data(&self) -> bool {
        self.blocked.iter().any(|it| it.wanted.stateful)
            || self.ambiguities.iter().any(|it| it.stateful)
    }
}

/// Finds the moves between the deployed and the wanted stacks of one environment.
pub fn propose(stacks: &[Stack], known: &Known) -> Proposal {
    let mut proposal = Proposal::default();
    let mut matcher = Matcher::new(stacks);
    matcher.old.unpaired.retain(|place, _| !known.staying.contains(place));
    for (old, new) in &known.named {
        let from = matcher.old.unpaired.values().find(|it| it.is_named(old));
        let ends = from.zip(matcher.new.unpaired.values().find(|it| it.is_named(new)));
        let ends = ends.filter(|(from, to)| from.resource_type == to.resource_type);
        match ends.map(|(from, to)| (from.place.clone(), to.place.clone())) {
            Some((from, to)) => matcher.pair(&from, &to),
            None => proposal.unmatched.push((old.clone(), new.clone())),
        }
    }
    adopt(&mut matcher, &known.certain);
    let alike = matcher.alike();
    let is_alike = |place: &Place| alike.iter().flat_map(|it| &it.0).any(|it| it.place == *place);
    let likely: Vec<_> = known.likely.iter().filter(|it| !is_alike(&it.0)).cloned().collect();
    let guessed = adopt(&mut matcher, &likely);

    let hinted: HashSet<_> = known.certain.iter().chain(&known.likely).map(|it| &it.0).collect();
    let is_stateful = |it: &Resource| holds_data(&it.resource_type) || hinted.contains(&it.place);
    let obstacle = |from: &Resource, to: &Resource| {
        let refused = known.refused_types.contains(&from.resource_type).then_some(Obstacle::Type);
        refused.or_else(|| obstacle::of(from, to, &matcher.old.world))
    };
    for (from, to) in matcher.pairs.iter().cloned() {
        let (stateful, guessed) = (is_stateful(&from), guessed.contains(&from.place));
        let wanted = Move { from, to, stateful, guessed };
        match obstacle(&wanted.from, &wanted.to) {
            Some(obstacle) => proposal.blocked.push(Blocked { wanted, obstacle }),
            None => proposal.moves.push(wanted),
        }
    }
    for (old, new) in matcher.alike() {
        let stateful = is_stateful(&old[0]);
        if stateful || obstacle(&old[0], &new[0]).is_none() {
            proposal.ambiguities.push(Ambiguity { old, new, stateful });
        }
    }
    proposal.moves.sort_by(|a, b| a.from.place.cmp(&b.from.place));
    if let Err(obstacle) = write_templates(&mut proposal, &matcher) {
        let moves = std::mem::take(&mut proposal.moves).into_iter();
        proposal.blocked.extend(moves.map(|wanted| Blocked { wanted, obstacle: obstacle.clone() }));
    }
    proposal
}

/// Takes the pairs that fit, and all that follows from them. Gives the old places of the former.
fn adopt(matcher: &mut Matcher<'_>, pairs: &[(Place, Place)]) -> HashSet<Place> {
    let mut adopted = HashSet::new();
    for (from, to) in pairs {
        if matcher.fit(from, to) {
            matcher.pair(from, to);
            adopted.insert(from.clone());
        }
    }
    matcher.settle();
    adopted
}

fn write_templates(proposal: &mut Proposal, matcher: &Matcher<'_>) -> Result<(), Obstacle> {
    let (returned, wanted) = (&matcher.old.world, &matcher.new.world);
    let moves = proposal.moves.iter().map(|it| (it.from.place.clone(), it.to.place.clone()));
    let moves: HashMap<_, _> = moves.collect();

    // The app's templates under the deployed logical ids show what each `?` stood for.
    let mut guides: BTreeMap<_, _> =
        wanted.templates.iter().map(|(stack, it)| (*stack, Value::clone(it))).collect();
    for (from, to) in &matcher.pairs {
        guides.entry(&from.place.stack).or_default()["Resources"][&from.place.logical_id] =
            wanted.definition(&to.place).clone();
    }
    let restored =
        returned.templates.iter().map(|(name, it)| (*name, restore_text(it, &guides[name])));
    let restored: BTreeMap<_, _> = restored.collect();

    let mut starts = restored.clone();
    for (stack, template) in &mut starts {
        prepare(stack, template, matcher, &moves);
    }
    let deployed = World::new(starts.iter().map(|(stack, template)| (*stack, template)));
    let mut changed = templates::apply(&deployed, wanted, &moves);
    if !moves.is_empty() && templates::have_cycle(&changed) {
        return Err(Obstacle::Cycle);
    }
    changed.retain(|stack, template| *template != starts[stack.as_str()]);
    if changed.len() > MAX_STACKS {
        return Err(Obstacle::TooManyStacks);
    }
    for stack in changed.keys() {
        if let Some(path) = doubtful_text(returned.template(stack), &guides[&**stack]).first() {
            return Err(Obstacle::TextLost(format!("{stack}{path}")));
        }
    }
    for (stack, start) in starts {
        if changed.contains_key(stack) && !start.is_null() {
            proposal.unprepared.extend((start != restored[stack]).then(|| stack.to_owned()));
            proposal.starts.insert(stack.to_owned(), start);
        }
    }
    proposal.templates = changed;
    Ok(())
}

/// Makes the changes that a refactor needs and may not make itself.
fn prepare(
    stack: &str,
    template: &mut Value,
    matcher: &Matcher<'_>,
    moves: &HashMap<Place, Place>,
) {
    let deployed = &matcher.old.world;
    let resources = entries(&deployed.template(stack)["Resources"]);
    // A custom resource cannot move, so the deploy deletes it. Some then empty the bucket or the
    // repository that they belong to, or take away what their successor has just set up there.
    for (id, definition) in resources {
        let place = Place::new(stack, id);
        let is_moved_data =
            |it: &Place| moves.contains_key(it) && holds_data(deployed.resource_type(it));
        let resource_type = deployed.resource_type(&place);
        if is_custom(resource_type)
            && !matcher.new.world.has(&place)
            && (resource_type.contains("AutoDelete") || !matcher.old.unpaired.contains_key(&place))
            && definition["DeletionPolicy"] != "Retain"
            && deployed.uses(stack, definition).iter().any(is_moved_data)
        {
            retain(&mut template["Resources"][id]);
        }
    }
    let leaves =
        |id: &String| moves.get(&Place::new(stack, id)).is_some_and(|to| to.stack != stack);
    if !resources.is_empty() && resources.keys().all(leaves) {
        add_placeholder(template);
    }
}
