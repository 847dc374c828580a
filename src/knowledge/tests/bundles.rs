//! Each generator's layout of `llms-full.txt`.

use super::{Project, assert_no_secret, edition, outline};

const DECOYS: &str = "```\n---\nurl: /no\n---\n# No\nSource: https://site.test/no\n```";
const LLMS_TXT: &str =
    "# Site\n\n## Docs\n\n- [One](/one.md): first\n- [Two](https://site.test/two/index.html.md)\n";

async fn check(llms_full: &str, llms_txt: &str, expected: &[&str]) {
    let llms_full = llms_full.replace("DECOYS", DECOYS);
    let project = Project::new(&[("llms-full.txt", &llms_full), ("llms.txt", llms_txt)]);
    let edition = project.read("llms-full.txt").await;
    assert_eq!(outline(&edition), expected);
    assert!(edition.pages.iter().any(|it| it.text.contains(DECOYS)));
    assert!(edition.pages.iter().all(|it| !it.text.ends_with("---")));
    assert_no_secret(&edition);
}

#[tokio::test]
async fn mintlify() {
    let text = "# One\nSource: https://site.test/one\n\nDECOYS\n\n# Inner\n\n---\n\nText\n\n\n\
        # Two\nSource: https://site.test/two\n\n<Note>Text</Note><!-- SECRET -->";
    check(text, "", &["One /one", "Two /two"]).await;
}

#[tokio::test]
async fn vitepress() {
    let text = "---\nurl: /one.md\ndescription: >-\n  Long\n---\n\n# One\n\nDECOYS\n\n---\n\n\
        ---\ndescription: >-\n  Long\n  text\nurl: 'https://site.test/two/index.md'\n---\n# Two\nText\n\n---\n\n\
        ---\nurl: /three.md\ndraft: true\n---\nSECRET";
    check(text, "", &["One /one", "Two /two/"]).await;
}

#[tokio::test]
async fn docusaurus() {
    let text = "# Site\n\n> About\n\nThis file contains all documentation content in a single document.\n\n\
        ## One\n\nDECOYS\n\n### Inner\n\n---\n\n## Two\n\nText\n\n## Inner\n\n---\n\n## Two (Api)\n\nText\n";
    let llms_txt = format!("{LLMS_TXT}- [Two](/api/two.md)");
    check(
        text,
        &llms_txt,
        &["One /one", "Two /two/", "Two (Api) /api/two"],
    )
    .await;
    check(
        text,
        LLMS_TXT,
        &["One /one", "Two #two", "Two (Api) #two-api"],
    )
    .await;
}

#[tokio::test]
async fn starlight() {
    let text = "<SYSTEM>SECRET</SYSTEM>\n\n# One\n\n> About\n\n# One\n\nDECOYS\n\n<!--\n# SECRET\n-->\n\n# Two\n\nText";
    check(text, "", &["One #one", "Two #two"]).await;
}

#[tokio::test]
async fn mkdocs() {
    let text = "# Site\n\n> About\n\n# Section\n# One\nDECOYS\n## Inner\nText\n# Two\nText";
    check(text, LLMS_TXT, &["One /one", "Two /two/"]).await;
}

#[tokio::test]
async fn a_source_line_over_the_files_own_front_matter() {
    let text = "# Site\n\n> About\n\n---\n\n## one\nSource: https://site.test/one\n---\ntitle: The first\n---\n\n\
        # The first\nDECOYS\n\n---\n\n## two\nSource: https://site.test/two\n---\nunlisted: true\n---\nSECRET";
    check(text, "", &["The first /one"]).await;
}

#[tokio::test]
async fn text_of_no_known_layout_is_one_page() {
    check("We open daily.\n\nDECOYS", "", &["Home #home"]).await;
}

#[tokio::test]
async fn a_bundle_of_any_name_has_paths_until_the_site_has_a_url() {
    let text = "---\nurl: /api.md\n---\n# API\n[One](./one) [gone](/gone)\n\n---\n\n---\nurl: /api/one.md\n---\n# One\nText";
    let project = Project::new(&[("knowledge.txt", text)]);
    let bare = edition(project.setup_without_url("knowledge.txt")).await;
    assert_eq!(outline(&bare), ["API /api", "One /api/one"]);
    assert_eq!(
        (bare.pages[0].url(), &*bare.pages[0].text),
        (None, "[One](/api/one) gone")
    );

    let mut setup = project.setup("knowledge.txt");
    setup.site_url = Some("https://site.test/v2/".parse().unwrap());
    assert_eq!(
        outline(&*edition(setup).await),
        ["API /v2/api", "One /v2/api/one"]
    );
}

#[tokio::test]
async fn a_page_in_a_comment_starts_nothing() {
    for (open, close) in [("<!--", "-->"), ("Text <!--", "-->"), ("{/*", "*/}")] {
        for source in ["", "Source: /x\n"] {
            let text = format!(
                "# One\n{source}Use `<!--`.\n\nDECOYS\n{open}\n# Old\n{source}SECRET\n{close}\n# Two\n{source}Text."
            );
            let links = if source.is_empty() {
                ["One #one", "Two #two"]
            } else {
                ["One /x", "Two /x#two"]
            };
            check(&text, "", &links).await;
        }
    }
}
