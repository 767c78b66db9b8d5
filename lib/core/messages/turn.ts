import type { Entries } from "./entries";

export const turn = {
  swap: { en: "Swap", zh: "调换", ja: "交換", ko: "바꾸기" },
  replace: { en: "Replace", zh: "换人", ja: "交代", ko: "교체" },
  swapHint: {
    en: "Choose another date. The paper, draft, files and questions travel with the talk.",
    zh: "选择另一个日期。论文、草稿、文件和问题都会随报告一起移动。",
    ja: "別の日を選んでください。論文、下書き、ファイル、質問は発表と一緒に移ります。",
    ko: "다른 날짜를 고르세요. 논문, 초안, 파일, 질문도 발표와 함께 옮겨집니다.",
  },
  anyone: { en: "Whoever can", zh: "谁方便都可以", ja: "都合のつく人なら誰でも", ko: "가능한 사람 누구나" },
  someoneAway: { en: "someone is away", zh: "有人不在", ja: "不在の人あり", ko: "부재자 있음" },
  nowhere: {
    en: "There is no other date to move to.",
    zh: "没有其他可调换的日期。",
    ja: "移せる日がほかにありません。",
    ko: "옮길 수 있는 다른 날짜가 없습니다.",
  },
  askFirst: { en: "Ask them first", zh: "先征求对方同意", ja: "先に相手に尋ねる", ko: "먼저 상대에게 묻기" },
  ask: { en: "Ask to swap", zh: "请求调换", ja: "交換を頼む", ko: "교환 요청" },
  asked: {
    en: "The request is sent. Nothing changes until someone accepts.",
    zh: "请求已发出，有人接受后才会生效。",
    ja: "依頼を送りました。誰かが引き受けるまで何も変わりません。",
    ko: "요청을 보냈습니다. 누군가 수락해야 바뀝니다.",
  },
  swapped: { en: "Swapped", zh: "已调换", ja: "交換しました", ko: "바꿨습니다" },
  move: { en: "Move", zh: "移动", ja: "移動", ko: "옮기기" },
  moved: { en: "Moved", zh: "已移动", ja: "移動しました", ko: "옮겼습니다" },
} satisfies Entries;
