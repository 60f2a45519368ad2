//! The content in use: swapping it when its files change, and serving it to clients that lack it.

use std::sync::{Arc, OnceLock};

use super::inbox::Connection;
use super::login::Greeted;
use crate::content::{Bundle, Content, InPlay, Problems};
use crate::net::Origin;
use crate::protocol::{MOD_PART_BYTES, ModStamp};
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(list_mods).add_observer(send_part);
}

/// [`ActiveContent`] is new: the world has just opened, or a mod was edited. Features spawn the entities that it calls for.
#[derive(Event)]
pub(in crate::server) struct ContentLoaded;

/// Every feature has dealt with [`ContentLoaded`], so progress can be laid over what they spawned.
#[derive(Event)]
pub(in crate::server) struct ContentSettled;

/// The content as clients fetch it.
#[derive(Resource)]
struct Bundles {
    content: Arc<Content>,
    current: Vec<Bundle>,
    /// Packed when such a client first needs them.
    first_release: OnceLock<Vec<Bundle>>,
    second_release: OnceLock<Vec<Bundle>>,
}

impl Bundles {
    /// For a client that has agreed this version of the extension.
    fn readable_at(&self, version: u16) -> &[Bundle] {
        match version {
            1 => self.first_release.get_or_init(|| self.content.first_release_bundles()),
            2 => self.second_release.get_or_init(|| self.content.second_release_bundles()),
            _ => &self.current,
        }
    }

    fn list_for(&self, player: Entity, outbox: &mut Outbox) {
        let stamp = |bundle: &Bundle| ModStamp { digest: bundle.digest.clone(), bytes: bundle.bytes.len() as u64 };
        let mods = self.readable_at(outbox.version(player)).iter().map(stamp).collect();
        outbox.to(player, reply::Mods { mods });
    }
}

/// For a client in the same program, which fetches nothing.
#[derive(Resource)]
pub(in crate::server) struct Published(pub InPlay);

/// Gives the content this world's numbers, and puts it in play. After an error, nothing has changed.
pub(in crate::server) fn announce(world: &mut World, content: Arc<Content>) -> Result<(), Problems> {
    let content = super::numbers::numbered(world, content)?;
    world.insert_resource(ActiveContent(content.clone()));
    world.resource::<Published>().0.set(content.clone());
    let bundles = Bundles { current: content.bundles(), content, first_release: default(), second_release: default() };
    for player in world.query_filtered::<Entity, With<Connection>>().iter(world).collect::<Vec<_>>() {
        bundles.list_for(player, &mut world.resource_mut::<Outbox>());
    }
    world.insert_resource(bundles);
    world.trigger(ContentLoaded);
    world.flush();
    world.trigger(ContentSettled);
    world.flush();
    Ok(())
}

pub(in crate::server) fn is_announced(world: &World) -> bool {
    world.contains_resource::<Bundles>()
}

/// A broken edit leaves the last good content in place.
pub(in crate::server) fn reload(
    world: &mut World,
    loaded: Result<Arc<Content>, Arc<Problems>>,
) -> Result<(), Arc<Problems>> {
    let outcome = loaded.and_then(|content| announce(world, content).map_err(Arc::new));
    let report = match &outcome {
        Ok(()) => {
            info!("Reloaded the content, with {}", world.resource::<ActiveContent>().warnings().summary());
            String::new()
        }
        Err(problems) => {
            warn!("Kept the last good content:\n{problems}");
            problems.to_string()
        }
    };
    // A report names the server's folders, so it goes only to players on the same computer.
    let is_here = |origin| matches!(origin, Origin::InProcess) || matches!(origin, Origin::Tcp(ip) if ip.is_loopback());
    let mut connections = world.query::<(Entity, &Connection)>();
    let modders: Vec<_> =
        connections.iter(world).filter(|(_, it)| is_here(it.origin)).map(|(entity, _)| entity).collect();
    for modder in modders {
        world.resource_mut::<Outbox>().to(modder, reply::ContentBroken { report: report.clone() });
    }
    outcome
}

fn list_mods(greeted: On<Greeted>, bundles: Res<Bundles>, mut outbox: ResMut<Outbox>) {
    bundles.list_for(greeted.player, &mut outbox);
}

/// A mod that has since been replaced gets no answer: the client has a new listing on its way.
fn send_part(asked: On<Asked<request::FetchMod>>, bundles: Res<Bundles>, mut outbox: ResMut<Outbox>) {
    let bundle = bundles.readable_at(outbox.version(asked.player)).iter().find(|bundle| bundle.digest == asked.digest);
    if let Some(rest) = bundle.and_then(|bundle| bundle.bytes.get(usize::try_from(asked.offset).ok()?..)) {
        let bytes = rest[..rest.len().min(MOD_PART_BYTES)].to_vec().into();
        outbox.to(asked.player, reply::ModPart { digest: asked.digest.clone(), offset: asked.offset, bytes });
    }
}
