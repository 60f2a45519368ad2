//! The passwords that the client makes up. SO2's cipher hides nothing, so a player's own password is never asked for.

use std::collections::BTreeMap;
use std::path::Path;

use rand::distr::{Alphanumeric, SampleString};

use crate::client::settings::{read_ron, write_ron};

const FILE: &str = "keys.ron";
const KEY_LETTERS: usize = 24;

/// The key for that name on that server. A new one is on disk before it is ever sent.
pub(super) fn key_for(saves: Option<&Path>, address: &str, name: &str) -> Result<String, String> {
    // The original SO2 server folds passwords to lower case.
    let fresh = || Alphanumeric.sample_string(&mut rand::rng(), KEY_LETTERS).to_lowercase();
    let Some(path) = saves.map(|saves| saves.join(FILE)) else { return Ok(fresh()) };
    // An unreadable file is never replaced: it may hold the only key to an account.
    let mut keys: BTreeMap<String, String> = read_ron(&path)
        .map_err(|error| format!("Your keys cannot be read ({error}); mend that file or move it away."))?;
    let account = format!("{name}@{}", address.replace("localhost:", "127.0.0.1:")).to_lowercase();
    if !keys.contains_key(&account) {
        keys.insert(account.clone(), fresh());
        write_ron(&path, &keys).map_err(|error| format!("Cannot keep a key in {} ({error}).", path.display()))?;
    }
    Ok(keys[&account].clone())
}
