import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { hasChromium, useChromium } from "../../../test-support/chromium.ts";
import { expectWorkingExamples } from "./examples.ts";

const visit = useChromium();
const ROOT = join(import.meta.dirname, "../../..");

test.runIf(hasChromium())("the manual's examples run", async () => {
  const markdown = readFileSync(join(ROOT, "docs/elements.md"), "utf8");
  await expectWorkingExamples(visit, markdown, join(ROOT, "apps/demo"), /^{"id":5}, 0 tools that only read$/);
});
