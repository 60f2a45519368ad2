//! Lifetime figures.

use super::PAGE;
use crate::client::ui::prelude::*;
use crate::rules::catalog::Stat;
use crate::rules::ids::Slot;

const ADVENTURE: [(Stat, &str); 7] = [
    (Stat::Kills, "Monsters defeated"),
    (Stat::Bosses, "Bosses defeated"),
    (Stat::Dungeons, "Dungeons cleared"),
    (Stat::HighestLevel, "Best level"),
    (Stat::HighestRank, "Best rank"),
    (Stat::Prestiges, "Prestiges"),
    (Stat::HavenRooms, "Haven rooms"),
];

const TOWN: [(Stat, &str); 7] = [
    (Stat::Coins, "Coins collected"),
    (Stat::Invested, "Points invested"),
    (Stat::UpgradesFunded, "Upgrades funded"),
    (Stat::Purchases, "Things bought"),
    (Stat::Warps, "Warps taken"),
    (Stat::Fish, "Fish caught"),
    (Stat::Races, "Races finished"),
];

pub(super) fn draw(mut c: Canvas, mine: Res<Adventure>) {
    super::begin(&mut c, Panel::Stats);
    let (p, anvil) = (c.palette(), &mine.enhancement);
    c.fill(PAGE, 16, p.night);
    let line = |column: usize, row: usize| {
        rect(PAGE.left() + 36.0 + 526.0 * column as f32, PAGE.top() + 14.0 + 31.0 * row as f32, 466, 30)
    };
    let heading = |area: Rect, title| c.text(area.left(), area.center().y, bold(16, p.button), title);
    for (column, (title, stats)) in [("ADVENTURE", ADVENTURE), ("TOWN", TOWN)].into_iter().enumerate() {
        heading(line(column, 0), title);
        heading(line(column, 9), "ENHANCEMENT");
        for (row, (stat, label)) in stats.into_iter().enumerate() {
            c.leader(line(column, row + 1), label, &grouped(mine.journal.stat(stat)), p.cream);
        }
    }
    for (row, (label, count)) in
        [("Attempts", anvil.total_attempts), ("Successes", anvil.total_successes), ("Failures", anvil.total_failures)]
            .into_iter()
            .enumerate()
    {
        c.leader(line(0, 10 + row), label, &grouped(count.into()), p.cream);
    }
    c.leader(
        line(0, 13),
        "Highest Level",
        &format!("+{}", anvil.highest_level_reached),
        p.level(anvil.highest_level_reached),
    );
    for (index, slot) in Slot::ALL.into_iter().enumerate() {
        let (row, level) = (line(1, 10 + index / 2), anvil.level(slot));
        c.leader(
            rect(row.left() + 250.0 * (index % 2) as f32, row.top(), 216, 30),
            slot.name(),
            &format!("+{level}"),
            p.level(level),
        );
    }
}
