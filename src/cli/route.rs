//! `slimeforge route`: plans a bakery route, or checks one.

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::content::text::read_file;
use crate::rules::bakery::{Economy, MAX_OWNED};
use crate::rules::numbers::{duration, grouped, parse_amount, short, spoken};
use crate::rules::planner::{self, Goal, MAX_LOOKAHEAD, MAX_ROUTE_BYTES, Progress, Signal, StepKind, Strategy};
use crate::rules::text::plain;

const DEFAULT_THINK_SECONDS: f64 = 0.3;
const MAX_THINK_SECONDS: f64 = 3600.0;
const BAR_LENGTH: f64 = 1000.0;

/// Plan the fastest way to bake a number of cookies, or check a saved route
#[derive(Debug, clap::Args)]
pub(super) struct Route {
    /// Cookies to bake in all: 1e9, 1000000000 or 1,000,000,000
    #[arg(long, value_name = "N", value_parser = parse_amount, allow_hyphen_values = true)]
    #[arg(required_unless_present = "check")]
    target: Option<f64>,
    /// Clicks a second; 0 is allowed if you --own something
    #[arg(long, value_name = "N", value_parser = parse_amount, allow_hyphen_values = true, default_value = "8")]
    clicks: f64,
    /// Seconds without clicking before each purchase
    #[arg(long, value_name = "S", value_parser = parse_amount, allow_hyphen_values = true, default_value = "1")]
    delay: f64,
    /// Buy only buildings and their levels
    #[arg(long)]
    no_upgrades: bool,
    /// Start with these buildings, such as Cursor=10; repeatable
    #[arg(long, value_name = "BUILDING=COUNT", value_parser = parse_holding)]
    own: Vec<(String, u32)>,
    /// Use plain GPL, looking this many moves ahead
    #[arg(long, value_name = "N", allow_hyphen_values = true, conflicts_with = "think")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_LOOKAHEAD)))]
    lookahead: Option<u32>,
    /// Search for a faster route for at most this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_think, allow_hyphen_values = true)]
    #[arg(default_value_t = DEFAULT_THINK_SECONDS)]
    think: f64,
    /// Replay a route file instead of planning, and fail if anything in it is wrong
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["target", "clicks", "delay", "no_upgrades", "own", "lookahead", "think"])]
    check: Option<PathBuf>,
    /// Print the route file instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Report {
    #[serde(flatten)]
    route: planner::Route,
    #[serde(skip_serializing_if = "Option::is_none")]
    planning_seconds: Option<f64>,
}

