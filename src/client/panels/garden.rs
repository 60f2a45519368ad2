//! A garden plot: choosing a seed for it, tending its tree and picking the fruit.

use super::goods::stage;
use crate::client::model::{Adventure, Planted};
use crate::client::scene::Used;
use crate::client::settings::Tip;
use crate::client::ui::prelude::*;
use crate::rules::catalog::{ItemEffect, Use};
use crate::rules::garden::{BEARING, GardenRules, Tree};
use crate::rules::ids::{GoodsId, Kind};
use crate::rules::pastime::PayRate;

const STAGES: [&str; 6] = [
    "garden-stage-seed",
    "garden-stage-sprout",
    "garden-stage-sapling",
    "garden-stage-blossom",
    "garden-stage-fruit",
    "garden-stage-withered",
];

impl Panel {
    pub(crate) const GARDEN: Self =
        Self::new("garden", plugin).also_at(|thing| matches!(thing, Use::Plot(_)), "use-plot");
}

fn plugin(app: &mut App) {
    app.insert_resource(Spot(1)).add_observer(|used: On<Used>, mut spot: ResMut<Spot>| {
        if let Use::Plot(used) = used.0.does {
            spot.0 = used;
        }
    });
    Panel::GARDEN.draw_with(app, run);
}

#[derive(Resource)]
struct Spot(u8);

struct PlotView<'a> {
    planted: Option<&'a Planted>,
    is_own: bool,
    /// Until the tree bears, or its stage ends.
    seconds: Option<f64>,
    me: &'a Me,
    /// On a plain server, SO2's own seeds and pinwheels have no other use.
    offers_all: bool,
    /// None on a plain server, which pays nothing for a harvest.
    rate: Option<PayRate>,
}

/// The first three hold a slot of the bag.
#[derive(Debug, Clone, Copy, PartialEq)]
enum GardenAction {
    Plant(u8),
    Pinwheel(u8),
    Fairy(u8),
    Pick(u8),
}

fn run(
    mut gui: Gui,
    (spot, here, time, session): (Res<Spot>, Res<Here>, Res<Time>, If<Res<Session>>),
    (mut me, mut settings): (ResMut<Me>, ResMut<Settings>),
    (adventure, locale): (Res<Adventure>, Res<Locale>),
    requests: Requests,
    mut commands: Commands,
) {
    let (planted, spot) = (here.sights.plots.get(&spot.0).and_then(Option::as_ref), spot.0);
    let seconds = planted.and_then(|it| it.details.as_ref()).map(|(_, due)| (due - time.elapsed_secs_f64()).max(0.0));
    let is_own = planted.is_some_and(|it| it.owner == me.pid);
    let rate = session.extended.then(|| PayRate::of(&adventure.hero, &locale.content));
    let view = PlotView { planted, is_own, seconds, me: &me, offers_all: !session.extended, rate };
    let slot = match gui.show(|ui| show(ui, &view)) {
        None => return,
        Some(GardenAction::Pick(fruit)) => return requests.ask(request::PickFruit { spot, fruit }),
        Some(GardenAction::Plant(slot)) => {
            requests.ask(request::Plant { slot, spot });
            commands.write_message(Cue("plant"));
            settings.tried.insert(Tip::Garden);
            slot
        }
        Some(GardenAction::Pinwheel(slot)) => {
            requests.ask(request::AddPinwheel { slot, spot });
            slot
        }
        Some(GardenAction::Fairy(slot)) => {
            requests.ask(request::AddFairy { slot, spot });
            slot
        }
    };
    me.put(Kind::Item, slot, 0);
}

fn show(ui: &mut Ui, view: &PlotView) -> Option<GardenAction> {
    let (p, words, content, mut action) = (ui.palette(), ui.words(), ui.content(), None);
    let (rules, tree) = (&content.gardens, view.planted.map(|it| &it.tree));
    Dialog::new(words.get("garden-title"), "item_seed", 900.0).height(520.0).usual_hints(ui, None).show(ui, |ui| {
        let [mut side, mut list] = ui.split([Width::Fixed(310.0), Width::Rest]);
        Surface::inset(&side).fill(&mut side, |ui| show_tree(ui, view));
        let offers = offers(view, rules, &content, &words);
        let advice = match tree.map(|tree| tree.stage) {
            None if offers.is_empty() => "garden-no-seeds",
            None => "garden-choose",
            Some(_) if !view.is_own => "garden-not-yours",
            Some(BEARING) => "garden-ripe",
            Some(stage) if stage > BEARING => "garden-resting",
            Some(_) => "garden-tend",
        };
        list.add(Text::body(words.get(advice), p.muted));
        Scroll::new("offers").show(&mut list, |ui| {
            for (item, about, offer) in offers {
                let (name, sprite) = words.goods(&content, Kind::Item, item);
                let (line, is_full) = match offer {
                    GardenAction::Plant(_) => ("garden-plant", false),
                    GardenAction::Pick(_) => ("garden-pick", view.me.bag.free_slot(Kind::Item).is_none()),
                    GardenAction::Pinwheel(_) | GardenAction::Fairy(_) => ("garden-add", false),
                };
                Row::new(RowKind::Plain, 76.0).show(ui, |ui| {
                    ui.add(Icon::new(sprite, 50.0));
                    ui.line_end(|ui| {
                        let button =
                            Button::new(words.get(line)).width(110.0).unless(is_full.then(|| words.get("bag-full")));
                        action = button.pressed(ui).then_some(offer).or(action);
                        ui.column(|ui| (ui.add(Text::strong(name, p.ink)), ui.add(Text::small(about, p.muted))));
                    });
                });
            }
        });
        action
    })
}

