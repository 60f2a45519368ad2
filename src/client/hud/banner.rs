//! The banner that tells everyone of a completed upgrade, and thanks its backers.

use std::collections::VecDeque;

use super::festival::is_announcing;
use crate::client::model::per_session;
use crate::client::scene::BossFight;
use crate::client::ui::prelude::*;
use crate::rules::civic::{CivicNews, Names, Thanks};
use crate::rules::upgrader::UpgradeKey;

const SECONDS: f32 = 6.0;
/// Banners wait while a panel or a boss has the screen. The oldest are dropped beyond this.
const WAITING: usize = 5;
const TOP: f32 = 84.0;
const WIDTH: f32 = 520.0;
const PICTURE: f32 = 80.0;

pub(super) fn plugin(app: &mut App) {
    per_session::<Banners>(app)
        .add_observer(|told: On<Told<reply::Completed>>, mut banners: ResMut<Banners>| {
            if banners.0.len() >= WAITING {
                banners.0.pop_front();
            }
            // A first-release server names no backers.
            banners.0.push_back((Thanks { upgrade: told.upgrade, backers: Names::default() }, 0.0));
        })
        .add_observer(|told: On<Told<reply::Civic>>, mut banners: ResMut<Banners>| {
            if let CivicNews::Funded(thanks) = &told.news {
                let waiting = banners.0.iter_mut().filter(|(it, _)| it.upgrade == thanks.upgrade);
                waiting.for_each(|(it, _)| it.clone_from(thanks));
            }
        })
        .add_systems(DrawUi, run.run_if(not(is_announcing)).in_set(UiSystems::Hud));
}

/// Each with the seconds for which it has been shown.
#[derive(Resource, Default)]
pub(super) struct Banners(VecDeque<(Thanks, f32)>);

impl Banners {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn run(mut gui: Gui, mut banners: ResMut<Banners>, fight: Res<BossFight>, mut commands: Commands) {
    let passed = gui.delta_seconds() * if banners.0.len() > 1 { 2.0 } else { 1.0 };
    let Some((thanks, age)) = banners.0.front_mut().filter(|_| fight.bosses.is_empty()) else { return };
    if *age == 0.0 && passed > 0.0 {
        [480.0, 800.0].into_iter().for_each(|x| commands.trigger(Burst::on_screen("confetti", x, 250.0)));
    }
    *age += passed;
    gui.show(|ui| show(ui, thanks, *age));
    banners.0.retain(|(_, age)| *age < SECONDS);
}

fn about(key: UpgradeKey, catalog: &Catalog) -> Option<&str> {
    catalog.civic.about(key.town, catalog.upgrade_id(key)?)
}

fn show(ui: &mut Ui, thanks: &Thanks, age: f32) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let Some(upgrade) = content.upgrade(thanks.upgrade) else { return };
    let (sprite, gift) = words.gift(&content, upgrade);
    let presence = (age / 0.25).min((SECONDS - age) / 0.4).clamp(0.0, 1.0);
    let slide = if ui.kit().reduced_motion { 0.0 } else { -24.0 * (1.0 - presence).powi(2) };
    let area = super::top_strip(ui, TOP, WIDTH);
    ui.multiply_opacity(presence);
    ui.anchored(area.translate(vec2(0.0, slide)), Align2::LEFT_TOP, |ui| {
        Surface::outlined(ui, p.title, p.ink).floating(ui).rounded(20.0).padding(12.0, 10.0).show(ui, |ui| {
            ui.gaps(ui.space().inset);
            ui.line(PICTURE, |ui| {
                ui.add(Icon::new(sprite, PICTURE).in_slot(p.cream));
                ui.column(|ui| {
                    ui.gaps(ui.space().tight);
                    ui.add(Text::heading(say!(words, "upgrader-news-funded", upgrade = &upgrade.name), p.button_hover));
                    ui.add(Text::small(about(thanks.upgrade, &content).unwrap_or(&gift), p.cream));
                    if let Some(line) = words.thanks(&thanks.backers) {
                        ui.add(Text::body(line, p.white).bold());
                    }
                });
            });
        });
    });
}
