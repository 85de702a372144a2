// The page, in each browser. Its parts are one test file, so that they share one build and one browser.
import { describe } from "vitest";
import "./visitor.js";

describe.each(["counts", "board", "answers", "maps", "subjects", "mishaps", "access"])("%s", async (part) => {
  await import(`./page/${part}.ts`);
});
