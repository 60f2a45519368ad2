//! What a beaten monster leaves: its pay, and gear that bursts out, lies in its rarity's colour and flies to its owner.

use std::f32::consts::PI;

use super::Monster;
use crate::client::effects::Floater;
use crate::client::prelude::*;
use crate::client::scene::hall::CHEST_X;
use crate::client::scene::{Avatar, Face, Figure, Lighting, Mover, Paint, Picture, depth, place};
use crate::rules::catalog::{Palette, Rarity, Rgb};
use crate::rules::movement::GROUND;

/// Seconds in the air, on the ground, and on the way to the slime.
const PHASES: [f32; 3] = [0.5, 0.9, 0.35];
const BURST_HEIGHT: f32 = 120.0;
const BURST_DISTANCE: f32 = 90.0;
/// The most changes that a drop's card lists.
const CHANGES_SHOWN: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastPaid>()
        .add_observer(show_pay)
        .add_observer(burst_out)
        .add_systems(Update, fly.in_set(ClientSystems::Animate));
}

/// Where the monster that paid last stood, until it has gone.
#[derive(Resource, Default)]
struct LastPaid(Option<Entity>);

#[derive(Component)]
struct Find {
    from: Vec2,
    lies: Vec2,
    age: f32,
    /// Shown when it arrives, if it is worn.
    card: Option<Toast>,
}

#[derive(Component)]
struct Beam;

fn show_pay(
    paid: On<Told<reply::Paid>>,
    (monsters, mut figure): (Query<(Entity, &Monster)>, Single<&mut Figure, With<Avatar>>),
    (locale, mut last): (Res<Locale>, ResMut<LastPaid>),
    mut commands: Commands,
) {
    let Some((entity, monster)) = monsters.iter().find(|(_, it)| it.seen.id == paid.id) else { return };
    let (top, colors) = (monster.top(&locale.content), locale.content.theme.colors);
    last.0 = Some(entity);
    figure.feel(Face::Joy, 0.7);
    commands.trigger(Burst::in_room("bounty", top));
    let xp = say!(locale, "fight-xp", amount = locale.short(paid.xp as f64));
    commands.spawn(Floater::new(xp, top - Vec2::Y * 130.0, colors.mint));
    commands.spawn(Floater::new(format!("+{}", locale.number(paid.points)), top - Vec2::Y * 104.0, colors.button));
}

fn colour(rarity: Rarity, colors: &Palette<Rgb>) -> Rgb {
    [colors.common, colors.magic, colors.rare, colors.epic, colors.legendary][rarity as usize]
}

fn burst_out(
    told: On<Told<reply::Looted>>,
    (monsters, mover): (Query<&Monster>, Single<&Mover, With<Avatar>>),
    (mine, locale, last): (Res<Adventure>, Res<Locale>, Res<LastPaid>),
    mut commands: Commands,
) {
    let (gear, content) = (&told.gear, &locale.content);
    let Some(slot) = content.gear.slots.get(&gear.slot) else { return };
    let card = told.equipped.then(|| {
        let changes = locale.net_change(&mine.loadout(content).compare(gear));
        let lines: Vec<_> = changes.into_iter().map(|(line, _)| line).take(CHANGES_SHOWN).collect();
        let lines = if lines.is_empty() { locale.virtues(gear, 1.0).take(1).collect() } else { lines };
        let name = locale.gear_title(content, gear, mine.enhancement.level(gear.slot));
        Toast {
            rarity: Some(gear.rarity),
            ..Toast::new(&slot.sprite, name, say!(locale, "news-equipped", virtue = lines.join(", ")))
        }
    });
    // Gear that no monster dropped comes from a hall's chest.
    let elsewhere = if mine.hall.is_some() { CHEST_X } else { mover.feet().x };
    let x = last.0.and_then(|monster| monsters.get(monster).ok()).map_or(elsewhere, |monster| monster.x);
    let lies = Vec2::new(x + BURST_DISTANCE.copysign(x - mover.feet().x), GROUND - 18.0);
    let glow = Lighting::Unlit.tinted(colour(gear.rarity, &content.theme.colors), 0.9);
    commands.spawn((
        Find { from: Vec2::new(x, GROUND - 50.0), lies, age: 0.0, card },
        DespawnOnExit(Screen::Playing),
        (Picture::of(&slot.sprite).large(), Lighting::Unlit.plain(), Transform::from_scale(Vec3::ZERO)),
        children![
            (Picture::of("fx_glow"), glow, Transform::from_xyz(0.0, 0.0, -0.02).with_scale(Vec3::splat(0.7))),
            (
                Beam,
                Picture::of("fx_beam").large(),
                glow,
                Transform::from_xyz(0.0, -18.0, -0.01).with_scale(Vec3::new(1.5, 1.2, 1.0))
            ),
        ],
    ));
}

fn fly(
    mut finds: Query<(Entity, &mut Find, &mut Transform)>,
    mut beams: Query<(&ChildOf, &mut Paint), With<Beam>>,
    (mover, time): (Single<&Mover, With<Avatar>>, Res<Time>),
    mut commands: Commands,
) {
    let [aloft, lying, homing] = PHASES;
    for (entity, mut find, mut transform) in &mut finds {
        find.age += time.delta_secs();
        let (thrown, drawn) = ((find.age / aloft).min(1.0), ((find.age - aloft - lying) / homing).clamp(0.0, 1.0));
        let arc = find.from.lerp(find.lies, thrown) - Vec2::Y * BURST_HEIGHT * (PI * thrown).sin();
        let at = arc.lerp(mover.feet() - Vec2::Y * 25.0, drawn * drawn);
        *transform = Transform::from_translation(place(at, depth::HAZARDS)).with_scale(Vec3::splat(1.0 - 0.5 * drawn));
        if drawn >= 1.0 {
            commands.entity(entity).despawn();
            commands.write_message(Cue(if find.card.is_some() { "loot" } else { "pop" }));
            find.card.take().into_iter().for_each(|card| commands.trigger(card));
        }
    }
    for (parent, mut paint) in &mut beams {
        let is_lying = finds.get(parent.0).is_ok_and(|(_, find, _)| (aloft..aloft + lying).contains(&find.age));
        paint.set_if_neq(Paint { risen: f32::from(u8::from(is_lying)), ..*paint });
    }
}
