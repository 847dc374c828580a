// Runs on the owner's site, and must stay under 2 kB with its styles.
((publicUrl, label, styles) => {
  const doc = document;
  const { origin, search } = new URL(doc.currentScript?.src || publicUrl);
  const [host, button, frame] = ["docent-chat", "button", "iframe"].map((tag) => doc.createElement(tag));
  const root = host.attachShadow({ mode: "open" });
  // Unlike a style element, a constructed sheet is allowed under any content security policy.
  const sheet = new CSSStyleSheet();
  let open, told;

  // The chat reads the visitor's page from its fragment, which changes without a reload.
  const tell = () => {
    const url = `${origin}/${search}#${location.href.split("#")[0]}`;
    if (open && url != told) {
      told ? frame.contentWindow.location.replace(url) : ((frame.src = url), root.append(frame));
      told = url;
    }
  };
  const show = (next) => {
    button.ariaExpanded = open = next;
    tell();
    (open ? frame : button).focus();
  };

  sheet.replaceSync(styles);
  root.adoptedStyleSheets = [sheet];
  root.append(button);
  button.title = frame.title = label;
  button.ariaExpanded = false;
  button.onclick = () => show(!open);
  frame.allow = "clipboard-write";
  // The chat's only message is that Escape was pressed.
  addEventListener("message", (event) => open && event.source == frame.contentWindow && show(false));
  addEventListener("blur", tell);
  self.navigation?.addEventListener?.("currententrychange", tell);
  const mount = () => doc.querySelector("docent-chat") || doc.body.append(host);
  doc.body ? mount() : addEventListener("DOMContentLoaded", mount);
})(...ARGUMENTS);
