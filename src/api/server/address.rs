//! The visitor's address: the socket's, unless the owner has named a proxy that may be believed.

use crate::{denial::Denial, protocol::Code, remote::is_private};
use http::{HeaderMap, request::Parts};
use serde::Deserialize;
use std::net::{IpAddr, SocketAddr};

const FORWARDED_FOR: &str = "x-forwarded-for";
const VERCEL: [&str; 3] = ["x-vercel-forwarded-for", "x-real-ip", FORWARDED_FOR];
const CLOUDFLARE: &str = "cf-connecting-ip";
const FLY: &str = "fly-client-ip";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proxy {
    None,
    Vercel,
    Cloudflare,
    Fly,
    Forwarded,
}

/// The other end of the socket, which the listener puts in each request.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

pub fn of_visitor(request: &Parts, proxy: Option<Proxy>, hops: usize) -> Result<IpAddr, Denial> {
    let unknown = |kind, why: &str| Denial::new(Code::Unavailable, kind).because(why);
    let &Peer(peer) = request
        .extensions
        .get()
        .ok_or_else(|| unknown("address_missing", "the socket has no address"))?;
    let from_right = |name, skipped| entries(&request.headers, name).nth(skipped);
    let entry = match proxy {
        Some(Proxy::None) => return Ok(peer),
        None => {
            let mut names = VERCEL.into_iter().chain([CLOUDFLARE, FLY, "forwarded"]);
            if is_private(peer) && names.any(|name| from_right(name, 0).is_some()) {
                let why = "a proxy seems to be in front, and all visitors would share one allowance; set server.proxy";
                return Err(unknown("configuration", why));
            }
            return Ok(peer);
        }
        Some(Proxy::Vercel) => VERCEL.into_iter().find_map(|name| from_right(name, 0)),
        Some(Proxy::Cloudflare) => from_right(CLOUDFLARE, 0),
        Some(Proxy::Fly) => from_right(FLY, 0),
        Some(Proxy::Forwarded) => from_right(FORWARDED_FOR, hops - 1),
    };
    let entry = entry.ok_or_else(|| {
        unknown(
            "address_missing",
            "the header that server.proxy names is missing or has too few entries",
        )
    })?;
    parse(entry).ok_or_else(|| {
        unknown(
            "address_invalid",
            "the header that server.proxy names holds no valid address",
        )
    })
}

/// From the right, which is the end that a proxy writes, across all lines of the header.
fn entries<'a>(headers: &'a HeaderMap, name: &str) -> impl Iterator<Item = &'a [u8]> {
    let lines = headers.get_all(name).into_iter().rev();
    let entries = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    entries
        .map(<[u8]>::trim_ascii)
        .filter(|entry| !entry.is_empty())
}

/// Proxies add ports, brackets, quotes and zones.
fn parse(entry: &[u8]) -> Option<IpAddr> {
    let entry = str::from_utf8(entry).ok()?.trim_matches('"');
    let with_port = entry.parse().map(|socket: SocketAddr| socket.ip());
    let bare = entry
        .strip_prefix('[')
        .and_then(|rest| Some(rest.split_once(']')?.0))
        .unwrap_or(entry);
    with_port
        .ok()
        .or_else(|| bare.split('%').next()?.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, test_runner::RngSeed};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn nothing_that_a_visitor_writes_moves_the_proxys_entry(
            forged in prop::collection::vec(prop_oneof![Just(b','), 0x20..0x7fu8, 0x80..=0xffu8], 0..60),
            address: IpAddr,
            form in 0..4,
        ) {
            let written = match (form, address) {
                (0, _) => SocketAddr::new(address, 443).to_string(),
                (1, IpAddr::V6(address)) => format!("[{address}]"),
                (2, IpAddr::V6(address)) => format!("\"[{address}%eth0]:80\""),
                _ => address.to_string(),
            };
            let header = [&forged, b", ".as_slice(), written.as_bytes()].concat();
            let request = http::Request::builder().header(FORWARDED_FOR, header).extension(Peer([127, 0, 0, 1].into()));
            let (parts, ()) = request.body(()).unwrap().into_parts();
            prop_assert_eq!(of_visitor(&parts, Some(Proxy::Forwarded), 1), Ok(address));
        }
    }
}
