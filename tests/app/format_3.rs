//! A world in the third save format, with a row in every part and in every table that lasts.
//!
//! Ann has done nearly everything, and left much in mid-course. Bob is in her clan and has the password `secret12`, Cat
//! is banned, Dot is muted and Eve was deleted. It was played with mods that are missing here. Never write
//! `format-3.sqlite` again: a new format gets a new fixture.

use std::collections::BTreeSet;
use std::fs;

use super::harness::*;
use crate::protocol::{ClanNews, ClanQuestion, LoginResult, MailAnswer, MailOrder, Standing};
use crate::rules::festival::FestivalNews;
use crate::rules::ids::RoomId;
use crate::server::Server;
use crate::store::Record;

const WORLD: &[u8] = include_bytes!("../fixtures/saves/format-3.sqlite");
const PLAYER_PARTS: &str = "bakery chronicle clicks cookbook enhancement fishing forge haven hero journal memory
    noticeboard races reveller route route_goals satchel slime spire visit";
const WORLD_PARTS: &str = "allowed_names bank built clans classic_races drops festival_backing festivals finds flags
    funded_at invitations key_pair last_account last_clan last_post last_posted mail muted names order_answers
    past_festivals posts solo_slimes spire_board storage surcharges trees used_mods weekly_requests weeks_seen";
const COMMONS: RoomId = RoomId(191);

fn read_copy() -> Vec<Record> {
    let saves = tempfile::tempdir().unwrap();
    fs::create_dir(saves.path().join("old")).unwrap();
    fs::write(saves.path().join("old/world.sqlite"), WORLD).unwrap();
    let folder = Server::folder(saves.path(), "old").unwrap();
    folder.open().and_then(|_upgraded| folder.read()).unwrap()
}

/// The part that each row is of, with its account or key.
fn part_rows(records: Vec<Record>) -> BTreeSet<(String, String)> {
    let row = |record| match record {
        Record::Part { account, part, .. } => Some((part, account.0.to_string())),
        Record::WorldPart { part, key, json: Some(_) } => Some((part, key)),
        _ => None,
    };
    records.into_iter().filter_map(row).collect()
}

fn names(ranking: Vec<Standing>) -> Vec<String> {
    ranking.into_iter().map(|standing| standing.name).collect()
}

#[test]
fn a_visit_loses_no_row_of_any_part() {
    let saved = part_rows(read_copy());
    let listed: BTreeSet<_> = PLAYER_PARTS.split_whitespace().chain(WORLD_PARTS.split_whitespace()).collect();
    assert_eq!(BTreeSet::from_iter(saved.iter().map(|(part, _)| part.as_str())), listed);

    let mut game = Game::from_fixture(WORLD);
    let ann = game.join("Ann");
    game.advance(1.1);
    game.send(ann, request::LogOut {});
    game.restart(0.0);
    let kept = part_rows(game.folder().read().unwrap());
    let lost: Vec<_> = saved.difference(&kept).collect();
    assert!(lost.is_empty(), "{lost:?}");
}

#[test]
fn a_player_keeps_its_hero_quests_and_route() {
    let mut game = Game::from_fixture(WORLD);
    let ann = game.join("Ann");
    let hero = game.hero(ann);
    assert_eq!((hero.calling.as_deref(), hero.perks[0].as_deref()), (Some("slinger"), Some("plump")));
    assert_eq!(Vec::from_iter(hero.boosts.iter().map(|boost| boost.item)), [241]);
    assert_eq!(game.latest::<reply::EnhancementState>(ann).enhancement.levels, [7, 1, 0, 0, 0, 0, 0]);
    assert_eq!(game.latest::<reply::ForgeState>(ann).forge.heat, [10, 0, 0, 0, 0, 0, 0]);
    assert_eq!(game.latest::<reply::HavenState>(ann).haven.tiers["hearthstone"], 1);
    let satchel = game.latest::<reply::SatchelState>(ann).satchel;
    assert!(satchel.locked[0] && !satchel.spares.is_empty(), "{satchel:?}");

    game.advance(0.2);
    let quests = game.latest::<reply::QuestsState>(ann).quests;
    assert_eq!((quests.active["fern_1"].step, quests.pinned.as_deref()), (1, Some("fern_1")));
    assert_eq!(game.profile(ann).quest, (1, 2));
    let route = game.heard::<reply::BakeryState>(ann).into_iter().find_map(|state| state.followed).unwrap();
    assert_eq!((route.moves.len(), route.goals.len()), (3, 1));
}

