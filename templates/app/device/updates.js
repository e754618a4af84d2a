// For the installed site. Its worker serves the page from a cache, and the page itself decides when to renew that.

/**
 * Looks for a new version of the installed app. A new version is taken at once, unless it has other rules than a game
 * in progress.
 * @param {string[]} inProgress the rules' fingerprint of each such game
 * @returns {Promise<(() => Promise<void>) | undefined>} what takes a version that has had to wait
 */
export async function renew(inProgress) {
  try {
    await navigator.serviceWorker.register("worker.js");
    const cache = await caches.open("lockwright");
    const page = new URL("./", location.href).href;
    const fresh = await fetch("index.html?fresh", { cache: "no-cache" });
    const text = await fresh.text();
    const rules = text.match(/<meta name="lockwright-rules" content="([^"]*)"/)?.[1].split(" ");
    if (!fresh.ok || !rules) return; // a hotel's sign-in page, say
    const take = () => cache.put(page, new Response(text, { headers: { "Content-Type": "text/html" } }));
    if (!inProgress.every((each) => rules.includes(each))) return take;
    await take();
  } catch {
    // Offline, or not on HTTPS. The game goes on as it is.
  }
}
