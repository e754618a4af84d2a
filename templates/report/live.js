// Added to both pages by `lockwright serve`: reloads when the page changes, and shows a broken save over it.

const version = document.getElementById("live")?.dataset.version;
const banner = document.createElement("pre");
banner.id = "problem";
banner.role = "alert";
banner.hidden = true;
banner.style.cssText =
  "position:fixed;inset:1rem 1rem auto;z-index:9;max-height:60vh;overflow:auto;margin:0;padding:1rem;border:3px solid #c62f2f;" +
  "border-radius:.6rem;background:#fff4f2;color:#23232a;box-shadow:0 .5rem 3rem #0008;font-size:.85rem";
document.body.append(banner);
document.getElementById("to-app")?.removeAttribute("hidden");

async function poll() {
  try {
    /** @type {{problem: string, stale: boolean, versions: Record<string, string>}} */
    const { problem, stale, versions } = await (await fetch("/state")).json();
    if (versions[location.pathname] !== version) return location.reload();
    document.body.classList.toggle("stale", stale);
    const text = problem && `The last save cannot be read. Below this is the last good version.\n\n${problem}`;
    if (banner.textContent !== text) banner.textContent = text;
    setTimeout(poll, 100);
  } catch {
    banner.textContent = "The preview has stopped. Run lockwright serve again.";
    setTimeout(poll, 2000);
  }
  banner.hidden = !banner.textContent;
}

poll();

export {};
