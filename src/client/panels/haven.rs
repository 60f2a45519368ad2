//! The Haven: a great tree that fills with rooms.

use super::notice::{Notice, announce};
use crate::client::ui::prelude::*;
use crate::protocol::Secret;
use crate::rules::catalog::Bonus;
use crate::rules::haven::{BuildRefusal, Haven, HavenRoom};
use crate::rules::hero::Hero;

const TREE: Rect = Rect { min: Pos2::ZERO, max: pos2(760.0, 520.0) };

impl Panel {
    pub(crate) const HAVEN: Self =
        Self::new("haven", plugin).with_shortcut(Action::Haven, "haven_hearthstone").secret(hint);
}

fn plugin(app: &mut App) {
    announce(app, |told: &reply::Discovered, words| {
        let story = say!(words, "haven-found-story", key = Action::Haven.placeholder());
        (told.secret == Secret::Haven).then(|| Notice::new("haven_hearthstone", words.get("haven-found"), story))
    });
    announce(app, |_: &reply::StormbreakerForged, locale| {
        Notice::new(
            &locale.content.haven.stormbreaker.sprite,
            locale.get("haven-forged"),
            locale.get("haven-forged-story"),
        )
    });
    Panel::HAVEN.draw_with(app, run);
}

fn hint(mine: &Adventure, locale: &Locale) -> Option<Toast> {
    let detail = || say!(locale, "secret-hint", rank = locale.content.haven.discovery.rank);
    (!mine.haven.discovered).then(|| Toast::new("haven_hearthstone", locale.get("haven-hidden"), detail()))
}

struct HavenView<'a> {
    haven: &'a Haven,
    hero: &'a Hero,
    /// As it does on a first-release server.
    spending_weakens: bool,
}

enum HavenAction {
    /// With where the room is on screen.
    Build(String, Vec2),
    Forge,
}

fn run(
    mut gui: Gui,
    (mine, session): (Res<Adventure>, Option<Res<Session>>),
    mut chosen: Local<usize>,
    requests: Requests,
    mut commands: Commands,
) {
    let spending_weakens = session.is_some_and(|session| !session.is_newer_world());
    let view = HavenView { haven: &mine.haven, hero: &mine.hero, spending_weakens };
    match gui.show(|ui| show(ui, &view, &mut chosen)) {
        Some(HavenAction::Build(room, at)) => {
            requests.ask(request::BuildHaven { room });
            commands.trigger(Burst::on_screen("confetti", at.x, at.y));
            commands.write_message(Cue("complete"));
        }
        Some(HavenAction::Forge) => requests.ask(request::ForgeStormbreaker {}),
        None => {}
    }
}

fn show(ui: &mut Ui, view: &HavenView, chosen: &mut usize) -> Option<HavenAction> {
    let (words, content) = (ui.words(), ui.content());
    Dialog::new(words.get("haven-title"), "haven_hearthstone", 1124.0).height(570.0).usual_hints(ui, None).show(
        ui,
        |ui| {
            let [mut tree, mut side] = ui.split([Width::Fixed(TREE.width()), Width::Rest]);
            let easel = Easel::picture(&mut tree, TREE.size(), &words.get("haven-title"));
            paint_tree(&mut tree, &easel, view.haven, chosen);
            side.line(24.0, |ui| ui.add(Purse { sprite: "prestige_gem", amount: view.hero.rank }));
            let (id, room) = content.haven.rooms.get_index(*chosen)?;
            let at = ui.burst_spot(easel.in_window(pos2(room.at.0, room.at.1 - 30.0)));
            Surface::inset(&side).fill(&mut side, |ui| show_room(ui, (id, room), view, at))
        },
    )
}

