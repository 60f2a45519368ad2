//! What the client's own tests need of the server and the store, which that layer may not name.

use std::sync::Arc;

use super::{WORLD, World};
use crate::client::{Host, Hosted, OpenFailure};
use crate::content::Content;
use crate::protocol::WorldKey;
use crate::rules::hosting::HostAction;
use crate::rules::refusal::Refusal;
use crate::server::stored_owner_key;
use crate::store::{Order, WorldFolder};

impl World {
    /// Does what `admin` would.
    pub(crate) fn moderate(&mut self, action: HostAction) {
        self.server.order(Order::Moderate(action));
        self.jump(0.0);
    }

    /// A computer that has this world's files, but has not opened them since it had keys.
    pub(crate) fn host_with_its_files(&self) -> Arc<dyn Host> {
        Arc::new(HasTheSave(self.setup.folder.clone().expect("a world on disk")))
    }
}

/// It only ever joins.
struct HasTheSave(WorldFolder);

impl Host for HasTheSave {
    fn worlds(&self) -> Vec<String> {
        vec![WORLD.into()]
    }

    fn open(&self, _: Option<&str>, _: Arc<Content>) -> Result<Hosted, OpenFailure> {
        unreachable!()
    }

    fn restore(&self, _: &str) -> Result<(), Refusal> {
        unreachable!()
    }

    fn owner_key(&self, world: WorldKey, name: &str) -> Option<String> {
        stored_owner_key(&self.0.read_town().ok()?, world, name)
    }
}
