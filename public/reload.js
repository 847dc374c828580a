// Loaded only under `cargo leptos watch`, which sends a message after each rebuild.
const port = new URL(import.meta.url).searchParams.get("port");
new WebSocket(`ws://${location.hostname}:${port}/live_reload`).onmessage = () => location.reload();
