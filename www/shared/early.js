// Runs before the first paint, and as a classic script so that it also runs where modules cannot.
(() => {
  try {
    const { theme } = JSON.parse(localStorage.getItem("tilebox:settings") ?? "{}");
    document.documentElement.dataset.theme = theme ?? "auto";
  } catch {
    // The system's theme will do; settings.js deals with what is stored.
  }

  // The language files may be among what failed to load, so this one message is in English.
  const explain = () => {
    const notice = document.getElementById("notice");
    if (!notice) return addEventListener("DOMContentLoaded", explain);
    if ("ready" in document.body.dataset) return;
    const message = document.createElement("p");
    message.className = "message";
    message.appendChild(document.createElement("span")).textContent =
      "The game could not load. Check your connection and reload. From a copy of the source, run “cargo xtask serve” and open the address that it prints, or run “cargo xtask dist” and open dist/2048.html.";
    notice.replaceChildren(message);
  };
  addEventListener("error", explain, true);
  addEventListener("unhandledrejection", explain);
})();
