//! Plots, and the trees in them with their pinwheels, fairies and fruit.

use std::f32::consts::TAU;

use super::pickups::goods_picture;
use super::{PoppingUp, Scene, keep_up, usable};
use crate::client::prelude::*;
use crate::client::scene::{Avatar, Picture, place};
use crate::rules::catalog::Use;
use crate::rules::garden::{Tree, WITHERING};
use crate::rules::ids::Kind;

const FOOT: f32 = 590.0;
/// From a plot's foot: where its tree and its pinwheel stand, and that wheel's height on its stick.
const SOIL: Vec2 = Vec2::new(0.0, -17.0);
const STICK: Vec2 = Vec2::new(46.0, -8.0);
const HUB: f32 = 56.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (lay_out.in_set(ClientSystems::Arrange), stir.in_set(ClientSystems::Animate)));
    show_at_plot(app, |told: &reply::TreeGrown| (told.spot, "petals", "grow"));
    show_at_plot(app, |told: &reply::PinwheelAdded| (told.spot, "soil", "plant"));
    show_at_plot(app, |told: &reply::FairyAdded| (told.spot, "fairy_dust", "grow"));
    show_at_plot(app, |told: &reply::FruitPicked| (told.spot, "petals", "pick"));
}

#[derive(Component, Clone, PartialEq)]
struct Plot {
    spot: u8,
    x: f32,
    tree: Option<Tree>,
}

#[derive(Component)]
enum Stirring {
    Wheel,
    /// It circles at that height, starting at that turn.
    Fairy(f32, f32),
}

/// `effect` gives the spot that a message is about, and its particles and sound.
fn show_at_plot<M: Send + Sync + 'static>(app: &mut App, effect: fn(&M) -> (u8, &'static str, &'static str)) {
    app.add_observer(
        move |told: On<Told<M>>,
              plots: Query<&Plot>,
              avatar: Query<&Transform, With<Avatar>>,
              mut commands: Commands| {
            let (spot, particles, sound) = effect(&told.0);
            let is_near = |plot: &&Plot| avatar.iter().any(|slime| (slime.translation.x - plot.x).abs() < 700.0);
            if let Some(plot) = plots.iter().find(|plot| plot.spot == spot).filter(is_near) {
                commands.trigger(Burst::in_room(particles, Vec2::new(plot.x, FOOT - 70.0)));
                commands.write_message(Cue(sound));
            }
        },
    );
}

fn lay_out(shown: Query<(Entity, &Plot)>, scene: Scene, mut commands: Commands) {
    let wanted = scene.sights().into_iter().flat_map(|it| &it.plots).map(|(&spot, planted)| Plot {
        spot,
        x: scene.spot_x(spot, |site| site.plots.get(&spot)),
        tree: planted.as_ref().map(|it| it.tree.clone()),
    });
    let (content, rules) = (&scene.content, &scene.content.gardens);
    keep_up(&shown, wanted.collect(), &mut commands, |Plot { spot, x, tree }, plot| {
        let at = |offset: Vec2, depth| Transform::from_translation(place(offset, depth));
        plot.insert(usable(Vec2::new(*x, FOOT), Use::Plot(*spot))).with_child(Picture::of("garden_plot"));
        let Some(tree) = tree else { return };
        plot.with_child((Picture::of(rules.sprite(tree)).large(), PoppingUp::default(), at(SOIL, 0.01)));
        for (item, hangs) in tree.fruit.iter().zip(&rules.fruit_at).filter(|(item, _)| **item != 0) {
            plot.with_child((goods_picture(content, Kind::Item, *item), at(SOIL + Vec2::from(*hangs), 0.02)));
        }
        if tree.pinwheel != 0 {
            let wheel = goods_picture(content, Kind::Item, tree.pinwheel.into());
            plot.with_child((Picture::of("pinwheel_stick"), at(STICK, 0.03)));
            plot.with_child((Stirring::Wheel, wheel, at(STICK - Vec2::Y * HUB, 0.04)));
        }
        let fairies = if tree.stage < WITHERING { tree.fairies.min(rules.most_fairies) } else { 0 };
        for (number, fairy) in (0..fairies).filter_map(|number| Some((f32::from(number), *rules.fairies.first()?))) {
            let flight = Stirring::Fairy(55.0 + 22.0 * number, TAU * number / f32::from(fairies));
            plot.with_child((
                flight,
                goods_picture(content, Kind::Item, fairy),
                Transform::from_scale(Vec3::splat(0.7)),
            ));
        }
    });
}

fn stir(mut pieces: Query<(&Stirring, &mut Transform)>, time: Res<Time>) {
    let seconds = time.elapsed_secs_wrapped();
    for (piece, mut transform) in &mut pieces {
        match *piece {
            Stirring::Wheel => transform.rotate_z(-4.0 * time.delta_secs()),
            Stirring::Fairy(height, start) => {
                let (across, depth) = (1.3 * seconds + start).sin_cos();
                transform.translation =
                    Vec3::new(62.0 * across, height + 6.0 * (3.1 * seconds + start).sin(), 0.06 * depth);
            }
        }
    }
}
