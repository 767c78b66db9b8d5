// Notes and queries are model-written.
import { expect } from "vitest";
import { write } from "@/lib/platform/scope";
import { test } from "../testing/lab";

/** A note's text, and what someone who half remembers it might type. */
const NOTES = [
  ["We fine-tune the last two layers.", "finetune", "finetuning", "fine-tuned"],
  ["Pretraining on captions helps.", "pre-training", "pretrained", "pre-train captions"],
  ["Quantized weights lose little.", "quantization", "quantised", "quantize weight"],
  ["Dropout as regularisation.", "regularization", "regularized dropout", "regularizer"],
  ["A diffusion model for audio.", "diffusion models", "difusion", "diffussion audio"],
  ["The $\\beta$-VAE separates factors.", "β-VAE", "beta-vae", "betavae"],
  ["An ε-greedy policy explores.", "epsilon-greedy", "greedy policies", "exploration greedy"],
  ["A randomised trial in paediatric anaemia.", "randomized", "pediatric anemia", "trials paediatrics"],
  ["Tumour behaviour at the centre.", "tumor", "behavior center", "tumors"],
  ["ResNet-50 against a U-Net.", "resnet50", "unet", "u‑net"],
  ["Self supervised learning of speech.", "self-supervised", "selfsupervised", "supervision speech"],
  ["Convolutional filters were analysed.", "convolutions", "analyzed filter", "convolutinal"],
  ["Language modelling with labelled text.", "modeling labeled", "langauge modelling"],
  ["Cryo-EM of ribosomes.", "cryoem", "ribosomal", "ribosme"],
  ["注意力機制的計算量很大。", "注意力机制", "计算量"],
  ["强化学习需要奖励函数。", "強化學習", "獎勵函數", "強化学習"],
  ["图神经网络用于药物发现。", "圖神經網絡", "藥物發現"],
  ["對抗樣本會欺騙分類器。", "对抗样本", "分类器 欺骗"],
  ["トランスフォーマーで翻訳する。", "とらんすふぉーまー", "ﾄﾗﾝｽﾌｫｰﾏｰ", "翻譯"],
  ["たんぱく質の構造を予測する。", "タンパク質", "构造 予测"],
  ["画像検索の実験と評価。", "画像檢索", "實驗 評價"],
  ["クラスタリングのアルゴリズム。", "くらすたりんぐ", "あるごりずむ"],
  ["임베딩은 문맥을 담는다.", "임베딩", "문맥 임베딩"],
  ["강화 학습으로 로봇을 제어한다.", "강화학습", "로봇 제어"],
  ["지식증류로 모델을 줄인다.", "지식 증류", "지식-증류"],
];

const NEAR_MISSES = [
  ...['"finetune"', '"quantization"', '"注意力机制"', '"とらんすふぉーまー"', '"difusion"', '"tumor"'],
  ...[
    "quantum",
    "fusion reactor",
    "resnet101",
    "α-VAE",
    "注意力不足",
    "トランスポーター",
    "강아지",
    "anemone",
  ],
];

test("what is half remembered is among the first three, and a near miss finds nothing", async ({ lab }) => {
  const ids = [];
  for (const [summary] of NOTES) ids.push((await lab.mei.call("note.create", { title: "Talk", summary })).id);
  const find = async (q) => (await lab.gus.call("search.query", { q, limit: 3 })).items;

  const queries = NOTES.flatMap(([, ...queries], index) => queries.map((q) => ({ q, id: ids[index] })));
  const missed = [];
  for (const { q, id } of queries) if (!(await find(q)).some(({ noteId }) => noteId === id)) missed.push(q);
  expect(queries.length).toBeGreaterThanOrEqual(60);
  expect(missed.length / queries.length, missed.join(", ")).toBeLessThanOrEqual(0.05);

  for (const q of NEAR_MISSES) expect(await find(q), q).toEqual([]);
});

test("the words as typed come first, and another form is highlighted too", async ({ lab: { mei } }) => {
  await mei.call("note.create", { title: "Old", summary: "On requantization" });
  await mei.call("note.create", { title: "Quantized nets" });
  expect((await mei.call("search.query", { q: "quantization" })).items).toMatchObject([
    { title: "Old" },
    { title: "Quantized nets", titleHighlights: [[0, 9]] },
  ]);
});

test("a correction is named, and never gives away a deleted word", async ({ lab: { mei } }) => {
  const { id } = await mei.call("note.create", { title: "Diffusion for audio" });
  const find = (q) => mei.call("search.query", { q });
  expect(await find("audio difusion")).toMatchObject({ corrected: "audio diffusion", total: 1 });
  expect(await find("audio diffusion")).toMatchObject({ corrected: null, total: 1 });
  await mei.call("note.delete", { id });
  expect(await find("difusion")).toMatchObject({ corrected: null, total: 0 });
});

test("a paper is found once, by its title or abstract, with or without a note", async ({ lab }) => {
  const { mei } = lab;
  const abstract = "We measure tides with herons.";
  const paper = await write(lab.runtime, ({ db }) =>
    db.paper.create({ data: { title: "Estuaries", abstract } }),
  );
  const find = async (q) => (await mei.call("search.query", { q })).items;
  const alone = [{ noteId: null, paperId: paper.id, url: `/papers/${paper.id}` }];
  expect(await find("estuary")).toMatchObject(alone);
  expect((await mei.call("note.titles", { text: "Estuaries" })).items).toEqual([]);
  const list = { of: "search", q: "heron" };
  expect(JSON.stringify(await mei.call("paper.export", { format: "bibtex", list }))).toContain("Estuaries");

  const note = await mei.call("note.create", { title: "My notes" });
  await write(lab.runtime, ({ db }) =>
    db.notePaper.create({ data: { noteId: note.id, paperId: paper.id, position: 0 } }),
  );
  expect(await find("heron")).toMatchObject([{ noteId: note.id, foundIn: "abstract" }]);
  await mei.call("note.delete", { id: note.id });
  expect(await find("heron")).toMatchObject(alone);
});

test("punctuation around a word is left out when it finds nothing", async ({ lab: { mei } }) => {
  await mei.call("note.create", { title: "Diffusion in C", summary: "注意力機制" });
  const search = (q) => mei.call("search.query", { q });
  for (const q of ["diffusion?", "(diffusion),", "difusion.", "@diffusion", "diffusion ?"])
    expect(await search(q), q).toMatchObject({ total: 1, corrected: "diffusion" });
  expect(await search("「注意力机制」")).toMatchObject({ total: 1 });
  for (const q of ['"diffusion?"', "c++", "?"]) expect(await search(q), q).toMatchObject({ total: 0 });
});
