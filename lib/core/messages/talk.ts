import type { Entries } from "./entries";

/** What stands around a talk's text. */
export const talk = {
  questionCount: {
    en: "{count, plural, one {# question} other {# questions}}",
    zh: "{count} 个问题",
    ja: "質問 {count} 件",
    ko: "질문 {count}개",
  },
  askedBy: {
    en: "With remarks by {names}",
    zh: "{names} 参与了讨论",
    ja: "{names} が書き込みました",
    ko: "{names} 님이 의견을 남겼습니다",
  },
  slides: { en: "Slides", zh: "幻灯片", ja: "スライド", ko: "슬라이드" },
  recording: { en: "Recording", zh: "录像", ja: "録画", ko: "녹화" },
  media: { en: "Slides and recording", zh: "幻灯片与录像", ja: "スライドと録画", ko: "슬라이드와 녹화" },
  slidesHint: {
    en: "Meeting mode can show only an uploaded PDF.",
    zh: "会议模式只能展示上传的 PDF。",
    ja: "会議モードで映せるのはアップロードした PDF だけです。",
    ko: "회의 모드에서는 업로드한 PDF만 띄울 수 있습니다.",
  },
  topics: { en: "Topics", zh: "专题", ja: "トピック", ko: "주제" },
  topic: { en: "Topic", zh: "专题", ja: "トピック", ko: "주제" },
  tag: { en: "Add topic", zh: "添加专题", ja: "トピックを追加", ko: "주제 추가" },
  untag: { en: "Remove {title}", zh: "移除 {title}", ja: "{title} を外す", ko: "{title} 빼기" },
  related: { en: "Related talks", zh: "相关报告", ja: "関連する発表", ko: "관련 발표" },
  because: {
    en: "{reason, select, cites {Cited by this paper} citedBy {Cites this paper} paper {The same paper} author {Also by {shared}} topic {Also on {shared}} other {Also mentions {shared}}}",
    zh: "{reason, select, cites {被本文引用} citedBy {引用了本文} paper {同一篇论文} author {同为 {shared} 所作} topic {同属“{shared}”} other {也提到 {shared}}}",
    ja: "{reason, select, cites {この論文が引用} citedBy {この論文を引用} paper {同じ論文} author {著者が同じ：{shared}} topic {同じトピック：{shared}} other {共通の語：{shared}}}",
    ko: "{reason, select, cites {이 논문이 인용함} citedBy {이 논문을 인용함} paper {같은 논문} author {같은 저자: {shared}} topic {같은 주제: {shared}} other {공통 단어: {shared}}}",
  },
  uploadSlides: {
    en: "Upload slides",
    zh: "上传幻灯片",
    ja: "スライドをアップロード",
    ko: "슬라이드 업로드",
  },
  attached: {
    en: "{name} is attached.",
    zh: "已添加附件 {name}。",
    ja: "{name} を添付しました。",
    ko: "{name} 파일을 첨부했습니다.",
  },
  slidesLink: { en: "Link to the slides", zh: "幻灯片链接", ja: "スライドのリンク", ko: "슬라이드 링크" },
  recordingLink: { en: "Link to the recording", zh: "录像链接", ja: "録画のリンク", ko: "녹화 링크" },
} satisfies Entries;
