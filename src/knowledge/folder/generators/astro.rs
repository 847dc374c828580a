//! Astro: Markdown under `src/pages`, content collections, and Starlight's docs.

use std::collections::HashMap;
use std::path::Path;

use walkdir::WalkDir;

use super::site_config::{self, SCRIPTS, Script};
use super::{Entry, Generator};
use crate::knowledge::folder::disk::Disk;
use crate::knowledge::folder::site::{Mount, Site};
use crate::knowledge::folder::walk::Format;
use crate::knowledge::limits::PAGE_BYTES;
use crate::knowledge::text::pattern;
use crate::knowledge::{KnowledgeError, Reason};

const PAGES: &str = "pages";
const COLLECTION: &str = "collection";

pub fn detect(root: &Path, disk: &Disk) -> Result<Option<Site>, KnowledgeError> {
    let path = site_config::find(root, &["astro.config"], &SCRIPTS);
    path.map(|it| Ok(site(root, Some(&Script::read(&it, disk)?), disk)))
        .transpose()
}

/// The root of the project, if `folder` is that, its `src`, or lies in its `src/content`.
pub fn root_of(folder: &Path) -> Option<&Path> {
    let mut roots = folder.ancestors().take(4);
    roots.find(|root| {
        let content = root.join("src/content");
        content.is_dir() && (folder.starts_with(&content) || content.starts_with(folder))
    })
}

pub fn site(root: &Path, config: Option<&Script>, disk: &Disk) -> Site {
    let value = |key| config.and_then(|it| it.value(key));
    let source = root.join(value("srcDir").unwrap_or_else(|| "src".to_owned()));
    let routes = collection_routes(&source.join("pages"), disk);
    let is_starlight = config.is_none_or(|it| it.contains("starlight"));
    let mut mounts = vec![Mount::new(source.join("pages"), "", PAGES)];
    for parent in [source.join("content"), source.join("data")] {
        disk.touch(&parent);
        let folders = WalkDir::new(&parent)
            .min_depth(1)
            .max_depth(1)
            .sort_by_file_name();
        for folder in folders
            .into_iter()
            .flatten()
            .filter(|it| it.file_type().is_dir())
        {
            let name = folder.file_name().to_string_lossy();
            let route = match routes.get(&*name) {
                Some(route) => route,
                None if name.starts_with(['_', '.']) || parent.ends_with("data") => continue,
                None if name == "docs" && is_starlight => "",
                None => &name,
            };
            mounts.push(Mount::new(folder.path(), route, COLLECTION));
        }
    }
    let ending = match (
        config
            .and_then(|it| it.object("build")?.value("format"))
            .as_deref(),
        value("trailingSlash").as_deref(),
    ) {
        (Some("file"), _) => ".html",
        (_, Some("never")) => "",
        _ => "/",
    };
    let host = value("site").unwrap_or_default();
    let served_at = format!(
        "{}/{}",
        host.trim_end_matches('/'),
        value("base").unwrap_or_default().trim_start_matches('/')
    );
    Site::new(Astro { ending }, root, mounts).served_at(Some(served_at))
}

/// Where each collection is shown, going by files such as `pages/posts/[...slug].astro`.
fn collection_routes(pages: &Path, disk: &Disk) -> HashMap<String, String> {
    let mut routes = HashMap::new();
    for entry in WalkDir::new(pages)
        .sort_by_file_name()
        .into_iter()
        .flatten()
    {
        let inside = entry
            .path()
            .strip_prefix(pages)
            .unwrap_or(pages)
            .to_string_lossy()
            .replace('\\', "/");
        let Some(route) = pattern!(r"^([^\[]*)\[(?:\.\.\.)?(?:slug|id|post)\](?:/index)?\.astro$")
            .captures(&inside)
        else {
            continue;
        };
        let code = disk.text(entry.path(), PAGE_BYTES).unwrap_or_default();
        if let Some(name) = pattern!(r#"getCollection\(\s*["']([\w-]+)"#).captures(&code) {
            routes
                .entry(name[1].to_owned())
                .or_insert_with(|| route[1].to_owned());
        }
    }
    routes
}

struct Astro {
    ending: &'static str,
}

impl Generator for Astro {
    fn place(&self, entry: &mut Entry, _: &Disk) -> Result<String, Reason> {
        if entry.format() == Some(Format::Text) {
            return Err(Reason::NotAPage);
        }
        let mut path = entry.folders.join("/");
        if entry.stem != "index" {
            path = format!("{path}/{}", entry.stem);
        }
        if entry.mount.kind == COLLECTION {
            let slugified = pattern!(r"[^\w /-]")
                .replace_all(&path, "")
                .replace(' ', "-")
                .to_lowercase();
            path = entry.front.text("slug").unwrap_or(slugified);
        }
        let path = format!("{}/{path}", entry.mount.route);
        Ok(match path.trim_matches('/') {
            "" => "/".to_owned(),
            path => format!("/{path}{}", self.ending),
        })
    }
}
