//! The example mod `tea_garden`, from start to finish. A modder can begin its own tests from a copy of this.

use std::error::Error;

use slimeforge::headless::{Mod, Quest, Talk, World};

/// Cargo runs a test in its crate's folder.
const FOLDER: &str = "examples/mods/tea_garden";
const COMMONS: u16 = 191;
const GARDEN: &str = "tea_garden:garden";
const GATE: &str = "tea_garden:gate";
const TABLE: &str = "tea_garden:table";
const CHAI: &str = "tea_garden:Chai";
const STORM: &str = "tea_garden:storm";

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// A world in which Pip has taken the quest, and gone through the gate.
fn set_out() -> Outcome<World> {
    let mut world = World::builder().with_inline_mod(Mod::read(FOLDER)?).temporary_saves().open()?;
    let mut pip = world.player("Pip");
    pip.go_to(COMMONS)?;
    assert_eq!(pip.talk_to(CHAI)?, Talk::Offer(STORM.into()));
    pip.accept(STORM)?;
    pip.use_thing(GATE)?;
    assert_eq!(pip.slime().room, GARDEN);
    Ok(world)
}

#[test]
fn it_loads_without_a_warning() -> Outcome {
    assert_eq!(World::builder().with_mod(FOLDER).open()?.warnings(), [""; 0]);
    Ok(())
}

#[test]
fn a_new_hero_calms_the_duchess_and_the_table_is_laid_for_everyone() -> Outcome {
    let mut world = set_out()?;
    let mut pip = world.player("Pip");
    assert!(!pip.sees(TABLE));
    pip.wait_until(|slime| slime.quests[STORM] == Quest::Ready);
    pip.use_thing(GATE)?;
    let before = pip.slime().points;
    assert_eq!(pip.talk_to(CHAI)?, Talk::Thanks(STORM.into()));
    assert_eq!(pip.slime().points, before + 250);
    assert!(world.facts().iter().any(|fact| fact.to_string() == "Pip in tea_garden:garden: Defeat tea_garden:duchess"));

    let mut world = world.crash(0.0)?;
    let mut pip = world.player("Pip");
    assert_eq!(pip.slime().quests[STORM], Quest::Done);
    assert!(pip.slime().bag.accessories.contains(&"tea_garden:teacup".into()));
    pip.go_to(COMMONS)?;
    assert!(
        matches!(pip.talk_to(CHAI)?, Talk::Chat(Some(line)) if line.starts_with("She pours for everyone now, Pip."))
    );

    let mut fern = world.player("Fern");
    fern.go_to(GARDEN)?;
    fern.use_thing(TABLE)?;
    assert_eq!(fern.slime().hero.boosts, ["Xp"]);
    Ok(())
}

#[test]
fn the_quest_waits_while_the_mod_is_away() -> Outcome {
    let mut world = set_out()?;
    let halfway = Quest::UnderWay { step: 1, count: 3 };
    world.player("Pip").wait_until(|slime| slime.quests[STORM] == halfway);

    let mut world = world.restart_with([])?;
    let slime = world.player("Pip").slime();
    assert_eq!((slime.room.as_str(), slime.quests.get(STORM)), ("42", None));

    let mut world = world.restart_with([Mod::read(FOLDER)?])?;
    assert_eq!(world.player("Pip").slime().quests[STORM], halfway);
    Ok(())
}

#[cfg(feature = "client")]
#[test]
fn it_is_played_in_german() -> Outcome {
    let mut world = set_out()?;
    world.player("Pip").log_out();
    let mut pip = world.client("Pip").room(GARDEN).language("de").join();
    let mut unseen = vec!["Der Teegarten", "Zuckermuffel", "Herzogin Oolong"];
    for _ in 0..600 {
        unseen.retain(|text| !pip.texts().contains(text));
        if unseen.is_empty() {
            return Ok(());
        }
        world.play(&mut [&mut pip], 1.0);
    }
    panic!("ten minutes showed no {unseen:?}");
}
