//! Titles and URLs as each generator makes them, from the site's root or its content folder.

use super::{Project, assert_no_secret, edition, outline};

pub async fn check(project: &Project, sources: &[&str], expected: &[&str]) {
    for source in sources {
        let edition = project.read(source).await;
        assert_eq!(outline(&edition), expected, "from {source}");
        assert_no_secret(&edition);
    }
}

#[tokio::test]
async fn hugo() {
    let project = Project::new(&[
        (
            "hugo.toml",
            "baseURL = 'https://real.test/'\nignoreFiles = ['\\.wip\\.md$']\n\
          [permalinks]\nposts = '/:year/:month/:slug/'\n[languages.en]\n[languages.tr]\n\
          [[cascade]]\ndraft = true\n[cascade.target]\npath = '/staff/**'",
        ),
        (
            "content/_index.md",
            "---\ntitle: Home\n---\nSee [us]({{< ref \"About Us.md#team\" >}}).",
        ),
        ("content/About Us.md", "Us."),
        (
            "content/contact.tr.md",
            "---\ntitle: İletişim\nslug: iletisim\n---\nYaz.",
        ),
        (
            "content/legal.md",
            "{\"title\": \"Legal\", \"url\": \"/Terms\"}\nTerms.",
        ),
        (
            "content/posts/first.md",
            "+++\ntitle = 'Hello, World!'\ndate = 2020-03-09T23:00:00-05:00\n+++\nHi.",
        ),
        ("content/trip/index.md", "---\ntitle: Trip\n---\nWent."),
        ("content/trip/notes.md", "SECRET"),
        ("content/trip/more/notes.md", "SECRET"),
        ("content/x.wip.md", "SECRET"),
        ("content/staff/pay.md", "SECRET"),
        ("content/wip/_index.md", "---\ndraft: true\n---"),
        ("content/wip/deep/a.md", "SECRET"),
        (
            "content/zone/_index.md",
            "---\ncascade:\n  build:\n    render: never\n---\nSECRET",
        ),
        ("content/zone/deep/a.md", "SECRET"),
        (
            "content/zone/open.md",
            "---\nbuild:\n  render: always\n---\nOpen.",
        ),
        ("archetypes/default.md", "SECRET"),
        ("public/old/index.html", "<html>SECRET"),
        ("README.md", "SECRET"),
    ]);
    let pages = [
        "Home /",
        "About Us /about-us/",
        "İletişim /tr/iletisim/",
        "Legal /Terms/",
        "Hello, World! /2020/03/hello-world/",
        "Trip /trip/",
        "Open /zone/open/",
    ];
    check(&project, &[".", "content"], &pages).await;
    check(&project, &["content/zone"], &["Open /zone/open/"]).await;
    check(&project, &["content/posts/first.md"], &pages[4..5]).await;
    let by_config = edition(project.setup_without_url(".")).await;
    assert_eq!(
        by_config.pages[0].text,
        "See [us](https://real.test/about-us/#team)."
    );
}

#[tokio::test]
async fn zola() {
    let project = Project::new(&[
        (
            "config.toml",
            "base_url = 'https://real.test/sub'\nignored_content = ['*.wip.md']\n[languages.fr]",
        ),
        (
            "content/about.fr.md",
            "+++\ntitle = 'Nous'\n+++\n[Café](@/blog/2020-01-02_Café_Open.md){# SECRET #}",
        ),
        ("content/blog/_index.md", "+++\ntitle = 'Blog'\n+++\nPosts."),
        (
            "content/blog/2020-01-02_Café_Open.md",
            "+++\ntitle = 'Café'\n+++\nOpen. {{ youtube(id=\"x\") }}",
        ),
        (
            "content/blog/moved.md",
            "+++\ntitle = 'Moved'\npath = 'else/where'\n+++\nText.",
        ),
        (
            "content/blog/x/index.md",
            "+++\ntitle = 'Slug'\nslug = 'Own Slug'\n+++\nText.",
        ),
        ("content/a.wip.md", "SECRET"),
        ("content/wip/_index.md", "+++\ndraft = true\n+++"),
        ("content/wip/a.md", "+++\n+++\nSECRET"),
    ]);
    let pages = [
        "Nous /sub/fr/about/",
        "Blog /sub/blog/",
        "Café /sub/blog/cafe-open/",
        "Moved /sub/else/where/",
        "Slug /sub/blog/own-slug/",
    ];
    check(&project, &[".", "content"], &pages).await;
    let edition = project.read(".").await;
    assert_eq!(
        edition.pages[0].text,
        "[Café](https://site.test/sub/blog/cafe-open/)"
    );
}

