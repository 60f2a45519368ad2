//! A world's key pair, and the secrets that stand in for passwords.

use std::fmt::Write;

use blake2::{Blake2b256, Digest};
use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};

use super::noise;
use crate::protocol::WorldKey;

const SECRET_LETTERS: usize = 24;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct KeyPair {
    pub public: WorldKey,
    pub(super) private: [u8; 32],
}

impl KeyPair {
    /// From the system's randomness, whatever the seed.
    pub fn generate() -> Self {
        let pair = noise::builder().generate_keypair().expect("the system has randomness");
        let bytes = |key: Vec<u8>| key.try_into().expect("X25519 keys have 32 bytes");
        Self { public: WorldKey(bytes(pair.public)), private: bytes(pair.private) }
    }

    /// A secret for one account, which only a holder of the world's files can work out.
    pub fn derive_secret(&self, account: i64) -> String {
        let digest = Blake2b256::digest([&b"Slimeforge owner key"[..], &self.private, &account.to_le_bytes()].concat());
        digest[..16].iter().fold(String::new(), |mut hex, byte| {
            write!(hex, "{byte:02x}").ok();
            hex
        })
    }
}

/// In lower case, because the original SO2 server folds passwords to it.
pub(crate) fn random_secret() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), SECRET_LETTERS).to_lowercase()
}

/// Compares digests, so that the time taken says nothing of how much of a guess was right.
pub(crate) fn is_same_secret(one: &str, other: &str) -> bool {
    Blake2b256::digest(one) == Blake2b256::digest(other)
}
