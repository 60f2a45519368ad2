//! The limits and references of the language's words, wherever they are written.

use crate::rules::catalog::section::*;

/// A pattern for a word anywhere in the sections that can hold the language.
macro_rules! anywhere {
    ($word:literal) => {
        concat!("quests|requests|recipes|festivals|civic|lasting_perks|scripts|rooms|shops|items|monsters.**.", $word)
    };
}

const A_FLAG: Limit = Bytes(1, 100);

pub(in crate::rules) const SECTION: Section = Section {
    limits: &[
        ("scripts|sayings|lasting_perks", Count(0, 1000)),
        ("sayings.*", Bytes(1, SPEECH)),
        ("lasting_perks.*.percent", Between(0.0, 1000.0)),
        (anywhere!("Hours.*"), HOUR),
        (anywhere!("Weekday.0"), Between(1.0, 7.0)),
        (anywhere!("Chance.0"), PERCENT),
        (anywhere!("QuestAt|Item|Fish.1"), AT_LEAST_ONE),
        (anywhere!("After|Bounties|Xp|Boost.*"), FIGURE),
        (anywhere!("GoTo.x"), Between(0.0, 10_000.0)),
        (anywhere!("Set|Clear|SetTown|Daily.0|key"), A_FLAG),
    ],
    references: &[
        (anywhere!("QuestAt|QuestDone|After|StartQuest.0"), Dormant("quests", "quest")),
        (anywhere!("TownComplete.0"), Dormant("towns", "town")),
        (anywhere!("Perk.0"), Dormant("perks.choices", "perk")),
        (anywhere!("Festival.0"), Dormant("festivals.kinds", "festival")),
        (anywhere!("Item.0"), Dormant("items", "item")),
        (anywhere!("Outfit.0"), Dormant("outfits", "outfit")),
        (anywhere!("Accessory.0"), Dormant("accessories", "accessory")),
        (anywhere!("Fish.0"), Dormant("fishing.fish", "fish")),
        (anywhere!("GoTo.room"), Dormant("rooms", "room")),
        (anywhere!("Say.0"), Dormant("sayings", "saying")),
        (anywhere!("Run.0"), Dormant("scripts", "script")),
        (anywhere!("Particles.0"), Dormant("particles", "particle effect")),
        (anywhere!("Sound.0"), Dormant("sounds", "sound")),
        ("quests|requests.**.task.Defeat.0.*", Dormant("monsters", "monster")),
        ("quests|requests.**.task.Catch.0.*", Dormant("fishing.fish", "fish")),
        ("quests|requests.**.task.Race.0.*", Dormant("races", "race")),
        ("quests|requests.**.task.Cook.0.*", Dormant("recipes", "recipe")),
        ("quests|requests.**.task.Find|Pick|Buy|UseItem.0.*", Dormant("items", "item")),
    ],
    texts: &[("sayings.*", Naming::Path), ("lasting_perks.*.name", Naming::Path)],
    flaws: super::flaws::flaws,
};
