//! `slimeforge route`: plans a bakery route, or checks one.

mod check;
mod leg;
mod planning;
mod report;
mod start;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use self::leg::{Categories, Leg};
use self::planning::Effort;
use self::report::Report;
use self::start::Start;
use crate::content::text::{TextError, decode, read_file};
use crate::rules::bakery::Economy;
use crate::rules::planner::{Goal, MAX_LEGS};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Plan the fastest way to a goal in the bakery or in Cookie Clicker, or check a saved route
#[derive(Debug, clap::Args)]
pub(super) struct Route {
    #[command(flatten)]
    effort: Effort,
    /// Replay a route file, ours or CookieRouter's, and fail if anything in it is wrong; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["then", "save_category"])]
    check: Option<PathBuf>,
    /// With --check: time the moves of an edited route afresh, whatever figures its file gives
    #[arg(long, requires = "check")]
    retime: bool,
    /// Store the goal and its start as a category of your own, instead of planning
    #[arg(long, value_name = "NAME", conflicts_with_all = ["then", "json"])]
    save_category: Option<String>,
    /// List the categories, your own included
    #[arg(long, conflicts_with_all = ["check", "save_category", "json"])]
    categories: bool,
    /// Print the route file instead of a table
    #[arg(long)]
    json: bool,
    #[command(flatten, next_help_heading = "Goal (all that are given must hold together)")]
    first: Leg,
    /// Go on from there to a category, or to goal flags in quotes: --then hardcore --then "--rate 1M"; repeatable
    #[arg(long, value_name = "LEG", value_parser = Leg::parse, allow_hyphen_values = true)]
    then: Vec<Leg>,
    #[command(flatten, next_help_heading = "Start")]
    start: Start,
}

/// What the command needs of the world around it.
struct Context<'a> {
    economy: &'a Economy,
    categories: Categories<'a>,
    seed: u64,
}

pub(super) fn run(args: &Route, economy: &Economy, saves: &Path, seed: u64) -> Outcome {
    let context = Context { economy, categories: Categories::new(economy, saves), seed };
    answer(args, &context, &mut BufWriter::new(io::stdout().lock()), &mut io::stderr())
}

fn answer(args: &Route, context: &Context, out: &mut impl Write, aside: &mut impl Write) -> Outcome {
    let mut report = Report::default();
    let outcome = fill(&mut report, args, context);
    // Notes follow a table, but stay out of a route file and of the answer to a failed command.
    let written = match (args.json, outcome.is_err() && report.entries.is_empty()) {
        (_, true) => report.write_notes(aside, true),
        (true, false) => report.write_notes(aside, true).and_then(|()| report.write_json(out)),
        (false, false) => report.write_tables(out).and_then(|()| report.write_notes(out, false)),
    };
    match written.and_then(|()| out.flush()) {
        // A reader such as `head` has seen all it wants.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => outcome,
    }
}

/// Whatever is in `report` when this fails still stands.
fn fill(report: &mut Report, args: &Route, context: &Context) -> Outcome {
    if args.categories {
        report.notes = context.categories.list();
    } else if let Some(path) = &args.check {
        check::check(report, path, args, context)?;
    } else {
        let goals = goals(report, args, context)?;
        match &args.save_category {
            Some(name) => report.notes.push(context.categories.store(name, &goals[0])?),
            None => planning::plan_chain(report, &goals, &args.effort, context)?,
        }
    }
    Ok(())
}

/// One for each leg. Only the first has its start.
fn goals(report: &mut Report, args: &Route, context: &Context) -> Outcome<Vec<Goal>> {
    if args.then.len() >= MAX_LEGS {
        return Err(format!("a chain can have at most {MAX_LEGS} legs").into());
    }
    let legs = std::iter::once(&args.first).chain(&args.then);
    let mut goals = legs.map(|leg| leg.goal(&args.first, &context.categories)).collect::<Outcome<Vec<_>>>()?;
    let save = args.start.read_save(report, context.economy)?;
    if let Some(save) = &save {
        save.start(&mut goals[0]);
    }
    args.start.adjust(&mut goals[0], save.as_ref(), context.economy)?;
    goals.iter().for_each(|goal| report.note_clicks(goal, context.economy));
    Ok(goals)
}

/// Reads a file, or for `-` standard input.
fn read_input(path: &Path, limit: u64) -> Result<String, TextError> {
    if path != Path::new("-") {
        return read_file(path, limit);
    }
    let mut bytes = Vec::new();
    io::stdin().take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(TextError::TooLarge(limit)) } else { decode(&bytes) }
}
