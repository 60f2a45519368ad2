//! What the effects of quests, requests, dishes and things look and sound like.

use super::{ContentCue, Floater};
use crate::client::locale::Gift;
use crate::client::model::{GoTo, RecipeLearnt, per_session};
use crate::client::prelude::*;
use crate::client::scene::{Avatar, Face, Figure, Mover, NameTag};
use crate::rules::ids::Kind;
use crate::rules::place::Place;
use crate::rules::quest::QuestNews;
use crate::rules::script::{Show, Stuff};

pub(super) fn plugin(app: &mut App) {
    per_session::<Received>(app)
        .add_observer(show)
        .add_observer(note_gift)
        .add_observer(follow_quest)
        .add_observer(fill_request)
        .add_observer(|learnt: On<RecipeLearnt>, locale: Res<Locale>, mut commands: Commands| {
            if let Some(recipe) = locale.content.recipes.get(&learnt.0) {
                let (dish, sprite) = locale.goods(&locale.content, Kind::Item, recipe.makes);
                commands.trigger(Toast::new(sprite, locale.get("cooking-learnt"), dish));
            }
        })
        .add_systems(Update, announce_gifts.in_set(ClientSystems::Decide).run_if(not(in_state(Panel::TALK))));
}

/// What has come and has not been shown. It makes one toast, unless a conversation shows it first.
#[derive(Resource, Default)]
pub(in crate::client) struct Received {
    /// The toast's picture and title.
    pub occasion: Option<Gift>,
    pub gifts: Vec<Gift>,
    /// Whether there is more to them than points and XP.
    has_keepsake: bool,
}

fn show(told: On<Told<reply::Shown>>, slimes: Query<(&NameTag, &Mover)>, locale: Res<Locale>, mut commands: Commands) {
    match &told.show {
        Show::Said(id) => {
            if let Some(saying) = locale.content.sayings.get(id) {
                let name = slimes.iter().find(|(tag, _)| tag.pid == Some(told.pid)).map_or("", |(tag, _)| &tag.name);
                commands.trigger(Toast::new("mark_chat", "", saying.replace("{name}", name)));
            }
        }
        Show::Particles(name) => {
            for (_, mover) in slimes.iter().filter(|(tag, _)| tag.pid == Some(told.pid)) {
                commands.trigger(Burst::in_room(name, mover.feet() - Vec2::Y * 40.0));
            }
        }
        Show::Sound(name) => _ = commands.write_message(ContentCue(name.clone())),
        Show::Sent(spot) => commands.trigger(GoTo(Place::on_ground(spot.room, spot.x))),
        Show::Given { .. } | Show::Xp(_) | Show::Boosted { .. } => {}
    }
}

fn note_gift(
    told: On<Told<reply::Shown>>,
    (me, roster, locale): (Res<Me>, Res<Roster>, Res<Locale>),
    mut received: ResMut<Received>,
) {
    let content = &locale.content;
    let gift = match told.show {
        Show::Given { ref stuff, is_kept: false } => locale.stuff(content, stuff, None),
        Show::Given { ref stuff, is_kept: true } => {
            let gift = locale.stuff(content, stuff, None);
            Gift::new(&gift.sprite, say!(locale, "stuff-kept", gift = &gift.label))
        }
        Show::Xp(xp) => Gift::new("perk_xp", say!(locale, "away-xp", amount = locale.number(xp))),
        Show::Boosted { item, bonus, percent, seconds } => {
            if let Some(dish) = content.items.get(&item) {
                let name = roster.name(told.pid, &me, &locale);
                let shared = || say!(locale, "stuff-shared-by", name = name, dish = &dish.name);
                let title = if told.pid == me.pid { dish.name.clone() } else { shared() };
                received.occasion = Some(Gift::new(&dish.sprite, title));
            }
            locale.boost(bonus, percent, seconds)
        }
        _ => return,
    };
    received.has_keepsake |= !matches!(told.show, Show::Xp(_) | Show::Given { stuff: Stuff::Points(_), .. });
    received.gifts.push(gift);
}

fn announce_gifts(
    mut received: ResMut<Received>,
    avatar: Single<&Mover, With<Avatar>>,
    (locale, panel): (Res<Locale>, Res<State<Panel>>),
    mut commands: Commands,
) {
    let Received { occasion, gifts, has_keepsake } = std::mem::take(&mut *received);
    // Points and XP come with every token of a festival, which is too often for toasts.
    if occasion.is_none() && !has_keepsake && **panel == Panel::CLOSED {
        let colors = &locale.content.theme.colors;
        for (row, (gift, color)) in gifts.iter().zip([colors.button, colors.mint].into_iter().cycle()).enumerate() {
            let at = avatar.feet() - Vec2::Y * (70.0 + 24.0 * row as f32);
            commands.spawn(Floater { is_small: true, ..Floater::new(format!("+{}", gift.label), at, color) });
        }
        return;
    }
    let usual = || gifts.first().map(|first| Gift::new(&first.sprite, locale.get("stuff-received")));
    if let Some(Gift { sprite, label }) = occasion.or_else(usual) {
        let labels: Vec<_> = gifts.into_iter().map(|gift| gift.label).collect();
        commands.trigger(Toast::new(sprite, label, labels.join(", ")));
        commands.write_message(Cue("pop"));
    }
}

fn follow_quest(
    told: On<Told<reply::QuestNews>>,
    avatar: Single<(&Mover, &mut Figure), With<Avatar>>,
    (locale, mut received): (Res<Locale>, ResMut<Received>),
    mut commands: Commands,
) {
    let Some(quest) = locale.content.quests.get(&told.quest) else { return };
    let (mover, mut figure) = avatar.into_inner();
    figure.feel(Face::Joy, 1.2);
    match told.news {
        QuestNews::Started => {
            let detail = say!(locale, "quest-news-started", quest = &quest.name, key = Action::Quests.placeholder());
            commands.trigger(Toast::new("mark_quest", locale.get("quest-new"), detail));
            commands.write_message(Cue("quest_start"));
        }
        QuestNews::StepDone(step) => {
            let hand_in = || say!(locale, "quest-return", name = locale.resident(&quest.giver));
            let next = quest.steps.get(step.saturating_add(1)).map_or_else(hand_in, |step| step.text.clone());
            commands.trigger(Toast::new("tick", &quest.name, say!(locale, "quest-news-next", step = next)));
            commands.trigger(Burst::in_room("sparkle", mover.feet() - Vec2::Y * 40.0));
            commands.write_message(Cue("quest_step"));
        }
        QuestNews::Finished => {
            received.occasion = Some(Gift::new("mark_ready", say!(locale, "quest-news-done", quest = &quest.name)));
        }
    }
}

fn fill_request(
    told: On<Told<reply::RequestFilled>>,
    (locale, mut received): (Res<Locale>, ResMut<Received>),
    mut cues: MessageWriter<Cue>,
) {
    let rules = &locale.content.requests;
    let (requests, title) =
        if told.is_weekly { (&rules.weekly, "requests-news-weekly") } else { (&rules.daily, "requests-news-daily") };
    let sprite = requests.get(&told.request).map_or("notice_board", |request| &request.sprite);
    received.occasion = Some(Gift::new(sprite, locale.get(title)));
    cues.write(Cue("quest_done"));
}
