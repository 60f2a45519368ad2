//! Measures the route planner against its targets, through `slimeforge route`. Fails if it misses one.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;

use serde::Deserialize;

const CASES: &str = include_str!("../tests/fixtures/bakery/route-cases.json");
/// CookieRouter's times for other goals than totals, and optimal times that the planner's tests prove by exhaustion.
const GOAL_CASES: &str = include_str!("../tests/fixtures/bakery/goal-cases.json");

/// GPL takes milliseconds, so its figures are medians of this many runs.
const RUNS: usize = 101;

const GPL_TOLERANCE: f64 = 1e-9;
const MIN_SPEEDUP: f64 = 1000.0;
const MAX_LUMP_OVERHEAD: f64 = 0.1;
const MAX_THINK_SECONDS: f64 = 1.5;
const MAX_GAP_TO_BEST: f64 = 0.001;
const MAX_GAP_TO_OPTIMUM: f64 = 1e-9;

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Deserialize)]
struct Cases {
    cases: Vec<Case>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Case {
    id: String,
    goal: Goal,
    peer_time: f64,
    peer_cpu_seconds: f64,
    gpl_times: [f64; 2],
    best_known_time: f64,
}

#[derive(Deserialize)]
struct GoalCases {
    reference: Vec<GoalCase>,
    small: Vec<GoalCase>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct GoalCase {
    id: String,
    goal: Goal,
    #[serde(default)]
    times_to_beat: Vec<f64>,
    optimal_time: Option<f64>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
struct Goal {
    target: Option<f64>,
    rate: Option<f64>,
    passive_rate: Option<f64>,
    buildings: BTreeMap<String, u32>,
    all_buildings: Option<f64>,
    upgrades_owned: Option<f64>,
    start: Option<Start>,
    clicks_per_second: f64,
    purchase_delay: f64,
    upgrades: bool,
    starting_buildings: BTreeMap<String, u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Start {
    bank: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Route {
    completion_time: f64,
    planning_seconds: f64,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
struct Step {
    r#type: String,
}

impl Route {
    /// Routes with and without lumps differ in length, so they are compared move for move.
    fn seconds_per_move(&self) -> f64 {
        self.planning_seconds / self.steps.iter().filter(|step| step.r#type != "sugarLumpHarvest").count() as f64
    }
}

/// One column of the table: a figure, and whether it meets its target.
struct Cell(String, bool);

fn main() -> Outcome<ExitCode> {
    let Cases { cases } = serde_json::from_str(CASES)?;
    let folder = tempfile::tempdir()?;
    write_no_lumps_mod(&folder.path().join("no-lumps"))?;

    let headings = ["GPL error", "GPL time", "vs peer", "lumps add", "--think 1", "vs peer", "vs best", "replays"];
    let mut missed = print_row("total", headings.map(|heading| Cell(heading.to_owned(), true)));
    for case in &cases {
        missed += print_row(&case.id, measure(case, folder.path())?);
    }
    let GoalCases { reference, small } = serde_json::from_str(GOAL_CASES)?;
    for (title, against, cases) in [("other goal", "vs peer", reference), ("small goal", "vs optimum", small)] {
        println!();
        print_row(title, ["--think 1", "route", against, "replays"].map(|heading| Cell(heading.to_owned(), true)));
        for case in &cases {
            missed += print_row(&case.id, measure_goal(case, folder.path())?);
        }
    }
    if missed > 0 {
        println!("\nTargets missed, marked with !: {missed}");
        return Ok(ExitCode::FAILURE);
    }
    println!("\nEvery target is met.");
    Ok(ExitCode::SUCCESS)
}

/// Returns how many of its targets are missed.
fn print_row<const N: usize>(name: &str, cells: [Cell; N]) -> usize {
    let missed = cells.iter().filter(|Cell(_, met)| !met).count();
    let cells = cells.map(|Cell(text, met)| format!("{text:>11}{}", if met { ' ' } else { '!' }));
    println!("{name:<23}{}", cells.concat().trim_end());
    missed
}

/// The route file of `--think 1`, its completion time, and how long the command took.
fn think(goal: &Goal, folder: &Path) -> Outcome<(Vec<u8>, f64, Cell)> {
    let started = Instant::now();
    let file = output(route(goal, folder).args(["--think", "1"]))?;
    let seconds = started.elapsed().as_secs_f64();
    let time = serde_json::from_slice::<Route>(&file)?.completion_time;
    Ok((file, time, Cell(format!("{seconds:.2} s"), seconds <= MAX_THINK_SECONDS)))
}

fn measure_goal(case: &GoalCase, folder: &Path) -> Outcome<[Cell; 4]> {
    let (file, time, took) = think(&case.goal, folder)?;
    let least = case.times_to_beat.iter().copied().chain(case.optimal_time).reduce(f64::min);
    let gap = time / least.ok_or("a case has no time to compare with")? - 1.0;
    let met = if case.optimal_time.is_some() { gap.abs() <= MAX_GAP_TO_OPTIMUM } else { gap < 0.0 };
    let gap = Cell(format!("{:+.3}%", gap * 100.0), met);
    Ok([took, Cell(format!("{time:.3} s"), true), gap, replays(&case.id, [&file], folder)])
}

fn measure(case: &Case, folder: &Path) -> Outcome<[Cell; 8]> {
    let goal = &case.goal;
    let files = [
        output(route(goal, folder).args(["--lookahead", "1"]))?,
        output(route(goal, folder).args(["--lookahead", "2"]))?,
    ];
    let mut gpl_error = 0.0_f64;
    for (file, expected) in files.iter().zip(case.gpl_times) {
        gpl_error = gpl_error.max((serde_json::from_slice::<Route>(file)?.completion_time / expected - 1.0).abs());
    }

    let (gpl_seconds, overhead) = time_gpl(goal, folder)?;
    let speedup = case.peer_cpu_seconds / gpl_seconds;

    let (searched, time, took) = think(goal, folder)?;
    let (to_peer, to_best) = (time / case.peer_time - 1.0, time / case.best_known_time - 1.0);

    Ok([
        Cell(format!("{gpl_error:.1e}"), gpl_error <= GPL_TOLERANCE),
        Cell(format!("{:.2} ms", gpl_seconds * 1e3), true),
        Cell(format!("{speedup:.0}x"), speedup >= MIN_SPEEDUP || goal.target < Some(1e12) || !goal.upgrades),
        if goal.target > Some(1e9) {
            Cell(format!("{:+.1}%", overhead * 100.0), overhead < MAX_LUMP_OVERHEAD)
        } else {
            Cell("-".to_owned(), true)
        },
        took,
        Cell(format!("{:+.3}%", to_peer * 100.0), to_peer < 0.0),
        Cell(format!("{:+.4}%", to_best * 100.0), to_best <= MAX_GAP_TO_BEST),
        replays(&case.id, files.iter().chain([&searched]), folder),
    ])
}

/// GPL's time, and what lumps add to a move. Each run is set against the next, so that a busy spell slows both alike.
fn time_gpl(goal: &Goal, folder: &Path) -> Outcome<(f64, f64)> {
    let (mut seconds, mut overheads) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        let with = output(route(goal, folder).args(["--lookahead", "1"]))?;
        let without = output(route(goal, folder).args(["--lookahead", "1", "--mod"]).arg(folder.join("no-lumps")))?;
        let (with, without): (Route, Route) = (serde_json::from_slice(&with)?, serde_json::from_slice(&without)?);
        seconds.push(with.planning_seconds);
        overheads.push(with.seconds_per_move() / without.seconds_per_move() - 1.0);
    }
    Ok((median(seconds), median(overheads)))
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn replays<'a>(id: &str, files: impl IntoIterator<Item = &'a Vec<u8>>, folder: &Path) -> Cell {
    let replayed = files.into_iter().try_for_each(|file| replay(file, folder));
    let replays = replayed.inspect_err(|error| eprintln!("{id}: {error}")).is_ok();
    Cell(if replays { "yes" } else { "no" }.to_owned(), replays)
}

fn replay(file: &[u8], folder: &Path) -> Outcome<()> {
    let path = folder.join("route.json");
    fs::write(&path, file)?;
    output(slimeforge_route(folder).arg("--check").arg(path)).map(drop)
}

fn write_no_lumps_mod(folder: &Path) -> Outcome<()> {
    fs::create_dir_all(folder.join("content"))?;
    fs::write(folder.join("mod.ron"), r#"(id: "no-lumps", name: "No lumps", version: "1", format: 1)"#)?;
    Ok(fs::write(folder.join("content/no_lumps.ron"), "(bakery: (sugar_lumps: (unlock_at: 1e300)))")?)
}

/// Its saves are in `folder`, so that no settings of whoever runs this come into it.
fn slimeforge_route(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_slimeforge"));
    command.args(["route", "--json", "--seed", "1", "--saves"]).arg(folder.join("saves"));
    command
}

fn route(goal: &Goal, folder: &Path) -> Command {
    let mut command = slimeforge_route(folder);
    let figures = [
        ("target", goal.target),
        ("rate", goal.rate),
        ("passive-rate", goal.passive_rate),
        ("all-buildings", goal.all_buildings),
        ("upgrades-owned", goal.upgrades_owned),
        ("bank", goal.start.as_ref().map(|start| start.bank)),
        ("clicks", Some(goal.clicks_per_second)),
        ("delay", Some(goal.purchase_delay)),
    ];
    command.args(figures.into_iter().filter_map(|(flag, figure)| Some(format!("--{flag}={}", figure?))));
    command.args(goal.buildings.iter().map(|(name, count)| format!("--buildings={name}={count}")));
    command.args((!goal.upgrades).then_some("--no-upgrades"));
    command.args(goal.starting_buildings.iter().map(|(name, count)| format!("--own={name}={count}")));
    command
}

fn output(command: &mut Command) -> Outcome<Vec<u8>> {
    let output = command.output()?;
    if output.status.success() { Ok(output.stdout) } else { Err(String::from_utf8_lossy(&output.stderr).into()) }
}