/// What can be done here: each with its item and what it would bring.
fn offers(
    view: &PlotView,
    rules: &GardenRules,
    catalog: &Catalog,
    words: &Words,
) -> Vec<(GoodsId, String, GardenAction)> {
    let tree = view.planted.map(|it| &it.tree);
    let is_for_gardens =
        |item| view.offers_all || catalog.items.get(&item).is_some_and(|it| it.effect == ItemEffect::Nothing);
    let mut held: Vec<_> = view.me.bag.contents(Kind::Item).filter(|(_, item)| is_for_gardens(*item)).collect();
    held.sort_by_key(|(_, item)| *item);
    held.dedup_by_key(|(_, item)| *item);
    let percent = |percent: f64| words.percent(percent / 100.0, 0);
    let uses = held.into_iter().filter_map(|(slot, item)| match tree {
        None => rules.plant(item, 0.0).ok().map(|new| {
            let (time, chance) = (words.duration(rules.seconds_left(&new, 0.0)), percent(rules.chance(&new)));
            (item, say!(words, "garden-seed", time = time, chance = chance), GardenAction::Plant(slot))
        }),
        Some(_) if !view.is_own => None,
        Some(tree) => match (rules.with_pinwheel(tree, item, 0.0), rules.with_fairy(tree, item)) {
            (Ok(new), _) => {
                let cut = percent(*rules.pinwheels.get(&new.pinwheel)?);
                Some((item, say!(words, "garden-pinwheel", percent = cut), GardenAction::Pinwheel(slot)))
            }
            (_, Ok(new)) => (rules.chance(&new) > rules.chance(tree)).then(|| {
                (item, say!(words, "garden-fairy", chance = percent(rules.chance(&new))), GardenAction::Fairy(slot))
            }),
            _ => None,
        },
    });
    let fruit =
        (1..).zip(tree.filter(|_| view.is_own).into_iter().flat_map(|tree| tree.fruit)).filter(|(_, item)| *item != 0);
    let picks = fruit.map(|(number, item)| (item, words.blurb(catalog, Kind::Item, item), GardenAction::Pick(number)));
    picks.chain(uses).collect()
}

fn show_tree(ui: &mut Ui, view: &PlotView) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let (rules, tree) = (&content.gardens, view.planted.map(|it| &it.tree));
    let title = words.get(tree.and_then(|tree| STAGES.get(usize::from(tree.stage))).unwrap_or(&"garden-free"));
    let (easel, area) = stage(ui, 270.0, &title);
    let (foot, scale) = (area.center_bottom() - vec2(0.0, 18.0), 1.25);
    let paint = |sprite: &str, (x, y): (f32, f32), turn| {
        easel.sprite(sprite, foot + vec2(x, y) * scale, scale, turn, Color32::WHITE)
    };
    let item = |item| words.goods(&content, Kind::Item, item).1;
    paint("garden_plot", (0.0, 0.0), 0.0);
    ui.add(Text::heading(title, p.ink).center());
    let Some(tree @ &Tree { stage, pinwheel, fairies, fruit, .. }) = tree else { return };
    paint(rules.sprite(tree), (0.0, -17.0), 0.0);
    fruit
        .into_iter()
        .zip(&rules.fruit_at)
        .filter(|(it, _)| *it != 0)
        .for_each(|(it, at)| paint(item(it), (at.0, at.1 - 17.0), 0.0));
    if pinwheel != 0 {
        paint("pinwheel_stick", (70.0, 0.0), 0.0);
        paint(item(pinwheel.into()), (70.0, -56.0), 4.0 * ui.sway_seconds());
    }
    for (number, fairy) in
        (0..fairies.min(rules.most_fairies)).filter_map(|it| Some((f32::from(it), *rules.fairies.first()?)))
    {
        paint(item(fairy), (-88.0, 4.0 * (3.0 * ui.sway_seconds() + number).sin() - 36.0 - 32.0 * number), 0.0);
    }
    if let Some((owner, _)) = view.planted.and_then(|it| it.details.as_ref()) {
        ui.add(Text::body(say!(words, "garden-owner", name = owner), p.muted).center());
    }
    if let Some(time) = view.seconds.map(|seconds| words.duration(seconds.ceil())) {
        let line = if stage < BEARING {
            "garden-bears-in"
        } else if stage == BEARING {
            "garden-keeps-for"
        } else {
            "garden-free-in"
        };
        ui.add(Text::body(say!(words, line, time = time), p.title).bold().center());
    }
    if let Some(points) =
        view.rate.map(|rate| rules.harvest(tree.seed, rate)).filter(|it| *it > 0 && stage <= BEARING && view.is_own)
    {
        ui.add(Text::small(say!(words, "garden-harvest", points = points), p.muted).center());
    }
    if stage < BEARING {
        ui.add(
            Text::small(say!(words, "garden-chance", chance = words.percent(rules.chance(tree) / 100.0, 0)), p.muted)
                .center(),
        );
    }
}
