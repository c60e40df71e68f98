// Keeps one whole version of the hosted site, and answers from it with or without a network.

import release from "built:release";

// A host may have several copies of the site.
const FAMILY = `swisstrace ${self.registration.scope} `;
const CACHE = FAMILY + release.version;

async function download(name) {
  // The program's name changes with its contents, and the page has just fetched it.
  const response = await fetch(name, { cache: name === release.programName ? "force-cache" : "reload" });
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  const body = await response.blob();
  // A host may be part of the way through an update, or a filter may answer in its place.
  const isWrongPage = name === "index.html" && !(await body.text()).includes(release.programName);
  const isWrongProgram = name === release.programName && body.size !== release.programBytes;
  if (isWrongPage || isWrongProgram) {
    // Or the next attempt would get the same from the browser's cache.
    await fetch(name, { cache: "reload" });
    throw new Error(`${name} is not of this version`);
  }
  // A new response, because one that was redirected may not answer a navigation.
  return [name, new Response(body)];
}

async function install() {
  const files = await Promise.all(release.names.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file) => cache.put(...file)));
  await self.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const name = event.request.url.replace(self.registration.scope, "").split(/[?#]/)[0] || "index.html";
  if (!release.names.includes(name)) return;
  event.respondWith(caches.match(name, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
});
