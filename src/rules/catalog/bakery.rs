//! The bakery's sprites and names. Its figures are checked as its economy is compiled.

use super::section::*;

pub(crate) const BUILDING_LINE: &str = "bakery-building";
pub(crate) const BAKERY_UPGRADE_LINE: &str = "bakery-upgrade";

pub(super) const SECTION: Section = Section {
    references: &[("bakery.buildings.*.icon", SPRITE)],
    texts: &[
        ("bakery.buildings.*", Naming::Key(BUILDING_LINE)),
        ("bakery.upgrades.*", Naming::NumberedKey(BAKERY_UPGRADE_LINE)),
    ],
    ..Section::EMPTY
};
