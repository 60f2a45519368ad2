//! What the fields of an SO2 upgrade mean.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::{Raw, RawSlot, RawTown};
use crate::content::place::Place;
use crate::content::problem::{Problem, Problems};
use crate::content::suggest;
use crate::rules::catalog::Effect;
use crate::rules::ids::{Category, RoomId, WarpList};
use crate::rules::upgrader::UpgradeKey;

const MAX_NAME_BYTES: usize = 255;
const SLOTS: RangeInclusive<u32> = 1..=u8::MAX as u32;
const ROOMS: RangeInclusive<u32> = 0..=u16::MAX as u32;

pub(super) type SlotKey = (Category, u8);

#[derive(Debug)]
pub(super) struct Tree {
    pub(super) town: RoomId,
    pub(super) place: Place,
    pub(super) slots: BTreeMap<SlotKey, Slot>,
}

#[derive(Debug)]
pub(super) struct Slot {
    pub(super) name: String,
    pub(super) need: u32,
    pub(super) unlocked: bool,
    pub(super) effect: Effect,
    /// Only slots that exist.
    pub(super) opens: BTreeSet<SlotKey>,
    paid: u32,
}

impl Tree {
    pub(super) fn of(raw: &RawTown, problems: &mut Problems) -> Option<Self> {
        let town = keep(whole(&raw.id, "the town's id", ROOMS), problems);
        let mut placed: BTreeMap<SlotKey, &RawSlot> = BTreeMap::new();
        for slot in raw.slots.iter().filter(|slot| !slot.is_blank()) {
            let Some((category, number)) = keep(slot.key(), problems) else { continue };
            if let Some(first) = placed.insert((category, number), slot) {
                let problem =
                    Problem::error(&slot.place, format!("{} slot {number} is given twice", category.so2_name()));
                problems.push(problem.with_related(&first.place, "first here").with_hint("give each its own slot"));
            }
        }
        let slots = placed.iter().filter_map(|(&key, slot)| {
            let opens = slot.opens(key.0, &placed, problems);
            let effect = keep(slot.effect(key.0, raw.warp_center.as_ref()), problems).unwrap_or_default();
            let name = keep(slot.name(), problems);
            let need = keep(slot.required("need").and_then(|need| whole(need, "`need`", 1..=u32::MAX)), problems);
            let paid = keep(slot.optional("paid", 0..=u32::MAX), problems);
            let unlocked = keep(slot.fields.get("unlocked").map_or(Ok(false), flag), problems);
            // The original server takes a whole button's worth even when less remains.
            Some((key, Slot { name: name?, need: need?, paid: paid?.min(need?), unlocked: unlocked?, effect, opens }))
        });
        let slots = slots.collect();
        Some(Self { town: RoomId(town? as u16), place: raw.id.place.clone(), slots })
    }

    pub(super) fn progress(&self) -> impl Iterator<Item = (UpgradeKey, u32, bool)> {
        let key = |&(category, slot)| UpgradeKey { town: self.town, category, slot };
        self.slots.iter().map(move |(at, slot)| (key(at), slot.paid, slot.unlocked))
    }
}

impl RawSlot {
    /// An unused slot, which an INI file may still spell out.
    fn is_blank(&self) -> bool {
        self.fields.get("name").is_some_and(|name| name.text.trim().is_empty())
            && self.fields.get("need").is_none_or(is_zero)
    }

    fn required(&self, field: &str) -> Result<&Raw, Problem> {
        self.fields.get(field).ok_or_else(|| {
            Problem::error(&self.place, format!("this upgrade has no `{field}`"))
                .with_hint("every upgrade needs a category, a slot, a name and a need")
        })
    }

    fn optional(&self, field: &str, range: RangeInclusive<u32>) -> Result<u32, Problem> {
        self.fields.get(field).filter(|raw| !is_zero(raw)).map_or(Ok(0), |raw| whole(raw, &format!("`{field}`"), range))
    }

    fn key(&self) -> Result<SlotKey, Problem> {
        Ok((category_named(self.required("category")?)?, whole(self.required("slot")?, "the slot", SLOTS)? as u8))
    }

    fn name(&self) -> Result<String, Problem> {
        let Raw { text, place } = self.required("name")?;
        if text.trim().is_empty() || text.len() > MAX_NAME_BYTES || text.contains('\0') {
            return Err(Problem::error(place, format!("a name must be 1 to {MAX_NAME_BYTES} bytes of text")));
        }
        Ok(text.clone())
    }

    fn opens(&self, own: Category, placed: &BTreeMap<SlotKey, &Self>, problems: &mut Problems) -> BTreeSet<SlotKey> {
        let link = |(category, slot): &(Option<Raw>, Raw)| {
            let category = category.as_ref().map_or(Ok(own), category_named)?;
            let number = whole(slot, "a chained slot", 0..=u32::MAX)?;
            let key = u8::try_from(number).ok().map(|number| (category, number));
            key.filter(|key| placed.contains_key(key)).ok_or_else(|| {
                Problem::warning(&slot.place, format!("there is no {} slot {number} to unlock", category.so2_name()))
                    .with_hint("this link is left out")
            })
        };
        self.chain.iter().filter(|(_, slot)| !is_zero(slot)).filter_map(|it| keep(link(it), problems)).collect()
    }

