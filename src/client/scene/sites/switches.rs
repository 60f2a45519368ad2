//! Switches that slimes step on, and the cages that they open.

use super::pickups::goods_picture;
use super::{PoppingUp, Scene, keep_up, usable};
use crate::client::prelude::*;
use crate::client::scene::{Avatar, Lighting, Mover, Picture, Used, depth, place, spot};
use crate::client::settings::Tip;
use crate::rules::catalog::Use;

/// How near a slime's feet must come to a switch.
const STEP: Vec2 = Vec2::new(52.0, 6.0);
/// From a treasure down to the foot of its cage.
const CAGE_FOOT: f32 = 46.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(explain)
        .add_observer(cheer)
        .add_systems(FixedPostUpdate, step_on.run_if(in_state(Screen::Playing)))
        .add_systems(Update, (lay_switches, stand_cages).in_set(ClientSystems::Arrange));
}

#[derive(Component, Clone, PartialEq)]
struct Switch {
    number: u8,
    at: Vec2,
    /// How many have pressed it, and how many it takes.
    slimes: (u8, u8),
}

#[derive(Component, Clone, PartialEq)]
struct Cage {
    treasure: u8,
    is_open: bool,
}

/// A plain server does not know what our switches are for.
fn has_puzzles(scene: &Scene) -> bool {
    scene.session.as_ref().is_none_or(|session| session.extended)
}

fn lay_switches(shown: Query<(Entity, &Switch)>, scene: Scene, mut commands: Commands) {
    let wanted = scene.site().filter(|_| has_puzzles(&scene)).into_iter().flat_map(|site| {
        site.switches.iter().map(|(&number, &at)| {
            let mut cages = site.treasures.values().filter_map(|treasure| treasure.cage.as_ref());
            let needed = cages.find(|cage| cage.switches == [number]).map_or(1, |cage| cage.slimes.min(8) as u8);
            Switch {
                number,
                at: at.into(),
                slimes: (scene.here.sights.switches.get(&number).copied().unwrap_or(0), needed),
            }
        })
    });
    keep_up(&shown, wanted.collect(), &mut commands, |&Switch { at, slimes: (pressed, needed), .. }, switch| {
        let sprite = if pressed > 0 { "switch_down" } else { "switch_up" };
        switch
            .insert((Picture::of(sprite), Transform::from_translation(place(at + Vec2::Y * 4.0, depth::COINS - 0.1))));
        // One star for each slime that it takes, filled as they come.
        for star in 0..needed {
            let (colors, x) = (scene.content.theme.colors, 30.0 * (f32::from(star) - f32::from(needed - 1) / 2.0));
            let (sprite, color) =
                if star < pressed { ("fx_star", colors.button) } else { ("fx_star_hollow", colors.white) };
            switch.with_child((
                Picture::of(sprite).large(),
                Lighting::Unlit.tinted(color, 1.0),
                Transform::from_xyz(x, 84.0, 0.0),
            ));
        }
    });
}

fn stand_cages(shown: Query<(Entity, &Cage)>, scene: Scene, mut commands: Commands) {
    let site = scene.site().filter(|_| has_puzzles(&scene));
    let caged = site.into_iter().flat_map(|site| &site.treasures).filter(|(_, it)| it.cage.is_some());
    let wanted =
        caged.map(|(&treasure, _)| Cage { treasure, is_open: scene.here.sights.open_cages.contains(&treasure) });
    keep_up(&shown, wanted.collect(), &mut commands, |&Cage { treasure: number, is_open }, cage| {
        let Some(treasure) = site.and_then(|site| site.treasures.get(&number)) else { return };
        let foot = Vec2::new(treasure.x, treasure.y + CAGE_FOOT);
        if is_open {
            let at = Transform::from_translation(place(foot, depth::PLATFORMS));
            cage.insert((Picture::of("cage_open"), PoppingUp::default(), at));
        } else {
            let prize = goods_picture(&scene.content, treasure.kind, treasure.goods);
            cage.insert((Picture::of("cage"), usable(foot, Use::Cage(number))));
            cage.with_child((prize, Transform::from_xyz(0.0, CAGE_FOOT - 8.0, -0.01)));
        }
    });
}

fn step_on(
    (avatar, switches): (Single<&Mover, With<Avatar>>, Query<&Switch>),
    mut underfoot: Local<Option<u8>>,
    requests: Requests,
    mut commands: Commands,
) {
    let pressed = switches.iter().find(|it| avatar.body.grounded && (avatar.feet() - it.at).abs().cmple(STEP).all());
    let before = std::mem::replace(&mut *underfoot, pressed.map(|it| it.number));
    if let Some(switch) = underfoot.filter(|switch| before != Some(*switch)) {
        requests.ask(request::PressSwitch { switch });
        commands.write_message(Cue("switch"));
    }
}

fn explain(used: On<Used>, (here, locale): (Res<Here>, Res<Locale>), mut commands: Commands) {
    let Use::Cage(number) = used.0.does else { return };
    if let Some(cage) = locale.content.site(here.room()).and_then(|site| site.treasures.get(&number)?.cage.as_ref()) {
        let rule = say!(locale, "cage-rule", slimes = cage.slimes, switches = cage.switches.len());
        commands.trigger(Toast::new("cage", locale.get("cage-locked"), rule));
    }
}

fn cheer(
    told: On<Told<reply::TreasureShown>>,
    cages: Query<(&Cage, &Transform)>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    if let Some((_, cage)) = cages.iter().find(|(cage, _)| cage.treasure == told.number && !cage.is_open) {
        commands.trigger(Burst::in_room("confetti", spot(cage.translation) - Vec2::Y * CAGE_FOOT));
        commands.write_message(Cue("cage_open"));
        settings.tried.insert(Tip::Cages);
    }
}
