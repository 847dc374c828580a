//! Docusaurus: docs with ids, slugs and number prefixes; a dated blog; Markdown pages.

use std::path::Path;

use super::site_config::{self, SCRIPTS, Script};
use super::{Entry, Generator, split_date};
use crate::knowledge::folder::disk::Disk;
use crate::knowledge::folder::site::{Mount, Site};
use crate::knowledge::folder::walk::Format;
use crate::knowledge::text::fields::Date;
use crate::knowledge::text::markdown::Dialect;
use crate::knowledge::text::pattern;
use crate::knowledge::{KnowledgeError, Reason};

const DOCS: &str = "docs";
const BLOG: &str = "blog";
const PAGES: &str = "pages";
/// The working copy of versioned docs, when the site does not build it.
const UNRELEASED: &str = "unreleased";

pub fn detect(folder: &Path, disk: &Disk) -> Result<Option<Site>, KnowledgeError> {
    let roots = [folder.to_owned(), folder.join("website")];
    let found = roots.iter().find_map(|root| {
        Some((
            root,
            site_config::find(root, &["docusaurus.config"], &SCRIPTS)?,
        ))
    });
    let Some((root, path)) = found else {
        return Ok(None);
    };
    let config = Script::read(&path, disk)?;
    let mut mounts = Vec::new();
    for (kind, folder, route) in [
        (DOCS, DOCS, DOCS),
        (BLOG, BLOG, BLOG),
        (PAGES, "src/pages", ""),
    ] {
        let preset = (config.value(kind).as_deref() != Some("false"))
            .then(|| config.object(kind).filter(|it| !it.contains("sidebar:")));
        let plugins = config
            .plugins(&format!("content-{kind}"))
            .into_iter()
            .map(Some);
        for options in plugins.chain(preset) {
            let option = |key| options.as_ref().and_then(|it| it.value(key));
            let folder = root.join(
                option("path")
                    .filter(|it| root.join(it).is_dir())
                    .as_deref()
                    .unwrap_or(folder),
            );
            let mount = Mount::new(
                folder,
                option("routeBasePath").as_deref().unwrap_or(route),
                kind,
            );
            if mounts.iter().any(|it: &Mount| it.folder == mount.folder) {
                continue;
            }
            if kind == DOCS && option("id").is_none_or(|it| it == "default") {
                mounts.extend(versions(root, mount, options.as_ref(), disk));
            } else {
                mounts.push(mount);
            }
        }
    }
    let text = |key| config.value(key).unwrap_or_default();
    let served_at = format!("{}{}", text("url").trim_end_matches('/'), text("baseUrl"));
    let trailing_slash = config.value("trailingSlash").and_then(|it| it.parse().ok());
    Ok(Some(
        Site::new(Docusaurus { trailing_slash }, root, mounts).served_at(Some(served_at)),
    ))
}

/// Docs whose route is not known, and so is left to `site.url`.
pub fn unconfigured(docs: &Path) -> Site {
    let root = docs.parent().unwrap_or(docs);
    Site::new(
        Docusaurus {
            trailing_slash: None,
        },
        root,
        vec![Mount::new(docs, "", DOCS)],
    )
}

/// Once docs have versions, visitors get the last one, and the working copy moves to `next`.
fn versions(root: &Path, mut current: Mount, options: Option<&Script>, disk: &Disk) -> Vec<Mount> {
    let option = |key| options.and_then(|it| it.value(key));
    let listed = site_config::text(&root.join("versions.json"), disk).ok();
    let listed = listed.and_then(|it| {
        serde_json::from_str::<Vec<String>>(&it)
            .ok()?
            .into_iter()
            .next()
    });
    let last = option("lastVersion")
        .or(listed)
        .filter(|it| it != "current");
    let Some(last) = last.filter(|_| option("disableVersioning").is_none_or(|it| it != "true"))
    else {
        return vec![current];
    };
    let released = Mount::new(
        root.join(format!("versioned_docs/version-{last}")),
        &current.route,
        DOCS,
    );
    current.route += "/next";
    if released.folder.starts_with(disk.source())
        || option("includeCurrentVersion").is_some_and(|it| it == "false")
    {
        UNRELEASED.clone_into(&mut current.kind);
    }
    vec![released, current]
}

struct Docusaurus {
    trailing_slash: Option<bool>,
}

impl Generator for Docusaurus {
    fn place(&self, entry: &mut Entry, _: &Disk) -> Result<String, Reason> {
        if !matches!(entry.format(), Some(Format::Markdown | Format::Mdx)) {
            return Err(Reason::NotAPage);
        }
        let path = match entry.mount.kind.as_str() {
            DOCS => doc_path(entry),
            BLOG => post_path(entry),
            PAGES => entry.front.text("slug").unwrap_or_else(|| file_path(entry)),
            _ => return Err(Reason::unpublished("it belongs to the next version")),
        };
        let path = format!("/{}/{path}", entry.mount.route);
        Ok(match self.trailing_slash {
            Some(true) => path + "/",
            Some(false) => format!("/{}", path.trim_matches('/')),
            None => path,
        })
    }

    fn dialect(&self) -> Dialect {
        Dialect::Mdx
    }
}

fn doc_path(entry: &Entry) -> String {
    let unnumbered = |name: &str| {
        let is_date_or_version = pattern!(r"^[0-9]+[-_.][0-9]").is_match(name);
        if is_date_or_version || entry.front.is_off("parse_number_prefixes") {
            return name.to_owned();
        }
        pattern!(r"^[0-9]+\s*[-_.]+\s*([^-_.\s])")
            .replace(name, "$1")
            .into_owned()
    };
    let folder: String = entry
        .folders
        .iter()
        .map(|it| unnumbered(it) + "/")
        .collect();
    let named_like_its_folder = entry
        .folders
        .last()
        .is_some_and(|it| it.eq_ignore_ascii_case(&entry.stem));
    match entry.front.text("slug") {
        Some(slug) if slug.starts_with('/') => slug,
        Some(slug) => folder + &slug,
        None if entry.is_index() || named_like_its_folder => folder,
        None => {
            folder
                + &entry
                    .front
                    .text("id")
                    .unwrap_or_else(|| unnumbered(&entry.stem))
        }
    }
}

fn post_path(entry: &mut Entry) -> String {
    let mut path = file_path(entry).trim_matches('/').to_owned();
    let name_starts = pattern!(r"[0-9]{4}[-/][0-9]")
        .find(&path)
        .map_or(0, |it| it.start());
    let (folder, name) = path.split_at(name_starts);
    if let Some((date, name)) = split_date(name).filter(|(date, _)| Date::parse(date).is_some()) {
        path = format!("{}/{folder}{name}", date.replace('-', "/"));
        entry.front.set_default("date", date);
    }
    entry.front.text("slug").unwrap_or(path)
}

fn file_path(entry: &Entry) -> String {
    let name = if entry.stem == "index" {
        ""
    } else {
        &entry.stem
    };
    format!("{}/{name}", entry.folders.join("/"))
}
