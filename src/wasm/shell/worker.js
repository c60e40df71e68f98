// The Web Worker. Its first message is the packed program, and each later one a request.

import load, { SiteRequest } from "built:glue";

let percent = null;

/** A search reports thousands of times. */
self.reportProgress = (done, total) => {
  const now = Math.floor((100 * done) / Math.max(total, 1));
  if (now !== percent) postMessage({ progress: (percent = now) / 100 });
};

async function start(packed) {
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  await load({ module_or_path: new Response(stream, { headers: { "content-type": "application/wasm" } }) });
  return {};
}

/** `how` is `respond`, or the reason for which an earlier worker did not. */
function answer({ how, method, address, language, fields }) {
  percent = null;
  const [seed] = crypto.getRandomValues(new BigUint64Array(1));
  const request = new SiteRequest(method, address, language, seed);
  for (const { name, file, bytes } of fields) request.add(name, file, bytes);
  const response = request[how]();
  return { status: response.status(), headers: JSON.parse(response.headers()), body: response.into_body() };
}

self.onmessage = async ({ data }) => {
  try {
    postMessage({ reply: data instanceof Blob ? await start(data) : answer(data) });
  } catch (error) {
    postMessage({ fault: String(error) });
  }
};
