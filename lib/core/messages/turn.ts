import type { Entries } from "./entries";

export const turn = {
  swap: { en: "Swap", zh: "调换", ja: "交換", ko: "바꾸기" },
  replace: { en: "Replace", zh: "换人", ja: "交代", ko: "교체" },
  whose: {
    en: "{names}’s turn",
    zh: "{names}的报告",
    ja: "{names}さんの担当回",
    ko: "{names} 님의 차례",
  },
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
  withdrawFirst: {
    en: "To ask someone else, withdraw this request first.",
    zh: "如需改问别人，请先撤回这个请求。",
    ja: "別の人に頼むには、先にこの依頼を取り下げてください。",
    ko: "다른 사람에게 요청하려면 먼저 이 요청을 철회하세요.",
  },
  fullSessions: {
    en: "Join a session that is full",
    zh: "加入已满的组会",
    ja: "満枠の回に加わる",
    ko: "가득 찬 세션에 들어가기",
  },
  fullSessionsHint: {
    en: "That session gains a slot, and this one’s opens.",
    zh: "那次组会将增加一个名额，本次的名额则会空出。",
    ja: "その回の枠が1つ増え、この回の枠は空きます。",
    ko: "그 세션에 자리가 하나 늘고, 이 세션의 자리는 빕니다.",
  },
  choiceGone: {
    en: "The schedule has just changed, and your choice with it. Choose again.",
    zh: "日程刚有变动，你的选择已失效，请重新选择。",
    ja: "予定が変わったため、選択が外れました。選び直してください。",
    ko: "일정이 방금 바뀌어 선택이 풀렸습니다. 다시 고르세요.",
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
  datePast: {
    en: "{date} is in the past, so the session will not be on the schedule.",
    zh: "{date} 已经过去，这次组会不会出现在日程中。",
    ja: "{date} は過去の日付のため、この回は予定に表示されません。",
    ko: "{date}은(는) 지난 날짜라 이 세션은 일정에 나오지 않습니다.",
  },
  dayTaken: {
    en: "There is another session that day{times, select, none {} other {, at {times}}}.",
    zh: "当天已有另一次组会{times, select, none {} other {（{times}）}}。",
    ja: "この日には別の回があります{times, select, none {} other {（{times}）}}。",
    ko: "그날 다른 세션이 있습니다{times, select, none {} other {({times})}}.",
  },
} satisfies Entries;
