//! One line of the doctor's report.

use std::fmt::{self, Display};

use console::style;

use crate::ui::clean;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Fine,
    /// Something that may get in the way.
    Doubt,
    /// Something that will.
    Problem,
}

pub struct Finding {
    pub verdict: Verdict,
    topic: &'static str,
    fact: String,
    remedy: Option<String>,
}

impl Finding {
    pub fn fine(topic: &'static str, fact: impl Display) -> Self {
        Self { verdict: Verdict::Fine, topic, fact: fact.to_string(), remedy: None }
    }

    pub fn doubt(topic: &'static str, fact: impl Display, remedy: impl Into<String>) -> Self {
        Self { verdict: Verdict::Doubt, remedy: Some(remedy.into()), ..Self::fine(topic, fact) }
    }

    pub fn problem(topic: &'static str, fact: impl Display, remedy: impl Into<String>) -> Self {
        Self { verdict: Verdict::Problem, ..Self::doubt(topic, fact, remedy) }
    }
}

impl Display for Finding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = match self.verdict {
            Verdict::Fine => style("✔").green(),
            Verdict::Doubt => style("!").yellow(),
            Verdict::Problem => style("✘").red(),
        };
        write!(formatter, "{mark} {:12} {}", style(self.topic).bold(), clean(&self.fact))?;
        match &self.remedy {
            Some(remedy) => {
                write!(formatter, "\n{:14} {} {}", "", style("→").cyan(), clean(remedy))
            }
            None => Ok(()),
        }
    }
}
