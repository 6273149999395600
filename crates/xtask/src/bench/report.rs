//! The figures, as Markdown tables.

use std::fmt;
use std::time::Duration;

use indexmap::IndexMap;

use super::measure::Sample;
use super::rig::Pair;

/// A table's title and the heads of its columns.
#[derive(PartialEq, Eq, Hash)]
pub struct Table {
    pub title: &'static str,
    pub columns: &'static [&'static str],
}

const SPEED: Table = Table {
    title: "Time",
    columns: &["Job", "Official", "Kumiki", "Times faster", "Goal", "Met", "Floor"],
};

const COST: Table = Table {
    title: "Peak memory and requests",
    columns: &["Job", "Official", "Kumiki", "Official requests", "Kumiki requests"],
};

const LIMITS: Table =
    Table { title: "Other limits", columns: &["Figure", "Measured", "Goal", "Met"] };

#[derive(Default)]
pub struct Report(IndexMap<&'static Table, Vec<String>>);

impl Report {
    pub fn row(&mut self, table: &'static Table, cells: &[&str]) {
        let row = format!("| {} |", cells.join(" | "));
        eprintln!("{row}");
        self.0.entry(table).or_default().push(row);
    }

    /// A job that Kumiki should do `goal` times faster. `floor` says what no CLI can beat.
    pub fn speed(&mut self, job: &str, pair: &Pair, goal: impl Into<f64>, floor: &str) {
        let goal = goal.into();
        let (official, kumiki) = (pair.official.time, pair.kumiki.time);
        let ratio = official.div_duration_f64(kumiki);
        let met = yes_or_no(ratio >= goal);
        let (ratio, goal) = (format!("{ratio:.1}"), goal.to_string());
        self.row(&SPEED, &[job, &time(official), &time(kumiki), &ratio, &goal, met, floor]);
    }

    /// Like [`speed`](Self::speed), with the memory and the requests too.
    pub fn comparison(&mut self, job: &str, pair: &Pair, goal: u32, floor: &str) {
        self.speed(job, pair, goal, floor);
        let Pair { official, kumiki } = pair;
        let peaks = [memory(official.peak_kib), memory(kumiki.peak_kib)];
        let requests = [official.requests.to_string(), kumiki.requests.to_string()];
        self.row(&COST, &[job, &peaks[0], &peaks[1], &requests[0], &requests[1]]);
    }

    pub fn limit(&mut self, figure: &str, measured: &str, goal: &str, met: bool) {
        self.row(&LIMITS, &[figure, measured, goal, yes_or_no(met)]);
    }

    pub fn memory_limit(&mut self, job: &str, sample: Sample, mebibytes: u64) {
        let (figure, goal) = (format!("Peak memory {job}"), format!("under {mebibytes} MiB"));
        self.limit(&figure, &memory(sample.peak_kib), &goal, sample.peak_kib < mebibytes * 1024);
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

pub fn yes_or_no(met: bool) -> &'static str {
    if met { "yes" } else { "**no**" }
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
