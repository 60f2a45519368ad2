//! `slimeforge odds`: what enhancing really costs.

use serde_json::json;

use super::{Outcome, say};
use crate::rules::blacksmith::{self, Blacksmith};
use crate::rules::numbers::{INEXACT, grouped, spoken};

/// The exact cost in ranks of enhancing one slot, retrying after each failure
#[derive(clap::Args)]
pub(super) struct Odds {
    /// The level that the slot is at
    #[arg(long, value_name = "LEVEL")]
    from: u8,
    /// The level to reach
    #[arg(long, value_name = "LEVEL")]
    to: u8,
    /// Also give the chance of getting there with this many ranks
    #[arg(long, value_name = "PR")]
    budget: Option<u64>,
    /// Use heat: strike ordinarily until it covers every risky level on the way, then use sure strikes
    #[arg(long)]
    heat: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(&Odds { from, to, budget, heat, json }: &Odds, table: &Blacksmith) -> Outcome {
    if from > to {
        return Err(format!("--from {from} is above --to {to}; enhancing only aims upwards").into());
    }
    let odds =
        if heat { blacksmith::Odds::with_heat(table, from, to, 0) } else { blacksmith::Odds::new(table, from, to) };
    let odds = odds.ok_or_else(|| format!("there is no level +{to}; the table ends at +{}", table.max_level()))?;
    let (median, p90, chance) = (odds.percentile(0.5), odds.percentile(0.9), budget.map(|budget| odds.chance(budget)));
    if json {
        let mut report = json!({ "from": from, "to": to, "reachable": odds.mean.is_some(), "mean": odds.mean, "median": median, "p90": p90 });
        if let Some(chance) = chance {
            report["chance"] = chance.into();
        }
        if heat {
            report["heat"] = true.into();
        }
        return say(report);
    }
    let policy = if heat { ", with sure strikes once heat covers the rest" } else { "" };
    say(format_args!("From +{from} to +{to}, counting every climb back{policy}"))?;
    match odds.mean {
        Some(mean) => {
            let ranks =
                |cost: Option<u64>| cost.map_or("beyond counting".into(), |cost| format!("{} PR", grouped(cost)));
            say(format_args!("  Typical cost       {}", ranks(median)))?;
            let mean = if mean < INEXACT { format!("{mean:.2}") } else { spoken(mean) };
            say(format_args!("  Average cost       {mean} PR"))?;
            say(format_args!("  Unlucky (1 in 10)  {}", ranks(p90)))?;
        }
        None => say(format_args!("  This table may never reach +{to}: a level on the way has no chance of success."))?,
    }
    match budget.zip(chance) {
        Some((budget, chance)) => say(format_args!("  {:.2}% with {} PR", 100.0 * chance, grouped(budget))),
        None => Ok(()),
    }
}
