//! What stuff and effects are called, wherever they are asked for, promised or given.

use crate::content::{Words, say};
use crate::rules::catalog::{Bonus, Catalog};
use crate::rules::ids::Kind;
use crate::rules::quest::Quest;
use crate::rules::script::{Condition, Effect, Stuff};

/// Scripts may run one another in a ring, and run many at each step.
const MOST_READ: u32 = 100;

/// Something good, in a picture and a few words.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::client) struct Gift {
    pub sprite: String,
    pub label: String,
}

impl Gift {
    pub fn new(sprite: &str, label: String) -> Self {
        Self { sprite: sprite.to_owned(), label }
    }
}

impl Words {
    /// What kind of thing it is, without how many.
    pub(in crate::client) fn stuff_kind(&self, catalog: &Catalog, stuff: &Stuff) -> Gift {
        let goods = |kind, id| {
            let (name, sprite) = self.goods(catalog, kind, id);
            Gift::new(sprite, name)
        };
        let any_fish = || {
            let sprite = catalog.fishing.fish.values().next().map_or("pond", |fish| &fish.sprite);
            Gift::new(sprite, self.get("stuff-any-fish"))
        };
        match stuff {
            Stuff::Points(_) | Stuff::Bounties(_) => Gift::new("coin", self.get("stuff-points")),
            Stuff::Item(id, _) => goods(Kind::Item, *id),
            Stuff::Outfit(id) => goods(Kind::Outfit, *id),
            Stuff::Accessory(id) => goods(Kind::Accessory, *id),
            Stuff::Fish(id, _) => {
                catalog.fishing.fish.get(id).map_or_else(any_fish, |fish| Gift::new(&fish.sprite, fish.name.clone()))
            }
            Stuff::AnyFish(_) => any_fish(),
            Stuff::Cookies(_) => Gift::new("cookie_small", self.get("stuff-cookies")),
        }
    }

    /// `bounty` is the hero's ordinary one. Without it, bounties are just points.
    pub(in crate::client) fn stuff(&self, catalog: &Catalog, stuff: &Stuff, bounty: Option<f64>) -> Gift {
        let (kind, amount) = (self.stuff_kind(catalog, stuff), stuff.amount(bounty.unwrap_or(0.0)));
        let label = match stuff {
            Stuff::Bounties(_) if bounty.is_none() => return kind,
            Stuff::Points(_) | Stuff::Bounties(_) => say!(self, "points", points = amount),
            _ if amount == 1 => return kind,
            _ => say!(self, "stuff-several", name = &kind.label, count = amount),
        };
        Gift { label, ..kind }
    }

    pub(in crate::client) fn boost(&self, bonus: Bonus, percent: f64, seconds: f64) -> Gift {
        let label = say!(self, "goods-boost", bonus = self.bonus(bonus, percent), time = self.duration(seconds));
        Gift::new("icon_clock", label)
    }

    /// What effects promise. Whatever hangs on chance or on a condition is only a surprise.
    pub(in crate::client) fn gifts(&self, catalog: &Catalog, effects: &[Effect], bounty: Option<f64>) -> Vec<Gift> {
        let (mut gifts, mut has_surprise) = (Vec::new(), false);
        read(catalog, effects, true, &mut { MOST_READ }, &mut |effect, is_certain| match effect {
            Effect::Give(_) | Effect::Xp(_) | Effect::Boost { .. } if !is_certain => has_surprise = true,
            Effect::Give(stuff) => gifts.push(self.stuff(catalog, stuff, bounty)),
            Effect::Xp(_) => gifts.push(Gift::new("perk_xp", self.get("stuff-xp"))),
            &Effect::Boost { bonus, percent, seconds } => gifts.push(self.boost(bonus, percent, seconds)),
            _ => {}
        });
        gifts.extend(has_surprise.then(|| Gift::new("chest_open", self.get("stuff-surprise"))));
        gifts
    }

    /// A line for each thing that using an item with these effects does.
    pub(in crate::client) fn effect_lines(&self, catalog: &Catalog, effects: &[Effect]) -> Vec<String> {
        let gifts = self.gifts(catalog, effects, None).into_iter().map(|gift| gift.label);
        gifts.chain(is_shared(catalog, effects).then(|| self.get("stuff-shared"))).collect()
    }

