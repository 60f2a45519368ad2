//! Our client on a scripted SO2 server that has no extension and all of the community server's quirks.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use bytes::BytesMut;

use super::online::guest;
use super::*;
use crate::protocol::*;
use crate::rules::bag::Look;

const OUTFIT_SHOP: RoomId = RoomId(44);

/// What the server holds, and all that it has been asked.
#[derive(Default)]
struct Script {
    asked: Vec<Request>,
    is_registered: bool,
    starts_in: RoomId,
    paid: u32,
    /// How many goods the shop lists. They are numbered by position, whatever their real slots.
    goods: u16,
}

impl Script {
    fn answer(&mut self, request: &Request) -> Vec<Reply> {
        self.asked.push(request.clone());
        match request {
            Request::Register(_) => {
                self.is_registered = true;
                vec![reply::Registered { result: Registration::Done }.into()]
            }
            Request::LogIn(_) if !self.is_registered => {
                vec![reply::LoggedIn { result: LoginResult::NoSuchAccount }.into()]
            }
            Request::LogIn(login) => {
                let at = if self.starts_in == OUTFIT_SHOP { (340, 71) } else { (775, 71) };
                let profile = Profile {
                    pid: 1,
                    name: login.name.clone(),
                    room: self.starts_in,
                    at,
                    points: 900,
                    dial: [1, 12, 0],
                    ..default()
                };
                // No unlockables come with the login.
                vec![
                    reply::LoggedIn { result: LoginResult::Accepted { profile: profile.into() } }.into(),
                    reply::Ping {}.into(),
                ]
            }
            Request::Pong(_) => vec![reply::Ping {}.into()],
            Request::Echo(_) => vec![reply::Echoed {}.into()],
            Request::Enter(enter) if enter.place.room == OUTFIT_SHOP => {
                let offers =
                    (0..self.goods).map(|index| Offer { kind: 1, price: 10, in_stock: true, goods: 90 + index });
                vec![reply::Offered { offers: Offers::List(offers.collect()) }.into()]
            }
            Request::Enter(_) => {
                let look = Look { outfit: 99, ..default() };
                let who = Introduction {
                    pid: 2,
                    name: "oldtimer".into(),
                    at: (900, 200),
                    look,
                    whereabouts: Whereabouts::InYourRoom,
                };
                let stranger = reply::Passed { pid: 77, passage: Passage::Entered { at: (1000, 300) } };
                vec![
                    reply::Met { who }.into(),
                    stranger.into(),
                    reply::Emoted { pid: 2, emote: 19, roll: None }.into(),
                    reply::Revealed { object: 1 }.into(),
                ]
            }
            Request::AskPage(_) => {
                let rows = [("Their own gum", self.paid as u8 / 10), ("", LOCKED_ROW), ("", 0), ("", 0)];
                vec![reply::Page { rows: rows.map(|(name, percent)| (name.into(), percent)), has_more: false }.into()]
            }
            Request::AskRemaining(_) => vec![reply::Remaining { tens: Tens(Some(123 - self.paid as u16 / 10)) }.into()],
            Request::Invest(_) => {
                self.paid += 100;
                vec![reply::Charged { points: 100 }.into(), reply::InvestDone {}.into()]
            }
            Request::Buy(buy) if buy.slot == 1 => {
                vec![reply::BuyFailed { failure: BuyFailure::TooDear { slot: None } }.into()]
            }
            // New goods are announced as a mere restock.
            Request::Buy(_) => {
                self.goods += 1;
                vec![reply::StockChanged { change: StockChange::Restocked }.into()]
            }
            // Paper is free, a receiver's room is not told, and a text may be long.
            Request::AskPapers(_) => vec![reply::Papers { prices: vec![1, 1, 1, 0, 0, 0, 0, 0, 0, 0] }.into()],
            Request::AskReceiver(_) => vec![reply::Receiver { exists: true, has_room: None }.into()],
            Request::SendLetter(_) => vec![reply::LetterPosted { posting: Posting::Sent { wallet: 900 } }.into()],
            Request::UseMailbox(request::UseMailbox { order: MailOrder::List { .. } }) => {
                let rows = Counted(vec![MailRow { row: 1, sender: "penpal".into(), date: "01.07.2009".into() }]);
                vec![reply::Mailbox { answer: MailAnswer::Listed { rows } }.into()]
            }
            Request::UseMailbox(request::UseMailbox { order: MailOrder::Read { .. } }) => {
                let text = LongText("la ".repeat(300) + "the end");
                let letter = OpenLetter { sender: "penpal".into(), text, ..default() };
                vec![reply::Mailbox { answer: MailAnswer::Read { letter } }.into()]
            }
            // Coins, warps and the hello get no answer at all.
            _ => Vec::new(),
        }
    }
}

/// Serves one connection. Like the real one, it hangs up when asked for music.
fn serve(mut stream: TcpStream, script: &Mutex<Script>) -> std::io::Result<()> {
    let (mut unread, mut reader, mut buffer) = (BytesMut::new(), FrameReader::<Request>::default(), [0; 4096]);
    while let count @ 1.. = stream.read(&mut buffer)? {
        unread.extend_from_slice(&buffer[..count]);
        for request in std::iter::from_fn(|| reader.next(&mut unread).unwrap()).flatten() {
            if matches!(request, Request::AskTracks(_)) {
                return Ok(());
            }
            let mut frames = Vec::new();
            script.lock().unwrap().answer(&request).iter().for_each(|reply| write_frames(reply, &mut frames));
            stream.write_all(&frames)?;
        }
    }
    Ok(())
}

