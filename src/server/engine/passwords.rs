//! Argon2id, on threads of its own: it is slow by design, and nobody else should wait for it.

use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;

use argon2::{Argon2, PasswordHasher, PasswordVerifier};

use super::inbox::{OnHold, resume};
use crate::net::Door;
use crate::server::prelude::*;

/// Each takes 19 MB while it works.
const MAX_THREADS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    let (jobs, queue) = mpsc::channel::<Job>();
    let queue = Arc::new(Mutex::new(queue));
    let spare_cores = thread::available_parallelism().map_or(1, |cores| cores.get() - 1);
    for queue in std::iter::repeat_n(queue, spare_cores.clamp(1, MAX_THREADS)) {
        thread::spawn(move || {
            let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
            std::iter::from_fn(next).for_each(|job| job());
        });
    }
    app.insert_resource(Hashers(jobs));
}

type Job = Box<dyn FnOnce() + Send>;

/// A connection has one job at a time, and that of one which has gone is skipped, so the limit on connections bounds
/// the work in this queue.
#[derive(Resource)]
struct Hashers(mpsc::Sender<Job>);

/// None if the system has no randomness for a salt.
pub(crate) fn hash_password(password: &str) -> Option<String> {
    Argon2::default().hash_password(password.as_bytes()).ok().map(|hash| hash.to_string())
}

pub(super) fn verify_password(password: &str, hash: &str) -> bool {
    argon2::PasswordHash::new(hash)
        .is_ok_and(|hash| Argon2::default().verify_password(password.as_bytes(), &hash).is_ok())
}

/// Holds a connection's later requests while `work` runs, then calls `finish` if the connection is still there.
pub(super) fn off_the_tick<T: Send + Sync + 'static>(
    world: &mut World,
    connection: Entity,
    work: impl FnOnce() -> T + Send + 'static,
    finish: impl FnOnce(&mut World, T) + Send + Sync + 'static,
) {
    let hold = OnHold::default();
    let token = Arc::downgrade(&hold.token);
    world.entity_mut(connection).insert(hold);
    let door = world.resource::<Door>().clone();
    let job = move || {
        if token.strong_count() == 0 {
            return;
        }
        let result = work();
        door.run(move |world| {
            if world.get_entity(connection).is_ok() {
                finish(world, result);
                world.flush();
                resume(world, connection);
            }
        });
    };
    world.resource::<Hashers>().0.send(Box::new(job)).ok();
}
