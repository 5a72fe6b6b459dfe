import { defineConfig } from "astro/config";

// Nothing is inlined, so that the Content-Security-Policy can forbid inline scripts and styles.
export default defineConfig({
  build: { format: "file", assets: "assets", inlineStylesheets: "never" },
  vite: { build: { assetsInlineLimit: 0 } },
});
