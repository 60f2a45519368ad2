//! What the hero's and the bakery's good news looks and sounds like.

use super::{Floater, sound_on};
use crate::client::model::AchievementShown;
use crate::client::prelude::*;
use crate::client::scene::{Avatar, CheckpointPassed, Face, Figure, Mover};
use crate::rules::bakery::BakeryEvent;

pub(super) fn plugin(app: &mut App) {
    sound_on::<reply::Prestiged>(app, "prestige");
    app.add_observer(level_up)
        .add_observer(set_record)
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
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let (mover, mut figure) = avatar.into_inner();
    figure.feel(Face::Joy, 1.2);
    commands.trigger(Burst::in_room("level_up", mover.feet() - Vec2::Y * 30.0));
    commands.spawn(Floater::new(
        say!(locale, "news-level", level = told.level),
        mover.feet() - Vec2::Y * 125.0,
        locale.content.theme.colors.level_mid,
    ));
    commands.write_message(Cue("level_up"));
}

fn set_record(told: On<Told<reply::SpireRecord>>, locale: Res<Locale>, mut commands: Commands) {
    let (title, detail) =
        (say!(locale, "news-spire-record", floor = told.floor), say!(locale, "news-spire-ranks", ranks = told.ranks));
    commands.trigger(Toast::new("prestige_gem", title, detail));
    commands.write_message(Cue("prestige"));
}

fn achieve(shown: On<AchievementShown>, locale: Res<Locale>, mut commands: Commands) {
    if let Some(achievement) = locale.content.achievements.get(&shown.0) {
        commands.trigger(Toast::new("icon_trophy", &achievement.name, &achievement.about));
        commands.write_message(Cue("achievement"));
    }
}

fn open_chest(
    told: On<Told<reply::Treasure>>,
    mover: Single<&Mover, With<Avatar>>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let title = locale.get(if told.boss { "news-dungeon-cleared" } else { "news-treasure" });
    commands.trigger(Toast::new("chest_open", title, say!(locale, "points", points = told.points)));
    commands.trigger(Burst::in_room("bounty", mover.feet() - Vec2::Y * 60.0));
    commands.write_message(Cue(if told.boss { "complete" } else { "loot" }));
}

fn bakery_news(told: On<Told<reply::BakeryState>>, words: Res<Locale>, mut commands: Commands) {
    let paid = |points: u32| say!(words, "bakery-news-paid", points = points);
    for event in &told.events {
        let (sprite, title, detail, sound) = match event {
            BakeryEvent::LumpsUnlocked { .. } => {
                ("sugar_lump", words.get("bakery-news-lumps"), words.get("bakery-news-lumps-about"), "discover")
            }
            BakeryEvent::Harvested { count, available, .. } => {
                let title = say!(words, "bakery-news-harvest", count = *count);
                ("sugar_lump", title, say!(words, "lumps-in-hand", count = *available), "lump")
            }
            BakeryEvent::LevelledUp { building, level, cost } => {
                let title = say!(words, "bakery-news-level", building = words.building(building), level = *level);
                ("sugar_lump", title, say!(words, "bakery-news-spent", count = *cost), "level_up")
            }
            BakeryEvent::Prize { power, points } => {
                let title = say!(words, "cookies-baked", amount = words.spoken(10f64.powf((*power).into())));
                ("cookie_small", title, paid(*points), "achievement")
            }
            BakeryEvent::OrderFilled { points, .. } => ("coin", words.get("bakery-news-order"), paid(*points), "sell"),
            BakeryEvent::RouteFinished { .. } => {
                ("star", words.get("route-finished"), words.get("route-finished-about"), "complete")
            }
            BakeryEvent::RouteStopped { reason, refusal } => {
                let why = refusal.as_ref().map_or_else(|| reason.clone(), |refusal| words.refusal(refusal));
                ("cookie_small", words.get("route-stopped"), why, "refuse")
            }
            BakeryEvent::RouteBought { .. } => continue,
        };
        commands.trigger(Toast::new(sprite, title, detail));
        commands.write_message(Cue(sound));
    }
}

fn meet_goal(
    mine: Res<Adventure>,
    locale: Res<Locale>,
    mut pursued: Local<Option<usize>>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let content = &locale.content;
    let before = std::mem::replace(&mut *pursued, content.goals.values().position(|goal| !mine.journal.meets(goal)));
    let met =
        before.filter(|_| before != *pursued && !screen.is_changed()).and_then(|index| content.goals.get_index(index));
    if let Some((_, goal)) = met.filter(|(_, goal)| mine.journal.meets(goal)) {
        commands.trigger(Toast::new("tick", locale.get("news-goal-met"), &goal.name));
        commands.write_message(Cue("checkpoint"));
    }
}
