import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { compression, defineAlgorithm } from "vite-plugin-compression2";

const root = import.meta.dirname;
const server = "http://127.0.0.1:8000";
const PUPILS_PAGE = "index.html";
const otherPages = readdirSync(root).filter(
  (name) => name.endsWith(".html") && name !== PUPILS_PAGE,
);

const without = (names: string) =>
  names.replace(/\w+/g, (name) => `export const ${name} = () => { throw Error("left out") };`);

/** Parts of libraries that no page uses but that cannot be shaken out, and what stands in. */
const BALLAST: [RegExp, string][] = [
  // Our scales map numbers to numbers, never to colours, and src/i18n writes their ticks.
  [/\/d3-color\//, without("color cubehelix hcl hsl lab rgb")],
  [
    /\/d3-format\//,
    without("format formatPrefix formatSpecifier precisionFixed precisionPrefix precisionRound"),
  ],
];

const dropBallast: Plugin = {
  name: "drop-ballast",
  load: (id) => BALLAST.find(([pattern]) => pattern.test(id))?.[1],
};

const PICTURES = join(root, "../fixtures/pictures");

/** The lessons' drawings go through the build, so that they too are served compressed. */
const pictures: Plugin = {
  name: "pictures",
  apply: "build",
  applyToEnvironment: ({ name }) => name === "client",
  buildStart() {
    for (const folder of readdirSync(PICTURES)) {
      for (const name of readdirSync(join(PICTURES, folder))) {
        const source = readFileSync(join(PICTURES, folder, name));
        this.emitFile({ type: "asset", fileName: `pictures/${folder}/${name}`, source });
      }
    }
  },
};

// Browsers accept Brotli only over https. Zopfli writes ordinary gzip, 3% smaller than zlib's.
const zopfli = defineAlgorithm(
  async (content) => Buffer.from(await gzipAsync(content as Buffer, { numiterations: 1 })),
  {},
);

/** One suffix for a whole file compresses better than Vite's, which differs for each class. */
function generateScopedName(name: string, file: string): string {
  return `${name}_${createHash("sha1").update(relative(root, file)).digest("hex").slice(0, 6)}`;
}

export default defineConfig({
  plugins: [react(), dropBallast, pictures, compression({ algorithms: [zopfli] })],
  css: { modules: { generateScopedName } },
  build: {
    target: "safari15.4",
    outDir: "../classroom/pages/built",
    // The content security policy allows no scripts or styles from data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 700,
  },
  // The pupil's page is built on its own, so that it carries nothing for the sake of another page.
  builder: {},
  environments: {
    // The manifest lets a test add up what a lesson can load.
    client: {
      build: { emptyOutDir: true, manifest: true, rolldownOptions: { input: PUPILS_PAGE } },
    },
    others: {
      consumer: "client",
      build: { emptyOutDir: false, rolldownOptions: { input: otherPages } },
    },
  },
  server: {
    proxy: {
      "/api": server,
      "/pictures": server,
      "/healthz": server,
      "/ws": { target: server, ws: true },
    },
  },
});