#[tokio::test]
async fn jekyll() {
    let project = Project::new(&[
        (
            "_config.yml",
            "baseurl: /b\nexclude: [notes, knowledge]\ncollections:\n  guides: {output: true}\n  staff: {}\n\
          defaults:\n- scope: {path: internal}\n  values: {published: false}",
        ),
        (
            "index.html",
            "---\ntitle: Home\n---\n<p>Hi.{% comment %}SECRET{% endcomment %}</p>",
        ),
        (
            "about.md",
            "---\ntitle: About\n---\n{% include hours.md %}\n[First]({% post_url 2020-03-09-First-post %})",
        ),
        (
            "contact.md",
            "---\ntitle: Contact\npermalink: /write/\n---\n```\na{% comment %}SECRET{% endcomment %}\n```",
        ),
        ("_includes/hours.md", "Open daily."),
        ("_guides/setup.md", "---\ntitle: Setup\n---\nText."),
        (
            "_posts/2020-03-09-First-post.markdown",
            "---\ntitle: First\ncategories: News rust\n---\nText.",
        ),
        ("_posts/2999-01-01-later.md", "---\n---\nSECRET"),
        ("_posts/undated.md", "---\n---\nSECRET"),
        ("_drafts/a.md", "SECRET"),
        ("_staff/a.md", "SECRET"),
        ("_site/a.html", "SECRET"),
        ("notes/a.md", "SECRET"),
        ("internal/a.md", "---\n---\nSECRET"),
        ("README.md", "SECRET"),
        ("knowledge/own.md", "The owner's own."),
    ]);
    let pages = [
        "Home /b/",
        "About /b/about.html",
        "Contact /b/write/",
        "Setup /b/guides/setup.html",
        "First /b/news/rust/2020/03/09/First-post.html",
    ];
    check(&project, &["."], &pages).await;
    check(&project, &["_posts"], &pages[4..]).await;
    check(&project, &["knowledge"], &["Own /own"]).await;
    let about = "Open daily.\n[First](https://site.test/b/news/rust/2020/03/09/First-post.html)";
    assert_eq!(project.read(".").await.pages[1].text, about);

    project.write("_config.yml", "permalink: /blog/:title/");
    check(&project, &["_posts"], &["First /blog/First-post/"]).await;
    check(&project, &["about.md"], &["About /about/"]).await;
}

#[tokio::test]
async fn astro_and_starlight() {
    let project = Project::new(&[
        (
            "astro.config.mjs",
            "// base: '/old'\nexport default defineConfig({ site: 'https://real.test', base: '/s',\n\
          integrations: [starlight({ title: 'T' })] });",
        ),
        ("src/pages/About.md", "---\ntitle: About\n---\nText."),
        ("src/pages/_hidden.md", "SECRET"),
        (
            "src/pages/notes/[...slug].astro",
            "---\nconst posts = await getCollection('blog');\n---",
        ),
        (
            "src/content/blog/My Post.md",
            "---\ntitle: Post\npubDate: 'Jul 08 2022'\n---\nText.",
        ),
        ("src/content/docs/index.mdx", "---\ntitle: Docs\n---\nText."),
        (
            "src/content/docs/guides/v1.2.md",
            "---\ntitle: Guide\n---\nText.",
        ),
        (
            "src/content/docs/guides/x.md",
            "---\ntitle: Slug\nslug: own/path\n---\nText.",
        ),
        (
            "src/content/docs/guides/y.md",
            "---\ntitle: Y\ndraft: true\n---\nSECRET",
        ),
    ]);
    let pages = [
        "About /s/About/",
        "Post /s/notes/my-post/",
        "Docs /s/",
        "Guide /s/guides/v12/",
        "Slug /s/own/path/",
    ];
    check(&project, &[".", "src"], &pages).await;
    check(&project, &["src/content/docs"], &pages[2..]).await;
}

