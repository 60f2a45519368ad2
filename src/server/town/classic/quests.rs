//! SO2's quests, whose stories its client runs.

use crate::rules::classic::QuestLog;
use crate::rules::ids::Kind;
use crate::rules::slime::Slime;
use crate::rules::transfer::{Article, Parcel, Town};
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    note(app, |log, asked: &request::BeginQuest| log.begin(asked.quest));
    note(app, |log, _: &request::AdvanceQuest| log.advance());
    note(app, |log, _: &request::GiveUpQuest| log.active = (0, 0));
    note(app, |log, asked: &request::ClearQuest| log.clear(asked.quest));
    app.add_observer(pay_reward).add_observer(
        |asked: On<Asked<request::AskQuestCleared>>, slimes: Query<&Own<Slime>>, mut outbox: ResMut<Outbox>| {
            let is_cleared = slimes.get(asked.player).is_ok_and(|slime| slime.quests.cleared.contains(&asked.quest));
            outbox.to(asked.player, reply::QuestCleared { quest: asked.quest, is_cleared });
        },
    );
}

fn note<R: Send + Sync + 'static>(app: &mut App, change: fn(&mut QuestLog, &R)) {
    app.add_observer(move |asked: On<Asked<R>>, mut slimes: Query<&mut Own<Slime>>, mut saves: ResMut<Saves>| {
        if let Ok(mut slime) = slimes.get_mut(asked.player) {
            change(&mut slime.quests, &asked);
            saves.player(asked.player);
        }
    });
}

fn pay_reward(
    asked: On<Asked<request::ClaimQuestReward>>,
    mut transfers: Transfers,
    (content, mut outbox): (Res<ActiveContent>, ResMut<Outbox>),
) {
    let (player, step) = (asked.player, (asked.quest, asked.step));
    let Some(trade) = content.classic.quests.get(&asked.quest).and_then(|steps| steps.get(&asked.step)) else { return };
    let slime = transfers.slime(player).filter(|it| it.quests.active == step && !it.quests.paid.contains(&step));
    let held = slime.and_then(|slime| slime.bag.contents(Kind::Item).find(|(_, item)| *item == trade.takes));
    let Some((slot, goods)) = held else { return };
    let given = Parcel::of(Some(Article { kind: Kind::Item, goods, slot }));
    if transfers.exchange(player, &mut Town, given, Parcel::goods(Kind::Item, trade.gives).bound_for(slot)).is_ok() {
        transfers.slime(player).into_iter().for_each(|mut slime| _ = slime.quests.paid.insert(step));
        outbox.to(player, reply::GoodsGiven { kind: Kind::Item as u8, slot, goods: trade.gives });
    }
}