pub(super) fn run(args: Route, economy: &Economy, seed: u64) -> Result<(), Box<dyn Error>> {
    let report = match &args.check {
        Some(path) => {
            let route = planner::Route::from_json(economy, &read_file(path, MAX_ROUTE_BYTES)?);
            Report { route: route.map_err(|error| format!("{}: {error}", path.display()))?, planning_seconds: None }
        }
        None => plan(&args, economy, seed)?,
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let written = if args.json { write_json(&mut out, &report) } else { write_table(&mut out, &report.route) };
    match written.and_then(|()| out.flush()) {
        // A reader such as `head` has seen all it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => Ok(result?),
    }
}

fn plan(args: &Route, economy: &Economy, seed: u64) -> Result<Report, Box<dyn Error>> {
    let goal = Goal {
        clicks_per_second: args.clicks,
        purchase_delay: args.delay,
        upgrades: !args.no_upgrades,
        starting_buildings: args.own.iter().cloned().collect(),
        ..Goal::new(args.target.ok_or("give a --target")?)
    };
    let strategy = args.lookahead.map_or(Strategy::Search { seed }, |lookahead| Strategy::Gpl { lookahead });
    // The bar draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{bar:40} {percent:>3}%  {msg}")?;
    let bar = ProgressBar::new(BAR_LENGTH as u64).with_style(style).with_message("planning");
    let started = Instant::now();
    let route = planner::plan(economy, &goal, strategy, |progress| {
        let elapsed = started.elapsed().as_secs_f64();
        match progress {
            Progress::Drafting { fraction } if args.lookahead.is_some() => {
                bar.set_position((fraction * BAR_LENGTH) as u64);
            }
            Progress::Drafting { .. } => {}
            Progress::Improving { completion_time } => {
                bar.set_message(format!("best so far: {}", duration(completion_time)));
                bar.set_position((elapsed / args.think * BAR_LENGTH) as u64);
            }
        }
        if elapsed < args.think { Signal::Continue } else { Signal::Enough }
    });
    let planning_seconds = Some(started.elapsed().as_secs_f64());
    bar.finish_and_clear();
    Ok(Report { route: route?, planning_seconds })
}

fn write_json(out: &mut impl Write, report: &Report) -> io::Result<()> {
    // Names must be read back as they were written, so what a terminal might act on is escaped and not left out.
    for letter in serde_json::to_string(report)?.chars() {
        if (' '..='~').contains(&letter) || letter.is_alphanumeric() {
            write!(out, "{letter}")?;
        } else {
            letter.encode_utf16(&mut [0; 2]).iter().try_for_each(|unit| write!(out, "\\u{unit:04x}"))?;
        }
    }
    writeln!(out)
}

fn write_table(out: &mut impl Write, route: &planner::Route) -> io::Result<()> {
    let titles: Vec<String> = route.steps.iter().map(|step| plain(&step.kind.to_string())).collect();
    let width = titles.iter().map(|title| title.chars().count()).fold("Move".len(), usize::max);
    let mut row = |[order, time, title, amount, rate, baked]: [&str; 6]| {
        writeln!(out, "{order:>6}  {time:>11}  {title:<width$}  {amount:>11}  {rate:>10}  {baked:>10}")
    };
    row(["Step", "Time", "Move", "Cost", "Per second", "Baked"])?;
    for (index, (step, title)) in route.steps.iter().zip(&titles).enumerate() {
        let order = (index + 1).to_string();
        row([&order, &duration(step.time), title, "", &short(step.rate), &short(step.baked)])?;
    }

    let (target, time) = (spoken(route.end_baked), route.completion_time - route.start_time);
    let moves = route.steps.iter().filter(|step| !matches!(step.kind, StepKind::Harvest { .. })).count();
    writeln!(out, "\n{target} cookies in {} ({time:.3} seconds). Moves: {}.", duration(time), grouped(moves as u64))?;
    if let Some(idle) = route.idle_completion_time {
        writeln!(out, "Buying nothing takes {}.", duration(idle - route.start_time))?;
    }
    if let Some(lumps) = route.steps.last().and_then(|step| step.lumps.as_ref()) {
        writeln!(out, "Sugar lumps at the end: {lumps}.")?;
    }
    Ok(())
}

fn parse_holding(text: &str) -> Result<(String, u32), String> {
    let (name, count) = text.rsplit_once('=').ok_or("write a building and a count, such as Cursor=10")?;
    let count = count.trim().parse().ok().filter(|&count| count <= MAX_OWNED);
    let count = count.ok_or_else(|| format!("the count must be a whole number from 0 to {MAX_OWNED}"))?;
    Ok((name.trim().to_owned(), count))
}

fn parse_think(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MAX_THINK_SECONDS).contains(seconds));
    seconds.ok_or_else(|| format!("give a number of seconds from 0 to {MAX_THINK_SECONDS}"))
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::rules::bakery::testing::economy;

    #[derive(Parser)]
    struct Command {
        #[command(flatten)]
        route: Route,
    }

    fn planned(arguments: &str) -> Result<Report, Box<dyn Error>> {
        let command = Command::try_parse_from(["route"].into_iter().chain(arguments.split(' ')))?;
        plan(&command.route, economy(), 1)
    }

    fn table(arguments: &str) -> String {
        let mut text = Vec::new();
        write_table(&mut text, &planned(arguments).unwrap().route).unwrap();
        String::from_utf8(text).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_table_shows_harvests_and_level_ups() {
        let table = table("--target 1e12 --no-upgrades --lookahead 1");
        assert!(table.contains("1 d 5 h Sugar lump harvest #1 1 in hand"), "{table}");
        assert!(table.contains("level 0 → 1 1 lump"), "{table}");
        assert!(table.contains("1 trillion cookies in 2 d 10 h (209134.190 seconds). Moves: 394."), "{table}");
        assert!(table.contains("Sugar lumps at the end: 0 in hand, 2 spent"), "{table}");
    }

    #[test]
    fn a_short_route_never_mentions_lumps() {
        assert!(!table("--target 1,000,000 --lookahead 1").contains("lump"));
    }

    #[test]
    fn the_json_is_a_route_file_with_the_planning_time() {
        let report = planned("--target 1000 --own Cursor=2 --think 0").unwrap();
        let mut text = Vec::new();
        write_json(&mut text, &report).unwrap();
        let text = String::from_utf8(text).unwrap();
        assert!(text.contains("\"planningSeconds\":"));
        assert_eq!(planner::Route::from_json(economy(), &text), Ok(report.route));
    }

    #[test]
    fn bad_arguments_name_their_cause() {
        for (arguments, cause) in [
            ("--target -1e9", "cannot be negative"),
            ("--target lots", "not a number"),
            ("--target 1e6 --clicks -1", "cannot be negative"),
            ("--target 1e6 --think -1", "from 0 to 3600"),
            ("--target 1e6 --lookahead -1", "not in 1..=8"),
            ("--target 1e6 --own Cursor=-1", "whole number"),
            ("--target 1e6 --own Cursr=1", "Did you mean \"Cursor\"?"),
            ("--target 1e6 --clicks 0", "unreachable"),
            ("--target 1e6 --lookahead 1 --think 1", "cannot be used with"),
        ] {
            let message = planned(arguments).err().expect(arguments).to_string();
            assert!(message.contains(cause), "{arguments}: {message}");
        }
    }
}
