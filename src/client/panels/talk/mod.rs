//! A short exchange with a neighbour, along the bottom of the screen.

mod view;

use std::collections::VecDeque;

use crate::client::effects::{ContentCue, Received};
use crate::client::locale::Gift;
use crate::client::model::{Stories, per_session};
use crate::client::scene::{Avatar, Face, Figure, InReach, Mover, NameTag, Resident, Speech as Bubble};
use crate::client::ui::prelude::*;
use crate::rules::catalog::Use;
use crate::rules::quest::{Speech, Topic};
use crate::rules::script::Mark;

const LETTERS_A_SECOND: f32 = 55.0;
const LETTERS_A_BLIP: usize = 5;
/// With no answer for this long, the neighbour is left in peace.
const PATIENCE_SECONDS: f32 = 5.0;

impl Panel {
    pub(crate) const TALK: Self = Self::new("talk", plugin)
        .only_at(|thing| matches!(thing, Use::Resident(_)), "use-talk")
        .for_newer_worlds()
        .keeping_keys();
}

fn plugin(app: &mut App) {
    per_session::<Exchange>(app).add_systems(OnEnter(Panel::TALK), begin).add_observer(listen);
    Panel::TALK.draw_with(app, (speak, run).chain());
}

#[derive(Resource, Default)]
struct Exchange {
    resident: String,
    /// The first is on show. There is none while the answer is on its way.
    pages: VecDeque<Page>,
    /// For how long it has been so.
    seconds: f32,
    letters_typed: usize,
    /// Whether a quest has moved on, after which the resident may have more business.
    has_advanced: bool,
    /// So that plain greetings take turns.
    greetings: usize,
}

struct Page {
    text: String,
    /// It shows once the text has been typed.
    card: Option<Card>,
}

enum Card {
    Offer { quest: String, name: String, step: String, reward: Vec<Gift> },
    Thanks { name: String, gifts: Vec<Gift>, is_celebrated: bool },
}

struct TalkView<'a> {
    resident: &'a str,
    page: Option<&'a Page>,
    /// None once it is all there.
    letters_typed: Option<usize>,
    is_last: bool,
}

#[derive(Debug, PartialEq)]
enum TalkAction {
    GoOn,
    Accept(String),
}

impl Exchange {
    fn is_typing(&self) -> bool {
        self.pages.front().is_some_and(|page| self.letters_typed < page.text.chars().count())
    }

    fn ask(&mut self, requests: &Requests) {
        (self.seconds, self.letters_typed, self.has_advanced) = (0.0, 0, false);
        requests.ask(request::Talk { resident: self.resident.clone() });
    }
}

/// Opened with nobody in reach, as by `--open`, it is with the nearest who has something to say.
fn begin(
    residents: Query<(Entity, &Resident, &NameTag, &Mover)>,
    avatar: Single<&Mover, With<Avatar>>,
    (in_reach, mut exchange): (Res<InReach>, ResMut<Exchange>),
    requests: Requests,
    mut commands: Commands,
) {
    let is_in_reach = |name: &String| in_reach.0.as_ref().is_some_and(|it| it.does == Use::Resident(name.clone()));
    let willing = residents.iter().filter(|(_, resident, tag, _)| resident.is_talkative || is_in_reach(&tag.name));
    let nearest =
        willing.min_by_key(|(.., tag, at)| (!is_in_reach(&tag.name), at.feet().distance(avatar.feet()) as u32));
    let Some((entity, _, tag, _)) = nearest else { return commands.trigger(Panel::CLOSED.open()) };
    commands.entity(entity).try_remove::<Bubble>();
    exchange.resident.clone_from(&tag.name);
    exchange.pages.clear();
    exchange.ask(&requests);
}

