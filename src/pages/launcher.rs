//! `/embed.js`: the launcher's script and styles as one small file.

use super::{Site, accent::Accent};
use crate::language::Language;
use serde_json::json;

pub fn script(site: &Site, accent: &Accent, language: Language) -> String {
    let styles = squeeze(include_str!("launcher.css")).replace("ACCENT", &accent.light);
    let arguments = json!([site.public_url, language.page().launcher, styles]);
    squeeze(include_str!("launcher.js")).replace("ARGUMENTS", &arguments.to_string())
}

/// Drops comment lines and the space around punctuation. Enough for the two files here, whose
/// statements all end in semicolons and whose strings hold no such space.
fn squeeze(source: &str) -> String {
    let lines = source.lines().map(str::trim);
    let code = lines.filter(|line| !line.starts_with("//") && !line.starts_with("/*"));
    let code: String = code.collect();
    let marks = ["=", "=>", "{", "}", ",", ":", "&&", "||", "?", "!"];
    let tighten = |code: String, mark: &str| {
        code.replace(&format!(" {mark}"), mark)
            .replace(&format!("{mark} "), mark)
    };
    marks.into_iter().fold(code, tighten).replace(";}", "}")
}
