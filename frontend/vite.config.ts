import { readdirSync } from "node:fs";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { compression } from "vite-plugin-compression2";

const server = "http://127.0.0.1:8000";

/** react-aria ships its own texts in 34 languages; a tablet needs only ours. */
const onlyOurLanguages: Plugin = {
  name: "only-our-languages",
  load: (id) =>
    /react-(aria|stately).*\/(?!en-US|de-DE)[a-z]{2}-[A-Z]{2}\.m?js$/.test(id)
      ? "export default undefined"
      : null,
};

export default defineConfig({
  plugins: [react(), onlyOurLanguages, compression({ algorithms: ["gzip"] })],
  build: {
    target: "safari15.4",
    outDir: "../classroom/pages/built",
    emptyOutDir: true,
    manifest: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      input: readdirSync(import.meta.dirname).filter((name) => name.endsWith(".html")),
    },
  },
  server: {
    proxy: { "/api": server, "/pictures": server, "/ws": { target: server, ws: true } },
  },
});
