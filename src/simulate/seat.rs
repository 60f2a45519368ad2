//! A bot's place at the game: an ordinary link to the server, and its turn on the clock that all run on.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use super::report::{Report, Scribe};
use super::view::View;
use crate::content::Content;
use crate::net::Link;
use crate::protocol::{EXTENSION_VERSION, Request, SO2_VERSION, request};
use crate::rules::blacksmith::Enhancement;
use crate::server::{Policy, Server, ServerError, Setup};
use crate::store::Order;

/// How long a person takes to find a button and press it.
const CLICK_SECONDS: f64 = 0.6;
/// The most time that passes between two looks at the link, and so how late an event can be noted.
const GLANCE_SECONDS: f64 = 1.0;

/// Why play has ended.
#[derive(Debug)]
pub(super) enum Halt {
    TimeUp,
    Link(String),
}

pub(super) type Played<T = ()> = Result<T, Halt>;

/// One world in memory, and its clock.
pub(super) struct Table {
    server: RefCell<Server>,
    content: Arc<Content>,
    /// Seconds of play, which are also the server's Unix time.
    now: Cell<f64>,
    until: f64,
    /// Whether the server has something to catch up with: time, or a request.
    is_behind: Cell<bool>,
    /// When the bot that has just paused wants to go on.
    alarm: Cell<f64>,
}

impl Table {
    /// Starts a world that is played for `seconds`.
    pub fn open(content: &Arc<Content>, seed: u64, seconds: f64) -> Result<Self, ServerError> {
        let policy = Policy { seed: Some(seed), ..Policy::default() };
        let server = Server::open_at(Setup { content: content.clone(), folder: None, policy }, 0.0)?.into();
        let (now, is_behind, alarm) = Default::default();
        Ok(Self { server, content: content.clone(), now, until: seconds, is_behind, alarm })
    }

    /// Runs the bots in turn, always the one whose pause ends first, until each has halted. So a seed replays a game.
    pub fn play<T>(&self, bots: impl IntoIterator<Item = impl Future<Output = T>>) -> Vec<T> {
        let mut bots: Vec<_> = bots.into_iter().map(|bot| (0.0, Box::pin(bot))).collect();
        let mut halts = Vec::new();
        while let Some(next) = (0..bots.len()).min_by(|a, b| f64::total_cmp(&bots[*a].0, &bots[*b].0)) {
            let (alarm, bot) = &mut bots[next];
            if self.now.replace(*alarm) != *alarm {
                self.is_behind.set(true);
            }
            match bot.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Pending => *alarm = self.alarm.get(),
                Poll::Ready(halt) => {
                    halts.push(halt);
                    drop(bots.remove(next));
                }
            }
        }
        halts
    }

    async fn pause_until(&self, time: f64) {
        self.alarm.set(time);
        let mut has_paused = false;
        poll_fn(|_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }).await;
    }
}

pub(super) struct Seat<'t> {
    pub view: View,
    table: &'t Table,
    name: String,
    link: Link,
    scribe: Scribe,
}

impl<'t> Seat<'t> {
    /// Logs in as the player of that number, from 0.
    pub fn take(table: &'t Table, number: usize) -> Self {
        let name = if number == 0 { "Bot".to_owned() } else { format!("Bot{}", number + 1) };
        let link = Link::in_process(&table.server.borrow().handle());
        let seat = Self { view: View::new(&table.content), table, name: name.clone(), link, scribe: Scribe::default() };
        seat.post(request::LogIn { version: SO2_VERSION.into(), name, password: String::new(), mac: String::new() });
        seat.post(request::Hello { version: EXTENSION_VERSION });
        seat
    }

    /// Does for the bot what `import enhancement` does for a player.
    pub fn import(&mut self, enhancement: Enhancement) {
        self.table.server.borrow_mut().order(Order::SetEnhancement { player: self.name.clone(), enhancement });
    }

    pub fn now(&self) -> f64 {
        self.table.now.get()
    }

    pub async fn wait(&mut self, seconds: f64) -> Played {
        self.wait_until(self.now() + seconds).await
    }

    pub async fn wait_until(&mut self, end: f64) -> Played {
        while self.now() < end {
            if self.now() >= self.table.until {
                return Err(Halt::TimeUp);
            }
            self.table.pause_until(end.min(self.now() + GLANCE_SECONDS).min(self.table.until)).await;
            self.listen()?;
        }
        Ok(())
    }

    /// Sends what needs no answer. The server takes it when time next moves.
    pub fn post(&self, request: impl Into<Request>) {
        self.link.send(request);
    }

    /// Sends what the game sends by itself, at once, and takes in the answer.
    pub fn send(&mut self, request: impl Into<Request>) -> Played {
        self.post(request);
        self.table.is_behind.set(true);
        self.listen()
    }

    /// Sends what takes a person a click.
    pub async fn click(&mut self, request: impl Into<Request>) -> Played {
        self.wait(CLICK_SECONDS).await?;
        self.send(request)
    }

    pub fn note_pay(&mut self, points_an_hour: i64) {
        self.scribe.note_pay(points_an_hour);
    }

    pub fn into_report(self) -> Report {
        let now = self.now();
        self.scribe.finish(&self.view, now)
    }

    fn listen(&mut self) -> Played {
        if self.table.is_behind.take() {
            self.table.server.borrow_mut().step(self.now());
        }
        let now = self.now();
        while let Some(reply) = self.link.receive().map_err(Halt::Link)? {
            self.scribe.note(&reply, &self.view, &self.table.content, now);
            self.view.learn(reply, &self.table.content, now);
        }
        Ok(())
    }
}
