//! Measures the route planner against its targets, through `slimeforge route`. Fails if it misses one.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;

use serde::Deserialize;

const CASES: &str = include_str!("../tests/fixtures/bakery/route-cases.json");

/// GPL takes milliseconds, so its figures are medians of this many runs.
const RUNS: usize = 101;

const GPL_TOLERANCE: f64 = 1e-9;
const MIN_SPEEDUP: f64 = 1000.0;
const MAX_LUMP_OVERHEAD: f64 = 0.1;
const MAX_THINK_SECONDS: f64 = 1.5;
const MAX_GAP_TO_BEST: f64 = 0.001;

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
#[serde(rename_all = "camelCase")]
struct Goal {
    target: f64,
    clicks_per_second: f64,
    purchase_delay: f64,
    upgrades: bool,
    starting_buildings: BTreeMap<String, u32>,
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
    print_row("case", headings.map(|heading| Cell(heading.to_owned(), true)));
    let mut missed = 0;
    for case in &cases {
        let cells = measure(case, folder.path())?;
        missed += cells.iter().filter(|Cell(_, met)| !met).count();
        print_row(&case.id, cells);
    }
    if missed > 0 {
        println!("\nTargets missed, marked with !: {missed}");
        return Ok(ExitCode::FAILURE);
    }
    println!("\nEvery target is met.");
    Ok(ExitCode::SUCCESS)
}

fn print_row(name: &str, cells: [Cell; 8]) {
    let cells = cells.map(|Cell(text, met)| format!("{text:>11}{}", if met { ' ' } else { '!' }));
    println!("{name:<23}{}", cells.concat().trim_end());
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

    let started = Instant::now();
    let searched = output(route(goal, folder).args(["--think", "1"]))?;
    let seconds = started.elapsed().as_secs_f64();
    let time = serde_json::from_slice::<Route>(&searched)?.completion_time;
    let (to_peer, to_best) = (time / case.peer_time - 1.0, time / case.best_known_time - 1.0);

    let replayed = files.iter().chain([&searched]).try_for_each(|file| replay(file, folder));
    let replays = replayed.inspect_err(|error| eprintln!("{}: {error}", case.id)).is_ok();
    Ok([
        Cell(format!("{gpl_error:.1e}"), gpl_error <= GPL_TOLERANCE),
        Cell(format!("{:.2} ms", gpl_seconds * 1e3), true),
        Cell(format!("{speedup:.0}x"), speedup >= MIN_SPEEDUP || goal.target < 1e12 || !goal.upgrades),
        if goal.target > 1e9 {
            Cell(format!("{:+.1}%", overhead * 100.0), overhead < MAX_LUMP_OVERHEAD)
        } else {
            Cell("-".to_owned(), true)
        },
        Cell(format!("{seconds:.2} s"), seconds <= MAX_THINK_SECONDS),
        Cell(format!("{:+.3}%", to_peer * 100.0), to_peer < 0.0),
        Cell(format!("{:+.4}%", to_best * 100.0), to_best <= MAX_GAP_TO_BEST),
        Cell(if replays { "yes" } else { "no" }.to_owned(), replays),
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
    command.arg(format!("--target={}", goal.target));
    command.arg(format!("--clicks={}", goal.clicks_per_second));
    command.arg(format!("--delay={}", goal.purchase_delay));
    command.args((!goal.upgrades).then_some("--no-upgrades"));
    command.args(goal.starting_buildings.iter().map(|(name, count)| format!("--own={name}={count}")));
    command
}

fn output(command: &mut Command) -> Outcome<Vec<u8>> {
    let output = command.output()?;
    if output.status.success() { Ok(output.stdout) } else { Err(String::from_utf8_lossy(&output.stderr).into()) }
}
