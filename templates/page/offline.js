// Keeps one oddscalc page for use offline. It goes in the same folder as the page.
// The network comes first, so that a page printed anew is never hidden by an old one.
const PAGE = self.registration.scope;
const store = () => caches.open("oddscalc");

async function fetched() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  if (!response.ok) throw new Error(response.statusText);
  await (await store()).put(PAGE, response.clone());
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(fetched().then(() => self.skipWaiting())));
self.addEventListener("fetch", (event) => {
  if (event.request.url.replace(/[?#].*/, "") !== PAGE) return;
  event.respondWith(fetched().catch(async () => (await (await store()).match(PAGE)) ?? fetch(event.request)));
});
