//! What the command prints: tables or a route file, and notes.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

use crate::rules::bakery::Economy;
use crate::rules::numbers::{duration, grouped, short};
use crate::rules::planner::{Goal, Route, StepKind};
use crate::rules::text::plain;

#[derive(Default)]
pub(super) struct Report {
    pub(super) entries: Vec<Entry>,
    /// Whether each entry carries on from the one before, on one clock.
    pub(super) is_chain: bool,
    pub(super) notes: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Entry {
    #[serde(flatten)]
    pub(super) route: Route,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) planning_seconds: Option<f64>,
    /// How long CookieRouter's file says that it takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) claimed_seconds: Option<f64>,
    /// When our own route to the same goal ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) our_completion_time: Option<f64>,
    #[serde(skip)]
    pub(super) remarks: Vec<String>,
}

#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum File<'a> {
    Route(&'a Entry),
    Chain { completion_time: f64, legs: &'a [Entry] },
    Unrelated { routes: &'a [Entry] },
}

impl Entry {
    pub(super) fn new(route: Route) -> Self {
        Self { route, planning_seconds: None, claimed_seconds: None, our_completion_time: None, remarks: Vec::new() }
    }
}

impl Report {
    pub(super) fn note_clicks(&mut self, goal: &Goal, economy: &Economy) {
        let most = economy.max_clicks_per_second;
        let note = format!("Our bakery counts at most {most} clicks a second, so it cannot keep to these times.");
        if goal.clicks_per_second > most.into() && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// The notes, after each entry's remarks if those have no table to stand under.
    pub(super) fn write_notes(&self, out: &mut impl Write, with_remarks: bool) -> io::Result<()> {
        let remarks = self.entries.iter().filter(|_| with_remarks).flat_map(|entry| &entry.remarks);
        remarks.chain(&self.notes).try_for_each(|note| writeln!(out, "{}", plain(note)))
    }

    pub(super) fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let file = match &self.entries[..] {
            legs @ [.., last] if self.is_chain => File::Chain { completion_time: last.route.completion_time, legs },
            [only] => File::Route(only),
            routes => File::Unrelated { routes },
        };
        // Names must be read back as they were written, so what a terminal might act on is escaped and not left out.
        for letter in serde_json::to_string(&file)?.chars() {
            if (' '..='~').contains(&letter) || letter.is_alphanumeric() {
                write!(out, "{letter}")?;
            } else {
                letter.encode_utf16(&mut [0; 2]).iter().try_for_each(|unit| write!(out, "\\u{unit:04x}"))?;
            }
        }
        writeln!(out)
    }

    pub(super) fn write_tables(&self, out: &mut impl Write) -> io::Result<()> {
        for (index, Entry { route, remarks, .. }) in self.entries.iter().enumerate() {
            if self.is_chain || self.entries.len() > 1 {
                writeln!(out, "{}Leg {}", if index > 0 { "\n" } else { "" }, index + 1)?;
            }
            let origin = if self.is_chain { self.entries[0].route.start_time } else { route.start_time };
            write_steps(out, route, origin)?;
            write_summary(out, route)?;
            if self.is_chain && index > 0 {
                writeln!(out, "The chain so far takes {}.", exactly(route.completion_time - origin))?;
            } else if origin > 0.0 && route.goal.start.as_ref().is_some_and(|start| start.sugar_lumps.is_none()) {
                // With lumps, a save's clock only stands for those in hand.
                writeln!(out, "The clock was already running, and ends at {}.", exactly(route.completion_time))?;
            }
            remarks.iter().try_for_each(|remark| writeln!(out, "{}", plain(remark)))?;
        }
        Ok(())
    }
}

/// A row for each run of one purchase, with times counted from `origin`.
fn write_steps(out: &mut impl Write, route: &Route, origin: f64) -> io::Result<()> {
    if route.steps.is_empty() {
        return Ok(());
    }
    let titles: Vec<String> = route.batches().map(|batch| plain(&batch.to_string())).collect();
    let width = titles.iter().map(|title| title.chars().count()).fold("Move".len(), usize::max);
    let mut row = |[order, time, title, amount, rate, baked]: [&str; 6]| {
        writeln!(out, "{order:>6}  {time:>11}  {title:<width$}  {amount:>11}  {rate:>10}  {baked:>10}")
    };
    row(["Step", "Time", "Move", "Cost", "Per second", "Baked"])?;
    for (batch, title) in route.batches().zip(&titles) {
        let (order, last) = ((batch.first + 1).to_string(), batch.last());
        row([&order, &duration(last.time - origin), title, &batch.amount(), &short(last.rate), &short(last.baked)])?;
    }
    writeln!(out)
}

fn write_summary(out: &mut impl Write, route: &Route) -> io::Result<()> {
    let (goal, seconds) = (plain(&listed(&route.goal.conditions())), route.seconds());
    let moves = route.steps.iter().filter(|step| !matches!(step.kind, StepKind::Harvest { .. })).count();
    writeln!(out, "{goal} in {}. Moves: {}.", exactly(seconds), grouped(moves as u64))?;
    match route.idle_completion_time.map(|idle| idle - route.start_time) {
        Some(0.0) => writeln!(out, "The start already meets this goal.")?,
        Some(idle) => writeln!(out, "Buying nothing takes {}.", duration(idle))?,
        None => {}
    }
    if let Some(lumps) = route.steps.last().and_then(|step| step.lumps.as_ref()) {
        writeln!(out, "Sugar lumps at the end: {}.", plain(&lumps.to_string()))?;
    }
    Ok(())
}

/// `1 m 31 s (90.714 seconds)`.
pub(super) fn exactly(seconds: f64) -> String {
    format!("{} ({seconds:.3} seconds)", duration(seconds))
}

/// `a, b and c`.
pub(super) fn listed(items: &[impl Display]) -> String {
    let items: Vec<_> = items.iter().map(ToString::to_string).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}
