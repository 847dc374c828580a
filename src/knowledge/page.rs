//! One published page of the site.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub title: String,
    /// What an answer links to when it cites this page; unique within a site. It is the page's
    /// real URL where that is known, and otherwise starts with `/` or `#` and leads nowhere.
    pub link: String,
    /// The file or URL that the page was read from, for the owner's eyes only.
    pub origin: String,
    /// Markdown, without front matter or the title.
    pub text: String,
}

impl Page {
    /// Where a visitor can read the page, if that is known.
    pub fn url(&self) -> Option<&str> {
        self.link.starts_with("http").then_some(&self.link)
    }
}