#[test]
fn a_player_keeps_its_mail_savings_storage_clan_and_post() {
    let mut game = Game::from_fixture(WORLD);
    let ann = game.join("Ann");
    let envelopes = game.latest::<reply::Envelopes>(ann).envelopes;
    assert_eq!(Vec::from_iter(envelopes.iter().map(|it| (it.is_read, it.has_gift))), [(true, true), (false, true)]);
    game.send(ann, request::UseMailbox { order: MailOrder::Read { letter: 2 } });
    let MailAnswer::Read { letter } = game.latest::<reply::Mailbox>(ann).answer else { panic!("no letter") };
    assert_eq!((&letter.sender[..], &letter.text.0[..], letter.points, letter.goods), ("Bob", "For Ann", 300, 2));

    assert_eq!(game.ask::<reply::Balance>(ann, request::AskBalance { case: 1 }).bank, 10_000);
    let page: reply::StorePage = game.ask(ann, request::AskStorePage { kind: 2, page: 3 });
    assert_eq!(page.goods, [4, 0, 0, 0, 0, 0, 0, 0, 0]);
    let clan: reply::Clan = game.ask(ann, request::AskClan { question: ClanQuestion::Members });
    let ClanNews::Members { list } = clan.news else { panic!("no members") };
    assert_eq!(Vec::from_iter(list.members.iter().map(|(_, name)| name.as_str())), ["Ann", "Bob"]);

    game.enter(ann, COMMONS);
    let post: reply::PostRead = game.ask(ann, request::ReadPost { category: 2, post: 1 });
    assert_eq!([post.title, post.text.0, post.author], ["Seeds", "For sale#cheap", "Ann"]);
}

#[test]
fn the_town_keeps_its_festivals_funding_garden_and_rankings() {
    let mut game = Game::from_fixture(WORLD);
    let ann = game.join("Ann");
    let (soda, cart) = (game.upgrade("soda_machine"), game.upgrade("flower_cart"));
    let funded = game.latest::<reply::Funded>(ann).upgrades;
    let paid = [soda, cart].map(|key| funded.iter().find(|it| it.upgrade == key).unwrap().funding.paid);
    assert_eq!(paid, [1400, 600], "what a missing mod added to the soda machine's price is set aside");
    let backers: reply::Contributors = game.ask(ann, request::AskContributors { upgrade: cart });
    assert_eq!(names(backers.top), ["Ann", "Bob"]);

    game.advance(0.2);
    let news: Vec<_> = game.heard::<reply::Festival>(ann).into_iter().map(|told| told.news).collect();
    let is_harvest =
        |it: &FestivalNews| matches!(it, FestivalNews::On(Some(on)) if on.kind == "harvest" && on.gathered == 1);
    let is_next_pool =
        |it: &FestivalNews| matches!(it, FestivalNews::Pool(pool) if (pool.number, pool.paid) == (2, 5000));
    assert!(news.iter().any(is_harvest) && news.iter().any(is_next_pool), "{news:?}");

    game.enter(ann, MEADOW);
    let tree = game.latest::<reply::TreeShown>(ann);
    assert_eq!((tree.seed, tree.stage, tree.pinwheel, tree.fairies), (9, 0, 11, 1));
    assert_eq!(game.latest::<reply::TreeDetails>(ann).owner, "Ann");
    assert_eq!(game.latest::<reply::Built>(ann).item, 26);
    assert_eq!(names(game.latest::<reply::RaceBoard>(ann).best), ["Ann", "Bob"]);
}

#[test]
fn the_hosts_lists_and_a_password_are_kept() {
    let mut game = Game::from_fixture(WORLD);
    let ann = game.join("Ann");
    let lists: reply::Hosting = game.ask(ann, request::WatchHosting {});
    assert_eq!([lists.allowed, lists.muted, lists.banned], [["Gus"], ["Dot"], ["Cat"]]);
    assert!(lists.invitation.is_some());
    assert_eq!(lists.reports[0].reporters, ["Bob"]);
    let bob = game.connect_by_tcp();
    let login: reply::LoggedIn = game.ask(bob, log_in("Bob", "secret12"));
    assert!(matches!(login.result, LoginResult::Accepted { .. }));
}
