//! The gates of the dungeon and the Storm Spire: setting out, alone or with a party, and the way out from inside.

use crate::client::scene::Face;
use crate::client::ui::prelude::*;
use crate::protocol::Standing;
use crate::rules::bag::Look;
use crate::rules::catalog::{Rgb, Stat, Use};
use crate::rules::expedition::{Ascent, Venture};
use crate::rules::ids::Pid;

const PICTURE: Rect = Rect { min: Pos2::ZERO, max: pos2(270.0, 448.0) };

impl Panel {
    pub(crate) const GATE: Self = Self::new("gate", |app| Self::GATE.draw_with(app, run))
        .only_at(|thing| matches!(thing, Use::Dungeon), "use-dungeon")
        .for_heroes();
    pub(crate) const SPIRE: Self = Self::new("spire", |app| Self::SPIRE.draw_with(app, run))
        .only_at(|thing| matches!(thing, Use::Spire), "use-spire")
        .for_heroes();
}

struct GateView<'a> {
    /// The room's name, which is its dungeon's too.
    room: String,
    tint: Rgb,
    look: Look,
    by_itself: bool,
    /// Each by its first member, with all their names.
    parties: Vec<(Pid, String)>,
    /// None at a dungeon.
    spire: Option<SpireView<'a>>,
}

struct SpireView<'a> {
    board: &'a [Standing],
    name: &'a str,
    record: Ascent,
    is_open: bool,
}

#[derive(Debug, PartialEq)]
enum GateAction {
    ExploreByItself(bool),
    SetOut { with: Option<Pid> },
    Leave,
}

fn run(
    mut gui: Gui,
    (mine, locale, panel): (Res<Adventure>, Res<Locale>, Res<State<Panel>>),
    (me, roster, here): (Res<Me>, Res<Roster>, Res<Here>),
    mut by_itself: Local<bool>,
    requests: Requests,
    mut commands: Commands,
) {
    let venture = if **panel == Panel::SPIRE { Venture::Spire } else { Venture::Dungeon };
    let names = |party: &[Pid]| party.iter().map(|pid| roster.name(*pid, &me, &locale)).collect::<Vec<_>>().join(", ");
    let view = GateView {
        room: locale.room(&locale.content, here.room()),
        tint: roster.tint(me.pid, &me.name, &locale.content),
        look: me.look,
        by_itself: *by_itself,
        parties: mine.parties.iter().filter_map(|party| Some((*party.first()?, names(party.as_slice())))).collect(),
        spire: (venture == Venture::Spire).then(|| SpireView {
            board: mine.spire.as_ref().map_or(&[][..], |board| board.best.as_slice()),
            name: &me.name,
            record: Ascent { best: mine.spire.as_ref().map_or(0, |board| board.own) },
            is_open: mine.journal.stat(Stat::LastBoss) > 0,
        }),
    };
    let action = gui.show(|ui| match &mine.hall {
        Some(hall) => show_inside(ui, hall.by_itself),
        None => show(ui, &view),
    });
    match action {
        Some(GateAction::ExploreByItself(is_on)) if mine.hall.is_some() => {
            requests.ask(request::ExploreByItself { is_on });
        }
        Some(GateAction::ExploreByItself(is_on)) => *by_itself = is_on,
        Some(GateAction::SetOut { with }) => {
            requests.ask(request::SetOut { venture, with, by_itself: *by_itself });
            commands.trigger(Panel::CLOSED.open());
        }
        Some(GateAction::Leave) => {
            requests.ask(request::GiveUp {});
            commands.trigger(Panel::CLOSED.open());
        }
        None => {}
    }
}

fn show(ui: &mut Ui, view: &GateView) -> Option<GateAction> {
    let content = ui.content();
    let (title, emblem, gate, width) = match view.spire {
        Some(_) => (&content.spire.name, "sign_up", content.spire.sprite.as_str(), 1120.0),
        None => (&view.room, "sign_fight", "dungeon_gate", 780.0),
    };
    Dialog::new(title, emblem, width).height(500.0).usual_hints(ui, None).show(ui, |ui| {
        let [mut picture, mut rest] = ui.split([Width::Fixed(PICTURE.width()), Width::Rest]);
        show_picture(&mut picture, gate, title, view);
        let Some(spire) = &view.spire else { return show_ways_in(&mut rest, view) };
        let [mut ways, mut board] = rest.split([Width::Rest, Width::Fixed(340.0)]);
        let action = show_ways_in(&mut ways, view);
        Surface::inset(ui).fill(&mut board, |ui| show_board(ui, spire));
        action
    })
}

fn show_picture(ui: &mut Ui, gate: &str, about: &str, view: &GateView) {
    let (p, easel) = (ui.palette(), Easel::picture(ui, PICTURE.size(), about));
    easel.gradient(PICTURE, 14.0, p.night, p.epic.lerp_to_gamma(p.night, 0.35));
    easel.fill(PICTURE.with_min_y(384.0), 14, p.night_selected);
    let inside = easel.clipped(PICTURE.shrink(3.0));
    let glow = p.button_lip.gamma_multiply(0.45 + 0.08 * (3.0 * ui.sway_seconds()).sin());
    inside.sprite("fx_glow", pos2(135.0, 290.0), 3.0, 0.0, glow);
    inside.sprite(gate, pos2(135.0, 396.0), 1.2, 0.0, Color32::WHITE);
    easel.sprite("shadow", pos2(70.0, 428.0), 0.9, 0.0, Color32::WHITE);
    easel.slime(pos2(70.0, 428.0), 1.5, view.tint, view.look, Face::Fierce);
    easel.outline(PICTURE, 14, 2, p.ink);
}

