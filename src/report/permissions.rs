//! Permission changes as tables.

use kumiki_diff::{Direction, Grant, PermissionChange, Sign, StackDiff, inline};
use kumiki_template::entries;
use serde_json::Value;

use super::Stack;
use super::names::{Names, Outputs};
use super::words::{self, one_line};

pub struct Table {
    pub title: &'static str,
    pub columns: Vec<&'static str>,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub sign: Sign,
    pub broadens: bool,
    /// Each cell's lines, free of control characters.
    pub cells: Vec<Vec<String>>,
}

/// The title and columns of each table, in the order that [`cells`] numbers them.
const LAYOUTS: [(&str, &[&str]); 4] = [
    ("IAM Statement Changes", &["Resource", "Effect", "Action", "Principal", "Condition"]),
    ("IAM Policy Changes", &["Identity", "Policy"]),
    ("Security Group Changes", &["Group", "Dir", "Protocol", "Peer"]),
    ("Other Access Changes", &["Declared by", "Access"]),
];

/// The tables of a stack and its nested stacks. Empty tables and columns are left out.
pub fn tables(stack: &Stack<'_>) -> Vec<Table> {
    let (root, outputs) = (stack.diff, Outputs::new(stack.app));
    let mut tables = LAYOUTS.map(|(title, columns)| Table {
        title,
        columns: [columns, &["When", "Nested stack", "Note"]].concat(),
        rows: Vec::new(),
    });
    for (trail, diff) in root.flatten() {
        let names = Names::new(root, &trail);
        for permission in &diff.permissions {
            let (table, mut cells) = cells(diff, permission);
            cells.push(permission.when.iter().cloned().collect());
            cells.push(names.nested_stack().into_iter().collect());
            cells.push(permission.reason.iter().cloned().collect());
            cells
                .iter_mut()
                .flatten()
                .for_each(|line| *line = one_line(&names.put_into(line, &outputs)));
            let row = Row { sign: permission.sign, broadens: permission.broadens, cells };
            tables[table].add(row, matches!(permission.grant, Grant::Other { .. }));
        }
    }
    let filled = tables.into_iter().filter(|table| !table.rows.is_empty());
    filled.map(Table::tidied).collect()
}

impl Table {
    /// With `joins`, a row that only adds its last line to what the row before says joins that one.
    fn add(&mut self, row: Row, joins: bool) {
        if let Some(last) = self.rows.last_mut().filter(|_| joins)
            && let Some((line, shared)) = row.cells[1].split_last()
            && (last.sign, last.broadens) == (row.sign, row.broadens)
            && (&last.cells[0], &last.cells[2..]) == (&row.cells[0], &row.cells[2..])
            && last.cells[1].starts_with(shared)
        {
            last.cells[1].push(line.clone());
        } else {
            self.rows.push(row);
        }
    }

    /// Puts what is said about one resource side by side, and drops the empty columns.
    fn tidied(mut self) -> Self {
        self.rows.sort_by(|a, b| a.cells[0].cmp(&b.cells[0]));
        for column in (0..self.columns.len()).rev() {
            if self.rows.iter().all(|row| row.cells[column].is_empty()) {
                self.columns.remove(column);
                self.rows.iter_mut().for_each(|row| drop(row.cells.remove(column)));
            }
        }
        self
    }
}

/// The table that a change belongs in, and its cells there.
fn cells(diff: &StackDiff, permission: &PermissionChange) -> (usize, Vec<Vec<String>>) {
    let one = |text: &str| vec![text.to_owned()];
    let owner = || one(words::name(diff, &permission.logical_id));
    match &permission.grant {
        Grant::Statement { effect, actions, resources, principals, condition, .. } => {
            let condition = condition.as_deref().map(conditions).unwrap_or_default();
            (
                0,
                vec![
                    resources.clone(),
                    one(effect),
                    actions.clone(),
                    principals.clone(),
                    condition,
                ],
            )
        }
        Grant::ManagedPolicy { identity, policy } => (1, vec![one(identity), one(policy)]),
        Grant::Boundary { identity, policy } => {
            (1, vec![one(identity), one(&format!("{policy} (permissions boundary)"))])
        }
        Grant::Rule { group, direction, protocol, peer } => {
            let direction = if *direction == Direction::In { "In" } else { "Out" };
            (2, vec![one(group), one(direction), one(protocol), one(peer)])
        }
        Grant::Other { description } => {
            (3, vec![owner(), description.lines().map(str::to_owned).collect()])
        }
        Grant::Unreadable { description } => (3, vec![owner(), one(description)]),
    }
}

/// A line for each key of a `Condition` block.
fn conditions(json: &str) -> Vec<String> {
    let values = |value: &Value| match value {
        Value::Array(items) => items.iter().map(inline).collect::<Vec<_>>().join(", "),
        _ => inline(value),
    };
    let block: Value = serde_json::from_str(json).unwrap_or_default();
    let mut lines = Vec::from_iter(block.as_str().map(str::to_owned));
    for (operator, keys) in entries(&block) {
        lines.extend(
            entries(keys).iter().map(|(key, it)| format!("{operator} {key}: {}", values(it))),
        );
        lines.extend((!keys.is_object()).then(|| format!("{operator}: {}", values(keys))));
    }
    lines
}

pub fn sign(sign: Sign) -> &'static str {
    match sign {
        Sign::Added => "+",
        Sign::Removed => "-",
    }
}
