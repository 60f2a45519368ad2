//! `slimeforge simulate`: the game's pace, as a bot finds it.

use std::sync::Arc;

use super::surroundings::Surroundings;
use super::{Outcome, say};
use crate::rules::catalog::Stat;
use crate::rules::numbers::{duration, grouped};
use crate::simulate::{Landmark, MAX_PLAYERS, Pastime, Report, SECONDS_PER_HOUR, Stint, Style, Trial, simulate};

/// Have a bot play a fresh world on a fast clock, and say when it reached each milestone
#[derive(clap::Args)]
pub(super) struct Simulate {
    /// How long to play
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    hours: f64,
    /// Start with every slot at this level, and never enhance
    #[arg(long, value_name = "LEVEL")]
    enhanced: Option<u8>,
    /// How the bots fight
    #[arg(long, value_enum, default_value_t)]
    style: Style,
    /// How many bots play together; the milestones are the first one's
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=i64::from(MAX_PLAYERS)))]
    players: u8,
    /// Then do only this for an hour, and say what it paid
    #[arg(long, value_enum)]
    pastime: Option<Pastime>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(
    &Simulate { hours, enhanced, style, players, pastime, json }: &Simulate,
    here: &Surroundings,
) -> Outcome {
    let seed = here.seed.unwrap_or(0);
    let stint = pastime.map(|pastime| Stint { pastime, seconds: SECONDS_PER_HOUR });
    let report = simulate(&Arc::new(here.sources.load()?), Trial { hours, seed, enhanced, style, players, stint })?;
    if json { say(serde_json::to_string(&report)?) } else { print_table(&report, seed) }
}

fn print_table(report: &Report, seed: u64) -> Outcome {
    let time = |seconds: u64| duration(seconds as f64);
    say(format_args!("{} of play, seed {seed}", time(report.seconds)))?;
    for (landmark, name) in Landmark::NAMES {
        let reached = report.milestones.get(&landmark).map_or("not reached".into(), |seconds| time(*seconds));
        say(format_args!("  {name:<19}{reached}"))?;
    }
    say(format_args!("Longest wait for something new in the first two hours: {}", time(report.longest_dull_seconds)))?;
    say(format_args!("And in the first twenty: {}", time(report.longest_dull_seconds_in_20_hours)))?;
    if let Some(points) = report.pastime_points_an_hour {
        say(format_args!("An hour of the pastime paid {points} points"))?;
    }
    say(format_args!("Longest fight: {}", time(report.longest_fight_seconds)))?;
    let (end, count) = (&report.end, |stat| grouped(report.end.stats.get(&stat).copied().unwrap_or(0)));
    say(format_args!(
        "At the end: rank {}, level {}, points {}, prestiges {}, upgrades {}, kills {}",
        end.rank,
        end.level,
        grouped(end.points.into()),
        count(Stat::Prestiges),
        count(Stat::UpgradesFunded),
        count(Stat::Kills),
    ))
}
