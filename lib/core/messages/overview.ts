import type { Entries } from "./entries";

export const overview = {
  yearTitle: {
    en: "{year} at a glance",
    zh: "{year} 年概览",
    ja: "{year} 年の概要",
    ko: "{year}년 한눈에 보기",
  },
  termTitle: { en: "The term at a glance", zh: "学期概览", ja: "学期の概要", ko: "학기 한눈에 보기" },
  log: {
    en: "Read {year} in full",
    zh: "阅读 {year} 年全部记录",
    ja: "{year} 年の記録を読む",
    ko: "{year}년 전체 기록 읽기",
  },
  years: { en: "Years", zh: "年份", ja: "年", ko: "연도" },
  from: { en: "First day", zh: "开始日期", ja: "開始日", ko: "첫날" },
  to: { en: "Last day", zh: "结束日期", ja: "終了日", ko: "마지막 날" },
  show: { en: "Show", zh: "显示", ja: "表示", ko: "보기" },
  none: {
    en: "No session was held between these dates. Choose others.",
    zh: "这段时间没有举行组会，请选择其他日期。",
    ja: "この期間に開かれた輪講はありません。別の期間を選んでください。",
    ko: "이 기간에 열린 세션이 없습니다. 다른 날짜를 고르세요.",
  },
  sessions: { en: "Sessions held", zh: "已举行的组会", ja: "開催した輪講", ko: "열린 세션" },
  talks: { en: "Talks", zh: "报告", ja: "発表", ko: "발표" },
  papers: { en: "Papers", zh: "论文", ja: "論文", ko: "논문" },
  openQuestions: { en: "Questions still open", zh: "未解决的问题", ja: "未解決の質問", ko: "미해결 질문" },
  turns: { en: "Turns per person", zh: "每人报告次数", ja: "1 人あたりの担当回数", ko: "사람별 발표 횟수" },
  topics: { en: "Topics over time", zh: "专题变化", ja: "トピックの推移", ko: "시기별 주제" },
  topic: { en: "Topic", zh: "专题", ja: "トピック", ko: "주제" },
  noTopics: {
    en: "Give talks their topics, and they are counted here.",
    zh: "为报告添加专题后，这里会显示统计。",
    ja: "発表にトピックを付けると、ここで集計されます。",
    ko: "발표에 주제를 붙이면 여기에 집계됩니다.",
  },
  total: { en: "Total", zh: "合计", ja: "合計", ko: "합계" },
  others: { en: "Also: {list}", zh: "其他：{list}", ja: "その他：{list}", ko: "그 밖에: {list}" },
  latest: {
    en: "The latest {count} are shown.",
    zh: "显示最近的 {count} 个。",
    ja: "最新の {count} 件を表示しています。",
    ko: "최근 {count}개만 표시합니다.",
  },
} satisfies Entries;
