//! What the hero's and the bakery's good news looks and sounds like.

use super::{Floater, sound_on};
use crate::client::model::AchievementShown;
use crate::client::prelude::*;
use crate::client::scene::{Avatar, CheckpointPassed, Face, Figure, Mover};
use crate::rules::bakery::BakeryEvent;
use crate::rules::numbers::{grouped, spoken};

pub(super) fn plugin(app: &mut App) {
    sound_on::<reply::Prestiged>(app, "prestige");
    app.add_observer(level_up)
        .add_observer(loot)
        .add_observer(achieve)
        .add_observer(open_chest)
        .add_observer(bakery_news)
        .add_observer(|passed: On<CheckpointPassed>, mut commands: Commands| {
            commands.trigger(Burst::in_room("sparkle", passed.0));
            commands.write_message(Cue("checkpoint"));
        })
        .add_systems(Update, meet_goal.in_set(ClientSystems::Decide).run_if(in_state(Screen::Playing)));
}

fn level_up(
    told: On<Told<reply::LevelledUp>>,
    avatar: Single<(&Mover, &mut Figure), With<Avatar>>,
    content: Res<ActiveContent>,
    mut commands: Commands,
) {
    let (mover, mut figure) = avatar.into_inner();
    figure.feel(Face::Joy, 1.2);
    commands.trigger(Burst::in_room("level_up", mover.feet() - Vec2::Y * 30.0));
    commands.spawn(Floater::new(
        format!("Level {}!", told.level),
        mover.feet() - Vec2::Y * 125.0,
        content.theme.colors.level_mid,
    ));
    commands.write_message(Cue("level_up"));
}

fn loot(told: On<Told<reply::Looted>>, mine: Res<Adventure>, content: Res<ActiveContent>, mut commands: Commands) {
    if let Some(slot) = content.gear.slots.get(&told.gear.slot).filter(|_| told.equipped) {
        let name = told.gear.title(mine.enhancement.level(told.gear.slot));
        let detail = format!("Equipped: {}", told.gear.virtues(1.0).next().unwrap_or_default());
        commands.trigger(Toast { rarity: Some(told.gear.rarity), ..Toast::new(&slot.sprite, name, detail) });
        commands.write_message(Cue("loot"));
    }
}

fn achieve(shown: On<AchievementShown>, content: Res<ActiveContent>, mut commands: Commands) {
    if let Some(achievement) = content.achievements.get(&shown.0) {
        commands.trigger(Toast::new("icon_trophy", &achievement.name, &achievement.about));
        commands.write_message(Cue("achievement"));
    }
}

fn open_chest(told: On<Told<reply::Treasure>>, mover: Single<&Mover, With<Avatar>>, mut commands: Commands) {
    let title = if told.boss { "Dungeon cleared!" } else { "Treasure!" };
    commands.trigger(Toast::new("chest_open", title, format!("{} points", grouped(told.points.into()))));
    commands.trigger(Burst::in_room("bounty", mover.feet() - Vec2::Y * 60.0));
    commands.write_message(Cue(if told.boss { "complete" } else { "loot" }));
}

fn bakery_news(told: On<Told<reply::BakeryState>>, mut commands: Commands) {
    for event in &told.events {
        let (sprite, title, detail, sound) = match event {
            BakeryEvent::LumpsUnlocked { .. } => {
                ("sugar_lump", "Sugar lumps!".into(), "They ripen slowly, and level up buildings.".into(), "discover")
            }
            BakeryEvent::Harvested { count, available, .. } => {
                ("sugar_lump", format!("Sugar lump harvest: {count}"), format!("{available} in hand"), "lump")
            }
            BakeryEvent::LevelledUp { building, level, cost } => {
                ("sugar_lump", format!("{building} is level {level}"), format!("Sugar lumps spent: {cost}"), "level_up")
            }
            BakeryEvent::Prize { power, points } => {
                let title = format!("{} cookies baked", spoken(10f64.powf((*power).into())));
                ("cookie_small", title, format!("The town pays {} points.", grouped((*points).into())), "achievement")
            }
            BakeryEvent::OrderFilled { points, .. } => {
                ("coin", "Order filled".into(), format!("The town pays {} points.", grouped((*points).into())), "sell")
            }
            BakeryEvent::RouteFinished { .. } => {
                ("star", "Route finished".into(), "Your bakery has reached its goal.".into(), "complete")
            }
            BakeryEvent::RouteStopped { reason, .. } => {
                ("cookie_small", "Route stopped".into(), reason.clone(), "refuse")
            }
            BakeryEvent::RouteBought { .. } => continue,
        };
        commands.trigger(Toast::new(sprite, title, detail));
        commands.write_message(Cue(sound));
    }
}

fn meet_goal(
    mine: Res<Adventure>,
    content: Res<ActiveContent>,
    mut pursued: Local<Option<usize>>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let before = std::mem::replace(&mut *pursued, content.goals.values().position(|goal| !mine.journal.meets(goal)));
    let met =
        before.filter(|_| before != *pursued && !screen.is_changed()).and_then(|index| content.goals.get_index(index));
    if let Some((_, goal)) = met.filter(|(_, goal)| mine.journal.meets(goal)) {
        commands.trigger(Toast::new("tick", "Goal met", &goal.name));
        commands.write_message(Cue("checkpoint"));
    }
}
