import type { Entries } from "./entries";

export const shell = {
  skip: { en: "Skip to content", zh: "跳到正文", ja: "本文へ移動", ko: "본문으로 건너뛰기" },
  sections: { en: "Sections", zh: "栏目", ja: "セクション", ko: "메뉴" },
  schedule: { en: "Schedule", zh: "日程", ja: "予定", ko: "일정" },
  sessions: { en: "Archive", zh: "往期", ja: "過去の回", ko: "지난 세션" },
  questions: { en: "Questions", zh: "问题", ja: "質問", ko: "질문" },
  account: { en: "Account", zh: "账户", ja: "アカウント", ko: "계정" },
  moreSections: { en: "More", zh: "更多", ja: "その他", ko: "더 보기" },
  papers: { en: "Papers", zh: "论文", ja: "論文", ko: "논문" },
  topics: { en: "Topics", zh: "专题", ja: "トピック", ko: "주제" },
  people: { en: "People", zh: "成员", ja: "メンバー", ko: "구성원" },
  search: { en: "Search", zh: "搜索", ja: "検索", ko: "검색" },
  settings: { en: "Settings", zh: "设置", ja: "設定", ko: "설정" },
} satisfies Entries;
