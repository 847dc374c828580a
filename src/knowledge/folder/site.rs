//! Tells which generator a folder belongs to: by its config file, or else by its looks.

use std::path::{Path, PathBuf};

use url::Url;
use walkdir::WalkDir;

use super::disk::Disk;
use super::generators::{Generator, astro, docusaurus, hugo, jekyll, mdbook, plain, zola};
use super::selection::Selection;
use super::walk::Format;
use crate::knowledge::text::fields::Fields;
use crate::knowledge::{KnowledgeError, address};

/// How far above the source a site's root may be, as it is above `src/content/docs/guides`.
const LEVELS_ABOVE: usize = 5;
/// How many entries of a folder without a config file are looked at to tell its kind.
const SAMPLE: usize = 200;

pub struct Site {
    pub generator: Box<dyn Generator>,
    pub root: PathBuf,
    pub mounts: Vec<Mount>,
    /// The URL, or only the path, at which the site's config says that it is served.
    pub served_at: Option<String>,
}

/// A folder whose files are published under one route.
pub struct Mount {
    pub folder: PathBuf,
    pub route: String,
    /// The generator's own word for what the folder holds, such as a collection or a language.
    pub kind: String,
    pub selection: Selection,
}

type Detector = fn(&Path, &Disk) -> Result<Option<Site>, KnowledgeError>;

impl Site {
    pub fn detect(disk: &Disk) -> Result<Self, KnowledgeError> {
        let folder = disk.folder();
        disk.touch(folder);
        for root in disk.surroundings(LEVELS_ABOVE) {
            if let Some(site) = Self::configured(root, disk.source(), disk)? {
                return Ok(site);
            }
        }
        let inner = ["content", "src", "docs"].map(|it| folder.join(it));
        let inner = inner
            .iter()
            .filter(|it| it.is_dir() && !has_own_pages(folder) && is_only_folder_with_pages(it));
        for candidate in inner.map(PathBuf::as_path).chain([folder]) {
            if let Some(site) = guess(candidate, disk)?.filter(|it| it.overlaps(disk.source())) {
                return Ok(site);
            }
        }
        Ok(plain::site(folder))
    }

    /// The site whose root is a subfolder of a plain source. It keeps its generator's rules.
    pub fn nested(folder: &Path, route: &str, disk: &Disk) -> Result<Option<Self>, KnowledgeError> {
        if let Some(site) = Self::configured(folder, folder, disk)? {
            return Ok(Some(site));
        }
        let mut book = mdbook::unconfigured(folder, disk)?;
        book.iter_mut()
            .flat_map(|it| &mut it.mounts)
            .for_each(|it| route.clone_into(&mut it.route));
        Ok(book)
    }

    /// The site with a config file in `root`, if it publishes any of `source`.
    fn configured(root: &Path, source: &Path, disk: &Disk) -> Result<Option<Self>, KnowledgeError> {
        let detectors: [Detector; 6] = [
            mdbook::detect,
            docusaurus::detect,
            astro::detect,
            zola::detect,
            hugo::detect,
            jekyll::detect,
        ];
        for detect in detectors {
            if let Some(site) = detect(root, disk)?.filter(|it| it.overlaps(source)) {
                return Ok(Some(site));
            }
        }
        Ok(None)
    }

    pub fn new(generator: impl Generator + 'static, root: &Path, mounts: Vec<Mount>) -> Self {
        Self {
            generator: Box::new(generator),
            root: root.to_owned(),
            mounts,
            served_at: None,
        }
    }

    pub fn served_at(mut self, url_or_path: Option<String>) -> Self {
        self.served_at = url_or_path;
        self
    }

    /// The owner's `site.url`, with the path of the site's own config if it has none.
    pub fn base_url(&self, site_url: Option<&Url>) -> Option<Url> {
        let configured = self.served_at.as_deref().and_then(address::parse);
        match (site_url, configured) {
            (Some(url), Some(configured)) if url.path() == "/" => {
                address::under(Some(url), configured.path())
            }
            (Some(url), _) => Some(url.clone()),
            // A new site's config has such a host until its owner replaces it.
            (None, Some(url)) if url.host_str().is_some_and(is_sample_host) => {
                address::parse(url.path())
            }
            (None, configured) => configured,
        }
    }

