//! Reads a folder or a file as the site's generator would.

mod disk;
mod generators;
mod includes;
mod selection;
mod site;
mod walk;

use std::path::Path;

use jiff::Timestamp;
use url::Url;

pub use disk::Watch;

use self::disk::Disk;
use self::generators::Entry;
use self::site::{Mount, Site};
use self::walk::{Format, Walk};
use super::error::printable;
use super::exclusions::Exclusions;
use super::limits::{PAGE_BYTES, TOTAL_BYTES};
use super::reading::{Document, Reading};
use super::text::markdown::{self, Dialect};
use super::text::publication::{self, Schedule};
use super::text::{bundle, front_matter, html, templates, title};
use super::{KnowledgeError, Reason, Setup, address};

/// Blocks. Whatever the outcome depends on is added to `watch`, also when it is a failure.
pub fn read(
    source: &Path,
    setup: &Setup,
    exclusions: &Exclusions,
    now: Timestamp,
    watch: &mut Watch,
) -> Result<Reading, KnowledgeError> {
    let name = printable(source.display());
    let disk = Disk::open(source, setup, exclusions, watch).map_err(|error| {
        KnowledgeError::Unreadable {
            name: name.clone(),
            why: error.kind().to_string(),
        }
    })?;
    let site = Site::detect(&disk)?;
    let site_url = setup.site_url.as_ref();
    let base = site.base_url(site_url);
    let folder = Folder {
        disk: &disk,
        site: &site,
        site_url,
        base,
        exclusions,
        now,
    };
    folder.read()?.unless_blank(&name)
}

struct Folder<'a, 'd> {
    disk: &'a Disk<'d>,
    site: &'a Site,
    site_url: Option<&'a Url>,
    /// What this site's routes are under.
    base: Option<Url>,
    exclusions: &'a Exclusions,
    now: Timestamp,
}

impl Folder<'_, '_> {
    fn read(&self) -> Result<Reading, KnowledgeError> {
        let (disk, generator) = (self.disk, &*self.site.generator);
        let mut reading = Reading::default();
        for mount in &self.site.mounts {
            let mut found = Walk {
                disk,
                generator,
                mount,
            }
            .run()?;
            found
                .files
                .sort_by_cached_key(|(path, _)| generator.rank(&mount.relative(path)));
            reading.append(found.passed_over)?;
            for (path, format) in &found.files {
                self.add_file(mount, path, *format, &mut reading)?;
            }
            for site in &found.sites {
                let base = site.base_url(self.site_url);
                reading.append(
                    Folder {
                        site,
                        base,
                        ..*self
                    }
                    .read()?,
                )?;
            }
        }
        Ok(reading)
    }

    fn add_file(
        &self,
        mount: &Mount,
        path: &Path,
        format: Format,
        reading: &mut Reading,
    ) -> Result<(), KnowledgeError> {
        let origin = self.disk.origin(path);
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_named_bundle = name.to_lowercase().contains("llms-full");
        let may_be_bundle =
            format == Format::Text || path == self.disk.source() && format != Format::Html;
        let limit = if is_named_bundle || may_be_bundle {
            TOTAL_BYTES
        } else {
            PAGE_BYTES
        };
        let page = match self.disk.text(path, limit) {
            Ok(text) if is_named_bundle || may_be_bundle && bundle::is_bundle(&text) => {
                return reading.append(self.bundle(path, &text, &origin)?);
            }
            text => text.and_then(|text| self.page(mount, path, format, &text, &origin)),
        };
        match page {
            Ok(document) => reading.add(document)?,
            Err(reason) => reading.skip(origin, reason),
        }
        Ok(())
    }

    fn bundle(&self, path: &Path, text: &str, origin: &str) -> Result<Reading, KnowledgeError> {
        let mut reading = bundle::read(text, origin, self.base.as_ref())?;
        if let Ok(llms_txt) = self.disk.text(&path.with_file_name("llms.txt"), PAGE_BYTES) {
            bundle::take_urls(&mut reading.documents, &llms_txt, self.base.as_ref());
        }
        reading.without(self.exclusions)
    }

    fn page(
        &self,
        mount: &Mount,
        path: &Path,
        format: Format,
        text: &str,
        origin: &str,
    ) -> Result<Document, Reason> {
        let generator = &self.site.generator;
        let (front, body) = front_matter::split(text)?;
        let mut entry = Entry::new(mount, path, front);
        let route = generator.place(&mut entry, self.disk)?;
        publication::check_marks(&entry.front)?;
        let mut schedule = Schedule::of(&entry.front, self.now)?;
        schedule.start.take_if(|_| generator.publishes_ahead());
        self.disk.wake_at(schedule.next_change(self.now));
        schedule.check(self.now)?;

        let mut url = address::parse(&route).filter(|_| !route.starts_with('/'));
        url = url.or_else(|| address::under(self.base.as_ref(), &route));
        let dialect = if format == Format::Mdx {
            Dialect::Mdx
        } else {
            generator.dialect()
        };
        let given_title = entry.front.text("title");
        let (title, text) = if format == Format::Html {
            let is_template = body.len() < text.len();
            let html = if is_template {
                templates::strip(body)?
            } else {
                body.to_owned()
            };
            let page = html::read(&html, given_title, entry.name())?;
            url = page
                .canonical
                .and_then(|it| address::given(self.base.as_ref(), &it))
                .or(url);
            (page.title, page.text)
        } else {
            let body = includes::expand(body, path, dialect, self.site, self.disk)?;
            title::split(
                given_title,
                &markdown::visible(&body, dialect)?,
                entry.name(),
            )
        };
        if url.as_ref().is_some_and(|it| self.exclusions.cover_url(it)) {
            return Err(Reason::Excluded);
        }
        url.take_if(|_| entry.front.is_off("url"));
        let file = Url::from_file_path(path).ok();
        Ok(Document {
            title,
            url,
            file,
            origin: origin.to_owned(),
            text,
        })
    }
}
