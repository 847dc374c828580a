//! The store that several instances share. `docs/records.md` lists its keys.

mod blocks;
mod link;

pub use blocks::RECENT_TURNS_SEARCHED;

use super::{Increment, Result, Tally, patiently};
use jiff::Timestamp;
use link::Link;
use redis::{Client, IntoConnectionInfo, ProtocolVersion, Script};
use std::sync::{Arc, LazyLock};

static INCREMENT: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("increment.lua")));

#[derive(Clone)]
pub struct Redis {
    link: Arc<Link>,
}

impl Redis {
    /// Connects on first use.
    pub fn new(url: &str) -> Result<Self> {
        let server = url.into_connection_info()?;
        // Only this protocol tells us at once that the server has closed the connection.
        let settings = server
            .redis_settings()
            .clone()
            .set_protocol(ProtocolVersion::RESP3);
        let link = Arc::new(Link::new(Client::open(
            server.set_redis_settings(settings),
        )?));
        Ok(Self { link })
    }

    /// The ways in which this server is set up to lose data.
    pub async fn forgetfulness(&self) -> Result<Vec<&'static str>> {
        let info: String = patiently(self.link.query(&redis::cmd("INFO"))).await?;
        let expected = [
            (
                "aof_enabled:1",
                "it has no append-only file; set `appendonly yes`",
            ),
            (
                "maxmemory_policy:noeviction",
                "it may evict keys; set `maxmemory-policy noeviction`",
            ),
        ];
        let unmet = expected
            .into_iter()
            .filter(|(line, _)| !info.contains(line));
        Ok(unmet.map(|(_, mend)| mend).collect())
    }

    pub(super) async fn increment(
        &self,
        increments: &[Increment],
        now: Timestamp,
    ) -> Result<Tally> {
        let mut call = INCREMENT.prepare_invoke();
        for change in increments {
            let life_ms = change.expires.as_millisecond() - now.as_millisecond();
            call.key(counter_key(&change.key));
            call.arg((
                change.amount,
                change.limit,
                change.spare_first,
                life_ms.max(1),
            ));
        }
        let reply: Vec<i64> = self.link.invoke(&call).await?;
        Ok(Tally {
            granted: reply.first() == Some(&1),
            before: reply.into_iter().skip(1).collect(),
        })
    }

    pub(super) async fn counters(&self, keys: Vec<String>) -> Result<Vec<i64>> {
        let keys: Vec<_> = keys.iter().map(|key| counter_key(key)).collect();
        let values: Vec<Option<i64>> = self.link.query(redis::cmd("MGET").arg(keys)).await?;
        Ok(values.into_iter().map(Option::unwrap_or_default).collect())
    }
}

fn counter_key(key: &str) -> String {
    format!("docent:counter:{key}")
}
