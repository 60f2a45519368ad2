//! The upgrader's last tab: the festival that is on, and the next one to pool for.

use super::detail::{self, Need};
use super::view::UpgraderAction;
use crate::client::ui::prelude::*;
use crate::protocol::Standing;
use crate::rules::festival::{Festival, Pool, Underway};
use crate::rules::ids::Kind;

pub(super) struct FestivalView<'a> {
    /// None until the town has completed an upgrade.
    pub pool: Option<&'a Pool>,
    pub on: Option<&'a Underway>,
    pub me: &'a Me,
}

pub(super) fn show(main: &mut Ui, side: &mut Ui, view: &FestivalView) -> Option<UpgraderAction> {
    let content = main.content();
    let number = view.pool.map_or(0, |pool| pool.number);
    let (_, kind) = content.festivals.kind_of(number)?;
    let (need, mut preview) = (content.festivals.need(number), 0);
    let action = Surface::inset(side).fill(side, |ui| show_side(ui, view, (kind, need), &mut preview));
    let mut main = main.footer(|ui| show_calendar(ui, view, number));
    main.add_space(main.space().tight);
    show_next(&mut main, view.pool, (kind, need), preview);
    show_attractions(&mut main, kind);
    action
}

fn show_side(
    ui: &mut Ui,
    view: &FestivalView,
    (kind, need): (&Festival, u32),
    preview: &mut u32,
) -> Option<UpgraderAction> {
    let (p, words) = (ui.palette(), ui.words());
    let remaining = need.saturating_sub(view.pool.map_or(0, |pool| pool.paid));
    let closed = view.pool.is_none().then_some("upgrader-locked");
    let need = Need { sprite: &kind.sprite, name: &kind.name, remaining: Some(remaining), closed };
    let pressed = detail::show_offer(ui, &need, view.me.points(), preview);
    ui.add(Text::strong(words.get("upgrader-contributors"), p.ink));
    let top = view.pool.into_iter().flat_map(|pool| &pool.top);
    let top: Vec<_> =
        top.map(|it| Standing { name: it.name.clone(), tint: it.tint, score: it.points.into() }).collect();
    Standings { standings: &top, own: &view.me.name, if_empty: words.get("upgrader-be-first") }
        .show(ui, |points| words.number(points));
    pressed.zip(view.pool).map(|((code, at), pool)| UpgraderAction::InvestInFestival { number: pool.number, code, at })
}

fn show_next(ui: &mut Ui, pool: Option<&Pool>, (kind, need): (&Festival, u32), preview: u32) {
    let (p, words) = (ui.palette(), ui.words());
    let row = if pool.is_some() { RowKind::Plain } else { RowKind::Locked };
    Row::new(row, 124.0).show(ui, |ui| {
        ui.add(Icon::new(&kind.sprite, 100.0).inset(10.0).in_pastel_slot(4));
        let Some(pool) = pool else {
            return ui.column(|ui| {
                ui.add(Text::heading(&kind.name, p.muted));
                ui.add(Text::small(&kind.about, p.muted));
                ui.add(Text::small(words.get("festival-locked"), p.warning).bold());
            });
        };
        let share = |more: u32| (pool.paid as f32 + more as f32) / need as f32;
        let bar = Meter::new(ui.eased(("festival", pool.number), share(0), 0.4), p.bar, 22.0)
            .ahead(share(preview), p.button_lip)
            .note((preview > 0).then(|| Text::small(format!("+{}", words.number(preview)), p.ink).bold()));
        ui.line_end(|ui| {
            ui.column_of(72.0, |ui| ui.add(Text::figure(words.percent(share(0).min(0.99), 0), p.title).center()));
            ui.column(|ui| {
                let figures = format!("{} / {}", words.number(pool.paid), words.number(need));
                ui.pair(Text::heading(&kind.name, p.ink), Text::small(figures, p.muted));
                ui.add(Text::small(&kind.about, p.muted));
                ui.add_space(2.0);
                ui.add(bar);
            });
        });
    });
}

/// Its game, its giant and its keepsake, side by side.
fn show_attractions(ui: &mut Ui, kind: &Festival) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let giant = content.monsters.get(&kind.giant).map(|it| (&it.sprite, "festival-giant", &it.name, 116.0));
    let keepsake = kind.keepsake.and_then(|id| content.goods(Kind::Accessory, id));
    let keepsake = keepsake.map(|it| (&it.sprite, "festival-keepsake", &it.name, 76.0));
    let game = (&kind.game.sprite, "festival-game", &kind.game.hint, 64.0);
    ui.grid(3, [Some(game), giant, keepsake].into_iter().flatten(), |ui, (sprite, caption, line, size)| {
        Surface::inset(ui).padding(10.0, 10.0).show(ui, |ui| {
            ui.set_min_height(186.0);
            ui.gaps(ui.space().tight);
            ui.centered_line(116.0, |ui| ui.add(Icon::new(sprite, size)));
            ui.add(Text::caption(words.get(caption), p.warning).bold().center());
            ui.add(Text::body(line, p.ink).bold().center());
        });
    });
}

/// What is on now, or else what comes after the next.
fn show_calendar(ui: &mut Ui, view: &FestivalView, number: u32) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let rules = &content.festivals;
    let Some((on, kind)) = view.on.and_then(|on| Some((on, rules.kinds.get(&on.kind)?))) else {
        let Some((_, after)) = rules.kind_of(number.wrapping_add(1)) else { return };
        let (room, time) = (words.room(&content, rules.room), words.duration(content.festival_seconds()));
        Row::new(RowKind::Flat(p.parchment), 64.0).show(ui, |ui| {
            ui.add(Icon::new(&after.sprite, 48.0));
            ui.column(|ui| {
                ui.add(Text::small(say!(words, "festival-about", room = room, time = time), p.muted));
                ui.add(Text::small(say!(words, "festival-after", festival = &after.name), p.ink).bold());
            });
        });
        return;
    };
    let (left, waiting) = ((content.festival_seconds() - on.seconds).max(0.0), view.pool.map_or(0, |it| it.waiting));
    Row::new(RowKind::Complete, 64.0).show(ui, |ui| {
        ui.add(Icon::new(&kind.sprite, 48.0));
        ui.column(|ui| {
            let left = Text::small(say!(words, "festival-left", time = words.duration(left)), p.complete_text).bold();
            ui.pair(Text::strong(say!(words, "festival-on", festival = &kind.name), p.ink), left);
            ui.add(Text::small(say!(words, "festival-waiting", count = waiting), p.muted));
        });
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;
    use crate::rules::wallet::Wallet;

    fn bench<'a>(view: &'a FestivalView) -> Bench<'a, UpgraderAction> {
        Bench::new("en", move |ui| {
            let [mut main, mut side] = ui.split([Width::Rest, Width::Fixed(304.0)]);
            show(&mut main, &mut side, view)
        })
    }

    #[test]
    fn an_amount_goes_to_the_festival_that_is_shown_and_to_none_while_it_is_locked() {
        let (me, pool) = (Me { wallet: Wallet::new(600), ..default() }, Pool { number: 4, ..default() });
        let (open, locked) =
            (FestivalView { pool: Some(&pool), on: None, me: &me }, FestivalView { pool: None, on: None, me: &me });
        assert!(matches!(bench(&open).click("500"), Some(UpgraderAction::InvestInFestival { number: 4, code: 2, .. })));
        assert_eq!([bench(&open).click("1,000"), bench(&locked).click("500")], [None, None]);
    }
}
