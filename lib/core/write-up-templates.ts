// The outlines that a series can start its write-ups from. The translations are model-made.
import type { Language } from "./languages";

/** Each section is its heading and a prompt, with a bar between. */
type Outline = Record<Language, { name: string; sections: string[] }>;

const RESEARCH: Outline = {
  en: {
    name: "Research paper",
    sections: [
      "The problem|What could not be done before, and who needs it?",
      "The idea|Say it in two sentences, then give the one formula or figure that carries it.",
      "Evidence|Which result convinces you, and against what baseline?",
      "Limits and doubts|What would you check before building on it?",
    ],
  },
  zh: {
    name: "研究论文",
    sections: [
      "研究问题|以前做不到什么？谁需要它？",
      "主要方法|先用两句话说清，再给出最关键的一个公式或图。",
      "实验结果|哪个结果最有说服力？和什么基线比较？",
      "局限与疑问|在此基础上继续研究之前，你会先验证什么？",
    ],
  },
  ja: {
    name: "研究論文",
    sections: [
      "背景と課題|これまで何ができず、誰が困っていたか。",
      "手法|2 文で述べてから、要となる式か図を 1 つ示す。",
      "実験結果|どの結果に納得したか。比較対象は何か。",
      "限界と疑問|これを土台にする前に、何を確かめたいか。",
    ],
  },
  ko: {
    name: "연구 논문",
    sections: [
      "문제 정의|이전에는 무엇이 안 되었고, 누구에게 필요한가?",
      "제안 방법|두 문장으로 말한 뒤, 핵심 수식이나 그림을 하나 보인다.",
      "실험 결과|어떤 결과가 설득력 있고, 무엇과 비교했는가?",
      "한계와 의문|이 연구를 바탕으로 삼기 전에 무엇을 확인하겠는가?",
    ],
  },
};

const CLINICAL: Outline = {
  en: {
    name: "Clinical appraisal",
    sections: [
      "The question|Patients, intervention, comparison and outcome.",
      "Design|What kind of study, where, with how many, and for how long?",
      "Risk of bias|Consider allocation, blinding, drop-outs, confounding and funding.",
      "Results|Give the primary outcome as an absolute effect with its interval, and the harms.",
      "Our patients|Are they like those studied, and could we deliver this?",
      "Verdict|Will we change what we do?",
    ],
  },
  zh: {
    name: "临床文献评价",
    sections: [
      "临床问题|患者、干预、对照和结局。",
      "研究设计|什么类型的研究？在哪里、多少人、随访多久？",
      "偏倚风险|考虑分组、盲法、失访、混杂和资助来源。",
      "结果|给出主要结局的绝对效应及其区间，以及不良反应。",
      "适用性|我们的患者与研究对象相似吗？我们能否实施？",
      "结论|我们会改变做法吗？",
    ],
  },
  ja: {
    name: "臨床論文の吟味",
    sections: [
      "臨床上の疑問|患者、介入、比較、アウトカム。",
      "研究デザイン|どんな研究を、どこで、何人に、どれだけの期間行ったか。",
      "バイアスのリスク|割付、盲検化、脱落、交絡、資金源を検討する。",
      "結果|主要アウトカムを絶対効果と区間で示し、害も挙げる。",
      "自施設への適用|自分たちの患者は対象者と似ているか。実施できるか。",
      "結論|診療を変えるか。",
    ],
  },
  ko: {
    name: "임상 논문 평가",
    sections: [
      "임상 질문|환자, 중재, 비교, 결과.",
      "연구 설계|어떤 연구를 어디서, 몇 명에게, 얼마 동안 했는가?",
      "비뚤림 위험|배정, 눈가림, 탈락, 교란, 연구비 출처를 살핀다.",
      "결과|일차 결과를 절대 효과와 구간으로 적고, 위해도 적는다.",
      "우리 환자에의 적용|연구 대상과 비슷한가? 우리가 시행할 수 있는가?",
      "결론|진료를 바꿀 것인가?",
    ],
  },
};

const SIX_QUESTIONS: Outline = {
  en: {
    name: "Six questions",
    sections: [
      "What is it?|One sentence that a colleague in another field would follow.",
      "What is new?|Name the closest earlier work, and the difference.",
      "What makes it work?|The one step without which it would fail.",
      "How was it tested?|Data, measures and comparisons.",
      "What is open?|The authors' doubts, and yours.",
      "What to read next?|One or two papers, and why.",
    ],
  },
  zh: {
    name: "六问总结",
    sections: [
      "它是什么？|用其他领域的同事也能听懂的一句话。",
      "新在哪里？|指出最接近的已有工作及区别。",
      "关键是什么？|缺了就行不通的那一步。",
      "如何验证？|数据、指标和对比。",
      "还有什么问题？|作者的疑问，以及你的。",
      "接下来读什么？|一两篇论文及理由。",
    ],
  },
  ja: {
    name: "6 つの問い",
    sections: [
      "何の研究か|他分野の同僚にも通じる 1 文で。",
      "何が新しいか|最も近い先行研究と、その違い。",
      "うまくいく理由|これがなければ成り立たない一手。",
      "どう確かめたか|データ、指標、比較対象。",
      "残る論点|著者の疑問と、自分の疑問。",
      "次に読むもの|1、2 本と、その理由。",
    ],
  },
  ko: {
    name: "여섯 가지 질문",
    sections: [
      "무엇인가?|다른 분야 동료도 이해할 한 문장으로.",
      "무엇이 새로운가?|가장 가까운 선행 연구와 그 차이.",
      "핵심은 무엇인가?|이것이 없으면 안 되는 한 단계.",
      "어떻게 검증했는가?|데이터, 지표, 비교 대상.",
      "남은 문제는?|저자의 의문과 나의 의문.",
      "다음에 읽을 것은?|논문 한두 편과 그 이유.",
    ],
  },
};

/** A prompt is an HTML comment, which the writer sees and readers do not. */
export const writeUpTemplates = (language: Language) =>
  [RESEARCH, CLINICAL, SIX_QUESTIONS].map(({ [language]: { name, sections } }) => ({
    name,
    text: sections.map((section) => `## ${section.replace("|", "\n\n<!-- ")} -->\n`).join("\n"),
  }));
