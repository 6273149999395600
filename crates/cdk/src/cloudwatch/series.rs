//! The flat list that CloudWatch wants of some metrics and of those that their expressions use.

use super::Metric;
use super::metric::Source;
use crate::{Json, Scope, json};

pub(super) struct Series {
    pub metric: Metric,
    /// The variable that stands for it.
    pub id: Option<String>,
    /// The number of the group that it was given in; none if only an expression uses it.
    pub group: Option<usize>,
    /// How many expressions it was first found inside.
    pub depth: usize,
    identity: Json,
}

/// Lists each metric once, before those that it uses, and reports its mistakes.
pub(super) fn flatten(scope: &Scope, groups: &[&[Metric]]) -> Vec<Series> {
    let mut all = Vec::new();
    for (group, metrics) in groups.iter().enumerate() {
        for metric in *metrics {
            let at = visit(scope, &mut all, metric, None, 0);
            all[at].group.get_or_insert(group);
        }
    }
    all
}

fn visit(
    scope: &Scope,
    all: &mut Vec<Series>,
    metric: &Metric,
    id: Option<&String>,
    depth: usize,
) -> usize {
    let identity = identity(metric, metric.period.as_secs());
    let named = all.iter().position(|known| id.is_some() && known.id.as_ref() == id);
    if let (Some(at), Some(id)) = (named, id)
        && all[at].identity != identity
    {
        scope.error(format!("the variable `{id}` stands for two different metrics; rename one"));
    }
    let alike = all.iter().rposition(|known| known.identity == identity);
    let at =
        named.or(alike.filter(|at| id.is_none() || all[*at].id.is_none())).unwrap_or_else(|| {
            metric.check(scope);
            all.push(Series { metric: metric.clone(), id: None, group: None, depth, identity });
            all.len() - 1
        });
    all[at].id = all[at].id.take().or(id.cloned());
    if let Source::Math(_, variables) = &metric.source {
        for (name, inner) in variables {
            visit(scope, all, &inner.clone().period(metric.period), Some(name), depth + 1);
        }
    }
    at
}

/// What two metrics have in common if they give the same points, however they are drawn.
fn identity(metric: &Metric, period: u64) -> Json {
    let source = match &metric.source {
        Source::Single(single) => {
            let dimensions = Json::object(&single.dimensions);
            let unit = single.unit.map(crate::Expr::from);
            json!([&single.namespace, &single.name, dimensions, single.statistic.to_string(), unit])
        }
        Source::Math(expression, variables) => {
            let inner = variables.iter().map(|(name, inner)| (name, identity(inner, period)));
            json!([expression, Json::object(inner)])
        }
        Source::Search(expression) => expression.into(),
    };
    json!([source, period, [metric.any_account()], [metric.any_region()]])
}
