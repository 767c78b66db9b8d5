import type { Entries } from "./entries";

export const readingList = {
  read: { en: "Read: {title}", zh: "已读：{title}", ja: "既読：{title}", ko: "읽음: {title}" },
  progress: {
    en: "{read} of {total} read",
    zh: "已读 {read} / {total}",
    ja: "{total} 件中 {read} 件既読",
    ko: "{total}개 중 {read}개 읽음",
  },
  edit: { en: "Edit {title}", zh: "编辑 {title}", ja: "{title} を編集", ko: "{title} 편집" },
  entryTitle: { en: "Title", zh: "标题", ja: "タイトル", ko: "제목" },
  link: { en: "Link", zh: "链接", ja: "リンク", ko: "링크" },
  remark: { en: "Remark", zh: "备注", ja: "メモ", ko: "메모" },
  section: { en: "Section", zh: "分组", ja: "見出し", ko: "구역" },
  up: { en: "Move up", zh: "上移", ja: "上へ", ko: "위로" },
  down: { en: "Move down", zh: "下移", ja: "下へ", ko: "아래로" },
  remove: { en: "Remove", zh: "移除", ja: "外す", ko: "빼기" },
  removed: {
    en: "Removed from the list",
    zh: "已从清单中移除",
    ja: "リストから外しました",
    ko: "목록에서 뺐습니다",
  },
} satisfies Entries;
