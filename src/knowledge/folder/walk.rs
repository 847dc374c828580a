//! Finds the files of a folder that may be pages.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::disk::Disk;
use super::generators::Generator;
use crate::knowledge::limits::FOLDER_ENTRIES;
use crate::knowledge::reading::Reading;
use crate::knowledge::{KnowledgeError, Reason};

/// Files that serve a repository, a crawler or a server.
const HOUSEKEEPING: [&str; 9] = [
    "404.html",
    "404.md",
    "404.mdx",
    "robots.txt",
    "llms.txt",
    "llms-small.txt",
    "ads.txt",
    "requirements.txt",
    "cmakelists.txt",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Markdown,
    Mdx,
    Html,
    Text,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "md" | "markdown" | "mdown" | "mkd" | "mdoc" => Some(Self::Markdown),
            "mdx" => Some(Self::Mdx),
            "html" | "htm" => Some(Self::Html),
            "txt" | "text" => Some(Self::Text),
            _ => None,
        }
    }
}

pub struct Walk<'a> {
    pub disk: &'a Disk<'a>,
    pub generator: &'a dyn Generator,
    /// The generator's folder, which lies inside the source or around it.
    pub top: &'a Path,
}

impl Walk<'_> {
    /// A folder's files come before its folders. What is passed over is noted in `reading`.
    pub fn files(&self, reading: &mut Reading) -> Result<Vec<(PathBuf, Format)>, KnowledgeError> {
        let source = self.disk.source();
        let start = if source.starts_with(self.top) {
            source
        } else {
            self.top
        };
        let mut files = Vec::new();
        if !start.starts_with(source) || self.disk.confine(start).is_err() && start != source {
            return Ok(files);
        }
        let walk = WalkDir::new(start).follow_links(true).sort_by_key(|it| {
            let name = it.file_name().to_owned();
            (
                it.file_type().is_dir(),
                !name
                    .to_string_lossy()
                    .trim_start_matches('_')
                    .starts_with("index."),
                name,
            )
        });
        let mut entries = walk.into_iter();
        for _ in 0..=FOLDER_ENTRIES {
            let entry = match entries.next() {
                None => return Ok(files),
                Some(Ok(entry)) => entry,
                Some(Err(error)) => {
                    let origin = self.disk.origin(error.path().unwrap_or(start));
                    let reason = error.io_error().map_or(Reason::LinkLeaves, |it| {
                        Reason::Unavailable(it.kind().to_string())
                    });
                    reading.skip(origin, reason);
                    continue;
                }
            };
            let (path, is_folder) = (entry.path(), entry.file_type().is_dir());
            let format = Format::of(path).or((path == source).then_some(Format::Text));
            if !is_folder && format.is_none() {
                continue;
            }
            let name = entry.file_name().to_string_lossy();
            let is_unseen = entry.depth() > 0
                && (name.starts_with('.') || name == "node_modules" || self.disk.is_data_dir(path));
            let admitted = !is_unseen
                && self
                    .admit(path, entry.path_is_symlink())
                    .map_err(|reason| reading.skip(self.disk.origin(path), reason))
                    .is_ok();
            match (admitted, is_folder) {
                (true, true) => self.disk.touch(path),
                (true, false) => files.extend(format.map(|it| (path.to_owned(), it))),
                (false, true) => entries.skip_current_dir(),
                (false, false) => {}
            }
        }
        Err(KnowledgeError::TooManyFiles {
            name: self.disk.origin(source),
        })
    }

    fn admit(&self, path: &Path, is_link: bool) -> Result<(), Reason> {
        let inside = path.strip_prefix(self.top).unwrap_or(path);
        if self.disk.is_excluded(path) {
            return Err(Reason::Excluded);
        }
        // A file that the owner names is wanted, whatever it is called.
        if path == self.disk.source() && path.parent() == Some(self.top) {
            return Ok(());
        }
        self.admit_names(inside)?;
        if is_link {
            let real = self.disk.confine(path)?;
            let inside = real
                .strip_prefix(self.top)
                .or(real.strip_prefix(self.disk.folder()));
            self.admit_names(inside.unwrap_or(&real))
                .map_err(|_| Reason::LinkLeaves)?;
        }
        Ok(())
    }

    fn admit_names(&self, inside: &Path) -> Result<(), Reason> {
        for name in inside.iter().map(|it| it.to_string_lossy().to_lowercase()) {
            if self.generator.hides(&name) {
                return Err(Reason::unpublished("its name says so"));
            }
        }
        let name = inside.to_string_lossy().to_lowercase();
        if HOUSEKEEPING.contains(&name.as_str()) || self.generator.ignores(inside) {
            return Err(Reason::NotAPage);
        }
        Ok(())
    }
}