    /// The `Err` is a warning if the numbers are well formed but mean nothing.
    fn effect(&self, category: Category, warp_center: Option<&Raw>) -> Result<Effect, Problem> {
        let meaningless = |raw: Option<&Raw>, why: String| {
            Problem::warning(raw.map_or(&self.place, |raw| &raw.place), why).with_hint("it is imported with no effect")
        };
        let number = |raw: Option<&Raw>, field: &str, max: u16| {
            let value = raw.filter(|raw| !is_zero(raw)).map_or(Ok(0.0), |raw| integer(raw, &format!("`{field}`")))?;
            let fits = (0.0..=max.into()).contains(&value);
            fits.then_some(value as u16).ok_or_else(|| meaningless(raw, format!("`{field}` cannot be {value}")))
        };
        let wide = |field| number(self.fields.get(field), field, u16::MAX);
        let byte = |field| number(self.fields.get(field), field, u8::MAX.into()).map(|value| value as u8);
        let unknown = |field, value| meaningless(self.fields.get(field), format!("`{field}` cannot be {value} here"));

        if category == Category::WarpCenter {
            let room = self.fields.get("warp_room").filter(|raw| !is_zero(raw)).or(warp_center);
            let room = room.ok_or_else(|| meaningless(None, "the warp center's room is not given".to_owned()))?;
            let list = byte("warp_category")?;
            let list = WarpList::from_code(list).ok_or_else(|| unknown("warp_category", list))?;
            return Ok(Effect::Warp {
                room: RoomId(number(Some(room), "room", u16::MAX)?),
                list,
                slot: byte("warp_slot")?,
            });
        }
        let room = RoomId(wide("other1")?);
        Ok(match (category, byte("option")?) {
            (_, 0) => Effect::Nothing,
            (Category::Other, 1) => Effect::Reveal { room, object: byte("other2")? },
            (Category::Other, 2) => match (byte("other2")?, byte("other3")?) {
                (slot @ 1..=3, 2) => Effect::NightSong { room, slot },
                (slot @ 1..=3, _) => Effect::DaySong { room, slot },
                (track @ 4..=6, _) => Effect::NightSong { room, slot: track - 3 },
                (track, _) => return Err(unknown("other2", track)),
            },
            (_, 1) => Effect::ShopSlot { room, slot: byte("other2")? },
            (_, 2) => Effect::Stock { room, by: wide("other2")? },
            (_, option) => return Err(unknown("option", option)),
        })
    }
}

fn keep<T>(result: Result<T, Problem>, problems: &mut Problems) -> Option<T> {
    result.map_err(|problem| problems.push(problem)).ok()
}

/// A category by its name, in any case and spacing, or by its number on the wire.
pub(super) fn category_named(raw: &Raw) -> Result<Category, Problem> {
    let squashed = |name: &str| name.to_lowercase().replace(|letter: char| letter.is_whitespace() || letter == '_', "");
    let (name, number) = (squashed(&raw.text), raw.text.trim().parse::<f64>().ok());
    let is_meant = |it: &Category| squashed(it.so2_name()) == name || number == Some((*it as u8).into());
    Category::ALL.into_iter().find(is_meant).ok_or_else(|| {
        Problem::error(&raw.place, format!("there is no category `{}`", raw.text))
            .with_hint(suggest::hint(&raw.text, Category::ALL.map(Category::so2_name)))
    })
}

fn is_zero(raw: &Raw) -> bool {
    raw.text.trim().is_empty() || raw.text.trim().parse() == Ok(0.0)
}

/// A whole number, which Game Maker writes like `5000.000000`.
fn integer(raw: &Raw, what: &str) -> Result<f64, Problem> {
    let text = raw.text.trim();
    // `5.000` is 5 to Game Maker, which would give six zeros, and 5000 to much of Europe.
    let is_ambiguous =
        text.split_once('.').is_some_and(|(whole, zeros)| whole.len() <= 3 && whole != "0" && zeros == "000");
    text.parse().ok().filter(|number: &f64| number.fract() == 0.0 && !is_ambiguous).ok_or_else(|| {
        Problem::error(&raw.place, format!("{what} must be a whole number, not `{}`", raw.text))
            .with_hint("write plain digits, such as `5000`, and put a comment on a line of its own")
    })
}

fn whole(raw: &Raw, what: &str, range: RangeInclusive<u32>) -> Result<u32, Problem> {
    let (number, (min, max)) = (integer(raw, what)?, range.into_inner());
    if (min.into()..=max.into()).contains(&number) {
        return Ok(number as u32);
    }
    let problem = Problem::error(&raw.place, format!("{what} cannot be {}", raw.text));
    Err(problem.with_hint(format!("it must be from {min} to {max}")))
}

fn flag(raw: &Raw) -> Result<bool, Problem> {
    let text = raw.text.trim().to_lowercase();
    match text.as_str() {
        _ if is_zero(raw) || text == "false" => Ok(false),
        _ if text.parse() == Ok(1.0) || text == "true" => Ok(true),
        _ => Err(Problem::error(&raw.place, format!("`unlocked` must be 1, 0, true or false, not `{}`", raw.text))),
    }
}
