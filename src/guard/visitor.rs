//! A visitor, known only by keyed digests of their address.

use crate::secret::Secret;
use std::net::IpAddr;

/// One customer often holds a whole /48, which is 65,536 /64s.
const VISITORS_PER_48: i64 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visitor {
    pub(super) shares: Vec<Share>,
}

/// A range of addresses with allowances of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Share {
    pub digest: String,
    /// How many visitors' allowances it has.
    pub visitors: i64,
}

impl Visitor {
    pub fn new(address: IpAddr, secret: &Secret) -> Self {
        let share = |prefix: &[u8], visitors| {
            let mut digest = secret.sign("visitor", &hex::encode(prefix));
            digest.truncate(32);
            Share { digest, visitors }
        };
        let shares = match address.to_canonical() {
            IpAddr::V4(address) => vec![share(&address.octets(), 1)],
            IpAddr::V6(address) => {
                let octets = address.octets();
                vec![share(&octets[..8], 1), share(&octets[..6], VISITORS_PER_48)]
            }
        };
        Self { shares }
    }
}
