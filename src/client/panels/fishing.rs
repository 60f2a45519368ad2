//! The log of every kind of fish, and selling the catch.

use crate::client::model::Stories;
use crate::client::ui::prelude::*;
use crate::rules::catalog::Use;
use crate::rules::fishing::{Fish, FishingLog};
use crate::rules::pastime::PayRate;

impl Panel {
    /// Using a pond casts a line, and the angler's card leads here.
    pub(crate) const FISHING: Self =
        Self::new("fishing", plugin).only_at(|thing| *thing == Use::Pond, "fishing-use").for_heroes();
}

fn plugin(app: &mut App) {
    Panel::FISHING.draw_with(app, run);
}

struct LogView<'a> {
    log: &'a FishingLog,
    /// None on a first-release server, which pays prices as they are written.
    rate: Option<PayRate>,
}

impl LogView<'_> {
    fn price(&self, fish: &Fish) -> u32 {
        self.rate.map_or(fish.price, |rate| fish.worth(rate))
    }
}

fn run(
    mut gui: Gui,
    (stories, mine, content, session): (Res<Stories>, Res<Adventure>, Res<ActiveContent>, If<Res<Session>>),
    requests: Requests,
    mut cues: MessageWriter<Cue>,
) {
    let view =
        LogView { log: &stories.fish, rate: session.is_newer_world().then(|| PayRate::of(&mine.hero, &content)) };
    if gui.show(|ui| show(ui, &view)) {
        requests.ask(request::SellFish {});
        cues.write(Cue("sell"));
    }
}

/// Returns whether the player sells the lot.
fn show(ui: &mut Ui, view: &LogView) -> bool {
    let dialog = Dialog::new(ui.words().get("fishing-title"), "fish_minnow", 860.0).height(500.0);
    dialog.usual_hints(ui, None).show(ui, |ui| show_log(ui, view))
}

fn show_log(ui: &mut Ui, view: &LogView) -> bool {
    let (p, words, content, mut is_sold) = (ui.palette(), ui.words(), ui.content(), false);
    let (kinds, log) = (&content.fishing.fish, view.log);
    let known = kinds.iter().filter_map(|(id, fish)| Some((fish, log.get(id)?)));
    let worth: u64 = known.clone().map(|(fish, catches)| u64::from(view.price(fish)) * u64::from(catches.unsold)).sum();
    ui.add(Text::strong(say!(words, "fishing-log", found = known.count(), kinds = kinds.len()), p.ink));
    ui.add(Text::small(say!(words, "fishing-relax", percent = content.fishing.idle_chance), p.muted));
    let sell = Button::new(say!(words, "fishing-sell", points = worth)).icon("coin").height(50.0).start(true);
    let mut above =
        ui.footer(|ui| is_sold = sell.unless((worth == 0).then(|| words.get("fishing-nothing"))).pressed(ui));
    Scroll::new("log").show(&mut above, |ui| {
        ui.gaps(6.0);
        ui.grid(3, kinds, |ui, (id, fish)| {
            let catches = log.get(id);
            Row::new(if catches.is_some() { RowKind::Plain } else { RowKind::Locked }, 70.0).show(ui, |ui| {
                ui.gaps(6.0);
                ui.add(Icon::new(&fish.sprite, 50.0).tint(if catches.is_some() {
                    Color32::WHITE
                } else {
                    Color32::from_black_alpha(60)
                }));
                ui.column(|ui| {
                    if let Some(it) = catches {
                        ui.add(Text::body(&fish.name, p.ink).bold());
                        ui.add(Text::caption(
                            say!(words, "fishing-record", count = it.caught, centimetres = it.longest),
                            p.muted,
                        ));
                        ui.add(
                            Text::caption(
                                say!(words, "fishing-unsold", count = it.unsold, price = view.price(fish)),
                                p.title,
                            )
                            .bold(),
                        );
                    } else {
                        let haunt = fish
                            .rooms
                            .first()
                            .map(|room| say!(words, "fishing-lives-in", room = words.room(&content, *room)));
                        ui.add(Text::body(words.get("fishing-not-caught"), p.ink).bold());
                        ui.add(Text::caption(haunt.unwrap_or_else(|| words.get("fishing-lives-anywhere")), p.muted));
                    }
                });
            });
        });
    });
    is_sold
}
