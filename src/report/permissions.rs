//! Permission changes as tables.

use kumiki_diff::{Direction, Grant, PermissionChange, Sign, StackDiff};

use super::words::{self, one_line, with_names};

pub struct Table {
    pub title: &'static str,
    pub columns: Vec<&'static str>,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub sign: Sign,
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
pub fn tables(root: &StackDiff) -> Vec<Table> {
    let mut tables = LAYOUTS.map(|(title, columns)| Table {
        title,
        columns: [columns, &["When", "Nested stack"]].concat(),
        rows: Vec::new(),
    });
    for (trail, diff) in root.flatten() {
        for permission in &diff.permissions {
            let (table, mut cells) = cells(diff, permission);
            cells.push(permission.when.iter().cloned().collect());
            cells.push(trail.iter().map(|id| words::name(root, id).to_owned()).collect());
            cells.iter_mut().flatten().for_each(|line| *line = one_line(&with_names(diff, line)));
            tables[table].rows.push(Row { sign: permission.sign, cells });
        }
    }
    let filled = tables.into_iter().filter(|table| !table.rows.is_empty());
    filled.map(Table::tidied).collect()
}

impl Table {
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
            let condition = condition.iter().cloned().collect();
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
        Grant::Unreadable { description } => {
            (3, vec![owner(), one(&format!("cannot be read: {description}"))])
        }
    }
}

pub fn sign(sign: Sign) -> &'static str {
    match sign {
        Sign::Added => "+",
        Sign::Removed => "-",
    }
}
