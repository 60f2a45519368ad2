//! Argon2id, on threads of its own: it is slow by design, and nobody else should wait for it.

use std::cell::RefCell;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;

use argon2::password_hash::phc::{Output, Salt};
use argon2::password_hash::try_generate_salt;
use argon2::{Algorithm, Argon2, Block, Params, PasswordHash, Version};

use super::inbox::{OnHold, resume};
use crate::net::InboxHandle;
use crate::server::prelude::*;

/// Each holds 19 MB once it has been used.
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
    let unfinished = PasswordHash {
        algorithm: Algorithm::Argon2id.ident(),
        version: Some(Version::default().into()),
        params: Params::default().try_into().ok()?,
        salt: Some(Salt::new(&try_generate_salt().ok()?).ok()?),
        hash: None,
    };
    Some(PasswordHash { hash: Some(derive(password, &unfinished)?), ..unfinished }.to_string())
}

pub(super) fn verify_password(password: &str, hash: &str) -> bool {
    PasswordHash::new(hash).is_ok_and(|hash| derive(password, &hash).is_some_and(|output| hash.hash == Some(output)))
}

/// Hashes with the salt and costs of `recipe`, in memory that the thread keeps: a fresh block for each hash leaves
/// glibc's heap holding many times as much.
fn derive(password: &str, recipe: &PasswordHash) -> Option<Output> {
    thread_local!(static MEMORY: RefCell<Vec<Block>> = const { RefCell::new(Vec::new()) });
    let (params, salt, mut output) = (Params::try_from(recipe).ok()?, recipe.salt?, [0; Params::DEFAULT_OUTPUT_LEN]);
    let derived = MEMORY.with_borrow_mut(|memory| {
        memory.resize(params.block_count(), Block::new());
        Argon2::from(params).hash_password_into_with_memory(password.as_bytes(), &salt, &mut output, memory)
    });
    derived.ok().and_then(|()| Output::new(&output).ok())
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
    let handle = world.resource::<InboxHandle>().clone();
    let job = move || {
        if token.strong_count() == 0 {
            return;
        }
        let result = work();
        handle.run(move |world| {
            if world.get_entity(connection).is_ok() {
                finish(world, result);
                world.flush();
                resume(world, connection);
            }
        });
    };
    world.resource::<Hashers>().0.send(Box::new(job)).ok();
}

#[cfg(test)]
mod tests {
    use argon2::{PasswordHasher, PasswordVerifier};

    use super::*;

    #[test]
    fn hashes_are_salted_and_agree_with_the_librarys_own() {
        let [ours, again] = [(); 2].map(|()| hash_password("secret12").unwrap());
        assert!(ours != again && ours.starts_with("$argon2id$"));
        assert!(Argon2::default().verify_password(b"secret12", &PasswordHash::new(&ours).unwrap()).is_ok());
        let theirs = Argon2::default().hash_password(b"secret12").unwrap().to_string();
        assert!(verify_password("secret12", &theirs) && !verify_password("secret13", &theirs));
        assert!(!verify_password("secret12", theirs.rsplit_once('$').unwrap().0) && !verify_password("", ""));
    }
}
