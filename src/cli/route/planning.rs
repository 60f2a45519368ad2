//! Runs the planner against the clock, with a progress bar.

use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};

use super::report::{Entry, Report};
use super::{Context, Outcome};
use crate::rules::numbers::duration;
use crate::rules::planner::{self, Goal, MAX_LOOKAHEAD, Progress, Signal, Strategy};

const USUAL_THINK_SECONDS: f64 = 0.3;
const MAX_THINK_SECONDS: f64 = 3600.0;
const BAR_LENGTH: f64 = 1000.0;

#[derive(Debug, Default, PartialEq, clap::Args)]
pub(super) struct Effort {
    /// Use plain GPL, looking this many moves ahead
    #[arg(long, value_name = "N", allow_hyphen_values = true, conflicts_with = "think")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_LOOKAHEAD)))]
    lookahead: Option<u32>,
    /// Search for a faster route for at most this long [default: 0.3]
    #[arg(long, value_name = "SECONDS", value_parser = parse_think, allow_hyphen_values = true)]
    think: Option<f64>,
}

/// Plans each goal from where the one before ends. The legs before a failing one stay in `report`.
pub(super) fn plan_chain(report: &mut Report, goals: &[Goal], effort: &Effort, context: &Context) -> Outcome {
    report.is_chain = goals.len() > 1;
    for (number, goal) in (1..).zip(goals) {
        let goal = report.entries.last().map_or_else(|| goal.clone(), |before| goal.after(&before.route));
        let entry = plan(&goal, effort, goals.len(), context);
        report
            .entries
            .push(entry.map_err(|why| if report.is_chain { format!("Leg {number}: {why}").into() } else { why })?);
    }
    Ok(())
}

/// Plans one of so many `legs`, which share the time to think.
pub(super) fn plan(goal: &Goal, effort: &Effort, legs: usize, context: &Context) -> Outcome<Entry> {
    let think = effort.think.unwrap_or(USUAL_THINK_SECONDS) / legs as f64;
    let search = Strategy::Search { seed: context.seed };
    let strategy = effort.lookahead.map_or(search, |lookahead| Strategy::Gpl { lookahead });
    // The bar draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{bar:40} {percent:>3}%  {msg}")?;
    let bar = ProgressBar::new(BAR_LENGTH as u64).with_style(style).with_message("planning");
    let start_time = goal.start.as_ref().map_or(0.0, |start| start.time_elapsed);
    let started = Instant::now();
    let route = planner::plan(context.economy, goal, strategy, |progress| {
        let elapsed = started.elapsed().as_secs_f64();
        match progress {
            Progress::Drafting { fraction } if strategy != search => bar.set_position((fraction * BAR_LENGTH) as u64),
            Progress::Drafting { .. } => {}
            Progress::Improving { completion_time } => {
                bar.set_message(format!("best so far: {}", duration(completion_time - start_time)));
                bar.set_position((elapsed / think * BAR_LENGTH) as u64);
            }
        }
        if elapsed < think { Signal::Continue } else { Signal::Enough }
    });
    let planning_seconds = Some(started.elapsed().as_secs_f64());
    bar.finish_and_clear();
    Ok(Entry { planning_seconds, ..Entry::new(route?) })
}

fn parse_think(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MAX_THINK_SECONDS).contains(seconds));
    seconds.ok_or_else(|| format!("give a number of seconds from 0 to {MAX_THINK_SECONDS}"))
}
