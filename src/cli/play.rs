//! `slimeforge play`

use super::Outcome;
use super::surroundings::Surroundings;

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Play {}

pub(super) fn run(_: Play, _: &Surroundings) -> Outcome {
    Ok(())
}
