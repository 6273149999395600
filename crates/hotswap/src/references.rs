//! Which resources of a template use which.

use std::collections::HashMap;

use indexmap::IndexSet;
use serde_json::Value;

use crate::templates::members;

/// For each logical id, the resources whose properties refer to it. `DependsOn` is not a use.
pub(crate) struct Users<'t> {
    template: &'t Value,
    by_target: HashMap<&'t str, Vec<&'t str>>,
}

impl<'t> Users<'t> {
    pub fn index(template: &'t Value) -> Self {
        let mut by_target: HashMap<_, Vec<_>> = HashMap::new();
        for (id, resource) in members(&template["Resources"]) {
            for target in references(&resource["Properties"]) {
                by_target.entry(target).or_default().push(id.as_str());
            }
        }
        Self { template, by_target }
    }

    /// The logical id and the definition of each user of `target`.
    pub fn of(&self, target: &str) -> Vec<(&'t str, &'t Value)> {
        let ids = self.by_target.get(target).into_iter().flatten();
        ids.map(|&id| (id, &self.template["Resources"][id])).collect()
    }
}

/// The names in an expression's `Ref`, `Fn::GetAtt` and `Fn::Sub`.
pub(crate) fn references(expression: &Value) -> IndexSet<&str> {
    let before_dot = |path| str::split(path, '.').next();
    let mut names = IndexSet::new();
    let mut pending = vec![expression];
    while let Some(value) = pending.pop() {
        let text = |function| value[function].as_str().or(value[function][0].as_str());
        names.extend(text("Ref").or(text("Fn::GetAtt")).and_then(before_dot));
        let variables = text("Fn::Sub").unwrap_or_default().split("${").skip(1);
        names.extend(variables.filter_map(|rest| before_dot(rest.split_once('}')?.0)));
        match value {
            Value::Array(items) => pending.extend(items),
            Value::Object(members) => pending.extend(members.values()),
            _ => {}
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn finds_each_form_of_reference_and_no_plain_text() {
        let expression = json!([
            { "Ref": "A" },
            { "Fn::GetAtt": ["B", "Arn"] },
            { "Fn::GetAtt": "C.Arn" },
            { "Fn::Sub": ["${D}/${E.Arn}", { "x": { "Ref": "F" } }] },
            "G",
        ]);
        let mut names: Vec<_> = references(&expression).into_iter().collect();
        names.sort_unstable();
        assert_eq!(names, ["A", "B", "C", "D", "E", "F"]);
    }
}
