//! This server and the first release's clients, by what was recorded from that release.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use bytes::BytesMut;
use ciborium::Value;

use super::harness::*;
use super::mods::fetch_mods;
use crate::content::ModFiles;
use crate::protocol::{FrameReader, Message, write_frames};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/first-release").join(name)
}

/// A request, and the replies that it got.
pub(super) struct Exchange {
    pub request: Frame,
    pub replies: Vec<Frame>,
}

pub(super) struct Frame {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Frame {
    fn of(message: &impl Message) -> Self {
        let mut bytes = Vec::new();
        write_frames(message, &mut bytes);
        Self { name: message.name().to_owned(), bytes }
    }

    fn read<M: Message>(&self) -> M {
        let read = FrameReader::<M>::default().next(&mut BytesMut::from(&self.bytes[..])).unwrap().flatten();
        read.unwrap_or_else(|| panic!("{} cannot be read", self.name))
    }

    /// The way to each field and variant in an extension message, such as `Refused.reason`.
    fn fields<M: Message>(&self) -> BTreeSet<String> {
        fn walk(value: &Value, way: &str, found: &mut BTreeSet<String>) {
            value.as_array().into_iter().flatten().for_each(|item| walk(item, way, found));
            for (key, value) in value.as_map().into_iter().flatten() {
                let way = format!("{way}{}.", key.as_text().unwrap_or("*"));
                walk(value, &way, found);
                found.insert(way.trim_end_matches('.').to_owned());
            }
        }
        let (mut payload, mut found) = (self.bytes[2..].to_vec(), BTreeSet::new());
        M::cipher().apply(&mut payload);
        if let Some(cbor) = payload.strip_prefix(&[0xE9, 0x03, 0]) {
            walk(&ciborium::from_reader(cbor).unwrap(), "", &mut found);
        }
        found
    }
}

pub(super) fn recorded_visit() -> Vec<Exchange> {
    let mut visit: Vec<Exchange> = Vec::new();
    for line in fs::read_to_string(fixture("frames.txt")).unwrap().lines().filter(|line| !line.starts_with('#')) {
        let [direction, name, hex] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let bytes = (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect();
        let frame = Frame { name: name.to_owned(), bytes };
        match direction {
            ">" => visit.push(Exchange { request: frame, replies: Vec::new() }),
            _ => visit.last_mut().unwrap().replies.push(frame),
        }
    }
    visit
}

pub(super) fn recorded_base() -> ModFiles {
    const PICTURE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>"#;
    let (files, art) = (ModFiles::read(&fixture("base")).unwrap(), fs::read_to_string(fixture("art.txt")).unwrap());
    let files = files.iter().map(|(path, bytes)| (path, &bytes[..]));
    files.chain(art.lines().map(|path| (path, PICTURE.as_bytes()))).collect()
}

/// Plays the recorded requests to `game`, as far as the one called `last`.
fn replay(game: &mut Game, last: &str) -> Who {
    let mut who = game.connect_by_tcp();
    for Exchange { request, .. } in recorded_visit() {
        game.send(who, request.read::<Request>());
        game.advance(2.0);
        if request.name == last {
            break;
        } else if request.name == "Register" {
            assert_eq!(game.one::<reply::Registered>(who).result, crate::protocol::Registration::Done);
            who = game.connect_by_tcp();
        }
    }
    game.send(who, request::Echo {});
    who
}

#[test]
fn every_recorded_frame_is_read_and_written_again_with_nothing_lost() {
    fn check<M: Message>(recorded: &Frame) {
        let message: M = recorded.read();
        let again = Frame::of(&message);
        assert_eq!(again.name, recorded.name);
        assert!(message.since() <= 1, "{}", again.name);
        assert!(message.is_extension() || again.bytes == recorded.bytes, "{}", again.name);
        assert!(again.fields::<M>().is_superset(&recorded.fields::<M>()), "{}", again.name);
    }
    let visit = recorded_visit();
    assert!(visit.len() > 10);
    for Exchange { request, replies } in &visit {
        check::<Request>(request);
        replies.iter().for_each(check::<Reply>);
    }
}

#[test]
fn a_first_release_bot_gets_the_replies_that_it_knew() {
    let mut game = Game::built("()", |world| world.starting_points(5000));
    // What follows is a fight, whose messages depend on chance.
    let pip = replay(&mut game, "BuildHaven");
    assert_eq!(game.latest::<reply::Welcome>(pip).version, 1);
    assert_eq!(
        game.latest::<reply::BakeryState>(pip).bakery.state(game.content().economy()).production.rates().passive,
        0.1
    );
    assert!(!game.latest::<reply::Refused>(pip).reason.is_empty());

    let heard = game.everything(pip);
    assert!(heard.iter().all(|reply| reply.since() <= 1), "{heard:?}");
    let outline = |frames: Vec<Frame>| -> BTreeSet<String> {
        frames.iter().flat_map(|frame| frame.fields::<Reply>().into_iter().chain([frame.name.clone()])).collect()
    };
    let visit = recorded_visit().into_iter().skip(1).take_while(|exchange| exchange.request.name != "Enter");
    let then = outline(visit.flat_map(|exchange| exchange.replies).collect());
    let now = outline(heard.iter().map(Frame::of).collect());
    assert_eq!(then.difference(&now).collect::<Vec<_>>(), [""; 0], "these are no longer sent");

    // The first release passes over an unknown field of a message, but drops one that holds an unknown variant.
    let is_variant = |way: &&String| way.rsplit_once('.').is_some_and(|(_, last)| last.starts_with(char::is_uppercase));
    let known = recorded_words();
    let unknown =
        now.difference(&then).filter(is_variant).filter(|way| !known.contains(way.rsplit('.').next().unwrap()));
    assert_eq!(unknown.collect::<Vec<_>>(), [""; 0]);
}

/// The names of fields and variants in some content: its words, but for comments, texts and numbers.
fn words_in(files: &ModFiles) -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    for (_, bytes) in files.iter().filter(|(path, _)| path.ends_with(".ron")) {
        let text = String::from_utf8_lossy(bytes).replace("\\\"", "");
        let code: Vec<_> = text.lines().map(|line| line.split("//").next().unwrap()).collect();
        let unquoted = code.join(" ").split('"').step_by(2).collect::<Vec<_>>().join(" ");
        let found = unquoted.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        words.extend(found.filter(|word| word.starts_with(char::is_alphabetic)).map(str::to_owned));
    }
    words
}

fn recorded_words() -> BTreeSet<String> {
    words_in(&recorded_base())
}

#[test]
fn a_first_release_client_downloads_only_files_and_fields_that_it_knows() {
    let mut game = Game::modded(r#"(theme: (spacing: (gap: 3)), rooms: {42: (name: "Gloomville")})"#);
    let (pip, ann) = (replay(&mut game, "Hello"), game.join("Ann"));
    let is_known = |files: &ModFiles| {
        let folders = ["mod.ron", "content/", "art/", "audio/", "fonts/"];
        files.iter().all(|(path, _)| folders.iter().any(|it| path.starts_with(it)))
            && words_in(files).is_subset(&recorded_words())
    };
    assert!(!fetch_mods(&mut game, ann).iter().any(is_known));
    for name in ["Gloomville", "Bloomville"] {
        let mods = fetch_mods(&mut game, pip);
        assert!(mods.iter().all(is_known), "add what is new to `ADDED_FIELDS`");
        assert_eq!(game.content().with_served(mods).unwrap().room_name(TOWN), name);

        if name == "Gloomville" {
            game.heard::<reply::Mods>(pip);
            let edited =
                fs::read_to_string(game.mod_folder().join("content/test.ron")).unwrap().replace("Gloom", "Bloom");
            write_mod(&game.mod_folder(), &edited);
            let sources = game.sources();
            game.world().server.watch(sources);
            game.until(|game| !game.heard::<reply::Mods>(pip).is_empty());
        }
    }
}

#[test]
fn the_first_releases_base_game_still_stands_in_for_ours() {
    let content = crate::content::Content::build(vec![recorded_base()]).unwrap();
    assert_eq!(content.translated(&content.words(&["ru"])).room_name(TOWN), "Новый город");
}
