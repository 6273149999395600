//! The figures, as Markdown tables.

use std::fmt;
use std::time::Duration;

use indexmap::IndexMap;

use super::rig::{Pair, ROUND_TRIP};

/// A table's title and the heads of its columns.
#[derive(PartialEq, Eq, Hash)]
pub struct Table {
    pub title: &'static str,
    pub columns: &'static [&'static str],
}

const SPEED: Table = Table {
    title: "Time",
    columns: &["Job", "Official", "Kumiki", "Times faster", "Goal", "Floor"],
};

const COST: Table = Table {
    title: "Peak memory and requests",
    columns: &["Job", "Official", "Kumiki", "Official requests", "Kumiki requests"],
};

const LIMITS: Table = Table { title: "Other limits", columns: &["Figure", "Measured", "Goal"] };

#[derive(Default)]
pub struct Report(IndexMap<&'static Table, Vec<String>>);

impl Report {
    pub fn row(&mut self, table: &'static Table, cells: &[&str]) {
        let row = format!("| {} |", cells.join(" | "));
        eprintln!("{row}");
        self.0.entry(table).or_default().push(row);
    }

    /// A job that Kumiki should do `goal` times faster. `floor` says what no CLI can beat.
    pub fn speed(&mut self, job: &str, pair: &Pair, goal: u32, floor: &str) {
        let (official, kumiki) = (pair.official.time, pair.kumiki.time);
        let ratio = format!("{:.1}", official.div_duration_f64(kumiki));
        self.row(&SPEED, &[job, &time(official), &time(kumiki), &ratio, &goal.to_string(), floor]);
    }

    /// Like [`speed`](Self::speed), with the memory and the requests too.
    pub fn comparison(&mut self, job: &str, pair: &Pair, goal: u32, floor: &str) {
        self.speed(job, pair, goal, floor);
        let Pair { official, kumiki } = pair;
        let peaks = [memory(official.peak_kib), memory(kumiki.peak_kib)];
        let requests = [official.requests.to_string(), kumiki.requests.to_string()];
        self.row(&COST, &[job, &peaks[0], &peaks[1], &requests[0], &requests[1]]);
    }

    pub fn limit(&mut self, figure: &str, measured: &str, goal: &str) {
        self.row(&LIMITS, &[figure, measured, goal]);
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (table, rows) in &self.0 {
            writeln!(f, "### {}\n\n| {} |", table.title, table.columns.join(" | "))?;
            writeln!(f, "|{}\n{}\n", "---|".repeat(table.columns.len()), rows.join("\n"))?;
        }
        Ok(())
    }
}

pub fn time(duration: Duration) -> String {
    match duration.as_secs_f64() {
        seconds if seconds < 0.1 => format!("{:.1} ms", seconds * 1000.0),
        seconds if seconds < 1.0 => format!("{:.0} ms", seconds * 1000.0),
        seconds => format!("{seconds:.2} s"),
    }
}

pub fn memory(kib: u64) -> String {
    format!("{:.0} MiB", kib as f64 / 1024.0)
}

/// The floor of a job that must make this many requests one after another.
pub fn round_trips(count: u32) -> String {
    format!("{} ({count} round trips)", time(ROUND_TRIP * count))
}