    /// The recipes and lasting perks that finishing a quest leads to.
    pub(in crate::client) fn unlocks(&self, catalog: &Catalog, id: &str, quest: &Quest) -> Vec<Gift> {
        let recipes = catalog.recipes.values().filter(|recipe| follows_from(&recipe.when, id, quest)).map(|recipe| {
            let (dish, sprite) = self.goods(catalog, Kind::Item, recipe.makes);
            Gift::new(sprite, say!(self, "stuff-recipe", dish = dish))
        });
        let perks = catalog.lasting_perks.values().filter(|perk| follows_from(&perk.when, id, quest));
        let perks = perks.map(|perk| say!(self, "stuff-lasting", bonus = self.bonus(perk.bonus, perk.percent)));
        recipes.chain(perks.map(|label| Gift::new("star", label))).collect()
    }

    pub(in crate::client) fn quest_reward(&self, catalog: &Catalog, id: &str, quest: &Quest, bounty: f64) -> Vec<Gift> {
        [self.gifts(catalog, &quest.reward, Some(bounty)), self.unlocks(catalog, id, quest)].concat()
    }

    /// A resident and its room, as in `Basil, New City`.
    pub(in crate::client) fn whereabouts(&self, catalog: &Catalog, name: &str) -> String {
        match catalog.resident(name) {
            Some((room, _)) => say!(self, "quest-where", name = self.resident(name), room = self.room(catalog, room)),
            None => self.resident(name),
        }
    }
}

/// Whether they do something for everyone in the room.
pub(in crate::client) fn is_shared(catalog: &Catalog, effects: &[Effect]) -> bool {
    let mut is_shared = false;
    read(catalog, effects, true, &mut { MOST_READ }, &mut |effect, _| {
        is_shared |= matches!(effect, Effect::Everyone(_));
    });
    is_shared
}

/// Visits each effect that could run, and says whether it is sure to.
fn read(catalog: &Catalog, effects: &[Effect], is_certain: bool, left: &mut u32, visit: &mut dyn FnMut(&Effect, bool)) {
    for effect in effects {
        let Some(fewer) = left.checked_sub(1) else { return };
        *left = fewer;
        visit(effect, is_certain);
        match effect {
            Effect::Run(id) => {
                read(catalog, catalog.scripts.get(id).map_or(&[], Vec::as_slice), is_certain, left, visit)
            }
            Effect::Everyone(inner) => read(catalog, inner, is_certain, left, visit),
            _ => effect.branches().into_iter().for_each(|branch| read(catalog, branch, false, left, visit)),
        }
    }
}

fn follows_from(condition: &Condition, id: &str, quest: &Quest) -> bool {
    match condition {
        Condition::QuestDone(done) => done == id,
        Condition::Flag(flag) => quest.reward.iter().any(|effect| matches!(effect, Effect::Set(set) if set == flag)),
        Condition::Any(parts) => parts.iter().any(|part| follows_from(part, id, quest)),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Sources;

    #[test]
    fn what_is_certain_is_named_and_the_rest_is_a_surprise_even_in_a_ring_of_scripts() {
        let content = Sources::default().load().unwrap();
        let (words, mut catalog) = (content.words(&["en"]), (*content).clone());
        let ring = || Effect::Run("ring".into());
        catalog.scripts.insert("ring".into(), vec![ring(), ring()]);
        let effects = [
            Effect::Chance(5.0, vec![Effect::Give(Stuff::Points(1))]),
            Effect::Give(Stuff::Bounties(2.5)),
            Effect::Everyone(vec![Effect::Give(Stuff::AnyFish(3))]),
            ring(),
        ];
        let labels = words.gifts(&catalog, &effects, Some(10.0)).into_iter().map(|gift| gift.label);
        assert_eq!(Vec::from_iter(labels), ["25 points", "Any fish × 3", "A surprise"]);
        assert!(is_shared(&catalog, &effects) && !is_shared(&catalog, &effects[..2]));
    }
}
