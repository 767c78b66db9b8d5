import { askQuestion } from "@/lib/server/discussion/post";
import { createNote } from "@/lib/server/papers/new-note";
import { listTitles } from "@/lib/server/search/titles";
import { updateNote } from "@/lib/server/notes/update";
import type { Caller } from "@/lib/platform/operation";
import { markInterest, suggestPaper } from "@/lib/server/papers/suggestions";
import { addReadings } from "@/lib/server/topics/reading-list";
import { tagNote } from "@/lib/server/topics/tags";

const TOPICS = [
  {
    title: "Transformers",
    summary:
      "Start with [[Attention Is All You Need]]. What we want to settle this year is how far attention can be stretched over long inputs.",
    talksWith: ["Attention Is", "FlashAttention", "BERT", "LoRA", "Scaling Laws", "Align and Translate"],
    toRead:
      "Longformer: The Long-Document Transformer\nRoFormer: Enhanced Transformer with Rotary Position Embedding",
    question: "Which of our tasks really need more than a few thousand tokens?",
  },
  {
    title: "图神经网络",
    summary:
      "新同学建议先读 GCN 和 GraphSAGE，再读 [[Graph Attention Networks]]。实验统一使用公开的数据划分，并报告多个随机种子的结果。",
    talksWith: ["Graph", "Poincaré"],
    toRead: "How Powerful are Graph Neural Networks?",
    question: "在异质图上，邻居平均还有意义吗？",
  },
  {
    title: "対照学習",
    summary: "ラベルなしで表現を学ぶ方法のまとめ。負例をどう集めるかで手法を整理すると分かりやすい。",
    talksWith: ["Contrast", "Dense Passage", "Distributed Representations"],
    toRead: "Bootstrap Your Own Latent: A New Approach to Self-Supervised Learning",
    question: "負例を使わない手法は、なぜ表現が潰れないのか？",
  },
];

const SUGGESTIONS = [
  {
    paper: "Training Compute-Optimal Large Language Models",
    reason: "It overturns the advice in the scaling paper that we read.",
  },
  {
    paper: "Learning Transferable Visual Models From Natural Language Supervision",
    reason: "이미지와 텍스트의 대조 학습도 한번 다뤄 보면 좋겠습니다.",
  },
];

export async function addTopicsAndSuggestions(member: (index: number) => Caller) {
  for (const [index, { title, summary, talksWith, toRead, question }] of TOPICS.entries()) {
    const keeper = member(index);
    const { id, version } = await createNote(keeper, { kind: "topic", title });
    await updateNote(keeper, { id, baseVersion: version, summary });
    await addReadings(keeper, { topicId: id, text: toRead });
    await askQuestion(member(index + 4), { noteId: id, body: question });
    for (const text of talksWith) {
      for (const talk of (await listTitles(keeper, { text })).items)
        await tagNote(keeper, { noteId: talk.id, title });
    }
  }
  for (const [index, suggestion] of SUGGESTIONS.entries()) {
    const { paperId } = await suggestPaper(member(4 - index), suggestion);
    for (const other of [1, 2].slice(index)) await markInterest(member(other), { paperId });
  }
}
