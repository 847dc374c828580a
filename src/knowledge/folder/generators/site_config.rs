//! Reads a generator's config file. None of its text becomes knowledge.

use std::path::{Path, PathBuf};

use crate::knowledge::KnowledgeError;
use crate::knowledge::folder::disk::Disk;
use crate::knowledge::limits::PAGE_BYTES;
use crate::knowledge::text::fields::{Fields, Syntax};
use crate::knowledge::text::pattern;

pub const DATA_FILES: [&str; 4] = ["toml", "yaml", "yml", "json"];
pub const SCRIPTS: [&str; 5] = ["ts", "js", "mjs", "mts", "cjs"];

pub fn find(folder: &Path, stems: &[&str], extensions: &[&str]) -> Option<PathBuf> {
    let names = stems
        .iter()
        .flat_map(|stem| extensions.iter().map(move |it| format!("{stem}.{it}")));
    names.map(|name| folder.join(name)).find(|it| it.is_file())
}

pub fn text(path: &Path, disk: &Disk) -> Result<String, KnowledgeError> {
    disk.text(path, PAGE_BYTES)
        .map_err(|reason| bad(path, disk, format!("cannot be read ({reason})")))
}

pub fn fields(path: &Path, disk: &Disk) -> Result<Fields, KnowledgeError> {
    let syntax = match path.extension().and_then(|it| it.to_str()) {
        Some("toml") => Syntax::Toml,
        Some("json") => Syntax::Json,
        _ => Syntax::Yaml,
    };
    Fields::parse(&text(path, disk)?, syntax)
        .map_err(|why| bad(path, disk, format!("cannot be read ({why})")))
}

fn bad(path: &Path, disk: &Disk, why: String) -> KnowledgeError {
    KnowledgeError::BadSiteFile {
        name: disk.origin(path),
        why,
    }
}

/// A config that is a program. It is not run: only literal values are seen.
pub struct Script(String);

impl Script {
    pub fn read(path: &Path, disk: &Disk) -> Result<Self, KnowledgeError> {
        let strings_and_comments = pattern!(r#"("[^"\n]*"|'[^'\n]*'|`[^`]*`)|//.*|/\*(?s:.*?)\*/"#);
        Ok(Self(
            strings_and_comments
                .replace_all(&text(path, disk)?, "$1")
                .into_owned(),
        ))
    }

    pub fn contains(&self, text: &str) -> bool {
        self.0.contains(text)
    }

    /// The least deeply nested value of `key`, if it is a string or a boolean.
    pub fn value(&self, key: &str) -> Option<String> {
        let depth = |at: usize| {
            self.0[..at]
                .matches('{')
                .count()
                .saturating_sub(self.0[..at].matches('}').count())
        };
        let (_, value) = self.values(key).min_by_key(|(at, _)| depth(*at))?;
        let literal =
            pattern!(r#"^(?:[\w.]+\s*(?:\|\||\?\?)\s*)?(?:["'`]([^"'`$]*)["'`]|(true|false))"#)
                .captures(value)?;
        Some(literal.get(1).or(literal.get(2))?.as_str().to_owned())
    }

    /// The object that is the value of `key`.
    pub fn object(&self, key: &str) -> Option<Self> {
        self.values(key)
            .find_map(|(_, value)| Self::leading_object(value))
    }

    /// The options of each `['name', {…}]`.
    pub fn plugins(&self, name: &str) -> Vec<Self> {
        let after = self.0.split(name).skip(1);
        after
            .filter_map(|it| {
                Self::leading_object(
                    it.trim_start_matches(|it: char| "'\",".contains(it) || it.is_whitespace()),
                )
            })
            .collect()
    }

    fn values<'a>(&'a self, key: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
        let keys = pattern!(r#"[\s{,]["']?(\w+)["']?\s*:\s*"#).captures_iter(&self.0);
        keys.filter(move |it| &it[1] == key)
            .filter_map(|it| it.get(0))
            .map(|it| (it.end(), &self.0[it.end()..]))
    }

    fn leading_object(text: &str) -> Option<Self> {
        let text = text.trim_start_matches('(');
        let len = crate::knowledge::text::braced_len(text).filter(|_| text.starts_with('{'))?;
        Some(Self(text[..len].to_owned()))
    }
}
