import { expect, test } from "vitest";
import { brief, read, testLayouts } from "../testing/read";

testLayouts({});

test.each([
  ["notes/20210301_岑以舟_潮汐的预测.md", "## 背景\n潮汐很难预测。", "岑以舟 | 潮汐的预测"],
  ["2021-03-01_Ada-Okoro_Salt-fingers.md", "Salt sinks.", "Ada Okoro | Salt fingers"],
  ["2021-03-01_Ada_salt.md", "# Salt fingers at depth\nSalt sinks.", "Ada | Salt fingers at depth"],
  ["2021-03-01_Ada_salt.md", "Presenter: Bo Li\nPaper: Salt fingers", "Bo Li | Salt fingers"],
])("%s gives what the page leaves out (%#)", async (name, text, talk) => {
  expect(brief(await read(text, name))).toEqual([`2021-03-01 | ${talk}`]);
});
