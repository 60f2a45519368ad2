//! How much of each town is built, and the warps that are next to be funded.

use crate::client::ui::prelude::*;
use crate::rules::ids::RoomId;

pub(super) fn show(ui: &mut Ui, towns: &Towns, is_open: impl Fn(RoomId) -> bool) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    for town in content.towns.keys() {
        let (done, all) = towns.tally(*town, &content);
        ui.pair(
            Text::strong(words.room(&content, *town), p.ink),
            Text::small(say!(words, "map-built", done = done, all = all), p.title).bold(),
        );
        ui.add(Meter::new(done as f32 / all.max(1) as f32, if done == all { p.complete } else { p.bar }, 15.0));
        ui.add_space(ui.space().tight);
    }
    let warps = content.warps().filter(|(key, _)| is_open(key.center));
    for (to, (key, upgrade)) in
        warps.filter_map(|(key, warp)| Some((warp.to.room, towns.awaited(key.effect(), &content)?)))
    {
        ui.line(48.0, |ui| {
            let left = towns.funding(key).unwrap_or_default().remaining(upgrade.need);
            ui.add(Icon::new(content.emblem(to), 48.0).in_pastel_slot(to.0.into()));
            ui.column(|ui| {
                ui.add(Text::body(&upgrade.name, p.ink).bold());
                ui.add(Text::small(say!(words, "map-to-go", points = left), p.muted));
            });
        });
    }
}
