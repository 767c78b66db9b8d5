// A reporter for Playwright and for Vitest. In CI, a test that is skipped for no known reason fails the run.
import { CORPUS } from "../../lib/core/testing/corpus";

const isExpected = (reason) =>
  (!CORPUS && reason.includes("PAPERCLUB_CORPUS")) ||
  (process.getuid?.() !== 0 && reason.includes("takes root"));

export default class UnexpectedSkips {
  skipped = [];

  /** Playwright's hooks. */
  onTestEnd(test, { status, annotations }) {
    const reason = annotations.find(({ type }) => type === "skip")?.description ?? "";
    if (status === "skipped" && !isExpected(reason)) this.skipped.push(`${test.title}: ${reason}`);
  }

  onEnd() {
    return this.complain() ? { status: "failed" } : undefined;
  }

  /** Vitest's. Its tests are skipped only for want of the corpus. */
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    if (CORPUS) this.skipped = skipped.map(({ fullName }) => fullName);
    if (this.complain()) process.exitCode = 1;
  }

  complain() {
    for (const name of this.skipped) console.error(`Skipped, which CI does not expect: ${name}`);
    return this.skipped.length > 0;
  }

  printsToStdio = () => false;
}