fn paint_tree(ui: &mut Ui, easel: &Easel, haven: &Haven, chosen: &mut usize) {
    let (p, content) = (ui.palette(), ui.content());
    let rooms = &content.haven.rooms;
    easel.icon("haven_backdrop", TREE);
    easel.outline(TREE.expand(3.0), 8, 5, p.ink);
    for (id, room) in rooms {
        for parent in room.parents.iter().filter_map(|parent| rooms.get(parent)) {
            let rope = if haven.tier(id) > 0 { p.button } else { p.cream.gamma_multiply(0.3) };
            easel.line(&[Pos2::from(parent.at) - vec2(0.0, 30.0), Pos2::from(room.at) - vec2(0.0, 8.0)], 3, rope);
        }
    }
    for (index, (id, room)) in rooms.iter().enumerate() {
        let (at, tier, tiers) = (Pos2::from(room.at), haven.tier(id), room.tiers.len());
        if easel.hotspot(ui, rect(at.x - 46.0, at.y - 76.0, 92, 78), &room.name, index == *chosen).is_chosen {
            *chosen = index;
        }
        if index == *chosen {
            easel.plate(rect(at.x - 50.0, at.y - 80.0, 100, 88), 16, p.cream.gamma_multiply(0.45), p.button);
        } else if tier > 0 {
            easel.sprite("fx_glow", at - vec2(0.0, 34.0), 1.2, 0.0, p.button.gamma_multiply(0.5));
        }
        if tier == 0 {
            let is_next = haven.price(&content.haven, id).is_ok();
            let (shade, sprite) = if is_next {
                (p.magic.gamma_multiply(0.72), "hammer")
            } else {
                (p.night.gamma_multiply(0.5), "padlock")
            };
            easel.sprite(&room.sprite, at, 0.8, 0.0, shade);
            easel.icon(sprite, Rect::from_center_size(at - vec2(0.0, 26.0), vec2(24.0, 26.0)));
            continue;
        }
        easel.sprite(&room.sprite, at, 0.84 + 0.16 * tier as f32 / tiers as f32, 0.0, Color32::WHITE);
        for pip in 0..tiers {
            let centre = at + vec2(13.0 * (pip as f32 - (tiers - 1) as f32 / 2.0), -1.0);
            easel.dot(centre, 5.5, if pip < tier { p.button } else { p.night_row }, p.ink);
        }
    }
}

fn show_room(ui: &mut Ui, (id, room): (&str, &HavenRoom), view: &HavenView, at: Vec2) -> Option<HavenAction> {
    let (p, words, content, tier, rank) = (ui.palette(), ui.words(), ui.content(), view.haven.tier(id), view.hero.rank);
    let (blade, build) = (&content.haven.stormbreaker, HavenAction::Build(id.to_owned(), at));
    let (button, action) = match view.haven.price(&content.haven, id) {
        Err(BuildRefusal::Finished) if room.bonus == Bonus::Forge => {
            let forge = Button::new(say!(words, "haven-forge", price = blade.price)).icon("prestige_gem");
            let owned = view.hero.stormbreaker.then(|| words.get("haven-blade-owned"));
            (forge.unless(owned).unless(words.shortfall(blade.price, rank)), HavenAction::Forge)
        }
        Ok(price) => {
            let label = say!(words, if tier == 0 { "haven-build-for" } else { "haven-improve-for" }, price = price);
            (Button::new(label).icon("prestige_gem").unless(words.shortfall(price, rank)), build)
        }
        Err(refusal) => (Button::new(words.get("haven-build")).unless(Some(words.refusal(&refusal.into()))), build),
    };
    let mut is_pressed = false;
    let mut above = ui.footer(|ui| {
        let about = if view.spending_weakens { "haven-about" } else { "haven-about-best-rank" };
        ui.add(Text::small(words.get(about), p.muted).center());
        is_pressed = button.height(54.0).primary().pressed(ui);
    });
    Scroll::new(id).show(&mut above, |ui| {
        ui.gaps(6.0);
        ui.add(Icon::new(&room.sprite, ui.available_width()).tall(120.0));
        ui.add(Text::figure(&room.name, p.ink).center());
        for (index, (price, amount)) in room.tiers.iter().enumerate() {
            Row::new(if index < tier { RowKind::Complete } else { RowKind::Plain }, 44.0).show(ui, |ui| {
                let (mark, price) =
                    if index < tier { ("tick", String::new()) } else { ("prestige_gem", words.number(*price)) };
                let gift = Text::body(words.bonus(room.bonus, *amount), p.ink).bold();
                ui.line_end(|ui| (ui.add(Amount::new(mark, Text::strong(price, p.ink))), ui.column(|ui| ui.add(gift))));
            });
        }
        if matches!(action, HavenAction::Forge) {
            ui.add(Icon::new(&blade.sprite, ui.available_width()).tall(88.0));
        }
    });
    is_pressed.then_some(action)
}
