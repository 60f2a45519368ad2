//! Keeps a missing mod from completing the upgrades that it had made dearer.
//!
//! While the mod is away, what was paid beyond the lower price is set aside, leaving one payment to make. It is put
//! back when the mod returns.

use serde::{Deserialize, Serialize};

use crate::rules::catalog::Upgrade;
use crate::rules::upgrader::{AMOUNTS, Funding, UpgradeKey};
use crate::server::prelude::*;

/// An upgrade whose price a mod has set.
#[derive(Serialize, Deserialize)]
pub(super) struct Surcharge {
    mod_id: String,
    set_aside: u32,
}

impl WorldPart for Surcharge {
    const NAME: &str = "surcharges";
    type Key = UpgradeKey;
}

impl Saved<Surcharge> {
    /// The funding of the upgrade called `id`, as it stands with this content.
    pub(super) fn settle(
        &mut self,
        (key, id, upgrade): (UpgradeKey, &str, &Upgrade),
        mut funding: Funding,
        content: &ActiveContent,
    ) -> Funding {
        let author = content.author_of(&["towns", &key.town.to_string(), "upgrades", id, "need"]);
        if self.get(&key).is_some_and(|it| !content.has_mod(&it.mod_id)) {
            if !funding.complete
                && funding.paid >= upgrade.need
                && let Some(surcharge) = self.edit(&key)
            {
                let kept = upgrade.need.saturating_sub(AMOUNTS[0]);
                surcharge.set_aside = surcharge.set_aside.saturating_add(funding.paid - kept);
                funding.paid = kept;
            }
        } else if self.get(&key).map(|it| (it.mod_id.as_str(), it.set_aside)) != author.map(|author| (author, 0)) {
            funding.paid = funding.paid.saturating_add(self.remove(&key).map_or(0, |it| it.set_aside));
            author.into_iter().for_each(|id| self.insert(key, Surcharge { mod_id: id.to_owned(), set_aside: 0 }));
        }
        funding
    }
}
