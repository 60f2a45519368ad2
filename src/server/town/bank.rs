//! The bank: savings, transfers between accounts, and income that a wallet has no room for.

use bevy::ecs::system::SystemParam;
use serde::{Deserialize, Serialize};

use crate::protocol::{BankOrder, BankReceipt};
use crate::rules::transfer::{Holder, Parcel, Savings, TransferRefusal};
use crate::server::prelude::*;
use crate::store::AccountId;

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<Balance>().add_observer(serve).add_observer(
        |asked: On<Asked<request::AskBalance>>, bank: Bank, mut outbox: ResMut<Outbox>| {
            if let Some(account) = bank.transfers.account(asked.player) {
                outbox.to(asked.player, reply::Balance { case: 1, bank: bank.savings(account).points });
            }
        },
    );
}

#[derive(Serialize, Deserialize)]
pub(super) struct Balance(u32);

impl WorldPart for Balance {
    const NAME: &str = "bank";
    type Key = AccountId;

    fn owner(account: &AccountId) -> Option<AccountId> {
        Some(*account)
    }
}

/// [`Transfers`], with every account's savings as further parties.
#[derive(SystemParam)]
pub(super) struct Bank<'w, 's> {
    pub transfers: Transfers<'w, 's>,
    balances: ResMut<'w, Saved<Balance>>,
    content: Res<'w, ActiveContent>,
}

impl Bank<'_, '_> {
    fn savings(&self, account: AccountId) -> Savings {
        Savings { points: self.balances.get(&account).map_or(0, |it| it.0), most: self.content.bank.most_points }
    }

    /// Has `deal` trade with an account's savings, and keeps what becomes of them.
    pub fn with_savings(
        &mut self,
        account: AccountId,
        deal: impl FnOnce(&mut Self, &mut Savings) -> Result<(), TransferRefusal>,
    ) -> Result<(), TransferRefusal> {
        let mut savings = self.savings(account);
        deal(self, &mut savings)?;
        if savings.points != self.savings(account).points {
            self.balances.insert(account, Balance(savings.points));
        }
        Ok(())
    }

    /// A player gives `given` to `payer` for `points`, of which the bank takes what the wallet cannot. Returns that part.
    pub fn pay_income(
        &mut self,
        (player, given): (Entity, Parcel),
        (payer, points): (&mut impl Holder, u32),
    ) -> Result<u32, TransferRefusal> {
        let account = self.transfers.account(player).ok_or(TransferRefusal::Unwanted)?;
        let (overflow, mut paying) = (points.saturating_sub(self.transfers.wallet(player).room()), payer.clone());
        // The first half touches only copies, so a refusal of the second leaves nothing to undo.
        self.with_savings(account, |bank, savings| {
            bank.transfers.pay(&mut paying, savings, overflow)?;
            bank.transfers.exchange(player, &mut paying, given, Parcel::points(points - overflow)).map(drop)
        })?;
        *payer = paying;
        Ok(overflow)
    }
}

/// SO2 answers a refusal with the figures unchanged.
fn serve(asked: On<Asked<request::UseBank>>, mut bank: Bank, mut outbox: ResMut<Outbox>) {
    let player = asked.player;
    let Some(own) = bank.transfers.account(player) else { return };
    let done = match &asked.order {
        BankOrder::Deposit { amount } => {
            bank.with_savings(own, |it, savings| it.transfers.pay(player, savings, *amount))
        }
        &BankOrder::Withdraw { amount } => bank.with_savings(own, |it, savings| {
            let fitting = if amount > savings.points { amount } else { amount.min(it.transfers.wallet(player).room()) };
            it.transfers.pay(savings, player, fitting)
        }),
        BankOrder::Transfer { name, amount } => match bank.transfers.accounts().find_receiver(name) {
            None => return outbox.to(player, reply::Banked { receipt: BankReceipt::NoSuchAccount }),
            Some(other) if other == own => Err(TransferRefusal::Unwanted),
            Some(other) => {
                bank.with_savings(own, |it, from| it.with_savings(other, |it, to| it.transfers.pay(from, to, *amount)))
            }
        },
    };
    let (wallet, bank) = (bank.transfers.wallet(player).points(), bank.savings(own).points);
    let receipt = match asked.order {
        BankOrder::Deposit { .. } => BankReceipt::Deposited { wallet, bank },
        BankOrder::Withdraw { .. } => BankReceipt::Withdrawn { wallet, bank },
        BankOrder::Transfer { .. } => BankReceipt::Transferred { bank },
    };
    outbox.to(player, reply::Banked { receipt });
    done.unwrap_or_else(|refusal| outbox.refuse(player, refusal));
}
