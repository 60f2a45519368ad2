//! A short exchange with a neighbour, along the bottom of the screen.

use std::collections::VecDeque;

use bevy_egui::egui::Shape;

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
const STRIP_WIDTH: f32 = 960.0;
const PORTRAIT: f32 = 160.0;
const CARD_WIDTH: f32 = 470.0;
/// A card stands this far above the window's bottom, clear of the slimes' heads.
const CARD_LIFT: f32 = 215.0;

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
    match gui.show(|ui| show(ui, &view)) {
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

fn show(ui: &mut Ui, view: &TalkView) -> Option<TalkAction> {
    let card = view.page.and_then(|page| page.card.as_ref()).filter(|_| view.letters_typed.is_none());
    Modal::new(0.12).show(ui, |ui, opened| {
        let window = ui.viewport_rect();
        let column =
            |width, bottom| rect(window.center().x - width / 2.0, window.top(), width, window.height() - bottom);
        let sunk = if ui.kit().reduced_motion { 0.0 } else { 8.0 * (1.0 - opened).powi(2) };
        let is_asking = matches!(card, Some(Card::Offer { .. }));
        let (strip, is_pressed) =
            ui.anchored(column(STRIP_WIDTH, 12.0 - sunk), Align2::LEFT_BOTTOM, |ui| show_strip(ui, view, is_asking));
        show_speaker(ui, strip, view);
        let lift = CARD_LIFT.max(strip.height() + 80.0);
        let answer =
            card.and_then(|card| ui.anchored(column(CARD_WIDTH, lift), Align2::LEFT_BOTTOM, |ui| show_card(ui, card)));
        answer.or(is_pressed.then_some(TalkAction::GoOn))
    })
}

/// Returns where it lies, and whether the player goes on.
fn show_strip(ui: &mut Ui, view: &TalkView, is_asking: bool) -> (Rect, bool) {
    let (p, kit, behind) = (ui.palette(), ui.kit(), ui.painter().add(Shape::Noop));
    let text = view.page.map_or_else(|| "…".to_owned(), |page| kit.spell_out(&page.text));
    let shown = ui.scope(|ui| {
        Surface::plain(ui, Color32::TRANSPARENT).padding(18.0, 12.0).show(ui, |ui| {
            ui.line(76.0, |ui| {
                ui.add_space(PORTRAIT + 16.0);
                ui.line_end(|ui| {
                    let is_pressed = ui.column_of(170.0, |ui| !is_asking && show_go_on(ui, view));
                    ui.column(|ui| ui.add(Text::heading(text, p.ink).regular().typed(view.letters_typed)));
                    is_pressed
                })
            })
        })
    });
    let area = shown.response.rect;
    let wood = area.expand(6.0);
    let layers =
        [(wood.expand(2.5), 24, p.ink), (wood, 22, p.wood), (area.expand(2.0), 18, p.ink), (area, 16, p.cream)];
    ui.painter().set(behind, layers.map(|(area, radius, fill)| Shape::rect_filled(area, radius, fill)).to_vec());
    (area, shown.inner)
}

fn show_go_on(ui: &mut Ui, view: &TalkView) -> bool {
    let (p, kit) = (ui.palette(), ui.kit());
    let label = kit.words.get(if view.is_last && view.letters_typed.is_none() { "talk-bye" } else { "talk-next" });
    ui.line(42.0, |ui| {
        ui.line_end(|ui| {
            let face = if view.letters_typed.is_some() { p.parchment } else { p.button };
            let is_pressed = Button::new(label).face(face).width(116.0).height(42.0).pressed(ui);
            ui.add_space(ui.space().tight);
            ui.add(KeyCap(kit.key_for(Action::Use)));
            is_pressed
        })
    })
}

/// The portrait in its frame, which rises above the strip, and the name beside it.
fn show_speaker(ui: &mut Ui, strip: Rect, view: &TalkView) {
    let (p, kit, easel) = (ui.palette(), ui.kit(), Easel::new(ui));
    let nod = if view.letters_typed.is_some() { 3.0 * (14.0 * ui.sway_seconds()).sin().abs() } else { 0.0 };
    let frame = rect(strip.left() + 14.0, strip.bottom() - PORTRAIT - 12.0, PORTRAIT, PORTRAIT);
    easel.shadow(frame, 24, 4.0);
    ui.anchored(frame.translate(vec2(0.0, -nod)), Align2::LEFT_TOP, |ui| {
        ui.add(Icon::portrait(&kit.content, view.resident, PORTRAIT));
    });
    let plate = rect(frame.right() + 12.0, strip.top() - 28.0, strip.width() / 2.0, 34);
    ui.anchored(plate, Align2::LEFT_TOP, |ui| {
        Surface::outlined(ui, p.title, p.ink).padding(16.0, 0.0).pill(ui, 34.0, |ui| {
            ui.add(Text::strong(kit.words.resident(view.resident), p.cream));
        });
    });
}

fn show_card(ui: &mut Ui, card: &Card) -> Option<TalkAction> {
    let (p, kit, words) = (ui.palette(), ui.kit(), ui.words());
    let (sprite, caption, name, gifts, heading) = match card {
        Card::Offer { name, reward, .. } => ("mark_quest", "talk-offer-caption", name, reward, "quest-reward"),
        Card::Thanks { name, gifts, .. } => ("mark_ready", "talk-thanks-caption", name, gifts, "talk-given"),
    };
    Surface::card(ui).padding(18.0, 16.0).rounded(20.0).show(ui, |ui| {
        ui.gaps(10.0);
        ui.line(52.0, |ui| {
            ui.add(Icon::new(sprite, 52.0));
            ui.column(|ui| {
                ui.add(Text::caption(words.get(caption), p.warning).bold());
                ui.add(Text::figure(name, p.ink));
            });
        });
        if let Card::Offer { step, .. } = card {
            ui.add(Text::strong(kit.spell_out(step), p.ink).regular());
        }
        if !gifts.is_empty() {
            Surface::inset(ui).show(ui, |ui| {
                ui.gaps(ui.space().tight);
                ui.add(Text::caption(words.get(heading), p.muted).bold());
                show_gifts(ui, gifts);
            });
        }
        let Card::Offer { quest, .. } = card else { return None };
        let mut action = None;
        ui.gaps(ui.space().inset);
        ui.grid(2, [true, false], |ui, is_yes| {
            if is_yes && Button::new(words.get("talk-accept")).start(true).pressed(ui) {
                action = Some(TalkAction::Accept(quest.clone()));
            } else if !is_yes && Button::new(words.get("talk-later")).face(p.parchment).pressed(ui) {
                action = Some(TalkAction::GoOn);
            }
        });
        action
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;

    #[test]
    fn an_offer_is_answered_only_once_it_has_been_said() {
        let (name, step) = ("Buns".to_owned(), "Knead".to_owned());
        let card = Card::Offer { quest: "buns".into(), name, step, reward: Vec::new() };
        let page = Page { text: "Will you help?".into(), card: Some(card) };
        let view = |letters_typed| TalkView { resident: "Basil", page: Some(&page), letters_typed, is_last: true };
        let mut typing = Bench::new("en", |ui| show(ui, &view(Some(3))));
        assert_eq!((typing.has("Accept"), typing.press(Nav::Confirm)), (false, Some(TalkAction::GoOn)));
        let mut said = Bench::new("en", |ui| show(ui, &view(None)));
        assert_eq!(said.press(Nav::Confirm), Some(TalkAction::Accept("buns".into())));
        assert_eq!([said.press(Nav::Right), said.press(Nav::Confirm)], [None, Some(TalkAction::GoOn)]);
    }
}
