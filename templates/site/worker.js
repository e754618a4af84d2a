// The installed site's service worker. The page fills the cache (app/device/updates.js), so this never changes.

self.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.mode !== "navigate") return;
  const page = new URL("./", self.location.href).href;
  if (![page, `${page}index.html`].includes(event.request.url.split(/[?#]/)[0])) return;
  event.respondWith(caches.match(page).then((kept) => kept ?? fetch(event.request)));
});
