//! `route --check`: plays a file's moves again.

use std::fmt::Display;
use std::path::Path;

use super::leg::Leg;
use super::planning::{self, Effort};
use super::report::{Entry, Report, exactly, listed};
use super::start::Start;
use super::{Context, Outcome, Route, read_input};
use crate::rules::numbers::{counted, duration};
use crate::rules::planner::foreign::{RouterError, RouterLeg, SAME_TIME, is_router_file, is_save, read_router};
use crate::rules::planner::{self, Figures, MAX_ROUTE_BYTES};

pub(super) fn check(report: &mut Report, path: &Path, args: &Route, context: &Context) -> Outcome {
    let text = read_input(path, MAX_ROUTE_BYTES)?;
    let in_file = |why: &dyn Display| format!("{}: {why}", path.display()).into();
    if is_router_file(&text) {
        return check_theirs(report, &text, args, context, &in_file);
    }
    let figures = if args.retime { Figures::Retime } else { Figures::Check };
    let reading = planner::Route::read_legs(context.economy, &text, figures).map_err(|error| match error {
        _ if error.is_stale() => in_file(&format_args!("{error} To time an edited route afresh, add --retime.")),
        _ if is_save(&text) => in_file(&"This is a Cookie Clicker save. To plan from it, use --from-save."),
        _ => in_file(&error),
    })?;
    if args.first != Leg::default() || args.start != Start::default() || args.effort != Effort::default() {
        return Err(in_file(&"This route has its own goal, so --check cannot be used with flags for planning."));
    }
    if reading.left_out > 0 {
        let moves = counted(reading.left_out as u64, "move");
        report.notes.push(format!("Left out at the end, since the target comes first: {moves}."));
    }
    report.is_chain = reading.legs.len() > 1;
    report.entries = reading.legs.into_iter().map(Entry::new).collect();
    Ok(())
}

fn check_theirs(
    report: &mut Report,
    text: &str,
    args: &Route,
    context: &Context,
    in_file: &dyn Fn(&dyn Display) -> Box<dyn std::error::Error>,
) -> Outcome {
    let save = args.start.read_save(report, context.economy)?;
    let mut legs = read_router(context.economy, text, save.as_ref()).map_err(|error| match error {
        RouterError::NeedsSave => in_file(&format_args!("{error} Give that save with --from-save.")),
        _ => in_file(&error),
    })?;
    let count = legs.len();
    if count > 1 && args.first.says_what() {
        return Err(in_file(&"This is a chain, so one goal cannot stand for its legs."));
    }
    args.start.adjust(&mut legs[0].goal, save.as_ref(), context.economy)?;
    for (number, mut leg) in (1..).zip(legs) {
        args.first.correct(&mut leg.goal, &context.categories)?;
        leg.is_guessed &= !args.first.says_what();
        report.note_clicks(&leg.goal, context.economy);
        let place = if count > 1 { format!("Leg {number}: ") } else { String::new() };
        let entry = compare(&leg, &args.effort, count, context);
        report.entries.push(entry.map_err(|why| in_file(&format_args!("{place}{why}")))?);
    }
    Ok(())
}

/// Their route on our tables, with remarks on how it was read and how ours would do.
fn compare(leg: &RouterLeg, effort: &Effort, legs: usize, context: &Context) -> Outcome<Entry> {
    let retimed = leg.retime(context.economy)?;
    let (goal, seconds) = (&leg.goal, retimed.route.seconds());
    let (clicks, delay) = (goal.clicks_per_second, goal.purchase_delay);
    let mut remarks = vec![format!(
        "CookieRouter's route {:?}, timed at {clicks} clicks a second and a delay of {delay} s.",
        leg.name
    )];
    if leg.is_guessed {
        let flags =
            if legs > 1 { "--clicks or --delay" } else { "--clicks, --delay, or a goal such as --target or --rate" };
        remarks
            .push(format!("Its file has no goal, so that was worked out from the steps. To correct it, add {flags}."));
    }
    if !retimed.lacking.is_empty() {
        remarks.push(format!("Left out, since our tables lack them: {}.", listed(&retimed.lacking)));
    }
    if retimed.passed_over > 0 {
        let moves = counted(retimed.passed_over as u64, "move");
        remarks.push(format!("Passed over, as made already or too late for the goal: {moves}."));
    }
    remarks.extend(leg.claimed_seconds.map(|claimed| {
        if (claimed - seconds).abs() <= SAME_TIME * seconds {
            "Its file gives the same time.".to_owned()
        } else {
            format!("Its file gives {}.", exactly(claimed))
        }
    }));
    let ours = planning::plan(goal, effort, legs, context)?.route;
    let saved = retimed.route.completion_time - ours.completion_time;
    let verdict = if saved > SAME_TIME * seconds {
        format!("{} or {:.1}% sooner", duration(saved), 100.0 * saved / seconds)
    } else {
        "no sooner".to_owned()
    };
    remarks.push(format!("Our route takes {}, which is {verdict}.", exactly(ours.seconds())));
    Ok(Entry {
        claimed_seconds: leg.claimed_seconds,
        our_completion_time: Some(ours.completion_time),
        remarks,
        ..Entry::new(retimed.route)
    })
}
