//! Quests, from the offer to the reward, and what neighbours say between them.

use super::*;
use crate::rules::catalog::Effect;
use crate::rules::quest::{Progress, QuestLog};
use crate::rules::script::Mark;

fn story() -> String {
    format!(
        r#"(rooms: {{42: ({NEIGHBOUR})}}, quests: {{
            "errand": (name: "Errand", giver: "Tess", reward: [Give(Points(1000))], steps: [
                (text: "Look in", task: Enter, room: 46, times: 2, effects: [Give(Points(1))]),
                (text: "Ask", task: Talk("Sorrel")),
                (text: "Fetch", task: Bring([Item(1, 2)])),
            ]),
            "sequel": (name: "Sequel", giver: "Tess", when: After("errand", 1), steps: [
                (text: "Wait", task: Until(Funded(42, "gum_machine"))),
            ]),
        }})"#
    )
}

fn log(game: &mut Game, who: Who) -> QuestLog {
    game.advance(1.1);
    game.latest::<reply::QuestsState>(who).quests
}

fn mark(game: &mut Game, who: Who) -> Option<Mark> {
    game.advance(1.1);
    game.latest::<reply::RoomState>(who).state.marks.into_iter().find(|it| it.0 == "Tess").map(|it| it.1)
}

fn accept(quest: &str) -> request::AcceptQuest {
    request::AcceptQuest { quest: quest.into() }
}

/// Does all of "errand" but handing it in.
fn run_errand(game: &mut Game, who: Who) {
    game.send(who, accept("errand"));
    [ITEM_SHOP, TOWN, ITEM_SHOP].into_iter().for_each(|room| game.enter(who, room));
    assert_eq!(game.talk_to(who, "Sorrel"), Topic::Step { quest: "errand".into(), step: 1 });
    game.enter(who, TOWN);
}

#[test]
fn a_quest_is_offered_done_and_paid_once_whatever_crashes() {
    let mut game = Game::modded(&story());
    let ann = game.join("Ann");
    assert_eq!((mark(&mut game, ann), game.talk_to(ann, "Tess")), (Some(Mark::Quest), Topic::Offer("errand".into())));
    run_errand(&mut game, ann);
    game.crash(0.0);
    let ann = game.join("Ann");
    assert_eq!((mark(&mut game, ann), game.talk_to(ann, "Tess")), (Some(Mark::Ready), Topic::Thanks("errand".into())));
    game.crash(0.0);
    let ann = game.join("Ann");
    assert_eq!(game.talk_to(ann, "Tess"), Topic::Chat(None));
    assert_eq!(game.refusal_code(ann, accept("errand")), "quest-not-offered");
    assert_eq!((game.points(ann), &game.whole_bag(ann).items[..3]), (POINTS + 1001, &[0, 0, 1][..]));
}

#[test]
fn a_step_counts_only_what_its_filter_lets_through() {
    let mut game = Game::modded(&story());
    let ann = game.join("Ann");
    game.send(ann, accept("errand"));
    [TOWN_HALL, TOWN, ITEM_SHOP].into_iter().for_each(|room| game.enter(ann, room));
    assert_eq!(log(&mut game, ann).active["errand"], Progress { step: 0, count: 1 });
}

#[test]
fn a_sequel_waits_its_hours_and_a_step_its_condition() {
    let mut game = Game::modded(&story());
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    run_errand(&mut game, ann);
    game.talk_to(ann, "Tess");
    assert_eq!(game.refusal_code(ann, accept("sequel")), "quest-not-offered");
    game.jump(game.town_day() / 24.0 + 1.0);
    game.send(ann, accept("sequel"));
    assert_eq!(log(&mut game, ann).ready, [""; 0]);
    game.fund(bob, Effect::Reveal { room: TOWN, object: 1 });
    assert_eq!(log(&mut game, ann).ready, ["sequel"]);
}

#[test]
fn a_quest_is_taken_only_from_its_giver_in_person() {
    let mut game = Game::modded(&story());
    let ann = game.join("Ann");
    game.enter(ann, ITEM_SHOP);
    assert_eq!(game.refusal_code(ann, accept("errand")), "quest-not-offered");
    assert_eq!(game.refusal_code(ann, request::Talk { resident: "Tess".into() }), "nobody-here");
}

#[test]
fn a_removed_mods_quests_lie_dormant_and_come_back_as_they_were() {
    let mut game = Game::modded(&story());
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    [ann, bob].into_iter().for_each(|who| run_errand(&mut game, who));
    game.talk_to(ann, "Tess");
    game.restart_with_mod("()");
    for name in ["Ann", "Bob"] {
        let who = game.join(name);
        let log = log(&mut game, who);
        assert!(log.active.is_empty() && log.done.is_empty() && log.pinned.is_none(), "{log:?}");
    }
    game.restart_with_mod(&story());
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    assert_eq!(
        [game.talk_to(ann, "Tess"), game.talk_to(bob, "Tess")],
        [Topic::Chat(None), Topic::Thanks("errand".into())]
    );
    assert_eq!([game.points(ann), game.points(bob)], [POINTS + 1001; 2]);
}

#[test]
fn a_neighbour_tells_its_news_first_and_names_who_helped() {
    let mut game = Game::modded(
        r##"(rooms: {42: (residents: {"Tess": (x: 500, tint: "#FFFFFF", talk: [
            (text: "Hello."), (when: Funded(42, "gum_machine"), text: "Good old {helper}!"),
        ])})})"##,
    );
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    assert_eq!((mark(&mut game, ann), game.talk_to(ann, "Tess")), (None, Topic::Chat(Some(0))));
    game.fund(bob, Effect::Reveal { room: TOWN, object: 1 });
    assert_eq!((mark(&mut game, ann), game.talk_to(ann, "Tess")), (Some(Mark::Chat), Topic::Chat(Some(1))));
    assert_eq!((game.latest::<reply::Spoke>(ann).speech.helper, mark(&mut game, ann)), (Some("Bob".into()), None));
}

#[test]
fn a_first_release_world_opens_with_its_stories_ready_to_begin() {
    let mut game = Game::from_fixture(include_bytes!("../../fixtures/saves/format-1.sqlite"));
    let ann = game.join("Ann");
    let log = log(&mut game, ann);
    assert!(log.done.is_empty() && log.offered.contains(&"fern_1".to_owned()), "{log:?}");
    assert_eq!(game.latest::<reply::BoardState>(ann).board.notes.len(), 3);
}