fn visit(room: u16) -> (Seat, Arc<Mutex<Script>>, tempfile::TempDir) {
    let script = Arc::new(Mutex::new(Script { starts_in: RoomId(room), goods: 2, ..default() }));
    let (listener, served) = (TcpListener::bind("127.0.0.1:0").unwrap(), script.clone());
    let address = listener.local_addr().unwrap().to_string();
    std::thread::spawn(move || listener.incoming().flatten().for_each(|stream| _ = serve(stream, &served)));
    let (saves, world) = (tempfile::tempdir().unwrap(), World::builder().open().unwrap());
    let mut seat = Seat { pip: guest(&world, &address, saves.path()), world };
    seat.wait_online_for("Plain SO2 server: town only");
    seat.wait(1.5);
    (seat, script, saves)
}

impl Seat {
    fn show_anyway(&mut self, panel: Panel) {
        self.pip.app().world_mut().resource_mut::<NextState<Panel>>().set(panel);
    }
}

#[test]
fn the_street_its_players_and_its_upgrader_work() {
    let (mut seat, script, _saves) = visit(42);
    seat.wait_online_for("oldtimer");
    seat.wait_online_for("Someone");
    seat.press(&["E"]);
    seat.wait_online_for("1,230");
    seat.assert_sees(&["Their own gum", "Locked"]);
    seat.press(&["1"]);
    seat.wait_online_for("1,130");
    seat.press(&["Esc"]);
    seat.walk("A", 0.6);
    seat.assert_sees(&["Gum for 10"]);
    assert_eq!(seat.pip.points(), 900 - 100 + 1, "the client counts the coin that the server never answers for");
    seat.press(&["K"]);
    seat.assert_sees(&["has the town only"]);

    let script = script.lock().unwrap();
    let pongs = script.asked.iter().filter(|request| matches!(request, Request::Pong(_))).count();
    assert_eq!(pongs, 1, "a pong answered with a ping must not start a rally");
    assert!(!script.asked.iter().any(crate::protocol::Message::is_extension), "{:?}", script.asked);
}

#[test]
fn a_shop_copes_with_unknown_goods_a_short_refusal_and_a_restock_that_means_new_goods() {
    let (mut seat, _, _saves) = visit(OUTFIT_SHOP.0);
    seat.press(&["E"]);
    seat.wait_online_for("Outfit 91");
    seat.click("Buy for 10");
    seat.wait_online_for("You lack the points");
    seat.click("Outfit 91");
    seat.click("Buy for 10");
    seat.wait_online_for("Outfit 92");
}

#[test]
fn several_are_bought_by_asking_again_and_nothing_is_offered_that_it_cannot_do() {
    let (mut seat, script, _saves) = visit(OUTFIT_SHOP.0);
    seat.press(&["E"]);
    seat.wait_online_for("Outfit 91");
    (0..2).for_each(|_| seat.click_described("One more"));
    seat.click("Buy 3 for 30");
    seat.press(&["Tab"]);
    // The prices are asked for after the purchases, and never told.
    seat.wait_online_for("The server has not answered.");
    let buys =
        script.lock().unwrap().asked.iter().filter(|it| matches!(it, Request::Buy(buy) if buy.slot == 1)).count();
    assert_eq!(buys, 3);
    seat.press(&["I"]);
    assert!(seat.pip.sees("Your Bag") && !seat.pip.sees("Sort"));
    seat.press(&["M"]);
    assert!(seat.pip.sees("Go home, free") && !seat.pip.sees("Go there"));
}

#[test]
fn an_unknown_room_a_silent_warp_center_and_a_fatal_music_changer_all_leave_a_way_on() {
    let (mut seat, script, _saves) = visit(999);
    seat.assert_sees(&["Room 999"]);
    seat.show_anyway(Panel::WARP);
    seat.wait_online_for("The server has not answered.");
    seat.show_anyway(Panel::MUSIC);
    // The server hangs up, and the client comes back by itself.
    let logins = || script.lock().unwrap().asked.iter().filter(|it| matches!(it, Request::LogIn(_))).count();
    let before = logins();
    for _ in (0..(PATIENCE / TICK) as u32).take_while(|_| logins() == before) {
        std::thread::sleep(Duration::from_secs_f64(TICK));
        seat.wait(TICK);
    }
    assert_eq!(logins(), before + 1);
    seat.wait_online_for("Plain SO2 server: town only");
}

#[test]
fn its_letters_are_read_and_answered_on_free_paper() {
    let (mut seat, script, _saves) = visit(42);
    seat.show(Panel::MAIL);
    seat.wait_online_for("01.07.2009");
    seat.click("penpal");
    seat.wait_online_for("the end");
    seat.click("Reply");
    seat.click("Post it for 0");
    seat.wait_online_for("Posted to penpal");
    assert!(script.lock().unwrap().asked.iter().any(|it| matches!(it, Request::SendLetter(letter) if letter.ink == 1)));
}
