import fc from "fast-check";
import { fromHtml } from "hast-util-from-html";
import { visit } from "unist-util-visit";
import { describe, expect, test } from "vitest";
import { isAppError } from "../errors";
import { outlineOf } from "./outline";
import { renderMarkdown } from "./render";

const html = async (source) => (await renderMarkdown(source, "n")).html;

/** Each formula as [TeX, whether it is set apart]. */
const formulas = async (source) =>
  [...(await html(source)).matchAll(/class="(math|math-display)".*?x-tex">(.*?)<\/annotation>/gs)].map(
    ([, kind, tex]) => [tex.trim(), kind === "math-display"],
  );

describe("text as people in a lab type it", () => {
  test.each([
    ["**结论：**有效", "<p><strong>结论：</strong>有效</p>"],
    ["これは**「重要」**です", "<p>これは<strong>「重要」</strong>です</p>"],
    ["0.5~1.0 and 3~4", "<p>0.5~1.0 and 3~4</p>"],
    ["• a\n  ◦ b\n• c", "<ul>\n<li>a\n<ul>\n<li>b</li>\n</ul>\n</li>\n<li>c</li>\n</ul>"],
    ["•a and `• b`", "<p>•a and <code>• b</code></p>"],
    ["~~old~~", "<p><del>old</del></p>"],
    ["It cost $20, now $35.", "<p>It cost $20, now $35.</p>"],
    ["$5-$10 and $ 20 or $ 30", "<p>$5-$10 and $ 20 or $ 30</p>"],
    ["价格从$20涨到$35。", "<p>价格从$20涨到$35。</p>"],
    ["\\$x\\$ and `$y$`", "<p>$x$ and <code>$y$</code></p>"],
    ["As in \\[1\\] and \\[Smith 2020\\]", "<p>As in [1] and [Smith 2020]</p>"],
    [
      "见 https://example.org/论文，其中",
      '<p>见 <a href="https://example.org/%E8%AE%BA%E6%96%87">https://example.org/论文</a>，其中</p>',
    ],
    ["[^1]: A note that *nothing* refers to", "<p>[^1]: A note that <em>nothing</em> refers to</p>"],
    ["[注意]: 这很重要", "<p>[注意]: 这很重要</p>"],
    ["步骤1\n步骤2", "<p>步骤1<br>\n步骤2</p>"],
    ["Predict <mask> in vector<int>", "<p>Predict &#x3C;mask> in vector&#x3C;int></p>"],
  ])("%j", async (source, expected) => expect(await html(source)).toBe(expected));
});

describe("math", () => {
  test.each([
    ["损失：$L_2$，其中", [["L_2", false]]],
    [
      "$a_1 * b_1$ and $c_2 * d$",
      [
        ["a_1 * b_1", false],
        ["c_2 * d", false],
      ],
    ],
    ["where $ x_i $ is", [["x_i", false]]],
    ["$\\$5$", [["\\$5", false]]],
    ["$`a_b`$", [["a_b", false]]],
    ["\\(x\\)", [["x", false]]],
    ["\\[x^2\\]", [["x^2", true]]],
    ["so $$x$$ holds", [["x", true]]],
    [
      "$$\na\n+ b\n=\nc\n$$\n\nafter $d$",
      [
        ["a\n+ b\n=\nc", true],
        ["d", false],
      ],
    ],
    ["Text\n$$\nx$$\nmore", [["x", true]]],
    ["$$\\begin{matrix}\na\\\\\nb\n\\end{matrix}$$", [["\\begin{matrix} a\\\\ b \\end{matrix}", true]]],
    ["\\[\nx\n\\]", [["x", true]]],
    ["- item\n  $$\n  x\n  $$\n- next", [["x", true]]],
    ["```math\nx\n```", [["x", true]]],
    ["| a |\n|---|\n| $x$ |", [["x", false]]],
    ["$\\newcommand{\\R}{r}$ $\\gdef\\foo{1}$ $\\foo$", [["\\foo", false]]],
  ])("%j", async (source, expected) => expect(await formulas(source)).toEqual(expected));

  test("bad TeX shows its source", async () => {
    expect(await html("$\\frac{<b>$")).toMatch(/<code class="math math-error"[^]*>\\frac\{&#x3C;b><\/code>/);
  });

  test("one note's macros do not reach another", async () => {
    await html("$\\gdef\\mine{1}$");
    expect(await html("$\\mine$")).toContain("math-error");
  });
});

test("code is coloured in a known language, and left alone in another", async () => {
  expect(await html("```py\nimport os\n```")).toContain(
    '<span style="color:var(--code-token-keyword)">import</span>',
  );
  expect(await html("```constructor\nx\n```")).toBe(
    '<pre tabindex="0"><code class="language-constructor">x\n</code></pre>',
  );
});

test("headings, footnotes and the links to them carry the note's scope", async () => {
  const rendered = await html(
    "### 方法\n\n#### Loss $L$ <b>x</b>\n\n### 方法\n\n[up](#方法)[^1]\n\n[^1]: Note",
  );
  expect(outlineOf(rendered).map(({ id, depth }) => [id, depth])).toEqual([
    ["n-方法", 1],
    ["n-loss-l-x", 2],
    ["n-方法-1", 1],
  ]);
  expect(outlineOf(rendered)[1].html).toBe("Loss L x");
  expect(rendered).toContain(`href="#n-${encodeURIComponent("方法")}"`);
  expect(rendered).toMatch(/href="#n-fn-1".*<li id="n-fn-1"/s);
});

test("links to notes and mentions are found outside code", async () => {
  const rendered = await renderMarkdown(
    "[[BERT]], [[this|Deep Sets]], `[[no]]`, [[1, 2]], @王伟看看 a@b.org `@no`",
    "n",
  );
  expect(rendered.links).toEqual(["BERT", "Deep Sets"]);
  expect(rendered.html).toContain('<a href="/notes/named?title=Deep%20Sets">this</a>');
  expect(rendered.mentions).toEqual([expect.stringMatching(/^王伟看看/)]);
});

const HOSTILE = [
  "<script>alert(1)</script>",
  "<img src=x onerror=alert(1)>",
  "[a](javascript:alert(1))",
  "<a href='JaVaScRiPt:alert(1)'>a</a>",
  "<svg onload=alert(1)>",
  "<iframe src=//x>",
  "<style>*{}</style>",
  "<form action=//x><button>",
  "<div id=main name=location>",
  "$\\href{javascript:alert(1)}{x}$",
  "$\\htmlId{main}{x}$",
  "<math><mtext><table><mglyph><style>",
  "<!--",
  "-->",
  "<details ontoggle=alert(1) open>",
  "$",
  "$$",
  "\\(",
  "\\)",
  "\\[",
  "\\]",
  "`",
  "```",
  "[[",
  "]]",
  "\n",
  "\n\n",
  "> ",
  "- ",
  "# ",
  '"',
  "<",
  ">",
  "|",
  "\t",
  "x",
];

test("no mixture of hostile fragments yields script, or anything but a refusal", async () => {
  const check = async (parts) => {
    const rendered = await html(parts.join("")).catch((error) =>
      isAppError(error) ? "" : Promise.reject(error),
    );
    visit(fromHtml(rendered, { fragment: true }), "element", ({ tagName, properties }) => {
      expect(tagName).not.toMatch(/^(script|style|iframe|form|button|object|embed|base|meta|link)$/);
      expect(Object.keys(properties).filter((name) => /^on/i.test(name))).toEqual([]);
      expect(String(properties.href ?? "")).not.toMatch(/^\s*javascript:/i);
      for (const name of [properties.id, properties.name]) if (name) expect(name).toMatch(/^n-/);
    });
  };
  await fc.assert(fc.asyncProperty(fc.array(fc.constantFrom(...HOSTILE), { maxLength: 12 }), check), {
    seed: 7,
    numRuns: 1500,
  });
});

describe("limits", () => {
  test.each([
    ["quotations", ">".repeat(50_000), "errors.markdownTooDeep"],
    ["lists on one line", `${"- ".repeat(20_000)}x`, "errors.markdownTooDeep"],
    [
      "indented lists",
      Array.from({ length: 80 }, (_, depth) => `${"  ".repeat(depth)}- x`).join("\n"),
      "errors.markdownTooDeep",
    ],
    ["HTML", "<div>".repeat(400), "errors.markdownTooDeep"],
    ["HTML over many paragraphs", "<div>\n\n".repeat(20_000), "errors.markdownTooDeep"],
    ["emphasis", `${"*a ".repeat(1400)}${"b* ".repeat(1400)}`, "errors.markdownTooDeep"],
    ["brackets", "[".repeat(100_000), "errors.markdownTooDense"],
  ])("deep or dense %s are refused", async (_kind, source, key) => {
    await expect(html(source)).rejects.toMatchObject({ code: "too_large", key });
  });

  test("a code block may be as dense as it likes", async () => {
    expect(await html(`\`\`\`\n${"[".repeat(100_000)}\n\`\`\``)).toContain("[".repeat(100_000));
  });
});
