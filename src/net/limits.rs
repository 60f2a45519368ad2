//! How much of a server one client may use.

use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

use crate::protocol::Request;

pub(super) const MAX_PER_ADDRESS: usize = 16;
/// Unsent bytes at which a client that does not read is dropped.
pub(super) const SEND_QUEUE_BYTES: usize = 1024 * 1024;
/// Requests that may wait in the inbox before a connection is no longer read.
pub(super) const UNHANDLED_REQUESTS: usize = 32;
/// The allowance that a quiet connection saves up: a thousand plain frames.
pub(super) const BURST: Duration = Duration::from_secs(5);
const FRAME_COST: Duration = Duration::from_millis(5);
const BYTES_PER_COST: usize = 1024;

/// Those that a host may choose.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// Whether a client that asks too much is read more slowly.
    pub on_rates: bool,
    pub connections: u16,
}

impl Default for Limits {
    fn default() -> Self {
        Self { on_rates: true, connections: 4096 }
    }
}

/// How much of its connection's allowance a frame uses up. A request that makes more work weighs more.
pub(super) fn cost(completed: Option<&Request>, bytes: usize) -> Duration {
    use Request::*;
    let weight = match completed {
        // A dungeon to generate, a run to replay or a route to check.
        Some(EnterDungeon(_) | SetOut(_) | FinishRace(_) | FollowRoute(_)) => 100,
        // Everyone online is told.
        Some(Moderate(_) | WearOutfit(_) | WearAccessory1(_) | WearAccessory2(_) | SetTint(_)) => 40,
        // The answer is large.
        Some(Enter(_) | FetchMod(_)) => 10,
        // Every player, or every room, is looked at.
        Some(AskWhoIsWhere(_) | TravelTo(_)) => 10,
        // The whole bakery is reported, and soon saved.
        Some(Bake(_) | BuyBuildings(_) | BuyBakeryUpgrade(_) | LevelBuilding(_)) => 5,
        _ => 1,
    };
    FRAME_COST * (weight + bytes / BYTES_PER_COST) as u32
}

/// The address that a peer's limits are counted under. One IPv6 customer has a whole /64 to choose from.
pub(crate) fn household(peer: IpAddr) -> IpAddr {
    match peer.to_canonical() {
        IpAddr::V6(address) if !address.is_loopback() => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::request;

    #[test]
    fn large_frames_and_heavy_requests_cost_more() {
        let millis = |request: Request| cost(Some(&request), 20).as_millis();
        assert_eq!(millis(request::Echo {}.into()), 5);
        assert_eq!(millis(request::WearOutfit { slot: 1 }.into()), 200);
        assert_eq!(millis(request::EnterDungeon {}.into()), 500);
        assert_eq!(cost(None, 8194).as_millis(), 45);
    }

    #[test]
    fn an_ipv6_network_is_one_household() {
        let of = |peer: &str| household(peer.parse().unwrap()).to_string();
        assert_eq!([of("2001:db8:1:2::7"), of("2001:db8:1:2:ffff::1")], ["2001:db8:1:2::"; 2]);
        assert_eq!([of("::1"), of("::ffff:192.0.2.7"), of("192.0.2.8")], ["::1", "192.0.2.7", "192.0.2.8"]);
    }
}
