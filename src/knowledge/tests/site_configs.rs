//! What a generator's config leaves out or moves.

use super::generators::check;
use super::{Project, refusal};

#[tokio::test]
async fn docusaurus_reads_only_what_its_globs_pick() {
    let config = "export default {
        themeConfig: { docs: { sidebar: { hideable: true } } },
        presets: [['classic', { blog: false, docs: {
            versions: { current: { path: 'no', exclude: ['a.md'] } },
            path: '../docs', routeBasePath: '/', exclude: ['**/old/**'],
            include: ['{api,guide}/**/*.(md|mdx)', '*.md'], // 'staff/**'
        } }]],
        plugins: [['@docusaurus/plugin-content-docs', { id: 'x', path: 'extra' }]],
    }";
    let project = Project::new(&[
        ("website/docusaurus.config.js", config),
        ("website/blog/post.md", "SECRET"),
        ("website/extra/c.md", "C."),
        ("docs/a.md", "A."),
        ("docs/api/deep/b.mdx", "B."),
        ("docs/api/old/b.md", "SECRET"),
        ("docs/staff/pay.md", "SECRET"),
    ]);
    let pages = ["C /docs/c", "A /a", "B /api/deep/b"];
    check(&project, &["."], &pages).await;
    check(&project, &["docs"], &pages[1..]).await;

    project.write("website/docusaurus.config.js", config.replace("*.md", "[a"));
    assert!(refusal(project.setup("docs")).await.contains("has a bad glob"));
}

#[tokio::test]
async fn astro_collections_are_where_their_loaders_say() {
    let project = Project::new(&[
        ("astro.config.mjs", "export default {}"),
        (
            "src/content.config.ts",
            "const blog = defineCollection({ loader: glob({ pattern: ['**/[^_]*.md', '!wip/**'], base: './src/posts' }) });",
        ),
        ("src/pages/blog/[...slug].astro", "await allPosts()"),
        ("src/posts/a.md", "A."),
        ("src/posts/b.mdx", "SECRET"),
        ("src/posts/wip/c.md", "SECRET"),
        ("src/data/notes/d.md", "SECRET"),
        ("src/content/team/cook.md", "Has no page of its own."),
    ]);
    check(&project, &["."], &["A /blog/a/", "Cook #cook"]).await;
}

#[tokio::test]
async fn hugo_follows_its_mounts_and_its_production_config() {
    let project = Project::new(&[
        ("config/_default/hugo.toml", "baseURL = '/draft/'"),
        ("config/production/hugo.toml", "baseURL = '/live/'"),
        ("config/_default/module.toml", "[[mounts]]\nsource = 'docs'\ntarget = 'content/guide'\nexcludeFiles = 'staff/**'"),
        ("docs/a.md", "A."),
        ("docs/staff/pay.md", "SECRET"),
        ("content/b.md", "SECRET"),
    ]);
    check(&project, &[".", "docs"], &["A /live/guide/a/"]).await;
}

#[tokio::test]
async fn a_built_site_is_read_when_the_owner_names_it() {
    let project = Project::new(&[("_config.yml", ""), ("a.md", "SECRET"), ("_site/b/index.html", "<h1>B</h1>Text.")]);
    check(&project, &["_site"], &["B /b/"]).await;
}
