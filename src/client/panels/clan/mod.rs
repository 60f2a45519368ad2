//! The clan loom: `founding` a clan or answering an invitation, and the `hall` of one's own.

mod founding;
mod hall;

use crate::client::model::{Banner, Clans};
use crate::client::panels::forms::from_wire;
use crate::client::settings::Tip;
use crate::client::ui::prelude::*;
use crate::protocol::{ACCEPT_INVITATION, ClanNews, ClanOrder, ClanQuestion, MemberList};
use crate::rules::catalog::Use;
use crate::rules::ids::Kind;
use crate::rules::site::Service;
use crate::rules::transfer::Parcel;
use crate::rules::wallet::Wallet;

impl Panel {
    pub(crate) const CLAN: Self = Self::new("clan", plugin)
        .also_at(|thing| *thing == Use::Counter(Service::Clans), "use-clans")
        .teaching(Tip::Clan)
        .keeping_keys();
}

fn plugin(app: &mut App) {
    app.init_resource::<Loom>()
        .add_systems(OnEnter(Panel::CLAN), |mut loom: ResMut<Loom>, requests: Requests| {
            *loom = Loom { fee: loom.fee.take(), ..default() };
            ask_about_own_clan(&requests);
        })
        .add_observer(hear)
        .add_observer(
            |_: On<Told<reply::ClanRefused>>,
             mut loom: ResMut<Loom>,
             locale: Res<Locale>,
             session: If<Res<Session>>,
             mut commands: Commands| {
                loom.fee = None;
                // Our own server says why.
                if !session.extended {
                    commands.trigger(Toast::warning(locale.get("refused-bad-clan-name")));
                }
            },
        );
    Panel::CLAN.draw_with(app, run);
}

#[derive(Resource, Default)]
struct Loom {
    name: String,
    /// What a founding that has been asked for will take. No message says so.
    fee: Option<Parcel>,
    tab: usize,
    members: MemberList,
    /// As the server has them, or as the leader is rewriting them.
    news: String,
    description: String,
    shows_leader: bool,
    /// Whether leaving, or dissolving, has been asked for once.
    is_doomed: bool,
}

#[derive(Debug, PartialEq)]
enum ClanAction {
    Found,
    Answer { accepts: bool },
    Lead(ClanOrder),
    Leave,
}

fn ask_about_own_clan(requests: &Requests) {
    for question in [ClanQuestion::Members, ClanQuestion::News, ClanQuestion::Description] {
        requests.ask(request::AskClan { question });
    }
}

fn hear(
    told: On<Told<reply::Clan>>,
    (mut loom, mut me, panel): (ResMut<Loom>, ResMut<Me>, Res<State<Panel>>),
    content: Res<ActiveContent>,
    requests: Requests,
    mut commands: Commands,
) {
    match &told.news {
        ClanNews::Members { list } => loom.members = list.clone(),
        ClanNews::News { text } => loom.news = from_wire(&text.0),
        ClanNews::Description { shows_leader, text } => {
            (loom.shows_leader, loom.description) = (*shows_leader, from_wire(&text.0))
        }
        ClanNews::Joined { is_leader, clan, .. } => {
            if let Some(fee) = loom.fee.take().filter(|_| *is_leader) {
                me.wallet = Wallet::new(me.points().saturating_sub(fee.points));
                fee.articles.into_iter().for_each(|proof| me.put(Kind::Item, proof.slot, 0));
                // SO2 starts every clan in a glaring green on black.
                if let [_, inner, .., outer] = content.clans.colors[..] {
                    requests.ask(request::LeadClan { order: ClanOrder::Colours { inner, outer } });
                    requests.ask(request::AskClan { question: ClanQuestion::Banner { clan: *clan } });
                }
            }
            if **panel == Panel::CLAN {
                ask_about_own_clan(&requests);
                commands.write_message(Cue("clan"));
            }
        }
        ClanNews::Membership { .. } if **panel == Panel::CLAN => {
            requests.ask(request::AskClan { question: ClanQuestion::Members })
        }
        _ => {}
    }
}

fn run(
    mut gui: Gui,
    (mut loom, mut clans): (ResMut<Loom>, ResMut<Clans>),
    (me, roster, locale): (Res<Me>, Res<Roster>, Res<Locale>),
    requests: Requests,
    mut commands: Commands,
) {
    let action = gui.show(|ui| {
        let dialog = Dialog::new(ui.words().get("clan-title"), "clan_machine", 1000.0).height(560.0);
        let banner = clans.banner_of(me.pid);
        dialog.usual_hints(ui, banner.map(|_| "hero-hint-tabs")).show(ui, |ui| match banner {
            Some(banner) => hall::show(ui, &hall::Hall { banner, clans: &clans, me: &me, roster: &roster }, &mut loom),
            None => founding::show(ui, &me, clans.invitation.as_ref(), &mut loom.name),
        })
    });
    match action {
        Some(ClanAction::Found) => {
            loom.fee = locale.content.clans.fee(&me.bag);
            requests.ask(request::FoundClan { name: loom.name.trim().to_owned() });
        }
        Some(ClanAction::Answer { accepts }) => {
            clans.invitation = None;
            requests.ask(request::AnswerInvitation { answer: ACCEPT_INVITATION + u8::from(!accepts) });
        }
        Some(ClanAction::Lead(order)) => {
            let (question, news) = match order {
                ClanOrder::Invite { .. } => (None, Some("clan-invitation-sent")),
                ClanOrder::Expel { .. } => (Some(ClanQuestion::Members), None),
                ClanOrder::Colours { .. } => {
                    (clans.members.get(&me.pid).map(|&clan| ClanQuestion::Banner { clan }), None)
                }
                ClanOrder::Describe { .. } | ClanOrder::Announce { .. } => (None, Some("clan-saved")),
            };
            requests.ask(request::LeadClan { order });
            question.into_iter().for_each(|question| requests.ask(request::AskClan { question }));
            news.into_iter().for_each(|line| {
                commands.trigger(Toast::new("clan_machine", locale.get("clan-title"), locale.get(line)))
            });
        }
        Some(ClanAction::Leave) if clans.is_leader => requests.ask(request::DissolveClan {}),
        Some(ClanAction::Leave) => requests.ask(request::LeaveClan {}),
        None => {}
    }
}

/// A shield in a clan's colours, over its name.
fn show_banner(ui: &mut Ui, Banner { name, inner, outer }: &Banner, height: f32) {
    let (easel, area) = super::goods::stage(ui, height, name);
    let shield = area.shrink(18.0).translate(vec2(0.0, 3.0 * (2.0 * ui.sway_seconds()).sin() - 6.0));
    easel.tinted_icon("clan_shield", shield, color(*inner));
    easel.tinted_icon("clan_shield_rim", shield, color(*outer));
    ui.add(Text::heading(name, ui.palette().ink).center());
}
