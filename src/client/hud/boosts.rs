//! The boosts that are running, and the time that each has left.

use crate::client::scene::{Avatar, Mover};
use crate::client::ui::prelude::*;
use crate::rules::catalog::Bonus;
use crate::rules::hero::Boost;
use crate::rules::ids::Kind;

/// Just under the dock.
const TOP: f32 = 148.0;
/// The last of them stands for all the rest, if there are more.
const MOST_SHOWN: usize = 5;
const ENDING_SECONDS: f64 = 15.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(DrawUi, run.in_set(UiSystems::Hud));
}

/// All that one item gives, or one boost that came from none.
struct Badge<'a> {
    sprite: &'a str,
    /// Until the last of it has worn off.
    seconds: f64,
    about: String,
}

fn run(mut gui: Gui, avatar: Single<&Mover, With<Avatar>>, (mine, clock): (Res<Adventure>, Res<TownClock>)) {
    gui.show(|ui| {
        let (words, content) = (ui.words(), ui.content());
        let mut badges = badges(&mine.hero.boosts, clock.seconds, &words, &content);
        badges.extend(avatar.gum.map(|gum| Badge {
            sprite: "item_gum_pink",
            seconds: gum.seconds.into(),
            about: words.get("boost-gum"),
        }));
        badges.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        show(ui, &badges);
    });
}

fn badges<'a>(boosts: &[Boost], now: f64, words: &Words, content: &'a Catalog) -> Vec<Badge<'a>> {
    let mut running: Vec<_> = boosts.iter().filter(|boost| boost.until > now).collect();
    running.sort_by_key(|boost| boost.item);
    let line = |boost: &&Boost| {
        let (bonus, time) = (words.bonus(boost.bonus, boost.percent), words.duration((boost.until - now).ceil()));
        say!(words, "goods-boost", bonus = bonus, time = time)
    };
    let badge = |together: &[&Boost]| {
        let first = together[0];
        let (name, sprite) = (first.item != 0).then(|| words.goods(content, Kind::Item, first.item)).unzip();
        Badge {
            sprite: sprite.unwrap_or(emblem(first.bonus)),
            seconds: together.iter().map(|boost| boost.until - now).fold(0.0, f64::max),
            about: name.into_iter().chain(together.iter().map(line)).collect::<Vec<_>>().join("\n"),
        }
    };
    running.chunk_by(|a, b| a.item == b.item && a.item != 0).map(badge).collect()
}

fn emblem(bonus: Bonus) -> &'static str {
    match bonus {
        Bonus::Damage | Bonus::DoubleStrike => "perk_damage",
        Bonus::Defence => "perk_defence",
        Bonus::AttackSpeed => "perk_speed",
        Bonus::Crit => "perk_crit",
        Bonus::HealTime | Bonus::HealSpeed => "perk_health",
        Bonus::Xp | Bonus::AwayXp => "perk_xp",
        Bonus::Drops | Bonus::Rarity => "perk_drops",
        Bonus::FishingTime | Bonus::DoubleCatch => "haven_fishing_dock",
        Bonus::RacePrize => "icon_flag",
        Bonus::Vault | Bonus::Forge => "star",
    }
}

fn show(ui: &mut Ui, badges: &[Badge]) {
    let (p, words) = (ui.palette(), ui.words());
    let (shown, rest) = badges.split_at(if badges.len() > MOST_SHOWN { MOST_SHOWN - 1 } else { badges.len() });
    ui.anchored(super::inside(ui).with_min_y(TOP).shrink2(vec2(2.0, 0.0)), Align2::LEFT_TOP, |ui| {
        ui.gaps(5.0);
        for badge in shown {
            let ink = if badge.seconds <= ENDING_SECONDS { p.night_warning } else { p.cream };
            pill(ui, badge.sprite, Text::small(words.duration(badge.seconds.max(0.0).ceil()), ink), &badge.about);
        }
        if !rest.is_empty() {
            let about: Vec<_> = rest.iter().map(|badge| badge.about.as_str()).collect();
            pill(ui, "star", Text::small(format!("+{}", rest.len()), p.cream), &about.join("\n"));
        }
    });
}

fn pill(ui: &mut Ui, sprite: &str, figure: Text, about: &str) {
    Surface::dusk(ui).padding(ui.space().gap, 0.0).pill(ui, 32.0, |ui| {
        (ui.add(Icon::new(sprite, 26.0)) | ui.add(figure.bold())).tooltip(about);
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;

    #[test]
    fn an_item_has_one_badge_and_each_wish_its_own() {
        let boost = |item, bonus, until| Boost { item, bonus, percent: 10.0, until };
        let boosts = [
            boost(2, Bonus::Xp, 130.0),
            boost(0, Bonus::Crit, 110.0),
            boost(2, Bonus::Damage, 140.0),
            boost(0, Bonus::Xp, 120.0),
            boost(1, Bonus::Xp, 99.0),
        ];
        let mut made = Vec::new();
        drop(Bench::new("en", |ui| {
            let content = ui.content();
            let badges = badges(&boosts, 100.0, &ui.words(), &content);
            made = badges.iter().map(|it| (it.sprite == "perk_crit", it.seconds, it.about.lines().count())).collect();
            None::<()>
        }));
        assert_eq!(made, [(true, 10.0, 1), (false, 20.0, 1), (false, 40.0, 3)]);
    }
}
