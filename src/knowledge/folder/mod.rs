//! Reads a folder or a file as the site's generator would.

mod disk;
mod generators;
mod includes;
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
use super::text::{bundle, front_matter, html, title};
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
    let base = site.base_url(setup.site_url.as_ref());
    let folder = Folder {
        disk: &disk,
        site: &site,
        base,
        exclusions,
        now,
    };
    folder.read()?.unless_blank(&name)
}

struct Folder<'a> {
    disk: &'a Disk<'a>,
    site: &'a Site,
    base: Option<Url>,
    exclusions: &'a Exclusions,
    now: Timestamp,
}

impl Folder<'_> {
    fn read(&self) -> Result<Reading, KnowledgeError> {
        let mut reading = Reading::default();
        for mount in &self.site.mounts {
            let generator = &*self.site.generator;
            let mut files = Walk {
                disk: self.disk,
                generator,
                top: &mount.folder,
            }
            .files(&mut reading)?;
            files.sort_by_cached_key(|(path, _)| generator.rank(&mount.relative(path)));
            for (path, format) in files {
                let origin = self.disk.origin(&path);
                match self.file(mount, &path, format, &origin) {
                    Ok(pages) => reading.append(pages?)?,
                    Err(reason) => reading.skip(origin, reason),
                }
            }
        }
        Ok(reading)
    }

    /// The outer error leaves the file out, and the inner one stops the reading.
    fn file(
        &self,
        mount: &Mount,
        path: &Path,
        format: Format,
        origin: &str,
    ) -> Result<Result<Reading, KnowledgeError>, Reason> {
        let may_be_bundle = format == Format::Text || path == self.disk.source();
        let text = self.disk.text(
            path,
            if may_be_bundle {
                TOTAL_BYTES
            } else {
                PAGE_BYTES
            },
        )?;
        let is_named_so = path
            .file_name()
            .is_some_and(|it| it.to_string_lossy().to_lowercase().contains("llms-full"));
        if is_named_so || may_be_bundle && bundle::is_bundle(&text) {
            return Ok(self.bundle(path, &text, origin));
        }
        let mut reading = Reading::default();
        Ok(reading
            .add(self.page(mount, path, format, &text, origin)?)
            .map(|()| reading))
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
            let page = html::read(
                &markdown::without_templates(body),
                given_title,
                entry.name(),
            )?;
            url = page
                .canonical
                .and_then(|it| address::given(self.base.as_ref(), &it))
                .or(url);
            (page.title, page.text)
        } else {
            let body = includes::expand(body, path, dialect, self.site, self.disk)?;
            title::split(
                given_title,
                &markdown::visible(&body, dialect),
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