    fn overlaps(&self, source: &Path) -> bool {
        self.mounts
            .iter()
            .any(|mount| match source.strip_prefix(&mount.folder) {
                // A folder that the site's config leaves out is the owner's own, and no part of it.
                Ok(inside) => !source.is_dir() || !self.generator.ignores(inside),
                Err(_) => mount.folder.starts_with(source) && mount.folder.exists(),
            })
    }
}

impl Mount {
    pub fn new(folder: impl AsRef<Path>, route: &str, kind: &str) -> Self {
        let folder = folder.as_ref();
        Self {
            folder: folder.canonicalize().unwrap_or_else(|_| folder.to_owned()),
            route: route.to_owned(),
            kind: kind.to_owned(),
            selection: Selection::default(),
        }
    }

    pub fn selecting(self, selection: Selection) -> Self {
        Self { selection, ..self }
    }

    /// The path inside the folder, with `/` between its parts.
    pub fn relative(&self, path: &Path) -> String {
        let inside = path.strip_prefix(&self.folder).unwrap_or(path);
        inside
            .iter()
            .map(|it| it.to_string_lossy())
            .collect::<Vec<_>>()
            .join("/")
    }
}

fn is_sample_host(host: &str) -> bool {
    ["localhost", "your-docusaurus-site.example.com"].contains(&host)
}

/// For content that was copied without its site's config.
fn guess(folder: &Path, disk: &Disk) -> Result<Option<Site>, KnowledgeError> {
    if let Some(book) = mdbook::unconfigured(folder, disk)? {
        return Ok(Some(book));
    }
    let name = folder.file_name().unwrap_or_default();
    let jekyll_root = if name == "_posts" {
        folder.parent()
    } else {
        Some(folder)
    };
    if let Some(root) = jekyll_root.filter(|it| it.join("_posts").is_dir()) {
        return Ok(Some(jekyll::site(root, Fields::default())));
    }
    if let Some(root) = astro::root_of(folder) {
        return astro::site(root, None, disk).map(Some);
    }
    let files: Vec<PathBuf> = sample(folder).collect();
    let has_file = |prefix| {
        files
            .iter()
            .filter_map(|it| it.file_name()?.to_str())
            .any(|it| it.starts_with(prefix))
    };
    let pages = files
        .iter()
        .filter(|it| matches!(Format::of(it), Some(Format::Markdown | Format::Mdx)));
    let fronts: Vec<_> = pages.filter_map(|it| disk.front_matter(it)).collect();
    let has_key = |keys: &[&str]| {
        fronts
            .iter()
            .filter_map(|it| (**it).as_ref().ok())
            .any(|it| it.keys().any(|key| keys.contains(&key)))
    };
    let has_ids = has_key(&["id"])
        && (name == "docs" || files.iter().any(|it| Format::of(it) == Some(Format::Mdx)));
    let is_sectioned = name == "content" || has_file("_index.");
    Ok(
        if has_ids
            || has_file("_category_.")
            || has_key(&["sidebar_position", "sidebar_label", "hide_title"])
        {
            Some(docusaurus::unconfigured(folder))
        } else if is_sectioned
            && has_key(&[
                "extra",
                "taxonomies",
                "template",
                "page_template",
                "sort_by",
            ])
        {
            Some(zola::site(folder, Fields::default())?)
        } else {
            is_sectioned.then(|| hugo::unconfigured(folder))
        },
    )
}

fn sample(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let seen = entries
        .filter_entry(|it| it.depth() == 0 || !it.file_name().to_string_lossy().starts_with('.'));
    seen.flatten()
        .take(SAMPLE)
        .filter(|it| it.file_type().is_file())
        .map(walkdir::DirEntry::into_path)
}

fn children(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries
        .filter(|it| !it.file_name().to_string_lossy().starts_with('.'))
        .map(|it| it.path())
}

/// Whether a folder has pages other than a repository's `README.md` and its like.
fn has_own_pages(folder: &Path) -> bool {
    children(folder).any(|it| Format::of(&it).is_some() && !jekyll::is_repository_file(&it))
}

fn is_only_folder_with_pages(folder: &Path) -> bool {
    let mut siblings = folder
        .parent()
        .into_iter()
        .flat_map(children)
        .filter(|it| it != folder && it.is_dir());
    !siblings.any(|it| sample(&it).any(|file| Format::of(&file).is_some()))
}
