import type { Entries } from "./entries";

export const paperFields = {
  title: { en: "Title", zh: "标题", ja: "タイトル", ko: "제목" },
  authors: {
    en: "Authors, one to a line",
    zh: "作者（每行一位）",
    ja: "著者（1 行に 1 人）",
    ko: "저자(한 줄에 한 명)",
  },
  venue: { en: "Venue", zh: "出处", ja: "掲載先", ko: "게재처" },
  year: { en: "Year", zh: "年份", ja: "年", ko: "연도" },
  volume: { en: "Volume", zh: "卷", ja: "巻", ko: "권" },
  issue: { en: "Issue", zh: "期", ja: "号", ko: "호" },
  pages: { en: "Pages", zh: "页码", ja: "ページ", ko: "쪽" },
  doi: { en: "DOI", zh: "DOI", ja: "DOI", ko: "DOI" },
  arxivId: { en: "arXiv id", zh: "arXiv 编号", ja: "arXiv ID", ko: "arXiv ID" },
  pmid: { en: "PubMed id", zh: "PubMed 编号", ja: "PubMed ID", ko: "PubMed ID" },
  url: { en: "Link", zh: "链接", ja: "リンク", ko: "링크" },
  codeUrl: { en: "Link to the code", zh: "代码链接", ja: "コードへのリンク", ko: "코드 링크" },
  abstract: { en: "Abstract", zh: "摘要", ja: "要旨", ko: "초록" },
  mergeHint: {
    en: "This paper stays, and takes over the duplicate’s readings and any details that it lacks. This cannot be undone.",
    zh: "保留这篇论文，并接收重复项的阅读记录和缺少的详情。此操作无法撤销。",
    ja: "この論文を残し、重複側の記録と不足している詳細を引き継ぎます。元には戻せません。",
    ko: "이 논문을 남기고 중복 항목의 읽은 기록과 빠진 정보를 가져옵니다. 되돌릴 수 없습니다.",
  },
  findDuplicate: { en: "Find the duplicate", zh: "查找重复项", ja: "重複を探す", ko: "중복 찾기" },
  noOther: {
    en: "No other paper matches. Try fewer words.",
    zh: "没有其他匹配的论文，请减少关键词。",
    ja: "一致する論文はほかにありません。語を減らしてください。",
    ko: "일치하는 다른 논문이 없습니다. 단어를 줄여 보세요.",
  },
  merge: { en: "Merge", zh: "合并", ja: "統合する", ko: "병합" },
  merged: { en: "Papers merged", zh: "已合并", ja: "統合しました", ko: "병합했습니다" },
  citationKey: { en: "Citation key", zh: "引用键", ja: "引用キー", ko: "인용 키" },
  keywords: { en: "Keywords", zh: "关键词", ja: "キーワード", ko: "키워드" },
} satisfies Entries;
