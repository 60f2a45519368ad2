//! The bank's counter.

use super::forms::{pick_amount, pick_name};
use super::waiting::{Awaited, Unanswered};
use crate::client::settings::Tip;
use crate::client::ui::prelude::*;
use crate::protocol::{BankOrder, BankReceipt};
use crate::rules::catalog::Use;
use crate::rules::site::Service;
use crate::rules::wallet::Wallet;

impl Panel {
    pub(crate) const BANK: Self = Self::new("bank", plugin)
        .also_at(|thing| *thing == Use::Counter(Service::Bank), "use-bank")
        .teaching(Tip::Bank);
}

fn plugin(app: &mut App) {
    app.init_resource::<Teller>()
        .add_systems(OnEnter(Panel::BANK), open)
        .add_observer(take_receipt)
        .add_observer(|told: On<Told<reply::Balance>>, mut teller: ResMut<Teller>| teller.balance.receive(told.bank));
    Panel::BANK.draw_with(app, run);
}

#[derive(Resource, Default)]
struct Teller {
    balance: Awaited<u32>,
    slip: Slip,
}

/// What the player has filled in.
#[derive(Default)]
struct Slip {
    amount: u32,
    to: String,
}

struct BankView<'a> {
    wallet: Wallet,
    balance: Result<u32, Unanswered>,
    own_name: &'a str,
    friends: Vec<&'a str>,
}

#[derive(Debug, PartialEq)]
enum BankAction {
    Order(BankOrder),
    Retry,
}

fn open(mut teller: ResMut<Teller>, requests: Requests) {
    *teller = default();
    teller.balance.expect_other();
    requests.ask(request::AskBalance { case: 1 });
}

fn take_receipt(
    told: On<Told<reply::Banked>>,
    (mut teller, mut me, locale): (ResMut<Teller>, ResMut<Me>, Res<Locale>),
    mut commands: Commands,
) {
    let before = teller.balance.value.unwrap_or(0);
    let bank = match told.receipt {
        BankReceipt::Deposited { wallet, bank } | BankReceipt::Withdrawn { wallet, bank } => {
            me.wallet = Wallet::new(wallet);
            bank
        }
        BankReceipt::Transferred { bank } => {
            if bank < before {
                let sent = say!(locale, "bank-sent", points = before - bank, name = teller.slip.to.trim());
                commands.trigger(Toast::new("icon_bank", locale.get("bank-title"), sent));
            }
            bank
        }
        BankReceipt::NoSuchAccount => {
            commands.trigger(Toast::warning(locale.get("refused-no-receiver")));
            before
        }
    };
    teller.balance.receive(bank);
    if bank != before {
        teller.slip.amount = 0;
        commands.write_message(Cue("bank"));
    }
}

fn run(
    mut gui: Gui,
    (mut teller, me, roster): (ResMut<Teller>, Res<Me>, Res<Roster>),
    requests: Requests,
    mut commands: Commands,
) {
    teller.balance.wait(gui.delta_seconds());
    let friends = roster.others.values().map(|other| other.name.as_str()).collect();
    let view = BankView { wallet: me.wallet, balance: teller.balance.answer().copied(), own_name: &me.name, friends };
    match gui.show(|ui| show(ui, &view, &mut teller.slip)) {
        // The community server stops answering a busy customer, which then shows as an overdue answer.
        Some(BankAction::Order(order)) => {
            teller.balance.expect_newer();
            requests.ask(request::UseBank { order });
        }
        Some(BankAction::Retry) => commands.run_system_cached(open),
        None => {}
    }
}

fn show(ui: &mut Ui, view: &BankView, slip: &mut Slip) -> Option<BankAction> {
    let (p, words, most) = (ui.palette(), ui.words(), ui.content().bank.most_points);
    Dialog::new(words.get("bank-title"), "icon_bank", 900.0).height(470.0).usual_hints(ui, None).show(ui, |ui| {
        let [mut side, mut form] = ui.split([Width::Fixed(250.0), Width::Rest]);
        Surface::inset(&side).fill(&mut side, |ui| {
            ui.middle(|ui| {
                ui.add(Icon::new("bank_kiosk", 220.0));
                ui.add(Text::body(words.get("bank-about"), p.muted).center());
            });
        });
        let (ui, wallet, mut order) = (&mut form, view.wallet.points(), None);
        let saved = match view.balance {
            Ok(saved) => saved,
            Err(unanswered) => return unanswered.show(ui).then_some(BankAction::Retry),
        };
        ui.grid(
            2,
            [("bank-wallet", "coin", wallet), ("bank-savings", "icon_bank", saved)],
            |ui, (line, sprite, points)| {
                Surface::outlined(ui, p.white, p.sand).show(ui, |ui| {
                    ui.add(Text::small(words.get(line), p.muted).bold());
                    ui.add(Amount::new(sprite, Text::title(words.number(points), p.ink)));
                });
            },
        );
        pick_amount(ui, &mut slip.amount, wallet.max(saved));
        let (paid_in, drawn) = (wallet.min(most.saturating_sub(saved)), saved.min(view.wallet.room()));
        let orders: [(_, _, fn(u32) -> BankOrder); 2] = [
            ("bank-deposit", paid_in, |amount| BankOrder::Deposit { amount }),
            ("bank-withdraw", drawn, |amount| BankOrder::Withdraw { amount }),
        ];
        // With no sum filled in, each button moves all that it can.
        ui.grid(2, orders, |ui, (line, limit, make)| {
            let amount = if slip.amount == 0 { limit } else { slip.amount.min(limit) };
            let button = Button::new(say!(words, line, points = amount)).height(52.0).start(line == "bank-deposit");
            if button.enabled(amount > 0).pressed(ui) {
                order = Some(make(amount));
            }
        });
        ui.footer(|ui| {
            ui.rule(p.sand);
            ui.add(Text::strong(words.get("bank-send-title"), p.ink));
            pick_name(ui, &mut slip.to, &view.friends);
            let name = slip.to.trim();
            let is_addressed = !name.is_empty() && !name.eq_ignore_ascii_case(view.own_name);
            let refusal =
                [(slip.amount == 0 || !is_addressed, "bank-send-blank"), (slip.amount > saved, "bank-send-short")];
            let refusal = refusal.into_iter().find_map(|(is_so, line)| is_so.then(|| words.get(line)));
            if Button::new(say!(words, "bank-send", points = slip.amount)).height(52.0).unless(refusal).pressed(ui) {
                order = Some(BankOrder::Transfer { name: name.to_owned(), amount: slip.amount });
            }
        });
        order.map(BankAction::Order)
    })
}