fn listen(
    told: On<Told<reply::Spoke>>,
    (me, mine, locale): (Res<Me>, Res<Adventure>, Res<Locale>),
    mut exchange: ResMut<Exchange>,
) {
    let Speech { resident, topic, helper } = &told.speech;
    if *resident != exchange.resident {
        return;
    }
    let content = &locale.content;
    let (lines, card, otherwise) = match topic {
        Topic::Chat(line) => {
            exchange.greetings += 1;
            let line = content.resident(resident).and_then(|(_, it)| match line {
                Some(line) => it.talk.get(*line).map(|remark| &remark.text),
                None => it.lines.get(exchange.greetings % it.lines.len().max(1)),
            });
            (line.map(std::slice::from_ref), None, "talk-hello")
        }
        Topic::Offer(id) => {
            let quest = content.quests.get(id);
            let card = quest.map(|quest| Card::Offer {
                quest: id.clone(),
                name: quest.name.clone(),
                step: quest.steps.first().map(|step| step.text.clone()).unwrap_or_default(),
                reward: locale.quest_reward(content, id, quest, mine.hero.bounty(content)),
            });
            (quest.map(|quest| &quest.offer[..]), card, "talk-offer")
        }
        Topic::Step { quest, step } => {
            let step = content.quests.get(quest).and_then(|quest| quest.steps.get(*step));
            (step.map(|step| &step.says[..]), None, "talk-step")
        }
        Topic::Thanks(id) => {
            let quest = content.quests.get(id);
            let card = quest.map(|quest| Card::Thanks {
                name: quest.name.clone(),
                gifts: locale.unlocks(content, id, quest),
                is_celebrated: false,
            });
            (quest.map(|quest| &quest.thanks[..]), card, "talk-thanks")
        }
    };
    let (otherwise, helper) = ([locale.get(otherwise)], helper.clone().unwrap_or_else(|| locale.get("talk-no-helper")));
    if exchange.pages.is_empty() {
        exchange.seconds = 0.0;
    }
    exchange.has_advanced |= matches!(topic, Topic::Step { .. } | Topic::Thanks(_));
    for line in lines.filter(|lines| !lines.is_empty()).unwrap_or(&otherwise) {
        let text = line.replace("{name}", &me.name).replace("{helper}", &helper);
        exchange.pages.push_back(Page { text, card: None });
    }
    if let Some(last) = exchange.pages.back_mut() {
        last.card = card;
    }
}

/// Types the page out in the resident's voice, and hands over the gifts when it has.
fn speak(
    gui: Gui,
    (mut exchange, mut received): (ResMut<Exchange>, ResMut<Received>),
    mut residents: Query<(&NameTag, &mut Figure), With<Resident>>,
    (content, settings): (Res<ActiveContent>, Res<Settings>),
    mut commands: Commands,
) {
    exchange.seconds += gui.delta_seconds();
    let mut figure = residents.iter_mut().find(|(tag, _)| tag.name == exchange.resident).map(|(_, figure)| figure);
    if exchange.is_typing() {
        let due = if settings.reduced_motion { usize::MAX } else { (exchange.seconds * LETTERS_A_SECOND) as usize };
        let before = std::mem::replace(&mut exchange.letters_typed, due);
        if before.div_ceil(LETTERS_A_BLIP) < due.div_ceil(LETTERS_A_BLIP) {
            let voice = content.resident(&exchange.resident).and_then(|(_, resident)| resident.voice.clone());
            voice.into_iter().for_each(|voice| _ = commands.write_message(ContentCue(voice)));
            figure.iter_mut().for_each(|figure| figure.squash(0.07));
        }
    }
    let is_typing = exchange.is_typing();
    let card = exchange.pages.front_mut().and_then(|page| page.card.as_mut()).filter(|_| !is_typing);
    if let Some(Card::Thanks { gifts, is_celebrated: is_celebrated @ false, .. }) = card {
        *is_celebrated = true;
        gifts.splice(..0, std::mem::take(&mut *received).gifts);
        figure.iter_mut().for_each(|figure| figure.feel(Face::Joy, 3.0));
        commands.trigger(Burst::on_screen("confetti", 640.0, 300.0));
        commands.write_message(Cue("quest_done"));
    }
}

fn run(
    mut gui: Gui,
    mut exchange: ResMut<Exchange>,
    (here, stories): (Res<Here>, Res<Stories>),
    requests: Requests,
    mut commands: Commands,
) {
    if gui.controls.take(Action::Use) {
        gui.controls.press(Nav::Confirm);
    }
    let mark = stories.mark_over(here.room(), &exchange.resident);
    let has_more = exchange.has_advanced && matches!(mark, Some(Mark::Ready | Mark::Quest));
    let view = TalkView {
        resident: &exchange.resident,
        page: exchange.pages.front(),
        letters_typed: exchange.is_typing().then_some(exchange.letters_typed),
        is_last: exchange.pages.len() == 1 && !has_more,
    };
    let is_last = view.is_last;
    match gui.show(|ui| view::show(ui, &view)) {
        Some(TalkAction::GoOn) if exchange.is_typing() => exchange.letters_typed = usize::MAX,
        Some(TalkAction::GoOn) if is_last => commands.trigger(Panel::CLOSED.open()),
        Some(TalkAction::GoOn) if !exchange.pages.is_empty() => {
            exchange.pages.pop_front();
            (exchange.seconds, exchange.letters_typed) = (0.0, 0);
            if exchange.pages.is_empty() {
                exchange.ask(&requests);
            }
        }
        Some(TalkAction::Accept(quest)) => {
            requests.ask(request::AcceptQuest { quest });
            commands.trigger(Panel::CLOSED.open());
        }
        _ if exchange.pages.is_empty() && exchange.seconds > PATIENCE_SECONDS => commands.trigger(Panel::CLOSED.open()),
        _ => {}
    }
}
