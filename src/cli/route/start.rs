//! The flags that say where a route starts.

use std::path::PathBuf;

use super::leg::parse_count;
use super::report::Report;
use super::{Outcome, read_input};
use crate::rules::bakery::Economy;
use crate::rules::numbers::parse_amount;
use crate::rules::planner::Goal;
use crate::rules::planner::foreign::{MAX_SAVE_BYTES, Save, upgrade_named};

#[derive(Debug, Default, PartialEq, clap::Args)]
pub(super) struct Start {
    /// Start from a Cookie Clicker save, as the game exports it; - is standard input
    #[arg(long, value_name = "FILE")]
    from_save: Option<PathBuf>,
    /// Start with buildings, such as Cursor=10, or an upgrade, such as "Ambidextrous"; repeatable
    #[arg(long, value_name = "NAME[=COUNT]", value_parser = parse_holding)]
    own: Vec<(String, Option<u32>)>,
    /// Start with these cookies to spend; they do not count as baked
    #[arg(long, value_name = "N", value_parser = parse_amount, allow_hyphen_values = true)]
    bank: Option<f64>,
    /// Multiply what buildings bake; "save" is the ratio that --from-save reports
    #[arg(long, value_name = "N", value_parser = parse_factor, allow_hyphen_values = true)]
    factor: Option<Factor>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Factor {
    Given(f64),
    OfSave,
}

impl Start {
    /// Notes what the save has and we lack.
    pub(super) fn read_save(&self, report: &mut Report, economy: &Economy) -> Outcome<Option<Save>> {
        let Some(path) = &self.from_save else { return Ok(None) };
        let save = Save::read(economy, &read_input(path, MAX_SAVE_BYTES)?);
        let save = save.map_err(|error| format!("{}: {error}", path.display()))?;
        report.notes.extend(save.notes());
        report.notes.extend(save.ratio().and_then(|_| match self.factor {
            None => Some("To plan with that ratio as a factor, add --factor save.".to_owned()),
            Some(Factor::OfSave) => Some("This plan uses that ratio as a factor.".to_owned()),
            Some(Factor::Given(_)) => None,
        }));
        Ok(Some(save))
    }

    /// Applies every flag but the save itself.
    pub(super) fn adjust(&self, goal: &mut Goal, save: Option<&Save>, economy: &Economy) -> Outcome {
        for (name, count) in &self.own {
            match (upgrade_named(economy, name).filter(|_| economy.building(name).is_err()), *count) {
                (Some(id), None | Some(1)) => {
                    let (owned, name) =
                        (&mut goal.start.get_or_insert_default().upgrades, economy[id].name.to_string());
                    if !owned.contains(&name) {
                        owned.push(name);
                    }
                }
                (Some(_), Some(_)) => return Err(format!("{name:?} is an upgrade, so give it without a count").into()),
                (None, Some(count)) => _ = goal.starting_buildings.insert(name.clone(), count),
                (None, None) => {
                    let hint = "for a building, add a count, such as Cursor=10";
                    return Err(format!("there is no upgrade called {name:?}; {hint}").into());
                }
            }
        }
        if let Some(bank) = self.bank {
            goal.start.get_or_insert_default().bank = bank;
        }
        goal.rate_factor = match self.factor {
            Some(Factor::Given(factor)) => Some(factor),
            Some(Factor::OfSave) => save.ok_or("--factor save needs --from-save")?.ratio(),
            None => goal.rate_factor,
        };
        Ok(())
    }
}

fn parse_holding(text: &str) -> Result<(String, Option<u32>), String> {
    let (name, count) = text.rsplit_once('=').map_or((text, None), |(name, count)| (name, Some(count)));
    Ok((name.trim().to_owned(), count.map(parse_count).transpose()?))
}

fn parse_factor(text: &str) -> Result<Factor, String> {
    if text == "save" {
        Ok(Factor::OfSave)
    } else {
        parse_amount(text).map(Factor::Given).map_err(|why| why.to_string())
    }
}
