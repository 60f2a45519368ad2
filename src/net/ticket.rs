//! The one line that says where to join: an address, an invitation or a slime's key.

use std::fmt;
use std::str::FromStr;

use super::address::with_port;
use crate::protocol::WorldKey;
use crate::rules::account::{is_valid_name, is_valid_password};
use crate::rules::text::plain;

pub(crate) const MAX_TICKET_CHARS: usize = 400;
const INVITATION: &str = "slimeforge-invite://";
const SLIME_KEY: &str = "slimeforge-key://";
/// Stands for the key of a server that has none.
const UNENCRYPTED: &str = "plain";
const WRAPPERS: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('`', '`'), ('<', '>'), ('“', '”')];

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Ticket {
    /// It always has a port.
    pub address: String,
    /// The only world that may answer there.
    pub world: Option<WorldKey>,
    pub pass: Option<Pass>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Pass {
    Invitation { token: String },
    SlimeKey { name: String, key: String },
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("that is neither an address such as 192.168.1.20:5555, nor a whole invitation or key line")]
pub(crate) struct BadTicket;

impl Ticket {
    pub fn invitation(address: impl ToString, world: WorldKey, token: &str) -> Self {
        Self { address: address.to_string(), world: Some(world), pass: Some(Pass::Invitation { token: token.into() }) }
    }
}

impl fmt::Display for Ticket {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (address, world) = (&self.address, self.world.map_or(UNENCRYPTED.into(), String::from));
        match &self.pass {
            None => out.write_str(address),
            Some(Pass::Invitation { token }) => write!(out, "{INVITATION}{address}/{world}/{token}"),
            Some(Pass::SlimeKey { name, key }) => write!(out, "{SLIME_KEY}{address}/{world}/{name}/{key}"),
        }
    }
}

impl FromStr for Ticket {
    type Err = BadTicket;

    fn from_str(line: &str) -> Result<Self, BadTicket> {
        // A chat program may have put invisible marks around a pasted line.
        let line = Some(plain(line)).filter(|line| line.chars().count() <= MAX_TICKET_CHARS).ok_or(BadTicket)?;
        // People quote a line, or end a sentence with it.
        let line = line.strip_suffix('.').filter(|rest| rest.contains("://")).unwrap_or(&line);
        let unwrap = |(open, close): &(char, char)| line.strip_prefix(*open)?.strip_suffix(*close);
        let line = WRAPPERS.iter().find_map(unwrap).unwrap_or(line);
        let fields = |scheme| line.strip_prefix(scheme).map_or(Vec::new(), |rest: &str| rest.splitn(4, '/').collect());
        let key = |text: &str| text.parse().map(Some).map_err(|_| BadTicket);
        let (address, world, pass) = match (&fields(INVITATION)[..], &fields(SLIME_KEY)[..]) {
            (&[address, world, token], _) if is_secret(token) => {
                (address, key(world)?, Some(Pass::Invitation { token: token.into() }))
            }
            (_, &[address, world, name, secret]) if is_valid_name(name) && is_secret(secret) => {
                let world = if world == UNENCRYPTED { None } else { key(world)? };
                (address, world, Some(Pass::SlimeKey { name: name.into(), key: secret.into() }))
            }
            _ => (line, None, None),
        };
        let is_address = !address.is_empty() && !address.contains(['/', ' ']);
        is_address.then(|| Self { address: with_port(address), world, pass }).ok_or(BadTicket)
    }
}

/// Anything else was pasted along with the line, and a server would only call the secret wrong.
fn is_secret(text: &str) -> bool {
    is_valid_password(text) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_pasted_line_is_tidied_and_a_torn_one_is_refused() {
        let ticket = Ticket::invitation("[::1]:80", WorldKey([7; 32]), "abcdefgh");
        let line = ticket.to_string();
        for pasted in [" \u{200E}LINE\r\n", "\u{FEFF}LINE", "<LINE>", "`LINE`", "\"LINE\"", "LINE.", "“LINE”."] {
            assert_eq!(pasted.replace("LINE", &line).parse(), Ok(ticket.clone()), "{pasted}");
        }
        for pasted in ["LINE see you", "LINE\nLINE", "LINE!", "<LINE", "Join me: LINE"] {
            assert_eq!(pasted.replace("LINE", &line).parse::<Ticket>(), Err(BadTicket), "{pasted}");
        }
        for torn in [&line[..40], &line[3..], &line[..line.len() - 4], "", "two words", &"a".repeat(401)] {
            assert_eq!(torn.parse::<Ticket>(), Err(BadTicket), "{torn}");
        }
    }

    proptest! {
        #![proptest_config(crate::rules::seeded_cases())]

        #[test]
        fn a_key_line_reads_back(address in "[a-z.]{1,30}:[0-9]{1,4}", world: Option<[u8; 32]>, name in "[A-Za-z_]{3,20}", key in "[a-zA-Z0-9]{6,50}") {
            let ticket = Ticket { address, world: world.map(WorldKey), pass: Some(Pass::SlimeKey { name, key }) };
            prop_assert_eq!(ticket.to_string().parse(), Ok(ticket));
        }

        #[test]
        fn whatever_is_accepted_has_a_plain_address(line in "(slimeforge-(key|invite)://)?(.{0,12}/){0,4}.{0,12}") {
            if let Ok(Ticket { address, .. }) = line.parse() {
                prop_assert!(address.contains(':') && !address.contains(char::is_control));
            }
        }
    }
}
