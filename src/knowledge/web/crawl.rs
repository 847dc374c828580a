//! Fetches a source and all that it lists, asking only for what changed.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use futures::StreamExt;
use indicatif::{ProgressBar, ProgressFinish};
use tokio::task::spawn_blocking;
use url::Url;

use super::content::{Content, Lead, Role};
use super::fetch::{Fetcher, Validators, public_name};
use super::snapshot::{Resource, Snapshot};
use crate::knowledge::exclusions::Exclusions;
use crate::knowledge::limits::{LIST_DEPTH, PAGE_BYTES, PAGES, REQUESTS_AT_ONCE, TOTAL_BYTES};
use crate::knowledge::{KnowledgeError, Reason, Skipped, address};

pub struct Crawl {
    pub source: Url,
    pub site_url: Option<Url>,
    pub fetcher: Fetcher,
    pub exclusions: Exclusions,
}

impl Crawl {
    pub async fn run(&self, old: &Snapshot) -> Result<Snapshot, KnowledgeError> {
        let known: HashMap<&str, &Arc<Resource>> = old
            .resources
            .iter()
            .map(|it| (it.id.as_str(), it))
            .collect();
        let mut new = Snapshot::default();
        let mut seen = HashSet::from([self.source.clone()]);
        let mut leads = vec![Lead {
            url: self.source.clone(),
            role: Role::Source,
        }];
        let (mut bytes, mut pages) = (0, 0);
        let progress = progress(old);
        for depth in 0..=LIST_DEPTH {
            progress.inc_length(leads.len() as u64);
            let visits = std::mem::take(&mut leads).into_iter().map(|lead| {
                let known = known
                    .get(Resource::id_of(&lead.url).as_str())
                    .map(|it| Arc::clone(it));
                self.visit(lead, known, depth == 0)
            });
            let mut visits =
                futures::stream::iter(visits.collect::<Vec<_>>()).buffered(REQUESTS_AT_ONCE);
            while let Some((lead, outcome)) = visits.next().await {
                progress.inc(1);
                let name = public_name(&lead.url);
                match outcome {
                    Ok(resource) => {
                        bytes += resource.content.reading.bytes();
                        let found = self.follow(&resource.content, &mut seen, &mut new.skipped);
                        pages += found
                            .iter()
                            .filter(|it| matches!(it.role, Role::Page { .. }))
                            .count();
                        leads.extend(found);
                        new.resources.push(resource);
                    }
                    Err(reason) if depth == 0 && !matches!(reason, Reason::Unpublished(_)) => {
                        return Err(KnowledgeError::Unreadable {
                            name,
                            why: reason.to_string(),
                        });
                    }
                    Err(_) if lead.role == Role::Key => {}
                    Err(reason) => new.skipped.push(Skipped {
                        origin: name,
                        reason,
                    }),
                }
                if pages > PAGES || seen.len() - pages > PAGES {
                    return Err(KnowledgeError::TooManyPages);
                } else if bytes > TOTAL_BYTES {
                    return Err(KnowledgeError::TooMuchText);
                }
            }
        }
        new.skipped.extend(leads.iter().map(|lead| Skipped {
            origin: public_name(&lead.url),
            reason: Reason::TooFar,
        }));
        Ok(new)
    }

    /// The leads that are new and wanted.
    fn follow(
        &self,
        content: &Content,
        seen: &mut HashSet<Url>,
        skipped: &mut Vec<Skipped>,
    ) -> Vec<Lead> {
        let mut wanted = Vec::new();
        for mut lead in content.leads.iter().cloned() {
            lead.url.set_fragment(None);
            let reason =
                if !address::is_public(&lead.url) || !address::same_host(&lead.url, &self.source) {
                    Reason::OtherHost
                } else if lead.role != Role::Key && self.exclusions.cover_url(&lead.url) {
                    Reason::Excluded
                } else {
                    // Old sitemaps list http URLs for a site that has moved to https.
                    if self.source.scheme() == "https" && lead.url.set_scheme("https").is_err() {
                        continue;
                    }
                    wanted.extend(seen.insert(lead.url.clone()).then_some(lead));
                    continue;
                };
            if skipped.len() < PAGES {
                skipped.push(Skipped {
                    origin: public_name(&lead.url),
                    reason,
                });
            }
        }
        wanted
    }

    /// A listed page that fails for now keeps its last text. One that is gone does not.
    async fn visit(
        &self,
        lead: Lead,
        known: Option<Arc<Resource>>,
        is_source: bool,
    ) -> (Lead, Result<Arc<Resource>, Reason>) {
        let outcome = match (self.fetch(&lead, known.as_deref()).await, known) {
            (Ok(Some(fresh)), _) => Ok(Arc::new(fresh)),
            (Ok(None), known) => known.ok_or(Reason::NoText),
            (Err(Reason::Unavailable(_)), Some(known)) if !is_source => Ok(known),
            (Err(reason), _) => Err(reason),
        };
        (lead, outcome)
    }

    pub async fn fetch(
        &self,
        lead: &Lead,
        known: Option<&Resource>,
    ) -> Result<Option<Resource>, Reason> {
        let limit = if lead.role == Role::Source {
            TOTAL_BYTES
        } else {
            PAGE_BYTES
        };
        let validators = known.map_or_else(Validators::default, |it| it.validators.clone());
        let Some(mut body) = self.fetcher.get(&lead.url, &validators, limit).await? else {
            return Ok(None);
        };
        if lead.role == Role::Source {
            // A token in the source's URL must not become part of a page's link.
            body.url.set_query(None);
        }
        let (id, role, site_url) = (
            Resource::id_of(&lead.url),
            lead.role.clone(),
            self.site_url.clone(),
        );
        let parse = move || {
            let content = Content::parse(&body, &role, site_url.as_ref())?;
            Ok(Some(Resource {
                id,
                validators: body.validators,
                content,
            }))
        };
        spawn_blocking(parse)
            .await
            .map_err(|_| Reason::Unavailable("could not be parsed".to_owned()))?
    }
}

/// Only the first fetch of a source keeps anyone waiting.
fn progress(old: &Snapshot) -> ProgressBar {
    if old.resources.is_empty() {
        ProgressBar::new(0).with_finish(ProgressFinish::AndClear)
    } else {
        ProgressBar::hidden()
    }
}
