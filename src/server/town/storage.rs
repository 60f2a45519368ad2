//! The storage box, where any two slots of a page and the bag swap.

use crate::rules::ids::Kind;
use crate::rules::storage::{PAGES, Side, Store};
use crate::rules::transfer::{Article, Belongings, Parcel};
use crate::server::prelude::*;
use crate::store::AccountId;

/// The answer to a swap within one side. Otherwise it says whether the page holds anything.
const SAME_SIDE: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<Store>().add_observer(open).add_observer(show_page).add_observer(swap);
}

impl WorldPart for Store {
    const NAME: &str = "storage";
    type Key = AccountId;

    fn owner(account: &AccountId) -> Option<AccountId> {
        Some(*account)
    }
}

fn checked(kind: u8, page: u8) -> Option<Kind> {
    Kind::from_code(kind).filter(|_| (1..=PAGES).contains(&page.into()))
}

fn open(
    asked: On<Asked<request::OpenStore>>,
    (players, stores): (Query<&Player>, Res<Saved<Store>>),
    mut outbox: ResMut<Outbox>,
) {
    let (Ok(player), Some(kind)) = (players.get(asked.player), Kind::from_code(asked.kind)) else { return };
    let store = stores.get(&player.account).cloned().unwrap_or_default();
    let used = std::array::from_fn(|index| store.is_used(kind, index as u8 + 1));
    outbox.to(asked.player, reply::StoreOpened { case: 0, used });
    outbox.to(asked.player, reply::StorePage { goods: store.page(kind, 1) });
}

fn show_page(
    asked: On<Asked<request::AskStorePage>>,
    (players, stores): (Query<&Player>, Res<Saved<Store>>),
    mut outbox: ResMut<Outbox>,
) {
    let (Ok(player), Some(kind)) = (players.get(asked.player), checked(asked.kind, asked.page)) else { return };
    let goods = stores.get(&player.account).map(|store| store.page(kind, asked.page)).unwrap_or_default();
    outbox.to(asked.player, reply::StorePage { goods });
}

fn swap(
    asked: On<Asked<request::SwapStored>>,
    (mut transfers, mut stores): (Transfers, ResMut<Saved<Store>>),
    mut outbox: ResMut<Outbox>,
) {
    let (player, number) = (asked.player, asked.page);
    let (Some(account), Some(held)) = (transfers.account(player), transfers.belongings(player)) else { return };
    let (Some(kind), Some(first), Some(second)) =
        (checked(asked.kind, number), Side::from_code(asked.first), Side::from_code(asked.second))
    else {
        return;
    };
    let mut store = stores.get(&account).cloned().unwrap_or_default();
    let mut page = Belongings { bag: store.0.remove(&number).unwrap_or_default(), ..default() };
    match (first, second) {
        (Side::Page(first), Side::Page(second)) => page.bag.swap(kind, first, second),
        (Side::Bag(first), Side::Bag(second)) => transfers.rearrange(player, kind, first, second),
        (Side::Page(stored), Side::Bag(carried)) | (Side::Bag(carried), Side::Page(stored)) => {
            let from = |holder: &Belongings, slot| Parcel::of(Article::in_bag(&holder.bag, kind, slot));
            let (given, returned) = (from(&held, carried).bound_for(stored), from(&page, stored).bound_for(carried));
            if let Err(refusal) = transfers.exchange(player, &mut page, given, returned) {
                return transfers.turn_down(player, refusal, &mut outbox);
            }
        }
    }
    if let Some(mut slime) = transfers.slime(player).filter(|slime| kind == Kind::Tool && slime.tool != 0) {
        slime.tool = 0;
    }
    store.0.extend((page.bag != default()).then_some((number, page.bag)));
    let is_same_side = matches!(first, Side::Page(_)) == matches!(second, Side::Page(_));
    let state = if is_same_side { SAME_SIDE } else { store.is_used(kind, number).into() };
    stores.insert(account, store);
    outbox.to(player, reply::Swapped { state, second: asked.second });
}
