//! One connection to a server, and all that it has heard.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::rc::Rc;

use crate::net::Link;
use crate::protocol::{Message, Reply, Request, SO2_VERSION, Visitor, request};
use crate::rules::upgrader::UpgradeKey;

pub(crate) fn log_in(name: &str, password: &str) -> request::LogIn {
    request::LogIn { version: SO2_VERSION.into(), name: name.into(), password: password.into(), mac: String::new() }
}

/// Presses the upgrader's button of that `code`, from 1.
pub(crate) fn invest(key: UpgradeKey, code: u8) -> request::Invest {
    request::Invest { town: key.town, category: key.category as u8, slot: key.slot, code }
}

/// A reply, and the same as its own type.
type Heard = Rc<(Reply, Box<dyn Any>)>;

pub(crate) struct Wire {
    link: Link,
    unread: Vec<Heard>,
    latest: HashMap<TypeId, Heard>,
    pub echoes: usize,
    /// Why the connection has ended, if it has.
    pub farewell: Option<String>,
}

impl Wire {
    pub fn new(link: Link) -> Self {
        Self { link, unread: Vec::new(), latest: HashMap::new(), echoes: 0, farewell: None }
    }

    pub fn send(&self, request: impl Into<Request>) {
        self.link.send(request);
    }

    /// Takes in whatever has arrived.
    pub fn listen(&mut self) {
        struct Filing<'a>(&'a mut Wire, Reply);

        impl Visitor for Filing<'_> {
            fn visit<M: Send + Sync + 'static>(self, message: M) {
                let heard: Heard = Rc::new((self.1, Box::new(message)));
                self.0.latest.insert(TypeId::of::<M>(), heard.clone());
                self.0.unread.push(heard);
            }
        }

        loop {
            match self.link.receive() {
                Ok(Some(Reply::Echoed(_))) => self.echoes += 1,
                Ok(Some(reply)) => reply.clone().visit(Filing(self, reply)),
                Ok(None) => return,
                Err(reason) => return self.farewell = Some(reason),
            }
        }
    }

    /// Takes unread replies of one type, oldest first, for as long as it is asked for more.
    #[cfg(test)]
    pub fn take<M: Any + Clone>(&mut self) -> impl Iterator<Item = M> {
        self.unread.extract_if(.., |heard| heard.1.is::<M>()).filter_map(|heard| heard.1.downcast_ref().cloned())
    }

    pub fn take_all(&mut self) -> Vec<Reply> {
        self.unread.drain(..).map(|heard| heard.0.clone()).collect()
    }

    /// The newest reply of one type, read or not.
    pub fn latest<M: Any>(&self) -> Option<&M> {
        self.latest.get(&TypeId::of::<M>())?.1.downcast_ref()
    }

    /// The same by the message's name.
    pub fn latest_called(&self, name: &str) -> Option<&Reply> {
        self.latest.values().map(|heard| &heard.0).find(|reply| reply.name() == name)
    }
}