#[tokio::test]
async fn docusaurus() {
    let project = Project::new(&[
        (
            "docusaurus.config.ts",
            "const config = { url: 'https://real.test', baseUrl: '/',\n\
          presets: [['classic', { docs: { routeBasePath: 'guide' }, blog: { showReadingTime: true } }]],\n\
          themeConfig: { docs: { sidebar: { hideable: true } } } };",
        ),
        (
            "docs/01-intro.md",
            "import Hours from './_hours.mdx';\n\n# Intro\n\n<Hours />\n\n[Next](02-api/1-a.mdx#top)",
        ),
        ("docs/_hours.mdx", "Open daily.{/* SECRET */}"),
        ("docs/02-api/index.md", "# API\nText."),
        (
            "docs/02-api/1-a.mdx",
            "---\nid: first\ntitle: A\n---\nText.",
        ),
        ("docs/02-api/b.md", "---\nslug: bee\n---\n# B\nText."),
        ("docs/02-api/c.md", "---\nslug: /\n---\n# C\nText."),
        ("docs/02-api/d.md", "---\nunlisted: true\n---\nSECRET"),
        ("docs/faq/faq.md", "# FAQ\nText."),
        ("docs/faq/7.0-notes.md", "# Notes\nText."),
        (
            "blog/2021-08-26-hello/index.md",
            "---\ntitle: Hello\n---\nText.",
        ),
        (
            "blog/2021-08-27-x.md",
            "---\ntitle: X\nslug: own\n---\nText.",
        ),
        ("src/pages/team.md", "# Team\nText."),
        ("README.md", "SECRET"),
    ]);
    let pages = [
        "Intro /guide/intro",
        "API /guide/api/",
        "A /guide/api/first",
        "B /guide/api/bee",
        "C /guide/",
        "Notes /guide/faq/7.0-notes",
        "FAQ /guide/faq/",
        "X /blog/own",
        "Hello /blog/2021/08/26/hello",
        "Team /team",
    ];
    check(&project, &["."], &pages).await;
    check(&project, &["docs"], &pages[..7]).await;
    let intro = "Open daily.\n\n[Next](https://site.test/guide/api/first#top)";
    assert_eq!(project.read("docs").await.pages[0].text, intro);
}

#[tokio::test]
async fn docusaurus_with_versions_gives_the_released_docs() {
    let project = Project::new(&[
        (
            "docusaurus.config.js",
            "module.exports = { trailingSlash: true };",
        ),
        ("versions.json", r#"["2.0", "1.0"]"#),
        ("docs/a.md", "Next."),
        ("versioned_docs/version-2.0/a.md", "Two."),
        ("versioned_docs/version-1.0/a.md", "One."),
    ]);
    check(&project, &["."], &["A /docs/a/"]).await;
    assert_eq!(project.read(".").await.pages[0].text, "Two.");
    check(&project, &["docs"], &["A /docs/next/a/"]).await;
}

#[tokio::test]
async fn mdbook() {
    let project = Project::new(&[
        (
            "book.toml",
            "[book]\nsrc = 'text'\n[output.html]\nsite-url = '/book/'",
        ),
        (
            "text/SUMMARY.md",
            "# Summary\n\n[Start](./z.md)\n\n- [The `<A/>` tag](part/README.md)\n  - [Spaced](part/a%20b.md)\n\
          - [SECRET]()\n<!-- - [Old](old.md) -->",
        ),
        ("text/z.md", "# Start\n[On](part/README.md), [old](old.md)"),
        ("text/part/README.md", "Text."),
        ("text/part/a b.md", "Text."),
        ("text/old.md", "SECRET"),
        ("text/loose.md", "SECRET"),
        ("book/z.html", "SECRET"),
    ]);
    let pages = [
        "Start /book/z.html",
        "The <A/> tag /book/part/index.html",
        "Spaced /book/part/a%20b.html",
    ];
    check(&project, &[".", "text"], &pages).await;
    let start = "[On](https://site.test/book/part/index.html), old";
    assert_eq!(project.read(".").await.pages[0].text, start);
}

#[tokio::test]
async fn content_without_its_config_is_known_by_its_looks() {
    for (folder, file, text, page) in [
        ("content", "content/posts/A.md", "Text.", "A /posts/a/"),
        (
            "content",
            "content/2020-01-02-a.md",
            "+++\n[extra]\n+++\nText.",
            "A /a/",
        ),
        (
            "_posts",
            "_posts/2020-01-02-a.md",
            "Text.",
            "A /2020/01/02/a.html",
        ),
        ("docs", "docs/01-a.md", "---\nid: b\n---\nText.", "A /b"),
        (
            "src/content/docs",
            "src/content/docs/A.md",
            "Text.",
            "A /a/",
        ),
        ("src", "src/SUMMARY.md", "- [A](a.md)", "A /a.html"),
    ] {
        let project = Project::new(&[(file, text)]);
        if folder == "src" {
            project.write("src/a.md", "Text.");
        }
        check(&project, &[".", folder], &[page]).await;
    }
}
