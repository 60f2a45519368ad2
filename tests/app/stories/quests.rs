//! Quests, from the offer to the reward, and what neighbours say between them.

use slimeforge::headless::{Mark, Player, Quest, Talk};

use super::*;

const TESS: &str = "test:Tess";
const ERRAND: &str = "test:errand";
const SEQUEL: &str = "test:sequel";
/// In real seconds, with the story's length of day.
const TOWN_HOUR: f64 = 60.0;

const STORY: &str = r##"(
    game: (day_minutes: 24),
    rooms: {42: (residents: {"Tess": (x: 500, tint: "#FFFFFF")})},
    quests: {
        "errand": (name: "Errand", giver: "Tess", reward: [Give(Points(1000))], steps: [
            (text: "Look in", task: Enter, room: 46, times: 2, effects: [Give(Points(1))]),
            (text: "Ask", task: Talk("Sorrel")),
            (text: "Fetch", task: Bring([Item(1, 2)])),
        ]),
        "sequel": (name: "Sequel", giver: "Tess", when: After("errand", 1), steps: [
            (text: "Wait", task: Until(Funded(42, "gum_machine"))),
        ]),
    },
)"##;

/// Does all of the errand but handing it in.
fn run_errand(player: &mut Player) {
    player.accept(ERRAND).unwrap();
    [46, 42, 46].into_iter().for_each(|room| player.go_to(room).unwrap());
    assert_eq!(player.talk_to("Sorrel"), Ok(Talk::Step(ERRAND.into(), 2)));
    player.go_to(42).unwrap();
}

/// The mark over Tess, and what she then says.
fn visit_tess(player: &mut Player) -> (Option<Mark>, Talk) {
    (player.mark_over(TESS), player.talk_to(TESS).unwrap())
}

#[test]
fn a_quest_is_offered_done_and_paid_once_whatever_crashes() {
    let mut world = modded(STORY);
    let mut ann = world.player("Ann");
    assert_eq!(visit_tess(&mut ann), (Some(Mark::Quest), Talk::Offer(ERRAND.into())));
    run_errand(&mut ann);
    world = world.crash(0.0).unwrap();
    assert_eq!(visit_tess(&mut world.player("Ann")), (Some(Mark::Ready), Talk::Thanks(ERRAND.into())));
    world = world.crash(0.0).unwrap();
    let mut ann = world.player("Ann");
    assert_eq!(ann.talk_to(TESS), Ok(Talk::Chat(None)));
    assert_eq!(refused(ann.accept(ERRAND)), "quest-not-offered");
    assert_eq!(ann.slime().points, POINTS + 1001);
    assert_eq!(ann.slime().bag.items, ["1", "24"], "two of three wings have gone");
}

#[test]
fn a_step_counts_only_what_its_filter_lets_through() {
    let mut world = modded(STORY);
    let mut ann = world.player("Ann");
    ann.accept(ERRAND).unwrap();
    [84, 42, 46].into_iter().for_each(|room| ann.go_to(room).unwrap());
    assert_eq!(ann.slime().quests[ERRAND], Quest::UnderWay { step: 1, count: 1 });
    assert!(ann.told("QuestsState").unwrap().contains(r#"errand":{"step":0,"count":1}"#));
}

#[test]
fn a_sequel_waits_its_hours_and_a_step_its_condition() {
    let mut world = modded(STORY);
    let mut ann = world.player("Ann");
    run_errand(&mut ann);
    ann.talk_to(TESS).unwrap();
    assert_eq!(refused(ann.accept(SEQUEL)), "quest-not-offered");
    world.jump(TOWN_HOUR + 1.0);
    let mut ann = world.player("Ann");
    ann.accept(SEQUEL).unwrap();
    ann.wait(1.1);
    assert_eq!((ann.slime().quests[SEQUEL], ann.mark_over(TESS)), (Quest::UnderWay { step: 1, count: 0 }, None));
    fund(&mut world, "gum_machine");
    let ann = world.player("Ann");
    assert_eq!((ann.slime().quests[SEQUEL], ann.mark_over(TESS)), (Quest::Ready, Some(Mark::Ready)));
}

#[test]
fn a_quest_is_taken_only_from_its_giver_in_person() {
    let mut world = modded(STORY);
    let mut ann = world.player("Ann");
    ann.go_to(46).unwrap();
    assert_eq!(refused(ann.accept(ERRAND)), "quest-not-offered");
    assert_eq!(refused(ann.talk_to(TESS)), "nobody-here");
}

#[test]
fn a_removed_mods_quests_lie_dormant_and_come_back_as_they_were() {
    let mut world = modded(STORY);
    ["Ann", "Bob"].into_iter().for_each(|name| run_errand(&mut world.player(name)));
    world.player("Ann").talk_to(TESS).unwrap();
    world = world.restart_with([]).unwrap();
    for name in ["Ann", "Bob"] {
        let slime = world.player(name).slime();
        assert!(slime.quests.values().all(|it| *it == Quest::Offered) && slime.pinned_quest.is_none(), "{slime:?}");
    }
    world = world.restart_with([Mod::new("test", STORY)]).unwrap();
    let talks = ["Ann", "Bob"].map(|name| world.player(name).talk_to(TESS).unwrap());
    assert_eq!(talks, [Talk::Chat(None), Talk::Thanks(ERRAND.into())]);
    assert_eq!(["Ann", "Bob"].map(|name| world.slime(name).points), [POINTS + 1001; 2]);
}

#[test]
fn a_neighbour_tells_its_news_first_and_names_who_helped() {
    let mut world = modded(
        r##"(rooms: {42: (residents: {"Tess": (x: 500, tint: "#FFFFFF", talk: [
            (text: "Hello."), (when: Funded(42, "gum_machine"), text: "Good old {helper}!"),
        ])})})"##,
    );
    assert_eq!(visit_tess(&mut world.player("Ann")), (None, Talk::Chat(Some("Hello.".into()))));
    fund(&mut world, "gum_machine");
    let mut ann = world.player("Ann");
    assert_eq!(visit_tess(&mut ann), (Some(Mark::Chat), Talk::Chat(Some("Good old Bob!".into()))));
    assert_eq!(ann.mark_over(TESS), None);
}

#[test]
fn a_first_release_world_opens_with_its_stories_ready_to_begin() {
    let saves = tempfile::tempdir().unwrap();
    let home = saves.path().join("home");
    std::fs::create_dir(&home).unwrap();
    std::fs::write(home.join("world.sqlite"), include_bytes!("../../fixtures/saves/format-1.sqlite")).unwrap();
    let mut world = World::builder().saves(saves.path()).open().unwrap();
    let ann = world.player("Ann");
    let quests = ann.slime().quests;
    assert!(!quests.values().any(|it| *it == Quest::Done) && quests["fern_1"] == Quest::Offered, "{quests:?}");
    let told: serde_json::Value = serde_json::from_str(&ann.told("BoardState").unwrap()).unwrap();
    assert_eq!(told["BoardState"]["board"]["notes"].as_array().unwrap().len(), 3);
}
