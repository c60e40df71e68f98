// What a phone needs to put the site on its home screen.

import { readFileSync } from "node:fs";

import { Resvg, initWasm } from "@resvg/resvg-wasm";

const NAVY = "#14304f";
const SIZES = [192, 512];

export const HOME_SCREEN_HEAD =
  `<meta name="theme-color" content="${NAVY}"><link rel="manifest" href="manifest.json">` +
  `<link rel="apple-touch-icon" href="icon-${SIZES[0]}.png">`;

/** The margin lets a phone cut the icon to any shape. */
function png(icon, size) {
  const inset = icon.replace("<svg", '<svg x="18" y="18" width="64" height="64"');
  const framed = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${inset}</svg>`;
  return new Resvg(framed, { background: NAVY, fitTo: { mode: "width", value: size } }).render().asPng();
}

/** Contents by name. */
export async function homeScreenFiles(icon) {
  await initWasm(readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
  const manifest = {
    name: "swisstrace",
    start_url: "index.html",
    display: "standalone",
    background_color: NAVY,
    theme_color: NAVY,
    icons: SIZES.map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  };
  const icons = SIZES.map((size) => [`icon-${size}.png`, png(icon, size)]);
  return { "manifest.json": JSON.stringify(manifest), ...Object.fromEntries(icons) };
}
