//! The bot's place at the game: a server, an ordinary link to it, and the clock that both run on.

use std::sync::Arc;

use super::report::{Report, Scribe};
use super::view::View;
use crate::content::Content;
use crate::net::Link;
use crate::protocol::{EXTENSION_VERSION, Request, SO2_VERSION, request};
use crate::rules::blacksmith::Enhancement;
use crate::server::{Policy, Server, ServerError, Setup};
use crate::store::Order;

const NAME: &str = "Bot";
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

pub(super) struct Seat {
    pub view: View,
    server: Server,
    link: Link,
    content: Arc<Content>,
    scribe: Scribe,
    /// Seconds of play, which are also the server's Unix time.
    now: f64,
    until: f64,
}

impl Seat {
    /// Starts a world in memory and logs in, to play for `seconds`.
    pub fn open(content: &Arc<Content>, seed: u64, seconds: f64) -> Result<Self, ServerError> {
        let policy = Policy { seed: Some(seed), ..Policy::default() };
        let server = Server::open_at(Setup { content: content.clone(), folder: None, policy }, 0.0)?;
        let link = Link::in_process(&server.handle());
        let (version, name) = (SO2_VERSION.into(), NAME.into());
        link.send(request::LogIn { version, name, password: String::new(), mac: String::new() });
        link.send(request::Hello { version: EXTENSION_VERSION });
        let (view, scribe) = (View::new(content), Scribe::default());
        Ok(Self { view, server, link, content: content.clone(), scribe, now: 0.0, until: seconds })
    }

    /// Does for the bot what `import enhancement` does for a player.
    pub fn import(&mut self, enhancement: Enhancement) {
        self.server.order(Order::SetEnhancement { player: NAME.into(), enhancement });
    }

    pub fn now(&self) -> f64 {
        self.now
    }

    pub fn wait(&mut self, seconds: f64) -> Played {
        let end = self.now + seconds;
        while self.now < end {
            if self.now >= self.until {
                return Err(Halt::TimeUp);
            }
            self.now = end.min(self.now + GLANCE_SECONDS).min(self.until);
            self.listen()?;
        }
        Ok(())
    }

    /// Sends what the game sends by itself, at once, and takes in the answer.
    pub fn send(&mut self, request: impl Into<Request>) -> Played {
        self.link.send(request);
        self.listen()
    }

    /// Sends what takes a person a click.
    pub fn click(&mut self, request: impl Into<Request>) -> Played {
        self.wait(CLICK_SECONDS)?;
        self.send(request)
    }

    pub fn into_report(self) -> Report {
        self.scribe.finish(&self.view, self.now)
    }

    fn listen(&mut self) -> Played {
        self.server.step(self.now);
        while let Some(reply) = self.link.receive().map_err(Halt::Link)? {
            self.scribe.note(&reply, &self.view, &self.content, self.now);
            self.view.learn(reply, self.now);
        }
        Ok(())
    }
}