fn show_ways_in(ui: &mut Ui, view: &GateView) -> Option<GateAction> {
    let (p, words, mut action) = (ui.palette(), ui.words(), None);
    let shut = view.spire.as_ref().filter(|spire| !spire.is_open).map(|_| words.get("spire-shut"));
    let mut above = ui.footer(|ui| {
        action = show_switch(ui, view.by_itself);
        let label = words.get(if view.spire.is_some() { "spire-go-in" } else { "gate-go-in" });
        if Button::new(label).height(56.0).start(true).unless(shut.clone()).pressed(ui) {
            action = Some(GateAction::SetOut { with: None });
        }
    });
    Scroll::new("ways").show(&mut above, |ui| {
        for (leader, names) in &view.parties {
            Row::new(RowKind::Complete, 52.0).show(ui, |ui| {
                ui.add(Icon::new("icon_people", 32.0));
                ui.line_end(|ui| {
                    if Button::new(words.get("gate-join")).height(36.0).enabled(shut.is_none()).pressed(ui) {
                        action = Some(GateAction::SetOut { with: Some(*leader) });
                    }
                    ui.column(|ui| {
                        ui.add(Text::caption(words.get("gate-inside"), p.muted).bold());
                        ui.add(Text::body(names, p.ink).bold());
                    });
                });
            });
        }
        for (sprite, line) in briefing(ui, view) {
            Row::new(RowKind::Plain, 60.0).show(ui, |ui| {
                ui.add(Icon::new(sprite, 42.0));
                ui.column(|ui| ui.add(Text::body(line, p.ink)));
            });
        }
    });
    action
}

/// What lies behind the gate, in lines that each have a sprite.
fn briefing(ui: &Ui, view: &GateView) -> Vec<(&'static str, String)> {
    let (words, content) = (ui.words(), ui.content());
    let Some(SpireView { record, .. }) = view.spire else {
        return vec![("sign_treasure", words.get("gate-doors")), ("sign_elite", words.get("gate-boons"))];
    };
    let (rules, next) = (&content.spire, record.best.saturating_add(1));
    vec![
        ("sign_boss", say!(words, "spire-about", every = rules.twist_every)),
        ("sign_up", say!(words, "spire-start", floor = rules.first_floor(record))),
        ("prestige_gem", say!(words, "spire-prize", floor = next, ranks = rules.ranks.at(next) as u32)),
    ]
}

fn show_board(ui: &mut Ui, spire: &SpireView) {
    let (p, words) = (ui.palette(), ui.words());
    ui.add(Text::strong(words.get("spire-board"), p.ink));
    if spire.record.best > 0 {
        ui.add(Text::small(say!(words, "spire-own-best", floor = spire.record.best), p.muted));
    }
    Standings { standings: spire.board, own: spire.name, if_empty: words.get("spire-nobody") }
        .show(ui, |floor| say!(words, "spire-floor", floor = floor));
}

fn show_switch(ui: &mut Ui, is_on: bool) -> Option<GateAction> {
    let (p, words) = (ui.palette(), ui.words());
    let is_flipped = Toggle::new(words.get("hall-by-itself"), is_on).flipped(ui);
    ui.add(Text::small(words.get("gate-by-itself-about"), p.muted));
    is_flipped.then_some(GateAction::ExploreByItself(!is_on))
}

/// The HUD's card has the same two controls, but only for a pointer.
fn show_inside(ui: &mut Ui, by_itself: bool) -> Option<GateAction> {
    let (p, words) = (ui.palette(), ui.words());
    Dialog::new(words.get("gate-way-out"), "sign_home", 480.0).usual_hints(ui, None).show(ui, |ui| {
        let flipping = show_switch(ui, by_itself);
        let leave = Button::new(words.get("hall-leave")).icon("sign_home").face(p.close);
        leave.pressed(ui).then_some(GateAction::Leave).or(flipping)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;

    fn bench(spire: Option<SpireView<'static>>) -> Bench<'static, GateAction> {
        let (room, parties) = ("Cellar".to_owned(), vec![(7, "Ada, Bo".to_owned())]);
        let view = GateView { room, tint: Rgb::WHITE, look: default(), by_itself: false, parties, spire };
        Bench::new("en", move |ui| show(ui, &view))
    }

    #[test]
    fn a_hero_goes_in_alone_or_joins_a_party() {
        let mut bench = bench(None);
        assert_eq!(bench.press(Nav::Confirm), Some(GateAction::SetOut { with: None }));
        assert_eq!(bench.click("Join"), Some(GateAction::SetOut { with: Some(7) }));
        assert_eq!(bench.click("Explore by itself"), Some(GateAction::ExploreByItself(true)));
    }

    #[test]
    fn the_spire_opens_after_the_last_boss_and_starts_above_the_last_twist() {
        let spire = |is_open| Some(SpireView { board: &[], name: "Pip", record: Ascent { best: 7 }, is_open });
        let mut shut = bench(spire(false));
        assert_eq!([shut.click("Start climbing"), shut.click("Join")], [None, None]);
        let mut open = bench(spire(true));
        assert!(open.has("Your climb starts on floor 6."));
        assert_eq!(open.click("Start climbing"), Some(GateAction::SetOut { with: None }));
    }

    #[test]
    fn inside_the_keys_reach_the_switch_and_the_way_out() {
        let mut bench = Bench::new("en", |ui| show_inside(ui, true));
        assert_eq!(bench.press(Nav::Confirm), Some(GateAction::ExploreByItself(false)));
        bench.press(Nav::Down);
        assert_eq!(bench.press(Nav::Confirm), Some(GateAction::Leave));
    }
}
